package drawing

import (
	"math"
	"slices"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// ruling is the value of `grid` or `axes`.
type ruling struct {
	drawn bool
	// box is nil if it is to fit what is drawn.
	box *scene.Box
}

// maxRule is the longest side of a grid or axes, in steps.
const maxRule = 1000

const rulingDoc = "true, false, [width, height] or {x: -2..5, y: 0..4}"

var rulingType = spec.Type[ruling]{
	Doc:    rulingDoc,
	Schema: spec.Schema{Type: []string{"boolean", "array", "object", "string"}},
	Parse:  parseRuling,
}

func parseRuling(n *spec.Node) (ruling, error) {
	switch n.AsPair().Form {
	case spec.List:
		size, err := spec.Pair(spec.Int(1, maxRule), "[width, height]").Parse(n)
		return ruling{drawn: true, box: &scene.Box{Max: wholeVec(size[0], size[1])}}, err
	case spec.Map:
		return parseRanges(n)
	}
	drawn, err := spec.Bool().Parse(n)
	if err != nil {
		return ruling{}, n.Expected(rulingDoc)
	}
	return ruling{drawn: drawn}, nil
}

func parseRanges(n *spec.Node) (ruling, error) {
	keys := spec.NewKeys(n)
	values := spec.ListOf(spec.Int(-scene.Farthest, scene.Farthest), maxRule+1)
	xs := spec.Values(spec.Key(keys, "x", values, spec.Required, "").Value)
	ys := spec.Values(spec.Key(keys, "y", values, spec.Required, "").Value)
	if err := keys.Finish("a grid or axes"); err != nil {
		return ruling{}, err
	}
	if len(xs) == 0 || len(ys) == 0 {
		return ruling{}, n.Pos.Errorf("x and y each need a range").Hintf("write it like {x: -2..5, y: 0..4}")
	}
	box := scene.Box{Min: wholeVec(slices.Min(xs), slices.Min(ys)), Max: wholeVec(slices.Max(xs), slices.Max(ys))}
	return ruling{drawn: true, box: &box}, nil
}

func wholeVec(x, y int) geometry.Vec { return geometry.Vec{X: float64(x), Y: float64(y)} }

// ruled returns the scene with its grid and axes.
func (d *figure) ruled(s scene.Scene, marked scene.Marked, room scene.Room) (*scene.Scene, error) {
	s.Backdrop = nil
	s.Frame = marked.Box
	box := d.fitted(marked)
	spanOf := func(own, other spec.Field[ruling]) (scene.Box, error) {
		span := box
		if own.Value.box != nil {
			span = *own.Value.box
		} else if other.Value.box != nil {
			span = *other.Value.box
		}
		if own.Pos == d.axes.Pos && d.axes.Value.drawn && !d.isNumberLine(span, marked) {
			span = span.With(geometry.Vec{})
		}
		if length := max(span.Size().X, span.Size().Y); length > maxRule {
			return span, own.Pos.Errorf("this would be %.0f steps long, and the limit is %d", length, maxRule).
				Hintf("use smaller coordinates")
		}
		return span, nil
	}
	if d.grid.Value.drawn {
		span, err := spanOf(d.grid, d.axes)
		if err != nil {
			return nil, err
		}
		drawGrid(&s, span)
	}
	if d.axes.Value.drawn {
		span, err := spanOf(d.axes, d.grid)
		if err != nil {
			return nil, err
		}
		axes{span, room, d.declared.Edition}.draw(&s)
	}
	return &s, nil
}

// fitted returns the span of a grid or axes that are to hold what is marked.
func (d *figure) fitted(marked scene.Marked) scene.Box {
	// A coordinate that is whole but for rounding must not add a row.
	const slack = 1e-9
	box := scene.Box{
		Min: geometry.Vec{X: math.Floor(marked.Min.X + slack), Y: math.Floor(marked.Min.Y + slack)},
		Max: geometry.Vec{X: math.Ceil(marked.Max.X - slack), Y: math.Ceil(marked.Max.Y - slack)},
	}
	if d.isNumberLine(box, marked) && !d.grid.Value.drawn {
		// It reaches 0 unless that would more than double it.
		if withZero := box.With(geometry.Vec{}); withZero.Size().X <= 2*box.Size().X {
			return withZero
		}
		return box
	}
	if d.axes.Value.drawn {
		box = box.With(geometry.Vec{})
	}
	return box.With(box.Min.Add(geometry.Vec{X: 1, Y: 1}))
}

// isNumberLine reports whether a span is a stretch of the x axis, which need not reach the origin.
func (d *figure) isNumberLine(span scene.Box, marked scene.Marked) bool {
	wanted := marked.Intervals || d.declared.Edition.Has(edition.NumberLines)
	return wanted && span.Min.Y == 0 && span.Max.Y == 0 && span.Size().X > 0
}

func drawGrid(s *scene.Scene, span scene.Box) {
	var lines scene.Path
	for x := span.Min.X; x <= span.Max.X; x++ {
		lines.Append(scene.Polyline(scene.At(x, span.Min.Y), scene.At(x, span.Max.Y)))
	}
	for y := span.Min.Y; y <= span.Max.Y; y++ {
		lines.Append(scene.Polyline(scene.At(span.Min.X, y), scene.At(span.Max.X, y)))
	}
	s.Draw("grid", scene.Grid, lines)
	s.Detail = 1
	s.DetailName = "a square of the grid"
	whole := scene.Part{Name: "grid", At: scene.Point{Steps: span.Centre()}, Outline: span.Path()}
	s.Anchors = append(s.Anchors, scene.Listed("grid", whole))
}

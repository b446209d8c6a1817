package drawing

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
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
func (d *figure) ruled(s scene.Scene, marked scene.Box) (*scene.Scene, error) {
	// A coordinate that is whole but for rounding must not add a row.
	const slack = 1e-9
	s.Backdrop = nil
	s.Frame = marked
	box := scene.Box{
		Min: geometry.Vec{X: math.Floor(marked.Min.X + slack), Y: math.Floor(marked.Min.Y + slack)},
		Max: geometry.Vec{X: math.Ceil(marked.Max.X - slack), Y: math.Ceil(marked.Max.Y - slack)},
	}
	if d.axes.Value.drawn {
		box = box.With(geometry.Vec{})
	}
	box = box.With(box.Min.Add(geometry.Vec{X: 1, Y: 1}))
	spanOf := func(own, other spec.Field[ruling]) (scene.Box, error) {
		span := box
		if own.Value.box != nil {
			span = *own.Value.box
		} else if other.Value.box != nil {
			span = *other.Value.box
		}
		if own.Pos == d.axes.Pos && d.axes.Value.drawn {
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
		drawAxes(&s, span)
	}
	return &s, nil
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

// drawAxes draws both axes, or a number line if the span has no height or no width.
func drawAxes(s *scene.Scene, span scene.Box) {
	var axes, ticks []scene.Part
	for i, along := range [...]geometry.Vec{scene.Right, scene.Above} {
		if span.Size().Dot(along) > 0 || span.Size() == (geometry.Vec{}) {
			axis, numbered := drawAxis(s, "xy"[i:i+1], along, span)
			axes = append(axes, axis)
			ticks = append(ticks, numbered...)
		}
	}
	// The ticks' numbers name them already.
	unlisted := scene.Listed("tick", ticks...)
	unlisted.All = nil
	s.Anchors = append(s.Anchors, scene.Listed("axis", axes...), unlisted)
}

// drawAxis returns the parts of the axis and of its numbered ticks.
func drawAxis(s *scene.Scene, letter string, along geometry.Vec, span scene.Box) (scene.Part, []scene.Part) {
	// In points: how far the arrow passes the last number, and a tick's length.
	const overshoot, tick = 12, 2
	name := "axis " + letter
	outside := geometry.Vec{X: -along.Y, Y: -along.X}
	from := int(span.Min.Dot(along))
	to := int(span.Max.Dot(along))
	at := func(n int) scene.Point { return scene.Point{Steps: along.Mul(float64(n))} }
	tip := at(to).Nudge(along.Mul(overshoot))
	axis := scene.Polyline(at(from), tip)
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Line, Path: axis, Heads: scene.HeadAtEnd})
	s.Write(name, scene.Text, "$"+letter+"$", scene.Place{At: tip, Side: along})
	// Both axes count in the same strides, unless that would leave one bare.
	every := strideFor(int(max(span.Size().X, span.Size().Y)))
	if max(to, -from) < 2*every {
		every = strideFor(to - from)
	}
	var ticks []scene.Part
	crossed := span.Size().Dot(outside) != 0
	for n := from; n <= to; n++ {
		if n == 0 && crossed || n%every != 0 {
			continue
		}
		foot := at(n).Nudge(outside.Mul(tick))
		s.Draw(name, scene.Line, scene.Polyline(at(n), foot))
		part := scene.Part{Name: scene.Name("tick "+letter, n), At: at(n)}
		ticks = append(ticks, part)
		numeral := strings.Replace(strconv.Itoa(n), "-", "−", 1)
		s.Labels = append(s.Labels, scene.Label{
			Part: part.Name, Owner: name, InStep: true, Role: scene.Small, Text: diag.Text{Value: numeral},
			Places: []scene.Place{
				{At: foot, Side: outside}, {At: at(n), Side: outside.Add(along)}, {At: at(n), Side: outside.Sub(along)},
				{At: at(n), Side: outside.Mul(-1)},
			},
		})
	}
	return scene.Part{Name: name, At: at(from).Lerp(tip, 0.5), Outline: axis}, ticks
}

// strideFor returns the round distance between the numbers on an axis of some length.
func strideFor(length int) (stride int) {
	const mostNumbers = 12
	for _, stride = range [...]int{1, 2, 5, 10, 20, 50, 100} {
		if length/stride <= mostNumbers {
			break
		}
	}
	return stride
}

package layout

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// hatch returns real lines, clipped to an area. They are spaced from the page's
// corner, so the hatching of neighbouring areas lines up.
func hatch(area *output.Path, h *theme.Hatch) *output.Path {
	type crossing struct {
		line, winding int
		along         float64
	}
	lines := &output.Path{Scale: resolution}
	outline := onPage(area)
	for _, degrees := range h.Angles {
		along := geometry.Direction(-degrees)
		across := along.Left()
		var crossings []crossing
		for stretch := range outline.Stretches() {
			for i, next := range stretch[1:] {
				a := stretch[i].Offset
				b := next.Offset
				winding := 1
				from := a.Dot(across) / h.Spacing
				to := b.Dot(across) / h.Spacing
				if from > to {
					a, b, from, to, winding = b, a, to, from, -1
				}
				for line := math.Ceil(from); line < to; line++ {
					crossings = append(crossings, crossing{int(line), winding, a.Lerp(b, (line-from)/(to-from)).Dot(along)})
				}
			}
		}
		slices.SortFunc(crossings, func(a, b crossing) int {
			return cmp.Or(a.line-b.line, cmp.Compare(a.along, b.along), a.winding-b.winding)
		})
		winding, start := 0, 0.0
		for _, x := range crossings {
			if winding == 0 {
				start = x.along
			}
			winding += x.winding
			if area.EvenOdd {
				winding &= 1
			}
			if winding == 0 && x.along-start > h.Width/2 {
				base := across.Mul(float64(x.line) * h.Spacing)
				lines.Ops = append(lines.Ops, output.Move, output.Line)
				addPoint(lines, base.Add(along.Mul(start)))
				addPoint(lines, base.Add(along.Mul(x.along)))
			}
		}
	}
	return lines
}

// onPage returns a painted path as fixed points. Layout makes no quadratic curves.
func onPage(path *output.Path) scene.Path {
	ops := [...]scene.Op{output.Move: scene.MoveOp, output.Line: scene.LineOp, output.Cubic: scene.CurveOp, output.Close: scene.CloseOp}
	var p scene.Path
	for _, op := range path.Ops {
		p.Ops = append(p.Ops, ops[op])
	}
	for i := 0; i < len(path.Coords); i += 2 {
		v := geometry.Vec{X: float64(path.Coords[i]), Y: float64(path.Coords[i+1])}.Mul(path.Scale)
		p.Points = append(p.Points, scene.Fixed(path.X+v.X, path.Y+v.Y))
	}
	return p
}

// hatchLines estimates how many lines hatch would return, from the length of the outline.
func hatchLines(area *output.Path, h *theme.Hatch) float64 {
	var last geometry.Vec
	length, next := 0.0, 0
	for _, op := range area.Ops {
		for range [...]int{output.Move: 1, output.Line: 1, output.Cubic: 3, output.Close: 0}[op] {
			at := geometry.Vec{X: float64(area.Coords[next]), Y: float64(area.Coords[next+1])}
			if op != output.Move {
				length += at.Sub(last).Len()
			}
			last = at
			next = next + 2
		}
	}
	// A line has two ends, and meets the outline aslant.
	const outlinePerLine = 3
	return length * area.Scale * float64(len(h.Angles)) / (outlinePerLine * h.Spacing)
}

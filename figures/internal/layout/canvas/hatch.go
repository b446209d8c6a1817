package canvas

import (
	"cmp"
	"math"
	"slices"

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
	lines := NewPath()
	outline := Unpack(area)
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
					a, b = b, a
					from, to = to, from
					winding = -1
				}
				for line := math.Ceil(from); line < to; line++ {
					at := a.Lerp(b, (line-from)/(to-from))
					crossings = append(crossings, crossing{int(line), winding, at.Dot(along)})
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

// hatchLines estimates how many lines hatch would return, from the length of the outline.
func hatchLines(area *output.Path, h *theme.Hatch) float64 {
	var last geometry.Vec
	pointsOf := [...]int{output.Move: 1, output.Line: 1, output.Cubic: 3, output.Close: 0}
	length := 0.0
	next := 0
	for _, op := range area.Ops {
		for range pointsOf[op] {
			at := geometry.Vec{X: float64(area.Coords[next]), Y: float64(area.Coords[next+1])}
			if op != output.Move {
				length += at.Sub(last).Len()
			}
			last = at
			next += 2
		}
	}
	// A line has two ends, and meets the outline aslant.
	const outlinePerLine = 3
	return length * area.Scale * float64(len(h.Angles)) / (outlinePerLine * h.Spacing)
}

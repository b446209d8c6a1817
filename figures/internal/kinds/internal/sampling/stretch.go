package sampling

import (
	"math"

	"bookfig/geometry"
)

// Visible returns the parts of some stretches that lie within the axes, without the points that add nothing.
func Visible(stretches []Stretch) []Stretch {
	var parts []Stretch
	for _, s := range stretches {
		var part Stretch
		finish := func() {
			if len(part) > 1 && part[len(part)-1].Sub(part[0]).Len() > tolerance {
				parts = append(parts, part.simplified())
			}
			part = nil
		}
		for _, point := range s.cutAtEdges() {
			if math.Abs(point.Y-0.5) > 0.5+tolerance {
				finish()
				continue
			}
			part = append(part, point)
		}
		finish()
	}
	return parts
}

// Flattened returns the stretch with what lies beyond the axes pressed onto their edge.
func (s Stretch) Flattened() Stretch {
	flat := s.cutAtEdges()
	for i := range flat {
		flat[i].Y = min(max(flat[i].Y, 0), 1)
	}
	return flat.simplified()
}

// cutAtEdges returns a copy with a point added wherever the stretch crosses the top or bottom.
func (s Stretch) cutAtEdges() Stretch {
	cut := Stretch{s[0]}
	for i, b := range s[1:] {
		a := s[i]
		edges := [...]float64{0, 1}
		if a.Y > b.Y {
			edges = [...]float64{1, 0}
		}
		for _, edge := range edges {
			if min(a.Y, b.Y) < edge && edge < max(a.Y, b.Y) {
				cut = append(cut, geometry.Vec{X: a.Lerp(b, (edge-a.Y)/(b.Y-a.Y)).X, Y: edge})
			}
		}
		cut = append(cut, b)
	}
	return cut
}

// simplified keeps the points that the line cannot do without. It looks only so far ahead, which bounds the work.
func (s Stretch) simplified() Stretch {
	const farthestAhead = 128
	kept := Stretch{s[0]}
	from := 0
	for to := 2; to < len(s); to++ {
		if to-from > farthestAhead || !s[from:to+1].isChord() {
			from = to - 1
			kept = append(kept, s[from])
		}
	}
	return append(kept, s[len(s)-1])
}

func (s Stretch) isChord() bool {
	for _, point := range s {
		if point.DistanceToSegment(s[0], s[len(s)-1]) > tolerance {
			return false
		}
	}
	return true
}

package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// opening is a gap between the lines at a node, in degrees. A loop or a name may stand in it.
type opening struct{ middle, width float64 }

// openings lists the best few at a node, best first: wide, and facing out of the diagram or else up.
func (l *Layout) openings(v int) []opening {
	const (
		// upwardPull weighs facing up against facing out, which weighs 1.
		upwardPull = 0.4
		// Facing the right way is worth facingWorth degrees of width, and width beyond ampleWidth is worth nothing.
		facingWorth, ampleWidth = 20, 200
		mostOffered             = 3
	)
	angles := slices.Sorted(slices.Values(l.leaving[v]))
	if len(angles) == 0 {
		return []opening{{middle: 90, width: 360}}
	}
	angles = append(angles, angles[0]+360)
	var gaps []opening
	for i, next := range angles[1:] {
		gaps = append(gaps, opening{middle: (angles[i] + next) / 2, width: next - angles[i]})
	}
	outwards := l.Nodes[v].At.Sub(l.Frame.Centre()).Unit().Add(scene.Above.Mul(upwardPull))
	merit := func(o opening) float64 {
		facing := geometry.Direction(o.middle).Dot(outwards)
		return math.Round(min(o.width, ampleWidth) + float64(facingWorth*facing))
	}
	slices.SortStableFunc(gaps, func(a, b opening) int { return cmp.Compare(merit(b), merit(a)) })
	return gaps[:min(len(gaps), mostOffered)]
}

// squared returns the middle, moved to a multiple of 90 or 45 degrees if the opening is wide enough for a name to stay clear.
func (o opening) squared() float64 {
	const (
		// A name needs elbow degrees each side, and moves by at most usualLeeway, or freeLeeway if the opening is over freeWidth.
		elbow, usualLeeway, freeLeeway, freeWidth = 55, 28, 40, 300
		diagonal                                  = 45
	)
	leeway := min(usualLeeway, float64(o.width/2)-elbow)
	if o.width > freeWidth {
		leeway = freeLeeway
	}
	for _, grain := range [...]float64{90, diagonal} {
		square := float64(grain * math.Round(o.middle/grain))
		if math.Abs(square-o.middle) < leeway {
			return square
		}
	}
	return o.middle
}

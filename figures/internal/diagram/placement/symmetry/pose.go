package symmetry

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// pose turns a drawing upright, and deals out its places so that the names read clockwise from the top and from the outside in.
func (s *group) pose(d *drawing) []vec {
	var best []vec
	var bestRanks []int
	s.work = searchWork
	for _, top := range d.tops() {
		turn := geometry.Direction(90 - top)
		for _, flip := range []float64{1, -1} {
			if flip < 0 && d.axes != nil {
				continue
			}
			at := make([]vec, len(d.at))
			for v, p := range d.at {
				at[v] = turned(p, turn)
				at[v].X = float64(at[v].X * flip)
			}
			ranks := readingOrder(at)
			image := s.find(func(choices []int) { slices.SortFunc(choices, func(a, b int) int { return ranks[a] - ranks[b] }) })
			if image != nil {
				at, ranks = pick(at, image), pick(ranks, image)
			}
			if best == nil || slices.Compare(ranks, bestRanks) < 0 {
				best, bestRanks = at, ranks
			}
		}
	}
	return best
}

// tops lists the directions that could be up. They are along a mirror, if there is one, and where
// there is a choice an odd polygon has a corner at the top, an even one a side, and an oblong lies down.
func (d *drawing) tops() []float64 {
	var outermost []int
	radius := slices.Max(d.radius)
	for o, members := range d.orbits {
		if d.radius[o] > radius-same {
			outermost = append(outermost, members...)
		}
	}
	half := float64(d.sectorAngle() / 2)
	var all []float64
	for _, axis := range d.axes {
		all = append(all, axis, axis+half)
	}
	if all == nil {
		count := max(len(d.rim.arc), 1)
		for i := range 2 * count {
			all = append(all, d.angleOf(outermost[0])+float64(half*float64(i))/float64(count))
		}
	}
	// lowness is least for the best: an odd number of turns points up, and an even number lies low.
	lowness := func(top float64) float64 {
		up, height := geometry.Direction(top), 0.0
		for _, v := range outermost {
			height = max(height, d.at[v].Dot(up))
		}
		if len(outermost)%2 == 1 {
			return -height
		}
		return height
	}
	least := math.Inf(1)
	for _, top := range all {
		least = min(least, lowness(top))
	}
	const rounding = 1e-9
	return slices.DeleteFunc(all, func(top float64) bool { return lowness(top) > least+rounding })
}

// readingOrder ranks places ring by ring from the outside, each clockwise from its top, or the left of two that are level there.
func readingOrder(at []vec) []int {
	const ringWidth = 0.01
	radii, clock := make([]float64, len(at)), make([]float64, len(at))
	for v, p := range at {
		radii[v], clock[v] = p.Len(), vec{X: p.Y, Y: p.X}.Angle()
	}
	order := integer.Indexes(len(at))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(radii[b], radii[a]) })
	for rest := order; len(rest) > 0; {
		size := 1
		for size < len(rest) && radii[rest[size]] > radii[rest[0]]-ringWidth {
			size++
		}
		ring := rest[:size]
		slices.SortStableFunc(ring, func(a, b int) int { return cmp.Compare(clock[a], clock[b]) })
		if last := ring[size-1]; 360-clock[last] < clock[ring[0]]+ringWidth {
			copy(ring[1:], ring)
			ring[0] = last
		}
		rest = rest[size:]
	}
	return inverse(order)
}

// runClockwise reflects a drawing whose arrows all go round it anticlockwise.
func runClockwise(g placement.Graph, at []vec) {
	against := false
	for _, e := range g.Edges {
		if sweep := at[e.From].Cross(at[e.To]); e.Directed && math.Abs(sweep) > same {
			if sweep < 0 {
				return
			}
			against = true
		}
	}
	for v := 0; against && v < len(at); v++ {
		at[v].X = -at[v].X
	}
}

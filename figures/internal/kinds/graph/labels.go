package graph

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func (s *sheet) namePlaces(v int) []scene.Place {
	switch {
	case s.inside:
		return []scene.Place{{At: s.centre(v).Nudge(scene.Below.Mul(0.27 * s.room.Em)), Baseline: true}}
	case s.ovals && s.lineOf[v] >= 0:
		return []scene.Place{{At: s.centre(v), Side: s.sideInSet(s.lineOf[v]), Gap: s.bodies[v].radius}}
	}
	return s.placesBeside(v)
}

// placesBeside offers the middle of each gap between a vertex's edges, square to the page
// if the gap is wide enough, and then the same farther out, where a narrow gap has opened.
func (s *sheet) placesBeside(v int) []scene.Place {
	var near, far []scene.Place
	gaps := s.openings(v)
	if side, ok := s.flank(v); ok {
		gaps = slices.Insert(gaps, 0, opening{side.Angle(), 180})
	}
	for _, gap := range gaps {
		leeway := min(28, float64(gap.width/2)-55)
		if gap.width > 300 {
			leeway = 40
		}
		for _, grain := range [...]float64{90, 45} {
			if square := float64(grain * math.Round(gap.middle/grain)); math.Abs(square-gap.middle) < leeway {
				gap.middle = square
				break
			}
		}
		side := geometry.Direction(gap.middle)
		place := scene.Place{At: s.centre(v), Side: side, Gap: s.bodies[v].rim(side)}
		near = append(near, place)
		place.Gap += float64(0.45 * s.room.Em)
		far = append(far, place)
	}
	return slices.Concat(near[:1], far[:1], near[1:], scene.Around(s.centre(v), near[0].Gap, near[0].Side)[1:], far[1:])
}

// flank returns the outer side of a vertex that is one of several in a line along a side of the
// figure, or is a leaf of a tree, if no edge is in the way there. So the names of a row stand in a row too.
func (s *sheet) flank(v int) (geometry.Vec, bool) {
	const mostVertices = 200
	if len(s.leaving[v]) == 1 && geometry.Direction(s.leaving[v][0]).Dot(s.growth) < -0.2 {
		return s.growth, true
	}
	for _, side := range [...]geometry.Vec{scene.Above, scene.Below, scene.Left, scene.Right} {
		edge := max(s.frame.Min.Dot(side), s.frame.Max.Dot(side))
		inLine := 0
		if s.spots[v].Dot(side) != edge || len(s.spots) > mostVertices {
			continue
		}
		for _, p := range s.spots {
			if p.Dot(side) == edge {
				inLine++
			}
		}
		blocked := slices.ContainsFunc(s.leaving[v], func(angle float64) bool { return geometry.Direction(angle).Dot(side) > 0.1 })
		if !blocked && (inLine > 2 || inLine == len(s.spots)) {
			return side, true
		}
	}
	return geometry.Vec{}, false
}

// graphSpot is a place for a label on an edge, a fraction of the way along it.
type graphSpot struct {
	scene.Place
	fraction, merit float64
}

// spotsAlong offers both sides of an edge, best first. The best is its middle, on the outside of
// its bend or of the figure, unless a label there could be taken for that of another edge
// or would crowd an earlier one. It notes the best as taken.
func (s *sheet) spotsAlong(i int, gap float64) []graphSpot {
	route, e := s.routes[i], s.Edges[i]
	var spots []graphSpot
	if e.From == e.To {
		for _, place := range scene.Around(route.Points[3], gap, route.Points[3].Offset) {
			spots = append(spots, graphSpot{Place: place})
		}
		return spots
	}
	chord := s.spots[e.To].Sub(s.spots[e.From])
	outwards := s.outside(i).Dot(chord.Left())
	if len(route.Points) > 2 {
		outwards = route.Points[1].Sub(route.Points[0]).Scaled(s.scale).Dot(chord.Left())
	}
	fractions := []float64{0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78}
	if len(s.Edges) > maxSurveyed {
		fractions = fractions[:1]
	}
	for _, t := range fractions {
		at := route.Along(t)
		side := route.Along(t + 0.01).Sub(route.Along(t - 0.01)).Scaled(s.scale).Left().Unit().Mul(math.Copysign(1, outwards))
		onLine := s.distanceToOthers(at.Scaled(s.scale), i)
		for _, handicap := range [...]float64{0, 0.04} {
			beside := s.distanceToOthers(s.middleOf(at, side), i)
			for _, other := range s.labelledAt {
				beside = min(beside, other.Sub(s.middleOf(at, side)).Len()/2.2)
			}
			merit := min(1.1, beside/s.room.Em, onLine/s.room.Em) - float64(0.8*math.Abs(t-0.5)) - handicap
			spots = append(spots, graphSpot{scene.Place{At: at, Side: side, Gap: gap}, t, math.Round(100 * merit)})
			side = side.Mul(-1)
		}
	}
	slices.SortStableFunc(spots, func(a, b graphSpot) int { return cmp.Compare(b.merit, a.merit) })
	if len(s.Edges) <= maxSurveyed {
		s.labelledAt = append(s.labelledAt, s.middleOf(spots[0].At, spots[0].Side))
	}
	return spots
}

// middleOf returns roughly where the middle of a label beside an edge is printed.
func (s *sheet) middleOf(at scene.Point, side geometry.Vec) geometry.Vec {
	return at.Scaled(s.scale).Add(side.Mul(0.6 * s.room.Em))
}

// maxSurveyed is the most edges among which labels are steered clear.
const maxSurveyed = 300

// distanceToOthers returns how far a printed point is from the nearest edge but one.
func (s *sheet) distanceToOthers(p geometry.Vec, except int) float64 {
	least := math.Inf(1)
	for i := 0; i < len(s.routes) && len(s.routes) <= maxSurveyed; i++ {
		route := s.routes[i]
		from := route.Points[0].Scaled(s.scale)
		pieces := 2*len(route.Points) - 3
		for k := 1; k <= pieces && i != except; k++ {
			to := route.Along(float64(k) / float64(pieces)).Scaled(s.scale)
			least = min(least, p.DistanceToSegment(from, to))
			from = to
		}
	}
	return least
}

func graphPlaces(spots []graphSpot) []scene.Place {
	places := make([]scene.Place, len(spots))
	for i, spot := range spots {
		places[i] = spot.Place
	}
	return places
}

// outside points away from the other edges at both ends of an edge, or else up and to the left.
func (s *sheet) outside(i int) geometry.Vec {
	away := geometry.Vec{X: -0.01, Y: 0.02}
	if e := s.Edges[i]; len(s.leaving[e.From])+len(s.leaving[e.To]) < 40 {
		along := s.spots[e.To].Sub(s.spots[e.From]).Unit()
		for _, v := range [...]int{e.From, e.To} {
			for _, angle := range s.leaving[v] {
				// A line that runs alongside the edge crowds its label more than one that leads away.
				other := geometry.Direction(angle)
				away = away.Sub(other.Mul(max(0.05, 0.5+other.Dot(along))))
			}
			along = along.Mul(-1)
		}
	}
	return away
}

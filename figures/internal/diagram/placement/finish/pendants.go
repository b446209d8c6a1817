package finish

import (
	"slices"

	"bookfig/geometry"
)

// compass is the directions in which a pendant vertex may stand from its neighbour, or look out of the drawing.
var compass = func() []vec {
	const points = 24
	list := make([]vec, points)
	for i := range list {
		list[i] = geometry.Direction(float64(i * 360 / points))
	}
	return list
}()

// Trapped lists the pendant vertices from which no straight line leads out of the drawing.
func (s Skeleton) Trapped(at []geometry.Vec) []int {
	var trapped []int
	for v, list := range s.Neighbours {
		if len(list) != 1 {
			continue
		}
		open := func(way vec) bool { return s.open(at, v, way) }
		if !open(at[v].Sub(at[list[0]])) && !slices.ContainsFunc(compass, open) {
			trapped = append(trapped, v)
		}
	}
	return trapped
}

// open reports whether a ray from a vertex meets no edge but the vertex's own.
func (s Skeleton) open(at []vec, v int, way vec) bool {
	return !slices.ContainsFunc(s.Pairs, func(e [2]int) bool {
		a, b := at[e[0]].Sub(at[v]), at[e[1]].Sub(at[v])
		straddles := (way.Cross(a) > 0) != (way.Cross(b) > 0)
		return e[0] != v && e[1] != v && straddles && (a.Cross(b) > 0) == (way.Cross(b) > 0)
	})
}

// Untrap moves each trapped pendant vertex to the roomiest place outside, if its neighbour can be reached from there.
func (s Skeleton) Untrap(at []geometry.Vec) []geometry.Vec {
	at = slices.Clone(at)
	for _, v := range s.Trapped(at) {
		hub := s.Neighbours[v][0]
		most := 0.0
		for _, way := range compass {
			if !s.open(at, hub, way) {
				continue
			}
			place := at[hub].Add(way)
			room := 2.0
			for _, e := range s.Pairs {
				if e[0] != v && e[1] != v {
					room = min(room, place.DistanceToSegment(at[e[0]], at[e[1]]))
				}
			}
			if room > most+same {
				at[v], most = place, room
			}
		}
	}
	return at
}

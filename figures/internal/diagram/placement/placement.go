// Package placement chooses where the vertices of a graph stand. An ordinary edge
// comes out about 1 long, with Y upwards. Spring, Planar and Natural depend only
// on the vertices' names and on which are joined, not on the order of either.
//
// A placer is a function from a Graph, and perhaps a style, to positions that have been through Snap.
// What each returns is part of edition 1, so a better method is a new function, which a kind chooses by edition.
package placement

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
)

type vec = geometry.Vec

// Circle places n vertices clockwise round a regular polygon of side 1 that
// stands on a side, starting at the top or top left.
func Circle(n int) []geometry.Vec {
	at := make([]vec, n)
	if n < 2 {
		return at
	}
	half := 180 / float64(n)
	for i := range at {
		at[i] = geometry.Direction(90 + float64(half*float64(1-n%2-2*i))).Mul(0.5 / geometry.Direction(half).Y)
	}
	return at
}

// Spring places joined vertices near each other, with few crossings, level and
// symmetric where it can. Pinned vertices stay where they are. Each seed gives another drawing.
func Spring(g Graph, pins map[int]geometry.Vec, seed uint64) []geometry.Vec {
	if len(pins) > 1 {
		return springAroundPins(g, pins, seed)
	}
	at := byComponent(g, func(s simple) []vec { return s.spring(seed).at })
	// A lone pin only moves the drawing.
	for pinned, pin := range pins {
		shift := pin.Sub(at[pinned])
		for v := range at {
			at[v] = at[v].Add(shift)
		}
		Snap(at)[pinned] = pin
	}
	return at
}

// Planar places the vertices so that straight edges do not cross, which it has checked.
// The caller has found the graph to be planar, and can say better why another is not.
func Planar(g Graph, seed uint64) ([]geometry.Vec, error) {
	if newSimple(g.Neighbours()).embedding() == nil {
		return nil, errNotPlanar
	}
	at := byComponent(g, func(s simple) []vec { return s.planar(s.spring(seed), seed).at })
	if Clearance(g, at) == 0 {
		return nil, errCrossing
	}
	return at, nil
}

// Natural is Planar for each component that has a roomy drawing without crossings, and Spring for the others.
func Natural(g Graph, seed uint64) []geometry.Vec {
	// Losing the crossings is worth half the room, and any amount if enoughRoom is left.
	const enoughRoom = 0.04
	return byComponent(g, func(s simple) []vec {
		sprung := s.spring(seed)
		if sprung.crossings > 0 && s.order() <= smallOrder && s.embedding() != nil {
			if flat := s.planar(sprung, seed); flat.room > min(enoughRoom, sprung.room/2) {
				return flat.at
			}
		}
		return sprung.at
	})
}

// Clearance returns the least distance from a vertex to a straight edge that it is not an
// end of. It is 0 exactly when two edges cross or touch, and infinite if there are no such pairs.
func Clearance(g Graph, at []geometry.Vec) float64 {
	s := newSimple(g.Neighbours())
	if len(s.edges) > 3*len(at) || s.crossings(at, 1) > 0 {
		return 0
	}
	return s.clearance(at)
}

// Snap rounds positions to three decimals, so that they can be written down exactly.
func Snap(at []geometry.Vec) []geometry.Vec {
	const perStep = 1000
	for v, p := range at {
		// Adding zero turns −0 into 0.
		at[v] = vec{X: math.Round(p.X*perStep)/perStep + 0, Y: math.Round(p.Y*perStep)/perStep + 0}
	}
	return at
}

// byName returns the vertices in the order of their names, 9 before 10, and the graph renumbered so.
func byName(g Graph) (order []int, sorted Graph) {
	order = integer.Indexes(len(g.Names))
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(len(g.Names[a])-len(g.Names[b]), cmp.Compare(g.Names[a], g.Names[b]))
	})
	rank := make([]int, len(order))
	for i, v := range order {
		rank[v] = i
		sorted.Names = append(sorted.Names, g.Names[v])
	}
	for _, e := range g.Edges {
		sorted.Edges = append(sorted.Edges, Edge{From: rank[e.From], To: rank[e.To], Directed: e.Directed})
	}
	return order, sorted
}

// byComponent draws each component alone, and sets them in rows.
func byComponent(g Graph, draw func(simple) []vec) []vec {
	order, g := byName(g)
	parts, neighbours := g.components(), g.Neighbours()
	local := make([]int, len(order))
	flow := make([]float64, len(order))
	for _, e := range g.Edges {
		if e.Directed {
			flow[e.From]--
			flow[e.To]++
		}
	}
	drawings := make([][]vec, len(parts))
	for i, part := range parts {
		for j, v := range part {
			local[v] = j
		}
		lists := make([][]int, len(part))
		flows := make([]float64, len(part))
		for j, v := range part {
			flows[j] = flow[v]
			for _, w := range neighbours[v] {
				lists[j] = append(lists[j], local[w])
			}
		}
		s := newSimple(lists)
		s.flow = flows
		s.share = float64(len(part)) / float64(len(order))
		drawings[i] = Circle(len(part))
		if len(part) > 2 {
			drawings[i] = draw(s)
		}
	}
	at := make([]vec, len(order))
	for i, drawing := range shelve(drawings) {
		for j, p := range drawing {
			at[order[parts[i][j]]] = p
		}
	}
	return Snap(at)
}

// shelve moves drawings into rows, each centred on its row's middle line.
func shelve(drawings [][]vec) [][]vec {
	// Drawings are gap steps apart, and a row may always be leastWidth steps wide.
	const gap, leastWidth = 0.9, 7
	area := 0.0
	for _, drawing := range drawings {
		low, high := bounds(drawing)
		area += float64((high.X - low.X + gap) * (high.Y - low.Y + gap))
	}
	width := max(leastWidth, math.Sqrt(area))
	top := 0.0
	for rest := drawings; len(rest) > 0; {
		count, height := 0, 0.0
		for x := 0.0; count < len(rest); count++ {
			low, high := bounds(rest[count])
			x += high.X - low.X + gap
			if count > 0 && x > width+gap {
				break
			}
			height = max(height, high.Y-low.Y)
		}
		x := 0.0
		for _, drawing := range rest[:count] {
			low, high := bounds(drawing)
			shift := Snap([]vec{{X: x - low.X, Y: top - float64((height+low.Y+high.Y)/2)}})[0]
			for v := range drawing {
				drawing[v] = drawing[v].Add(shift)
			}
			x += high.X - low.X + gap
		}
		rest = rest[count:]
		top -= height
		top -= gap
	}
	return drawings
}

func bounds(at []vec) (low, high vec) {
	low, high = at[0], at[0]
	for _, p := range at {
		low = vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

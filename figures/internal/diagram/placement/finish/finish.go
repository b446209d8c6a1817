// Package finish makes a rough drawing look deliberate: on a grid, level, the right way up, with room for its
// bodies, and packed beside others. No function changes the positions that it is given.
package finish

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

type vec = geometry.Vec

// same is the distance, in steps, within which two places count as one. It allows for placement.Snap.
const same = 0.004

// Skeleton is a connected graph of two or more vertices, without loops or parallel edges. Its vertices are in reading order.
type Skeleton struct {
	Neighbours [][]int
	Pairs      [][2]int
	// Start belongs on the left and End on the right. Each may be None.
	Start, End int
	// flow is the number of arrows that enter each vertex, less those that leave.
	flow []float64
}

// None stands for no vertex.
const None = -1

// NewSkeleton returns a graph's skeleton, with no start or end.
func NewSkeleton(g placement.Graph) Skeleton {
	s := Skeleton{Neighbours: g.Neighbours(), Start: None, End: None, flow: make([]float64, len(g.Names))}
	for v, list := range s.Neighbours {
		for _, w := range list {
			if v < w {
				s.Pairs = append(s.Pairs, [2]int{v, w})
			}
		}
	}
	for _, e := range g.Edges {
		if e.Directed {
			s.flow[e.From]--
			s.flow[e.To]++
		}
	}
	return s
}

// Normalise centres a drawing on the mean of its vertices, and makes its median edge 1 long.
func (s Skeleton) Normalise(at []geometry.Vec) []geometry.Vec {
	lengths := make([]float64, len(s.Pairs))
	for i, e := range s.Pairs {
		lengths[i] = chord(at, e).Len()
	}
	slices.Sort(lengths)
	scale := 1 / max(lengths[(len(lengths)-1)/2], same)
	centre := placement.Mean(at)
	return mapped(at, func(p vec) vec { return p.Sub(centre).Mul(scale) })
}

// Symmetric reports whether a motion of the plane takes the drawing onto itself, edges and all.
func (s Skeleton) Symmetric(at []geometry.Vec, motion func(geometry.Vec) geometry.Vec) bool {
	var twins []int
	for _, p := range at {
		image := motion(p)
		twin := slices.IndexFunc(at, func(q vec) bool { return math.Abs(q.X-image.X) < same && math.Abs(q.Y-image.Y) < same })
		if twin < 0 {
			return false
		}
		twins = append(twins, twin)
	}
	return !slices.ContainsFunc(s.Pairs, func(e [2]int) bool { return !slices.Contains(s.Neighbours[twins[e[0]]], twins[e[1]]) })
}

// Mirrored reports whether a centred drawing is its own image in the line through the origin along a unit vector.
func (s Skeleton) Mirrored(at []geometry.Vec, axis geometry.Vec) bool {
	return s.Symmetric(at, func(p vec) vec { return axis.Mul(2 * p.Dot(axis)).Sub(p) })
}

func chord(at []vec, e [2]int) vec { return at[e[1]].Sub(at[e[0]]) }

func mapped(at []vec, move func(vec) vec) []vec {
	moved := make([]vec, len(at))
	for v, p := range at {
		moved[v] = move(p)
	}
	return moved
}

// seenAlong returns a vector as it looks when the unit vector east points right.
func seenAlong(p, east vec) vec { return vec{X: p.Dot(east), Y: east.Cross(p)} }

package symmetry

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/integer"
)

// These are in steps.
const (
	// leastApart is between the centres of two vertices, and leastGap between their bodies.
	leastApart, leastGap = 0.55, 0.25
	// leastClearance is between a body and an edge that passes it.
	leastClearance = 0.06
)

// fit scales a drawing about the origin, so that its mean edge is a step long, or more if its bodies and labels need it.
// In a large graph only the samples are measured, which must stand for every ring, each as if it had the largest body.
func fit(g placement.Graph, simple graph, at []vec, samples []int) []vec {
	const work = 1_000_000
	half := g.Half
	if cost := len(at) + len(simple.edges); len(at)*cost <= work {
		samples = integer.Indexes(len(at))
	} else {
		samples = samples[:min(len(samples), 1+work/cost)]
		largest := 0.0
		for v := range at {
			largest = max(largest, g.Half(v).Len())
		}
		half = func(int) vec { return vec{X: largest, Y: largest} }
	}
	scale, total := 0.0, 0.0
	edges := make([][2]int, len(simple.edges))
	for i, e := range simple.edges {
		edges[i] = [2]int{simple.given[e[0]], simple.given[e[1]]}
		total += at[edges[i][0]].Sub(at[edges[i][1]]).Len()
	}
	if total > 0 {
		scale = float64(len(edges)) / total
	}
	for _, e := range g.Edges {
		if e.From != e.To && e.Label != (vec{}) {
			ends := g.Half(e.From).Add(g.Half(e.To))
			scale = max(scale, scaleToPart(at[e.To].Sub(at[e.From]), ends.Add(e.Label)))
		}
	}
	for _, v := range samples {
		for w, q := range at {
			if w != v {
				scale = max(scale, scaleToPart(q.Sub(at[v]), half(v).Add(half(w))))
			}
		}
	}
	// An edge that all but meets a vertex must bend round it: no bearable size would clear it.
	const mostGrowth = 4
	limit := scale * mostGrowth
	for _, v := range samples {
		for _, e := range edges {
			if e[0] == v || e[1] == v {
				continue
			}
			if needed := scaleToClear(at[v], half(v), at[e[0]], at[e[1]]); needed < limit {
				scale = max(scale, needed)
			}
		}
	}
	for v, p := range at {
		at[v] = p.Mul(scale)
	}
	return placement.Snap(at)
}

// scaleToPart is the scale that leaves a gap between two boxes, given the offset between them and their halves added up.
func scaleToPart(offset, halves vec) float64 {
	length := offset.Len()
	touching := min(halves.X/math.Abs(offset.X), halves.Y/math.Abs(offset.Y))
	if !(touching > 0) {
		touching = 0
	}
	return max(leastApart/length, touching+leastGap/length)
}

// scaleToClear is the scale at which the edge from a to b passes clear of a box at p.
func scaleToClear(p, half, a, b vec) float64 {
	along := b.Sub(a)
	away := a.Lerp(b, min(max(p.Sub(a).Dot(along)/along.Dot(along), 0), 1)).Sub(p)
	distance := away.Len()
	if distance == 0 {
		return math.Inf(1)
	}
	reach := half.Dot(vec{X: math.Abs(away.X), Y: math.Abs(away.Y)}) / distance
	return (reach + leastClearance) / distance
}

// oneOfEachRing returns a vertex at each distance from the origin.
func oneOfEachRing(at []vec) []int {
	var samples []int
	for v, p := range at {
		if !slices.ContainsFunc(samples, func(w int) bool { return math.Abs(at[w].Dot(at[w])-p.Dot(p)) < same }) {
			samples = append(samples, v)
		}
	}
	return samples
}

// Package symmetry finds a graph's automorphisms and draws them: a rotation as concentric rings, a mirror as an upright axis.
//
// Rings samples the group for rotations. A cycle that a rotation carries on to itself becomes the rim of a sketch,
// whose other orbits then move, keeping its symmetry, to where they have most room. Directions, loops and
// parallel edges are no part of a symmetry. All work is bounded, so a very large graph's may be missed.
package symmetry

import (
	"sync"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Candidate is a drawing that looks the same after a turn about the origin.
type Candidate struct {
	At []geometry.Vec
	// Turns is the order of the rotation.
	Turns int
	// Crossings counts the pairs of edges that cross.
	Crossings int
	// Strength, from 0 to 1, says how surely this is the picture by which a reader knows the graph.
	// From Classic up it should win whatever its crossings; below, it must compete on looks.
	Strength float64
}

// Classic is the least Strength of a graph's well-known picture. Only the first candidate can have it,
// and for a planar graph only one without crossings.
const Classic = 0.75

// Rings returns a few drawings of a connected graph on concentric rings, the best first, or none if it has no rotation.
// They are upright, and large enough for the vertices' bodies.
func Rings(g placement.Graph) []Candidate {
	const mostCandidates = 3
	if len(g.Names) < 3 {
		return nil
	}
	s := newGroup(newGraph(g))
	if s.distinct() > 1 || len(s.partsWithout(none)) > 1 {
		return nil
	}
	planar := sync.OnceValue(s.planar)
	drawings := s.drawings(s.rotations(), planar)
	var candidates []Candidate
	for i, d := range drawings[:min(len(drawings), mostCandidates)] {
		at := pick(s.pose(d), s.own)
		runClockwise(g, at)
		c := Candidate{Turns: d.turns, Crossings: d.tally.crossed / 2, Strength: d.strength(g, d.tally.crossed > 0 && planar())}
		c.At = fit(g, s.graph, at, oneOfEachRing(at))
		if i > 0 {
			c.Strength = float64(min(c.Strength, candidates[i-1].Strength) * runnerUp)
		}
		candidates = append(candidates, c)
	}
	return candidates
}

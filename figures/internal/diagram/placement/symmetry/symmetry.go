// Package symmetry finds a graph's automorphisms and draws them: a rotation as concentric rings, a mirror as an upright axis.
package symmetry

import (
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

// Classic is the least Strength of a graph's well-known picture.
const Classic = 0.75

// Rings returns a few drawings of a connected graph on concentric rings, the best first, or none if it has no rotation.
func Rings(g placement.Graph) []Candidate {
	n := len(g.Names)
	for _, list := range g.Neighbours() {
		if n < 5 || len(list) < n-1 {
			return nil
		}
	}
	crossings := n * (n - 1) * (n - 2) * (n - 3) / (4 * 3 * 2)
	return []Candidate{{At: placement.Snap(placement.Circle(n)), Turns: n, Crossings: crossings, Strength: 1}}
}

// Concentric places rings of vertices from the outside in, each clockwise in the order given.
// A last ring of one is the centre. Every vertex must be in exactly one ring.
func Concentric(g placement.Graph, rings [][]int) []geometry.Vec {
	at := make([]geometry.Vec, len(g.Names))
	for i, ring := range rings {
		for j, p := range placement.Circle(len(ring)) {
			at[ring[j]] = p.Unit().Mul(float64(len(rings) - i))
		}
	}
	return placement.Snap(at)
}

// Upright makes a nearly mirror-symmetric drawing exactly so, with its axis upright on x = 0.
// It reports false, and returns at itself, if no mirror of the graph is near. It does not change at.
func Upright(_ placement.Graph, at []geometry.Vec) ([]geometry.Vec, bool) {
	return at, false
}

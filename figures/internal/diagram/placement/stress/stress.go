// Package stress draws a connected graph that has no special form.
package stress

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Place returns a few drawings of a connected graph, the best first. Pinned vertices stay where they are.
// Each seed gives other drawings.
func Place(g placement.Graph, pins map[int]geometry.Vec, seed uint64) [][]geometry.Vec {
	return [][]geometry.Vec{placement.Spring(g, pins, seed)}
}

// Planar returns a few drawings of a connected graph in which no edges cross, the best first, or none if it is not planar.
func Planar(g placement.Graph, seed uint64) [][]geometry.Vec {
	at, err := placement.Planar(g, seed)
	if err != nil {
		return nil
	}
	return [][]geometry.Vec{at}
}

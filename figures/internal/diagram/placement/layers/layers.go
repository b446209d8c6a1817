// Package layers draws a graph in ranks, so that its edges flow one way.
package layers

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Flow is the way that edges point.
type Flow int

// The four flows.
const (
	Down Flow = iota
	Right
	Up
	Left
)

// Style is what a caller may choose. Its zero value flows down, at any breadth.
type Style struct {
	Flow Flow
	// First lists the vertices to start from, such as an automaton's start. Without any, the sources come first.
	First []int
	// MostBreadth, if not 0, is the room across the flow, in steps. It is kept to where ranks allow.
	MostBreadth float64
}

// Place puts the vertices in ranks.
func Place(g placement.Graph, style Style) placement.Plan {
	rank := make([]int, len(g.Names))
	for range rank {
		for _, e := range g.Edges {
			if e.From != e.To {
				rank[e.To] = min(len(rank)-1, max(rank[e.To], rank[e.From]+1))
			}
		}
	}
	filled := make([]float64, len(rank))
	at := make([]geometry.Vec, len(rank))
	for v, r := range rank {
		across, along := filled[r], float64(r)
		at[v] = [...]geometry.Vec{{X: across, Y: -along}, {X: along, Y: -across}, {X: across, Y: along}, {X: -along, Y: -across}}[style.Flow]
		filled[r]++
	}
	return placement.Plan{At: placement.Snap(at)}
}

// Package graph answers the classic questions about a graph exactly. Loops,
// parallel edges and arrows are allowed everywhere, and each function says what
// they mean to it. Every answer has passed a checker that shares no logic with
// its solver, and depends only on the order of the vertices and edges.
//
// Where there is no answer the error is a *solvers.NoSolutionError that says why.
package graph

import (
	"math/big"
	"slices"

	"bookfig/internal/adjacency"
)

// Graph is vertices, numbered from 0, and the edges between them.
type Graph struct {
	// Names has an entry for each vertex. Reasons quote them.
	Names []string
	Edges []Edge
}

// Edge joins two vertices, or one to itself.
type Edge struct {
	From, To int
	// Directed edges may be travelled only from From to To.
	Directed bool
	// Weight is 1 if nil.
	Weight *big.Rat
}

// Walk is a route through a graph. Edges[i] indexes the edge from Vertices[i] to Vertices[i+1].
type Walk struct {
	Vertices, Edges []int
	// Circuit says that it ends where it starts.
	Circuit bool
}

// other returns the end that is not v.
func (e Edge) other(v int) int { return e.From + e.To - v }

// Neighbours lists each vertex's neighbours in increasing order, leaving out
// directions, loops and repeats.
func (g Graph) Neighbours() [][]int {
	return adjacency.Neighbours(len(g.Names), g.Edges, func(e Edge) (int, int) { return e.From, e.To })
}

// Components lists the vertices of each connected part in increasing order, whatever the directions.
func (g Graph) Components() [][]int { return adjacency.Components(g.Neighbours(), nil) }

// Bipartition returns 0 or 1 for each vertex so that every edge joins a 0 to a 1, or
// nil if the graph is not bipartite. The first vertex of each component gets 0.
func (g Graph) Bipartition() []int {
	side := adjacency.Parities(g.Neighbours())
	if slices.ContainsFunc(g.Edges, func(e Edge) bool { return side[e.From] == side[e.To] }) {
		return nil
	}
	return side
}

// exits lists the edges by which each vertex can be left.
func (g Graph) exits() [][]int {
	lists := make([][]int, len(g.Names))
	for i, e := range g.Edges {
		lists[e.From] = append(lists[e.From], i)
		if !e.Directed && e.From != e.To {
			lists[e.To] = append(lists[e.To], i)
		}
	}
	return lists
}

func (g Graph) hasArrows() bool {
	return slices.ContainsFunc(g.Edges, func(e Edge) bool { return e.Directed })
}

// Package edgelist reads the edges and names of a graph as authors write them.
package edgelist

import "bookfig/figures/internal/diag"

// The limits of a graph.
const (
	MaxVertices = 5000
	MaxEdges    = 50_000
	// MaxFaults is the most errors that are reported for one key.
	MaxFaults = 10
)

// Graph is all that the keys say of a graph's vertices, which Mend reads in the light of each other.
type Graph struct {
	Edges    []Edge
	Vertices []Word
	// Lines are rows or columns.
	Lines [][]Word
	// Known has the vertices that exist without being written. Pinned and Labelled have those that other keys speak of.
	Known, Pinned, Labelled []string
	// Tree says that names may well repeat, and Weighted that a question is asked about weights.
	Tree, Weighted bool
}

// TooManyVertices is the error for passing MaxVertices.
func TooManyVertices(at diag.Pos) error {
	return at.Errorf("too many vertices: the limit is %d", MaxVertices).Hintf("draw a part of the graph")
}

// TooManyEdges is the error for passing MaxEdges.
func TooManyEdges(at diag.Pos) error {
	return at.Errorf("too many edges: the limit is %d", MaxEdges).Hintf("draw a part of the graph")
}

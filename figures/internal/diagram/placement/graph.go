package placement

import (
	"bookfig/geometry"
	"bookfig/internal/adjacency"
)

// Graph is vertices, numbered from 0, and the edges between them.
type Graph struct {
	// Names has an entry for each vertex. They settle ties, so that the order of writing does not.
	Names []string
	Edges []Edge
	// Halves has half the width and height, in steps, of what is drawn at each vertex. It is nil if they are all dots.
	Halves []geometry.Vec
}

// Edge joins two vertices, or one to itself.
type Edge struct {
	From, To int
	Directed bool
	// Label is the width and height, in steps, of what is written beside the edge.
	Label geometry.Vec
}

// Plan is where a graph's parts stand, in steps.
type Plan struct {
	At []geometry.Vec
	// Via lists for each edge the points that it passes on its way from From to To. It is nil if no edge has any.
	Via [][]geometry.Vec
}

// Half returns half the width and height of a vertex.
func (g Graph) Half(v int) geometry.Vec {
	const dotRadius = 0.06
	if g.Halves == nil {
		return geometry.Vec{X: dotRadius, Y: dotRadius}
	}
	return g.Halves[v]
}

// Neighbours lists each vertex's neighbours in increasing order, leaving out directions, loops and repeats.
func (g Graph) Neighbours() [][]int {
	return adjacency.Neighbours(len(g.Names), g.Edges, func(e Edge) (int, int) { return e.From, e.To })
}

// IsForest reports whether there is no cycle, loop or parallel edge, whatever the directions.
func (g Graph) IsForest() bool { return len(g.Edges) == len(g.Names)-len(g.components()) }

func (g Graph) components() [][]int { return adjacency.Components(g.Neighbours(), nil) }

// Form is what a textbook would notice about a graph before drawing it.
type Form struct {
	// Sides has the two sides of a bipartite graph, and is nil for any other or if one would be empty.
	Sides [][]int
	// CompleteBipartite leaves out stars and the square, which have better drawings than two rows.
	CompleteBipartite bool
	// BranchingForest leaves out paths.
	BranchingForest bool
	// Dense is complete, or too full to be planar and with over half of all pairs joined.
	Dense bool
}

// Form recognises the graph.
func (g Graph) Form() Form {
	// mostAlwaysSparse is the order up to which only a complete graph is dense.
	const mostAlwaysSparse = 5
	n := len(g.Names)
	neighbours := g.Neighbours()
	ends, mostNeighbours := 0, 0
	for _, list := range neighbours {
		ends += len(list)
		mostNeighbours = max(mostNeighbours, len(list))
	}
	pairs := ends / 2
	form := Form{Sides: g.sides(neighbours), BranchingForest: mostNeighbours > 2 && g.IsForest()}
	if form.Sides != nil {
		first, second := len(form.Sides[0]), len(form.Sides[1])
		form.CompleteBipartite = first*second == pairs && min(first, second) > 1 && n > 4
	}
	complete := n > 3 && pairs == n*(n-1)/2
	crowded := n > mostAlwaysSparse && pairs > 3*(n-2) && 4*pairs > n*(n-1)
	form.Dense = complete || crowded
	return form
}

func (g Graph) sides(neighbours [][]int) [][]int {
	parity := adjacency.Parities(neighbours)
	for _, e := range g.Edges {
		if parity[e.From] == parity[e.To] {
			return nil
		}
	}
	sides := make([][]int, 2)
	for v, side := range parity {
		sides[side] = append(sides[side], v)
	}
	if sides[1] == nil {
		return nil
	}
	return sides
}

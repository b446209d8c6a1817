package graph

import (
	"math/big"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/internal/graphcheck"
	solver "bookfig/solvers/graph"
)

// result is a checked answer to any of the questions.
type result struct {
	// Walk has no Vertices if its edges are only a set.
	solver.Walk
	colours []int
	// size is the number of colours, the size of a matching or the weight of a tree or path.
	size *big.Rat
}

// checker returns the graph as its checks take it. They see that an answer is what it claims to be.
// That a matching, tree or path is also the best is proved within the solver, which has the evidence.
func (m *model) checker() graphcheck.Graph {
	edges := make([]graphcheck.Edge, len(m.Edges))
	for i, e := range m.Edges {
		edges[i] = graphcheck.Edge(e)
	}
	return graphcheck.Graph{Names: m.Names, Edges: edges}
}

func (g *figure) findColouring() (result, error) {
	return kind.Checked(
		func() (result, error) {
			colours, count, err := g.Colouring(g.declared.Budget())
			return result{colours: colours, size: big.NewRat(int64(count), 1)}, err
		},
		func(r result) error { return g.checker().CheckColouring(r.colours, int(r.size.Num().Int64())) })
}

func (g *figure) findEulerWalk() (result, error) {
	walk, err := kind.Checked(g.EulerWalk, func(w solver.Walk) error { return g.checker().CheckEuler(graphcheck.Walk(w)) })
	return result{Walk: walk}, err
}

func (g *figure) findHamiltonWalk() (result, error) {
	walk, err := kind.Checked(
		func() (solver.Walk, error) { return g.HamiltonWalk(g.declared.Budget()) },
		func(w solver.Walk) error { return g.checker().CheckHamilton(graphcheck.Walk(w)) })
	return result{Walk: walk}, err
}

func (g *figure) findMatching() (result, error) {
	edges, err := kind.Checked(g.Matching, g.checker().CheckMatching)
	return result{Walk: solver.Walk{Edges: edges}, size: big.NewRat(int64(len(edges)), 1)}, err
}

func (g *figure) findSpanningTree() (result, error) {
	if err := g.checkWeights(); err != nil {
		return result{}, err
	}
	return kind.Checked(
		func() (result, error) {
			edges, weight, err := g.SpanningTree()
			return result{Walk: solver.Walk{Edges: edges}, size: weight}, err
		},
		func(r result) error { return g.checker().CheckSpanningTree(r.Edges, r.size) })
}

func (g *figure) findShortestPath() (result, error) {
	ends := g.solve.Value.Ends
	if !g.asks(shortestPath) {
		return result{}, diag.Errorf("a distance needs two ends").Hintf("add solve: shortest-path a f")
	}
	from, to := g.number[ends[0].Text], g.number[ends[1].Text]
	return kind.Checked(
		func() (result, error) {
			walk, weight, err := g.ShortestPath(from, to, g.declared.Budget())
			return result{Walk: walk, size: weight}, err
		},
		func(r result) error { return g.checker().CheckPath(graphcheck.Walk(r.Walk), from, to, r.size) })
}

// provePlanar returns nil if the graph is planar, and otherwise why it is not.
func (m *model) provePlanar() error {
	_, err := kind.Checked(m.Embedding, m.checker().CheckEmbedding)
	return err
}

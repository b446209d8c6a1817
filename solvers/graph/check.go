package graph

import (
	"fmt"

	"bookfig/internal/graphcheck"
)

// checker returns the graph as its checks take it.
func (g Graph) checker() graphcheck.Graph {
	edges := make([]graphcheck.Edge, len(g.Edges))
	for i, e := range g.Edges {
		edges[i] = graphcheck.Edge(e)
	}
	return graphcheck.Graph{Names: g.Names, Edges: edges}
}

// firstFault reports the first check that failed, which is a fault of the solver and not of the graph.
func firstFault(checks ...error) error {
	for _, err := range checks {
		if err != nil {
			return fmt.Errorf("internal error: %w", err)
		}
	}
	return nil
}

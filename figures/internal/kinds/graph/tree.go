package graph

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
)

// checkTree refuses a tree layout for what is not a forest.
func (g *figure) checkTree() error {
	asked := g.asksForTree()
	if !asked && g.firstGap == nil {
		return nil
	}
	if !asked && (g.layout.Given || g.placed != nil) {
		return g.firstGap.Pos().Errorf("only a tree can have an empty place for a child").
			Hintf("remove this edge, or use layout: tree")
	}
	forest := placement.Hang(g.shape, g.branches)
	for i, e := range g.Edges {
		if e.From != e.To && !forest.Joins(e.From, e.To) {
			at := g.written[i].From.Pos()
			return at.Errorf("this is not a tree: the edge between %s and %s lies on a cycle", g.Names[e.From], g.Names[e.To]).
				Hintf("use rows or another layout; if two vertices show the same text, name them apart and use labels")
		}
	}
	return nil
}

func (g *figure) asksForTree() bool { return g.layout.Value.Method == best.Tree }

package graph

import (
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/scene"
)

// readVia finds the edges that the key via names.
func (g *figure) readVia() error {
	g.wishes = placing.NewWishes()
	return g.wishes.ReadVia(g.via.Value, g.shape.Edges, g.findEdge)
}

func (g *figure) readEnds() (err error) {
	g.atEnds, err = placing.ReadEnds(g.ends.Value, g.shape.Edges, g.findEdge)
	return err
}

// reshape takes an edit of a vertex's shape or an edge's bend.
func (g *figure) reshape(edit scene.Reshape) error {
	if err := placing.CheckEdit(edit, "vertex"); err != nil {
		return err
	}
	return g.wishes.Reshape(edit, g.findVertex, g.findEdge)
}

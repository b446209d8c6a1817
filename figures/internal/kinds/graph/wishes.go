package graph

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// wishes is what the author asks of the geometry of single vertices and edges, by their numbers.
type wishes struct {
	shapes map[int]diagram.Shape
	via    map[int][]geometry.Vec
	bends  map[int]*float64
}

// readVia finds the edges that the key via names.
func (g *figure) readVia() error {
	g.wishes = wishes{map[int]diagram.Shape{}, map[int][]geometry.Vec{}, map[int]*float64{}}
	for _, via := range g.via.Value {
		i, backwards, err := g.findEdge(strings.Fields(via.Edge.Text))
		if err != nil {
			return via.Edge.Pos().Place(err)
		}
		if _, twice := g.wishes.via[i]; twice {
			return via.Edge.Pos().Errorf("the edge %s already has its points", diag.Quote(via.Edge.Text)).
				Hintf("list them once; a second edge between a and b is a b 2")
		}
		if e := g.Edges[i]; e.From == e.To {
			return via.Edge.Pos().Errorf("a loop cannot pass points").
				Hintf("turn it under annotate: {edit: edge %s, bend: 90}", via.Edge.Text)
		}
		points := slices.Clone(via.Points)
		if backwards {
			slices.Reverse(points)
		}
		g.wishes.via[i] = points
	}
	return nil
}

// withViaWished returns a plan in which the author's points stand in for the placer's.
func (g *figure) withViaWished(plan placement.Plan) placement.Plan {
	via := make([][]geometry.Vec, len(g.Edges))
	copy(via, plan.Via)
	for i := range via {
		if points, wished := g.wishes.via[i]; wished {
			via[i] = points
		}
		if len(via[i]) == 0 {
			via[i] = nil
		}
	}
	return placement.Plan{At: plan.At, Via: via}
}

// reshape takes an edit of a vertex's shape or an edge's bend.
func (g *figure) reshape(edit scene.Reshape) error {
	switch {
	case edit.Shape != "" && edit.Family != "vertex":
		return diag.Errorf("only a vertex has a shape").Hintf("write {edit: vertex a, shape: box}")
	case edit.Bend != nil && edit.Family != "edge":
		return diag.Errorf("only an edge has a bend").Hintf("write {edit: edge a b, bend: 30}")
	case edit.Shape != "":
		v, err := g.findVertex(edit.Words)
		g.wishes.shapes[v] = diagram.Shape(edit.Shape)
		return err
	}
	i, backwards, err := g.findEdge(edit.Words)
	bend := *edit.Bend
	if backwards {
		bend = -bend
	}
	g.wishes.bends[i] = &bend
	return err
}

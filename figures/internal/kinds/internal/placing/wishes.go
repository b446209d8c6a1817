package placing

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Wishes is what the author asks of the geometry of single nodes and edges, by their numbers.
type Wishes struct {
	Shapes map[int]diagram.Shape
	Via    map[int][]geometry.Vec
	Bends  map[int]*float64
}

// NewWishes returns wishes that ask for nothing yet.
func NewWishes() Wishes {
	return Wishes{map[int]diagram.Shape{}, map[int][]geometry.Vec{}, map[int]*float64{}}
}

// ReadVia finds the edges that the key via names.
func (w Wishes) ReadVia(vias []Via, edges []placement.Edge, find EdgeFinder) error {
	for _, via := range vias {
		i, backwards, err := find(strings.Fields(via.Edge.Text))
		if err != nil {
			return via.Edge.Pos().Place(err)
		}
		if _, twice := w.Via[i]; twice {
			return via.Edge.Pos().Errorf("the edge %s already has its points", diag.Quote(via.Edge.Text)).
				Hintf("list them once; a second edge between a and b is a b 2")
		}
		if edges[i].From == edges[i].To {
			return via.Edge.Pos().Errorf("a loop cannot pass points").
				Hintf("turn it under annotate: {edit: edge %s, bend: 90}", via.Edge.Text)
		}
		points := slices.Clone(via.Points)
		if backwards {
			slices.Reverse(points)
		}
		w.Via[i] = points
	}
	return nil
}

// Lead returns a plan for so many edges in which the author's points stand in for the placer's.
func (w Wishes) Lead(plan placement.Plan, edges int) placement.Plan {
	via := make([][]geometry.Vec, edges)
	copy(via, plan.Via)
	for i := range via {
		if points, wished := w.Via[i]; wished {
			via[i] = points
		}
		if len(via[i]) == 0 {
			via[i] = nil
		}
	}
	return placement.Plan{At: plan.At, Via: via}
}

// CheckEdit refuses a shape for anything but a node, whose anchors start with a given word, and a bend for anything but an edge.
func CheckEdit(edit scene.Reshape, node string) error {
	switch {
	case edit.Shape != "" && edit.Family != node:
		return diag.Errorf("only a %s has a shape", node).Hintf("write {edit: %s a, shape: box}", node)
	case edit.Bend != nil && edit.Family != "edge":
		return diag.Errorf("only an edge has a bend").Hintf("write {edit: edge a b, bend: 30}")
	}
	return nil
}

// Reshape takes an edit that CheckEdit has passed.
func (w Wishes) Reshape(edit scene.Reshape, findNode NodeFinder, findEdge EdgeFinder) error {
	if edit.Shape != "" {
		v, err := findNode(edit.Words)
		w.Shapes[v] = diagram.Shape(edit.Shape)
		return err
	}
	i, backwards, err := findEdge(edit.Words)
	bend := *edit.Bend
	if backwards {
		bend = -bend
	}
	w.Bends[i] = &bend
	return err
}

// CheckApart refuses pins that put two nodes at one place. Nodes is what the kind calls them.
func CheckApart(at []geometry.Vec, nodes string, names []string, key diag.Pos) error {
	// Nodes closer than one part in spotsPerStep count as being at one place.
	const spotsPerStep = 1e9
	taken := map[geometry.Vec]int{}
	for v, p := range at {
		spot := geometry.Vec{X: math.Round(p.X * spotsPerStep), Y: math.Round(p.Y * spotsPerStep)}
		if w, ok := taken[spot]; ok {
			return key.Errorf("the %s %s and %s are at the same place", nodes, diag.Quote(names[w]), diag.Quote(names[v])).
				Hintf("move one of them")
		}
		taken[spot] = v
	}
	return nil
}

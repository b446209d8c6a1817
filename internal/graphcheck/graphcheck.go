// Package graphcheck checks answers about a graph, with none of the logic that finds them.
// It stands here, and not beside solvers/graph, so that the graph kind can call it without its names becoming promises.
package graphcheck

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"bookfig/internal/adjacency"
)

// Graph is vertices, numbered from 0, and the edges between them.
type Graph struct {
	Names []string
	Edges []Edge
}

// Edge converts to and from the solver's. A nil Weight is 1.
type Edge struct {
	From, To int
	Directed bool
	Weight   *big.Rat
}

// Walk converts to and from the solver's. Edges[i] indexes the edge from Vertices[i] to Vertices[i+1].
type Walk struct {
	Vertices, Edges []int
	Circuit         bool
}

// CheckColouring checks that colours 0 to count−1 are all used and that neighbours differ, but not that fewer would fail.
func (g Graph) CheckColouring(colours []int, count int) error {
	used := distinct(colours)
	if len(colours) != len(g.Names) || len(used) != count || count > 0 && (used[0] != 0 || used[count-1] != count-1) {
		return fmt.Errorf("the colouring does not give every vertex one of %d colours", count)
	}
	for _, e := range g.Edges {
		if colours[e.From] == colours[e.To] {
			return fmt.Errorf("the neighbours %s and %s have one colour", g.Names[e.From], g.Names[e.To])
		}
	}
	return nil
}

// CheckEuler checks that a walk takes every edge once. If it is a path there is no circuit, since its ends have odd degree.
func (g Graph) CheckEuler(w Walk) error {
	if len(w.Edges) != len(g.Edges) {
		return fmt.Errorf("the Euler route takes %d of %d edges", len(w.Edges), len(g.Edges))
	}
	if len(g.Edges) == 0 && w.Circuit {
		return nil
	}
	if err := g.checkTrail(w); err != nil {
		return err
	}
	if !w.Circuit && w.Vertices[0] == w.Vertices[len(w.Edges)] {
		return errors.New("the Euler route is a circuit, but is called a path")
	}
	return nil
}

// CheckHamilton checks that a walk visits every vertex once. If it is a path, that does not show that there is no circuit.
func (g Graph) CheckHamilton(w Walk) error {
	if err := g.checkTrail(w); err != nil {
		return err
	}
	stops := w.Vertices
	if w.Circuit {
		stops = stops[1:]
	}
	if n := len(g.Names); len(stops) != n || len(distinct(stops)) != n {
		return errors.New("the Hamilton route does not visit each vertex once")
	}
	return nil
}

// CheckPath checks that a walk leads from one vertex to another and has some weight.
func (g Graph) CheckPath(w Walk, from, to int, weight *big.Rat) error {
	if err := g.checkTrail(w); err != nil {
		return err
	}
	if w.Vertices[0] != from || w.Vertices[len(w.Edges)] != to || g.weigh(w.Edges).Cmp(weight) != 0 {
		return errors.New("the path does not have the ends and weight claimed")
	}
	return nil
}

// checkTrail checks that a walk follows edges, the right way and none twice.
func (g Graph) checkTrail(w Walk) error {
	if len(w.Vertices) != len(w.Edges)+1 || w.Circuit && w.Vertices[0] != w.Vertices[len(w.Edges)] {
		return errors.New("the route does not end where it should")
	}
	used := make([]bool, len(g.Edges))
	for step, i := range w.Edges {
		e := g.Edges[i]
		from, to := w.Vertices[step], w.Vertices[step+1]
		forwards := e.From == from && e.To == to
		backwards := e.From == to && e.To == from && !e.Directed
		if used[i] || !forwards && !backwards {
			return fmt.Errorf("the route cannot go from %s to %s", g.Names[from], g.Names[to])
		}
		used[i] = true
	}
	return nil
}

// CheckMatching checks that no two of the edges share a vertex.
func (g Graph) CheckMatching(edges []int) error {
	matched := make([]bool, len(g.Names))
	for _, i := range edges {
		for _, v := range [...]int{g.Edges[i].From, g.Edges[i].To} {
			if matched[v] {
				return fmt.Errorf("%s is matched twice", g.Names[v])
			}
			matched[v] = true
		}
	}
	return nil
}

// CheckSpanningTree checks that the edges are a spanning tree of some weight.
func (g Graph) CheckSpanningTree(edges []int, weight *big.Rat) error {
	tree := Graph{Names: g.Names}
	for _, i := range edges {
		tree.Edges = append(tree.Edges, g.Edges[i])
	}
	if len(edges) != max(len(g.Names)-1, 0) || len(tree.components(nil)) > 1 || g.weigh(edges).Cmp(weight) != 0 {
		return errors.New("the edges chosen are not a spanning tree of the weight claimed")
	}
	return nil
}

func (g Graph) weigh(edges []int) *big.Rat {
	sum := new(big.Rat)
	one := big.NewRat(1, 1)
	for _, i := range edges {
		sum.Add(sum, cmp.Or(g.Edges[i].Weight, one))
	}
	return sum
}

func (g Graph) neighbours() [][]int {
	return adjacency.Neighbours(len(g.Names), g.Edges, func(e Edge) (int, int) { return e.From, e.To })
}

func (g Graph) components(removed []bool) [][]int {
	return adjacency.Components(g.neighbours(), removed)
}

func distinct(list []int) []int { return slices.Compact(slices.Sorted(slices.Values(list))) }

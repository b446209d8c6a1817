package graph

import (
	"slices"

	"bookfig/internal/adjacency"
	"bookfig/internal/graphcheck"
	"bookfig/solvers"
)

// HamiltonWalk returns a circuit that visits every vertex once, or failing that such
// a path. It obeys the arrows. A circuit takes no edge twice, so on one vertex it
// needs a loop and on two it needs two edges. Weights are ignored.
func (g Graph) HamiltonWalk(budget *solvers.Budget) (Walk, error) {
	if err := g.refuteHamilton(); err != nil {
		return Walk{}, err
	}
	n := len(g.Names)
	exits := g.exits()
	next := make([][]int, n)
	for v := range n {
		for _, i := range exits[v] {
			if w := g.Edges[i].other(v); w != v {
				next[v] = append(next[v], w)
			}
		}
	}
	next = adjacency.Sets(next)
	var tries [][]int
	if n <= 2 {
		tries = [][][]int{1: {{0, 0}, {0}}, 2: {{0, 1, 0}, {1, 0, 1}, {0, 1}, {1, 0}}}[n]
	} else {
		order, err := g.hamiltonOrder(next, budget)
		if err != nil {
			return Walk{}, err
		}
		tries = append(tries, order)
	}
	for _, order := range tries {
		if walk, ok := g.walkThrough(order, exits); ok {
			return walk, firstFault(g.checker().CheckHamilton(graphcheck.Walk(walk)))
		}
	}
	return Walk{}, solvers.Impossible(noHamilton + "every route comes to a dead end before it has visited all the vertices")
}

const noHamilton = "the graph has no Hamilton circuit or path, because "

// hamiltonOrder returns the vertices of a circuit or else of a path, or nil.
func (g Graph) hamiltonOrder(next [][]int, budget *solvers.Budget) ([]int, error) {
	n := len(next)
	order, err := findTour(next, 0, !g.hasArrows(), budget)
	if err != nil || order != nil {
		return append(order, 0), err
	}
	// A path is a circuit through one more vertex, joined to all the others. Where a
	// bipartite graph has a larger side, only that side can hold the ends.
	larger, _ := g.unevenSides()
	next = append(next, nil)
	for v := range n {
		if _, isEnd := slices.BinarySearch(larger, v); isEnd || larger == nil {
			next[v] = append(next[v], n)
			next[n] = append(next[n], v)
		}
	}
	order, err = findTour(next, n, !g.hasArrows(), budget)
	if order == nil {
		return nil, err
	}
	return order[1:], nil
}

// unevenSides returns the larger and smaller sides of a bipartite graph, or nil if there are not such.
func (g Graph) unevenSides() (larger, smaller []int) {
	var sides [2][]int
	for v, side := range g.Bipartition() {
		sides[side] = append(sides[side], v)
	}
	switch {
	case len(sides[0]) > len(sides[1]):
		return sides[0], sides[1]
	case len(sides[0]) < len(sides[1]):
		return sides[1], sides[0]
	}
	return nil, nil
}

// refuteHamilton looks for the reasons that a textbook would give.
func (g Graph) refuteHamilton() error {
	neighbours := g.Neighbours()
	removed := make([]bool, len(g.Names))
	switch parts := adjacency.Components(neighbours, removed); {
	case len(parts) == 0:
		return solvers.Impossible(noHamilton + "there are no vertices")
	case len(parts) > 1:
		return solvers.Impossible(noHamilton+"%s is not connected to %s", g.Names[parts[0][0]], g.Names[parts[1][0]])
	}
	var leaves []int
	for v, around := range neighbours {
		if len(around) == 1 {
			leaves = append(leaves, v)
		}
	}
	if len(leaves) > 2 {
		return solvers.Impossible(noHamilton+"%s vertices have only one neighbour (%s), and a path has only two ends",
			spelt(len(leaves)), g.list(leaves))
	}
	if larger, smaller := g.unevenSides(); len(larger) > len(smaller)+1 {
		return solvers.Impossible(noHamilton+"a route must alternate between a set of %s vertices and a set of %s",
			spelt(len(larger)), spelt(len(smaller)))
	}
	for _, v := range newCutFinder(neighbours).find(0, -1, removed) {
		removed[v] = true
		if parts := adjacency.Components(neighbours, removed); len(parts) > 2 {
			return solvers.Impossible(noHamilton+"removing %s leaves %s separate parts", g.Names[v], spelt(len(parts)))
		}
		removed[v] = false
	}
	return nil
}

// walkThrough joins the vertices in order, each time by the first edge that is not yet used.
func (g Graph) walkThrough(order []int, exits [][]int) (Walk, bool) {
	walk := Walk{Vertices: order, Circuit: len(order) > len(g.Names)}
	for i := 1; i < len(order); i++ {
		from := order[i-1]
		at := slices.IndexFunc(exits[from], func(e int) bool {
			return g.Edges[e].other(from) == order[i] && (i == 1 || e != walk.Edges[0])
		})
		if at < 0 {
			return Walk{}, false
		}
		walk.Edges = append(walk.Edges, exits[from][at])
	}
	return walk, order != nil
}

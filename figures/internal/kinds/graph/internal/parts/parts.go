// Package parts divides a graph's vertices: into components, and into two sides.
package parts

import (
	"slices"

	"bookfig/solvers/graph"
)

// steps lists where one can go from each vertex, and where one can have come from.
func steps(g graph.Graph) (forwards, backwards [][]int) {
	forwards, backwards = make([][]int, len(g.Names)), make([][]int, len(g.Names))
	add := func(from, to int) {
		forwards[from] = append(forwards[from], to)
		backwards[to] = append(backwards[to], from)
	}
	for _, e := range g.Edges {
		add(e.From, e.To)
		if !e.Directed {
			add(e.To, e.From)
		}
	}
	return forwards, backwards
}

// finish adds the unseen vertices that v leads to, each after all that it leads to.
func finish(v int, next [][]int, seen []bool, order []int) []int {
	if seen[v] {
		return order
	}
	seen[v] = true
	for _, w := range next[v] {
		order = finish(w, next, seen, order)
	}
	return append(order, v)
}

// Components lists the strong components, so that no arrow leads back to an earlier one. It is Kosaraju's method.
func Components(g graph.Graph) [][]int {
	forwards, backwards := steps(g)
	var order []int
	seen := make([]bool, len(g.Names))
	for v := range g.Names {
		order = finish(v, forwards, seen, order)
	}
	clear(seen)
	var components [][]int
	for _, v := range slices.Backward(order) {
		if !seen[v] {
			components = append(components, finish(v, backwards, seen, nil))
		}
	}
	return components
}

// Sides proves a graph bipartite or not, whatever its arrows. It has one of its two fields.
type Sides struct {
	// Side is 0 or 1 for each vertex.
	Side []int
	// OddWalk is vertices, each joined to the next and the last to the first.
	OddWalk []int
}

// Bipartition finds the two sides, or a closed walk of odd length.
func Bipartition(g graph.Graph) Sides {
	const unseen = -1
	neighbours := g.Neighbours()
	side, parent := make([]int, len(g.Names)), slices.Repeat([]int{unseen}, len(g.Names))
	for root := range g.Names {
		if parent[root] != unseen {
			continue
		}
		parent[root] = root
		for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
			for _, w := range neighbours[queue[0]] {
				if parent[w] == unseen {
					parent[w], side[w] = queue[0], 1-side[queue[0]]
					queue = append(queue, w)
				}
			}
		}
	}
	toRoot := func(v int) []int {
		path := []int{v}
		for ; parent[v] != v; v = parent[v] {
			path = append(path, parent[v])
		}
		return path
	}
	for _, e := range g.Edges {
		if side[e.From] == side[e.To] {
			down := toRoot(e.To)
			slices.Reverse(down)
			return Sides{OddWalk: append(toRoot(e.From), down[1:]...)}
		}
	}
	return Sides{Side: side}
}

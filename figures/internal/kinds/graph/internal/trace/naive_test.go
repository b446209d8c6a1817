package trace

import (
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
	"bookfig/solvers/graph"
)

const far = 1 << 20

func thirds(n *big.Rat) int {
	if n == nil {
		return far
	}
	return int(new(big.Rat).Mul(n, big.NewRat(3, 1)).Num().Int64())
}

// naive answers a task from a matrix of whole numbers, by brute force where it can.
type naive struct {
	graph.Graph
	graphtrace.Task
	// direct has the lightest edge from each vertex to each, and least the lightest walk.
	direct, least [][]int
}

func newNaive(g graph.Graph, task graphtrace.Task) naive {
	n := naive{Graph: g, Task: task}
	for range g.Names {
		n.direct = append(n.direct, slices.Repeat([]int{far}, len(g.Names)))
	}
	for _, e := range g.Edges {
		n.direct[e.From][e.To] = min(n.direct[e.From][e.To], thirds(e.Weight))
		if !e.Directed || task.Method == graphtrace.Prim {
			n.direct[e.To][e.From] = min(n.direct[e.To][e.From], thirds(e.Weight))
		}
	}
	for v, row := range n.direct {
		n.least = append(n.least, slices.Clone(row))
		n.least[v][v] = min(0, row[v])
	}
	for k := range n.least {
		for v := range n.least {
			for w := range n.least {
				if n.least[v][k] < far && n.least[k][w] < far {
					n.least[v][w] = min(n.least[v][w], n.least[v][k]+n.least[k][w])
				}
			}
		}
	}
	return n
}

// grow adds the first vertex of least finite cost, for as long as there is one.
func (n naive) grow(order []int, cost func(order []int, v int) int) (_ []int, total int) {
	for {
		best, bestCost := none, far
		for v := range n.Names {
			if !slices.Contains(order, v) && cost(order, v) < bestCost {
				best, bestCost = v, cost(order, v)
			}
		}
		if best == none {
			return order, total
		}
		order, total = append(order, best), total+bestCost
	}
}

// nextBy returns the cost that is the least over a vertex's edges from those in the order.
func (n naive) nextBy(price func(place, from, weight int) int) func([]int, int) int {
	return func(order []int, v int) int {
		cost := far
		for place, from := range order {
			if n.direct[from][v] < far {
				cost = min(cost, price(place, from, n.direct[from][v]))
			}
		}
		return cost
	}
}

func (n naive) answer() (found []int, possible bool) {
	start, distances := []int{n.Source}, n.least[n.Source]
	switch n.Method {
	case graphtrace.BreadthFirst:
		found, _ = n.grow(start, n.nextBy(func(place, _, _ int) int { return place }))
	case graphtrace.DepthFirst:
		found, _ = n.grow(start, n.nextBy(func(place, _, _ int) int { return -place }))
	case graphtrace.Dijkstra:
		found, _ = n.grow(start, n.nextBy(func(_, from, weight int) int { return distances[from] + weight }))
		found = append(found, distances...)
	case graphtrace.Prim:
		order, total := n.grow(start, n.nextBy(func(_, _, weight int) int { return weight }))
		found = slices.Concat(order, []int{total})
	case graphtrace.BellmanFord:
		for v, distance := range distances {
			if distance < far && n.least[v][v] < 0 {
				return nil, false
			}
		}
		found = distances
	case graphtrace.Topological:
		found, _ = n.grow(nil, n.blocked)
		return found, len(found) == len(n.Names)
	case graphtrace.Components:
		found, _ = n.grow(nil, n.firstOfComponent)
	case graphtrace.Kruskal:
		found = n.forest()
	case graphtrace.MaxFlow:
		found = []int{n.leastCut()}
	}
	return found, true
}

func (n naive) blocked(order []int, v int) int {
	for from := range n.Names {
		if n.direct[from][v] < far && !slices.Contains(order, from) {
			return far
		}
	}
	return 0
}

func (n naive) firstOfComponent(_ []int, v int) int {
	first := 0
	for n.least[v][first] == far || n.least[first][v] == far {
		first++
	}
	return first
}

// forest returns the edges that join two trees, by weight, and then their total.
func (n naive) forest() (taken []int) {
	tree, total := make([]int, len(n.Names)), 0
	for v := range tree {
		tree[v] = v
	}
	for weight := -9; weight <= 9; weight++ {
		for i, e := range n.Edges {
			from, to := tree[e.From], tree[e.To]
			if thirds(e.Weight) != weight || from == to {
				continue
			}
			taken, total = append(taken, i), total+weight
			for v := range tree {
				if tree[v] == from {
					tree[v] = to
				}
			}
		}
	}
	return append(taken, total)
}

func (n naive) leastCut() int {
	least := far
	for set := range 1 << len(n.Names) {
		has := func(v int) bool { return set>>v&1 == 1 }
		capacity := 0
		for _, e := range n.Edges {
			if has(e.From) && !has(e.To) || !e.Directed && has(e.To) && !has(e.From) {
				capacity += thirds(e.Weight)
			}
		}
		if has(n.Source) && !has(n.Sink) {
			least = min(least, capacity)
		}
	}
	return least
}

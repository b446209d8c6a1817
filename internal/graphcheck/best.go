package graphcheck

import (
	"errors"
	"math/big"
	"slices"
)

// CheckLargestMatching also proves that no matching is larger: each odd part left by
// removing the barrier has a vertex that is unmatched, or is matched into the barrier.
func (g Graph) CheckLargestMatching(edges []int, barrier []bool) error {
	unmatchable := 0
	for _, part := range g.components(barrier) {
		unmatchable += len(part) % 2
	}
	for _, in := range barrier {
		if in {
			unmatchable--
		}
	}
	if 2*len(edges)+unmatchable != len(g.Names) {
		return errors.New("the matching is not shown to be largest")
	}
	return g.CheckMatching(edges)
}

// CheckLightestTree compares the weight of a spanning tree with that of one grown by Prim's algorithm.
// Weights has a whole number for each edge, in proportion to its own.
func (g Graph) CheckLightestTree(edges []int, weights []*big.Int) error {
	n := len(g.Names)
	touching := make([][]int, n)
	for i, e := range g.Edges {
		touching[e.From] = append(touching[e.From], i)
		touching[e.To] = append(touching[e.To], i)
	}
	excess := total(edges, weights)
	joined := make([]bool, n)
	cheapest := make([]*big.Int, n)
	var fringe []int
	for v := 0; v < n; {
		joined[v] = true
		for _, i := range touching[v] {
			w := g.Edges[i].From + g.Edges[i].To - v
			if !joined[w] && cheapest[w] == nil {
				fringe = append(fringe, w)
			}
			if cheapest[w] == nil || weights[i].Cmp(cheapest[w]) < 0 {
				cheapest[w] = weights[i]
			}
		}
		if len(fringe) == 0 {
			break
		}
		v = slices.MinFunc(fringe, func(a, b int) int { return cheapest[a].Cmp(cheapest[b]) })
		fringe = slices.DeleteFunc(fringe, func(w int) bool { return w == v })
		excess.Sub(excess, cheapest[v])
	}
	if excess.Sign() != 0 {
		return errors.New("the spanning tree is not the lightest")
	}
	return nil
}

// CheckShortest proves that no route between the ends of a path is lighter: none leaves the useful
// vertices and returns, and no edge among those gains more distance than its weight.
// Weights is as for CheckLightestTree, and distance is nil for a vertex that is not reached.
func (g Graph) CheckShortest(w Walk, weights, distance []*big.Int, useful []bool) error {
	unproved := errors.New("the path is not shown to be shortest")
	from, to := w.Vertices[0], w.Vertices[len(w.Edges)]
	if !useful[to] || distance[from].Sign() != 0 || total(w.Edges, weights).Cmp(distance[to]) != 0 {
		return unproved
	}
	sum := new(big.Int)
	shortcut := func(a, b int, weight *big.Int) bool {
		switch {
		case !useful[b]:
			return false
		case !useful[a]:
			return true
		case distance[a] == nil:
			return false
		}
		return distance[b] == nil || sum.Add(distance[a], weight).Cmp(distance[b]) < 0
	}
	for i, e := range g.Edges {
		if shortcut(e.From, e.To, weights[i]) || !e.Directed && shortcut(e.To, e.From, weights[i]) {
			return unproved
		}
	}
	return nil
}

func total(edges []int, weights []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, i := range edges {
		sum.Add(sum, weights[i])
	}
	return sum
}

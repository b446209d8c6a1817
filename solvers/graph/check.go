package graph

import (
	"fmt"
	"math/big"
	"slices"
)

// wrong reports an answer that failed its check, which is a fault of the solver and not of the graph.
func wrong(format string, args ...any) error {
	return fmt.Errorf("internal error: "+format, args...)
}

func checkColouring(g Graph, colours []int, count int) error {
	used := slices.Compact(slices.Sorted(slices.Values(colours)))
	if len(colours) != len(g.Names) || len(used) != count || count > 0 && (used[0] != 0 || used[count-1] != count-1) {
		return wrong("the colouring does not give every vertex one of %d colours", count)
	}
	for _, e := range g.Edges {
		if colours[e.From] == colours[e.To] {
			return wrong("the neighbours %s and %s have one colour", g.Names[e.From], g.Names[e.To])
		}
	}
	return nil
}

// checkTrail checks that a walk follows edges, the right way and none twice.
func checkTrail(g Graph, w Walk) error {
	if len(w.Vertices) != len(w.Edges)+1 || w.Circuit && w.Vertices[0] != w.Vertices[len(w.Edges)] {
		return wrong("the route does not end where it should")
	}
	used := make([]bool, len(g.Edges))
	for step, i := range w.Edges {
		e := g.Edges[i]
		from := w.Vertices[step]
		to := w.Vertices[step+1]
		forwards := e.From == from && e.To == to
		backwards := e.From == to && e.To == from && !e.Directed
		if used[i] || !forwards && !backwards {
			return wrong("the route cannot go from %s to %s", g.Names[from], g.Names[to])
		}
		used[i] = true
	}
	return nil
}

func checkEuler(g Graph, w Walk) error {
	if len(w.Edges) != len(g.Edges) {
		return wrong("the Euler route takes %d of %d edges", len(w.Edges), len(g.Edges))
	}
	return checkTrail(g, w)
}

func checkHamilton(g Graph, w Walk) error {
	stops := w.Vertices
	if w.Circuit {
		stops = stops[1:]
	}
	if n := len(g.Names); len(stops) != n || len(slices.Compact(slices.Sorted(slices.Values(stops)))) != n {
		return wrong("the Hamilton route does not visit each vertex once")
	}
	return checkTrail(g, w)
}

// checkMatching also proves that none is larger: each odd part left by removing
// the barrier has a vertex that is unmatched, or is matched into the barrier.
func checkMatching(g Graph, edges []int, barrier []bool) error {
	matched := make([]bool, len(g.Names))
	for _, i := range edges {
		for _, v := range [...]int{g.Edges[i].From, g.Edges[i].To} {
			if matched[v] {
				return wrong("%s is matched twice", g.Names[v])
			}
			matched[v] = true
		}
	}
	unmatchable := 0
	for _, part := range components(g.Neighbours(), barrier) {
		unmatchable += len(part) % 2
	}
	for _, in := range barrier {
		if in {
			unmatchable--
		}
	}
	if 2*len(edges)+unmatchable != len(g.Names) {
		return wrong("the matching is not shown to be largest")
	}
	return nil
}

// checkSpanningTree compares the tree's weight with that of one grown by Prim's algorithm.
func checkSpanningTree(g Graph, weights []*big.Int, edges []int, total *big.Int) error {
	n := len(g.Names)
	tree := Graph{Names: g.Names}
	sum := new(big.Int)
	for _, i := range edges {
		tree.Edges = append(tree.Edges, g.Edges[i])
		sum.Add(sum, weights[i])
	}
	if len(edges) != max(n-1, 0) || len(tree.Components()) > 1 || sum.Cmp(total) != 0 {
		return wrong("the edges chosen are not a spanning tree of the weight claimed")
	}
	touching := make([][]int, n)
	for i, e := range g.Edges {
		touching[e.From], touching[e.To] = append(touching[e.From], i), append(touching[e.To], i)
	}
	joined := make([]bool, n)
	cheapest := make([]*big.Int, n)
	var fringe []int
	for v := 0; v < n; {
		joined[v] = true
		for _, i := range touching[v] {
			w := g.Edges[i].other(v)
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
		sum.Sub(sum, cheapest[v])
	}
	if sum.Sign() != 0 {
		return wrong("the spanning tree is not the lightest")
	}
	return nil
}

// checkShortestPath proves that no route is lighter: none leaves the useful vertices
// and returns, and no edge among those gains more distance than its weight.
func checkShortestPath(g Graph, weights []*big.Int, w Walk, from, to int, distance []*big.Int, useful []bool) error {
	sum := new(big.Int)
	for _, i := range w.Edges {
		sum.Add(sum, weights[i])
	}
	if w.Vertices[0] != from || w.Vertices[len(w.Edges)] != to || !useful[to] || distance[from].Sign() != 0 || sum.Cmp(distance[to]) != 0 {
		return wrong("the path does not have the ends and weight claimed")
	}
	shortcut := func(a, b int, weight *big.Int) bool {
		return useful[b] && (!useful[a] || distance[a] != nil && (distance[b] == nil || sum.Add(distance[a], weight).Cmp(distance[b]) < 0))
	}
	for i, e := range g.Edges {
		if shortcut(e.From, e.To, weights[i]) || !e.Directed && shortcut(e.To, e.From, weights[i]) {
			return wrong("the path is not shown to be shortest")
		}
	}
	return checkTrail(g, w)
}

// checkEmbedding traces the faces, and holds each component to V − E + F = 2.
func checkEmbedding(g Graph, around [][]int) error {
	after := map[[2]int]int{}
	for v, list := range g.Neighbours() {
		if !slices.Equal(list, slices.Sorted(slices.Values(around[v]))) {
			return wrong("the embedding gives %s other neighbours", g.Names[v])
		}
		for i, w := range around[v] {
			after[[2]int{w, v}] = around[v][(i+1)%len(list)]
		}
	}
	for _, part := range g.Components() {
		sides, faces := 0, 0
		for _, v := range part {
			for _, w := range around[v] {
				sides++
				side := [2]int{v, w}
				next, untraced := after[side]
				if untraced {
					faces++
				}
				for ; untraced; next, untraced = after[side] {
					delete(after, side)
					side = [2]int{side[1], next}
				}
			}
		}
		if len(part)-sides/2+max(faces, 1) != 2 {
			return wrong("the embedding is not planar")
		}
	}
	return nil
}

package graph

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"bookfig/internal/graphcheck"
	"bookfig/internal/integer"
	"bookfig/solvers"
)

// wholeWeights returns the weights as whole numbers over one denominator.
func (g Graph) wholeWeights() (weights []*big.Int, denominator *big.Int, err error) {
	const mostBits = 3322 // 1000 digits
	denominator = big.NewInt(1)
	for _, e := range g.Edges {
		if e.Weight != nil && !e.Weight.IsInt() {
			shared := new(big.Int).GCD(nil, nil, denominator, e.Weight.Denom())
			denominator.Mul(denominator, shared.Quo(e.Weight.Denom(), shared))
			if denominator.BitLen() > mostBits {
				return nil, nil, errors.New("the common denominator of the weights has more than 1000 digits")
			}
		}
	}
	for _, e := range g.Edges {
		weight := denominator
		if e.Weight != nil {
			weight = new(big.Int).Quo(denominator, e.Weight.Denom())
			weight.Mul(weight, e.Weight.Num())
		}
		weights = append(weights, weight)
	}
	return weights, denominator, nil
}

// SpanningTree returns the indexes of the edges of a lightest spanning tree, in
// the order that Kruskal's algorithm takes them, and its weight. Of equal edges it
// prefers the earlier. Directions are ignored, and weights may be negative.
func (g Graph) SpanningTree() (edges []int, weight *big.Rat, err error) {
	if parts := g.Components(); len(parts) > 1 {
		return nil, nil, solvers.Impossible("the graph has no spanning tree, because %s is not connected to %s",
			g.Names[parts[0][0]], g.Names[parts[1][0]])
	}
	weights, denominator, err := g.wholeWeights()
	if err != nil {
		return nil, nil, err
	}
	order := integer.Indexes(len(g.Edges))
	slices.SortStableFunc(order, func(a, b int) int { return weights[a].Cmp(weights[b]) })
	parts := newPartition(len(g.Names))
	total := new(big.Int)
	for _, i := range order {
		if a, b := parts.find(g.Edges[i].From), parts.find(g.Edges[i].To); a != b {
			parts[a] = b
			edges = append(edges, i)
			total.Add(total, weights[i])
		}
	}
	weight = new(big.Rat).SetFrac(total, denominator)
	checker := g.checker()
	return edges, weight, firstFault(checker.CheckSpanningTree(edges, weight), checker.CheckLightestTree(edges, weights))
}

// ShortestPath returns a lightest route that obeys the arrows, and its weight.
// Arrows may be negative. If a route could take in a circuit of negative weight
// there is no shortest, and a negative edge without an arrow is such a circuit.
func (g Graph) ShortestPath(from, to int, budget *solvers.Budget) (Walk, *big.Rat, error) {
	weights, denominator, err := g.wholeWeights()
	if err != nil {
		return Walk{}, nil, err
	}
	none := fmt.Sprintf("the graph has no shortest path from %s to %s, because ", g.Names[from], g.Names[to])
	useful := g.leadingTo(to)
	if !useful[from] {
		return Walk{}, nil, solvers.Impossible("%sno route leads there", none)
	}
	// Bellman and Ford's rounds, each over the vertices that the last one improved.
	n := len(g.Names)
	exits := g.exits()
	distance := make([]*big.Int, n)
	via := make([]int, n)
	waiting := make([]bool, n)
	distance[from] = new(big.Int)
	sum := new(big.Int)
	// Long numbers cost more to add.
	const wordsPerStep = 8
	stepsPerEdge := 2 + len(denominator.Bits())/wordsPerStep
	for round, active := 0, []int{from}; len(active) > 0; round++ {
		if round == n {
			circuit := g.list(g.circuitBehind(active[0], via))
			return Walk{}, nil, solvers.Impossible("%sthe circuit through %s has negative weight and can be taken again and again",
				none, circuit)
		}
		var improved []int
		for _, v := range active {
			waiting[v] = false
			if err := budget.Spend(int64((1 + len(exits[v])) * stepsPerEdge)); err != nil {
				return Walk{}, nil, err
			}
			for _, i := range exits[v] {
				w := g.Edges[i].other(v)
				if !useful[w] || distance[w] != nil && sum.Add(distance[v], weights[i]).Cmp(distance[w]) >= 0 {
					continue
				}
				if !g.Edges[i].Directed && weights[i].Sign() < 0 {
					return Walk{}, nil, solvers.Impossible("%sthe edge between %s and %s has negative weight and can be crossed to and fro",
						none, g.Names[v], g.Names[w])
				}
				distance[w] = new(big.Int).Add(distance[v], weights[i])
				via[w] = i
				if !waiting[w] {
					waiting[w] = true
					improved = append(improved, w)
				}
			}
		}
		active = improved
	}
	walk := g.walkBehind(from, to, via)
	weight := new(big.Rat).SetFrac(distance[to], denominator)
	checker, path := g.checker(), graphcheck.Walk(walk)
	return walk, weight, firstFault(checker.CheckPath(path, from, to, weight), checker.CheckShortest(path, weights, distance, useful))
}

// walkBehind returns the route between two vertices, given the edge by which each vertex on it is entered.
func (g Graph) walkBehind(from, to int, via []int) Walk {
	walk := Walk{Vertices: []int{to}}
	for v := to; v != from; {
		walk.Edges = append(walk.Edges, via[v])
		v = g.Edges[via[v]].other(v)
		walk.Vertices = append(walk.Vertices, v)
	}
	slices.Reverse(walk.Vertices)
	slices.Reverse(walk.Edges)
	return walk
}

// leadingTo marks the vertices from which a route leads to target.
func (g Graph) leadingTo(target int) []bool {
	reversed := Graph{g.Names, make([]Edge, len(g.Edges))}
	for i, e := range g.Edges {
		reversed.Edges[i] = Edge{From: e.To, To: e.From, Directed: e.Directed}
	}
	exits := reversed.exits()
	leads := make([]bool, len(g.Names))
	leads[target] = true
	for queue := []int{target}; len(queue) > 0; queue = queue[1:] {
		for _, i := range exits[queue[0]] {
			if w := g.Edges[i].other(queue[0]); !leads[w] {
				leads[w] = true
				queue = append(queue, w)
			}
		}
	}
	return leads
}

// circuitBehind follows the edges in via backwards from v, and returns the vertices of the circuit that they end in.
func (g Graph) circuitBehind(v int, via []int) []int {
	for range g.Names {
		v = g.Edges[via[v]].other(v)
	}
	circuit := []int{v}
	for w := g.Edges[via[v]].other(v); w != v; w = g.Edges[via[w]].other(w) {
		circuit = append(circuit, w)
	}
	slices.Sort(circuit)
	return circuit
}

package graph

import (
	"errors"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"bookfig/solvers"
)

func numbered(n int) Graph {
	g := Graph{}
	for v := range n {
		g.Names = append(g.Names, strconv.Itoa(v))
	}
	return g
}

// forRandomGraphs tries seeded multigraphs: undirected, directed and mixed by turns.
func forRandomGraphs(t *testing.T, count, vertices, edges int, try func(g Graph) bool) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		g := numbered(1 + random.IntN(vertices))
		for range random.IntN(edges + 1) {
			e := Edge{From: random.IntN(len(g.Names)), To: random.IntN(len(g.Names)), Directed: random.IntN(2) < i%3}
			e.Weight = big.NewRat(int64(random.IntN(12)-2*(i%2)), int64(1+random.IntN(3)))
			if e.From != e.To || i%5 == 0 {
				g.Edges = append(g.Edges, e)
			}
		}
		if !try(g) {
			t.Fatalf("the solver and brute force disagree on %d vertices with edges %v", len(g.Names), g.Edges)
		}
	}
}

func impossible(err error) bool {
	var none *solvers.NoSolutionError
	return errors.As(err, &none)
}

func ordinaryBudget(t *testing.T) *solvers.Budget { return solvers.NewBudget(t.Context(), 1) }

// steps calls visit for each edge that leads from v, with its other end.
func steps(g Graph, v int, visit func(edge, to int)) {
	for i, e := range g.Edges {
		if e.From == v {
			visit(i, e.To)
		} else if e.To == v && !e.Directed {
			visit(i, e.From)
		}
	}
}

func verdict(w Walk, err error) string {
	switch {
	case impossible(err):
		return "none"
	case err != nil:
		return err.Error()
	case w.Circuit:
		return "circuit"
	}
	return "path"
}

func bestOf(circuit, path bool) string {
	switch {
	case circuit:
		return "circuit"
	case path:
		return "path"
	}
	return "none"
}

func TestColouringAgainstBruteForce(t *testing.T) {
	forRandomGraphs(t, 1500, 8, 30, func(g Graph) bool {
		var colourable func(colours []int, k int) bool
		colourable = func(colours []int, k int) bool {
			clashes := func(e Edge) bool { return max(e.From, e.To) < len(colours) && colours[e.From] == colours[e.To] }
			if slices.ContainsFunc(g.Edges, clashes) {
				return false
			}
			for c := 0; c < k && len(colours) < len(g.Names); c++ {
				if colourable(append(colours, c), k) {
					return true
				}
			}
			return len(colours) == len(g.Names)
		}
		_, count, err := g.Colouring(ordinaryBudget(t))
		if slices.ContainsFunc(g.Edges, func(e Edge) bool { return e.From == e.To }) {
			return impossible(err)
		}
		return err == nil && colourable(nil, count) && !colourable(nil, count-1) && (g.Bipartition() != nil) == (count <= 2)
	})
}

func TestEulerAgainstBruteForce(t *testing.T) {
	forRandomGraphs(t, 4000, 5, 7, func(g Graph) bool {
		var circuit, path bool
		var walk func(start, v, used int)
		walk = func(start, v, used int) {
			if used == 1<<len(g.Edges)-1 {
				circuit, path = circuit || v == start, true
			}
			steps(g, v, func(edge, to int) {
				if used>>edge&1 == 0 && !circuit {
					walk(start, to, used|1<<edge)
				}
			})
		}
		for v := range g.Names {
			walk(v, v, 0)
		}
		return verdict(g.EulerWalk()) == bestOf(circuit, path)
	})
}

func TestHamiltonAgainstBruteForce(t *testing.T) {
	forRandomGraphs(t, 4000, 9, 18, func(g Graph) bool {
		var circuit, path bool
		var walk func(start, v, seen, used int)
		walk = func(start, v, seen, used int) {
			all := seen == 1<<len(g.Names)-1
			path = path || all
			steps(g, v, func(edge, to int) {
				circuit = circuit || all && to == start && used>>edge&1 == 0
				if seen>>to&1 == 0 && !circuit {
					walk(start, to, seen|1<<to, used|1<<edge)
				}
			})
		}
		for v := range g.Names {
			walk(v, v, 1<<v, 0)
		}
		return verdict(g.HamiltonWalk(ordinaryBudget(t))) == bestOf(circuit, path)
	})
}

func TestMatchingAgainstBruteForce(t *testing.T) {
	forRandomGraphs(t, 2000, 12, 18, func(g Graph) bool {
		var most func(edges []Edge, taken int) int
		most = func(edges []Edge, taken int) int {
			best := 0
			for i, e := range edges {
				if ends := 1<<e.From | 1<<e.To; e.From != e.To && taken&ends == 0 {
					best = max(best, 1+most(edges[i+1:], taken|ends))
				}
			}
			return best
		}
		edges, err := g.Matching()
		return err == nil && len(edges) == most(g.Edges, 0)
	})
	// Nested blossoms need larger graphs, where the barrier is the proof.
	forRandomGraphs(t, 1500, 80, 130, func(g Graph) bool {
		_, err := g.Matching()
		return err == nil
	})
}

func TestSpanningTreeAgainstBruteForce(t *testing.T) {
	forRandomGraphs(t, 800, 6, 9, func(g Graph) bool {
		var least *big.Rat
		for subset := range uint(1) << len(g.Edges) {
			if bits.OnesCount(subset) != len(g.Names)-1 {
				continue
			}
			tree := Graph{Names: g.Names}
			sum := new(big.Rat)
			for i, e := range g.Edges {
				if subset>>i&1 == 1 {
					tree.Edges = append(tree.Edges, e)
					sum.Add(sum, e.Weight)
				}
			}
			if len(tree.Components()) == 1 && (least == nil || sum.Cmp(least) < 0) {
				least = sum
			}
		}
		_, weight, err := g.SpanningTree()
		return least == nil && impossible(err) || least != nil && err == nil && weight.Cmp(least) == 0
	})
}

func TestShortestPathAgainstFloydWarshall(t *testing.T) {
	forRandomGraphs(t, 4000, 6, 12, func(g Graph) bool {
		const far = 1 << 50
		n := len(g.Names)
		sixths := make([][]int64, n)
		for v := range n {
			sixths[v] = slices.Repeat([]int64{far}, n)
			sixths[v][v] = 0
			steps(g, v, func(edge, to int) {
				w := g.Edges[edge].Weight
				sixths[v][to] = min(sixths[v][to], 6*w.Num().Int64()/w.Denom().Int64())
			})
		}
		for k := range n {
			for i := range n {
				for j := range n {
					if sixths[i][k] < far && sixths[k][j] < far {
						sixths[i][j] = min(sixths[i][j], sixths[i][k]+sixths[k][j])
					}
				}
			}
		}
		exists := sixths[0][n-1] < far
		for k := range n {
			exists = exists && (sixths[k][k] >= 0 || sixths[0][k] == far || sixths[k][n-1] == far)
		}
		_, weight, err := g.ShortestPath(0, n-1, ordinaryBudget(t))
		return !exists && impossible(err) || exists && err == nil && weight.Cmp(big.NewRat(sixths[0][n-1], 6)) == 0
	})
}

// hasKuratowskiMinor applies Wagner's theorem to adjacency bit sets.
func hasKuratowskiMinor(adjacent []uint) bool {
	n := len(adjacent)
	for set := range uint(1) << n {
		common, closed := ^uint(0), set
		for v := range n {
			if set>>v&1 == 1 {
				common = common & adjacent[v]
				closed = closed & (adjacent[v] | 1<<v)
			}
		}
		if size := bits.OnesCount(set); size == 3 && bits.OnesCount(common) >= 3 || size == 5 && closed == set {
			return true
		}
	}
	alive := len(slices.DeleteFunc(slices.Clone(adjacent), func(set uint) bool { return set == 0 }))
	for v := 0; v < n && alive > 5; v++ {
		for w := range v {
			if adjacent[v]>>w&1 == 0 {
				continue
			}
			merged := slices.Clone(adjacent)
			merged[w], merged[v] = merged[w]|merged[v], 0
			for u := range n {
				merged[u] = (merged[u] | merged[u]>>v&1<<w) &^ (1<<v | 1<<u)
			}
			if hasKuratowskiMinor(merged) {
				return true
			}
		}
	}
	return false
}

func TestEmbeddingAgainstWagner(t *testing.T) {
	forRandomGraphs(t, 1500, 7, 30, func(g Graph) bool {
		adjacent := make([]uint, len(g.Names))
		for v, list := range g.Neighbours() {
			for _, w := range list {
				adjacent[v] |= 1 << w
			}
		}
		_, err := g.Embedding()
		return hasKuratowskiMinor(adjacent) && impossible(err) || !hasKuratowskiMinor(adjacent) && err == nil
	})
	// On larger graphs either answer carries its proof: an embedding or a Kuratowski subgraph.
	forRandomGraphs(t, 1500, 40, 50, func(g Graph) bool {
		_, err := g.Embedding()
		return err == nil || impossible(err)
	})
}

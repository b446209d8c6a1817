package planar

import (
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/planarity"
)

// grown adds random edges to a random tree while it stays planar. If outer, it must stay so with a vertex joined to all.
func grown(random *rand.Rand, n int, outer bool) placement.Graph {
	g := placement.Graph{Names: make([]string, n)}
	for v := 1; v < n; v++ {
		g.Edges = append(g.Edges, placement.Edge{From: random.IntN(v), To: v})
	}
	for range random.IntN(4 * n) {
		e := placement.Edge{From: random.IntN(n), To: random.IntN(n)}
		wider := placement.Graph{Names: make([]string, n+1), Edges: append(slices.Clone(g.Edges), e)}
		for v := 0; outer && v < n; v++ {
			wider.Edges = append(wider.Edges, placement.Edge{From: v, To: n})
		}
		if _, ok := planarity.Embed(wider.Neighbours()); ok {
			g.Edges = append(g.Edges, e)
		}
	}
	return g
}

func TestOuterplanarGraphsHaveEveryVertexOutside(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := 3; n < 50; n++ {
		g := grown(random, n, true)
		if got := len(Embeddings(g.Neighbours(), 1)[0].outline); got != n {
			t.Errorf("%d of %d are outside in %v", got, n, g.Edges)
		}
	}
}

func TestEveryEmbeddingIsDrawnWithoutCrossings(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for n := 3; n < 60; n++ {
		g := grown(random, n, false)
		for _, e := range Embeddings(g.Neighbours(), 4) {
			if placement.Clearance(g, e.Draw()) == 0 || placement.Clearance(g, e.DrawOnGrid()) == 0 {
				t.Fatalf("edges cross in %v", g.Edges)
			}
		}
	}
}

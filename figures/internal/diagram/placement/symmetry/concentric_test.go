package symmetry

import (
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/internal/integer"
)

func TestConcentricKeepsTheOrderAndTurnsForShortEdges(t *testing.T) {
	g := withHub(petersen(5, 1), 0)
	at := Concentric(g, [][]int{{0, 1, 2, 3, 4}, {7, 8, 9, 5, 6}, {10}})
	for v := range 5 {
		want := vec{Y: 1}.Turn(-72 * float64(v))
		if at[v].Unit().Sub(want).Len() > 0.01 || at[v+5].Unit().Sub(want).Len() > 0.01 || at[v+5].Len() > at[v].Len()-0.5 {
			t.Errorf("spoke %d runs from %v to %v", v, at[v], at[v+5])
		}
	}
	if at[10] != (vec{}) || !slices.Equal(ringSizes(at), []int{5, 5, 1}) {
		t.Errorf("the rings are %v", at)
	}
}

func TestConcentricKeepsEdgesOffVertices(t *testing.T) {
	for _, c := range []struct {
		edges string
		rings [][]int
	}{
		// Evenly spaced, the inner triangle would stand on the outer one's sides.
		{"ab bc ca de ef fd ad bd be ce cf af", [][]int{{0, 1, 2}, {3, 4, 5}}},
		// In line with the outer pair, the inner one would stand on their edge.
		{"ab ac bd", [][]int{{0, 1}, {2, 3}}},
		{"ab bc ca", [][]int{{0}, {1, 2}}},
	} {
		g := written(c.edges)
		at := Concentric(g, c.rings)
		if crossings, clearance := crossingsAndClearance(g, at); crossings > 0 || !(clearance > 0.1) {
			t.Errorf("%s has %d crossings and clearance %g: %v", c.edges, crossings, clearance, at)
		}
	}
}

func BenchmarkConcentric(b *testing.B) {
	g, all := petersen(2500, 1), integer.Indexes(5000)
	for b.Loop() {
		Concentric(g, [][]int{all[:2500], all[2500:]})
	}
}

func TestAnyRingsOfAnyGraphKeepVerticesApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		n := 1 + random.IntN(12)
		g := build(1+random.IntN(2*n), func(int) [][2]int { return [][2]int{{random.IntN(n), random.IntN(n)}} })
		var rings [][]int
		for rest := random.Perm(len(g.Names)); len(rest) > 0; {
			size := 1 + random.IntN(len(rest))
			rings, rest = append(rings, rest[:size]), rest[size:]
		}
		at := Concentric(g, rings)
		for v, p := range at {
			for _, q := range at[:v] {
				if gap := p.Sub(q).Len(); !(gap > 0.5 && gap < 50) {
					t.Fatalf("%v on %v is drawn at %v", g.Edges, rings, at)
				}
			}
		}
		if upright, ok := Upright(g, at); ok && !shows(g, upright, leftForRight) {
			t.Fatalf("%v at %v stands as %v", g.Edges, at, upright)
		}
		checkCandidates(t, g, Rings(g))
	}
}

package symmetry

import (
	"slices"
	"testing"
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
	g, all := petersen(2500, 1), indexes(5000)
	for b.Loop() {
		Concentric(g, [][]int{all[:2500], all[2500:]})
	}
}

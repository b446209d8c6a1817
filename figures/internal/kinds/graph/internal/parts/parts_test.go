package parts

import (
	"math/rand/v2"
	"testing"

	"bookfig/solvers/graph"
)

func TestAnswersPassTheirChecks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		n := 1 + random.IntN(8)
		g := graph.Graph{Names: make([]string, n)}
		for range random.IntN(2 * n) {
			g.Edges = append(g.Edges, graph.Edge{From: random.IntN(n), To: random.IntN(n), Directed: random.IntN(4) > 0})
		}
		if err := CheckComponents(g, Components(g)); err != nil {
			t.Errorf("%v: %v", g.Edges, err)
		}
		if err := CheckSides(g, Bipartition(g)); err != nil {
			t.Errorf("%v: %v", g.Edges, err)
		}
	}
}

func TestWrongAnswersFail(t *testing.T) {
	g := graph.Graph{Names: make([]string, 3), Edges: []graph.Edge{{From: 0, To: 1}, {From: 1, To: 2, Directed: true}}}
	for _, components := range [][][]int{{{0, 1, 2}}, {{0}, {1}, {2}}, {{0, 1}}} {
		if CheckComponents(g, components) == nil {
			t.Errorf("%v has passed", components)
		}
	}
	for _, sides := range []Sides{{Side: []int{0, 0, 1}}, {OddWalk: []int{0, 1}}, {OddWalk: []int{0, 1, 2}}} {
		if CheckSides(g, sides) == nil {
			t.Errorf("%v has passed", sides)
		}
	}
}

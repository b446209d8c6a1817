package placement

import (
	"reflect"
	"slices"
	"testing"
)

// joining returns a graph of order n, given the two ends of each edge.
func joining(n int, ends ...int) Graph {
	g := numbered(n)
	for pair := range slices.Chunk(ends, 2) {
		g.Edges = append(g.Edges, Edge{From: pair[0], To: pair[1]})
	}
	return g
}

func TestForm(t *testing.T) {
	for name, c := range map[string]struct {
		graph Graph
		want  Form
	}{
		"no edges": {joining(2), Form{}},
		"path":     {joining(3, 0, 1, 1, 2), Form{Sides: [][]int{{0, 2}, {1}}}},
		"loop":     {joining(2, 0, 1, 1, 1), Form{}},
		"star":     {joining(4, 0, 1, 0, 2, 0, 3), Form{Sides: [][]int{{0}, {1, 2, 3}}, BranchingForest: true}},
		"K2,3":     {joining(5, 0, 2, 0, 3, 0, 4, 1, 2, 1, 3, 1, 4), Form{Sides: [][]int{{0, 1}, {2, 3, 4}}, CompleteBipartite: true}},
		"K4":       {joining(4, 0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3), Form{Dense: true}},
	} {
		if got := c.graph.Form(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestLinesAreCentredAndKeepGaps(t *testing.T) {
	lines := [][]int{{0}, {1, Gap, 2}}
	if got := Lines(joining(3, 0, 1), lines, LineStyle{}); !slices.Equal(got, []vec{{Y: 1.3}, {X: -1}, {X: 1}}) {
		t.Errorf("as rows, got %v", got)
	}
	if got := Lines(joining(3, 0, 1), lines, LineStyle{Columns: true}); !slices.Equal(got, []vec{{}, {X: 1.6, Y: 1}, {X: 1.6, Y: -1}}) {
		t.Errorf("as columns, got %v", got)
	}
}

func TestTreeHangsFromTheSourceAndKeepsGaps(t *testing.T) {
	g := numbered(2)
	g.Edges = []Edge{{From: 1, To: 0, Directed: true}}
	at := Tree(Hang(g, [][]int{{1}, {Gap, 0}}), TreeStyle{Growth: vec{Y: -1}})
	if child := at[0].Sub(at[1]); child.X <= 0 || child.Y >= 0 {
		t.Errorf("a right child stands at %v from its parent", child)
	}
}

func TestPlanarRefusesK33(t *testing.T) {
	if _, err := Planar(joining(6, 0, 3, 0, 4, 0, 5, 1, 3, 1, 4, 1, 5, 2, 3, 2, 4, 2, 5), 0); err == nil {
		t.Error("K3,3 has a planar drawing")
	}
}

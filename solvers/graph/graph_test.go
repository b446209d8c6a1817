package graph

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bookfig/solvers"
)

// parse reads edges such as "a-b b>c3": one-letter names, and an optional weight.
func parse(text string) Graph {
	var g Graph
	vertex := func(name string) int {
		if !slices.Contains(g.Names, name) {
			g.Names = append(g.Names, name)
		}
		return slices.Index(g.Names, name)
	}
	for _, word := range strings.Fields(text) {
		e := Edge{From: vertex(word[:1]), To: vertex(word[2:3]), Directed: word[1] == '>'}
		if weight, err := strconv.Atoi(word[3:]); err == nil {
			e.Weight = big.NewRat(int64(weight), 1)
		}
		g.Edges = append(g.Edges, e)
	}
	return g
}

func grid(rows, columns int) Graph {
	g := numbered(rows * columns)
	for v := range g.Names {
		if v%columns > 0 {
			g.Edges = append(g.Edges, Edge{From: v - 1, To: v})
		}
		if v >= columns {
			g.Edges = append(g.Edges, Edge{From: v - columns, To: v})
		}
	}
	return g
}

func TestReasons(t *testing.T) {
	euler := func(g Graph) error { _, err := g.EulerWalk(); return err }
	hamilton := func(g Graph) error { _, err := g.HamiltonWalk(ordinaryBudget(t)); return err }
	embed := func(g Graph) error { _, err := g.Embedding(); return err }
	path := func(g Graph) error { _, _, err := g.ShortestPath(0, len(g.Names)-1, ordinaryBudget(t)); return err }
	for _, c := range []struct {
		solve         func(Graph) error
		edges, reason string
	}{
		{euler, "a-b a-b a-c a-c a-d b-d c-d", "four vertices have odd degree (a, b, c and d)"},
		{euler, "a-b c-d", "the edges at a are not connected to those at c"},
		{euler, "a>b a>b", "a has in-degree 0 and out-degree 2"},
		{hamilton, "a-b a-c a-d", "three vertices have only one neighbour (b, c and d)"},
		{hamilton, "a-b b-c c-a a-d d-e e-a a-f f-g g-a", "removing a leaves three separate parts"},
		{hamilton, "a-w a-x a-y a-z b-w b-x b-y b-z", "a set of four vertices and a set of two"},
		{embed, "a-x a-y a-z b-x b-y b-z c-x c-y c-m m-z", "K3,3 that joins a, b and c to x, y and z"},
		{embed, "a-b a-c a-d a-e b-c b-d b-e c-d c-e d-m m-e", "K5 on a, b, c, d and e"},
		{path, "a>b1 b>c-3 c>b2 c>d1", "the circuit through b and c has negative weight"},
		{path, "a-b1 b-c-3", "the edge between b and c has negative weight"},
		{path, "a>b c>b", "no route leads there"},
	} {
		if err := c.solve(parse(c.edges)); !impossible(err) || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%s: got %v, want a reason with %q", c.edges, err, c.reason)
		}
	}
}

func TestLargeGraphs(t *testing.T) {
	for _, c := range []struct {
		rows, columns int
		hamilton      string
	}{{70, 70, "circuit"}, {41, 41, "path"}, {3, 301, "path"}, {9, 10, "circuit"}, {1, 2000, "path"}} {
		g := grid(c.rows, c.columns)
		if got := verdict(g.HamiltonWalk(ordinaryBudget(t))); got != c.hamilton {
			t.Errorf("%d by %d: Hamilton is %s", c.rows, c.columns, got)
		}
		_, colours, colourErr := g.Colouring(ordinaryBudget(t))
		_, embedErr := g.Embedding()
		matching, matchErr := g.Matching()
		if err := errors.Join(colourErr, embedErr, matchErr); err != nil || colours != 2 || len(matching) != len(g.Names)/2 {
			t.Errorf("%d by %d: %d colours, %d matched, %v", c.rows, c.columns, colours, len(matching), err)
		}
	}
}

func TestHardColouringGivesUp(t *testing.T) {
	g := numbered(120)
	random := rand.New(rand.NewPCG(3, 4))
	for v := range g.Names {
		for w := range v {
			if random.IntN(2) == 0 {
				g.Edges = append(g.Edges, Edge{From: v, To: w})
			}
		}
	}
	if _, _, err := g.Colouring(solvers.NewBudget(t.Context(), 0.001)); !errors.Is(err, solvers.ErrGaveUp) {
		t.Errorf("got %v", err)
	}
}

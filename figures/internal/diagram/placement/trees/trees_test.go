package trees

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
)

// tree has an edge to each vertex after the first, from the parent given for it.
func tree(parents ...int) placement.Graph {
	g := placement.Graph{Names: []string{"0"}}
	for i, parent := range parents {
		g.Names = append(g.Names, strconv.Itoa(i+1))
		g.Edges = append(g.Edges, placement.Edge{From: parent, To: i + 1})
	}
	return g
}

func binary(n int, half vec) placement.Graph {
	parents := make([]int, n-1)
	for i := range parents {
		parents[i] = i / 2
	}
	g := tree(parents...)
	g.Halves = slices.Repeat([]vec{half}, n)
	return g
}

// segments lists the straight parts of an edge.
func segments(g placement.Graph, plan placement.Plan, i int) [][2]vec {
	from, to := plan.At[g.Edges[i].From], plan.At[g.Edges[i].To]
	if plan.Via == nil || plan.Via[i] == nil {
		return [][2]vec{{from, to}}
	}
	return [][2]vec{{from, plan.Via[i][0]}, {plan.Via[i][0], to}}
}

func meetsBox(s [2]vec, centre, half vec) bool {
	along, middle := s[1].Sub(s[0]).Mul(0.5), s[0].Lerp(s[1], 0.5).Sub(centre)
	return math.Abs(middle.X) < half.X+math.Abs(along.X) && math.Abs(middle.Y) < half.Y+math.Abs(along.Y) &&
		math.Abs(along.Cross(middle)) < half.X*math.Abs(along.Y)+half.Y*math.Abs(along.X)
}

func cross(s, r [2]vec) bool {
	parts := func(s, r [2]vec) bool {
		return s[1].Sub(s[0]).Cross(r[0].Sub(s[0]))*s[1].Sub(s[0]).Cross(r[1].Sub(s[0])) < -1e-9
	}
	return parts(s, r) && parts(r, s)
}

func checkSound(t *testing.T, g placement.Graph, plan placement.Plan) {
	t.Helper()
	for v, p := range plan.At {
		for w, q := range plan.At[:v] {
			if need := g.Half(v).Add(g.Half(w)); math.Abs(p.X-q.X) < need.X && math.Abs(p.Y-q.Y) < need.Y {
				t.Fatalf("%d and %d overlap in %v", v, w, g)
			}
		}
	}
	var earlier [][2]vec
	for i, e := range g.Edges {
		for _, s := range segments(g, plan, i) {
			for v, p := range plan.At {
				if v != e.From && v != e.To && meetsBox(s, p, g.Half(v)) {
					t.Fatalf("the edge %v meets %d in %v", e, v, g)
				}
			}
			if slices.ContainsFunc(earlier, func(r [2]vec) bool { return cross(s, r) }) {
				t.Fatalf("the edge %v crosses another in %v", e, g)
			}
			earlier = append(earlier, s)
		}
	}
}

func TestRandomTreesAreSoundInEveryAttempt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		parents := make([]int, 1+random.IntN(40))
		for i := range parents {
			parents[i] = random.IntN(1 + i/(1+random.IntN(6)))
		}
		g := tree(parents...)
		for range g.Names {
			g.Halves = append(g.Halves, vec{X: 0.1 + random.Float64(), Y: 0.1 + 0.3*random.Float64()})
		}
		for _, a := range attempts {
			growth := []vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[random.IntN(4)]
			checkSound(t, g, a.draw(g, hang(g, Style{}), growth))
		}
	}
}

func TestRoots(t *testing.T) {
	words := tree(0, 1, 2, 2)
	words.Names[0] = "Animals"
	inward := tree(0, 1, 2, 2)
	for i, e := range inward.Edges {
		inward.Edges[i] = placement.Edge{From: e.To, To: e.From, Directed: true}
	}
	for name, c := range map[string]struct {
		g     placement.Graph
		style Style
		root  int
	}{
		"a free tree":       {tree(0, 1, 2, 3, 3), Style{}, 2},
		"the busier centre": {tree(0, 1, 2, 2), Style{}, 2},
		"asked as a tree":   {tree(0, 1, 2, 3, 3), Style{FromFirst: true}, 0},
		"a named root":      {tree(0, 1, 2, 3, 3), Style{Roots: []int{4}}, 4},
		"a lopsided code":   {tree(0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10), Style{}, 0},
		"words":             {words, Style{}, 0},
		"arrows inwards":    {inward, Style{}, 0},
	} {
		if roots := hang(c.g, c.style).roots; !slices.Equal(roots, []int{c.root}) {
			t.Errorf("%s hangs from %v, want %d", name, roots, c.root)
		}
	}
}

func TestParentStandsOverItsMiddleChild(t *testing.T) {
	plan, _ := Place(tree(0, 0, 0, 1, 1, 1, 1, 2, 2, 2), Style{FromFirst: true})
	if at := plan.At; at[0].X != at[2].X || at[2].X != at[9].X {
		t.Errorf("got %v", at)
	}
}

func TestLoneChildLeansAwayFromAnEmptyPlace(t *testing.T) {
	plan, _ := Place(tree(0, 1), Style{Branches: [][]int{{placement.Gap, 1}, {0, 2, placement.Gap}, {1}}})
	if at := plan.At; at[1].X <= at[0].X || at[2].X >= at[1].X {
		t.Errorf("got %v", at)
	}
}

func TestLargeTreesFitThePage(t *testing.T) {
	room := vec{X: 8.5, Y: 13}
	for _, half := range []vec{{X: 0.06, Y: 0.06}, {X: 0.2, Y: 0.2}, {X: 0.45, Y: 0.15}} {
		g := binary(63, half)
		plan, _ := Place(g, Style{Room: room})
		checkSound(t, g, plan)
		if overflow := finish.Overflow(g, plan, room); overflow > 1 {
			t.Errorf("with bodies of %v it is %.2f times too large", half, overflow)
		}
	}
}

func BenchmarkBinary1023(b *testing.B) {
	g := binary(1023, vec{X: 0.2, Y: 0.2})
	for b.Loop() {
		Place(g, Style{Room: vec{X: 8.5, Y: 13}})
	}
}

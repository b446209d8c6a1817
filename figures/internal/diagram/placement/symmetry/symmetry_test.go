package symmetry

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/diagram/placement"
)

type picture struct {
	name             string
	graph            placement.Graph
	turns, crossings int
	// rings is nil for a picture that is not classic.
	rings []int
}

func pictures() []picture {
	type e = [3]int
	return []picture{
		{"Petersen", petersen(5, 2), 5, 5, []int{5, 5}},
		{"Heawood", lcf(14, 5, -5), 7, 14, []int{14}},
		{"Wagner", circulant(8, 1, 4), 8, 6, []int{8}},
		{"Grötzsch", withHub(cyclic(5, e{1, 1, 1}, e{0, 1, 1}, e{0, 1, 4}), 5), 5, 5, []int{5, 5, 1}},
		{"K5 with pendants", cyclic(5, e{0, 0, 1}, e{0, 0, 2}, e{0, 1, 0}), 5, 5, []int{5, 5}},
		{"K4", complete(4), 3, 0, []int{3, 1}},
		{"K8", complete(8), 8, 70, []int{8}},
		{"cycle", circulant(7, 1), 7, 0, []int{7}},
		{"wheel", withHub(circulant(8, 1), 8), 8, 0, []int{8, 1}},
		{"prism", petersen(3, 1), 3, 0, []int{3, 3}},
		{"antiprism", circulant(10, 1, 2), 5, 0, []int{5, 5}},
		{"cube", petersen(4, 1), 4, 0, []int{4, 4}},
		{"octahedron", circulant(6, 1, 2), 3, 0, []int{3, 3}},
		{"dodecahedron", petersen(10, 2), 5, 0, []int{5, 5, 5, 5}},
		{"Pappus", lcf(18, 5, 7, -7, 7, -7, -5), 6, 9, []int{6, 6, 6}},
		{"Desargues", petersen(10, 3), 10, 20, []int{10, 10}},
		{"Möbius–Kantor", petersen(8, 3), 8, 16, []int{8, 8}},
		{"Q4", cyclic(8, e{0, 0, 1}, e{0, 1, 1}, e{0, 1, 7}, e{1, 1, 3}), 8, 24, []int{8, 8}},
		{"Franklin", lcf(12, 5, -5), 6, 12, []int{12}},
		{"Paley", circulant(13, 1, 3, 4), 13, 117, []int{13}},
		{"friendship", withHub(cyclic(4, e{0, 1, 0}), 8), 4, 0, []int{8, 1}},
		{"helm", withHub(cyclic(5, e{0, 0, 1}, e{0, 1, 0}), 5), 5, 0, []int{5, 5, 1}},
		{"gear", withHub(cyclic(8, e{0, 1, 0}, e{1, 0, 1}), 8), 8, 0, []int{8, 8, 1}},
		{"sun", cyclic(5, e{0, 0, 1}, e{0, 0, 2}, e{0, 1, 0}, e{1, 0, 1}), 5, 5, []int{5, 5}},
		{"Herschel", written("ab ad ae bc bf bg cd ch di dj ef ej fk gh gk hi ik jk"), 2, 0, nil},
		{"Tutte", tutte(), 3, 0, nil},
		{"K3,3", circulant(6, 1, 3), 6, 3, nil},
		{"windmill", withHub(cyclic(5, e{0, 1, 0}, e{1, 2, 0}, e{0, 2, 0}), 15), 5, 5, nil},
		{"grid", written("ab bc de ef gh hi ad dg be eh cf fi"), 4, 0, nil},
	}
}

func TestKnownGraphsGetTheirPicturesUnderAnyNames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, want := range pictures() {
		t.Run(want.name, func(t *testing.T) {
			for range 10 {
				g := renamed(want.graph, random)
				candidates := Rings(g)
				if candidates == nil {
					t.Fatalf("no drawing as %v", g.Names)
				}
				c := candidates[0]
				if c.Turns != want.turns || c.Crossings != want.crossings || c.Strength >= Classic != (want.rings != nil) {
					t.Fatalf("%d turns, %d crossings, strength %g as %v", c.Turns, c.Crossings, c.Strength, g.Names)
				}
				if want.rings != nil && (!slices.Equal(ringSizes(c.At), want.rings) || !shows(g, c.At, leftForRight)) {
					t.Fatalf("not upright on rings of %v: %v", want.rings, c.At)
				}
				checkCandidates(t, g, candidates)
			}
		})
	}
}

func checkCandidates(t *testing.T, g placement.Graph, candidates []Candidate) {
	t.Helper()
	for i, c := range candidates {
		if !shows(g, c.At, func(p vec) vec { return p.Turn(360 / float64(c.Turns)) }) {
			t.Fatalf("candidate %d of %v does not show %d turns", i, g.Edges, c.Turns)
		}
		if crossings, clearance := crossingsAndClearance(g, c.At); crossings != c.Crossings || clearance < g.Half(0).X {
			t.Fatalf("candidate %d of %v claims %d crossings, and has %d with clearance %g", i, g.Edges, c.Crossings, crossings, clearance)
		}
		if i > 0 && c.Strength >= Classic {
			t.Fatalf("candidate %d is classic", i)
		}
	}
}

func TestAnyGraphWithARotationIsDrawnSoundly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	drawn := 0
	for range 400 {
		turns, orbits := 2+random.IntN(6), 1+random.IntN(4)
		var edges [][3]int
		for o := range orbits + random.IntN(3) {
			edges = append(edges, [3]int{o % orbits, random.IntN(orbits), random.IntN(turns)})
		}
		g := cyclic(turns, edges...)
		if random.IntN(2) == 0 {
			g = withHub(g, turns)
		}
		candidates := Rings(g)
		checkCandidates(t, g, candidates)
		drawn += min(len(candidates), 1)
	}
	if drawn < 200 {
		t.Errorf("only %d were drawn", drawn)
	}
}

func TestTheOrderOfWritingChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, p := range pictures() {
		other, number := rewritten(p.graph, random)
		if !slices.Equal(Rings(p.graph)[0].At, pick(Rings(other)[0].At, number)) {
			t.Errorf("%s moved", p.name)
		}
	}
}

func TestNamesRunClockwiseFromTheTop(t *testing.T) {
	for _, g := range []placement.Graph{petersen(5, 2), complete(5), withHub(circulant(5, 1), 5)} {
		at := Rings(g)[0].At
		for v, p := range at[:5] {
			if p.Unit().Sub(vec{Y: 1}.Turn(-72*float64(v))).Len() > 0.01 || p.Len() < at[len(at)-1].Len()-0.01 {
				t.Errorf("vertex %d of %d is at %v", v, len(g.Names), p)
			}
		}
	}
}

func TestArrowsRunClockwise(t *testing.T) {
	g := circulant(5, 4)
	for i := range g.Edges {
		g.Edges[i].Directed = true
	}
	if at := Rings(g)[0].At; at[0].Cross(at[4]) > 0 {
		t.Errorf("anticlockwise: %v", at)
	}
}

func TestBodiesAndLabelsGetRoom(t *testing.T) {
	g := petersen(5, 2)
	half := vec{X: 0.8, Y: 0.2}
	g.Halves = slices.Repeat([]vec{half}, 10)
	at := Rings(g)[0].At
	for v, p := range at {
		for _, q := range at[:v] {
			if math.Abs(p.X-q.X) < 2*half.X && math.Abs(p.Y-q.Y) < 2*half.Y {
				t.Errorf("the bodies at %v and %v overlap", p, q)
			}
		}
	}
	g = circulant(4, 1)
	g.Edges[0].Label = vec{X: 3, Y: 3}
	at = Rings(g)[0].At
	if at[0].Sub(at[1]).Len() < 3 {
		t.Errorf("no room for the label in %v", at)
	}
}

func TestGraphsWithoutARotationGetNoRings(t *testing.T) {
	frucht := lcf(12, -5, -2, -4, 2, 5, -2, 2, 5, -2, -5, 4, 2)
	for _, g := range []placement.Graph{{}, written("ab"), frucht, written("ab bc cd da ae be"), circulant(6, 2)} {
		if candidates := Rings(g); candidates != nil {
			t.Errorf("%v has %v", g.Edges, candidates)
		}
	}
}

func TestALargeRotationIsFound(t *testing.T) {
	for turns, g := range map[int]placement.Graph{5000: circulant(5000, 1), 2500: petersen(2500, 1), 30: complete(30)} {
		if candidates := Rings(g); candidates == nil || candidates[0].Turns != turns {
			t.Errorf("%d turns were missed", turns)
		}
	}
}

func BenchmarkRings(b *testing.B) {
	random := rand.New(rand.NewPCG(7, 8))
	sparse := func(n int) placement.Graph {
		return build(n, func(i int) [][2]int { return [][2]int{{i, (i + 1) % n}, {i, random.IntN(n)}} })
	}
	pairs := random.Perm(5000)
	cubic := build(5000, func(i int) [][2]int { return [][2]int{{i, (i + 1) % 5000}, {pairs[i], pairs[i^1]}} })
	for _, p := range []picture{
		{name: "Petersen", graph: petersen(5, 2)}, {name: "K10", graph: complete(10)},
		{name: "dodecahedron", graph: petersen(10, 2)}, {name: "Tutte", graph: tutte()},
		{name: "random10", graph: sparse(10)}, {name: "random300", graph: sparse(300)}, {name: "random5000", graph: sparse(5000)},
		{name: "cubic5000", graph: cubic}, {name: "cycle5000", graph: circulant(5000, 1)}, {name: "K100", graph: complete(100)},
		{name: "wheel5000", graph: withHub(circulant(4999, 1), 4999)},
		{name: "star5000", graph: build(4999, func(i int) [][2]int { return [][2]int{{0, i + 1}} })},
	} {
		b.Run(p.name, func(b *testing.B) {
			for b.Loop() {
				Rings(p.graph)
			}
		})
	}
}

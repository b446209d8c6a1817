package stress

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/planarity"
)

func graphOf(n int, ends ...int) placement.Graph {
	var g placement.Graph
	for v := range n {
		g.Names = append(g.Names, strconv.Itoa(v))
	}
	for pair := range slices.Chunk(ends, 2) {
		g.Edges = append(g.Edges, placement.Edge{From: pair[0], To: pair[1]})
	}
	return g
}

// randomGraph is a tree and some more edges, which may be loops or repeats. If flat, those that would spoil planarity are left out.
func randomGraph(random *rand.Rand, n, extra int, flat bool) placement.Graph {
	g := graphOf(n)
	for v := 1; v < n; v++ {
		g.Edges = append(g.Edges, placement.Edge{From: random.IntN(v), To: v})
	}
	for range extra {
		g.Edges = append(g.Edges, placement.Edge{From: random.IntN(n), To: random.IntN(n)})
		if !flat {
			continue
		}
		if _, ok := planarity.Embed(g.Neighbours()); !ok {
			g.Edges = g.Edges[:len(g.Edges)-1]
		}
	}
	return g
}

func withWords(random *rand.Rand, g placement.Graph) placement.Graph {
	for range g.Names {
		g.Halves = append(g.Halves, vec{X: 0.25 + random.Float64(), Y: 0.2})
	}
	for i := range g.Edges {
		g.Edges[i].Label = vec{X: random.Float64(), Y: 0.2}
	}
	return g
}

func grid(rows, columns int) placement.Graph {
	var ends []int
	for v := range rows * columns {
		if v%columns > 0 {
			ends = append(ends, v-1, v)
		}
		if v >= columns {
			ends = append(ends, v-columns, v)
		}
	}
	return graphOf(rows*columns, ends...)
}

func checkRoom(t *testing.T, g placement.Graph, at []vec) {
	t.Helper()
	gap := func(v, w int) vec {
		apart := at[v].Sub(at[w])
		return vec{X: math.Abs(apart.X), Y: math.Abs(apart.Y)}.Sub(g.Half(v)).Sub(g.Half(w))
	}
	for v := range at {
		for w := range v {
			if between := gap(v, w); !(max(between.X, between.Y) > 0.1) {
				t.Fatalf("of %d vertices, %d and %d overlap: %v, %v", len(at), v, w, at[v], at[w])
			}
		}
	}
	for _, e := range g.Edges {
		along := at[e.To].Sub(at[e.From])
		shown := along.Len() - exit(g.Half(e.From), along.Unit()) - exit(g.Half(e.To), along.Unit())
		if e.From != e.To && shown < max(0.44, extent(e.Label, along.Unit())) {
			t.Fatalf("only %.2f shows of %v", shown, e)
		}
	}
}

func TestBodiesAndLabelsHaveRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 2, 3, 4, 5, 7, 9, 12, 16, 25, 40, 90, 450} {
		g := randomGraph(random, n, random.IntN(3*n), false)
		for _, g := range []placement.Graph{g, withWords(random, g)} {
			drawings := Place(g, nil, uint64(n))
			if len(drawings) == 0 {
				t.Fatalf("no drawing of %d vertices", n)
			}
			for _, at := range drawings {
				checkRoom(t, g, at)
			}
		}
	}
}

func TestPlanarNeverCrosses(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for i := range 80 {
		n := 2 + i/2 + i/78*150
		g := randomGraph(random, n, random.IntN(6*n), true)
		if i%3 == 0 {
			g = withWords(random, g)
		}
		drawings := Planar(g, uint64(i))
		if len(drawings) == 0 {
			t.Fatalf("no drawing of %v", g.Edges)
		}
		for _, at := range drawings {
			checkRoom(t, g, at)
			if room := placement.Clearance(g, at); room < 0.1 {
				t.Fatalf("the clearance is %v in %v", room, g.Edges)
			}
		}
	}
}

func TestNestedTrianglesDoNotCollapse(t *testing.T) {
	const n = 120
	var ends []int
	for v := range n {
		ends = append(ends, v, v/3*3+(v+1)%3, v, max(v-3, v%3))
	}
	g := graphOf(n, ends...)
	if room := placement.Clearance(g, Planar(g, 0)[0]); room < 0.1 {
		t.Errorf("the clearance is %v", room)
	}
}

var petersen = graphOf(10, 0, 1, 1, 2, 2, 3, 3, 4, 4, 0, 0, 5, 1, 6, 2, 7, 3, 8, 4, 9, 5, 7, 7, 9, 9, 6, 6, 8, 8, 5)

func TestPetersenHasFewCrossingsButNoPlanarDrawing(t *testing.T) {
	if Planar(petersen, 0) != nil {
		t.Error("it was drawn as planar")
	}
	if got := newModel(petersen, nil, 0).crossings(Place(petersen, nil, 0)[0]); got != 2 {
		t.Errorf("%d crossings, want 2", got)
	}
}

func TestGridsHaveEqualEdges(t *testing.T) {
	for _, g := range []placement.Graph{grid(2, 12), grid(4, 5), grid(12, 12)} {
		at := Planar(g, 0)[0]
		for _, e := range g.Edges {
			if length := at[e.From].Sub(at[e.To]).Len(); math.Abs(length-1) > 0.2 {
				t.Fatalf("an edge is %.2f long among %d vertices", length, len(at))
			}
		}
	}
}

func TestALongGridIsStraight(t *testing.T) {
	const columns = 30
	at := Place(grid(4, columns), nil, 0)[0]
	for _, p := range at[:columns] {
		if off := p.DistanceToSegment(at[0], at[columns-1]); off > 1 {
			t.Fatalf("it strays %.2f from its line", off)
		}
	}
}

func TestLeavesAreOutside(t *testing.T) {
	g := graphOf(8, 0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3, 0, 4, 1, 5, 2, 6, 6, 7)
	for seed := range uint64(4) {
		at := Planar(g, seed)[0]
		for v := range at {
			if newModel(g, nil, 0).trapped(at, v) {
				t.Errorf("seed %d traps %d", seed, v)
			}
		}
	}
}

func TestOrderOfWritingDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	for _, n := range []int{5, 11, 24, 80} {
		g := withWords(random, randomGraph(random, n, n, true))
		to := random.Perm(n)
		other := placement.Graph{Names: make([]string, n), Halves: make([]vec, n)}
		for v, w := range to {
			other.Names[w], other.Halves[w] = g.Names[v], g.Halves[v]
		}
		for _, i := range random.Perm(len(g.Edges)) {
			e := g.Edges[i]
			other.Edges = append(other.Edges, placement.Edge{From: to[e.To], To: to[e.From], Label: e.Label})
		}
		got := slices.Concat(Place(other, nil, 0), Planar(other, 0))
		for i, want := range slices.Concat(Place(g, nil, 0), Planar(g, 0)) {
			for v, w := range to {
				if got[i][w] != want[v] {
					t.Fatalf("vertex %d of %d moves from %v to %v", v, n, want[v], got[i][w])
				}
			}
		}
	}
}

func TestSeedsDiffer(t *testing.T) {
	if reflect.DeepEqual(Place(petersen, nil, 0)[0], Place(petersen, nil, 1)[0]) {
		t.Error("two seeds give one drawing")
	}
}

func TestPinsHold(t *testing.T) {
	g := grid(3, 3)
	corners := map[int]vec{0: {}, 2: {X: 4}, 6: {Y: 4}, 8: {X: 4, Y: 4.00001}}
	for _, pins := range []map[int]vec{{4: {X: 7, Y: -1.23456}}, {0: {}, 8: {X: 3}}, corners} {
		at := Place(g, pins, 0)[0]
		for v, pin := range pins {
			if at[v] != pin {
				t.Errorf("%d is at %v, not %v", v, at[v], pin)
			}
		}
		checkRoom(t, g, at)
		if placement.Clearance(g, at) < 0.3 {
			t.Errorf("pins %v give the cramped %v", pins, at)
		}
	}
}

func TestLoosePartsFindRoomAmongPins(t *testing.T) {
	for _, g := range []placement.Graph{graphOf(4), graphOf(7, 0, 1, 1, 2, 2, 0, 3, 4), graphOf(90, 0, 1)} {
		checkRoom(t, g, Place(g, map[int]vec{0: {}, 1: {X: 1}}, 0)[0])
	}
}

func TestPinsInOnePlaceLeaveTheRestApart(t *testing.T) {
	at := Place(grid(2, 3), map[int]vec{0: {}, 1: {}}, 0)[0]
	checkRoom(t, graphOf(5), at[1:])
}

func BenchmarkPlace(b *testing.B) {
	for _, size := range [][2]int{{10, 18}, {30, 55}, {300, 450}, {5000, 5000}, {5000, 50000}} {
		g := randomGraph(rand.New(rand.NewPCG(4, 1)), size[0], size[1]-size[0]+1, false)
		b.Run(fmt.Sprintf("%d-%d", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				Place(g, nil, 0)
			}
		})
	}
}

func BenchmarkPlanar(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 1))
	for _, g := range []placement.Graph{randomGraph(random, 10, 15, true), randomGraph(random, 300, 1500, true), grid(70, 70)} {
		b.Run(fmt.Sprintf("%d-%d", len(g.Names), len(g.Edges)), func(b *testing.B) {
			for b.Loop() {
				Planar(g, 0)
			}
		})
	}
}

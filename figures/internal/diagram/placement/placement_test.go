package placement

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func numbered(n int) Graph {
	var g Graph
	for v := range n {
		g.Names = append(g.Names, strconv.Itoa(v))
	}
	return g
}

// randomPlanar stacks vertices into triangles, then keeps each edge with some chance.
// Deep stacking always takes the newest triangle, which is the worst case for Tutte's method.
func randomPlanar(random *rand.Rand, n int, keep float64, deep bool) Graph {
	g := numbered(n)
	triangles := [][3]int{{0, 1, 2}}
	g.Edges = []Edge{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 0}}
	for v := 3; v < n; v++ {
		i := random.IntN(len(triangles))
		if deep {
			i = len(triangles) - 1
		}
		t := triangles[i]
		triangles = append(triangles, [3]int{t[0], t[2], v}, [3]int{t[1], t[2], v})
		triangles[i] = [3]int{t[0], t[1], v}
		g.Edges = append(g.Edges, Edge{From: t[0], To: v}, Edge{From: t[1], To: v}, Edge{From: t[2], To: v})
	}
	g.Edges = slices.DeleteFunc(g.Edges, func(Edge) bool { return random.Float64() > keep })
	return g
}

func TestPlanarIsRoomy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		g := randomPlanar(random, 3+i%12, 0.4+0.15*float64(i%5), false)
		at, err := Planar(g, 0)
		if err != nil {
			t.Fatal(g.Edges, err)
		}
		if low, high := bounds(at); Clearance(g, at) < 0.015*high.Sub(low).Len() {
			t.Errorf("%v is cramped: %v in %v", g.Edges, Clearance(g, at), high.Sub(low))
		}
	}
}

func TestPlanarWhereTutteFails(t *testing.T) {
	for _, keep := range []float64{1, 0.6} {
		if _, err := Planar(randomPlanar(rand.New(rand.NewPCG(3, 4)), 400, keep, true), 0); err != nil {
			t.Error(keep, err)
		}
	}
}

func TestShiftNeverCrosses(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 600 {
		g := randomPlanar(random, 3+i%30, 0.45+0.11*float64(i%6), i%7 == 0)
		if s := newSimple(g.Neighbours()); len(g.components()) == 1 {
			mesh := stellate(faces(biconnect(s.embedding())), s.order())
			if Clearance(g, shift(mesh, s.order())[:s.order()]) == 0 {
				t.Fatal(g.Edges)
			}
		}
	}
}

func TestSpringIgnoresOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 12 {
		g := randomPlanar(random, 5+i, 0.7, false)
		moved := random.Perm(len(g.Names))
		shuffled := numbered(len(g.Names))
		for v, name := range g.Names {
			shuffled.Names[moved[v]] = name
		}
		for _, j := range random.Perm(len(g.Edges)) {
			shuffled.Edges = append(shuffled.Edges, Edge{From: moved[g.Edges[j].To], To: moved[g.Edges[j].From]})
		}
		other := Spring(shuffled, nil, 0)
		for v, p := range Spring(g, nil, 0) {
			if p != other[moved[v]] {
				t.Fatalf("%v: vertex %d is at %v or %v", g.Edges, v, p, other[moved[v]])
			}
		}
	}
}

func TestSpringSquaresACycleAndKeepsPins(t *testing.T) {
	g := numbered(4)
	g.Edges = []Edge{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 0}}
	if got, want := Spring(g, nil, 0), []vec{{}, {X: 1}, {X: 1, Y: -1}, {Y: -1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Spring(g, map[int]vec{2: {X: 5, Y: 5}}, 0); got[0] != (vec{X: 4, Y: 6}) || got[2] != (vec{X: 5, Y: 5}) {
		t.Errorf("with one pin, got %v", got)
	}
	got := Spring(g, map[int]vec{0: {X: 1.0 / 3}, 2: {X: 10}}, 0)
	if got[0].X != 1.0/3 || got[2].X != 10 || got[1].Y*got[3].Y > -4 {
		t.Errorf("with pins, got %v", got)
	}
}

func TestTreeIsTidy(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for n := 1; n < 200; n++ {
		children := make([][]int, n)
		breadth := make([]float64, n)
		for v := range n {
			breadth[v] = 0.5 + random.Float64()
			if v > 0 {
				parent := random.IntN(v)
				children[parent] = append(children[parent], v)
			}
		}
		across := SpreadTidily([]int{0}, children, breadth, Tidiness{Cousins: cousinRoom})
		for level := []int{0}; len(level) > 0; {
			var next []int
			for i, v := range level {
				if i > 0 && across[v]-across[level[i-1]] < (breadth[v]+breadth[level[i-1]])/2-1e-9 {
					t.Fatalf("%v: %d overlaps its neighbour", children, v)
				}
				if own := children[v]; own != nil && math.Abs(across[own[0]]+across[own[len(own)-1]]-2*across[v]) > 1e-9 {
					t.Fatalf("%v: %d is not centred", children, v)
				}
				next = append(next, children[v]...)
			}
			level = next
		}
	}
}

func BenchmarkPlanarAtTheLimit(b *testing.B) {
	g := randomPlanar(rand.New(rand.NewPCG(1, 1)), 5000, 0.9, false)
	for b.Loop() {
		if _, err := Planar(g, 0); err != nil {
			b.Fatal(err)
		}
	}
}

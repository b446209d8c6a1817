package finish

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/diagram/placement"
)

func graph(pairs ...[2]int) placement.Graph {
	var g placement.Graph
	for _, e := range pairs {
		g.Edges = append(g.Edges, placement.Edge{From: e[0], To: e[1]})
		g.Names = make([]string, max(len(g.Names), e[0]+1, e[1]+1))
	}
	return g
}

var (
	house   = graph([2]int{0, 1}, [2]int{1, 2}, [2]int{2, 3}, [2]int{3, 0}, [2]int{2, 4}, [2]int{3, 4})
	houseAt = []vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: 0.5, Y: 1.8}}
)

func shaken(at []vec, random *rand.Rand, by float64) []vec {
	return mapped(at, func(p vec) vec { return p.Add(vec{X: random.Float64() - 0.5, Y: random.Float64() - 0.5}.Mul(by)) })
}

func TestHouseStandsOnItsFloor(t *testing.T) {
	s := NewSkeleton(house)
	for degrees := 0.0; degrees < 360; degrees += 17 {
		at := s.Turn(s.Normalise(mapped(houseAt, func(p vec) vec { return p.Turn(degrees) })))
		if math.Abs(at[0].Y-at[1].Y) > same || at[4].Y < at[0].Y || at[0].X > at[1].X {
			t.Errorf("from %v° it stands as %v", degrees, at)
		}
	}
}

func TestStartIsOnTheLeft(t *testing.T) {
	s := NewSkeleton(house)
	s.Start = 4
	at := s.Turn(s.Normalise(houseAt))
	if slices.ContainsFunc(at[:4], func(p vec) bool { return p.X <= at[4].X }) {
		t.Errorf("got %v", at)
	}
}

func TestLevelSquaresAShakenHouse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		at := NewSkeleton(house).Level(shaken(houseAt, random, 0.1))
		if at[0].Y != at[1].Y || at[2].Y != at[3].Y || at[0].X != at[3].X || at[1].X != at[2].X {
			t.Fatalf("got %v", at)
		}
	}
}

func TestShakenGridsSnapBack(t *testing.T) {
	const columns, count = 5, 20
	random := rand.New(rand.NewPCG(1, 1))
	for _, g := range grids {
		var pairs [][2]int
		var at []vec
		for v := range count {
			row := float64(v / columns)
			at = append(at, vec{X: float64(v%columns) + row*g.shift, Y: row * g.rise}.Turn(23))
			for w := range v {
				if at[v].Sub(at[w]).Len() < 1+same {
					pairs = append(pairs, [2]int{w, v})
				}
			}
		}
		s := NewSkeleton(graph(pairs...))
		regular := func(at []vec) bool {
			return !slices.ContainsFunc(pairs, func(e [2]int) bool { return math.Abs(chord(at, e).Len()-1) > 1e-9 })
		}
		if !slices.ContainsFunc(s.OnGrids(s.Normalise(shaken(at, random, 0.2))), regular) {
			t.Errorf("the grid of %d turns was not found", g.turns)
		}
	}
}

func TestUntrap(t *testing.T) {
	g := graph([2]int{0, 1}, [2]int{1, 2}, [2]int{2, 0}, [2]int{0, 3})
	s, at := NewSkeleton(g), []vec{{}, {X: 2}, {Y: 2}, {X: 0.5, Y: 0.5}}
	if trapped := s.Trapped(at); !slices.Equal(trapped, []int{3}) {
		t.Fatalf("trapped: %v", trapped)
	}
	at = s.Untrap(at)
	if s.Trapped(at) != nil || placement.Clearance(g, at) < 0.9 {
		t.Errorf("got %v", at)
	}
}

func TestFitTurnsWhatIsTooWide(t *testing.T) {
	g := graph([2]int{0, 1}, [2]int{1, 2}, [2]int{2, 3})
	g.Halves = slices.Repeat([]vec{{X: 0.9, Y: 0.2}}, 4)
	row := []vec{{}, {X: 1}, {X: 2}, {X: 3}}
	if at := Fit(g, row, vec{}); at[1].X-at[0].X < 2 {
		t.Errorf("words touch at %v", at)
	}
	if at := Fit(g, row, vec{X: 5, Y: 10}); at[0].X != at[3].X || at[0].Y <= at[3].Y {
		t.Errorf("it does not read downwards: %v", at)
	}
}

func TestPackKeepsPiecesApartAndWithinTheRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		pieces := make([]Piece, 2+random.IntN(10))
		for i := range pieces {
			pieces[i] = Piece{Graph: house, Plan: placement.Plan{At: shaken(houseAt, random, 1)}, Hangs: random.IntN(4) == 0}
		}
		var boxes [][2]vec
		for i, shift := range Pack(pieces, vec{X: 8}) {
			low, high := Bounds(house, pieces[i].Plan)
			low, high = low.Add(shift), high.Add(shift)
			meets := func(b [2]vec) bool { return b[0].X < high.X && low.X < b[1].X && b[0].Y < high.Y && low.Y < b[1].Y }
			if slices.ContainsFunc(boxes, meets) || max(-low.X, high.X) > 4+same {
				t.Fatalf("%v to %v is out of place among %v", low, high, boxes)
			}
			boxes = append(boxes, [2]vec{low, high})
		}
	}
}

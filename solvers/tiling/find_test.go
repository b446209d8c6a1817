package tiling

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bookfig/geometry"
	"bookfig/internal/testing/testtool"
	"bookfig/solvers"
)

type named struct {
	name   string
	puzzle Puzzle
}

func ordinary() []named {
	ell := Rectangle(24, 24)
	for i := range ell.Owner {
		if c := ell.Cell(i); c.Row < 12 && c.Col >= 8 {
			ell.Owner[i] = geometry.Outside
		}
	}
	return []named{
		{"L3 on 100x100 with a hole", anyOf(without(Rectangle(100, 100), 49, 6), "o oo")},
		{"L3 with far holes", anyOf(without(Rectangle(50, 52), 2, 3, 47, 48), "o oo")},
		{"L3 on aztec 20", anyOf(Aztec(20), "o oo")},
		{"T4 on 32x32", anyOf(Rectangle(32, 32), "ooo .o")},
		{"T4 on an L", anyOf(ell, "ooo .o")},
		{"dominoes on aztec 20", anyOf(Aztec(20), "oo")},
		{"dominoes with far holes", anyOf(without(Rectangle(30, 30), 0, 0, 29, 28), "oo")},
		{"lozenges on hexagon 20", anyOf(Hexagon(20, 20, 20), "oo")},
		{"I3 with a hole", anyOf(without(Rectangle(20, 20), 8, 11), "ooo")},
		{"I4 on 27x20", anyOf(Rectangle(27, 20), "oooo")},
		{"L4 on 21x24", anyOf(Rectangle(21, 24), "ooo o")},
		{"2x3 on 31x30", anyOf(Rectangle(31, 30), "ooo ooo")},
		{"P5 on 23x25", anyOf(Rectangle(23, 25), "oo ooo")},
		{"tetrominoes with holes", anyOf(without(Rectangle(31, 33), 2, 2, 28, 29, 15, 4), tetrominoes...)},
		{"trapeziums on triangle 30", anyOf(Pyramid(30), "ooo")},
		{"trapeziums on a hexagon", anyOf(Hexagon(12, 12, 12), "ooo")},
		{"pentominoes on 6x10", Puzzle{Board: Rectangle(6, 10), Pieces: pieces(1, pentominoes...)}},
		{"ten sets of pentominoes", Puzzle{Board: Rectangle(20, 30), Pieces: pieces(10, pentominoes...)}},
		{"I3 and one monomino", Puzzle{Board: Rectangle(20, 20), Pieces: append(pieces(0, "ooo"), pieces(1, "o")...)}},
		{"counted pieces", Puzzle{Board: Rectangle(20, 20), Pieces: append(pieces(100, "oo"), pieces(50, "ooo o")...)}},
	}
}

// A figure in print must never change, so the ladder's choices are pinned.
func TestOrdinaryBoardsKeepTheirTilings(t *testing.T) {
	var got strings.Builder
	record := func(name string, p Puzzle, solve func(uint64, *solvers.Budget) (*Tiling, error)) {
		fmt.Fprint(&got, name, ":")
		for seed := range uint64(2) {
			found, err := solve(seed, budget())
			if !settled(t, p, found, err) {
				t.Fatal(name, err)
			}
			sum := fnv.New64a()
			fmt.Fprint(sum, found.Owner)
			fmt.Fprintf(&got, " %016x", sum.Sum64())
		}
		got.WriteByte('\n')
	}
	for _, c := range ordinary() {
		t.Run(c.name, func(*testing.T) { record(c.name, c.puzzle, c.puzzle.Solve) })
	}
	for _, size := range []int{7, 8, 20} {
		covered := &geometry.Cell{Row: 5, Col: size - 2}
		square := Triominoes{size, covered}
		pyramid := Trapeziums{size, covered}
		record(fmt.Sprint("triomino ", size), square.Puzzle(), square.Solve)
		record(fmt.Sprint("trapezium ", size), pyramid.Puzzle(), pyramid.Solve)
	}
	testtool.Golden(t, "testdata/ladder.golden", []byte(got.String()))
}

func TestReasons(t *testing.T) {
	var got strings.Builder
	for _, p := range []Puzzle{
		anyOf(Rectangle(5, 5), "oo"),
		anyOf(Rectangle(1, 7), "ooo", "ooooo"),
		{Board: Rectangle(8, 8), Pieces: pieces(1, pentominoes...)},
		anyOf(without(Rectangle(8, 8), 0, 0, 7, 7), "oo"),
		anyOf(without(Rectangle(8, 8), 0, 0), "ooo"),
		anyOf(Rectangle(10, 10), "oooo"),
		anyOf(Rectangle(10, 10), "ooo .o"),
		anyOf(Rectangle(10, 10), "ooo o"),
		anyOf(without(Rectangle(5, 5), 0, 1), "o oo"),
		{Board: Rectangle(4, 5), Pieces: pieces(1, tetrominoes...)},
		anyOf(Pyramid(4), "oo"),
		anyOf(without(Rectangle(4, 4), 0, 1, 1, 0), "oo"),
		anyOf(without(Rectangle(1, 7), 0, 3), "oo"),
		anyOf(without(Rectangle(3, 6), 0, 0, 2, 0, 0, 2, 2, 2, 0, 3, 2, 3, 0, 5, 2, 5), "oo"),
		anyOf(Rectangle(12, 14), "ooo .o"),
		anyOf(Rectangle(61, 61), "oo oo", "ooo ooo ooo"),
	} {
		found, err := p.Solve(0, budget())
		if settled(t, p, found, err) {
			t.Fatalf("%d×%d was tiled", p.Board.Rows, p.Board.Cols)
		}
		fmt.Fprintln(&got, err)
	}
	testtool.Golden(t, "testdata/reasons.golden", []byte(got.String()))
}

// Walkup (1965): T-tetrominoes tile a rectangle only if 4 divides both sides.
func TestABoardRefutedByPruningCountsNoTilings(t *testing.T) {
	if n, err := anyOf(Rectangle(30, 32), "ooo .o").Count(solvers.NewBudget(t.Context(), 0.2)); err != nil || n.Sign() != 0 {
		t.Errorf("counted %v, %v", n, err)
	}
}

func randomPuzzle(r *rand.Rand) Puzzle {
	b := Rectangle(1+r.IntN(5), 1+r.IntN(6))
	b.Lattice = geometry.Lattice(r.IntN(2))
	b.Left = r.IntN(1 + int(b.Lattice))
	for range r.IntN(4) {
		b.Owner[r.IntN(len(b.Owner))] = geometry.Covered - r.Int32N(2)
	}
	p := Puzzle{Board: b, NoRotate: r.IntN(5) == 0, NoMirror: r.IntN(3) == 0}
	for range 1 + r.IntN(3) {
		cells := []geometry.Cell{{Col: r.IntN(2)}}
		for range 1 + r.IntN(4) {
			around, n := b.Lattice.Neighbours(cells[r.IntN(len(cells))])
			if c := around[r.IntN(n)]; !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
		p.Pieces = append(p.Pieces, Piece{cells, max(r.IntN(8)-4, 0)})
	}
	return p
}

func TestRandomPuzzlesAgreeWithTheOracle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	tileable := 0
	for n := range 2500 {
		p := randomPuzzle(r)
		if p.Validate() != nil {
			continue
		}
		want := oracle(p)
		found, err := p.Solve(uint64(n%2*n), budget())
		if settled(t, p, found, err) != (want > 0) {
			t.Fatalf("%+v on %+v: %v, but the oracle counts %d", p, p.Board, err, want)
		}
		if got, err := p.Count(budget()); err != nil || got.Int64() != want {
			t.Fatalf("%+v on %+v: counted %v, %v; want %d", p, p.Board, got, err, want)
		}
		if want > 0 {
			tileable++
			if least, err := p.CountAtLeast(found, 1<<30, budget()); err != nil || least < 1 || least > want {
				t.Fatalf("%+v on %+v: at least %d, %v; but there are %d", p, p.Board, least, err, want)
			}
		}
	}
	if tileable < 200 {
		t.Errorf("only %d puzzles were tileable", tileable)
	}
}

func TestEffortOnlyDecidesWhetherToGiveUp(t *testing.T) {
	p := anyOf(without(Rectangle(30, 31), 2, 3, 27, 28, 4, 20), "o oo")
	want, err := p.Solve(3, budget())
	settled(t, p, want, err)
	gaveUp, found := 0, 0
	for effort := 1e-7; effort < 1; effort *= 4 {
		switch got, err := p.Solve(3, solvers.NewBudget(t.Context(), effort)); {
		case errors.Is(err, solvers.ErrGaveUp):
			gaveUp++
		case err != nil || !slices.Equal(got.Owner, want.Owner):
			t.Fatalf("effort %v changed the answer: %v", effort, err)
		default:
			found++
		}
	}
	if gaveUp == 0 || found == 0 {
		t.Errorf("gave up %d times and succeeded %d times", gaveUp, found)
	}
}

func TestCheckRefusesWrongTilings(t *testing.T) {
	p := Puzzle{Board: without(Rectangle(2, 4), 1, 3), Pieces: append(pieces(0, "oo"), pieces(1, "o oo")...), NoRotate: true}
	for want, owner := range map[string][]int32{
		"no piece covers":     {0, 1, 1, -1, 0, 0, 2, -2},
		"not to be tiled":     {0, 1, 1, 2, 0, 0, 2, 2},
		"not one of those":    {0, 1, 2, 2, 0, 1, 2, -2},
		"in reading order":    {1, 0, 2, 2, 1, 1, 0, -2},
		"row 1, column 2 is ": {0, 1, 2, 1, 0, 0, 2, -2},
	} {
		found := &Tiling{*p.Board, 3}
		found.Owner = owner
		if err := p.Check(found); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", owner, err, want)
		}
	}
	p = Puzzle{Board: Rectangle(1, 4), Pieces: append(pieces(0, "o"), pieces(1, "oo")...)}
	if p.Check(&Tiling{geometry.Board{Rows: 1, Cols: 4, Owner: []int32{0, 0, 1, 1}}, 2}) == nil {
		t.Error("two dominoes passed for one")
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []named{
		{"L3 with far holes, 1000x1000", anyOf(without(Rectangle(1000, 1000), 2, 3, 990, 991, 500, 7, 40, 900), "o oo")},
		{"lozenges, hexagon 400", anyOf(Hexagon(400, 400, 400), "oo")},
		{"trapeziums, triangle 999", anyOf(Pyramid(999), "ooo")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				found, err := c.puzzle.Solve(0, budget())
				settled(b, c.puzzle, found, err)
			}
		})
	}
}

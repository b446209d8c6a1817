package count

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"slices"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

func oneSided(p puzzle.Puzzle) puzzle.Puzzle {
	p.Pieces[0].Forms = puzzle.Forms(p.Board.Lattice, p.Pieces[0].Forms[0], true, false)
	return p
}

// The values are from the literature and from separate brute-force programs.
func TestKnownCounts(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle            puzzle.Puzzle
		tilings, distinct string
	}{
		"no cells":             {tiled(rectangle(1, 1, at(0, 0)), 0, "oo"), "1", "1"},
		"no board":             {tiled(rectangle(0, 0), 0, "oo"), "1", "1"},
		"no cells for a piece": {tiled(rectangle(0, 0), 1, "oo"), "0", "0"},
		"no pieces":            {tiled(rectangle(2, 2), 0), "0", "0"},
		"too many pieces":      {tiled(rectangle(2, 2), 1<<30, "oo"), "0", "0"},
		"triominoes 8x8":       {tiled(rectangle(8, 8, at(0, 0)), 0, "oo o"), "30355", ""},
		"trapeziums 6":         {tiled(pyramid(6), 0, "ooo"), "220", ""},
		"trapeziums 9":         {tiled(pyramid(9), 0, "ooo"), "1724182", ""},
		"dominoes 4x4":         {tiled(rectangle(4, 4), 0, "oo"), "36", "9"},
		"32 dominoes":          {tiled(rectangle(8, 8), 32, "oo"), "12988816", "1629189"},
		"dominoes 16x16":       {tiled(rectangle(16, 16), 0, "oo"), "2444888770250892795802079170816", ""},
		"mutilated 20x20":      {tiled(rectangle(20, 20, at(0, 0), at(19, 19)), 0, "oo"), "0", "0"},
		"aztec 4":              {tiled(aztec(4), 0, "oo"), "1024", ""},
		"aztec 25":             {tiled(aztec(25), 0, "oo"), new(big.Int).Lsh(big.NewInt(1), 25*26/2).String(), ""},
		"hexagon 2 3 4":        {tiled(hexagon(2, 3, 4), 0, "oo"), "490", ""},
		"I3 8x8":               {tiled(rectangle(8, 8, at(2, 2)), 0, "ooo"), "356", ""},
		"I4 10x10":             {tiled(rectangle(10, 10), 0, "oooo"), "0", "0"},
		"L4 4x6":               {tiled(rectangle(4, 6), 0, "ooo o"), "42", ""},
		"one-sided L4 4x6":     {oneSided(tiled(rectangle(4, 6), 0, "ooo o")), "5", ""},
		"tetrominoes 4x4":      {tiled(rectangle(4, 4), 0, tetrominoes...), "117", "22"},
		"pentominoes 6x10":     {tiled(rectangle(6, 10), 1, pentominoes...), "9356", "2339"},
		"pentominoes 3x20":     {tiled(rectangle(3, 20), 1, pentominoes...), "8", "2"},
		"pentominoes 8x8":      {tiled(holedChessboard(), 1, pentominoes...), "520", "65"},
	} {
		if got, err := Tilings(c.puzzle, budget()); err != nil || got.String() != c.tilings {
			t.Errorf("%s: %v tilings, %v; want %s", name, got, err, c.tilings)
		}
		if c.distinct == "" {
			continue
		}
		if got, err := Distinct(c.puzzle, budget()); err != nil || got.String() != c.distinct {
			t.Errorf("%s: %v distinct, %v; want %s", name, got, err, c.distinct)
		}
	}
}

func TestLongStripGivesFibonacciNumber(t *testing.T) {
	const length = 3000
	want, next := big.NewInt(1), big.NewInt(1)
	for range length {
		want, next = next, want.Add(want, next)
	}
	for _, b := range []*geometry.Board{rectangle(2, length), rectangle(length, 2)} {
		if got := must(t, (*problem).tilings, tiled(b, 0, "oo")); got.Cmp(want) != 0 {
			t.Errorf("%d×%d: got %v, want %v", b.Rows, b.Cols, got, want)
		}
	}
}

func TestHexagonFollowsMacMahonsFormula(t *testing.T) {
	const a, b, c = 13, 14, 15
	want := big.NewRat(1, 1)
	for i := range int64(a) {
		for j := range int64(b) {
			want.Mul(want, big.NewRat(i+j+1+c, i+j+1))
		}
	}
	if got := must(t, (*problem).tilings, tiled(hexagon(a, b, c), 0, "oo")); got.Cmp(want.Num()) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestManyCountedPiecesFillSeveralWordsOfStock(t *testing.T) {
	var bars []string
	for bar := "o"; len(bar) <= 40; bar += "o" {
		bars = append(bars, bar)
	}
	// The longest strip must take the longest bar, and so on down.
	p := tiled(region(geometry.Squares, 79, 40, func(row, col int) bool { return row%2 == 0 && col < 40-row/2 }), 1, bars...)
	if got := must(t, (*problem).tilings, p); got.Int64() != 1 {
		t.Errorf("got %v, want 1", got)
	}
}

func TestEachKeepsItsOrderAndStops(t *testing.T) {
	var got [][]int32
	err := Each(tiled(rectangle(2, 3), 0, "oo"), budget(), false, func(owner []int32) bool {
		got = append(got, owner)
		return len(got) < 2
	})
	want := [][]int32{{0, 0, 1, 2, 2, 1}, {0, 1, 1, 0, 2, 2}}
	if err != nil || !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// onePerMethod holds a puzzle for the search, the determinant and the frontier.
func onePerMethod() []puzzle.Puzzle {
	return []puzzle.Puzzle{
		tiled(rectangle(4, 15), 1, pentominoes...),
		tiled(rectangle(24, 24), 0, "oo"),
		tiled(rectangle(10, 10), 0, y5),
	}
}

func TestCoresChangeNeitherCountNorSteps(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for i, p := range onePerMethod() {
		runtime.GOMAXPROCS(1)
		want, wantSteps, err := stepsOf((*problem).distinct, p)
		if err != nil {
			t.Fatal(err)
		}
		for _, cores := range []int{2, 7} {
			runtime.GOMAXPROCS(cores)
			if got, steps, err := stepsOf((*problem).distinct, p); err != nil || got.Cmp(want) != 0 || steps != wantSteps {
				t.Errorf("puzzle %d on %d cores: %v in %d steps, %v; want %v in %d", i, cores, got, steps, err, want, wantSteps)
			}
		}
	}
}

func TestCountsStopWhenTold(t *testing.T) {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	for i, p := range onePerMethod() {
		_, steps, _ := stepsOf((*problem).tilings, p)
		tooSmall := solvers.NewBudget(context.Background(), float64(steps-2)/stepsPerEffort)
		if n, err := Tilings(p, tooSmall); n != nil || !errors.Is(err, solvers.ErrGaveUp) {
			t.Errorf("puzzle %d on too small a budget: %v, %v", i, n, err)
		}
		if n, err := Distinct(p, solvers.NewBudget(cancelled, 1)); n != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("puzzle %d when cancelled: %v, %v", i, n, err)
		}
	}
}

func TestHopelessDeterminantIsForeseen(t *testing.T) {
	b := budget()
	var spent float64
	b.Progress = func(fraction float64) { spent = fraction }
	if _, err := Tilings(tiled(rectangle(250, 250), 0, "oo"), b); !errors.Is(err, solvers.ErrGaveUp) || spent > 0.05 {
		t.Errorf("got %v after %v of the budget", err, spent)
	}
}

func TestFullMemoryFallsBackOrGivesUp(t *testing.T) {
	cramped := func(source puzzle.Puzzle) (*big.Int, error) {
		p := newProblem(source, budget())
		p.memory = 1 << 12
		return p.run((*problem).tilings)
	}
	counted := tiled(rectangle(5, 8), 2, tetrominoes...)
	if got, err := cramped(counted); err != nil || got.Cmp(must(t, byFrontier, counted)) != 0 {
		t.Errorf("counted pieces: %v, %v", got, err)
	}
	if got, err := cramped(tiled(rectangle(12, 12), 0, "oo o")); !errors.Is(err, solvers.ErrTooLarge) {
		t.Errorf("unlimited pieces: %v, %v", got, err)
	}
}

func TestRaceIsRightHoweverLittleMemoryItHas(t *testing.T) {
	source := tiled(rectangle(9, 9, at(1, 2), at(4, 4), at(7, 3)), 0, "oo o")
	want := must(t, byFrontier, source)
	finished := 0
	for memory := 1 << 12; memory < 1<<20; memory += memory / 4 {
		p := newProblem(source, budget())
		p.memory = memory
		if got, err := p.run(byFrontier); err == nil && got.Cmp(want) == 0 {
			finished++
		} else if !errors.Is(err, solvers.ErrGaveUp) {
			t.Errorf("in %d bytes: %v, %v; want %v", memory, got, err, want)
		}
	}
	if finished == 0 || want.Sign() == 0 {
		t.Errorf("%d races finished with %v", finished, want)
	}
}

func TestEachFindsTheFewTilingsOfWideBoards(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle puzzle.Puzzle
		want   int
	}{
		"parallelogram": {tiled(hexagon(30, 50, 0), 0, "oo"), 1},
		"mutilated":     {tiled(rectangle(40, 40, at(0, 0), at(39, 39)), 0, "oo"), 0},
		"blocks":        {tiled(rectangle(100, 100), 0, "oo oo"), 1},
	} {
		got := 0
		err := Each(c.puzzle, budget(), false, func([]int32) bool { got++; return true })
		if err != nil || got != c.want {
			t.Errorf("%s: got %d, %v; want %d", name, got, err, c.want)
		}
	}
}

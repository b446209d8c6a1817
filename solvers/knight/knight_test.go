package knight

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
)

// bruteForce counts the tours that begin with route.
func bruteForce(p Puzzle, route Tour) (count int64) {
	if len(route) == p.Rows*p.Cols && (!p.Closed || route.Closed()) {
		return 1
	}
	for square := range p.Rows * p.Cols {
		if c := p.cell(square); isMove(route[len(route)-1], c) && !slices.Contains(route, c) {
			count += bruteForce(p, append(route, c))
		}
	}
	return count
}

func TestAgreesWithBruteForce(t *testing.T) {
	for rows := 1; rows <= 8; rows++ {
		for cols := 1; cols <= 8 && rows*cols <= 21; cols++ {
			for square := range 2 * rows * cols {
				p := Puzzle{Rows: rows, Cols: cols, Closed: square%2 == 1}
				p.Start = new(p.cell(square / 2))
				want := bruteForce(p, Tour{*p.Start})
				if got, err := p.Count(solvers.NewBudget(t.Context(), 1)); err != nil || got.Int64() != want {
					t.Fatalf("%+v from %v: counted %v (%v), want %d", p, *p.Start, got, err, want)
				}
				tour, err := p.Solve(0, solvers.NewBudget(t.Context(), 1))
				_, refuted := errors.AsType[*solvers.NoSolutionError](err)
				if refuted != (want == 0) || !refuted && p.Check(tour) != nil {
					t.Fatalf("%+v from %v: found %v (%v) among %d", p, *p.Start, tour, err, want)
				}
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for p, want := range map[Puzzle]int64{
		{Rows: 3, Cols: 4}: 16, {Rows: 5, Cols: 5}: 1728, {Rows: 4, Cols: 5}: 164, {Rows: 8, Cols: 3}: 792,
		{Rows: 6, Cols: 6, Closed: true}: 9862, {Rows: 5, Cols: 6, Closed: true}: 8, {Rows: 3, Cols: 10, Closed: true}: 16,
	} {
		if got, err := p.Count(solvers.NewBudget(t.Context(), 1)); err != nil || got.Int64() != want {
			t.Errorf("%+v: counted %v (%v), want %d", p, got, err, want)
		}
	}
	for _, side := range []int{6, 8} {
		if _, err := (Puzzle{Rows: side, Cols: side}).Count(solvers.NewBudget(t.Context(), 1e-4)); !errors.Is(err, solvers.ErrGaveUp) {
			t.Errorf("side %d: got %v, want to give up", side, err)
		}
	}
}

func TestFindsToursOfLargeAndNarrowBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	puzzles := []Puzzle{
		{Rows: 200, Cols: 200}, {Rows: 199, Cols: 199}, {Rows: 3, Cols: 200},
		{Rows: 199, Cols: 3}, {Rows: 4, Cols: 200}, {Rows: 200, Cols: 5},
	}
	for range 150 {
		p := Puzzle{Rows: 3 + random.IntN(7), Cols: 9 + random.IntN(20)}
		p.Start = new(p.cell(random.IntN(p.Rows * p.Cols)))
		if p.refute() == nil {
			puzzles = append(puzzles, p)
		}
	}
	for seed, p := range puzzles {
		tour, err := p.Solve(uint64(seed), solvers.NewBudget(t.Context(), 0.2))
		p.Closed = p.Rows*p.Cols%2 == 0 && p.Rows != 4
		err = errors.Join(err, p.Check(tour))
		if err != nil {
			t.Errorf("%+v: %v", p, err)
		}
	}
}

func TestCheckRefusesWrongTours(t *testing.T) {
	p := Puzzle{Rows: 5, Cols: 5}
	tour, _ := p.Solve(0, solvers.NewBudget(t.Context(), 1))
	swapped := slices.Clone(tour)
	repeated := slices.Clone(tour)
	swapped[3], swapped[4] = tour[4], tour[3]
	repeated[24] = tour[22]
	for i, err := range []error{
		p.Check(tour[1:]), p.Check(swapped), p.Check(repeated),
		Puzzle{5, 5, nil, true}.Check(tour), Puzzle{5, 5, &geometry.Cell{Row: 2, Col: 2}, false}.Check(tour),
	} {
		if err == nil {
			t.Errorf("fault %d passed", i)
		}
	}
}

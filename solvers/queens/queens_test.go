package queens

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
)

// bruteForce checks every permutation that begins with start.
func bruteForce(p Puzzle, start Solution) (all []Solution) {
	if p.Check(start) == nil {
		return []Solution{slices.Clone(start)}
	}
	for column := range p.Size {
		if !slices.Contains(start, column) {
			all = append(all, bruteForce(p, append(start, column))...)
		}
	}
	return all
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	budget := solvers.NewBudget(t.Context(), 1)
	for seed := range uint64(150) {
		p := Puzzle{Size: 1 + random.IntN(7)}
		cells := func(n int) (cells []geometry.Cell) {
			for range random.IntN(n) {
				cells = append(cells, geometry.Cell{Row: random.IntN(p.Size), Col: random.IntN(p.Size)})
			}
			return cells
		}
		p.Placed, p.Barred = cells(3), cells(4)
		want := bruteForce(p, nil)
		count, countErr := p.Count(budget)
		all, allErr := p.First(100, budget)
		if countErr != nil || allErr != nil || count.Int64() != int64(len(want)) || !slices.EqualFunc(all, want, slices.Equal) {
			t.Fatalf("%+v: counted %v and listed %v, want %v", p, count, all, want)
		}
		found, err := p.Solve(seed, budget)
		_, refuted := errors.AsType[*solvers.NoSolutionError](err)
		if refuted != (want == nil) || !refuted && p.Check(found) != nil {
			t.Fatalf("%+v: found %v (%v) among %v", p, found, err, want)
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for size, want := range []int64{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200} {
		if got, err := (Puzzle{Size: size}).Count(solvers.NewBudget(t.Context(), 1)); err != nil || got.Int64() != want {
			t.Errorf("side %d: counted %v (%v), want %d", size, got, err, want)
		}
	}
	for _, size := range []int{16, 200} {
		if _, err := (Puzzle{Size: size}).Count(solvers.NewBudget(t.Context(), 1e-4)); !errors.Is(err, solvers.ErrGaveUp) {
			t.Errorf("side %d: got %v, want to give up", size, err)
		}
	}
}

func TestFindsEverySize(t *testing.T) {
	for size := 4; size <= 200; size++ {
		p := Puzzle{Size: size}
		if size > 8 && size%2 == 1 {
			p.Placed = []geometry.Cell{{Row: size / 2, Col: size / 3}}
		}
		if found, err := p.Solve(0, solvers.NewBudget(t.Context(), 0.1)); err != nil || p.Check(found) != nil {
			t.Errorf("side %d: %v, %v", size, err, p.Check(found))
		}
	}
}

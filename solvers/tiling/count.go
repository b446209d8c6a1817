package tiling

import (
	"errors"
	"math/big"
	"slices"

	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/count"
	"bookfig/solvers/internal/tiling/find"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Count returns the number of tilings. Equal pieces are interchangeable, and no cells have one tiling.
func (p Puzzle) Count(budget *solvers.Budget) (*big.Int, error) {
	return p.tally(count.Tilings, budget)
}

// CountDistinct returns the number of tilings up to the symmetries that keep the board and the legal placements.
func (p Puzzle) CountDistinct(budget *solvers.Budget) (*big.Int, error) {
	return p.tally(count.Distinct, budget)
}

func (p Puzzle) tally(method func(puzzle.Puzzle, *solvers.Budget) (*big.Int, error), budget *solvers.Budget) (*big.Int, error) {
	compiled, err := p.ruledOut(budget)
	if _, impossible := errors.AsType[*solvers.NoSolutionError](err); impossible {
		return new(big.Int), nil
	}
	if err != nil {
		return nil, err
	}
	return method(compiled, budget)
}

// ruledOut is refuted with the longer arguments too, so that a board that Solve shows to have no tiling counts 0.
func (p Puzzle) ruledOut(budget *solvers.Budget) (puzzle.Puzzle, error) {
	compiled, err := p.refuted(budget)
	if err != nil {
		return compiled, err
	}
	return compiled, find.RuleOut(puzzle.Puzzle{Board: cloned(p.Board), Pieces: compiled.Pieces}, budget)
}

// Each visits every tiling, or one of each class if distinct is set, in a fixed order, until visit returns false.
func (p Puzzle) Each(distinct bool, budget *solvers.Budget, visit func(*Tiling) bool) error {
	compiled, err := p.ruledOut(budget)
	if _, impossible := errors.AsType[*solvers.NoSolutionError](err); impossible {
		return nil
	}
	if err != nil {
		return err
	}
	return count.Each(compiled, budget, distinct, func(owner []int32) bool {
		t := &Tiling{Board: *p.Board}
		t.Owner = slices.Clone(owner)
		for _, piece := range owner {
			t.Pieces = max(t.Pieces, int(piece)+1)
		}
		return visit(t)
	})
}

// CountAtLeast returns a quick lower bound on the number of tilings, of which t is one, and stops once that passes enough.
// It multiplies the ways to lay the pieces of each small window again.
func (p Puzzle) CountAtLeast(t *Tiling, enough int64, budget *solvers.Budget) (int64, error) {
	compiled, err := p.compile()
	if err != nil {
		return 0, err
	}
	return find.AtLeast(compiled, &t.Board, enough, budget)
}

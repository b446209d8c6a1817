// Package queens places n queens on an n × n board so that none attacks another.
package queens

import (
	"errors"
	"math/rand/v2"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
)

// Puzzle is a square board. Its cells count from 0, and must lie on it.
type Puzzle struct {
	Size int
	// Placed cells hold a queen already. Barred ones may not take one, though queens attack across them.
	Placed, Barred []geometry.Cell
}

// Solution gives the column of each row's queen.
type Solution []int

// Solve returns one solution, always the same for a seed.
func (p Puzzle) Solve(seed uint64, budget *solvers.Budget) (Solution, error) {
	var found Solution
	random := rand.NewPCG(seed, 0)
	// An unlucky early choice can cost for ever, so the search starts again, each time with more patience.
	for patience := 4 * p.Size; ; patience += patience/8 + 1 {
		s := newSearch(p, budget)
		s.random = random
		s.patience = patience
		err := s.run(func(columns Solution) bool {
			found = slices.Clone(columns)
			return false
		})
		switch {
		case errors.Is(err, errImpatient):
		case err != nil || found != nil:
			return found, err
		case len(p.Placed)+len(p.Barred) > 0:
			return nil, solvers.Impossible("what is on the board already cannot be completed "+
				"to %d queens of which none attacks another", p.Size)
		default:
			return nil, solvers.Impossible("among %d queens on a board of side %[1]d, some two always attack each other", p.Size)
		}
	}
}

// First returns up to most solutions, sorted. If they are fewer than most, they are all.
func (p Puzzle) First(most int, budget *solvers.Budget) (all []Solution, err error) {
	if most > 0 {
		err = newSearch(p, budget).run(func(columns Solution) bool {
			all = append(all, slices.Clone(columns))
			return len(all) < most
		})
	}
	slices.SortFunc(all, slices.Compare)
	return all, err
}

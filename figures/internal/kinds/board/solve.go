package board

import (
	"fmt"
	"math/big"
	"slices"

	"bookfig/figures/internal/kind"
	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/knight"
	"bookfig/solvers/latticepaths"
	"bookfig/solvers/queens"
)

// answer is what a solution adds to the board. A closed route ends with its first cell.
type answer struct {
	queens queens.Solution
	route  []geometry.Cell
	steps  string
}

func (b *figure) countPaths() (latticepaths.Counts, error) {
	grid := b.grid()
	return kind.Checked(func() (latticepaths.Counts, error) {
		return grid.Count(), nil
	}, func(counts latticepaths.Counts) error { return grid.CheckTotal(counts.Total()) })
}

// findAnswer returns the path and the queens that the spec gives, and solves for what it does not.
func (b *figure) findAnswer() (answer, error) {
	a := answer{route: b.route, steps: b.path.Value.steps}
	var err error
	switch {
	case b.queens.Given:
		a.queens = b.givenQueens()
	case b.solve.Value == solveQueens:
		a.queens, err = b.findQueens()
	case b.path.Given:
	case b.solve.Value == solveTour:
		a.route, err = b.findTour()
	case b.solve.Value == solvePaths:
		a.steps, err = b.findSteps()
	}
	return a, b.blame(err)
}

func (b *figure) findQueens() (queens.Solution, error) {
	p := b.queenPuzzle()
	return kind.Checked(func() (queens.Solution, error) {
		if err := b.placedQueensAttack(p.Placed); err != nil {
			return nil, err
		}
		return p.Solve(b.declared.Seed, b.declared.Budget())
	}, p.Check)
}

func (b *figure) findTour() ([]geometry.Cell, error) {
	p := b.tourPuzzle()
	tour, err := kind.Checked(func() (knight.Tour, error) {
		return p.Solve(b.declared.Seed, b.declared.Budget())
	}, p.Check)
	if err != nil {
		return nil, err
	}
	if tour.Closed() {
		return append(slices.Clip(tour), tour[0]), nil
	}
	return tour, nil
}

func (b *figure) findSteps() (string, error) {
	counts, err := b.counts()
	if err != nil {
		return "", err
	}
	path, err := kind.Checked(func() (latticepaths.Path, error) {
		return counts.Pick(b.declared.Seed), nil
	}, b.grid().Check)
	return string(path), err
}

func (b *figure) placedQueensAttack(placed []geometry.Cell) error {
	for i, c := range placed {
		attacks := func(other geometry.Cell) bool { return queens.Attacks(c, other) }
		if j := slices.IndexFunc(placed[:i], attacks); j >= 0 {
			first, second := b.numbers.Describe(placed[j]), b.numbers.Describe(c)
			return solvers.Impossible("the queens at %s and at %s attack each other", first, second)
		}
	}
	return nil
}

// blame points a refutation at the key `solve`.
func (b *figure) blame(err error) error {
	if kind.IsImpossible(err) {
		return b.solve.Pos.Errorf("there is no solution: %w", err).
			Hintf("change the board, or draw it unsolved with view: problem")
	}
	return err
}

// allAnswers returns every placing of the queens, or every lattice path.
func (b *figure) allAnswers() ([]answer, error) {
	const mostPanels, mostCells = 1000, 100_000
	if _, err := b.answer(); err != nil {
		return nil, err
	}
	most := min(mostPanels, mostCells/(b.rows*b.cols))
	if b.solve.Value == solvePaths {
		return b.allPaths(most)
	}
	return b.allQueens(most)
}

func (b *figure) tooMany(most int) error {
	return b.declared.View.Pos.Errorf("there are too many solutions to draw: the limit for this board is %d", most).
		Hintf("take a smaller board, or pick one solution with seed")
}

func (b *figure) allPaths(most int) ([]answer, error) {
	grid := b.grid()
	return kind.Checked(func() (all []answer, err error) {
		for path := range grid.All() {
			if len(all) == most {
				return nil, b.tooMany(most)
			}
			all = append(all, answer{steps: string(path)})
		}
		return all, nil
	}, b.checkAllPaths)
}

func (b *figure) checkAllPaths(all []answer) error {
	grid := b.grid()
	for _, a := range all {
		if fault := grid.Check(latticepaths.Path(a.steps)); fault != nil {
			return fault
		}
	}
	return grid.CheckTotal(big.NewInt(int64(len(all))))
}

func (b *figure) allQueens(most int) ([]answer, error) {
	// A bare board that is any larger has over 70,000 solutions, so there is no need to search.
	const largestSearched = 12
	p := b.queenPuzzle()
	if len(b.items) == 0 && p.Size > largestSearched {
		return nil, b.tooMany(most)
	}
	return kind.Checked(func() (all []answer, err error) {
		found, err := p.First(most+1, b.declared.Budget())
		if len(found) > most {
			return nil, b.tooMany(most)
		}
		for _, solution := range found {
			all = append(all, answer{queens: solution})
		}
		return all, err
	}, b.checkAllQueens)
}

func (b *figure) checkAllQueens(all []answer) error {
	p := b.queenPuzzle()
	for i, a := range all {
		if fault := p.Check(a.queens); fault != nil {
			return fmt.Errorf("solution %d: %w", i+1, fault)
		}
	}
	return nil
}

package board

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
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

func (b *figure) queenPuzzle() queens.Puzzle {
	p := queens.Puzzle{Size: b.rows}
	for _, item := range b.items {
		if item.piece == "queen" {
			p.Placed = append(p.Placed, item.cell)
		} else {
			p.Barred = append(p.Barred, item.cell)
		}
	}
	return p
}

func (b *figure) givenQueens() (columns queens.Solution) {
	for _, column := range b.queens.Value {
		columns = append(columns, column.Value-1)
	}
	return columns
}

func (b *figure) tourPuzzle() knight.Puzzle {
	p := knight.Puzzle{Rows: b.rows, Cols: b.cols, Closed: b.closed.Value}
	if len(b.items) > 0 {
		p.Start = &b.items[0].cell
	}
	return p
}

func (b *figure) grid() latticepaths.Grid {
	return latticepaths.Grid{Width: b.cols, Height: b.rows, Below: b.diagonal.Value == "below"}
}

// checkPuzzle refuses a puzzle that makes no sense, or a path that does not solve it.
func (b *figure) checkPuzzle() error {
	var fault error
	switch b.solve.Value {
	case boardQueens:
		if b.rows != b.cols {
			return b.size.Pos.Or(b.given.Pos).Errorf("the queens need a square board, not %d by %d", b.rows, b.cols).Hintf("write size: %d", max(b.rows, b.cols))
		}
		if fault := b.queenPuzzle().Check(b.givenQueens()); b.queens.Given && fault != nil {
			return b.queens.Pos.Errorf("these queens are not a solution: %w", fault).Hintf("mend the list, or remove it to have one found")
		}
	case boardTour:
		for i, item := range b.items {
			if i > 0 || item.piece != "knight" {
				return item.ref.Pos.Errorf("a knight's tour needs every square, so nothing else may stand on one").Hintf("place just one knight, where the tour starts; mark other squares with annotate")
			}
		}
		if tour := knight.Tour(b.route); b.path.Given {
			if n := len(tour); n > 1 && tour[0] == tour[n-1] && tour[:n-1].Closed() {
				tour = tour[:n-1]
			}
			fault = b.tourPuzzle().Check(tour)
		}
	case lattice:
		if b.route != nil {
			fault = errors.New("a lattice path runs along the lines, so it is written as steps, like RRURU")
		} else if b.path.Given {
			fault = b.grid().Check(latticepaths.Path(b.path.Value.steps))
		}
	}
	if fault != nil {
		return b.path.Pos.Errorf("this path is not a solution: %w", fault).Hintf("mend it, remove it to have one found, or remove solve to draw it as it is")
	}
	return nil
}

func (b *figure) countPaths() (latticepaths.Counts, error) {
	counts := b.grid().Count()
	return counts, b.grid().CheckTotal(counts.Total())
}

func (b *figure) findAnswer() (a answer, err error) {
	a.route = b.route
	a.steps = b.path.Value.steps
	seed := b.figure.Seed
	switch solve := b.solve.Value; {
	case b.queens.Given:
		a.queens = b.givenQueens()
	case solve == boardQueens:
		p := b.queenPuzzle()
		err = b.placedQueensAttack(p.Placed)
		if err == nil {
			a.queens, err = p.Solve(seed, b.figure.Budget())
		}
		if err == nil {
			err = p.Check(a.queens)
		}
	case b.path.Given:
	case solve == boardTour:
		var tour knight.Tour
		tour, err = b.tourPuzzle().Solve(seed, b.figure.Budget())
		if err == nil {
			err = b.tourPuzzle().Check(tour)
		}
		a.route = tour
		if tour.Closed() {
			a.route = append(slices.Clip(tour), tour[0])
		}
	case solve == lattice:
		counts, err := b.counts()
		if err != nil {
			return a, err
		}
		path := counts.Pick(seed)
		return answer{steps: string(path)}, b.grid().Check(path)
	}
	return a, b.blame(err)
}

func (b *figure) placedQueensAttack(placed []geometry.Cell) error {
	for i, c := range placed {
		if j := slices.IndexFunc(placed[:i], func(other geometry.Cell) bool { return queens.Attacks(c, other) }); j >= 0 {
			return solvers.Impossible("the queens at %s and at %s attack each other", b.numbers.Describe(placed[j]), b.numbers.Describe(c))
		}
	}
	return nil
}

// blame points a refutation at the key `solve`.
func (b *figure) blame(err error) error {
	if kind.IsImpossible(err) {
		return b.solve.Pos.Errorf("there is no solution: %w", err).Hintf("change the board, or draw it unsolved with view: problem")
	}
	return err
}

func (b *figure) noPuzzle(fact string) error {
	return diag.Errorf("the fact %s needs a puzzle to solve", fact).Hintf("add solve: queens, knights-tour or lattice-paths")
}

func (b *figure) solvable() (kind.Value, error) {
	if !b.solve.Given {
		return kind.Value{}, b.noPuzzle("solvable")
	}
	_, err := b.answer()
	if kind.IsImpossible(err) {
		return kind.Truth(false), nil
	}
	return kind.Truth(true), err
}

func (b *figure) solutions() (kind.Value, error) {
	var count *big.Int
	var err error
	switch b.solve.Value {
	case boardQueens:
		count, err = b.queenPuzzle().Count(b.figure.Budget())
	case boardTour:
		count, err = b.tourPuzzle().Count(b.figure.Budget())
	case lattice:
		counts, err := b.counts()
		return kind.Big(counts.Total()), err
	default:
		err = b.noPuzzle("solutions")
	}
	// A bare ErrGaveUp is a spent budget. One with a reason is a board that no effort could count.
	if errors.Is(errors.Unwrap(err), solvers.ErrGaveUp) {
		err = b.solve.Pos.Errorf("%w", err).Hintf("take a smaller board, or write the number in the text yourself")
	}
	if err != nil {
		return kind.Value{}, err
	}
	return kind.Big(count), nil
}

func (b *figure) pin() ([]kind.Pinned, error) {
	if !b.solve.Given || b.queens.Given || b.path.Given && b.solve.Value != boardQueens {
		return nil, nil
	}
	a, err := b.answer()
	switch {
	case err != nil:
		return nil, err
	case a.queens != nil:
		return []kind.Pinned{{Key: "queens", Value: " [" + boardColumns(a) + "]"}}, nil
	case a.steps != "":
		return []kind.Pinned{{Key: "path", Value: " " + a.steps}}, nil
	case len(a.route) < 2:
		return nil, nil
	}
	const perLine = 8
	var cells strings.Builder
	for i, c := range a.route {
		if i%perLine == 0 {
			cells.WriteString("\n ")
		}
		fmt.Fprintf(&cells, " [%d, %d],", c.Row+1, c.Col+1)
	}
	return []kind.Pinned{{Key: "path", Value: " [" + strings.TrimSuffix(cells.String(), ",") + "]"}}, nil
}

// allAnswers returns every placing of the queens, or every lattice path.
func (b *figure) allAnswers() (all []answer, err error) {
	const mostPanels, mostCells = 1000, 100_000
	most := min(mostPanels, mostCells/(b.rows*b.cols))
	tooMany := b.figure.View.Pos.Errorf("there are too many solutions to draw: the limit for this board is %d", most).Hintf("take a smaller board, or pick one solution with seed")
	if _, err := b.answer(); err != nil {
		return nil, err
	}
	if b.solve.Value == lattice {
		for path := range b.grid().All() {
			all = append(all, answer{steps: string(path)})
			if len(all) > most {
				return nil, tooMany
			}
			err = errors.Join(err, b.grid().Check(path))
		}
		return all, errors.Join(err, b.grid().CheckTotal(big.NewInt(int64(len(all)))))
	}
	p := b.queenPuzzle()
	if len(b.items) == 0 && p.Size > 12 {
		return nil, tooMany
	}
	found, err := p.First(most+1, b.figure.Budget())
	if len(found) > most {
		return nil, tooMany
	}
	for i, s := range found {
		if fault := p.Check(s); fault != nil {
			return nil, fmt.Errorf("solution %d: %w", i+1, fault)
		}
		all = append(all, answer{queens: s})
	}
	return all, err
}

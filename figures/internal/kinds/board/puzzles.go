package board

import (
	"errors"

	"bookfig/solvers/knight"
	"bookfig/solvers/latticepaths"
	"bookfig/solvers/queens"
)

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
	case solveQueens:
		if b.rows != b.cols {
			at := b.size.Pos.Or(b.given.Pos)
			return at.Errorf("the queens need a square board, not %d by %d", b.rows, b.cols).
				Hintf("write size: %d", max(b.rows, b.cols))
		}
		if fault := b.queenPuzzle().Check(b.givenQueens()); b.queens.Given && fault != nil {
			return b.queens.Pos.Errorf("these queens are not a solution: %w", fault).
				Hintf("mend the list, or remove it to have one found")
		}
	case solveTour:
		for i, item := range b.items {
			if i > 0 || item.piece != "knight" {
				return item.ref.Pos.Errorf("a knight's tour needs every square, so nothing else may stand on one").
					Hintf("place just one knight, where the tour starts; mark other squares with annotate")
			}
		}
		if b.path.Given {
			tour := knight.Tour(b.route)
			if n := len(tour); n > 1 && tour[0] == tour[n-1] && tour[:n-1].Closed() {
				tour = tour[:n-1]
			}
			fault = b.tourPuzzle().Check(tour)
		}
	case solvePaths:
		if b.route != nil {
			fault = errors.New("a lattice path runs along the lines, so it is written as steps, like RRURU")
		} else if b.path.Given {
			fault = b.grid().Check(latticepaths.Path(b.path.Value.steps))
		}
	}
	if fault != nil {
		return b.path.Pos.Errorf("this path is not a solution: %w", fault).
			Hintf("mend it, remove it to have one found, or remove solve to draw it as it is")
	}
	return nil
}

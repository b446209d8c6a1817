package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Refute returns a *solvers.NoSolutionError if a short argument shows that there is
// no tiling: the area, a colouring, a cell that no piece covers, the area of a part, or weights.
func Refute(p puzzle.Puzzle, budget *solvers.Budget) error {
	cells := freeCells(p.Board)
	if err := ByArea(p, cells); err != nil || cells == 0 {
		return err
	}
	if err := byCell(p, budget); err != nil {
		return err
	}
	if err := byColouring(p, cells); err != nil {
		return err
	}
	if err := byParts(p); err != nil {
		return err
	}
	return byWeights(p)
}

// ByArea refutes a puzzle whose pieces cannot add up to its number of Free cells.
func ByArea(p puzzle.Puzzle, cells int) error {
	counted := 0
	var sizes []int
	for _, piece := range p.Pieces {
		counted += piece.Count * piece.Size()
		if piece.Count == 0 {
			sizes = append(sizes, piece.Size())
		}
	}
	slices.Sort(sizes)
	sizes = slices.Compact(sizes)
	board := "the board has " + cellCount(p.Board, cells) + " to tile"
	switch rest := cells - counted; {
	case rest < 0 || rest > 0 && len(sizes) == 0:
		return solvers.Impossible("%s, but the pieces cover %d", board, counted)
	case isSum(rest, sizes):
		return nil
	case counted > 0:
		return solvers.Impossible("%s; the counted pieces leave %d, which is not %s", board, rest, sumOf(sizes))
	}
	return solvers.Impossible("%s, which is not %s", board, sumOf(sizes))
}

// isSum reports whether n is a sum of the sizes, which ascend, each any number of times.
func isSum(n int, sizes []int) bool {
	unit := 0
	for _, s := range sizes {
		unit = integer.GCD(unit, s)
	}
	if n == 0 || n%unit != 0 || n >= sizes[0]*sizes[len(sizes)-1] {
		return n == 0 || n%unit == 0
	}
	reached := make([]bool, n+1)
	reached[0] = true
	for _, s := range sizes {
		for total := s; total <= n; total++ {
			reached[total] = reached[total] || reached[total-s]
		}
	}
	return reached[n]
}

func byCell(p puzzle.Puzzle, budget *solvers.Budget) error {
	b := p.Board
	coverable := make([]bool, len(b.Owner))
	var placed []int32
	tries := int64(0)
	covers := func(form puzzle.Form, at geometry.Cell) (fits bool) {
		for _, part := range form {
			tries++
			if first := b.Index(geometry.Cell{Row: at.Row - part.Row, Col: at.Col - part.Col + form[0].Col}); first >= 0 {
				placed, fits = p.Place(placed[:0], form, first)
				tries += int64(len(placed))
				if fits {
					return true
				}
			}
		}
		return false
	}
	for i, owner := range b.Owner {
		if owner != geometry.Free || coverable[i] {
			continue
		}
		if !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool {
			return slices.ContainsFunc(piece.Forms, func(form puzzle.Form) bool { return covers(form, b.Cell(i)) })
		}) {
			return solvers.Impossible("no piece can cover %s", CellName(b, i))
		}
		for _, j := range placed {
			coverable[j] = true
		}
		const triesPerCharge = 1 << 16 // The budget is charged in batches.
		if tries > triesPerCharge {
			if err := budget.Spend(tries / 4); err != nil {
				return err
			}
			tries = 0
		}
	}
	return nil
}

func byParts(p puzzle.Puzzle) error {
	unit := 0
	for _, piece := range p.Pieces {
		unit = integer.GCD(unit, piece.Size())
	}
	distance := make([]int32, len(p.Board.Owner))
	for i, owner := range p.Board.Owner {
		if owner != geometry.Free || distance[i] != 0 {
			continue
		}
		if n := len(spread(p.Board, []int32{int32(i)}, distance)); n%unit != 0 {
			return solvers.Impossible("the board falls into parts, and the one with %s has %s, which is not a multiple of %d",
				CellName(p.Board, i), cellCount(p.Board, n), unit)
		}
	}
	return nil
}

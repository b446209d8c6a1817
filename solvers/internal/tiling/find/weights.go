package find

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

const longestWeighting = 16

// byWeights gives the rows the weights 1, −1 and then 0s, over and over, the columns
// likewise, and a square their product. If every piece weighs 0 wherever it lies, so must the board.
// Unlike a colouring, this settles mixed sizes, such as squares of sides 2 and 3.
func byWeights(p puzzle.Puzzle) error {
	if p.Board.Lattice != geometry.Squares {
		return nil
	}
	for rows := 2; rows <= longestWeighting; rows++ {
		for cols := 2; cols <= longestWeighting; cols++ {
			if !weightless(p.Pieces, rows, cols) {
				continue
			}
			board := newResidues(rows, cols)
			for i, owner := range p.Board.Owner {
				if owner == geometry.Free {
					board.add(i/p.Board.Cols, i%p.Board.Cols)
				}
			}
			if row, col, total := board.imbalance(); total != 0 {
				return solvers.Impossible("if the rows count %s by turns, the columns %s, and each square the product, "+
					"every piece adds up to 0 but the board to %s",
					weightsFrom(row, rows), weightsFrom(col, cols), strings.Replace(strconv.Itoa(total), "-", "−", 1))
			}
		}
	}
	return nil
}

func weightless(pieces []puzzle.Piece, rows, cols int) bool {
	for _, piece := range pieces {
		for _, form := range piece.Forms {
			r := newResidues(rows, cols)
			for _, cell := range form {
				r.add(cell.Row, cell.Col%cols+cols)
			}
			if _, _, total := r.imbalance(); total != 0 {
				return false
			}
		}
	}
	return true
}

// residues counts cells by their row modulo rows and their column modulo cols.
type residues struct {
	rows, cols int
	counts     []int
}

func newResidues(rows, cols int) residues { return residues{rows, cols, make([]int, rows*cols)} }

func (r residues) add(row, col int) { r.counts[row%r.rows*r.cols+col%r.cols]++ }

// imbalance returns a row and a column to weigh 1, the next of each weighing −1, for which the total is not 0.
// If there are none, the total is 0 however the cells are slid.
func (r residues) imbalance() (row, col, total int) {
	for row := range r.rows - 1 {
		for col := range r.cols - 1 {
			at := r.counts[row*r.cols+col:]
			if total := at[0] - at[1] - at[r.cols] + at[r.cols+1]; total != 0 {
				return row, col, total
			}
		}
	}
	return 0, 0, 0
}

func weightsFrom(first, period int) string {
	words := slices.Repeat([]string{"0"}, period)
	words[first], words[first+1] = "1", "−1"
	return "(" + strings.Join(words, ", ") + ")"
}

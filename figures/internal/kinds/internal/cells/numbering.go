package cells

import (
	"fmt"
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Numbering is how an author names the cells of a board, from 1.
type Numbering struct {
	Board *geometry.Board
	// ByPosition counts along each row from its first cell, not from the window's first column.
	ByPosition bool
}

// span returns the window's column for a row's number 1, and the row's last number.
func (n Numbering) span(row int) (start, last int) {
	if !n.ByPosition {
		return 0, n.Board.Cols
	}
	line := n.Board.Owner[row*n.Board.Cols:][:n.Board.Cols]
	start = max(slices.IndexFunc(line, IsOnBoard), 0)
	for start+last < len(line) && IsOnBoard(line[start+last]) {
		last++
	}
	return start, last
}

// along is the word for a cell's second number.
func (n Numbering) along() string {
	if n.ByPosition {
		return "position"
	}
	return "column"
}

// cell returns the cell at a row and a column or position. Its errors have no place.
func (n Numbering) cell(row, along int) (geometry.Cell, error) {
	outside := diag.Errorf("row %d, %s %d is outside the board", row, n.along(), along)
	if len(n.Board.Owner) == 0 {
		return geometry.Cell{}, outside.Hintf("this board has no cells")
	}
	if row < 1 || row > n.Board.Rows {
		return geometry.Cell{}, outside.Hintf("rows run from 1 to %d, from the top", n.Board.Rows)
	}
	start, last := n.span(row - 1)
	if along < 1 || along > last {
		return geometry.Cell{}, outside.Hintf("in that row, %ss run from 1 to %d, from the left", n.along(), last)
	}
	c := geometry.Cell{Row: row - 1, Col: start + along - 1 + n.Board.Left}
	if !IsOnBoard(n.Board.At(c)) {
		return c, outside.Hintf("columns are counted from the left of the whole board, and this row has no cell there")
	}
	return c, nil
}

// NumbersOf returns the two numbers by which a spec names a cell.
func (n Numbering) NumbersOf(c geometry.Cell) (row, along int) {
	start, _ := n.span(c.Row)
	return c.Row + 1, c.Col - n.Board.Left - start + 1
}

// Describe names a cell for a message or alt text: "row 2, column 3".
func (n Numbering) Describe(c geometry.Cell) string {
	row, along := n.NumbersOf(c)
	return fmt.Sprintf("row %d, %s %d", row, n.along(), along)
}

// Position maps [row, column] to steps: whole numbers are the middles of cells.
func (n Numbering) Position(drawn *scene.Board) func(row, along float64) geometry.Vec {
	return func(row, along float64) geometry.Vec {
		if n.Board.Rows > 0 {
			nearestRow := min(max(math.Round(row), 1), float64(n.Board.Rows))
			start, _ := n.span(int(nearestRow) - 1)
			along += float64(start)
		}
		if n.Board.Lattice == geometry.Squares {
			return drawn.TopLeft.Add(geometry.Vec{X: along - 0.5, Y: 0.5 - row})
		}
		whole := row == math.Round(row) && along == math.Round(along)
		if whole && max(math.Abs(row), math.Abs(along)) < math.MaxInt32 {
			return drawn.Centre(geometry.Cell{Row: int(row) - 1, Col: int(along) - 1 + n.Board.Left}).Steps
		}
		_, height, step := drawn.Pitch()
		return drawn.TopLeft.Add(geometry.Vec{X: float64(along / 2), Y: (0.5 - row) * float64(height) / float64(step)})
	}
}

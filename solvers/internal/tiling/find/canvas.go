package find

import (
	"cmp"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

// canvas is a board being tiled. A cell under a piece holds the index of that piece's first cell.
type canvas struct {
	*geometry.Board
	// pieces has those with a count first, then the larger.
	pieces       []puzzle.Piece
	stock, sizes []int
	// counted says which piece lies at a first cell, for pieces with a count.
	counted map[int32]int
	// reach is the most rows or columns that a piece spans, in the width of a cell's side.
	reach int

	budget *solvers.Budget
	err    error

	search         cover.Search
	marked, placed []int32
	lifted         []liftedCell
}

func newCanvas(p puzzle.Puzzle, budget *solvers.Budget) *canvas {
	c := &canvas{Board: p.Board, pieces: slices.Clone(p.Pieces), counted: map[int32]int{}, budget: budget}
	if len(c.pieces) == 1 {
		c.pieces[0].Count = 0 // The area settles it.
	}
	slices.SortStableFunc(c.pieces, func(a, b puzzle.Piece) int {
		return cmp.Or(min(b.Count, 1)-min(a.Count, 1), b.Size()-a.Size())
	})
	for _, piece := range c.pieces {
		c.stock = append(c.stock, cmp.Or(piece.Count, cover.Any))
		c.sizes = append(c.sizes, piece.Size())
		for _, form := range piece.Forms {
			b := boxOf(form)
			c.reach = max(c.reach, b.rows(), (b.cols()+c.aspect()-1)/c.aspect())
		}
	}
	return c
}

// aspect is how many columns make the width of a cell's side.
func (c *canvas) aspect() int {
	if c.Lattice == geometry.Triangles {
		return 2
	}
	return 1
}

func (c *canvas) freeCount() int { return freeCells(c.Board) }

func freeCells(b *geometry.Board) int {
	n := 0
	for _, owner := range b.Owner {
		if owner == geometry.Free {
			n++
		}
	}
	return n
}

func (c *canvas) owesPieces() bool {
	return slices.ContainsFunc(c.stock, func(n int) bool { return n > 0 })
}

// spend charges the budget, and reports whether work may go on.
func (c *canvas) spend(steps int64) bool {
	if c.err == nil {
		c.err = c.budget.Spend(steps)
	}
	return c.err == nil
}

// neighbours returns the indices of the cells of the window that share an edge with cell i.
func neighbours(b *geometry.Board, i int32) (indices [4]int32, n int) {
	cells, count := b.Lattice.Neighbours(b.Cell(int(i)))
	for _, cell := range cells[:count] {
		if j := b.Index(cell); j >= 0 {
			indices[n] = int32(j)
			n++
		}
	}
	return indices, n
}

// box is the rows from top and the columns from left, up to but without bottom and right.
type box struct{ top, left, bottom, right int }

func (b box) rows() int { return b.bottom - b.top }
func (b box) cols() int { return b.right - b.left }

func (b box) with(row, col int) box {
	if b.rows() == 0 {
		return box{row, col, row + 1, col + 1}
	}
	return box{min(b.top, row), min(b.left, col), max(b.bottom, row+1), max(b.right, col+1)}
}

func boxOf(form puzzle.Form) (b box) {
	for _, cell := range form {
		b = b.with(cell.Row, cell.Col)
	}
	return b
}

// grown returns b with a margin, in sides of a cell, kept within the canvas.
func (c *canvas) grown(b box, margin int) box {
	across := margin * c.aspect()
	return box{max(b.top-margin, 0), max(b.left-across, 0), min(b.bottom+margin, c.Rows), min(b.right+across, c.Cols)}
}

func (c *canvas) cellBox(i int32) box { return box{}.with(int(i)/c.Cols, int(i)%c.Cols) }

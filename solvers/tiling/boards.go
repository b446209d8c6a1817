package tiling

import "bookfig/geometry"

// Rectangle returns a board of squares, all Free.
func Rectangle(rows, cols int) *geometry.Board {
	return rowsBetween(geometry.Squares, rows, cols, func(int) (int, int) { return 0, cols })
}

// Aztec returns the Aztec diamond of an order: rows of 2, 4, …, 4, 2 squares.
func Aztec(order int) *geometry.Board {
	return rowsBetween(geometry.Squares, 2*order, 2*order, func(row int) (int, int) {
		indent := max(order-1-row, row-order)
		return indent, 2*order - indent
	})
}

// Pyramid returns the triangle of a side that stands on its base.
func Pyramid(side int) *geometry.Board {
	b := rowsBetween(geometry.Triangles, side, max(2*side-1, 0), func(row int) (int, int) { return side - 1 - row, side + row })
	b.Left = (side + 1) % 2
	return b
}

// Hexagon returns the hexagon of triangles whose top, upper right and lower right sides are a, b and c.
func Hexagon(a, b, c int) *geometry.Board {
	board := rowsBetween(geometry.Triangles, b+c, 2*a+b+c-1, func(row int) (int, int) {
		return max(c-1-row, row-c), 2*a + b + c - 1 - max(b-1-row, row-b)
	})
	board.Left = (c + 1) % 2
	return board
}

func rowsBetween(lattice geometry.Lattice, rows, cols int, span func(row int) (from, to int)) *geometry.Board {
	b := &geometry.Board{Lattice: lattice, Rows: rows, Cols: cols, Owner: make([]int32, rows*cols)}
	for row := range rows {
		from, to := span(row)
		line := b.Owner[row*cols:][:cols]
		for col := range line {
			line[col] = geometry.Outside
			if from <= col && col < to {
				line[col] = geometry.Free
			}
		}
	}
	return b
}

package count

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strings"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

func budget() *solvers.Budget { return solvers.NewBudget(context.Background(), 1) }

const stepsPerEffort = 1_500_000_000

// stepsOf returns a count with the steps that it was charged. A budget tells
// what is spent only on passing a thousandth, so this makes it pass one.
func stepsOf(count func(*problem) (*big.Int, error), p puzzle.Puzzle) (*big.Int, int64, error) {
	b := budget()
	n, err := newProblem(p, b).run(count)
	var spent float64
	b.Progress = func(fraction float64) { spent = fraction }
	const thousandth = stepsPerEffort/1000 + 1
	_ = b.Spend(thousandth)
	return n, int64(math.Round(spent*stepsPerEffort)) - thousandth, err
}

// region returns the cells of a window that inside accepts.
func region(lattice geometry.Lattice, rows, cols int, inside func(row, col int) bool) *geometry.Board {
	b := &geometry.Board{Lattice: lattice, Rows: rows, Cols: cols, Owner: slices.Repeat([]int32{geometry.Outside}, rows*cols)}
	for i := range b.Owner {
		if inside(i/cols, i%cols) {
			b.Owner[i] = geometry.Free
		}
	}
	return b
}

func rectangle(rows, cols int, covered ...geometry.Cell) *geometry.Board {
	b := region(geometry.Squares, rows, cols, func(int, int) bool { return true })
	for _, c := range covered {
		b.Owner[b.Index(c)] = geometry.Covered
	}
	return b
}

func at(row, col int) geometry.Cell { return geometry.Cell{Row: row, Col: col} }

func abs(n int) int { return max(n, -n) }

func aztec(order int) *geometry.Board {
	return region(geometry.Squares, 2*order, 2*order, func(row, col int) bool {
		return abs(2*row+1-2*order)+abs(2*col+1-2*order) <= 2*order
	})
}

func pyramid(side int) *geometry.Board {
	apex := side &^ 1
	return region(geometry.Triangles, side, 2*side+1, func(row, col int) bool { return abs(col-apex) <= row })
}

// hexagon has the side a along its top, then b, then c, clockwise.
func hexagon(a, b, c int) *geometry.Board {
	corner := (c + 1) &^ 1
	return region(geometry.Triangles, b+c, corner+2*a+b+1, func(row, col int) bool {
		left := max(-row, row-2*c+1)
		right := 2*a + min(row, 2*b-1-row)
		return left <= col-corner && col-corner <= right
	})
}

// shape reads rows that are parted by spaces.
func shape(picture string) []geometry.Cell {
	var cells []geometry.Cell
	for row, line := range strings.Fields(picture) {
		for col, char := range line {
			if char == 'o' {
				cells = append(cells, at(row, col))
			}
		}
	}
	return cells
}

// tiled returns the puzzle of a board and some pieces that turn and flip freely.
func tiled(b *geometry.Board, count int, pictures ...string) puzzle.Puzzle {
	p := puzzle.Puzzle{Board: b}
	for _, picture := range pictures {
		p.Pieces = append(p.Pieces, puzzle.Piece{Forms: puzzle.Forms(b.Lattice, shape(picture), true, true), Count: count})
	}
	return p
}

const y5 = "oooo .o"

var (
	tetrominoes = []string{"oooo", "oo oo", "ooo .o", "ooo o", ".oo oo"}
	pentominoes = []string{
		".oo oo .o", "ooooo", "oooo o", "ooo ..oo", "ooo oo", "ooo .o .o",
		"ooo o.o", "ooo o o", "o oo .oo", ".o ooo .o", y5, "oo .o .oo",
	}
)

func holedChessboard() *geometry.Board {
	return rectangle(8, 8, at(3, 3), at(3, 4), at(4, 3), at(4, 4))
}

package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/count"
	"bookfig/solvers/internal/tiling/puzzle"
)

const (
	boundWindow = 6  // the side of a window
	boundCells  = 80 // a window's pieces are counted only if they cover no more
)

// AtLeast returns a lower bound on the number of tilings, given one with numbered pieces.
// Each piece belongs to the window of its first cell, so the windows can be laid again independently.
func AtLeast(p puzzle.Puzzle, tiled *geometry.Board, enough int64, budget *solvers.Budget) (int64, error) {
	c := newCanvas(p, budget)
	if c.owesPieces() {
		return 1, nil
	}
	across := boundWindow * c.aspect()
	perRow := tiled.Cols/across + 1
	windows := make([][]geometry.Cell, (tiled.Rows/boundWindow+1)*perRow)
	var windowOf []int
	for i, piece := range tiled.Owner {
		if int(piece) == len(windowOf) {
			windowOf = append(windowOf, i/tiled.Cols/boundWindow*perRow+i%tiled.Cols/across)
		}
		if piece >= 0 {
			windows[windowOf[piece]] = append(windows[windowOf[piece]], tiled.Cell(i))
		}
	}
	bound := int64(1)
	for _, cells := range windows {
		if len(cells) == 0 || len(cells) > boundCells || bound > enough {
			continue
		}
		form := puzzle.Normalise(tiled.Lattice, cells)
		span := boxOf(form)
		shift := -span.left + span.left&1 // Even, so that triangles keep their direction.
		part := &geometry.Board{Lattice: tiled.Lattice, Rows: span.rows(), Cols: span.right + shift}
		part.Owner = slices.Repeat([]int32{geometry.Outside}, part.Rows*part.Cols)
		for _, cell := range form {
			part.Owner[cell.Row*part.Cols+cell.Col+shift] = geometry.Free
		}
		ways, err := count.Tilings(puzzle.Puzzle{Board: part, Pieces: c.pieces}, budget)
		if err != nil {
			return 0, err
		}
		if !ways.IsInt64() || ways.Int64() > enough {
			return enough + 1, nil
		}
		bound *= ways.Int64()
	}
	return bound, nil
}

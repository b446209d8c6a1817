// Package cells is what the kinds with a board share: how an author names a cell, the keys that
// take cells or shade them, and the anchors that point at them. It knows nothing of pieces.
package cells

import (
	"bookfig/geometry"
)

// Max is the most cells that a spec may list, or give a board that is tiled by search.
const Max = 1_000_000

// Count returns how many cells have an owner.
func Count(b *geometry.Board, owner int32) int {
	n := 0
	for _, o := range b.Owner {
		if o == owner {
			n++
		}
	}
	return n
}

// Cover marks a cell as Covered, unless it is nil.
func Cover(b *geometry.Board, c *geometry.Cell) {
	if c != nil {
		b.Owner[b.Index(*c)] = geometry.Covered
	}
}

// Where lists the cells whose owners keep accepts, in reading order.
func Where(b *geometry.Board, keep func(owner int32) bool) (cells []geometry.Cell) {
	for i, owner := range b.Owner {
		if keep(owner) {
			cells = append(cells, b.Cell(i))
		}
	}
	return cells
}

// Set returns some cells as a set.
func Set(cells []geometry.Cell) map[geometry.Cell]bool {
	set := make(map[geometry.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// IsOnBoard reports whether an owner is that of a cell, and not of a gap in the board's window.
func IsOnBoard(owner int32) bool { return owner != geometry.Outside }

// IsCovered reports whether an owner is that of a cell that is left out of the puzzle.
func IsCovered(owner int32) bool { return owner == geometry.Covered }

// Noun returns what one of a board's cells is called.
func Noun(b *geometry.Board) string {
	if b.Lattice == geometry.Triangles {
		return "triangle"
	}
	return "square"
}

// Bounds returns the first row and column of the window that hold a cell, and how many do from there.
func Bounds(b *geometry.Board) (top, left, rows, cols int) {
	top, left = b.Rows, b.Cols
	bottom, right := 0, 0
	for row := range b.Rows {
		for col, owner := range b.Owner[row*b.Cols:][:b.Cols] {
			if IsOnBoard(owner) {
				top = min(top, row)
				left = min(left, col)
				bottom = row + 1
				right = max(right, col+1)
			}
		}
	}
	return top, left, max(bottom-top, 0), max(right-left, 0)
}

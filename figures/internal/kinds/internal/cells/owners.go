package cells

import (
	"bookfig/geometry"
)

func OwnedBy(b *geometry.Board, owner int32) int {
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

func Where(b *geometry.Board, keep func(owner int32) bool) (cells []geometry.Cell) {
	for i, owner := range b.Owner {
		if keep(owner) {
			cells = append(cells, b.Cell(i))
		}
	}
	return cells
}

func Set(cells []geometry.Cell) map[geometry.Cell]bool {
	set := make(map[geometry.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func IsOnBoard(owner int32) bool { return owner != geometry.Outside }

// MaxTiled is the most that a board to be tiled may have.
const MaxTiled = 1_000_000

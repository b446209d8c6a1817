package array

import (
	"math"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// cellAt returns a cell, by its row and column from 0, if one is drawn there.
func (s *sheet) cellAt(row, column int) (part scene.Part, ok bool) {
	if row < 0 || row >= len(s.cells) || column < 0 || column >= len(s.cells[row]) || s.cells[row][column] == (scene.Box{}) {
		return part, false
	}
	return table.Area(table.UsualNames().Cell(row, column), s.cells[row][column]), true
}

// findCell reads a column, or a row and a column, that are counted from firstRow and first.
func (s *sheet) findCell(words []string, firstRow, first int) (scene.Part, bool) {
	numbers, ok := kind.AnchorNumbers(words, len(words))
	switch {
	case ok && len(numbers) == 1:
		return s.cellAt(0, numbers[0]-first)
	case ok && len(numbers) == 2:
		return s.cellAt(numbers[0]-firstRow, numbers[1]-first)
	}
	return scene.Part{}, false
}

func (s *sheet) cellAnchors() []scene.Family {
	family := func(name string, firstRow, first int, more string) scene.Family {
		return scene.Family{Name: name, Find: func(words []string) (scene.Part, error) {
			if part, ok := s.findCell(words, firstRow, first); ok {
				return part, nil
			}
			missing := scene.Missing(name, words)
			if len(s.cells) == 1 {
				return scene.Part{}, missing.Hintf("write %s and a number from %d to %d%s", name, first, first+s.columns-1, more)
			}
			return scene.Part{}, missing.Hintf("write %s, a row from %d to %d and a column from %d to %d%s",
				name, firstRow, firstRow+len(s.cells)-1, first, first+s.columns-1, more)
		}}
	}
	cells := family("cell", 1, 1, "; or point at one by its index, like `index "+strconv.Itoa(s.first)+"`")
	cells.All = func(yield func(scene.Part) bool) {
		for row := range s.cells {
			for column := range s.cells[row] {
				if part, ok := s.cellAt(row, column); ok && !yield(part) {
					return
				}
			}
		}
	}
	return []scene.Family{
		cells,
		family("index", s.firstRow, s.first, ""),
		scene.Numbered("row", len(s.cells), func(row int) scene.Part { return s.block(row, 0, row, s.columns-1) }),
		scene.Numbered("column", s.columns, func(column int) scene.Part { return s.block(0, column, len(s.cells)-1, column) }),
	}
}

func (s *sheet) block(top, left, bottom, right int) scene.Part {
	return table.Group("", s.boxOf(top, left, bottom, right))
}

// boxOf returns the box round the cells that are drawn between two corners.
func (s *sheet) boxOf(top, left, bottom, right int) scene.Box {
	var whole scene.Box
	for _, cells := range s.cells[top : bottom+1] {
		for _, box := range cells[min(left, len(cells)):min(right+1, len(cells))] {
			switch {
			case whole == (scene.Box{}):
				whole = box
			case box != (scene.Box{}):
				whole = whole.Union(box)
			}
		}
	}
	return whole
}

// position maps [row, column] to steps by way of the nearest cell.
func (s *sheet) position(row, column float64) geometry.Vec {
	nearest := func(x float64, count int) int { return int(min(max(math.Round(x), 1), float64(count))) }
	r := nearest(row, len(s.cells))
	c := nearest(column, len(s.cells[r-1]))
	for s.cells[r-1][c-1] == (scene.Box{}) {
		c++
	}
	box := s.cells[r-1][c-1]
	return box.Centre().Add(geometry.Vec{X: float64((column - float64(c)) * box.Size().X), Y: float64((float64(r) - row) * box.Size().Y)})
}

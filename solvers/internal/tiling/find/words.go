package find

import (
	"fmt"
	"strconv"

	"bookfig/geometry"
	"bookfig/internal/prose"
)

func sumOf(sizes []int) string {
	if len(sizes) == 1 {
		return fmt.Sprint("a multiple of ", sizes[0])
	}
	return "a sum of pieces of " + list(sizes, "and")
}

func cellCount(b *geometry.Board, n int) string {
	noun := "square"
	if b.Lattice == geometry.Triangles {
		noun = "triangle"
	}
	return prose.Count(n, noun)
}

// CellName says which cell of the window has index i, as a reader would find it.
func CellName(b *geometry.Board, i int) string {
	row, col := i/b.Cols, i%b.Cols
	if b.Lattice == geometry.Squares {
		return fmt.Sprintf("the square in row %d, column %d", row+1, col+1)
	}
	position := 0
	for _, owner := range b.Owner[i-col : i+1] {
		if owner != geometry.Outside {
			position++
		}
	}
	return fmt.Sprintf("triangle %d of row %d", position, row+1)
}

func list(numbers []int, conjunction string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return prose.List(words, conjunction)
}

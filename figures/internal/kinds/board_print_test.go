package kinds_test

import (
	"testing"

	"bookfig/internal/figuretest"
)

func TestBoardsAndSetsPrintCleanlyAndAreDescribed(t *testing.T) {
	for _, source := range []string{
		"board, size: 1", "board, shade: chess, coordinates: true, items: ♜♞♝♛♚♟● ♖♘♗♕♔♙○",
		`board, size: 4, items: {a1: white, a3: x, b2: '$\frac{a}{b}$', d4: black}, path: [a1, a3, c4, d4]`,
		"board, size: 3x4, solve: lattice-paths, each: {view: [problem, solution, counts]}",
		"board, size: 8, solve: lattice-paths, view: counts", "board, size: 20, solve: knights-tour, view: numbers",
		"board, size: 50, solve: queens", "board, size: 8, solve: queens, view: all",
		"venn, sets: 3, each: {shade: [A, not A, A xor B, U]}, label: '$\\fact{formula}$'",
		"venn, sets: 3, elements: {A: 1..30, B: 20..50, C: [1..5, 25..35, 51..60], U: 1..75}, shade: A xor B xor C",
		"venn, sets: [Cats, Dogs, Goldfish], universe: Households, elements: {Cats: [Ann, Bartholomew], Dogs: [Ann], U: [Dee, Ed]}",
		"venn, elements: {A: 1..9, B: 5..12}, width: 60mm", "venn, universe: ''",
		"pascal, rows: 1", "pascal, rows: 16, shade: mod 5", "pascal, rows: 12, view: binomials, shade: odd, headings: true",
		"pascal, rows: 32, shade: odd, view: remainders", "pascal, rows: 100, shade: even", "pascal, rows: 40, shade: mod 4, headings: true",
	} {
		figuretest.CheckPrintsCleanly(t, "{kind: "+source+"}")
	}
}

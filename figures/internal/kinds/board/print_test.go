package board_test

import (
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestPrintsCleanlyAndIsDescribed(t *testing.T) {
	for _, keys := range []string{
		"size: 1",
		"shade: chess, coordinates: true, items: ♜♞♝♛♚♟● ♖♘♗♕♔♙○",
		`size: 4, items: {a1: white, a3: x, b2: '$\frac{a}{b}$', d4: black}, path: [a1, a3, c4, d4]`,
		"size: 3x4, solve: lattice-paths, each: {view: [problem, solution, counts]}",
		"size: 8, solve: lattice-paths, view: counts",
		"size: 20, solve: knights-tour, view: numbers",
		"size: 50, solve: queens",
		"size: 8, solve: queens, view: all",
	} {
		figuretest.CheckPrintsCleanly(t, "{kind: board, "+keys+"}")
	}
}

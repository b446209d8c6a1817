package tiling

import (
	"context"
	"errors"
	"strings"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/dlx"
)

func budget() *solvers.Budget { return solvers.NewBudget(context.Background(), 1) }

// pieces reads pictures. On triangles the top left character points up.
func pieces(count int, pictures ...string) []Piece {
	all := make([]Piece, len(pictures))
	for i, picture := range pictures {
		all[i].Count = count
		for row, line := range strings.Fields(picture) {
			for col, r := range line {
				if r == 'o' {
					all[i].Cells = append(all[i].Cells, geometry.Cell{Row: row, Col: col})
				}
			}
		}
	}
	return all
}

func anyOf(b *geometry.Board, pictures ...string) Puzzle {
	return Puzzle{Board: b, Pieces: pieces(0, pictures...)}
}

var (
	tetrominoes = []string{"oooo", "oo oo", "ooo .o.", "ooo o", ".oo oo"}
	pentominoes = []string{
		".oo oo .o", "ooooo", "oooo o", "oo .ooo", "oo oo o", "ooo .o .o",
		"o.o ooo", "o o ooo", "o oo .oo", ".o ooo .o", "oooo .o", "oo .o .oo",
	}
)

// without covers cells, given as row and column from 0.
func without(b *geometry.Board, places ...int) *geometry.Board {
	for i := 0; i < len(places); i += 2 {
		b.Owner[places[i]*b.Cols+places[i+1]] = geometry.Covered
	}
	return b
}

func oracle(p Puzzle) int64 {
	compiled, _ := p.compile()
	return dlx.Count(compiled)
}

// settled reports whether a solver found a tiling, which must pass the checker, or refuted the puzzle.
func settled(t testing.TB, p Puzzle, found *Tiling, err error) bool {
	t.Helper()
	if _, impossible := errors.AsType[*solvers.NoSolutionError](err); impossible {
		return false
	}
	if err == nil {
		err = p.Check(found)
	}
	if err != nil {
		t.Fatalf("%d×%d: %v", p.Board.Rows, p.Board.Cols, err)
	}
	return true
}

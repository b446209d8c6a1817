package find

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/dlx"
	"bookfig/solvers/internal/tiling/puzzle"
)

// randomPuzzle has a small board with holes, and one or two of the shapes.
func randomPuzzle(r *rand.Rand, lattice geometry.Lattice, shape func() []geometry.Cell) puzzle.Puzzle {
	p := puzzle.Puzzle{Board: rectangle(2+r.IntN(3), 2+r.IntN(5))}
	p.Board.Lattice = lattice
	for range r.IntN(3) {
		p.Board.Owner[r.IntN(len(p.Board.Owner))] = geometry.Covered
	}
	rotate, mirror := r.IntN(4) > 0, r.IntN(2) > 0
	for range 1 + r.IntN(2) {
		p.Pieces = append(p.Pieces, puzzle.Piece{Forms: puzzle.Forms(lattice, shape(), rotate, mirror)})
	}
	return p
}

// checkArgument insists that an argument refutes many puzzles, and none that has a tiling.
func checkArgument(t *testing.T, next func() puzzle.Puzzle, argument func(puzzle.Puzzle) error) {
	t.Helper()
	refuted, tileable := 0, 0
	for range 800 {
		p := next()
		before := slices.Clone(p.Board.Owner)
		tilings := dlx.Count(p)
		_, impossible := errors.AsType[*solvers.NoSolutionError](argument(p))
		switch {
		case !slices.Equal(before, p.Board.Owner):
			t.Fatalf("%+v changed the board from %v to %v", p.Pieces, before, p.Board.Owner)
		case impossible && tilings > 0:
			t.Fatalf("%+v on %+v was refuted, but has %d tilings", p.Pieces, p.Board, tilings)
		case impossible:
			refuted++
		case tilings > 0:
			tileable++
		}
	}
	if refuted < 50 || tileable < 50 {
		t.Errorf("only %d puzzles were refuted and %d tileable", refuted, tileable)
	}
}

func TestPruningRefutesOnlyWhatHasNoTiling(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	checkArgument(t, func() puzzle.Puzzle {
		lattice := geometry.Lattice(r.IntN(2))
		return randomPuzzle(r, lattice, func() []geometry.Cell {
			cells := []geometry.Cell{{}}
			for size := 2 + r.IntN(3); len(cells) < size; {
				around, n := lattice.Neighbours(cells[r.IntN(len(cells))])
				if c := around[r.IntN(n)]; !slices.Contains(cells, c) {
					cells = append(cells, c)
				}
			}
			return cells
		})
	}, func(p puzzle.Puzzle) error { return newCanvas(p, solvers.NewBudget(t.Context(), 1)).prune() })
}

func TestWeightsRefuteOnlyWhatHasNoTiling(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	checkArgument(t, func() puzzle.Puzzle {
		return randomPuzzle(r, geometry.Squares, func() (cells []geometry.Cell) {
			block := rectangle(1+r.IntN(3), 2+r.IntN(2))
			for i := range block.Owner {
				cells = append(cells, block.Cell(i))
			}
			return cells
		})
	}, byWeights)
}

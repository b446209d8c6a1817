// Package tiling divides boards of squares or triangles into pieces: it finds
// a tiling or says why there is none, counts tilings, and checks them.
package tiling

import (
	"errors"
	"fmt"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/find"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Puzzle asks for the Free cells of a board to be divided into pieces. No method changes the board.
type Puzzle struct {
	Board  *geometry.Board
	Pieces []Piece
	// NoRotate and NoMirror forbid turning the pieces, and turning them over from left to right.
	NoRotate, NoMirror bool
}

// Piece is a shape whose cells are joined by their edges.
type Piece struct {
	Cells []geometry.Cell
	// Count is how many a tiling must use, or 0 for any number.
	Count int
}

// Tiling is a board with pieces on it, numbered from 0 in the reading order of their first cells.
type Tiling struct {
	geometry.Board
	Pieces int
}

// numbered finishes a board whose cells hold the index of their piece's first cell.
func numbered(b *geometry.Board) *Tiling { return &Tiling{*b, find.Number(b.Owner)} }

func cloned(b *geometry.Board) *geometry.Board {
	copied := *b
	copied.Owner = slices.Clone(b.Owner)
	return &copied
}

// Validate returns an error if a piece is empty or in parts, or is listed both with a count and without.
func (p Puzzle) Validate() error {
	_, err := p.compile()
	return err
}

// compile orients the pieces and merges equal ones.
func (p Puzzle) compile() (puzzle.Puzzle, error) {
	compiled := puzzle.Puzzle{Board: p.Board}
	for i, piece := range p.Pieces {
		if piece.Count < 0 || !connected(p.Board.Lattice, piece.Cells) {
			return compiled, fmt.Errorf("piece %d is not one run of cells joined by their edges", i+1)
		}
		forms := puzzle.Forms(p.Board.Lattice, piece.Cells, !p.NoRotate, !p.NoMirror)
		equal := slices.IndexFunc(compiled.Pieces, func(other puzzle.Piece) bool {
			return slices.ContainsFunc(other.Forms, func(f puzzle.Form) bool { return slices.Equal(f, forms[0]) })
		})
		switch {
		case equal < 0:
			compiled.Pieces = append(compiled.Pieces, puzzle.Piece{Forms: forms, Count: piece.Count})
		case (compiled.Pieces[equal].Count == 0) != (piece.Count == 0):
			return compiled, errors.New("one shape is listed both with a count and without")
		default:
			compiled.Pieces[equal].Count += piece.Count
		}
	}
	return compiled, nil
}

func connected(lattice geometry.Lattice, cells []geometry.Cell) bool {
	if len(cells) == 0 {
		return false
	}
	unseen := map[geometry.Cell]bool{}
	for _, c := range cells {
		unseen[c] = true
	}
	delete(unseen, cells[0])
	seen := []geometry.Cell{cells[0]}
	for k := 0; k < len(seen); k++ {
		around, n := lattice.Neighbours(seen[k])
		for _, c := range around[:n] {
			if unseen[c] {
				delete(unseen, c)
				seen = append(seen, c)
			}
		}
	}
	return len(seen) == len(cells)
}

// refuted compiles the puzzle and tries the short arguments against it.
func (p Puzzle) refuted(budget *solvers.Budget) (puzzle.Puzzle, error) {
	compiled, err := p.compile()
	if err != nil {
		return compiled, err
	}
	return compiled, find.Refute(compiled, budget)
}

// Solve returns a tiling, a *solvers.NoSolutionError or solvers.ErrGaveUp. Seed 0
// gives a plain tiling and any other a random-looking one; the budget never changes which.
func (p Puzzle) Solve(seed uint64, budget *solvers.Budget) (*Tiling, error) {
	compiled, err := p.refuted(budget)
	if err != nil {
		return nil, err
	}
	compiled.Board = cloned(p.Board)
	if err := find.Tiling(compiled, budget); err != nil {
		return nil, err
	}
	return shuffled(compiled, seed, budget)
}

func shuffled(tiled puzzle.Puzzle, seed uint64, budget *solvers.Budget) (*Tiling, error) {
	if seed != 0 {
		if err := find.Shuffle(tiled, seed, budget); err != nil {
			return nil, err
		}
	}
	return numbered(tiled.Board), nil
}

package tiling

import (
	"math/bits"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/find"
)

// Triominoes is the problem of tiling a square board with L-triominoes.
type Triominoes struct {
	Size int
	// Covered is the square left out, if any. It must lie on the board.
	Covered *geometry.Cell
}

// Puzzle states the problem in general terms.
func (t Triominoes) Puzzle() Puzzle {
	b := Rectangle(t.Size, t.Size)
	if t.Covered != nil {
		b.Owner[b.Index(*t.Covered)] = geometry.Covered
	}
	return Puzzle{Board: b, Pieces: []Piece{{Cells: []geometry.Cell{{Row: 0, Col: 0}, {Row: 1, Col: 0}, {Row: 1, Col: 1}}}}}
}

// Steps returns how many levels the induction has: none unless the size is a power of two and a square is covered.
func (t Triominoes) Steps() int {
	if t.Covered == nil || bits.OnesCount(uint(t.Size)) != 1 {
		return 0
	}
	return bits.TrailingZeros(uint(t.Size))
}

// Step returns the triominoes that the first levels of the induction lay, for levels up to Steps.
func (t Triominoes) Step(levels int) *Tiling {
	b := t.Puzzle().Board
	levels = min(levels, t.Steps())
	if levels > 0 {
		quarter(b, 0, 0, t.Size, *t.Covered, levels)
	}
	return numbered(b)
}

// Solve tiles the board in time linear in its area, or returns a *solvers.NoSolutionError.
// A power of two is tiled by the induction; other sizes shed strips. A seed other than 0 shuffles the result.
func (t Triominoes) Solve(seed uint64, budget *solvers.Budget) (*Tiling, error) {
	p, err := t.Puzzle().compile()
	if err != nil {
		return nil, err
	}
	if t.Steps() > 0 {
		quarter(p.Board, 0, 0, t.Size, *t.Covered, t.Steps())
		return shuffled(p, seed, budget)
	}
	const largestException = 5
	cells := t.Size * t.Size
	if t.Covered != nil {
		cells--
	}
	err = find.ByArea(p, cells)
	if err == nil && t.Size <= largestException {
		err = find.Refute(p, budget)
	}
	if err == nil && slices.Contains(p.Board.Owner, geometry.Free) {
		err = find.Tiling(p, budget)
	}
	if err != nil {
		return nil, err
	}
	return shuffled(p, seed, budget)
}

// quarter lays a triomino at the middle of a square, on the three quarters
// that lack the missing cell. Each quarter then lacks one cell.
func quarter(b *geometry.Board, top, left, size int, missing geometry.Cell, levels int) {
	half := size / 2
	first := int32(-1)
	for down := range 2 {
		for across := range 2 {
			lacks := missing
			if (missing.Row >= top+half) != (down == 1) || (missing.Col >= left+half) != (across == 1) {
				lacks = geometry.Cell{Row: top + half - 1 + down, Col: left + half - 1 + across}
				i := lacks.Row*b.Cols + lacks.Col
				if first < 0 {
					first = int32(i)
				}
				b.Owner[i] = first
			}
			if levels > 1 {
				quarter(b, top+down*half, left+across*half, half, lacks, levels-1)
			}
		}
	}
}

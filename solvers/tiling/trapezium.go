package tiling

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/find"
)

// Trapeziums is the problem of tiling a pyramid with trapeziums of three triangles.
type Trapeziums struct {
	Size int
	// Covered is the triangle left out, if any, as a cell of Pyramid(Size).
	Covered *geometry.Cell
}

// Puzzle states the problem in general terms.
func (t Trapeziums) Puzzle() Puzzle {
	b := Pyramid(t.Size)
	if t.Covered != nil {
		b.Owner[b.Index(*t.Covered)] = geometry.Covered
	}
	return Puzzle{Board: b, Pieces: []Piece{{Cells: []geometry.Cell{{Row: 0, Col: 1}, {Row: 0, Col: 2}, {Row: 0, Col: 3}}}}}
}

// Steps returns how many strips, three rows deep, come off the pyramid.
func (t Trapeziums) Steps() int { return len(t.sides()) }

// Step returns the trapeziums of the first strips to come off. The smaller pyramid is left Free.
func (t Trapeziums) Step(strips int) *Tiling {
	b := t.Puzzle().Board
	sides := t.sides()
	layStrips(b, sides[:min(max(strips, 0), len(sides))])
	return numbered(b)
}

// Solve tiles the pyramid in time linear in its area, or returns a *solvers.NoSolutionError.
// A seed other than 0 shuffles the result.
func (t Trapeziums) Solve(seed uint64, budget *solvers.Budget) (*Tiling, error) {
	p, err := t.Puzzle().compile()
	if err != nil {
		return nil, err
	}
	cells := t.Size * t.Size
	if t.Covered != nil {
		cells--
	}
	if err := find.ByArea(p, cells); err != nil {
		return nil, err
	}
	if t.Covered != nil && t.covered().blocks(t.Size) {
		if err := find.Refute(p, budget); err != nil {
			return nil, err
		}
	}
	layStrips(p.Board, t.sides())
	var core []int32
	for i, owner := range p.Board.Owner {
		if owner == geometry.Free {
			core = append(core, int32(i))
		}
	}
	if err := find.Search(p, core, budget); err != nil {
		return nil, err
	}
	return shuffled(p, seed, budget)
}

// place locates a triangle by how many whole rows lie between it and the base,
// the left side and the right side. They add up to the size less 1 if it points up, less 2 if down.
type place [3]int

func (t Trapeziums) covered() place {
	row := t.Covered.Row
	position := t.Covered.Col - (t.Size+1)%2 - (t.Size - 1 - row)
	return place{t.Size - 1 - row, position / 2, (2*row - position) / 2}
}

// blocks reports whether covering p leaves no tiling: it cuts off a corner, or is the middle of size 4.
func (p place) blocks(size int) bool {
	return p[0]+p[1]+p[2] == size-2 && slices.Max(p[:]) == size-2 || size == 4 && p == place{1, 1, 1}
}

// sides lists the side from which each strip comes: the first that leaves a pyramid that can be tiled.
func (t Trapeziums) sides() []int {
	if t.Covered == nil {
		return make([]int, t.Size/3)
	}
	var sides []int
	at := t.covered()
	size := t.Size
	for side := 0; side < len(at); side++ {
		smaller := at
		smaller[side] -= 3
		if smaller[side] >= 0 && !smaller.blocks(size-3) {
			at = smaller
			size -= 3
			sides = append(sides, side)
			side = -1
		}
	}
	return sides
}

// A strip is a pyramid of side 3 and then slanting bars of two trapeziums. Each
// triangle is {rows from the strip's outer edge, triangles along that row}.
var (
	stripStart = [][3][2]int{{{0, 0}, {0, 1}, {0, 2}}, {{0, 3}, {0, 4}, {1, 2}}, {{1, 0}, {1, 1}, {2, 0}}}
	stripBar   = [][3][2]int{{{0, 5}, {0, 6}, {1, 4}}, {{1, 3}, {2, 2}, {2, 1}}}
)

func layStrips(b *geometry.Board, sides []int) {
	var corner place
	size := b.Rows
	for _, side := range sides {
		lay := func(pieces [][3][2]int, along int) {
			for _, piece := range pieces {
				var cells [3]int32
				for k, at := range piece {
					depth, position := at[0], at[1]+along
					p := corner
					p[side] += depth
					p[(side+1)%3] += position / 2
					p[(side+2)%3] += size - 1 - depth - (position+1)/2
					cells[k] = int32((b.Rows-1-p[0])*b.Cols + p[0] + 2*p[1] + position%2)
				}
				for _, i := range cells {
					b.Owner[i] = min(cells[0], cells[1], cells[2])
				}
			}
		}
		lay(stripStart, 0)
		for bar := range size - 3 {
			lay(stripBar, 2*bar)
		}
		corner[side] += 3
		size -= 3
	}
}

package trapezium

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

// stripRows is the depth of a strip, and so the side of a pinwheel.
const stripRows = 3

// place locates a triangle by how many whole rows lie between it and the base, the left side and the right side.
// They add up to the size less 1 if it points up, and less 2 if it points down.
type place [3]int

func placeOf(b *geometry.Board, c geometry.Cell) place {
	above := b.Rows - 1 - c.Row
	position := c.Col - b.Left - above
	return place{above, position / 2, (2*c.Row - position) / 2}
}

func (p place) sum() int { return p[0] + p[1] + p[2] }

// index returns where the triangle is in the board's Owner.
func (p place) index(b *geometry.Board) int {
	down := b.Rows - 1 - p.sum()
	return (b.Rows-1-p[0])*b.Cols + p[0] + 2*p[1] + down
}

// blockOf numbers the triangle of a side that holds a cell. The number is even if it points up.
func blockOf(b *geometry.Board, c geometry.Cell, side int) int32 {
	p := placeOf(b, c)
	block := place{p[0] / side, p[1] / side, p[2] / side}
	across := b.Rows / side
	down := across - 1 - block.sum()
	return int32(2*(block[0]*across+block[1]) + down)
}

// strips is how a tiling comes apart into strips and a small core. It is read from the tiling, so a pinned one has it too.
type strips struct {
	whole *tiling.Tiling
	// shed lists, for each side of the pyramid, when its strips come off, from 0.
	shed  [len(place{})][]int
	count int
	// core is the side of the pyramid that is left.
	core int
}

// findStrips takes strips off for as long as one comes away whole. It returns nil if that leaves much.
func findStrips(whole *tiling.Tiling) *strips {
	const largestCore = 8
	s := &strips{whole: whole, core: whole.Rows}
	var covered *place
	if i := slices.Index(whole.Owner, geometry.Covered); i >= 0 {
		covered = new(placeOf(&whole.Board, whole.Cell(i)))
	}
	var corner place
	for side := 0; side < len(corner) && s.core >= stripRows; side++ {
		holdsCovered := covered != nil && covered[side] < corner[side]+stripRows
		if holdsCovered || !s.comesAway(corner, side) {
			continue
		}
		s.shed[side] = append(s.shed[side], s.count)
		s.count++
		s.core -= stripRows
		corner[side] += stripRows
		side = -1
	}
	if s.count == 0 || s.core > largestCore {
		return nil
	}
	return s
}

// comesAway reports whether no piece crosses the inner edge of the next strip on a side.
func (s *strips) comesAway(corner place, side int) bool {
	b := &s.whole.Board
	length := s.core - stripRows
	for along := range length {
		inner := corner
		inner[side] += stripRows
		inner[(side+1)%len(corner)] += along
		inner[(side+2)%len(corner)] += length - 1 - along
		outer := inner
		outer[side]--
		if b.Owner[inner.index(b)] == b.Owner[outer.index(b)] {
			return false
		}
	}
	return true
}

// of returns the strip that holds a cell, counted outwards from the core, which is 0.
func (s *strips) of(c geometry.Cell) int {
	first := s.count
	for side, depth := range placeOf(&s.whole.Board, c) {
		if depth/stripRows < len(s.shed[side]) {
			first = min(first, s.shed[side][depth/stripRows])
		}
	}
	return s.count - first
}

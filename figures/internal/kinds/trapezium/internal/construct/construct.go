// Package construct tiles a pyramid with trapeziums by the two inductions that a reader can follow by eye.
package construct

import (
	"math/bits"

	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

const pinwheelSide = 3

// point is a corner of a cell, in half sides from the left and rows from the top.
type point struct{ x, y int }

// towards returns the point so many parts of the way to another.
func (p point) towards(q point, parts, of int) point {
	return point{p.x + (q.x-p.x)*parts/of, p.y + (q.y-p.y)*parts/of}
}

// triangle is the three corners of a cell, or of a pyramid that stands either way up.
type triangle [3]point

// turned starts the triangle from another corner.
func (t triangle) turned(first int) triangle {
	return triangle{t[first], t[(first+1)%len(t)], t[(first+2)%len(t)]}
}

// tip returns the cell at the first corner of a pyramid of a side.
func (t triangle) tip(side int) triangle {
	return triangle{t[0], t[0].towards(t[1], 1, side), t[0].towards(t[2], 1, side)}
}

// builder lays pieces on a pyramid, numbered as they come.
type builder struct{ tiling.Tiling }

func newBuilder(problem tiling.Trapeziums) *builder {
	return &builder{tiling.Tiling{Board: *problem.Puzzle().Board}}
}

func (b *builder) index(cell triangle) int {
	return min(cell[0].y, cell[1].y, cell[2].y)*b.Cols + min(cell[0].x, cell[1].x, cell[2].x)
}

func (b *builder) lay(cells ...triangle) {
	for _, cell := range cells {
		b.Owner[b.index(cell)] = int32(b.Pieces)
	}
	b.Pieces++
}

// finish numbers the pieces in reading order.
func (b *builder) finish() *tiling.Tiling {
	numbers := make([]int32, b.Pieces) // from 1
	seen := int32(0)
	for i, piece := range b.Owner {
		if piece < 0 {
			continue
		}
		if numbers[piece] == 0 {
			seen++
			numbers[piece] = seen
		}
		b.Owner[i] = numbers[piece] - 1
	}
	return &b.Tiling
}

// Regular tiles a whole pyramid of side 3n with pinwheels, and one of side 2ⁿ that lacks a corner by halving it.
// For any other it returns nil.
func Regular(problem tiling.Trapeziums) *tiling.Tiling {
	size := problem.Size
	if problem.Covered == nil && size%pinwheelSide == 0 {
		return Pinwheels(problem, size/pinwheelSide)
	}
	if bits.OnesCount(uint(size)) != 1 {
		return nil
	}
	b := newBuilder(problem)
	whole := triangle{{size, 0}, {0, size}, {2 * size, size}}
	for corner := range whole {
		if pyramid := whole.turned(corner); b.Owner[b.index(pyramid.tip(size))] == geometry.Covered {
			b.halve(pyramid, size)
			return b.finish()
		}
	}
	return nil
}

// halve tiles a pyramid that lacks its first corner. Three of its quarters meet in the middle of
// the opposite side, and a trapezium there takes a corner from each.
func (b *builder) halve(t triangle, side int) {
	if side == 1 {
		return
	}
	half := side / 2
	left, right, far := t[0].towards(t[1], 1, 2), t[0].towards(t[2], 1, 2), t[1].towards(t[2], 1, 2)
	quarters := [...]triangle{{far, left, t[1]}, {far, right, left}, {far, t[2], right}, {t[0], left, right}}
	b.lay(quarters[0].tip(half), quarters[1].tip(half), quarters[2].tip(half))
	for _, quarter := range quarters {
		b.halve(quarter, half)
	}
}

// Pinwheels fills the lowest strips of a whole pyramid with triangles of side 3, which all turn the same way.
func Pinwheels(problem tiling.Trapeziums, strips int) *tiling.Tiling {
	const width = 2 * pinwheelSide
	b := newBuilder(problem)
	size := problem.Size
	for top := max(size-pinwheelSide*strips, 0); top+pinwheelSide <= size; top += pinwheelSide {
		bottom := top + pinwheelSide
		for x := size - top; x <= size+top; x += width {
			apex, right := point{x, top}, point{x + pinwheelSide, bottom}
			b.pinwheel(triangle{apex, {x - pinwheelSide, bottom}, right})
			if x < size+top {
				b.pinwheel(triangle{right, {x + width, top}, apex})
			}
		}
	}
	return b.finish()
}

// pinwheel lays a trapezium from each corner of a triangle of side 3, along the side to the next.
func (b *builder) pinwheel(t triangle) {
	centre := t[0].towards(t[1], 2, pinwheelSide).towards(t[0].towards(t[2], 2, pinwheelSide), 1, 2)
	for corner := range t {
		from := t.turned(corner)
		tip := from.tip(pinwheelSide)
		end := from[0].towards(from[1], 2, pinwheelSide)
		b.lay(tip, triangle{tip[1], tip[2], centre}, triangle{tip[1], end, centre})
	}
}

// Package printed measures lines and boxes as they are printed, in points, and finds those that are near each other.
package printed

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Grid finds numbered things by where they are printed. What lies outside it counts as being in its border.
type Grid struct {
	origin        geometry.Vec
	side          float64
	columns, rows int
	cells         [][]int
	// metIn has for each thing the search that last met it, so that no search yields it twice.
	metIn  []int
	search int
	// met is kept for its memory.
	met []int
}

// NewGrid returns an empty grid from a corner, whose cells are at least leastSide points wide.
func NewGrid(origin, extent geometry.Vec, leastSide float64) *Grid {
	const mostCellsAcross = 150
	g := &Grid{origin: origin, side: max(leastSide, max(extent.X, extent.Y)/mostCellsAcross)}
	g.columns = int(extent.X/g.side) + 1
	g.rows = int(extent.Y/g.side) + 1
	g.cells = make([][]int, g.columns*g.rows)
	return g
}

// Count returns how many cells there are.
func (g *Grid) Count() int { return len(g.cells) }

// Side returns the width and height of a cell.
func (g *Grid) Side() float64 { return g.side }

// CellOf returns the number of the cell in which a point is printed.
func (g *Grid) CellOf(p geometry.Vec) int {
	x, y := g.cellAt(p)
	return y*g.columns + x
}

// cellAt returns the column and row in which a point is printed.
func (g *Grid) cellAt(p geometry.Vec) (x, y int) {
	index := func(length float64, count int) int { return int(min(max(length/g.side, 0), float64(count-1))) }
	return index(p.X-g.origin.X, g.columns), index(p.Y-g.origin.Y, g.rows)
}

// cellsOf lists the cells that a box meets, until it is next called.
func (g *Grid) cellsOf(box scene.Box) []int {
	left, bottom := g.cellAt(box.Min)
	right, top := g.cellAt(box.Max)
	g.met = g.met[:0]
	for y := bottom; y <= top; y++ {
		for x := left; x <= right; x++ {
			g.met = append(g.met, y*g.columns+x)
		}
	}
	return g.met
}

// Add enters a thing in the cells that its box meets.
func (g *Grid) Add(thing int, box scene.Box) {
	for len(g.metIn) <= thing {
		g.metIn = append(g.metIn, 0)
	}
	for _, c := range g.cellsOf(box) {
		if cell := g.cells[c]; len(cell) == 0 || cell[len(cell)-1] != thing {
			g.cells[c] = append(cell, thing)
		}
	}
}

// AddLine adds a thing to the cells along a line, rather than to all in its box.
func (g *Grid) AddLine(thing int, from, to geometry.Vec) {
	pieces := min(int(to.Sub(from).Len()/g.side)+1, g.columns+g.rows)
	start := from
	for k := 1; k <= pieces; k++ {
		end := from.Lerp(to, float64(k)/float64(pieces))
		g.Add(thing, scene.BoxOf(start, end))
		start = end
	}
}

// Remove undoes Add.
func (g *Grid) Remove(thing int, box scene.Box) {
	for _, c := range g.cellsOf(box) {
		g.cells[c] = slices.DeleteFunc(g.cells[c], func(other int) bool { return other == thing })
	}
}

// Near appends to found the things that may be within reach of a box.
func (g *Grid) Near(found []int, box scene.Box, reach float64) []int {
	g.Any(box, reach, func(thing int) bool {
		found = append(found, thing)
		return false
	})
	return found
}

// Any reports whether a test holds for one of the things that may be within reach of a box. It stops at the first.
func (g *Grid) Any(box scene.Box, reach float64, holds func(thing int) bool) bool {
	g.search++
	for _, c := range g.cellsOf(box.Grown(reach)) {
		for _, thing := range g.cells[c] {
			if g.metIn[thing] == g.search {
				continue
			}
			g.metIn[thing] = g.search
			if holds(thing) {
				return true
			}
		}
	}
	return false
}

// GapBetween returns the white between two boxes, across and down. Each is 0 if they overlap that way.
func GapBetween(a, b scene.Box) geometry.Vec {
	return geometry.Vec{X: max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X), Y: max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)}
}

// DistanceToLine returns how far a box is from a line between two points.
func DistanceToLine(box scene.Box, from, to geometry.Vec) float64 {
	along := to.Sub(from)
	normal := along.Left().Unit()
	half := box.Size().Mul(0.5)
	aside := box.Centre().Sub(from).Dot(normal)
	clear := math.Abs(aside) - half.Dot(geometry.Vec{X: math.Abs(normal.X), Y: math.Abs(normal.Y)})
	if clear <= 0 && GapBetween(box, scene.BoxOf(from, to)) == (geometry.Vec{}) {
		return 0
	}
	// The nearest two points include an end of the line, or else the corner that faces it.
	corner := box.Centre().Sub(geometry.Vec{X: math.Copysign(half.X, aside*normal.X), Y: math.Copysign(half.Y, aside*normal.Y)})
	return min(corner.DistanceToSegment(from, to),
		GapBetween(box, scene.Box{Min: from, Max: from}).Len(), GapBetween(box, scene.Box{Min: to, Max: to}).Len())
}

package diagram

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// grid finds numbered things by where they are printed. What lies outside it counts as being in its border.
type grid struct {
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

// newGrid returns an empty grid over the layout.
func (l *Layout) newGrid() *grid {
	const leastSide, mostCellsAcross = 2.5, 150 // ems, cells
	extent := l.Frame.Size().Mul(l.Scale)
	g := &grid{origin: l.Frame.Min.Mul(l.Scale), side: max(leastSide*l.room.Em, max(extent.X, extent.Y)/mostCellsAcross)}
	g.columns = int(extent.X/g.side) + 1
	g.rows = int(extent.Y/g.side) + 1
	g.cells = make([][]int, g.columns*g.rows)
	return g
}

// cellAt returns the column and row in which a point is printed.
func (g *grid) cellAt(p geometry.Vec) (x, y int) {
	index := func(length float64, count int) int { return int(min(max(length/g.side, 0), float64(count-1))) }
	return index(p.X-g.origin.X, g.columns), index(p.Y-g.origin.Y, g.rows)
}

// cellsOf lists the cells that a box meets, until it is next called.
func (g *grid) cellsOf(box scene.Box) []int {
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

func (g *grid) add(thing int, box scene.Box) {
	for len(g.metIn) <= thing {
		g.metIn = append(g.metIn, 0)
	}
	for _, c := range g.cellsOf(box) {
		if cell := g.cells[c]; len(cell) == 0 || cell[len(cell)-1] != thing {
			g.cells[c] = append(cell, thing)
		}
	}
}

// addLine adds a thing to the cells along a line, rather than to all in its box.
func (g *grid) addLine(thing int, from, to geometry.Vec) {
	pieces := min(int(to.Sub(from).Len()/g.side)+1, g.columns+g.rows)
	start := from
	for k := 1; k <= pieces; k++ {
		end := from.Lerp(to, float64(k)/float64(pieces))
		g.add(thing, scene.Box{Min: start, Max: start}.With(end))
		start = end
	}
}

func (g *grid) remove(thing int, box scene.Box) {
	for _, c := range g.cellsOf(box) {
		g.cells[c] = slices.DeleteFunc(g.cells[c], func(other int) bool { return other == thing })
	}
}

// near appends to found the things that may be within reach of a box.
func (g *grid) near(found []int, box scene.Box, reach float64) []int {
	g.search++
	margin := geometry.Vec{X: reach, Y: reach}
	for _, c := range g.cellsOf(scene.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}) {
		for _, thing := range g.cells[c] {
			if g.metIn[thing] != g.search {
				g.metIn[thing] = g.search
				found = append(found, thing)
			}
		}
	}
	return found
}

func boxAround(centre, half geometry.Vec) scene.Box {
	return scene.Box{Min: centre.Sub(half), Max: centre.Add(half)}
}

// gapBetween returns the white between two boxes, across and down. Each is 0 if they overlap that way.
func gapBetween(a, b scene.Box) geometry.Vec {
	return geometry.Vec{X: max(0, a.Min.X-b.Max.X, b.Min.X-a.Max.X), Y: max(0, a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)}
}

// distanceToLine returns how far a box is from a line between two points.
func distanceToLine(box scene.Box, from, to geometry.Vec) float64 {
	along := to.Sub(from)
	normal := along.Left().Unit()
	half := box.Size().Mul(0.5)
	aside := box.Centre().Sub(from).Dot(normal)
	clear := math.Abs(aside) - half.Dot(geometry.Vec{X: math.Abs(normal.X), Y: math.Abs(normal.Y)})
	if clear <= 0 && gapBetween(box, scene.Box{Min: from, Max: from}.With(to)) == (geometry.Vec{}) {
		return 0
	}
	// The nearest two points include an end of the line, or else the corner that faces it.
	corner := box.Centre().Sub(geometry.Vec{X: math.Copysign(half.X, aside*normal.X), Y: math.Copysign(half.Y, aside*normal.Y)})
	return min(corner.DistanceToSegment(from, to),
		gapBetween(box, scene.Box{Min: from, Max: from}).Len(), gapBetween(box, scene.Box{Min: to, Max: to}).Len())
}

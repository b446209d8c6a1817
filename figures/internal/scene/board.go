package scene

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// Board is cells and the pieces on them, kept as an array so that millions are
// cheap. Layout draws its Covered cells, Shade, pieces, Grid, Outline and Border.
// A cell's side is one step.
type Board struct {
	*geometry.Board
	// TopLeft is the corner of the window, in steps.
	TopLeft geometry.Vec
	// Pieces is how many there are: one more than the highest owner.
	Pieces int
	// Look, if set, gives each piece's role and variant. Otherwise all are Piece,
	// in variants that differ between neighbours.
	Look func(piece int) (Role, int)
	// Shade, if set, gives each cell's variant of the role Shade, or -1 for none.
	// Pieces on a shaded board are outlined, but not filled unless Look is set.
	Shade func(geometry.Cell) int
	// Chequered says that Shade has two colours, which the text calls white and black; the role is then Chequer.
	Chequered bool
	// Quiet leaves the pieces to their tints: they have finer outlines and no grid, so that Blocks stand out.
	Quiet bool
	// Blocks, if set, numbers each cell's block as Owner does its piece. A Divider runs between different blocks.
	Blocks []int32
}

// A triangle's corners lie on a grid of whole numbers: 97/112 is √3/2 to 1 part in 19,000.
const (
	triangleSide   = 112
	triangleHeight = 97
)

// Pitch returns the size of a column and a row, and of a step, on the board's whole-number grid.
func (b *Board) Pitch() (column, row, step int) {
	if b.Lattice == geometry.Triangles {
		return triangleSide / 2, triangleHeight, triangleSide
	}
	return 1, 1, 1
}

// Corner is a lattice point, counted in columns and rows from the window's top left.
type Corner struct{ X, Y int32 }

// Corners returns a cell's corners anticlockwise, in the first n places.
func (b *Board) Corners(c geometry.Cell) (corners [4]Corner, n int) {
	x, y := int32(c.Col-b.Left), int32(c.Row)
	switch {
	case b.Lattice == geometry.Squares:
		return [4]Corner{{x, y}, {x, y + 1}, {x + 1, y + 1}, {x + 1, y}}, 4
	case c.PointsUp():
		return [4]Corner{{x + 1, y}, {x, y + 1}, {x + 2, y + 1}}, 3
	}
	return [4]Corner{{x, y}, {x + 1, y + 1}, {x + 2, y}}, 3
}

// Point returns where a corner lies.
func (b *Board) Point(c Corner) Point {
	column, row, step := b.Pitch()
	x := float64(int(c.X)*column) / float64(step)
	y := float64(int(c.Y)*row) / float64(step)
	return Point{Steps: b.TopLeft.Add(geometry.Vec{X: x, Y: -y})}
}

// Box returns the window's extent.
func (b *Board) Box() Box {
	far := Corner{int32(b.Cols), int32(b.Rows)}
	if b.Lattice == geometry.Triangles && b.Cols > 0 {
		far.X++
	}
	return Box{b.TopLeft, b.TopLeft}.With(b.Point(far).Steps)
}

// Centre returns the middle of a cell.
func (b *Board) Centre(c geometry.Cell) Point {
	corners, n := b.Corners(c)
	var sum Point
	for _, corner := range corners[:n] {
		sum = sum.Add(b.Point(corner))
	}
	return sum.Mul(1 / float64(n))
}

// Outline returns the area of some cells, holes and all.
func (b *Board) Outline(cells ...geometry.Cell) Path { return b.Enclose(b.Rim(cells)) }

// Side is an edge of a cell, which lies on its left.
type Side struct{ From, To Corner }

// Rim returns the sides of some cells that no two of them share.
func (b *Board) Rim(cells []geometry.Cell) []Side {
	has := setOf(cells)
	var sides []Side
	for _, c := range cells {
		around, count := b.Lattice.Neighbours(c)
		joined := slices.DeleteFunc(around[:count], func(other geometry.Cell) bool { return !has(other) })
		if len(joined) == count {
			continue
		}
		corners, n := b.Corners(c)
		for i, from := range corners[:n] {
			side := Side{from, corners[(i+1)%n]}
			shares := func(other geometry.Cell) bool {
				theirs, n := b.Corners(other)
				return slices.Contains(theirs[:n], side.From) && slices.Contains(theirs[:n], side.To)
			}
			if !slices.ContainsFunc(joined, shares) {
				sides = append(sides, side)
			}
		}
	}
	return sides
}

// setOf returns a test for being one of some cells. It keeps a byte for each place of their bounding box.
func setOf(cells []geometry.Cell) func(geometry.Cell) bool {
	var low, high geometry.Cell
	for i, c := range cells {
		if i == 0 {
			low, high = c, c
		}
		low = geometry.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = geometry.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	index := func(c geometry.Cell) int { return (c.Row-low.Row)*(high.Col-low.Col+1) + c.Col - low.Col }
	in := make([]bool, index(high)+1)
	for _, c := range cells {
		in[index(c)] = true
	}
	return func(c geometry.Cell) bool {
		return low.Row <= c.Row && c.Row <= high.Row && low.Col <= c.Col && c.Col <= high.Col && in[index(c)]
	}
}

// Enclose returns the area within a rim.
func (b *Board) Enclose(rim []Side) Path {
	var path Path
	for _, loop := range Loops(rim) {
		for _, corner := range loop {
			path.LineTo(b.Point(corner))
		}
		path.Close()
	}
	return path
}

// Loops joins a rim into closed loops, each given by the corners where it turns.
func Loops(rim []Side) [][]Corner {
	// The sides that leave one corner form a list: first, then later[first], …, counted from 1.
	first := make(map[Corner]int32, len(rim))
	later := make([]int32, len(rim)+1)
	for i := len(rim); i > 0; i-- {
		from := rim[i-1].From
		later[i] = first[from]
		first[from] = int32(i)
	}
	var loops [][]Corner
	for _, start := range rim {
		var loop []Corner
		var heading Corner
		for at := start.From; first[at] != 0; {
			side := rim[first[at]-1]
			first[at] = later[first[at]]
			dx, dy := side.To.X-at.X, side.To.Y-at.Y
			if dx*heading.Y != dy*heading.X || dx*heading.X+dy*heading.Y <= 0 {
				loop = append(loop, at)
				heading = Corner{dx, dy}
			}
			at = side.To
		}
		if loop != nil {
			loops = append(loops, loop)
		}
	}
	return loops
}

// CellAt returns the cell of the lattice that holds a position in steps.
func (b *Board) CellAt(steps geometry.Vec) geometry.Cell {
	column, row, step := b.Pitch()
	x := (steps.X - b.TopLeft.X) * float64(step) / float64(column)
	y := (b.TopLeft.Y - steps.Y) * float64(step) / float64(row)
	c := geometry.Cell{Row: int(math.Floor(y)), Col: int(math.Floor(x)) + b.Left}
	if b.Lattice == geometry.Triangles {
		// A column's width is shared, along a slanting side, with the triangle on the left.
		across, down := x-math.Floor(x), y-math.Floor(y)
		if c.PointsUp() && across+down < 1 || !c.PointsUp() && across < down {
			c.Col--
		}
	}
	return c
}

package geometry

// Lattice is a way to divide the plane into cells.
type Lattice uint8

// The lattices.
const (
	Squares Lattice = iota
	Triangles
)

// Cell is a square or triangle. Rows count downwards and columns rightwards, from 0.
type Cell struct{ Row, Col int }

// PointsUp reports whether a triangular cell stands on its base.
func (c Cell) PointsUp() bool { return (c.Row+c.Col)&1 == 0 }

// Neighbours returns the cells that share an edge with c, in the first n places.
func (l Lattice) Neighbours(c Cell) (cells [4]Cell, n int) {
	left := Cell{c.Row, c.Col - 1}
	right := Cell{c.Row, c.Col + 1}
	above := Cell{c.Row - 1, c.Col}
	below := Cell{c.Row + 1, c.Col}
	switch {
	case l == Squares:
		return [4]Cell{left, right, above, below}, 4
	case c.PointsUp():
		return [4]Cell{left, right, below}, 3
	}
	return [4]Cell{left, right, above}, 3
}

// Symmetry is an optional reflection, left to right, followed by clockwise
// turns about a lattice point: quarter turns on squares, sixths on triangles.
type Symmetry struct {
	Turns  int
	Mirror bool
}

// Symmetries lists the lattice's 8 or 12 symmetries, the identity first and the rotations before the reflections.
func (l Lattice) Symmetries() []Symmetry {
	turns := 4
	if l == Triangles {
		turns = 6
	}
	all := make([]Symmetry, 2*turns)
	for i := range all {
		all[i] = Symmetry{Turns: i % turns, Mirror: i >= turns}
	}
	return all
}

// Apply returns the image of c under s.
func (l Lattice) Apply(s Symmetry, c Cell) Cell {
	if l == Squares {
		if s.Mirror {
			c.Col = -1 - c.Col
		}
		for range s.Turns {
			c = Cell{c.Col, -1 - c.Row}
		}
		return c
	}
	// The centroid is whole in half sides across and thirds of a row down.
	x, y := c.Col, 3*c.Row+1
	if c.PointsUp() {
		y++
	}
	if s.Mirror {
		x = -x
	}
	for range s.Turns {
		x, y = (x-y)/2, (3*x+y)/2
	}
	return Cell{(y - (y%3+3)%3) / 3, x}
}

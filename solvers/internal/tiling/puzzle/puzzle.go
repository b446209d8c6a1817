// Package puzzle states a tiling problem in the form that the engines share.
package puzzle

import (
	"cmp"
	"slices"

	"bookfig/geometry"
)

// Puzzle asks for the Free cells of a board to be divided into pieces.
type Puzzle struct {
	Board *geometry.Board
	// Pieces holds no form twice: equal pieces are one Piece, their counts added.
	Pieces []Piece
}

// Piece is a connected shape in each position that it may take.
type Piece struct {
	Forms []Form
	// Count is how many a tiling must use, or 0 for any number.
	Count int
}

// Size counts the cells of a piece.
func (p Piece) Size() int { return len(p.Forms[0]) }

// Form is a piece in one orientation, as Normalise leaves it.
type Form []geometry.Cell

// Normalise returns the cells in reading order, slid so that the first is
// {0, 0}, or {0, 1} if it is a triangle that points down.
func Normalise(lattice geometry.Lattice, cells []geometry.Cell) Form {
	form := slices.Clone(cells)
	slices.SortFunc(form, func(a, b geometry.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	origin := form[0]
	if lattice == geometry.Triangles && !origin.PointsUp() {
		origin.Col--
	}
	for i, c := range form {
		form[i] = geometry.Cell{Row: c.Row - origin.Row, Col: c.Col - origin.Col}
	}
	return form
}

// Forms returns the distinct orientations of a shape, the given one first.
// Without rotate, the mirror image is the one from left to right.
func Forms(lattice geometry.Lattice, cells []geometry.Cell, rotate, mirror bool) []Form {
	var forms []Form
	image := make([]geometry.Cell, len(cells))
	for _, s := range lattice.Symmetries() {
		if s.Mirror && !mirror || s.Turns > 0 && !rotate {
			continue
		}
		for i, c := range cells {
			image[i] = lattice.Apply(s, c)
		}
		form := Normalise(lattice, image)
		if !slices.ContainsFunc(forms, func(f Form) bool { return slices.Equal(f, form) }) {
			forms = append(forms, form)
		}
	}
	return forms
}

// Place appends the indices that form takes on the board when its first cell
// lies at index, and reports whether they are all Free.
func (p Puzzle) Place(indices []int32, form Form, index int) ([]int32, bool) {
	at := p.Board.Cell(index)
	if p.Board.Lattice == geometry.Triangles && at.PointsUp() != form[0].PointsUp() {
		return indices, false
	}
	for _, c := range form {
		i := p.Board.Index(geometry.Cell{Row: at.Row + c.Row, Col: at.Col + c.Col - form[0].Col})
		if i < 0 || p.Board.Owner[i] != geometry.Free {
			return indices, false
		}
		indices = append(indices, int32(i))
	}
	return indices, true
}

package count

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/puzzle"
)

// symmetry maps the tilings of a puzzle to one another.
type symmetry struct {
	geometry.Symmetry
	cells  []int32 // the image of each cell of the board
	pieces []int   // the image of each counted piece; an unlimited piece stands for them all
}

// symmetries returns the puzzle's group, the identity first.
func (p *problem) symmetries() ([]*symmetry, error) {
	var group []*symmetry
	for _, s := range p.Board.Lattice.Symmetries() {
		cells, err := p.mapCells(s)
		if err != nil {
			return nil, err
		}
		if cells == nil {
			continue
		}
		if pieces, ok := p.mapPieces(s); ok {
			group = append(group, &symmetry{s, cells, pieces})
		}
	}
	return group, nil
}

// mapCells returns where s, and the slide that brings the board back, take each cell, or nil if the board changes.
func (p *problem) mapCells(s geometry.Symmetry) ([]int32, error) {
	b := p.Board
	var from, to geometry.Cell // the first cells of the image and of the board
	found := false
	for i, owner := range b.Owner {
		if owner == geometry.Outside {
			continue
		}
		c := b.Lattice.Apply(s, b.Cell(i))
		if !found {
			from = c
			to = b.Cell(i)
			found = true
		} else if c.Row < from.Row || c.Row == from.Row && c.Col < from.Col {
			from = c
		}
		if err := p.meter.spend(1); err != nil {
			return nil, err
		}
	}
	if b.Lattice == geometry.Triangles && from.PointsUp() != to.PointsUp() {
		return nil, nil
	}
	images := make([]int32, len(b.Owner))
	for i, owner := range b.Owner {
		if owner == geometry.Outside {
			continue
		}
		c := b.Lattice.Apply(s, b.Cell(i))
		c = geometry.Cell{Row: c.Row - from.Row + to.Row, Col: c.Col - from.Col + to.Col}
		if b.At(c) != owner {
			return nil, nil
		}
		images[i] = int32(b.Index(c))
		if err := p.meter.spend(1); err != nil {
			return nil, err
		}
	}
	return images, nil
}

// mapPieces returns the piece that s turns each piece into, if there always is one.
func (p *problem) mapPieces(s geometry.Symmetry) ([]int, bool) {
	images := make([]int, len(p.Pieces))
	for i, piece := range p.Pieces {
		images[i] = i
		for k, cells := range piece.Forms {
			j := p.pieceOfImage(s, cells)
			if j < 0 || p.Pieces[j].Count != piece.Count {
				return nil, false
			}
			if piece.Count > 0 {
				if k > 0 && images[i] != j {
					return nil, false
				}
				images[i] = j
			}
		}
	}
	return images, true
}

// pieceOfImage returns the piece that has the image of a form among its own, or -1.
func (p *problem) pieceOfImage(s geometry.Symmetry, cells puzzle.Form) int {
	image := make(puzzle.Form, len(cells))
	for i, c := range cells {
		image[i] = p.Board.Lattice.Apply(s, c)
	}
	image = puzzle.Normalise(p.Board.Lattice, image)
	return slices.IndexFunc(p.Pieces, func(piece puzzle.Piece) bool {
		return slices.ContainsFunc(piece.Forms, func(f puzzle.Form) bool { return slices.Equal(f, image) })
	})
}

// class is a set of symmetries that keep equally many tilings, being inverse or conjugate.
type class struct {
	member *symmetry
	size   int64
}

// classes divides up a group, leaving out the identity.
func (p *problem) classes(group []*symmetry) []class {
	turn := len(p.Board.Lattice.Symmetries()) / 2
	alike := func(a, b *symmetry) bool {
		if !a.Mirror || !b.Mirror {
			return a.Mirror == b.Mirror && a.Turns+b.Turns == turn
		}
		return slices.ContainsFunc(group, func(h *symmetry) bool {
			return !h.Mirror && (a.Turns+2*h.Turns)%turn == b.Turns
		})
	}
	var classes []class
	for _, g := range group[1:] {
		if i := slices.IndexFunc(classes, func(c class) bool { return alike(c.member, g) }); i >= 0 {
			classes[i].size++
		} else {
			classes = append(classes, class{g, 1})
		}
	}
	return classes
}

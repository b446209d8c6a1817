package tiled

import (
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// DeclareAnchors documents the anchors that Scene offers, but for `covered`. Along is COLUMN or POSITION.
func DeclareAnchors(f *kind.Figure, along string) {
	f.AddAnchor("cell ROW "+along, "a cell, counted from 1 at the top left")
	f.AddAnchor("piece N", "a piece; they are numbered in the reading order of their first cells")
	f.AddAnchor("piece at ROW "+along, "the piece on a cell")
	f.AddAnchor("board", "the whole board")
}

func coveredAnchor(b *scene.Board) scene.Family {
	family := cells.Area(b, "covered", cells.IsCovered)
	family.Unprinted = false
	return family
}

// PieceParts returns a function that gives each piece of a board as a part.
func PieceParts(b *scene.Board) func(piece int) scene.Part {
	all := sync.OnceValue(func() [][]geometry.Cell {
		pieces := make([][]geometry.Cell, b.Pieces)
		for i, piece := range b.Owner {
			if piece >= 0 {
				pieces[piece] = append(pieces[piece], b.Cell(i))
			}
		}
		return pieces
	})
	return func(piece int) scene.Part {
		part := cells.Part(b, scene.Name("piece", piece+1), all()[piece]...)
		part.Board = b
		part.Piece = piece
		return part
	}
}

// laidPieces is the family `piece` of a board on which only some of the pieces lie.
func laidPieces(b *scene.Board, isLaid func(piece int) bool) scene.Family {
	part := PieceParts(b)
	family := scene.Numbered("piece", b.Pieces, func(piece int) scene.Part {
		if !isLaid(piece) {
			return scene.Part{Piece: piece}
		}
		return part(piece)
	})
	find, all := family.Find, family.All
	family.Find = func(words []string) (scene.Part, error) {
		found, err := find(words)
		if err == nil && !isLaid(found.Piece) {
			return scene.Part{}, diag.Errorf("piece %d is not yet laid at this step", found.Piece+1).
				Hintf("give the mark later `steps`, or none to have it wait for the piece")
		}
		return found, err
	}
	family.All = func(yield func(scene.Part) bool) {
		all(func(found scene.Part) bool { return !isLaid(found.Piece) || yield(found) })
	}
	return family
}

// anchors names a board's cells and pieces.
func anchors(b *scene.Board, numbers cells.Numbering) []scene.Family {
	piece := PieceParts(b)
	pieceAt := func(words []string) (scene.Part, error) {
		c, err := numbers.ReadAnchor("piece at", words)
		if err != nil {
			return scene.Part{}, err
		}
		if b.At(c) < 0 {
			return scene.Part{}, diag.Errorf("no piece lies at %s in this view", numbers.Describe(c)).
				Hintf("point at the cell, or give the mark a `view` that has the piece")
		}
		return piece(int(b.At(c))), nil
	}
	return []scene.Family{
		numbers.Anchor(b),
		scene.Numbered("piece", b.Pieces, piece),
		{Name: "piece at", Find: pieceAt},
		coveredAnchor(b),
		cells.Area(b, "board", cells.IsOnBoard),
	}
}

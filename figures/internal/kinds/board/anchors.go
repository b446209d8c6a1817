package board

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	tables "bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/scene"
)

// done adds the anchors, and returns the scene.
func (s *builder) done() *scene.Scene {
	s.Anchors = []scene.Family{
		s.numbers.Anchor(s.drawn),
		cells.Area(s.drawn, "board", cells.IsOnBoard),
		kind.Offering(scene.Family{Name: "item", Find: s.findItem}, kind.Span{First: 1, Last: s.rows}, kind.Span{First: 1, Last: s.cols}),
		kind.Offering(scene.Family{Name: "point", Find: s.findPoint}, kind.Span{Last: s.cols}, kind.Span{Last: s.rows}),
		unprinted(s.blockAnchors("row", 1, s.cols)),
		unprinted(s.blockAnchors("column", s.rows, 1)),
	}
	if s.blocks.Given {
		s.Anchors = append(s.Anchors, s.blockAnchors("block", s.blocks.Value[0], s.blocks.Value[1]))
	}
	return s.Finish("path", "diagonal", "knight", tables.HeadingAbove, tables.HeadingLeft)
}

// unprinted keeps a family out of `--anchors`, where its names would lie over those of the cells.
func unprinted(family scene.Family) scene.Family {
	family.Unprinted = true
	return family
}

func (s *builder) findItem(words []string) (scene.Part, error) {
	const itemSide = 0.76 // of a square that holds any piece, in steps
	c, err := s.numbers.ReadAnchor("cell", words)
	if err != nil {
		return scene.Part{}, err
	}
	if !s.standing[c] {
		return scene.Part{}, diag.Errorf("nothing stands at %s in this view", s.numbers.Describe(c)).
			Hintf("point at the cell instead")
	}
	centre := s.drawn.Centre(c)
	return scene.Part{Name: scene.Name("item", c.Row+1, c.Col+1), At: centre, Outline: centredSquare(centre, itemSide), Loose: true}, nil
}

func (s *builder) findPoint(words []string) (scene.Part, error) {
	const pointRadius = 2 // in points
	xy, ok := kind.AnchorNumbers(words, 2)
	if !ok || xy[0] > s.cols || xy[1] > s.rows {
		return scene.Part{}, scene.Missing("point", words).
			Hintf("write point X Y, from point 0 0 at the bottom left to point %d %d", s.cols, s.rows)
	}
	at := scene.At(float64(xy[0]), float64(xy[1]))
	return scene.Part{Name: scene.Name("point", xy...), At: at, Radius: pointRadius, Bare: true}, nil
}

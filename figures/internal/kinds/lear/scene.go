package lear

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/solvers/tiling"
)

// grid draws the kingdom with whatever lies on it.
func (l *figure) grid(t *tiling.Tiling, room scene.Room) *scene.Scene {
	s := tiled.Scene(t, cells.Numbering{Board: &t.Board})
	l.numberSquares(s, room)
	return s
}

func (l *figure) numberSquares(s *scene.Scene, room scene.Room) {
	b := s.Boards[0]
	square := func(i int) scene.Part { return cells.Part(b, "", b.Cell(i)) }
	s.Anchors = append(s.Anchors, scene.Numbered("square", len(b.Owner), square))
	if l.number.Value {
		const roomForTwoDigits, leastForTwoDigits = 2, 1.3 // in ems
		s.Step = room.CellSide(max(room.Unit, roomForTwoDigits*room.Em), leastForTwoDigits*room.Em)
		for i := range b.Owner {
			s.Write(scene.Name("square", i+1), scene.Number, strconv.Itoa(i+1), scene.Place{At: b.Centre(b.Cell(i))})
		}
	}
}

func (l *figure) kingdomName() string {
	return strings.Replace(spoken.Rectangle(l.size.Value, l.size.Value), "board", "kingdom", 1)
}

func (l *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	size := l.size.Value
	s := l.grid(&tiling.Tiling{Board: *tiling.Rectangle(size, size)}, room)
	s.Alt = l.kingdomName() + ", drawn as a grid of equal squares."
	if l.number.Value {
		s.Alt += fmt.Sprintf(" They are numbered row by row from 1 at the top left to %d at the bottom right.", size*size)
	}
	return s, nil
}

func (l *figure) drawDivision(answer choice, room scene.Room) *scene.Scene {
	s := l.grid(answer.tiling, room)
	b := s.Boards[0]
	s.Anchors = append(s.Anchors, cells.Area(b, "king", cells.IsCovered))
	s.Alt = fmt.Sprintf("%s. The king keeps square %d, which is black. The rest is divided into %d congruent pieces of %d squares each.",
		l.kingdomName(), answer.King, len(answer.Shares), len(answer.Shares[0].Squares()))
	shares := make([]string, len(answer.Shares))
	for i, share := range answer.Shares {
		shares[i] = squareList(share, ", ")
	}
	s.Description = "The squares are numbered row by row from 1. The pieces are: " + strings.Join(shares, "; ") + "."
	hers := slices.Index(answer.Shares, answer.cordelia)
	marked := "shaded"
	if l.declared.Edition.Has(edition.LearTints) {
		tint(b, answer.tiling, hers)
		marked = "dark"
	} else if hers >= 0 || l.number.Value { // The usual fills are too dark for numbers.
		b.Look = func(piece int) (scene.Role, int) {
			if piece == hers {
				return scene.Shade, 0
			}
			return scene.Paper, 0
		}
	}
	if hers >= 0 {
		s.Anchors = append(s.Anchors, cordeliasAnchor(b, hers))
		squares := squareList(answer.cordelia, ", ")
		s.Alt += fmt.Sprintf(" Cordelia's is %s: squares %s, which add up to %d.", marked, squares, answer.cordelia.Total())
	}
	return s
}

// tint fills the pieces lightly enough for their numbers. Cordelia's is the darkest, and has a heavy outline.
func tint(b *scene.Board, division *tiling.Tiling, hers int) {
	others := tiled.LightTints(division, tiled.BesideMiddle, hers)
	b.Quiet = true
	b.Look = func(piece int) (scene.Role, int) {
		if piece == hers {
			return scene.Piece, tiled.Middle
		}
		return others(piece)
	}
	if hers >= 0 {
		b.Blocks = tiled.Outlined(b, hers)
	}
}

func cordeliasAnchor(b *scene.Board, hers int) scene.Family {
	family := kind.LazyPart("cordelia", func() (scene.Part, error) { return tiled.PieceParts(b)(hers), nil })
	// It is listed among the pieces.
	family.All = nil
	return family
}

func (l *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	answer, err := l.chosen()
	if err != nil {
		return nil, err
	}
	return l.drawDivision(answer, room), nil
}

package lear

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
	solver "bookfig/solvers/lear"
	"bookfig/solvers/tiling"
)

// grid draws the kingdom with whatever lies on it.
func (l *figure) grid(t *tiling.Tiling, room scene.Room) *scene.Scene {
	s := tiled.Scene(t, cells.Numbering{Board: &t.Board})
	b := s.Boards[0]
	square := func(i int) scene.Part { return cells.Part(b, "", b.Cell(i)) }
	s.Anchors = append(s.Anchors, scene.Numbered("square", len(t.Owner), square))
	if l.number.Value {
		const roomForTwoDigits, leastForTwoDigits = 2, 1.3 // in ems
		s.Step = room.CellSide(max(room.Unit, roomForTwoDigits*room.Em), leastForTwoDigits*room.Em)
		for i := range t.Owner {
			s.Write(scene.Name("square", i+1), scene.Number, strconv.Itoa(i+1), scene.Place{At: b.Centre(b.Cell(i))})
		}
	}
	return s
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
	if hers >= 0 || l.number.Value { // The usual fills are too dark for numbers.
		b.Look = func(piece int) (scene.Role, int) {
			if piece == hers {
				return scene.Shade, 0
			}
			return scene.Paper, 0
		}
	}
	if hers >= 0 {
		part := func() (scene.Part, error) { return tiled.PieceParts(b)(hers), nil }
		s.Anchors = append(s.Anchors, kind.LazyPart("cordelia", part))
		squares := squareList(answer.cordelia, ", ")
		s.Alt += fmt.Sprintf(" Cordelia's is shaded: squares %s, which add up to %d.", squares, answer.cordelia.Total())
	}
	return s
}

func (l *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	answer, err := l.chosen()
	if err != nil {
		return nil, err
	}
	return l.drawDivision(answer, room), nil
}

func (l *figure) panels(divisions []solver.Division, room scene.Room) (*scene.Scene, error) {
	s := &scene.Scene{}
	for _, d := range divisions {
		answer, err := l.checked(d, l.share)
		if err != nil {
			return nil, err
		}
		s.Panels = append(s.Panels, l.drawDivision(answer, room))
	}
	return s, nil
}

func (l *figure) drawAll(room scene.Room) (*scene.Scene, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return nil, err
	}
	s, err := l.panels(divisions, room)
	if err == nil {
		s.Alt = fmt.Sprintf("%s, in %s: each way to divide it into congruent pieces, with the king's square black.",
			l.kingdomName(), prose.Count(len(divisions), "panel"))
	}
	return s, err
}

func (l *figure) drawCases(room scene.Room) (*scene.Scene, error) {
	divisions, err := l.someAsked()
	if err != nil {
		return nil, err
	}
	var cases []solver.Division
	for _, class := range []solver.Class{solver.Corner, solver.Edge, solver.Middle} {
		seen := map[solver.Share]bool{}
		for _, d := range divisions {
			if l.kingdom.ClassOf(d.King) == class && !seen[d.Shape] {
				seen[d.Shape] = true
				cases = append(cases, d)
			}
		}
	}
	s, err := l.panels(cases, room)
	if err != nil {
		return nil, err
	}
	var captions []string
	for i, d := range cases {
		class := l.kingdom.ClassOf(d.King)
		s.Panels[i].Caption = l.common.Language.Count(caseCaptions[class], len(d.Shares))
		captions = append(captions, fmt.Sprintf("king on %s square %d, with %d daughters", class, d.King, len(d.Shares)))
	}
	s.Alt = fmt.Sprintf("%s, in %s: one division into congruent pieces for each shape that works, "+
		"with the king's black square at a corner, on an edge or in the middle.",
		l.kingdomName(), prose.Count(len(cases), "panel"))
	s.Description = "The cases are: " + strings.Join(captions, "; ") + "."
	return s, nil
}

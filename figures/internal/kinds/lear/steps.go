package lear

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

// process gives the daughters their pieces in turn. Cordelia's comes last, so that the last step marks it.
func (l *figure) process() (kind.Process, error) {
	answer, err := l.chosen()
	if err != nil {
		return kind.Process{}, err
	}
	hers := slices.Index(answer.Shares, answer.cordelia)
	last := len(answer.Shares)
	stages := tiled.Stages{Count: last, Look: tiled.AllPale, New: scene.LightNew}
	stages.StepOf = func(piece int) int {
		switch {
		case piece == hers:
			return last
		case hers >= 0 && piece > hers:
			return piece
		}
		return piece + 1
	}
	stages.Finish = func(s *scene.Scene, step int, room scene.Room) {
		b := s.Boards[0]
		l.numberSquares(s, room)
		s.Anchors = append(s.Anchors, cells.Area(b, "king", cells.IsCovered))
		s.Alt = fmt.Sprintf("%s. The king keeps square %d, which is black. Of the %d congruent pieces, %d %s given away.",
			l.kingdomName(), answer.King, last, step, tiled.Are(step))
		for piece, share := range answer.Shares {
			if stages.StepOf(piece) != step {
				continue
			}
			b.Blocks = tiled.Outlined(b, piece)
			heir := fmt.Sprint("Daughter ", step)
			s.Caption = l.declared.Language.Say(daughterCaption, strconv.Itoa(step))
			if piece == hers {
				heir = "Cordelia"
				s.Caption = l.declared.Language.Say(cordeliaCaption)
				s.Anchors = append(s.Anchors, cordeliasAnchor(b, hers))
			}
			s.Change = fmt.Sprintf("%s gets squares %s, which add up to %d.", heir, squareList(share, ", "), share.Total())
			s.Alt += " " + s.Change
		}
	}
	puzzle := l.puzzleOf(answer)
	return stages.Process(puzzle, answer.tiling, cells.Numbering{Board: puzzle.Board}), nil
}

// puzzleOf asks for all but the king's square to be tiled with copies of the first piece.
func (l *figure) puzzleOf(answer choice) tiling.Puzzle {
	b := tiling.Rectangle(l.size.Value, l.size.Value)
	b.Owner[answer.King-1] = geometry.Covered
	first := cells.Where(&answer.tiling.Board, func(owner int32) bool { return owner == 0 })
	return tiling.Puzzle{Board: b, Pieces: []tiling.Piece{{Cells: first}}, NoMirror: !l.mirror.Value}
}

package tiling

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/tiling"
)

func (t *figure) process() (kind.Process, error) {
	if t.NoBoard != nil {
		return kind.Process{}, t.NoBoard
	}
	return t.Process(func(whole *solver.Tiling) tiled.Stages {
		stages := t.PieceByPiece(whole)
		describe := stages.Finish
		stages.Finish = func(s *scene.Scene, step int, room scene.Room) {
			describe(s, step, room)
			t.applyShade(s)
		}
		switch {
		case t.tintsByDirection():
			stages.Look = lightDirections(whole)
		case t.shade.Value.Pattern != "":
			stages.Look = func(int) (scene.Role, int) { return scene.Mark, 0 }
		}
		return stages
	})
}

// lightDirections leaves a domino's fourth direction white, since its usual tint would pass for that of a new piece.
func lightDirections(whole *solver.Tiling) tiled.Look {
	directions := pairDirections(&scene.Board{Board: &whole.Board, Pieces: whole.Pieces})
	return func(piece int) (scene.Role, int) {
		if directions[piece] == tiled.Deep {
			return scene.Paper, 0
		}
		return scene.Piece, int(directions[piece])
	}
}

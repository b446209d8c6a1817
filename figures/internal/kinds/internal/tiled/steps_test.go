package tiled

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

func TestAStepThatFailsItsCheckIsNotDrawn(t *testing.T) {
	domino := tiling.Piece{Cells: []geometry.Cell{{Col: 0}, {Col: 1}}}
	puzzle := tiling.Puzzle{Board: tiling.Rectangle(1, 5), Pieces: []tiling.Piece{domino}}
	wrong := &tiling.Tiling{Board: *puzzle.Board, Pieces: 2}
	wrong.Owner = []int32{0, 0, 1, 1, 1}
	stages := Stages{Count: 2, StepOf: func(piece int) int { return piece + 1 }, Finish: func(*scene.Scene, int, scene.Room) {}}
	process := stages.Process(puzzle, wrong, cells.Numbering{Board: puzzle.Board})
	if _, err := process.Draw(1, scene.Room{}); err != nil {
		t.Error(err)
	}
	if _, err := process.Draw(2, scene.Room{}); err == nil || !strings.Contains(err.Error(), "fails its check") {
		t.Errorf("got %v", err)
	}
}

func TestLightTintsPartNeighboursWhereTakingThemInTurnWouldNot(t *testing.T) {
	// Taken in turn, pieces 0 and 1 would share a tint, 2 have the other, and 3 have none left.
	laid := &tiling.Tiling{Board: *tiling.Rectangle(2, 4), Pieces: 4}
	laid.Owner = []int32{0, geometry.Covered, geometry.Covered, 1, 2, 2, 3, 3}
	look := LightTints(laid, BesideBare, NoPiece)
	for _, pair := range [][2]int{{0, 2}, {2, 3}, {1, 3}} {
		_, first := look(pair[0])
		if _, second := look(pair[1]); first == second {
			t.Errorf("pieces %v share a tint", pair)
		}
	}
}

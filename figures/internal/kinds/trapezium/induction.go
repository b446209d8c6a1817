package trapezium

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// blocks is a way to part a tiling without cutting a piece: into pinwheels, or strips.
// Blocks of even and of odd number have different tints.
type blocks struct {
	// ofCell is Outside for a cell that no piece covers.
	ofCell, ofPiece []int32
}

// findBlocks returns nil if a piece lies in two blocks.
func findBlocks(t *tiling.Tiling, block func(geometry.Cell) int32) *blocks {
	b := &blocks{ofCell: slices.Repeat([]int32{geometry.Outside}, len(t.Owner))}
	for i, piece := range t.Owner {
		if piece < 0 {
			continue
		}
		b.ofCell[i] = block(t.Cell(i))
		if int(piece) == len(b.ofPiece) {
			b.ofPiece = append(b.ofPiece, b.ofCell[i])
		} else if b.ofPiece[piece] != b.ofCell[i] {
			return nil
		}
	}
	return b
}

// look tints the even blocks pale, and the odd ones darker.
func (b *blocks) look(piece int) (scene.Role, int) {
	if b.ofPiece[piece]%2 == 0 {
		return scene.Piece, tiled.Pale
	}
	return scene.Piece, tiled.Middle
}

// divide draws heavy lines between the blocks that are on a board, and between them and its bare cells.
func (b *blocks) divide(board *scene.Board) {
	shown := slices.Clone(b.ofCell)
	for i, owner := range board.Owner {
		if owner == geometry.Free {
			shown[i] = geometry.Free
		}
	}
	board.Blocks = shown
}

// pinwheels returns the triangles of side 3, or nil if the tiling is not made of them.
func (t *figure) pinwheels(laid *tiling.Tiling) *blocks {
	if !t.showsInduction() || t.pyramid.Covered != nil {
		return nil
	}
	return findBlocks(laid, func(c geometry.Cell) int32 { return blockOf(&laid.Board, c, stripRows) })
}

func (t *figure) halving(whole *tiling.Tiling) *tiled.Halving {
	if !t.showsInduction() {
		return nil
	}
	return tiled.FindHalving(whole, "pyramids", func(c geometry.Cell, side int) int32 { return blockOf(&whole.Board, c, side) })
}

func (s *strips) blocks() *blocks {
	return findBlocks(s.whole, func(c geometry.Cell) int32 { return int32(s.of(c)) })
}

// showInduction makes plain how a solution is built, if it is built by rule.
func (t *figure) showInduction(s *scene.Scene, whole *tiling.Tiling) {
	if halving := t.halving(whole); halving != nil {
		halving.ShowPyramids(s)
		return
	}
	parts := t.pinwheels(whole)
	if parts != nil {
		across := whole.Rows / stripRows
		if across > 1 {
			s.Alt += fmt.Sprintf(" Heavy lines divide it into %d triangles of side 3, each a pinwheel of three pieces.", across*across)
		}
	} else if found := findStrips(whole); found != nil {
		parts = found.blocks()
		s.Alt += fmt.Sprintf(" Heavy lines divide it into a pyramid of side %d and %s, three rows deep.",
			found.core, prose.Count(found.count, "strip"))
	}
	if parts != nil {
		s.Boards[0].Look = parts.look
		parts.divide(s.Boards[0])
	}
}

// showAdded tints the strips of the view `step` lightly enough for their pieces to show.
func (t *figure) showAdded(b *scene.Board, added *tiling.Tiling) {
	b.Look = func(int) (scene.Role, int) { return scene.Piece, tiled.Light }
	if pinwheels := t.pinwheels(added); pinwheels != nil {
		b.Look = pinwheels.look
		pinwheels.divide(b)
	}
}

func (t *figure) process() (kind.Process, error) {
	return t.Process(func(whole *tiling.Tiling) tiled.Stages {
		if halving := t.halving(whole); halving != nil {
			return halving.Stages(&t.Problem)
		}
		if found := findStrips(whole); found != nil {
			return t.stripByStrip(found)
		}
		return t.PieceByPiece(whole)
	})
}

// stripByStrip tiles the core, if it takes any pieces, and then adds the strips to it.
func (t *figure) stripByStrip(found *strips) tiled.Stages {
	layers := found.blocks()
	coreSteps := 0
	if slices.Contains(layers.ofPiece, 0) {
		coreSteps = 1
	}
	parts := t.pinwheels(found.whole)
	hasPinwheels := parts != nil
	if !hasPinwheels {
		parts = layers
	}
	finish := func(s *scene.Scene, step int, _ scene.Room) {
		if step == 0 {
			return
		}
		parts.divide(s.Boards[0])
		side := found.core + stripRows*(step-coreSteps)
		s.Caption = t.Figure.Language.Say(sideCaption, strconv.Itoa(side))
		switch {
		case step == 1 && side <= max(found.core, stripRows):
			s.Change = fmt.Sprintf("A pyramid of side %d is tiled, as the base case.", side)
		case hasPinwheels:
			s.Change = fmt.Sprintf("A row of %d triangles of side 3, each a pinwheel, makes a pyramid of side %d.", 2*step-1, side)
		default:
			s.Change = fmt.Sprintf("A strip three rows deep makes a pyramid of side %d.", side)
		}
		s.Alt += " " + s.Change
	}
	stepOf := func(piece int) int { return int(layers.ofPiece[piece]) + coreSteps }
	return tiled.Stages{Count: found.count + coreSteps, StepOf: stepOf, Look: tiled.AllPale, New: scene.LightNew, Finish: finish}
}

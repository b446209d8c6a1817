package tiled

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// Halving is a tiling by induction on a side of 2ⁿ. Each level cuts every block into four of half its side,
// and lays one piece across the cuts. It is read from the tiling, so a pinned one has it too.
type Halving struct {
	whole  *tiling.Tiling
	blocks string // what they are called
	block  BlockOf
	levels int
	level  []uint8 // of each piece, from 1
	firsts []int32 // where each piece's first cell is in Owner
}

// BlockOf numbers the block that holds a cell, when the board is cut into blocks of a side.
type BlockOf func(c geometry.Cell, side int) int32

// FindHalving returns the levels of a tiling with pieces of three cells, or nil if it has none.
func FindHalving(whole *tiling.Tiling, blocks string, block BlockOf) *Halving {
	size := uint(whole.Rows)
	if bits.OnesCount(size) != 1 || whole.Pieces == 0 {
		return nil
	}
	h := &Halving{whole: whole, blocks: blocks, block: block, levels: bits.TrailingZeros(size)}
	h.level = slices.Repeat([]uint8{uint8(h.levels)}, whole.Pieces)
	// A piece's level is the first whose cuts part some cell of it from its first.
	h.firsts = make([]int32, 0, whole.Pieces)
	for i, piece := range whole.Owner {
		if int(piece) == len(h.firsts) {
			h.firsts = append(h.firsts, int32(i))
		} else if piece >= 0 {
			h.raise(piece, whole.Cell(int(h.firsts[piece])), whole.Cell(i))
		}
	}
	// A block's area is 1 more than a multiple of 3, so with one piece for each block that is cut, each quarter lacks one cell.
	counts := make([]int, h.levels+1)
	for _, level := range h.level {
		counts[level]++
	}
	for level := 1; level <= h.levels; level++ {
		if counts[level] != blocksAt(level-1) {
			return nil
		}
	}
	return h
}

// raise moves a piece up to the first level that parts two of its cells.
func (h *Halving) raise(piece int32, a, b geometry.Cell) {
	for h.level[piece] > 1 {
		side := h.sideAt(int(h.level[piece]) - 1)
		if h.block(a, side) == h.block(b, side) {
			return
		}
		h.level[piece]--
	}
}

func blocksAt(level int) int { return 1 << (2 * level) }

func (h *Halving) sideAt(level int) int { return h.whole.Rows >> level }

// cuts returns the blocks of the first levels. A piece that lies across their cuts is a block of its own, so is seen whole.
func (h *Halving) cuts(levels int) []int32 {
	side := h.sideAt(levels)
	blocks := slices.Clone(h.whole.Owner)
	for i, owner := range blocks {
		isAcross := owner >= 0 && int(h.level[owner]) <= levels
		if owner != geometry.Outside && !isAcross {
			blocks[i] = int32(h.whole.Pieces) + h.block(h.whole.Cell(i), side)
		}
	}
	return blocks
}

// Show makes the levels plain in a scene of the whole tiling: the earlier a piece, the darker it is.
func (h *Halving) Show(s *scene.Scene) {
	fromLast := [...]int{Pale, Middle, Deep, Darker}
	s.Boards[0].Look = func(piece int) (scene.Role, int) {
		return scene.Piece, fromLast[min(h.levels-int(h.level[piece]), len(fromLast)-1)]
	}
	h.divide(s, 1)
}

// ShowPyramids is Show for blocks that have odd numbers if they point down. Tinted by level alone, pieces that lie
// back to back would read as hexagons. So the middle quarters are grey, as in Sierpiński's triangle.
func (h *Halving) ShowPyramids(s *scene.Scene) {
	// The last levels' quarters are too small to be seen as triangles.
	const finest = 2
	bold := max(h.levels-finest, 1)
	// A small pyramid has no other joints to outdo, and its large piece would look like the covered cell.
	boldJoint := Darker
	if h.levels <= finest {
		boldJoint = Deep
	}
	s.Boards[0].Look = func(piece int) (scene.Role, int) {
		ground, joint := Pale, Light
		if h.isInMiddle(piece, bold) {
			ground, joint = Middle, Deep
		}
		switch level := int(h.level[piece]); {
		case level == h.levels:
			return scene.Piece, ground
		case level <= bold:
			return scene.Piece, boldJoint
		}
		return scene.Piece, joint
	}
	h.divide(s, bold)
}

// isInMiddle reports whether a piece starts in a block that points down, at one of the first levels.
func (h *Halving) isInMiddle(piece, levels int) bool {
	c := h.whole.Cell(int(h.firsts[piece]))
	for level := 1; level <= levels; level++ {
		if h.block(c, h.sideAt(level))%2 == 1 {
			return true
		}
	}
	return false
}

// divide draws the cuts of the first levels.
func (h *Halving) divide(s *scene.Scene, levels int) {
	if h.levels == 1 {
		return
	}
	s.Boards[0].Blocks = h.cuts(levels)
	s.Alt += fmt.Sprintf(" Heavy lines divide it into four %s of side %d, with a dark piece where three of them meet.",
		h.blocks, h.sideAt(1))
	s.Alt += " Each is tiled in the same way."
}

// Stages lays the pieces level by level, each with its cuts.
func (h *Halving) Stages(p *Problem) Stages {
	finish := func(s *scene.Scene, step int, _ scene.Room) {
		if step == 0 {
			return
		}
		s.Caption = p.Figure.Language.Say(levelCaption, strconv.Itoa(step))
		pieces := prose.Count(blocksAt(step-1), p.PieceName, p.PiecesName)
		if step == h.levels {
			s.Change = fmt.Sprintf("What is left takes %s, which ends the tiling.", pieces)
		} else {
			s.Change = fmt.Sprintf("Heavy lines make %d %s of side %d. With %s where they meet, each lacks exactly one cell.",
				blocksAt(step), h.blocks, h.sideAt(step), pieces)
			s.Alt += " " + s.Change
		}
		// The last level's blocks are single cells, which need no lines.
		s.Boards[0].Blocks = h.cuts(min(step, h.levels-1))
	}
	return Stages{
		Count:  h.levels,
		StepOf: func(piece int) int { return int(h.level[piece]) },
		Look:   AllPale,
		New:    scene.LightNew,
		Finish: finish,
	}
}

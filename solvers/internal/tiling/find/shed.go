package find

import (
	"cmp"
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

const (
	blockSide  = 12      // the longest side of a block that is searched for
	blockSteps = 100_000 // for the search of one block
	mostBlocks = 6
)

// margins are how far the core reaches beyond the board's holes, at each attempt.
var margins = []int{0, 1, 2, 3, 5, 7, 10, 15}

func rectangle(rows, cols int) *geometry.Board {
	return &geometry.Board{Rows: rows, Cols: cols, Owner: slices.Repeat([]int32{geometry.Free}, rows*cols)}
}

// blocks returns small tiled rectangles, the smallest first, none of them a row of the others.
func (c *canvas) blocks() []*geometry.Board {
	unlimited := slices.DeleteFunc(slices.Clone(c.pieces), func(p puzzle.Piece) bool { return p.Count > 0 })
	if c.Lattice != geometry.Squares || len(unlimited) == 0 {
		return nil
	}
	var shapes []box
	for rows := 1; rows <= blockSide; rows++ {
		for cols := 1; cols <= blockSide; cols++ {
			shapes = append(shapes, box{0, 0, rows, cols})
		}
	}
	unit := 0
	for _, piece := range unlimited {
		unit = integer.GCD(unit, piece.Size())
		for _, form := range piece.Forms {
			if b := boxOf(form); b.rows()*b.cols() == len(form) {
				shapes = append(shapes, b)
			}
		}
	}
	slices.SortStableFunc(shapes, func(a, b box) int { return cmp.Compare(a.rows()*a.cols(), b.rows()*b.cols()) })
	var blocks []*geometry.Board
	trial := newCanvas(puzzle.Puzzle{Board: c.Board, Pieces: unlimited}, c.budget)
	for _, shape := range shapes {
		rows, cols := shape.rows(), shape.cols()
		if rows > c.Rows || cols > c.Cols || rows*cols%unit != 0 || len(blocks) == mostBlocks || composed(blocks, rows, cols) {
			continue
		}
		trial.Board = rectangle(rows, cols)
		if trial.searchAll(nil, blockSteps) == cover.Found {
			blocks = append(blocks, trial.Board)
		}
	}
	c.err = trial.err
	return blocks
}

func composed(blocks []*geometry.Board, rows, cols int) bool {
	return lineUp(blocks, rows, cols, false) != nil || lineUp(blocks, cols, rows, true) != nil
}

// extent returns a block's size across a strip and along it.
func extent(block *geometry.Board, upright bool) (across, along int) {
	if upright {
		return block.Cols, block.Rows
	}
	return block.Rows, block.Cols
}

// lineUp returns blocks that fill a strip end to end, each repeated across it, or nil.
func lineUp(blocks []*geometry.Board, thickness, length int, upright bool) []*geometry.Board {
	var last []*geometry.Board // for each length that can be filled, the block that ends it
	for _, block := range blocks {
		across, along := extent(block, upright)
		if thickness%across != 0 {
			continue
		}
		if last == nil {
			last = make([]*geometry.Board, length+1)
		}
		for end := along; end <= length; end++ {
			if last[end] == nil && (end == along || last[end-along] != nil) {
				last[end] = block
			}
		}
	}
	var line []*geometry.Board
	for last != nil && last[length] != nil {
		line = append(line, last[length])
		_, along := extent(last[length], upright)
		length -= along
	}
	return line
}

// strip is a part of the board that a line of blocks fills.
type strip struct {
	box
	line    []*geometry.Board
	upright bool
}

// shed takes strips of blocks off the sides of the board and tiles the core
// that is left, which grows when that fails. It reports whether all is tiled.
func (c *canvas) shed(blocks []*geometry.Board) bool {
	if len(blocks) == 0 {
		return false
	}
	whole, holes := c.outline()
	var tried box
	for attempt, margin := range margins {
		core, strips := c.strips(blocks, whole, holes, margin)
		if len(strips) == 0 || c.err != nil {
			return false
		}
		if attempt > 0 && core == tried {
			continue
		}
		tried = core
		p := puzzle.Puzzle{Board: c.crop(core), Pieces: c.pieces}
		if refuted := Refute(p, c.budget) != nil; !c.spend(0) {
			return false
		} else if refuted {
			continue
		}
		inner := newCanvas(p, c.budget)
		outcome := inner.solveCore(blocks)
		c.err = inner.err
		if outcome == cover.Found {
			c.stamp(p.Board, core.top, core.left)
			for _, s := range strips {
				c.stampStrip(s)
			}
			return true
		}
		if len(p.Board.Owner) > searchCells {
			return false // A margin makes little difference to so large a core.
		}
	}
	return false
}

// outline returns the box round the Free cells, and the box round the other cells within it.
func (c *canvas) outline() (whole, holes box) {
	for row := range c.Rows {
		line := c.Owner[row*c.Cols:][:c.Cols]
		if first := slices.Index(line, geometry.Free); first >= 0 {
			last := len(line) - 1
			for line[last] != geometry.Free {
				last--
			}
			whole = whole.with(row, first).with(row, last)
		}
	}
	for row := whole.top; row < whole.bottom; row++ {
		for k, owner := range c.Owner[row*c.Cols+whole.left:][:whole.cols()] {
			if owner != geometry.Free {
				holes = holes.with(row, whole.left+k)
			}
		}
	}
	return whole, holes
}

// strips plans what comes off the bottom, right, top and left, in turn, until no more can.
func (c *canvas) strips(blocks []*geometry.Board, core, holes box, margin int) (box, []strip) {
	keep := c.grown(holes, margin)
	if holes.rows() == 0 {
		keep = box{core.top, core.left, core.top + 2*margin, core.left + 2*margin}
	}
	var strips []strip
	for side, idle := 0, 0; idle < 4 && core.rows() > 0 && core.cols() > 0; side = (side + 1) % 4 {
		upright := side%2 == 1
		room := [4]int{core.bottom - keep.bottom, core.right - keep.right, keep.top - core.top, keep.left - core.left}[side]
		length := core.cols()
		if upright {
			length = core.rows()
		}
		idle++
		for thickness := 1; thickness <= room; thickness++ {
			s := strip{core, lineUp(blocks, thickness, length, upright), upright}
			if s.line == nil {
				continue
			}
			switch depth := room - room%thickness; side {
			case 0:
				core.bottom -= depth
				s.top = core.bottom
			case 1:
				core.right -= depth
				s.left = core.right
			case 2:
				core.top += depth
				s.bottom = core.top
			default:
				core.left += depth
				s.right = core.left
			}
			strips = append(strips, s)
			idle = 0
			break
		}
	}
	return core, strips
}

func (c *canvas) crop(b box) *geometry.Board {
	part := rectangle(b.rows(), b.cols())
	for row := range part.Rows {
		copy(part.Owner[row*part.Cols:][:part.Cols], c.Owner[(b.top+row)*c.Cols+b.left:])
	}
	return part
}

// stamp copies the pieces of a tiled part onto the canvas.
func (c *canvas) stamp(part *geometry.Board, top, left int) {
	corner := int32(top*c.Cols + left)
	cols := int32(part.Cols)
	wider := int32(c.Cols - part.Cols)
	for row := range part.Rows {
		line := c.Owner[(top+row)*c.Cols+left:]
		for col, first := range part.Owner[row*part.Cols:][:part.Cols] {
			if first >= 0 {
				line[col] = corner + first + first/cols*wider
			}
		}
	}
}

func (c *canvas) stampStrip(s strip) {
	top, left := s.top, s.left
	for _, block := range s.line {
		if s.upright {
			for col := s.left; col < s.right; col += block.Cols {
				c.stamp(block, top, col)
			}
		} else {
			for row := s.top; row < s.bottom; row += block.Rows {
				c.stamp(block, row, left)
			}
		}
		top += block.Rows
		left += block.Cols
	}
}

// pave lays the first block that fits at each Free cell, and reports whether one always did.
func (c *canvas) pave(blocks []*geometry.Board) bool {
	for i := range c.Owner {
		if c.Owner[i] != geometry.Free {
			continue
		}
		top, left := i/c.Cols, i%c.Cols
		fitting := slices.IndexFunc(blocks, func(block *geometry.Board) bool {
			b := box{top, left, top + block.Rows, left + block.Cols}
			return b.bottom <= c.Rows && b.right <= c.Cols && len(c.cellsIn(b, isFree)) == len(block.Owner)
		})
		if fitting < 0 {
			return false
		}
		c.stamp(blocks[fitting], top, left)
	}
	return true
}

func isFree(owner int32) bool { return owner == geometry.Free }

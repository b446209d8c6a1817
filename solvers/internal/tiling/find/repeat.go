package find

import (
	"cmp"
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

// repeat tiles a whole rectangle with copies of one block that has its share of each counted
// piece, as ten sets of pentominoes make ten 6×10 blocks. It reports whether all is tiled.
func (c *canvas) repeat() bool {
	sets := 0
	for _, piece := range c.pieces {
		sets = integer.GCD(sets, piece.Count)
	}
	whole, holes := c.outline()
	if sets < 2 || holes.rows() > 0 || c.Lattice != geometry.Squares {
		return false
	}
	tried := 0
	for _, block := range divisions(whole, sets) {
		share := slices.Clone(c.pieces)
		for i := range share {
			share[i].Count /= whole.rows() / block.rows() * (whole.cols() / block.cols())
		}
		p := puzzle.Puzzle{Board: rectangle(block.rows(), block.cols()), Pieces: share}
		if refuted := Refute(p, c.budget) != nil; !c.spend(0) {
			return false
		} else if refuted {
			continue
		}
		inner := newCanvas(p, c.budget)
		outcome := inner.searchAll(nil, restartSteps)
		c.err = inner.err
		if outcome == cover.Found {
			c.stampStrip(strip{whole, slices.Repeat([]*geometry.Board{p.Board}, whole.cols()/block.cols()), false})
			return true
		}
		tried++
		if tried == mostBlocks {
			break
		}
	}
	return false
}

// divisions lists the blocks of which several copies, a divisor of sets, make whole: the smallest and then the plumpest first.
func divisions(whole box, sets int) (blocks []box) {
	for down := 1; down <= min(whole.rows(), sets); down++ {
		for across := 1; across <= whole.cols() && down*across <= sets && whole.rows()%down == 0; across++ {
			block := box{0, 0, whole.rows() / down, whole.cols() / across}
			copies := down * across
			divides := sets%copies == 0 && whole.cols()%across == 0
			if copies > 1 && divides && block.rows()*block.cols() <= searchCells {
				blocks = append(blocks, block)
			}
		}
	}
	slices.SortStableFunc(blocks, func(a, b box) int {
		return cmp.Or(a.rows()*a.cols()-b.rows()*b.cols(), a.rows()+a.cols()-b.rows()-b.cols())
	})
	return blocks
}

// Package find finds one tiling, or a reason why there is none.
//
// It goes down a fixed ladder on one thread. Every rung but the last has its
// own fixed allowance of steps, so a larger budget never changes a tiling.
// Any change to an order or an allowance here changes pictures in print.
package find

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

const (
	coreSteps    = 20_000_000 // for the search of a core
	restartSteps = 5_000_000  // for each search in a shuffled order
	restarts     = 8
	sweptCells   = 256  // a larger core is paved or swept before it is searched
	searchCells  = 4096 // a larger core is not searched
)

// Tiling returns the board with its Free cells tiled, each holding the index of its piece's first cell.
// The puzzle's own board is written on. Refute should have been tried first.
func Tiling(p puzzle.Puzzle, budget *solvers.Budget) error {
	c := newCanvas(p, budget)
	if settled, err := c.climb(); settled {
		return err
	}
	return c.verdict(c.searchAll(nil, math.MaxInt64))
}

// RuleOut is Tiling without the last rung, for a board too large to count blindly: it returns
// a *solvers.NoSolutionError if there is found to be none. The puzzle's own board is written on.
func RuleOut(p puzzle.Puzzle, budget *solvers.Budget) error {
	if freeCells(p.Board) <= sweptCells {
		return nil
	}
	_, err := newCanvas(p, budget).climb()
	return err
}

// climb tries the rungs that have a fixed allowance, and reports whether they settled the matter.
func (c *canvas) climb() (settled bool, err error) {
	if c.pairsOnly() {
		return true, c.match()
	}
	blocks := c.blocks()
	outcome := cover.Found
	if !c.shed(blocks) {
		outcome = c.solveCore(blocks)
	}
	for seed := range cover.Random(restarts) {
		if outcome == cover.Stopped && c.err == nil && c.freeCount() <= searchCells {
			outcome = c.searchAll(&seed, restartSteps)
		}
	}
	if outcome == cover.Stopped && c.err == nil && c.repeat() {
		outcome = cover.Found
	}
	if outcome != cover.Stopped || c.err != nil {
		return true, c.verdict(outcome)
	}
	err = cmp.Or(c.prune(), c.err)
	return err != nil, err
}

func (c *canvas) verdict(outcome cover.Outcome) error {
	switch {
	case c.err != nil:
		return c.err
	case outcome == cover.None:
		return solvers.Impossible("an exhaustive search finds no tiling")
	case outcome == cover.Stopped:
		return solvers.ErrGaveUp
	}
	return nil
}

// Search is Tiling by the last rung alone, for a board known to be small.
func Search(p puzzle.Puzzle, cells []int32, budget *solvers.Budget) error {
	c := newCanvas(p, budget)
	if c.fill(cells, task{steps: math.MaxInt64, useAll: true}) == cover.None {
		return solvers.Impossible("an exhaustive search finds no tiling")
	}
	return c.err
}

// Number turns the owners that Tiling leaves into piece numbers, in reading order, and returns how many there are.
func Number(owner []int32) int {
	pieces := int32(0)
	for i, first := range owner {
		if int(first) == i {
			owner[i] = pieces
			pieces++
		} else if first >= 0 {
			owner[i] = owner[first]
		}
	}
	return int(pieces)
}

// solveCore tiles what shedding leaves, within fixed allowances.
func (c *canvas) solveCore(blocks []*geometry.Board) cover.Outcome {
	cells := c.freeCount()
	if cells > sweptCells {
		bare := slices.Clone(c.Owner)
		stock := slices.Clone(c.stock)
		for _, attempt := range []func() bool{func() bool { return c.pave(blocks) }, c.sweep} {
			if attempt() && !c.owesPieces() {
				return cover.Found
			}
			copy(c.Owner, bare)
			copy(c.stock, stock)
			clear(c.counted)
		}
	}
	if cells > searchCells || c.err != nil {
		return cover.Stopped
	}
	return c.searchAll(nil, coreSteps)
}

// searchAll searches the whole canvas, crossing it the short way so that dead ends recur.
func (c *canvas) searchAll(random *cover.Random, steps int64) cover.Outcome {
	var cells []int32
	lines, along, lineStep, cellStep := c.Rows, c.Cols, c.Cols, 1
	if c.Cols > c.Rows*c.aspect() {
		lines, along = c.Cols, c.Rows
		lineStep, cellStep = 1, c.Cols
	}
	for line := range lines {
		for k := range along {
			if i := line*lineStep + k*cellStep; c.Owner[i] == geometry.Free {
				cells = append(cells, int32(i))
			}
		}
	}
	return c.fill(cells, task{random: random, steps: steps, useAll: true})
}

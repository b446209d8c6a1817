package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

const (
	pruneSteps  = 400_000_000
	pruneRadius = 3         // of the widest margin that must be covered round a placement
	pruneWords  = 1_000_000 // the most cells, over all placements
	trialSteps  = 20_000    // for one margin; a placement stands if they run out
)

// placement is one way to lay a piece.
type placement struct {
	cells []int32
	// support is the placements that last covered a margin of this radius round it.
	support []int32
	radius  int
	struck  bool
}

// pruner strikes out each placement that leaves no way to cover the cells round it.
// That starves others in turn, so what a corner forces spreads across the board in
// time linear in its area, where a search would try every tiling on the way.
type pruner struct {
	*canvas
	placements []placement
	over       [][]int32 // for each cell, the placements that cover it
	offered    []int32   // the placements of the margin in hand
	left       int64     // steps
}

// prune returns a *solvers.NoSolutionError if striking out leaves a cell bare. The canvas stays as it was.
func (c *canvas) prune() error {
	p := pruner{canvas: c, over: make([][]int32, len(c.Owner)), left: pruneSteps}
	if c.owesPieces() || !p.list() {
		return nil
	}
	for radius := 1; radius <= pruneRadius; {
		settled := true
		for n := range p.placements {
			if p.left <= 0 || c.err != nil {
				return nil
			}
			if p.placements[n].struck || p.stands(n, radius) {
				continue
			}
			settled = false
			if bare := p.strike(n); bare >= 0 {
				return solvers.Impossible("ruling out, one after another, "+
					"the placements that leave no way to cover the cells round them leaves none for %s",
					CellName(c.Board, int(bare)))
			}
		}
		if settled {
			radius++
		}
	}
	return nil
}

// list finds every placement, and reports whether they are few enough.
func (p *pruner) list() bool {
	words := 0
	board := puzzle.Puzzle{Board: p.Board}
	for i, owner := range p.Owner {
		if owner != geometry.Free {
			continue
		}
		for _, piece := range p.pieces {
			for _, form := range piece.Forms {
				var fits bool
				p.placed, fits = board.Place(p.placed[:0], form, i)
				if fits {
					for _, cell := range p.placed {
						p.over[cell] = append(p.over[cell], int32(len(p.placements)))
					}
					p.placements = append(p.placements, placement{cells: slices.Clone(p.placed)})
					words += len(form)
				}
				if words > pruneWords || !p.charge(int64(1+len(p.placed))) {
					return false
				}
			}
		}
	}
	return true
}

func (p *pruner) charge(steps int64) bool {
	p.left -= steps
	return p.spend(steps) && p.left > 0
}

func (p *pruner) isStruck(n int32) bool { return p.placements[n].struck }

// strike rules a placement out, and returns a cell that is left with none, or −1.
func (p *pruner) strike(n int) int32 {
	p.placements[n].struck = true
	for _, cell := range p.placements[n].cells {
		p.over[cell] = slices.DeleteFunc(p.over[cell], p.isStruck)
		if len(p.over[cell]) == 0 {
			return cell
		}
	}
	return -1
}

// stands reports whether, for all that a short search shows, the cells within radius of a placement can be covered.
func (p *pruner) stands(n, radius int) bool {
	own := &p.placements[n]
	p.left -= 2
	if own.radius == radius && !slices.ContainsFunc(own.support, p.isStruck) {
		return true
	}
	var span box
	for _, cell := range own.cells {
		span = span.with(int(cell)/p.Cols, int(cell)%p.Cols)
		p.Owner[cell] = geometry.Covered
	}
	required := p.offer(p.cellsIn(p.grown(span, radius), isFree))
	limit := p.left - trialSteps
	chosen, outcome := p.search.Solve(cover.Problem{
		Cells: len(p.marked), Required: required, Stock: []int{cover.Any}, Sizes: []int{0},
		Spend: func(steps int64) bool { return p.charge(steps) && p.left > limit },
	})
	for _, cell := range append(p.marked, own.cells...) {
		p.Owner[cell] = geometry.Free
	}
	own.radius = radius
	own.support = own.support[:0]
	for _, k := range chosen {
		own.support = append(own.support, p.offered[k])
	}
	return outcome != cover.None
}

// offer hands the search each placement that covers one of the cells and lies on none that is Covered.
func (p *pruner) offer(cells []int32) (required int) {
	p.marked = p.marked[:0]
	p.offered = p.offered[:0]
	for _, cell := range cells {
		p.mark(cell)
	}
	p.search.Reset()
	looked := 0
	for number, cell := range cells {
		// A placement is offered at the first of the cells that it covers.
		barred := func(i int32) bool {
			return p.Owner[i] == geometry.Covered || p.Owner[i] <= markBase && int(markBase-p.Owner[i]) < number
		}
		for _, n := range p.over[cell] {
			other := p.placements[n].cells
			looked += len(other)
			if slices.ContainsFunc(other, barred) {
				continue
			}
			p.placed = p.placed[:0]
			for _, i := range other {
				if p.Owner[i] == geometry.Free {
					p.mark(i)
				}
				p.placed = append(p.placed, markBase-p.Owner[i])
			}
			p.search.Add(0, p.placed)
			p.offered = append(p.offered, n)
		}
	}
	const cellsPerStep = 6
	p.charge(int64(looked / cellsPerStep))
	return len(cells)
}

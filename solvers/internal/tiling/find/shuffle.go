package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

const (
	wholeShuffleCells = 150 // a board no larger is first searched afresh, in a random order
	windowSteps       = 20_000
	shuffledCells     = 200_000 // passes over the board are repeated up to this many cells
	mostPasses        = 12
	mostFlips         = 60_000_000
	fewestFlipPasses  = 24
)

// Shuffle turns what Tiling left into a tiling that looks random. The work is
// linear in the area and is not charged, so only cancelling can make it fail.
func Shuffle(p puzzle.Puzzle, seed uint64, budget *solvers.Budget) error {
	c := newCanvas(p, budget)
	random := cover.Random(seed)
	random = cover.Random(random.Next())
	if c.pairsOnly() {
		c.flipPairs(&random)
		return c.err
	}
	cells := c.recount()
	if cells <= wholeShuffleCells {
		c.relay(box{0, 0, c.Rows, c.Cols}, &random, coreSteps)
	}
	side := max(c.reach+2, 5)
	across := side * c.aspect()
	for range min(max(shuffledCells/(cells+1), 1), mostPasses) {
		for top := -random.Below(side); top < c.Rows; top += side {
			for left := -random.Below(across); left < c.Cols && c.err == nil; left += across {
				c.relay(c.grown(box{top, left, top + side, left + across}, 0), &random, windowSteps)
			}
		}
	}
	return c.err
}

// recount takes the pieces on the board out of the stock, and returns how many cells they cover.
func (c *canvas) recount() (cells int) {
	owes := c.owesPieces()
	for i, first := range c.Owner {
		if first >= 0 {
			cells++
		}
		if !owes || int(first) != i {
			continue
		}
		c.lift(c.cellBox(first))
		shape := make([]geometry.Cell, len(c.lifted))
		for k, cell := range c.lifted {
			shape[k] = c.Cell(int(cell.index))
		}
		c.putBack()
		form := puzzle.Normalise(c.Lattice, shape)
		c.take(slices.IndexFunc(c.pieces, func(p puzzle.Piece) bool {
			return slices.ContainsFunc(p.Forms, func(f puzzle.Form) bool { return slices.Equal(f, form) })
		}), first)
	}
	return cells
}

// relay lifts the pieces in a window and lays them again at random, or puts them back.
func (c *canvas) relay(window box, random *cover.Random, steps int64) {
	c.lift(window)
	cells := make([]int32, len(c.lifted))
	for k, cell := range c.lifted {
		cells[k] = cell.index
	}
	slices.Sort(cells)
	if c.fill(cells, task{useAll: true, gratis: true, random: random, steps: steps}) != cover.Found {
		c.putBack()
	}
}

// flipPairs tosses a coin, again and again, to turn the dominoes or lozenges
// round each lattice point. Given passes in proportion to the area, this comes
// near a uniformly random tiling, with its frozen corners.
func (c *canvas) flipPairs(random *cover.Random) {
	mate := slices.Repeat([]int32{unmatched}, len(c.Owner))
	for i, first := range c.Owner {
		if first >= 0 {
			mate[i], mate[first] = first, int32(i)
			c.Owner[i] = geometry.Free
		}
	}
	rings, length := c.rings()
	points := len(rings) / length
	for range max(min(2*len(mate), mostFlips/(points+1)), fewestFlipPasses) {
		if !c.spend(0) {
			break
		}
		var coins uint64
		for n := range points {
			coins >>= 1
			if n%64 == 0 {
				coins = random.Next()
			}
			if coins&1 == 1 {
				flip(rings[n*length:][:length], mate)
			}
		}
	}
	for i, j := range mate {
		if j != unmatched {
			c.Owner[i] = min(int32(i), j)
		}
	}
}

// flip pairs the cells of a ring the other way, if they are paired among themselves.
func flip(ring, mate []int32) {
	last, odd := len(ring)-1, 0
	if mate[ring[0]] == ring[last] {
		odd = 1
	}
	for k := odd; k < last; k += 2 {
		if mate[ring[k]] != ring[k+1] {
			return
		}
	}
	for k := 1 - odd; k <= last; k += 2 {
		i, j := ring[k], ring[(k+1)%len(ring)]
		mate[i], mate[j] = j, i
	}
}

// rings lists the cells round each lattice point at which every two neighbours may share a piece.
func (c *canvas) rings() (rings []int32, length int) {
	cols := int32(c.Cols)
	round := []int32{0, 1, cols + 1, cols}
	if c.Lattice == geometry.Triangles {
		round = []int32{0, 1, 2, cols + 2, cols + 1, cols}
	}
	links := c.links()
next:
	for i := range int32(len(links)) - slices.Max(round) {
		if int(i%cols)+c.aspect() >= c.Cols {
			continue
		}
		for k, step := range round {
			if !slices.Contains(links[i+step][:], i+round[(k+1)%len(round)]) {
				continue next
			}
		}
		for _, step := range round {
			rings = append(rings, i+step)
		}
	}
	return rings, len(round)
}

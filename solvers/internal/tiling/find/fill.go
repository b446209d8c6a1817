package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/cover"
	"bookfig/solvers/internal/tiling/puzzle"
)

// task says how fill is to search.
type task struct {
	spill  bool // pieces may also cover Free cells that were not asked for
	useAll bool // the stock must be used up
	gratis bool // the work is linear in the area, and is not charged
	random *cover.Random
	steps  int64
}

// While fill runs, the owner of its cell number n is markBase − n.
const markBase int32 = -10

// mostPlacementWords keeps a search well under 512 MiB.
const mostPlacementWords = 12_000_000

// fill covers some Free cells with pieces. Unless it finds a way, it leaves the canvas as it was.
func (c *canvas) fill(cells []int32, t task) cover.Outcome {
	c.marked = c.marked[:0]
	for _, i := range cells {
		c.mark(i)
	}
	spent := int64(0)
	spend := func(steps int64) bool {
		spent += steps
		if t.gratis {
			steps = 0
		}
		return c.spend(steps) && spent <= t.steps
	}
	chosen := []int32(nil)
	outcome := cover.Stopped
	if c.addPlacements(cells, t) {
		chosen, outcome = c.search.Solve(cover.Problem{
			Cells: len(c.marked), Required: len(cells), Stock: c.stock, Sizes: c.sizes,
			UseAll: t.useAll, Random: t.random, Spend: spend,
		})
	}
	for _, i := range c.marked {
		c.Owner[i] = geometry.Free
	}
	for _, n := range chosen {
		piece, numbers := c.search.Placement(n)
		first := c.marked[numbers[0]]
		for _, number := range numbers {
			c.Owner[c.marked[number]] = first
		}
		c.take(piece, first)
	}
	return outcome
}

func (c *canvas) mark(i int32) {
	c.Owner[i] = markBase - int32(len(c.marked))
	c.marked = append(c.marked, i)
}

// take notes that a piece has been laid.
func (c *canvas) take(piece int, first int32) {
	if c.stock[piece] != cover.Any {
		c.stock[piece]--
		c.counted[first] = piece
	}
}

// addPlacements lists each way to lay a piece on the cells, and reports whether memory and the allowance let it finish.
func (c *canvas) addPlacements(cells []int32, t task) bool {
	firsts := cells
	if t.spill {
		var around box
		for _, i := range cells {
			around = around.with(int(i)/c.Cols, int(i)%c.Cols)
		}
		bottom := around.bottom
		around = c.grown(around, c.reach-1+c.aspect()/2)
		around.bottom = bottom
		firsts = c.cellsIn(around, func(owner int32) bool { return owner == geometry.Free || owner <= markBase })
	}
	c.search.Reset()
	const cellsPerStep, freeSteps, batch = 6, 200_000, 256
	spent := int64(-freeSteps)
	for piece := range c.pieces {
		if c.stock[piece] == 0 {
			continue
		}
		for _, form := range c.pieces[piece].Forms {
			span := boxOf(form)
			for some := range slices.Chunk(firsts, batch) {
				steps := int64(c.addForm(piece, form, span, some, len(cells), t.spill) / cellsPerStep)
				spent += steps
				if c.search.Size() > mostPlacementWords || spent > t.steps || !t.gratis && !c.spend(steps) {
					return false
				}
			}
		}
	}
	return true
}

// addForm adds the placements of one form, whose box is span, and returns how many cells it looked at.
func (c *canvas) addForm(piece int, form puzzle.Form, span box, firsts []int32, required int, spill bool) (looked int) {
	cols := int32(c.Cols)
next:
	for _, first := range firsts {
		row := int(first / cols)
		shift := int(first%cols) - form[0].Col
		if row+span.bottom > c.Rows || shift+span.left < 0 || shift+span.right > c.Cols ||
			c.Lattice == geometry.Triangles && (row+shift+c.Left)&1 != 0 {
			continue
		}
		c.placed = c.placed[:0]
		wanted := false
		for _, cell := range form {
			i := (row+cell.Row)*c.Cols + shift + cell.Col
			looked++
			if owner := c.Owner[i]; owner <= markBase {
				wanted = wanted || int(markBase-owner) < required
			} else if owner != geometry.Free || !spill {
				continue next
			}
			c.placed = append(c.placed, int32(i))
		}
		if !wanted {
			continue
		}
		for k, i := range c.placed {
			if c.Owner[i] == geometry.Free {
				c.mark(i)
			}
			c.placed[k] = markBase - c.Owner[i]
		}
		c.search.Add(piece, c.placed)
	}
	return looked
}

func (c *canvas) cellsIn(b box, keep func(owner int32) bool) []int32 {
	cells := make([]int32, 0, b.rows()*b.cols())
	for row := b.top; row < b.bottom; row++ {
		for i := row*c.Cols + b.left; i < row*c.Cols+b.right; i++ {
			if keep(c.Owner[i]) {
				cells = append(cells, int32(i))
			}
		}
	}
	return cells
}

// liftedCell is a cell as it was before lift. A counted piece's first cell also has that piece.
type liftedCell struct {
	index, owner int32
	piece        int
}

// lift takes up every piece that has a cell in b, until the next lift or putBack.
func (c *canvas) lift(b box) {
	c.lifted = c.lifted[:0]
	for _, start := range c.cellsIn(b, func(owner int32) bool { return owner >= 0 }) {
		first := c.Owner[start]
		if first < 0 {
			continue
		}
		piece, counted := c.counted[first]
		if counted {
			c.stock[piece]++
			delete(c.counted, first)
		} else {
			piece = -1
		}
		c.Owner[first] = geometry.Free
		c.lifted = append(c.lifted, liftedCell{first, first, piece})
		for k := len(c.lifted) - 1; k < len(c.lifted); k++ {
			around, n := neighbours(c.Board, c.lifted[k].index)
			for _, i := range around[:n] {
				if c.Owner[i] == first {
					c.Owner[i] = geometry.Free
					c.lifted = append(c.lifted, liftedCell{i, first, -1})
				}
			}
		}
	}
}

func (c *canvas) putBack() {
	for _, cell := range c.lifted {
		c.Owner[cell.index] = cell.owner
		if cell.piece >= 0 {
			c.take(cell.piece, cell.owner)
		}
	}
}

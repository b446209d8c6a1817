package count

import (
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// liveMemory bounds the bytes that a method holds. The collector may let the
// heap grow to twice as much, and the board's own arrays come on top.
const liveMemory = 128 << 20

// problem is a puzzle, with what every method needs to know of it.
type problem struct {
	puzzle.Puzzle
	meter  meter
	memory int

	free  []int32 // the Free cells, as indices of Owner
	forms []form
	stock stock
	// areaFits is false when the pieces' sizes cannot add up to the board's.
	areaFits bool
}

// form is one orientation of a piece.
type form struct {
	cells puzzle.Form
	piece int
}

func newProblem(source puzzle.Puzzle, b *solvers.Budget) *problem {
	p := &problem{Puzzle: source, meter: meter{budget: b}, memory: liveMemory}
	for i, owner := range p.Board.Owner {
		if owner == geometry.Free {
			p.free = append(p.free, int32(i))
		}
	}
	spare := len(p.free) // the cells left to the unlimited pieces
	for _, piece := range p.Pieces {
		if piece.Count > spare {
			return p
		}
		spare -= piece.Count * piece.Size()
		if spare < 0 {
			return p
		}
	}
	unit := 0
	for i, piece := range p.Pieces {
		if piece.Count == 0 {
			if piece.Size() > spare {
				continue
			}
			unit = integer.GCD(unit, piece.Size())
		}
		for _, cells := range piece.Forms {
			p.forms = append(p.forms, form{cells, i})
		}
	}
	p.areaFits = spare == 0 || unit > 0 && spare%unit == 0
	p.stock = newStock(p.Pieces, spare)
	return p
}

// isMatching reports whether a tiling is just a pairing of neighbours.
func (p *problem) isMatching() bool {
	return len(p.stock.full) == 0 && !slices.ContainsFunc(p.forms, func(f form) bool { return len(f.cells) != 2 })
}

// mostlyOnce reports whether pieces used once cover most of the board. Few
// partial tilings then share a state, and a table costs more than it saves.
func (p *problem) mostlyOnce() bool {
	area := 0
	for _, piece := range p.Pieces {
		if piece.Count == 1 {
			area += piece.Size()
		}
	}
	return len(p.stock.full) > 0 && 4*area > 3*len(p.free)
}

// neighbours appends the Free cells that share an edge with a cell.
func (p *problem) neighbours(cells []int32, cell int32) []int32 {
	around, n := p.Board.Lattice.Neighbours(p.Board.Cell(int(cell)))
	for _, c := range around[:n] {
		if i := p.Board.Index(c); i >= 0 && p.Board.Owner[i] == geometry.Free {
			cells = append(cells, int32(i))
		}
	}
	return cells
}

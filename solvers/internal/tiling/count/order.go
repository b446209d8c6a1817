package count

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
)

// directions number the parallel lines in which each lattice can be swept.
var directions = [...][]func(geometry.Cell) int{
	geometry.Squares: {
		func(c geometry.Cell) int { return c.Row },
		func(c geometry.Cell) int { return c.Col },
		func(c geometry.Cell) int { return c.Row + c.Col },
		func(c geometry.Cell) int { return c.Row - c.Col },
	},
	geometry.Triangles: {
		func(c geometry.Cell) int { return c.Row },
		func(c geometry.Cell) int { return c.Col },
		func(c geometry.Cell) int { return (c.Row + c.Col) >> 1 },
		func(c geometry.Cell) int { return (c.Row - c.Col) >> 1 },
	},
}

// eachOrder offers orders of the Free cells: line by line in each direction,
// and then outwards from a corner, which follows a winding board. Each
// finishes one part of a disconnected board before it starts the next.
func (p *problem) eachOrder(try func(order []int32) error) error {
	flood, part, err := p.flood()
	if err != nil {
		return err
	}
	for _, line := range directions[p.Board.Lattice] {
		order := sortedBy(p.free, func(cell int32) int { return line(p.Board.Cell(int(cell))) })
		if err := p.meter.spend(2 * len(order)); err != nil {
			return err
		}
		if err := try(sortedBy(order, func(cell int32) int { return int(part[cell]) })); err != nil {
			return err
		}
	}
	return try(flood)
}

// flood returns the cells in breadth-first order, and the connected part that each is in, from 1.
func (p *problem) flood() (order, part []int32, err error) {
	order = make([]int32, 0, len(p.free))
	part = make([]int32, len(p.Board.Owner))
	var parts int32
	var room [4]int32
	for _, start := range p.free {
		if part[start] != 0 {
			continue
		}
		parts++
		part[start] = parts
		order = append(order, start)
		for i := len(order) - 1; i < len(order); i++ {
			for _, cell := range p.neighbours(room[:0], order[i]) {
				if part[cell] == 0 {
					part[cell] = parts
					order = append(order, cell)
				}
			}
			if err := p.meter.spend(3); err != nil {
				return nil, nil, err
			}
		}
	}
	return order, part, nil
}

// sortedBy is a stable counting sort.
func sortedBy(cells []int32, key func(int32) int) []int32 {
	if len(cells) == 0 {
		return nil
	}
	keys := make([]int32, len(cells))
	for i, cell := range cells {
		keys[i] = int32(key(cell))
	}
	low := slices.Min(keys)
	starts := make([]int32, slices.Max(keys)-low+2)
	for _, k := range keys {
		starts[k-low+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	sorted := make([]int32, len(cells))
	for i, k := range keys {
		sorted[starts[k-low]] = cells[i]
		starts[k-low]++
	}
	return sorted
}

// sweeps are ways through one board, the likeliest to be quick first.
type sweeps []*sweep

// cellsInSweeps bounds the memory of keeping several orders of a large board.
const cellsInSweeps = 1 << 19

// sweeps returns the orders worth trying, folded by g unless that is nil.
func (p *problem) sweeps(g *symmetry) (sweeps, error) {
	var best sweeps
	most := max(cellsInSweeps/(len(p.Board.Owner)+1), 1)
	consider := func(order []int32) error {
		s := p.newSweep(order, g)
		err := s.measure()
		// The same widths mean, nearly always, a mirror image of the same sweep.
		if !slices.ContainsFunc(best, func(other *sweep) bool { return slices.Equal(other.widths, s.widths) }) {
			best = append(best, s)
			slices.SortStableFunc(best, func(a, b *sweep) int { return cmp.Or(cmp.Compare(a.states, b.states), a.width-b.width) })
			best = slices.Delete(best, min(len(best), most), len(best))
		}
		return err
	}
	err := p.eachOrder(func(order []int32) error {
		if err := consider(order); err != nil || most == 1 {
			return err
		}
		slices.Reverse(order)
		return consider(order)
	})
	if err != nil {
		return nil, err
	}
	limit := best[0].width*3/2 + 2
	return slices.DeleteFunc(best, func(s *sweep) bool { return s.width > limit }), nil
}

// measure sets the sweep's widths, and guesses its states as if each item
// beside those already passed could be filled or not.
func (s *sweep) measure() error {
	s.widths = make([]uint16, len(s.items))
	touched := make([]bool, len(s.items))
	width := 0
	var room [4]int32
	for i, cell := range s.items {
		if touched[i] {
			width--
		}
		for _, next := range s.neighbours(room[:0], cell) {
			if item := s.item[next]; int(item) > i && !touched[item] {
				touched[item] = true
				width++
			}
		}
		s.widths[i] = uint16(min(width, math.MaxUint16))
		s.width = max(s.width, width)
		s.states += math.Ldexp(1, min(width, maxExponent))
		if err := s.meter.spend(4); err != nil {
			return err
		}
	}
	return nil
}

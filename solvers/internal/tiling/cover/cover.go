// Package cover finds one exact cover. It takes the cell with the fewest
// placements, the earliest of equals, and remembers dead ends.
package cover

import "slices"

// Outcome is how a search ended.
type Outcome uint8

// The outcomes.
const (
	Found Outcome = iota
	None
	Stopped
)

// Any is the stock of a piece that may be used any number of times.
const Any = -1

// Problem says what a cover must achieve with the placements added.
type Problem struct {
	// Cells are numbered from 0. The first Required must be covered; the others may be.
	Cells, Required int
	// Stock holds how many there are of each piece, or Any, and Sizes how many cells each has.
	Stock, Sizes []int
	// UseAll demands that the stock be used up. Every cell is then required.
	UseAll bool
	// Random, if set, orders the placements; otherwise they are tried as added.
	Random *Random
	// Spend hears of the steps taken, in batches, and returns false to stop the search.
	Spend func(steps int64) bool
}

// Search holds placements, and memory that one search hands to the next.
type Search struct {
	problem Problem
	// A placement's columns are its cells and then its piece, which is numbered after all cells.
	columns, ends []int32
	// byColumn lists the placements of each column, from starts[column].
	byColumn, starts []int32
	live             []int32 // for each column, its placements still possible
	dead, covered    []bool
	order, trail     []int32
	chosen           []int32
	stock            []int
	deadEnds         deadEnds
	work             int64
	stopped          bool
}

// Reset drops the placements.
func (s *Search) Reset() {
	s.columns = s.columns[:0]
	s.ends = append(s.ends[:0], 0)
}

// Add adds a placement of a piece.
func (s *Search) Add(piece int, cells []int32) {
	s.columns = append(append(s.columns, cells...), int32(piece))
	s.ends = append(s.ends, int32(len(s.columns)))
}

// Size measures the placements added, in words of memory.
func (s *Search) Size() int { return len(s.columns) }

// Placement returns the piece and cells of a placement that Solve chose.
func (s *Search) Placement(n int32) (piece int, cells []int32) {
	columns := s.columnsOf(n)
	last := len(columns) - 1
	return int(columns[last]) - s.problem.Cells, columns[:last]
}

func (s *Search) columnsOf(n int32) []int32 { return s.columns[s.ends[n]:s.ends[n+1]] }

func (s *Search) placementsOf(column int32) []int32 {
	return s.byColumn[s.starts[column]:s.starts[column+1]]
}

// Solve returns the placements of the first cover. It may be called once after each Reset.
func (s *Search) Solve(p Problem) ([]int32, Outcome) {
	s.prepare(p)
	owed := 0
	for piece, n := range p.Stock {
		if n == 0 {
			s.strike(int32(p.Cells + piece))
		} else if n > 0 && p.UseAll {
			owed += n * p.Sizes[piece]
		}
	}
	found := s.descend(stateOf(1<<40), 0, p.Required, owed)
	p.Spend(s.work / workPerStep)
	switch {
	case found:
		return s.chosen, Found
	case s.stopped:
		return nil, Stopped
	}
	return nil, None
}

const workPerStep, workPerBatch = 6, 1 << 14

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (s *Search) prepare(p Problem) {
	s.problem = p
	s.stopped = false
	s.work = 2 * int64(len(s.columns))
	s.stock = append(s.stock[:0], p.Stock...)
	s.trail = s.trail[:0]
	s.chosen = s.chosen[:0]
	s.deadEnds.forget()
	placements := len(s.ends) - 1
	columns := p.Cells + len(p.Stock)
	s.dead = zeroed(s.dead, placements)
	s.covered = zeroed(s.covered, p.Cells)
	s.live = zeroed(s.live, columns)
	s.starts = zeroed(s.starts, columns+1)
	s.byColumn = zeroed(s.byColumn, len(s.columns))
	s.order = zeroed(s.order, placements)
	for n := range placements {
		s.columns[s.ends[n+1]-1] += int32(p.Cells)
		other := n
		if p.Random != nil {
			other = p.Random.Below(n + 1)
		}
		s.order[n] = s.order[other]
		s.order[other] = int32(n)
	}
	for _, column := range s.columns {
		s.starts[column+1]++
	}
	for column := range columns {
		s.starts[column+1] += s.starts[column]
	}
	for _, n := range s.order {
		for _, column := range s.columnsOf(n) {
			s.byColumn[s.starts[column]+s.live[column]] = n
			s.live[column]++
		}
	}
}

// descend covers the left required cells, none before first. The stock to be used up has owed cells.
func (s *Search) descend(at state, first, left, owed int) bool {
	if left == 0 || owed > left {
		return owed <= 0
	}
	if s.work > workPerBatch {
		s.stopped = !s.problem.Spend(s.work / workPerStep)
		s.work = 0
	}
	for s.covered[first] {
		first++
	}
	column := s.tightest(first)
	if s.stopped || s.live[column] == 0 {
		return false
	}
	branches := s.live[column] > 1
	if branches && s.deadEnds.has(at) {
		return false
	}
	for _, n := range s.placementsOf(column) {
		if !s.dead[n] && s.try(n, at, first, left, owed) {
			return true
		}
		if s.stopped {
			return false
		}
	}
	if branches {
		s.deadEnds.add(at)
	}
	return false
}

// tightest returns the required cell, or last piece of its kind, with the fewest placements.
func (s *Search) tightest(first int) int32 {
	best := first
	for cell := first + 1; cell < s.problem.Required && s.live[best] > 0; cell++ {
		if !s.covered[cell] && s.live[cell] < s.live[best] {
			best = cell
		}
	}
	const workPerNode = 20 // beyond the scan of the cells
	s.work += int64(s.problem.Required-first) + workPerNode
	if s.problem.UseAll {
		for piece, n := range s.stock {
			column := s.problem.Cells + piece
			if live := s.live[column]; n == 1 && live < s.live[best] || n > 1 && live == 0 {
				best = column
			}
		}
	}
	return int32(best)
}

func (s *Search) try(n int32, at state, first, left, owed int) bool {
	mark := len(s.trail)
	piece, cells := s.Placement(n)
	for _, cell := range cells {
		s.covered[cell] = true
		s.strike(cell)
		at = at.plus(stateOf(uint64(cell)))
		if int(cell) < s.problem.Required {
			left--
		}
	}
	counted := s.stock[piece] != Any
	if counted {
		column := s.problem.Cells + piece
		at = at.plus(stateOf(uint64(column)))
		owed -= len(cells)
		s.stock[piece]--
		if s.stock[piece] == 0 {
			s.strike(int32(column))
		}
	}
	s.chosen = append(s.chosen, n)
	if s.descend(at, first, left, owed) {
		return true
	}
	s.chosen = s.chosen[:len(s.chosen)-1]
	if counted {
		s.stock[piece]++
	}
	for _, cell := range cells {
		s.covered[cell] = false
	}
	for _, struck := range s.trail[mark:] {
		s.dead[struck] = false
		for _, column := range s.columnsOf(struck) {
			s.live[column]++
		}
	}
	s.trail = s.trail[:mark]
	return false
}

// strike rules out the placements of a column.
func (s *Search) strike(column int32) {
	placements := s.placementsOf(column)
	work := len(placements)
	for _, n := range placements {
		if s.dead[n] {
			continue
		}
		s.dead[n] = true
		s.trail = append(s.trail, n)
		columns := s.columnsOf(n)
		for _, other := range columns {
			s.live[other]--
		}
		work += 2*len(columns) + 4
	}
	s.work += int64(work)
}

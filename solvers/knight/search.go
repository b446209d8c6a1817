package knight

import (
	"math/bits"

	"bookfig/solvers"
)

// search tries every route on a board of up to 64 squares, with a bit for each.
type search struct {
	reach  []uint64
	closed bool
	route  []int
	// ends holds the squares where the route may finish.
	ends   uint64
	visit  func()
	nodes  int64
	budget *solvers.Budget
	err    error
}

func newSearch(p Puzzle, budget *solvers.Budget) *search {
	s := &search{reach: make([]uint64, p.Rows*p.Cols), closed: p.Closed, budget: budget}
	for square, moves := range p.moves() {
		for _, to := range moves {
			s.reach[square] |= 1 << to
		}
	}
	return s
}

// from calls visit with each tour from a square in s.route.
func (s *search) from(start int, visit func()) error {
	all := ^uint64(0) >> (64 - len(s.reach))
	s.visit = visit
	s.ends = all
	if s.closed {
		s.ends = s.reach[start]
	}
	s.extend(start, all&^(1<<start), s.ends)
	return s.err
}

func (s *search) extend(at int, left, ends uint64) {
	const batch, stepsPerNode = 1 << 12, 3
	s.nodes++
	if s.nodes%batch == 0 && s.err == nil {
		s.err = s.budget.Spend(batch * stepsPerNode)
	}
	s.route = append(s.route, at)
	if left == 0 && ends>>at&1 == 1 {
		s.visit()
	}
	// A neighbour with only one other way in or out must come next, or else last.
	var tight uint64
	for rest := s.reach[at] & left; rest != 0; rest &= rest - 1 {
		if square := bits.TrailingZeros64(rest); bits.OnesCount64(s.reach[square]&left) < 2 {
			tight |= 1 << square
		}
	}
	for rest := s.reach[at] & left; rest != 0 && ends&left != 0 && s.err == nil; rest &= rest - 1 {
		next := bits.TrailingZeros64(rest)
		if passed := tight &^ (1 << next); passed == 0 {
			s.extend(next, left&^(1<<next), ends)
		} else if passed&(passed-1) == 0 && passed&ends != 0 {
			s.extend(next, left&^(1<<next), passed)
		}
	}
	s.route = s.route[:len(s.route)-1]
}

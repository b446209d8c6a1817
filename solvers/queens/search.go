package queens

import (
	"errors"
	"math/rand/v2"
	"slices"

	"bookfig/solvers"
)

var errImpatient = errors.New("the search should start again")

// search backtracks, always filling the row that has the fewest safe squares.
type search struct {
	size    int
	columns Solution
	// threats counts what forbids each square, and safe the squares of each row that nothing does.
	threats, safe []int
	budget        *solvers.Budget
	// With random set, squares are tried in a random order, and only patience of them.
	random   *rand.PCG
	patience int
	err      error
}

func newSearch(p Puzzle, budget *solvers.Budget) *search {
	n := p.Size
	s := &search{
		size:    n,
		columns: slices.Repeat(Solution{-1}, n),
		threats: make([]int, n*n),
		safe:    slices.Repeat([]int{n}, n),
		budget:  budget,
	}
	for _, c := range p.Barred {
		s.threaten(c.Row, c.Col, 1)
	}
	for _, c := range p.Placed {
		for column := range n {
			if column != c.Col {
				s.threaten(c.Row, column, 1)
			}
		}
	}
	return s
}

func (s *search) threaten(row, column, by int) {
	if column < 0 || column >= s.size {
		return
	}
	threats := &s.threats[row*s.size+column]
	if *threats == 0 || *threats+by == 0 {
		s.safe[row] -= by
	}
	*threats += by
}

// radiate adds or removes a queen's threats to the empty rows.
func (s *search) radiate(row, column, by int) {
	for other, queen := range s.columns {
		if queen < 0 {
			s.threaten(other, column, by)
			s.threaten(other, column+other-row, by)
			s.threaten(other, column-other+row, by)
		}
	}
}

// run visits each solution until visit returns false.
func (s *search) run(visit func(Solution) bool) error {
	s.extend(visit)
	return s.err
}

func (s *search) extend(visit func(Solution) bool) (goOn bool) {
	row := -1
	for r, queen := range s.columns {
		if queen < 0 && (row < 0 || s.safe[r] < s.safe[row]) {
			row = r
		}
	}
	if row < 0 {
		return visit(s.columns)
	}
	s.err = s.budget.Spend(int64(2 * s.size))
	if s.err != nil {
		return false
	}
	first := 0
	if s.random != nil {
		s.patience--
		if s.patience < 0 {
			s.err = errImpatient
			return false
		}
		first = int(s.random.Uint64() % uint64(s.size))
	}
	for i := range s.size {
		if column := (first + i) % s.size; s.threats[row*s.size+column] == 0 {
			s.columns[row] = column
			s.radiate(row, column, 1)
			if !s.extend(visit) {
				return false
			}
			s.radiate(row, column, -1)
			s.columns[row] = -1
		}
	}
	return true
}

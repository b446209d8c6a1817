// Package cover finds a least sum of products for a Boolean function: the fewest products, and then the fewest literals.
package cover

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"bookfig/solvers"
)

// Value is what a function is in one row.
type Value uint8

// The values. Either is a row that does not matter.
const (
	False Value = iota
	True
	Either
)

// Function has a value for each row, so its length is a power of two. Each variable is a bit of the row's number.
type Function []Value

// Product holds in the rows whose bits under Mask are Bits.
type Product struct{ Mask, Bits int }

func (p Product) holds(row int) bool { return row&p.Mask == p.Bits }

// productCost outweighs the literals of any sum, of which each costs 1.
const productCost = 1 << 20

func (p Product) cost() int { return productCost + bits.OnesCount(uint(p.Mask)) }

// Least returns a least sum, the shortest products first.
func Least(f Function, budget *solvers.Budget) ([]Product, error) {
	primes := f.primes()
	s := search{
		primes: primes, budget: budget, bestCost: math.MaxInt,
		covering: make([][]int, len(f)), barred: make([]bool, len(primes)), claimed: make([]bool, len(primes)),
	}
	var open []int
	for row, value := range f {
		if value != True {
			continue
		}
		open = append(open, row)
		for i, p := range primes {
			if p.holds(row) {
				s.covering[row] = append(s.covering[row], i)
			}
		}
	}
	// Rows with few choices come first, which makes the bound tighter.
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(len(s.covering[a]), len(s.covering[b])) })
	if err := s.extend(nil, 0, open); err != nil {
		return nil, err
	}
	slices.SortFunc(s.best, inOrder)
	return s.best, nil
}

func inOrder(a, b Product) int {
	return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(b.Mask, a.Mask), cmp.Compare(a.Bits, b.Bits))
}

// primes merges products that differ in one literal, as Quine and McCluskey do, and lists those that merge with none.
func (f Function) primes() (primes []Product) {
	var level []Product
	for row, value := range f {
		if value != False {
			level = append(level, Product{len(f) - 1, row})
		}
	}
	for len(level) > 0 {
		var next []Product
		for _, p := range level {
			isPrime := true
			for bit := 1; bit < len(f); bit <<= 1 {
				if _, merges := slices.BinarySearchFunc(level, Product{p.Mask, p.Bits ^ bit}, inOrder); merges {
					isPrime = false
					next = append(next, Product{p.Mask &^ bit, p.Bits &^ bit})
				}
			}
			if isPrime {
				primes = append(primes, p)
			}
		}
		slices.SortFunc(next, inOrder)
		level = slices.Compact(next)
	}
	slices.SortFunc(primes, inOrder)
	return primes
}

// search is a branch and bound over the primes.
type search struct {
	primes []Product
	// covering lists the primes that hold in each row, the cheapest first.
	covering [][]int
	// barred marks primes that an earlier branch has tried. Claimed is scratch space for survey.
	barred, claimed []bool
	budget          *solvers.Budget
	best            []Product
	bestCost        int
}

// extend tries each way to cover the open rows that might beat the best.
func (s *search) extend(chosen []Product, cost int, open []int) error {
	if len(open) == 0 {
		if cost < s.bestCost {
			s.best = slices.Clone(chosen)
			s.bestCost = cost
		}
		return nil
	}
	choices, bound, work := s.survey(open)
	if err := s.budget.Spend(int64(work)); err != nil {
		return err
	}
	for _, i := range choices {
		if cost+bound >= s.bestCost {
			break
		}
		p := s.primes[i]
		rest := slices.DeleteFunc(slices.Clone(open), p.holds)
		if err := s.extend(append(chosen, p), cost+p.cost(), rest); err != nil {
			return err
		}
		s.barred[i] = true
	}
	for _, i := range choices {
		s.barred[i] = false
	}
	return nil
}

// survey returns the primes left to the row that has fewest, and a bound on the cost to come:
// rows that share no prime need one each.
func (s *search) survey(open []int) (choices []int, bound, work int) {
	clear(s.claimed)
	var left []int
	for at, row := range open {
		work += len(s.covering[row])
		left = left[:0]
		for _, i := range s.covering[row] {
			if !s.barred[i] {
				left = append(left, i)
			}
		}
		if len(left) == 0 {
			return nil, 0, work
		}
		if at == 0 || len(left) < len(choices) {
			choices = append(choices[:0], left...)
		}
		if slices.ContainsFunc(left, func(i int) bool { return s.claimed[i] }) {
			continue
		}
		bound += s.primes[left[0]].cost()
		for _, i := range left {
			s.claimed[i] = true
		}
	}
	return choices, bound, work
}

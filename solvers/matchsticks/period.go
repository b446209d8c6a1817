package matchsticks

import (
	"cmp"

	"bookfig/solvers"
)

// Period says that from the pile Start on, a pile is losing just when the pile
// Length larger is. Both numbers are the least for which that holds.
type Period struct{ Start, Length int }

// Period finds how the losing piles repeat. A window of as many piles as the
// largest take decides all that follow, so a window that recurs is a proof.
func (g Game) Period(budget *solvers.Budget) (Period, error) {
	if err := g.validate(); err != nil {
		return Period{}, err
	}
	window := make([]bool, g.Takes[len(g.Takes)-1])
	s := newSieve(g, budget)
	length := 0
	// Brent's method: keep one window, and look for it ever further ahead.
	for reach := 2 * len(window); length == 0 && s.err == nil; reach *= 2 {
		for i := range window {
			window[i] = s.next()
		}
		length = recurrence(window, s, reach)
	}
	if s.err != nil {
		return Period{}, s.err
	}

	behind := newSieve(g, budget)
	ahead := newSieve(g, budget)
	for ahead.pile < length && ahead.err == nil {
		ahead.next()
	}
	start := 0
	for behind.pile < start+len(window) && behind.err == nil && ahead.err == nil {
		if behind.next() != ahead.next() {
			start = behind.pile
		}
	}
	if err := cmp.Or(behind.err, ahead.err); err != nil {
		return Period{}, err
	}
	return Period{start, length}, nil
}

// recurrence returns how many piles later the window that s has just yielded
// comes again, or 0 if not within reach. It is Knuth, Morris and Pratt's search.
func recurrence(window []bool, s *sieve, reach int) int {
	border := make([]int32, len(window)+1)
	extend := func(matched int32, losing bool) int32 {
		for matched > 0 && window[matched] != losing {
			matched = border[matched]
		}
		if window[matched] == losing {
			matched++
		}
		return matched
	}
	for i := 1; i < len(window); i++ {
		border[i+1] = extend(border[i], window[i])
	}
	matched := border[len(window)]
	for later := 1; later <= reach && s.err == nil; later++ {
		matched = extend(matched, s.next())
		if int(matched) == len(window) {
			return later
		}
	}
	return 0
}

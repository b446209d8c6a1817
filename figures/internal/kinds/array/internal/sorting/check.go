package sorting

// This file says what each step must have done, and never runs a sort of this package to find out.

import (
	"errors"
	"fmt"
	"slices"
)

// step is a state with the one before it.
type step struct {
	State
	before State
	number int
	isLast bool
	// keys are by element; was and now by place; goal is the keys in order.
	keys, was, now, goal []int
}

// CheckSort checks that each state is a permutation, keeps the method's invariant and counts its comparisons rightly,
// and that the last is sorted.
func CheckSort(method Method, keys []int, states []State) error {
	if len(states) == 0 || !slices.IsSorted(states[0].Order) || slices.Contains(states[0].Sorted, true) {
		return errors.New("the trace does not begin with the array as given")
	}
	s := step{keys: keys, goal: slices.Sorted(slices.Values(keys))}
	for number, state := range states {
		if !isPermutation(state.Order, len(keys)) || len(state.Sorted) != len(keys) {
			return fmt.Errorf("step %d is no permutation", number)
		}
		s.before, s.was = s.State, s.now
		s.State, s.number, s.isLast = state, number, number == len(states)-1
		s.now = make([]int, len(keys))
		for place, element := range state.Order {
			s.now[place] = keys[element]
		}
		if number > 0 && (!s.keepsToItsRange() || !s.follows(method, states[1:number])) {
			return fmt.Errorf("step %d breaks the invariant", number)
		}
	}
	if !slices.Equal(s.now, s.goal) || len(keys) > 1 && slices.Contains(s.Sorted, false) {
		return errors.New("the trace ends before the array is sorted")
	}
	return nil
}

func isPermutation(order []int, n int) bool {
	for i, element := range slices.Sorted(slices.Values(order)) {
		if element != i {
			return false
		}
	}
	return len(order) == n
}

// keepsToItsRange reports whether nothing changed outside the step's range, and its moves are true.
func (s step) keepsToItsRange() bool {
	if s.Low < 0 || s.High > len(s.keys) || s.High-s.Low < 2 {
		return false
	}
	isFalse := func(m Move) bool {
		return min(m.From, m.To) < s.Low || max(m.From, m.To) >= s.High || s.before.Order[m.From] != s.Order[m.To]
	}
	return !slices.ContainsFunc(s.Moves, isFalse) &&
		slices.Equal(s.Order[:s.Low], s.before.Order[:s.Low]) && slices.Equal(s.Order[s.High:], s.before.Order[s.High:])
}

func (s step) follows(method Method, earlier []State) bool {
	switch method {
	case Insertion:
		return s.inserts()
	case Merge:
		return s.merges(earlier)
	default:
	}
	for place, sorted := range s.Sorted {
		if sorted && s.now[place] != s.goal[place] || !sorted && s.before.Sorted[place] {
			return false
		}
	}
	// The other three compare all of a range but one element once.
	return s.Comparisons == s.High-s.Low-1 &&
		(method == Selection && s.selects() || method == Bubble && s.bubbles() || method == Quick && s.partitions())
}

// sortsItsRange reports whether the range is in order, with equal keys as they stood at the start, and is all that was newly marked.
func (s step) sortsItsRange() bool {
	for place, sorted := range s.Sorted {
		if sorted != (s.before.Sorted[place] || s.Low <= place && place < s.High) {
			return false
		}
	}
	for i := s.Low + 1; i < s.High; i++ {
		if s.now[i-1] > s.now[i] || s.now[i-1] == s.now[i] && s.Order[i-1] > s.Order[i] {
			return false
		}
	}
	return true
}

func (s step) inserts() bool {
	if s.Low != 0 || s.High != s.number+1 || len(s.Moves) != 1 || s.Moves[0].From != s.number {
		return false
	}
	// It was compared with each that it passed, and with the one that stopped it.
	to := s.Moves[0].To
	return s.sortsItsRange() && s.Comparisons == s.number-to+min(to, 1)
}

func (s step) selects() bool {
	if s.Low != s.number-1 || s.High != len(s.keys) {
		return false
	}
	rest := s.was[s.Low:]
	least := s.Low + slices.Index(rest, slices.Min(rest))
	swapped := slices.Clone(s.before.Order)
	swapped[s.Low], swapped[least] = swapped[least], swapped[s.Low]
	return slices.Equal(s.Moves, []Move{{least, s.Low}}) && slices.Equal(s.Order, swapped) && s.Sorted[s.Low]
}

// bubbles uses the fact that a pass carries each element that no earlier one exceeds up to just before the next such.
func (s step) bubbles() bool {
	if s.Low != 0 || s.High != len(s.keys)-s.number+1 {
		return false
	}
	var moves []Move
	var order []int
	record := 0
	for place := 1; place <= s.High; place++ {
		if place < s.High && s.was[place] < s.was[record] {
			order = append(order, s.before.Order[place])
			continue
		}
		order = append(order, s.before.Order[record])
		if place-1 > record {
			moves = append(moves, Move{record, place - 1})
		}
		record = place
	}
	return slices.Equal(s.Order[:s.High], order) && slices.Equal(s.Moves, moves) &&
		s.Sorted[s.High-1] && s.isLast == (moves == nil || s.High == 2)
}

func (s step) merges(earlier []State) bool {
	length := s.High - s.Low
	middle := s.Low + length/2
	isRun := func(low, high int) bool {
		return high-low == 1 || slices.ContainsFunc(earlier, func(e State) bool { return e.Low == low && e.High == high })
	}
	// Top down, a merge ends further right than the one before, or takes it in.
	inTurn := s.High > s.before.High || s.High == s.before.High && s.Low < s.before.Low
	if !inTurn || !isRun(s.Low, middle) || !isRun(middle, s.High) || len(s.Moves) != length || s.isLast != (length == len(s.keys)) {
		return false
	}
	// Each element takes one comparison, but for those left over when the other half has run out.
	compared := 0
	for i, move := range s.Moves {
		if move.To != s.Low+i {
			return false
		}
		if (move.From < middle) != (s.Moves[length-1].From < middle) {
			compared = i + 1
		}
	}
	return s.sortsItsRange() && s.Comparisons == compared
}

func (s step) partitions() bool {
	unsettled := s.before.Sorted[s.Low:s.High]
	isFirstPart := slices.Index(s.before.Sorted, false) == s.Low && !slices.Contains(unsettled, true) &&
		(s.High == len(s.keys) || s.before.Sorted[s.High])
	if !isFirstPart || len(s.Moves) != 1 || s.Moves[0].From != s.High-1 {
		return false
	}
	// Those up to the pivot keep their order. The others form a queue, whose head goes to the back as each of those passes it.
	var lesser, greater []int
	for place := s.Low; place < s.High; place++ {
		element := s.before.Order[place]
		if s.was[place] > s.was[s.High-1] {
			greater = append(greater, element)
			continue
		}
		lesser = append(lesser, element)
		if len(greater) > 0 {
			greater = append(greater[1:], greater[0])
		}
	}
	return slices.Equal(s.Order[s.Low:s.High], append(lesser, greater...)) && s.Sorted[s.Moves[0].To]
}

// CheckSearch checks that each probe halves just the places that earlier ones leave open, and that the search ends when it should.
func CheckSearch(keys []int, wanted int, probes []Probe) error {
	if !slices.IsSorted(keys) || len(probes) == 0 {
		return errors.New("there is no search of a sorted array")
	}
	open := make([]int, len(keys))
	for place := range open {
		open[place] = place
	}
	for i, p := range probes {
		if len(open) == 0 || p != (Probe{open[0], open[(len(open)-1)/2], open[len(open)-1]}) {
			return fmt.Errorf("probe %d is not at the middle of what is left", i+1)
		}
		open = slices.DeleteFunc(open, func(place int) bool {
			return keys[p.Mid] <= wanted && place <= p.Mid || keys[p.Mid] >= wanted && place >= p.Mid
		})
	}
	if found := keys[probes[len(probes)-1].Mid] == wanted; len(open) > 0 || found != slices.Contains(keys, wanted) {
		return errors.New("the search ends too soon")
	}
	return nil
}

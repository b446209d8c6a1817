// Package sorting traces five sorts and the binary search, step by step, and checks such traces.
// It works on keys, which are whole numbers in the order of the values that they stand for.
package sorting

import "slices"

// Method is a way to sort.
type Method uint8

// The methods.
const (
	Insertion Method = iota
	Selection
	Bubble
	Merge
	Quick
)

// Move takes the element at one place to another. Places count from 0.
type Move struct{ From, To int }

// State is the array after a step.
type State struct {
	// Order says, for each place, where its element stood at the start.
	Order []int
	// Sorted marks the places of the sorted part: in a merge sort, those of the runs that have been merged.
	Sorted []bool
	// Low and High bound the places that the step worked on. High is one past the last.
	Low, High int
	// Moves has the element that was inserted or selected, the pivot, each that bubbled up, or all that were merged.
	Moves []Move
	// Comparisons counts those of this step alone.
	Comparisons int
}

// sorter is a sort under way.
type sorter struct {
	keys   []int
	now    State
	states []State
}

// Sort returns the start, and the state after each step.
func Sort(method Method, keys []int) []State {
	n := len(keys)
	s := &sorter{keys: keys, now: State{Order: make([]int, n), Sorted: make([]bool, n)}}
	for i := range n {
		s.now.Order[i] = i
	}
	s.record(0, 0)
	switch method {
	case Insertion:
		s.insertionSort()
	case Selection:
		s.selectionSort()
	case Bubble:
		s.bubbleSort()
	case Merge:
		s.mergeSort(0, n)
	case Quick:
		s.quicksort(0, n)
	}
	return s.states
}

// less compares the elements at two places, and counts that.
func (s *sorter) less(i, j int) bool {
	s.now.Comparisons++
	return s.keys[s.now.Order[i]] < s.keys[s.now.Order[j]]
}

func (s *sorter) swap(i, j int) { s.now.Order[i], s.now.Order[j] = s.now.Order[j], s.now.Order[i] }

func (s *sorter) settle(low, high int) {
	for i := low; i < high; i++ {
		s.now.Sorted[i] = true
	}
}

// record ends a step.
func (s *sorter) record(low, high int, moves ...Move) {
	s.now.Low, s.now.High, s.now.Moves = low, high, moves
	s.states = append(s.states, s.now)
	s.now = State{Order: slices.Clone(s.now.Order), Sorted: slices.Clone(s.now.Sorted)}
}

func (s *sorter) insertionSort() {
	for next := 1; next < len(s.keys); next++ {
		at := next
		for ; at > 0 && s.less(at, at-1); at-- {
			s.swap(at, at-1)
		}
		s.settle(0, next+1)
		s.record(0, next+1, Move{next, at})
	}
}

func (s *sorter) selectionSort() {
	n := len(s.keys)
	for front := range n - 1 {
		least := front
		for i := front + 1; i < n; i++ {
			if s.less(i, least) {
				least = i
			}
		}
		s.swap(front, least)
		s.settle(front, front+1)
		if front == n-2 {
			s.settle(0, n)
		}
		s.record(front, n, Move{least, front})
	}
}

func (s *sorter) bubbleSort() {
	for end := len(s.keys); end > 1; end-- {
		var moves []Move
		for i := range end - 1 {
			if !s.less(i+1, i) {
				continue
			}
			s.swap(i, i+1)
			if len(moves) == 0 || moves[len(moves)-1].To != i {
				moves = append(moves, Move{From: i})
			}
			moves[len(moves)-1].To = i + 1
		}
		s.settle(end-1, end)
		if moves == nil || end == 2 {
			s.settle(0, end)
			s.record(0, end, moves...)
			return
		}
		s.record(0, end, moves...)
	}
}

func (s *sorter) mergeSort(low, high int) {
	if high-low < 2 {
		return
	}
	middle := (low + high) / 2
	s.mergeSort(low, middle)
	s.mergeSort(middle, high)
	var moves []Move
	var merged []int
	for left, right, to := low, middle, low; to < high; to++ {
		from := left
		if left == middle || right < high && s.less(right, left) {
			from = right
			right++
		} else {
			left++
		}
		moves = append(moves, Move{from, to})
		merged = append(merged, s.now.Order[from])
	}
	copy(s.now.Order[low:], merged)
	s.settle(low, high)
	s.record(low, high, moves...)
}

func (s *sorter) quicksort(low, high int) {
	if high-low < 2 {
		return
	}
	pivot := high - 1
	place := low
	for i := low; i < pivot; i++ {
		if !s.less(pivot, i) {
			s.swap(place, i)
			place++
		}
	}
	s.swap(place, pivot)
	s.settle(place, place+1)
	// A part of one element needs no step of its own.
	if place-low == 1 {
		s.settle(low, place)
	}
	if high-place == 2 {
		s.settle(place, high)
	}
	s.record(low, high, Move{pivot, place})
	s.quicksort(low, place)
	s.quicksort(place+1, high)
}

// Probe is one step of a binary search: the places still in question, both ends included, and the one looked at.
type Probe struct{ Low, Mid, High int }

// Search returns the probes for a key among sorted ones. It has been found if the last probe holds it.
func Search(keys []int, wanted int) (probes []Probe) {
	for low, high := 0, len(keys)-1; low <= high; {
		mid := (low + high) / 2
		probes = append(probes, Probe{low, mid, high})
		switch {
		case keys[mid] == wanted:
			return probes
		case keys[mid] < wanted:
			low = mid + 1
		default:
			high = mid - 1
		}
	}
	return probes
}

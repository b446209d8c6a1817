// Package hasse finds the covering relation of the order that some arrows generate.
package hasse

import (
	"cmp"
	"math/big"
	"slices"
)

// Relation is arrows between elements that are numbered from 0. An arrow from an element to itself says nothing.
type Relation struct {
	Size   int
	Arrows [][2]int
}

// Answer has one of its two lists, of arrows by their numbers.
type Answer struct {
	// Covers has, in rising order, those that no chain of others implies. Of parallel arrows it has the first.
	Covers []int
	// Cycle has arrows that lead round to where they began, so that there is no order.
	Cycle []int
}

// Solve returns the covers, or a cycle.
func (r Relation) Solve() (Answer, error) {
	s := search{Relation: r, leaving: make([][]int, r.Size), entered: make([]bool, r.Size), finished: make([]int, r.Size)}
	s.above = make([]big.Int, r.Size)
	for i, arrow := range r.Arrows {
		if arrow[0] != arrow[1] {
			s.leaving[arrow[0]] = append(s.leaving[arrow[0]], i)
		}
	}
	for v := range r.Size {
		if cycle := s.visit(v); cycle != nil {
			return Answer{Cycle: cycle}, nil
		}
	}
	slices.Sort(s.covers)
	return Answer{Covers: s.covers}, nil
}

// search goes depth first, so that an element is finished after all that are above it.
type search struct {
	Relation
	leaving [][]int
	entered []bool
	// finished numbers the elements from 1 as they are finished, and count is the last number.
	finished []int
	count    int
	// above has a bit for each finished element itself and for those above it.
	above []big.Int
	// trail has the arrows that led to the present element.
	trail, covers []int
}

func (s *search) visit(v int) (cycle []int) {
	switch {
	case s.finished[v] > 0:
		return nil
	case s.entered[v]:
		return s.trail[slices.IndexFunc(s.trail, func(i int) bool { return s.Arrows[i][0] == v }):]
	}
	s.entered[v] = true
	for _, i := range s.leaving[v] {
		s.trail = append(s.trail, i)
		if cycle := s.visit(s.Arrows[i][1]); cycle != nil {
			return cycle
		}
		s.trail = s.trail[:len(s.trail)-1]
	}
	s.finish(v)
	return nil
}

// finish takes an element's arrows from the lowest head up. Each is a cover unless an earlier one reaches its head.
func (s *search) finish(v int) {
	slices.SortStableFunc(s.leaving[v], func(i, j int) int {
		return cmp.Compare(s.finished[s.Arrows[j][1]], s.finished[s.Arrows[i][1]])
	})
	reached := &s.above[v]
	reached.SetBit(reached, v, 1)
	for _, i := range s.leaving[v] {
		if w := s.Arrows[i][1]; reached.Bit(w) == 0 {
			s.covers = append(s.covers, i)
			reached.Or(reached, &s.above[w])
		}
	}
	s.count++
	s.finished[v] = s.count
}

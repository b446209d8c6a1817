package automaton

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// chain returns the states in order, if each is one move farther from the start than the last, as when a pattern is matched.
func (p *picture) chain() []int {
	if len(p.Start) != 1 {
		return nil
	}
	order := slices.Clone(p.Start)
	for k := 0; k < len(order); k++ {
		for _, e := range p.edges {
			if e.from == order[k] && !slices.Contains(order, e.to) {
				order = append(order, e.to)
			}
		}
		if len(order) > k+2 {
			return nil
		}
	}
	if len(order) < len(p.names) {
		return nil
	}
	return order
}

// arches returns the places in a row, lower first, of the ends of each arrow that skips a state.
func (p *picture) arches(order []int) (arches [][2]int) {
	for _, e := range p.edges {
		if from, to := slices.Index(order, e.from), slices.Index(order, e.to); from > to+1 {
			arches = append(arches, [2]int{to, from})
		}
	}
	return arches
}

// readsAsRow reports whether the arches are few, and can go above and below with no crossing. A ring of states is left a ring.
func readsAsRow(arches [][2]int, states int) bool {
	if len(arches) >= states || len(arches) == 1 && arches[0] == [2]int{0, states - 1} {
		return false
	}
	cross := func(a, b [2]int) bool { return a[0] < b[0] && b[0] < a[1] && a[1] < b[1] }
	sides := make([]int, len(arches))
	var settle func(k, side int) bool
	settle = func(k, side int) bool {
		if sides[k] != 0 {
			return sides[k] == side
		}
		sides[k] = side
		for j, other := range arches {
			if (cross(arches[k], other) || cross(other, arches[k])) && !settle(j, -side) {
				return false
			}
		}
		return true
	}
	for k := range arches {
		if sides[k] == 0 && !settle(k, 1) {
			return false
		}
	}
	return true
}

// winding sets a chain in rows of so many, from left to right and then back.
func winding(order []int, perRow int) placement.Plan {
	at := make([]geometry.Vec, len(order))
	for k, state := range order {
		row, column := k/perRow, k%perRow
		if row%2 == 1 {
			column = perRow - 1 - column
		}
		at[state] = geometry.Vec{X: float64(column), Y: float64(-row)}
	}
	return placement.Plan{At: at}
}

package automaton

import (
	"slices"

	"bookfig/figures/internal/diagram/arcade"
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

// arches returns the arrows that skip a state in a chain, all of which lead back.
func (p *picture) arches(order []int) (arches []arcade.Arch) {
	for _, e := range p.edges {
		if from, to := slices.Index(order, e.from), slices.Index(order, e.to); from > to+1 {
			arches = append(arches, arcade.Arch{Low: to, High: from, Wish: 1})
		}
	}
	return arches
}

// readsAsRow reports whether the arches are few, and can go above and below with no crossing. A ring of states is left a ring.
func readsAsRow(arches []arcade.Arch, states int) bool {
	if len(arches) >= states || len(arches) == 1 && arches[0].High-arches[0].Low == states-1 {
		return false
	}
	arcade.ChooseSides(arches)
	for _, a := range arches {
		crosses := func(b arcade.Arch) bool {
			return a.Side == b.Side && a.Low < b.Low && b.Low < a.High && a.High < b.High
		}
		if slices.ContainsFunc(arches, crosses) {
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

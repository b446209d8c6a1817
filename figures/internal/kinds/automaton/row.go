package automaton

// This file sets an automaton in one row, as books do where a path from the start passes every state.

import (
	"slices"

	"bookfig/figures/internal/diagram/arcade"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// row is some states in order, and the arrows that skip any of them.
type row struct {
	order  []int
	arches []arcade.Arch
	// onward counts the arches that lead to the right, and returns the arrows that lead to the left neighbour.
	onward, returns int
}

// asRow sets the states in one row if that reads well and fits. A trap hangs below it, and a row with no arches may wind.
func (p *picture) asRow() (arrange.Arrangement, bool) {
	d := p.dress()
	for _, plan := range p.rowPlans() {
		if laid := arrange.Put(d, plan).Draft(p.room); laid.Fit() >= leastFit && arrange.Faults(laid, p.room.Em) == 0 {
			return arrange.Arrangement{Plan: plan, Layout: arrange.Follow(d, plan, p.room)}, true
		}
	}
	return arrange.Arrangement{}, false
}

// rowPlans lists the plans to try, the most wanted first.
func (p *picture) rowPlans() (plans []placement.Plan) {
	const leastPerRow = 3
	if len(p.Start) != 1 {
		return nil
	}
	whole, isRow := p.bestRow(nil)
	if !isRow || whole.arches != nil {
		plans = p.overTrap()
	}
	if !isRow {
		return plans
	}
	states := len(whole.order)
	plans = append(plans, p.winding(whole.order, states))
	for perRow := states - 1; whole.arches == nil && perRow >= leastPerRow; perRow-- {
		// Rows are as even as their number allows.
		if integer.EvenRow(states, perRow) == perRow {
			plans = append(plans, p.winding(whole.order, perRow))
		}
	}
	return plans
}

// overTrap returns a plan, if there is one, with the only trap under the middle of the states that lead to it.
func (p *picture) overTrap() []placement.Plan {
	// The trap is lower by a part of a step for each state in the span that leads to it, so that no arrow grazes the row.
	const leastDrop, dropPerStep = 1, 0.35
	var traps []int
	for state := range p.names {
		leaves := func(e arrow) bool { return e.from == state && e.to != state }
		if !p.Final[state] && state != p.Start[0] && !slices.ContainsFunc(p.edges, leaves) {
			traps = append(traps, state)
		}
	}
	if len(traps) != 1 {
		return nil
	}
	r, isRow := p.bestRow(traps)
	if !isRow || len(r.arches) > 1 {
		return nil
	}
	plan := p.winding(r.order, len(r.order))
	var feeders []float64
	for _, e := range p.edges {
		if e.to == traps[0] && e.from != e.to {
			feeders = append(feeders, plan.At[e.from].X)
		}
	}
	if feeders == nil {
		return nil
	}
	left, right := slices.Min(feeders), slices.Max(feeders)
	plan.At[traps[0]] = geometry.Vec{X: (left + right) / 2, Y: -max(leastDrop, float64(dropPerStep*(right-left)))}
	return []placement.Plan{plan}
}

// bestRow returns the path through all states but those left out that has the fewest arches, of those that read well.
func (p *picture) bestRow(leftOut []int) (best row, found bool) {
	// mostTries bounds the search. It is enough for any chain that can be drawn, and for every path through six states.
	const mostTries = 2 * maxDrawnStates
	tries := 0
	var extend func(order []int)
	extend = func(order []int) {
		tries++
		if len(order)+len(leftOut) == len(p.names) {
			if r := p.rowOf(order); (!found || len(r.arches) < len(best.arches)) && r.readsWell() {
				best, found = r, true
			}
			return
		}
		for _, e := range p.edges {
			if e.from == order[len(order)-1] && tries < mostTries && !slices.Contains(order, e.to) && !slices.Contains(leftOut, e.to) {
				extend(append(slices.Clone(order), e.to))
			}
		}
	}
	extend(p.Start)
	return best, found
}

func (p *picture) rowOf(order []int) row {
	r := row{order: order}
	for _, e := range p.edges {
		from, to := slices.Index(order, e.from), slices.Index(order, e.to)
		switch {
		case from < 0 || to < 0:
		case to > from+1:
			r.arches = append(r.arches, arcade.Arch{Low: from, High: to, Wish: 1})
			r.onward++
		case to < from-1:
			r.arches = append(r.arches, arcade.Arch{Low: to, High: from, Wish: -1})
		case to == from-1:
			r.returns++
		}
	}
	return r
}

// readsWell wants few arches, or ones that all lead one way, as when a pattern is matched. They may hardly cross.
// A ring is left a ring, and so is a shape with two arches between the same states.
func (r row) readsWell() bool {
	const archesPerCrossing, archesPerState = 4, 2
	// Four states that are all joined have no better drawing than a row with three arches.
	const usuallyFew, fourStates = 2, 4
	arches, states := r.arches, len(r.order)
	few := usuallyFew
	if states == fourStates {
		few++
	}
	isOneWay := r.onward == 0 || r.onward == len(arches)
	isRing := len(arches) == 1 && r.onward+r.returns == 0 && arches[0].High-arches[0].Low == states-1
	if isRing || len(arches) > few && !isOneWay || len(arches) > archesPerState*states {
		return false
	}
	arcade.ChooseSides(arches)
	crossings := 0
	for i, a := range arches {
		for j, b := range arches {
			if i != j && a.Low == b.Low && a.High == b.High {
				return false
			}
			if a.Side == b.Side && a.Low < b.Low && b.Low < a.High && a.High < b.High {
				crossings++
			}
		}
	}
	return crossings*archesPerCrossing <= len(arches)
}

// winding sets states in rows of so many, from left to right and then back.
func (p *picture) winding(order []int, perRow int) placement.Plan {
	at := make([]geometry.Vec, len(p.names))
	for k, state := range order {
		line, column := k/perRow, k%perRow
		if line%2 == 1 {
			column = perRow - 1 - column
		}
		at[state] = geometry.Vec{X: float64(column), Y: float64(-line)}
	}
	return placement.Plan{At: at}
}

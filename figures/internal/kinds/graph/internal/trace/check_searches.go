package trace

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
)

// checkBreadthFirst knows that vertices come in the order of the first visited that leads to each.
func (a audit) checkBreadthFirst(step int, before, now graphtrace.State) (bool, error) {
	if err := checkTurn(step, before.Done, now.Done, func() []int { return before.Waiting[:1] }); err != nil {
		return false, err
	}
	rank := a.ranks(now.Done)
	via, parent := slices.Repeat([]int{none}, a.size), make([]int, a.size)
	for _, c := range a.arcs {
		if rank[c.from] != none && c.to != a.Source && (via[c.to] == none || rank[c.from] < rank[parent[c.to]]) {
			via[c.to], parent[c.to] = c.edge, c.from
		}
	}
	depths, hops := make([]*big.Rat, a.size), a.hops(a.Source, a.arcs)
	depths[a.Source] = new(big.Rat)
	var found []int
	for v := range a.size {
		if via[v] != none {
			found = append(found, v)
			depths[v] = big.NewRat(int64(hops[v]), 1)
		}
	}
	slices.SortStableFunc(found, func(v, w int) int { return cmp.Compare(rank[parent[v]], rank[parent[w]]) })
	if !slices.Equal(slices.Concat(now.Done, now.Waiting), slices.Concat([]int{a.Source}, found)) {
		return false, errors.New("the queue is wrong")
	}
	if !slices.Equal(via, now.Via) || !sameValues(depths, now.Values) {
		return false, errors.New("the tree or a depth is wrong")
	}
	return len(now.Waiting) > 0, nil
}

// deepest returns the first arc to a new vertex from the latest visited that has one.
func (a audit) deepest(visited []int) (best arc, found bool) {
	rank := a.ranks(visited)
	for _, c := range a.arcs {
		if rank[c.from] == none || rank[c.to] != none {
			continue
		}
		if !found || rank[c.from] > rank[best.from] || c.from == best.from && c.to < best.to {
			best, found = c, true
		}
	}
	return best, found
}

func (a audit) checkDepthFirst(step int, before, now graphtrace.State) (bool, error) {
	via, due := slices.Repeat([]int{none}, a.size), []int{a.Source}
	var stack []int
	if step == 1 {
		stack = due
	}
	if step > 1 {
		c, _ := a.deepest(before.Done)
		copy(via, before.Via)
		via[c.to], due = c.edge, []int{c.to}
		stack = slices.Concat(before.Waiting[:slices.Index(before.Waiting, c.from)+1], due)
	}
	if err := checkTurn(step, before.Done, now.Done, func() []int { return due }); err != nil {
		return false, err
	}
	if !slices.Equal(via, now.Via) || !slices.Equal(stack, now.Waiting) {
		return false, errors.New("the tree or the stack is wrong")
	}
	_, more := a.deepest(now.Done)
	return more || step == 0, nil
}

// checkRemoval counts the arrows that are left afresh.
func (a audit) checkRemoval(step int, before, now graphtrace.State) (bool, error) {
	if step > 0 && len(before.Waiting) == 0 {
		return false, errWrongTurn
	}
	if err := checkTurn(step, before.Done, now.Done, func() []int { return before.Waiting[:1] }); err != nil {
		return false, err
	}
	rank, arrows := a.ranks(now.Done), make([]int64, a.size)
	for _, c := range a.arcs {
		if rank[c.from] == none {
			arrows[c.to]++
		}
	}
	var free []int
	for v, count := range arrows {
		if compare(now.Values[v], big.NewRat(count, 1)) != 0 {
			return false, errors.New("the arrows into a vertex are miscounted")
		}
		if count == 0 && rank[v] == none {
			free = append(free, v)
		}
	}
	if !slices.Equal(free, now.Waiting) {
		return false, errors.New("the wrong vertices are free")
	}
	return len(now.Done) < a.size, nil
}

// checkComponent wants all that the first vertex left can both reach and be reached from.
func (a audit) checkComponent(step int, before, now graphtrace.State) (bool, error) {
	due := func() (component []int) {
		reversed := make([]arc, len(a.arcs))
		for i, c := range a.arcs {
			reversed[i] = arc{from: c.to, to: c.from}
		}
		first := slices.Index(a.ranks(before.Done), none)
		there, back := a.hops(first, a.arcs), a.hops(first, reversed)
		for v := range a.size {
			if there[v] != none && back[v] != none {
				component = append(component, v)
			}
		}
		return component
	}
	return len(now.Done) < a.size, checkTurn(step, before.Done, now.Done, due)
}

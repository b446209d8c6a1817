package trace

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
)

// least returns the first vertex not done that has the least finite value, if there is one.
func (a audit) least(state graphtrace.State) []int {
	rank := a.ranks(state.Done)
	var open []int
	for v, value := range state.Values {
		if rank[v] == none && value != nil {
			open = append(open, v)
		}
	}
	if open == nil {
		return nil
	}
	return []int{slices.MinFunc(open, func(v, w int) int { return compare(state.Values[v], state.Values[w]) })}
}

// checkGreedy is for Dijkstra and Prim. Each vertex has the best that any vertex done before it offers, and the least is next.
func (a audit) checkGreedy(step int, before, now graphtrace.State) (bool, error) {
	if err := checkTurn(step, before.Done, now.Done, func() []int { return a.least(before) }); err != nil {
		return false, err
	}
	spans, rank := a.Method == graphtrace.Prim, a.ranks(now.Done)
	values, via, parent := make([]*big.Rat, a.size), slices.Repeat([]int{none}, a.size), make([]int, a.size)
	values[a.Source] = new(big.Rat)
	for _, c := range a.arcs {
		if !spans && c.weight.Sign() < 0 {
			return false, errors.New("a weight is negative")
		}
		if rank[c.from] == none || rank[c.to] != none && rank[c.to] <= rank[c.from] {
			continue
		}
		value := c.weight
		if !spans {
			value = plus(now.Values[c.from], c.weight)
		}
		if order := compare(value, values[c.to]); order < 0 || order == 0 && !spans && rank[c.from] < rank[parent[c.to]] {
			values[c.to], via[c.to], parent[c.to] = value, c.edge, c.from
		}
	}
	if !sameValues(values, now.Values) || !slices.Equal(via, now.Via) {
		return false, errors.New("a vertex has not the best that it is offered")
	}
	if !spans {
		return a.least(now) != nil, nil
	}
	total := new(big.Rat)
	for _, v := range now.Done {
		total.Add(total, values[v])
	}
	return len(now.Done) < a.size, checkTotal(total, now)
}

func checkTotal(total *big.Rat, state graphtrace.State) error {
	if compare(total, state.Total) != 0 {
		return errors.New("the total is wrong")
	}
	return nil
}

// checkPass knows that a pass finds the lightest way on from the old values whose arcs come in the order written.
func (a audit) checkPass(step int, before, now graphtrace.State) (bool, error) {
	// arrivals lists the ways to each vertex, each better than the last.
	arrivals := make([][]arc, a.size)
	for v := range arrivals {
		arrivals[v] = []arc{{edge: none}}
		if step > 0 {
			arrivals[v] = []arc{{edge: before.Via[v], weight: before.Values[v]}}
		}
	}
	best := func(v int) arc { return arrivals[v][len(arrivals[v])-1] }
	if step == 0 {
		arrivals[a.Source][0].weight = new(big.Rat)
	}
	for _, c := range a.arcs {
		c.weight = plus(best(c.from).weight, c.weight)
		if step > 0 && compare(c.weight, best(c.to).weight) < 0 {
			arrivals[c.to] = append(arrivals[c.to], c)
		}
	}
	for v := range arrivals {
		if compare(best(v).weight, now.Values[v]) != 0 || best(v).edge != now.Via[v] {
			return false, errors.New("a distance is not what the pass makes it")
		}
	}
	if !sameValues(before.Values, now.Values) {
		return true, nil
	}
	return false, a.checkDistances(now)
}

// checkDistances proves them least: no arc offers less, and the tree reaches each vertex at just that weight.
func (a audit) checkDistances(state graphtrace.State) error {
	var tree []arc
	for _, c := range a.arcs {
		order := compare(plus(state.Values[c.from], c.weight), state.Values[c.to])
		if order < 0 {
			return errors.New("an edge gives a shorter way")
		}
		if order == 0 && state.Via[c.to] == c.edge {
			tree = append(tree, c)
		}
	}
	for v, hops := range a.hops(a.Source, tree) {
		if (hops == none) != (state.Values[v] == nil) {
			return errors.New("a distance is that of no path")
		}
	}
	return nil
}

func byWeight(c, d arc) int { return cmp.Or(c.weight.Cmp(d.weight), cmp.Compare(c.edge, d.edge)) }

// checkKruskal wants the lightest edge not yet tried, which is taken unless the forest already joins its ends.
func (a audit) checkKruskal(step int, before, now graphtrace.State) (bool, error) {
	if step == 0 {
		return a.size > 1, errors.Join(checkTurn(step, nil, slices.Concat(now.Tried, now.Taken), nil), checkTotal(new(big.Rat), now))
	}
	tried, taken := make([]bool, len(a.edges)), make([]bool, len(a.edges))
	for _, i := range before.Tried {
		tried[i] = true
	}
	for _, i := range before.Taken {
		taken[i] = true
	}
	left := slices.DeleteFunc(slices.Clone(a.arcs), func(c arc) bool { return tried[c.edge] })
	forest := slices.DeleteFunc(slices.Clone(a.arcs), func(c arc) bool { return !taken[c.edge] })
	if len(left) == 0 {
		return false, errWrongTurn
	}
	next := slices.MinFunc(left, byWeight)
	kept, total := before.Taken, before.Total
	if a.hops(next.from, forest)[next.to] == none {
		kept, total = slices.Concat(kept, []int{next.edge}), plus(total, next.weight)
	}
	if !slices.Equal(now.Tried, slices.Concat(before.Tried, []int{next.edge})) || !slices.Equal(now.Taken, kept) {
		return false, errWrongTurn
	}
	return len(kept) < a.size-1, checkTotal(total, now)
}

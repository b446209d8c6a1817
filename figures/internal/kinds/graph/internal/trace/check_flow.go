package trace

import (
	"errors"
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
)

// residual lists the arcs along which more can be sent, with how much. It refuses a flow that is out of bounds.
func (a audit) residual(flow []*big.Rat) ([]arc, error) {
	// room has what each edge can still take forwards and backwards.
	room := make([][2]*big.Rat, len(a.edges))
	for i := range room {
		room[i] = [2]*big.Rat{new(big.Rat).Neg(flow[i]), flow[i]}
	}
	for k, c := range a.arcs {
		way := 0
		if k > 0 && a.arcs[k-1].edge == c.edge {
			way = 1
		}
		room[c.edge][way] = plus(room[c.edge][way], c.weight)
	}
	var arcs []arc
	for i, e := range a.edges {
		for _, c := range []arc{{i, e.From, e.To, room[i][0]}, {i, e.To, e.From, room[i][1]}} {
			if c.weight.Sign() < 0 {
				return nil, errors.New("an edge carries more than it can")
			}
			if c.weight.Sign() > 0 {
				arcs = append(arcs, c)
			}
		}
	}
	return arcs, nil
}

// checkFlow sees that a flow is the last one with all that a shortest path could take, and at the end that a cut matches it.
func (a audit) checkFlow(step int, before, now graphtrace.State) (bool, error) {
	flow, total := slices.Repeat([]*big.Rat{new(big.Rat)}, len(a.edges)), new(big.Rat)
	if step > 0 {
		amount, err := a.bottleneck(before.Flow, now.Path)
		if err != nil {
			return false, err
		}
		flow, total = slices.Clone(before.Flow), plus(before.Total, amount)
		for hop, i := range now.Path.Edges {
			change := amount
			if a.edges[i].To == now.Path.Vertices[hop] {
				change = new(big.Rat).Neg(amount)
			}
			flow[i] = plus(flow[i], change)
		}
	}
	if !sameValues(flow, now.Flow) {
		return false, errors.New("the flow is not the last with its path added")
	}
	arcs, err := a.residual(now.Flow)
	if err := errors.Join(err, checkTotal(total, now)); err != nil {
		return false, err
	}
	if a.hops(a.Source, arcs)[a.Sink] != none {
		return true, nil
	}
	return false, a.checkCut(total)
}

// bottleneck returns the most that a path can add to a flow, if it is a shortest that can add any.
func (a audit) bottleneck(flow []*big.Rat, path graphtrace.Walk) (*big.Rat, error) {
	arcs, err := a.residual(flow)
	if err != nil {
		return nil, err
	}
	stops := path.Vertices
	if len(path.Edges) != a.hops(a.Source, arcs)[a.Sink] || stops[0] != a.Source || stops[len(path.Edges)] != a.Sink {
		return nil, errors.New("the path is not a shortest from the source to the sink")
	}
	var least *big.Rat
	for hop, edge := range path.Edges {
		i := slices.IndexFunc(arcs, func(c arc) bool { return c.edge == edge && c.from == stops[hop] && c.to == stops[hop+1] })
		if i < 0 {
			return nil, errors.New("the path takes an edge that is full")
		}
		if compare(arcs[i].weight, least) < 0 {
			least = arcs[i].weight
		}
	}
	return least, nil
}

// checkCut proves a flow greatest and the cut least, by their being equal.
func (a audit) checkCut(flow *big.Rat) error {
	inside, capacity := a.ranks(a.Cut), new(big.Rat)
	for _, c := range a.arcs {
		if inside[c.from] != none && inside[c.to] == none {
			capacity.Add(capacity, c.weight)
		}
	}
	if inside[a.Source] == none || inside[a.Sink] != none || capacity.Cmp(flow) != 0 {
		return errors.New("the cut does not match the flow")
	}
	return nil
}

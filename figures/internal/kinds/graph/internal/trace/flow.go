package trace

import (
	"math/big"
	"slices"
)

// maxFlow is the method of Edmonds and Karp.
func (r *runner) maxFlow() error {
	exits := r.exits(ignoreArrows)
	r.now.Total = new(big.Rat)
	r.now.Flow = slices.Repeat([]*big.Rat{new(big.Rat)}, len(r.Edges))
	for {
		if err := r.keep(); err != nil {
			return err
		}
		reached, via := r.spread(r.run.Source, exits, func(_ int, way exit) *big.Rat { return r.spare(way) })
		if via[r.run.Sink] == none {
			r.run.Cut = slices.Sorted(slices.Values(reached))
			draining, _ := r.spread(r.run.Sink, exits, func(v int, way exit) *big.Rat { return r.spare(exit{way.edge, v}) })
			r.run.Sole = len(reached)+len(draining) == len(r.Names)
			return nil
		}
		r.now.Path = r.walkBack(r.run.Sink, via)
		r.augment()
	}
}

// spare returns how much more can go along an edge, to one of its ends.
func (r *runner) spare(way exit) *big.Rat {
	e, flow := r.Edges[way.edge], r.now.Flow[way.edge]
	switch {
	case way.to == e.To:
		return new(big.Rat).Sub(r.weight(way.edge), flow)
	case e.Directed:
		return flow
	}
	return sum(r.weight(way.edge), flow)
}

// spread searches breadth first along the ways that have room.
func (r *runner) spread(start int, exits [][]exit, room func(from int, way exit) *big.Rat) (reached, via []int) {
	via = slices.Repeat([]int{none}, len(r.Names))
	reached = []int{start}
	for next := 0; next < len(reached); next++ {
		for _, way := range exits[reached[next]] {
			if way.to != start && via[way.to] == none && room(reached[next], way).Sign() > 0 {
				via[way.to] = way.edge
				reached = append(reached, way.to)
			}
		}
	}
	return reached, via
}

func (r *runner) augment() {
	path := r.now.Path
	spares := make([]*big.Rat, len(path.Edges))
	for hop, i := range path.Edges {
		spares[hop] = r.spare(exit{i, path.Vertices[hop+1]})
	}
	amount := slices.MinFunc(spares, (*big.Rat).Cmp)
	for hop, i := range path.Edges {
		if path.Vertices[hop] == r.Edges[i].From {
			r.now.Flow[i] = sum(r.now.Flow[i], amount)
		} else {
			r.now.Flow[i] = new(big.Rat).Sub(r.now.Flow[i], amount)
		}
	}
	r.now.Total = sum(r.now.Total, amount)
}

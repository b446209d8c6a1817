package trace

import (
	"math/big"
	"slices"

	"bookfig/internal/integer"
)

func (r *runner) prim() error {
	exits := r.exits(ignoreArrows)
	added := make([]bool, len(r.Names))
	// doubled says that a vertex has two lightest edges to the tree.
	doubled := make([]bool, len(r.Names))
	r.start()
	r.now.Total = new(big.Rat)
	r.run.Sole = true
	for {
		v, tied := r.nearest(added)
		if err := r.keep(); err != nil || v == none {
			return err
		}
		r.run.Sole = r.run.Sole && !tied && !doubled[v]
		added[v] = true
		r.now.Done = append(r.now.Done, v)
		r.now.Total = sum(r.now.Total, r.now.Values[v])
		for _, way := range exits[v] {
			switch weight := r.weight(way.edge); {
			case added[way.to]:
			case r.offer(way, weight):
				doubled[way.to] = false
			case weight.Cmp(r.now.Values[way.to]) == 0:
				doubled[way.to] = true
				r.now.Via[way.to] = min(r.now.Via[way.to], way.edge)
			}
		}
	}
}

func (r *runner) kruskal() error {
	edges := integer.Indexes(len(r.Edges))
	slices.SortStableFunc(edges, func(i, j int) int { return r.weight(i).Cmp(r.weight(j)) })
	parent := slices.Repeat([]int{none}, len(r.Names))
	root := func(v int) int {
		for parent[v] != none {
			v = parent[v]
		}
		return v
	}
	r.now.Total = new(big.Rat)
	for _, i := range edges {
		if len(r.now.Taken) == len(r.Names)-1 {
			break
		}
		if err := r.keep(); err != nil {
			return err
		}
		r.now.Tried = append(r.now.Tried, i)
		if from, to := root(r.Edges[i].From), root(r.Edges[i].To); from != to {
			parent[from] = to
			r.now.Taken = append(r.now.Taken, i)
			r.now.Total = sum(r.now.Total, r.weight(i))
		}
	}
	return r.keep()
}

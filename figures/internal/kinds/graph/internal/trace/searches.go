package trace

import (
	"cmp"
	"math/big"
	"slices"

	"bookfig/figures/internal/kinds/graph/internal/parts"
)

func (r *runner) breadthFirst() error {
	exits := r.exits(obeyArrows)
	r.start()
	r.now.Waiting = []int{r.run.Source}
	for {
		if err := r.keep(); err != nil || len(r.now.Waiting) == 0 {
			return err
		}
		v := r.now.Waiting[0]
		r.now.Waiting = r.now.Waiting[1:]
		r.now.Done = append(r.now.Done, v)
		for _, way := range exits[v] {
			if r.offer(way, sum(r.now.Values[v], one)) {
				r.now.Waiting = append(r.now.Waiting, way.to)
			}
		}
	}
}

func (r *runner) depthFirst() error {
	r.now.Via = slices.Repeat([]int{none}, len(r.Names))
	if err := r.keep(); err != nil {
		return err
	}
	return r.visit(r.run.Source, r.exits(obeyArrows))
}

func (r *runner) visit(v int, exits [][]exit) error {
	r.now.Done = append(r.now.Done, v)
	r.now.Waiting = append(r.now.Waiting, v)
	err := r.keep()
	for _, way := range exits[v] {
		if err == nil && way.to != r.run.Source && r.now.Via[way.to] == none {
			r.now.Via[way.to] = way.edge
			err = r.visit(way.to, exits)
		}
	}
	r.now.Waiting = r.now.Waiting[:len(r.now.Waiting)-1]
	return err
}

// topological is Kahn's method. Waiting has the vertices that no arrow is left to enter.
func (r *runner) topological() error {
	exits := r.exits(obeyArrows)
	r.now.Values = slices.Repeat([]*big.Rat{new(big.Rat)}, len(r.Names))
	for _, e := range r.Edges {
		r.now.Values[e.To] = sum(r.now.Values[e.To], one)
	}
	for v, arrows := range r.now.Values {
		if arrows.Sign() == 0 {
			r.now.Waiting = append(r.now.Waiting, v)
		}
	}
	r.run.Sole = true
	for len(r.now.Waiting) > 0 {
		if err := r.keep(); err != nil {
			return err
		}
		r.run.Sole = r.run.Sole && len(r.now.Waiting) == 1
		v := r.now.Waiting[0]
		r.now.Waiting = r.now.Waiting[1:]
		r.now.Done = append(r.now.Done, v)
		for _, way := range exits[v] {
			r.now.Values[way.to] = new(big.Rat).Sub(r.now.Values[way.to], one)
			if r.now.Values[way.to].Sign() == 0 {
				r.now.Waiting = append(r.now.Waiting, way.to)
			}
		}
		slices.Sort(r.now.Waiting)
	}
	if len(r.now.Done) < len(r.Names) {
		r.stopAtCycle()
		return nil
	}
	return r.keep()
}

// stopAtCycle finds one among the vertices that are left, each of which has an arrow from another.
func (r *runner) stopAtCycle() {
	via := slices.Repeat([]int{none}, len(r.Names))
	left := none
	for i, e := range slices.Backward(r.Edges) {
		if r.now.Values[e.From].Sign() > 0 {
			via[e.To] = i
			left = e.From
		}
	}
	r.stopAtCircuit(left, via)
}

// components takes them in the order of their first vertices.
func (r *runner) components() error {
	found := parts.Components(r.Graph)
	for _, component := range found {
		slices.Sort(component)
	}
	slices.SortFunc(found, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	r.run.Sole = true
	for _, component := range found {
		if err := r.keep(); err != nil {
			return err
		}
		r.now.Done = append(r.now.Done, component...)
	}
	return r.keep()
}

package trace

import "slices"

// nearest returns the first of the vertices not done that have the least value, or none, and whether it has a rival.
func (r *runner) nearest(done []bool) (best int, tied bool) {
	best = none
	for v, value := range r.now.Values {
		if done[v] || value == nil {
			continue
		}
		if best == none || value.Cmp(r.now.Values[best]) < 0 {
			best, tied = v, false
		} else if value.Cmp(r.now.Values[best]) == 0 {
			tied = true
		}
	}
	return best, tied
}

func (r *runner) dijkstra() error {
	exits := r.exits(obeyArrows)
	settled := make([]bool, len(r.Names))
	r.start()
	r.run.Sole = true
	for {
		if err := r.keep(); err != nil {
			return err
		}
		v, tied := r.nearest(settled)
		if v == none {
			r.run.Sole = r.run.Sole && r.hasOneTree(exits)
			return nil
		}
		r.run.Sole = r.run.Sole && !tied
		settled[v] = true
		r.now.Done = append(r.now.Done, v)
		for _, way := range exits[v] {
			r.offer(way, sum(r.now.Values[v], r.weight(way.edge)))
		}
	}
}

func (r *runner) bellmanFord() error {
	r.start()
	for pass, changed := 0, r.run.Source; ; pass++ {
		if err := r.keep(); err != nil {
			return err
		}
		if changed == none {
			r.run.Sole = r.hasOneTree(r.exits(obeyArrows))
			return nil
		}
		// No path has as many edges as there are vertices, so what still falls in that pass lies beyond a negative circuit.
		if pass == len(r.Names) {
			r.stopAtCircuit(changed, r.now.Via)
			return nil
		}
		changed = r.relaxAll()
	}
}

// relaxAll makes a pass, taking a line first as it is written and then backwards. It returns the last vertex to change, or none.
func (r *runner) relaxAll() int {
	changed := none
	relax := func(from int, way exit) {
		if start := r.now.Values[from]; start != nil && r.offer(way, sum(start, r.weight(way.edge))) {
			changed = way.to
		}
	}
	for i, e := range r.Edges {
		relax(e.From, exit{i, e.To})
		if !e.Directed {
			relax(e.To, exit{i, e.From})
		}
	}
	return changed
}

// hasOneTree reports whether no edge outside the tree ends a shortest path.
func (r *runner) hasOneTree(exits [][]exit) bool {
	for v, distance := range r.now.Values {
		rival := func(way exit) bool {
			outside := way.edge != r.now.Via[way.to] && way.edge != r.now.Via[v] && way.to != r.run.Source && way.to != v
			return outside && sum(distance, r.weight(way.edge)).Cmp(r.now.Values[way.to]) == 0
		}
		if distance != nil && slices.ContainsFunc(exits[v], rival) {
			return false
		}
	}
	return true
}

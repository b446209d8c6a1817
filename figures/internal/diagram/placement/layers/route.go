package layers

import (
	"math"
	"slices"
	"sort"
)

// router leads links from end to end. As it does, waypoints move to where their links really pass.
type router struct {
	*drawing
	// standing lists the vertices of each rank in order.
	standing [][]int
	// widest is the most that a zone reaches to the side.
	widest float64
	// careful is false for a drawing too large to count each link's crossings.
	careful bool
}

// route finds the bends of every link.
func (d *drawing) route() {
	const mostWork = 4_000_000
	r := router{drawing: d, standing: make([][]int, len(d.rows))}
	work := 0
	for k, row := range d.rows {
		r.standing[k] = slices.DeleteFunc(slices.Clone(row), func(v int) bool { return !d.isVertex(v) })
		work += len(row) * len(row)
	}
	r.careful = work <= mostWork
	for v := range d.order() {
		r.widest = max(r.widest, d.zone(v).X)
	}
	d.via = make([][]vec, len(d.links))
	bent := slices.DeleteFunc(indexes(len(d.links)), func(i int) bool { return d.chains[i] == nil })
	slices.SortStableFunc(bent, func(i, j int) int { return len(d.chains[i]) - len(d.chains[j]) })
	// One link straightened may make way for another.
	for range 2 {
		bent = slices.DeleteFunc(bent, func(i int) bool { return r.take(i, nil, r.conflicts(i)) })
	}
	for _, i := range bent {
		r.bend(i)
	}
}

// zone returns half the size of the box round a vertex that other edges keep out of.
func (d *drawing) zone(v int) vec {
	const air, least = 0.08, 0.18
	return vec{X: max(least, d.half[v].X+air), Y: max(least, d.half[v].Y+air)}
}

// line returns points along a link that passes through via.
func (d *drawing) line(i int, via []vec) []vec {
	chain := d.chains[i]
	return curve(slices.Concat([]vec{d.at(chain[0])}, via, []vec{d.at(chain[len(chain)-1])}))
}

// take leads a link through via, if that is clear of vertices and has at most so many conflicts.
func (r router) take(i int, via []vec, most int) bool {
	line := r.line(i, via)
	if !r.isClear(i, line) {
		return false
	}
	waypoints := r.chains[i][1 : len(r.chains[i])-1]
	before := make([]float64, len(waypoints))
	for k, v := range waypoints {
		before[k] = r.x[v]
		r.x[v] = xAt(line, r.y[r.rank[v]])
	}
	if r.conflicts(i) > most {
		for k, v := range waypoints {
			r.x[v] = before[k]
		}
		return false
	}
	r.via[i] = via
	return true
}

// isClear reports whether a link's line keeps out of the zones of all vertices but its ends.
func (r router) isClear(i int, line []vec) bool {
	chain, spread := r.chains[i], 0.0
	if len(chain) > 2 {
		spread = r.links[i].spread()
	}
	tail, head := chain[0], chain[len(chain)-1]
	for rank := r.rank[tail]; rank <= r.rank[head]; rank++ {
		row := r.standing[rank]
		reach := r.band[rank] + quantum
		from := sort.Search(len(line)-1, func(k int) bool { return line[k+1].Y >= r.y[rank]-reach })
		for k := from; k+1 < len(line) && line[k].Y <= r.y[rank]+reach; k++ {
			a, b := line[k], line[k+1]
			low, high := min(a.X, b.X)-r.widest-spread, max(a.X, b.X)+r.widest+spread
			for _, v := range row[sort.Search(len(row), func(j int) bool { return r.x[row[j]] >= low }):] {
				if r.x[v] > high {
					break
				}
				if v != tail && v != head && meets(a.Sub(r.at(v)), b.Sub(r.at(v)), r.zone(v).Add(vec{X: spread})) {
					return false
				}
			}
		}
	}
	return true
}

// conflicts counts the segments that a long link crosses or runs too close beside.
func (r router) conflicts(i int) int {
	const tooClose = 0.15
	chain, count := r.chains[i], 0
	if !r.careful || len(chain) == 2 {
		return 0
	}
	near := tooClose + r.links[i].spread() + middle(0, r.links[i].label.X)
	for k := 1; k < len(chain); k++ {
		top, bottom := chain[k-1], chain[k]
		for _, u := range r.rows[r.rank[top]] {
			for _, v := range r.below[u] {
				before, after := r.x[u]-r.x[top], r.x[v]-r.x[bottom]
				crosses := u != top && v != bottom && before < 0 != (after < 0)
				grazes := (u != top || v != bottom) && math.Abs(before) < near && math.Abs(after) < near
				if crosses || grazes {
					count++
				}
			}
		}
	}
	return count
}

// bend leads a link that cannot be straight: in an even arch if it can, or else along its waypoints.
func (r router) bend(i int) {
	chain, most := r.chains[i], r.conflicts(i)
	var waypoints []vec
	for _, v := range chain[1 : len(chain)-1] {
		waypoints = append(waypoints, r.at(v))
	}
	gates := r.gates(chain)
	if !r.careful {
		r.via[i] = corners(gates)
		return
	}
	if r.arch(i, waypoints, most) || r.thread(i, waypoints, most) || r.thread(i, gates, most) || r.thread(i, gates, math.MaxInt) {
		return
	}
	r.via[i] = gates
}

// arch tries symmetric arches on the side of the waypoints: round ones through one point, then flat ones through two.
func (r router) arch(i int, waypoints []vec, most int) bool {
	const (
		rise = 0.125
		// An arch stands at most overshoot further out than the waypoints, and at least leastRise of its length.
		overshoot, leastRise = 0.5, 0.1
		shoulder             = 0.25
	)
	chord := r.line(i, nil)
	furthest := 0.0
	for _, p := range waypoints {
		if aside := p.X - xAt(chord, p.Y); math.Abs(aside) > math.Abs(furthest) {
			furthest = aside
		}
	}
	lowest := min(math.Abs(furthest), snapUp(leastRise*(chord[1].Y-chord[0].Y), rise))
	for _, shares := range [][]float64{{0.5}, {shoulder, 1 - shoulder}} {
		for height := max(lowest, math.Abs(furthest)-pitch, rise); height <= math.Abs(furthest)+overshoot; height += rise {
			var via []vec
			for _, share := range shares {
				via = append(via, chord[0].Lerp(chord[1], share).Add(vec{X: math.Copysign(height, furthest)}))
			}
			if r.take(i, via, most) {
				return true
			}
		}
	}
	return false
}

// thread leads a link through as few of some points as it can. It adds the furthest from
// the line until the line will do, and then drops those that later ones have made needless.
func (r router) thread(i int, points []vec, most int) bool {
	const mostBends = 24
	unused := slices.Clone(points)
	var via []vec
	for len(unused) > 0 && len(via) < mostBends {
		line, pick, furthest := r.line(i, via), 0, -1.0
		for k, p := range unused {
			if aside := math.Abs(p.X - xAt(line, p.Y)); aside > furthest {
				pick, furthest = k, aside
			}
		}
		via = slices.Insert(via, sort.Search(len(via), func(k int) bool { return via[k].Y > unused[pick].Y }), unused[pick])
		unused = slices.Delete(unused, pick, pick+1)
		if r.take(i, via, most) {
			for k := len(via) - 1; k >= 0 && len(r.via[i]) > 1; k-- {
				r.take(i, slices.Delete(slices.Clone(r.via[i]), k, k+1), most)
			}
			return true
		}
	}
	return false
}

// gates returns where a chain enters and leaves each rank. Straight lines between them meet no vertex.
func (r router) gates(chain []int) []vec {
	const margin = 0.2
	var gates []vec
	for _, v := range chain {
		depth := vec{Y: r.band[r.rank[v]] + margin}
		gates = append(gates, r.at(v).Sub(depth), r.at(v).Add(depth))
	}
	return gates[1 : len(gates)-1]
}

// corners drops the points that are inside an upright run.
func corners(points []vec) []vec {
	var kept []vec
	for k, p := range points {
		if k == 0 || k == len(points)-1 || points[k-1].X != p.X || points[k+1].X != p.X {
			kept = append(kept, p)
		}
	}
	return kept
}

package layers

import (
	"math"
	"slices"
	"sort"

	"bookfig/internal/integer"
)

// router leads links from end to end. As it does, waypoints move to where their links really pass.
type router struct {
	*drawing
	// standing lists the vertices of each rank in order.
	standing [][]int
	// lines has points along each link that has been led.
	lines [][]vec
	// widest is the most that a zone reaches to the side.
	widest float64
	// careful is false for a drawing too large, or too tangled, to count each link's crossings. A huge one is not even smoothed.
	careful, huge bool
}

// route finds the bends of every link.
func (d *drawing) route() {
	const mostWork = 4_000_000
	r := router{drawing: d, standing: make([][]int, len(d.rows)), lines: make([][]vec, len(d.links))}
	work := 0
	for k, row := range d.rows {
		r.standing[k] = slices.DeleteFunc(slices.Clone(row), func(v int) bool { return !d.isVertex(v) })
		work += len(row) * len(row)
	}
	r.huge = work > mostWork
	r.careful = !r.huge && d.crossings() <= mostCrossingsSeen
	for v := range d.order() {
		r.widest = max(r.widest, d.zone(v).X)
	}
	d.via = make([][]vec, len(d.links))
	bent := slices.DeleteFunc(integer.Indexes(len(d.links)), func(i int) bool { return d.chains[i] == nil })
	slices.SortStableFunc(bent, func(i, j int) int { return len(d.chains[i]) - len(d.chains[j]) })
	// One link straightened may make way for another.
	for range 2 {
		bent = slices.DeleteFunc(bent, func(i int) bool { return r.take(i, nil, r.conflicts(i)) })
	}
	// An inner link may need the outer one to move first.
	for range 2 {
		bent = slices.DeleteFunc(bent, func(i int) bool { return r.careful && r.bow(i) })
		slices.Reverse(bent)
	}
	for _, i := range bent {
		r.wind(i)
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
	if !r.isClear(i, line) || most < math.MaxInt && r.crossesSibling(i, line) {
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
	r.via[i], r.lines[i] = via, line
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

// crossesSibling reports whether a curve crosses a link that shares an end with it, as it can between two ranks.
func (r router) crossesSibling(i int, line []vec) bool {
	if len(line) == 2 {
		return false
	}
	for _, end := range r.links[i].ends {
		for _, j := range r.linksAt[end] {
			if j != i && r.lines[j] != nil && changesSide(line[1:len(line)-1], r.lines[j]) {
				return true
			}
		}
	}
	return false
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

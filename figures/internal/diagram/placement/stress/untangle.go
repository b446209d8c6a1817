package stress

import "math"

// What a place for one vertex costs, beside the squared errors in its edges' lengths.
const (
	crossingCost = 2.5
	// crampCost is paid in full for a vertex on an edge, and not at all from comfortable units away.
	crampCost, comfortable = 3.0, 0.35
	trappedCost            = 1.0
)

// untangle moves vertices, one at a time, to where their edges cross fewer others and leaves are outside.
// It reports whether any moved.
func (m *model) untangle(at []vec, crossings int) bool {
	// A graph with over mostWork crossings times edges is past helping in the time.
	const passes, mostTries, leastTries, work, mostWork = 4, 24, 6, 100_000, 30_000
	if crossings*len(m.edges) > mostWork {
		return false
	}
	tries := max(leastTries, afford(mostTries, work, crossings*len(m.edges)*passes))
	moved := false
	for range passes {
		again := false
		for v := range at {
			if !m.fixed[v] && m.rehouse(at, v, tries) {
				again = true
			}
		}
		if !again {
			break
		}
		moved = true
	}
	return moved
}

// rehouse tries places for a vertex that is in trouble, near its neighbours, and reports whether one was better.
func (m *model) rehouse(at []vec, v, tries int) bool {
	const spread = 1.2
	list := m.neighbours[v]
	home := at[v]
	if m.crossingsAt(at, v, 1) == 0 && !m.trapped(at, v) {
		return false
	}
	var middle vec
	for _, w := range list {
		middle = middle.Add(at[w].Mul(1 / float64(len(list))))
	}
	best, least := home, m.cost(at, v, math.MaxInt32)
	for i := range tries {
		centres := [...]vec{middle, at[list[m.below(len(list))]], best}
		at[v] = centres[i%len(centres)].Add(m.jitter().Mul(spread))
		if cost := m.cost(at, v, least); cost < least {
			best, least = at[v], cost
		}
	}
	at[v] = best
	return best != home
}

// cost returns what a vertex's place costs, or anything from limit up if it is no less than that.
func (m *model) cost(at []vec, v int, limit float64) float64 {
	const stretchCost = 0.5
	cost := 0.0
	for _, w := range m.neighbours[v] {
		stretch := at[v].Sub(at[w]).Len() - 1
		cost += float64(stretchCost * stretch * stretch)
	}
	if cost >= limit {
		return cost
	}
	cost += float64(crossingCost * float64(m.crossingsAt(at, v, int((limit-cost)/crossingCost)+1)))
	if cost >= limit {
		return cost
	}
	for _, e := range m.edges {
		if e.a != v && e.b != v {
			cost += cramp(at[v], at[e.a], at[e.b])
		}
	}
	for _, w := range m.neighbours[v] {
		for u, p := range at {
			if u != v && u != w {
				cost += cramp(p, at[v], at[w])
			}
		}
	}
	if cost < limit && m.trapped(at, v) {
		cost += trappedCost
	}
	return cost
}

func cramp(p, a, b vec) float64 {
	away, _ := offset(p, a, b)
	square := away.Dot(away)
	if square >= comfortable*comfortable {
		return 0
	}
	short := 1 - math.Sqrt(square)/comfortable
	return float64(crampCost * short * short * short)
}

// crossingsAt counts, up to about most, the crossings on a vertex's edges.
func (m *model) crossingsAt(at []vec, v, most int) int {
	count := 0
	p := at[v]
	for _, w := range m.neighbours[v] {
		q := at[w]
		for _, e := range m.edges {
			if cross(p, q, at[e.a], at[e.b]) {
				count++
			}
		}
		if count >= most {
			break
		}
	}
	return count
}

// trapped reports whether a vertex is a leaf from which no way out can be seen.
func (m *model) trapped(at []vec, v int) bool {
	const far = 1000
	if len(m.neighbours[v]) != 1 {
		return false
	}
	ahead := at[v].Sub(at[m.neighbours[v][0]]).Unit().Mul(far)
	left := ahead.Left()
	for _, way := range [...]vec{ahead, ahead.Add(left), ahead.Sub(left), left, left.Mul(-1)} {
		if !m.blocked(at, at[v], at[v].Add(way)) {
			return false
		}
	}
	return true
}

// blocked reports whether a line crosses an edge that is not part of a hanging tree.
func (m *model) blocked(at []vec, from, to vec) bool {
	for _, e := range m.edges {
		if !m.hanging[e.a] && !m.hanging[e.b] && cross(from, to, at[e.a], at[e.b]) {
			return true
		}
	}
	return false
}

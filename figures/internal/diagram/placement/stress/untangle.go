package stress

import "math"

// mostShadows bounds the memory spent on one vertex.
const mostShadows = 20_000

// What a place for one vertex costs, beside the squared errors in its edges' lengths.
const (
	crossingCost = 2.5
	// crampCost is paid in full for a vertex on an edge, and not at all from comfortable units away.
	crampCost, comfortable = 3.0, 0.35
	trappedCost            = 1.0
)

// untangle moves vertices, one at a time, to where their edges cross fewer others and leaves are outside,
// until the model's effort reaches a limit. It reports whether any moved.
func (m *model) untangle(at []vec, limit int) bool {
	// A vertex is left alone once it has found nothing better mostFailures times running.
	const passes, mostFailures = 5, 2
	failures := make([]int, len(at))
	moved := false
	for range passes {
		for v := range at {
			if m.fixed[v] || failures[v] == mostFailures || m.effort > limit || len(m.neighbours[v])*len(m.edges) > mostShadows {
				continue
			}
			failures[v]++
			if m.rehouse(at, v) {
				failures[v] = 0
				moved = true
			}
		}
	}
	return moved
}

// rehouse tries places for a vertex that is in trouble, near its neighbours, and reports whether one was better.
func (m *model) rehouse(at []vec, v int) bool {
	const spread, tries = 1.2, 18
	list := m.neighbours[v]
	home := at[v]
	m.castShadows(at, v)
	if m.shade(home) == 0 && !m.trapped(at, v) {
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
	cost += float64(crossingCost * float64(m.shade(at[v])))
	if cost >= limit {
		return cost
	}
	m.effort += 3 * (len(m.edges) + len(at)*len(m.neighbours[v]))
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

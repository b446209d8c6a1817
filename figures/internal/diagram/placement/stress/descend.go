package stress

import (
	"math"
	"slices"
)

// tie asks two vertices to stand some distance apart, and has a weight for each end.
type tie struct {
	a, b             int32
	distance         float64
	weightA, weightB float64
}

// hops returns the distances from a vertex. What it cannot reach is put just beyond all that it can.
// The next call overwrites them.
func (m *model) hops(from int) []int {
	distance := m.distances
	for v := range distance {
		distance[v] = -1
	}
	distance[from] = 0
	queue := append(m.queue[:0], from)
	for i := 0; i < len(queue); i++ {
		for _, w := range m.neighbours[queue[i]] {
			if distance[w] < 0 {
				distance[w] = distance[queue[i]] + 1
				queue = append(queue, w)
			}
		}
	}
	beyond := max(2, distance[queue[len(queue)-1]]+1)
	for v, d := range distance {
		if d < 0 {
			distance[v] = beyond
		}
	}
	return distance
}

// mostAlwaysTied is the most vertices of which every pair is tied in relaxing, and mostEverTied in descending.
const mostAlwaysTied, mostEverTied = 70, 400

// Among more than mostUnthinned vertices, one tie in thinning stands for all that are over mostHopsAlwaysTied long.
const mostUnthinned, thinning, mostHopsAlwaysTied = 200, 5, 3

// tieUp ties every pair in a graph of up to so many vertices. In a larger one it ties each vertex to those close by,
// and to a few pivots that stand for all the others (Ortmann, Klimenta and Brandes's sparse stress).
func (m *model) tieUp(mostFullyTied int) []tie {
	n := len(m.neighbours)
	var ties []tie
	if n > mostFullyTied {
		ties = slices.Concat(m.siblingTies(), m.pivotTies())
	} else {
		ties = make([]tie, 0, min(n, mostUnthinned)*(min(n, mostUnthinned)-1)/2)
		for v := range n {
			for w, d := range m.hops(v)[:v] {
				switch {
				case d < 2:
				case d <= mostHopsAlwaysTied || n <= mostUnthinned:
					ties = append(ties, m.tie(v, w, d, 1, 1))
				case m.random.Uint64()%thinning == 0:
					ties = append(ties, m.tie(v, w, d, thinning, thinning))
				}
			}
		}
	}
	for _, e := range m.edges {
		ties = append(ties, m.tie(e.a, e.b, 1, 1, 1))
	}
	for i := range ties {
		j := m.below(i + 1)
		ties[i], ties[j] = ties[j], ties[i]
	}
	return ties
}

// fullestTies returns as many ties as one descent can afford.
func (m *model) fullestTies() []tie {
	if n := len(m.neighbours); n > mostAlwaysTied && n <= mostEverTied {
		return m.tieUp(mostEverTied)
	}
	return m.ties
}

func (m *model) tie(a, b, hops int, shareA, shareB float64) tie {
	if m.fixed[a] {
		shareA = 0
	}
	if m.fixed[b] {
		shareB = 0
	}
	square := float64(hops * hops)
	return tie{int32(a), int32(b), float64(hops), shareA / square, shareB / square}
}

// A large graph has so many pivots, and each neighbour of a vertex is tied to mostSiblings of those that follow it.
const pivots, mostSiblings = 24, 5

func (m *model) siblingTies() (ties []tie) {
	// Where the mean degree is above dense, the edges alone hold vertices in place.
	const dense = 8
	if 2*len(m.edges) > dense*len(m.neighbours) {
		return nil
	}
	for _, list := range m.neighbours {
		for i, v := range list {
			for _, w := range list[i+1 : min(len(list), i+1+mostSiblings)] {
				if _, joined := slices.BinarySearch(m.neighbours[v], w); !joined {
					ties = append(ties, m.tie(v, w, 2, 1, 1))
				}
			}
		}
	}
	return ties
}

func (m *model) pivotTies() []tie {
	n := len(m.neighbours)
	ties := make([]tie, 0, n*pivots)
	nearest := slices.Repeat([]int{math.MaxInt}, n)
	pivot := m.below(n)
	for range pivots {
		for v, d := range m.hops(pivot) {
			nearest[v] = min(nearest[v], d)
			if d > 1 {
				ties = append(ties, m.tie(v, pivot, d, float64(min(n/pivots, d)), 0))
			}
		}
		pivot = slices.Index(nearest, slices.Max(nearest))
	}
	return ties
}

// descend scatters the vertices, then satisfies one tie after another, less and less fully.
func (m *model) descend(ties []tie) []vec {
	// Many ties average out each other's noise, and so can cool faster.
	const slowCooling, fastCooling, lastRate = 0.72, 0.5, 0.04
	cooling := slowCooling
	if len(m.neighbours) > mostUnthinned && len(m.neighbours) <= mostEverTied {
		cooling = fastCooling
	}
	at := make([]vec, len(m.neighbours))
	var anchor vec
	for v, fixed := range m.fixed {
		if fixed {
			at[v] = m.inUnits(m.pins[m.original[v]])
			anchor = at[v]
		}
	}
	for v, fixed := range m.fixed {
		if !fixed {
			at[v] = anchor.Add(m.jitter())
		}
	}
	longest := 2.0
	for _, t := range ties {
		longest = max(longest, t.distance)
	}
	// A long, thin graph would buckle, unless its far ends were drawn apart.
	const thin, endStretch = 4, 0.4
	stretch := 0.0
	if !m.pinned && float64(longest*longest) > float64(thin*len(at)) {
		stretch = endStretch / longest
	}
	for rate := float64(longest * longest); rate > lastRate; rate *= cooling {
		first := m.below(len(ties))
		satisfy(at, ties[first:], rate, stretch)
		satisfy(at, ties[:first], rate, stretch)
	}
	return at
}

func satisfy(at []vec, ties []tie, rate, stretch float64) {
	for _, t := range ties {
		along := at[t.b].Sub(at[t.a])
		wanted := float64(t.distance * (1 + float64(stretch*t.distance)))
		half := along.Mul((1 - wanted/(along.Len()+tiny)) / 2)
		at[t.a] = at[t.a].Add(half.Mul(atMostOne(t.weightA * rate)))
		at[t.b] = at[t.b].Sub(half.Mul(atMostOne(t.weightB * rate)))
	}
}

// atMostOne is quicker than min, which must look out for NaN.
func atMostOne(x float64) float64 {
	if x > 1 {
		return 1
	}
	return x
}

// fillOutline draws each free vertex to the middle of its neighbours, since pins are often an outline to be filled in.
func (m *model) fillOutline(at []vec) {
	// A trace of randomness parts vertices that have the same neighbours.
	const rounds, trace = 30, 0.01
	for range rounds {
		for v, list := range m.neighbours {
			if m.fixed[v] || len(list) < 2 {
				continue
			}
			sum := m.jitter().Mul(trace)
			for _, w := range list {
				sum = sum.Add(at[w])
			}
			at[v] = sum.Mul(1 / float64(len(list)))
		}
	}
}

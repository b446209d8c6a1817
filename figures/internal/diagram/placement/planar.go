package placement

import (
	"errors"
	"slices"

	"bookfig/internal/integer"
	"bookfig/internal/planarity"
)

var (
	errNotPlanar = errors.New("the graph is not planar")
	errCrossing  = errors.New("internal error: edges cross in the planar drawing")
)

// embedding returns the neighbours in order round each vertex, or nil if the graph is not planar.
func (s simple) embedding() [][]int {
	around, _ := planarity.Embed(s.neighbours)
	return around
}

// planar keeps the best candidate without crossings of a connected planar graph: the
// sprung one, Tutte's with each of several faces outside, or failing those one on a grid.
func (s simple) planar(sprung candidate, seed uint64) candidate {
	const (
		// Less room than noRoom is rounding error. A large sprung drawing is kept if it has fairRoom divided by its order.
		noRoom, fairRoom = 1e-10, 0.2
		// Up to mostOutsides faces are tried outside, each at a cost of costPerPair for every vertex and edge.
		mostOutsides, costPerPair = 8, 800
		// leastGap, in steps, survives rounding to three decimals.
		leastGap = 0.01
	)
	var best candidate
	try := func(d candidate) {
		if d.crossings == 0 && d.room > noRoom && d.better(best) {
			best = d
		}
	}
	try(sprung)
	n := s.order()
	small := s.order() <= smallOrder
	if !small && best.room > fairRoom/float64(n) {
		return best
	}
	around := s.embedding()
	outsides := faces(around)
	tries := 1
	slices.SortStableFunc(outsides, func(a, b []int) int { return len(b) - len(a) })
	if small {
		tries = min(len(outsides), max(1, s.afford(mostOutsides, costPerPair*n*len(s.edges))))
	}
	for i := range tries {
		outline := outsides[(uint64(i)+seed)%uint64(len(outsides))]
		if small {
			around, outline = s.openEmbedding(outline)
		}
		s.drawEmbedding(around, outline, try)
	}
	if best.at == nil {
		return sprung
	}
	if gap := s.clearance(best.at); gap < leastGap {
		for v, p := range best.at {
			best.at[v] = p.Mul(leastGap / gap)
		}
	}
	return best
}

// drawEmbedding offers drawings that have the face with the given vertices outside.
func (s simple) drawEmbedding(around [][]int, outline []int, offer func(candidate)) {
	const (
		// Tutte's drawing has collapsed if its room is under leastRoom divided by its order.
		leastRoom = 0.01
		// A drawing that keeps its outline is stiffer than a free one. But a regular outline is worth
		// a little room, unless the graph has branches that it would shut in or distort.
		stiffPenalty, regularDiscount = 1.25, 0.7
		// The most rounds of relaxing, with the outline kept and without.
		stiffRounds, freeRounds = 200, 400
	)
	n := s.order()
	own := faces(around)
	whole := faces(biconnect(around))
	outside := faceMostlyOn(outline, whole, n)
	mesh := stellate(whole, n)
	at, fixed := tutte(mesh, whole[outside], n)
	if d := s.judge(at, false); d.crossings > 0 || d.room < leastRoom/float64(n) {
		offer(s.polish(at))
		at = shift(mesh, n+outside)[:n]
		fixed = nil
	}
	weigh := func() {
		d := s.polish(slices.Clone(at))
		d.fault *= stiffPenalty
		if fixed != nil && len(own) == len(whole) {
			d.fault *= regularDiscount
		}
		offer(d)
	}
	s.normalise(at)
	weigh()
	if pairs := facePairs(own); pairs != nil {
		s.relax(at, pairs, nil, fixed, s.afford(stiffRounds, len(pairs)))
		weigh()
	}
	if n <= smallOrder {
		ties, _ := s.ties()
		s.relax(at, s.everyPair(), ties, nil, s.afford(freeRounds, n*len(s.edges)))
		offer(s.polish(at))
	}
}

// faceMostlyOn returns the first of the faces, in a graph of order n, that has the most corners on an outline.
func faceMostlyOn(outline []int, all [][]int, n int) int {
	onOutline := make([]bool, n)
	for _, v := range outline {
		onOutline[v] = true
	}
	best, most := 0, 0
	for f, face := range all {
		count := 0
		for _, v := range face {
			if onOutline[v] {
				count++
			}
		}
		if count > most {
			best, most = f, count
		}
	}
	return best
}

// openEmbedding puts on one face the given vertices and as many more as it readily can, by joining them
// to an extra vertex. That keeps branches out of the inner faces. It also returns the vertices of that face.
func (s simple) openEmbedding(first []int) (around [][]int, outline []int) {
	n := s.order()
	lists := append(slices.Clone(s.neighbours), nil)
	order := integer.Indexes(n)
	slices.SortStableFunc(order, func(a, b int) int { return len(lists[a]) - len(lists[b]) })
	// Leaves can follow their neighbours to any face, so they must not choose it.
	first = slices.DeleteFunc(slices.Clone(first), func(v int) bool { return len(lists[v]) == 1 })
	for _, v := range append(first, order...) {
		if slices.Contains(lists[n], v) {
			continue
		}
		lists[v] = append(slices.Clone(lists[v]), n)
		lists[n] = append(lists[n], v)
		if wider, ok := planarity.Embed(lists); ok {
			around = wider
		} else {
			lists[v] = s.neighbours[v]
			lists[n] = lists[n][:len(lists[n])-1]
		}
	}
	for v := range n {
		around[v] = slices.DeleteFunc(around[v], func(w int) bool { return w == n })
	}
	return around[:n], lists[n]
}

// tutte fixes the outside face as a regular polygon and moves every other vertex to the
// middle of its neighbours. It returns the first n vertices, and which of them are fixed.
func tutte(mesh [][]int, outside []int, n int) (at []vec, fixed []bool) {
	at = make([]vec, len(mesh))
	fixed = make([]bool, len(mesh))
	for i, p := range Circle(len(outside)) {
		at[outside[i]] = p
		fixed[outside[i]] = true
	}
	balance(at, mesh, fixed)
	return at[:n], fixed[:n]
}

// balance moves each vertex that is not fixed to the middle of its neighbours.
func balance(at []vec, neighbours [][]int, fixed []bool) {
	// Each move overshoots, which reaches the same rest sooner.
	const mostRounds, atRest, overshoot = 600, 1e-9, 1.7
	for range mostRounds {
		moved := 0.0
		for v, list := range neighbours {
			if fixed[v] || len(list) == 0 {
				continue
			}
			var sum vec
			for _, w := range list {
				sum = sum.Add(at[w])
			}
			step := sum.Mul(1 / float64(len(list))).Sub(at[v])
			at[v] = at[v].Add(step.Mul(overshoot))
			moved = max(moved, step.Len())
		}
		if moved <= atRest {
			return
		}
	}
}

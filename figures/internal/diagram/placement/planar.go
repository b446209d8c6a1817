package placement

import (
	"errors"
	"slices"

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

// planar keeps the best drawing without crossings of a connected planar graph: the
// sprung one, Tutte's with each of several faces outside, or failing those one on a grid.
func (s simple) planar(sprung drawing, seed uint64) drawing {
	var best drawing
	try := func(d drawing) {
		if d.crossings == 0 && d.room > 1e-10 && d.better(best) {
			best = d
		}
	}
	try(sprung)
	n := s.order()
	small := s.order() <= smallOrder
	if !small && best.room > 0.2/float64(n) {
		return best
	}
	around := s.embedding()
	outsides := faces(around)
	tries := 1
	slices.SortStableFunc(outsides, func(a, b []int) int { return len(b) - len(a) })
	if small {
		tries = min(len(outsides), max(1, s.afford(8, 800*n*len(s.edges))))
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
	// Rounding to three decimals must not close the narrowest gap.
	if gap := s.clearance(best.at); gap < 0.01 {
		for v, p := range best.at {
			best.at[v] = p.Mul(0.01 / gap)
		}
	}
	return best
}

// drawEmbedding offers drawings that have the face with the given vertices outside.
func (s simple) drawEmbedding(around [][]int, outline []int, offer func(drawing)) {
	n := s.order()
	own := faces(around)
	whole := faces(biconnect(around))
	onOutline := make([]bool, n)
	outside := 0
	most := 0
	for _, v := range outline {
		onOutline[v] = true
	}
	for f, face := range whole {
		if count := len(slices.DeleteFunc(slices.Clone(face), func(v int) bool { return !onOutline[v] })); count > most {
			outside, most = f, count
		}
	}
	mesh := stellate(whole, n)
	at, fixed := tutte(mesh, whole[outside], n)
	if d := s.judge(at, false); d.crossings > 0 || d.room < 0.01/float64(n) {
		offer(s.polish(at))
		at = shift(mesh, n+outside)[:n]
		fixed = nil
	}
	// A regular outline is worth a little room, unless the graph has branches that it would shut in or distort.
	weigh := func() {
		d := s.polish(slices.Clone(at))
		d.fault *= 1.25
		if fixed != nil && len(own) == len(whole) {
			d.fault *= 0.7
		}
		offer(d)
	}
	s.normalise(at)
	weigh()
	if pairs := facePairs(own); pairs != nil {
		s.relax(at, pairs, nil, fixed, s.afford(200, len(pairs)))
		weigh()
	}
	if n <= smallOrder {
		ties, _ := s.ties()
		s.relax(at, s.everyPair(), ties, nil, s.afford(400, n*len(s.edges)))
		offer(s.polish(at))
	}
}

// openEmbedding puts on one face the given vertices and as many more as it readily can, by joining them
// to an extra vertex. That keeps branches out of the inner faces. It also returns the vertices of that face.
func (s simple) openEmbedding(first []int) (around [][]int, outline []int) {
	n := s.order()
	lists := append(slices.Clone(s.neighbours), nil)
	order := indexes(n)
	slices.SortStableFunc(order, func(a, b int) int { return len(lists[a]) - len(lists[b]) })
	// Leaves can follow their neighbours to any face, so they must not choose it.
	first = slices.DeleteFunc(slices.Clone(first), func(v int) bool { return len(lists[v]) == 1 })
	for _, v := range append(first, order...) {
		if slices.Contains(lists[n], v) {
			continue
		}
		lists[v], lists[n] = append(slices.Clone(lists[v]), n), append(lists[n], v)
		if wider, ok := planarity.Embed(lists); ok {
			around = wider
		} else {
			lists[v], lists[n] = s.neighbours[v], lists[n][:len(lists[n])-1]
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
	for round, moved := 0, 1.0; round < 600 && moved > 1e-9; round++ {
		moved = 0
		for v, list := range neighbours {
			if fixed[v] || len(list) == 0 {
				continue
			}
			var sum vec
			for _, w := range list {
				sum = sum.Add(at[w])
			}
			step := sum.Mul(1 / float64(len(list))).Sub(at[v])
			at[v] = at[v].Add(step.Mul(1.7))
			moved = max(moved, step.Len())
		}
	}
}

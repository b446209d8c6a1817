package layers

import (
	"cmp"
	"math"
	"slices"
)

// apartCost is how many crossings are better than a node between the ends of a link within a rank.
const apartCost = 4

// Among more than mostCrossingsSeen crossings, a few more or fewer do not show.
const mostCrossingsSeen = 1000

// ordering is a ladder in one order, and what that order is judged by.
type ordering struct {
	ladder
	tangle, lopsided, disorder int
}

func (o ordering) compare(other ordering) int {
	return cmp.Or(o.tangle-other.tangle, o.lopsided-other.lopsided, o.disorder-other.disorder)
}

// orderer searches for the orders with fewest crossings.
type orderer struct {
	ladder
	// best has up to wanted orders, the best first.
	best   []ordering
	wanted int
	key    []float64
	places []int
	random uint64
}

// orders returns up to wanted copies of the ladder, ordered with equally few crossings.
func (l *ladder) orders(wanted int) []ordering {
	o := orderer{ladder: l.copied(), wanted: wanted, key: make([]float64, len(l.rank))}
	starts, _ := l.starts()
	o.fill(starts, o.below)
	if l.isTree() && o.tangle() == 0 {
		// The order of children is the author's.
		return []ordering{{ladder: o.ladder}}
	}
	o.offer()
	if o.isTiny() {
		o.enumerate(0, 0)
		return o.best
	}
	o.search(starts)
	found := o.best
	o.best = nil
	for _, kept := range found {
		o.ladder = kept.copied()
		o.comb()
		if kept.lopsided == 0 && !o.isSymmetric() {
			o.ladder = kept.ladder
		}
		o.offer()
	}
	return o.best
}

// search sifts from several starts: the order written, other searches of the graph, and the best so far, shaken.
func (o *orderer) search(starts []int) {
	const (
		// A round of sifting costs about the square of the number of blocks or links.
		usualWork, mostWork     = 700_000, 10_000_000
		leastRounds, roundsEach = 10, 8
		roundsInThicket         = 2
		patience, freshEvery    = 2, 2
	)
	o.sweep(true)
	s := newSifter(o)
	size := max(len(s.blocks), len(o.links))
	rounds := min(roundsEach*size, max(leastRounds, usualWork/size/size), mostWork/size/size)
	if o.best[0].tangle > mostCrossingsSeen {
		rounds = min(rounds, roundsInThicket)
	}
	for try := 0; rounds > 0 && !o.isDone(); try++ {
		fresh := try%freshEvery == 1
		if fresh {
			o.shuffle(starts)
			downwards := o.pick(2) == 0
			if downwards {
				o.fill(starts, o.below)
			} else {
				o.fill(starts, o.above)
			}
			o.sweep(!downwards)
		} else {
			o.ladder = o.best[0].copied()
		}
		s.readRows()
		if !fresh && try > 0 {
			s.shake()
		}
		for least, stale := math.MaxInt, 0; rounds > 0 && stale < patience; rounds-- {
			s.siftAll()
			stale++
			if tangle := o.offer(); tangle < least {
				least, stale = tangle, 0
			}
		}
	}
}

// isDone reports whether the search has an order without crossings, and no hope of a symmetric one instead.
func (o *orderer) isDone() bool {
	return o.best[0].tangle == 0 && (o.best[0].lopsided == 0 || o.order() > fewVertices)
}

func (l *ladder) tangle() int { return l.crossings() + apartCost*l.apart() }

// fill puts the nodes in their rows as a depth-first search meets them, which leaves a tree uncrossed.
func (o *orderer) fill(starts []int, ahead [][]int) {
	o.emptyRows()
	seen := make([]bool, len(o.rank))
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		o.append(v)
		for _, list := range [...][]int{ahead[v], o.beside[v], o.above[v], o.below[v]} {
			for _, w := range list {
				visit(w)
			}
		}
	}
	for _, v := range starts {
		visit(v)
	}
}

// offer keeps the present order if it is among the best, and returns its tangle.
func (o *orderer) offer() int {
	tangle := o.tangle()
	if len(o.best) == 0 || tangle <= o.best[0].tangle {
		o.keep(ordering{tangle: tangle})
	}
	return tangle
}

// keep ranks the present order among the best, mirrored if that is nearer the order written.
func (o *orderer) keep(found ordering) {
	if !o.isSymmetric() {
		found.lopsided = 1
	}
	written := o.disorder()
	o.mirror()
	found.disorder = min(written, o.disorder())
	defer o.mirror()
	if len(o.best) == o.wanted && found.compare(o.best[o.wanted-1]) >= 0 {
		return
	}
	found.ladder = o.copied()
	if written == found.disorder {
		found.mirror()
	}
	for _, kept := range o.best {
		if slices.Equal(kept.place, found.place) || slices.Equal(kept.place, o.place) {
			return
		}
	}
	o.best = slices.DeleteFunc(append(o.best, found), func(kept ordering) bool { return kept.tangle > found.tangle })
	slices.SortStableFunc(o.best, ordering.compare)
	o.best = o.best[:min(len(o.best), o.wanted)]
}

func (l *ladder) mirror() {
	for _, row := range l.rows {
		slices.Reverse(row)
		l.renumber(row)
	}
}

// isTiny reports whether every order can be tried.
func (o *orderer) isTiny() bool {
	const mostOrders = 2000
	count := 1
	for _, row := range o.rows {
		for k := range row {
			count *= k + 1
			if count > mostOrders {
				return false
			}
		}
	}
	return true
}

// enumerate offers every order of the nodes from place i of rank r onwards.
func (o *orderer) enumerate(r, i int) {
	if r == len(o.rows) {
		o.offer()
		return
	}
	row := o.rows[r]
	if i+1 >= len(row) {
		o.enumerate(r+1, 0)
		return
	}
	for j := i; j < len(row); j++ {
		o.swap(row, i, j)
		o.enumerate(r, i+1)
		o.swap(row, i, j)
	}
}

// sweep sorts the rows by medians, to and fro, until that stops helping.
func (o *orderer) sweep(downwards bool) {
	const mostSweeps = 12
	least := math.MaxInt
	for range mostSweeps {
		o.sortByMedians(downwards)
		o.sortByMedians(!downwards)
		tangle := o.offer()
		if tangle >= least {
			return
		}
		least = tangle
	}
}

// sweptRow returns the kth row from the top or the bottom.
func (o *orderer) sweptRow(k int, downwards bool) []int {
	if downwards {
		return o.rows[k]
	}
	return o.rows[len(o.rows)-1-k]
}

func (o *orderer) sortByMedians(downwards bool) {
	behind := o.below
	if downwards {
		behind = o.above
	}
	for k := 1; k < len(o.rows); k++ {
		row := o.sweptRow(k, downwards)
		// A node with nothing behind it stays with the node before.
		key := -1.0
		for _, v := range row {
			if len(behind[v]) > 0 {
				key = o.median(behind[v])
			}
			o.key[v] = key
		}
		slices.SortStableFunc(row, func(a, b int) int { return cmp.Compare(o.key[a], o.key[b]) })
		o.renumber(row)
	}
}

// median returns the sum of the two middle places of some nodes.
func (o *orderer) median(nodes []int) float64 {
	o.places = o.places[:0]
	for _, v := range nodes {
		o.places = append(o.places, o.place[v])
	}
	slices.Sort(o.places)
	return float64(o.places[len(nodes)/2] + o.places[(len(nodes)-1)/2])
}

func (o *orderer) shuffle(list []int) {
	for i := range list {
		j := o.pick(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// pick returns a number below n from a fixed linear congruential sequence.
func (o *orderer) pick(n int) int {
	const multiplier, increment, weakBits = 6364136223846793005, 1442695040888963407, 32
	o.random = o.random*multiplier + increment
	return int((o.random >> weakBits) * uint64(n) >> weakBits)
}

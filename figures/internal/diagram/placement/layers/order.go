package layers

import (
	"cmp"
	"math"
	"slices"
)

// apartCost is how many crossings are better than a node between the ends of a link within a rank.
const apartCost = 4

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
	const (
		// The search may visit about mostWork nodes and links for each step of a try.
		mostWork  = 30_000
		mostTries = 48
		// Every few tries start afresh, and the others from the best order, shaken.
		freshEvery = 3
	)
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
	o.improve(0)
	for try := 1; try < min(mostTries, 2*l.order(), mostWork/(len(l.rank)+len(l.links))); try++ {
		if try%freshEvery == 1 {
			o.shuffle(starts)
			o.fill(starts, [][][]int{o.above, o.below}[try%2])
		} else {
			o.shake()
		}
		o.improve(try)
	}
	return o.best
}

func (l *ladder) tangle() int { return l.crossings() + apartCost*l.apart() }

// fill puts the nodes in their rows as a depth-first search meets them, which leaves a tree uncrossed.
func (o *orderer) fill(starts []int, ahead [][]int) {
	for r := range o.rows {
		o.rows[r] = o.rows[r][:0]
	}
	seen := make([]bool, len(o.rank))
	var visit func(v int)
	visit = func(v int) {
		if seen[v] {
			return
		}
		seen[v], o.place[v] = true, len(o.rows[o.rank[v]])
		o.rows[o.rank[v]] = append(o.rows[o.rank[v]], v)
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

// offer keeps the present order, or its mirror image if that is nearer the order written, if it is among the best.
func (o *orderer) offer() {
	found := ordering{tangle: o.tangle()}
	if len(o.best) > 0 && found.tangle > o.best[0].tangle {
		return
	}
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

func (o *orderer) swap(row []int, i, j int) {
	row[i], row[j] = row[j], row[i]
	o.place[row[i]], o.place[row[j]] = i, j
}

// improve sweeps down and up, sorting by medians and sifting, until that stops helping.
func (o *orderer) improve(try int) {
	const (
		mostSweeps, patience = 12, 2
		// Sifting is left out of a ladder with more nodes and links than mostSifted.
		mostSifted = 40_000
	)
	least, stale := math.MaxInt, 0
	for sweep := 0; sweep < mostSweeps && stale < patience && least > 0; sweep++ {
		downwards := (try+sweep)%2 == 0
		o.sortByMedians(downwards)
		if len(o.rank)+len(o.links) <= mostSifted {
			o.siftAll(!downwards)
			o.siftAll(downwards)
		}
		stale++
		if tangle := o.tangle(); tangle < least {
			least, stale = tangle, 0
			o.offer()
		}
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

func (o *orderer) siftAll(downwards bool) {
	var nodes []int
	for k := range o.rows {
		row := o.sweptRow(k, downwards)
		nodes = append(nodes[:0], row...)
		for _, v := range nodes {
			o.sift(row, v)
		}
	}
}

// sift moves a node to the place in its row where it crosses least. It takes a place that is
// merely as good too, since a long edge gets past a vertex only one waypoint at a time.
func (o *orderer) sift(row []int, v int) {
	// The search ends once it is hopeless crossings worse off, or reach places away.
	const hopeless, reach = 6, 24
	from := o.place[v]
	best, least := from, 0
	for _, step := range [...]int{-1, 1} {
		change := 0
		for i := from + step; i >= 0 && i < len(row) && abs(i-from) <= reach && change < hopeless; i += step {
			change += step * o.passingCost(v, row[i])
			if change < least || change == least && best == from {
				best, least = i, change
			}
		}
	}
	for i := from; i != best; i += cmp.Compare(best, from) {
		o.swap(row, i, i+cmp.Compare(best, from))
	}
}

// passingCost returns how much worse it is for v to stand just after w than just before.
func (o *orderer) passingCost(v, w int) int {
	cost := o.lean(o.above[v], o.above[w]) + o.lean(o.below[v], o.below[w])
	for _, u := range o.beside[v] {
		cost += apartCost * cmp.Compare(o.place[w], o.place[u])
	}
	for _, u := range o.beside[w] {
		if u != v {
			cost += apartCost * cmp.Compare(o.place[u], o.place[w])
		}
	}
	return cost
}

// lean counts the pairs whose node of a stands before that of b, less those where it stands after.
func (o *orderer) lean(a, b []int) int {
	count := 0
	for _, u := range a {
		for _, w := range b {
			count += min(1, max(-1, o.place[w]-o.place[u]))
		}
	}
	return count
}

// shake returns to the best order, with a few links taken to one side of the drawing.
func (o *orderer) shake() {
	const shaken = 2
	o.ladder = o.best[0].copied()
	for range shaken {
		toEnd := o.pick(2) == 0
		for _, v := range o.chains[o.pick(len(o.chains))] {
			row := o.rows[o.rank[v]]
			rest := slices.Delete(row, o.place[v], o.place[v]+1)
			if toEnd {
				row[len(rest)] = v
			} else {
				copy(row[1:], rest)
				row[0] = v
			}
			o.renumber(row)
		}
	}
}

func (o *orderer) shuffle(list []int) {
	for i := range list {
		j := o.pick(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// pick returns a number below n from a fixed linear congruential sequence.
func (o *orderer) pick(n int) int {
	const multiplier, increment, weakBits = 6364136223846793005, 1442695040888963407, 33
	o.random = o.random*multiplier + increment
	return int(o.random>>weakBits) % n
}

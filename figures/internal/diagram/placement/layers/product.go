package layers

import (
	"cmp"
	"math"
	"slices"
)

// mostChains is the most dimensions in which a product is recognised.
const mostChains = 4

// point is a vertex of a product of chains: how far along each it is.
type point [mostChains]int

// product recognises a product of two or more chains, such as the divisors of a number or the subsets of a set.
// It returns each vertex's point and the number of chains, or nil.
func (l *ladder) product() ([]point, int) {
	if len(l.rank) > l.order() || len(l.rows[0]) != 1 || slices.ContainsFunc(l.beside, func(list []int) bool { return list != nil }) {
		return nil, 0
	}
	atoms := l.below[l.rows[0][0]]
	if len(atoms) < 2 || len(atoms) > mostChains {
		return nil, 0
	}
	points := make([]point, l.order())
	for chain, v := range atoms {
		points[v][chain] = 1
	}
	var top point
	seen := map[point]bool{}
	for _, v := range slices.Concat(l.rows...) {
		if l.rank[v] > 1 {
			points[v] = successor(points, l.above[v])
		}
		height, used := 0, 0
		for chain, steps := range points[v] {
			top[chain] = max(top[chain], steps)
			height += steps
			used += min(1, steps)
		}
		if seen[points[v]] || height != l.rank[v] || used != len(l.above[v]) {
			return nil, 0
		}
		seen[points[v]] = true
	}
	size := 1
	for _, steps := range top {
		size *= steps + 1
	}
	if size != l.order() {
		return nil, 0
	}
	return points, len(atoms)
}

// successor returns the point that would cover some parents: the next on a chain, or their join.
func successor(points []point, parents []int) point {
	var next point
	for _, u := range parents {
		for chain, steps := range points[u] {
			if len(parents) == 1 && steps > 0 {
				steps++
			}
			next[chain] = max(next[chain], steps)
		}
	}
	return next
}

// slants returns how far across a step on each chain goes, in half pitches: the narrowest choice that keeps
// vertices apart and the last nearest the first. It returns false if none is reasonably narrow.
func slants(points []point, rank []int, chains int) (point, bool) {
	const steepest = 5
	var best, slant point
	least := math.MaxInt
	var try func(chain int)
	try = func(chain int) {
		if chain == chains {
			if cost := slantCost(points, rank, slant); cost < least {
				best, least = slant, cost
			}
			return
		}
		for s := -steepest; s <= steepest; s++ {
			if !slices.ContainsFunc(slant[:chain], func(other int) bool { return other == s || (other-s)%2 != 0 }) {
				slant[chain] = s
				try(chain + 1)
			}
		}
	}
	try(0)
	return best, least < math.MaxInt
}

func (p point) dot(q point) int {
	sum := 0
	for chain := range p {
		sum += p[chain] * q[chain]
	}
	return sum
}

func slantCost(points []point, rank []int, slant point) int {
	// Breadth matters more than the order in which the chains were written.
	const breadthWeight = 8
	cost := 0
	for v, p := range points {
		x := p.dot(slant)
		cost += breadthWeight * x * x
		for u := range v {
			if rank[u] == rank[v] && points[u].dot(slant) == x {
				return math.MaxInt
			}
		}
	}
	for chain := 1; chain < mostChains; chain++ {
		if slant[chain] < slant[chain-1] {
			cost++
		}
	}
	return cost
}

// drawProduct draws a product of chains, up to three with the edges of each parallel, and returns nil for any other ladder.
func (l *ladder) drawProduct() *drawing {
	// A grid of two chains is spaced to make squares.
	const mostOrder, squarePitch = 64, 1.5
	if l.order() > mostOrder {
		return nil
	}
	points, chains := l.product()
	if points == nil {
		return nil
	}
	slant, found := slants(points, l.rank, chains)
	if !found {
		return nil
	}
	d := newDrawing(l.copied())
	for _, row := range d.rows {
		slices.SortFunc(row, func(a, b int) int { return cmp.Compare(points[a].dot(slant), points[b].dot(slant)) })
		d.renumber(row)
	}
	d.pack(nil)
	spacing := pitch
	if chains == 2 {
		spacing = squarePitch
	}
	for v, place := range d.place {
		if place > 0 {
			spacing = max(spacing, d.packed[v]-d.packed[d.before(v)])
		}
	}
	for v, p := range points {
		halfPitches := p.dot(slant)
		if chains == mostChains {
			// Parallel edges would leave so many chains lopsided, so the rows are centred instead.
			halfPitches = 2*d.place[v] + 1 - len(d.rows[d.rank[v]])
		}
		d.x[v] = middle(0, float64(spacing*float64(halfPitches)))
	}
	d.stack()
	d.levelGaps()
	d.route()
	return d
}

// levelGaps makes every gap between ranks as large as the largest.
func (d *drawing) levelGaps() {
	gap := 0.0
	for r := 1; r < len(d.y); r++ {
		gap = max(gap, d.y[r]-d.y[r-1])
	}
	for r := range d.y {
		d.y[r] = gap * float64(r)
	}
}

package placement

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"sort"

	"bookfig/internal/integer"
)

// smallOrder is the most vertices for which several drawings are tried and compared.
const smallOrder = 40

// simple is a graph without directions, loops or parallel edges.
type simple struct {
	neighbours [][]int
	edges      [][2]int
	// flow is each vertex's in-degree less its out-degree.
	flow []float64
	// share is the fraction of the whole graph that this is, and so of the work allowed.
	share float64
}

func newSimple(neighbours [][]int) simple {
	s := simple{neighbours: neighbours, share: 1}
	for v, list := range neighbours {
		for _, w := range list {
			if v < w {
				s.edges = append(s.edges, [2]int{v, w})
			}
		}
	}
	return s
}

func (s simple) order() int { return len(s.neighbours) }

// afford returns how many times, up to most, a job of some cost may be done.
func (s simple) afford(most, cost int) int {
	// work is the steps allowed for each job on a whole graph. It is counted, not timed, so that every machine draws alike.
	const work = 3e7
	return min(most, int(work*s.share/float64(cost+1)))
}

// candidate is one way to place a graph, and its merits.
type candidate struct {
	at        []vec
	crossings int
	// room is the clearance as a fraction of the size.
	room      float64
	symmetric bool
	// fault is lower for a better drawing.
	fault float64
}

// A candidate's fault is a product: of the root of its size in edge lengths, of the root of how cramped it is, and of these.
const (
	// unevennessWeight is paid for the variance of the edges' lengths, relative to their mean.
	unevennessWeight = 1.5
	// crossingWeight is paid for each crossing, under a root, so that the first matter most.
	crossingWeight = 0.6
	// symmetryDiscount multiplies the fault of a drawing that is its own mirror image.
	symmetryDiscount = 0.7
	// vertexGapWorth is what a gap between two vertices counts for, beside one between a vertex and an edge.
	vertexGapWorth = 0.7
)

// These keep a divisor from being zero: a distance, a distance between ends that may coincide, and a square.
const tinyGap, tinyLength, tinySquare = 1e-12, 1e-9, 1e-30

func (s simple) judge(at []vec, symmetric bool) candidate {
	c := candidate{at: at, symmetric: symmetric, crossings: 1}
	if n := s.order(); n <= smallOrder {
		c.crossings = s.crossings(at, math.MaxInt)
	} else if len(s.edges) <= 3*n {
		c.crossings = s.crossings(at, 1)
	}
	if c.crossings > 0 && s.order() > smallOrder {
		c.fault = math.Inf(1)
		return c
	}
	low, high := bounds(at)
	size := high.Sub(low).Len()
	c.room = min(s.clearance(at), closestPair(at)*vertexGapWorth) / size
	sum, squares := 0.0, 0.0
	for _, e := range s.edges {
		length := at[e[0]].Sub(at[e[1]]).Len()
		sum += length
		squares += float64(length * length)
	}
	count := float64(len(s.edges))
	variance := float64(squares*count)/float64(sum*sum) - 1
	sprawl := math.Sqrt(size / sum * count)
	cramp := math.Sqrt(1 / (c.room + tinyGap))
	unevenness := 1 + float64(unevennessWeight*variance)
	tangle := math.Sqrt(1 + float64(crossingWeight*float64(c.crossings)))
	c.fault = sprawl * cramp * unevenness * tangle
	if symmetric {
		c.fault *= symmetryDiscount
	}
	return c
}

// better reports whether c is clearly better than another, so that rounding never chooses between equals.
func (c candidate) better(other candidate) bool {
	const clearly = 0.99
	return other.at == nil || c.fault < clearly*other.fault
}

// normalise centres a drawing and makes its median edge 1 long.
func (s simple) normalise(at []vec) {
	lengths := make([]float64, len(s.edges))
	for i, e := range s.edges {
		lengths[i] = at[e[0]].Sub(at[e[1]]).Len()
	}
	slices.Sort(lengths)
	var centre vec
	for _, p := range at {
		centre = centre.Add(p.Mul(1 / float64(len(at))))
	}
	for v, p := range at {
		at[v] = p.Sub(centre).Mul(1 / max(lengths[len(lengths)/2], tinyLength))
	}
}

func leftToRight(at []vec) []int {
	order := integer.Indexes(len(at))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(at[a].X, at[b].X) })
	return order
}

func closestPair(at []vec) float64 {
	least := math.Inf(1)
	order := leftToRight(at)
	for i, v := range order {
		for _, w := range order[i+1:] {
			if at[w].X-at[v].X >= least {
				break
			}
			least = min(least, at[v].Sub(at[w]).Len())
		}
	}
	return least
}

func (s simple) clearance(at []vec) float64 {
	least := math.Inf(1)
	order := leftToRight(at)
	for _, e := range s.edges {
		a, b := at[e[0]], at[e[1]]
		first := sort.Search(len(order), func(i int) bool { return at[order[i]].X >= min(a.X, b.X)-least })
		for _, v := range order[first:] {
			p := at[v]
			if p.X > max(a.X, b.X)+least {
				break
			}
			if v != e[0] && v != e[1] && p.Y >= min(a.Y, b.Y)-least && p.Y <= max(a.Y, b.Y)+least {
				least = min(least, p.DistanceToSegment(a, b))
			}
		}
	}
	return least
}

// crossings counts, up to most, the pairs of edges with no common end that share a point.
func (s simple) crossings(at []vec, most int) int {
	type span struct {
		ends      [2]int
		low, high vec
	}
	spans := make([]span, len(s.edges))
	for i, e := range s.edges {
		low, high := bounds([]vec{at[e[0]], at[e[1]]})
		spans[i] = span{e, low, high}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low.X, b.low.X) })
	count := 0
	for i, e := range spans {
		for _, f := range spans[i+1:] {
			if f.low.X > e.high.X {
				break
			}
			if f.low.Y > e.high.Y || f.high.Y < e.low.Y {
				continue
			}
			if slices.Contains(e.ends[:], f.ends[0]) || slices.Contains(e.ends[:], f.ends[1]) {
				continue
			}
			a := at[e.ends[0]]
			b := at[e.ends[1]]
			c := at[f.ends[0]]
			d := at[f.ends[1]]
			if turn(a, b, c)*turn(a, b, d) <= 0 && turn(c, d, a)*turn(c, d, b) <= 0 {
				count++
				if count == most {
					return count
				}
			}
		}
	}
	return count
}

// turn is exactly 1, 0 or −1 as c lies left of, on or right of the line from a to b.
// Floats decide when the result exceeds their error, at most 3.4e-16 of the two products.
func turn(a, b, c vec) int {
	left := float64((b.X - a.X) * (c.Y - a.Y))
	right := float64((b.Y - a.Y) * (c.X - a.X))
	const errorBound = 1e-15
	if math.Abs(left-right) > errorBound*(math.Abs(left)+math.Abs(right)) {
		return cmp.Compare(left, right)
	}
	gap := func(x, y float64) *big.Rat {
		return new(big.Rat).Sub(new(big.Rat).SetFloat64(x), new(big.Rat).SetFloat64(y))
	}
	return new(big.Rat).Mul(gap(b.X, a.X), gap(c.Y, a.Y)).Cmp(new(big.Rat).Mul(gap(b.Y, a.Y), gap(c.X, a.X)))
}

// Mean returns the centre of gravity of some points.
func Mean(at []vec) vec {
	var sum vec
	for _, p := range at {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(at)))
}

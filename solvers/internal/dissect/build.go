// Package dissect finds the regions that straight cuts make in a convex shape.
//
// Which cuts cross, and the order of the cuts round any point, follow from the
// order of their ends on the rim. Geometry is asked one thing only: the order
// of the crossings along each cut.
package dissect

import (
	"cmp"
	"slices"

	"bookfig/geometry"
)

// Geometry places the crossings. It is only asked about cuts that do cross.
type Geometry interface {
	// Bound sets the finite Low and High of each crossing, to enclose some
	// measure that never falls from the start of the cut to its end.
	Bound(cut int32, crossings []Crossing)
	// Gap tells how far the crossing with other lies beyond the one with pivot.
	// Its sign is exact. It is finite, and within one part in 10¹² (or within
	// 10⁻²⁹⁰) of some measure that never falls along the cut.
	Gap(cut, pivot, other int32) float64
	// Meet returns the point where two cuts cross.
	Meet(cut, other int32) geometry.Vec
}

// Build dissects the shape whose rim has the given points, anticlockwise. Each
// cut joins two of them, and no two cuts join the same pair. Region 0 lies on
// the rim from point 0 to point 1.
func Build(rim []geometry.Vec, cuts [][2]int32, g Geometry) geometry.Dissection {
	if len(rim) == 0 {
		return geometry.Dissection{Starts: []int32{0, 0}}
	}
	b := newBuilder(rim, cuts, g)
	for rank := range b.spans {
		b.lay(rank)
	}
	b.linkRim()
	return b.trace()
}

// span is a cut with its ends in ascending order. Its upward direction is from low to high.
type span struct {
	low, high, cut int32
	reversed       bool
}

// half is one direction of an edge. Edge e has halves 2e (upward, or anticlockwise on the rim) and 2e + 1.
type half struct {
	from int32
	// next follows this half round the region on its left.
	next int32
}

// junction is a crossing point. It remembers the upward halves that leave it on the first and the latest cut laid through it.
type junction struct{ firstCut, first, latest int32 }

// spoke is a half that leaves a rim point, for the rim point that lies turn places further on.
type spoke struct{ from, turn, half int32 }

type builder struct {
	sorter
	result geometry.Dissection
	spans  []span
	// waiting lists, for each cut, the junctions on it that earlier cuts made.
	waiting [][]int32
	// met has a bit for each pair of cuts whose crossing an earlier cut has made.
	met       []uint64
	junctions []junction
	halves    []half
	ranks     []int32 // of the span that each edge lies on; -1 on the rim
	spokes    []spoke
	crossings []Crossing
}

func newBuilder(rim []geometry.Vec, cuts [][2]int32, g Geometry) *builder {
	b := &builder{sorter: sorter{geometry: g}, spans: make([]span, len(cuts)), waiting: make([][]int32, len(cuts))}
	for i, c := range cuts {
		b.spans[i] = span{min(c[0], c[1]), max(c[0], c[1]), int32(i), c[0] > c[1]}
	}
	slices.SortFunc(b.spans, func(s, t span) int { return cmp.Or(cmp.Compare(s.low, t.low), cmp.Compare(s.high, t.high)) })

	pairs := 0
	earlier := make([]int, len(cuts))
	for rank := range b.spans {
		for other := range b.laterCrossers(rank) {
			earlier[other]++
			pairs++
		}
	}
	room := make([]int32, pairs)
	for cut, n := range earlier {
		b.waiting[cut] = room[:0:n]
		room = room[n:]
	}
	edges := len(rim) + len(cuts) + 2*pairs
	b.met = make([]uint64, len(cuts)*len(cuts)/64+1)
	b.junctions = make([]junction, 0, pairs)
	b.halves = make([]half, 0, 2*edges)
	b.ranks = make([]int32, 0, edges)
	b.spokes = make([]spoke, 0, 2*(len(rim)+len(cuts)))
	b.result = geometry.Dissection{Points: append(make([]geometry.Vec, 0, len(rim)+pairs), rim...), Rim: len(rim), Cuts: cuts}
	for p := range int32(len(rim)) {
		next := (p + 1) % int32(len(rim))
		h := b.addEdge(p, next, -1)
		b.spokes = append(b.spokes, spoke{p, 0, h}, spoke{next, int32(len(rim)), h + 1})
	}
	return b
}

// laterCrossers yields the cuts of higher rank whose ends alternate with this one's.
func (b *builder) laterCrossers(rank int) func(func(int32) bool) {
	return func(yield func(int32) bool) {
		s := b.spans[rank]
		for _, t := range b.spans[rank+1:] {
			if t.low >= s.high || t.low > s.low && t.high > s.high && !yield(t.cut) {
				return
			}
		}
	}
}

func (b *builder) addEdge(from, to, rank int32) (upward int32) {
	b.halves = append(b.halves, half{from: from}, half{from: to})
	b.ranks = append(b.ranks, rank)
	return int32(len(b.halves) - 2)
}

// link records that two halves leave one point, the second next anticlockwise from the first.
func (b *builder) link(first, second int32) { b.halves[second^1].next = first }

func (b *builder) pair(cut, other int32) (word int, bit uint64) {
	at := int(cut)*len(b.spans) + int(other)
	return at / 64, 1 << (at % 64)
}

// lay adds the edges of one cut, and the junctions on it that are new.
func (b *builder) lay(rank int) {
	s := b.spans[rank]
	rim := int32(b.result.Rim)
	crossings := b.crossings[:0]
	for _, j := range b.waiting[s.cut] {
		crossings = append(crossings, Crossing{Other: b.junctions[j].firstCut, junction: j})
	}
	for other := range b.laterCrossers(rank) {
		if word, bit := b.pair(s.cut, other); b.met[word]&bit == 0 {
			crossings = append(crossings, Crossing{Other: other, junction: -1})
		}
	}
	b.crossings = crossings
	b.order(s.cut, crossings)
	if s.reversed {
		slices.Reverse(crossings)
	}

	at := s.low
	b.spokes = append(b.spokes, spoke{s.low, s.high - s.low, int32(len(b.halves))})
	for len(crossings) > 0 {
		n := together(crossings)
		j := crossings[0].junction
		if j < 0 {
			j = b.addJunction(s.cut, crossings[:n])
		}
		b.addEdge(at, rim+j, int32(rank))
		at = rim + j
		crossings = crossings[n:]
	}
	last := b.addEdge(at, s.high, int32(rank))
	for up := b.spokes[len(b.spokes)-1].half + 2; up <= last; up += 2 {
		b.passThrough(&b.junctions[b.halves[up].from-rim], up)
	}
	b.spokes = append(b.spokes, spoke{s.high, s.low - s.high + rim, last + 1})
}

func (b *builder) addJunction(cut int32, others []Crossing) int32 {
	j := int32(len(b.junctions))
	b.junctions = append(b.junctions, junction{firstCut: cut})
	b.result.Points = append(b.result.Points, b.geometry.Meet(cut, others[0].Other))
	for _, c := range others {
		b.waiting[c.Other] = append(b.waiting[c.Other], j)
		if len(others) == 1 {
			break
		}
		for _, d := range others {
			word, bit := b.pair(c.Other, d.Other)
			b.met[word] |= bit
		}
	}
	return j
}

// passThrough links a cut into a junction. Cuts come in the order of their low
// ends, so the halves leave anticlockwise in that order: all the downward ones,
// then all the upward ones. The downward half is the one before the upward.
func (b *builder) passThrough(j *junction, up int32) {
	if j.first == 0 {
		j.first = up
	} else {
		b.link(j.latest, up)
		b.link(j.latest-1, up-1)
		b.link(up-1, j.first)
		b.link(up, j.first-1)
	}
	j.latest = up
}

func (b *builder) linkRim() {
	slices.SortFunc(b.spokes, func(s, t spoke) int { return cmp.Or(cmp.Compare(s.from, t.from), cmp.Compare(s.turn, t.turn)) })
	for i, s := range b.spokes[1:] {
		if s.from == b.spokes[i].from {
			b.link(b.spokes[i].half, s.half)
		}
	}
}

// trace walks round each region. A half that has been walked holds the complement of its region in place of next.
func (b *builder) trace() geometry.Dissection {
	d := b.result
	d.Sides = make([]geometry.Side, 0, len(b.halves)-d.Rim)
	d.Starts = make([]int32, 1, len(b.ranks)-len(d.Points)+2)
	for first := range int32(len(b.halves)) {
		if outside := first < int32(2*d.Rim) && first&1 == 1; outside || b.halves[first].next < 0 {
			continue
		}
		for h := first; b.halves[h].next >= 0; {
			side := geometry.Side{From: b.halves[h].from, Cut: -1, Across: -1}
			if rank := b.ranks[h/2]; rank >= 0 {
				s := b.spans[rank]
				side.Cut = s.cut
				side.Across = h ^ 1
				side.Forward = (h&1 == 1) == s.reversed
			}
			d.Sides = append(d.Sides, side)
			h, b.halves[h].next = b.halves[h].next, ^int32(len(d.Starts)-1)
		}
		d.Starts = append(d.Starts, int32(len(d.Sides)))
	}
	for i := range d.Sides {
		if side := &d.Sides[i]; side.Across >= 0 {
			side.Across = ^b.halves[side.Across].next
		}
	}
	return d
}

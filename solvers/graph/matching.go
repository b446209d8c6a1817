package graph

import "slices"

// Matching returns the indexes of as many edges as can be chosen with no two
// sharing a vertex. Directions and weights are ignored, and a loop is never chosen.
func (g Graph) Matching() ([]int, error) {
	mate, barrier := maximumMatching(g.Neighbours())
	var chosen []int
	for i, e := range g.Edges {
		if mate[e.From] == e.To {
			chosen = append(chosen, i)
			mate[e.From], mate[e.To] = -1, -1
		}
	}
	return chosen, firstFault(g.checker().CheckLargestMatching(chosen, barrier))
}

type parity uint8

const (
	unreached parity = iota
	outer
	inner
	// spent vertices lie in a tree with no augmenting path, and never need another look.
	spent
)

// blossoms is the state of Edmonds's algorithm.
type blossoms struct {
	neighbours   [][]int
	mate, parent []int
	parity       []parity
	base         partition
	tree, queue  []int
	seenAt       []int
	clock        int
}

// maximumMatching returns each vertex's mate or -1, and a Tutte–Berge barrier that proves the matching largest.
func maximumMatching(neighbours [][]int) (mate []int, barrier []bool) {
	n := len(neighbours)
	b := blossoms{
		neighbours: neighbours,
		mate:       slices.Repeat([]int{-1}, n),
		parent:     make([]int, n),
		parity:     make([]parity, n),
		base:       newPartition(n),
		seenAt:     make([]int, n),
	}
	barrier = make([]bool, n)
	for root := range n {
		if b.mate[root] >= 0 {
			continue
		}
		grew := b.augment(root)
		for _, v := range b.tree {
			b.base[v] = v
			if grew {
				b.parity[v] = unreached
			} else {
				barrier[v] = b.parity[v] == inner
				b.parity[v] = spent
			}
		}
	}
	return b.mate, barrier
}

// augment grows an alternating tree from root, and enlarges the matching if it meets a free vertex.
func (b *blossoms) augment(root int) bool {
	b.tree = append(b.tree[:0], root)
	b.queue = append(b.queue[:0], root)
	b.parity[root] = outer
	for i := 0; i < len(b.queue); i++ {
		v := b.queue[i]
		for _, w := range b.neighbours[v] {
			switch {
			case b.parity[w] == unreached && b.mate[w] < 0:
				b.parent[w] = v
				for w >= 0 {
					above := b.parent[w]
					freed := b.mate[above]
					b.mate[w], b.mate[above] = above, w
					w = freed
				}
				return true
			case b.parity[w] == unreached:
				b.parent[w] = v
				b.parity[w], b.parity[b.mate[w]] = inner, outer
				b.tree = append(b.tree, w, b.mate[w])
				b.queue = append(b.queue, b.mate[w])
			case b.parity[w] == outer && b.base.find(v) != b.base.find(w):
				top := b.commonBase(v, w)
				for _, u := range b.shrink(w, v, top, b.shrink(v, w, top, nil)) {
					b.base[b.base.find(u)] = top
				}
			}
		}
	}
	return false
}

// commonBase climbs from v and w by turns until their paths to the root meet.
func (b *blossoms) commonBase(v, w int) int {
	b.clock++
	for ; ; v, w = w, v {
		if v < 0 {
			continue
		}
		v = b.base.find(v)
		if b.seenAt[v] == b.clock {
			return v
		}
		b.seenAt[v] = b.clock
		v = b.mate[v]
		if v >= 0 {
			v = b.parent[v]
		}
	}
}

// shrink makes one side of an odd cycle outer, from v up to top, and adds its vertices to members.
func (b *blossoms) shrink(v, across, top int, members []int) []int {
	for b.base.find(v) != top {
		b.parent[v] = across
		across = b.mate[v]
		if b.parity[across] == inner {
			b.parity[across] = outer
			b.queue = append(b.queue, across)
		}
		members = append(members, v, across)
		v = b.parent[across]
	}
	return members
}

package layers

import (
	"cmp"
	"slices"

	"bookfig/internal/integer"
)

// sifter is the global sifting of Bachmaier, Brandenburg, Brunner and Hübner. All blocks stand in one
// list that orders every row, so a long edge gets past a vertex in one move.
type sifter struct {
	*orderer
	blocks []block
	// list has the blocks from left to right, and index each one's place in it.
	list, index []int
	ties        []int
}

// block is a vertex, or all the waypoints of a link.
type block struct {
	top, bottom int
	nodes       []int
	// above, below and beside list the blocks joined to it.
	above, below, beside []int
}

func newSifter(o *orderer) *sifter {
	s := &sifter{orderer: o}
	blockOf := integer.Indexes(len(o.rank))
	for v := range o.order() {
		s.blocks = append(s.blocks, block{nodes: []int{v}})
	}
	for _, chain := range o.chains {
		if len(chain) > 2 {
			waypoints := chain[1 : len(chain)-1]
			for _, v := range waypoints {
				blockOf[v] = len(s.blocks)
			}
			s.blocks = append(s.blocks, block{nodes: waypoints})
		}
	}
	blocksOf := func(nodes []int) []int {
		list := make([]int, len(nodes))
		for i, v := range nodes {
			list[i] = blockOf[v]
		}
		return list
	}
	for i := range s.blocks {
		b := &s.blocks[i]
		first, last := b.nodes[0], b.nodes[len(b.nodes)-1]
		b.top, b.bottom = o.rank[first], o.rank[last]
		b.above, b.below, b.beside = blocksOf(o.above[first]), blocksOf(o.below[last]), blocksOf(o.beside[first])
	}
	s.list, s.index = integer.Indexes(len(s.blocks)), integer.Indexes(len(s.blocks))
	return s
}

// readRows lists the blocks in an order that keeps that of the rows, but for long edges that cross.
func (s *sifter) readRows() {
	blockOf := make([]int, len(s.rank))
	for i, b := range s.blocks {
		for _, v := range b.nodes {
			blockOf[v] = i
		}
	}
	listed := make([]bool, len(s.blocks))
	s.list = s.list[:0]
	var enter func(i int)
	enter = func(i int) {
		if listed[i] {
			return
		}
		listed[i] = true
		for _, v := range s.blocks[i].nodes {
			if s.place[v] > 0 {
				enter(blockOf[s.before(v)])
			}
		}
		s.index[i] = len(s.list)
		s.list = append(s.list, i)
	}
	// Going by the share of its row that is left of a node keeps joined blocks near each other in the list.
	share := func(v int) float64 { return float64(2*s.place[v]+1) / float64(len(s.rows[s.rank[v]])) }
	nodes := integer.Indexes(len(s.rank))
	slices.SortStableFunc(nodes, func(a, b int) int { return cmp.Compare(share(a), share(b)) })
	for _, v := range nodes {
		enter(blockOf[v])
	}
}

func (s *sifter) writeRows() {
	s.emptyRows()
	for _, i := range s.list {
		for _, v := range s.blocks[i].nodes {
			s.append(v)
		}
	}
}

// siftAll sifts every block once.
func (s *sifter) siftAll() {
	for i := range s.blocks {
		s.sift(i)
	}
	s.writeRows()
}

// sift moves a block to where it crosses least. Of equal places it takes any, which lets groups drift past each other.
func (s *sifter) sift(i int) {
	// The search in each direction ends once it is hopeless crossings worse than the best.
	const hopeless = 12
	a, from := &s.blocks[i], s.index[i]
	s.ties = append(s.ties[:0], from)
	least := 0
	for _, step := range [...]int{-1, 1} {
		change := 0
		for at := from + step; at >= 0 && at < len(s.list) && change < least+hopeless; at += step {
			if b := &s.blocks[s.list[at]]; b.top <= a.bottom && a.top <= b.bottom {
				change += step * s.passingCost(a, b, from, at)
			}
			if change < least {
				s.ties, least = s.ties[:0], change
			}
			if change == least {
				s.ties = append(s.ties, at)
			}
		}
	}
	best := s.ties[s.pick(len(s.ties))]
	step := cmp.Compare(best, from)
	for at := from; at != best; at += step {
		s.list[at] = s.list[at+step]
		s.index[s.list[at]] = at
	}
	s.list[best], s.index[i] = i, best
}

// passingCost returns how much worse it is for a, which comes from one place in the list, to stand just after b,
// which is at another, than just before. Only the segments at the two ends of the ranks that they share are affected.
func (s *sifter) passingCost(a, b *block, from, at int) int {
	cost := s.endCost(a.above, b.above, b.top-a.top, at) + s.endCost(a.below, b.below, a.bottom-b.bottom, at)
	cost += apartCost * s.lean(a.beside, at)
	for _, i := range b.beside {
		if s.index[i] != from {
			cost += apartCost * cmp.Compare(s.index[i], at)
		}
	}
	return cost
}

// endCost is the passing cost at one end, where a and b are joined to some blocks and a runs on so many ranks further.
func (s *sifter) endCost(a, b []int, further, at int) int {
	if further > 0 {
		return -s.lean(b, at)
	}
	if further < 0 {
		return s.lean(a, at)
	}
	cost := 0
	for _, i := range b {
		cost += s.lean(a, s.index[i])
	}
	return cost
}

// lean counts the blocks before a place in the list, less those after it.
func (s *sifter) lean(blocks []int, at int) int {
	count := 0
	for _, i := range blocks {
		count += min(1, max(-1, at-s.index[i]))
	}
	return count
}

// shake mirrors a stretch of the list.
func (s *sifter) shake() {
	i, j := s.pick(len(s.list)), s.pick(len(s.list))
	slices.Reverse(s.list[min(i, j) : max(i, j)+1])
	s.index = inverse(s.list)
}

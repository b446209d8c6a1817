package layers

import (
	"cmp"
	"math"
	"slices"

	"bookfig/internal/integer"
)

// simplex is the network simplex method of Gansner, Koutsofios, North and Vo.
// It keeps a spanning tree of arcs that are one rank long, and exchanges them while that shortens the total.
type simplex struct {
	arcs []arc
	rank []int
	// tree lists each vertex's arcs in the spanning tree.
	tree [][]int
	// surplus is the number of arcs that leave a vertex, less those that enter.
	surplus []int
	// With the tree hung from vertex 0, a vertex's subtree is walk[entered[v]:left[v]], and outflow is its surplus.
	walk, entered, left, parentArc, outflow []int
}

type arc struct{ tail, head int }

// shortestRanks ranks the vertices so that links run forwards in the sequence and are shortest in total.
func (p *part) shortestRanks(sequence []int) []int {
	// mostWork bounds the arcs looked at. A huge graph may stop short of the optimum.
	const mostWork = 20_000_000
	n, place := p.order(), inverse(sequence)
	s := simplex{
		rank: make([]int, n), tree: make([][]int, n), surplus: make([]int, n),
		entered: make([]int, n), left: make([]int, n), parentArc: make([]int, n), outflow: make([]int, n),
	}
	for _, v := range sequence {
		for _, i := range p.linksAt[v] {
			if w := p.links[i].other(v); place[w] > place[v] {
				s.arcs = append(s.arcs, arc{v, w})
				s.rank[w] = max(s.rank[w], s.rank[v]+1)
				s.surplus[v]++
				s.surplus[w]--
			}
		}
	}
	s.span()
	for turn := range min(n*n, mostWork/(n+len(s.arcs))) {
		if !s.exchange(turn) {
			break
		}
	}
	// Balance shortens the longest edges, but in a large graph it leaves more crossings.
	if n <= smallOrder {
		s.balance(p)
	}
	least := slices.Min(s.rank)
	for v := range s.rank {
		s.rank[v] -= least
	}
	for _, v := range p.first {
		if s.surplus[v] == len(p.linksAt[v]) {
			s.rank[v] = 0
		}
	}
	return s.rank
}

func (s *simplex) slack(a arc) int { return s.rank[a.head] - s.rank[a.tail] - 1 }

func (s *simplex) adopt(i int) {
	a := s.arcs[i]
	s.tree[a.tail] = append(s.tree[a.tail], i)
	s.tree[a.head] = append(s.tree[a.head], i)
}

// span grows the first tree, moving it towards the nearest vertex whenever it has no tight arc to take.
func (s *simplex) span() {
	inside := make([]bool, len(s.rank))
	inside[0] = true
	members := []int{0}
	for len(members) < len(s.rank) {
		before, least, shift := len(members), math.MaxInt, 0
		for i, a := range s.arcs {
			if inside[a.tail] == inside[a.head] {
				continue
			}
			slack, outer, towards := s.slack(a), a.head, 1
			if inside[a.head] {
				outer, towards = a.tail, -1
			}
			if slack == 0 {
				s.adopt(i)
				inside[outer] = true
				members = append(members, outer)
			} else if slack < least {
				least, shift = slack, towards*slack
			}
		}
		if len(members) == before {
			for _, v := range members {
				s.rank[v] += shift
			}
		}
	}
}

func (s *simplex) hang(v, from int) {
	s.entered[v], s.parentArc[v], s.outflow[v] = len(s.walk), from, s.surplus[v]
	s.walk = append(s.walk, v)
	for _, i := range s.tree[v] {
		if i != from {
			w := s.arcs[i].tail + s.arcs[i].head - v
			s.hang(w, i)
			s.outflow[v] += s.outflow[w]
		}
	}
	s.left[v] = len(s.walk)
}

// exchange moves a subtree that gains by leaving its parent, and reports whether there was one.
// The search starts elsewhere on each turn, so that exchanges that gain nothing do not go round in a circle.
func (s *simplex) exchange(turn int) bool {
	s.walk = s.walk[:0]
	s.hang(0, -1)
	root, gain, away := -1, 0, 0
	for k := range len(s.rank) - 1 {
		v := 1 + (k+turn)%(len(s.rank)-1)
		direction := 1
		if s.arcs[s.parentArc[v]].tail == v {
			direction = -1
		}
		if direction*s.outflow[v] > gain {
			root, gain, away = v, direction*s.outflow[v], direction
		}
	}
	if root < 0 {
		return false
	}
	below := func(v int) bool { return s.entered[root] <= s.entered[v] && s.entered[v] < s.left[root] }
	entering, least := -1, math.MaxInt
	for i, a := range s.arcs {
		if below(a.tail) == (away > 0) && below(a.head) == (away < 0) && s.slack(a) < least {
			entering, least = i, s.slack(a)
		}
	}
	for _, v := range s.walk[s.entered[root]:s.left[root]] {
		s.rank[v] += away * least
	}
	leaving := s.parentArc[root]
	for _, v := range []int{s.arcs[leaving].tail, s.arcs[leaving].head} {
		s.tree[v] = slices.DeleteFunc(s.tree[v], func(i int) bool { return i == leaving })
	}
	s.adopt(entering)
	return true
}

// balance moves each vertex whose rank makes no difference to the total to the middle of those open to it.
func (s *simplex) balance(p *part) {
	for v, links := range p.linksAt {
		if s.surplus[v] != 0 || len(links) == 0 {
			continue
		}
		before, after := math.MinInt, math.MaxInt
		for _, i := range links {
			if rank := s.rank[p.links[i].other(v)]; rank < s.rank[v] {
				before = max(before, rank)
			} else {
				after = min(after, rank)
			}
		}
		s.rank[v] = before + (after-before)/2
	}
}

// narrowed ranks the vertices again so that those of one rank fit in a breadth. Links keep their directions.
// Vertices with the longest way still to go keep their ranks, and the others wait for a rank with room.
func (p *part) narrowed(rank []int, breadth float64) []int {
	queue := integer.Indexes(p.order())
	slices.SortStableFunc(queue, func(a, b int) int { return rank[b] - rank[a] })
	toGo := make([]int, p.order())
	for _, v := range queue {
		for _, i := range p.linksAt[v] {
			if w := p.links[i].other(v); rank[w] > rank[v] {
				toGo[v] = max(toGo[v], toGo[w]+1)
			}
		}
	}
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Or(rank[a]-rank[b], toGo[b]-toGo[a]) })
	moved := slices.Clone(rank)
	filled := make([]float64, 2*p.order())
	for _, v := range queue {
		for _, i := range p.linksAt[v] {
			if w := p.links[i].other(v); rank[w] < rank[v] {
				moved[v] = max(moved[v], moved[w]+1)
			}
		}
		width := p.half[v].X + p.half[v].X
		for filled[moved[v]] > 0 && filled[moved[v]]+width > breadth {
			moved[v]++
		}
		filled[moved[v]] += max(pitch, snapUp(width+bodyGap, quantum))
	}
	return moved
}

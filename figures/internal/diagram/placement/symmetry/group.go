package symmetry

import (
	"iter"
	"math/rand/v2"
	"slices"

	"bookfig/internal/integer"
)

// searchWork is the steps allowed for each search of a group.
const searchWork = 1_000_000

// group finds automorphisms. It singles out vertices, first names first, until refinement tells all apart.
// Another sequence of vertices that refines in the same way is their image under an automorphism.
type group struct {
	refiner
	root, leaf partition
	levels     []level
	// barren marks the vertices that the first one singled out is known not to go to.
	barren []bool
}

// level is one vertex singled out: from which cell, and to what effect.
type level struct {
	cell     int
	expected []uint64
	// state and choices are room for a search to work in.
	state   partition
	choices []int
}

// newGroup only refines, which is all that most graphs without symmetry ever cost.
func newGroup(g graph) *group {
	n := g.order()
	s := &group{refiner: refiner{graph: g, count: make([]int, n), queued: make([]bool, n)}, root: wholePartition(n)}
	s.refine(&s.root, 0, nil)
	return s
}

// distinct counts the vertices that are plainly unlike any other, so that no automorphism moves them.
func (s *group) distinct() (count int) {
	for v := range s.order() {
		if s.root.alone(v) {
			count++
		}
	}
	return count
}

// chooseBase fills the levels, and reports whether that could be afforded.
func (s *group) chooseBase() bool {
	s.barren = make([]bool, s.order())
	s.leaf.set(s.root)
	for v := range s.order() {
		if s.leaf.alone(v) {
			continue
		}
		if !s.work.spend(s.order()) {
			return false
		}
		cell := s.leaf.cell[v]
		s.refine(&s.leaf, s.leaf.isolate(v), nil)
		s.levels = append(s.levels, level{cell: cell, expected: slices.Clone(s.trace)})
	}
	return true
}

// find returns the first automorphism met when each vertex's possible images are tried as arrange orders them.
// It returns nil if the work runs out.
func (s *group) find(arrange func(choices []int)) []int { return s.descend(0, &s.root, arrange) }

func (s *group) descend(depth int, p *partition, arrange func(choices []int)) []int {
	if depth == len(s.levels) {
		image := pick(p.order, s.leaf.place)
		if !s.work.spend(len(s.edges)) || !s.keptBy(image) {
			return nil
		}
		return image
	}
	l := &s.levels[depth]
	l.choices = append(l.choices[:0], p.members(l.cell)...)
	arrange(l.choices)
	for _, v := range l.choices {
		if depth == 0 && s.barren[v] {
			continue
		}
		if !s.work.spend(s.order()) {
			return nil
		}
		l.state.set(*p)
		if s.refine(&l.state, l.state.isolate(v), l.expected) {
			if image := s.descend(depth+1, &l.state, arrange); image != nil {
				return image
			}
		}
		if depth == 0 && s.work >= 0 {
			s.barren[v] = true
		}
	}
	return nil
}

// sample yields automorphisms spread evenly over the group, each valid until the next.
// A few are searched for, and the rest are their products, which cost far less.
func (s *group) sample() iter.Seq[[]int] {
	// One in n of a complete graph's automorphisms is a full turn, so the number of products grows with n.
	const searches, leastProducts, productsPerVertex = 14, 30, 10
	return func(yield func([]int) bool) {
		s.work = searchWork
		if !s.chooseBase() {
			return
		}
		random := rand.New(rand.NewPCG(1, 1))
		shuffle := func(list []int) {
			random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
		}
		var pool [][]int
		for range searches {
			if image := s.find(shuffle); image != nil && !slices.IsSorted(image) {
				pool = append(pool, image)
			}
		}
		if pool == nil {
			return
		}
		product := integer.Indexes(s.order())
		for range min(leastProducts+productsPerVertex*s.order(), searchWork/2/s.order()) {
			factor := pool[random.IntN(len(pool))]
			for v, w := range product {
				product[v] = factor[w]
			}
			if !yield(product) {
				return
			}
		}
	}
}

// cycles lists a permutation's cycles, each from its least member.
func cycles(image []int) [][]int {
	var list [][]int
	seen := make([]bool, len(image))
	walk := make([]int, 0, len(image))
	for first := range image {
		start := len(walk)
		for v := first; !seen[v]; v = image[v] {
			seen[v] = true
			walk = append(walk, v)
		}
		if len(walk) > start {
			list = append(list, walk[start:])
		}
	}
	return list
}

// powerOfOrder returns the power of a permutation, given by its cycles, that has a certain order. It is nil if there is none.
func powerOfOrder(list [][]int, order int) []int {
	const mostPeriod = 1 << 40
	period, n := int64(1), 0
	for _, cycle := range list {
		n += len(cycle)
		period *= int64(len(cycle) / integer.GCD(len(cycle), int(period%int64(len(cycle)))))
		if period > mostPeriod {
			return nil
		}
	}
	if period%int64(order) != 0 {
		return nil
	}
	image := make([]int, n)
	for _, cycle := range list {
		shift := int(period / int64(order) % int64(len(cycle)))
		for i, v := range cycle {
			image[v] = cycle[(i+shift)%len(cycle)]
		}
	}
	return image
}

func hashOf(list []int) (hash uint64) {
	for _, value := range list {
		hash = mix(hash, value)
	}
	return hash
}

// Package planarity tests whether a simple graph is planar, and embeds it, by the
// left-right criterion of de Fraysseix and Rosenstiehl as Brandes describes it:
// after a depth-first search, each back edge must return on the left or the right
// of the tree, and the constraints between them can be merged on a stack.
package planarity

import "slices"

// arc is an edge, directed away from the root if it is in the tree and towards it if not.
type arc struct {
	from, to int
	// low and low2 are the two least heights that it or its subtree returns to.
	low, low2 int
	// nesting orders the arcs that leave one vertex, from the outside in.
	nesting int
	// flipped says that it lies on the other side from ref, or on the left if ref is nil.
	ref     *arc
	flipped bool
	// lowest is the back edge that reaches low.
	lowest *arc
}

// interval is a run of back edges on one side, chained from high to low by ref.
type interval struct{ low, high *arc }

func (i interval) empty() bool { return i.high == nil }

func (i interval) conflicts(a *arc) bool { return i.high != nil && i.high.low > a.low }

// extend puts a lower run below this one.
func (i *interval) extend(lower interval) {
	switch {
	case lower.empty():
		return
	case i.empty():
		i.high = lower.high
	default:
		i.low.ref = lower.high
	}
	i.low = lower.low
}

// conflict is two intervals that must lie on opposite sides.
type conflict struct{ left, right interval }

func (c conflict) lowest() int {
	switch {
	case c.left.empty():
		return c.right.low.low
	case c.right.empty():
		return c.left.low.low
	}
	return min(c.left.low.low, c.right.low.low)
}

type search struct {
	neighbours [][]int
	// height counts from 1 at a root; 0 is not yet reached.
	height []int
	parent []*arc
	out    [][]*arc
	stack  []conflict
}

// Embed returns the neighbours of each vertex in their order round it, or false if the graph is not planar.
func Embed(neighbours [][]int) ([][]int, bool) {
	n := len(neighbours)
	s := search{neighbours: neighbours, height: make([]int, n), parent: make([]*arc, n), out: make([][]*arc, n)}
	var roots []int
	for v := range n {
		if s.height[v] == 0 {
			s.height[v] = 1
			roots = append(roots, v)
			s.orient(v)
		}
	}
	s.sortByNesting()
	for _, root := range roots {
		if !s.test(root) {
			return nil, false
		}
	}
	return s.embed(roots), true
}

func (s *search) sortByNesting() {
	for _, arcs := range s.out {
		slices.SortStableFunc(arcs, func(a, b *arc) int { return a.nesting - b.nesting })
	}
}

func (s *search) orient(v int) {
	up := s.parent[v]
	for _, w := range s.neighbours[v] {
		if s.height[w] > s.height[v] || up != nil && w == up.from {
			continue
		}
		a := &arc{from: v, to: w, low: s.height[v], low2: s.height[v]}
		s.out[v] = append(s.out[v], a)
		if s.height[w] == 0 {
			s.parent[w] = a
			s.height[w] = s.height[v] + 1
			s.orient(w)
		} else {
			a.low = s.height[w]
		}
		a.nesting = 2 * a.low
		if a.low2 < s.height[v] {
			a.nesting++
		}
		switch {
		case up == nil:
		case a.low < up.low:
			up.low, up.low2 = a.low, min(up.low, a.low2)
		case a.low > up.low:
			up.low2 = min(up.low2, a.low)
		default:
			up.low2 = min(up.low2, a.low2)
		}
	}
}

func (s *search) top() *conflict { return &s.stack[len(s.stack)-1] }

func (s *search) pop() conflict {
	c := *s.top()
	s.stack = s.stack[:len(s.stack)-1]
	return c
}

func (s *search) test(v int) bool {
	up := s.parent[v]
	for i, a := range s.out[v] {
		bottom := len(s.stack)
		if a != s.parent[a.to] {
			a.lowest = a
			s.stack = append(s.stack, conflict{right: interval{a, a}})
		} else if !s.test(a.to) {
			return false
		}
		switch {
		case a.low >= s.height[v]:
		case i == 0:
			up.lowest = a.lowest
		case !s.constrain(a, up, bottom):
			return false
		}
	}
	if up != nil {
		s.leave(up)
	}
	return true
}

// constrain puts the back edges of a, which lie above bottom on the stack, on one
// side, and those of its elder siblings that they would cross on the other.
func (s *search) constrain(a, up *arc, bottom int) bool {
	var merged conflict
	for len(s.stack) > bottom {
		c := s.pop()
		if !c.left.empty() {
			c.left, c.right = c.right, c.left
		}
		switch {
		case !c.left.empty():
			return false
		case c.right.low.low > up.low:
			merged.right.extend(c.right)
		default:
			c.right.low.ref = up.lowest
		}
	}
	for len(s.stack) > 0 && (s.top().left.conflicts(a) || s.top().right.conflicts(a)) {
		c := s.pop()
		if c.right.conflicts(a) {
			c.left, c.right = c.right, c.left
		}
		if c.right.conflicts(a) {
			return false
		}
		merged.right.extend(c.right)
		merged.left.extend(c.left)
	}
	if merged != (conflict{}) {
		s.stack = append(s.stack, merged)
	}
	return true
}

// leave climbs a tree edge, dropping the back edges that end at its top.
func (s *search) leave(up *arc) {
	u := up.from
	for len(s.stack) > 0 && s.top().lowest() == s.height[u] {
		if c := s.pop(); c.left.low != nil {
			c.left.low.flipped = true
		}
	}
	if len(s.stack) == 0 {
		return
	}
	c := s.top()
	trim := func(i, opposite *interval) {
		for i.high != nil && i.high.to == u {
			i.high = i.high.ref
		}
		if i.high == nil && i.low != nil {
			i.low.ref = opposite.low
			i.low.flipped = true
			i.low = nil
		}
	}
	trim(&c.left, &c.right)
	trim(&c.right, &c.left)
	if up.low < s.height[u] {
		up.ref = c.right.high
		if !c.left.empty() && (c.right.empty() || c.left.high.low > c.right.high.low) {
			up.ref = c.left.high
		}
	}
}

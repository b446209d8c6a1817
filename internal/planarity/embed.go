package planarity

// link is a neighbour in the ring round a vertex.
type link struct {
	vertex         int
	previous, next *link
}

func (l *link) insertAfter(vertex int) *link {
	added := &link{vertex, l, l.next}
	l.next.previous, l.next = added, added
	return added
}

// onLeft resolves an arc's side from its chain of references.
func (a *arc) onLeft() bool {
	if a.ref != nil {
		a.flipped = a.flipped != a.ref.onLeft()
		a.ref = nil
	}
	return a.flipped
}

// embed turns the sides that the test chose into an order round each vertex.
func (s *search) embed(roots []int) [][]int {
	for _, arcs := range s.out {
		for _, a := range arcs {
			if a.onLeft() {
				a.nesting = -a.nesting
			}
		}
	}
	s.sortByNesting()
	n := len(s.out)
	// Each ring starts at a link that stands for the parent. Back edges
	// return beside the tree edge that is being explored.
	rings := make([]link, n)
	left := make([]*link, n)
	right := make([]*link, n)
	var visit func(v int)
	visit = func(v int) {
		ring := &rings[v]
		ring.previous, ring.next = ring, ring
		for _, a := range s.out[v] {
			place := ring.previous.insertAfter(a.to)
			switch {
			case a == s.parent[a.to]:
				left[v], right[v] = place, place
				visit(a.to)
			case a.flipped:
				left[a.to] = left[a.to].previous.insertAfter(v)
			default:
				right[a.to].insertAfter(v)
			}
		}
	}
	for _, root := range roots {
		visit(root)
	}
	around := make([][]int, n)
	for v := range n {
		if up := s.parent[v]; up != nil {
			around[v] = append(around[v], up.from)
		}
		for l := rings[v].next; l != &rings[v]; l = l.next {
			around[v] = append(around[v], l.vertex)
		}
	}
	return around
}

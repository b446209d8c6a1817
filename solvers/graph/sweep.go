package graph

import "slices"

// sweep puts the vertices in an order that keeps the frontier small: those placed that have a neighbour still to come.
type sweep struct {
	neighbours      [][]int
	order, frontier []int
	placed          []bool
	// waiting counts each vertex's neighbours that are still to come.
	waiting []int
	// cost estimates how many states a method that works along the order will meet.
	cost int64
}

// narrowOrder returns the best order that it finds with hub first, or nil if each has too wide a frontier.
// The hub may be joined to everything, so it has no say in what comes next.
func narrowOrder(neighbours [][]int, hub int) []int {
	const mostStarts = 64
	var best *sweep
	for first := 0; first < len(neighbours); first += 1 + len(neighbours)/mostStarts {
		if first == hub {
			continue
		}
		if s := sweepFrom(neighbours, hub, first); s != nil && (best == nil || s.cost < best.cost) {
			best = s
		}
	}
	if best == nil {
		return nil
	}
	return best.order
}

func sweepFrom(neighbours [][]int, hub, first int) *sweep {
	s := &sweep{neighbours: neighbours, placed: make([]bool, len(neighbours)), waiting: make([]int, len(neighbours))}
	for v, around := range neighbours {
		s.waiting[v] = len(around)
	}
	s.place(hub)
	s.frontier = nil
	for v := first; v >= 0; v = s.choose() {
		s.place(v)
		// The hub and the next vertex need slots too.
		if len(s.frontier)+2 > frontierSlots {
			return nil
		}
		s.cost += 1 << (2 * len(s.frontier))
	}
	if len(s.order) < len(neighbours) {
		return nil
	}
	return s
}

func (s *sweep) place(v int) {
	s.order = append(s.order, v)
	s.placed[v] = true
	for _, w := range s.neighbours[v] {
		s.waiting[w]--
	}
	s.frontier = slices.DeleteFunc(append(s.frontier, v), func(w int) bool { return s.waiting[w] == 0 })
}

// choose returns the neighbour of the frontier that widens it least, or -1. Ties go to the one that has waited longest.
func (s *sweep) choose() int {
	best, least := -1, 0
	for _, v := range s.frontier {
		for _, w := range s.neighbours[v] {
			if s.placed[w] {
				continue
			}
			if growth := s.growth(w); best < 0 || growth < least {
				best, least = w, growth
			}
		}
	}
	return best
}

// growth returns by how much placing v would widen the frontier.
func (s *sweep) growth(v int) int {
	growth := min(s.waiting[v], 1)
	for _, w := range s.neighbours[v] {
		if s.placed[w] && s.waiting[w] == 1 {
			growth--
		}
	}
	return growth
}

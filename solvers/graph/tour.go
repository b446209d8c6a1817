package graph

import (
	"errors"
	"math"
	"slices"

	"bookfig/internal/adjacency"
	"bookfig/solvers"
)

// tour is a search for a circuit through all of three or more vertices.
type tour struct {
	next, previous, neighbours [][]int
	path                       []int
	visited                    []bool
	cuts                       *cutFinder
	// dead holds positions known to fail, while the visited vertices fit in a word.
	dead map[tourPosition]struct{}
	// allowance is the steps left to this attempt, and cost those of one move.
	allowance, cost int64
	budget          *solvers.Budget
}

// wordBits is the most vertices that a tourPosition can tell apart.
const wordBits = 64

type tourPosition struct {
	visited uint64
	at      int
}

var errAllowance = errors.New("this attempt is over")

// findTour returns the vertices of a circuit from start, or nil if there is none. The order is fixed: a short search,
// rotations if every edge is two-way, then a full search, which the frontier method spares or guides where it can.
func findTour(next [][]int, start int, twoWay bool, budget *solvers.Budget) ([]int, error) {
	if !successorsConnect(next) {
		return nil, nil
	}
	t := newTour(next, budget)
	const shortSearch = 2_000_000
	order, err := t.attempt(start, shortSearch)
	if !errors.Is(err, errAllowance) {
		return order, err
	}
	if twoWay {
		order, err = rotateToTour(next, start, budget)
		if order != nil || err != nil {
			return order, err
		}
	}
	all, err := allCircuits(t.neighbours, start, budget)
	switch {
	case err != nil || all != nil && !all.exist():
		return nil, err
	case all != nil && twoWay:
		return t.follow(start, all)
	}
	return t.attempt(start, math.MaxInt64)
}

func newTour(next [][]int, budget *solvers.Budget) *tour {
	n := len(next)
	t := &tour{next: next, previous: make([][]int, n), neighbours: make([][]int, n), budget: budget}
	t.dead = map[tourPosition]struct{}{}
	arrows := 0
	for v := range n {
		for _, w := range next[v] {
			t.previous[w] = append(t.previous[w], v)
			t.neighbours[v] = append(t.neighbours[v], w)
			t.neighbours[w] = append(t.neighbours[w], v)
			arrows++
		}
	}
	t.neighbours = adjacency.Sets(t.neighbours)
	t.cuts = newCutFinder(t.neighbours)
	// A move costs a few steps, besides a look at the whole graph.
	const stepsPerMove = 10
	t.cost = int64(stepsPerMove + n + arrows/2)
	return t
}

// follow returns the very circuit that a full search would, without one wrong move. There must be one.
func (t *tour) follow(start int, all *circuits) ([]int, error) {
	t.path = []int{start}
	t.visited = make([]bool, len(t.next))
	for v := start; len(t.path) < len(t.next); {
		if err := t.budget.Spend(t.cost); err != nil {
			return nil, err
		}
		t.visited[v] = true
		moves := t.moves(v)
		w := moves[slices.IndexFunc(moves, func(w int) bool { return all.mayTake(v, w) })]
		all.take(v, w)
		t.path = append(t.path, w)
		v = w
	}
	return t.path, nil
}

// moves lists where to go from v: first the vertices with the fewest ways out.
func (t *tour) moves(v int) []int {
	moves := slices.DeleteFunc(slices.Clone(t.next[v]), func(w int) bool { return t.visited[w] })
	slices.SortStableFunc(moves, func(a, b int) int { return t.unvisited(t.next[a]) - t.unvisited(t.next[b]) })
	return moves
}

func (t *tour) attempt(start int, allowance int64) ([]int, error) {
	t.path = nil
	t.visited = make([]bool, len(t.next))
	t.allowance = allowance
	if found, err := t.extend(start, 0); !found {
		return nil, err
	}
	return t.path, nil
}

// extend moves to v and searches on.
func (t *tour) extend(v int, visited uint64) (bool, error) {
	position := tourPosition{visited | 1<<(v%wordBits), v}
	if _, known := t.dead[position]; known {
		return false, nil
	}
	t.allowance -= t.cost
	if t.allowance < 0 {
		return false, errAllowance
	}
	if err := t.budget.Spend(t.cost); err != nil {
		return false, err
	}
	t.path = append(t.path, v)
	t.visited[v] = true
	if len(t.path) == len(t.next) && slices.Contains(t.next[v], t.path[0]) {
		return true, nil
	}
	if t.hopeful(v) {
		for _, w := range t.moves(v) {
			if found, err := t.extend(w, position.visited); found || err != nil {
				return found, err
			}
		}
		const mostRemembered = 1 << 21
		if len(t.next) <= wordBits && len(t.dead) < mostRemembered {
			t.dead[position] = struct{}{}
		}
	}
	t.path = t.path[:len(t.path)-1]
	t.visited[v] = false
	return false, nil
}

func (t *tour) unvisited(vertices []int) int {
	count := 0
	for _, v := range vertices {
		if !t.visited[v] {
			count++
		}
	}
	return count
}

// hopeful reports whether each vertex left can be entered and left, and whether, with
// the path shrunk to one edge, the graph is still connected and has no cut vertex.
func (t *tour) hopeful(head int) bool {
	start := t.path[0]
	for v, visited := range t.visited {
		if visited {
			continue
		}
		if !slices.ContainsFunc(t.previous[v], func(w int) bool { return !t.visited[w] || w == head }) ||
			!slices.ContainsFunc(t.next[v], func(w int) bool { return !t.visited[w] || w == start }) {
			return false
		}
	}
	left := len(t.next) - len(t.path) + 2
	if head == start {
		head = -1
		left--
	}
	return len(t.cuts.find(start, head, t.visited)) == 0 && t.cuts.reached == left
}

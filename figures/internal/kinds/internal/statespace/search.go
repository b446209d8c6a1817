// Package statespace is the search that puzzles of states and moves share. It finds every state that can be
// reached, and the best routes to a goal. It is a solver: kinds reach it only through kind.Checked.
package statespace

import (
	"container/heap"
	"errors"
	"iter"
	"math"
	"math/big"
	"slices"

	"bookfig/solvers"
)

// The most states that a search holds, and the most moves between them.
const (
	MaxStates = 100_000
	MaxMoves  = 2_000_000
)

// ErrTooLarge is the end of a search that passes those limits.
var ErrTooLarge = errors.New("too many states or moves")

// Rules pose a puzzle.
type Rules[S comparable] struct {
	Start  S
	IsGoal func(S) bool
	// Moves yields each other state that one move leads to, once, with a cost of at least 1.
	Moves func(from S) iter.Seq2[S, int64]
	// Work is about how many steps of the budget one call of Moves takes.
	Work int64
}

// Move leads to a state.
type Move struct {
	To   int
	Cost int64
}

// Graph is states, numbered breadth first from the start, which is 0.
type Graph struct {
	// Moves has those from each state.
	Moves [][]Move
	// Depth is the fewest moves to each state, and Cost the least cost.
	Depth []int
	Cost  []int64
	// Route lists the states of a cheapest route to a goal, and of those a shortest. It is nil if there is none.
	Route []int
	// Routes is how many are as cheap.
	Routes *big.Int
}

// Space is all that can be reached from the start, even beyond a goal.
type Space[S comparable] struct {
	States []S
	Graph
}

// Search explores a puzzle. That no goal can be reached is no error.
func Search[S comparable](rules Rules[S], budget *solvers.Budget) (Space[S], error) {
	space, err := explore(rules, budget)
	if err != nil {
		return Space[S]{}, err
	}
	space.findRoutes(func(v int) bool { return rules.IsGoal(space.States[v]) })
	return space, nil
}

func explore[S comparable](rules Rules[S], budget *solvers.Budget) (Space[S], error) {
	// workOfMove pays for looking a state up, and for the passes over the move that follow.
	const workOfMove = 20
	space := Space[S]{States: []S{rules.Start}, Graph: Graph{Depth: []int{0}}}
	number := map[S]int{rules.Start: 0}
	total := 0
	for from := 0; from < len(space.States); from++ {
		var moves []Move
		for state, cost := range rules.Moves(space.States[from]) {
			to, known := number[state]
			if !known {
				to = len(space.States)
				number[state] = to
				space.States = append(space.States, state)
				space.Depth = append(space.Depth, space.Depth[from]+1)
			}
			moves = append(moves, Move{to, cost})
		}
		space.Moves = append(space.Moves, moves)
		total += len(moves)
		if len(space.States) > MaxStates || total > MaxMoves {
			return space, ErrTooLarge
		}
		err := budget.Spend(rules.Work + workOfMove*int64(len(moves)))
		if err != nil {
			return space, err
		}
	}
	return space, nil
}

// arrival is a way to reach a state.
type arrival struct {
	state, from, moves int
	cost               int64
}

func (a arrival) beats(b arrival) bool {
	switch {
	case a.cost != b.cost:
		return a.cost < b.cost
	case a.moves != b.moves:
		return a.moves < b.moves
	}
	return a.state < b.state
}

type queue []arrival

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].beats((*q)[j]) }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(a any)         { *q = append(*q, a.(arrival)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// findRoutes is Dijkstra's algorithm, counting the cheapest routes as it goes.
func (g *Graph) findRoutes(isGoal func(int) bool) {
	best := slices.Repeat([]arrival{{cost: math.MaxInt64}}, len(g.Moves))
	best[0] = arrival{}
	ways := make([]big.Int, len(best))
	ways[0].SetInt64(1)
	g.Cost = make([]int64, len(best))
	g.Routes = new(big.Int)
	for waiting := (queue{best[0]}); len(waiting) > 0; {
		here := heap.Pop(&waiting).(arrival)
		if here != best[here.state] {
			continue
		}
		g.Cost[here.state] = here.cost
		if isGoal(here.state) {
			g.reachGoal(here, best, &ways[here.state])
		}
		for _, move := range g.Moves[here.state] {
			next := arrival{state: move.To, from: here.state, moves: here.moves + 1, cost: here.cost + move.Cost}
			if next.cost < best[move.To].cost {
				ways[move.To].SetInt64(0)
			}
			if next.cost <= best[move.To].cost {
				ways[move.To].Add(&ways[move.To], &ways[here.state])
			}
			if next.beats(best[move.To]) {
				best[move.To] = next
				heap.Push(&waiting, next)
			}
		}
	}
}

// reachGoal takes the goals in order, best first.
func (g *Graph) reachGoal(goal arrival, best []arrival, ways *big.Int) {
	if g.Route == nil {
		g.Route = make([]int, goal.moves+1)
		for at := goal; at.moves > 0; at = best[at.from] {
			g.Route[at.moves] = at.state
		}
	}
	if goal.cost == g.Cost[g.Route[len(g.Route)-1]] {
		g.Routes.Add(g.Routes, ways)
	}
}

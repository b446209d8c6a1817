// Package pouring solves puzzles of unmarked jugs: the fewest moves that measure out some water.
package pouring

import (
	"iter"
	"slices"

	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/solvers"
)

// MaxJugs is the most that a puzzle has.
const MaxJugs = 6

// State is the water in each jug.
type State [MaxJugs]int32

// Puzzle is some jugs, and what is wanted of them.
type Puzzle struct {
	Jugs         int
	Sizes, Start State
	// Target is the goal. With InAny, it is enough that any jug holds its first amount.
	Target State
	InAny  bool
	// Tap allows filling and emptying, besides pouring.
	Tap bool
}

// Solve finds every state, and the shortest routes.
func (p Puzzle) Solve(budget *solvers.Budget) (statespace.Space[State], error) {
	return statespace.Search(statespace.Rules[State]{
		Start:  p.Start,
		IsGoal: p.isGoal,
		Moves:  p.moves,
		Work:   int64(p.Jugs * p.Jugs),
	}, budget)
}

func (p Puzzle) isGoal(s State) bool {
	if p.InAny {
		return slices.Contains(s[:p.Jugs], p.Target[0])
	}
	return s == p.Target
}

func (p Puzzle) moves(from State) iter.Seq2[State, int64] {
	var results []State
	for jug := range p.Jugs {
		if p.Tap {
			filled, emptied := from, from
			filled[jug], emptied[jug] = p.Sizes[jug], 0
			results = append(results, filled, emptied)
		}
		for other := range p.Jugs {
			amount := min(from[jug], p.Sizes[other]-from[other])
			poured := from
			poured[jug] -= amount
			poured[other] += amount
			results = append(results, poured)
		}
	}
	return func(yield func(State, int64) bool) {
		for _, to := range results {
			if to != from && !yield(to, 1) {
				return
			}
		}
	}
}

// Package positions finds every position of the Tower of Hanoi, and the moves between them.
package positions

import (
	"errors"
	"iter"
	"slices"

	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/solvers"
	"bookfig/solvers/hanoi"
)

// MaxDiscs is the tallest tower.
const MaxDiscs = 10

const pegs = 3

// State is the peg of each disc, from the smallest.
type State [MaxDiscs]int

// Tower is a number of discs, which go from the first peg to the last.
type Tower int

// Search finds every position, and the shortest route.
func (t Tower) Search(budget *solvers.Budget) (statespace.Space[State], error) {
	var goal State
	for disc := range t {
		goal[disc] = pegs - 1
	}
	return statespace.Search(statespace.Rules[State]{IsGoal: func(s State) bool { return s == goal }, Moves: t.moves}, budget)
}

// moves takes each disc to any peg that no smaller one is on, if none is on its own.
func (t Tower) moves(from State) iter.Seq2[State, int64] {
	return func(yield func(State, int64) bool) {
		var blocked [pegs]bool
		for disc, own := range from[:t] {
			for peg := range pegs {
				to := from
				to[disc] = peg
				if peg != own && !blocked[own] && !blocked[peg] && !yield(to, 1) {
					return
				}
			}
			blocked[own] = true
		}
	}
}

// Check replays every move against the rules, and wants none to be missing and the route to be the shortest.
func (t Tower) Check(space statespace.Space[State]) error {
	return statespace.Check(statespace.Referee[State]{
		IsGoal:  func(s State) bool { return !slices.Contains(s[:t], 0) && !slices.Contains(s[:t], 1) },
		Replay:  t.replay,
		Choices: t.choices,
	}, space)
}

func (t Tower) replay(from, to State) (int64, error) {
	for disc := range int(t) {
		if from[disc] != to[disc] {
			return 1, hanoi.CheckMove(from[:t], hanoi.Move{Disc: disc, From: from[disc], To: to[disc]}, to[:t])
		}
	}
	return 0, errors.New("no disc moves")
}

// choices counts one move between each two pegs, unless both are empty.
func (t Tower) choices(from State) (count int) {
	for peg := range pegs {
		if slices.Contains(from[:t], peg) || slices.Contains(from[:t], (peg+1)%pegs) {
			count++
		}
	}
	return count
}

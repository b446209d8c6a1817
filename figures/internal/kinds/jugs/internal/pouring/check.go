package pouring

import (
	"errors"

	"bookfig/figures/internal/kinds/internal/statespace"
)

// Check replays every move against the rules, and wants none to be missing and the route to be a shortest.
func (p Puzzle) Check(space statespace.Space[State]) error {
	return statespace.Check(statespace.Referee[State]{Start: p.Start, IsGoal: p.satisfies, Replay: p.replay, Choices: p.choices}, space)
}

func (p Puzzle) satisfies(s State) bool {
	matches := 0
	for jug := range p.Jugs {
		if p.InAny && s[jug] == p.Target[0] {
			return true
		}
		if s[jug] == p.Target[jug] {
			matches++
		}
	}
	return !p.InAny && matches == p.Jugs
}

func (p Puzzle) replay(from, to State) (int64, error) {
	var changed int
	var gained int32
	// measured says that the move stopped where it can be seen to: at the bottom or the brim of a jug.
	measured := false
	for jug, water := range to {
		if water < 0 || water > p.Sizes[jug] {
			return 0, errors.New("a jug holds what it cannot")
		}
		if water != from[jug] {
			changed++
			gained += water - from[jug]
			measured = measured || water == 0 || water == p.Sizes[jug]
		}
	}
	if measured && (changed == 1 && p.Tap || changed == 2 && gained == 0) {
		return 1, nil
	}
	return 0, errors.New("a move is no filling, emptying or pouring")
}

// choices counts a pouring for each wet jug and each other one with room, and with a tap a move more for each of either.
func (p Puzzle) choices(from State) int {
	wet, roomy, both := 0, 0, 0
	for jug := range p.Jugs {
		if from[jug] > 0 {
			wet++
		}
		if from[jug] < p.Sizes[jug] {
			roomy++
		}
		if from[jug] > 0 && from[jug] < p.Sizes[jug] {
			both++
		}
	}
	if p.Tap {
		return wet*roomy - both + wet + roomy
	}
	return wet*roomy - both
}

// Package ferry solves river crossings: everyone from the near bank to the far one, in the least time.
package ferry

import (
	"iter"

	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/solvers"
)

// MaxSorts is the most sorts of traveller. Those of one sort are alike.
const MaxSorts = 16

// Group is how many there are of each sort.
type Group [MaxSorts]uint8

// State is who is on the near bank, between crossings, and where the boat is.
type State struct {
	Near    Group
	BoatFar bool
}

// Puzzle is a crossing whose start is safe.
type Puzzle struct {
	All   Group
	Seats int
	// Rows says which sorts can take the boat across, and Times how long each takes, from 1 upwards.
	Rows  [MaxSorts]bool
	Times [MaxSorts]int64
	// Unsafe says who may not be together, on a bank or in the boat.
	Unsafe func(Group) bool
}

// load is a party that can cross.
type load struct {
	party Group
	time  int64
}

// Solve finds every state, and the quickest routes.
func (p Puzzle) Solve(budget *solvers.Budget) (statespace.Space[State], error) {
	const workOfLoad = 8
	loads, err := p.loads()
	if err != nil {
		return statespace.Space[State]{}, err
	}
	return statespace.Search(statespace.Rules[State]{
		Start:  State{Near: p.All},
		IsGoal: func(s State) bool { return s == State{BoatFar: true} },
		Moves:  func(from State) iter.Seq2[State, int64] { return p.moves(from, loads) },
		Work:   workOfLoad * int64(len(loads)),
	}, budget)
}

func (p Puzzle) loads() ([]load, error) {
	type partial struct {
		load
		size  int
		rowed bool
	}
	parties := []partial{{}}
	for sort, count := range p.All {
		for _, next := range parties {
			next.time = max(next.time, p.Times[sort])
			next.rowed = next.rowed || p.Rows[sort]
			for next.party[sort] < count && next.size < p.Seats {
				next.party[sort]++
				next.size++
				parties = append(parties, next)
			}
			if len(parties) > statespace.MaxStates {
				return nil, statespace.ErrTooLarge
			}
		}
	}
	var loads []load
	for _, party := range parties {
		if party.rowed && !p.Unsafe(party.party) {
			loads = append(loads, party.load)
		}
	}
	return loads, nil
}

func (p Puzzle) moves(from State, loads []load) iter.Seq2[State, int64] {
	here := from.Near
	if from.BoatFar {
		here, _ = without(p.All, from.Near)
	}
	return func(yield func(State, int64) bool) {
		for _, l := range loads {
			left, present := without(here, l.party)
			if !present || p.Unsafe(left) {
				continue
			}
			joined, _ := without(p.All, left)
			to := State{Near: left, BoatFar: true}
			if from.BoatFar {
				to = State{Near: joined}
			}
			if !p.Unsafe(joined) && !yield(to, l.time) {
				return
			}
		}
	}
}

// without takes a party from a group, and reports whether they were all in it.
func without(group, party Group) (Group, bool) {
	for sort, count := range party {
		if count > group[sort] {
			return group, false
		}
		group[sort] -= count
	}
	return group, true
}

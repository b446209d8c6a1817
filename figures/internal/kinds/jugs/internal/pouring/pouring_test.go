package pouring_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/kinds/jugs/internal/pouring"
	"bookfig/solvers"
)

// trickle moves water a unit at a time, until it cannot. The jug after the last is a lake.
func trickle(p pouring.Puzzle, s pouring.State, from, to int) pouring.State {
	for from != to && (from == p.Jugs || s[from] > 0) && (to == p.Jugs || s[to] < p.Sizes[to]) {
		s[from]--
		s[to]++
	}
	s[p.Jugs] = 0
	return s
}

// bruteForce tries every move on every state found so far, until no more are found. Moves is -1 if there is no route.
func bruteForce(p pouring.Puzzle) (moves, states int) {
	moves = -1
	places := p.Jugs
	if p.Tap {
		places++
	}
	found := map[pouring.State]bool{p.Start: true}
	for round := 0; states < len(found); round++ {
		states = len(found)
		for s := range maps.Clone(found) {
			for pair := range places * places {
				found[trickle(p, s, pair/places, pair%places)] = true
				if jug := pair % p.Jugs; moves < 0 && (p.InAny && s[jug] == p.Target[0] || !p.InAny && s == p.Target) {
					moves = round
				}
			}
		}
	}
	return moves, states
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		p := pouring.Puzzle{Jugs: 1 + random.IntN(3), Tap: random.IntN(2) == 0, InAny: random.IntN(2) == 0}
		for jug := range p.Jugs {
			p.Sizes[jug] = 1 + random.Int32N(7)
			p.Start[jug], p.Target[jug] = random.Int32N(p.Sizes[jug]+1), random.Int32N(p.Sizes[jug]+1)
		}
		space, err := p.Solve(solvers.NewBudget(t.Context(), 1))
		if err != nil || p.Check(space) != nil {
			t.Fatalf("%+v: %v, %v", p, err, p.Check(space))
		}
		if moves, states := bruteForce(p); len(space.Route)-1 != moves || len(space.States) != states {
			t.Errorf("%+v: %d moves and %d states, not %d and %d", p, len(space.Route)-1, len(space.States), moves, states)
		}
	}
}

func TestTheAnswerToOtherRulesIsRefused(t *testing.T) {
	p := pouring.Puzzle{Jugs: 2, Sizes: pouring.State{3, 5}, Target: pouring.State{4}, InAny: true, Tap: true}
	space, err := p.Solve(solvers.NewBudget(t.Context(), 1))
	if err != nil {
		t.Fatal(err)
	}
	for rule, change := range map[string]func(*pouring.Puzzle){
		"no tap":         func(p *pouring.Puzzle) { p.Tap = false },
		"a larger jug":   func(p *pouring.Puzzle) { p.Sizes[1]++ },
		"a smaller jug":  func(p *pouring.Puzzle) { p.Sizes[0]-- },
		"another start":  func(p *pouring.Puzzle) { p.Start[0]++ },
		"another target": func(p *pouring.Puzzle) { p.Target[0] = 2 },
	} {
		other := p
		change(&other)
		if other.Check(space) == nil {
			t.Errorf("with %s it still passed", rule)
		}
	}
}

// Package matchsticks solves take-away games: two players in turn take one of
// some fixed amounts from a pile.
package matchsticks

import (
	"errors"
	"fmt"
	"slices"

	"bookfig/solvers"
)

// MaxPile is the largest pile, and the largest take.
const MaxPile = 1_000_000

// Game is the rules.
type Game struct {
	// Takes are the legal amounts, in ascending order.
	Takes []int
	// LastLoses says that a player who cannot move wins. Otherwise that player loses.
	LastLoses bool
}

func (g Game) validate() error {
	if len(g.Takes) == 0 {
		return errors.New("a game needs an amount to take")
	}
	previous := 0
	for _, take := range g.Takes {
		if take <= previous || take > MaxPile {
			return fmt.Errorf("the takes must ascend from 1 to at most %d", MaxPile)
		}
		previous = take
	}
	return nil
}

// Legal returns the takes that a pile allows, which are a prefix of g.Takes.
func (g Game) Legal(pile int) []int {
	n, _ := slices.BinarySearch(g.Takes, pile+1)
	return g.Takes[:n]
}

// Table is a game solved for every pile up to some size.
type Table struct {
	Game Game
	// Losing says, for each pile from 0, whether the player to move loses against best play.
	Losing []bool
}

// Solve works out the piles from 0 to pile.
func (g Game) Solve(pile int, budget *solvers.Budget) (*Table, error) {
	if err := g.validate(); err != nil {
		return nil, err
	}
	if pile < 0 || pile > MaxPile {
		return nil, fmt.Errorf("a pile must be from 0 to %d", MaxPile)
	}
	t := &Table{g, make([]bool, pile+1)}
	s := newSieve(g, budget)
	for n := 0; n <= pile && s.err == nil; n++ {
		t.Losing[n] = s.next()
	}
	if s.err != nil {
		return nil, s.err
	}
	return t, nil
}

// Winning returns the takes that leave a losing pile, in ascending order.
func (t *Table) Winning(pile int) []int {
	var takes []int
	for _, take := range t.Game.Legal(pile) {
		if t.Losing[pile-take] {
			takes = append(takes, take)
		}
	}
	return takes
}

// Best returns the smallest winning take, or else the smallest legal one, or else 0.
func (t *Table) Best(pile int) int {
	legal := t.Game.Legal(pile)
	if len(legal) == 0 {
		return 0
	}
	if t.Losing[pile] {
		return legal[0]
	}
	return legal[slices.IndexFunc(legal, func(take int) bool { return t.Losing[pile-take] })]
}

// run is consecutive takes. A range such as 1..1000000 then costs no more than one take.
type run struct{ least, most int }

func (g Game) runs() []run {
	var runs []run
	for _, take := range g.Takes {
		if n := len(runs); n > 0 && runs[n-1].most == take-1 {
			runs[n-1].most = take
		} else {
			runs = append(runs, run{take, take})
		}
	}
	return runs
}

// sieve yields the piles in order: each losing one marks those that can move to it as winning.
type sieve struct {
	runs      []run
	lastLoses bool
	pile      int
	// marks counts the winning moves from pile. Changes is a ring of what later piles add to it.
	marks   int32
	changes []int32

	budget *solvers.Budget
	steps  int64
	err    error
}

// stepsPerPile is more than a pile's time, since checking a period needs memory for each pile too.
const stepsPerPile = 16

// stepsPerSpend keeps the shared budget out of the inner loop.
const stepsPerSpend = 1 << 16

func newSieve(g Game, budget *solvers.Budget) *sieve {
	size := 2
	for size < g.Takes[len(g.Takes)-1]+2 {
		size *= 2
	}
	return &sieve{runs: g.runs(), lastLoses: g.LastLoses, changes: make([]int32, size), budget: budget}
}

// next reports whether the next pile is losing. Once s.err is set the caller should stop.
func (s *sieve) next() bool {
	mask := len(s.changes) - 1
	s.marks += s.changes[s.pile&mask]
	s.changes[s.pile&mask] = 0
	losing := s.marks == 0 && (!s.lastLoses || s.pile >= s.runs[0].least)
	if losing {
		for _, r := range s.runs {
			s.changes[(s.pile+r.least)&mask]++
			s.changes[(s.pile+r.most+1)&mask]--
		}
		s.steps += int64(len(s.runs))
	}
	s.pile++
	s.steps += stepsPerPile
	if s.steps > stepsPerSpend && s.err == nil {
		s.err = s.budget.Spend(s.steps)
		s.steps = 0
	}
	return losing
}

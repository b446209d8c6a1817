package ferry_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/solvers"
)

// bruteForce tells everyone apart, as bits, and lowers times until none falls. It returns 0 if there is no route.
func bruteForce(p ferry.Puzzle) (quickest int64, states int) {
	var sorts []int
	for sort, count := range p.All {
		for range count {
			sorts = append(sorts, sort)
		}
	}
	look := func(set uint) (group ferry.Group, rowed bool, time int64) {
		for i, sort := range sorts {
			if set>>i&1 == 1 {
				group[sort]++
				rowed, time = rowed || p.Rows[sort], max(time, p.Times[sort])
			}
		}
		return group, rowed, time
	}
	unsafe := func(set uint) bool { group, _, _ := look(set); return p.Unsafe(group) }
	boat := uint(1) << len(sorts)
	all := boat - 1
	times := map[uint]int64{all: 0}
	alike := map[ferry.State]bool{{Near: p.All}: true}
	for waiting := []uint{all}; len(waiting) > 0; waiting = waiting[1:] {
		from := waiting[0]
		for party := range boat {
			to := from ^ party ^ boat
			_, rowed, time := look(party)
			onHand := from < boat && party&^from == 0 || from >= boat && party&from == 0
			if !onHand || !rowed || bits.OnesCount(party) > p.Seats || unsafe(party) || unsafe(to&all) || unsafe(all&^to) {
				continue
			}
			if old, known := times[to]; !known || times[from]+time < old {
				times[to] = times[from] + time
				waiting = append(waiting, to)
				near, _, _ := look(to)
				alike[ferry.State{Near: near, BoatFar: to >= boat}] = true
			}
		}
	}
	return times[boat], len(alike)
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	solved := 0
	for round := range 300 {
		p := ferry.Puzzle{Seats: 1 + random.IntN(3)}
		for sort := range 3 {
			p.All[sort], p.Rows[sort], p.Times[sort] = uint8(1+random.IntN(2)), random.IntN(3) > 0, 1+random.Int64N(5)
		}
		forbidden := random.Uint32() & random.Uint32() & random.Uint32()
		p.Unsafe = func(g ferry.Group) bool {
			return g != p.All && g != ferry.Group{} && forbidden>>(9*g[0]+3*g[1]+g[2])&1 == 1
		}
		space, err := p.Solve(solvers.NewBudget(t.Context(), 1))
		if err != nil || p.Check(space) != nil {
			t.Fatalf("round %d: %v, %v", round, err, p.Check(space))
		}
		var time int64
		if space.Route != nil {
			time = space.Cost[space.Route[len(space.Route)-1]]
			solved++
		}
		if wantTime, states := bruteForce(p); time != wantTime || len(space.States) != states {
			t.Errorf("round %d: time %d and %d states, not %d and %d", round, time, len(space.States), wantTime, states)
		}
	}
	if solved < 50 {
		t.Errorf("only %d puzzles had a route", solved)
	}
}

func TestTheAnswerToOtherRulesIsRefused(t *testing.T) {
	p := ferry.Puzzle{All: ferry.Group{2, 2}, Seats: 2, Unsafe: func(ferry.Group) bool { return false }}
	p.Rows[0], p.Rows[1], p.Times[0], p.Times[1] = true, true, 1, 2
	space, err := p.Solve(solvers.NewBudget(t.Context(), 1))
	if err != nil {
		t.Fatal(err)
	}
	for rule, change := range map[string]func(*ferry.Puzzle){
		"fewer seats":  func(p *ferry.Puzzle) { p.Seats = 1 },
		"more seats":   func(p *ferry.Puzzle) { p.Seats = 3 },
		"fewer rowers": func(p *ferry.Puzzle) { p.Rows[1] = false },
		"another time": func(p *ferry.Puzzle) { p.Times[1] = 3 },
		"a danger":     func(p *ferry.Puzzle) { p.Unsafe = func(g ferry.Group) bool { return g == ferry.Group{1, 2} } },
	} {
		other := p
		change(&other)
		if other.Check(space) == nil {
			t.Errorf("with %s it still passed", rule)
		}
	}
}

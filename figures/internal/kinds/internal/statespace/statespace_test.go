package statespace_test

import (
	"errors"
	"iter"
	"math/big"
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/solvers"
)

// maze has the cost from each state to each other, or 0. Its last two states are goals.
type maze [][]int64

func (m maze) isGoal(v int) bool { return v >= len(m)-2 }

func (m maze) moves(from int) iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		for to, cost := range m[from] {
			if cost > 0 && !yield(to, cost) {
				return
			}
		}
	}
}

func (m maze) search(t *testing.T) statespace.Space[int] {
	t.Helper()
	space, err := statespace.Search(statespace.Rules[int]{IsGoal: m.isGoal, Moves: m.moves}, solvers.NewBudget(t.Context(), 1))
	if err != nil {
		t.Fatal(err)
	}
	return space
}

func (m maze) check(space statespace.Space[int]) error {
	choices := func(from int) (count int) {
		for range m.moves(from) {
			count++
		}
		return count
	}
	replay := func(from, to int) (int64, error) { return m[from][to], nil }
	return statespace.Check(statespace.Referee[int]{IsGoal: m.isGoal, Replay: replay, Choices: choices}, space)
}

// tally is what trying every route finds.
type tally struct {
	reached      map[int]bool
	cost, routes int64
	moves        int
}

func (m maze) walk(at int, visited uint, cost int64, moves int, found *tally) {
	found.reached[at] = true
	switch {
	case !m.isGoal(at):
	case found.routes == 0 || cost < found.cost:
		found.cost, found.routes, found.moves = cost, 1, moves
	case cost == found.cost:
		found.routes++
		found.moves = min(found.moves, moves)
	}
	for to, step := range m.moves(at) {
		if visited>>to&1 == 0 {
			m.walk(to, visited|1<<to, cost+step, moves+1, found)
		}
	}
}

func TestSearchAgreesWithTryingEveryRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		m := make(maze, 2+random.IntN(7))
		for from := range m {
			m[from] = make([]int64, len(m))
			for to := range m {
				if to != from {
					m[from][to] = max(0, random.Int64N(8)-4)
				}
			}
		}
		want := tally{reached: map[int]bool{}, moves: -1}
		m.walk(0, 1, 0, 0, &want)
		space := m.search(t)
		if len(space.States) != len(want.reached) || space.Routes.Int64() != want.routes || len(space.Route)-1 != want.moves {
			t.Fatalf("%v: found %+v, not %+v", m, space, want)
		}
		if space.Route != nil && space.Cost[space.Route[want.moves]] != want.cost {
			t.Fatalf("%v: the route does not cost %d", m, want.cost)
		}
		if err := m.check(space); err != nil {
			t.Fatalf("%v: %v", m, err)
		}
	}
}

func TestWrongAnswersAreRefused(t *testing.T) {
	m := maze{{0, 1, 1, 5, 0}, {1, 0, 0, 1, 0}, {0, 0, 0, 1, 3}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}}
	type space = statespace.Space[int]
	for fault, spoil := range map[string]func(*space){
		"a missing move":    func(s *space) { s.Moves[1] = s.Moves[1][1:] },
		"an illegal move":   func(s *space) { s.Moves[1][0].To = 2 },
		"a repeated state":  func(s *space) { s.States[2] = 1 },
		"a dear route":      func(s *space) { s.Route = []int{0, 3} },
		"a farther goal":    func(s *space) { s.Route = []int{0, 2, 4} },
		"no route":          func(s *space) { s.Route = nil },
		"a wrong count":     func(s *space) { s.Routes = big.NewInt(1) },
		"too low a cost":    func(s *space) { s.Cost[4]-- },
		"too great a depth": func(s *space) { s.Depth[4]++ },
	} {
		found := m.search(t)
		spoil(&found)
		if m.check(found) == nil {
			t.Errorf("%s passed", fault)
		}
	}
}

func TestAnEndlessSearchStops(t *testing.T) {
	endless := statespace.Rules[int]{
		IsGoal: func(int) bool { return false },
		Moves: func(from int) iter.Seq2[int, int64] {
			return func(yield func(int, int64) bool) { yield(from+1, 1) }
		},
	}
	for work, want := range map[int64]error{0: statespace.ErrTooLarge, 1e8: solvers.ErrGaveUp} {
		endless.Work = work
		if _, err := statespace.Search(endless, solvers.NewBudget(t.Context(), 1)); !errors.Is(err, want) {
			t.Errorf("got %v, not %v", err, want)
		}
	}
}

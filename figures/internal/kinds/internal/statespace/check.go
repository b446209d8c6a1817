package statespace

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"bookfig/internal/integer"
)

// Referee states a puzzle's rules a second time, as tests, with no use of the code that makes moves.
type Referee[S comparable] struct {
	Start  S
	IsGoal func(S) bool
	// Replay returns the cost of going from one state to another in one move, or why that is against the rules.
	Replay func(from, to S) (int64, error)
	// Choices returns how many other states are one move from a state.
	Choices func(from S) int
}

// Check returns an error unless every move is legal and none is missing, so that the states are just those that can
// be reached, and the route is a cheapest one, or rightly absent, and the cheapest are rightly counted.
func Check[S comparable](r Referee[S], space Space[S]) error {
	count := len(space.States)
	if count == 0 || space.States[0] != r.Start || len(space.Moves) != count || len(space.Cost) != count || len(space.Depth) != count {
		return errors.New("the states do not begin at the start, or some lack their moves or costs")
	}
	seen := map[S]bool{}
	var goals []int
	for v, state := range space.States {
		if seen[state] {
			return fmt.Errorf("state %v is listed twice", state)
		}
		seen[state] = true
		if r.IsGoal(state) {
			goals = append(goals, v)
		}
		err := r.checkMoves(space, v)
		if err != nil {
			return fmt.Errorf("from state %v: %w", state, err)
		}
	}
	err := errors.Join(
		space.checkLeast(func(v int) int64 { return space.Cost[v] }, func(m Move) int64 { return m.Cost }),
		space.checkLeast(func(v int) int64 { return int64(space.Depth[v]) }, func(Move) int64 { return 1 }),
	)
	if err != nil {
		return err
	}
	return space.checkRoutes(goals)
}

func (r Referee[S]) checkMoves(space Space[S], from int) error {
	ends := map[int]bool{}
	for _, move := range space.Moves[from] {
		if move.To < 0 || move.To >= len(space.States) || move.To == from {
			return errors.New("a move leads to no other state")
		}
		cost, err := r.Replay(space.States[from], space.States[move.To])
		if err != nil {
			return err
		}
		if cost != move.Cost || cost < 1 {
			return fmt.Errorf("a move costs %d, not %d", cost, move.Cost)
		}
		ends[move.To] = true
	}
	if want := r.Choices(space.States[from]); len(ends) != want || len(space.Moves[from]) != want {
		return fmt.Errorf("there are %d moves, not %d", want, len(space.Moves[from]))
	}
	return nil
}

// checkLeast wants no move to be a short cut, and some move to account for each distance.
func (g Graph) checkLeast(distance func(int) int64, length func(Move) int64) error {
	attained := make([]bool, len(g.Moves))
	attained[0] = distance(0) == 0
	for from, moves := range g.Moves {
		for _, move := range moves {
			by := distance(from) + length(move)
			if by < distance(move.To) {
				return fmt.Errorf("there is a better way to state %d", move.To)
			}
			attained[move.To] = attained[move.To] || by == distance(move.To)
		}
	}
	if v := slices.Index(attained, false); v >= 0 {
		return fmt.Errorf("state %d is not reached as soon as is claimed", v)
	}
	return nil
}

func (g Graph) byCost(u, v int) int { return cmp.Compare(g.Cost[u], g.Cost[v]) }

func (g Graph) checkRoutes(goals []int) error {
	if len(goals) == 0 {
		if g.Route != nil || g.Routes.Sign() != 0 {
			return errors.New("there is a route, but no goal")
		}
		return nil
	}
	least := g.Cost[slices.MinFunc(goals, g.byCost)]
	goals = slices.DeleteFunc(goals, func(v int) bool { return g.Cost[v] > least })
	if len(g.Route) == 0 || g.Route[0] != 0 || !slices.Contains(goals, g.Route[len(g.Route)-1]) {
		return errors.New("the route does not lead from the start to a nearest goal")
	}
	for i, to := range g.Route[1:] {
		from := g.Route[i]
		if !slices.ContainsFunc(g.Moves[from], func(m Move) bool { return m.To == to && g.Cost[from]+m.Cost == g.Cost[to] }) {
			return fmt.Errorf("move %d of the route is illegal or wasteful", i+1)
		}
	}
	if want := g.countBackwards(goals); want.Cmp(g.Routes) != 0 {
		return fmt.Errorf("there are %v best routes, not %v", want, g.Routes)
	}
	return nil
}

// countBackwards counts the cheapest routes to some goals, from the goals' end.
func (g Graph) countBackwards(goals []int) *big.Int {
	onwards := make([]big.Int, len(g.Moves))
	for _, v := range goals {
		onwards[v].SetInt64(1)
	}
	order := integer.Indexes(len(g.Moves))
	slices.SortFunc(order, g.byCost)
	for _, from := range slices.Backward(order) {
		for _, move := range g.Moves[from] {
			if g.Cost[from]+move.Cost == g.Cost[move.To] {
				onwards[from].Add(&onwards[from], &onwards[move.To])
			}
		}
	}
	return &onwards[0]
}

package crossing

import (
	"cmp"
	"fmt"
	"math/big"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/solvers"
)

type space = statespace.Space[ferry.State]

// stage is a state of the route, with the party that has just crossed, the time that it took, and the time so far.
type stage struct {
	ferry.State
	party         ferry.Group
	took, elapsed *big.Rat
}

// route has the start, and a stage for each crossing.
type route []stage

// watch applies the key unsafe. It remembers its verdicts, and pays for the others from a budget.
type watch struct {
	*figure
	budget   *solvers.Budget
	verdicts map[ferry.Group]bool
	// failure, once set, voids the search, which is cut short by calling everything unsafe.
	failure error
}

func (w *watch) forbids(group ferry.Group) bool {
	const workOfLetter, mostRemembered = 4, 1 << 19
	if w.dangers == nil {
		return false
	}
	verdict, known := w.verdicts[group]
	if known || w.failure != nil {
		return verdict || w.failure != nil
	}
	verdict, err := w.isUnsafe(group)
	w.failure = cmp.Or(err, w.budget.Spend(workOfLetter*int64(w.dangerLength)))
	if len(w.verdicts) < mostRemembered {
		w.verdicts[group] = verdict
	}
	return verdict
}

func (c *figure) search() (space, error) {
	w := watch{figure: c, budget: c.declared.Budget(), verdicts: map[ferry.Group]bool{}}
	puzzle := c.puzzle
	puzzle.Unsafe = w.forbids
	found, err := kind.Checked(
		func() (space, error) { return puzzle.Solve(w.budget) },
		func(s space) error { return puzzle.Check(s) },
	)
	return found, stategraph.Blame(c.travellers.Pos, cmp.Or(w.failure, err))
}

func (c *figure) start() stage {
	return stage{State: ferry.State{Near: c.puzzle.All}, elapsed: new(big.Rat)}
}

func (c *figure) route() (route, error) {
	s, err := c.space()
	if err != nil {
		return nil, err
	}
	if s.Route == nil {
		return nil, c.explain(stategraph.Impossible(s.Graph, "has everyone across"))
	}
	r := route{c.start()}
	for i, v := range s.Route[1:] {
		now := stage{State: s.States[v], took: c.duration(s.Cost[v] - s.Cost[s.Route[i]]), elapsed: c.duration(s.Cost[v])}
		for sort, before := range r[i].Near {
			now.party[sort] = max(before, now.Near[sort]) - min(before, now.Near[sort])
		}
		r = append(r, now)
	}
	return r, nil
}

// explain adds a hint to an impossible puzzle whose condition finds harm with nobody to harm, as c > m does.
func (c *figure) explain(impossible error) error {
	const sorts = 2
	names := c.names()
	if c.dangers == nil || len(names) != sorts {
		return impossible
	}
	for sort, name := range names {
		var alone ferry.Group
		alone[sort] = 1
		if unsafe, err := c.isUnsafe(alone); err == nil && unsafe {
			absent := names[1-sort]
			hint := fmt.Sprintf("this is true of %s with no %s at all; if that is safe, begin with `%s > 0 and`", name, absent, absent)
			return &diag.Error{Pos: c.unsafe.Pos, Message: impossible.Error(), Hint: hint, Cause: impossible}
		}
	}
	return impossible
}

func (c *figure) duration(ticks int64) *big.Rat {
	return new(big.Rat).Mul(big.NewRat(ticks, 1), c.tick)
}

package jugs

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/figures/internal/kinds/jugs/internal/pouring"
)

type space = statespace.Space[pouring.State]

// outside stands for the tap or the drain, in place of a jug.
const outside = -1

// stage is a state of the route. Unless its number is 0, water has just gone from one jug to another.
type stage struct {
	water    pouring.State
	number   int
	from, to int
}

func (j *figure) search() (space, error) {
	found, err := kind.Checked(
		func() (space, error) { return j.puzzle.Solve(j.declared.Budget()) },
		func(s space) error { return j.puzzle.Check(s) },
	)
	return found, stategraph.Blame(j.sizes.Pos, err)
}

func (j *figure) route() ([]stage, error) {
	s, err := j.space()
	if err != nil {
		return nil, err
	}
	if s.Route == nil {
		return nil, j.explain(stategraph.Impossible(s.Graph, "has "+j.targetInWords()))
	}
	route := []stage{{water: j.puzzle.Start}}
	for i, v := range s.Route[1:] {
		now := stage{water: s.States[v], number: i + 1, from: outside, to: outside}
		for jug, before := range route[i].water {
			switch {
			case now.water[jug] < before:
				now.from = jug
			case now.water[jug] > before:
				now.to = jug
			}
		}
		route = append(route, now)
	}
	return route, nil
}

// explain adds a hint where a puzzle is impossible by what looks like a slip.
func (j *figure) explain(impossible error) error {
	var hint string
	switch {
	case !j.puzzle.Tap && !j.start.Given:
		hint = "with no tap the jugs stay empty: give start, with an amount for each jug"
	case j.puzzle.InAny && j.puzzle.Target[0] > slices.Max(j.puzzle.Sizes[:]):
		hint = "no jug holds that much; for a total, give target an amount for each jug"
	default:
		return impossible
	}
	return &diag.Error{Pos: j.target.Pos, Message: impossible.Error(), Hint: hint, Cause: impossible}
}

// holdsTarget reports whether a state is a goal, and a jug is one that makes it so.
func (j *figure) holdsTarget(water pouring.State, jug int) bool {
	if j.puzzle.InAny {
		return water[jug] == j.puzzle.Target[0]
	}
	return water == j.puzzle.Target
}

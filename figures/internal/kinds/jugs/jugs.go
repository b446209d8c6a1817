// Package jugs is the kind `jugs`: measuring water by filling, emptying and pouring unmarked jugs.
package jugs

import (
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/jugs/internal/pouring"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "jugs",
	Summary: "Measuring water with unmarked jugs, move by move.",
	New:     func() kind.Definition { return new(figure) },
}

// maxSize is the most that a jug holds.
const maxSize = 10_000

// amounts has one for each jug.
type amounts = []spec.Field[int]

// target is a list of amounts, or one that may be in any jug.
type target struct {
	amounts amounts
	inAny   bool
}

type figure struct {
	declared     *kind.Figure
	sizes, start spec.Field[amounts]
	target       spec.Field[target]
	tap          spec.Field[bool]

	// puzzle is set by validation.
	puzzle pouring.Puzzle
	space  func() (space, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (j *figure) Declare(f *kind.Figure) {
	j.declared = f
	j.space = sync.OnceValues(j.search)
	j.sizes = spec.Key(f.Keys, "jugs", spec.ListOf(spec.Int(1, maxSize), pouring.MaxJugs), spec.Required, "How much each jug holds.")
	j.target = spec.Key(f.Keys, "target", targetType(), spec.Required, "An amount to get in any jug, or a list of one for each.")
	j.start = spec.Key(f.Keys, "start", amountsType(), "", "What each jug holds at first. Without it they are empty.")
	j.tap = spec.Key(f.Keys, "tap", spec.Bool(), "true",
		"Whether a jug may be filled or emptied. If not, water is only poured between them.")

	f.AddView("problem", "The jugs at the start, and what is wanted.", j.drawProblem)
	f.AddView("solution", "The start and every move, as panels.", j.drawSolution)
	f.AddView("graph", "The states that can be reached, with the route heavy; or those near it, if they are too many.", j.drawGraph)
	f.AddSteps("a move", j.process, "solution")

	f.AddFact("solvable", kind.Cheap, "Whether the target can be reached.",
		kind.From(j.space, func(s space) kind.Value { return kind.Truth(s.Route != nil) }))
	f.AddFact("moves", kind.Cheap, "The fewest fillings, emptyings and pourings that reach it.",
		kind.From(j.route, func(r []stage) kind.Value { return kind.Int(len(r) - 1) }))
	f.AddFact("states", kind.Cheap, "How many states can be reached from the start.",
		kind.From(j.space, func(s space) kind.Value { return kind.Int(len(s.States)) }))

	f.AddAnchor("jug N", "A jug, counted from the left, or by its letter: jug B.")
	f.AddAnchor("water N", "The water in a jug, by its number or letter.")
	f.AddAnchor("move N", "A move's arrow or tap, or its line in the graph.")
	f.AddAnchor("target", "The problem's words for what is wanted.")
	stategraph.AddAnchors(f, "the water in each jug, as in state 3 2.")
}

func amountsType() spec.Type[amounts] { return spec.ListOf(spec.Int(0, maxSize), pouring.MaxJugs) }

func targetType() spec.Type[target] {
	list := amountsType()
	return spec.Type[target]{Doc: list.Doc, Schema: list.Schema, Parse: func(n *spec.Node) (target, error) {
		all, err := list.Parse(n)
		return target{amounts: all, inAny: n.Form == spec.Scalar && len(all) == 1}, err
	}}
}

// Validate poses the puzzle.
func (j *figure) Validate() (err error) {
	j.puzzle = pouring.Puzzle{Jugs: len(j.sizes.Value), Tap: j.tap.Value, InAny: j.target.Value.inAny}
	if j.puzzle.Jugs == 0 {
		return j.sizes.Pos.Errorf("there are no jugs").Hintf("list their sizes, like [3, 5]")
	}
	for jug, size := range j.sizes.Value {
		j.puzzle.Sizes[jug] = int32(size.Value)
	}
	if j.start.Given {
		j.puzzle.Start, err = j.stateOf(j.start)
		if err != nil {
			return err
		}
	}
	if j.puzzle.InAny {
		j.puzzle.Target[0] = int32(j.target.Value.amounts[0].Value)
		return nil
	}
	j.puzzle.Target, err = j.stateOf(spec.Field[amounts]{Value: j.target.Value.amounts, Pos: j.target.Pos})
	return err
}

func (j *figure) stateOf(list spec.Field[amounts]) (state pouring.State, err error) {
	if len(list.Value) != j.puzzle.Jugs {
		return state, list.Pos.Errorf("this lists %s for %s", prose.Count(len(list.Value), "amount"), prose.Count(j.puzzle.Jugs, "jug")).
			Hintf("give one for each jug, in their order")
	}
	for jug, amount := range list.Value {
		if size := j.sizes.Value[jug].Value; amount.Value > size {
			return state, amount.Pos.Errorf("jug %d holds only %d, not %d", jug+1, size, amount.Value).
				Hintf("list the amounts in the order of the jugs")
		}
		state[jug] = int32(amount.Value)
	}
	return state, nil
}

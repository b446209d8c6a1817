// Package hanoi is the kind `hanoi`: the Tower of Hanoi, move by move.
//
// It is the model for a new kind. This file declares the keys, views, facts and anchors;
// solve.go gets the answers and has them checked; views.go makes each view of them, from
// the shapes in scene.go; phrases.go has the words that are drawn, and words.go the alt text.
package hanoi

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
	solver "bookfig/solvers/hanoi"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "hanoi",
	Summary: "The Tower of Hanoi, move by move.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is the Tower of Hanoi, carried from peg A to peg C.
type figure struct {
	declared *kind.Figure
	discs    spec.Field[int]
	step     spec.Field[uint64]
}

// Declare reads the keys, and names the views, facts and anchors.
func (h *figure) Declare(f *kind.Figure) {
	h.declared = f
	h.discs = spec.Key(f.Keys, "discs", spec.Int(0, solver.MaxDiscs), spec.Required,
		"How many discs there are. The solution can be drawn for up to 10.")
	h.step = spec.Key(f.Keys, "step", stepType, "1", "How many moves the view step has made; 0 is the start.")
	if h.discs.Value == 0 && !h.step.Given {
		h.step.Value = 0 // An empty tower has no first move.
	}
	f.ShownIn = map[string]string{"step": "step"}

	f.AddView("problem", "The tower on peg A.", h.drawProblem)
	f.AddView("solution", "The start and every move to peg C, as panels.", h.drawSolution)
	f.AddView("step", "The position after step moves, with the last of them as an arrow.", h.drawStep)
	f.AddView("graph", "Every position and move, as a Sierpiński triangle, with the solution heavy. "+
		"Above 7 discs, the part near the solution.", h.drawGraph)
	f.AddSteps("a move", h.process, "solution")

	f.AddKnownFact("discs", "How many discs there are.", kind.Int(h.discs.Value))
	f.AddKnownFact("step", "How many moves the view step has made.", kind.Uint64(h.step.Value))
	f.AddFact("moves", kind.Cheap, "The fewest moves that carry the tower to peg C.", kind.From(h.fewestMoves, kind.Uint64))
	f.AddKnownFact("states", "How many positions can be reached.", kind.Big(h.countStates()))

	f.AddAnchor("disc N", "A disc; 1 is the smallest.")
	f.AddAnchor("peg NAME", "Peg A, B or C.")
	f.AddAnchor("base", "What the pegs stand on.")
	f.AddAnchor("move", "The arrow of a move. In the view graph, move 3 is the line of the third.")
	stategraph.AddAnchors(f, "the peg of each disc, from the smallest, as in state CBA.")
}

// Validate refuses a step beyond the end of the solution.
func (h *figure) Validate() error {
	moves, err := h.fewestMoves()
	if err != nil {
		return err
	}
	if h.step.Value > moves {
		discs := prose.Count(h.discs.Value, "disc")
		return h.step.Pos.Errorf("there is no step %d: the solution for %s ends at step %d", h.step.Value, discs, moves).
			Hintf("give a step from 0 to %d", moves)
	}
	return nil
}

const stepDoc = "a whole number from 0 to the number of moves"

// stepType is a count of moves, which may be too large for an int.
var stepType = spec.Type[uint64]{
	Doc:    stepDoc,
	Schema: spec.WholeSchema(0),
	Parse:  parseStep,
}

func parseStep(n *spec.Node) (uint64, error) {
	number, err := spec.Whole(n, stepDoc)
	if err != nil {
		return 0, err
	}
	if !number.IsUint64() {
		return 0, n.Expected(stepDoc).Hintf("n discs take 2^n − 1 moves")
	}
	return number.Uint64(), nil
}

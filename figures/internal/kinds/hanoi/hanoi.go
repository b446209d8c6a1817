// Package hanoi is the kind `hanoi`. The Tower of Hanoi, move by move.
package hanoi

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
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

const maxSolution = 10

var hanoiPegs = [...]string{"A", "B", "C"}

// figure is the Tower of Hanoi, carried from peg A to peg C.
type figure struct {
	figure *kind.Figure
	discs  spec.Field[int]
	step   spec.Field[uint64]
}

// hanoiState is a checked position, with the move that led to it unless it is the start.
type hanoiState struct {
	position solver.Position
	move     *solver.Move
}

func (h *figure) Declare(f *kind.Figure) {
	h.figure = f
	h.discs = spec.Key(f.Keys, "discs", spec.Int(0, solver.MaxDiscs), spec.Required, "How many discs there are. The solution can be drawn for up to 10.")
	h.step = spec.Key(f.Keys, "step", stepType(), "1", "How many moves the view step has made; 0 is the start.")
	f.ShownIn = map[string]string{"step": "step"}

	f.AddView("problem", "The tower on peg A.", h.drawProblem)
	f.AddView("solution", "The start and every move to peg C, as panels.", h.drawSolution)
	f.AddView("step", "The position after step moves, with the last of them as an arrow.", h.drawStep)

	whole := func(n uint64) (kind.Value, error) { return kind.Big(new(big.Int).SetUint64(n)), nil }
	f.AddFact("discs", kind.Cheap, "How many discs there are.", func() (kind.Value, error) { return kind.Int(h.discs.Value), nil })
	f.AddFact("step", kind.Cheap, "How many moves the view step has made.", func() (kind.Value, error) { return whole(h.step.Value) })
	f.AddFact("moves", kind.Cheap, "The fewest moves that carry the tower to peg C.", func() (kind.Value, error) {
		s, err := h.after(h.tower().Moves())
		if err != nil || slices.ContainsFunc(s.position, func(peg int) bool { return peg != 2 }) {
			return kind.Value{}, errors.Join(errors.New("the moves do not end with the tower on peg C"), err)
		}
		return whole(h.tower().Moves())
	})

	f.AddAnchor("disc N", "A disc; 1 is the smallest.")
	f.AddAnchor("peg NAME", "Peg A, B or C.")
	f.AddAnchor("base", "What the pegs stand on.")
	f.AddAnchor("move", "In the view step: the arrow.")
}

// stepType is a count of moves, which may be too large for an int.
func stepType() spec.Type[uint64] {
	const doc = "a whole number from 0 to the number of moves"
	return spec.Type[uint64]{Doc: doc, Schema: spec.Schema{Type: []string{"integer"}, Minimum: new(0)}, Parse: func(n *spec.Node) (uint64, error) {
		number, err := spec.Whole(n, doc)
		if err != nil {
			return 0, err
		}
		if !number.IsUint64() {
			return 0, n.Expected(doc).Hintf("n discs take 2^n − 1 moves")
		}
		return number.Uint64(), nil
	}}
}

func (h *figure) tower() solver.Tower { return solver.Tower(h.discs.Value) }

func (h *figure) Validate() error {
	if h.discs.Value == 0 && !h.step.Given {
		h.step.Value = 0
	}
	if moves := h.tower().Moves(); h.step.Value > moves {
		return h.step.Pos.Errorf("there is no step %d: the solution for %s ends at step %d", h.step.Value, prose.Count(h.discs.Value, "disc"), moves).
			Hintf("give a step from 0 to %d", moves)
	}
	return nil
}

func (h *figure) after(moves uint64) (hanoiState, error) {
	tower := h.tower()
	s := hanoiState{position: tower.After(moves)}
	if err := tower.Check(s.position, moves); err != nil || moves == 0 {
		return s, err
	}
	before := tower.After(moves - 1)
	s.move = new(tower.Move(moves))
	return s, errors.Join(tower.Check(before, moves-1), solver.CheckMove(before, *s.move, s.position))
}

func (h *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	state, err := h.after(0)
	if err != nil {
		return nil, err
	}
	s := state.draw(room, false)
	s.Alt = fmt.Sprintf("The Tower of Hanoi: three pegs, A, B and C. Peg A holds %s, and the others are empty.", prose.Count(h.discs.Value, "disc", "discs in order of size"))
	if h.discs.Value == 0 {
		s.Alt = "The Tower of Hanoi with no discs: three empty pegs, A, B and C."
	}
	return s, nil
}

func (h *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	if h.step.Value == 0 {
		return h.drawProblem(room)
	}
	state, err := h.after(h.step.Value)
	if err != nil {
		return nil, err
	}
	s := state.draw(room, false)
	s.Alt = fmt.Sprintf("The Tower of Hanoi with %s, after move %d, which takes %s. ", prose.Count(h.discs.Value, "disc"), h.step.Value, state.moveInWords())
	if h.discs.Value <= 24 {
		s.Alt += state.inWords()
	} else {
		s.Alt = strings.TrimSpace(s.Alt)
		s.Description = state.inWords()
	}
	return s, nil
}

func (h *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	if h.discs.Value > maxSolution {
		return nil, h.discs.Pos.Errorf("the %d moves of %d discs are too many to draw: the limit is %d discs", h.tower().Moves(), h.discs.Value, maxSolution).
			Hintf("use view: problem, or view: step for one position")
	}
	moves := h.tower().Moves()
	if moves == 0 {
		return h.drawProblem(room)
	}
	whole := &scene.Scene{Columns: hanoiColumns(h.discs.Value, room)}
	thumbnails := h.discs.Value > maxFullPanels
	var brief, full []string
	for step := range moves + 1 {
		state, err := h.after(step)
		if err != nil {
			return nil, err
		}
		panel := state.draw(room, thumbnails)
		panel.Caption = "Start"
		if step > 0 {
			from, to := hanoiPegs[state.move.From], hanoiPegs[state.move.To]
			panel.Caption = strconv.FormatUint(step, 10)
			if !thumbnails {
				panel.Caption += fmt.Sprintf(". %s to %s", from, to)
			}
			brief = append(brief, from+" to "+to)
			full = append(full, fmt.Sprintf("Move %d takes %s.", step, state.moveInWords()))
		}
		whole.Panels = append(whole.Panels, panel)
	}
	whole.Alt = fmt.Sprintf("The Tower of Hanoi with %s, carried from peg A to peg C in %s, with a panel for the start and for each move",
		prose.Count(h.discs.Value, "disc"), prose.Count(len(brief), "move"))
	if len(brief) <= 15 {
		whole.Alt += ": " + strings.Join(brief, ", ")
	}
	whole.Alt = whole.Alt + "."
	whole.Description = strings.Join(full, " ")
	return whole, nil
}

func (s hanoiState) moveInWords() string {
	return fmt.Sprintf("disc %d from peg %s to peg %s", s.move.Disc+1, hanoiPegs[s.move.From], hanoiPegs[s.move.To])
}

func (s hanoiState) inWords() string {
	var on [len(hanoiPegs)][]string
	for disc, peg := range s.position {
		on[peg] = append(on[peg], strconv.Itoa(disc+1))
	}
	var clauses []string
	for peg, discs := range on {
		if len(discs) == 0 {
			discs = []string{"none"}
		}
		clauses = append(clauses, fmt.Sprintf("peg %s holds %s", hanoiPegs[peg], prose.List(discs, "and")))
	}
	return "Counting discs from the smallest, " + strings.Join(clauses, "; ") + "."
}

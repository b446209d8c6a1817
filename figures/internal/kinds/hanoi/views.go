package hanoi

import (
	"math"
	"strconv"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
)

const (
	// maxDiscsSolved is the tallest tower whose every move is drawn.
	maxDiscsSolved = 10
	// maxDiscsInFull is the tallest whose solution fits a page with arrows and the pegs' names. Taller ones get thumbnails.
	maxDiscsInFull = 5

	// The narrowest panels that can be read, in ems.
	narrowestPanel     = 7.5
	narrowestThumbnail = 3.2
	// amplePanel, in points, is wide enough under large type too, where fewer columns would be shrunk to fit the page.
	amplePanel = 80
)

func (h *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	start, err := h.after(0)
	if err != nil {
		return nil, err
	}
	s := start.draw(room, inFull)
	s.Alt = h.describeProblem()
	return s, nil
}

func (h *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	if h.step.Value == 0 {
		return h.drawProblem(room)
	}
	reached, err := h.after(h.step.Value)
	if err != nil {
		return nil, err
	}
	s := reached.draw(room, inFull)
	s.Alt, s.Description = h.describeStep(h.step.Value, reached)
	return s, nil
}

func (h *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	discs := h.discs.Value
	moves, err := h.fewestMoves()
	switch {
	case err != nil:
		return nil, err
	case moves == 0:
		return h.drawProblem(room)
	case discs > maxDiscsSolved:
		return nil, h.discs.Pos.
			Errorf("the %d moves of %d discs are too many to draw: the limit is %d discs", moves, discs, maxDiscsSolved).
			Hintf("use view: problem, or view: step for one position")
	}
	size := inFull
	if discs > maxDiscsInFull {
		size = thumbnail
	}
	s := new(scene.Scene)
	states := make([]state, moves+1)
	for step := range states {
		states[step], err = h.after(uint64(step))
		if err != nil {
			return nil, err
		}
		panel := states[step].draw(room, size)
		panel.Caption = h.caption(step, states[step], size)
		s.Panels = append(s.Panels, panel)
	}
	s.Columns = h.columnsFor(len(states), size, room)
	s.Alt, s.Description = h.describeSolution(states[1:])
	return s, nil
}

// process has a step for each move.
func (h *figure) process() (kind.Process, error) {
	moves, err := h.fewestMoves()
	if err != nil {
		return kind.Process{}, err
	}
	if moves > math.MaxInt {
		return kind.Process{}, h.discs.Pos.Errorf("the %d moves are too many to number as steps", moves).Hintf("use view: step")
	}
	across := func(panels int, room scene.Room) int { return h.columnsFor(panels, inFull, room) }
	return kind.Process{Steps: int(moves), Draw: h.drawMove, Across: across}, nil
}

func (h *figure) drawMove(step int, room scene.Room) (*scene.Scene, error) {
	reached, err := h.after(uint64(step))
	if err != nil {
		return nil, err
	}
	s := reached.draw(room, inFull)
	s.Caption = h.caption(step, reached, inFull)
	s.Alt = h.describeProblem()
	if step > 0 {
		s.Alt, s.Description = h.describeStep(uint64(step), reached)
		s.Change = "Move " + reached.moveInWords() + "."
	}
	return s, nil
}

func (h *figure) caption(step int, s state, size panelSize) string {
	language := h.declared.Language
	number := strconv.Itoa(step)
	switch {
	case s.move == nil:
		return language.Say(phrase.Start)
	case size == thumbnail:
		return number
	}
	return language.Say(moveCaption, number, pegNames[s.move.From], pegNames[s.move.To])
}

// columnsFor returns a power of two, so that the rows of a solution are full and show its recursion.
func (h *figure) columnsFor(panels int, size panelSize, room scene.Room) int {
	narrowest := narrowestPanel * room.Em
	if h.declared.Edition.Has(edition.HanoiColumns) {
		narrowest = min(narrowest, amplePanel)
	}
	if size == thumbnail {
		narrowest = narrowestThumbnail * room.Em
	}
	columns := 2
	for columns < panels && float64(2*columns)*narrowest <= room.Width {
		columns *= 2
	}
	return columns
}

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

// movedRole is that of the disc that has just moved, in the views.
func (h *figure) movedRole() scene.Role {
	if h.declared.Edition.Has(edition.ColouredParts) {
		return scene.New
	}
	return scene.Grey
}

// drawAfter draws and describes the position after so many moves. Every view and step is made of it.
func (h *figure) drawAfter(moves uint64, room scene.Room, size panelSize, moved scene.Role) (*scene.Scene, state, error) {
	reached, err := h.after(moves)
	if err != nil {
		return nil, reached, err
	}
	s := reached.draw(room, size, moved)
	s.Caption = h.caption(moves, reached, size)
	if moves == 0 {
		s.Alt = h.describeProblem()
		return s, reached, nil
	}
	s.Alt, s.Description = h.describeStep(moves, reached)
	s.Change = "Move " + reached.moveInWords() + "."
	return s, reached, nil
}

// drawAlone is a position as a figure of its own.
func (h *figure) drawAlone(moves uint64, room scene.Room) (*scene.Scene, error) {
	s, _, err := h.drawAfter(moves, room, inFull, h.movedRole())
	if err != nil {
		return nil, err
	}
	s.Caption = ""
	return s, nil
}

func (h *figure) drawProblem(room scene.Room) (*scene.Scene, error) { return h.drawAlone(0, room) }

func (h *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	return h.drawAlone(h.step.Value, room)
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
	s := &scene.Scene{Panels: make([]*scene.Scene, moves+1)}
	states := make([]state, moves+1)
	for step := range states {
		s.Panels[step], states[step], err = h.drawAfter(uint64(step), room, size, h.movedRole())
		if err != nil {
			return nil, err
		}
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
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		s, _, err := h.drawAfter(uint64(step), room, inFull, scene.New)
		return s, err
	}
	return kind.Process{Steps: int(moves), Draw: draw, Across: across}, nil
}

func (h *figure) caption(step uint64, s state, size panelSize) string {
	language := h.declared.Language
	number := strconv.FormatUint(step, 10)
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

package array

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
)

// paintAlone draws a table as the scene's only one, with the author's pointers.
func (s *sheet) paintAlone(t table.Table) {
	s.Bands = s.paintLines(t, 0, 0, s.pointerDepth(s.pointers.Value), 0, s.columns-1)
	s.point(s.pointers.Value, s.Bands, scene.Above, 0)
}

func (a *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	s, err := a.newSheet(room)
	if err != nil {
		return nil, err
	}
	s.paintAlone(a.given)
	s.Alt, s.Description = a.describeGiven()
	return s.done(), nil
}

func (a *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	if !a.solve.Given {
		return a.drawProblem(room)
	}
	t, s, err := a.begin(room)
	switch {
	case err != nil:
	case a.solve.Value.isSearch:
		err = s.drawProbes(t.probes)
	case a.solve.Value.method == sorting.Merge:
		err = s.drawMergeTree(t.states)
	default:
		err = s.drawStates(t.states)
	}
	if err != nil {
		return nil, err
	}
	s.Alt, s.Description = a.describeSolution(t)
	return s.done(), nil
}

func (a *figure) begin(room scene.Room) (trace, *sheet, error) {
	t, err := a.trace()
	if err != nil {
		return t, nil, err
	}
	s, err := a.newSheet(room)
	return t, s, err
}

// process stacks its steps, so that a column is one index all the way down.
func (a *figure) process() (kind.Process, error) {
	if !a.solve.Given {
		return kind.Process{}, nil
	}
	t, err := a.trace()
	return kind.Process{Steps: t.steps(), Draw: a.drawStep, Across: func(int, scene.Room) int { return 1 }}, err
}

func (a *figure) drawStep(step int, room scene.Room) (*scene.Scene, error) {
	t, s, err := a.begin(room)
	if err != nil {
		return nil, err
	}
	if a.solve.Value.isSearch {
		s.drawProbe(t.probes, step)
	} else {
		s.drawState(t.states, step)
	}
	s.Caption = a.caption(t, step)
	s.Alt, s.Description = a.describeStep(t, step)
	if step > 0 {
		s.Change = a.change(t, step)
	}
	return s.done(), nil
}

func (a *figure) caption(t trace, step int) string {
	switch {
	case step == 0:
		return a.declared.Language.Say(phrase.Start)
	case a.solve.Value.isSearch:
		return a.probeCaption(t.probes, step)
	}
	return a.stateCaption(t.states, step)
}

// tooTall refuses a solution whose rows, as they have been drawn, cannot be shrunk to fit the page.
func (s *sheet) tooTall() error {
	if s.room.UnitFixed || s.Frame.Size().Y*s.grid.Tightest <= s.room.Height {
		return nil
	}
	return s.solve.Pos.Errorf("the %d rows of this solution do not fit on a page", len(s.cells)).
		Hintf("choose some steps, like `steps: [0, 1, last]`, or take fewer values or a greater `height`")
}

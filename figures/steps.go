package figures

import (
	"cmp"
	"slices"
	"strconv"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// mostMeasured is how many steps are drawn only to find the box of them all. A longer process is sampled.
const mostMeasured = 128

// timeline is a panel's process, as the kind and the marks make it together.
type timeline struct {
	kind.Process
	// final is the last step, which is past the kind's if a mark says so.
	final int
	// shown lists the steps that the key `steps` asks for.
	shown []int
}

// highestMarked returns the highest step that a mark names.
func (p *panel) highestMarked() int {
	highest := 0
	for _, mark := range p.marks {
		highest = max(highest, mark.Steps().Highest())
	}
	return highest
}

func (p *panel) marksComeAndGo() bool {
	return slices.ContainsFunc(p.marks, func(m *annotate.Mark) bool { return m.Steps() != nil })
}

// timeline solves the panel's process, once.
func (p *panel) timeline() (*timeline, error) {
	if p.timed != nil {
		return p.timed, nil
	}
	process, err := p.Process()
	if err != nil {
		return nil, p.explain(err)
	}
	t := &timeline{Process: process, final: max(process.Steps, p.highestMarked())}
	if p.steps.Given && process.Draw == nil && !p.marksComeAndGo() {
		return nil, p.noSteps()
	}
	t.shown, err = p.steps.Value.List(t.final, maxPanels)
	if err != nil {
		return nil, err
	}
	p.timed = t
	return t, nil
}

func (p *panel) noSteps() error {
	const byMarks = "to reveal it in stages, give marks their `steps`, like `steps: 2..`"
	views := p.SteppedViews()
	switch {
	case len(views) == 0:
		return p.steps.Pos.Errorf("the kind %s has no steps of its own", p.kind).Hintf(byMarks)
	case slices.Contains(views, p.View.Value):
		return p.steps.Pos.Errorf("this %s has no steps of its own", p.kind).
			Hintf("`bookfig kinds %s` says what one step is; or, %s", p.kind, byMarks)
	}
	return p.steps.Pos.Errorf("the view %s has no steps of its own", p.View.Value).Hintf("use `view: %s`; or, %s", views[0], byMarks)
}

// measured lists the steps that decide the box: the same whichever are shown, so that a step looks the same alone.
func (t *timeline) measured(marks []*annotate.Mark) []int {
	all := slices.Concat([]int{0, t.final}, t.Widest, t.shown)
	for _, mark := range marks {
		all = append(all, mark.Steps().Ends(t.final)...)
	}
	if t.Widest == nil && t.Draw != nil {
		stride := t.Steps/mostMeasured + 1
		for step := 0; step <= t.Steps; step += stride {
			all = append(all, step)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// marksAt returns those that show at a step.
func (t *timeline) marksAt(step int, marks []*annotate.Mark) []*annotate.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m *annotate.Mark) bool {
		return m.Steps() != nil && !m.Steps().Has(step, t.final)
	})
}

// finalMarks returns the marks of a panel that is not drawn by steps: it shows how the process ends.
func (p *panel) finalMarks() ([]*annotate.Mark, error) {
	if !p.marksComeAndGo() {
		return p.marks, nil
	}
	t, err := p.timeline()
	if err != nil {
		return nil, err
	}
	return t.marksAt(t.final, p.marks), nil
}

// addSteps adds the steps of a panel that are shown, and then unseen those that only help to decide their box.
func (c *composer) addSteps(p *panel, room scene.Room) error {
	t, err := p.timeline()
	if err != nil {
		return err
	}
	measured := t.measured(p.marks)
	scenes, err := c.drawSteps(p, t, measured, room)
	if err != nil {
		return err
	}
	// A mark that names no steps waits for its anchors. One that never finds them is left to be reported.
	waits := map[*annotate.Mark]bool{}
	for _, mark := range p.marks {
		found := func(step int) bool { return mark.Finds(scenes[step]) }
		waits[mark] = mark.Steps() == nil && t.Draw != nil && slices.ContainsFunc(measured, found)
	}
	// With nothing to follow it, the word Start says nothing.
	isStartAlone := len(c.figure.panels) == 1 && slices.Equal(t.shown, []int{0})
	panelAt := func(step int) layout.Panel {
		panel := p.layoutPanel(scenes[step], p.label)
		panel.Series = p.number + 1
		panel.Facts = forText(p.valueAt(step))
		panel.Marks = slices.DeleteFunc(t.marksAt(step, p.marks), func(m *annotate.Mark) bool { return waits[m] && !m.Finds(panel.Scene) })
		if p.label.Pos.Source == nil {
			panel.Label.Value = cmp.Or(panel.Scene.Caption, p.plainLabel(step))
			if isStartAlone && panel.Label.Value == p.Language.Say(phrase.Start) {
				panel.Label.Value = ""
			}
		}
		return panel
	}
	var before *layout.Panel
	for i, step := range t.shown {
		panel, err := c.address(p, panelAt(step))
		if err != nil {
			return err
		}
		if i > 0 && t.shown[i-1] != step-1 {
			before = nil
		}
		c.add(p, panel, accountOfStep(panel, before, step, p.label.Pos.Source != nil))
		before = &panel
	}
	shown := slices.Sorted(slices.Values(t.shown))
	for _, step := range measured {
		if _, seen := slices.BinarySearch(shown, step); !seen {
			c.request.Unseen = append(c.request.Unseen, panelAt(step))
		}
	}
	return nil
}

// drawSteps returns the scenes by step. Past the kind's last step, or if it has none, only the marks change.
func (c *composer) drawSteps(p *panel, t *timeline, measured []int, room scene.Room) (map[int]*scene.Scene, error) {
	if len(measured) > 2 && p.Bulk > maxBulk/len(measured) {
		return nil, tooBulky(p.steps.Pos, len(measured))
	}
	scenes := map[int]*scene.Scene{}
	var latest *scene.Scene
	for _, step := range measured {
		var err error
		switch {
		case t.Draw != nil && (latest == nil || step <= t.Steps):
			latest, err = t.Draw(step, room)
		case latest == nil:
			latest, err = p.Scene(room)
		case t.Draw != nil:
			still := *latest
			still.Change = ""
			latest = &still
		}
		if err := cmp.Or(c.figure.ctx.Err(), p.explain(err)); err != nil {
			return nil, err
		}
		if len(latest.Panels) > 0 {
			return nil, p.steps.Pos.Errorf("the view %s is made of panels, and panels do not nest", p.View.Value).
				Hintf("remove `steps`; `bookfig build --frames` shows its panels one after another")
		}
		scenes[step] = latest
		c.points += pointsIn(latest)
		if c.points > maxPoints {
			return nil, tooBulky(p.steps.Pos, len(scenes))
		}
	}
	return scenes, nil
}

func (p *panel) plainLabel(step int) string {
	if step == 0 {
		return p.Language.Say(phrase.Start)
	}
	return p.Language.Say(phrase.Step, strconv.Itoa(step))
}

// valueAt gives the facts of one step.
func (p *panel) valueAt(step int) func(name string) (kind.Value, error) {
	return func(name string) (kind.Value, error) {
		if spec.Keyword(name) == kind.StepFact {
			return kind.Int(step), nil
		}
		return p.value(name)
	}
}

// factOfSteps returns a fact as the marks and the key `steps` make it.
func (p *panel) factOfSteps(fact kind.Fact) kind.Fact {
	switch ofKind := fact.Value; {
	case fact.Name == kind.StepsFact:
		fact.Value = func() (kind.Value, error) {
			value, err := ofKind()
			if steps, _ := strconv.Atoi(value.Text); err == nil && steps < p.highestMarked() {
				value = kind.Int(p.highestMarked())
			}
			return value, err
		}
	case fact.Name == kind.StepFact && p.steps.Given:
		fact.Value = kind.From(p.timeline, func(t *timeline) kind.Value {
			if len(t.shown) == 1 {
				return kind.Int(t.shown[0])
			}
			return kind.List(t.shown, kind.Int)
		})
	}
	return fact
}

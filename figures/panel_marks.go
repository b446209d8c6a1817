package figures

// This file gives the marks that name panels to those panels.

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// parseMarks reads marks as a panel would its own.
func (p *panel) parseMarks(marks *spec.Node) ([]*annotate.Mark, error) {
	if marks == nil {
		return nil, nil
	}
	return annotate.Parse(marks, p.theme, p.ViewNames(), p.View.Value)
}

// isOnePanelEach reports whether each of the spec's panels is one on the page, so that its number is known unsolved.
func (f *Figure) isOnePanelEach() bool {
	return f.panelled && !slices.ContainsFunc(f.panels, func(p *panel) bool { return p.steps.Given })
}

// reshapePanels hands to each kind the edits of its geometry, which cannot wait until it has drawn.
func (f *Figure) reshapePanels() error {
	if !f.isOnePanelEach() {
		return nil
	}
	faults := []error{f.addressed.Check(len(f.panels))}
	for i, p := range f.panels {
		marks, err := p.parseMarks(f.addressed.In(i + 1))
		if err == nil {
			err = annotate.Reshape(marks, p.Reshape)
		}
		if err != nil {
			faults = append(faults, diag.InPanel(p.number, err))
		}
		if len(faults) > maxFaults {
			break
		}
	}
	return joinPanelFaults(faults, len(f.panels))
}

// address adds to the next panel on the page the marks that name it.
func (c *composer) address(p *panel, next layout.Panel) (layout.Panel, error) {
	marks, err := p.parseMarks(c.figure.addressed.In(len(c.request.Panels) + 1))
	if err != nil || len(marks) == 0 {
		return next, err
	}
	if !c.figure.isOnePanelEach() {
		err = annotate.Reshape(marks, func(scene.Reshape) error {
			return diag.Errorf("shape and bend change the geometry, which all steps share").Hintf("leave out the panel")
		})
	}
	next.Marks = slices.Concat(next.Marks, marks)
	next.AllMarks = slices.Concat(next.AllMarks, marks)
	return next, err
}

// addJoins adds the marks that join panels. One that asks for views is drawn if all its panels show one of them.
func (c *composer) addJoins() error {
	f := c.figure
	if err := f.addressed.Check(len(c.request.Panels)); err != nil {
		return err
	}
	var faults []error
	for _, join := range f.addressed.Joins {
		var marks []*annotate.Mark
		for _, view := range c.viewsOf(join.Panels) {
			var err error
			marks, err = annotate.Parse(join.Node, f.theme, c.viewNames(join.Panels), view)
			faults = append(faults, err)
			if err != nil || len(marks) == 0 {
				break
			}
		}
		// A frame shows one panel, so there is nothing to join.
		if len(marks) > 0 && !c.request.Frames {
			c.request.Joins = append(c.request.Joins, layout.Join{Join: join, Mark: marks[0]})
		}
	}
	return errors.Join(faults...)
}

// viewsOf lists the views that some panels of the page show.
func (c *composer) viewsOf(panels []int) (views []string) {
	for _, number := range panels {
		if view := c.sources[number-1].View.Value; !slices.Contains(views, view) {
			views = append(views, view)
		}
	}
	return views
}

// viewNames lists the views that some panels of the page could show.
func (c *composer) viewNames(panels []int) (views []string) {
	for _, number := range panels {
		views = append(views, c.sources[number-1].ViewNames()...)
	}
	slices.Sort(views)
	return slices.Compact(views)
}

// describeJoins says what joins the panels, or returns "".
func (c *composer) describeJoins() string {
	var marks []*annotate.Mark
	for _, join := range c.request.Joins {
		marks = append(marks, join.Mark)
	}
	whole := layout.Panel{Scene: &scene.Scene{}, Theme: c.request.Theme, Facts: c.request.Facts}
	return strings.Replace(describeMarks(whole, marks), "Marks:", "Between the panels:", 1)
}

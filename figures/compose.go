package figures

import (
	"cmp"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/output"
)

// composer has the kinds draw their scenes, and gathers them into what layout is asked for.
type composer struct {
	figure  *Figure
	request layout.Request
	// accounts puts each of the request's panels into words.
	accounts []account
	// sources has the panel of the spec that each of them comes from.
	sources []*panel
	// overall, if set, speaks for all the panels of a view that is made of them.
	overall *account
	// points is the size of the scenes so far.
	points int
}

func (f *Figure) compose(options DrawOptions, frames bool) (*composer, error) {
	c := &composer{figure: f, request: layout.Request{
		Theme:         f.theme,
		Facts:         forText(f.quoted),
		Unit:          f.points(f.unit).Value,
		Width:         f.points(f.width).Value,
		Height:        f.points(f.height).Value,
		Columns:       f.columns.Value,
		Gap:           f.points(f.gap),
		Between:       spec.Values(f.between.Value),
		Align:         f.align.Value,
		CentreDrawing: f.centre.Value == onDrawing,
		Frames:        frames,
		Anchors:       options.PrintAnchors,
		Spots:         options.ListAnchors,
		Stopped:       f.ctx.Err,
		Dark:          options.Scheme != output.Light,
	}}
	f.shared = nil
	abreast, err := c.countPanels()
	if err != nil {
		return nil, f.blameWords(err)
	}
	for _, p := range f.panels {
		if err := f.ctx.Err(); err != nil {
			return nil, err
		}
		add := c.addView
		if p.steps.Given {
			add = c.addSteps
		}
		if err := add(p, c.request.Room(p.theme, forText(p.value), abreast)); err != nil {
			return nil, f.blameWords(diag.InPanel(p.number, err))
		}
	}
	return c, c.addJoins()
}

// countPanels returns how many panels the spec asks for, and lets a lone process choose their columns.
func (c *composer) countPanels() (int, error) {
	count := 0
	for _, p := range c.figure.panels {
		if !p.steps.Given {
			count++
			continue
		}
		t, err := p.timeline()
		if err != nil {
			return 0, diag.InPanel(p.number, err)
		}
		count += len(t.shown)
		if count > maxPanels {
			return 0, p.steps.Pos.Errorf("too many panels: the limit is %d", maxPanels).Hintf(fewerPanels)
		}
		if t.Across != nil && !c.figure.panelled && !c.request.Frames && c.request.Columns == 0 {
			c.request.Columns = t.Across(count, c.request.Room(p.theme, forText(p.value), 1))
		}
	}
	return count, nil
}

func (c *composer) add(source *panel, panel layout.Panel, words account) {
	c.sources = append(c.sources, source)
	c.request.Panels = append(c.request.Panels, panel)
	c.accounts = append(c.accounts, words)
}

func (p *panel) layoutPanel(s *scene.Scene, label diag.Text) layout.Panel {
	return layout.Panel{Scene: s, Kind: p.kind, Marks: p.marks, AllMarks: p.marks, Label: label, Theme: p.theme, Facts: forText(p.value)}
}

// addView adds the one picture of a panel's view, or the several that the view is made of.
func (c *composer) addView(p *panel, room scene.Room) error {
	f := c.figure
	drawn, err := p.Scene(room)
	if err != nil {
		return p.explain(err)
	}
	c.points += pointsIn(drawn)
	if c.points > maxPoints && p.number > 1 {
		return tooBulky(f.panelsPos(), p.number)
	}
	panel := p.layoutPanel(drawn, p.label)
	panel.Marks, err = p.finalMarks()
	if err != nil {
		return err
	}
	if len(drawn.Panels) == 0 {
		panel, err = c.address(p, panel)
		if err != nil {
			return err
		}
		words := accountOf(panel)
		if p.label.Pos.Source == nil {
			panel.Label.Value = drawn.Caption
		}
		c.add(p, panel, words)
		return f.refuseArrangement()
	}
	if f.panelled {
		return p.View.Pos.Errorf("the view %s is made of panels, and panels do not nest", p.View.Value).
			Hintf("give it a spec of its own")
	}
	c.overall = new(accountOf(panel))
	c.request.Label = p.label
	if c.request.Columns == 0 {
		c.request.Columns = drawn.Columns
	}
	for i, part := range drawn.Panels {
		panel.Scene = part
		panel.Label = diag.Text{Value: part.Caption}
		marked, err := c.address(p, panel)
		if err != nil {
			return err
		}
		words := accountOfPart(marked, i, len(drawn.Panels))
		c.add(p, marked, words)
	}
	return nil
}

// describe returns the alt text of the whole, and a longer description if there is more to say.
func (c *composer) describe() (alt, description string) {
	accounts := c.accounts
	if c.overall != nil {
		accounts = []account{*c.overall}
	}
	alt, description = describe(accounts)
	joins := c.describeJoins()
	if joins == "" {
		return alt, description
	}
	description = sentences(cmp.Or(description, alt), joins)
	if longer := sentences(alt, joins); wordCount(longer) <= longestAlt {
		alt = longer
	}
	if description == alt {
		return alt, ""
	}
	return alt, description
}

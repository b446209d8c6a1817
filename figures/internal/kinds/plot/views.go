package plot

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/strip"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// picture is a plot with every text in its place, of which a view or a step shows some.
type picture struct {
	sheet         *sheet
	axes          scene.Scene
	series, areas []drawn
}

func (p *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	s := p.show(p.compose(room, nil, nil), 0)
	s.Alt = p.altOfAxes()
	return s, nil
}

func (p *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	if err := p.traced(); err != nil {
		return nil, err
	}
	s := p.show(p.compose(room, p.all(), p.areas.Value), len(p.all()))
	s.Alt, s.Description = p.words(len(p.all()))
	return s, nil
}

func (p *figure) process() (kind.Process, error) {
	return kind.Process{Steps: len(p.all()), Draw: p.drawStep, Widest: []int{len(p.all())}, Across: stepsInARow}, nil
}

// stepsInARow leaves each plot the room for its numbers and names.
func stepsInARow(panels int, room scene.Room) int {
	const narrowest = 16 // ems
	return strip.Across(panels, narrowest*room.Em, 1/usualAspect, room)
}

func (p *figure) drawStep(step int, room scene.Room) (*scene.Scene, error) {
	if err := p.traced(); err != nil {
		return nil, err
	}
	whole := p.compose(room, p.all(), p.areas.Value)
	if step > 0 {
		newest := &whole.series[step-1].shapes[0]
		newest.Role = map[sort]scene.Role{curveSort: scene.NewLine, pointsSort: scene.Current, barsSort: scene.New}[p.all()[step-1].sort]
		newest.Variant = 0
	}
	s := p.show(whole, step)
	s.Alt, s.Description = p.words(step)
	s.Caption = p.declared.Language.Say(phrase.Start)
	if step > 0 {
		s.Caption = p.declared.Language.Say(phrase.Step, strconv.Itoa(step))
		s.Change = "This adds " + p.all()[step-1].spoken() + "."
	}
	return s, nil
}

// compose draws the lines first, so that the numbers and then the names can keep clear of them.
func (p *figure) compose(room scene.Room, plotted []*series, areas []*area) picture {
	h := p.newSheet(room)
	whole := picture{sheet: h}
	axes := p.axes()
	var lines []scene.Part
	for i, a := range axes {
		axes[i].marked = a.choose(h.size().Dot(a.along), room)
		lines = append(lines, axes[i].drawLine(&whole.axes, h, p.grid.Value))
	}
	for i, s := range plotted {
		whole.series = append(whole.series, p.drawSeries(s, h))
		for _, shape := range whole.series[i].shapes {
			h.chart(shape.Path, firstSeries<<i)
		}
	}
	placed := drawScales(&whole.axes, h, axes)
	whole.axes.Anchors = []scene.Family{scene.Listed("axis", lines...), ticks.Anchors(placed, constantValue)}
	for _, a := range areas {
		whole.areas = append(whole.areas, p.drawArea(a, h))
	}
	// Bars without a name are no rivals for one.
	var nameless owners
	for i, s := range plotted {
		if s.sort == barsSort && p.nameOf(s).Value == "" {
			nameless |= firstSeries << i
		}
	}
	for i, s := range plotted {
		if text := p.nameOf(s); text.Value != "" {
			whole.series[i].labels = []scene.Label{h.name(s, text, firstSeries<<i|nameless, p.spotsOf(s, h))}
		}
	}
	return whole
}

// show returns the axes with the first few series, and the areas that those bound.
func (p *figure) show(whole picture, count int) *scene.Scene {
	h := whole.sheet
	s := whole.axes
	s.Frame = scene.Box{Max: h.steps}
	s.Step = h.step
	s.Position = func(x, y float64) geometry.Vec {
		return p.place(h, x, y).Steps
	}
	s.Constant = func(text diag.Text) (float64, error) {
		c, err := parseConstant(text)
		return c.value, err
	}
	shown := slices.Clone(whole.series[:count])
	for i, d := range whole.areas {
		if a := p.areas.Value[i]; max(a.under.Value, a.over.Value) <= count {
			shown = append(shown, d)
		}
	}
	var parts []scene.Part
	for _, d := range shown {
		s.Shapes = append(s.Shapes, d.shapes...)
		s.Labels = append(s.Labels, d.labels...)
		parts = append(parts, d.part)
	}
	s.Shapes = slices.DeleteFunc(s.Shapes, func(shape scene.Shape) bool { return len(shape.Path.Points) == 0 })
	s.Anchors = append(s.Anchors, p.anchors(h, parts)...)
	return &s
}

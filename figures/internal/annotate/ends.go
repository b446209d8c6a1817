package annotate

// This file draws what stands on a line: its ends and its ticks.

import (
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// end is how a line starts or ends.
type end string

const (
	openEnd   end = "open"
	closedEnd end = "closed"
	arrowEnd  end = "arrow"
	barEnd    end = "bar"
	plainEnd  end = "none"
)

// endRadius, in points, is that of an open or closed end on a line of no width.
const endRadius = 1.9

func (e end) isDisc() bool { return e == openEnd || e == closedEnd }

func (e end) isMarked() bool { return e.isDisc() || e == barEnd }

func endsType() spec.Type[[2]end] {
	word := spec.OneOf("end", string(openEnd), string(closedEnd), string(arrowEnd), string(barEnd), string(plainEnd))
	one := spec.Type[end]{Doc: word.Doc, Schema: word.Schema, Parse: func(n *spec.Node) (end, error) {
		name, err := word.Parse(n)
		return end(name), err
	}}
	return spec.Pair(one, "[start, end], each "+word.Doc)
}

// finishEnds marks the ends of the path that has just been drawn.
func (o *Overlay) finishEnds(m *Mark, path scene.Path) {
	if !m.ends.Given {
		return
	}
	isInterval := m.ends.Value[0].isDisc() || m.ends.Value[1].isDisc()
	if isInterval && o.runsAlongALine(scene.Part{Outline: nudged(path, m.offset())}) {
		// It would be lost on its axis.
		o.makeHeavy(m)
	}
	width := o.Shapes[len(o.Shapes)-1].Style.Width
	for i, inward := range [...]scene.Path{path, path.Reversed()} {
		tip := inward.Points[0]
		switch e := m.ends.Value[i]; {
		case e == barEnd:
			o.tick(m, tip, o.towards(tip, inward.Points[1]).Unit(), 1)
		case e.isDisc():
			o.endDisc(m, tip, scene.Radius{Points: endRadius + float64(width/4)}, e)
		}
	}
}

func (o *Overlay) endDisc(m *Mark, at scene.Point, radius scene.Radius, e end) {
	style := *o.finePen(m)
	if style.Stroke == nil {
		return
	}
	style.Fills = []theme.Fill{{Paint: style.Stroke}}
	if e == openEnd {
		style.Fills = o.Theme.Style(string(scene.Paper)).Fills
	}
	o.Shapes = append(o.Shapes, Shape{Path: scene.Circle(at.Nudge(m.offset()), radius), Style: &style, Level: OnTop, Free: true})
}

// finePen returns a style in the colour of a mark's line, but unbroken and no heavier than usual.
func (o *Overlay) finePen(m *Mark) *theme.Style {
	if o.finePens[m] != nil {
		return o.finePens[m]
	}
	plain := o.Theme.Style(string(scene.Mark))
	style := o.Theme.Style(string(scene.Mark), m.style.Value)
	if m.sort.Name != "polygon" && m.sort.Name != "angle" {
		style = o.pen(style, m.style.Value)
	}
	pen := *style
	pen.Dash = nil
	pen.Width = min(pen.Width, plain.Width)
	o.finePens[m] = &pen
	return &pen
}

// ticksOn returns the number of ticks on a side, which counts from 0.
func (m *Mark) ticksOn(side int) int {
	if len(m.ticks.Value) == 0 {
		return 0
	}
	return m.ticks.Value[side%len(m.ticks.Value)].Value
}

// clearance returns how far, in points, a label must stand off to clear the ticks and ends.
func (m *Mark) clearance() float64 {
	if m.ticks.Given || m.ends.Value[0].isMarked() || m.ends.Value[1].isMarked() {
		return outline.TickReach
	}
	return 0
}

func (m *Mark) checkTicks(sides int) error {
	if given := len(m.ticks.Value); m.ticks.Given && given != 1 && given != sides {
		numbers := prose.Count(given, "number")
		return m.ticks.Pos.Errorf("ticks has %s, and this %s has %s", numbers, m.sort.Name, prose.Count(sides, "side")).
			Hintf("give one number for all, or one for each side in turn, with 0 for none")
	}
	return nil
}

func (o *Overlay) tick(m *Mark, at scene.Point, along geometry.Vec, count int) {
	if count > 0 {
		o.Shapes = append(o.Shapes, Shape{Path: outline.Ticks(at.Nudge(m.offset()), along, count), Style: o.finePen(m), Free: true})
	}
}

func (o *Overlay) tickSides(m *Mark, corners []scene.Point) {
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		o.tick(m, from.Lerp(to, 0.5), o.towards(from, to).Unit(), m.ticksOn(i))
	}
}

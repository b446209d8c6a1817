package annotate

import (
	"math"

	"bookfig/figures/internal/annotate/siting"
	"bookfig/figures/internal/lanes"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	braceGap   = 3
	braceThick = 0.5
)

// brace draws a brace or a bar.
func (o *Overlay) brace(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	if m.centred() {
		return m.side.Pos.Errorf("a %s cannot stand in the centre", m.sort.Name).
			Hintf("give a side such as above or left, or none for the outer side")
	}
	if m.ends.Given {
		return m.ends.Pos.Errorf("a bar's ends can only be arrows to the cells of a row that it runs beside").
			Hintf("write ends: [none, arrow] on an array or a board's outer row; elsewhere, draw a line with ends")
	}
	if o.spansABreak(parts) {
		return m.on.Pos.Errorf("this %s spans a break in a row that is too long for one line", m.sort.Name).
			Hintf("give each line a mark of its own, or the figure a greater width")
	}
	out := o.site().BraceSide(parts, m.side.Value)
	if m.upright.Value {
		out = o.site().UprightSide(parts, m.side.Value)
		if math.Abs(out.X*out.Y) > negligible {
			return m.side.Pos.Errorf("an upright %s cannot face a slanting side", m.sort.Name).Hintf("give left, right, above or below")
		}
	}
	if m.side.Given && math.Abs(out.Dot(m.side.Value)) < negligible {
		return m.side.Pos.Errorf("this side lies along the %s", m.sort.Name).Hintf("give a side across it, or none for the outer side")
	}
	along := out.Left().Mul(-1)
	level := o.site().Extreme(parts, out).Add(o.headingsBeside(parts, out)).Nudge(out.Mul(braceGap))
	start := siting.Slide(o.site().Extreme(parts, along.Mul(-1)), level, out)
	end := siting.Slide(o.site().Extreme(parts, along), level, out)
	if o.towards(start, end).Len() < invisible {
		return m.on.Pos.Errorf("this %s has nothing to span", m.sort.Name).
			Hintf("give it two anchors, apart along the side that it stands on")
	}
	if m.sort.Name == "bar" {
		path, places := lanes.Bar(start, end, out)
		o.draw(m, path, 0, places)
		return nil
	}
	o.curl(m, start, end, out)
	return nil
}

// curl draws a brace between its tips.
func (o *Overlay) curl(m *Mark, start, end scene.Point, out geometry.Vec) {
	path, point := outline.Brace(start, end, out, o.Scale)
	o.draw(m, path, 0, []scene.Place{{At: point, Side: out, Gap: braceThick}})
}

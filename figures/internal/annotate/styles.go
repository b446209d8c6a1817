package annotate

import (
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// A style is for areas, lines and type alike. What one of them has no use for is put to its nearest use, not dropped.

// onlyFills reports whether styles such as grey or shade give a fill and say nothing of lines.
func (o *Overlay) onlyFills(choices ...*theme.Choice) bool {
	alone := o.Theme.Style(string(scene.Text), choices...)
	return len(alone.Fills) > 0 && alone.Stroke == nil
}

// pen returns the style for a line: if the choices only fill, it takes the colour of that fill.
func (o *Overlay) pen(style *theme.Style, choices ...*theme.Choice) *theme.Style {
	if !o.onlyFills(choices...) || len(style.Fills) == 0 || style.Fills[0].Paint == nil {
		return style
	}
	if o.pens[style] == nil {
		pen := *style
		pen.Stroke = style.Fills[0].Paint
		pen.Fills = nil
		o.pens[style] = &pen
	}
	return o.pens[style]
}

// dress gives a label the fill and line of its mark's style: as a frame, or a line alone to its pointer.
func (o *Overlay) dress(l *Label, m *Mark) {
	style := o.Theme.Style(string(l.Role), m.style.Value)
	if len(style.Fills) > 0 || style.Stroke != nil && !m.pointer.Value {
		l.Frame = style
	} else {
		l.Pointer = o.Theme.Style(string(scene.Pointer), m.style.Value)
	}
}

// makeHeavy gives the shape that a mark has just drawn the weight of an outline, unless its style has a width.
func (o *Overlay) makeHeavy(m *Mark) {
	if m.style.Value.Wishes().Width {
		return
	}
	shape := &o.Shapes[len(o.Shapes)-1]
	heavy := *shape.Style
	heavy.Width = o.Theme.Style(string(scene.Outline)).Width
	shape.Style = &heavy
}

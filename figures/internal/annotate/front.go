package annotate

// This file lets a mark cover what was drawn before it.

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// mostAvoided bounds the covers that one label looks for room between.
const mostAvoided = 32

// bringToFront makes the shapes from some index on opaque, and has the lines among them cut those that they cross.
func (o *Overlay) bringToFront(first, tier int) error {
	for i := range o.Shapes[first:] {
		shape := &o.Shapes[first+i]
		if !shape.Path.Closed() {
			shape.Cuts = true
			continue
		}
		if shape.Style.Hidden {
			continue
		}
		if len(shape.Style.Fills) == 0 || shape.Style.Fills[0].Paint == nil {
			shape.Style = o.onPaper(shape.Style)
		}
		o.covers.Add(shape.Path, o.Scale, tier)
	}
	return o.covers.CheckSize()
}

// onPaper returns a style with paper for its fill, or under its hatching.
func (o *Overlay) onPaper(style *theme.Style) *theme.Style {
	var fill theme.Fill
	if len(style.Fills) > 0 {
		fill = style.Fills[0]
	}
	fill.Paint = &o.Theme.Paper
	opaque := *style
	opaque.Fills = []theme.Fill{fill}
	return &opaque
}

// uncoverLabels moves an area's label to what is left of the area, and takes from each label the places that are covered.
// One that has none left is not drawn.
func (o *Overlay) uncoverLabels() {
	for i := 0; i < len(o.Labels) && !o.covers.IsEmpty() && o.Stopped() == nil; i++ {
		label := &o.Labels[i]
		if area, ok := o.areas[i]; ok {
			if over := o.covers.Over(area.Outline.Bounds(o.Scale), label.tier); len(over) > 0 {
				area.At = o.site().Roomiest(area, over[:min(len(over), mostAvoided)])
				label.Places = append(o.site().Within(area), o.site().Pointing(area, geometry.Vec{})...)
			}
		}
		label.Places = slices.DeleteFunc(slices.Clone(label.Places), func(place scene.Place) bool {
			middle := place.At.Nudge(label.Shift).Nudge(place.Side.Mul(place.Gap + float64(o.Theme.FontSize/2)))
			if place.Pointer != nil {
				middle = *place.Pointer
			}
			at := middle.Scaled(o.Scale)
			holds := func(path scene.Path) bool { return path.Contains(at, o.Scale) }
			return slices.ContainsFunc(o.covers.Over(scene.Box{Min: at, Max: at}, label.tier), holds)
		})
	}
}

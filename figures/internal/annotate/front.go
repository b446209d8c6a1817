package annotate

// This file lets a mark cover what was drawn before it.

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// maxCovers bounds the areas in front, with each of which every label is compared, and maxCoverAnchors their outlines.
const maxCovers, maxCoverAnchors = 500, 10_000

// mostAvoided bounds the covers that one label looks for room between.
const mostAvoided = 32

// cover is an area that hides the labels of lower tiers.
type cover struct {
	path   scene.Path
	bounds scene.Box
	tier   int
}

// bringToFront makes the shapes from some index on opaque, and has the lines among them cut those that they cross.
func (o *Overlay) bringToFront(first, tier int) error {
	if len(o.covers) > maxCovers || o.coverAnchors > maxCoverAnchors {
		return nil // An earlier mark has reported it.
	}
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
		o.covers = append(o.covers, cover{shape.Path, shape.Path.Bounds(o.Scale), tier})
		const pointsPerAnchor = 6 // of a curve
		o.coverAnchors += len(shape.Path.Points) / pointsPerAnchor
	}
	if o.coverAnchors > maxCoverAnchors {
		return diag.Errorf("the areas in front have too many anchors: the limit is %d", maxCoverAnchors).Hintf("use fewer in each curve")
	}
	if len(o.covers) > maxCovers {
		return diag.Errorf("too many areas are in front: the limit is %d", maxCovers).Hintf("remove `front` from those that cover nothing")
	}
	return nil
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
	for i := 0; i < len(o.Labels) && len(o.covers) > 0 && o.Stopped() == nil; i++ {
		label := &o.Labels[i]
		if area, ok := o.areas[i]; ok {
			if over := o.coversOver(area.Outline.Bounds(o.Scale), label.tier); len(over) > 0 {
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
			return slices.ContainsFunc(o.coversOver(scene.Box{Min: at, Max: at}, label.tier), holds)
		})
	}
}

// coversOver lists the covers above a tier that may reach a box, which is in points.
func (o *Overlay) coversOver(box scene.Box, tier int) (paths []scene.Path) {
	for _, c := range o.covers {
		apart := c.bounds.Min.X > box.Max.X || c.bounds.Max.X < box.Min.X || c.bounds.Min.Y > box.Max.Y || c.bounds.Max.Y < box.Min.Y
		if c.tier > tier && !apart {
			paths = append(paths, c.path)
		}
	}
	return paths
}

package annotate

import (
	"bookfig/figures/internal/annotate/inks"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	dotRadius   = 1.75
	padding     = 2.5
	typePadding = 0.5
)

func (o *Overlay) dot(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	radius := scene.Radius{Points: dotRadius}
	if m.radius.Given {
		radius = m.radius.Value
	}
	style := inks.Ringed(o.Theme.Style(string(scene.Dot), m.style.Value), o.Theme)
	for _, part := range parts {
		o.dots[part.At] = radius
		disc := scene.Circle(part.At.Nudge(m.offset()), radius)
		o.Shapes = append(o.Shapes, Shape{Path: disc, Style: style, Level: OnTop, Free: true})
		o.write(m, part.Name, o.places(m, scene.Part{At: part.At, Radius: part.Radius}))
	}
	return err
}

// enclose draws an outline that surrounds something, so its label stands outside.
func (o *Overlay) enclose(m *Mark, centre scene.Point, rim scene.Path) {
	ring := scene.Part{At: centre, Outline: rim}
	var places []scene.Place
	if m.side.Given {
		places = o.places(m, ring)
	} else if m.text.Given {
		places = o.site().Outside(ring)
	}
	o.draw(m, rim, 0, places)
}

// distance returns the radius of the circle about one point through another.
func (o *Overlay) distance(centre, through scene.Point) scene.Radius {
	gap := through.Sub(centre)
	heading := o.towards(centre, through).Unit()
	return scene.Radius{Steps: gap.Steps.Dot(heading), Points: gap.Offset.Dot(heading)}
}

func (o *Overlay) circle(m *Mark) error {
	parts, err := o.parts(m, 1, 3)
	if err != nil {
		return err
	}
	centre := parts[0].At
	radius := m.radius.Value
	switch {
	case len(parts) > 1 && m.radius.Given:
		return m.radius.Pos.Errorf("a circle through a point already has its radius").
			Hintf("give either the point or the radius")
	case len(parts) == 3:
		var exists bool
		centre, exists = outline.Circumcentre(parts[0].At, parts[1].At, parts[2].At, o.Scale)
		if !exists {
			return m.on.Pos.Errorf("no circle passes through three anchors in a line").
				Hintf("move one, or give [centre, point on the circle]")
		}
		radius = o.distance(centre, parts[0].At)
	case len(parts) == 2 && parts[1].At == centre:
		return m.on.Pos.Errorf("this circle passes through its own centre").Hintf("give it different anchors")
	case len(parts) == 2:
		radius = o.distance(centre, parts[1].At)
	case !m.radius.Given:
		centre, radius = o.ring(parts[0])
	}
	o.enclose(m, centre, scene.Circle(centre, radius))
	return nil
}

// ring returns the circle that picks out a part. It keeps within a cell, so as to spare the neighbours.
func (o *Overlay) ring(part scene.Part) (scene.Point, scene.Radius) {
	if o.isCell(part) {
		const inset = 1.4
		radius := o.distance(part.At, part.Outline.Points[0].Lerp(part.Outline.Points[1], 0.5))
		radius.Points -= min(inset, radius.Steps*o.Scale/4)
		return part.At, radius
	}
	shapeless := part.Radius == 0 && !o.shapesOf[part.Name] && len(o.Scene.Boards) == 0
	if text := o.textAt(part); text != (geometry.Vec{}) && shapeless {
		// All that there is to see of the part is its label.
		return part.At, scene.Radius{Points: text.Len() + padding}
	}
	farthest := func(centre scene.Point) scene.Point {
		best := part.At.Nudge(scene.Right.Mul(max(o.site().Radius(part), dotRadius)))
		for line := range part.Outline.Stretches() {
			for _, p := range line {
				if o.towards(centre, p).Len() > o.towards(centre, best).Len() {
					best = p
				}
			}
		}
		return best
	}
	size := func(centre scene.Point) float64 { return o.towards(centre, farthest(centre)).Len() }
	low, high := o.site().Corners([]scene.Part{part}, 0)
	centre := part.At
	if middle := low.Lerp(high, 0.5); size(middle) < size(centre)-invisible {
		centre = middle
	}
	radius := o.distance(centre, farthest(centre))
	radius.Points += padding
	return centre, radius
}

func (o *Overlay) box(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	pad := padding
	first := parts[0]
	onlyType := !o.shapesOf[first.Name] && len(o.labelsOf[first.Name]) > 0
	if len(o.Scene.Boards) == 0 && first.Outline.Closed() && onlyType {
		// Type brings its own margin, and its neighbours are close.
		pad = typePadding
	}
	for _, part := range parts {
		pad = max(pad, part.Margin)
	}
	if first.Name == "figure" && o.Theme.Edition.Has(edition.BoxesClearDots) {
		pad += o.site().Overhang()
	}
	low, high := o.site().Corners(parts, pad)
	o.enclose(m, low.Lerp(high, 0.5), scene.RoundedRectangle(low, high, scene.Radius{Points: padding}))
	return nil
}

package annotate

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// drawArea draws a shape whose label stands inside it, at its middle.
func (o *Overlay) drawArea(m *Mark, area scene.Part) {
	if m.text.Given && !m.side.Given {
		o.areas[len(o.Labels)] = area
	}
	o.draw(m, area.Outline, 0, o.places(m, area))
}

// drawIrregular draws an area whose middle may have no room for its label.
func (o *Overlay) drawIrregular(m *Mark, path scene.Path) {
	area := scene.Part{At: outline.Mean(path), Outline: path}
	if m.text.Given {
		area.At = o.site().Roomiest(area, nil)
	}
	o.drawArea(m, area)
}

// atEachCentre reports whether the mark gives a shape's size, so that its anchors are centres.
func (m *Mark) atEachCentre() bool {
	return m.size.Given || m.radii.Given || m.sides.Given && m.radius.Given
}

// stamp draws a shape about each of a mark's anchors.
func (o *Overlay) stamp(m *Mark, shape scene.Path, draw func(*Mark, scene.Part)) error {
	parts, err := o.parts(m, 1, maxParts)
	cost := len(shape.Points) / anchors.PointsPerPart
	if m.ticks.Given {
		cost = len(shape.Points)
	}
	for _, part := range parts {
		if err := cmp.Or(o.Stopped(), o.spend(cost)); err != nil {
			return err
		}
		draw(m, scene.Part{At: part.At, Outline: outline.Placed(shape, m.turn.Value, part.At)})
	}
	return err
}

func (o *Overlay) polygon(m *Mark) error {
	switch {
	case m.sides.Given:
		return cmp.Or(o.regularPolygon(m), m.checkTicks(m.sides.Value))
	case m.radius.Given:
		return noUse("a polygon through its corners", "radius", m.radius.Pos).Hintf("for a regular polygon give its centre, and `sides`")
	case m.turn.Given:
		return noUse("a polygon through its corners", "turn", m.turn.Pos).Hintf("for a regular polygon give its centre, and `sides`")
	}
	parts, err := o.parts(m, 3, maxParts)
	if err != nil {
		return err
	}
	corners := middles(parts)
	o.drawIrregular(m, scene.Polygon(corners...))
	o.labelSides(m, corners, true)
	o.tickSides(m, corners)
	return m.checkTicks(len(corners))
}

func (o *Overlay) regularPolygon(m *Mark) error {
	draw := func(m *Mark, area scene.Part) {
		o.drawArea(m, area)
		o.tickSides(m, area.Outline.Points)
	}
	if m.radius.Given {
		return o.stamp(m, outline.Standing(m.radius.Value, m.sides.Value), draw)
	}
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	centre := parts[0].At
	if len(parts) != 2 || o.towards(centre, parts[1].At).Len() < invisible {
		return m.sides.Pos.Errorf("this does not fix the size of a regular polygon").
			Hintf("add `radius`, or give it [centre, corner]; one through its corners has no use for `sides`")
	}
	shape := outline.Regular(parts[1].At.Sub(centre), m.sides.Value)
	draw(m, scene.Part{At: centre, Outline: outline.Placed(shape, m.turn.Value, centre)})
	return nil
}

func (o *Overlay) rectangle(m *Mark) error {
	if m.size.Given {
		return o.stamp(m, outline.Oblong(m.size.Value), o.drawRectangle)
	}
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	// A corner is the middle of a point or vertex, whatever is drawn there, and the far edge of an area.
	var held scene.Path
	for _, part := range parts {
		held.Append(scene.Polyline(part.At))
		if part.Radius == 0 {
			held.Append(part.Outline)
		}
	}
	low, high := outline.Corners(held, o.Scale)
	if size := o.towards(low, high); min(size.X, size.Y) < invisible {
		return m.on.Pos.Errorf("this rectangle has no area").Hintf("give it opposite corners, or a centre and `size: [width, height]`")
	}
	centre := low.Lerp(high, 0.5)
	shape := scene.Rectangle(low, high)
	if m.turn.Given {
		shape = outline.Placed(scene.Rectangle(low.Sub(centre), high.Sub(centre)), m.turn.Value, centre)
	}
	o.drawRectangle(m, scene.Part{At: centre, Outline: shape})
	if m.front.Value && o.isCell(parts[0]) {
		// It covers half of any heavy line that it runs along.
		o.makeHeavy(m)
	}
	return nil
}

// drawRectangle leaves out the stretches that an earlier one has dashed, since two sets of dashes would fill each other's gaps.
func (o *Overlay) drawRectangle(m *Mark, area scene.Part) {
	// Only the latest so many are looked at.
	const mostCompared = 200
	o.drawArea(m, area)
	shape := &o.Shapes[len(o.Shapes)-1]
	if len(shape.Style.Dash) == 0 || shape.Style.Hidden || m.front.Value {
		return
	}
	rest, shares := outline.Unshared(shape.Path, o.dashed[max(len(o.dashed)-mostCompared, 0):], o.Scale)
	o.dashed = append(o.dashed, shape.Path)
	if !shares {
		return
	}
	line := Shape{Path: rest, Style: shape.Style, Free: true}
	shape.Style = o.unframed(shape.Style)
	if len(rest.Ops) > 0 {
		o.Shapes = append(o.Shapes, line)
	}
}

func (o *Overlay) ellipse(m *Mark) error {
	if m.radii.Given {
		return o.stamp(m, outline.Ellipse(m.radii.Value), func(m *Mark, ring scene.Part) { o.enclose(m, ring.At, ring.Outline) })
	}
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	if len(parts) > maxFollowed {
		return m.tooManyToFollow()
	}
	turn := m.turn.Value
	if !m.turn.Given {
		turn = o.slantOf(parts)
	}
	var held scene.Path
	for _, part := range parts {
		held.Append(outline.Placed(o.halo(part), -turn, scene.Point{}))
	}
	centre, shape := outline.EllipseRound(held, o.Scale)
	centre = centre.Turn(turn)
	o.enclose(m, centre, outline.Placed(shape, turn, centre))
	return nil
}

// slantOf returns the angle of the line that some parts stand in, or 0 if they stand in none.
func (o *Overlay) slantOf(parts []scene.Part) float64 {
	first := parts[0].At
	line := o.towards(first, parts[len(parts)-1].At)
	// A part may stray from the line by this share of its length.
	const stray = 0.15
	strays := func(p scene.Part) bool { return math.Abs(line.Unit().Cross(o.towards(first, p.At))) > stray*line.Len() }
	if line == (geometry.Vec{}) || slices.ContainsFunc(parts, strays) {
		return 0
	}
	return line.Angle()
}

// halo returns what a ring round a part must hold: its outline, and a margin round its dot or text.
func (o *Overlay) halo(part scene.Part) scene.Path {
	// margin is in points.
	const margin = 4
	radius := max(o.site().Radius(part), dotRadius, o.textAt(part).Len())
	halo := scene.Circle(part.At, scene.Radius{Points: radius + margin})
	halo.Append(part.Outline)
	return halo
}

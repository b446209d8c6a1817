package annotate

import (
	"math"
	"slices"

	"bookfig/figures/internal/annotate/siting"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	arrowGap   = 1.2
	textGap    = 2
	leastCurve = 0.01
)

// maxFollowed bounds the anchors of a curve, an arrow in hops or an ellipse round them, which work hard for each.
const maxFollowed = 1000

func (m *Mark) tooManyToFollow() error {
	return m.on.Pos.Errorf("this %s has too many anchors: the limit is %d", m.sort.Name, maxFollowed).Hintf("give it fewer")
}

// line draws a line or an arrow.
func (o *Overlay) line(m *Mark) error {
	parts, err := o.parts(m, 2, maxParts)
	if err != nil {
		return err
	}
	if m.side.Given && !m.text.Given {
		return m.sideWithoutLabel()
	}
	if len(parts) > maxFollowed && o.inHops(m) {
		return m.tooManyToFollow()
	}
	for i, to := range parts[1:] {
		if o.towards(parts[i].At, to.At).Len() == 0 {
			return m.on.Pos.Errorf("this %s joins a place to itself", m.sort.Name).Hintf("give it different anchors")
		}
	}
	for _, hop := range o.hopsOf(m, parts) {
		if err := o.Stopped(); err != nil {
			return err
		}
		o.drawHop(m, hop)
	}
	return m.checkTicks(len(parts) - 1)
}

// inHops reports whether the mark is an arrow that starts afresh at each anchor.
func (o *Overlay) inHops(m *Mark) bool {
	if m.hops.Given {
		return m.hops.Value
	}
	return m.sort.Name == "arrow" && o.Theme.Edition.Has(edition.ArrowHops)
}

// hopsOf cuts a line's anchors into those of each stretch that is drawn by itself.
func (o *Overlay) hopsOf(m *Mark, parts []scene.Part) [][]scene.Part {
	// A plain line does not run through the hollow dots or rings at its corners.
	isPlain := m.sort.Name == "line" && !m.text.Given && !m.labels.Given && !m.ends.Given && !m.ticks.Given
	pauses := isPlain && len(parts) <= maxFollowed && slices.ContainsFunc(parts, o.isHollow)
	if len(parts) <= 2 || !m.joins() || !o.inHops(m) && !pauses {
		return [][]scene.Part{parts}
	}
	hops := make([][]scene.Part, len(parts)-1)
	for i := range hops {
		hops[i] = parts[i : i+2]
	}
	return hops
}

func (o *Overlay) isHollow(part scene.Part) bool {
	return part.Solid || o.Theme.Edition.Has(edition.LinesPauseAtRings) && part.Radius > 0 && o.textAt(part) != (geometry.Vec{})
}

func (o *Overlay) drawHop(m *Mark, parts []scene.Part) {
	var path scene.Path
	for i, to := range parts[1:] {
		leg := scene.Link(parts[i].At, 0, to.At, 0, m.bend.Value)
		o.tick(m, leg.Along(0.5), o.towards(parts[i].At, to.At).Unit(), m.ticksOn(i))
		if i > 0 {
			leg.Ops = leg.Ops[1:]
			leg.Points = leg.Points[1:]
		}
		path.Append(leg)
	}
	o.drawOpen(m, o.stopShort(m, path, parts[0], parts[len(parts)-1]))
	o.labelSides(m, middles(parts), false)
}

func (o *Overlay) curve(m *Mark) error {
	parts, err := o.parts(m, 2, maxParts)
	if err != nil {
		return err
	}
	points := middles(parts)
	switch {
	case len(points) > maxFollowed:
		return m.tooManyToFollow()
	case !slices.ContainsFunc(points, func(p scene.Point) bool { return o.towards(points[0], p).Len() > leastCurve }):
		return m.on.Pos.Errorf("this curve stays in one place").Hintf("give it different anchors")
	case m.closed.Value && m.ends.Given:
		return noUse("a closed curve", "ends", m.ends.Pos).Hintf("remove `ends` or `closed`")
	}
	path := outline.Smooth(points, m.closed.Value, o.Scale)
	if m.closed.Value {
		o.drawIrregular(m, path)
		return nil
	}
	o.drawOpen(m, o.stopShort(m, path, parts[0], parts[len(parts)-1]))
	return nil
}

// drawOpen draws an open path with its ends and its label.
func (o *Overlay) drawOpen(m *Mark, path scene.Path) {
	places, onLine := o.linePlaces(m, path)
	o.draw(m, path, m.heads(), places)
	o.standOnLine(m, onLine)
	o.finishEnds(m, path)
}

func (m *Mark) heads() scene.Heads {
	var heads scene.Heads
	if m.both.Value || m.ends.Value[0] == arrowEnd {
		heads |= scene.HeadAtStart
	}
	if m.sort.Name == "arrow" || m.ends.Value[1] == arrowEnd {
		heads |= scene.HeadAtEnd
	}
	return heads
}

// linePlaces lists the places for the label of an open path, and says whether it is to stand on the path.
func (o *Overlay) linePlaces(m *Mark, path scene.Path) (places []scene.Place, onLine bool) {
	if m.centred() {
		return []scene.Place{{At: o.frame().AlongLine(path, geometry.Vec{}, false)[0].At}}, true
	}
	places = o.frame().AlongLine(path, m.side.Value, false)
	for i := range places {
		places[i].Gap += m.clearance()
	}
	return places, false
}

// standOnLine says whether the label that a mark has just written belongs on its line.
func (o *Overlay) standOnLine(m *Mark, onLine bool) {
	if m.text.Given {
		o.Labels[len(o.Labels)-1].OnLine = onLine
	}
}

// stopShort trims a path to the rims of the parts at its ends. Between areas that
// touch, or nearly, nothing would be left, so it then stops only at what is in them.
func (o *Overlay) stopShort(m *Mark, path scene.Path, from, to scene.Part) scene.Path {
	isArrow := m.heads() != 0
	// What is left must be as long as a pointer, or this share of the whole, or as a last resort so many points.
	const leastKept, shortest = 0.3, 3
	for _, atAreas := range []bool{isArrow, false} {
		trimmed, end := path.TrimEnd(o.body(to, m.ends.Value[1], atAreas, isArrow))
		trimmed, start := trimmed.Reversed().TrimEnd(o.body(from, m.ends.Value[0], atAreas, isArrow))
		kept := o.towards(trimmed.Points[0], trimmed.Points[len(trimmed.Points)-1]).Len()
		if start > 0 && end > 0 && (kept > siting.NearPointer || start*end > leastKept || !atAreas && kept > shortest) {
			return trimmed.Reversed()
		}
	}
	return path
}

// body returns a test for the points that a line to the part must keep out of.
func (o *Overlay) body(part scene.Part, e end, atAreas, isArrow bool) func(scene.Point) bool {
	if e.isMarked() {
		// An end that is itself a mark stands exactly on its anchor.
		return func(scene.Point) bool { return false }
	}
	radius := o.site().Radius(part)
	if part.Bare && !isArrow {
		radius = o.site().Radius(scene.Part{At: part.At})
	}
	if isArrow && radius > 0 {
		radius += arrowGap
	}
	text := o.textAt(part)
	if text != (geometry.Vec{}) {
		text = text.Add(geometry.Vec{X: textGap, Y: textGap})
	}
	return func(p scene.Point) bool {
		off := o.towards(part.At, p)
		inDot := off.Len() < radius
		inText := part.Radius == 0 && math.Abs(off.X) < text.X && math.Abs(off.Y) < text.Y
		return inDot || inText || (atAreas || part.Solid) && part.Outline.Closed() && o.encloses(part.Outline, p)
	}
}

package annotate

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	arrowGap = 1.2
	textGap  = 2
)

// line draws a line or an arrow.
func (o *Overlay) line(m *Mark) error {
	parts, err := o.parts(m, 2, maxParts)
	if err != nil {
		return err
	}
	if m.side.Given && !m.text.Given {
		return m.sideWithoutLabel()
	}
	var path scene.Path
	for i, to := range parts[1:] {
		if o.towards(parts[i].At, to.At).Len() == 0 {
			return m.on.Pos.Errorf("this %s joins a place to itself", m.sort.Name).Hintf("give it different anchors")
		}
		leg := scene.Link(parts[i].At, 0, to.At, 0, m.bend.Value)
		if i > 0 {
			leg.Ops = leg.Ops[1:]
			leg.Points = leg.Points[1:]
		}
		path.Append(leg)
	}
	heads := m.heads()
	path = o.stopShort(path, parts[0], parts[len(parts)-1], heads != 0)
	places, onLine := o.linePlaces(m, path)
	o.draw(m, path, heads, places)
	o.standOnLine(m, onLine)
	return nil
}

func (m *Mark) heads() scene.Heads {
	switch {
	case m.sort.Name != "arrow":
		return 0
	case m.both.Value:
		return scene.HeadAtEnd | scene.HeadAtStart
	}
	return scene.HeadAtEnd
}

// linePlaces lists the places for the label of an open path, and says whether it is to stand on the path.
func (o *Overlay) linePlaces(m *Mark, path scene.Path) (places []scene.Place, onLine bool) {
	if m.centred() {
		return []scene.Place{{At: o.alongLine(path, geometry.Vec{}, false)[0].At}}, true
	}
	return o.alongLine(path, m.side.Value, false), false
}

// standOnLine says whether the label that a mark has just written belongs on its line.
func (o *Overlay) standOnLine(m *Mark, onLine bool) {
	if m.text.Given {
		o.Labels[len(o.Labels)-1].OnLine = onLine
	}
}

// stopShort trims a path to the rims of the parts at its ends. Between areas that
// touch, or nearly, nothing would be left, so it then stops only at what is in them.
func (o *Overlay) stopShort(path scene.Path, from, to scene.Part, isArrow bool) scene.Path {
	// What is left must be as long as a pointer, or this share of the whole, or as a last resort so many points.
	const leastKept, shortest = 0.3, 3
	for _, atAreas := range []bool{isArrow, false} {
		trimmed, end := path.TrimEnd(o.body(to, atAreas, isArrow))
		trimmed, start := trimmed.Reversed().TrimEnd(o.body(from, atAreas, isArrow))
		kept := o.towards(trimmed.Points[0], trimmed.Points[len(trimmed.Points)-1]).Len()
		if start > 0 && end > 0 && (kept > nearPointer || start*end > leastKept || !atAreas && kept > shortest) {
			return trimmed.Reversed()
		}
	}
	return path
}

// body returns a test for the points that a line to the part must keep out of.
func (o *Overlay) body(part scene.Part, atAreas, isArrow bool) func(scene.Point) bool {
	radius := o.radius(part)
	if part.Bare && !isArrow {
		radius = o.radius(scene.Part{At: part.At})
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
		return inDot || inText || atAreas && part.Outline.Closed() && o.encloses(part.Outline, p)
	}
}

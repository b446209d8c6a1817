package annotate

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	arrowGap   = 1.2
	textGap    = 2
	braceGap   = 3
	braceCurl  = 3
	braceThick = 0.5
)

// line draws a line or an arrow.
func (o *Overlay) line(m *Mark) error {
	parts, err := o.parts(m, 2, maxParts)
	if err != nil {
		return err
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
	var heads scene.Heads
	if m.sort.Name == "arrow" {
		heads = scene.HeadAtEnd
		if m.both.Value {
			heads |= scene.HeadAtStart
		}
	}
	path = o.stopShort(path, parts[0], parts[len(parts)-1], heads != 0)
	places, onLine := o.linePlaces(m, path)
	o.draw(m, path, heads, places)
	o.standOnLine(m, onLine)
	return nil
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
	if isArrow && radius > 0 {
		radius += arrowGap
	}
	text := o.textAt(part)
	if text != (geometry.Vec{}) {
		text = text.Add(geometry.Vec{X: textGap, Y: textGap})
	}
	return func(p scene.Point) bool {
		off := o.towards(part.At, p)
		return off.Len() < radius || part.Radius == 0 && math.Abs(off.X) < text.X && math.Abs(off.Y) < text.Y ||
			atAreas && part.Outline.Closed() && part.Outline.Contains(p.Scaled(o.Scale), o.Scale)
	}
}

func (o *Overlay) brace(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	if err != nil {
		return err
	}
	if m.centred() {
		return m.side.Pos.Errorf("a brace cannot stand in the centre").Hintf("give a side such as above or left, or none for the outer side")
	}
	out := o.braceSide(parts, m.side.Value)
	if m.side.Given && math.Abs(out.Dot(m.side.Value)) < 1e-9 {
		return m.side.Pos.Errorf("this side lies along the brace").Hintf("give a side across it, or none for the outer side")
	}
	along := out.Left().Mul(-1)
	level := o.extreme(parts, out).Nudge(out.Mul(braceGap))
	start := slide(o.extreme(parts, along.Mul(-1)), level, out)
	end := slide(o.extreme(parts, along), level, out)
	span := o.towards(start, end).Len()
	if span < 1e-6 {
		return m.on.Pos.Errorf("this brace has nothing to span").Hintf("give it two anchors, apart along the side that it stands on")
	}
	curl := min(braceCurl, span/4)
	middle := start.Lerp(end, 0.5)
	at := func(p scene.Point, forward, outward float64) scene.Point {
		return p.Nudge(along.Mul(forward * curl)).Nudge(out.Mul(outward * curl))
	}
	var path scene.Path
	for _, half := range [...]struct {
		tip  scene.Point
		ward float64
	}{{start, 1}, {end, -1}} {
		w := half.ward
		path.MoveTo(half.tip)
		path.CurveTo(at(half.tip, 0.15*w, 0.7), at(half.tip, 0.5*w, 0.85), at(half.tip, 1.3*w, 0.85))
		path.LineTo(at(middle, -1.3*w, 0.85))
		path.CurveTo(at(middle, -0.5*w, 0.85), at(middle, -0.15*w, 1), at(middle, 0, 1.7))
	}
	o.draw(m, path, 0, []scene.Place{{At: at(middle, 0, 1.7), Side: out, Gap: braceThick}})
	return nil
}

// braceSide returns the direction in which a brace points. It runs from its first part to
// its last, except that one over squares or other areas runs square to the side asked for.
func (o *Overlay) braceSide(parts []scene.Part, side geometry.Vec) geometry.Vec {
	first, last := parts[0], parts[len(parts)-1]
	normal := o.towards(first.At, last.At).Unit().Left()
	slanted := slices.ContainsFunc(o.Scene.Boards, func(b *scene.Board) bool { return b.Lattice == geometry.Triangles })
	if side != (geometry.Vec{}) && (normal == geometry.Vec{} || first.Outline.Closed() && !slanted) {
		return side
	}
	if normal == (geometry.Vec{}) {
		return scene.Above
	}
	if slanted && first.Outline.Closed() {
		normal = geometry.Direction(30 + float64(60*math.Round((normal.Angle()-30)/60)))
	}
	if side == (geometry.Vec{}) {
		side = o.outwards(first.At.Lerp(last.At, 0.5))
	}
	if normal.Dot(side) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

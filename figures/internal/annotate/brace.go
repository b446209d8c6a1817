package annotate

import (
	"math"
	"slices"

	"bookfig/figures/internal/lanes"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	braceGap   = 3
	braceCurl  = 3
	braceThick = 0.5
)

// A brace's shape, in curls. Each half turns from its tip into a straight shank, and from that out to the beak.
const (
	// A turn's two control points and its end lie so far along the brace.
	turnNear, turnFar, turnEnd = 0.15, 0.5, 1.3
	// The tip's control point, the shank, the beak's control point and the beak stand so far out from the tips.
	tipPull, shank, beakPull, beak = 0.7, 0.85, 1, 1.7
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
	if o.spansABreak(parts) {
		return m.on.Pos.Errorf("this %s spans a break in a row that is too long for one line", m.sort.Name).
			Hintf("give each line a mark of its own, or the figure a greater width")
	}
	out := o.braceSide(parts, m.side.Value)
	if m.side.Given && math.Abs(out.Dot(m.side.Value)) < negligible {
		return m.side.Pos.Errorf("this side lies along the %s", m.sort.Name).Hintf("give a side across it, or none for the outer side")
	}
	along := out.Left().Mul(-1)
	level := o.extreme(parts, out).Add(o.headingsBeside(parts, out)).Nudge(out.Mul(braceGap))
	start := slide(o.extreme(parts, along.Mul(-1)), level, out)
	end := slide(o.extreme(parts, along), level, out)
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
	along := out.Left().Mul(-1)
	if o.towards(start, end).Dot(along) < 0 {
		start, end = end, start
	}
	curl := min(braceCurl, o.towards(start, end).Len()/4)
	middle := start.Lerp(end, 0.5)
	at := func(p scene.Point, forward, outward float64) scene.Point {
		return p.Nudge(along.Mul(forward * curl)).Nudge(out.Mul(outward * curl))
	}
	point := at(middle, 0, beak)
	var path scene.Path
	addHalf := func(tip scene.Point, inward float64) {
		path.MoveTo(tip)
		path.CurveTo(at(tip, turnNear*inward, tipPull), at(tip, turnFar*inward, shank), at(tip, turnEnd*inward, shank))
		path.LineTo(at(middle, -turnEnd*inward, shank))
		path.CurveTo(at(middle, -turnFar*inward, shank), at(middle, -turnNear*inward, beakPull), point)
	}
	addHalf(start, 1)
	addHalf(end, -1)
	o.draw(m, path, 0, []scene.Place{{At: point, Side: out, Gap: braceThick}})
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
		// The sides of triangles face 30°, and every 60° from there.
		const facing, sixth = 30, 60
		sixths := math.Round((normal.Angle() - facing) / sixth)
		normal = geometry.Direction(facing + float64(sixth*sixths))
	}
	if side == (geometry.Vec{}) {
		side = o.outwards(first.At.Lerp(last.At, 0.5))
	}
	if normal.Dot(side) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

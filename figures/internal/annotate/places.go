package annotate

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Pointer lengths, in points: to a label beside its anchor, and beyond the figure's edge.
const (
	nearPointer = 14
	pastEdge    = 6
)

// places lists where a mark's label may stand for a part, best first.
func (o *Overlay) places(m *Mark, part scene.Part) []scene.Place {
	side := m.side.Value
	radius := o.radius(part)
	switch {
	case !m.labelled():
		return nil
	case m.centred():
		return []scene.Place{{At: part.At}}
	case m.pointer.Value:
		return o.pointerPlaces(part, side)
	case part.Name == "figure":
		return o.beyond(part, cmp.Or(side, scene.Above))
	case o.isBorder[part.Name] && part.Outline.Closed() && !m.side.Given:
		return o.outside(part)
	case part.Outline.Closed() && m.side.Given:
		return []scene.Place{o.beside(part, side)}
	case part.Outline.Closed() && part.Radius == 0:
		return append(o.within(part), o.pointerPlaces(part, side)...)
	case isLine(part):
		return o.frame().AlongLine(part.Outline, side, true)
	case m.side.Given:
		return []scene.Place{{At: part.At, Side: side, Gap: radius}}
	}
	around := scene.Around(part.At, radius, o.frame().Outwards(part.At))
	if part.Name == "" && radius == 0 {
		// Nothing is drawn at a bare position, so the label may take it.
		return append([]scene.Place{{At: part.At}}, around...)
	}
	return around
}

// within lists places inside an area: its middle, and then others in case a mark passes through that.
func (o *Overlay) within(part scene.Part) []scene.Place {
	// The others lie so far from the middle towards each of a few corners.
	const mostCorners, towardsCorner = 8, 0.4
	places := []scene.Place{{At: part.At}}
	corners := part.Outline.Points
	// On a board, a label off the middle would seem to name another cell.
	if len(o.Scene.Boards) > 0 {
		return places
	}
	for i := 0; i < len(corners); i += 1 + len(corners)/mostCorners {
		if at := part.At.Lerp(corners[i], towardsCorner); o.encloses(part.Outline, at) {
			places = append(places, scene.Place{At: at})
		}
	}
	return places
}

// beside returns the place just outside an area, on one side: level with its middle, or at its corner.
func (o *Overlay) beside(part scene.Part, side geometry.Vec) scene.Place {
	parts := []scene.Part{part}
	at := slide(part.At, o.extreme(parts, side), side)
	if math.Abs(side.X*side.Y) > negligible {
		// Halfway between two farthest points is the middle of an edge that faces that way.
		const waver = 1
		left := o.extreme(parts, side.Turn(waver))
		right := o.extreme(parts, side.Turn(-waver))
		at = slide(left.Lerp(right, 0.5), at, side)
	}
	// halfLine, in points, clears the area's outline.
	const halfLine = 0.5
	return scene.Place{At: at, Side: side, Gap: halfLine}
}

// beyond lists places on one side of an area, each farther out, to pass a brace or another label.
func (o *Overlay) beyond(part scene.Part, side geometry.Vec) []scene.Place {
	const stride, strides = 4, 16
	places := []scene.Place{o.beside(part, side)}
	for range strides {
		next := places[len(places)-1]
		next.Gap += stride
		places = append(places, next)
	}
	return places
}

// outside lists places all round an area. Those square on to it come first: a label off a corner looks adrift.
func (o *Overlay) outside(part scene.Part) []scene.Place {
	var square, slanting []scene.Place
	for _, around := range scene.Around(part.At, 0, o.frame().Outwards(part.At)) {
		if place := o.beside(part, around.Side); math.Abs(place.Side.X*place.Side.Y) < negligible {
			square = append(square, place)
		} else {
			slanting = append(slanting, place)
		}
	}
	return append(square, slanting...)
}

// pointerPlaces lists places clear of a part, each with a line back to it. A zero side allows any.
func (o *Overlay) pointerPlaces(part scene.Part, side geometry.Vec) []scene.Place {
	sides := []geometry.Vec{side}
	if side == (geometry.Vec{}) {
		sides = nil
		for _, place := range scene.Around(part.At, 0, o.frame().Outwards(part.At)) {
			sides = append(sides, place.Side)
		}
	}
	var near, outside []scene.Place
	for _, side := range sides {
		target := part.At.Nudge(side.Mul(o.radius(part)))
		if !part.Outline.Closed() {
			near = append(near, scene.Place{At: target.Nudge(side.Mul(nearPointer)), Side: side, Pointer: &target})
		}
		beyond := o.leave(target, side).Nudge(side.Mul(pastEdge))
		outside = append(outside, scene.Place{At: beyond, Side: side, Pointer: &target})
	}
	length := func(p scene.Place) float64 { return math.Round(o.towards(part.At, p.At).Len()) }
	slices.SortStableFunc(outside, func(a, b scene.Place) int { return cmp.Compare(length(a), length(b)) })
	return append(near, outside...)
}

// leave returns where a ray from p is last on a board or within a border, or else where it leaves the figure's box.
func (o *Overlay) leave(p scene.Point, direction geometry.Vec) scene.Point {
	exit := o.frame().Exit(p, direction)
	off := func(q scene.Point) bool {
		at := q.Scaled(o.Scale)
		onBoard := func(b *scene.Board) bool { return b.At(b.CellAt(at.Mul(1/o.Scale))) != geometry.Outside }
		inBorder := func(border scene.Path) bool { return border.Contains(at, o.Scale) }
		return !slices.ContainsFunc(o.Scene.Boards, onBoard) && !slices.ContainsFunc(o.borders, inBorder)
	}
	if off(p) {
		return exit
	}
	inside, _ := scene.Polyline(p, exit).TrimEnd(off)
	return inside.Points[1]
}

package siting

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Pointer lengths, in points: to a label beside its anchor, and beyond the figure's edge.
const (
	NearPointer = 14
	pastEdge    = 6
)

// Within lists places inside an area: its middle, and then others in case a mark passes through that.
func (s Site) Within(part scene.Part) []scene.Place {
	// The others lie so far from the middle towards each of a few corners.
	const mostCorners, towardsCorner = 8, 0.4
	places := []scene.Place{{At: part.At}}
	corners := part.Outline.Points
	// On a board, a label off the middle would seem to name another cell.
	if len(s.Boards) > 0 {
		return places
	}
	for i := 0; i < len(corners); i += 1 + len(corners)/mostCorners {
		if at := part.At.Lerp(corners[i], towardsCorner); part.Outline.Contains(at.Scaled(s.Scale), s.Scale) {
			places = append(places, scene.Place{At: at})
		}
	}
	return places
}

// Beside returns the place just outside an area, on one side: level with its middle, or at its corner.
func (s Site) Beside(part scene.Part, side geometry.Vec) scene.Place {
	parts := []scene.Part{part}
	at := Slide(part.At, s.Extreme(parts, side), side)
	if math.Abs(side.X*side.Y) > negligible {
		// Halfway between two farthest points is the middle of an edge that faces that way.
		const waver = 1
		left := s.Extreme(parts, side.Turn(waver))
		right := s.Extreme(parts, side.Turn(-waver))
		at = Slide(left.Lerp(right, 0.5), at, side)
	}
	// halfLine, in points, clears the area's outline.
	const halfLine = 0.5
	return scene.Place{At: at, Side: side, Gap: halfLine}
}

// Beyond lists places on one side of an area, each farther out, to pass a brace or another label.
func (s Site) Beyond(part scene.Part, side geometry.Vec) []scene.Place {
	const stride, strides = 4, 16
	places := []scene.Place{s.Beside(part, side)}
	for range strides {
		next := places[len(places)-1]
		next.Gap += stride
		places = append(places, next)
	}
	return places
}

// Outside lists places all round an area. Those square on to it come first: a label off a corner looks adrift.
func (s Site) Outside(part scene.Part) []scene.Place {
	var square, slanting []scene.Place
	part.Outline = part.Outline.Straightened()
	for _, around := range scene.Around(part.At, 0, s.Outwards(part.At)) {
		if place := s.Beside(part, around.Side); math.Abs(place.Side.X*place.Side.Y) < negligible {
			square = append(square, place)
		} else {
			slanting = append(slanting, place)
		}
	}
	return append(square, slanting...)
}

// Pointing lists places clear of a part, each with a line back to it. A zero side allows any.
func (s Site) Pointing(part scene.Part, side geometry.Vec) []scene.Place {
	sides := []geometry.Vec{side}
	if side == (geometry.Vec{}) {
		sides = nil
		for _, place := range scene.Around(part.At, 0, s.Outwards(part.At)) {
			sides = append(sides, place.Side)
		}
	}
	var near, outside []scene.Place
	for _, side := range sides {
		target := part.At.Nudge(side.Mul(s.Radius(part)))
		if !part.Outline.Closed() {
			near = append(near, scene.Place{At: target.Nudge(side.Mul(NearPointer)), Side: side, Pointer: &target})
		}
		beyond := s.leave(target, side).Nudge(side.Mul(pastEdge))
		outside = append(outside, scene.Place{At: beyond, Side: side, Pointer: &target})
	}
	length := func(p scene.Place) float64 { return math.Round(s.towards(part.At, p.At).Len()) }
	slices.SortStableFunc(outside, func(a, b scene.Place) int { return cmp.Compare(length(a), length(b)) })
	return append(near, outside...)
}

// leave returns where a ray from p is last on a board or within a border, or else where it leaves the figure's box.
func (s Site) leave(p scene.Point, direction geometry.Vec) scene.Point {
	exit := s.Exit(p, direction)
	off := func(q scene.Point) bool {
		at := q.Scaled(s.Scale)
		onBoard := func(b *scene.Board) bool { return b.At(b.CellAt(at.Mul(1/s.Scale))) != geometry.Outside }
		inBorder := func(border scene.Path) bool { return border.Contains(at, s.Scale) }
		return !slices.ContainsFunc(s.Boards, onBoard) && !slices.ContainsFunc(s.Borders, inBorder)
	}
	if off(p) {
		return exit
	}
	inside, _ := scene.Polyline(p, exit).TrimEnd(off)
	return inside.Points[1]
}

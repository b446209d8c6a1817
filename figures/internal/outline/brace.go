package outline

import (
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// braceCurl is the size of a curl, in points.
const braceCurl = 3

// A brace's shape, in curls. Each half turns from its tip into a straight shank, and from that out to the beak.
const (
	// A turn's two control points and its end lie so far along the brace.
	turnNear, turnFar, turnEnd = 0.15, 0.5, 1.3
	// The tip's control point, the shank, the beak's control point and the beak stand so far out from the tips.
	tipPull, shank, beakPull, beak = 0.7, 0.85, 1, 1.7
)

// Brace returns a curly brace between its tips that points in a unit direction, and its point.
func Brace(start, end scene.Point, out geometry.Vec, scale float64) (path scene.Path, point scene.Point) {
	along := out.Left().Mul(-1)
	if end.Sub(start).Scaled(scale).Dot(along) < 0 {
		start, end = end, start
	}
	curl := min(braceCurl, end.Sub(start).Scaled(scale).Len()/4)
	middle := start.Lerp(end, 0.5)
	at := func(p scene.Point, forward, outward float64) scene.Point {
		return p.Nudge(along.Mul(forward * curl)).Nudge(out.Mul(outward * curl))
	}
	point = at(middle, 0, beak)
	addHalf := func(tip scene.Point, inward float64) {
		path.MoveTo(tip)
		path.CurveTo(at(tip, turnNear*inward, tipPull), at(tip, turnFar*inward, shank), at(tip, turnEnd*inward, shank))
		path.LineTo(at(middle, -turnEnd*inward, shank))
		path.CurveTo(at(middle, -turnFar*inward, shank), at(middle, -turnNear*inward, beakPull), point)
	}
	addHalf(start, 1)
	addHalf(end, -1)
	return path, point
}

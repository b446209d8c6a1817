package outline

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
)

// Mean returns the mean of a path's points.
func Mean(path scene.Path) scene.Point {
	var sum scene.Point
	for _, p := range path.Points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(path.Points)))
}

// Corners returns the bottom left and top right of the box round a path.
func Corners(path scene.Path, scale float64) (low, high scene.Point) {
	low, high = path.Points[0], path.Points[0]
	for line := range path.Stretches() {
		for _, p := range line {
			low = farther(low, p, -1, scale)
			high = farther(high, p, 1, scale)
		}
	}
	return low, high
}

// farther returns a corner with each coordinate of p that lies beyond it, in the direction of a sign.
func farther(corner, p scene.Point, sign, scale float64) scene.Point {
	beyond := p.Sub(corner).Scaled(scale).Mul(sign)
	if beyond.X > 0 {
		corner.Steps.X, corner.Offset.X = p.Steps.X, p.Offset.X
	}
	if beyond.Y > 0 {
		corner.Steps.Y, corner.Offset.Y = p.Steps.Y, p.Offset.Y
	}
	return corner
}

// DistanceToEdge returns how far a point is from the straight line between two others, in points.
func DistanceToEdge(p, from, to scene.Point, scale float64) float64 {
	edge := to.Sub(from).Scaled(scale)
	off := p.Sub(from).Scaled(scale)
	along := min(max(off.Dot(edge)/max(edge.Dot(edge), leastDivisor), 0), 1)
	return off.Sub(edge.Mul(along)).Len()
}

// Room returns a measure of how deep, in points, a place lies in what some covers leave of an area. It is 0 outside.
// Once a depth is known to be no more than toBeat, any such number will do for it.
func Room(area scene.Path, covers []scene.Path, scale float64) func(p scene.Point, toBeat float64) float64 {
	var rims [][]scene.Point
	for _, path := range append([]scene.Path{area}, covers...) {
		for line := range path.RoughStretches(scale) {
			rims = append(rims, slices.Clone(line))
		}
	}
	return func(p scene.Point, toBeat float64) float64 {
		holds := func(path scene.Path) bool { return path.Contains(p.Scaled(scale), scale) }
		if !holds(area) || slices.ContainsFunc(covers, holds) {
			return 0
		}
		least := math.Inf(1)
		for _, rim := range rims {
			for i, next := range rim[1:] {
				least = min(least, DistanceToEdge(p, rim[i], next, scale))
				if least <= toBeat {
					return least
				}
			}
		}
		return least
	}
}

// Shortened returns the stretches of an open path, as polylines, without so many points at each end.
func Shortened(path scene.Path, by, scale float64) scene.Path {
	var short scene.Path
	for stretch := range path.Stretches() {
		line := slices.Clone(stretch)
		for range 2 {
			line = withoutStart(line, by, scale)
			slices.Reverse(line)
		}
		short.Append(scene.Polyline(line...))
	}
	return short
}

// withoutStart cuts a length off a polyline, and leaves at least a point.
func withoutStart(line []scene.Point, length, scale float64) []scene.Point {
	for ; len(line) > 1; line = line[1:] {
		leg := line[1].Sub(line[0]).Scaled(scale).Len()
		if leg > length {
			line[0] = line[0].Lerp(line[1], length/leg)
			break
		}
		length -= leg
	}
	return line
}

// IsClockwise reports whether a polygon's corners run that way round.
func IsClockwise(corners []scene.Point, scale float64) bool {
	twiceArea := 0.0
	for i, corner := range corners {
		twiceArea += corner.Scaled(scale).Cross(corners[(i+1)%len(corners)].Scaled(scale))
	}
	return twiceArea < 0
}

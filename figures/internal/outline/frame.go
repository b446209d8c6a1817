package outline

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Frame is the box round a figure, at a scale. It tells which way is out, and so where a label has room.
type Frame struct {
	Low, High scene.Point
	Scale     float64
}

// negligible is what rounding may leave of a 0 among unit vectors, and leastDivisor stands in for a length of 0.
const negligible, leastDivisor = 1e-9, 1e-18

// CompassStep is the angle between neighbouring sides, such as above and above-left.
const CompassStep = 45

func (f Frame) towards(from, to scene.Point) geometry.Vec { return to.Sub(from).Scaled(f.Scale) }

// Outwards returns the compass direction that leads away from the figure's middle.
func (f Frame) Outwards(p scene.Point) geometry.Vec {
	away := f.towards(f.Low.Lerp(f.High, 0.5), p)
	if away.Len() < 1 {
		return scene.Above
	}
	return geometry.Direction(CompassStep * math.Round(away.Angle()/CompassStep))
}

// Exit returns where a ray from p leaves the figure's box, or p if it is outside.
func (f Frame) Exit(p scene.Point, direction geometry.Vec) scene.Point {
	exit := p
	least := math.Inf(1)
	for i, normal := range [...]geometry.Vec{scene.Right, scene.Above, scene.Left, scene.Below} {
		wall := f.High
		speed := direction.Dot(normal)
		if i >= 2 {
			wall = f.Low
		}
		gap := wall.Sub(p)
		distance := gap.Scaled(f.Scale).Dot(normal) / speed
		if speed > negligible && distance < least {
			least = distance
			steps := direction.Mul(gap.Steps.Dot(normal) / speed)
			offset := direction.Mul(gap.Offset.Dot(normal) / speed)
			exit = p.Add(scene.Point{Steps: steps, Offset: offset})
		}
	}
	if least < 0 {
		return p
	}
	return exit
}

// AlongLine lists places beside an open path; a zero side allows either. With ends,
// a line that crosses the whole figure is named where it comes out.
func (f Frame) AlongLine(path scene.Path, side geometry.Vec, ends bool) []scene.Place {
	const (
		// An end so near the figure's edge is at it, and a label keeps so far from an end. Both are in points.
		nearEdge, pastEnd = 3, 1.5
		// These are cosines: an end faces a side within about 30°, or within about 55° at the figure's edge.
		facing, roughlyFacing = 0.85, 0.6
	)
	var line []scene.Point
	for stretch := range path.Stretches() {
		line = append(line, stretch...)
	}
	last := len(line) - 1
	anySide := side == geometry.Vec{}
	var places []scene.Place
	for _, end := range [...][2]scene.Point{{line[last], line[last-1]}, {line[0], line[1]}} {
		heading := f.towards(end[1], end[0]).Unit()
		atEdge := f.towards(end[0], f.Exit(end[0], heading)).Len() < nearEdge
		if heading.Dot(side) > facing || ends && atEdge && (anySide || heading.Dot(side) > roughlyFacing) {
			places = append(places, scene.Place{At: end[0], Side: heading, Gap: pastEnd})
		}
	}
	leg := func(i int) float64 { return f.towards(line[i], line[i+1]).Len() }
	length := 0.0
	for i := range last {
		length += leg(i)
	}
	for _, t := range [...]float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8} {
		// The fractions are of the length, so that the middle of a line of several legs is its true middle.
		i := 0
		along := float64(t * length)
		for ; i < last-1 && along > leg(i); i++ {
			along -= leg(i)
		}
		at := line[i].Lerp(line[i+1], along/max(leg(i), leastDivisor))
		normal := f.towards(line[i], line[i+1]).Unit().Left()
		wanted := side
		if anySide {
			// The outside of a bend has most room; a straight line is labelled away from the middle.
			wanted = f.towards(line[0].Lerp(line[last], t), at)
			if wanted.Len() < 1 {
				wanted = f.Outwards(at)
			}
		}
		if normal.Dot(wanted) < 0 {
			normal = normal.Mul(-1)
		}
		places = append(places, scene.Place{At: at, Side: normal})
		if anySide {
			places = append(places, scene.Place{At: at, Side: normal.Mul(-1)})
		}
	}
	return places
}

package diagram

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Body is the printed shape of a node: a disc, drawn out sideways by Stretch each way to hold a word. Both are in points.
type Body struct{ Radius, Stretch float64 }

// Sizes of bodies, in ems.
const (
	dotRadius       = 0.24
	discRadius      = 0.55
	leastRingRadius = 0.8
	// A ring clears its name by these: above and below, at the sides, and at the ends if it is stretched.
	ringHeadroom, ringSideroom, ringEndroom = 0.25, 0.32, 0.55
	// wordWidth is the width from which a name stretches its own ring instead of enlarging them all.
	wordWidth = 1.7
	// The round ends of a bare name's body start bareInset within the name.
	bareRadius, bareInset = 0.65, 0.3
)

// Dot returns the usual body of a node that holds no name.
func Dot(em float64) Body { return Body{Radius: dotRadius * em} }

// Disc returns a body large enough to show a colour or a hatching.
func Disc(em float64) Body { return Body{Radius: discRadius * em} }

// Bare returns an undrawn body that keeps links off a name of the given size.
func Bare(name geometry.Vec, em float64) Body {
	return Body{Radius: bareRadius * em, Stretch: max(0, float64(name.X/2)-float64(bareInset*em))}
}

// Rings returns bodies of one radius to hold names of the given sizes. Those of words are stretched.
func Rings(names []geometry.Vec, em float64) []Body {
	radius := leastRingRadius * em
	for _, size := range names {
		radius = max(radius, float64(size.Y/2)+float64(ringHeadroom*em))
		if size.X < wordWidth*em {
			radius = max(radius, float64(size.X/2)+float64(ringSideroom*em))
		}
	}
	bodies := make([]Body, len(names))
	for v, size := range names {
		bodies[v].Radius = radius
		if size.X >= wordWidth*em {
			bodies[v].Stretch = max(0, float64(size.X/2)+float64(ringEndroom*em)-radius)
		}
	}
	return bodies
}

// Outline returns the body's boundary.
func (b Body) Outline(centre scene.Point) scene.Path {
	radius := scene.Radius{Points: b.Radius}
	if b.Stretch == 0 {
		return scene.Circle(centre, radius)
	}
	half := geometry.Vec{X: b.halfWidth(), Y: b.Radius}
	return scene.RoundedRectangle(centre.Nudge(half.Mul(-1)), centre.Nudge(half), radius)
}

func (b Body) halfWidth() float64 { return b.Radius + b.Stretch }

// beyond returns how far outside the body a point lies, given its offset from the centre.
func (b Body) beyond(offset geometry.Vec) float64 {
	return geometry.Vec{X: max(0, math.Abs(offset.X)-b.Stretch), Y: offset.Y}.Len() - b.Radius
}

// rim returns the distance from the centre to the outline in a direction of length 1.
func (b Body) rim(direction geometry.Vec) float64 {
	x, y := math.Abs(direction.X), math.Abs(direction.Y)
	if b.Radius*x < b.Stretch*y {
		return b.Radius / y
	}
	halfChordSquared := float64(b.Radius*b.Radius) - float64(b.Stretch*y*b.Stretch*y)
	return float64(b.Stretch*x) + math.Sqrt(max(0, halfChordSquared))
}

package diagram

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Body is the printed shape of a node: a disc, drawn out by Stretch to each side and by Rise up and down. All are in points.
type Body struct {
	Radius, Stretch, Rise float64
	// Lines is how many lines of its name it holds. It is 0 if the name stands outside.
	Lines int
}

// Outline returns the body's boundary.
func (b Body) Outline(centre scene.Point) scene.Path {
	radius := scene.Radius{Points: b.Radius}
	if b.IsDisc() {
		return scene.Circle(centre, radius)
	}
	return scene.RoundedRectangle(centre.Nudge(b.Half().Mul(-1)), centre.Nudge(b.Half()), radius)
}

// IsDisc reports whether Radius alone describes the body.
func (b Body) IsDisc() bool { return b.Stretch == 0 && b.Rise == 0 }

// Half returns half the width and height.
func (b Body) Half() geometry.Vec { return geometry.Vec{X: b.Radius + b.Stretch, Y: b.Radius + b.Rise} }

// Grown returns the body with its outline moved outwards by some points, or inwards. Sharp corners stay sharp.
func (b Body) Grown(by float64) Body {
	if b.Radius > 0 && b.Radius+by >= 0 {
		b.Radius += by
		return b
	}
	half := b.Half()
	return Body{Stretch: max(0, half.X+by), Rise: max(0, half.Y+by), Lines: b.Lines}
}

// beyond returns how far outside the body a point lies, given its offset from the centre. It is negative within.
func (b Body) beyond(offset geometry.Vec) float64 {
	x, y := math.Abs(offset.X)-b.Stretch, math.Abs(offset.Y)-b.Rise
	if x < 0 && y < 0 {
		return max(x, y) - b.Radius
	}
	return geometry.Vec{X: max(0, x), Y: max(0, y)}.Len() - b.Radius
}

// rim returns the distance from the centre to the outline in a direction of length 1.
func (b Body) rim(direction geometry.Vec) float64 {
	x, y := math.Abs(direction.X), math.Abs(direction.Y)
	half := b.Half()
	switch {
	case half.Y*x < b.Stretch*y:
		return half.Y / y
	case half.X*y < b.Rise*x:
		return half.X / x
	}
	// The ray passes the centre of the corner at this distance.
	aside := float64(b.Stretch*y) - float64(b.Rise*x)
	halfChordSquared := float64(b.Radius*b.Radius) - float64(aside*aside)
	return float64(b.Stretch*x) + float64(b.Rise*y) + math.Sqrt(max(0, halfChordSquared))
}

// girth returns the radius of the largest disc in the body.
func (b Body) girth() float64 { return b.Radius + min(b.Stretch, b.Rise) }

// spine returns half the extent of the line along which that disc can slide.
func (b Body) spine() geometry.Vec {
	least := min(b.Stretch, b.Rise)
	return geometry.Vec{X: b.Stretch - least, Y: b.Rise - least}
}

// aim returns the point of the spine to aim at from another body, which lies the given way off.
// A line aimed at the middle of a long word would graze it.
func (b Body) aim(way geometry.Vec, other Body) geometry.Vec {
	own, others := b.spine().X, other.spine().X
	if own == 0 {
		return geometry.Vec{}
	}
	share := way.X / (own + others + math.Abs(way.Y) + float64(math.Abs(way.X)/2))
	return geometry.Vec{X: own * min(max(share, -1), 1)}
}

// exit returns where a ray from a point inside the body, in a direction of length 1, meets the outline.
func (b Body) exit(from, direction geometry.Vec) geometry.Vec {
	const halvings = 32
	if from == (geometry.Vec{}) {
		return direction.Mul(b.rim(direction))
	}
	inside, outside := from, from.Add(direction.Mul(2*b.Half().Len()))
	for range halvings {
		if middle := inside.Lerp(outside, 0.5); b.beyond(middle) < 0 {
			inside = middle
		} else {
			outside = middle
		}
	}
	return outside
}

// facing returns the point of the body's core that lies farthest in a direction, or the middle of such a side.
func (b Body) facing(direction geometry.Vec) geometry.Vec {
	const level = 1e-6
	var p geometry.Vec
	if math.Abs(direction.X) > level {
		p.X = math.Copysign(b.Stretch, direction.X)
	}
	if math.Abs(direction.Y) > level {
		p.Y = math.Copysign(b.Rise, direction.Y)
	}
	return p
}

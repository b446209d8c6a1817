// Package outline makes the paths of the shapes that an author can ask for, and measures them. It knows no keys and no styles.
//
// Where a function takes a scale, that is the printed length of a step, for which the shape is true.
package outline

import (
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Out returns the displacement by a radius in a direction.
func Out(r scene.Radius, direction geometry.Vec) scene.Point {
	return scene.Point{Steps: direction.Mul(r.Steps), Offset: direction.Mul(r.Points)}
}

// Placed returns a path that was made about the origin, turned by some degrees and moved to a centre.
func Placed(path scene.Path, degrees float64, centre scene.Point) scene.Path {
	placed := scene.Path{Ops: path.Ops, Points: make([]scene.Point, len(path.Points))}
	for i, p := range path.Points {
		placed.Points[i] = centre.Add(p.Turn(degrees))
	}
	return placed
}

// Regular returns the regular polygon about the origin that has a given corner.
func Regular(corner scene.Point, sides int) scene.Path {
	corners := make([]scene.Point, sides)
	for i := range corners {
		corners[i] = corner.Turn(float64(360*i) / float64(sides))
	}
	return scene.Polygon(corners...)
}

// Standing returns the regular polygon about the origin that stands on a side. Its corners lie at the radius.
func Standing(r scene.Radius, sides int) scene.Path {
	const down = -90
	return Regular(Out(r, geometry.Direction(down+180/float64(sides))), sides)
}

// Oblong returns the rectangle about the origin with a width and a height.
func Oblong(size [2]scene.Radius) scene.Path {
	corner := Out(size[0], scene.Right).Add(Out(size[1], scene.Above)).Mul(0.5)
	return scene.Rectangle(corner.Mul(-1), corner)
}

// Ellipse returns the ellipse about the origin with radii across and up.
func Ellipse(radii [2]scene.Radius) scene.Path {
	// In eighths, it is still measured closely when it is turned.
	const eighth = 45
	var path scene.Path
	for from := 0; from < 360; from += eighth {
		path.ArcTo(scene.Point{}, scene.Radius{Steps: 1}, float64(from), float64(from+eighth))
	}
	path.Close()
	for i, p := range path.Points {
		path.Points[i] = Out(radii[0], geometry.Vec{X: p.Steps.X}).Add(Out(radii[1], geometry.Vec{Y: p.Steps.Y}))
	}
	return path
}

// EllipseRound returns a small upright ellipse that holds a path with some area: its centre, and its shape about the origin.
func EllipseRound(path scene.Path, scale float64) (centre scene.Point, shape scene.Path) {
	low, high := Corners(path, scale)
	centre = low.Lerp(high, 0.5)
	var held []geometry.Vec
	for line := range path.RoughStretches(scale) {
		for _, p := range line {
			held = append(held, p.Sub(centre).Scaled(scale))
		}
	}
	// Each radius grows with the scale as the path does, so that fitting keeps the path inside.
	half := high.Sub(centre)
	radii := radiiRound(held)
	across := radii.X / half.Scaled(scale).X
	up := radii.Y / half.Scaled(scale).Y
	return centre, Ellipse([2]scene.Radius{
		{Steps: float64(across * half.Steps.X), Points: float64(across * half.Offset.X)},
		{Steps: float64(up * half.Steps.Y), Points: float64(up * half.Offset.Y)},
	})
}

// radiiRound returns the radii of a small upright ellipse about the origin that holds some positions.
func radiiRound(held []geometry.Vec) (radii geometry.Vec) {
	var half geometry.Vec
	for _, v := range held {
		half = geometry.Vec{X: max(half.X, math.Abs(v.X)), Y: max(half.Y, math.Abs(v.Y))}
	}
	// The height grows by strides to three times what is held. The least perimeter wins, since the least area is too pointed.
	const strides = 40
	least := math.Inf(1)
	for i := 1; i <= 2*strides; i++ {
		up := float64(half.Y * (1 + float64(i)/strides))
		across := 0.0
		for _, v := range held {
			rise := v.Y / up
			across = max(across, math.Abs(v.X)/math.Sqrt(1-float64(rise*rise)))
		}
		if across+up < least {
			least = across + up
			radii = geometry.Vec{X: across, Y: up}
		}
	}
	return radii
}

// Circumcentre returns the centre of the circle through three points. It reports false if they are in a line, or all but.
func Circumcentre(a, b, c scene.Point, scale float64) (scene.Point, bool) {
	const leastSine = 1e-4
	toA := a.Sub(c).Scaled(scale)
	toB := b.Sub(c).Scaled(scale)
	if math.Abs(toA.Unit().Cross(toB.Unit())) < leastSine {
		return scene.Point{}, false
	}
	// It is so far up the bisector of AB, in lengths of AB: half the cotangent of C.
	height := toA.Dot(toB) / toA.Cross(toB) / 2
	return a.Lerp(b, 0.5).Add(b.Sub(a).Turn(90).Mul(height)), true
}

// Sector returns the slice of a disc between two angles, and the place in it for a label.
func Sector(centre scene.Point, r scene.Radius, from, to float64) (path scene.Path, middle scene.Point) {
	if to-from >= 360 {
		return scene.Circle(centre, r), centre
	}
	path.MoveTo(centre)
	path.ArcTo(centre, r, from, to)
	path.Close()
	// The middle is that of the largest circle inside, but keeps so far within the radius.
	const farthest = 0.72
	half := float64((to - from) / 2)
	share := min(1/(1+geometry.Direction(min(half, 90)).Y), farthest)
	return path, centre.Add(Out(r, geometry.Direction(from+half)).Mul(share))
}

package scene

import "bookfig/geometry"

// Point lies at scale·Steps + Offset. Fitting a figure changes the scale, so
// what must keep its printed size (a dot, a gap, a loop) belongs in Offset.
type Point struct {
	Steps geometry.Vec
	// Offset is in points, right and up.
	Offset geometry.Vec
}

// At returns the point at x, y steps.
func At(x, y float64) Point { return Point{Steps: geometry.Vec{X: x, Y: y}} }

// Fixed returns a point x, y printer's points from the origin, whatever the scale.
func Fixed(x, y float64) Point { return Point{Offset: geometry.Vec{X: x, Y: y}} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.Steps.Add(q.Steps), p.Offset.Add(q.Offset)} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.Steps.Sub(q.Steps), p.Offset.Sub(q.Offset)} }

// Mul returns k times p.
func (p Point) Mul(k float64) Point { return Point{p.Steps.Mul(k), p.Offset.Mul(k)} }

// Turn returns p turned anticlockwise about the origin.
func (p Point) Turn(degrees float64) Point {
	return Point{p.Steps.Turn(degrees), p.Offset.Turn(degrees)}
}

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Nudge returns p moved by a printed distance.
func (p Point) Nudge(offset geometry.Vec) Point { return Point{p.Steps, p.Offset.Add(offset)} }

// Scaled returns where p lies, in points, when a step is scale points long.
func (p Point) Scaled(scale float64) geometry.Vec { return p.Steps.Mul(scale).Add(p.Offset) }

// Farthest is the largest coordinate, in steps, that an author may give.
const Farthest = 1e9

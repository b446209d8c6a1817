package scene

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// Op is one step of a path.
type Op uint8

// The steps. They take one, one, three and no points.
const (
	MoveOp Op = iota
	LineOp
	CurveOp
	CloseOp
)

// Path is lines and cubic curves. An area runs anticlockwise, and each of its
// holes follows it and runs clockwise.
type Path struct {
	Ops    []Op
	Points []Point
}

// MoveTo starts a new stretch of the path.
func (p *Path) MoveTo(to Point) {
	p.Ops = append(p.Ops, MoveOp)
	p.Points = append(p.Points, to)
}

// LineTo draws a straight line, or starts the path if it is empty or just closed.
func (p *Path) LineTo(to Point) {
	if len(p.Ops) == 0 || p.Closed() {
		p.MoveTo(to)
		return
	}
	p.Ops = append(p.Ops, LineOp)
	p.Points = append(p.Points, to)
}

// CurveTo draws a cubic Bézier curve.
func (p *Path) CurveTo(control1, control2, to Point) {
	p.Ops = append(p.Ops, CurveOp)
	p.Points = append(p.Points, control1, control2, to)
}

// Close joins the present stretch to its start.
func (p *Path) Close() { p.Ops = append(p.Ops, CloseOp) }

// Closed reports whether the path ends by closing, and so is an area.
func (p Path) Closed() bool { return len(p.Ops) > 0 && p.Ops[len(p.Ops)-1] == CloseOp }

// Mapped returns the path with each of its points moved.
func (p Path) Mapped(to func(Point) Point) Path {
	points := make([]Point, len(p.Points))
	for i, point := range p.Points {
		points[i] = to(point)
	}
	return Path{Ops: p.Ops, Points: points}
}

// Append adds the stretches of q.
func (p *Path) Append(q Path) {
	p.Ops = append(p.Ops, q.Ops...)
	p.Points = append(p.Points, q.Points...)
}

// Radius is the size of a circle: so many steps and so many points.
type Radius struct{ Steps, Points float64 }

func (r Radius) towards(direction geometry.Vec) Point {
	return Point{direction.Mul(r.Steps), direction.Mul(r.Points)}
}

// ArcTo goes straight to the start of an arc, if it is not there, and draws it:
// anticlockwise if to is more than from, in degrees.
func (p *Path) ArcTo(centre Point, r Radius, from, to float64) {
	heading := geometry.Direction(from)
	start := centre.Add(r.towards(heading))
	if n := len(p.Points); n == 0 || p.Closed() || !coincide(p.Points[n-1], start) {
		p.LineTo(start)
	}
	// Ending a curve at every quarter puts the arc's extremes on its points, so bounds are tight.
	for from != to {
		next := min(float64(90*math.Floor(from/90))+90, to)
		if to < from {
			next = max(float64(90*math.Ceil(from/90))-90, to)
		}
		quarter := geometry.Direction((next - from) / 4)
		end := geometry.Direction(next)
		// Control points at 4/3 of the tangent of a quarter of the angle put the curve's middle on the circle.
		reach := 4 * quarter.Y / (3 * quarter.X)
		p.CurveTo(
			centre.Add(r.towards(heading.Add(heading.Left().Mul(reach)))),
			centre.Add(r.towards(end.Sub(end.Left().Mul(reach)))),
			centre.Add(r.towards(end)))
		from = next
		heading = end
	}
}

// coincide reports whether two points are one at every scale. At a single scale, steps and offset may cancel.
func coincide(a, b Point) bool {
	const rounding = 1e-9
	gap := a.Sub(b)
	return gap.Steps.Len() <= rounding && gap.Offset.Len() <= rounding
}

// Circle returns a closed circle.
func Circle(centre Point, r Radius) Path {
	var p Path
	p.ArcTo(centre, r, 0, 360)
	p.Close()
	return p
}

// Polyline returns an open path through the points, which it keeps.
func Polyline(points ...Point) Path {
	ops := make([]Op, len(points), len(points)+1)
	for i := 1; i < len(ops); i++ {
		ops[i] = LineOp
	}
	return Path{ops, points}
}

// Polygon returns the area within the corners, which may be in either order.
func Polygon(corners ...Point) Path {
	// Any ordinary scale tells the direction.
	const scale = 15
	area := 0.0
	for i, corner := range corners {
		area += corner.Scaled(scale).Cross(corners[(i+1)%len(corners)].Scaled(scale))
	}
	if area < 0 {
		corners = slices.Clone(corners)
		slices.Reverse(corners)
	}
	p := Polyline(corners...)
	p.Close()
	return p
}

// Rectangle returns the upright rectangle from a bottom left to a top right corner.
func Rectangle(low, high Point) Path { return RoundedRectangle(low, high, Radius{}) }

// RoundedRectangle is Rectangle with its corners rounded.
func RoundedRectangle(low, high Point, r Radius) Path {
	mix := func(x, y Point) Point {
		return Point{geometry.Vec{X: x.Steps.X, Y: y.Steps.Y}, geometry.Vec{X: x.Offset.X, Y: y.Offset.Y}}
	}
	if r == (Radius{}) {
		return Polygon(low, mix(high, low), high, mix(low, high))
	}
	inset := r.towards(geometry.Vec{X: 1, Y: 1})
	low = low.Add(inset)
	high = high.Sub(inset)
	var p Path
	for i, centre := range [...]Point{high, mix(low, high), low, mix(high, low)} {
		p.ArcTo(centre, r, float64(90*i), float64(90*i+90))
	}
	p.Close()
	return p
}

// Link returns a line from one disc to another that stops at the rim of each;
// the radii are in points. It leaves bend degrees to the left of straight.
func Link(from Point, fromRadius float64, to Point, toRadius, bend float64) Path {
	chord := to.Sub(from)
	heading := chord.Steps.Unit()
	if heading == (geometry.Vec{}) {
		heading = chord.Offset.Unit()
	}
	start := from.Nudge(heading.Turn(bend).Mul(fromRadius))
	end := to.Nudge(heading.Turn(-bend).Mul(-toRadius))
	if bend == 0 {
		return Polyline(start, end)
	}
	// This reach makes the curve a circular arc. It stops growing at a bend of 120°.
	const leastCosine = -0.5
	cosine := max(geometry.Direction(bend).X, leastCosine)
	reach := end.Sub(start).Mul(2 / (3 * (1 + cosine)))
	leaving := start.Add(reach.Turn(bend))
	arriving := end.Sub(reach.Turn(-bend))
	return Path{[]Op{MoveOp, CurveOp}, []Point{start, leaving, arriving, end}}
}

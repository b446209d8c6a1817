package scene

import (
	"iter"
	"math"
	"slices"

	"bookfig/geometry"
)

// chordsPerCurve keeps a flattened quarter circle within 0.2 % of its radius.
const chordsPerCurve = 12

// Stretches yields each stretch of the path as a polyline. A closed one ends with
// its first point. The slice is only good until the next is yielded.
func (p Path) Stretches() iter.Seq[[]Point] {
	return p.flattened(func(Curve) int { return chordsPerCurve })
}

// RoughStretches is Stretches with fewer points on curves that are small or nearly straight at a scale.
func (p Path) RoughStretches(scale float64) iter.Seq[[]Point] {
	// A curve strays from n chords by at most 3/4 of its sharpest second difference, over n². It may stray tolerance points.
	const stray, tolerance = 0.75, 0.2
	return p.flattened(func(c Curve) int {
		first, second, third := c[1].Sub(c[0]).Scaled(scale), c[2].Sub(c[1]).Scaled(scale), c[3].Sub(c[2]).Scaled(scale)
		sharpest := max(second.Sub(first).Len(), third.Sub(second).Len())
		return int(min(chordsPerCurve, math.Ceil(math.Sqrt(sharpest*stray/tolerance))))
	})
}

func (p Path) flattened(chordsOf func(Curve) int) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		var line []Point
		rest := p.Points
		for _, op := range p.Ops {
			switch op {
			case MoveOp:
				if len(line) > 0 && !yield(line) {
					return
				}
				line = append(slices.Grow(line[:0], len(p.Points)), rest[0])
				rest = rest[1:]
			case LineOp:
				line = append(line, rest[0])
				rest = rest[1:]
			case CurveOp:
				curve := Curve{line[len(line)-1], rest[0], rest[1], rest[2]}
				chords := chordsOf(curve)
				line = slices.Grow(line, chords)
				for i := 1; i < chords; i++ {
					line = append(line, curve.At(float64(i)/float64(chords)))
				}
				line = append(line, rest[2])
				rest = rest[3:]
			case CloseOp:
				if len(line) > 0 {
					line = append(line, line[0])
				}
			}
		}
		if len(line) > 0 {
			yield(line)
		}
	}
}

// Contains reports whether a position in points lies inside an area drawn at a scale.
func (p Path) Contains(v geometry.Vec, scale float64) bool { return p.Winding(v, scale) != 0 }

// Winding counts the path's anticlockwise turns round such a position.
func (p Path) Winding(v geometry.Vec, scale float64) int {
	winding := 0
	rest := p.Points
	var start, at geometry.Vec
	lineTo := func(to geometry.Vec) {
		if rises := at.Y <= v.Y; rises != (to.Y <= v.Y) {
			if side := to.Sub(at).Cross(v.Sub(at)); rises && side > 0 {
				winding++
			} else if !rises && side < 0 {
				winding--
			}
		}
		at = to
	}
	for _, op := range p.Ops {
		switch op {
		case MoveOp:
			start = rest[0].Scaled(scale)
			rest = rest[1:]
			at = start
		case LineOp:
			lineTo(rest[0].Scaled(scale))
			rest = rest[1:]
		case CurveOp:
			// From outside the box of its four points, a curve is as good as its chord.
			end := rest[2].Scaled(scale)
			first, second := rest[0].Scaled(scale), rest[1].Scaled(scale)
			if isAmong(v.Y, at.Y, first.Y, second.Y, end.Y) && isAmong(v.X, at.X, first.X, second.X, end.X) {
				curve := Curve(p.Points[len(p.Points)-len(rest)-1:])
				for i := 1; i < chordsPerCurve; i++ {
					lineTo(curve.At(float64(i) / chordsPerCurve).Scaled(scale))
				}
			}
			lineTo(end)
			rest = rest[3:]
		case CloseOp:
			lineTo(start)
		}
	}
	return winding
}

// Curve is a cubic Bézier curve.
type Curve [4]Point

// Straight returns the curve that runs evenly from a to b.
func Straight(a, b Point) Curve { return Curve{a, a.Lerp(b, 1.0/3), a.Lerp(b, 2.0/3), b} }

// Split returns the parts before and after a fraction t.
func (c Curve) Split(t float64) (before, after Curve) {
	p := c[0].Lerp(c[1], t)
	q := c[1].Lerp(c[2], t)
	r := c[2].Lerp(c[3], t)
	pq, qr := p.Lerp(q, t), q.Lerp(r, t)
	middle := pq.Lerp(qr, t)
	return Curve{c[0], p, pq, middle}, Curve{middle, qr, r, c[3]}
}

// At returns the point a fraction t along.
func (c Curve) At(t float64) Point {
	between := c[1].Lerp(c[2], t)
	return c[0].Lerp(c[1], t).Lerp(between, t).Lerp(between.Lerp(c[2].Lerp(c[3], t), t), t)
}

// Along returns the point a fraction t along a path's first line or curve.
func (p Path) Along(t float64) Point {
	if p.Ops[1] == LineOp {
		return p.Points[0].Lerp(p.Points[1], t)
	}
	return Curve(p.Points[:4]).At(t)
}

// Reversed returns an open path of one stretch, run the other way.
func (p Path) Reversed() Path {
	back := Path{Ops: []Op{MoveOp}, Points: make([]Point, len(p.Points))}
	for i := len(p.Ops) - 1; i > 0; i-- {
		back.Ops = append(back.Ops, p.Ops[i])
	}
	for i, point := range p.Points {
		back.Points[len(p.Points)-1-i] = point
	}
	return back
}

// TrimEnd returns an open path without the end of its last line or curve that is
// within something, and how much of that line or curve is left, from 0 to 1.
func (p Path) TrimEnd(within func(Point) bool) (Path, float64) {
	n := len(p.Points)
	isCurve := p.Ops[len(p.Ops)-1] == CurveOp
	last := Straight(p.Points[n-2], p.Points[n-1])
	if isCurve {
		last = Curve(p.Points[n-4:])
	}
	const probes, halvings = 32, 16
	outside := 1.0
	for outside > 0 && within(last.At(outside)) {
		outside -= 1.0 / probes
	}
	inside := min(outside+1.0/probes, 1)
	for range halvings {
		if middle := float64((outside + inside) / 2); within(last.At(middle)) {
			inside = middle
		} else {
			outside = middle
		}
	}
	kept, _ := last.Split(outside)
	trimmed := Path{p.Ops, append([]Point(nil), p.Points...)}
	trimmed.Points[n-1] = kept[3]
	if isCurve {
		copy(trimmed.Points[n-4:], kept[:])
	}
	return trimmed, outside
}

// Length returns how many points long the path is at a scale.
func (p Path) Length(scale float64) float64 {
	length := 0.0
	for line := range p.Stretches() {
		for i, to := range line[1:] {
			length += to.Sub(line[i]).Scaled(scale).Len()
		}
	}
	return length
}

// Bounds returns the box, in points, round the points of a path that has some. It is tight for lines and arcs.
func (p Path) Bounds(scale float64) Box {
	first := p.Points[0].Scaled(scale)
	box := Box{first, first}
	for _, point := range p.Points[1:] {
		box = box.With(point.Scaled(scale))
	}
	return box
}

// IsDisc reports whether the path is one that Circle makes.
func (p Path) IsDisc() bool {
	if !slices.Equal(p.Ops, []Op{MoveOp, CurveOp, CurveOp, CurveOp, CurveOp, CloseOp}) {
		return false
	}
	const pointsPerCurve, rounding = 3, 1e-6
	quarter := func(i int) geometry.Vec { return p.Points[i*pointsPerCurve].Scaled(1) }
	across := quarter(0).Sub(quarter(2))
	upright := quarter(1).Sub(quarter(3))
	return across.Left().Sub(upright).Len() < rounding
}

// isAmong reports whether x is neither below nor above all of four numbers.
func isAmong(x, a, b, c, d float64) bool {
	return (a <= x || b <= x || c <= x || d <= x) && (a >= x || b >= x || c >= x || d >= x)
}

// Straightened returns the path's stretches as a path, for one that will be asked for them many times.
func (p Path) Straightened() (straight Path) {
	for line := range p.Stretches() {
		straight.Append(Polyline(line...))
	}
	return straight
}

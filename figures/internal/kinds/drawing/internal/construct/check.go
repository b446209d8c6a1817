package construct

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/geometry"
)

// The checker knows no formula for a point, and none of the field's arithmetic. It tests the
// properties that define each point, on long floating-point numbers.
const (
	checkedBits = 512
	// An equation must hold to this many bits, which is 30 digits, after allowing for the size of its terms.
	agreedBits = 100
	// Angles are checked in float64, to this share of a length.
	angleSlack = 1e-8
)

func long() *big.Float                   { return new(big.Float).SetPrec(checkedBits) }
func sum(a, b *big.Float) *big.Float     { return long().Add(a, b) }
func less(a, b *big.Float) *big.Float    { return long().Sub(a, b) }
func product(a, b *big.Float) *big.Float { return long().Mul(a, b) }

type place struct{ x, y *big.Float }

func (p place) to(q place) place          { return place{less(q.x, p.x), less(q.y, p.y)} }
func (p place) plus(q place) place        { return place{sum(p.x, q.x), sum(p.y, q.y)} }
func (p place) times(k *big.Float) place  { return place{product(p.x, k), product(p.y, k)} }
func (p place) dot(q place) *big.Float    { return sum(product(p.x, q.x), product(p.y, q.y)) }
func (p place) cross(q place) *big.Float  { return less(product(p.x, q.y), product(p.y, q.x)) }
func (p place) square(q place) *big.Float { return p.to(q).dot(p.to(q)) }

func (p place) short() geometry.Vec {
	x, _ := p.x.Float64()
	y, _ := p.y.Float64()
	return geometry.Vec{X: x, Y: y}
}

// judge compares numbers that are made from some places.
type judge struct{ leastExponent int }

func placesOf(points []surd.Vec) ([]place, judge) {
	const highestDegree = 4
	places := make([]place, len(points))
	largest := 0
	for i, p := range points {
		places[i] = place{p.X.Near(), p.Y.Near()}
		largest = max(largest, places[i].x.MantExp(nil), places[i].y.MantExp(nil))
	}
	return places, judge{highestDegree*largest - agreedBits}
}

func (j judge) zero(x *big.Float) bool      { return x.Sign() == 0 || x.MantExp(nil) < j.leastExponent }
func (j judge) equal(a, b *big.Float) bool  { return j.zero(less(a, b)) }
func (j judge) atMost(a, b *big.Float) bool { return a.Cmp(b) <= 0 || j.equal(a, b) }
func (j judge) same(p, q place) bool        { return j.equal(p.x, q.x) && j.equal(p.y, q.y) }
func (j judge) onLine(p, a, b place) bool   { return j.zero(a.to(b).cross(a.to(p))) }

// square reports whether AB is at right angles to CD.
func (j judge) square(a, b, c, d place) bool { return j.zero(a.to(b).dot(c.to(d))) }

// Check wants each point to be what its step says.
func Check(steps []Step, s *Solution) error {
	if len(s.points) != len(steps) || len(s.At) != len(steps) {
		return fmt.Errorf("%d steps have %d points", len(steps), len(s.points))
	}
	for i, step := range steps {
		if !fits(step, append(pick(s.points, step.From), s.points[i]), s.At[i]) {
			return fmt.Errorf("point %d is not where its construction puts it", i+1)
		}
	}
	return nil
}

// CheckExtension wants the last point of what Extend returned to be what the step says.
func CheckExtension(step Step, s *Solution) error {
	if !fits(step, s.points, s.At[len(s.At)-1]) {
		return errors.New("the point is not where its construction puts it")
	}
	return nil
}

// fits takes the points that a step is built on, and then its own.
func fits(step Step, points []surd.Vec, at geometry.Vec) bool {
	const drawnSlack = 1e-30
	p, j := placesOf(points)
	x := p[len(p)-1]
	p = p[:len(p)-1]
	if x.short().Sub(at).Len() > drawnSlack {
		return false
	}
	number := func(i int) *big.Float { return long().SetRat(step.Numbers[i]) }
	switch step.Tool {
	case Given:
		return j.same(x, place{number(0), number(1)})
	case Polar:
		return j.isTurned(place{number(0), long()}, x, step.Numbers[1])
	case Along:
		return j.same(p[0].to(x), p[0].to(p[1]).times(number(0)))
	case Turn:
		return j.isTurned(p[1].to(p[0]), p[1].to(x), step.Numbers[0])
	case Foot:
		return j.onLine(x, p[1], p[2]) && j.square(p[0], x, p[1], p[2])
	case Reflect:
		return j.onLine(x.plus(p[0]).times(big.NewFloat(0.5)), p[1], p[2]) && j.square(p[0], x, p[1], p[2])
	case Move:
		// The diagonals of a parallelogram halve each other.
		return j.same(x.plus(p[1]), p[0].plus(p[2]))
	case Centroid:
		return j.same(x.to(p[0]).plus(x.to(p[1])), p[2].to(x))
	case Circumcentre:
		return j.equal(x.square(p[0]), x.square(p[1])) && j.equal(x.square(p[0]), x.square(p[2]))
	case Orthocentre:
		return j.square(x, p[0], p[1], p[2]) && j.square(x, p[1], p[2], p[0])
	case Incentre:
		return j.bisects(x, p[0], p[1], p[2]) && j.bisects(x, p[1], p[2], p[0])
	case Meet:
		return j.liesOn(x, step.Loci[0], p) && j.liesOn(x, step.Loci[1], p) && j.isChosen(x, step, p)
	}
	return false
}

func (j judge) isTurned(from, to place, degrees *big.Rat) bool {
	angle, _ := degrees.Float64()
	miss := from.short().Turn(angle).Sub(to.short()).Len()
	return j.equal(from.dot(from), to.dot(to)) && miss <= angleSlack*(1+from.short().Len())
}

// bisects reports whether x is as far to the left of AB as of BC.
func (j judge) bisects(x, a, b, c place) bool {
	first := product(a.to(b).cross(a.to(x)), long().Sqrt(b.square(c)))
	second := product(b.to(c).cross(b.to(x)), long().Sqrt(a.square(b)))
	return j.equal(first, second)
}

func (j judge) liesOn(x place, locus Locus, p []place) bool {
	switch {
	case locus.Radius != nil:
		radius := long().SetRat(locus.Radius)
		return j.equal(x.square(p[locus.Centre]), product(radius, radius))
	case locus.IsCircle:
		return j.equal(x.square(p[locus.Centre]), p[locus.P].square(p[locus.Q]))
	}
	return j.onLine(x, p[locus.P], p[locus.Q])
}

// isChosen compares x with the other meeting, which is its mirror image in a diameter.
func (j judge) isChosen(x place, step Step, p []place) bool {
	round, second := step.Loci[0], step.Loci[1]
	if !round.IsCircle {
		round, second = second, round
	}
	if !round.IsCircle {
		return true
	}
	heading := p[second.P].to(p[second.Q])
	if second.IsCircle {
		diameter := p[round.Centre].to(p[second.Centre])
		heading = place{long().Neg(diameter.y), diameter.x}
	}
	if heading.dot(heading).Sign() == 0 {
		// These points differ beyond the digits that are checked.
		return true
	}
	share := long().Quo(x.to(p[round.Centre]).dot(heading), heading.dot(heading))
	twin := x.plus(heading.times(sum(share, share)))
	named := p[len(p)-1]
	switch step.Choice {
	case Above:
		return j.atMost(twin.y, x.y)
	case Below:
		return j.atMost(x.y, twin.y)
	case Left:
		return j.atMost(x.x, twin.x)
	case Right:
		return j.atMost(twin.x, x.x)
	case Near:
		return j.atMost(x.square(named), twin.square(named))
	case Far:
		return j.atMost(twin.square(named), x.square(named))
	case Not:
		return j.zero(twin.square(named)) || j.zero(twin.square(x))
	default:
		return j.zero(twin.square(x))
	}
}

// CheckReadings wants each value to be that of its measure.
func CheckReadings(s *Solution, measures []Measure, readings []Reading) error {
	if len(readings) != len(measures) {
		return fmt.Errorf("%d measures have %d values", len(measures), len(readings))
	}
	for i, m := range measures {
		if readings[i].Value.Sign() < 0 || !isReading(m.Quantity, pick(s.points, m.Of), readings[i].Value) {
			return fmt.Errorf("measure %d is not %s", i+1, readings[i].Value.FloatString(6))
		}
	}
	return nil
}

func isReading(quantity Quantity, points []surd.Vec, reading *big.Rat) bool {
	p, j := placesOf(points)
	value := long().SetRat(reading)
	switch quantity {
	case Length:
		return j.equal(product(value, value), p[0].square(p[1]))
	case Angle:
		degrees, _ := reading.Float64()
		u, v := p[1].to(p[0]).short(), p[1].to(p[2]).short()
		miss := math.Min(u.Unit().Turn(degrees).Sub(v.Unit()).Len(), v.Unit().Turn(degrees).Sub(u.Unit()).Len())
		tooShortToTell := j.same(p[0], p[1]) || j.same(p[2], p[1])
		return degrees <= 180 && (miss < angleSlack || tooShortToTell)
	default:
		twice := long()
		for i, corner := range p {
			twice = sum(twice, corner.cross(p[(i+1)%len(p)]))
		}
		return j.equal(twice.Abs(twice), sum(value, value))
	}
}

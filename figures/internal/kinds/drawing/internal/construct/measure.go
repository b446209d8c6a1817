package construct

import (
	"math"
	"math/big"
	"slices"

	"bookfig/figures/internal/kinds/drawing/internal/surd"
	"bookfig/geometry"
	"bookfig/solvers"
)

// Quantity is what is measured.
type Quantity int

// The quantities.
const (
	Length Quantity = iota // from A to B
	Angle                  // the smaller one at the second of three points, in degrees
	Area                   // of the polygon on three points or more
)

// Measure is a quantity of some steps' points.
type Measure struct {
	Quantity Quantity
	Of       []int
}

// Certainty is what is known of a measure.
type Certainty int

// A measure is Rational, and then its value is exact; or Irrational; or Unknown, since something was rounded on the way.
const (
	Rational Certainty = iota
	Irrational
	Unknown
)

// Reading is the value of a measure.
type Reading struct {
	Value     *big.Rat
	Certainty Certainty
}

// Read takes some measures. If one is undefined, the error is a *FaultError.
func (s *Solution) Read(measures []Measure, budget *solvers.Budget) ([]Reading, error) {
	g := plane{Field: s.field.Fork()}
	readings := make([]Reading, len(measures))
	for i, m := range measures {
		if err := budget.Spend(int64(len(m.Of) * len(m.Of))); err != nil {
			return nil, err
		}
		p := pick(s.points, m.Of)
		switch {
		case m.Quantity == Length:
			readings[i] = length(g.squared(p[0], p[1]))
		case m.Quantity == Angle && (g.same(p[0], p[1]) || g.same(p[2], p[1])):
			return nil, &FaultError{Index: i, Reason: NoAngle}
		case m.Quantity == Angle:
			readings[i] = g.angle(g.Between(p[1], p[0]), g.Between(p[1], p[2]))
		case g.crossesItself(p):
			return nil, &FaultError{Index: i, Reason: SelfCrossing}
		default:
			readings[i] = g.area(p)
		}
	}
	return readings, budget.Spend(int64(g.Work()))
}

func inexact(value *big.Float, fromExact bool) Reading {
	near, _ := value.Rat(nil)
	if fromExact {
		return Reading{near, Irrational}
	}
	return Reading{near, Unknown}
}

func length(squared surd.Number) Reading {
	if rational := squared.Rational(); rational != nil {
		if root := surd.RationalRoot(rational); root != nil {
			return Reading{root, Rational}
		}
	}
	return inexact(new(big.Float).Sqrt(squared.Near()), squared.IsExact())
}

func (g plane) area(p []surd.Vec) Reading {
	sum := surd.Ratio(0, 1)
	for i := 2; i < len(p); i++ {
		sum = g.Add(sum, g.side(p[0], p[i-1], p[i]))
	}
	area := g.Mul(sum, surd.Ratio(int64(sum.Sign()), 2))
	if rational := area.Rational(); rational != nil {
		return Reading{rational, Rational}
	}
	return inexact(area.Near(), area.IsExact())
}

// crossesItself reports whether two sides of a polygon meet that are not neighbours.
func (g plane) crossesItself(p []surd.Vec) bool {
	sides := make([][2]surd.Vec, len(p))
	for i := range p {
		sides[i] = [2]surd.Vec{p[i], p[(i+1)%len(p)]}
	}
	sides = slices.DeleteFunc(sides, func(side [2]surd.Vec) bool { return g.same(side[0], side[1]) })
	boxes := make([]box, len(sides))
	for i, side := range sides {
		boxes[i] = boxRound(drawn(side[0]), drawn(side[1]))
	}
	for i, first := range sides {
		for j := i + 2; j < len(sides) && j-i < len(sides)-1; j++ {
			if boxes[i].meets(boxes[j]) && g.segmentsMeet(first, sides[j]) {
				return true
			}
		}
	}
	return false
}

// box holds a side, with far more to spare than its ends were rounded by. Sides whose boxes are apart cannot meet.
type box struct{ low, high geometry.Vec }

func boxRound(a, b geometry.Vec) box {
	const slack = 1e-9
	spare := float64(slack * (1 + a.Len() + b.Len()))
	return box{
		low:  geometry.Vec{X: min(a.X, b.X) - spare, Y: min(a.Y, b.Y) - spare},
		high: geometry.Vec{X: max(a.X, b.X) + spare, Y: max(a.Y, b.Y) + spare},
	}
}

func (b box) meets(c box) bool {
	return b.low.X <= c.high.X && c.low.X <= b.high.X && b.low.Y <= c.high.Y && c.low.Y <= b.high.Y
}

func (g plane) segmentsMeet(s, t [2]surd.Vec) bool {
	straddles := true
	for _, pair := range [][2][2]surd.Vec{{s, t}, {t, s}} {
		a, b := pair[0][0], pair[0][1]
		product := 1
		for _, end := range pair[1] {
			side := g.side(a, b, end).Sign()
			if side == 0 && g.Dot(g.Between(end, a), g.Between(end, b)).Sign() <= 0 {
				return true
			}
			product *= side
		}
		straddles = straddles && product < 0
	}
	return straddles
}

// mostParts is the highest order of a root of unity over a field of surd.MaxRoots roots: the largest n with φ(n) = 2⁹.
const mostParts = 2040

// angle is rational just if the turn by twice the angle, whose cosine and sine are in the field, is a root of unity.
// Floating point only proposes its order.
func (g plane) angle(u, v surd.Vec) Reading {
	const slack = 1e-9
	turn := surd.Vec{X: g.Dot(u, v), Y: g.Cross(u, v)}
	if turn.Y.Sign() < 0 {
		turn.Y = turn.Y.Neg()
	}
	squaredSize := g.Mul(g.Dot(u, u), g.Dot(v, v))
	size := new(big.Float).Sqrt(squaredSize.Near())
	cos, _ := new(big.Float).Quo(turn.X.Near(), size).Float64()
	sin, _ := new(big.Float).Quo(turn.Y.Near(), size).Float64()
	degrees := geometry.Vec{X: cos, Y: math.Abs(sin)}.Angle()
	near := big.NewFloat(degrees)
	if !turn.IsExact() {
		return inexact(near, false)
	}
	for parts := int64(1); parts <= mostParts; parts++ {
		halfTurns := float64(degrees*float64(parts)) / 180
		if math.Abs(halfTurns-math.Round(halfTurns)) > slack {
			continue
		}
		doubled := g.Scale(g.Times(turn, turn), g.Quo(surd.Ratio(1, 1), squaredSize))
		whole := g.Power(doubled, parts)
		if whole.IsExact() && whole.Y.Sign() == 0 {
			return Reading{big.NewRat(180*int64(math.Round(halfTurns)), parts), Rational}
		}
		return inexact(near, whole.IsExact() || whole.Y.Sign() != 0)
	}
	return inexact(near, true)
}

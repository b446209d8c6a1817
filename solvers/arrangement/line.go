package arrangement

import (
	"math"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// line is a·u + b·v + c = 0, where u and v run from 0 to 1 across the sheet.
// It is directed along (b, −a), which puts its positive side on its left.
type line struct {
	exact [3]big.Int
	// near is exact times a power of two. Each is at most 1 in size, and within 2⁻⁵².
	near [3]float64
}

func (l *line) set(from geometry.Line, sheet Sheet) {
	l.exact = wholeMultiples([3]*big.Rat{
		new(big.Rat).Mul(from.A, sheet.Width), new(big.Rat).Mul(from.B, sheet.Height), new(big.Rat).Neg(from.C),
	})
	longest := max(l.exact[0].BitLen(), l.exact[1].BitLen(), l.exact[2].BitLen())
	var scratch big.Int
	for k := range l.exact {
		lead, shift := leading(&l.exact[k], &scratch)
		l.near[k] = math.Ldexp(lead, shift-longest)
	}
}

// wholeMultiples multiplies three fractions by their least common denominator.
func wholeMultiples(fractions [3]*big.Rat) (whole [3]big.Int) {
	common := big.NewInt(1)
	t := new(big.Int)
	for _, f := range fractions {
		if !f.IsInt() {
			t.GCD(nil, nil, common, f.Denom())
			common.Mul(common, t.Quo(f.Denom(), t))
		}
	}
	for k, f := range fractions {
		whole[k].Mul(f.Num(), t.Quo(common, f.Denom()))
	}
	return whole
}

// leading returns x as lead·2^shift, within one part in 2⁵².
func leading(x, scratch *big.Int) (lead float64, shift int) {
	const bitsKept = 62 // They fit an int64.
	shift = max(x.BitLen()-bitsKept, 0)
	return float64(scratch.Rsh(x, uint(shift)).Int64()), shift
}

// quotient returns x/y within one part in 2⁵⁰, unless that underflows.
func quotient(x, y, scratch *big.Int) float64 {
	top, up := leading(x, scratch)
	bottom, down := leading(y, scratch)
	return math.Ldexp(top/bottom, up-down)
}

// axis returns the coordinate that changes faster along l, and 1 or -1 as it rises or falls.
func (l *line) axis() (coordinate int, sense float64) {
	if math.Abs(l.near[1]) >= math.Abs(l.near[0]) {
		return 0, math.Copysign(1, l.near[1])
	}
	return 1, math.Copysign(1, -l.near[0])
}

// minor returns part k of the cross product of two lines. They meet at u = part 0 / part 2, v = part 1 / part 2.
// Four inputs within 2⁻⁵² and three roundings leave it within minorError.
func minor(l, m *line, k int) float64 {
	i, j := (k+1)%3, (k+2)%3
	return float64(l.near[i]*m.near[j]) - float64(l.near[j]*m.near[i])
}

const (
	minorError = 0x1p-49
	// leastFloatMinor is the least that can be divided by in floats, for a point within 10⁻⁹.
	leastFloatMinor = 1e-5
	// leastGap keeps a gap that underflows from being 0.
	leastGap = 1e-300
)

// crosser is the dissect.Geometry of lines.
type crosser struct {
	lines []line
	size  geometry.Vec
	// The fractions of Gap, and room to work.
	pivotTop, pivotBottom, top, bottom, product, scratch big.Int
}

func (c *crosser) exactMinor(into *big.Int, l, m *line, k int) *big.Int {
	i, j := (k+1)%3, (k+2)%3
	return into.Sub(into.Mul(&l.exact[i], &m.exact[j]), c.scratch.Mul(&l.exact[j], &m.exact[i]))
}

// Bound measures by the faster coordinate. Its true value t is at most 1, so the errors
// of top and bottom move it by at most 2·minorError/|bottom|; a third covers the roundings.
func (c *crosser) Bound(cut int32, crossings []dissect.Crossing) {
	l := &c.lines[cut]
	k, sense := l.axis()
	for i := range crossings {
		x := &crossings[i]
		m := &c.lines[x.Other]
		bottom := minor(l, m, 2)
		if math.Abs(bottom) < 4*minorError {
			x.Low, x.High = -1, 1
			continue
		}
		inverse := sense / bottom
		t := float64(minor(l, m, k) * inverse)
		doubt := float64(3 * minorError * math.Abs(inverse))
		x.Low, x.High = t-doubt, t+doubt
	}
}

// Gap returns how far along a cut its crossing with other lies past that with pivot. Its sign is exact.
func (c *crosser) Gap(cut, pivot, other int32) float64 {
	l, p, m := &c.lines[cut], &c.lines[pivot], &c.lines[other]
	k, sense := l.axis()
	c.exactMinor(&c.pivotTop, l, p, k)
	c.exactMinor(&c.pivotBottom, l, p, 2)
	c.exactMinor(&c.top, l, m, k)
	c.exactMinor(&c.bottom, l, m, 2)
	c.product.Mul(&c.top, &c.pivotBottom)
	c.scratch.Mul(&c.pivotTop, &c.bottom)
	c.product.Sub(&c.product, &c.scratch)
	if c.product.Sign() == 0 {
		return 0
	}
	sign := c.product.Sign() * c.bottom.Sign() * c.pivotBottom.Sign()
	size := math.Abs(quotient(&c.product, c.top.Mul(&c.bottom, &c.pivotBottom), &c.scratch))
	return sense * float64(sign) * max(size, leastGap)
}

// Meet is right to within 10⁻⁹ of the sheet.
func (c *crosser) Meet(cut, other int32) geometry.Vec {
	l, m := &c.lines[cut], &c.lines[other]
	var u, v float64
	if bottom := minor(l, m, 2); math.Abs(bottom) > leastFloatMinor {
		u, v = minor(l, m, 0)/bottom, minor(l, m, 1)/bottom
	} else {
		c.exactMinor(&c.bottom, l, m, 2)
		u = quotient(c.exactMinor(&c.top, l, m, 0), &c.bottom, &c.scratch)
		v = quotient(c.exactMinor(&c.top, l, m, 1), &c.bottom, &c.scratch)
	}
	return geometry.Vec{X: u * c.size.X, Y: v * c.size.Y}
}

package chords

import (
	"errors"
	"math"
	"math/big"
)

// sharp holds half the distance between each two points to many bits, found as each is needed.
type sharp struct {
	bits    uint
	pi      *big.Float
	lengths map[[2]int32]*big.Float
	// weights holds |ap|/|bp| for each point p, where ab is chord cut.
	cut          int32
	weights      []*big.Float
	pivot, other big.Float
}

// sharpGap orders two crossings that are known to differ, by doubling the
// precision until their ratios stand well clear of the rounding.
func (c *circle) sharpGap(cut, pivot, other int32) float64 {
	// The series lose under 24 bits, which leaves the gap 48 good ones.
	const margin = 72
	const first, most = 192, 1 << 16 // bits
	// A gap is reported within the range of floats.
	const leastGap, mostGap = 1e-300, 1e300
	if c.sharp == nil {
		c.sharp = newSharp(first)
	}
	for c.err == nil {
		s := c.sharp
		if s.weights == nil || s.cut != cut {
			s.cut = cut
			s.weights = make([]*big.Float, len(c.points))
		}
		s.pivot.Mul(c.weight(c.chords[pivot][0]), c.weight(c.chords[pivot][1]))
		s.other.Mul(c.weight(c.chords[other][0]), c.weight(c.chords[other][1]))
		gap := new(big.Float).SetPrec(64).Sub(&s.other, &s.pivot)
		if gap.Sign() != 0 && gap.MantExp(nil) > s.pivot.MantExp(nil)-int(s.bits-margin) {
			size, _ := gap.SetMantExp(gap, -s.pivot.MantExp(nil)).Float64()
			return float64(gap.Sign()) * min(max(math.Abs(size), leastGap), mostGap)
		}
		if s.bits > most {
			c.err = errors.New("two crossings are too close to put in order")
		}
		c.sharp = newSharp(2 * s.bits)
	}
	return 0
}

func newSharp(bits uint) *sharp {
	// Machin's formula.
	pi := arccot(5, bits)
	pi.Sub(pi.SetMantExp(pi, 2), arccot(239, bits))
	return &sharp{bits: bits, pi: pi.SetMantExp(pi, 2), lengths: map[[2]int32]*big.Float{}}
}

func (c *circle) weight(p int32) *big.Float {
	s := c.sharp
	if s.weights[p] == nil {
		s.weights[p] = new(big.Float).Quo(c.length(c.chords[s.cut][0], p), c.length(c.chords[s.cut][1], p))
	}
	return s.weights[p]
}

func (c *circle) length(a, b int32) *big.Float {
	s := c.sharp
	key := [2]int32{min(a, b), max(a, b)}
	if s.lengths[key] == nil {
		x := new(big.Float).SetPrec(s.bits).SetInt(c.arc(new(big.Int), a, b))
		x.Quo(x, new(big.Float).SetInt(c.whole))
		x.Mul(x, s.pi)
		s.lengths[key] = sine(x)
	}
	return s.lengths[key]
}

// sine sums the series for x in (0, π/2], to x's precision.
func sine(x *big.Float) *big.Float {
	square := new(big.Float).Mul(x, x)
	term := new(big.Float).Set(x)
	sum := new(big.Float).Set(x)
	square.Neg(square)
	var divisor big.Float
	for n := int64(2); term.MantExp(nil) > sum.MantExp(nil)-int(x.Prec()); n += 2 {
		term.Mul(term, square)
		term.Quo(term, divisor.SetInt64(n*(n+1)))
		sum.Add(sum, term)
	}
	return sum
}

// arccot sums the series for the angle whose tangent is 1/k.
func arccot(k int64, bits uint) *big.Float {
	var divisor, term big.Float
	power := new(big.Float).SetPrec(bits).SetInt64(1)
	power.Quo(power, divisor.SetInt64(k))
	sum := new(big.Float).Set(power)
	const spareBits = 8
	for n := int64(3); power.MantExp(nil) > -int(bits)-spareBits; n += 2 {
		power.Quo(power, divisor.SetInt64(-k*k))
		sum.Add(sum, term.Quo(power, divisor.SetInt64(n)))
	}
	return sum
}

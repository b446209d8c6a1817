// Package surd is arithmetic on the numbers that ruler and compasses can make: rationals, and square roots to any depth.
// It is exact within its limits, and beyond them goes on with rounded numbers.
package surd

import (
	"math/big"
	"slices"
)

// The limits of exactness.
const (
	// MaxRoots is how many square roots a field may have, none of which can be written with the others.
	MaxRoots = 8
	// maxBits is the size of a number, all its fractions together: about 5,000 digits.
	maxBits = 16_600
	// MaxWork is how many operations on short fractions a field may do.
	MaxWork = 500_000
)

const (
	// precision, in bits, leaves over 256 once every level has lost what evaluate allows.
	precision = 512
	// A rounded number under 2 to this power, which is about 10⁻⁴⁸, counts as 0.
	negligibleExponent = -160
)

func float() *big.Float { return new(big.Float).SetPrec(precision) }

// Number is a real number of some Field. It never changes.
type Number struct {
	// exact is nil if the number is rounded.
	exact *form
	near  *big.Float
}

// Rat returns a rational, which belongs to every field.
func Rat(x *big.Rat) Number { return Number{&form{rational: x}, float().SetRat(x)} }

// Ratio returns top/bottom.
func Ratio(top, bottom int64) Number { return Rat(big.NewRat(top, bottom)) }

// IsExact reports whether nothing was rounded on the way to x.
func (x Number) IsExact() bool { return x.exact != nil }

// Rational returns x if it is exact and rational, and otherwise nil.
func (x Number) Rational() *big.Rat {
	if !x.IsExact() {
		return nil
	}
	return x.exact.rational
}

// Near returns the value of x, which must not be changed. If x is exact it is right to 70 digits.
func (x Number) Near() *big.Float { return x.near }

// Sign is −1, 0 or 1. Only for a rounded number does it rest on a tolerance.
func (x Number) Sign() int {
	if !x.IsExact() && x.near.MantExp(nil) < negligibleExponent {
		return 0
	}
	return x.near.Sign()
}

// Neg returns −x.
func (x Number) Neg() Number {
	negated := Number{near: float().Neg(x.near)}
	if x.IsExact() {
		negated.exact = x.exact.negated()
	}
	return negated
}

// Field is the rationals with the square roots that have been needed so far. Its zero value is ready for use.
type Field struct {
	roots []root
	work  int
}

// Fork returns a field that has the same numbers and a new allowance of work, and leaves f as it is.
func (f *Field) Fork() *Field { return &Field{roots: slices.Clip(f.roots)} }

// Work returns how much of MaxWork has been done.
func (f *Field) Work() int { return f.work }

// number returns the number of a form, unless it is beyond the limits.
func (f *Field) number(x *form) (Number, bool) {
	if f.spent() || x.bits() > maxBits {
		return Number{}, false
	}
	near := f.evaluate(x)
	return Number{x, near}, !f.spent()
}

func (f *Field) combine(x, y Number, exactly func(x, y *form) *form, nearly func(z, x, y *big.Float) *big.Float) Number {
	if x.IsExact() && y.IsExact() {
		if result, ok := f.number(exactly(x.exact, y.exact)); ok {
			return result
		}
	}
	return Number{near: nearly(float(), x.near, y.near)}
}

// Add returns x + y.
func (f *Field) Add(x, y Number) Number { return f.combine(x, y, f.add, (*big.Float).Add) }

// Sub returns x − y.
func (f *Field) Sub(x, y Number) Number { return f.Add(x, y.Neg()) }

// Mul returns xy.
func (f *Field) Mul(x, y Number) Number { return f.combine(x, y, f.mul, (*big.Float).Mul) }

// Quo returns x/y. The sign of y must not be 0.
func (f *Field) Quo(x, y Number) Number {
	divide := func(x, y *form) *form { return f.mul(x, f.inverse(y)) }
	return f.combine(x, y, divide, (*big.Float).Quo)
}

// Sqrt returns √x. The sign of x must not be −1.
func (f *Field) Sqrt(x Number) Number {
	if x.Sign() == 0 {
		return Number{x.exact, float()}
	}
	rounded := Number{near: float().Sqrt(x.near)}
	if !x.IsExact() {
		return rounded
	}
	found := f.rootWithin(x.exact, len(f.roots))
	if found == nil {
		if f.spent() || len(f.roots) == MaxRoots {
			return rounded
		}
		f.roots = append(f.roots, root{x.exact, rounded.near})
		found = join(len(f.roots), ratio(0, 1), ratio(1, 1))
	}
	result, ok := f.number(found)
	switch {
	case !ok:
		return rounded
	case result.Sign() < 0:
		return result.Neg()
	}
	return result
}

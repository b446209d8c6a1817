package surd

import "math/big"

// Vec is a point or a displacement.
type Vec struct{ X, Y Number }

// IsExact reports whether both coordinates are.
func (v Vec) IsExact() bool { return v.X.IsExact() && v.Y.IsExact() }

// Left returns v turned anticlockwise by a right angle.
func (v Vec) Left() Vec { return Vec{v.Y.Neg(), v.X} }

// Plus returns v + w.
func (f *Field) Plus(v, w Vec) Vec { return Vec{f.Add(v.X, w.X), f.Add(v.Y, w.Y)} }

// Between returns the displacement from one point to another.
func (f *Field) Between(from, to Vec) Vec { return Vec{f.Sub(to.X, from.X), f.Sub(to.Y, from.Y)} }

// Scale returns kv.
func (f *Field) Scale(v Vec, k Number) Vec { return Vec{f.Mul(v.X, k), f.Mul(v.Y, k)} }

// Dot returns the scalar product.
func (f *Field) Dot(v, w Vec) Number { return f.Add(f.Mul(v.X, w.X), f.Mul(v.Y, w.Y)) }

// Cross is positive if w points to the left of v.
func (f *Field) Cross(v, w Vec) Number { return f.Dot(v.Left(), w) }

// Times multiplies v and w as complex numbers, which turns v by the angle of w.
func (f *Field) Times(v, w Vec) Vec { return f.Plus(f.Scale(v, w.X), f.Scale(v.Left(), w.Y)) }

// Power raises v, as a complex number, to a power that is not negative.
func (f *Field) Power(v Vec, n int64) Vec {
	if n == 0 {
		return Vec{Ratio(1, 1), Ratio(0, 1)}
	}
	half := f.Power(v, n/2)
	result := f.Times(half, half)
	if n%2 == 1 {
		result = f.Times(result, v)
	}
	return result
}

// finestDivision is the number of parts of a turn that are exact: 1.5° each.
const finestDivision = 3 * 5 * 16

// Direction returns the cosine and sine of an angle. They are exact for multiples of 1.5°.
func (f *Field) Direction(degrees *big.Rat) Vec {
	turns := new(big.Rat).Quo(degrees, big.NewRat(360, 1))
	turns.SetFrac(new(big.Int).Mod(turns.Num(), turns.Denom()), turns.Denom())
	if !new(big.Rat).Mul(turns, big.NewRat(finestDivision, 1)).IsInt() {
		return roundedDirection(turns)
	}
	wanted, parts := turns.Num().Int64(), turns.Denom().Int64()
	// One third, one fifth and one 2ⁿth of a turn add up to a stride whose multiples reach every part.
	unit := Vec{Ratio(1, 1), Ratio(0, 1)}
	var stride int64
	for _, factor := range []int64{3, 5, parts & -parts} {
		if parts%factor == 0 {
			unit = f.Times(unit, f.oneOf(factor))
			stride += parts / factor
		}
	}
	var strides int64
	for strides*stride%parts != wanted {
		strides++
	}
	return f.Power(unit, strides)
}

// oneOf returns the direction of one of so many parts of a turn: 3, 5 or a power of 2.
func (f *Field) oneOf(parts int64) Vec {
	one := Ratio(1, 1)
	var cos Number
	switch parts {
	case 1:
		cos = one
	case 2:
		cos = one.Neg()
	case 3:
		cos = Ratio(-1, 2)
	case 5:
		cos = f.Mul(f.Sub(f.Sqrt(Ratio(5, 1)), one), Ratio(1, 4))
	default:
		cos = f.Sqrt(f.Mul(f.Add(one, f.oneOf(parts/2).X), Ratio(1, 2)))
	}
	return Vec{cos, f.Sqrt(f.Sub(one, f.Mul(cos, cos)))}
}

const fullTurn = "6.28318530717958647692528676655900576839433879875021164194988918461563281257241799725606965068423413596"

// roundedDirection sums Taylor's series for a small part of the angle, and doubles that again and again.
func roundedDirection(turns *big.Rat) Vec {
	// The first term left out is under 10⁻¹⁰⁰.
	const halvings, terms = 16, 22
	angle, _ := float().SetString(fullTurn)
	angle.Mul(angle, float().SetRat(turns))
	angle.SetMantExp(angle, -halvings)
	cos, sin := float().SetInt64(1), float()
	for n := int64(terms); n > 0; n-- {
		share := float().Quo(angle, new(big.Float).SetInt64(n))
		cos, sin = float().Sub(big.NewFloat(1), sin.Mul(sin, share)), cos.Mul(cos, share)
	}
	for range halvings {
		product := float().Mul(cos, sin)
		cos.Sub(cos.Mul(cos, cos), sin.Mul(sin, sin))
		sin.Add(product, product)
	}
	return Vec{Number{near: cos}, Number{near: sin}}
}

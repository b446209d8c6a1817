package surd

import "math/big"

// form is a rational at level 0, and otherwise a + b√r, where r is the radicand of its level, a and b are of lower
// levels, and b is not 0. No radicand has a root in the levels below it, so a number has only one form.
type form struct {
	level    int
	rational *big.Rat
	a, b     *form
}

// root is a square root that has been added to the field.
type root struct {
	radicand *form
	near     *big.Float
}

func ratio(top, bottom int64) *form { return &form{rational: big.NewRat(top, bottom)} }

func (x *form) isZero() bool { return x.level == 0 && x.rational.Sign() == 0 }

func (x *form) bits() int {
	if x.level == 0 {
		return x.rational.Num().BitLen() + x.rational.Denom().BitLen()
	}
	return x.a.bits() + x.b.bits()
}

func (x *form) negated() *form {
	if x.level == 0 {
		return &form{rational: new(big.Rat).Neg(x.rational)}
	}
	return join(x.level, x.a.negated(), x.b.negated())
}

func join(level int, a, b *form) *form {
	if b.isZero() {
		return a
	}
	return &form{level: level, a: a, b: b}
}

// charge counts an operation on two rationals. Long ones count for more, as reducing a fraction is quadratic.
func (f *Field) charge(x, y *form) {
	const bitsPerStep = 256
	length := 1 + (x.bits()+y.bits())/bitsPerStep
	f.work += length * length
}

// spent reports whether the allowance has run out. From then on operations on forms return nonsense, quickly.
func (f *Field) spent() bool { return f.work > MaxWork }

func (f *Field) add(x, y *form) *form {
	switch {
	case x.isZero():
		return y
	case y.isZero() || f.spent():
		return x
	case x.level < y.level:
		return f.add(y, x)
	case x.level > y.level:
		return join(x.level, f.add(x.a, y), x.b)
	case x.level > 0:
		return join(x.level, f.add(x.a, y.a), f.add(x.b, y.b))
	}
	f.charge(x, y)
	return &form{rational: new(big.Rat).Add(x.rational, y.rational)}
}

func (f *Field) mul(x, y *form) *form {
	switch {
	case x.isZero() || f.spent():
		return x
	case y.isZero():
		return y
	case x.level < y.level:
		return f.mul(y, x)
	case x.level > y.level:
		return join(x.level, f.mul(x.a, y), f.mul(x.b, y))
	case x.level > 0:
		plain := f.add(f.mul(x.a, y.a), f.mul(f.mul(x.b, y.b), f.roots[x.level-1].radicand))
		return join(x.level, plain, f.add(f.mul(x.a, y.b), f.mul(x.b, y.a)))
	}
	f.charge(x, y)
	return &form{rational: new(big.Rat).Mul(x.rational, y.rational)}
}

// norm returns (a + b√r)(a − b√r), which is of a lower level.
func (f *Field) norm(x *form) *form {
	return f.add(f.mul(x.a, x.a), f.mul(f.mul(x.b, x.b), f.roots[x.level-1].radicand).negated())
}

func (f *Field) inverse(x *form) *form {
	switch {
	case f.spent():
		return x
	case x.level == 0:
		return &form{rational: new(big.Rat).Inv(x.rational)}
	}
	return f.mul(join(x.level, x.a, x.b.negated()), f.inverse(f.norm(x)))
}

// rootWithin returns a square root of x, of either sign, that needs no level above the one given. It is nil if there is none.
func (f *Field) rootWithin(x *form, level int) *form {
	switch {
	case f.spent():
		return nil
	case level == 0:
		f.charge(x, x)
		if found := RationalRoot(x.rational); found != nil {
			return &form{rational: found}
		}
		return nil
	case x.level == level:
		return f.denest(x)
	}
	if found := f.rootWithin(x, level-1); found != nil {
		return found
	}
	radicand := f.roots[level-1].radicand
	if found := f.rootWithin(f.mul(x, radicand), level-1); found != nil {
		return join(level, ratio(0, 1), f.mul(found, f.inverse(radicand)))
	}
	return nil
}

// denest solves (p + q√r)² = a + b√r, where p² is (a ± √norm)/2 and q is b/2p.
func (f *Field) denest(x *form) *form {
	below := x.level - 1
	rootOfNorm := f.rootWithin(f.norm(x), below)
	if rootOfNorm == nil {
		return nil
	}
	for _, term := range []*form{rootOfNorm, rootOfNorm.negated()} {
		p := f.rootWithin(f.mul(f.add(x.a, term), ratio(1, 2)), below)
		if p != nil {
			return join(x.level, p, f.mul(x.b, f.inverse(f.add(p, p))))
		}
	}
	return nil
}

// RationalRoot returns the square root of x, or nil if that is not rational.
func RationalRoot(x *big.Rat) *big.Rat {
	if x.Sign() < 0 {
		return nil
	}
	found := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.Num()), new(big.Int).Sqrt(x.Denom()))
	if new(big.Rat).Mul(found, found).Cmp(x) != 0 {
		return nil
	}
	return found
}

// evaluate returns the value of x with a small relative error, and so with the right sign. Each level loses
// little more than mostCancelled bits: a sum that would lose more is found as norm/(a − b√r), where nothing cancels.
func (f *Field) evaluate(x *form) *big.Float {
	const mostCancelled = 28
	if x.level == 0 {
		return float().SetRat(x.rational)
	}
	plain := f.evaluate(x.a)
	rooted := float().Mul(f.evaluate(x.b), f.roots[x.level-1].near)
	sum := float().Add(plain, rooted)
	cancels := plain.Sign()*rooted.Sign() < 0 && (sum.Sign() == 0 || plain.MantExp(nil)-sum.MantExp(nil) > mostCancelled)
	if !cancels || f.spent() {
		return sum
	}
	return sum.Quo(f.evaluate(f.norm(x)), float().Sub(plain, rooted))
}

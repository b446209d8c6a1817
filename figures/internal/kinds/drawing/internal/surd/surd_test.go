package surd

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func value(x Number) float64 {
	v, _ := x.Near().Float64()
	return v
}

func wantZero(t *testing.T, what string, x Number) {
	t.Helper()
	if r := x.Rational(); r == nil || r.Sign() != 0 {
		t.Errorf("%s is off by %g, exact: %t", what, value(x), x.IsExact())
	}
}

func TestNestedRootsAreRecognised(t *testing.T) {
	var f Field
	root := func(n int64) Number { return f.Sqrt(Ratio(n, 1)) }
	sum := f.Add(root(2), root(3))
	wantZero(t, "√(5 + 2√6)", f.Sub(f.Sqrt(f.Add(Ratio(5, 1), root(24))), sum))
	if len(f.roots) != 2 {
		t.Errorf("the field has %d roots, not 2", len(f.roots))
	}
}

func TestTheFieldsLawsHoldExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		var f Field
		some := func() Number { return Ratio(1+random.Int64N(20), 1+random.Int64N(5)) }
		x := f.Sub(f.Sqrt(f.Add(some(), f.Sqrt(some()))), some())
		y := f.Add(f.Sqrt(some()), some())
		wantZero(t, "xy/y", f.Sub(f.Quo(f.Mul(x, y), y), x))
		z := f.Add(x, y)
		size := f.Mul(z, Ratio(int64(z.Sign()), 1))
		wantZero(t, "√z²", f.Sub(f.Sqrt(f.Mul(z, z)), size))
		if got := value(f.Mul(x, y)); math.Abs(got-value(x)*value(y)) > 1e-12 {
			t.Errorf("%g × %g is %g", value(x), value(y), got)
		}
	}
}

func TestATinyNumberHasItsSign(t *testing.T) {
	var f Field
	base := Vec{f.Sub(Ratio(1, 1), f.Sqrt(Ratio(2, 1))), Ratio(0, 1)}
	tiny := f.Power(base, 601).X
	if want := math.Pow(1-math.Sqrt2, 601); tiny.Sign() != -1 || math.Abs(value(tiny)/want-1) > 1e-9 {
		t.Errorf("(1 − √2)^601 is %g, not %g", value(tiny), want)
	}
}

func TestDirections(t *testing.T) {
	for halves := int64(-30); halves <= 730; halves += 7 {
		var f Field
		v := f.Direction(big.NewRat(halves, 2))
		sin, cos := math.Sincos(float64(halves) * math.Pi / 360)
		if math.Hypot(value(v.X)-cos, value(v.Y)-sin) > 1e-14 || v.IsExact() != (halves%3 == 0) {
			t.Errorf("%d/2 degrees is (%g, %g), exact: %t", halves, value(v.X), value(v.Y), v.IsExact())
		}
	}
	var f Field
	if whole := f.Power(f.Direction(big.NewRat(40, 1)), 9); whole.Y.Near().MantExp(nil) > -256 {
		t.Errorf("nine turns of 40 degrees miss by %g", value(whole.Y))
	}
}

func TestBeyondTheLimitsNumbersAreRounded(t *testing.T) {
	var f Field
	for i, prime := range []int64{2, 3, 5, 7, 11, 13, 17, 19, 23} {
		if root := f.Sqrt(Ratio(prime, 1)); root.IsExact() != (i < MaxRoots) || value(root) != math.Sqrt(float64(prime)) {
			t.Errorf("√%d is %g, exact: %t", prime, value(root), root.IsExact())
		}
	}
	if long := f.Power(Vec{Ratio(1001, 1000), Ratio(0, 1)}, 1000).X; long.IsExact() || math.Abs(value(long)-2.716923932) > 1e-9 {
		t.Errorf("1.001^1000 is %g, exact: %t", value(long), long.IsExact())
	}
	x := f.Add(f.Sqrt(Ratio(2, 1)), f.Sqrt(Ratio(15, 1)))
	for left := range 30 {
		tired := f.Fork()
		tired.work = MaxWork - left
		if got := value(tired.Sqrt(tired.Quo(x, tired.Mul(x, x)))); math.Abs(got-1/math.Sqrt(value(x))) > 1e-14 {
			t.Errorf("with %d operations left, 1/√x is %g", left, got)
		}
	}
}

package elementary

import "math"

const ln2High = 0x1.62e42fefa39efp-1

var ln2 = wide{ln2High, math.Ln2 - ln2High}

// beyondRange is an exponent of e that overflows, and whose negative underflows.
const beyondRange = 750

// Exp returns e to the power x.
func Exp(x float64) float64 { return exp(widen(x)) }

func exp(x wide) float64 {
	switch {
	case math.IsNaN(x.high):
		return x.high
	case x.high > beyondRange:
		return math.Inf(1)
	case x.high < -beyondRange:
		return 0
	}
	doublings := math.Round(x.high / math.Ln2)
	rest := x.minus(ln2.times(widen(doublings)))
	const lastPower = 15.0
	series := 1.0
	for n := lastPower; n > 1; n-- {
		series = 1 + float64(series*rest.high)/n
	}
	return math.Ldexp(1+(float64(series*rest.high)+rest.low), int(doublings))
}

// Ln returns the natural logarithm.
func Ln(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case !isPositive(x):
		return x
	}
	return ln(x).high
}

// Log returns the logarithm to a base. It is exact at the base's whole powers.
func Log(base, x float64) float64 {
	if !isPositive(base) || base == 1 {
		return math.NaN()
	}
	if !isPositive(x) {
		return Ln(x) / Ln(base)
	}
	return ln(x).over(ln(base)).high
}

// isPositive is false of infinity and NaN.
func isPositive(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// ln sums 2(s + s³/3 + s⁵/5 + …), where s is (m − 1)/(m + 1), and m is x halved or doubled until it is near 1.
func ln(x float64) wide {
	m, doublings := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m = math.Ldexp(m, 1)
		doublings--
	}
	s := widen(m - 1).over(exactSum(m, 1))
	square := s.times(s)
	const lastPower = 27.0
	tail := 0.0
	for n := lastPower; n > 3; n -= 2 {
		tail = float64((tail + 1/n) * square.high)
	}
	third := widen(1).over(widen(3))
	series := third.plus(widen(tail)).times(square).plus(widen(1)).times(s)
	return series.plus(series).plus(ln2.times(widen(float64(doublings))))
}

// Power returns x to the power y. A whole power is exact if the result can be.
func Power(x, y float64) float64 {
	const mostMultiplied = 512
	whole := y == math.Trunc(y)
	switch {
	case math.IsNaN(x) || math.IsNaN(y) || x < 0 && !whole:
		return math.NaN()
	case y == 0 || x == 1:
		return 1
	case x < 0 && math.Abs(math.Mod(y, 2)) == 1:
		return -Power(-x, y)
	case x < 0:
		return Power(-x, y)
	case isPositive(x) && whole && math.Abs(y) <= mostMultiplied:
		return wholePower(x, int(y))
	}
	if rough := float64(y * Ln(x)); math.Abs(rough) > beyondRange {
		return Exp(rough)
	}
	return exp(ln(x).times(widen(y)))
}

func wholePower(x float64, n int) float64 {
	m, doublings := math.Frexp(x)
	result := widen(1)
	square := widen(m)
	for bits := max(n, -n); bits > 0; bits /= 2 {
		if bits%2 == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	if n < 0 {
		result = widen(1).over(result)
	}
	return math.Ldexp(result.high, doublings*n)
}

// Factorial returns x!, which between the whole numbers is Γ(x + 1). A negative number has none.
func Factorial(x float64) float64 {
	// Every factorial up to lastExact is a float64, and from there Stirling's series is right to the last place.
	const lastExact, overflows = 22, 171
	switch {
	case math.IsNaN(x) || x < 0:
		return math.NaN()
	case x >= overflows:
		return math.Inf(1)
	case x <= lastExact && x == math.Trunc(x):
		product := 1.0
		for n := x; n > 1; n-- {
			product = float64(product * n)
		}
		return product
	}
	raised := widen(x)
	factors := widen(1)
	for raised.high < lastExact {
		raised = raised.plus(widen(1))
		factors = factors.times(raised)
	}
	return stirling(raised) / factors.high
}

func stirling(z wide) float64 {
	series := 0.0
	for _, coefficient := range [...]float64{1.0 / 1188, -1.0 / 1680, 1.0 / 1260, -1.0 / 360, 1.0 / 12} {
		series = coefficient + series/float64(z.high*z.high)
	}
	logarithm := ln(z.high).plus(widen(z.low / z.high))
	exponent := logarithm.times(z.plus(widen(0.5))).minus(z).plus(widen(series / z.high))
	return float64(exp(exponent) * (math.Sqrt2 * math.SqrtPi))
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	if math.Abs(x) >= 1 {
		return float64((Exp(x) - Exp(-x)) / 2)
	}
	return float64(x * taylor(float64(x*x), 1))
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 { return float64((Exp(x) + Exp(-x)) / 2) }

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	const saturated = 20
	if math.Abs(x) > saturated {
		return math.Copysign(1, x)
	}
	return Sinh(x) / Cosh(x)
}

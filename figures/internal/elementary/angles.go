package elementary

import "math"

// A right angle, as the sum of three numbers.
const (
	rightHigh   = 0x1.921fb54442d18p0
	rightMiddle = 0x1.1a62633145c07p-54
	rightLow    = math.Pi/2 - rightHigh - rightMiddle
)

// mostRadians is where neighbouring floats lie so far apart that an angle means nothing.
const mostRadians = 1 << 48

// taylor sums the series 1 + z/(first+2)! + z²/(first+4)! + …, for a first of 0 or 1 and z within ±1.
func taylor(z, first float64) float64 {
	const lastPower = 20
	sum := 1.0
	for n := lastPower + first; n > 1; n -= 2 {
		sum = 1 + float64(sum*z)/float64(n*(n-1))
	}
	return sum
}

// SinCos returns the sine and cosine of an angle in radians. Beyond 2⁴⁸ they are NaN.
func SinCos(x float64) (sin, cos float64) {
	if math.IsNaN(x) || math.Abs(x) > mostRadians {
		return math.NaN(), math.NaN()
	}
	quarters := math.Round(x / rightHigh)
	rest := widen(x)
	for _, part := range [...]float64{rightHigh, rightMiddle, rightLow} {
		rest = rest.minus(exactProduct(quarters, part))
	}
	z := -float64(rest.high * rest.high)
	sin = float64(rest.high*taylor(z, 1)) + rest.low
	cos = taylor(z, 0)
	for range int64(quarters) & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// Arctan returns the angle that has a tangent.
func Arctan(x float64) float64 {
	if math.Abs(x) > 1 {
		return math.Copysign(rightHigh-(Arctan(1/math.Abs(x))-rightMiddle), x)
	}
	// Each term of Euler's series is under half of the one before.
	const lastTerm = 110.0
	square := float64(x * x)
	ratio := square / (1 + square)
	sum := 1.0
	for n := lastTerm; n > 0; n -= 2 {
		sum = 1 + float64(float64(sum*ratio)*n)/(n+1)
	}
	return float64(x*sum) / (1 + square)
}

// Arcsin returns the angle that has a sine.
func Arcsin(x float64) float64 { return Arctan(x / math.Sqrt(float64((1-x)*(1+x)))) }

// Arccos returns the angle that has a cosine.
func Arccos(x float64) float64 { return float64(2 * Arctan(math.Sqrt((1-x)/(1+x)))) }

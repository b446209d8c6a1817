package elementary

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func ulpsApart(a, b float64) float64 {
	if a == b || math.IsNaN(a) && math.IsNaN(b) {
		return 0
	}
	apart := math.Abs(a-b) / (math.Nextafter(math.Abs(b), math.Inf(1)) - math.Abs(b))
	if math.IsNaN(apart) {
		return math.Inf(1)
	}
	return apart
}

func sin(x float64) float64 {
	s, _ := SinCos(x)
	return s
}

func cos(x float64) float64 {
	_, c := SinCos(x)
	return c
}

func TestAgreesWithPackageMath(t *testing.T) {
	const allowed = 4
	for name, c := range map[string]struct {
		ours, theirs func(float64) float64
		low, high    float64
	}{
		"exp":    {Exp, math.Exp, -700, 700},
		"ln":     {Ln, math.Log, 0, 1e6},
		"ln 1":   {Ln, math.Log, 0.5, 2},
		"sin":    {sin, math.Sin, -1000, 1000},
		"cos":    {cos, math.Cos, -1000, 1000},
		"arctan": {Arctan, math.Atan, -8, 8},
		// Package math loses digits towards ±1.
		"arcsin": {Arcsin, math.Asin, -0.9, 0.9},
		"arccos": {Arccos, func(x float64) float64 { return math.Atan2(math.Sqrt((1-x)*(1+x)), x) }, -1, 1},
		"sinh":   {Sinh, math.Sinh, -5, 5},
		"cosh":   {Cosh, math.Cosh, -5, 5},
		"tanh":   {Tanh, math.Tanh, -25, 25},
		"root":   {func(x float64) float64 { return Power(x, 0.5) }, math.Sqrt, 0, 1e9},
		"2^x":    {func(x float64) float64 { return Power(2, x) }, math.Exp2, -1000, 1000},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		worst := 0.0
		for range 20_000 {
			x := c.low + random.Float64()*(c.high-c.low)
			worst = max(worst, ulpsApart(c.ours(x), c.theirs(x)))
		}
		t.Logf("%s: %v ulps", name, worst)
		if worst > allowed {
			t.Errorf("%s is out by %v units in the last place", name, worst)
		}
	}
}

func TestFactorials(t *testing.T) {
	for n := range int64(171) {
		want, _ := new(big.Float).SetInt(new(big.Int).MulRange(1, n)).Float64()
		if got := Factorial(float64(n)); ulpsApart(got, want) > 3 || n <= 22 && got != want {
			t.Errorf("%d! is %v, not %v", n, got, want)
		}
		if x := float64(n)/8 + 0.0625; ulpsApart(Factorial(x), math.Gamma(x+1)) > 12 {
			t.Errorf("%v! is %v, not %v", x, Factorial(x), math.Gamma(x+1))
		}
	}
}

func TestWholePowersAndTheirLogarithmsAreExact(t *testing.T) {
	for base := 2.0; base <= 12; base++ {
		for n, power := 0.0, 1.0; power < 1<<53; n, power = n+1, power*base {
			if Power(base, n) != power || Log(base, power) != n {
				t.Errorf("%v^%v is %v, whose logarithm is %v", base, n, Power(base, n), Log(base, power))
			}
		}
	}
}

func TestEdgesOfDomains(t *testing.T) {
	inf, nan := math.Inf(1), math.NaN()
	for i, c := range [][2]float64{
		{Exp(1000), inf}, {Exp(-inf), 0}, {Exp(nan), nan}, {Ln(0), -inf}, {Ln(-1), nan}, {Ln(inf), inf},
		{Log(1, 2), nan}, {Log(2, 0), -inf},
		{Power(0, -1), inf}, {Power(0, 0.5), 0}, {Power(0, 0), 1}, {Power(-2, 3), -8}, {Power(-1, 1001), -1}, {Power(-2, 0.5), nan},
		{Power(2, 1e300), inf}, {Power(inf, -2), 0}, {Power(1e200, 2), inf}, {sin(inf), nan}, {Arcsin(1), math.Pi / 2}, {Arcsin(2), nan},
		{Arccos(-1), math.Pi}, {Arccos(-2), nan}, {Arctan(-inf), -math.Pi / 2}, {Factorial(-1), nan}, {Factorial(171), inf},
	} {
		if ulpsApart(c[0], c[1]) != 0 {
			t.Errorf("case %d gives %v, not %v", i, c[0], c[1])
		}
	}
}

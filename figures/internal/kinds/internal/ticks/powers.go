package ticks

import (
	"fmt"
	"math"
	"math/big"

	"bookfig/figures/internal/elementary"
)

// exponents returns the first and last powers of a base that lie on a logarithmic axis.
func (a Axis) exponents(base int64) (first, last int) {
	return int(math.Ceil(elementary.Log(float64(base), a.Low) - slack)), int(math.Floor(elementary.Log(float64(base), a.High) + slack))
}

// Powers returns the finest ticks that fit, among the powers of a base and every second, third or later one of them.
func (a Axis) Powers(base int64, most int, fit func([]Tick) bool) []Tick {
	first, last := a.exponents(base)
	for stride := range (Axis{High: float64(max(last-first, 1)), Whole: true}).Strides(most) {
		every := int(stride.Num().Int64())
		var ticks []Tick
		for exponent := first; exponent <= last; exponent++ {
			if exponent%every == 0 {
				ticks = append(ticks, Tick{elementary.Power(float64(base), float64(exponent)), powerText(base, exponent)})
			}
		}
		if len(ticks) <= 1 || fit(ticks) {
			return ticks
		}
	}
	return nil
}

func powerText(base int64, exponent int) string {
	if exponent == 0 || exponent == 1 {
		return power(base, exponent).RatString()
	}
	return fmt.Sprintf("$%d^{%d}$", base, exponent)
}

// roundPowers numbers a short logarithmic axis at 1, 2 and 5, and a very short one evenly.
func (a Axis) roundPowers(most int, fit func([]Tick) bool) []Tick {
	const fewest = 3
	if first, last := a.exponents(10); last-first+1 >= fewest {
		return a.Powers(10, most, fit)
	}
	ticks := Decimals.ticks(a.multiplesOfPowers(1, 2, 5))
	switch {
	case len(ticks) < fewest:
		return Axis{Low: a.Low, High: a.High, Whole: a.Whole}.Round(most, fit)
	case fit(ticks):
		return ticks
	}
	return a.Powers(10, most, fit)
}

func (a Axis) multiplesOfPowers(digits ...int64) []*big.Rat {
	var numbers []*big.Rat
	first, last := a.exponents(10)
	for exponent := first - 1; exponent <= last; exponent++ {
		for _, digit := range digits {
			number := new(big.Rat).Mul(big.NewRat(digit, 1), power(10, exponent))
			if a.Holds(Decimals.value(number)) {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}

// Minor returns the unnumbered places that show an axis of some length to be logarithmic, if they keep a gap between them.
func (a Axis) Minor(length, gap float64) []float64 {
	if !a.Log {
		return nil
	}
	var digits []int64
	switch decade := length / elementary.Log(10, a.High/a.Low); {
	case float64(decade*elementary.Log(10, 10.0/9)) >= gap:
		digits = []int64{1, 2, 3, 4, 5, 6, 7, 8, 9}
	case decade >= 2*gap:
		digits = []int64{1}
	}
	var values []float64
	for _, number := range a.multiplesOfPowers(digits...) {
		values = append(values, Decimals.value(number))
	}
	return values
}

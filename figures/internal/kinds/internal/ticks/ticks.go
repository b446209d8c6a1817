// Package ticks chooses the numbered places of an axis, and words them.
package ticks

import (
	"iter"
	"math"
	"math/big"

	"bookfig/figures/internal/elementary"
)

// Axis is an interval of numbers laid along a line. Low is less than High, and positive if Log is set.
type Axis struct {
	Low, High float64
	Log       bool
	Notation  Notation
	// Whole keeps round ticks to the whole numbers.
	Whole bool
}

// Tick is a place on an axis. Its Text may have maths between dollars.
type Tick struct {
	Value float64
	Text  string
}

// Most is the most ticks on an axis.
const Most = 200

// slack, in strides, keeps a tick at an end that misses it by rounding alone.
const slack = 1e-6

// Share returns how far along a value lies: 0 at Low and 1 at High.
func (a Axis) Share(value float64) float64 {
	if a.Log {
		return elementary.Ln(value/a.Low) / elementary.Ln(a.High/a.Low)
	}
	return (value - a.Low) / (a.High - a.Low)
}

// At is the inverse of Share, and exact at the ends.
func (a Axis) At(share float64) float64 {
	switch {
	case share == 1:
		return a.High
	case a.Log:
		return float64(a.Low * elementary.Power(a.High/a.Low, share))
	}
	return a.Low + float64(share*(a.High-a.Low))
}

// Holds reports whether a value is on the axis, but for rounding.
func (a Axis) Holds(value float64) bool { return math.Abs(a.Share(value)-0.5) <= 0.5+slack }

// Every returns the multiples of a positive stride, which counts in π if the notation does.
// It returns nil if there are more than Most.
func (a Axis) Every(stride *big.Rat) []Tick {
	size := a.Notation.value(stride)
	first := math.Ceil(a.Low/size - slack)
	last := math.Floor(a.High/size + slack)
	if last-first >= Most || max(-first, last) > 1<<52 {
		return nil
	}
	var multiples []*big.Rat
	for n := int64(first); n <= int64(last); n++ {
		multiples = append(multiples, new(big.Rat).Mul(stride, big.NewRat(n, 1)))
	}
	return a.Notation.ticks(multiples)
}

// Round returns the finest round ticks that fit, with at most so many strides between the ends of the axis.
func (a Axis) Round(most int, fit func([]Tick) bool) []Tick {
	if a.Log {
		return a.roundPowers(most, fit)
	}
	var ticks []Tick
	for stride := range a.Strides(most) {
		ticks = a.Every(stride)
		if len(ticks) <= 1 || fit(ticks) {
			break
		}
	}
	return ticks
}

// Strides yields ever longer round strides, from the first that goes at most so many times into the axis.
func (a Axis) Strides(most int) iter.Seq[*big.Rat] {
	least := (a.High - a.Low) / (float64(most) + slack)
	if a.Whole {
		least = max(least, 1)
	}
	return func(yield func(*big.Rat) bool) {
		offer := func(stride *big.Rat) bool { return a.Notation.value(stride) < least || yield(stride) }
		exponent := int(math.Floor(elementary.Log(10, least))) - 1
		if a.Notation != Decimals {
			// Halves, quarters and eighths stand in for the decimals below 1.
			for halvings := 3 * min(exponent, 0); halvings < 0; halvings++ {
				if !offer(power(2, halvings)) {
					return
				}
			}
			exponent = max(exponent, 0)
		}
		for ; ; exponent++ {
			for _, digit := range [...]int64{1, 2, 5} {
				if !offer(new(big.Rat).Mul(big.NewRat(digit, 1), power(10, exponent))) {
					return
				}
			}
		}
	}
}

// Widened returns the axis with its ends moved out to round numbers.
func (a Axis) Widened(most int) Axis {
	if a.Log {
		a.Low = elementary.Power(10, math.Floor(elementary.Log(10, a.Low)+slack))
		a.High = max(elementary.Power(10, math.Ceil(elementary.Log(10, a.High)-slack)), float64(a.Low*10))
		return a
	}
	for stride := range a.Strides(most) {
		size := a.Notation.value(stride)
		a.Low = float64(math.Floor(a.Low/size+slack) * size)
		a.High = float64(math.Ceil(a.High/size-slack) * size)
		break
	}
	return a
}

// Apart reports whether the labels of some ticks keep a gap between them on an axis of some length.
// Size returns how much of that length a text takes.
func (a Axis) Apart(ticks []Tick, length, gap float64, size func(text string) float64) bool {
	reached := math.Inf(-1)
	for _, tick := range ticks {
		middle := float64(a.Share(tick.Value) * length)
		half := float64(size(tick.Text) / 2)
		if middle-half < reached+gap {
			return false
		}
		reached = middle + half
	}
	return true
}

// Thinned returns those of some even ticks that fit: all, or every second, fourth, fifth, tenth or so, counting from 0.
func Thinned(all []Tick, fit func([]Tick) bool) []Tick {
	if len(all) < 2 {
		return all
	}
	first := int(math.Round(all[0].Value / (all[1].Value - all[0].Value)))
	var kept []Tick
	for _, every := range [...]int{1, 2, 4, 5, 10, 20, 40, 50, 100, Most} {
		kept = nil
		for i, tick := range all {
			if (first+i)%every == 0 {
				kept = append(kept, tick)
			}
		}
		if fit(kept) {
			break
		}
	}
	return kept
}

func power(base int64, exponent int) *big.Rat {
	whole := new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(max(exponent, -exponent))), nil)
	result := new(big.Rat).SetInt(whole)
	if exponent < 0 {
		result.Inv(result)
	}
	return result
}

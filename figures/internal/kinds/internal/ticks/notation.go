package ticks

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Notation is how an axis writes its numbers.
type Notation uint8

// The notations. OfPi is for multiples of π, whole or fractional.
const (
	Decimals Notation = iota
	Fractions
	OfPi
)

func (n Notation) value(number *big.Rat) float64 {
	value, _ := number.Float64()
	if n == OfPi {
		return float64(value * math.Pi)
	}
	return value
}

// ticks words some numbers alike: with powers of ten if that spares one of them many noughts.
func (n Notation) ticks(numbers []*big.Rat) []Tick {
	const mostDigits = 6
	ticks := make([]Tick, len(numbers))
	for i, number := range numbers {
		ticks[i] = Tick{n.value(number), n.text(number)}
	}
	hasManyNoughts := func(t Tick) bool {
		plain := strings.TrimPrefix(t.Text, "−")
		return len(plain) > mostDigits && (strings.HasPrefix(plain, "0.000") || strings.HasSuffix(plain, "0000"))
	}
	if n == Decimals && slices.ContainsFunc(ticks, hasManyNoughts) {
		for i := range ticks {
			ticks[i].Text = scientific(ticks[i].Value)
		}
	}
	return ticks
}

func (n Notation) text(number *big.Rat) string {
	if n == Decimals || number.Sign() == 0 || n == Fractions && number.IsInt() {
		return Numeral(n.value(number))
	}
	sign := ""
	if number.Sign() < 0 {
		sign = "-"
	}
	top := new(big.Int).Abs(number.Num()).String()
	switch {
	case n == OfPi && top == "1":
		top = `\pi`
	case n == OfPi:
		top += `\pi`
	}
	if number.IsInt() {
		return "$" + sign + top + "$"
	}
	// Stacked, the figures of small type would be too small to print.
	return "$" + sign + top + "/" + number.Denom().String() + "$"
}

// Numeral writes a number in decimals, with a true minus sign.
func Numeral(value float64) string {
	if value == 0 {
		return "0"
	}
	return strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), "-", "−", 1)
}

func scientific(value float64) string {
	if value == 0 {
		return "0"
	}
	digits, power, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	ten := "10^{" + strconv.Itoa(exponent) + "}$"
	if strings.TrimPrefix(digits, "-") == "1" {
		return "$" + strings.TrimSuffix(digits, "1") + ten
	}
	return "$" + digits + `{\times}` + ten
}

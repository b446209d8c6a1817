package powersum

import "math/big"

// Factored is a polynomial as a book prints a sum of powers: a product over a whole number.
type Factored struct {
	Factors     []Factor
	Denominator *big.Int
}

// Factor is a power of a polynomial with whole coefficients, from that of n⁰ up.
type Factor struct {
	Coefficients []*big.Int
	Exponent     int
}

// Factored takes out n, n + 1 and 2n + 1 as often as they divide p. What is left, unless it is 1, is the last factor.
func (p Polynomial) Factored() Factored {
	rest, denominator := p.cleared()
	f := Factored{Denominator: denominator}
	for _, linear := range [...][2]int64{{0, 1}, {1, 1}, {1, 2}} {
		factor := Factor{Coefficients: []*big.Int{big.NewInt(linear[0]), big.NewInt(linear[1])}}
		for quotient := divide(rest, factor.Coefficients); quotient != nil; quotient = divide(rest, factor.Coefficients) {
			rest = quotient
			factor.Exponent++
		}
		if factor.Exponent > 0 {
			f.Factors = append(f.Factors, factor)
		}
	}
	if len(rest) != 1 || rest[0].Cmp(big.NewInt(1)) != 0 {
		f.Factors = append(f.Factors, Factor{rest, 1})
	}
	return f
}

// divide returns p over a linear polynomial, or nil unless that has whole coefficients and no remainder.
func divide(p, linear []*big.Int) []*big.Int {
	if len(p) < 2 {
		return nil
	}
	quotient := make([]*big.Int, len(p)-1)
	carry := new(big.Int).Set(p[len(p)-1])
	for k := len(quotient) - 1; k >= 0; k-- {
		var remainder *big.Int
		quotient[k], remainder = new(big.Int).QuoRem(carry, linear[1], new(big.Int))
		if remainder.Sign() != 0 {
			return nil
		}
		carry.Sub(p[k], carry.Mul(quotient[k], linear[0]))
	}
	if carry.Sign() != 0 {
		return nil
	}
	return quotient
}

// Package powersum constructs the closed formula for S(n) = 1^m + … + n^m.
//
// Suppose that S is a polynomial of degree m + 1. Then S(0) = 0, and comparing
// the powers of n in S(n + 1) − S(n) = (n + 1)^m gives equations for its coefficients.
package powersum

import (
	"fmt"
	"math/big"
)

// MaxPower is the highest power.
const MaxPower = 200

// Equation says that the unknown coefficients, each times its factor, add up to Total.
type Equation struct {
	// Factors has one entry for each unknown, from that of n⁰ up.
	Factors []*big.Int
	Total   *big.Int
}

// Equations returns the system for a power. The first is S(0) = 0, and equation
// k + 1 compares the terms in n^k; so equation k has no unknown below the kth.
func Equations(power int) ([]Equation, error) {
	if power < 0 || power > MaxPower {
		return nil, fmt.Errorf("the power must be from 0 to %d", MaxPower)
	}
	unknowns := power + 2
	system := make([]Equation, unknowns)
	for k := range system {
		system[k] = Equation{make([]*big.Int, unknowns), new(big.Int)}
		for j := range unknowns {
			system[k].Factors[j] = new(big.Int)
		}
	}
	system[0].Factors[0].SetInt64(1)
	// The term in n^k of (n + 1)^j − n^j is j choose k, for k below j: Pascal's rule builds these.
	for j := 1; j < unknowns; j++ {
		system[1].Factors[j].SetInt64(1)
		for k := 1; k < j-1; k++ {
			system[k+1].Factors[j].Add(system[k].Factors[j-1], system[k+1].Factors[j-1])
		}
		system[j].Factors[j].SetInt64(int64(j))
	}
	for k := range power {
		system[k+1].Total.Set(system[k+1].Factors[power])
	}
	system[power+1].Total.SetInt64(1)
	return system, nil
}

// Polynomial is its coefficients, from that of n⁰ up.
type Polynomial []*big.Rat

// Solve returns the formula for a power, by back substitution in its Equations.
func Solve(power int) (Polynomial, error) {
	system, err := Equations(power)
	if err != nil {
		return nil, err
	}
	p := make(Polynomial, len(system))
	// Numerators over one common denominator spare a reduction at every term.
	numerators := make([]*big.Int, len(system))
	denominator := big.NewInt(1)
	var term big.Int
	for k := len(system) - 1; k >= 0; k-- {
		factors := system[k].Factors
		numerators[k] = new(big.Int).Mul(system[k].Total, denominator)
		for j := k + 1; j < len(system); j++ {
			numerators[k].Sub(numerators[k], term.Mul(factors[j], numerators[j]))
			numerators[j].Mul(numerators[j], factors[k])
		}
		denominator.Mul(denominator, factors[k])
		p[k] = new(big.Rat).SetFrac(numerators[k], denominator)
	}
	return p, nil
}

// At returns the value at n.
func (p Polynomial) At(n *big.Int) *big.Rat {
	whole, denominator := p.cleared()
	return new(big.Rat).SetFrac(horner(whole, n), denominator)
}

// cleared returns p as whole coefficients over their least common denominator.
func (p Polynomial) cleared() (whole []*big.Int, denominator *big.Int) {
	denominator = big.NewInt(1)
	for _, c := range p {
		common := new(big.Int).GCD(nil, nil, denominator, c.Denom())
		denominator.Mul(denominator, common.Quo(c.Denom(), common))
	}
	for _, c := range p {
		scale := new(big.Int).Quo(denominator, c.Denom())
		whole = append(whole, scale.Mul(scale, c.Num()))
	}
	return whole, denominator
}

func horner(coefficients []*big.Int, n *big.Int) *big.Int {
	value := new(big.Int)
	for k := len(coefficients) - 1; k >= 0; k-- {
		value.Add(value.Mul(value, n), coefficients[k])
	}
	return value
}

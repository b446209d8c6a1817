package powersum

import (
	"errors"
	"fmt"
	"math/big"

	"bookfig/figures/internal/kind"
	solver "bookfig/solvers/powersum"
)

// formula is the closed formula in both forms, each checked against direct sums.
type formula struct {
	expanded solver.Polynomial
	factored solver.Factored
}

func (p *figure) solve() (formula, error) { return kind.Checked(p.findFormula, p.checkFormula) }

func (p *figure) findFormula() (formula, error) {
	expanded, err := solver.Solve(p.power.Value)
	if err != nil {
		return formula{}, err
	}
	return formula{expanded: expanded, factored: expanded.Factored()}, nil
}

func (p *figure) checkFormula(f formula) error {
	return errors.Join(f.expanded.Check(p.power.Value), f.factored.Check(p.power.Value))
}

// equations returns the system that gives a formula's coefficients.
func equations(power int, f formula) ([]solver.Equation, error) {
	return kind.Checked(
		func() ([]solver.Equation, error) { return solver.Equations(power) },
		func(system []solver.Equation) error { return checkEquations(system, power, f.expanded) },
	)
}

// checkEquations returns an error unless the true formula is the system's one solution:
// it satisfies each equation, and equation k has unknown k but none below it.
func checkEquations(system []solver.Equation, power int, solution solver.Polynomial) error {
	if len(system) != len(solution) {
		return fmt.Errorf("there are %d equations for %d unknowns", len(system), len(solution))
	}
	for k, e := range system {
		total := new(big.Rat)
		for j, factor := range e.Factors {
			present := factor.Sign() != 0
			if j < k && present || j == k && !present {
				return fmt.Errorf("equation %d does not begin with unknown %d", k, k)
			}
			term := new(big.Rat).SetInt(factor)
			total.Add(total, term.Mul(term, solution[j]))
		}
		if total.Cmp(new(big.Rat).SetInt(e.Total)) != 0 {
			return fmt.Errorf("the formula does not satisfy equation %d", k)
		}
	}
	return solution.Check(power)
}

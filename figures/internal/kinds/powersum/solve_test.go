package powersum

import (
	"math/big"
	"testing"

	solver "bookfig/solvers/powersum"
)

func TestWrongEquationsAreRefused(t *testing.T) {
	const power = 3
	solution, _ := solver.Solve(power)
	for fault, spoil := range map[string]func([]solver.Equation) []solver.Equation{
		"a wrong total":    func(s []solver.Equation) []solver.Equation { s[2].Total = big.NewInt(99); return s },
		"a wrong factor":   func(s []solver.Equation) []solver.Equation { s[2].Factors[3] = big.NewInt(99); return s },
		"one given twice":  func(s []solver.Equation) []solver.Equation { s[2] = s[3]; return s },
		"one that is lost": func(s []solver.Equation) []solver.Equation { return s[1:] },
	} {
		system, _ := solver.Equations(power)
		if err := checkEquations(system, power, solution); err != nil {
			t.Fatal(err)
		}
		if checkEquations(spoil(system), power, solution) == nil {
			t.Errorf("%s passed", fault)
		}
	}
}

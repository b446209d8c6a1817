package powersum

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestAgreesWithDirectSums(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	powers := []int{0, 1, 2, 3, MaxPower}
	for range 30 {
		powers = append(powers, r.IntN(80))
	}
	for _, power := range powers {
		p, err := Solve(power)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(p.Check(power), p.Factored().Check(power)); err != nil {
			t.Fatal(err)
		}
		n := 250 + r.Int64N(500)
		sum := new(big.Int)
		for k := range n {
			sum.Add(sum, new(big.Int).Exp(big.NewInt(k+1), big.NewInt(int64(power)), nil))
		}
		if got := p.At(big.NewInt(n)); got.RatString() != sum.String() {
			t.Errorf("power %d at %d: %s, not %s", power, n, got, sum)
		}
	}
}

func TestEquations(t *testing.T) {
	system, _ := Equations(2)
	if got, want := fmt.Sprint(system), "[{[1 0 0 0] 0} {[0 1 1 1] 1} {[0 0 2 3] 2} {[0 0 0 3] 1}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, power := range []int{-1, MaxPower + 1} {
		if _, err := Solve(power); err == nil {
			t.Errorf("power %d passed", power)
		}
	}
}

func TestFactored(t *testing.T) {
	for power, want := range []string{
		"{[{[0 1] 1}] 1}",
		"{[{[0 1] 1} {[1 1] 1}] 2}",
		"{[{[0 1] 1} {[1 1] 1} {[1 2] 1}] 6}",
		"{[{[0 1] 2} {[1 1] 2}] 4}",
		"{[{[0 1] 1} {[1 1] 1} {[1 2] 1} {[-1 3 3] 1}] 30}",
	} {
		p, _ := Solve(power)
		if got := fmt.Sprint(p.Factored()); got != want {
			t.Errorf("power %d: got %s, want %s", power, got, want)
		}
	}
}

func TestCheckRejectsWrongFormulas(t *testing.T) {
	for power := range 8 {
		for k := range power + 2 {
			p, _ := Solve(power)
			if p.Check(power+1) == nil {
				t.Errorf("power %d passed for the next", power)
			}
			p[k].Add(p[k], big.NewRat(1, 1000))
			if p.Check(power) == nil || p.Factored().Check(power) == nil {
				t.Errorf("power %d passed with coefficient %d wrong", power, k)
			}
		}
	}
}

package cover

import (
	"errors"
	"math/rand/v2"
	"testing"

	"bookfig/solvers"
)

func least(t *testing.T, f Function) []Product {
	t.Helper()
	sum, err := Least(f, solvers.NewBudget(t.Context(), 1))
	if err != nil {
		t.Fatalf("%v: %v", f, err)
	}
	return sum
}

func randomFunction(random *rand.Rand, variables int) Function {
	f := make(Function, 1<<variables)
	for row := range f {
		f[row] = []Value{False, False, True, True, True, Either}[random.IntN(6)]
	}
	return f
}

// bruteForce tries every set of products that are nowhere wrongly true.
func bruteForce(f Function) size {
	var allowed []Product
	for mask := range f {
		for pattern := range f {
			p := Product{mask, pattern}
			ok := pattern&^mask == 0
			for row, value := range f {
				ok = ok && (value != False || !p.holds(row))
			}
			if ok {
				allowed = append(allowed, p)
			}
		}
	}
	best := size{products: len(f)/2 + 1}
	var try func(from int, sum []Product, so size)
	try = func(from int, sum []Product, so size) {
		if !so.beats(best) {
			return
		}
		if covers(f, sum) {
			best = so
		}
		for i := from; i < len(allowed); i++ {
			try(i+1, append(sum, allowed[i]), so.with(allowed[i]))
		}
	}
	try(0, nil, size{})
	return best
}

func covers(f Function, sum []Product) bool {
	for row, value := range f {
		holds := false
		for _, p := range sum {
			holds = holds || p.holds(row)
		}
		if value == True && !holds {
			return false
		}
	}
	return true
}

func TestEveryFunctionOfThreeVariablesAgreesWithBruteForce(t *testing.T) {
	for code := range 6561 {
		f := make(Function, 8)
		for row := range f {
			f[row] = Value(code % 3)
			code /= 3
		}
		var got size
		for _, p := range least(t, f) {
			got = got.with(p)
		}
		if want := bruteForce(f); got != want || leastSize(f) != want {
			t.Fatalf("%v: found %v and checked %v, want %v", f, got, leastSize(f), want)
		}
	}
}

func TestRandomFunctionsPassTheCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for variables, count := range []int{5, 10, 20, 50, 1000, 100, 30, 5} {
		for range count {
			f := randomFunction(random, variables)
			if err := Check(f, least(t, f)); err != nil {
				t.Fatalf("%v: %v", f, err)
			}
		}
	}
}

func TestCheckRefusesWrongAndWastefulSums(t *testing.T) {
	or := Function{False, True, True, True}
	for what, sum := range map[string][]Product{
		"a row missed":       {{1, 1}},
		"a row too many":     {{0, 0}},
		"a product to spare": {{1, 1}, {2, 2}, {3, 3}},
		"a literal to spare": {{1, 1}, {3, 2}},
		"a stray variable":   {{1, 1}, {6, 2}},
	} {
		if Check(or, sum) == nil {
			t.Errorf("%s passed", what)
		}
	}
}

func TestAHardFunctionSpendsTheBudget(t *testing.T) {
	f := randomFunction(rand.New(rand.NewPCG(3, 4)), 10)
	if _, err := Least(f, solvers.NewBudget(t.Context(), 0.001)); !errors.Is(err, solvers.ErrGaveUp) {
		t.Errorf("got %v", err)
	}
}

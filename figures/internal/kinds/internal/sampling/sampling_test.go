package sampling

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/geometry"
)

var window = ticks.Axis{Low: -5, High: 5}

func graphOf(t *testing.T, formula string) Graph {
	t.Helper()
	tree, err := expr.Arithmetic("x").Parse(diag.Text{Value: formula})
	if err != nil {
		t.Fatal(err)
	}
	return Graph{tree.Function(), window.Low, window.High}
}

func follow(t *testing.T, formula string) []Stretch {
	t.Helper()
	stretches, err := graphOf(t, formula).Follow(window, window)
	if err != nil {
		t.Fatalf("%s %v", formula, err)
	}
	return stretches
}

func TestBreaksAtPolesAndJumpsAlone(t *testing.T) {
	for formula, want := range map[string]int{
		"tan x": 5, "1/x": 2, "1/(x-1/3)": 2, "0.00001/(x-1/3)": 2, "1/x^2": 2, "0.0001/(x-1/3)^2": 2, "1/(x^2-2x+1)": 2,
		"floor x": 10, "abs(x)/x": 2, "arctan(1/x)": 2, "sqrt(x^2-1)": 2, "e^(1/x)": 2,
		"abs x": 1, "x^(1/3)": 1, "sin(x)/x": 1, "(x^2-1)/(x-1)": 1, "(1-cos x)/x^2": 1, "tanh(1000x)": 1, "x sin(1/x)": 1, "1000x": 1,
	} {
		if got := len(Visible(follow(t, formula))); got != want {
			t.Errorf("%s is drawn in %d parts, not %d", formula, got, want)
		}
	}
}

func TestReachesTheEndOfItsDomain(t *testing.T) {
	for formula, want := range map[string]geometry.Vec{
		"sqrt(1-x^2)": {X: -1}, "ln x": {X: math.Exp(-5), Y: -5}, "x ln x": {}, "arccos(3x)": {X: -1.0 / 3, Y: math.Pi}, "x!": {Y: 1},
	} {
		start := Visible(follow(t, formula))[0][0]
		if got := (geometry.Vec{X: window.At(start.X), Y: window.At(start.Y)}); got.Sub(want).Len() > 0.01 {
			t.Errorf("%s starts at %v, not %v", formula, got, want)
		}
	}
}

// Brute force is many even samples, worked out by package math.
func TestKeepsToRandomGraphsAndOffTheirPoles(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 40 {
		pace, weight, pole := float64(1+random.IntN(12)), float64(1+random.IntN(99))/1000, float64(random.IntN(900)-450)/101
		formula := fmt.Sprintf("2sin(%vx) + %v/(x - (%v))", pace, weight, pole)
		parts := Visible(follow(t, formula))
		for _, part := range parts {
			if window.At(part[0].X) < pole && pole < window.At(part[len(part)-1].X) {
				t.Fatalf("%s is joined across its pole", formula)
			}
		}
		for x := window.Low; x < window.High; x += 0.0137 {
			y := 2*math.Sin(pace*x) + weight/(x-pole)
			if window.Holds(y) && distance(geometry.Vec{X: window.Share(x), Y: window.Share(y)}, parts) > leastJump {
				t.Fatalf("%s misses its point at %v", formula, x)
			}
		}
	}
}

func distance(point geometry.Vec, parts []Stretch) float64 {
	least := math.Inf(1)
	for _, part := range parts {
		for i := range part[1:] {
			least = min(least, point.DistanceToSegment(part[i], part[i+1]))
		}
	}
	return least
}

func TestRefusesWhatItCannotFollow(t *testing.T) {
	if _, err := graphOf(t, "sin(100000x)").Follow(window, window); !errors.Is(err, ErrTooFine) {
		t.Errorf("the error is %v", err)
	}
}

func TestReachHoldsPeaksButNotPoles(t *testing.T) {
	for formula, want := range map[string][2]float64{
		"x^2": {25, 25}, "2^x": {32, 32}, "e^(-100x^2)": {1, 1}, "sin(1/x)": {0.9, 1}, "tan x": {3, 12}, "1/x": {2, 5}, "1/x^2": {1, 10},
	} {
		if _, high, _ := graphOf(t, formula).Reach(false, false); high < want[0]-1e-6 || high > want[1]+1e-6 {
			t.Errorf("%s reaches %v, not between %v", formula, high, want)
		}
	}
}

func TestCrossings(t *testing.T) {
	for pair, want := range map[[2]string]string{
		{"x^2", "x + 2"}: "[-1.000 2.000]", {"x^2", "2x - 1"}: "[1.000]", {"tan x", "1"}: "[-2.356 0.785 3.927]",
		{"1/(x-1)", "0"}: "[]", {"floor x", "1/2"}: "[]", {"x", "x"}: "[]", {"x/5", "1"}: "[5.000]",
	} {
		var places []float64
		for _, point := range graphOf(t, pair[0]).Crossings(graphOf(t, pair[1]), window, window) {
			places = append(places, window.At(point.X))
		}
		if got := fmt.Sprintf("%.3f", places); got != want {
			t.Errorf("%q meet at %s, not %s", pair, got, want)
		}
	}
}

func TestDotsShowTheValueAtEachBreak(t *testing.T) {
	for formula, want := range map[string]string{
		"floor(x/6)": "●0.0,0.0 ○0.0,-1.0", "ceil((3x-1)/20)": "●0.3,0.0 ○0.3,1.0", "abs(x)/x": "○0.0,-1.0 ○0.0,1.0",
		"floor(x/5)": "●-5.0,-1.0 ●0.0,0.0 ○0.0,-1.0 ●5.0,1.0 ○5.0,0.0", "(x+6) mod 7 - 4": "●1.0,-4.0 ○1.0,3.0",
		"(x^2-1)/(x-1)": "○1.0,2.0", "sin(x)/x": "○0.0,1.0", "x if x != 1 else 3": "●1.0,3.0 ○1.0,1.0",
		"x if 1 <= x < 2": "●1.0,1.0 ○2.0,2.0", "-1 if x < 0 else 0 if x = 0 else 1": "●0.0,0.0 ○0.0,-1.0 ○0.0,1.0",
		"1/x": "", "tan x": "", "floor((x-e)/9)": "", "sqrt x": "", "x^(1/3)": "",
		"max(x, 1)": "", "x^2 if x < 1 else x": "", "tanh(1000x)": "",
	} {
		var dots []string
		for _, end := range graphOf(t, formula).Ends(follow(t, formula), window, window) {
			sign := map[bool]string{true: "●", false: "○"}[end.Closed]
			dots = append(dots, fmt.Sprintf("%s%.1f,%.1f", sign, window.At(end.At.X), window.At(end.At.Y)))
		}
		if got := strings.ReplaceAll(strings.Join(dots, " "), "-0.0", "0.0"); got != want {
			t.Errorf("%s has the dots %s, not %s", formula, got, want)
		}
	}
}

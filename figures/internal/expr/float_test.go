package expr

import (
	"math"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
)

func inX(t *testing.T, text string) *Node {
	t.Helper()
	tree, err := Arithmetic("x").Parse(diag.Text{Value: text})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestFloatingValues(t *testing.T) {
	for text, want := range map[string]float64{
		"-x^2": -64, "1/2x": 4, "lg x": 3, "log_10(125x)": 3, "x log x": 8 * math.Log(8), "sin 2x": math.Sin(16), "x!": 40320,
		"(-x)^(1/3)": -2, "(-x)^(2/3)": 4, "floor(x/3) + ceil(x/3)": 5, "e^x": math.Exp(8), "tan x cot x": 1, "sec(pi x)": 1,
		"max(1, x, 3)": 8, "2min(x, 3)": 6, "1 + 2x mod 5": 2, "-x mod 3": 1, "x mod 2pi": 8 - 2*math.Pi,
		"binom(x, 3)": 56, "x choose 9": 0, `\binom{x}{-1}`: 0, "binom(-1, x)": 1, "binom(125x, 998)": 499500, "binom(1, 4/x)": 4 / math.Pi,
		"1 if x < 8 else 2 if x <= 8 else 3": 2, "sqrt(-x) if x < 0 or x = 1 else x": 8, "2(x if 0 < x < 9 and x != 7)": 16,
	} {
		if got := inX(t, text).Function().At(8); !(math.Abs(got-want) <= 1e-14*math.Abs(want)) {
			t.Errorf("%s is %v at 8, not %v", text, got, want)
		}
	}
}

func TestFormulasSayWhatIsWorkedOut(t *testing.T) {
	for text, want := range map[string]string{
		"x log x": `x\logx`, "2^(x+1)": "2^{x+1}", "1/2x": `\frac{1}{2}x`, "x*2": `x\cdot2`, "sin(x)^2": `(\sin(x))^{2}`,
		"sin x * x": `\sinx\cdotx`, "sin x / x": `(\sinx)/x`, "sqrt(1-x²)": `\sqrt{1-x^{2}}`, "log_2 x": `\log_{2}x`, "lg x": `\lgx`,
		"2*-x": "2(-x)", "2^x!": "2^{x!}", `\frac{1}{x}^2`: `(\frac{1}{x})^{2}`, "floor(x/2)": `\lfloorx/2\rfloor`,
		"max(x, 1, 2x)^2": `\max(x,1,2x)^{2}`, "(x+1) mod 3": `(x+1)\bmod3`, "2x choose 2": `\binom{2x}{2}`,
		"(x choose 2)/4": `\binom{x}{2}/4`,
	} {
		tree := inX(t, text)
		if got := strings.ReplaceAll(tree.Formula(), " ", ""); got != want {
			t.Errorf("%s is set as %s, not %s", text, got, want)
		}
		if again := inX(t, tree.Formula()); again.Function().At(0.7) != tree.Function().At(0.7) {
			t.Errorf("%s means something else as %s", text, tree.Formula())
		}
	}
}

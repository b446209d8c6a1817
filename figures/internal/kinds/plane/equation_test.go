package plane

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/geometry"
)

func readEquation(text string) (geometry.Line, error) {
	return parseEquation(diag.Text{Value: text, Pos: diag.Pos{Source: &diag.Source{Text: text}, Line: 1, Column: 1}})
}

var goodEquations = map[string]string{
	"x + 2y = 7":                       "1 2 7",
	"y = x/2 + 1":                      "-1/2 1 1",
	"y = -0.5x + 3":                    "1/2 1 3",
	"2(x − 1) = 3*y":                   "2 -3 2",
	"y = 2/3 x":                        "-2/3 1 0",
	"y=2/3x":                           "-2/3 1 0",
	"X + Y = 010":                      "1 1 10",
	"3 = x":                            "-1 0 -3",
	"-(y - .5)/4 = 2 × -x":             "2 -1/4 -1/8",
	"x - -y = 1/2/2":                   "1 1 1/4",
	"(1 + 1)(x + y)\u00a0= 2·3":        "2 2 6",
	`$y = \frac{2}{3}x + 2 \cdot 1$`:   "-2/3 1 2",
	"0.1x + 0.2x + (x - x)y = 0.3 - y": "3/10 1 3/10",
}

var badEquations = map[string]string{
	"y = x^2":       "6: a straight line's equation is linear",
	"y = x²":        "6: a straight line's equation is linear",
	"xy = 1":        "2: a product of two terms",
	"y = 2(x+1) x":  "12: a product of two terms",
	"y = 1/x":       "7: dividing by x or y",
	"y = x/(1 - 1)": "7: this divides by zero",
	"x = x":         "1: this equation is not a line: every point",
	"x + 1 = x":     "1: this equation is not a line: no point",
	"y = sin(x)":    `5: unknown name "sin"`,
	"y = mx + c":    `5: unknown name "mx"`,
	"y − 1 < x":     "7: an inequality",
	"x + y":         `5: expected "=", but the equation ends`,
	"x = y = 1":     "7: expected the end",
	"x2 = 1":        `2: expected "="`,
	"y = 1 1/2 x":   "7: expected the end",
	"y = 0,5x":      "6: expected the end of the equation, found a comma",
	"y = 1.2.3":     "5: expected a number",
	"y = (x":        `6: expected ")"`,
	"y = * 2":       "5: expected a number, x or y",

	strings.Repeat("(", 99) + "x":                            "33: brackets may nest",
	"x = 1" + strings.Repeat("*"+strings.Repeat("9", 99), 9): "1: the numbers in this equation grow",
	"x = 1" + strings.Repeat("+1", 1000):                     "1: the equation may have at most",
}

func TestEquations(t *testing.T) {
	for text, want := range goodEquations {
		l, err := readEquation(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := l.A.RatString() + " " + l.B.RatString() + " " + l.C.RatString(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	for text, want := range badEquations {
		_, err := readEquation(text)
		faults := diag.Flatten(err)
		if len(faults) != 1 {
			t.Errorf("%s: got %v", text, err)
		} else if got := fmt.Sprintf("%d: %v", faults[0].Pos.Column, err); !strings.HasPrefix(got, want) || faults[0].Hint == "" {
			t.Errorf("%s: got %q with the hint %q, want %q", text, got, faults[0].Hint, want)
		}
	}
}

// FuzzEquation wants a placed error, or a real line that reads back the same from its plainest form.
func FuzzEquation(f *testing.F) {
	for _, table := range []map[string]string{goodEquations, badEquations} {
		for text := range table {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := readEquation(text)
		if err != nil {
			if diag.Flatten(err)[0].Pos.Line == 0 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		plain := fmt.Sprintf("(%v)x + (%v)y = %v", l.A, l.B, l.C)
		if again, err := readEquation(plain); len(plain) < 100 && (err != nil || fmt.Sprint(again) != fmt.Sprint(l)) {
			t.Fatalf("%s reads as %v (%v)", plain, again, err)
		}
	})
}

func TestDecimalCommaIsNamed(t *testing.T) {
	for _, lines := range []string{"[y = 0,5x + 1]", "[0,5x + y = 1]", "[y = 2x + 0,5, x = 1]"} {
		kindtest.CheckFault(t, new(figure), "lines: "+lines, "1:9: a comma splits")
	}
	kindtest.CheckFacts(t, new(figure), "lines: [y=1,2x+y=6]", "regions=4")
}

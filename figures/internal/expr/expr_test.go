package expr

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
)

var (
	arithmetic = Arithmetic("x", "n")
	logic      = Logic()
	condition  = Condition("m", "c", "goat")
	sets       = Sets([]string{"A", "B"}, "S")
)

func placed(text string) diag.Text {
	return diag.Text{Value: text, Pos: diag.Pos{Source: &diag.Source{Text: text}, Line: 1, Column: 1}}
}

func parse(t *testing.T, g *Grammar, text string) *Node {
	t.Helper()
	tree, err := g.Parse(placed(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return tree
}

// shape writes a tree's meaning, with no trace of its spelling or brackets.
func shape(n *Node) string {
	switch n.Op {
	case Group:
		return shape(n.Operands[0])
	case Name:
		return n.Text
	case Number:
		return n.Value.RatString()
	}
	text := fmt.Sprint("(op", n.Op)
	for _, operand := range n.Operands {
		text += " " + shape(operand)
	}
	return text + ")"
}

// readings pairs a text with the same in full brackets.
var readings = map[*Grammar]map[string]string{
	arithmetic: {
		"-x^2":                       "-(x^2)",
		"1/2x":                       "(1/2)*x",
		"sin 2x":                     "sin(2*x)",
		"x log x":                    "x*(ln(x))",
		"sin x cos x":                "(sin(x))*(cos(x))",
		"sin x/2 + 1":                "((sin(x))/2) + 1",
		"sin(x)^2":                   "(sin(x))^2",
		"sin x²":                     "sin(x^2)",
		"n log log n":                "n*(ln(ln(n)))",
		"log_2 x":                    "lg(x)",
		`\log_{10} 2x`:               "log₁₀(2*x)",
		"log^2 n":                    "(ln(n))^2",
		"x sin^2 x cos x":            "(x*((sin(x))^2))*(cos(x))",
		"10^6 n + x^2n + x^3/2":      "((10^6)*n + (x^2)*n) + (x^3)/2",
		"2^3^x":                      "2^(3^x)",
		"e^-x^2":                     "e^(-(x^2))",
		"2^n n!":                     "(2^n)*(n!)",
		"2pi − √2x":                  "(2*π) - ((sqrt(2))*x)",
		"exp x minus 1 over 2":       "(exp(x)) - (1/2)",
		`$2\frac{x}{3}\sqrt{n}x$`:    "((2*(x/3))*(sqrt(n)))*x",
		`\left\lfloor x \rfloor ⌈n⌉`: "(floor(x))*(ceil(n))",
	},
	logic: {
		"not p and q xor r or s -> t <-> u": "(((((not p) and q) xor r) or s) -> t) <-> u",
		"p <-> q -> r or s xor t and not u": "p <-> (q -> (r or (s xor (t and (not u)))))",
		"p -> q -> r":                       "p -> (q -> r)",
		"~p & !q | r":                       "((not p) and (not q)) or r",
		`\neg p \land q \rightarrow \bot`:   "((not p) and q) -> false",
		"¬p∧q ⊕ r ↔ 1":                      "(((NOT p) AND q) xor r) iff true",
		"nota or android":                   "(nota) or (android)",
	},
	condition: {
		"not m > c + 1 and goat": "(not (m > (c + 1))) and goat",
		"0 < m < c ≤ 3":          "((0 < m) and (m < c)) and (c <= 3)",
		"m!=c->m<-1":             "(m ≠ c) implies (m < (-1))",
	},
	sets: {
		`A\B\A`:          "(A minus B) minus A",
		"not A' ∩ S":     "(not (not A)) and universe",
		`A {\cup} B^{c}`: "A or (not B)",
	},
}

func TestPrecedence(t *testing.T) {
	for g, table := range readings {
		for text, bracketed := range table {
			if got, want := shape(parse(t, g, text)), shape(parse(t, g, bracketed)); got != want {
				t.Errorf("%s reads as %s, want %s", text, got, want)
			}
		}
	}
}

// refusals gives each error's column, message and hint, or their beginning.
var refusals = map[*Grammar]map[string]string{
	arithmetic: {
		"":                             "1: expected a number, a name or a bracket, but the expression ends",
		"x2":                           `2: expected the end of the expression, found "2"`,
		"sqr x":                        `1: unknown name "sqr" in the expression; did you mean sqrt?`,
		"2t":                           `2: unknown name "t" in the expression; it may use x and n`,
		"2X":                           `2: unknown name "X" in the expression; write x: capitals`,
		"Sin x":                        `1: unknown name "Sin" in the expression; write sin`,
		"max x":                        `5: "max" needs a bracket`,
		"max(x)":                       `6: expected ","`,
		"binom(n, 1, 2)":               `11: expected ")"`,
		"x < 1":                        "1: this is true or false",
		"1 if x":                       "6: this is a number, where a condition",
		"1 else x":                     "3: this else has no if",
		"e^2x":                         "4: it is not clear where this exponent ends",
		"3e^-0.5x":                     "8: it is not clear where this exponent ends",
		"x^1/2":                        "4: it is not clear where this exponent ends",
		"sin^-1 x":                     "4: only a plain number can be the power",
		"2e-3":                         "2: this e could be",
		"log2(x)":                      "1: this number could be the base",
		"x²³":                          `3: "³" after "²" can be read in two ways`,
		"(x}":                          `3: expected ")"`,
		"1.2.3":                        "1: expected a number",
		strings.Repeat("9", 101):       "1: this number is too long",
		strings.Repeat("x^", 40) + "x": "66: brackets may nest at most 32 deep",
		strings.Repeat("x", 2001):      "1: the expression may have at most 2000",
	},
	logic: {
		"p ^ q":                 `3: "^" means "and" in some books and "xor" in others; write the word`,
		"p q":                   `3: an operator is missing before "q"; write and`,
		"(p not q)":             `4: an operator is missing before "not"`,
		"p v q":                 `3: "v" is not a connective here; write or`,
		"p nand q NAND r":       `10: "NAND" after "nand" can be read in two ways`,
		"p or q nor r":          `8: "nor" after "or" can be read in two ways`,
		"A = B and C = D":       `13: "=" after "=" can be read in two ways`,
		"p <- q":                `3: "<" is not a connective here; turn it round`,
		"p -> q, q":             `7: "," is not a connective here; write several formulas as a list`,
		"p + q":                 "3: a formula has no sums",
		"p and":                 "5: expected a name or a bracket, but the formula ends",
		strings.Repeat("~", 40): "33: brackets may nest",
	},
	condition: {
		"m goat":        `3: an operator is missing before "goat"`,
		"goats":         `1: unknown name "goats" in the condition; did you mean goat?`,
		"(m or c) + 1":  `1: this is true or false, but "+" needs a number`,
		"0 < (m < c)":   "5: this is true or false",
		"-(not m) or c": "2: this is true or false",
	},
	sets: {"A or B and A": `8: "or" and "and" are mixed`},
}

func describe(err error) string {
	if err == nil {
		return "no error"
	}
	fault := diag.Flatten(err)[0]
	return fmt.Sprintf("%d: %s; %s", fault.Pos.Column, fault.Message, fault.Hint)
}

func TestRefusals(t *testing.T) {
	for g, table := range refusals {
		for text, want := range table {
			if _, err := g.Parse(placed(text)); !strings.HasPrefix(describe(err), want) {
				t.Errorf("%.40s: got %s, want %s", text, describe(err), want)
			}
		}
	}
}

func three(string) *big.Rat { return big.NewRat(3, 1) }

func TestRational(t *testing.T) {
	for text, want := range map[string]string{
		"0.1 + 0.2 - 010": "-97/10", "-x^2": "-9", "1/2x": "3/2", "(-2/x)^-3": "-27/8", "0^0": "1", "(x + 1)!": "24",
		"floor(-x/2)": "-2", "ceil(x/2)": "2", "abs(1 - x)": "2", "sqrt(x²/4)": "3/2", "(-1)^(10^30 + 1)": "-1",
		"1/(x - 3)": "3: this divides by zero", "0^-1": "1: this divides by zero",
		"9^9^9": "2: this number grows past", "9999!": "5: this number grows past", "(1/2)!": `6: "1/2" has no factorial`,
		"sqrt(-1)": "1: a negative number",
	} {
		value, err := parse(t, arithmetic, text).Rational(three)
		if err == nil && value.RatString() != want || err != nil && !strings.HasPrefix(describe(err), want) {
			t.Errorf("%s is %v (%s), want %s", text, value, describe(err), want)
		}
	}
	for _, text := range []string{"2pi", "sin x", "sqrt 2", "2^0.5"} {
		if _, err := parse(t, arithmetic, text).Rational(three); !errors.Is(err, ErrInexact) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestTruth(t *testing.T) {
	// The columns are for (m, c) = (0, 0), (0, 2), (2, 0) and (2, 2).
	for text, want := range map[string]string{
		"m": "FFTT", "not m": "TTFF", "m and c": "FFFT", "m or c": "FTTT", "m xor c": "FTTF", "m -> c": "TTFT",
		"m <-> c": "TFFT", "true and not false": "TTTT", "m - c": "FTTF", "m = c": "TFFT", "m != c": "FTTF",
		"m < c": "FTFF", "m <= c": "TTFT", "m > c": "FFTF", "m >= c": "TFTT", "1 < m + c < 2*2": "FTTF",
	} {
		tree := parse(t, condition, text)
		for column, counts := range []map[string]int{{}, {"c": 2}, {"m": 2}, {"m": 2, "c": 2}} {
			holds, err := tree.Truth(func(name string) int { return counts[name] })
			if err != nil || holds != (want[column] == 'T') {
				t.Errorf("%s is %v (%v) of %v", text, holds, err, counts)
			}
		}
	}
}

func TestAWordIsOneName(t *testing.T) {
	if got := parse(t, logic, "pq or x_1 and not pq -> r2").Names(); !slices.Equal(got, []string{"pq", "x_1", "r2"}) {
		t.Errorf("the names are %q", got)
	}
}

// FuzzParse wants, of every grammar, an error with a place and a hint, or a tree that brackets do not change.
func FuzzParse(f *testing.F) {
	grammars := []*Grammar{arithmetic, logic, condition, sets}
	for _, g := range grammars {
		for text := range readings[g] {
			f.Add(text)
		}
		for text := range refusals[g] {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range grammars {
			tree, err := g.Parse(placed(text))
			if err == nil {
				again, fault := g.Parse(placed("( " + text + " )"))
				if len(text) < maxDepth-1 && (fault != nil || shape(again) != shape(tree)) {
					t.Fatalf("brackets change %q (%v)", text, fault)
				}
				if g == arithmetic {
					_, err = tree.Rational(three)
				} else {
					_, err = tree.Truth(func(name string) int { return len(name) % 2 })
				}
			}
			for _, fault := range diag.Flatten(err) {
				if fault.Pos.Line == 0 || fault.Hint == "" {
					t.Fatalf("%q: %v lacks a place or a hint", text, fault)
				}
			}
		}
	})
}

package expr

import (
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
)

// LinearHint shows how to write the equation of a line.
const LinearHint = "write a line like x + 2y = 7 or y = x/2 + 1"

var sums = []operator{
	{form: infix, op: Add, sign: Positive, level: sumLevel, spelt: []string{"+"}},
	{form: infix, op: Subtract, sign: Negate, level: sumLevel, spelt: []string{"-", "−", "–", "‐", "‑"}},
	{form: infix, op: Multiply, level: productLevel, spelt: []string{"*", "×", "·", "⋅", `\cdot`, `\times`}},
}

var quotients = []operator{
	{form: infix, op: Divide, level: productLevel, spelt: []string{"/", "÷"}},
	{form: fraction, op: Divide, spelt: []string{`\frac`, `\tfrac`, `\dfrac`}},
}

var powersAndFunctions = []operator{
	{form: infix, op: Add, level: sumLevel, spelt: []string{"plus"}},
	{form: infix, op: Subtract, sign: Negate, level: sumLevel, spelt: []string{"minus"}},
	{form: infix, op: Multiply, level: productLevel, spelt: []string{"times"}},
	{form: infix, op: Divide, level: productLevel, spelt: []string{"over", `\div`}},
	{form: infix, op: Power, level: powerLevel, grouping: toTheRight, spelt: []string{"^", "**"}},
	{form: infix, op: Mod, level: modLevel, spelt: []string{"mod", `\bmod`, `\mod`}},
	{form: infix, op: Binomial, level: modLevel, spelt: []string{"choose", `\choose`}},
	{form: fraction, op: Binomial, spelt: []string{`\binom`, `\tbinom`, `\dbinom`}},
	{form: listing, op: Binomial, spelt: []string{"binom", "binomial"}},
	{form: listing, op: Max, spelt: []string{"max", `\max`}},
	{form: listing, op: Min, spelt: []string{"min", `\min`}},
	{form: punctuation, spelt: []string{","}},
	{form: postfix, op: Power, implied: 2, spelt: []string{"²"}},
	{form: postfix, op: Power, implied: 3, spelt: []string{"³"}},
	{form: postfix, op: Factorial, spelt: []string{"!"}},
	{form: prefix, op: Sqrt, level: signLevel, spelt: []string{"√"}},
	{form: constant, op: Pi, spelt: []string{"pi", "π", `\pi`}},
	{form: constant, op: E, spelt: []string{"e", `\mathrm{e}`}},
	{form: opening, op: Floor, spelt: []string{"⌊"}, closer: "⌋"},
	{form: opening, op: Floor, spelt: []string{`\lfloor`}, closer: `\rfloor`},
	{form: opening, op: Ceil, spelt: []string{"⌈"}, closer: "⌉"},
	{form: opening, op: Ceil, spelt: []string{`\lceil`}, closer: `\rceil`},
	{form: closing, spelt: []string{"⌋", `\rfloor`, "⌉", `\rceil`}},
	{form: function, op: Abs, spelt: []string{"abs"}},
	{form: function, op: Floor, spelt: []string{"floor"}},
	{form: function, op: Ceil, spelt: []string{"ceil", "ceiling"}},
	{form: function, op: Sqrt, spelt: []string{"sqrt", `\sqrt`}},
	{form: function, op: Exp, spelt: []string{"exp", `\exp`}},
	{form: function, op: Ln, spelt: []string{"ln", `\ln`, "log", `\log`}},
	{form: function, op: Log, implied: 2, spelt: []string{"lg", `\lg`, "log₂"}},
	{form: function, op: Log, implied: 10, spelt: []string{"log₁₀"}},
	{form: subscripted, op: Log, spelt: []string{"log_", `\log_`}},
	{form: function, op: Sin, spelt: []string{"sin", `\sin`}},
	{form: function, op: Cos, spelt: []string{"cos", `\cos`}},
	{form: function, op: Tan, spelt: []string{"tan", `\tan`}},
	{form: function, op: Sec, spelt: []string{"sec", `\sec`}},
	{form: function, op: Csc, spelt: []string{"csc", `\csc`, "cosec"}},
	{form: function, op: Cot, spelt: []string{"cot", `\cot`}},
	{form: function, op: Arcsin, spelt: []string{"arcsin", `\arcsin`, "asin"}},
	{form: function, op: Arccos, spelt: []string{"arccos", `\arccos`, "acos"}},
	{form: function, op: Arctan, spelt: []string{"arctan", `\arctan`, "atan"}},
	{form: function, op: Sinh, spelt: []string{"sinh", `\sinh`}},
	{form: function, op: Cosh, spelt: []string{"cosh", `\cosh`}},
	{form: function, op: Tanh, spelt: []string{"tanh", `\tanh`}},
	{
		form: mistake, spelt: []string{"log2(", "log10("},
		message: "this number could be the base or a factor", hint: "write a base like log_2(x) or log_10(x)",
	},
	{form: mistake, spelt: []string{"|"}, message: "bars are not read as brackets", hint: "write abs(x)"},
	{form: mistake, spelt: []string{"%"}, message: "% is not read as a remainder or a percentage", hint: "write n mod 3, or 5/100"},
}

// Arithmetic reads sums, products, powers and the usual functions of some variables.
// Products, written or implied, and quotients go from left to right, so 1/2x is half of x.
// Between them and sums come mod and choose, so 1 + 2n mod 3 is 1 + ((2n) mod 3).
// A function without a bracket takes the factors up to the next sign or function: sin 2x cos x is sin(2x)·cos(x).
func Arithmetic(variables ...string) *Grammar {
	hint := "write it like 2pi/3 or sqrt(2)"
	tables := [][]operator{sums, quotients, powersAndFunctions, roundBrackets, texSpaces}
	if len(variables) > 0 {
		tables = append(tables, pieces, comparisons)
		hint = strings.ReplaceAll("write it like 2#^2 - 1, sin(2#) or # log #", "#", variables[0])
	}
	return &Grammar{
		noun:     "expression",
		wanted:   "a number, a name or a bracket",
		hint:     hint,
		tables:   tables,
		names:    variables,
		numbers:  true,
		factors:  []form{name, constant, opening, prefix, function, subscripted, listing, fraction},
		deepest:  maxDepth,
		inPieces: true,
		explain:  explainArithmetic,
	}
}

func explainArithmetic(g *Grammar, f fault) *diag.Error {
	word := f.token.text
	if f.token.form != unknown || !unicode.IsLetter(firstRune(word)) {
		return nil
	}
	err := f.errorf("unknown name %s in the expression", f.token.quoted())
	if small := strings.ToLower(word); g.longest(small).text == small {
		return err.Hintf("write %s: capitals and small letters differ", small)
	}
	return nil
}

var equationSigns = []operator{
	{form: punctuation, spelt: []string{"=", "$"}},
	{
		form: mistake, spelt: []string{"^", "²", "³"},
		message: "a straight line's equation is linear: it has no powers", hint: LinearHint,
	},
	{
		form: mistake, spelt: []string{"<", ">", "≤", "≥", "≠"},
		message: "an inequality is not a line", hint: "write = for the line itself; keep chooses the side that stays white",
	},
}

// Linear is the arithmetic of a straight line's equation in x and y, of either case. It is for ParseEquation.
func Linear() *Grammar {
	return &Grammar{
		noun:    "equation",
		wanted:  "a number, x or y",
		hint:    LinearHint,
		tables:  [][]operator{sums, quotients, roundBrackets, equationSigns},
		names:   []string{"x", "y", "X", "Y"},
		numbers: true,
		factors: []form{name, opening},
		deepest: maxDepth,
		explain: explainLinear,
	}
}

func explainLinear(_ *Grammar, f fault) *diag.Error {
	switch {
	case f.token.form != unknown:
		return nil
	case f.token.text == ",":
		return f.errorf("expected %s, found a comma", f.wanted).
			Hintf("write decimals with a point, like 0.5, and several lines as a list: [x = 1, y = 2]")
	case unicode.IsLetter(firstRune(f.token.text)):
		return f.errorf("unknown name %s in an equation", f.token.quoted()).
			Hintf("use only x, y and numbers such as 3, 0.1 or 2/3")
	}
	return nil
}

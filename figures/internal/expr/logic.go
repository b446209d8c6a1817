package expr

import (
	"strings"

	"bookfig/figures/internal/diag"
)

var connectives = []operator{
	{form: constant, op: True, spelt: []string{"true", "⊤", `\top`}},
	{form: constant, op: False, spelt: []string{"false", "⊥", `\bot`}},
	{form: prefix, op: Not, level: notLevel, spelt: []string{"not", "~", "!", "¬", `\neg`, `\lnot`, `\sim`}},
	{form: infix, op: And, level: andLevel, spelt: []string{"and", "&", "&&", "∧", `\land`, `\wedge`}},
	{form: infix, op: Xor, level: xorLevel, spelt: []string{"xor", "⊕", "⊻", `\oplus`, `\veebar`}},
	{form: infix, op: Or, level: orLevel, spelt: []string{"or", "|", "||", "∨", `\lor`, `\vee`}},
	{
		form: infix, op: Implies, level: impliesLevel, grouping: toTheRight,
		spelt: []string{"implies", "->", "=>", "→", "⇒", "⟹", `\to`, `\implies`, `\rightarrow`, `\Rightarrow`},
	},
	{
		form: infix, op: Iff, level: iffLevel,
		spelt: []string{"iff", "<->", "<=>", "↔", "⇔", "⟺", `\iff`, `\leftrightarrow`, `\Leftrightarrow`},
	},
	{
		form: mistake, spelt: []string{"^"},
		message: `"^" means "and" in some books and "xor" in others`, hint: "write the word: and, or xor",
	},
}

var booleanAlgebra = []operator{
	{form: constant, op: True, spelt: []string{"1"}},
	{form: constant, op: False, spelt: []string{"0"}},
	{form: mistake, spelt: []string{"+"}, message: "a formula has no sums", hint: "write or, or xor"},
	{form: mistake, spelt: []string{"*", "·", `\cdot`}, message: "a formula has no products", hint: "write and"},
	{form: mistake, spelt: []string{"'", "’", "′"}, message: "a formula has no primes", hint: "write not before the name"},
}

var comparisons = []operator{
	{form: infix, op: Equal, level: comparisonLevel, grouping: chained, spelt: []string{"=", "=="}},
	{form: infix, op: Unequal, level: comparisonLevel, grouping: chained, spelt: []string{"!=", "<>", "≠", `\ne`, `\neq`}},
	{form: infix, op: Less, level: comparisonLevel, grouping: chained, spelt: []string{"<", `\lt`}},
	{form: infix, op: AtMost, level: comparisonLevel, grouping: chained, spelt: []string{"<=", "≤", `\le`, `\leq`}},
	{form: infix, op: Greater, level: comparisonLevel, grouping: chained, spelt: []string{">", `\gt`}},
	{form: infix, op: AtLeast, level: comparisonLevel, grouping: chained, spelt: []string{">=", "≥", `\ge`, `\geq`}},
}

// Logic reads a formula of propositions. Each word that is no connective is one name.
// From the tightest, the connectives are not, and, xor, or, -> (which groups to the right) and <->.
func Logic() *Grammar {
	return &Grammar{
		noun:       "formula",
		wanted:     "a name or a bracket",
		hint:       "write it like p and not q -> r",
		tables:     [][]operator{connectives, booleanAlgebra, roundBrackets, squareBrackets, texSpaces},
		anyName:    true,
		wholeWords: true,
		deepest:    maxDepth,
		explain:    explainLogic,
	}
}

// Condition reads logic over comparisons of sums of the named counts. A count alone is true unless it is 0.
func Condition(counts ...string) *Grammar {
	return &Grammar{
		noun:       "condition",
		wanted:     "a name, a number or a bracket",
		hint:       "write it like a > 0 and b + c > a",
		tables:     [][]operator{connectives, comparisons, sums, roundBrackets, squareBrackets, texSpaces},
		names:      counts,
		wholeWords: true,
		numbers:    true,
		deepest:    maxDepth,
		explain:    explainLogic,
	}
}

func explainLogic(g *Grammar, f fault) *diag.Error {
	if f.trouble != noOperator {
		return nil
	}
	if hint := foreignConnective(f.token.text); hint != "" && !g.numbers {
		return f.errorf("%s is not a connective here", f.token.quoted()).Hintf("%s", hint)
	}
	if !f.token.beginsOperand() {
		return nil
	}
	err := f.errorf("an operator is missing before %s", f.token.quoted())
	if g.numbers {
		return err.Hintf("write and between two things that must both hold, and * for a product")
	}
	return err.Hintf("write and between two things that must both hold")
}

// foreignConnective says what to write for a connective of other books, or returns "".
// They are not in a table, since most of them can also be names.
func foreignConnective(text string) string {
	switch strings.ToLower(text) {
	case "v":
		return "write or"
	case "nand", "↑", "⊼":
		return "write not (p and q)"
	case "nor", "↓", "⊽":
		return "write not (p or q)"
	case "=", "≡", "xnor", `\equiv`:
		return "write <->, or compare two formulas in a list: [p -> q, not p or q]"
	case "<", "←", "⇐", "if":
		return "turn it round: q -> p says that p holds if q does"
	case ">", "⊃", "then":
		return "write ->"
	case ",", ";":
		return "write several formulas as a list: [p -> q, q -> r]"
	default:
		return ""
	}
}

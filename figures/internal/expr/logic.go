package expr

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/internal/lazy"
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

// propositions has what a formula adds to the connectives of a condition.
var propositions = []operator{
	{form: constant, op: True, spelt: []string{"1"}},
	{form: constant, op: False, spelt: []string{"0"}},
	{form: infix, op: Nand, level: andLevel, grouping: alone, spelt: []string{"nand", "↑", "⊼", `\uparrow`, `\barwedge`}},
	{form: infix, op: Nor, level: orLevel, grouping: alone, spelt: []string{"nor", "↓", "⊽", `\downarrow`}},
	{form: infix, op: Iff, level: iffLevel, spelt: []string{"≡", `\equiv`, "xnor"}},
}

// equality stands alone, since a = b = c says more than a ≡ b ≡ c does.
var equality = []operator{{form: infix, op: Iff, level: iffLevel, grouping: alone, spelt: []string{"=", "=="}}}

var (
	andByProduct = operator{form: infix, op: And, level: andLevel, spelt: []string{"*", "·", "⋅", `\cdot`}}
	orBySum      = operator{form: infix, op: Or, level: orLevel, spelt: []string{"+"}}
	// The last two are bars that combine with the letter before them.
	notByPrime = operator{form: postfix, op: Not, spelt: []string{"'", "’", "′", "\u0304", "\u0305"}}
	notByBar   = operator{form: prefix, op: Not, level: notLevel, spelt: []string{`\overline`, `\bar`}}
)

var algebraSigns = []operator{
	andByProduct, orBySum, notByPrime, notByBar,
	{
		form: mistake, spelt: []string{"="},
		message: "this is an equation, and not one formula", hint: "leave out a name such as F =, or list both sides: [x + xy, x]",
	},
}

const orAlgebra = ", or add `notation: algebra`"

var algebraMistakes = []operator{
	{form: mistake, spelt: orBySum.spelt, message: "a formula has no sums", hint: "write or" + orAlgebra},
	{form: mistake, spelt: andByProduct.spelt, message: "a formula has no products", hint: "write and" + orAlgebra},
	{form: mistake, spelt: notByPrime.spelt, message: "a formula has no primes", hint: "write not before the name" + orAlgebra},
	{form: mistake, spelt: notByBar.spelt, message: "a formula has no bars", hint: "write not" + orAlgebra},
}

var letterName = lazy.Regexp(`^[a-zA-Zα-ω](_?[0-9]+)?`)

var comparisons = []operator{
	{form: infix, op: Equal, level: comparisonLevel, grouping: chained, spelt: []string{"=", "=="}},
	{form: infix, op: Unequal, level: comparisonLevel, grouping: chained, spelt: []string{"!=", "<>", "≠", `\ne`, `\neq`}},
	{form: infix, op: Less, level: comparisonLevel, grouping: chained, spelt: []string{"<", `\lt`}},
	{form: infix, op: AtMost, level: comparisonLevel, grouping: chained, spelt: []string{"<=", "≤", `\le`, `\leq`}},
	{form: infix, op: Greater, level: comparisonLevel, grouping: chained, spelt: []string{">", `\gt`}},
	{form: infix, op: AtLeast, level: comparisonLevel, grouping: chained, spelt: []string{">=", "≥", `\ge`, `\geq`}},
}

// Logic reads a formula of propositions. Each word that is no connective is one name.
// From the tightest, the connectives are not; and, nand; xor; or, nor; -> (which groups to the right); and <->, ≡, =.
func Logic() *Grammar {
	return &Grammar{
		noun:       "formula",
		wanted:     "a name or a bracket",
		hint:       "write it like p and not q -> r",
		tables:     [][]operator{connectives, propositions, equality, algebraMistakes, roundBrackets, squareBrackets, texSpaces},
		anyName:    true,
		wholeWords: true,
		deepest:    maxDepth,
		explain:    explainLogic,
	}
}

// Algebra reads Boolean algebra as engineers write it: AB + A'C. Each letter is a name. It has the connectives of Logic too.
func Algebra() *Grammar {
	g := Logic()
	g.hint = "write it like AB + A'C"
	g.tables = [][]operator{connectives, propositions, algebraSigns, roundBrackets, squareBrackets, texSpaces}
	g.anyName, g.letterNames = false, true
	g.factors, g.product = []form{name, prefix, opening}, &andByProduct
	return g
}

// FromAlgebra returns a text that has the signs of Algebra in the words of Logic, or else "".
// Spelt says whether it took letters side by side for a product, as Algebra does, and not for a word.
func FromAlgebra(text string) (words string, spelt bool) {
	g := Algebra()
	isSign := func(t token) bool {
		return slices.ContainsFunc(algebraSigns, func(row operator) bool { return slices.Contains(row.spelt, t.text) })
	}
	if len(text) > maxLength || !slices.ContainsFunc(g.scan(text), isSign) {
		return "", false
	}
	runs := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '\\' })
	g.anyName = slices.ContainsFunc(runs, g.looksLikeWord)
	n, err := g.Parse(diag.Text{Value: text})
	if err != nil {
		return "", false
	}
	return Notation{Signs: LogicInWords(), Name: func(name string) string { return name }}.Write(n), !g.anyName
}

// looksLikeWord tells rain from ABC and xyz: the letters of a product are capitals, or in order.
func (g *Grammar) looksLikeWord(letters string) bool {
	const shortest = 3
	isOperator := g.longest(letters).text == letters
	return len(letters) >= shortest && !isOperator && letters != strings.ToUpper(letters) && !slices.IsSorted([]rune(letters))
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
	case "≠", "≢", `\ne`, `\neq`, `\not`:
		return "write xor"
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

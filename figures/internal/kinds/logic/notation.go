package logic

import (
	"math/bits"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/internal/lazy"
)

var numberedLetter = lazy.Regexp(`^(\pL)(\d+)$`)

// wordInMaths sets a name of several letters as a word, and not as a product.
const wordInMaths = `\textit{`

// nameInTeX returns a variable as maths, without dollars. Digits after a lone letter are its subscript.
func nameInTeX(name string) string {
	if set := naming.Typeset(numberedLetter().ReplaceAllString(name, "${1}_$2")); strings.HasPrefix(set, "$") {
		return strings.Trim(set, "$")
	}
	return wordInMaths + strings.ReplaceAll(name, "_", `\_`) + "}"
}

func maths(tex string) string { return "$" + tex + "$" }

func (l *figure) tableHasDigits() bool {
	return l.values.Value == digits || !l.values.Given && l.minterms.Given
}

// valueText returns a value as a cell shows it.
func (l *figure) valueText(value cover.Value, inDigits bool) string {
	switch {
	case value == cover.Either:
		return `$\times$`
	case inDigits && value == cover.True:
		return "1"
	case inDigits:
		return "0"
	case value == cover.True:
		return l.common.Language.Say(truePhrase)
	}
	return l.common.Language.Say(falsePhrase)
}

// constant returns true or false as maths.
func (l *figure) constant(truth bool) string {
	text := l.valueText(valueOf(truth), l.tableHasDigits())
	if l.tableHasDigits() {
		return text
	}
	return `\textbf{` + text + "}"
}

func (l *figure) notation() expr.Notation {
	signs := expr.LogicInTeX()
	signs[expr.True] = l.constant(true)
	signs[expr.False] = l.constant(false)
	return expr.Notation{Signs: signs, Name: nameInTeX, Bracketed: l.brackets.Value == all}
}

// sideBySide writes some of the variables with no sign between them, unless one is a word.
func (l *figure) sideBySide(factors []string) string {
	isWord := func(name string) bool { return strings.HasPrefix(nameInTeX(name), wordInMaths) }
	if slices.ContainsFunc(l.names(), isWord) {
		return strings.Join(factors, ` \cdot `)
	}
	// The space keeps two bars from reading as one.
	return strings.Join(factors, `\,`)
}

// literals writes each variable of a product, as it is or negated.
func (l *figure) literals(p cover.Product, plain, negated func(name string) string) (literals []string) {
	for i, name := range l.names() {
		switch {
		case p.Bits&l.bit(i) != 0:
			literals = append(literals, plain(name))
		case p.Mask&l.bit(i) != 0:
			literals = append(literals, negated(name))
		}
	}
	return literals
}

func (l *figure) productInTeX(p cover.Product) string {
	switch {
	case p.Mask == 0:
		return l.constant(true)
	case l.minterms.Given:
		return l.sideBySide(l.literals(p, nameInTeX, func(name string) string { return `\overline{` + nameInTeX(name) + "}" }))
	}
	return strings.Join(l.literals(p, nameInTeX, func(name string) string { return `\neg ` + nameInTeX(name) }), ` \land `)
}

// plus returns the sign between the products of a sum.
func (l *figure) plus() string {
	if l.minterms.Given {
		return "+"
	}
	return `\lor`
}

func (l *figure) sumInTeX(sum []cover.Product) string {
	if len(sum) == 0 {
		return l.constant(false)
	}
	terms := make([]string, len(sum))
	for i, p := range sum {
		terms[i] = l.productInTeX(p)
		if l.formulas.Given && len(sum) > 1 && bits.OnesCount(uint(p.Mask)) > 1 {
			terms[i] = "(" + terms[i] + ")"
		}
	}
	return strings.Join(terms, " "+l.plus()+" ")
}

// quoted blames the spec for a text that holds the author's names.
func (l *figure) quoted(text string) diag.Text { return diag.Text{Value: text, Pos: l.source()} }

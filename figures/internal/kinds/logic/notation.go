package logic

import (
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

func (l *figure) inAlgebra() bool {
	return l.notation.Value == algebra || !l.notation.Given && l.minterms.Given
}

func (l *figure) hasDigits() bool {
	if l.values.Given {
		return l.values.Value == digits
	}
	return l.inAlgebra() || l.declared.View.Value == karnaughView || l.declared.View.Value == bareMapView
}

// valueText returns a value as a cell shows it.
func (l *figure) valueText(value cover.Value) string {
	switch {
	case value == cover.Either:
		return `$\times$`
	case l.hasDigits() && value == cover.True:
		return "1"
	case l.hasDigits():
		return "0"
	case value == cover.True:
		return l.declared.Language.Say(truePhrase)
	}
	return l.declared.Language.Say(falsePhrase)
}

// constant returns true or false as maths.
func (l *figure) constant(truth bool) string {
	text := l.valueText(valueOf(truth))
	if l.hasDigits() {
		return text
	}
	return `\textbf{` + text + "}"
}

func (l *figure) inTeX() expr.Notation {
	signs := expr.LogicInTeX()
	signs[expr.True] = l.constant(true)
	signs[expr.False] = l.constant(false)
	if l.inAlgebra() {
		signs[expr.Or] = " + "
		// The space keeps two bars from reading as one.
		signs[expr.And] = `\,`
		if l.hasWords() || slices.ContainsFunc(l.formulas.Value, hasConstant) {
			signs[expr.And] = ` \cdot `
		}
	}
	return expr.Notation{
		Signs: signs, AsTyped: expr.ChoicesInTeX(), Name: nameInTeX, Bracketed: l.brackets.Value == all, Algebraic: l.inAlgebra(),
	}
}

func (l *figure) hasWords() bool {
	return slices.ContainsFunc(l.names(), func(name string) bool { return strings.HasPrefix(nameInTeX(name), wordInMaths) })
}

func hasConstant(n *expr.Node) bool {
	return n.Op == expr.True || n.Op == expr.False || slices.ContainsFunc(n.Operands, hasConstant)
}

// formulaOf returns a sum of products as a formula, to be written like any other.
func (l *figure) formulaOf(sum ...cover.Product) *expr.Node {
	var products []*expr.Node
	for _, p := range sum {
		var literals []*expr.Node
		for i, name := range l.names() {
			literal := &expr.Node{Op: expr.Name, Text: name}
			if p.Bits&l.bit(i) == 0 {
				literal = &expr.Node{Op: expr.Not, Operands: []*expr.Node{literal}}
			}
			if p.Mask&l.bit(i) != 0 {
				literals = append(literals, literal)
			}
		}
		products = append(products, joined(expr.And, literals, expr.True))
	}
	return joined(expr.Or, products, expr.False)
}

func joined(op expr.Op, operands []*expr.Node, ifNone expr.Op) *expr.Node {
	if len(operands) == 0 {
		return &expr.Node{Op: ifNone}
	}
	whole := operands[0]
	for _, next := range operands[1:] {
		whole = &expr.Node{Op: op, Operands: []*expr.Node{whole, next}}
	}
	return whole
}

func (l *figure) sumInTeX(sum ...cover.Product) string { return l.inTeX().Write(l.formulaOf(sum...)) }

// quoted blames the spec for a text that holds the author's names.
func (l *figure) quoted(text string) diag.Text { return diag.Text{Value: text, Pos: l.source()} }

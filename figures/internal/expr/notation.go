package expr

import (
	"cmp"
	"strings"
)

// Notation says how a formula of Logic is written out.
type Notation struct {
	// Signs has the text of each connective and constant, with any spaces round it.
	Signs map[Op]string
	// AsTyped has the signs that an author may choose in place of those, by their spelling.
	AsTyped map[string]string
	// Name writes a variable.
	Name func(name string) string
	// Bracketed puts brackets round every operand that has two of its own, except within a Run.
	Bracketed bool
	// Algebraic sets a bar over what is negated, and lets a product stand in a sum without brackets.
	Algebraic bool
}

// LogicInTeX returns the signs of TeX's maths.
func LogicInTeX() map[Op]string {
	return map[Op]string{
		True: `\top`, False: `\bot`, Not: `\neg `,
		And: ` \land `, Xor: ` \oplus `, Or: ` \lor `, Implies: ` \to `, Iff: ` \leftrightarrow `,
		Nand: ` \uparrow `, Nor: ` \downarrow `,
	}
}

// ChoicesInTeX returns the signs that some books prefer, for Notation.AsTyped.
func ChoicesInTeX() map[string]string {
	const equivales, implies, iff = ` \equiv `, ` \Rightarrow `, ` \Leftrightarrow `
	return map[string]string{
		"=": " = ", "≡": equivales, `\equiv`: equivales, "⇒": implies, `\Rightarrow`: implies, "⇔": iff, `\Leftrightarrow`: iff,
	}
}

// LogicInWords returns the words that an author would type.
func LogicInWords() map[Op]string {
	return map[Op]string{
		True: "true", False: "false", Not: "not ",
		And: " and ", Xor: " xor ", Or: " or ", Implies: " implies ", Iff: " iff ",
		Nand: " nand ", Nor: " nor ",
	}
}

// Bare returns the node without any brackets round it.
func (n *Node) Bare() *Node {
	for n.Op == Group {
		n = n.Operands[0]
	}
	return n
}

// Run returns the operands of a connective, taking p and q and r, typed without brackets, to have three.
func (n *Node) Run() []*Node {
	if n.associates() && n.Operands[0].Op == n.Op {
		return append(n.Operands[0].Run(), n.Operands[1])
	}
	return append([]*Node(nil), n.Operands...)
}

func (n *Node) associates() bool { return n.Op == And || n.Op == Or || n.Op == Xor }

// Write writes a formula with the brackets that a reader needs. It relies only on what all books agree on:
// not binds tightest, and the arrows loosest. So and within or has brackets, and so has an arrow within an arrow.
func (w Notation) Write(n *Node) string {
	var text strings.Builder
	w.write(&text, n.Bare())
	return text.String()
}

// Halves writes a formula in two parts, of which the second begins with its main connective. Without one, that is empty.
func (w Notation) Halves(n *Node) (first, second string) {
	n = n.Bare()
	operands := n.Run()
	if len(operands) <= 1 {
		return w.Write(n), ""
	}
	var texts [2]strings.Builder
	for i, operand := range operands {
		w.writeOperand(&texts[i*2/len(operands)], n, operand, i == 0)
	}
	return texts[0].String(), texts[1].String()
}

func (w Notation) write(text *strings.Builder, n *Node) {
	if n.Op == Name {
		text.WriteString(w.Name(n.Text))
		return
	}
	if n.Op == Not && w.Algebraic {
		text.WriteString(`\overline{`)
		w.write(text, n.Operands[0].Bare())
		text.WriteByte('}')
		return
	}
	operands := n.Run()
	if len(operands) <= 1 {
		text.WriteString(w.signOf(n))
	}
	for i, operand := range operands {
		w.writeOperand(text, n, operand, i == 0)
	}
}

func (w Notation) signOf(n *Node) string { return cmp.Or(w.AsTyped[n.Text], w.Signs[n.Op]) }

// writeOperand writes the connective before an operand too, unless it is the first.
func (w Notation) writeOperand(text *strings.Builder, whole, operand *Node, isFirst bool) {
	if !isFirst {
		text.WriteString(w.signOf(whole))
	}
	operand = operand.Bare()
	if !w.needsBrackets(whole, operand, isFirst) {
		w.write(text, operand)
		return
	}
	text.WriteByte('(')
	w.write(text, operand)
	text.WriteByte(')')
}

func (w Notation) needsBrackets(whole, operand *Node, isFirst bool) bool {
	switch {
	case len(operand.Operands) <= 1:
		return false
	case w.Bracketed || !operand.associates():
		return true
	case w.Algebraic && operand.Op == And && whole.Op == Or:
		return false
	case whole.associates():
		return !isFirst || operand.Op != whole.Op
	}
	// Some books bind = tighter than any connective.
	isLoosest := whole.Op == Implies || whole.Op == Iff && whole.Text != "="
	return !isLoosest
}

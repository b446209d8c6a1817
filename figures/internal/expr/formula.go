package expr

import (
	"cmp"
	"strings"
)

// Formula returns arithmetic as TeX maths, without dollars. It keeps the author's order and brackets.
// It is not for a function in pieces, which needs words.
func (n *Node) Formula() string {
	switch n.Op {
	case Number:
		return n.numeral()
	case Name:
		return n.Text + " "
	case Pi:
		return `\pi `
	case E:
		return "e "
	case Add:
		return n.Operands[0].Formula() + "+" + n.Operands[1].formulaAfterSign()
	case Subtract:
		return n.Operands[0].Formula() + "-" + n.Operands[1].formulaAfterSign()
	case Multiply:
		return n.productFormula()
	case Divide:
		return n.quotientFormula()
	case Power:
		return n.Operands[0].baseFormula() + "^{" + n.Operands[1].Bare().Formula() + "}"
	case Mod:
		return n.Operands[0].Formula() + `\bmod ` + n.Operands[1].formulaAfterSign()
	case Binomial:
		return `\binom{` + n.Operands[0].Bare().Formula() + "}{" + n.Operands[1].Bare().Formula() + "}"
	case Max:
		return `\max(` + n.listFormula() + ")"
	case Min:
		return `\min(` + n.listFormula() + ")"
	case Factorial:
		return n.Operands[0].baseFormula() + "!"
	case Negate:
		return "-" + n.Operands[0].Formula()
	case Positive:
		return "+" + n.Operands[0].Formula()
	}
	if n.Op == Group && n.Bare().Op == Binomial {
		// It has brackets of its own.
		return n.Bare().Formula()
	}
	if pair, ok := fences(n.Op); ok {
		return pair[0] + n.Operands[0].Bare().Formula() + pair[1]
	}
	return n.callFormula()
}

// listFormula returns the arguments of max or min.
func (n *Node) listFormula() string {
	first := n.Operands[0]
	if first.Op == n.Op {
		return first.listFormula() + "," + n.Operands[1].Formula()
	}
	return first.Formula() + "," + n.Operands[1].Formula()
}

func fences(op Op) (pair [2]string, ok bool) {
	switch op {
	case Group:
		return [2]string{"(", ")"}, true
	case Abs:
		return [2]string{`\lvert `, `\rvert `}, true
	case Floor:
		return [2]string{`\lfloor `, `\rfloor `}, true
	case Ceil:
		return [2]string{`\lceil `, `\rceil `}, true
	case Sqrt:
		return [2]string{`\sqrt{`, "}"}, true
	}
	return pair, false
}

func (n *Node) numeral() string { return cmp.Or(n.Text, n.Value.RatString()) }

// first and last return the outermost factors of a product or quotient.
func (n *Node) first() *Node {
	if n.Op == Multiply || n.Op == Divide && !n.isStacked() || n.Op == Power || n.Op == Factorial {
		return n.Operands[0].first()
	}
	return n
}

func (n *Node) last() *Node {
	if n.Op == Multiply || n.isSigned() {
		return n.Operands[len(n.Operands)-1].last()
	}
	return n
}

func (n *Node) isSigned() bool { return n.Op == Negate || n.Op == Positive }

func (n *Node) isCall() bool { return n.Op >= Exp && n.Op <= Tanh }

// isStacked reports whether a quotient was typed with \frac.
func (n *Node) isStacked() bool { return n.Op == Divide && strings.HasSuffix(n.Text, "frac") }

// isOpenCall reports whether the node is a function that would seem to take in a factor after it.
func (n *Node) isOpenCall() bool { return n.isCall() && n.Operands[len(n.Operands)-1].Op != Group }

func (n *Node) formulaAfterSign() string {
	if n.first().isSigned() {
		return "(" + n.Formula() + ")"
	}
	return n.Formula()
}

func (n *Node) baseFormula() string {
	if n.isCall() || n.Op == Power || n.Op == Divide {
		return "(" + n.Formula() + ")"
	}
	return n.Formula()
}

func (n *Node) productFormula() string {
	left, right := n.Operands[0], n.Operands[1]
	before := left.Formula()
	if left.Op == Divide {
		// 1/2x would be read as one over 2x.
		before = left.stackedFormula()
	}
	next := right.first()
	if next.Op == Number || next.Op == Divide || left.last().isOpenCall() && !next.isCall() {
		before += `\cdot `
	}
	return before + right.formulaAfterSign()
}

func (n *Node) stackedFormula() string {
	return `\frac{` + n.Operands[0].Bare().Formula() + "}{" + n.Operands[1].Bare().Formula() + "}"
}

func (n *Node) quotientFormula() string {
	top, bottom := n.Operands[0], n.Operands[1]
	switch {
	case n.isStacked():
		return n.stackedFormula()
	case top.last().isOpenCall():
		return "(" + top.Formula() + ")/" + bottom.formulaAfterSign()
	}
	return top.Formula() + "/" + bottom.formulaAfterSign()
}

// callName returns a function's name in TeX, without its backslash or base.
func (n *Node) callName() string {
	typed := strings.TrimPrefix(n.Text, `\`)
	if typed == "log" || typed == "lg" {
		return typed
	}
	return strings.Fields("exp ln log sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh")[n.Op-Exp]
}

func (n *Node) hasBase() bool { return n.Op == Log && n.callName() != "lg" }

func (n *Node) callFormula() string {
	name := `\` + n.callName() + " "
	if n.hasBase() {
		name = `\log_{` + n.Operands[0].Bare().Formula() + "}"
	}
	return name + n.Operands[len(n.Operands)-1].formulaAfterSign()
}

// Spoken returns arithmetic as it is read aloud, for alt text.
func (n *Node) Spoken() string {
	var said []string
	for _, operand := range n.Operands {
		said = append(said, operand.Spoken())
	}
	switch {
	case n.Op == Number:
		return n.numeral()
	case n.Op == Pi:
		return "pi"
	case n.Op == E:
		return "e"
	case n.Op == Name:
		return strings.TrimPrefix(n.Text, `\`)
	case n.Op == Group && len(n.Bare().Operands) == 0:
		return said[0]
	case n.Op == Group:
		return "(" + said[0] + ")"
	case n.Op == Factorial:
		return said[0] + " factorial"
	case n.Op == Power && said[1] == "2":
		return said[0] + " squared"
	case n.Op == Max || n.Op == Min:
		return spokenSigns[n.Op] + " " + said[0] + " and " + said[1]
	case n.hasBase():
		return "log to base " + said[0] + " of " + said[1]
	case n.isCall():
		return n.callName() + " " + said[len(said)-1]
	case len(said) == 1:
		return strings.TrimSpace(spokenSigns[n.Op]) + " " + said[0]
	}
	return said[0] + spokenSigns[n.Op] + said[1]
}

var spokenSigns = [...]string{
	Add: " plus ", Subtract: " minus ", Multiply: " times ", Divide: " over ", Power: " to the ", Negate: "minus", Positive: "plus",
	Abs: "the absolute value of", Floor: "the floor of", Ceil: "the ceiling of", Sqrt: "the square root of",
	Mod: " mod ", Binomial: " choose ", Max: "the greater of", Min: "the lesser of", If: " if ", Else: ", else ", And: " and ", Or: " or ",
	Equal: " is ", Unequal: " is not ", Less: " is less than ", AtMost: " is at most ", Greater: " is more than ", AtLeast: " is at least ",
}

package expr

import (
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
)

// This file reads what stands between operators.

// operand reads a primary, with what stands before and after it.
func (p *parser) operand() (*Node, error) {
	t := p.take()
	switch {
	case t.sign != 0:
		return p.signed(t)
	case t.form == prefix:
		return p.prefixed(t)
	}
	tree, err := p.primary(t)
	if err != nil {
		return nil, err
	}
	for p.peek().form == postfix {
		after := p.take()
		if tree.Postfix && after.op != Not && after.op == tree.Op {
			return nil, p.errorf(after, "%s after %s can be read in two ways", after.quoted(), diag.Quote(tree.Text)).
				Hintf("use brackets, and write a long power with ^")
		}
		tree = p.node(after.op, after, tree)
		tree.Postfix = true
		if after.implied != 0 {
			tree.Operands = append(tree.Operands, p.impliedNumber(after))
		}
	}
	return tree, nil
}

func (p *parser) impliedNumber(t token) *Node {
	n := p.node(Number, token{offset: t.offset})
	n.Value = big.NewRat(t.implied, 1)
	return n
}

// signed reads what follows a plus or minus sign, which may not be another.
func (p *parser) signed(t token) (*Node, error) {
	if p.peek().sign != 0 {
		return nil, p.fail(noOperand, p.peek(), p.wanted)
	}
	operand, err := p.expression(signLevel)
	if err != nil {
		return nil, err
	}
	tree := p.node(t.sign, t, operand)
	return tree, p.checkNumbers(tree, signLevel)
}

func (p *parser) prefixed(t token) (*Node, error) {
	bracketed := p.peek().form == opening
	operand, err := p.nested(t, func() (*Node, error) { return p.expression(t.level) })
	if err != nil {
		return nil, err
	}
	if t.vague && !bracketed && p.peek().form == infix {
		return nil, p.errorf(t, "it is not clear how far this complement reaches").Hintf("put brackets round what it applies to")
	}
	return p.node(t.op, t, operand), nil
}

// primary reads what begins with t and needs no precedence to find its end.
func (p *parser) primary(t token) (*Node, error) {
	switch t.form {
	case name, constant:
		return p.node(t.op, t), nil
	case number:
		return p.number(t)
	case opening:
		return p.bracket(t)
	case fraction:
		return p.fraction(t)
	case listing:
		return p.nested(t, func() (*Node, error) { return p.listed(t) })
	case function, subscripted:
		return p.nested(t, func() (*Node, error) { return p.call(t) })
	}
	return nil, p.fail(noOperand, t, p.wanted)
}

func (p *parser) bracket(open token) (*Node, error) {
	inner, err := p.nested(open, func() (*Node, error) { return p.expressionBefore(open.closer, open) })
	if err != nil {
		return nil, err
	}
	return p.node(open.op, open, inner), nil
}

func (p *parser) fraction(t token) (*Node, error) {
	tree := p.node(t.op, t)
	for range 2 {
		open := p.take()
		if open.text != "{" {
			return nil, p.fail(noOperand, open, `"{"`)
		}
		part, err := p.bracket(open)
		if err != nil {
			return nil, err
		}
		tree.Operands = append(tree.Operands, part)
	}
	return tree, nil
}

// listed reads the arguments of a listing function: two of a binomial coefficient, and otherwise two or more.
func (p *parser) listed(t token) (*Node, error) {
	open := p.take()
	if open.form != opening || open.op != Group {
		return nil, p.errorf(open, "%s needs a bracket", t.quoted()).Hintf("write it like %s(n, 2)", t.text)
	}
	tree, err := p.expressionBefore(",", open)
	if err != nil {
		return nil, err
	}
	for {
		next, err := p.expression(loosest)
		if err != nil {
			return nil, err
		}
		tree = p.node(t.op, t, tree, next)
		switch after := p.take(); {
		case after.text == open.closer:
			return tree, nil
		case after.text != "," || t.op == Binomial:
			return nil, p.fail(noOperator, after, diag.Quote(open.closer))
		}
	}
}

// call reads a function's base, if it has one, and its argument.
func (p *parser) call(t token) (*Node, error) {
	tree := p.node(t.op, t)
	if t.implied != 0 {
		tree.Operands = append(tree.Operands, p.impliedNumber(t))
	}
	if t.form == subscripted {
		base, err := p.primary(p.take())
		if err != nil {
			return nil, err
		}
		tree.Operands = append(tree.Operands, base)
	}
	whole, err := p.raised(tree)
	if err != nil {
		return nil, err
	}
	argument, err := p.argument()
	if err != nil {
		return nil, err
	}
	tree.Operands = append(tree.Operands, argument)
	return whole, nil
}

// raised returns a call, or its power if one follows the function's name, as in log^2 n.
func (p *parser) raised(call *Node) (*Node, error) {
	if next := p.peek(); next.form != infix || next.op != Power {
		return call, nil
	}
	sign := p.take()
	if p.peek().form != number {
		return nil, p.errorf(sign, "only a plain number can be the power of a function").
			Hintf("write it like log^2 n or (log n)^(1/2), and an inverse like arcsin x")
	}
	exponent, err := p.number(p.take())
	return p.node(Power, sign, call, exponent), err
}

// argument reads one bracket, or else factors up to the next sign or function.
func (p *parser) argument() (*Node, error) {
	if p.peek().form == opening {
		return p.bracket(p.take())
	}
	product, err := p.expression(signLevel)
	if err != nil {
		return nil, err
	}
	for t := p.peek(); slices.Contains(p.factors, t.form) && !t.isFunction(); t = p.peek() {
		factor, err := p.expression(signLevel)
		if err != nil {
			return nil, err
		}
		product = p.node(Multiply, token{offset: t.offset}, product, factor)
	}
	return product, nil
}

// number reads decimal digits exactly, so 0.1 is a tenth and 010 is ten.
func (p *parser) number(t token) (*Node, error) {
	whole, decimals, _ := strings.Cut(t.text, ".")
	digits := whole + decimals
	top, ok := new(big.Int).SetString(digits, 10)
	switch {
	case !ok:
		return nil, p.errorf(t, "expected a number, found %s", t.quoted()).Hintf("write it like 3, 0.1 or 2/3")
	case len(digits) > maxDigits:
		return nil, p.errorf(t, "this number is too long: the limit is %d digits", maxDigits).Hintf("use a shorter number")
	case p.peek().op == E && beginsExponent(p.source.Value[t.offset+len(t.text):]):
		return nil, p.errorf(p.peek(), "this e could be the constant or a power of ten").Hintf("write it like 2*10^-3, or 2e - 3")
	}
	n := p.node(Number, t)
	n.Value = new(big.Rat).SetInt(top)
	if decimals != "" {
		scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(decimals))), nil)
		n.Value.SetFrac(top, scale)
	}
	return n, nil
}

// beginsExponent reports whether text begins as the e-3 of 2e-3 does.
func beginsExponent(text string) bool {
	rest, found := strings.CutPrefix(text, "e")
	return found && inNumber(firstRune(strings.TrimLeft(rest, "+-−")))
}

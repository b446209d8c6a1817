package expr

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diag"
)

// Parse reads an expression. Its error has a place and a hint.
func (g *Grammar) Parse(text diag.Text) (*Node, error) {
	p, err := g.newParser(text)
	if err != nil {
		return nil, err
	}
	tree, err := p.expression(loosest)
	if err != nil {
		return nil, err
	}
	if err := p.finish(); err != nil || !g.inPieces {
		return tree, err
	}
	return tree, tree.checkPieces(false)
}

// ParseEquation reads two expressions with = between them, and perhaps dollars round the whole.
func (g *Grammar) ParseEquation(text diag.Text) (left, right *Node, err error) {
	p, err := g.newParser(text)
	if err != nil {
		return nil, nil, err
	}
	inMaths := p.peek().text == "$"
	if inMaths {
		p.take()
	}
	left, err = p.expressionBefore("=", token{operator: &endRow})
	if err != nil {
		return nil, nil, err
	}
	if inMaths {
		right, err = p.expressionBefore("$", token{operator: &endRow})
	} else {
		right, err = p.expression(loosest)
	}
	if err != nil {
		return nil, nil, err
	}
	return left, right, p.finish()
}

// parser reads by precedence climbing.
type parser struct {
	*Grammar
	source *diag.Text
	tokens []token
	depth  int
}

func (g *Grammar) newParser(text diag.Text) (*parser, error) {
	p := &parser{Grammar: g, source: &text}
	if len(text.Value) > maxLength {
		return nil, p.fail(tooLong, token{operator: &endRow}, "")
	}
	p.tokens = g.scan(text.Value)
	return p, nil
}

func (p *parser) peek() token { return p.tokens[0] }

// take never passes the last token.
func (p *parser) take() token {
	t := p.tokens[0]
	if len(p.tokens) > 1 {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) node(op Op, t token, operands ...*Node) *Node {
	return &Node{Op: op, Operands: operands, Text: t.text, source: p.source, offset: t.offset}
}

func (p *parser) errorf(t token, format string, args ...any) *diag.Error {
	return p.source.At(t.offset).Errorf(format, args...)
}

func (p *parser) fail(what trouble, at token, wanted string) error {
	return p.report(fault{trouble: what, source: p.source, token: at, earlier: token{operator: &endRow}, wanted: wanted})
}

func (p *parser) finish() error {
	if p.peek().form == end {
		return nil
	}
	return p.fail(noOperator, p.peek(), "the end of the "+p.noun)
}

// expressionBefore reads an expression and the sign that must follow it, which may close an open bracket.
func (p *parser) expressionBefore(sign string, open token) (*Node, error) {
	tree, err := p.expression(loosest)
	if err != nil {
		return nil, err
	}
	if t := p.take(); t.text != sign || t.beginsOperand() {
		return nil, p.report(fault{trouble: noOperator, source: p.source, token: t, earlier: open, wanted: diag.Quote(sign)})
	}
	return tree, nil
}

// nested reads something one level further in, for the sake of the token t.
func (p *parser) nested(t token, read func() (*Node, error)) (*Node, error) {
	if p.depth == p.deepest {
		return nil, p.fail(tooDeep, t, "")
	}
	p.depth++
	tree, err := read()
	p.depth--
	return tree, err
}

// expression reads operands joined by operators that bind at least as tightly as least.
func (p *parser) expression(least level) (*Node, error) {
	left, err := p.operand()
	if err != nil {
		return nil, err
	}
	previous := token{operator: &endRow}
	var previousRight *Node
	for {
		t := p.peek()
		if err := p.checkExponent(left.last(), t); err != nil {
			return nil, err
		}
		implied := slices.Contains(p.factors, t.form)
		if implied {
			t = token{operator: cmp.Or(p.product, &productRow), offset: t.offset}
		}
		if t.form != infix || t.level < least {
			return left, nil
		}
		if !implied {
			p.take()
		}
		if err := p.checkNeighbours(previous, t); err != nil {
			return nil, err
		}
		right, err := p.rightOperand(t)
		if err != nil {
			return nil, err
		}
		joined := p.node(t.op, t, left, right)
		if t.grouping == chained && previous.grouping == chained {
			joined.Operands[0] = previousRight
		}
		if err := p.checkNumbers(joined, t.level); err != nil {
			return nil, err
		}
		if joined.Operands[0] != left {
			joined = p.node(And, token{offset: t.offset}, left, joined)
		}
		left = joined
		previous, previousRight = t, right
	}
}

// checkNeighbours refuses two operators in a row that books group in different ways.
func (p *parser) checkNeighbours(previous, t token) error {
	const hint = "put brackets round the one that comes first"
	switch {
	case previous.grouping == unmixed && previous.op != t.op:
		return p.errorf(t, "%s and %s are mixed without brackets, which can be read in two ways", previous.quoted(), t.quoted()).Hintf(hint)
	case previous.level == t.level && (previous.grouping == alone || t.grouping == alone):
		// A product has no sign of its own.
		first, second := cmp.Or(previous.text, "and"), cmp.Or(t.text, "and")
		return p.errorf(t, "%s after %s can be read in two ways", diag.Quote(second), diag.Quote(first)).Hintf(hint)
	}
	return nil
}

// checkExponent refuses e^2x and x^1/2, where what follows a power was likely meant as more of its exponent.
func (p *parser) checkExponent(power *Node, next token) error {
	if power.Op != Power || power.Postfix {
		return nil
	}
	exponent := power.Operands[1].last()
	if exponent.Op != Number || exponent.offset+len(exponent.Text) != next.offset {
		return nil
	}
	isRate := next.form == name && len(power.Names()) == 0
	isRoot := next.form == infix && next.op == Divide && exponent.Text == "1"
	if !isRate && !isRoot {
		return nil
	}
	return p.errorf(next, "it is not clear where this exponent ends").
		Hintf("put brackets round it, like e^(2x) or x^(1/2); or a space after it")
}

func (p *parser) rightOperand(t token) (*Node, error) {
	if t.grouping == toTheRight {
		return p.nested(t, func() (*Node, error) { return p.expression(t.level) })
	}
	return p.expression(t.level + 1)
}

// checkNumbers refuses a truth value as an operand of a comparison, or of anything tighter.
func (p *parser) checkNumbers(n *Node, binding level) error {
	for _, operand := range n.Operands {
		if binding >= comparisonLevel && operand.givesTruth() && !p.inPieces {
			return operand.Start().Errorf("this is true or false, but %s needs a number", diag.Quote(n.Text)).
				Hintf("join conditions with and, or, xor, -> or <->")
		}
	}
	return nil
}

package plane

import (
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/geometry"
)

// maxCoefficientBits allows a coefficient to be made of a few numbers of 100 digits.
const maxCoefficientBits = 1400

// linearForm holds the coefficients of x, y and 1.
type linearForm [3]big.Rat

// The terms of a linearForm.
const (
	xTerm = iota
	yTerm
	constantTerm
)

func (f *linearForm) isConstant() bool { return f[xTerm].Sign() == 0 && f[yTerm].Sign() == 0 }

// scale multiplies f by k, and returns f.
func (f *linearForm) scale(k *big.Rat) *linearForm {
	for i := range f {
		if f[i].Sign() != 0 {
			f[i].Mul(&f[i], k)
		}
	}
	return f
}

// negate changes the sign of f, and returns f.
func (f *linearForm) negate() *linearForm {
	for i := range f {
		f[i].Neg(&f[i])
	}
	return f
}

// add adds g to f, and returns f.
func (f *linearForm) add(g *linearForm) *linearForm {
	for i := range f {
		if g[i].Sign() != 0 {
			f[i].Add(&f[i], &g[i])
		}
	}
	return f
}

func (f *linearForm) tooLarge() bool {
	for i := range f {
		if f[i].Sign() != 0 && max(f[i].Num().BitLen(), f[i].Denom().BitLen()) > maxCoefficientBits {
			return true
		}
	}
	return false
}

// parseEquation reads a linear equation in x and y.
func parseEquation(text diag.Text) (geometry.Line, error) {
	left, right, err := expr.Linear().ParseEquation(text)
	if err != nil {
		return geometry.Line{}, err
	}
	sides, err := linearForms(text, left, right)
	if err != nil {
		return geometry.Line{}, err
	}
	f := sides[0].add(sides[1].negate())
	constant := &f[constantTerm]
	if f.isConstant() {
		truth := "no point"
		if constant.Sign() == 0 {
			truth = "every point"
		}
		return geometry.Line{}, text.At(0).Errorf("this equation is not a line: %s satisfies it", truth).
			Hintf("it needs a term in x or y that does not cancel")
	}
	return geometry.Line{A: &f[xTerm], B: &f[yTerm], C: constant.Neg(constant)}, nil
}

// linearForms multiplies out one or two parts of an equation.
func linearForms(equation diag.Text, parts ...*expr.Node) (forms [2]*linearForm, err error) {
	for i, part := range parts {
		operands, err := linearForms(equation, part.Operands...)
		if err != nil {
			return forms, err
		}
		forms[i], err = apply(part, operands[0], operands[1])
		if err != nil {
			return forms, err
		}
		if forms[i].tooLarge() {
			return forms, equation.At(0).Errorf("the numbers in this equation grow past the limit of 400 digits").
				Hintf("use shorter numbers")
		}
	}
	return forms, nil
}

// apply returns the form of a node from those of its operands, which it uses up.
func apply(n *expr.Node, f, g *linearForm) (*linearForm, error) {
	switch n.Op {
	case expr.Number:
		f = new(linearForm)
		f[constantTerm].Set(n.Value)
	case expr.Name:
		term := yTerm
		if strings.EqualFold(n.Text, "x") {
			term = xTerm
		}
		f = new(linearForm)
		f[term].SetInt64(1)
	case expr.Negate:
		f.negate()
	case expr.Add:
		f.add(g)
	case expr.Subtract:
		f.add(g.negate())
	case expr.Multiply:
		return multiply(f, g, n.Operands[1])
	case expr.Divide:
		return divide(f, g, n.Operands[1])
	}
	return f, nil
}

func multiply(f, g *linearForm, factor *expr.Node) (*linearForm, error) {
	switch {
	case g.isConstant():
		return f.scale(&g[constantTerm]), nil
	case f.isConstant():
		return g.scale(&f[constantTerm]), nil
	}
	return nil, factor.Start().Errorf("a product of two terms in x or y is not linear").Hintf(expr.LinearHint)
}

func divide(f, g *linearForm, divisor *expr.Node) (*linearForm, error) {
	constant := &g[constantTerm]
	switch {
	case !g.isConstant():
		return nil, divisor.Start().Errorf("dividing by x or y is not linear").Hintf(expr.LinearHint)
	case constant.Sign() == 0:
		return nil, divisor.Start().Errorf("this divides by zero").Hintf("write an upright line like x = 3")
	}
	return f.scale(constant.Inv(constant)), nil
}

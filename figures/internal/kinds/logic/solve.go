package logic

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/logic/internal/cover"
)

func valueOf(truth bool) cover.Value {
	if truth {
		return cover.True
	}
	return cover.False
}

func countTrue(f cover.Function) (count int) {
	for _, value := range f {
		if value == cover.True {
			count++
		}
	}
	return count
}

// evaluate returns a formula's value at each minterm.
func (l *figure) evaluate(n *expr.Node) (cover.Function, error) {
	return kind.Checked(
		func() (cover.Function, error) { return l.rowByRow(n) },
		func(f cover.Function) error { return l.checkColumn(n, f) },
	)
}

func (l *figure) rowByRow(n *expr.Node) (cover.Function, error) {
	f := make(cover.Function, l.rowCount())
	for minterm := range f {
		truth, err := n.Truth(func(name string) int { return minterm & l.bit(l.indexOf(name)) })
		if err != nil {
			return nil, err
		}
		f[minterm] = valueOf(truth)
	}
	return f, nil
}

// checkColumn works a formula out again as a student would, a column at a time from the connectives' own tables.
func (l *figure) checkColumn(n *expr.Node, f cover.Function) error {
	if !slices.Equal(f, l.columnByColumn(n)) {
		return fmt.Errorf("two ways to work out %s disagree", inWords(n))
	}
	return nil
}

// truthTables has each one's value when its first and last operands are FF, FT, TF and TT.
var truthTables = map[expr.Op][2][2]cover.Value{
	expr.Group: {{0, 0}, {1, 1}}, expr.Not: {{1, 1}, {0, 0}},
	expr.And: {{0, 0}, {0, 1}}, expr.Or: {{0, 1}, {1, 1}}, expr.Xor: {{0, 1}, {1, 0}},
	expr.Implies: {{1, 1}, {0, 1}}, expr.Iff: {{1, 0}, {0, 1}},
	expr.Nand: {{1, 1}, {1, 0}}, expr.Nor: {{1, 0}, {0, 0}},
}

func (l *figure) columnByColumn(n *expr.Node) cover.Function {
	if n.Op == expr.Name {
		periods := 1 << l.indexOf(n.Text)
		half := l.rowCount() / periods / 2
		period := append(make(cover.Function, half), slices.Repeat(cover.Function{cover.True}, half)...)
		return slices.Repeat(period, periods)
	}
	if len(n.Operands) == 0 {
		return slices.Repeat(cover.Function{valueOf(n.Op == expr.True)}, l.rowCount())
	}
	first := l.columnByColumn(n.Operands[0])
	last := first
	if len(n.Operands) > 1 {
		last = l.columnByColumn(n.Operands[1])
	}
	connective := truthTables[n.Op]
	for row := range first {
		first[row] = connective[first[row]][last[row]]
	}
	return first
}

func (l *figure) findFunction() (cover.Function, error) {
	if l.minterms.Given {
		f := make(cover.Function, l.rowCount())
		for _, m := range l.minterms.Value {
			f[m.Value] = cover.True
		}
		for _, m := range l.dontCare.Value {
			f[m.Value] = cover.Either
		}
		return f, nil
	}
	f := slices.Repeat(cover.Function{cover.True}, l.rowCount())
	for _, c := range l.results() {
		values, err := c.values()
		if err != nil {
			return nil, err
		}
		for minterm, value := range values {
			f[minterm] = min(f[minterm], value)
		}
	}
	return f, nil
}

func (l *figure) equivalent() (bool, error) {
	if len(l.formulas.Value) <= 1 {
		return false, l.source().Errorf("`equivalent` compares several formulas").Hintf("list them, like `formula: [p -> q, not p or q]`")
	}
	together, err := l.function()
	if err != nil {
		return false, err
	}
	for _, c := range l.results() {
		values, err := c.values()
		if err != nil || !slices.Equal(values, together) {
			return false, err
		}
	}
	return true, nil
}

func (l *figure) findLeastSum() ([]cover.Product, error) {
	f, err := l.function()
	if err != nil {
		return nil, err
	}
	return kind.Checked(
		func() ([]cover.Product, error) { return cover.Least(f, l.declared.Budget()) },
		func(sum []cover.Product) error { return cover.Check(f, sum) },
	)
}

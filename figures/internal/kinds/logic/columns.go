package logic

import (
	"slices"
	"sync"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/logic/internal/cover"
)

// column is one that is worked out from the variables.
type column struct {
	// formula is nil for a function that is given by its minterms.
	formula *expr.Node
	// tex is the heading, without dollars.
	tex      string
	isResult bool
	// isFolded sets the heading in two lines.
	isFolded bool
	values   func() (cover.Function, error)
}

// functionName heads the column of a function that has no formula.
func (l *figure) functionName() string {
	for _, name := range []string{"f", "F"} {
		if l.indexOf(name) < 0 {
			return name
		}
	}
	return `\varphi`
}

// findColumns puts each formula after its subformulas, and each subformula only where it is first needed.
func (l *figure) findColumns() error {
	for _, n := range l.subformulas.Value.listed {
		l.addColumn(n, false)
	}
	if l.minterms.Given {
		l.columns = append(l.columns, column{tex: l.functionName(), isResult: true, values: l.function})
	}
	every := !l.subformulas.Given || l.subformulas.Value.every
	for _, n := range l.formulas.Value {
		if every {
			l.addSubformulas(n)
		}
		l.addColumn(n, true)
	}
	if l.subformulas.Value.every && l.hasTooMuchWorking() {
		return l.subformulas.Pos.Errorf("too many subformulas: the limit is %d", maxSubformulas).Hintf("list those that you want")
	}
	return nil
}

func (l *figure) hasTooMuchWorking() bool {
	count := 0
	for _, c := range l.columns {
		if !c.isResult {
			count++
		}
	}
	return count > maxSubformulas
}

func (l *figure) addSubformulas(n *expr.Node) {
	for _, operand := range n.Run() {
		operand = operand.Bare()
		if len(operand.Operands) == 0 {
			continue
		}
		l.addSubformulas(operand)
		if !l.hasTooMuchWorking() {
			l.addColumn(operand, false)
		}
	}
}

func (l *figure) addColumn(n *expr.Node, isResult bool) {
	tex := l.inTeX().Write(n)
	at := slices.IndexFunc(l.columns, func(c column) bool { return c.tex == tex })
	// Two formulas may differ only in brackets that are not set, and each still has its column.
	if at >= 0 && (!isResult || !l.columns[at].isResult) {
		l.columns[at].isResult = l.columns[at].isResult || isResult
		return
	}
	values := sync.OnceValues(func() (cover.Function, error) { return l.evaluate(n) })
	l.columns = append(l.columns, column{formula: n, tex: tex, isResult: isResult, values: values})
}

func (l *figure) results() []column {
	return slices.DeleteFunc(slices.Clone(l.columns), func(c column) bool { return !c.isResult })
}

// isNegatedName reports whether the column is as easy as ¬p.
func (c column) isNegatedName() bool {
	return c.formula != nil && c.formula.Op == expr.Not && c.formula.Operands[0].Bare().Op == expr.Name
}

package logic

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/internal/prose"
)

// checkSource wants the function to be given in just one way.
func (l *figure) checkSource() error {
	switch {
	case l.formulas.Given && l.minterms.Given:
		return l.minterms.Pos.Errorf("`formula` and `minterms` each give the whole function").Hintf("remove one of them")
	case !l.formulas.Given && !l.minterms.Given:
		return diag.Errorf("a logic figure needs `formula` or `minterms`").
			Hintf("add `formula: p -> q`, or `minterms: [0, 3]`")
	case l.dontCare.Given && !l.minterms.Given:
		return l.dontCare.Pos.Errorf("`dont-care` goes only with `minterms`").Hintf("give the function as `minterms`, or remove this key")
	}
	return nil
}

// namesIn lists each use of a name in some formulas.
func namesIn(formulas []*expr.Node) (names []diag.Text) {
	for _, n := range formulas {
		if n.Op == expr.Name {
			names = append(names, diag.Text{Value: n.Text, Pos: n.Pos()})
		}
		names = append(names, namesIn(n.Operands)...)
	}
	return names
}

// alphabetically puts x2 before x10.
func alphabetically(a, b diag.Text) int {
	stem := func(name diag.Text) string { return strings.ToLower(strings.TrimRight(name.Value, "0123456789")) }
	return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a.Value), len(b.Value)), cmp.Compare(a.Value, b.Value))
}

func (l *figure) indexOf(name string) int {
	return slices.IndexFunc(l.variables, func(v diag.Text) bool { return v.Value == name })
}

func (l *figure) names() (names []string) {
	for _, v := range l.variables {
		names = append(names, v.Value)
	}
	return names
}

// lettersForMinterms names the fewest variables that the minterms need, and enough for a map.
func (l *figure) lettersForMinterms() (variables []diag.Text) {
	count := leastMapped
	for _, m := range slices.Concat(l.minterms.Value, l.dontCare.Value) {
		count = max(count, bits.Len(uint(m.Value)))
	}
	for i := range count {
		variables = append(variables, diag.Text{Value: string(rune('a' + i)), Pos: l.minterms.Pos})
	}
	return variables
}

func (l *figure) findVariables() error {
	switch {
	case l.listed.Given:
		l.variables = l.listed.Value
	case l.minterms.Given:
		l.variables = l.lettersForMinterms()
	default:
		used := namesIn(l.formulas.Value)
		slices.SortStableFunc(used, alphabetically)
		l.variables = slices.CompactFunc(used, func(a, b diag.Text) bool { return a.Value == b.Value })
	}
	if len(l.variables) > maxVariables {
		return l.variables[maxVariables].Pos.Errorf("%d variables are too many: the limit is %d", len(l.variables), maxVariables).
			Hintf("each doubles the table; write true or false for some")
	}
	for _, name := range namesIn(slices.Concat(l.formulas.Value, l.subformulas.Value.listed)) {
		if l.indexOf(name.Value) < 0 {
			return name.Pos.Errorf("%s is not among the variables", diag.Quote(name.Value)).Hintf("list every one in `variables`")
		}
	}
	return nil
}

// checkNames refuses names that a reader would mistake.
func (l *figure) checkNames() error {
	hasSmallLetters := slices.ContainsFunc(l.names(), func(name string) bool { return name != strings.ToUpper(name) })
	for i, v := range l.variables {
		if !l.listed.Given && hasSmallLetters && (v.Value == "T" || v.Value == "F") {
			return v.Pos.Errorf("%s could be a variable or a truth value", v.Value).
				Hintf("write true or false for a value, or list all the names in `variables`")
		}
		for _, earlier := range l.variables[:i] {
			if nameInTeX(earlier.Value) == nameInTeX(v.Value) {
				return v.Pos.Errorf("the variables %s and %s would look the same", diag.Quote(earlier.Value), diag.Quote(v.Value)).
					Hintf("name each variable once, and spell it in one way")
			}
		}
	}
	return nil
}

func (l *figure) checkMinterms() error {
	for _, m := range slices.Concat(l.minterms.Value, l.dontCare.Value) {
		if m.Value >= l.rowCount() {
			return m.Pos.Errorf("there is no minterm %d of %s", m.Value, prose.Count(len(l.variables), "variable")).
				Hintf("give numbers from 0 to %d, or name more `variables`", l.rowCount()-1)
		}
	}
	isMinterm := make([]bool, l.rowCount())
	for _, m := range l.minterms.Value {
		isMinterm[m.Value] = true
	}
	for _, m := range l.dontCare.Value {
		if isMinterm[m.Value] {
			return m.Pos.Errorf("%d is in both `minterms` and `dont-care`", m.Value).Hintf("remove it from one of them")
		}
	}
	return nil
}

func (l *figure) checkRows() error {
	if l.rows.Given && len(l.rows.Value) == 0 {
		return l.rows.Pos.Errorf("this leaves the table no rows").Hintf("write it like 1..4, or remove the key")
	}
	seen := make([]bool, l.rowCount()+1)
	for _, row := range l.rows.Value {
		if row.Value > l.rowCount() {
			return row.Pos.Errorf("there is no row %d", row.Value).Hintf("give rows from 1 to %d", l.rowCount())
		}
		if seen[row.Value] {
			return row.Pos.Errorf("row %d is listed twice", row.Value).Hintf("list each row once")
		}
		seen[row.Value] = true
	}
	return nil
}

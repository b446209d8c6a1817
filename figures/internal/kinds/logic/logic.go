// Package logic is the kind `logic`: truth tables and Karnaugh maps.
package logic

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/figures/internal/spec"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "logic",
	Summary: "Truth tables with a column for each subformula, and Karnaugh maps with a least cover ringed.",
	New:     func() kind.Definition { return new(figure) },
}

const (
	maxVariables   = 10
	maxRows        = 1 << maxVariables
	maxFormulas    = 12
	maxSubformulas = 40
	// bulkPerCell weighs an entry against a cell of a tiling.
	bulkPerCell = 10
)

// The keywords of the keys.
const (
	connectives   = "connectives"
	algebra       = "algebra"
	letters       = "letters"
	digits        = "digits"
	trueFirst     = "true-first"
	falseFirst    = "false-first"
	shadeResult   = "result"
	models        = "models"
	countermodels = "countermodels"
	all           = "all"
	none          = "none"
	bareMapView   = "map"
	karnaughView  = "karnaugh"
)

// figure is some formulas, or a function given by its minterms.
type figure struct {
	declared                       *kind.Figure
	formulas                       spec.Field[[]*expr.Node]
	listed                         spec.Field[[]diag.Text]
	minterms, dontCare, rows       spec.Field[[]spec.Field[int]]
	subformulas                    spec.Field[working]
	notation                       spec.Field[string]
	values, order, shade, brackets spec.Field[string]

	// Validation finds these. The first variable is the highest bit of a minterm.
	variables []diag.Text
	columns   []column

	// function is true where all the formulas are.
	function func() (cover.Function, error)
	leastSum func() ([]cover.Product, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (l *figure) Declare(f *kind.Figure) {
	l.declared = f
	l.declareKeys(f.Keys)
	l.function = sync.OnceValues(l.findFunction)
	l.leastSum = sync.OnceValues(l.findLeastSum)

	f.AddView("problem", "The truth table, with only the variables' columns filled in.", l.drawProblem)
	f.AddView("solution", "The truth table.", l.drawSolution)
	f.AddView(karnaughView, "The Karnaugh map of two to four variables, with a least cover ringed and its sum beneath.",
		l.drawKarnaugh)
	f.AddView(bareMapView, "That map without its rings and sum, for the reader to ring.", l.drawBareMap)
	f.AddSteps("a column of the table, or a ring of the map", l.process, "solution", karnaughView)
	l.declareFacts(f)

	table.Declare(f, "")
	f.AddAnchor("minterm N", "The row of the table, or the cell of the map, whose variables spell N in binary.")
	f.AddAnchor("ring N", "In the view karnaugh: the ring of the sum's Nth product.")
	f.AddAnchor("term N", "In the view karnaugh: the sum's Nth product.")
}

func (l *figure) declareKeys(keys *spec.Keys) {
	l.notation = spec.Key(keys, "notation", spec.OneOf("notation", connectives, algebra), "",
		"With `algebra`, formulas are read like `AB + A'C`, each letter a name, and set with bars. "+
			"Without this key a formula has connectives, and `minterms` has algebra.")
	l.formulas = spec.Key(keys, "formula", l.formulasType(maxFormulas), "",
		"From the tightest, the connectives are `not`; `and` and `nand`; `xor`; `or` and `nor`; `->`; and `<->`, `≡` or `=`. "+
			"TeX and Unicode will do too. A word is one name, and `true` and `false` are constants.")
	l.listed = spec.Key(keys, "variables", variablesType(), "",
		"The variables in order. Otherwise those of a formula are alphabetical, and `minterms` has a, b and as many more as it needs.")
	minterms := spec.ListOf(spec.Int(0, maxRows-1), maxRows)
	l.minterms = spec.Key(keys, "minterms", minterms, "",
		"In place of a formula: where the function is true. The first variable is the highest bit.")
	l.dontCare = spec.Key(keys, "dont-care", minterms, "", "With `minterms`: where the function may be either.")
	l.subformulas = spec.Key(keys, "subformulas", l.workingType(), "",
		"The columns of working. Without this key there are as many as fit the width.")
	l.values = spec.Key(keys, "values", spec.OneOf("way to write values", letters, digits), "",
		"T and F, or 1 and 0. Without this key a table in connectives has letters, and all else has digits.")
	l.order = spec.Key(keys, "order", spec.OneOf("order", trueFirst, falseFirst), "",
		"The order of the table's rows. Letters otherwise start from true, and digits from 0.")
	l.rows = spec.Key(keys, "rows", spec.ListOf(spec.Int(1, maxRows), maxRows), "", "Draws only these rows of the table, counted from 1.")
	l.shade = spec.Key(keys, "shade", spec.OneOf("shading", shadeResult, models, countermodels, none), shadeResult,
		"What the table shades: the formulas' columns, the rows in which all are true, or those in which one is false.")
	l.brackets = spec.Key(keys, "brackets", spec.OneOf("choice of brackets", "needed", all), "needed",
		"With `needed`, a heading relies only on ¬ binding tightest and the arrows loosest.")
}

func (l *figure) declareFacts(f *kind.Figure) {
	f.AddFact("models", kind.Cheap, "In how many rows the formula is true; of several, all of them together.",
		kind.From(l.function, func(f cover.Function) kind.Value { return kind.Int(countTrue(f)) }))
	f.AddFact("tautology", kind.Cheap, "Whether every row is a model.",
		kind.From(l.function, func(f cover.Function) kind.Value { return kind.Truth(countTrue(f) == len(f)) }))
	f.AddFact("satisfiable", kind.Cheap, "Whether some row is a model.",
		kind.From(l.function, func(f cover.Function) kind.Value { return kind.Truth(slices.Contains(f, cover.True)) }))
	f.AddFact("equivalent", kind.Cheap, "Of several formulas: whether they agree in every row.", kind.From(l.equivalent, kind.Truth))
	f.AddFact("terms", kind.Costly, "The fewest products whose sum is true in just the models, `dont-care` aside.",
		kind.From(l.leastSum, func(sum []cover.Product) kind.Value { return kind.Int(len(sum)) }))
	f.AddFact("least-sum", kind.Costly,
		"Such a sum with the fewest literals, in the `notation`.",
		kind.From(l.leastSum, func(sum []cover.Product) kind.Value { return kind.Formula(l.sumInTeX(sum...)) }))
}

// Validate checks the keys against each other, and lists the variables and the columns.
func (l *figure) Validate() error {
	for _, step := range []func() error{l.checkSource, l.findVariables, l.checkNames, l.checkMinterms, l.checkRows, l.findColumns} {
		if err := step(); err != nil {
			return err
		}
	}
	l.doubtNames()
	l.declared.Bulk = bulkPerCell * l.rowCount() * (len(l.variables) + len(l.columns))
	return nil
}

func (l *figure) rowCount() int { return 1 << len(l.variables) }

// bit returns the bit of a minterm that a variable is.
func (l *figure) bit(variable int) int { return 1 << (len(l.variables) - 1 - variable) }

// source is where the function is given.
func (l *figure) source() diag.Pos {
	if l.formulas.Given {
		return l.formulas.Pos
	}
	if l.listed.Given {
		return l.listed.Pos
	}
	return l.minterms.Pos
}

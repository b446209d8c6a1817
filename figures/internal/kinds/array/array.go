// Package array is the kind `array`: a row or rows of values, and the sorts and the binary search that work on them.
package array

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/spec"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "array",
	Summary: "A row or rows of values, with indices and pointers; five sorts and the binary search, step by step.",
	New:     func() kind.Definition { return new(figure) },
}

const (
	maxValues   = 10_000
	maxSolved   = 200
	maxPointers = 50
	// bulkPerValue weighs a value against a cell of a tiling.
	bulkPerValue = 10
)

// figure is an array, and perhaps something to do to it.
type figure struct {
	declared *kind.Figure
	values   spec.Field[[][]diag.Text]
	indices  spec.Field[indices]
	headings spec.Field[table.Headings]
	pointers spec.Field[[]pointer]
	solve    spec.Field[task]

	// Validation finds the rest. First is the index of the first column, and firstRow that of the first row.
	first, firstRow, columns int
	given                    table.Table
	// keys stand for the values in their order, and wanted for the one that is searched for.
	keys   []int
	wanted int

	trace func() (trace, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (a *figure) Declare(f *kind.Figure) {
	a.declared = f
	a.values = spec.Key(f.Keys, "values", valuesType(), spec.Required,
		"What the cells hold: numbers, words or maths, with `.` for a blank. A lone word gives a cell to each letter, "+
			"and so does one over or under a row as long: [WORD, 3 1 4 1]. "+
			"A row that is too long for the page wraps.")
	a.indices = spec.Key(f.Keys, "indices", indicesType(), "",
		"Numbers the columns from this index, and the rows if there are several. `{above: 0}` numbers the columns alone.")
	a.headings = spec.Key(f.Keys, "headings", table.HeadingsType(), "", "Names for the rows and columns.")
	a.pointers = spec.Key(f.Keys, "pointers", pointersType(), "",
		"Names that point at columns, or just past either end. They count as `indices` does, and otherwise from 1.")
	a.solve = spec.Key(f.Keys, "solve", taskType(), "", "What to do to a row of numbers, or of words.")
	a.trace = sync.OnceValues(a.findTrace)

	f.AddView("problem", "The array as given.", a.drawProblem)
	f.AddView("solution", "With `solve`, a row for each step; a merge sort divides and merges as a tree.", a.drawSolution)
	f.AddSteps("an element inserted or selected, a pass, a merge, a partition or a probe", a.process, "solution")

	f.AddFact("length", kind.Cheap, "How many columns there are.", func() (kind.Value, error) { return kind.Int(a.columns), nil })
	f.AddFact("result", kind.Cheap, "The sorted values; or the index at which the search ends, or `none`.", kind.From(a.trace, a.result))
	f.AddFact("comparisons", kind.Cheap, "How often two values are compared. A probe counts once.",
		kind.From(a.trace, func(t trace) kind.Value { return kind.Int(t.comparisons()) }))

	table.Declare(f, "")
	f.AddAnchor("index I", "A cell by its index, or by its row's and its column's. `cell N` is the Nth of the first row.")
	f.AddAnchor("pointer NAME", "A pointer and its name.")
}

// Validate checks the keys against the values.
func (a *figure) Validate() (err error) {
	rows := a.values.Value
	above, left := a.indices.Value.sides(len(rows))
	a.first = firstIndex(above, left)
	a.firstRow = firstIndex(left, above)
	a.given = table.Table{Even: a.solve.Given}
	for _, row := range rows {
		a.columns = max(a.columns, len(row))
		a.declared.Bulk += bulkPerValue * len(row)
		cells := make([]table.Cell, len(row))
		for i, value := range row {
			cells[i] = cellOf(value)
		}
		a.given.Rows = append(a.given.Rows, cells)
	}
	if above.Given {
		a.given.ColumnNumbers = slices.Collect(spec.Between(a.first, a.first+a.columns-1))
	}
	if left.Given {
		a.given.RowNumbers = slices.Collect(spec.Between(a.firstRow, a.firstRow+len(rows)-1))
	}
	a.given.Left, a.given.Above, err = a.headings.Value.For(len(rows), a.columns)
	if err != nil {
		return err
	}
	for _, p := range a.pointers.Value {
		if p.index < a.first-1 || p.index > a.first+a.columns {
			return p.pos.Errorf("%s points at index %d, which is outside the array", diag.Quote(p.name.Value), p.index).
				Hintf("indices run from %d to %d, and a pointer may stand one past either end", a.first, a.first+a.columns-1)
		}
	}
	if a.solve.Given {
		return a.rank()
	}
	return nil
}

// Package table draws rows of cells for any kind: arrays, traces, transition tables, truth tables and maps.
//
// A kind fills in a Table for each state, has Measure find one Grid that holds them all, and draws each on it:
//
//	grid := table.Measure(room, states...)
//	t := typist.New(room)
//	grid.Draw(t, states[step])
//	return t.Finish(), nil
package table

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
)

// Table is what a table holds at one time.
type Table struct {
	// Rows may be of different lengths. Nothing is drawn past the end of a short one.
	Rows [][]Cell
	// Above has a heading for each column and Left one for each row. Corner stands over Left. All are optional.
	Above, Left []Cell
	Corner      Cell
	// ColumnNumbers and RowNumbers are indices, set small between the headings and the cells.
	ColumnNumbers, RowNumbers []int

	Style Style
	// Even makes every column as wide as the widest.
	Even bool
	// Dividers lists the columns, from 0, that have an upright rule before them. They are heavy among boxes.
	Dividers []int
}

// Style says which lines a table has.
type Style uint8

// The styles.
const (
	Boxed   Style = iota // a box round each cell, with the headings outside
	Ruled                // as in a book: rules at the top, under the headings and at the bottom
	Gridded              // Boxed, with light lines inside, for what is drawn over the cells to stand out
)

// Cell is one entry or heading.
type Cell struct {
	// Text is set as it stands, with TeX maths between dollars. See Entry and Name.
	Text diag.Text
	Look Look
	Bold bool
	// Blank keeps the text back, but leaves room for it.
	Blank bool
	// FlushLeft is for words. Other texts are centred.
	FlushLeft bool
}

// Look is the ground of a cell.
type Look uint8

// The looks, from the lightest.
const (
	Plain   Look = iota
	Light        // set apart
	Shaded       // settled, or done with
	Current      // what a step is about: darker, and framed
)

// Text returns a cell that holds a text as it stands.
func Text(text string) Cell { return Cell{Text: diag.Text{Value: text}} }

// Name returns a cell for the name of a vertex, state or variable, in which a lone letter is maths.
func Name(name diag.Text) Cell { return Entry(naming.Shown(name)) }

// Entry returns a cell for a value. A hyphen before a number or letter becomes a minus sign, and inf becomes ∞.
func Entry(value diag.Text) Cell {
	sign, size := "", value.Value
	for _, minus := range [...]string{"-", "−", "–"} {
		if rest, found := strings.CutPrefix(value.Value, minus); found && strings.Trim(rest, "-") != "" {
			sign, size = "-", rest
		}
	}
	switch maths := naming.Typeset(size); {
	case size == "inf" || size == ".inf" || size == "∞":
		value.Value = "$" + sign + `\infty$`
	case sign != "" && strings.Trim(size, "0123456789./") == "":
		value.Value = "$-" + size + "$"
	case sign != "" && strings.HasPrefix(maths, "$"):
		value.Value = "$-" + maths[1:]
	case sign != "" && strings.ContainsAny(size[:1], "0123456789"):
		value.Value = "$-$" + size
	}
	return Cell{Text: value}
}

// columns returns how many there are, not counting the headings on the left.
func (t Table) columns() int {
	columns := max(len(t.Above), len(t.ColumnNumbers))
	for _, row := range t.Rows {
		columns = max(columns, len(row))
	}
	return columns
}

package tex

import (
	"cmp"
	"slices"
	"strings"

	"bookfig/internal/prose"
)

type environment struct {
	name        string
	layout      Layout
	columns     string
	left, right rune
	// inLine is the name that LaTeX wants inside a formula, if that is another.
	inLine string
}

var environments = []environment{
	{name: "aligned", layout: Aligned, columns: "rl"},
	{name: "align", layout: Aligned, columns: "rl", inLine: "aligned"},
	{name: "split", layout: Aligned, columns: "rl", inLine: "aligned"},
	{name: "alignedat", layout: AlignedAt, columns: "rl"},
	{name: "gathered", layout: Gathered, columns: "c"},
	{name: "gather", layout: Gathered, columns: "c", inLine: "gathered"},
	{name: "array", layout: Array},
	{name: "cases", layout: Cases, columns: "ll", left: '{'},
	{name: "dcases", layout: DisplayCases, columns: "ll", left: '{'},
	{name: "rcases", layout: Cases, columns: "ll", right: '}'},
	{name: "drcases", layout: DisplayCases, columns: "ll", right: '}'},
	{name: "matrix", layout: Matrix, columns: "c"},
	{name: "smallmatrix", layout: SmallMatrix, columns: "c"},
	{name: "pmatrix", layout: Matrix, columns: "c", left: '(', right: ')'},
	{name: "bmatrix", layout: Matrix, columns: "c", left: '[', right: ']'},
	{name: "Bmatrix", layout: Matrix, columns: "c", left: '{', right: '}'},
	{name: "vmatrix", layout: Matrix, columns: "c", left: '|', right: '|'},
	{name: "Vmatrix", layout: Matrix, columns: "c", left: '‖', right: '‖'},
}

// Environments lists the names that \begin takes.
func Environments() []string {
	names := make([]string, len(environments))
	for i, e := range environments {
		names[i] = e.name
	}
	return names
}

func findEnvironment(begin token, name string) environment {
	for _, e := range environments {
		if e.name == strings.TrimSuffix(name, "*") {
			return e
		}
	}
	names := Environments()
	hint := "use " + prose.List(names, "or")
	if nearest := prose.Nearest(name, names); nearest != "" {
		hint = "did you mean " + nearest + "?"
	}
	fail(begin.At, hint, "unknown environment %s", prose.Quote(name))
	return environment{}
}

// environment reads what follows \begin.
func (p *parser) environment(list List, begin token) List {
	name := p.word(begin, '{', '}', `\begin{aligned}`)
	e := findEnvironment(begin, name)
	table := Table{Environment: cmp.Or(e.inLine, e.name), Layout: e.layout, Columns: e.columns}
	p.readPlacing(&table, begin, name)
	switch e.layout {
	case Array:
		table.readColumns(begin, p.word(begin, '{', '}', `\begin{array}{lcr}`))
	case AlignedAt:
		p.word(begin, '{', '}', `\begin{alignedat}{2}`)
	}
	closer := p.rows(&table, begin)
	if !closer.isCommand("end") {
		fail(begin.At, `add \end{`+name+"}", `\begin{%s} has no \end`, name)
	}
	if ended := p.word(closer, '{', '}', `\end{`+name+"}"); ended != name {
		fail(closer.At, `write \end{`+name+"}", `\begin{%s} is ended by %s`, name, prose.Quote(ended))
	}
	if e.left == 0 && e.right == 0 {
		return append(list, Atom{Nucleus: table})
	}
	return append(list, Atom{Class: Inner, Nucleus: Fenced{
		Delimiters: []Char{{e.left, begin.At}, {e.right, closer.At}}, Parts: []List{{{Nucleus: table}}},
	}})
}

// readPlacing reads the option that aligns a table with its line, or a starred matrix's cells in their columns.
func (p *parser) readPlacing(table *Table, begin token, name string) {
	switch table.Layout {
	case Array, Aligned, AlignedAt, Gathered:
		// Of the environments that stand alone in LaTeX, none has an option.
		if table.Environment == name {
			table.Position = p.optionIfAny(begin, "tcb")
		}
	case Matrix, SmallMatrix:
		if !strings.HasSuffix(name, "*") {
			return
		}
		if side := p.optionIfAny(begin, "lcr"); side != 0 {
			table.Columns = string(side)
		}
	}
}

func (t *Table) readColumns(begin token, letters string) {
	if strings.Trim(letters, "|") == "" || strings.Trim(letters, "lcr|") != "" {
		hint := `give l, c or r for each column, and | for a rule: \begin{array}{r|l}`
		fail(begin.At, hint, "%s does not describe an array's columns", prose.Quote(letters))
	}
	t.Columns = strings.ReplaceAll(letters, "|", "")
	column := 0
	for _, r := range letters {
		if r == '|' {
			t.Bars = append(t.Bars, column)
		} else {
			column++
		}
	}
	t.Bars = slices.Compact(t.Bars)
}

func (p *parser) substack(list List, t token) List {
	open := p.peekPastSpace()
	if !p.accept('{') {
		fail(t.At, `write it like \substack{i < n \\ j < n}`, "%s needs its rows in braces", t)
	}
	table := Table{Layout: Substack, Columns: "c"}
	if !p.rows(&table, t).is('}') {
		failUnclosed(open)
	}
	return append(list, Atom{Nucleus: table})
}

// rows reads a table's cells, and returns the token after them.
func (p *parser) rows(table *Table, begin token) token {
	p.enter(begin.At)
	defer func() { p.depth-- }()
	for {
		var row Row
		for p.peekPastSpace().isCommand("hline") {
			p.next()
			row.RuleAbove = true
		}
		t := p.cells(table, &row)
		if !t.isCommand(`\`) {
			// A final \\ starts no row.
			if len(row.Cells) == 1 && len(row.Cells[0]) == 0 {
				table.RuleBelow = row.RuleAbove
			} else {
				table.Rows = append(table.Rows, row)
			}
			return t
		}
		if p.peek().is('[') {
			row.GapBelow = length(t, p.word(t, '[', ']', `\\[2pt]`))
		}
		table.Rows = append(table.Rows, row)
	}
}

func (p *parser) cells(table *Table, row *Row) token {
	paired := table.Layout == Aligned || table.Layout == AlignedAt
	repeats := paired || table.Layout == Matrix || table.Layout == SmallMatrix
	for {
		if paired && len(row.Cells)%2 == 1 {
			// As in amsmath, an empty group gives a leading + or = its space.
			row.Cells = append(row.Cells, p.listAfter(List{{}}, 0))
		} else {
			row.Cells = append(row.Cells, p.list())
		}
		t := p.next()
		if !t.is('&') {
			return t
		}
		if !repeats && len(row.Cells) == len(table.Columns) {
			fail(t.At, `end the row with \\`, "this row has more than its %s", prose.Count(len(table.Columns), "column"))
		}
	}
}

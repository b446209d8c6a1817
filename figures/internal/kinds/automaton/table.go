package automaton

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

const tableForm = "The transition table"

func (a *figure) drawTable(room scene.Room) (*scene.Scene, error) {
	m, err := a.answer()
	if err != nil {
		return nil, err
	}
	out, err := a.tableScene(m, nil, room)
	if err == nil {
		a.describe(out, m, tableForm, "")
	}
	return out, err
}

func (a *figure) drawTableStep(run []finite.Moment, step int, room scene.Room) (*scene.Scene, error) {
	m, err := a.answer()
	if err != nil {
		return nil, err
	}
	out, err := a.tableScene(m, run[step].Moves, room)
	if err == nil {
		a.describeStep(out, m, tableForm, run, step)
	}
	return out, err
}

// tableScene frames the entries of the moves that were just taken.
func (a *figure) tableScene(m *machine, taken []int, room scene.Room) (*scene.Scene, error) {
	if err := a.checkLabels(); err != nil {
		return nil, err
	}
	transitions := a.transitions(m)
	for _, i := range taken {
		transitions.Rows[m.Moves[i].From][m.column(m.Moves[i].Symbol)].Look = table.Current
	}
	t := typist.New(room)
	table.Measure(room, transitions).Draw(t, transitions)
	return t.Finish(), nil
}

func (a *figure) transitions(m *machine) table.Table {
	t := table.Table{Style: table.Ruled, Corner: table.Text(`$\delta$`), Dividers: []int{0}}
	for symbol := range m.Symbols {
		t.Above = append(t.Above, table.Text(a.shownSymbol(symbol)))
	}
	if m.Symbols == 0 || slices.ContainsFunc(m.Moves, func(move finite.Move) bool { return move.Symbol == finite.Empty }) {
		t.Above = append(t.Above, table.Text(a.shownSymbol(finite.Empty)))
	}
	texts := a.textsOf(m)
	targets := make([][][]string, len(m.names))
	for state := range targets {
		targets[state] = make([][]string, len(t.Above))
	}
	for _, e := range m.arrows() {
		for _, symbol := range e.symbols {
			targets[e.from][m.column(symbol)] = append(targets[e.from][m.column(symbol)], texts[e.to].Value)
		}
	}
	deterministic := m.isDeterministic()
	for state, row := range targets {
		t.Left = append(t.Left, table.Cell{Text: m.rowHeading(state, texts[state]), FlushLeft: true})
		cells := make([]table.Cell, len(row))
		for column, next := range row {
			switch {
			case !deterministic:
				cells[column] = table.Text(setOf(next))
			case next != nil:
				cells[column] = table.Text(next[0])
			case a.solve.Value == determinise && m.meanings == nil && !a.regex.Given:
				cells[column] = table.Text(setOf(nil))
			default:
				cells[column] = table.Text("–")
			}
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

// rowHeading marks a state as Hopcroft and Ullman do.
func (m *machine) rowHeading(state int, text diag.Text) diag.Text {
	if m.meanings != nil {
		text.Value += " = " + m.meanings[state]
	}
	// Every row leaves room for the widest marks, so that the names line up.
	const arrow, star = `{\to}`, `{*}`
	marks, blank := "", arrow
	if slices.ContainsFunc(m.Start, func(start int) bool { return m.Final[start] }) {
		blank += star
	}
	isStart := slices.Contains(m.Start, state)
	switch {
	case isStart && m.Final[state]:
		marks, blank = arrow+star, ""
	case isStart:
		marks, blank = arrow, strings.TrimPrefix(blank, arrow)
	case m.Final[state] && blank == arrow:
		// The star is half as wide as the arrow.
		marks, blank = star, star
	case m.Final[state]:
		marks, blank = star, arrow
	}
	text.Value = `$\phantom{` + blank + `}` + marks + `\,$` + text.Value
	return text
}

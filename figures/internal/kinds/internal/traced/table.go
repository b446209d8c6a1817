package traced

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
	"bookfig/internal/prose"
)

// Sheet is a trace's table, filled in. Each row has the step at which it is written.
type Sheet struct {
	trace Trace
	table table.Table
	steps []int
}

// FitsTable reports whether the trace is short enough to be set as one.
func (t Trace) FitsTable() bool {
	const mostCells = 20_000
	return len(t.States)*len(t.Names) <= mostCells
}

// Sheet returns the table that a student would fill in.
func (t Trace) Sheet() Sheet {
	s := Sheet{trace: t, table: table.Table{Style: table.Ruled}}
	switch t.Method {
	case graphtrace.BreadthFirst:
		s.fill(0, t.searchRow, stepWord, visitedWord, edgeWord, queueWord)
	case graphtrace.DepthFirst:
		s.fill(1, t.searchRow, stepWord, visitedWord, edgeWord, stackWord)
	case graphtrace.Dijkstra:
		s.fillByVertex(stepWord, settledWord)
	case graphtrace.BellmanFord:
		s.fillByVertex(passWord)
	case graphtrace.Topological:
		s.fillByVertex(stepWord, removedWord)
	case graphtrace.Prim:
		s.fill(1, t.primRow, stepWord, vertexWord, edgeWord, weightWord, totalWord)
	case graphtrace.Kruskal:
		s.fill(1, t.kruskalRow, stepWord, edgeWord, weightWord, takenWord, totalWord)
	case graphtrace.Components:
		s.fill(1, func(step int) []table.Cell { return []table.Cell{t.listCell(t.fresh(step))} }, componentWord, verticesWord)
	case graphtrace.MaxFlow:
		s.fill(1, t.flowRow, stepWord, pathWord, sentWord, flowWord)
		s.addCut()
	}
	if len(s.steps) == 0 {
		s.addRow(0, "", make([]table.Cell, len(s.table.Above)))
	}
	// A list's heading starts where the list does.
	for column, cell := range s.table.Rows[0] {
		s.table.Above[column].FlushLeft = cell.FlushLeft
	}
	return s
}

// fill writes the headings, and a row for each step from the first.
func (s *Sheet) fill(first int, row func(step int) []table.Cell, corner phrase.Phrase, headings ...phrase.Phrase) {
	s.table.Corner = table.Text(s.trace.Language.Say(corner))
	for _, heading := range headings {
		s.table.Above = append(s.table.Above, table.Text(s.trace.Language.Say(heading)))
	}
	for step := first; step <= s.trace.Steps(); step++ {
		s.addRow(step, strconv.Itoa(step), row(step))
	}
}

func (s *Sheet) addRow(step int, heading string, cells []table.Cell) {
	s.steps = append(s.steps, step)
	s.table.Left = append(s.table.Left, table.Text(heading))
	s.table.Rows = append(s.table.Rows, cells)
}

// fillByVertex gives each vertex a column of its values, which ends where it is done with.
func (s *Sheet) fillByVertex(corner phrase.Phrase, done ...phrase.Phrase) {
	t := s.trace
	row := func(step int) []table.Cell {
		now := t.States[step]
		cells := make([]table.Cell, len(t.Names))
		improved := t.improved(step)
		for v, value := range now.Values {
			text := Note{Text: t.shownValue(value), Fresh: slices.Contains(improved, v)}.set().Value
			if now.Via != nil && now.Via[v] != none {
				text = t.Language.Say(viaEntry, text, t.Shown[t.parent(now, v)])
			}
			cells[v] = table.Text(text)
		}
		for _, v := range t.before(step).Done {
			cells[v] = table.Cell{}
		}
		for _, v := range t.fresh(step) {
			cells[v].Look = table.Shaded
		}
		if done == nil {
			return cells
		}
		return slices.Insert(cells, 0, t.vertexCell(step))
	}
	s.fill(0, row, corner, done...)
	s.table.Dividers = []int{len(done)}
	for _, name := range t.Shown {
		s.table.Above = append(s.table.Above, table.Text(name))
	}
}

func (t Trace) vertexCell(step int) table.Cell {
	return table.Text(strings.Join(pick(t.Shown, t.fresh(step)), ""))
}

func flushLeft(text string) table.Cell {
	cell := table.Text(text)
	cell.FlushLeft = true
	return cell
}

func (t Trace) commaList(items []string) string { return t.Language.List(items, phrase.Comma) }

func (t Trace) listCell(vertices []int) table.Cell {
	return flushLeft(t.commaList(pick(t.Shown, vertices)))
}

// arrival returns the edge by which a step's vertex was reached, or none, and a cell that names it.
func (t Trace) arrival(step int) (int, table.Cell) {
	now := t.States[step]
	v := last(now.Done)
	switch {
	case v == none || now.Via[v] == none:
		return none, table.Cell{}
	case t.Edges[now.Via[v]].Directed:
		return now.Via[v], table.Text(t.shownEdge(now.Via[v]))
	}
	return now.Via[v], table.Text(t.Shown[t.parent(now, v)] + lineSign + t.Shown[v])
}

func (t Trace) searchRow(step int) []table.Cell {
	_, edge := t.arrival(step)
	return []table.Cell{t.vertexCell(step), edge, t.listCell(t.States[step].Waiting)}
}

func (t Trace) primRow(step int) []table.Cell {
	i, edge := t.arrival(step)
	weight := ""
	if i != none {
		weight = t.shownValue(t.weight(i))
	}
	return []table.Cell{t.vertexCell(step), edge, table.Text(weight), table.Text(t.shownValue(t.States[step].Total))}
}

func (t Trace) kruskalRow(step int) []table.Cell {
	now, taken := t.States[step], noWord
	if t.takes(step) {
		taken = yesWord
	}
	i := last(now.Tried)
	return []table.Cell{
		table.Text(t.shownEdge(i)), table.Text(t.shownValue(t.weight(i))),
		table.Text(t.Language.Say(taken)), table.Text(t.shownValue(now.Total)),
	}
}

func (t Trace) flowRow(step int) []table.Cell {
	now := t.States[step]
	return []table.Cell{
		flushLeft(t.shownPath(now.Path.Vertices)), table.Text(t.shownValue(t.sent(step))), table.Text(t.shownValue(now.Total)),
	}
}

func (s *Sheet) addCut() {
	t := s.trace
	var edges []string
	for _, i := range t.cutEdges() {
		edges = append(edges, t.shownEdge(i))
	}
	if edges == nil {
		edges = []string{`$\emptyset$`}
	}
	s.addRow(t.Steps(), "", []table.Cell{
		flushLeft(t.Language.Say(cutEntry, t.commaList(edges))), {}, table.Text(t.shownValue(t.Last().Total)),
	})
}

// Draw returns the finished table.
func (s Sheet) Draw(room scene.Room) *scene.Scene {
	return s.draw(s.table, s.trace.Steps(), room, table.Measure(room, s.table))
}

// Process returns the table as its rows are written.
func (s Sheet) Process() kind.Process {
	var measured scene.Room
	var grid table.Grid
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		if !SameRoom(measured, room) {
			measured, grid = room, table.Measure(room, s.table)
		}
		return s.drawStep(step, room, grid), nil
	}
	across := func(panels int, room scene.Room) int {
		width := table.Measure(room, s.table).Width() + typist.StrokeRoom
		for _, columns := range rowsToTry(panels) {
			if width <= column(room, panels, columns).Width {
				return columns
			}
		}
		return 1
	}
	return kind.Process{Steps: s.trace.Steps(), Draw: draw, Across: across, Widest: []int{s.trace.Steps()}}
}

// drawStep returns the table as far as a step, whose rows are tinted.
func (s Sheet) drawStep(step int, room scene.Room, grid table.Grid) *scene.Scene {
	partial := s.table
	partial.Left, partial.Rows = slices.Clone(partial.Left), slices.Clone(partial.Rows)
	for row, written := range s.steps {
		restyle := func(cell *table.Cell) {
			switch {
			case written > step:
				cell.Blank, cell.Look = true, table.Plain
			case written == step && cell.Look == table.Plain:
				cell.Look = table.Light
			}
		}
		restyle(&partial.Left[row])
		partial.Rows[row] = slices.Clone(partial.Rows[row])
		for column := range partial.Rows[row] {
			restyle(&partial.Rows[row][column])
		}
	}
	out := s.draw(partial, step, room, grid)
	out.Caption, out.Change = s.trace.tellStep(step)
	return out
}

func (s Sheet) draw(shown table.Table, step int, room scene.Room, grid table.Grid) *scene.Scene {
	t := typist.New(room)
	grid.Draw(t, shown)
	summary := fmt.Sprintf("A table with %s, filled in as an algorithm runs on a graph. ", prose.Count(len(shown.Rows), "row"))
	full, brief := s.trace.tellState(step)
	t.Alt = strings.TrimSpace(spoken.FirstThatFits(summary+full, summary+brief))
	t.Description = summary + full
	const mostTold = 30
	for earlier := 1; earlier <= step && step <= mostTold; earlier++ {
		_, change := s.trace.tellStep(earlier)
		t.Description += " " + change
	}
	t.Description = strings.Join(strings.Fields(t.Description), " ")
	return t.Finish()
}

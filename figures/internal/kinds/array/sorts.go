package array

import (
	"strconv"

	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/lanes"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Gaps between rows, in steps: with arrows in them, and without.
const (
	arrowGap = 1.15
	closeGap = 0.25
)

// cellsOf returns some elements as a row.
func (a *figure) cellsOf(elements []int, look table.Look) []table.Cell {
	cells := make([]table.Cell, len(elements))
	for i, element := range elements {
		cells[i] = a.given.Rows[0][element]
		cells[i].Look = look
	}
	return cells
}

// tableOf shades the sorted part of a state, and picks out what has just moved.
func (a *figure) tableOf(state sorting.State) table.Table {
	method := a.solve.Value.method
	cells := a.cellsOf(state.Order, table.Plain)
	for place := range cells {
		inRange := state.Low <= place && place < state.High
		switch {
		case state.Sorted[place]:
			cells[place].Look = table.Shaded
		case inRange && method == sorting.Quick:
			cells[place].Look = table.Light
		}
	}
	if method != sorting.Merge {
		for _, move := range state.Moves {
			cells[move.To].Look = table.Current
		}
	}
	t := a.given
	t.Rows = [][]table.Cell{cells}
	return t
}

// bare returns a table without its headings and indices, to stand under another.
func bare(t table.Table) table.Table { return table.Table{Rows: t.Rows} }

// moved returns the value that a step inserted, selected or partitioned round, as it is set.
func (a *figure) moved(state sorting.State) string {
	return a.given.Rows[0][state.Order[state.Moves[0].To]].Text.Value
}

func (a *figure) stateCaption(states []sorting.State, step int) string {
	language, state := a.declared.Language, states[step]
	if step == 0 {
		return language.Say(phrase.Start)
	}
	switch a.solve.Value.method {
	case sorting.Insertion:
		return language.Say(insertPhrase, a.moved(state))
	case sorting.Selection:
		return language.Say(selectPhrase, a.moved(state))
	case sorting.Bubble:
		return language.Count(passPhrase, swaps(state), strconv.Itoa(step))
	case sorting.Merge:
		return language.Say(mergeRangePhrase, strconv.Itoa(a.first+state.Low), strconv.Itoa(a.first+state.High-1))
	default:
		return language.Say(pivotPhrase, a.moved(state))
	}
}

// drawState draws one step: the array after it, and under that an arrow from where each element came.
func (s *sheet) drawState(states []sorting.State, step int) {
	state := states[step]
	if s.solve.Value.method == sorting.Merge {
		s.drawMerge(states, step)
		return
	}
	s.paintAlone(s.tableOf(state))
	band := &s.Bands[0]
	s.drawMoves(state.Moves, &band.Below, 0)
	band.Reserve(&band.Below, lanes.ArrowDepth)
	if s.solve.Value.method == sorting.Quick {
		s.drawParts(state, band)
	}
}

func (s *sheet) drawMoves(moves []sorting.Move, shore *scene.Shore, row int) {
	heads := scene.HeadAtEnd
	if s.solve.Value.method == sorting.Selection {
		heads |= scene.HeadAtStart
	}
	var items []lanes.Item
	for _, move := range moves {
		if move.From != move.To {
			items = append(items, lanes.Item{Form: lanes.Arrow, From: s.middle(row, move.From), To: s.middle(row, move.To)})
		}
	}
	for _, slot := range s.stack(shore, items...) {
		s.arrow("", slot.Path, heads)
	}
}

// drawParts puts a bar over each side of the pivot.
func (s *sheet) drawParts(state sorting.State, band *scene.Band) {
	var items []lanes.Item
	var labels []string
	add := func(low, high int, sign string) {
		if low < high {
			label := sign + "\u00a0" + s.moved(state)
			size := s.Room.Measure(label, scene.Small)
			items = append(items, lanes.Item{Form: lanes.Span, From: s.cells[0][low].Min.X, To: s.cells[0][high-1].Max.X, Label: size})
			labels = append(labels, label)
		}
	}
	for _, pivot := range state.Moves {
		add(state.Low, pivot.To, `$\le$`)
		add(pivot.To+1, state.High, "$>$")
	}
	for i, slot := range s.stack(&band.Above, items...) {
		s.Draw("", scene.Line, slot.Path)
		s.Write("", scene.Small, labels[i], slot.Places[0])
	}
	band.Reserve(&band.Above, s.pointerDepth(s.pointers.Value)+lanes.SpanDepth+s.Em(1))
}

// drawStates draws a row for each state. Where the page has room, arrows between the rows show what moved.
func (s *sheet) drawStates(states []sorting.State) error {
	// Arrows need so much of their usual room.
	const leastShare = 0.8
	height := s.grid.Body().Size().Y
	tall := float64(float64(len(states)) * (height + arrowGap) * max(s.grid.Tightest, leastShare*s.grid.Step))
	gap := closeGap
	if tall <= s.room.Height {
		gap = arrowGap
	}
	s.paintAlone(s.tableOf(states[0]))
	remarks := []string{s.stateCaption(states, 0)}
	for step := 1; step < len(states); step++ {
		cells := s.paint(bare(s.tableOf(states[step])), geometry.Vec{Y: s.Frame.Min.Y - gap}, step, 0)
		s.extendBand(cells)
		remarks = append(remarks, s.stateCaption(states, step))
		if gap == arrowGap {
			s.connect(states[step].Moves, step)
		}
	}
	if s.hasRoomFor(remarks...) {
		for row, remark := range remarks {
			s.remark(remark, s.cells[row][0].Centre().Y)
		}
	}
	return s.tooTall()
}

// extendBand takes some lower cells into the scene's one band.
func (s *sheet) extendBand(cells scene.Box) {
	band := &s.Bands[0]
	band.Cells = band.Cells.Union(cells)
	band.Below.Y = band.Cells.Min.Y
}

// connect leads each element that moved from the row above to its place in a row. A swap is an arrow under the row above.
func (s *sheet) connect(moves []sorting.Move, row int) {
	// turn is how far down the gap an arrow runs sideways.
	const turn = 0.36
	for _, move := range moves {
		from, to := s.cells[row-1][move.From], s.cells[row][move.To]
		start := scene.At(from.Centre().X, from.Min.Y)
		end := scene.At(to.Centre().X, to.Max.Y).Add(scene.Fixed(0, headGap))
		level := from.Min.Y - turn*arrowGap
		switch {
		case move.From == move.To:
			s.arrow("", scene.Polyline(start, end), scene.HeadAtEnd)
		case s.solve.Value.method == sorting.Selection:
			s.drawMoves(moves, &scene.Shore{Y: from.Min.Y, Out: scene.Below}, row-1)
		default:
			s.arrow("", lanes.Rounded(s.scale(), start, scene.At(start.Steps.X, level), scene.At(end.Steps.X, level), end), scene.HeadAtEnd)
		}
	}
}

// headGap is from an arrow's tip to the cell under it, in points.
const headGap = 1.4

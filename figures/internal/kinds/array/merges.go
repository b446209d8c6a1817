package array

import (
	"math/bits"
	"slices"

	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Lengths in steps.
const (
	// sourceRise is from the array up to the two runs that have been merged into it, which stand sourceGap apart.
	sourceRise = 1.3
	sourceGap  = 0.5
	// levelGap parts the levels of the tree. Its single cells stand from narrowestGap to widestGap apart.
	levelGap                = 1.0
	narrowestGap, widestGap = 0.2, 0.6
)

func halfway(low, high int) int { return (low + high) / 2 }

// drawMerge draws one step: the array with its sorted runs, and over it the two that were merged, with a line for each element.
func (s *sheet) drawMerge(states []sorting.State, step int) {
	state := states[step]
	t := s.tableOf(state)
	for place := range t.Rows[0] {
		if state.Sorted[place] && (place < state.Low || place >= state.High) {
			t.Rows[0][place].Look = table.Light
		}
	}
	for _, merge := range states[1 : step+1] {
		t.Dividers = slices.DeleteFunc(t.Dividers, func(place int) bool { return merge.Low < place && place < merge.High })
		t.Dividers = append(t.Dividers, merge.Low, merge.High)
	}
	// The lines come from above, so the indices and pointers go below.
	body := s.paint(table.Table{Rows: t.Rows, Left: t.Left, Dividers: t.Dividers}, geometry.Vec{}, 0, 0)
	left, below := s.margins(t)
	foot := geometry.Vec{Y: body.Min.Y - below}
	s.paint(table.Table{Above: t.Above, ColumnNumbers: t.ColumnNumbers}, foot, 0, 0)
	top := sourceRise + body.Size().Y
	whole := body.With(foot.Sub(geometry.Vec{X: left})).With(geometry.Vec{Y: top})
	s.Bands = []scene.Band{scene.NewBand(body, whole)}
	s.Bands[0].Above.Remote = true
	s.point(s.pointers.Value, s.Bands, scene.Below, 0)
	if step > 0 {
		s.drawSources(states[step-1], state, top)
	}
	s.Frame = whole.With(geometry.Vec{X: -sourceGap / 2}).With(geometry.Vec{X: body.Max.X + sourceGap/2})
}

func (s *sheet) drawSources(before, state sorting.State, top float64) {
	middle := halfway(state.Low, state.High)
	run := func(low, high int, shift float64) {
		t := table.Table{Rows: [][]table.Cell{s.cellsOf(before.Order[low:high], table.Light)}}
		s.paint(t, geometry.Vec{X: s.cells[0][low].Min.X + shift, Y: top}, 1, low)
	}
	run(state.Low, middle, -sourceGap/2)
	run(middle, state.High, sourceGap/2)
	s.Draw("", scene.Outline, s.cells[0][state.Low].Union(s.cells[0][state.High-1]).Path())
	for _, move := range state.Moves {
		start := scene.At(s.middle(1, move.From), sourceRise).Add(scene.Fixed(0, -headGap))
		end := scene.At(s.middle(0, move.To), 0).Add(scene.Fixed(0, headGap))
		s.Draw("", scene.Faint, scene.Polyline(start, end))
	}
}

// tree draws a merge sort whole: the array is divided down to single cells, which are merged again.
type tree struct {
	*sheet
	states []sorting.State
	// depth is the row of the single cells.
	depth int
	// gap parts those, in steps.
	gap float64
}

func (s *sheet) drawMergeTree(states []sorting.State) error {
	t := tree{sheet: s, states: states, depth: bits.Len(uint(s.columns - 1))}
	gaps := float64(max(s.columns-1, 1))
	spare := s.room.Width/s.grid.Step - s.grid.Whole().Size().X
	t.gap = min(max(spare/gaps, narrowestGap), widestGap)
	if width := s.grid.Body().Size().X + float64(t.gap*gaps); !s.holds(width, 0) {
		return s.tooWide(s.fit, width)
	}
	s.paintAlone(s.given)
	if s.columns > 1 {
		t.descend(0, s.columns, 0)
	}
	divide, merge := s.declared.Language.Say(dividePhrase), s.declared.Language.Say(mergePhrase)
	if s.hasRoomFor(divide, merge) {
		for row := range t.depth {
			s.remark(divide, t.top(row+1)+levelGap/2)
			s.remark(merge, t.top(t.depth+row+1)+levelGap/2)
		}
	}
	return s.tooTall()
}

func (t tree) top(row int) float64 {
	return -float64(float64(row) * (t.grid.Body().Size().Y + levelGap))
}

// run draws some elements in a row, centred over the single cells that they come to.
func (t tree) run(elements []int, low, row int, look table.Look) {
	offCentre := float64(2*low+len(elements)-t.columns) / 2
	corner := geometry.Vec{X: t.cells[0][low].Min.X + float64(offCentre*t.gap), Y: t.top(row)}
	t.extendBand(t.paint(table.Table{Rows: [][]table.Cell{t.cellsOf(elements, look)}}, corner, row, low))
}

// descend draws the halves of a range that stands in a row, all that comes of them, and the range once it is merged.
func (t tree) descend(low, high, row int) {
	merge := t.states[slices.IndexFunc(t.states, func(s sorting.State) bool { return s.Low == low && s.High == high })]
	mergedRow := 2*t.depth - row
	t.run(merge.Order[low:high], low, mergedRow, table.Shaded)
	middle := halfway(low, high)
	for _, half := range [...][2]int{{low, middle}, {middle, high}} {
		from, to := half[0], half[1]
		divided, merged := t.depth, t.depth
		if to-from == 1 {
			t.run([]int{from}, from, t.depth, table.Light)
		} else {
			divided, merged = row+1, mergedRow-1
			t.run(t.states[0].Order[from:to], from, divided, table.Plain)
			t.descend(from, to, divided)
		}
		t.join(from, to, row, divided)
		t.join(from, to, merged, mergedRow)
	}
}

// join draws an arrow from some columns of one row to the same of a lower one.
func (t tree) join(low, high, upper, lower int) {
	from := t.cells[upper][low].Union(t.cells[upper][high-1])
	to := t.cells[lower][low].Union(t.cells[lower][high-1])
	end := scene.At(to.Centre().X, to.Max.Y).Add(scene.Fixed(0, headGap))
	t.arrow("", scene.Polyline(scene.At(from.Centre().X, from.Min.Y), end), scene.HeadAtEnd)
}

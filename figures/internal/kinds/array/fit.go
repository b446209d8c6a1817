package array

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// fit is how the array stands on the page.
type fit struct {
	room scene.Room
	grid table.Grid
	// perLine is how many columns a line holds. It is less than all if the row wraps.
	perLine int
}

// fitTo lets the cells shrink a little to keep to one line, and otherwise wraps a row that is not being sorted.
func (a *figure) fitTo(room scene.Room) (fit, error) {
	room.Width -= typist.StrokeRoom
	room.Measure = remembered(room.Measure)
	f := a.fitLines(room, a.columns)
	if f.holds(f.grid.Whole().Size().X, 0) {
		return f, nil
	}
	if len(a.given.Rows) > 1 || a.solve.Given && !a.solve.Value.isSearch && a.declared.View.Value != "problem" {
		return f, a.tooWide(f, f.grid.Whole().Size().X)
	}
	// Round numbers of columns are easier to count along.
	const roundNumber = 5
	for perLine := min(a.columns, int(room.Width/f.grid.Step)); perLine > 1; perLine-- {
		f = a.fitLines(room, perLine)
		if f.grid.Width() <= room.Width && (perLine%roundNumber == 0 || perLine < 2*roundNumber) {
			return f, nil
		}
	}
	return a.fitLines(room, 1), nil
}

func (a *figure) fitLines(room scene.Room, perLine int) fit {
	grid := table.Measure(room, wrapped(a.given, perLine)...)
	return fit{room: room, grid: grid, perLine: perLine}
}

func remembered(measure func(string, scene.Role) geometry.Vec) func(string, scene.Role) geometry.Vec {
	known := map[[2]string]geometry.Vec{}
	return func(text string, role scene.Role) geometry.Vec {
		key := [2]string{text, string(role)}
		if _, ok := known[key]; !ok {
			known[key] = measure(text, role)
		}
		return known[key]
	}
}

// holds reports whether so many steps and points fit across the room. The author's own unit overrules it.
func (f fit) holds(steps, points float64) bool {
	return f.room.UnitFixed || float64(steps*f.grid.Tightest)+points <= f.room.Width
}

// scale returns the likely printed length of a step.
func (f fit) scale() float64 {
	filling := f.room.Width / f.grid.Whole().Size().X
	switch {
	case f.room.UnitFixed:
		return f.room.Unit
	case f.room.WidthFixed:
		return filling
	}
	return min(f.grid.Step, filling)
}

func (a *figure) tooWide(f fit, steps float64) error {
	return a.values.Pos.Errorf("these %d columns need %.0f pt, and there is room for %.0f", a.columns, steps*f.grid.Tightest, f.room.Width).
		Hintf("take fewer values, a greater `width`, a smaller `font-size` in the theme, or fewer panels in a row")
}

// wrapped cuts a table of one row into lines.
func wrapped(whole table.Table, perLine int) (lines []table.Table) {
	if len(whole.Rows) > 1 {
		return []table.Table{whole}
	}
	for cells := range slices.Chunk(whole.Rows[0], perLine) {
		from := len(lines) * perLine
		line := table.Table{Rows: [][]table.Cell{cells}, Even: whole.Even}
		if from == 0 {
			line.Left = whole.Left
		}
		if whole.Above != nil {
			line.Above = whole.Above[from:][:len(cells)]
		}
		if whole.ColumnNumbers != nil {
			line.ColumnNumbers = whole.ColumnNumbers[from:][:len(cells)]
		}
		lines = append(lines, line)
	}
	return lines
}

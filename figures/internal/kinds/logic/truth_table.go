package logic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

// shownMinterms lists the minterm of each row of the table.
func (l *figure) shownMinterms() []int {
	minterms := integer.Indexes(l.rowCount())
	if l.order.Value == trueFirst || !l.order.Given && !l.hasDigits() {
		slices.Reverse(minterms)
	}
	if !l.rows.Given {
		return minterms
	}
	chosen := make([]int, len(l.rows.Value))
	for i, row := range l.rows.Value {
		chosen[i] = minterms[row.Value-1]
	}
	return chosen
}

// blankTable returns the table with the variables filled in. Each other cell keeps room for either value.
func (l *figure) blankTable(columns []column, minterms []int) table.Table {
	t := table.Table{Style: table.Ruled}
	for _, v := range l.variables {
		heading := table.Text(maths(nameInTeX(v.Value)))
		heading.Text.Pos = v.Pos
		t.Above = append(t.Above, heading)
	}
	for i, c := range columns {
		if len(t.Above) > 0 && (i == 0 || c.isResult || columns[i-1].isResult) {
			t.Dividers = append(t.Dividers, len(t.Above))
		}
		heading := table.Text(l.headingOf(c))
		heading.Text.Pos = l.source()
		t.Above = append(t.Above, heading)
	}
	for _, minterm := range minterms {
		row := make([]table.Cell, len(t.Above))
		for i := range l.variables {
			row[i] = table.Text(l.valueText(valueOf(minterm&l.bit(i) != 0)))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// headingOf breaks a folded heading before its main connective. A product in algebra has no sign to break at.
func (l *figure) headingOf(c column) string {
	if !c.isFolded || c.formula == nil || l.inAlgebra() && c.formula.Bare().Op == expr.And {
		return maths(c.tex)
	}
	first, second := l.inTeX().Halves(c.formula)
	if second == "" {
		return maths(first)
	}
	return maths(first) + "\n" + maths("{}"+second)
}

// folded sets the longest headings in two lines, until the table fits without being cramped.
func (l *figure) folded(room scene.Room, columns []column) []column {
	// A heading with no more names than this is too short to break.
	const fewNames = 3
	columns = slices.Clone(columns)
	for _, long := range longestFirst(columns) {
		if room.UnitFixed || l.measure(room, columns, []int{0}).Width() <= room.Width {
			break
		}
		at := slices.IndexFunc(columns, func(c column) bool { return c.formula == long.formula })
		columns[at].isFolded = long.formula != nil && len(namesIn([]*expr.Node{long.formula})) > fewNames
	}
	return columns
}

func longestFirst(columns []column) []column {
	return slices.SortedStableFunc(slices.Values(columns), func(a, b column) int { return cmp.Compare(len(b.tex), len(a.tex)) })
}

// measure returns a grid that does not depend on the answers, so that a problem matches its solution.
func (l *figure) measure(room scene.Room, columns []column, minterms []int) table.Grid {
	var extremes []table.Table
	for _, value := range []cover.Value{cover.False, cover.True} {
		t := l.blankTable(columns, minterms)
		for _, row := range t.Rows {
			for i, c := range columns {
				row[len(l.variables)+i] = l.cell(c, value)
			}
		}
		extremes = append(extremes, t)
	}
	return table.Measure(room, extremes...)
}

func (l *figure) cell(c column, value cover.Value) table.Cell {
	cell := table.Text(l.valueText(value))
	cell.Bold = c.isResult
	return cell
}

// leastWidth returns how narrow the table of some columns can be, in points.
func (l *figure) leastWidth(room scene.Room, columns []column) float64 {
	grid := l.measure(room, columns, []int{0, l.rowCount() - 1})
	return float64(grid.Whole().Size().X*grid.Tightest) + typist.StrokeRoom
}

func (l *figure) fits(room scene.Room, columns []column) bool {
	return room.UnitFixed || l.leastWidth(room, columns) <= room.Width
}

// columnsFor drops the working that does not fit, unless the author chose it. It keeps first what is hardest to do in one's head.
func (l *figure) columnsFor(room scene.Room) []column {
	columns := l.folded(room, l.columns)
	if l.subformulas.Given || l.fits(room, columns) {
		return columns
	}
	kept := map[string]bool{}
	chosen := func() []column {
		return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !c.isResult && !kept[c.tex] })
	}
	for _, c := range longestFirst(columns) {
		if !c.isNegatedName() {
			kept[c.tex] = true
			kept[c.tex] = l.fits(room, chosen())
		}
	}
	return chosen()
}

// checkRoom refuses a table whose cells would be too small for their type.
func (l *figure) checkRoom(room scene.Room, columns []column, grid table.Grid) error {
	if !l.fits(room, columns) {
		hint := "take shorter formulas (a list of them holds when all do), a greater `width`, or a smaller `font-size` in the theme"
		if l.fits(room, l.folded(room, l.results())) {
			hint = "list fewer `subformulas`, or write `subformulas: none`; or take a greater `width`, or fewer panels in a row"
		}
		need := l.leastWidth(room, columns)
		return l.source().Errorf("this table needs a width of %.0f pt, and there is room for %.0f", need, room.Width).Hintf("%s", hint)
	}
	height := float64(grid.Whole().Size().Y * grid.Tightest)
	if rows := len(l.shownMinterms()); height > room.Height && !room.UnitFixed && room.Rows <= 1 {
		return l.source().Errorf("these %d rows need a height of %.0f pt, and there is room for %.0f", rows, height, room.Height).
			Hintf("draw it in parts, like `rows: 1..%d`, or give a greater `height`", max(1, min(rows/2, int(room.Height/grid.Step)-1)))
	}
	return nil
}

// progress is how far a table has been filled in.
type progress struct {
	columns []column
	filled  int
	// isStep frames the last column that is filled.
	isStep bool
}

func (l *figure) fill(t table.Table, p progress, minterms []int) error {
	for i, c := range p.columns[:p.filled] {
		values, err := c.values()
		if err != nil {
			return err
		}
		for row, minterm := range minterms {
			cell := l.cell(c, values[minterm])
			if c.isResult && l.shade.Value == shadeResult {
				cell.Look = table.Light
			}
			t.Rows[row][len(l.variables)+i] = cell
		}
	}
	if p.filled < len(p.columns) {
		return nil
	}
	shaded, err := l.shadedMinterms()
	for row, minterm := range minterms {
		if slices.Contains(shaded, minterm) {
			for i := range t.Rows[row] {
				t.Rows[row][i].Look = table.Shaded
			}
		}
	}
	return err
}

// shadedMinterms lists the rows that `shade` asks for.
func (l *figure) shadedMinterms() ([]int, error) {
	switch l.shade.Value {
	case models:
		return l.mintermsWhere(cover.True)
	case countermodels:
		return l.mintermsWhere(cover.False)
	}
	return nil, nil
}

func (l *figure) mintermsWhere(value cover.Value) ([]int, error) {
	f, err := l.function()
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(l.shownMinterms(), func(minterm int) bool { return f[minterm] != value }), nil
}

func (l *figure) drawTable(room scene.Room, p progress) (*scene.Scene, error) {
	minterms := l.shownMinterms()
	grid := l.measure(room, p.columns, minterms)
	if err := l.checkRoom(room, p.columns, grid); err != nil {
		return nil, err
	}
	truths := l.blankTable(p.columns, minterms)
	if err := l.fill(truths, p, minterms); err != nil {
		return nil, err
	}
	if p.filled == 0 && !p.isStep {
		// A reader who fills the columns in needs to see where each ends.
		truths.Dividers = nil
		for at := max(1, len(l.variables)); at < len(truths.Above); at++ {
			truths.Dividers = append(truths.Dividers, at)
		}
	}
	t := typist.New(room)
	if p.isStep && p.filled > 0 {
		at := len(l.variables) + p.filled - 1
		for _, row := range truths.Rows {
			row[at].Look = table.Plain
		}
		box := grid.Block(0, at, len(minterms)-1, at)
		t.Shapes = append(t.Shapes, scene.Shape{Part: scene.Name("column", at+1), Role: scene.Current, Layer: 1, Path: box.Path()})
	}
	grid.Draw(t, truths)
	t.Anchors = append(t.Anchors, mintermAnchors(minterms, func(row int) scene.Part {
		return table.Group(scene.Name("row", row+1), grid.Block(row, 0, row, len(truths.Above)-1))
	}))
	var err error
	t.Alt, t.Description, err = l.describeTable(p)
	return t.Finish(), err
}

// mintermAnchors gives other names to the rows or cells of some minterms.
func mintermAnchors(minterms []int, part func(i int) scene.Part) scene.Family {
	return scene.Family{Name: "minterm", Find: func(words []string) (scene.Part, error) {
		minterm, err := strconv.Atoi(strings.Join(words, " "))
		at := slices.Index(minterms, minterm)
		if err != nil || at < 0 {
			return scene.Part{}, scene.Missing("minterm", words).
				Hintf("write minterm and the number of one that is drawn, from %d to %d", slices.Min(minterms), slices.Max(minterms))
		}
		return part(at), nil
	}}
}

func (l *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	return l.drawTable(room, progress{columns: l.columnsFor(room)})
}

func (l *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	columns := l.columnsFor(room)
	return l.drawTable(room, progress{columns: columns, filled: len(columns)})
}

// process has a step for each column, so none can be dropped; or for each ring.
func (l *figure) process() (kind.Process, error) {
	if l.declared.View.Value == karnaughView {
		return l.mapProcess()
	}
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		s, err := l.drawTable(room, progress{columns: l.folded(room, l.columns), filled: step, isStep: true})
		if err != nil {
			return nil, err
		}
		if step > 0 {
			s.Caption = maths(l.columns[step-1].tex)
			s.Change = "Fill in the column for " + l.columns[step-1].inWords() + "."
		}
		return s, nil
	}
	perRow := func(panels int, room scene.Room) int {
		return panelsAcross(panels, l.measure(room, l.columns, []int{0}).Width(), room)
	}
	return kind.Process{Steps: len(l.columns), Draw: draw, Across: perRow}, nil
}

// panelsAcross returns how many panels of some width, in points, fit a row.
func panelsAcross(panels int, width float64, room scene.Room) int {
	const gutterInEms = 2
	return min(max(panels, 1), room.PanelsAcross(width, float64(gutterInEms*room.Em)))
}

package matchsticks

// This file draws the tables of a sum of games: mex numbers, their sum in binary, and one game.

import (
	"math/bits"
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// underTable is in steps, each the height of a row.
const underTable = 0.6

// sheet sets tables and sentences one under another, flush left.
type sheet struct {
	*typist.Typist
	// top is where the next goes, in steps.
	top float64
}

// place paints a table on a grid that holds it, and returns the grid where it stands.
func (s *sheet) place(grid table.Grid, cells table.Table, cellName func(row, column int) string) table.Grid {
	whole := grid.Whole()
	grid.TopLeft = geometry.Vec{X: -whole.Min.X, Y: s.top - whole.Max.Y}
	unnamed := func(int) string { return "" }
	grid.Paint(s.Typist, cells, table.Names{Cell: cellName, Above: unnamed, Left: unnamed})
	s.Step = grid.Step
	s.top = grid.Whole().Min.Y - underTable
	return grid
}

func (s *sheet) say(part string, role scene.Role, text diag.Text) {
	foot := drawSentence(s.Typist, part, role, text, scene.At(0, s.top))
	s.top += foot.Offset.Y / s.Step
}

// checkHeight refuses a sheet whose rows, squeezed to the page, would run into each other.
func (s *sheet) checkHeight(blamed diag.Pos) error {
	const mostSqueezed = 1.5
	if height := -s.top * s.Step; height > mostSqueezed*s.Room.Height {
		return blamed.Errorf("this table has too many rows for the page").Hintf("use fewer matches, or raise the theme's text-height")
	}
	return nil
}

func newSheet(t *typist.Typist) *sheet {
	t.Step = table.Measure(t.Room, table.Table{Style: table.Ruled}).Step
	return &sheet{Typist: t}
}

func numberCell(n int) table.Cell { return table.Text(strconv.Itoa(n)) }

func (m *figure) drawGrundy(t *typist.Typist, a nim.Analysis) (*scene.Scene, error) {
	s := newSheet(t)
	language := m.declared.Language
	if !m.hasSeveralPiles() {
		m.drawMexNumbers(s, a, []int{0})
		if m.sum.LastLoses {
			s.say("", scene.Text, diag.Text{Value: language.Say(oneLoses)})
		}
		t.Alt, t.Description = m.describeMexNumbers(a)
		return t.Finish("mex"), s.checkHeight(m.pile.Pos)
	}
	for _, piles := range m.pilesByRule() {
		s.say("", scene.Text, diag.Text{Value: m.sayRule(piles[0])})
		m.drawMexNumbers(s, a, piles)
	}
	m.drawBinarySum(s, a)
	if m.endsInSingles(a) {
		s.say("", scene.Text, diag.Text{Value: language.Say(oddSinglesLose)})
	}
	s.say("result", scene.Text, m.verdict(a))
	t.Alt, t.Description = m.describeGrundy(a)
	return t.Finish("mex", "pile", "bit", "sum", "result"), s.checkHeight(m.pile.Pos)
}

// endsInSingles reports whether misère play has come to where it differs from the usual.
func (m *figure) endsInSingles(a nim.Analysis) bool {
	left := m.sizesAfter(a.Winning[:min(len(a.Winning), 1)])
	return m.sum.LastLoses && slices.Max(left) <= 1
}

// pilesByRule groups the piles that have one rule. It leaves out Nim's, whose mex numbers are their sizes.
func (m *figure) pilesByRule() [][]int {
	var groups [][]int
	for pile := range m.sum.Piles {
		same := slices.IndexFunc(groups, func(group []int) bool { return m.ruleOf(group[0]).equals(m.ruleOf(pile)) })
		if same >= 0 {
			groups[same] = append(groups[same], pile)
		} else if !m.ruleOf(pile).isAny {
			groups = append(groups, []int{pile})
		}
	}
	return groups
}

// longestMex returns the mex numbers of the largest of some piles.
func longestMex(a nim.Analysis, piles []int) []int {
	return a.Mex[slices.MaxFunc(piles, func(p, q int) int { return len(a.Mex[p]) - len(a.Mex[q]) })]
}

// mexTable has a column for each size. Those that lose alone are shaded, and the numbers of whole piles stand out.
func (m *figure) mexTable(a nim.Analysis, piles []int) table.Table {
	language := m.declared.Language
	whole := table.Table{Style: table.Ruled, Even: true, Dividers: []int{0}, Rows: make([][]table.Cell, 1)}
	whole.Corner = table.Text(language.Say(sizeHeading))
	whole.Left = []table.Cell{table.Text(language.Say(mexHeading))}
	losing := 0
	if m.sum.LastLoses {
		losing = 1
	}
	for size, number := range longestMex(a, piles) {
		cell := numberCell(number)
		if number == losing {
			cell.Look = table.Shaded
		}
		heading := numberCell(size)
		heading.Bold = slices.ContainsFunc(piles, func(pile int) bool { return m.sum.Piles[pile].Size == size })
		cell.Bold = heading.Bold
		whole.Above = append(whole.Above, heading)
		whole.Rows[0] = append(whole.Rows[0], cell)
	}
	return whole
}

// drawMexNumbers draws the mex numbers of some piles that have one rule, in as many rows as they need.
func (m *figure) drawMexNumbers(s *sheet, a nim.Analysis, piles []int) {
	whole := m.mexTable(a, piles)
	numbers := longestMex(a, piles)
	all := table.Measure(s.Room, whole)
	margin := all.Whole().Size().X - all.Body().Size().X
	fitting := int(((s.Room.Width-typist.StrokeRoom)/all.Step - margin) / all.Cell(0, 0).Size().X)
	perRow := wholePeriods(numbers, max(fitting, 1))
	name := func(pile, size int) string { return scene.Name("mex", pile+1, size) }
	for first := 0; first < len(numbers); first += perRow {
		end := min(first+perRow, len(numbers))
		part := whole
		part.Above = whole.Above[first:end]
		part.Rows = [][]table.Cell{whole.Rows[0][first:end]}
		// The widest heading sets the width of the columns in every row.
		widest := table.Table{Above: whole.Above[len(numbers)-1:]}
		grid := s.place(table.Measure(s.Room, part, widest), part, func(_, column int) string { return name(piles[0], first+column) })
		for _, pile := range piles {
			for size := first; size < end; size++ {
				s.Mark("mex", table.Area(name(pile, size), grid.Cell(0, size-first)))
			}
		}
	}
}

// wholePeriods returns how many numbers go in a row with room for so many: whole periods if they repeat, or else even rows.
func wholePeriods(numbers []int, room int) int {
	count := len(numbers)
	if count <= room {
		return count
	}
	period := 1
	for length := min(room, count/2); length >= 1; length-- {
		if slices.Equal(numbers[length:], numbers[:count-length]) {
			period = length
		}
	}
	periods := integer.Rows(count, period)
	return integer.EvenRow(periods, room/period) * period
}

// binaryCells returns a number's digits, so many wide.
func binaryCells(number, width int) []table.Cell {
	cells := make([]table.Cell, width)
	for i := range cells {
		cells[i] = numberCell(number >> (width - 1 - i) & 1)
	}
	return cells
}

// sumTable has a row for each pile and one for their sum. Its last columns are so many binary digits.
func (m *figure) sumTable(a nim.Analysis, width int) table.Table {
	language := m.declared.Language
	sum := table.Table{Style: table.Ruled, Above: []table.Cell{table.Text(language.Say(sizeHeading))}}
	showsMex := len(m.pilesByRule()) > 0
	total := []table.Cell{numberCell(a.Sum)}
	if showsMex {
		sum.Above = append(sum.Above, table.Text(language.Say(mexHeading)))
		total = slices.Insert(total, 0, table.Cell{})
	}
	firstDigit := len(sum.Above)
	sum.Dividers = []int{firstDigit}
	for pile, number := range mexOfPiles(a) {
		row := []table.Cell{numberCell(m.sum.Piles[pile].Size)}
		if showsMex {
			row = append(row, numberCell(number))
		}
		sum.Rows = append(sum.Rows, append(row, binaryCells(number, width)...))
		sum.Left = append(sum.Left, table.Text(m.pileName(pile)))
	}
	total = append(total, binaryCells(a.Sum, width)...)
	for i := range total {
		total[i].Bold = true
	}
	sum.Rows = append(sum.Rows, total)
	sum.Left = append(sum.Left, table.Text(language.Say(sumHeading)))
	// An odd column shows the way to win, until misère play turns the rule round.
	showsOdd := !m.endsInSingles(a)
	for digit := range width {
		power := 1 << (width - 1 - digit)
		sum.Above = append(sum.Above, numberCell(power))
		for _, row := range sum.Rows {
			if showsOdd && a.Sum&power != 0 {
				row[firstDigit+digit].Look = table.Light
			}
		}
	}
	return sum
}

// showMove writes into a table of sums what a winning move makes of its pile's size and mex number.
func showMove(sum table.Table, a nim.Analysis, win move) {
	after := []int{win.To, a.Mex[win.Pile][win.To]}
	for column := range sum.Dividers[0] {
		cell := &sum.Rows[win.Pile][column]
		cell.Text.Value = "$" + cell.Text.Value + ` \to ` + strconv.Itoa(after[column]) + "$"
	}
}

func (m *figure) drawBinarySum(s *sheet, a nim.Analysis) {
	width := max(bits.Len(uint(slices.Max(mexOfPiles(a)))), 1)
	sum := m.sumTable(a, width)
	for _, win := range slices.CompactFunc(slices.Clone(m.winsShown(a)), func(p, q move) bool { return p.Pile == q.Pile }) {
		showMove(sum, a, win)
	}
	piles, lastColumn := len(m.sum.Piles), len(sum.Above)-1
	rowName := func(row, _ int) string {
		if row == piles {
			return "sum"
		}
		return scene.Name("pile", row+1)
	}
	grid := s.place(table.Measure(s.Room, sum), sum, rowName)
	total := grid.Block(piles, 0, piles, lastColumn)
	s.Draw("", scene.Grid, scene.Polyline(scene.At(0, total.Max.Y), scene.At(total.Max.X, total.Max.Y)))
	s.Mark("sum", table.Group("sum", total))
	for pile := range piles {
		s.Mark("pile", table.Group(rowName(pile, 0), grid.Block(pile, 0, pile, lastColumn)))
	}
	for digit := range width {
		s.Mark("bit", table.Group(scene.Name("bit", 1<<digit), grid.Block(0, lastColumn-digit, piles, lastColumn-digit)))
	}
}

// drawPlayOfSum has a row for the start and for each move, with the pile that it changes shaded.
func (m *figure) drawPlayOfSum(t *typist.Typist, moves []move) (*scene.Scene, error) {
	game := m.gameTable(moves)
	if table.Measure(t.Room, game).Width() > t.Room.Width {
		game.Corner.Text.Value = m.declared.Language.Say(pilesHeading)
		for pile := range game.Above {
			game.Above[pile] = numberCell(pile + 1)
			game.Above[pile].Bold = true
		}
	}
	s := newSheet(t)
	grid := s.place(table.Measure(t.Room, game), game, func(row, _ int) string { return scene.Name("row", row) })
	for row := range game.Rows {
		t.Mark("row", table.Group(scene.Name("row", row), grid.Block(row, 0, row, len(game.Above)-1)))
	}
	s.say("result", scene.Bold, m.result(moves))
	t.Alt, t.Description = m.describePlayOfSum(moves)
	return t.Finish("row", "result"), s.checkHeight(m.pile.Pos)
}

func (m *figure) gameTable(moves []move) table.Table {
	game := table.Table{Style: table.Ruled, Dividers: []int{0}}
	game.Corner.FlushLeft = true
	for pile := range m.sum.Piles {
		game.Above = append(game.Above, table.Text(m.pileName(pile)))
	}
	for step := range len(moves) + 1 {
		var row []table.Cell
		for _, size := range m.sizesAfter(moves[:step]) {
			row = append(row, numberCell(size))
		}
		heading := diag.Text{Value: m.declared.Language.Say(phrase.Start)}
		if step > 0 {
			made := moves[step-1]
			heading = m.sayOf((step-1)%2, playerTakes, strconv.Itoa(made.Take()))
			row[made.Pile].Look = table.Shaded
		}
		game.Rows = append(game.Rows, row)
		game.Left = append(game.Left, table.Cell{Text: heading, FlushLeft: true})
	}
	return game
}

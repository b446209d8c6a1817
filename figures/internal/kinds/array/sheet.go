package array

import (
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// lineGap, in steps, parts the lines of a wrapped row. It holds a lane and its label.
const lineGap = 1.4

// sheet builds one scene of an array.
type sheet struct {
	*typist.Typist
	*figure
	fit
	// cells holds the box of each that has been drawn, by its row and column from 0. The rest are zero.
	cells [][]scene.Box
}

func (a *figure) newSheet(room scene.Room) (*sheet, error) {
	f, err := a.fitTo(room)
	s := &sheet{Typist: typist.New(room), figure: a, fit: f}
	s.Step = f.grid.Step
	s.Frame = f.grid.Whole()
	return s, err
}

// paint draws a table with its first cell at a corner, where anchors know it by a row and a column. It returns the box of the cells.
func (s *sheet) paint(t table.Table, topLeft geometry.Vec, row, column int) scene.Box {
	grid := s.grid
	grid.TopLeft = topLeft
	usual := table.UsualNames()
	names := table.Names{
		Cell:  func(r, c int) string { return usual.Cell(row+r, column+c) },
		Above: func(c int) string { return usual.Above(column + c) },
		Left:  usual.Left,
	}
	grid.Paint(s.Typist, t, names)
	for c := range t.Above {
		s.Mark(table.HeadingAbove, grid.Heading(names.Above(c), scene.Above, c))
	}
	for r := range t.Left {
		s.Mark(table.HeadingLeft, grid.Heading(names.Left(r), scene.Left, r))
	}
	whole := grid.Cell(0, 0)
	for r, cells := range t.Rows {
		for len(s.cells) <= row+r {
			s.cells = append(s.cells, nil)
		}
		for c := range cells {
			for len(s.cells[row+r]) <= column+c {
				s.cells[row+r] = append(s.cells[row+r], scene.Box{})
			}
			s.cells[row+r][column+c] = grid.Cell(r, c)
		}
		whole = whole.Union(grid.Block(r, 0, r, len(cells)-1))
	}
	s.Frame = s.Frame.Union(whole)
	return whole
}

// margins returns the room, in steps, that a table's headings and indices take on its left and above it.
func (s *sheet) margins(t table.Table) (left, above float64) {
	whole, body := s.grid.Whole(), s.grid.Body()
	if t.Above != nil || t.ColumnNumbers != nil {
		above = whole.Max.Y - body.Max.Y
	}
	return body.Min.X - whole.Min.X, above
}

// band returns the lanes round the cells of a table.
func (s *sheet) band(t table.Table, cells scene.Box) scene.Band {
	left, above := s.margins(t)
	return scene.NewBand(cells, cells.With(geometry.Vec{X: cells.Min.X - left, Y: cells.Max.Y + above}))
}

// paintLines draws a table from a height downwards, wrapped if need be, and returns a band for each line.
// It leaves so many more points between the lines, and draws only those that hold a column from low to high.
func (s *sheet) paintLines(t table.Table, top float64, row int, between float64, low, high int) (bands []scene.Band) {
	_, above := s.margins(t)
	for i, line := range wrapped(t, s.perLine) {
		if i < low/s.perLine || i > high/s.perLine {
			continue
		}
		cells := s.paint(line, geometry.Vec{Y: top}, row, i*s.perLine)
		bands = append(bands, s.band(line, cells))
		top = cells.Min.Y - lineGap - between/s.scale() - above
	}
	return bands
}

// middle returns how far along a row the middle of a cell is, in steps.
func (s *sheet) middle(row, column int) float64 { return s.cells[row][column].Centre().X }

// remark writes a few words level with a height, to the right of all the cells.
func (s *sheet) remark(text string, y float64) {
	s.Set("", scene.Text, text, scene.At(s.Frame.Max.X, y).Add(s.Ems(remarkGap, 0)), typist.Start)
}

// remarkGap is in ems.
const remarkGap = 1.2

// hasRoomFor reports whether some remarks fit beside what has been drawn.
func (s *sheet) hasRoomFor(remarks ...string) bool {
	// Remarks are not worth cells that are much tighter.
	const leastShare = 0.85
	need := s.Em(remarkGap) + s.Width(scene.Text, remarks...)
	return s.room.UnitFixed || float64(s.Frame.Size().X*max(s.grid.Tightest, leastShare*s.grid.Step))+need <= s.room.Width
}

// done adds the anchors, and returns the scene.
func (s *sheet) done() *scene.Scene {
	s.Position = s.position
	s.Body = s.boxOf(0, 0, len(s.cells)-1, s.columns-1)
	s.Anchors = s.cellAnchors()
	return s.Finish(table.HeadingAbove, table.HeadingLeft, "pointer")
}

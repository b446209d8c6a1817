package table

import (
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// The variants of scene.Shade.
const (
	shadedVariant = 0
	lightVariant  = 1
)

// currentLayer puts a current cell's frame over its neighbours' lines.
const currentLayer = 1

// Names gives the parts of a table the names that anchors know them by. Rows and columns count from 0.
type Names struct {
	Cell        func(row, column int) string
	Above, Left func(i int) string
}

// UsualNames returns the names that Anchors finds.
func UsualNames() Names {
	return Names{
		Cell:  func(row, column int) string { return scene.Name("cell", row+1, column+1) },
		Above: func(column int) string { return scene.Name(HeadingAbove, column+1) },
		Left:  func(row int) string { return scene.Name(HeadingLeft, row+1) },
	}
}

// Draw makes a table the subject of a scene: it gives the scene its Frame, Step, positions, lanes and the anchors of Declare.
func (g Grid) Draw(t *typist.Typist, table Table) {
	g.Paint(t, table, UsualNames())
	t.Frame = g.Whole()
	t.Step = g.Step
	t.Position = g.Position
	t.Bands = append(t.Bands, g.Band())
	t.Anchors = append(t.Anchors, g.Anchors(table)...)
}

// Band returns the cells as a band, for the author's marks to run beside.
func (g Grid) Band() scene.Band { return scene.NewBand(g.Body(), g.Whole()) }

// Paint adds only a table's shapes and labels, for a scene that holds more than the table.
func (g Grid) Paint(t *typist.Typist, table Table, names Names) {
	for row, cells := range table.Rows {
		for column, c := range cells {
			g.paintCell(t, names.Cell(row, column), c, g.Cell(row, column))
		}
	}
	g.paintHeadings(t, table, names)
	if table.Style == Ruled {
		g.paintRules(t, table)
	} else {
		g.paintBoxes(t, table)
	}
}

func (g Grid) paintCell(t *typist.Typist, name string, c Cell, box scene.Box) {
	paintGround(t, name, c.Look, box)
	align := typist.Middle
	if c.FlushLeft {
		align = typist.Start
	}
	g.write(t, name, c, box, align)
}

func paintGround(t *typist.Typist, name string, look Look, box scene.Box) {
	ground := scene.Shape{Part: name, Role: scene.Shade, Variant: shadedVariant}
	switch look {
	case Plain:
		return
	case Shaded:
	case Light:
		ground.Variant = lightVariant
	case Current:
		ground.Role = scene.Current
		ground.Layer = currentLayer
	}
	ground.Path = box.Path()
	t.Shapes = append(t.Shapes, ground)
}

// write sets a cell's text on the baseline of its row.
func (g Grid) write(t *typist.Typist, name string, c Cell, box scene.Box, align typist.Align) {
	if c.Blank || c.Text.Value == "" {
		return
	}
	at := g.aligned(box, align)
	if first, _, isBroken := strings.Cut(c.Text.Value, "\n"); isBroken {
		// A text is set by its first line, so that rises by half of the rest.
		rest := t.Room.Measure(c.Text.Value, c.role()).Y - t.Room.Measure(first, c.role()).Y
		at = at.Nudge(geometry.Vec{Y: float64(rest / 2)})
	}
	t.Quote(name, scene.Number, c.Text, at, align)
	// Bold digits may be taller, and must not move the baseline.
	t.Labels[len(t.Labels)-1].Role = c.role()
}

// aligned returns the point of a box at which a text starts, is centred or ends.
func (g Grid) aligned(box scene.Box, align typist.Align) scene.Point {
	middle := box.Centre()
	switch align {
	case typist.Start:
		return scene.At(box.Min.X, middle.Y).Add(scene.Fixed(g.padding, 0))
	case typist.End:
		return scene.At(box.Max.X, middle.Y).Add(scene.Fixed(-g.padding, 0))
	default:
		return scene.Point{Steps: middle}
	}
}

// above returns the box of a column's heading.
func (g Grid) above(column int) scene.Box {
	foot := g.TopLeft.Y + g.numbers.Y
	return scene.Box{
		Min: geometry.Vec{X: g.TopLeft.X + g.across[column], Y: foot},
		Max: geometry.Vec{X: g.TopLeft.X + g.across[column+1], Y: foot + g.headings.Y},
	}
}

// left returns the box of a row's heading.
func (g Grid) left(row int) scene.Box {
	end := g.TopLeft.X - g.numbers.X
	return scene.Box{
		Min: geometry.Vec{X: end - g.headings.X, Y: g.TopLeft.Y - g.down[row+1]},
		Max: geometry.Vec{X: end, Y: g.TopLeft.Y - g.down[row]},
	}
}

func (g Grid) paintHeadings(t *typist.Typist, table Table, names Names) {
	paintLeft := g.paintCell
	if table.Style != Ruled {
		paintLeft = func(t *typist.Typist, name string, c Cell, box scene.Box) {
			paintGround(t, name, c.Look, box)
			g.write(t, name, c, box, typist.End)
		}
	}
	corner := g.TopLeft.Add(geometry.Vec{X: -g.numbers.X, Y: g.numbers.Y})
	farCorner := corner.Add(geometry.Vec{X: -g.headings.X, Y: g.headings.Y})
	paintLeft(t, "", table.Corner, scene.BoxOf(corner, farCorner))
	for column, c := range table.Above {
		g.paintCell(t, names.Above(column), c, g.above(column))
	}
	for row, c := range table.Left {
		paintLeft(t, names.Left(row), c, g.left(row))
	}
	for column, n := range table.ColumnNumbers {
		at := scene.At(g.above(column).Centre().X, g.TopLeft.Y+float64(g.numbers.Y/2))
		t.Set("", scene.Small, numeral(n), at, typist.Middle)
	}
	for row, n := range table.RowNumbers {
		at := scene.At(g.TopLeft.X, g.left(row).Centre().Y).Add(scene.Fixed(-g.padding, 0))
		t.Set("", scene.Small, numeral(n), at, typist.End)
	}
}

func rule(t *typist.Typist, role scene.Role, fromX, fromY, toX, toY float64) {
	t.Draw("", role, scene.Polyline(scene.At(fromX, fromY), scene.At(toX, toY)))
}

func (g Grid) paintRules(t *typist.Typist, table Table) {
	whole := g.Whole()
	if whole.Max.Y > g.TopLeft.Y {
		rule(t, scene.Grid, whole.Min.X, g.TopLeft.Y, whole.Max.X, g.TopLeft.Y)
	}
	for _, column := range table.Dividers {
		x := g.TopLeft.X + g.across[column]
		rule(t, scene.Grid, x, whole.Min.Y, x, whole.Max.Y)
	}
	// The dark rules come last, so that the light ones do not nick them.
	rule(t, scene.Line, whole.Min.X, whole.Max.Y, whole.Max.X, whole.Max.Y)
	rule(t, scene.Line, whole.Min.X, whole.Min.Y, whole.Max.X, whole.Min.Y)
}

// paintBoxes draws each line once: the outline of each run of rows of one length, and then the lines inside it.
func (g Grid) paintBoxes(t *typist.Typist, table Table) {
	for top := 0; top < len(table.Rows); {
		columns := len(table.Rows[top])
		end := top + 1
		for end < len(table.Rows) && len(table.Rows[end]) == columns {
			end++
		}
		if columns > 0 {
			g.paintBlock(t, top, end-1, columns, table)
		}
		top = end
	}
}

func (g Grid) paintBlock(t *typist.Typist, top, bottom, columns int, table Table) {
	inner := scene.Line
	if table.Style == Gridded {
		inner = scene.Grid
	}
	block := g.Block(top, 0, bottom, columns-1)
	for row := top + 1; row <= bottom; row++ {
		y := g.TopLeft.Y - g.down[row]
		rule(t, inner, block.Min.X, y, block.Max.X, y)
	}
	for column := 1; column < columns; column++ {
		role := inner
		if slices.Contains(table.Dividers, column) {
			role = scene.Outline
		}
		x := g.TopLeft.X + g.across[column]
		rule(t, role, x, block.Min.Y, x, block.Max.Y)
	}
	// The outline comes last, so that light lines do not nick it.
	t.Draw("", scene.Line, block.Path())
}

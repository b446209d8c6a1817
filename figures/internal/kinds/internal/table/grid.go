package table

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Lengths in ems.
const (
	boxSide      = 1.75
	ruledHeight  = 1.5
	boxPadding   = 0.7 // both sides of a text together
	ruledPadding = 1.3
	linePadding  = 0.5 // above and below a text together
	leastPadding = 0.36
	numberHeight = 1.1
)

// Grid is where the cells of some tables stand. Its step is the height of an ordinary row.
type Grid struct {
	// Step is the printed length of a step, in points.
	Step float64
	// Tightest is the least that Step may be shrunk to, for the cells still to hold their texts.
	Tightest float64
	// TopLeft is the corner of the first cell, in steps. Headings stand above it and to its left.
	TopLeft geometry.Vec

	// across and down hold each line's distance from TopLeft.
	across, down []float64
	// The room for numbers and for headings, as a width on the left and a height above.
	numbers, headings geometry.Vec
	// padding is the room on each side of a text, in points.
	padding float64
}

// ruler finds the room, in points, that texts need. It measures each only once.
type ruler struct {
	room    scene.Room
	padding geometry.Vec
	known   map[setting]geometry.Vec
}

type setting struct {
	text string
	role scene.Role
}

func (r ruler) need(text string, role scene.Role) geometry.Vec {
	if text == "" {
		return geometry.Vec{}
	}
	size, known := r.known[setting{text, role}]
	if !known {
		size = r.room.Measure(text, role).Add(r.padding)
		r.known[setting{text, role}] = size
	}
	return size
}

func (r ruler) cell(c Cell) geometry.Vec { return r.need(c.Text.Value, c.role()) }

func (c Cell) role() scene.Role {
	if c.Bold {
		return scene.Bold
	}
	return scene.Number
}

// Measure returns the grid in which each column is as wide as the widest thing that it holds in any of the tables,
// and each row as tall. There must be at least one table; the first gives the Style and Even of all.
func Measure(room scene.Room, tables ...Table) Grid {
	ems := func(n float64) float64 { return float64(n * room.Em) }
	side, padding := ems(boxSide), ems(boxPadding)
	if tables[0].Style == Ruled {
		side, padding = ems(ruledHeight), ems(ruledPadding)
	}
	side = room.CellSide(side, ems(1+leastPadding))
	r := ruler{room, geometry.Vec{X: padding, Y: ems(linePadding)}, map[setting]geometry.Vec{}}
	g := Grid{Step: side, padding: padding / 2}
	var widths, heights []float64
	for _, t := range tables {
		widths = lengthened(widths, t.columns(), side)
		heights = lengthened(heights, max(len(t.Rows), len(t.Left)), side)
		for row, cells := range t.Rows {
			for column, c := range cells {
				need := r.cell(c)
				widths[column] = max(widths[column], need.X)
				heights[row] = max(heights[row], need.Y)
			}
		}
		g.fitHeadings(r, t, widths, heights)
	}
	if tables[0].Even && len(widths) > 0 {
		widths = slices.Repeat([]float64{slices.Max(widths)}, len(widths))
	}
	g.Tightest = r.tightest(tables, widths, heights, side)
	g.across = lines(widths, side)
	g.down = lines(heights, side)
	g.numbers = g.numbers.Mul(1 / side)
	g.headings = g.headings.Mul(1 / side)
	return g
}

// tightest returns the step at which some text has only the least padding.
func (r ruler) tightest(tables []Table, widths, heights []float64, step float64) float64 {
	least := float64(leastPadding * r.room.Em)
	share := (r.room.Em + least) / step
	fit := func(need geometry.Vec, column int) { share = max(share, (need.X-r.padding.X+least)/widths[column]) }
	for _, t := range tables {
		for row, cells := range t.Rows {
			for column, c := range cells {
				fit(r.cell(c), column)
				share = max(share, (r.cell(c).Y-r.padding.Y+least)/heights[row])
			}
		}
		for column, c := range t.Above {
			fit(r.cell(c), column)
		}
		for column, n := range t.ColumnNumbers {
			fit(r.need(numeral(n), scene.Small), column)
		}
	}
	return float64(min(share, 1) * step)
}

// fitHeadings makes room, in points, for a table's headings and numbers.
func (g *Grid) fitHeadings(r ruler, t Table, widths, heights []float64) {
	headingHeight := float64(ruledHeight * r.room.Em)
	for column, c := range t.Above {
		widths[column] = max(widths[column], r.cell(c).X)
		g.headings.Y = max(g.headings.Y, r.cell(c).Y, headingHeight)
	}
	for row, c := range t.Left {
		heights[row] = max(heights[row], r.cell(c).Y)
		g.headings.X = max(g.headings.X, r.cell(c).X)
	}
	if corner := r.cell(t.Corner); corner.X > 0 {
		g.headings = geometry.Vec{X: max(g.headings.X, corner.X), Y: max(g.headings.Y, corner.Y, headingHeight)}
	}
	for column, n := range t.ColumnNumbers {
		widths[column] = max(widths[column], r.need(numeral(n), scene.Small).X)
		g.numbers.Y = float64(numberHeight * r.room.Em)
	}
	for _, n := range t.RowNumbers {
		g.numbers.X = max(g.numbers.X, r.need(numeral(n), scene.Small).X)
	}
}

func numeral(n int) string {
	if n < 0 {
		return "$" + strconv.Itoa(n) + "$"
	}
	return strconv.Itoa(n)
}

func lengthened(sizes []float64, count int, size float64) []float64 {
	for len(sizes) < count {
		sizes = append(sizes, size)
	}
	return sizes
}

// lines returns where the lines round some sizes lie, in steps.
func lines(sizes []float64, step float64) []float64 {
	at := make([]float64, len(sizes)+1)
	for i, size := range sizes {
		at[i+1] = at[i] + size/step
	}
	return at
}

// Cell returns the box of a cell, in steps. Rows and columns count from 0.
func (g Grid) Cell(row, column int) scene.Box { return g.Block(row, column, row, column) }

// Block returns the box from a top left cell to a bottom right one.
func (g Grid) Block(top, left, bottom, right int) scene.Box {
	return scene.Box{
		Min: g.TopLeft.Add(geometry.Vec{X: g.across[left], Y: -g.down[bottom+1]}),
		Max: g.TopLeft.Add(geometry.Vec{X: g.across[right+1], Y: -g.down[top]}),
	}
}

// Body returns the box of all the cells.
func (g Grid) Body() scene.Box { return g.Block(0, 0, len(g.down)-2, len(g.across)-2) }

// Whole returns the box of the cells and their headings.
func (g Grid) Whole() scene.Box {
	margin := g.numbers.Add(g.headings)
	return g.Body().With(g.TopLeft.Add(geometry.Vec{X: -margin.X, Y: margin.Y}))
}

// Width returns the printed width of the whole, in points, for a kind to compare with its room.
func (g Grid) Width() float64 { return float64(g.Whole().Size().X * g.Step) }

// Position maps an author's [row, column] to steps: whole numbers, from 1, are the middles of cells.
func (g Grid) Position(row, column float64) geometry.Vec {
	return g.TopLeft.Add(geometry.Vec{X: along(g.across, column-0.5), Y: -along(g.down, row-0.5)})
}

// along returns the distance of so many cells, which beyond the lines are a step each.
func along(lines []float64, cells float64) float64 {
	last := len(lines) - 1
	switch {
	case cells <= 0:
		return cells
	case cells >= float64(last):
		return lines[last] + cells - float64(last)
	}
	whole := int(cells)
	return lines[whole] + float64((cells-float64(whole))*(lines[whole+1]-lines[whole]))
}

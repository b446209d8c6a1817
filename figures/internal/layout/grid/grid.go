// Package grid sets boxes in rows and columns, with captions beneath them and texts between.
// Lengths are in points. Y runs upwards in a box, and downwards on the page.
package grid

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Margin keeps antialiased ink off the very edge.
const Margin = 0.4

// besideText is the share of the gap that stands on each side of a text between panels.
const besideText = 0.6

// Cell is a panel. The pivots of a row are level, and those of a column stand one above another.
type Cell struct {
	// Bounds is all of it, and Core the part that is lined up with the others. Both are about its pivot.
	Bounds, Core scene.Box
	// Caption stands beneath it, and After between it and the next. Each is about its own origin, and empty if there is none.
	Caption, After scene.Box
}

// Overhang is how far something that is drawn over whole rows stands out of them.
type Overhang struct {
	// First and Last bound the cells, as in a slice.
	First, Last               int
	Left, Right, Above, Below float64
}

// Grid is the cells and how they are to stand.
type Grid struct {
	Cells   []Cell
	Columns int
	// Stacked lays the cells of one column upon one another.
	Stacked bool
	// Gap parts the columns, and RowGap the rows.
	Gap, RowGap float64
	Overhangs   []Overhang
	// CentreCores pads one side, so that the cores are in the middle of the page.
	CentreCores bool
	// Caption stands beneath them all.
	Caption scene.Box
	// Em and CapHeight measure the captions' type.
	Em, CapHeight float64
}

// Page is a grid's size, and where on it each cell and the origin of its caption lie.
type Page struct {
	Size    geometry.Vec
	Places  []Place
	Caption geometry.Vec
}

// Place is where a cell's pivot and the origins of its texts lie.
type Place struct {
	Pivot, Caption, After geometry.Vec
	// Middle is half way across its core, at a height that every cell of the row reaches.
	Middle geometry.Vec
}

// column is the room that a column's cells take on each side of the axis that their pivots share.
type column struct {
	axis, left, right float64
	// between is the width of the widest text that follows it.
	between float64
}

// Joint returns the room between two columns that have a text of some width between them.
func Joint(gap, text float64) float64 {
	if text == 0 {
		return gap
	}
	return text + float64(2*besideText*gap)
}

// Arrange places the cells.
func (g *Grid) Arrange() Page {
	n := len(g.Cells)
	columns, width := g.measureColumns()
	left, right := g.padding(columns, width)
	width += left + right
	page := Page{Places: make([]Place, n)}
	page.Size.X = max(width, g.Caption.Size().X) + 2*Margin
	indent := float64((page.Size.X-width)/2) + left
	y := Margin
	inRow := g.Columns
	if g.Stacked {
		inRow = n
	}
	for first := 0; first < n; first += inRow {
		last := min(first+inRow, n)
		row, captions := g.measureRow(first, last)
		level := y + row.Max.Y
		waist := level - waistOf(g.Cells[first:last])
		baseline, foot := g.captionBelow(level-row.Min.Y, captions)
		for i := first; i < last; i++ {
			cell := &g.Cells[i]
			c := columns[i%g.Columns]
			axis := indent + c.axis
			between := axis + c.right + float64(besideText*g.Gap) + float64(c.between/2)
			page.Places[i] = Place{
				Pivot:   geometry.Vec{X: axis, Y: level},
				Middle:  geometry.Vec{X: axis + cell.middle(), Y: waist},
				Caption: centred(cell.Caption, axis+cell.middle(), baseline),
				After:   centred(cell.After, between, waist+cell.After.Centre().Y),
			}
		}
		y = foot
		if last < n {
			y += g.RowGap
		}
	}
	baseline, foot := g.captionBelow(y, g.Caption)
	page.Caption = centred(g.Caption, float64(page.Size.X/2), baseline)
	page.Size.Y = foot + Margin
	// A page needs some size even when there is nothing on it.
	const smallestPage = 3
	page.Size = geometry.Vec{X: max(page.Size.X, smallestPage), Y: max(page.Size.Y, smallestPage)}
	return page
}

// centred returns the origin of a text whose middle is at x.
func centred(text scene.Box, x, baseline float64) geometry.Vec {
	return geometry.Vec{X: x - text.Centre().X, Y: baseline}
}

// waistOf returns the height above their pivots of the middle of a row's shortest core.
func waistOf(row []Cell) float64 {
	shortest := slices.MinFunc(row, func(a, b Cell) int { return cmp.Compare(a.Core.Size().Y, b.Core.Size().Y) })
	return shortest.Core.Centre().Y
}

// measureColumns returns the columns, and their width together.
func (g *Grid) measureColumns() (columns []column, width float64) {
	columns = make([]column, g.Columns)
	for i, cell := range g.Cells {
		c := &columns[i%g.Columns]
		halfCaption := float64(cell.Caption.Size().X / 2)
		c.left = max(c.left, -cell.Bounds.Min.X, halfCaption-cell.middle())
		c.right = max(c.right, cell.Bounds.Max.X, halfCaption+cell.middle())
		c.between = max(c.between, cell.After.Size().X)
	}
	for i := range columns {
		c := &columns[i]
		c.axis = width + c.left
		width = c.axis + c.right
		if i < g.Columns-1 {
			width += Joint(g.Gap, c.between)
		} else if c.between > 0 {
			width += c.between + float64(besideText*g.Gap)
		}
	}
	return columns, width
}

// padding returns the room to add on each side of the columns, for overhangs and to centre the cores.
func (g *Grid) padding(columns []column, width float64) (left, right float64) {
	for _, over := range g.Overhangs {
		left = max(left, over.Left)
		right = max(right, over.Right)
	}
	if !g.CentreCores {
		return left, right
	}
	before, after := width, width
	for i, cell := range g.Cells {
		axis := columns[i%g.Columns].axis
		before = min(before, axis+cell.Core.Min.X)
		after = min(after, width-axis-cell.Core.Max.X)
	}
	beside := max(left+before, right+after)
	return beside - before, beside - after
}

// measureRow returns the bounds of a row's cells about their pivots, and of its captions about their origins.
func (g *Grid) measureRow(first, last int) (row, captions scene.Box) {
	row = g.Cells[first].Bounds
	waist := geometry.Vec{Y: waistOf(g.Cells[first:last])}
	for _, cell := range g.Cells[first:last] {
		row = row.Union(cell.Bounds)
		captions = captions.Union(cell.Caption)
		if cell.After != (scene.Box{}) {
			toWaist := waist.Sub(cell.After.Centre())
			row = row.With(cell.After.Min.Add(toWaist)).With(cell.After.Max.Add(toWaist))
		}
	}
	cells := row
	for _, over := range g.Overhangs {
		if over.First == first {
			row.Max.Y = max(row.Max.Y, cells.Max.Y+over.Above)
		}
		if over.Last == last {
			row.Min.Y = min(row.Min.Y, cells.Min.Y-over.Below)
		}
	}
	return row, captions
}

// captionBelow returns the baseline for captions below y, and their foot.
func (g *Grid) captionBelow(y float64, ink scene.Box) (baseline, foot float64) {
	const emsAbove = 0.75
	if ink == (scene.Box{}) {
		return y, y
	}
	baseline = y + float64(emsAbove*g.Em) + max(ink.Max.Y, g.CapHeight)
	return baseline, baseline - ink.Min.Y
}

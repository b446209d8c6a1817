package typeset

import (
	"slices"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// tableShape holds amsmath's measurements for an environment, in ems.
type tableShape struct {
	cells tex.Style
	// strut is the least height and depth of a row together.
	strut float64
	// rowGap is the least room between rows, and baselines the least distance between their baselines.
	rowGap, baselines float64
	// margin is outside the first and last columns. Each pair of columns has inPair between them and afterPair after.
	margin, inPair, afterPair float64
	// folds says whether long rows may take several lines.
	folds bool
}

// These are TeX's spaces, in ems.
const (
	thin  = float64(tex.ThinMu) / tex.MuPerEm
	thick = float64(tex.ThickMu) / tex.MuPerEm
)

var tableShapes = [...]tableShape{
	tex.Array:        {cells: tex.TextStyle, strut: 1.2, margin: 0.5, inPair: 1, afterPair: 1},
	tex.Matrix:       {cells: tex.TextStyle, strut: 1.2, inPair: 1, afterPair: 1},
	tex.SmallMatrix:  {cells: tex.ScriptStyle, rowGap: 0.15, baselines: 0.6, margin: thin, inPair: thick, afterPair: thick},
	tex.Cases:        {cells: tex.TextStyle, strut: 1.44, inPair: 1},
	tex.DisplayCases: {cells: tex.DisplayStyle, strut: 1.44, rowGap: 0.1, inPair: 1},
	tex.Aligned:      {cells: tex.DisplayStyle, strut: 1.2, rowGap: 0.3, afterPair: 1, folds: true},
	tex.AlignedAt:    {cells: tex.DisplayStyle, strut: 1.2, rowGap: 0.3, folds: true},
	tex.Gathered:     {cells: tex.DisplayStyle, strut: 1.2, rowGap: 0.3, folds: true},
	tex.Substack:     {cells: tex.ScriptStyle, rowGap: 0.12, baselines: 0.57},
}

// These are the shares of a strut that are above and below the baseline.
const (
	strutAbove = 0.7
	strutBelow = 0.3
)

// gapAfter returns the ems between a column and the next.
func (s tableShape) gapAfter(column int) float64 {
	if column%2 == 0 {
		return s.inPair
	}
	return s.afterPair
}

// grid is a table's cells, set but not yet placed.
type grid struct {
	cells [][]box
	// lefts and widths are the columns'.
	lefts, widths []float64
	width         float64
}

// grid sets a table's cells, folding those wider than limit if that is not 0.
func (e *engine) grid(t tex.Table, limit float64) grid {
	shape := tableShapes[t.Layout]
	g := grid{cells: make([][]box, len(t.Rows))}
	if t.Layout == tex.Array {
		g.widths = make([]float64, len(t.Columns))
	}
	for i, row := range t.Rows {
		g.cells[i] = make([]box, len(row.Cells))
		for j, cell := range row.Cells {
			st := style{Style: shape.cells}
			switch {
			case limit == 0:
				g.cells[i][j] = e.list(cell, st)
			case t.Columns[j%len(t.Columns)] == 'r':
				g.cells[i][j] = e.foldedList(cell, st, limit, flushRight)
			default:
				g.cells[i][j] = e.foldedList(cell, st, limit, hanging)
			}
			if j == len(g.widths) {
				g.widths = append(g.widths, 0)
			}
			g.widths[j] = max(g.widths[j], g.cells[i][j].width)
		}
	}
	g.width = e.textEms(shape.margin)
	for j, width := range g.widths {
		if j > 0 {
			g.width += e.textEms(shape.gapAfter(j - 1))
		}
		g.lefts = append(g.lefts, g.width)
		g.width += width
	}
	g.width += e.textEms(shape.margin)
	return g
}

// cellLimit returns the width that the widest columns must shrink to, all alike, for the grid to fit.
func (g grid) cellLimit(limit float64) float64 {
	room := limit - g.width
	for _, width := range g.widths {
		room += width
	}
	share := room
	for i, width := range slices.Sorted(slices.Values(g.widths)) {
		share = room / float64(len(g.widths)-i)
		if width > share {
			break
		}
		room -= width
	}
	// Columns narrower than this share of the whole would be unreadable, so the table overflows instead.
	const narrowest = 8
	return max(share, limit/narrowest)
}

func (e *engine) table(t tex.Table, st style) box {
	shape := tableShapes[t.Layout]
	all := e.begin()
	g := e.grid(t, 0)
	if shape.folds && st.tableLimit > 0 && g.width > st.tableLimit {
		e.marks = e.marks[:all.from]
		g = e.grid(t, g.cellLimit(st.tableLimit))
	}
	all.width = g.width
	thickness := e.constant(style{Style: tex.TextStyle}, opentype.FractionRuleThickness)
	var ruleTops []float64
	var baseline, firstBaseline float64
	for i, row := range t.Rows {
		b := e.tableRow(t, g, i)
		b.height = max(b.height, e.textEms(strutAbove*shape.strut))
		b.depth = max(b.depth, b.drop+e.textEms(strutBelow*shape.strut))
		if row.RuleAbove {
			ruleTops = append(ruleTops, all.depth)
			all.depth += thickness
		}
		if i == 0 {
			baseline = all.depth + b.height
			firstBaseline = baseline
		} else {
			baseline = max(all.depth+e.textEms(shape.rowGap)+b.height, baseline+e.textEms(shape.baselines))
		}
		e.place(&all, b, 0, -baseline)
		all.depth += e.space(row.GapBelow, st)
	}
	if t.RuleBelow {
		ruleTops = append(ruleTops, all.depth)
	}
	for _, top := range ruleTops {
		e.place(&all, e.rule(all.width, thickness), 0, -top-thickness)
	}
	for _, column := range t.Bars {
		x := all.width - thickness
		if column < len(g.lefts) {
			x = max(g.lefts[column]-e.textEms(shape.margin)-half(thickness), 0)
		}
		e.place(&all, e.rule(thickness, all.depth), x, -all.depth)
	}
	switch t.Position {
	case 't':
		return e.raised(all, firstBaseline)
	case 'b':
		return e.raised(all, baseline)
	}
	return e.centred(all, e.constant(st, opentype.AxisHeight))
}

// tableRow places a row's cells. Each continues from the last line of the one before.
func (e *engine) tableRow(t tex.Table, g grid, i int) box {
	row := box{from: g.cells[i][0].from, to: g.cells[i][0].from}
	for j, cell := range g.cells[i] {
		x := g.lefts[j]
		switch t.Columns[j%len(t.Columns)] {
		case 'c':
			x += half(g.widths[j] - cell.width)
		case 'r':
			x += g.widths[j] - cell.width
		}
		e.place(&row, cell, x, -row.drop)
		row.drop += cell.drop
	}
	return row
}

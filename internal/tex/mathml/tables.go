package mathml

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/internal/tex"
)

// tableShape holds an environment's measurements, in ems.
type tableShape struct {
	cells tex.Style
	// margin is outside the first and last columns. Each pair of columns has inPair between them and afterPair after.
	margin, inPair, afterPair float64
	// padding is above and below each row.
	padding float64
}

var tableShapes = [...]tableShape{
	tex.Array:        {cells: tex.TextStyle, margin: 0.5, inPair: 1, afterPair: 1, padding: 0.25},
	tex.Matrix:       {cells: tex.TextStyle, margin: 0.15, inPair: 0.8, afterPair: 0.8, padding: 0.2},
	tex.SmallMatrix:  {cells: tex.ScriptStyle, margin: 0.15, inPair: 0.4, afterPair: 0.4, padding: 0.1},
	tex.Cases:        {cells: tex.TextStyle, margin: 0.15, inPair: 1, padding: 0.2},
	tex.DisplayCases: {cells: tex.DisplayStyle, margin: 0.15, inPair: 1, padding: 0.2},
	tex.Aligned:      {cells: tex.DisplayStyle, afterPair: 1, padding: 0.25},
	tex.AlignedAt:    {cells: tex.DisplayStyle, padding: 0.25},
	tex.Gathered:     {cells: tex.DisplayStyle, padding: 0.25},
	tex.Substack:     {cells: tex.ScriptStyle, padding: 0.05},
}

// inset returns a cell's share of the room on the left of a column, which may be one past the last.
func (s tableShape) inset(column, columns int) float64 {
	switch {
	case column == 0, column == columns:
		return s.margin
	case column%2 == 1:
		return s.inPair / 2
	}
	return s.afterPair / 2
}

// sides align a cell. Chromium moves its maths only by the prefixed value.
var sides = map[byte]string{
	'l': "text-align:left",
	'c': "text-align:center;text-align:-webkit-center",
	'r': "text-align:right;text-align:-webkit-right",
}

func table(t tex.Table) string {
	columns := 0
	if t.Layout == tex.Array {
		columns = len(t.Columns)
	}
	for _, r := range t.Rows {
		columns = max(columns, len(r.Cells))
	}
	cells := tableShapes[t.Layout].cells
	rows := make([]string, len(t.Rows))
	for i, r := range t.Rows {
		// A short row is filled out, so that rules run the whole way.
		written := make([]string, columns)
		for j := range columns {
			content := ""
			if j < len(r.Cells) {
				content = row(r.Cells[j], cells)
			}
			written[j] = element("mtd"+css(cellLooks(t, i, j, columns)), content)
		}
		rows[i] = element("mtr", written...)
	}
	// MathML 3, which an EPUB must follow, allows a table no scriptlevel of its own.
	display := attribute("displaystyle", strconv.FormatBool(cells == tex.DisplayStyle))
	return element("mstyle"+styleAttributes[cells], element("mtable"+display, rows...))
}

// cellLooks returns the CSS for column j of row i, since MathML Core has no attributes for it.
func cellLooks(t tex.Table, i, j, columns int) []string {
	shape := tableShapes[t.Layout]
	below := max(shape.padding+spaceEms(t.Rows[i].GapBelow, shape.cells), 0)
	padding := []string{ems(shape.padding), ems(shape.inset(j+1, columns)), ems(below), ems(shape.inset(j, columns))}
	looks := []string{sides[t.Columns[j%len(t.Columns)]], "padding:" + strings.Join(padding, " ")}
	if t.Rows[i].RuleAbove {
		looks = append(looks, "border-top:"+line)
	}
	if t.RuleBelow && i == len(t.Rows)-1 {
		looks = append(looks, "border-bottom:"+line)
	}
	if slices.Contains(t.Bars, j) {
		looks = append(looks, "border-left:"+line)
	}
	if j == columns-1 && slices.Contains(t.Bars, columns) {
		looks = append(looks, "border-right:"+line)
	}
	return looks
}

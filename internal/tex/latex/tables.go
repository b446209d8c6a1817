package latex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/internal/tex"
)

// rule is what \hline comes to. That is fragile, and after \protect it would no longer start its row.
const rule = `\noalign{\hrule}`

// usualMatrixColumns is the most that amsmath allows unless it is told otherwise.
const usualMatrixColumns = 10

func (w *Writer) table(t tex.Table, alphabet tex.Alphabet) string {
	rows := w.rows(t, alphabet)
	if t.Layout == tex.Substack {
		return w.command("substack") + braced(rows)
	}
	if t.Layout != tex.Array {
		w.need(amsmathItself)
	}
	columns := 1
	for _, row := range t.Rows {
		columns = max(columns, len(row.Cells))
	}
	name := t.Environment
	option := ""
	switch {
	case t.Position != 0:
		option = "[" + string(t.Position) + "]"
	case (t.Layout == tex.Matrix || t.Layout == tex.SmallMatrix) && t.Columns != "c":
		name += "*"
		option = "[" + t.Columns + "]"
		w.need(mathtoolsItself)
	case name != "cases" && strings.HasSuffix(name, "cases"):
		w.need(mathtoolsItself)
	}
	begin := w.command("begin") + braced(name) + option
	switch {
	case t.Layout == tex.Array:
		begin += braced(arrayColumns(t))
	case t.Layout == tex.AlignedAt:
		pairs := (columns + 1) / 2
		begin += braced(strconv.Itoa(pairs))
	case t.Layout == tex.Matrix && columns > usualMatrixColumns:
		begin = fmt.Sprintf("%s{MaxMatrixCols}=%d %s", w.command("value"), columns, begin)
	}
	end := w.command("end")
	if t.RuleBelow {
		// A \protect here would start another row. LaTeX has made \end safe without it since 2019.
		end = `\end`
	}
	return begin + rows + end + braced(name)
}

func arrayColumns(t tex.Table) string {
	var b strings.Builder
	for i := range len(t.Columns) + 1 {
		if slices.Contains(t.Bars, i) {
			b.WriteByte('|')
		}
		if i < len(t.Columns) {
			b.WriteByte(t.Columns[i])
		}
	}
	return b.String()
}

func (w *Writer) rows(t tex.Table, alphabet tex.Alphabet) string {
	var b strings.Builder
	for i, row := range t.Rows {
		if row.RuleAbove {
			b.WriteString(rule)
		}
		cells := w.cells(row, alphabet)
		if strings.HasPrefix(cells, "[") || strings.HasPrefix(cells, "*") {
			// The \\ or \begin before it would take it for an option.
			b.WriteString(`\relax`)
		}
		b.WriteString(cells)
		gap := gapBelow(row)
		if i+1 < len(t.Rows) || t.RuleBelow || gap != "" || cells == "" {
			b.WriteString(" " + w.command(`\`) + gap + " ")
		}
	}
	if t.RuleBelow {
		b.WriteString(rule)
	}
	return b.String()
}

func (w *Writer) cells(row tex.Row, alphabet tex.Alphabet) string {
	cells := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		cells[i] = w.list(cell, alphabet)
	}
	return strings.Join(cells, " & ")
}

func gapBelow(row tex.Row) string {
	gap := row.GapBelow.Stated
	switch gap.Unit {
	case "":
		return ""
	case "mu":
		// TeX has mu only along a line.
		gap = tex.Length{Amount: gap.Amount / tex.MuPerEm, Unit: "em"}
	}
	return "[" + length(gap) + "]"
}

package board

// This file finds the cells in rows of items, however they were typed or pasted.

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// table is rows of cells. An empty cell is a Null node.
type table [][]*spec.Node

func (t table) size() (size [2]int) {
	for _, row := range t {
		size = [2]int{len(t), max(size[1], len(row))}
	}
	return size
}

func (t table) isRagged() bool {
	return slices.ContainsFunc(t, func(row []*spec.Node) bool { return len(row) != len(t[0]) })
}

func tableOf(rows []*spec.Node, cellsOf func(row *spec.Node) []*spec.Node) table {
	t := make(table, len(rows))
	for i, row := range rows {
		t[i] = row.Items
		if row.Form == spec.Scalar {
			t[i] = cellsOf(row)
		}
	}
	return t
}

func isBlank(row *spec.Node) bool { return strings.TrimSpace(row.Text) == "" }

// typedRows returns the rows of a scalar, among them those of a spreadsheet that hold only tabs. The size is zero if none is given.
func typedRows(n *spec.Node, size [2]int) []*spec.Node {
	isBroken := strings.Contains(strings.TrimSpace(n.Text), "\n")
	if size[0] == 1 && !isBroken {
		return []*spec.Node{n} // One long row may be folded.
	}
	rows := slices.DeleteFunc(n.Lines(), func(row *spec.Node) bool { return strings.Trim(row.Text, " ") == "" })
	if len(rows) != 1 || strings.Contains(n.Text, "\n") {
		return rows
	}
	if parted := partedBy(';')(n); areRows(parted, size) {
		return parted
	}
	// On one line, spaces part the rows of a picture.
	words := naming.SplitWords(n, " ")
	isSymbols := isRun(strings.ReplaceAll(n.Text, " ", "")) && utf8.RuneCountInString(words[0].Text) > 1
	if isSymbols || isCharacterGrid(words, size) {
		return words
	}
	return rows
}

// areRows reports whether the parts of a line such as `1 2; 3 4` are equal rows.
func areRows(parts []*spec.Node, size [2]int) bool {
	t := tableOf(parts, spacedCells)
	return size[0] != 1 && len(t) > 1 && !t.isRagged() && len(t[0]) > 1
}

// readTable finds the cells of some rows. Spaces part them, unless the rows plainly have another form.
func readTable(rows []*spec.Node, size [2]int) (table, error) {
	filled := slices.DeleteFunc(slices.Clone(rows), func(row *spec.Node) bool { return isBlank(row) && strings.Contains(row.Text, "\t") })
	spaced := tableOf(filled, spacedCells)
	isTyped := !slices.ContainsFunc(rows, func(row *spec.Node) bool { return row.Form != spec.Scalar })
	if matrix := numeralRows(rows); matrix != nil && size[1] != 1 {
		return matrix, nil
	}
	fillsBoard := spaced.size() == size && !spaced.isRagged()
	hasSpacedCommas := slices.ContainsFunc(rows, func(row *spec.Node) bool { return strings.Contains(row.Text, ", ") })
	if !isTyped || fillsBoard && !hasSpacedCommas {
		return spaced, checkJoins(filled, spaced)
	}
	if pasted := tableOf(rows, partedBy('\t')); isSpreadsheet(rows, pasted, size) {
		return pasted, nil
	}
	for _, separator := range ",;&|" {
		if parted := tableOf(unruled(filled, separator), partedBy(separator)); isPunctuated(filled, parted, separator) {
			return parted, nil
		}
	}
	if isCharacterGrid(filled, size) {
		return tableOf(filled, characters), nil
	}
	return spaced, checkJoins(filled, spaced)
}

// numeralRows returns the cells of [[1 2], [3 4]], or nil for rows of any other form.
func numeralRows(rows []*spec.Node) (t table) {
	for _, row := range rows {
		numerals := row.Numerals()
		if row.Form != spec.List || numerals == nil || strings.ContainsAny(row.Items[0].Text, ",(") {
			return nil
		}
		t = append(t, numerals.Items)
	}
	return t
}

// isRun reports whether a word is only dots and symbols, which need no spaces between them.
func isRun(word string) bool {
	return strings.Trim(word, string(symbols)+".·"+variationSelectors) == ""
}

func characters(word *spec.Node) (cells []*spec.Node) {
	for _, symbol := range word.Text {
		if !strings.ContainsRune(variationSelectors, symbol) && len(cells) <= maxSide {
			cells = append(cells, word.Word(string(symbol)))
		}
	}
	return cells
}

// spacedCells splits a row at its spaces, except the one in `white queen`.
func spacedCells(row *spec.Node) (cells []*spec.Node) {
	for _, word := range naming.SplitWords(row, " \t\n") {
		last := len(cells) - 1
		switch {
		case isRun(word.Text):
			cells = append(cells, characters(word)...)
		case last >= 0 && isColouredPiece(cells[last].Text, word.Text) && strings.Contains(row.Text, cells[last].Text+" "+word.Text):
			cells[last] = cells[last].Word(cells[last].Text + " " + word.Text)
		default:
			cells = append(cells, word)
		}
	}
	return cells
}

// isColouredPiece takes a plural too, so that `white queens` is refused and not split.
func isColouredPiece(colour, piece string) bool {
	return slices.Contains(colours, spec.Keyword(colour)) && slices.Contains(pieces, strings.TrimSuffix(spec.Keyword(piece), "s"))
}

// checkJoins refuses a row that is as long as the others only if its `white queen` is a counter and a queen.
func checkJoins(rows []*spec.Node, t table) error {
	width := t.size()[1]
	for i, cells := range t {
		joined := slices.DeleteFunc(slices.Clone(cells), func(cell *spec.Node) bool {
			colour, piece, _ := strings.Cut(cell.Text, " ")
			return !isColouredPiece(colour, piece)
		})
		if rows[i].Form == spec.Scalar && len(joined) > 0 && len(cells)+len(joined) == width {
			return joined[0].Pos.Errorf("%s is one piece, but this row is full only if it is two items", diag.Quote(joined[0].Text)).
				Hintf("fill the row with . for each empty cell; for a counter beside a piece, write ○ or ●")
		}
	}
	return nil
}

// partedBy splits a row at each separator outside maths, and keeps the empty cells.
func partedBy(separator rune) func(row *spec.Node) []*spec.Node {
	return func(row *spec.Node) (cells []*spec.Node) {
		pending := ""
		for part := range strings.SplitSeq(row.Text, string(separator)) {
			pending += part
			inMaths := (strings.Count(pending, "$")-strings.Count(pending, `\$`))%2 == 1
			if inMaths && len(pending) <= spec.MaxText {
				pending += string(separator)
				continue
			}
			cell := row.Word(strings.TrimSpace(pending))
			if cell.Text == "" {
				cell.Form = spec.Null
			}
			cells = append(cells, cell)
			pending = ""
			if len(cells) > maxSide {
				break
			}
		}
		if pending != "" {
			cells = append(cells, row.Word(pending))
		}
		return cells
	}
}

// isSpreadsheet reports whether each tab of some rows ends a cell, as against lining up columns.
func isSpreadsheet(rows []*spec.Node, pasted table, size [2]int) bool {
	if pasted.size()[1] < 2 {
		return false
	}
	if !pasted.isRagged() && (pasted.size() == size || tableOf(rows, spacedCells).isRagged()) {
		return true
	}
	hasGap := func(row *spec.Node) bool {
		text := strings.TrimRight(strings.ReplaceAll(row.Text, " ", ""), "\t")
		return strings.HasPrefix(text, "\t") || strings.Contains(text, "\t\t")
	}
	linesUp := func(tabStop int) bool { return wordsLineUp(rows, tabStop) }
	return slices.ContainsFunc(rows, hasGap) && !slices.ContainsFunc([]int{2, 4, 8}, linesUp)
}

// wordsLineUp reports whether an editor shows each row's first word under the others' first, and so on.
func wordsLineUp(rows []*spec.Node, tabStop int) bool {
	var starts []int
	for _, row := range rows {
		column, words, inWord := row.Pos.Column-1, 0, false
		for _, r := range row.Text {
			begins := !inWord && r != ' ' && r != '\t'
			inWord = r != ' ' && r != '\t'
			if begins {
				if words == len(starts) {
					starts = append(starts, column)
				}
				if starts[words] != column {
					return false
				}
				words++
			}
			if r == '\t' {
				column += tabStop - column%tabStop
			} else {
				column++
			}
		}
	}
	return true
}

// unruled returns rows without what ends those of a table in TeX, whose separator is &, or in Markdown.
func unruled(rows []*spec.Node, separator rune) []*spec.Node {
	bare := slices.Clone(rows)
	for i, row := range rows {
		text := strings.TrimSpace(row.Text)
		switch separator {
		case '&':
			bare[i] = row.Word(strings.TrimSuffix(text, `\\`))
		case '|':
			bare[i] = row.Word(strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|"))
		}
	}
	return bare
}

// isPunctuated reports whether a separator stands between every two cells, as against within one, as in 1,5 or (1,2,3).
func isPunctuated(rows []*spec.Node, parted table, separator rune) bool {
	width := parted.size()[1]
	if width < 2 || parted.isRagged() || !plainlyTable(rows, separator) {
		return false
	}
	isNotOne := func(cell *spec.Node) bool {
		isThousands := len(cell.Text) == len("000") && cell.Text[0] == '0' && cell.Text[1] != '.' && cell.Text[1] != ','
		count := func(bracket string) int { return strings.Count(cell.Text, bracket) }
		isHalf := count("(") != count(")") || count("{") != count("}")
		return isThousands || isHalf || len(spacedCells(cell)) > 1
	}
	for i, cells := range parted {
		mayBeDecimal := separator == ',' && width == 2 && !strings.Contains(rows[i].Text, ", ")
		if mayBeDecimal || slices.ContainsFunc(cells, isNotOne) {
			return false
		}
	}
	return true
}

// plainlyTable reports whether rows have a table's ends where they need them, since p & q and o | o may be three items each.
func plainlyTable(rows []*spec.Node, separator rune) bool {
	switch separator {
	case '&':
		return strings.HasSuffix(strings.TrimSpace(rows[0].Text), `\\`)
	case '|':
		isOpen := func(row *spec.Node) bool {
			text := strings.TrimSpace(row.Text)
			return !strings.HasPrefix(text, "|") || !strings.HasSuffix(text, "|")
		}
		return len(rows) > 1 && !slices.ContainsFunc(rows, isOpen)
	}
	return true
}

// isCharacterGrid reports whether rows such as `xo.` or `53..7....` have a character for each cell.
func isCharacterGrid(rows []*spec.Node, size [2]int) bool {
	if size[0] == 0 {
		size = [2]int{len(rows), len(rows)}
	}
	if len(rows) != size[0] || min(size[0], size[1]) < 2 {
		return false
	}
	hasGap := false
	for _, row := range rows {
		if utf8.RuneCountInString(row.Text) != size[1] || strings.ContainsAny(row.Text, " \t$\\") {
			return false
		}
		_, notNumber := spec.ParseNumber(row.Text)
		hasGap = hasGap || notNumber != nil && strings.Contains(row.Text, ".")
	}
	return hasGap
}

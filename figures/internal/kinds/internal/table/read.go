package table

// This file finds rows of values, however they were typed or pasted.

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// ReadRows returns the texts of a row, or rows, of at most so many values in all. A blank is an empty text.
func ReadRows(n *spec.Node, most int) (rows [][]diag.Text, err error) {
	count := 0
	for _, line := range linesOf(n) {
		row, err := readRow(line, most)
		if err != nil {
			return nil, err
		}
		count += max(len(row), 1)
		if count > most {
			return nil, tooMany(line, most)
		}
		rows = append(rows, row)
	}
	isRagged := slices.ContainsFunc(rows, func(row []diag.Text) bool { return len(row) != len(rows[0]) })
	if isRagged && n.Form == spec.Scalar && !strings.ContainsAny(n.Text, "\n;\\") {
		// One long row has been folded.
		return [][]diag.Text{slices.Concat(rows...)}, nil
	}
	return rows, nil
}

func tooMany(at *spec.Node, most int) error {
	return at.Pos.Errorf("too many values: the limit is %d", most).Hintf("show a part, with ... for the rest")
}

// linesOf returns a node for each row.
func linesOf(n *spec.Node) []*spec.Node {
	isList := func(item *spec.Node) bool { return item.Form == spec.List }
	switch {
	case n.Form == spec.List && (slices.ContainsFunc(n.Items, isList) || areSpacedRows(n.Items)):
		return n.Items
	case n.Form != spec.Scalar || n.Commented:
		return []*spec.Node{n}
	}
	// A rule of TeX or Markdown is no row.
	isRule := func(line *spec.Node) bool {
		text := strings.TrimSpace(line.Text)
		return text == "" || text == `\hline` || strings.Contains(text, "--") && strings.Trim(text, "|-:+ ") == ""
	}
	lines := n.Lines()
	if len(lines) == 1 {
		lines = naming.SplitWords(n, ";")
		if !slices.ContainsFunc(lines, func(line *spec.Node) bool { return len(naming.SplitWords(line, " ,")) > 1 }) {
			return []*spec.Node{n}
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), isRule)
}

// areSpacedRows tells [0 1, 1 0] and [0 1 x, . 0 1] from [3 m, 4 m], which is one row.
func areSpacedRows(items []*spec.Node) bool {
	if len(items) < 2 {
		return false
	}
	isNumbers := func(item *spec.Node) bool { return item.Numerals() != nil }
	length := len(naming.SplitWords(items[0], " "))
	isAsLong := func(item *spec.Node) bool { return len(naming.SplitWords(item, " ")) == length }
	// Of the blanks, only a full stop is never a sign between two words.
	isPlainlyRow := func(item *spec.Node) bool { return isNumbers(item) || slices.Contains(strings.Fields(item.Text), ".") }
	return every(items, isNumbers) || length > 1 && every(items, isAsLong) && slices.ContainsFunc(items, isPlainlyRow)
}

func every(nodes []*spec.Node, test func(*spec.Node) bool) bool {
	return !slices.ContainsFunc(nodes, func(n *spec.Node) bool { return !test(n) })
}

func readRow(line *spec.Node, most int) (row []diag.Text, err error) {
	items := line.AsList()
	switch {
	case line.Form == spec.Scalar && !line.Commented:
		items = split(line)
	case len(items) == 1 && items[0].Form == spec.Scalar && isSpacedRow(items[0]):
		items = split(items[0])
	default:
		err = checkCommas(items)
	}
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		texts, err := readItem(item, most)
		if err != nil {
			return nil, err
		}
		if len(row)+len(texts) > most {
			return nil, tooMany(item, most)
		}
		row = append(row, texts...)
	}
	return row, nil
}

// isSpacedRow tells [5 2 4] and [a b c] from [prefix sum].
func isSpacedRow(n *spec.Node) bool { return n.Numerals() != nil || naming.LongestWord(n.Text) <= 1 }

// checkCommas refuses [1,5, 2,5], in which some commas look like decimal points and others do not.
func checkCommas(items []*spec.Node) error {
	tight, spaced := -1, 0
	for i := 1; i < len(items); i++ {
		switch {
		case !items[i-1].SplitsNumber(items[i]):
			spaced++
		case tight == i-1:
			return nil
		default:
			tight = i
		}
	}
	if tight > 0 && spaced > 0 && every(items, func(n *spec.Node) bool { return strings.Trim(n.Text, "-0123456789") == "" }) {
		return items[tight-1].DecimalComma(items[tight])
	}
	return nil
}

// readItem returns one value, or those of a range such as 1..8 or a..h.
func readItem(item *spec.Node, most int) (texts []diag.Text, err error) {
	if item.Form == spec.Null && !item.Commented || item.Form == spec.Scalar && slices.Contains([]string{".", "_", "·", "~"}, item.Text) {
		return []diag.Text{{Pos: item.Pos}}, nil
	}
	text, err := spec.Text().Parse(item)
	if err != nil {
		return nil, item.Pos.Place(err)
	}
	run, isRange := naming.Range(text.Value)
	switch {
	case !isRange:
		return numbersIn(item, text, most)
	case run.Len() > most:
		return nil, tooMany(item, most)
	}
	for _, name := range run.Names() {
		texts = append(texts, diag.Text{Value: name, Pos: item.Pos})
	}
	return texts, nil
}

// numbersIn returns the numbers of a range that is worked out, such as 1..2^3, or else the item's one text.
func numbersIn(item *spec.Node, text diag.Text, most int) (texts []diag.Text, err error) {
	numbers, err := spec.Items(item, most)
	if err != nil || numbers[0] == item {
		return []diag.Text{text}, err
	}
	for _, number := range numbers {
		texts = append(texts, diag.Text{Value: number.Text, Pos: item.Pos})
	}
	return texts, nil
}

// split parts a typed row at its tabs, bars, ampersands, semicolons or commas, or else at its spaces.
func split(line *spec.Node) []*spec.Node {
	text := strings.TrimSuffix(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(line.Text), `\hline`)), `\\`)
	for _, ends := range [...]string{"[]", "()", "{}", "||"} {
		if len(text) < len(ends) || text[0] != ends[0] || text[len(text)-1] != ends[1] {
			continue
		}
		if inner := text[1 : len(text)-1]; ends == "||" || !strings.ContainsAny(inner, ends) {
			text = inner
		}
	}
	if strings.HasPrefix(line.Text, "\t") {
		text = line.Text
	}
	if text != line.Text {
		line = line.Word(text)
	}
	for _, separator := range "\t|&;," {
		cells := partedBy(line, separator)
		// In `1,5 2,5` the commas are within the numbers.
		withinNumbers := separator == ',' && !strings.Contains(text, ", ") && strings.Contains(strings.TrimSpace(text), " ")
		if len(cells) > 1 && !withinNumbers {
			return cells
		}
	}
	return naming.SplitWords(line, " \u00a0")
}

// partedBy splits a row at each separator outside maths and brackets, and keeps the empty cells.
func partedBy(line *spec.Node, separator rune) (cells []*spec.Node) {
	// Finding a value's own place takes a pass over the source, so those of a long row share the row's.
	const mostPlaced = 1000
	start, depth, inMaths := 0, 0, false
	text := strings.TrimRight(line.Text, ", ")
	for i, r := range text + string(separator) {
		escaped := i > 0 && i < len(text) && text[i-1] == '\\'
		switch {
		case i == len(text) || r == separator && !escaped && !inMaths && depth <= 0:
			cell := line.Word(strings.TrimSpace(text[start:i]))
			if len(text) <= mostPlaced && line.Pos.Line <= mostPlaced {
				cell.Pos = line.Placed().At(i - len(strings.TrimLeftFunc(text[start:i], unicode.IsSpace)))
			}
			cells = append(cells, cell)
			start = i + 1
		case r == '$' && !escaped:
			inMaths = !inMaths
		case !inMaths && (r == '(' || r == '{'):
			depth++
		case !inMaths && (r == ')' || r == '}'):
			depth--
		}
		if len(cells) > spec.MaxValues {
			break
		}
	}
	return cells
}

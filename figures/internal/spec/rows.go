package spec

import (
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
)

// CheckRows refuses a picture of several lines whose spaces look like gaps between cells.
// Spaces only end rows, so it would be read as another shape than the one that its author sees.
func (n *Node) CheckRows() error {
	const mend = "write . for a place with no cell, with one row to a line and no spaces in it"
	rest, at := n.source, n.Pos
	advance := func(bytes int) {
		passed := rest[:bytes]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			at.Line += strings.Count(passed, "\n")
			at.Column = 1
			passed = passed[last+1:]
		}
		rest = rest[bytes:]
		at.Column += utf8.RuneCountInString(passed)
	}
	isBlock := strings.IndexAny(rest, "|>") == 0
	// In a block, `o o o` looks like a row, though it would be a column.
	isSpacedOut := isBlock && len(strings.Join(strings.Fields(n.Text), "")) == len(strings.Fields(n.Text))
	if isBlock {
		advance(len(firstLine(rest)))
	}
	// Between quotes, YAML writes a line break as an empty line.
	pitch := 1
	if strings.HasPrefix(rest, "'") {
		pitch = 2
	}
	var split, previous diag.Pos
	margin, lines := 0, 0
	for row := range strings.FieldsSeq(n.Text) {
		gap := strings.Index(rest, row)
		if gap < 0 {
			return nil
		}
		advance(gap)
		switch {
		case at.Line == previous.Line:
			split = split.Or(at)
		case lines > 0 && at.Line > previous.Line+pitch:
			return at.Errorf("an empty line splits this picture").
				Hintf("write . on it for a row with no cells, or delete it")
		case margin > 0 && at.Column != margin:
			return at.Errorf("this row does not line up with the one above").Hintf(mend)
		default:
			// A first row may follow its key, out of line with the rest.
			lines++
			if lines > 1 || at.Line > n.Pos.Line || n.startsLine {
				margin = at.Column
			}
		}
		if (lines > 1 || isSpacedOut) && split.Source != nil {
			return split.Errorf("a space splits this row of the picture").Hintf(mend)
		}
		previous = at
		advance(len(row))
	}
	return nil
}

// Lines returns a scalar's lines as its author sees them, each at its place.
// Without a |, YAML makes spaces of line breaks; with one, the tabs that end a spreadsheet's row have been trimmed.
func (n *Node) Lines() []*Node {
	var lines []*Node
	if !strings.HasPrefix(n.source, "|") {
		for line := range strings.Lines(n.unfolded()) {
			lines = append(lines, n.Word(strings.TrimSuffix(line, "\n")))
		}
		return lines
	}
	const header = 1
	typed := strings.Split(n.Pos.Source.Text, "\n")
	before := len(typed) - strings.Count(n.source, "\n") - header
	texts := strings.Split(strings.TrimRight(n.Text, "\n"), "\n")
	for i, source := range typed[min(before+header, len(typed)):] {
		text := ""
		if i < len(texts) {
			text = texts[i]
		} else if !strings.Contains(source, "\t") || strings.TrimSpace(source) != "" {
			break
		}
		kept := strings.TrimRight(source, " \t")
		line := n.Word(text + strings.Repeat("\t", strings.Count(source[len(kept):], "\t")))
		line.Pos.Line = before + header + i + 1
		line.Pos.Column = max(len(kept)-len(text), 0) + 1
		lines = append(lines, line)
	}
	return lines
}

// unfolded returns the text with a line break wherever its source has one, outside maths.
func (n *Node) unfolded() string {
	var b strings.Builder
	text, source := n.Text, n.source
	if strings.HasPrefix(source, ">") {
		source = source[len(firstLine(source)):]
	}
	dollars := 0
	for word := range strings.FieldsSeq(n.Text) {
		var gap, typedGap string
		var found bool
		gap, text, _ = strings.Cut(text, word)
		typedGap, source, found = strings.Cut(source, word)
		// Escapes make the text differ from its source, which then says nothing of it.
		if !found || strings.Trim(typedGap, " \t\n'\"") != "" {
			return n.Text
		}
		if b.Len() > 0 && dollars%2 == 0 && strings.Contains(typedGap, "\n") {
			gap = "\n"
		}
		b.WriteString(gap + word)
		dollars += strings.Count(word, "$") - strings.Count(word, `\$`)
	}
	return b.String() + text
}

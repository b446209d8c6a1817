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
	if strings.IndexAny(rest, "|>") == 0 {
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
		if lines > 1 && split.Source != nil {
			return split.Errorf("a space splits this row of the picture").Hintf(mend)
		}
		previous = at
		advance(len(row))
	}
	return nil
}

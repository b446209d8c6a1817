package edit

import (
	"strings"

	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/lexical"
)

// Append adds an item, which is one line of flow YAML, to the end of a list of the source.
func (e *Editor) Append(list *spec.Node, item string) error {
	start := lexical.AfterProperties(e.Text, e.Offset(list.Pos))
	if e.Text[start] != '[' {
		end := blockListEnd(e.Text, start)
		e.splices = append(e.splices, splice{end, end, e.margin(start) + "- " + item})
		return nil
	}
	if e.isJSON {
		value, err := Change{Value: " " + item}.Node()
		if err != nil {
			return err
		}
		item = e.flowValue(value)
	}
	end := start + 1
	if items := flowEntries(e.Text, start); len(items) > 0 {
		end = items[len(items)-1].to
		item = e.separator(items) + item
	}
	e.splices = append(e.splices, splice{end, end, item})
	return nil
}

// blockListEnd finds the end of the last line of the list whose first dash is at start.
func blockListEnd(text string, start int) int {
	column := columnOf(text, start)
	end := lineEndAfter(text, start)
	for from := end + 1; from < len(text); from = lineEndAfter(text, from) + 1 {
		line := text[from:lineEndAfter(text, from)]
		indent := lexical.IndentOf(line)
		body := strings.TrimSpace(line)
		switch {
		case body == "" || body[0] == '#' && indent <= column:
		case indent > column || indent == column && continuesEntry(body):
			end = from + len(line)
		default:
			return end
		}
	}
	return end
}

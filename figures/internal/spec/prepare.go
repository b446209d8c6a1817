package spec

import (
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// prepare mends what is harmless but that yaml.v3 would refuse or misread, and
// refuses lines that it would drop. No character changes its line or column.
func prepare(source *diag.Source) (string, error) {
	lines := strings.Split(source.Text, "\n")
	var begun bool
	var marker diag.Pos // of a --- or ... that follows the start
	blockParent := -1   // the indentation that ends a | or > block
	for i, line := range lines {
		line = strings.TrimRight(line, " \t")
		lines[i] = line
		indent := lexical.IndentOf(line)
		body := strings.TrimLeft(line, " \t")
		if body == "" || blockParent >= 0 && indent > blockParent {
			continue
		}
		blockParent = -1
		at := diag.Pos{Source: source, Line: i + 1, Column: indent + 1}
		if lexical.IsMarker(line) {
			if begun {
				marker = marker.Or(at)
			}
			body = strings.TrimSpace(line[3:])
			if body == "" || body[0] == '#' {
				continue
			}
		}
		switch {
		case body[0] == '#':
			if indent > 0 && isRow(body) && (rowColumn(lines, i-1) == indent || rowColumn(lines, i+1) == indent) {
				return "", commentedRow(at)
			}
			lines[i] = strings.Repeat(" ", len(line)-len(body)) + body
		case !begun && strings.HasPrefix(line, "%YAML"):
			lines[i] = ""
		case marker.Source != nil:
			return "", marker.Errorf("a second document starts here, but a file holds one figure").
				Hintf("give each figure its own file, or use panels")
		default:
			begun = begun || line[0] != '%'
			for _, dash := range [...]string{"– ", "− ", "‐ ", "‑ "} {
				if rest, found := strings.CutPrefix(line[indent:], dash); found {
					lines[i] = line[:indent] + "- " + rest
				}
			}
			blockParent = opensBlock(lines[i])
			lines[i] += blockIndent(lines[i], lines[i+1:], blockParent)
		}
	}
	return strings.Join(lines, "\n"), nil
}

// opensBlock returns the column of the key or dash whose value is the block that a line opens, or -1.
func opensBlock(line string) int {
	line, _, _ = strings.Cut(line, " #")
	head := strings.TrimRight(strings.TrimRight(line, " "), "+-0123456789")
	if !strings.HasSuffix(head, " |") && !strings.HasSuffix(head, " >") {
		return -1
	}
	column := len(head) - len(strings.TrimLeft(head, " -"))
	switch {
	case strings.Contains(head, ": "):
		return column
	case column == len(head)-1:
		return strings.LastIndexByte(head, '-')
	}
	return -1
}

// blockIndent returns the digit that a | needs if a tab starts its first line, as when a spreadsheet's first cell is empty.
func blockIndent(header string, below []string, parent int) string {
	const deepest = 9
	if parent < 0 || len(below) == 0 || !strings.HasSuffix(strings.TrimRight(header, "+-"), " |") || strings.Contains(header, " #") {
		return ""
	}
	text := strings.TrimLeft(below[0], " ")
	depth := len(below[0]) - len(text) - parent
	if !strings.HasPrefix(text, "\t") || depth < 1 || depth > deepest {
		return ""
	}
	return strconv.Itoa(depth)
}

// isRow reports whether a text could be rows of a picture, were # a cell.
func isRow(text string) bool { return text != "" && strings.Trim(text, "oOxX.# ") == "" }

// rowColumn returns where a line's picture row starts, or -1 if it has none that YAML would keep.
func rowColumn(lines []string, i int) int {
	if i < 0 || i >= len(lines) {
		return -1
	}
	row := strings.TrimLeft(lines[i], " ")
	if _, value, found := strings.Cut(row, ": "); found && row[0] != '#' {
		row = strings.TrimLeft(value, " ")
	}
	if !isRow(row) || row[0] == '#' {
		return -1
	}
	return len(lines[i]) - len(row)
}

func commentedRow(at diag.Pos) *diag.Error {
	return at.Errorf("# starts a comment, so part of this picture would be lost").
		Hintf("draw with o (a cell), x (covered) and . (none); quotes do not make # a cell")
}

package graphfile

// This file splits a table or a plain list into rows of cells.

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/internal/lazy"
)

// row is the cells of a line, up to the last that holds anything.
type row []diag.Text

// blanks stands for any run of spaces as a separator.
const blanks = ' '

// mostRows leaves room for a row for each vertex too, and mostCells is more than any table of edges has in a row.
const mostRows, mostCells = edgelist.MaxEdges + edgelist.MaxVertices, 1000

func (r row) filled() int {
	count := 0
	for _, cell := range r {
		if cell.Value != "" {
			count++
		}
	}
	return count
}

// cell returns an empty cell for a column that the row does not reach, or for none.
func (r row) cell(column int) diag.Text {
	if column < 0 || column >= len(r) {
		return diag.Text{Pos: r[len(r)-1].Pos}
	}
	return r[column]
}

// statedSeparator is the first line by which Excel is told a file's separator.
var statedSeparator = lazy.Regexp(`^"?sep=([,;\t|])"?\n`)

// splitRows tries each separator, and takes the one that parts the most lines. Of equals it takes the first,
// so a comma is last but for blanks: in a;b;1,5 it is a decimal one.
func splitRows(source *diag.Source, separators string) ([]row, error) {
	start := startOf(source)
	if stated := statedSeparator().FindStringSubmatch(source.Text); stated != nil {
		start.take(len(stated[0]))
		separators = stated[1]
	}
	var best []row
	var bestErr error
	mostParted := math.MinInt
	for _, separator := range []byte(separators) {
		rows, err := start.rows(separator)
		parted := 0
		for _, r := range rows {
			if len(r) > 1 {
				parted++
			}
		}
		// Names and titles have spaces too, so blanks are the separator only if they part twice as many lines.
		if separator != blanks {
			parted = 2*parted - 1
		}
		if parted > mostParted {
			best, bestErr, mostParted = rows, err, parted
		}
	}
	return best, bestErr
}

// rows splits the rest of the file. It leaves out empty rows and comments.
func (c cursor) rows(separator byte) ([]row, error) {
	var rows []row
	for c.rest() != "" {
		if len(rows) > mostRows {
			return rows, edgelist.TooManyEdges(c.pos)
		}
		r, err := c.row(separator)
		if err != nil {
			return rows, err
		}
		if len(r) > 0 {
			rows = append(rows, r)
		}
	}
	return rows, nil
}

func (c *cursor) row(separator byte) (row, error) {
	var r row
	for more := true; more; {
		c.skipBlanks(separator)
		if c.startsComment(separator, len(r) == 0) {
			c.takeLine()
		}
		cell, err := c.cell(separator)
		if err != nil {
			return nil, err
		}
		if len(r) < mostCells {
			r = append(r, cell)
		}
		more = c.rest() != "" && c.take(1) != "\n"
	}
	for len(r) > 0 && r[len(r)-1].Value == "" {
		r = r[:len(r)-1]
	}
	return slices.Clip(r), nil
}

// startsComment tells "# roads" from a name such as #1, and from the heading # of a column of numbers.
func (c *cursor) startsComment(separator byte, first bool) bool {
	rest := c.rest()
	if first && strings.HasPrefix(rest, "```") {
		return true
	}
	if separator == blanks {
		return strings.HasPrefix(rest, "#") || first && (strings.HasPrefix(rest, "%") || strings.HasPrefix(rest, "//"))
	}
	return first && strings.HasPrefix(rest, "# ")
}

func (c *cursor) skipBlanks(separator byte) {
	isBlank := func(r rune) bool {
		return unicode.IsSpace(r) && r != '\n' && (separator == blanks || r != rune(separator))
	}
	c.take(len(c.rest()) - len(strings.TrimLeftFunc(c.rest(), isBlank)))
}

// cell reads up to a separator or the end of the line. Neither counts within quotes, where "" is one quote.
func (c *cursor) cell(separator byte) (diag.Text, error) {
	start := c.pos
	var text strings.Builder
	for strings.HasPrefix(c.rest(), `"`) {
		part, _, closed := strings.Cut(c.rest()[1:], `"`)
		if !closed {
			return diag.Text{}, start.Errorf("this quote is never closed").Hintf(`close it; a quote within a cell is ""`)
		}
		if c.pos != start {
			text.WriteByte('"')
		}
		text.WriteString(part)
		c.take(len(part) + len(`""`))
	}
	stops := "\n" + string(rune(separator))
	if separator == blanks {
		stops += "\t"
	}
	size := strings.IndexAny(c.rest(), stops)
	if size < 0 {
		size = len(c.rest())
	}
	text.WriteString(c.take(size))
	return diag.Text{Value: edgelist.TidyName(text.String()), Pos: start}, nil
}

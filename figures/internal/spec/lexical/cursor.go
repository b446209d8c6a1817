package lexical

import (
	"unicode/utf8"

	"bookfig/figures/internal/diag"
)

// Cursor turns places into offsets and back. It is quick when they come in order.
type Cursor struct {
	Text   string
	at     diag.Pos
	offset int
}

// NewCursor starts at the top of a text, which has the lines and columns of its source.
func NewCursor(source *diag.Source, text string) Cursor {
	return Cursor{Text: text, at: diag.Pos{Source: source, Line: 1, Column: 1}}
}

// Source returns the source that the places are in.
func (c *Cursor) Source() *diag.Source { return c.at.Source }

func (c *Cursor) rewind() { *c = NewCursor(c.at.Source, c.Text) }

func (c *Cursor) step() {
	r, size := utf8.DecodeRuneInString(c.Text[c.offset:])
	c.offset += size
	c.at.Column++
	if r == '\n' {
		c.at.Line++
		c.at.Column = 1
	}
}

// Place returns the place of an offset.
func (c *Cursor) Place(offset int) diag.Pos {
	if offset < c.offset {
		c.rewind()
	}
	for c.offset < min(offset, len(c.Text)) {
		c.step()
	}
	return c.at
}

// Seek returns the offset of a place, or that of the cursor if it has passed the place.
func (c *Cursor) Seek(p diag.Pos) int {
	for c.offset < len(c.Text) && precedes(c.at, p) {
		c.step()
	}
	return c.offset
}

// Offset returns the offset of any place.
func (c *Cursor) Offset(p diag.Pos) int {
	if precedes(p, c.at) {
		c.rewind()
	}
	return c.Seek(p)
}

func precedes(a, b diag.Pos) bool { return a.Line < b.Line || a.Line == b.Line && a.Column < b.Column }

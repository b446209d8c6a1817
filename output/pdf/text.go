package pdf

import (
	"math"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/postfix"
)

// showText sets a label in embedded fonts. A glyph that says nothing, such as
// the middle of a tall bracket, is drawn as a path: no reader can copy that.
// So is one too large for a font, or whose font may not be embedded.
func showText(page *postfix.Page, fonts *fontSet, glyphs []output.Glyph, fill *output.Paint) {
	var silent []output.Glyph
	var line textLine
	for _, g := range glyphs {
		if g.Outline.Text == "" || g.Outline.Restricted || !fitsFont(g.Outline) {
			silent = append(silent, g)
			continue
		}
		if line.font == nil {
			page.LeaveGrid()
			page.SetFill(*fill)
			page.Buf = append(page.Buf, "BT"...)
		}
		font, code := fonts.find(g.Outline)
		page.Buf = line.show(page.Buf, font, code, g.Size, g.X, page.Height-g.Y)
	}
	if line.font != nil {
		page.Buf = append(page.Buf, ")]TJ ET\n"...)
	}
	page.Outline(silent, fill)
}

// textLine follows a reader's state through a text object.
type textLine struct {
	font *font
	size float64
	// x, y is where the line began, and pen how far along it the next glyph falls, in thousandths of an em.
	x, y float64
	pen  int64
}

// show appends one glyph, and leaves its string open for the next.
func (l *textLine) show(b []byte, f *font, code uint16, size, x, y float64) []byte {
	x = math.Round(x*1000) / 1000
	y = math.Round(y*1000) / 1000
	at := int64(math.Round((x - l.x) / size * em))
	if f != l.font || size != l.size || y != l.y || max(at-l.pen, l.pen-at) > math.MaxInt16 {
		if l.font != nil {
			b = append(b, ")]TJ"...)
		}
		if f != l.font || size != l.size {
			b = append(decimal.Int(append(b, " /F"...), int64(f.number)), ' ')
			b = append(decimal.Significant(b, size, 6), " Tf"...)
		}
		b = decimal.Append(append(b, ' '), x-l.x, decimal.Places)
		b = append(decimal.Append(append(b, ' '), y-l.y, decimal.Places), " Td[("...)
		*l = textLine{font: f, size: size, x: x, y: y}
	} else if at != l.pen {
		b = append(decimal.Int(append(b, ')'), l.pen-at), '(')
		l.pen = at
	}
	l.pen += advance(f.glyphs[code-1])
	for _, c := range [...]byte{byte(code >> 8), byte(code)} {
		switch c {
		case '(', ')', '\\':
			b = append(b, '\\', c)
		case '\r':
			b = append(b, '\\', 'r')
		default:
			b = append(b, c)
		}
	}
	return b
}

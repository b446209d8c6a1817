package typeset

import (
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// simpleLine sets a text without parsing it, if it is one line of plain ASCII, as most labels are.
func (e *engine) simpleLine(text string) (b box, done bool) {
	w := weightOf(e.options.Bold, e.options.Italic)
	e.glyphs = e.glyphs[:0]
	for i := range len(text) {
		r := rune(text[i])
		if r < ' ' || r > '~' || r == '$' || r == '\\' {
			return box{}, false
		}
		if r == ' ' && (i == 0 || i == len(text)-1) {
			return box{}, false
		}
	}
	for i, r := range text {
		e.glyphs = append(e.glyphs, e.glyph(e.text[w], w, r, tex.Char{Rune: r, At: i}))
	}
	b = e.shape(e.glyphs, e.options.Size, 0)
	if e.options.MaxWidth > 0 && b.width > e.options.MaxWidth {
		e.marks = e.marks[:0]
		return box{}, false
	}
	return b, true
}

// shape sets glyphs in a row, with ligatures, kerning and accents.
func (e *engine) shape(glyphs []*opentype.Glyph, size float64, at int) box {
	row := e.begin()
	if len(glyphs) == 0 {
		return row
	}
	face := glyphs[0].Face
	glyphs, err := opentype.Ligate(glyphs)
	e.check(face, at, err)
	var base *opentype.Glyph
	var baseX, top float64
	for _, g := range glyphs {
		if base != nil && isAccent(g) {
			// An accent is drawn to suit a small letter, and rises over anything taller.
			const (
				smallLetter = 0.4
				clearance   = 0.06
			)
			x := half(base.Left+base.Right) - half(g.Left+g.Right)
			y := 0.0
			if g.Bottom > smallLetter {
				x = base.AccentX - half(g.Left+g.Right)
				y = max(top+clearance-g.Bottom, 0)
				top = g.Top + y
			}
			e.place(&row, e.glyphBox(g, size), baseX+times(x, size), times(y, size))
			continue
		}
		if base != nil && base.Text != " " && g.Text != " " {
			row.width += times(opentype.Kern(base, g), size)
		}
		base = g
		baseX = row.width
		top = g.Top
		e.follow(&row, e.glyphBox(g, size))
	}
	return row
}

func isAccent(g *opentype.Glyph) bool {
	r, _ := utf8.DecodeRuneInString(g.Text)
	return r >= '\u0300' && unicode.Is(unicode.Mn, r)
}

// unicodeSpaces gives the ems of U+2000 to U+200A, from the en quad to the hair space.
var unicodeSpaces = [...]float64{0.5, 1, 0.5, 1, 1.0 / 3, 0.25, 1.0 / 6, 0.5, 0.25, 1.0 / 6, 0.1}

// fixedSpace returns the width in ems of a space that fonts often lack, or 0 for any other character.
func fixedSpace(r rune) float64 {
	switch {
	case r == '\u202f':
		return 1.0 / 6
	case r >= '\u2000' && r <= '\u200a':
		return unicodeSpaces[r-'\u2000']
	}
	return 0
}

// characters sets text of one style that has no line ends.
func (e *engine) characters(chars []tex.Char, w weight, st style) box {
	row := e.begin()
	size := e.size(st)
	e.glyphs = e.glyphs[:0]
	for i, c := range chars {
		width := fixedSpace(c.Rune)
		switch {
		case width > 0, c.Rune == '\u00a0':
			c.Rune = ' '
		case c.Rune == '\u2010', c.Rune == '\u2011':
			c.Rune = '-'
		}
		e.glyphs = e.appendTextGlyphs(e.glyphs, c, w, st)
		if width > 0 || i == len(chars)-1 {
			last := e.glyphs[len(e.glyphs)-1]
			e.follow(&row, e.shape(e.glyphs, size, chars[0].At))
			e.glyphs = e.glyphs[:0]
			if width > 0 {
				row.width += times(width-last.Width, size)
			}
		}
	}
	return row
}

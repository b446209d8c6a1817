package typeset

import (
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// Lines of text are this many ems apart, or further if they would come closer than leastLineGap.
const (
	lineSpacing  = 1.2
	leastLineGap = 0.15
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
			const smallLetter, clearance = 0.4, 0.06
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
		base, baseX, top = g, row.width, g.Top
		e.follow(&row, e.glyphBox(g, size))
	}
	return row
}

func isAccent(g *opentype.Glyph) bool {
	r, _ := utf8.DecodeRuneInString(g.Text)
	return r >= 0x300 && unicode.Is(unicode.Mn, r)
}

// fixedSpace returns the width in ems of a space that fonts often lack, or 0 for any other character.
func fixedSpace(r rune) float64 {
	switch {
	case r == '\u202f':
		return 1.0 / 6
	case r >= '\u2000' && r <= '\u200a':
		return [...]float64{0.5, 1, 0.5, 1, 1.0 / 3, 0.25, 1.0 / 6, 0.5, 0.25, 1.0 / 6, 0.1}[r-'\u2000']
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

// piece is a formula, or part of a run of text.
type piece struct {
	formula *tex.Formula
	chars   []tex.Char
	weight  weight
}

// word sets pieces that no space parts. A formula is folded if the word is wider than limit.
func (e *engine) word(pieces []piece, st style, limit float64) box {
	word := e.begin()
	widest := -1
	widestWidth := 0.0
	for i := range pieces {
		part := e.piece(pieces, i, st, 0)
		e.follow(&word, part)
		if pieces[i].formula != nil && part.width > widestWidth {
			widest, widestWidth = i, part.width
		}
	}
	if !(limit > 0) || word.width <= limit || widest < 0 {
		return word
	}
	room := max(limit-(word.width-widestWidth), limit/4)
	e.marks = e.marks[:word.from]
	word = e.begin()
	for i := range pieces {
		if i == widest {
			e.follow(&word, e.piece(pieces, i, st, room))
		} else {
			e.follow(&word, e.piece(pieces, i, st, 0))
		}
	}
	return word
}

func (e *engine) piece(pieces []piece, i int, st style, limit float64) box {
	p := pieces[i]
	if p.formula != nil {
		return e.formula(p.formula, st, limit)
	}
	b := e.characters(p.chars, p.weight, st)
	// A leaning letter must not run into an upright one.
	if last := e.marks[max(b.to-1, b.from):b.to]; p.weight&italic != 0 && len(last) > 0 && i+1 < len(pieces) {
		if next := pieces[i+1]; next.formula != nil || next.weight&italic == 0 && next.chars[0].Rune != '.' && next.chars[0].Rune != ',' {
			b.width += times(last[0].glyph.Italic, last[0].width)
		}
	}
	return b
}

// lineBuilder fills lines with words.
type lineBuilder struct {
	*engine
	style style
	limit float64
	// keepsEnds keeps the spaces at the ends of a line, as \text{ if } needs.
	keepsEnds bool

	lines   []box
	line    box
	started bool
	// spaces is the gap that waits for the next word, and pieces is that word so far.
	spaces box
	pieces []piece
}

// paragraph sets runs as lines, which are no wider than limit if that is not 0.
func (e *engine) paragraph(runs []tex.Run, st style, limit float64) box {
	var pieces [4]piece
	var lines [2]box
	l := lineBuilder{engine: e, style: st, limit: limit, keepsEnds: st.inText, line: e.begin(), spaces: e.begin(), pieces: pieces[:0], lines: lines[:0]}
	for _, run := range runs {
		if run.Formula != nil {
			l.pieces = append(l.pieces, piece{formula: run.Formula})
		} else {
			l.addText(run.Chars, weightOf(run.Bold, run.Italic))
		}
	}
	// A final newline, which a YAML block has, adds no line.
	l.endWord()
	if l.started || len(l.lines) == 0 {
		l.endLine()
	}
	return e.stackLines(l.lines, e.size(st))
}

func (l *lineBuilder) addText(chars []tex.Char, w weight) {
	for len(chars) > 0 {
		n := 0
		for n < len(chars) && chars[n].Rune != ' ' && chars[n].Rune != '\n' {
			n++
		}
		if n > 0 {
			l.pieces = append(l.pieces, piece{chars: chars[:n], weight: w})
			chars = chars[n:]
			continue
		}
		l.endWord()
		if chars[0].Rune == '\n' {
			l.endLine()
		} else if l.started || l.keepsEnds {
			l.follow(&l.spaces, l.characters(chars[:1], w, l.style))
		}
		chars = chars[1:]
	}
}

func (l *lineBuilder) endWord() {
	if len(l.pieces) == 0 {
		return
	}
	word := l.word(l.pieces, l.style, l.limit)
	if l.started && l.limit > 0 && (l.line.drop > 0 || word.drop > 0 || l.line.width+l.spaces.width+word.width > l.limit) {
		l.endLine()
		l.line.from, l.line.to = word.from, word.from
	} else {
		l.follow(&l.line, l.spaces)
	}
	l.follow(&l.line, word)
	l.pieces, l.spaces, l.started = l.pieces[:0], l.begin(), true
}

func (l *lineBuilder) endLine() {
	if l.keepsEnds {
		l.follow(&l.line, l.spaces)
	} else {
		l.erase(l.spaces)
	}
	l.lines = append(l.lines, l.line)
	l.line, l.spaces, l.started = l.begin(), l.begin(), false
}

func (e *engine) erase(b box) {
	for i := b.from; i < b.to; i++ {
		e.marks[i].kind = erasedMark
	}
}

func (e *engine) stackLines(lines []box, size float64) box {
	all := box{from: lines[0].from, to: lines[0].from}
	for _, line := range lines {
		all.width = max(all.width, line.width)
	}
	y := 0.0
	for i, line := range lines {
		if i > 0 {
			y = max(y+lines[i-1].drop+times(lineSpacing, size), all.depth+times(leastLineGap, size)+line.height)
		}
		x := 0.0
		switch e.options.Align {
		case Centre:
			x = half(all.width - line.width)
		case Right:
			x = all.width - line.width
		}
		e.place(&all, line, x, -y)
	}
	return all
}

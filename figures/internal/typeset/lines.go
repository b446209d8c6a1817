package typeset

import "bookfig/internal/tex"

// Lines of text are this many ems apart, or further if they would come closer than leastLineGap.
const (
	lineSpacing  = 1.2
	leastLineGap = 0.15
)

// piece is a formula, or part of a run of text.
type piece struct {
	formula *tex.Formula
	chars   []tex.Char
	weight  weight
	look    tex.Look
}

// startsUpright reports whether a leaning letter before the piece could touch it.
func (p piece) startsUpright() bool {
	if p.formula != nil {
		return true
	}
	first := p.chars[0].Rune
	return p.weight&italic == 0 && first != '.' && first != ','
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
			widest = i
			widestWidth = part.width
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
		return e.paint(e.formula(p.formula, st, limit), p.look.Colour)
	}
	st.family = p.look.Family
	b := e.paint(e.characters(p.chars, p.weight, st), p.look.Colour)
	// A leaning letter must not run into an upright one.
	if p.weight&italic != 0 && b.to > b.from && i+1 < len(pieces) && pieces[i+1].startsUpright() {
		last := &e.marks[b.to-1]
		b.width += times(last.glyph.Italic, last.width)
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
	// gapBelow is extra room under the line.
	gapBelow float64
	// spaces is the gap that waits for the next word, and pieces is that word so far.
	spaces box
	pieces []piece
}

// paragraph sets runs as lines, which are no wider than limit if that is not 0.
func (e *engine) paragraph(runs []tex.Run, st style, limit float64) box {
	var pieces [4]piece
	var lines [2]box
	l := lineBuilder{
		engine: e, style: st, limit: limit, keepsEnds: st.inText,
		line: e.begin(), spaces: e.begin(), pieces: pieces[:0], lines: lines[:0],
	}
	for _, run := range runs {
		if run.GapAbove != (tex.Space{}) {
			l.endWord()
			l.gapBelow = e.space(run.GapAbove, st)
		}
		if run.Formula != nil {
			l.pieces = append(l.pieces, piece{formula: run.Formula, look: run.Look})
		} else {
			l.addText(run.Chars, run.Look)
		}
	}
	// A final newline, which a YAML block has, adds no line.
	l.endWord()
	if l.started || len(l.lines) == 0 {
		l.endLine()
	}
	return e.stackLines(l.lines, e.size(st))
}

func (l *lineBuilder) addText(chars []tex.Char, look tex.Look) {
	w := weightOf(look.Bold, look.Italic)
	st := l.style
	st.family = look.Family
	for len(chars) > 0 {
		n := 0
		for n < len(chars) && chars[n].Rune != ' ' && chars[n].Rune != '\n' {
			n++
		}
		if n > 0 {
			l.pieces = append(l.pieces, piece{chars: chars[:n], weight: w, look: look})
			chars = chars[n:]
			continue
		}
		l.endWord()
		if chars[0].Rune == '\n' {
			l.endLine()
		} else if l.started || l.keepsEnds {
			l.follow(&l.spaces, l.paint(l.characters(chars[:1], w, st), look.Colour))
		}
		chars = chars[1:]
	}
}

func (l *lineBuilder) endWord() {
	if len(l.pieces) == 0 {
		return
	}
	word := l.word(l.pieces, l.style, l.limit)
	folded := l.line.drop > 0 || word.drop > 0
	overflows := l.line.width+l.spaces.width+word.width > l.limit
	if l.started && l.limit > 0 && (folded || overflows) {
		l.endLine()
		l.line.from = word.from
		l.line.to = word.from
	} else {
		l.follow(&l.line, l.spaces)
	}
	l.follow(&l.line, word)
	l.pieces = l.pieces[:0]
	l.spaces = l.begin()
	l.started = true
}

func (l *lineBuilder) endLine() {
	if l.keepsEnds {
		l.follow(&l.line, l.spaces)
	} else {
		l.erase(l.spaces)
	}
	l.line.drop += l.gapBelow
	l.line.depth += l.gapBelow
	l.gapBelow = 0
	l.lines = append(l.lines, l.line)
	l.line = l.begin()
	l.spaces = l.begin()
	l.started = false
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

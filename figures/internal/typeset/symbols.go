package typeset

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

func (e *engine) symbol(s tex.Symbol, st style) nucleus {
	if length := e.maths.mathsMetrics().longArrow; s.Rune == '⟺' && length > 0 {
		points := e.ems(st, length)
		return nucleus{box: e.stretch(tex.Char{Rune: '⇔', At: s.At}, opentype.Rightwards, points, points, st)}
	}
	if s.IsBoldSign() {
		return e.boldSign(s, st)
	}
	g, scriptForm := e.mathsGlyph(s, st)
	n := nucleus{box: e.glyphBox(g, e.size(st)), letter: g}
	margin := e.ems(st, g.Width*e.metrics(st).symbolMargin)
	if margin > 0 && !scriptForm && g.Face == e.maths.face {
		e.move(n.box, margin, 0)
		n.width += margin + margin
	}
	// A prime is drawn for scripts, on the baseline, only in fonts that have a script form of it.
	if s.Rune == '′' && st.level() > 0 && !scriptForm {
		const primeBottom = 0.08
		n.box = e.raised(n.box, e.ems(st, primeBottom-g.Bottom))
	}
	// As in TeX, a minus takes the room of a plus, so that x^{n-1} and x^{n+1} stand level.
	if s.Rune == '−' {
		plus, _ := e.mathsGlyph(tex.Symbol{Char: tex.Char{Rune: '+', At: s.At}}, st)
		n.height = e.ems(st, plus.Top)
		n.depth = e.ems(st, -plus.Bottom)
	}
	n.lean = e.ems(st, g.Italic)
	if e.symbols != nil && g.Face == e.symbols.face && unicode.IsLetter(s.Rune) {
		// A stub of a MATH table does not say how far its letters lean.
		n.lean = e.ems(st, max(g.Italic, g.Right-g.Width))
	}
	n.width += n.lean
	return n
}

// boldSign takes a sign from the bold text face if that is sure to suit maths. Maths fonts have no bold
// signs, so any other is printed several times over, a little apart.
func (e *engine) boldSign(s tex.Symbol, st style) nucleus {
	const inTextFaces = "+−=×÷±()[]{}/.,:;!?%#&$"
	if strings.ContainsRune(inTextFaces, s.Rune) {
		if g := e.lookUp(e.text[bold], s.Rune, s.Char); g != nil {
			return nucleus{box: e.glyphBox(g, e.size(st)), letter: g}
		}
	}
	const thickening = 0.022
	step := e.ems(st, thickening)
	n := e.symbol(tex.Symbol{Char: s.Char}, st)
	for _, m := range slices.Clone(e.marks[n.from:n.to]) {
		silent, err := m.glyph.Face.RuneSaying(s.Rune, "")
		if !e.check(m.glyph.Face, s.At, err) || silent == nil {
			continue
		}
		if silent.Index == m.glyph.Index {
			// The sign is copied from the page only once.
			m.glyph = silent
		}
		e.place(&n.box, e.add(m, 0, 0, 0), step, 0)
		e.place(&n.box, e.add(m, 0, 0, 0), 0, step)
		e.place(&n.box, e.add(m, 0, 0, 0), step, step)
	}
	e.move(n.box, 0, -half(step))
	n.width += step
	return n
}

func (e *engine) largeOperator(s tex.Symbol, st style) nucleus {
	m := e.maths.mathsMetrics()
	g, _ := e.mathsGlyph(tex.Symbol{Char: s.Char}, st)
	if e.symbols != nil && g.Face == e.symbols.face && !belongsToText(s.Rune) {
		g, _ = e.atLevel(e.glyph(e.maths, regular, s.Rune, s.Char), s.At, st)
	}
	if st.display() {
		g, _ = e.variant(g, opentype.Upwards, m.displayOperatorHeight, s.At)
	}
	b := e.centred(e.glyphBox(g, e.size(st)), e.constant(st, opentype.AxisHeight))
	isIntegral := s.Rune >= '∫' && s.Rune <= '∳'
	if st.display() && !isIntegral {
		b.height += e.ems(st, m.operatorMargin)
		b.depth += e.ems(st, m.operatorMargin)
	}
	// An operator's width includes its lean, except in fonts that follow TeX's older rule.
	const mostOverhang, tucked = 0.1, 0.8
	lean := g.Italic
	if overhang := g.Right - g.Width; overhang > mostOverhang && e.maths.file != "" {
		lean = max(lean, overhang)
		b.width += e.ems(st, lean)
	}
	return nucleus{box: b, lean: e.ems(st, lean*tucked)}
}

// dots builds an ellipsis from the font's own dots, spaced as LaTeX does.
func (e *engine) dots(d tex.Dots, st style) box {
	// These are in ems.
	const (
		standingHeight = 1.5
		verticalStep   = 0.4
		diagonalTop    = 0.7
		diagonalStep   = 0.3
	)
	all := e.begin()
	dot := tex.Symbol{Char: tex.Char{Rune: '.', At: d.At}}
	if d.Rune == '⋯' {
		dot.Rune = '⋅'
	}
	for i := range 3 {
		b := e.symbol(dot, st).box
		step := float64(i)
		switch d.Rune {
		case '⋮':
			e.place(&all, b, 0, e.ems(st, verticalStep*(2-step)))
			all.width = b.width
			all.height = e.ems(st, standingHeight)
		case '⋱':
			e.place(&all, b, all.width+e.mu(st, 1), e.ems(st, diagonalTop-times(diagonalStep, step)))
			all.width = all.width + b.width + e.mu(st, 2)
			all.height = e.ems(st, standingHeight)
		default:
			if i > 0 {
				e.skip(&all, e.gap(tex.Punctuation, tex.Punctuation, st))
			}
			e.follow(&all, b)
		}
	}
	return all
}

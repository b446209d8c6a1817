package typeset

import (
	"slices"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

func (e *engine) gap(left, right tex.Class, st style) float64 {
	mu := tex.Gap(left, right, st.Style)
	if mu == 0 {
		return 0
	}
	return e.mu(st, float64(mu))
}

// formula sets maths, folded to limit if that is not 0.
func (e *engine) formula(f *tex.Formula, around style, limit float64) box {
	st := style{Style: around.Style}
	if f.Display {
		st.Style = tex.DisplayStyle
	}
	if limit == 0 {
		return e.list(f.List, st)
	}
	// A table's rows fold if it stands alone, or with only punctuation.
	if !slices.ContainsFunc(f.List, func(a tex.Atom) bool { return a.Class == tex.Relation }) {
		st.tableLimit = limit
		if n := len(f.List); n > 0 {
			if _, punctuated := f.List[n-1].Nucleus.(tex.Symbol); punctuated {
				st.tableLimit -= e.textEms(0.5)
			}
		}
	}
	return e.foldedList(f.List, st, limit, hanging)
}

// list sets atoms in a row.
func (e *engine) list(list tex.List, st style) box {
	row := e.begin()
	glue := 0.0
	var previous *tex.Atom
	digits := 0
	for i := range list {
		a := &list[i]
		switch n := a.Nucleus.(type) {
		case tex.Style:
			st.Style = n
			continue
		case tex.Space:
			glue += e.space(n, st)
			continue
		}
		digits++
		if !a.IsDigit() {
			digits = 0
		}
		if previous != nil {
			gap := glue + e.gap(previous.Class, a.Class, st)
			if st.folds {
				e.offerFold(&row, foldBetween(previous, a, digits, glue >= e.textEms(1)), gap, st)
			}
			glue = gap + e.tuck(previous, a, row)
		}
		if a.Class == tex.Closing && st.brackets > 0 {
			st.brackets--
		}
		e.skip(&row, glue)
		e.follow(&row, e.atom(a, st))
		if a.Class == tex.Opening && st.brackets < deepestFold {
			st.brackets++
		}
		previous, glue = a, 0
	}
	e.skip(&row, glue)
	return row
}

// tuck returns the kern between the letter that ends a row and the next symbol: a
// comma slides under an overhang, and the letters of an upright word close up as in text.
func (e *engine) tuck(previous, next *tex.Atom, row box) float64 {
	left, isSymbol := previous.Nucleus.(tex.Symbol)
	right, bothSymbols := next.Nucleus.(tex.Symbol)
	if !isSymbol || !bothSymbols || previous.Class != tex.Ordinary || previous.Sub != nil || previous.Sup != nil {
		return 0
	}
	last := e.marks[row.to-1]
	if last.kind != glyphMark {
		last = e.marks[row.to-2]
	}
	const overhang, share = 0.1, 0.7
	switch lean := last.glyph.Italic; {
	case (right.Rune == ',' || right.Rune == '.') && lean > overhang:
		return -times(lean*share, last.width)
	case left.Alphabet == right.Alphabet && (left.Alphabet == tex.Roman || left.Alphabet == tex.Italic):
		return -times(lean, last.width)
	}
	return 0
}

// nucleus is the set body of an atom, with what its scripts need to know.
type nucleus struct {
	box
	// lean is how much further right a superscript stands than a subscript. The width includes it.
	lean float64
	// letter is the glyph, if the body is just one, perhaps under an accent.
	letter *opentype.Glyph
}

func (e *engine) atom(a *tex.Atom, st style) box {
	if arrow, ok := a.Nucleus.(tex.Arrow); ok {
		return e.labelledArrow(arrow, a, st)
	}
	n := e.nucleus(a, st)
	switch {
	case a.Sub == nil && a.Sup == nil:
		return n.box
	case a.Limits == tex.Stacked, a.Limits == tex.StackedInDisplay && st.display():
		if s, ok := a.Nucleus.(tex.List); ok && isArrow(s) {
			return e.arrowLimits(n.box, e.script(a.Sub, st.script().cramp()), e.script(a.Sup, st.script()), st)
		}
		return e.limits(n, e.script(a.Sub, st.script().cramp()), e.script(a.Sup, st.script()), st)
	}
	return e.scripts(n, a, st)
}

func (e *engine) nucleus(a *tex.Atom, st style) nucleus {
	b := e.begin()
	switch n := a.Nucleus.(type) {
	case tex.Symbol:
		if a.Class == tex.Operator {
			return e.largeOperator(n, st)
		}
		return e.symbol(n, st)
	case tex.List:
		if s, ok := n.Symbol(); ok {
			return e.symbol(s, st)
		}
		if a.Class == tex.Operator || a.Limits != tex.Beside {
			st = st.inner()
		}
		// As in TeX, braces keep what they hold on one line.
		st.folds = false
		b = e.list(n, st)
	case tex.Accent:
		return e.accent(n, st)
	case tex.Fraction:
		b = e.fraction(n, st)
	case tex.Root:
		b = e.root(n, st)
	case tex.Fenced:
		b = e.fenced(n, st)
	case tex.Big:
		b = e.delimiter(n.Char, e.textEms(n.Ems()), style{Style: tex.TextStyle})
	case tex.Decorated:
		b = e.decorated(n, st)
	case tex.Dots:
		b = e.dots(n, st)
	case tex.Text:
		b = e.paragraph(n, style{Style: max(st.Style, tex.TextStyle), inText: true}, 0)
	case tex.Table:
		b = e.table(n, st)
	}
	return nucleus{box: b}
}

func (e *engine) symbol(s tex.Symbol, st style) nucleus {
	if length := e.maths.mathsMetrics().longArrow; s.Rune == '⟺' && length > 0 {
		return nucleus{box: e.stretch(tex.Char{Rune: '⇔', At: s.At}, opentype.Rightwards, e.ems(st, length), e.ems(st, length), st)}
	}
	g, scriptForm := e.mathsGlyph(s, st)
	n := nucleus{box: e.glyphBox(g, e.size(st)), letter: g}
	if margin := e.ems(st, g.Width*e.metrics(st).symbolMargin); margin > 0 && !scriptForm && g.Face == e.maths.face {
		e.move(n.box, margin, 0)
		n.width += margin + margin
	}
	// A prime is drawn for scripts, on the baseline, only in fonts that have a script form of it.
	if s.Rune == '′' && st.level() > 0 && !scriptForm {
		n.box = e.raised(n.box, e.ems(st, 0.08-g.Bottom))
	}
	// As in TeX, a minus takes the room of a plus, so that x^{n-1} and x^{n+1} stand level.
	if s.Rune == '−' {
		plus, _ := e.mathsGlyph(tex.Symbol{Char: tex.Char{Rune: '+', At: s.At}}, st)
		n.height, n.depth = e.ems(st, plus.Top), e.ems(st, -plus.Bottom)
	}
	n.lean = e.ems(st, g.Italic)
	n.width += n.lean
	return n
}

func (e *engine) largeOperator(s tex.Symbol, st style) nucleus {
	m := e.maths.mathsMetrics()
	g, _ := e.mathsGlyph(tex.Symbol{Char: s.Char}, st)
	if st.display() {
		g, _ = e.variant(g, opentype.Upwards, m.displayOperatorHeight, s.At)
	}
	b := e.centred(e.glyphBox(g, e.size(st)), e.constant(st, opentype.AxisHeight))
	if isIntegral := s.Rune >= '∫' && s.Rune <= '∳'; st.display() && !isIntegral {
		b.height = b.height + e.ems(st, m.operatorMargin)
		b.depth = b.depth + e.ems(st, m.operatorMargin)
	}
	// An operator's width already includes its lean.
	const tucked = 0.8
	return nucleus{box: b, lean: e.ems(st, g.Italic*tucked)}
}

// dots builds an ellipsis from the font's own dots, spaced as LaTeX does.
func (e *engine) dots(d tex.Dots, st style) box {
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
			e.place(&all, b, 0, e.ems(st, 0.4*(2-step)))
			all.width, all.height = b.width, e.ems(st, 1.5)
		case '⋱':
			e.place(&all, b, all.width+e.mu(st, 1), e.ems(st, 0.7-times(0.3, step)))
			all.width = all.width + b.width + e.mu(st, 2)
			all.height = e.ems(st, 1.5)
		default:
			if i > 0 {
				e.skip(&all, e.gap(tex.Punctuation, tex.Punctuation, st))
			}
			e.follow(&all, b)
		}
	}
	return all
}

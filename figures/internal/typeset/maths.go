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
				const punctuationWidth = 0.5
				st.tableLimit -= e.textEms(punctuationWidth)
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
	var colour tex.Colour
	for i := range list {
		a := &list[i]
		switch n := a.Nucleus.(type) {
		case tex.Style:
			st.Style = n
			continue
		case tex.Colour:
			colour = n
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
		e.follow(&row, e.paint(e.atom(a, st), colour))
		if a.Class == tex.Opening && st.brackets < deepestFold {
			st.brackets++
		}
		previous = a
		glue = 0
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
	// Punctuation takes back a share of a lean that is more than overhang ems.
	const (
		overhang = 0.1
		share    = 0.7
	)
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
		below := e.script(a.Sub, st.script().cramp())
		above := e.script(a.Sup, st.script())
		if s, ok := a.Nucleus.(tex.List); ok && isArrow(s) {
			return e.arrowLimits(n.box, below, above, st)
		}
		return e.limits(n, below, above, st)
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

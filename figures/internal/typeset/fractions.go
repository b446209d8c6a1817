package typeset

import (
	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// nullDelimiter is the room, in ems, that TeX leaves for a bracket that is not there.
const nullDelimiter = 0.12

func (e *engine) fraction(f tex.Fraction, st style) box {
	if f.Style != tex.Inherited {
		st.Style = f.Style
	}
	if !f.IsBracketed() {
		return e.storeys(f, st, e.textEms(nullDelimiter))
	}
	height := e.ems(st, binomialBrackets[st.Style])
	all := e.delimiter(tex.Char{Rune: f.Left, At: f.At}, height, st)
	e.follow(&all, e.storeys(f, st, 0))
	e.follow(&all, e.delimiter(tex.Char{Rune: f.Right, At: f.At}, height, st))
	return all
}

// storeys sets a fraction without its brackets, with a margin on each side.
func (e *engine) storeys(f tex.Fraction, st style, margin float64) box {
	if f.Barless {
		return e.barless(f, st, margin)
	}
	above := e.fractionPart(f.Above, st.numerator(), st.partLimit)
	below := e.fractionPart(f.Below, st.numerator().cramp(), st.partLimit)
	thickness := e.constant(st, opentype.FractionRuleThickness)
	if f.Bar.Stated.Unit != "" {
		thickness = e.space(f.Bar, st)
	}
	barBottom := e.constant(st, opentype.AxisHeight) - half(thickness)
	usualUp := e.either(st, opentype.NumeratorShiftUp, opentype.NumeratorDisplayShiftUp)
	usualDown := e.either(st, opentype.DenominatorShiftDown, opentype.DenominatorDisplayShiftDown)
	gapAbove := e.either(st, opentype.NumeratorGapMin, opentype.NumeratorDisplayGapMin)
	gapBelow := e.either(st, opentype.DenominatorGapMin, opentype.DenominatorDisplayGapMin)
	up := max(usualUp+above.drop, barBottom+thickness+gapAbove+above.depth)
	down := max(usualDown, below.height+gapBelow-barBottom)
	switch spare := half(max(below.width-above.width, 0)); f.Side {
	case 'l':
		e.move(above, -spare, 0)
	case 'r':
		e.move(above, spare, 0)
	}
	all := e.stack(above, below, up, down, margin)
	e.place(&all, e.rule(max(above.width, below.width), thickness), margin, barBottom)
	return all
}

func (e *engine) fractionPart(list tex.List, st style, limit float64) box {
	if limit > 0 {
		return e.foldedList(list, st, limit, flushLeft)
	}
	return e.list(list, st)
}

// stack centres one box over another, with a margin on each side.
func (e *engine) stack(above, below box, up, down, margin float64) box {
	all := box{from: above.from, to: above.from, width: max(above.width, below.width) + margin + margin}
	e.place(&all, above, half(all.width-above.width), up)
	e.place(&all, below, half(all.width-below.width), -down)
	return all
}

// binomialBrackets gives their height in each style, in ems.
var binomialBrackets = [...]float64{
	tex.DisplayStyle: 2.4, tex.TextStyle: 1.2, tex.ScriptStyle: 1.45, tex.ScriptScriptStyle: 1.8,
}

func (e *engine) barless(f tex.Fraction, st style, margin float64) box {
	above := e.list(f.Above, st.numerator())
	below := e.list(f.Below, st.numerator().cramp())
	up := e.either(st, opentype.StackTopShiftUp, opentype.StackTopDisplayShiftUp)
	down := e.either(st, opentype.StackBottomShiftDown, opentype.StackBottomDisplayShiftDown)
	leastGap := e.either(st, opentype.StackGapMin, opentype.StackDisplayGapMin)
	lack := half(max(leastGap-(up-above.depth+down-below.height), 0))
	return e.stack(above, below, up+lack, down+lack, margin)
}

func (e *engine) root(r tex.Root, st style) box {
	degree := e.list(r.Degree, style{Style: tex.ScriptScriptStyle})
	body := e.list(r.Body, st.cramp())
	thickness := e.constant(st, opentype.RadicalRuleThickness)
	gap := e.either(st, opentype.RadicalVerticalGap, opentype.RadicalDisplayVerticalGap)
	needed := body.height + body.depth + gap + thickness
	// The overshoot of round letters is no reason for a larger sign.
	const overshoot = 0.02
	sign := e.stretch(tex.Char{Rune: '√', At: r.At}, opentype.Upwards, needed-e.ems(st, overshoot), needed, st)
	span := sign.height + sign.depth
	top := body.height + gap + thickness + half(max(span-needed, 0))
	parts := []box{degree, e.raised(sign, top-sign.height), body}
	e.reorder(parts)

	all := box{from: degree.from, to: degree.from}
	if len(r.Degree) > 0 {
		before := e.constant(st, opentype.RadicalKernBeforeDegree)
		all.width = before + degree.width + e.constant(st, opentype.RadicalKernAfterDegree)
		// A narrow degree moves towards the sign, where TeX would let the sign stick out.
		e.place(&all, parts[0], before-min(all.width, 0), top-span+times(span, e.maths.mathsMetrics().degreeRaise))
		all.width = max(all.width, 0)
	}
	e.follow(&all, parts[1])
	// The bar starts inside the sign, so that no seam shows.
	e.place(&all, e.rule(body.width+half(thickness), thickness), all.width-half(thickness), top-thickness)
	e.follow(&all, parts[2])
	all.height = max(all.height, top+thickness)
	return all
}

package typeset

import (
	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

func (e *engine) accent(a tex.Accent, st style) nucleus {
	var body nucleus
	if len(a.Body) == 1 && a.Body[0].Sub == nil && a.Body[0].Sup == nil && a.Body[0].Class != tex.Glue {
		body = e.nucleus(&a.Body[0], st.cramp())
	} else {
		body.box = e.list(a.Body, st.cramp())
	}
	middle := half(body.width)
	if body.letter != nil {
		middle = e.ems(st, body.letter.AccentX)
	}
	var sign box
	rise := max(body.height-e.constant(st, opentype.AccentBaseHeight), 0)
	switch {
	case !a.Wide:
		sign = e.glyphBox(e.glyph(e.maths, regular, a.Rune, a.Char), e.size(st))
		if a.Rune != '\u20d7' {
			rise -= e.ems(st, e.maths.mathsMetrics().accentDrop)
		}
	case a.Rune >= '\u20d0':
		// A full-sized arrow spans the body, with its barbs just above it.
		sign = e.stretch(tex.Char{Rune: spacingArrow(a.Rune), At: a.At}, opentype.Rightwards, body.width, body.width, st)
		middle = half(body.width)
		const clearance = 0.03
		rise = body.height + sign.depth + e.ems(st, clearance)
	default:
		sign = e.glyphBox(e.wideAccent(a.Char, body.width/e.size(st)), e.size(st))
	}
	e.place(&body.box, sign, middle-e.inkMiddle(sign), rise)
	return body
}

func spacingArrow(combining rune) rune {
	switch combining {
	case '\u20d6':
		return '←'
	case '\u20e1':
		return '↔'
	}
	return '→'
}

// inkMiddle returns how far along a box the middle of its ink is.
func (e *engine) inkMiddle(b box) float64 {
	first, _ := e.marks[b.from].ink()
	last, _ := e.marks[b.to-1].ink()
	return half(first.Left + last.Right)
}

func (e *engine) decorated(d tex.Decorated, st style) box {
	inner := st.inner()
	switch d.Decoration {
	case tex.Overline:
		inner = st.cramp()
	case tex.Overbrace, tex.Underbrace, tex.Boxed:
		if st.level() == 0 {
			inner.Style = tex.DisplayStyle
		}
	}
	b := e.list(d.Body, inner)
	thickness := e.constant(st, opentype.OverbarRuleThickness)
	switch d.Decoration {
	case tex.Overline:
		e.place(&b, e.rule(b.width, thickness), 0, b.height+e.constant(st, opentype.OverbarVerticalGap))
		b.height += thickness
	case tex.Underline:
		e.place(&b, e.rule(b.width, thickness), 0, -b.depth-e.constant(st, opentype.UnderbarVerticalGap)-thickness)
		b.depth += thickness
	case tex.Overbrace, tex.Underbrace:
		return e.braced(b, d, st)
	case tex.Boxed:
		return e.framed(b, thickness)
	case tex.Not:
		slash := e.glyphBox(e.glyph(e.maths, regular, '\u0338', tex.Char{Rune: '\u0338', At: d.At}), e.size(st))
		e.place(&b, slash, half(b.width)-e.inkMiddle(slash), 0)
	case tex.Cancel, tex.BackCancel, tex.CrossCancel:
		return e.cancelled(b, d.Decoration, st)
	case tex.UnderLeftArrow, tex.UnderRightArrow, tex.UnderLeftRightArrow:
		const clearance = 0.1
		arrow := e.stretch(tex.Char{Rune: d.Decoration.Arrow(), At: d.At}, opentype.Rightwards, b.width, b.width, st)
		e.place(&b, arrow, half(b.width-arrow.width), -b.depth-e.ems(st, clearance)-arrow.height)
	default:
		return e.hidden(b, d.Decoration)
	}
	return b
}

// hidden takes away a body's ink, or some of its room.
func (e *engine) hidden(b box, d tex.Decoration) box {
	switch d {
	case tex.SmashTop:
		b.height = 0
	case tex.SmashBottom:
		b.depth = 0
	case tex.LeftLap:
		e.move(b, -b.width, 0)
		b.width = 0
	case tex.CentreLap:
		e.move(b, -half(b.width), 0)
		b.width = 0
	case tex.RightLap:
		b.width = 0
	case tex.Phantom:
		e.erase(b)
	case tex.HPhantom:
		e.erase(b)
		b.height = 0
		b.depth = 0
	case tex.VPhantom:
		e.erase(b)
		b.width = 0
	case tex.Smash:
		b.height = 0
		b.depth = 0
	}
	return b
}

func (e *engine) braced(body box, d tex.Decorated, st style) box {
	const (
		// These are the ems between the body and its brace, and then between the brace and its label.
		bodyGap  = 0.25
		labelGap = 0.1
		// leastCover is the share of the body that a ready-made brace must span.
		leastCover = 0.97
	)
	c := tex.Char{Rune: '⏞', At: d.At}
	gap := e.ems(st, bodyGap)
	if d.Decoration == tex.Underbrace {
		c.Rune = '⏟'
	}
	brace := e.stretch(c, opentype.Rightwards, body.width*leastCover, body.width, st)
	y := body.height + gap + brace.depth
	if d.Decoration == tex.Underbrace {
		y = -body.depth - gap - brace.height
	}
	brace.height += e.ems(st, labelGap)
	brace.depth += e.ems(st, labelGap)
	all := box{from: body.from, to: body.to, width: max(body.width, brace.width)}
	e.place(&all, body, half(all.width-body.width), 0)
	e.place(&all, brace, half(all.width-brace.width), y)
	return all
}

func (e *engine) framed(body box, thickness float64) box {
	// padding is LaTeX's \fboxsep, in ems.
	const padding = 0.3
	margin := e.textEms(padding) + thickness
	all := box{from: body.from, to: body.to, width: body.width + margin + margin}
	top := body.height + margin
	bottom := -body.depth - margin
	e.place(&all, body, margin, 0)
	e.place(&all, e.rule(all.width, thickness), 0, top-thickness)
	e.place(&all, e.rule(all.width, thickness), 0, bottom)
	e.place(&all, e.rule(thickness, top-bottom), 0, bottom)
	e.place(&all, e.rule(thickness, top-bottom), all.width-thickness, bottom)
	return all
}

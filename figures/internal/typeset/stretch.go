package typeset

import (
	"math"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// mostParts bounds the pieces that one text's stretched shapes are built from.
const mostParts = 100_000

func (e *engine) variant(g *opentype.Glyph, d opentype.Direction, ems float64, at int) (variant *opentype.Glyph, enough bool) {
	if e.err != nil {
		return g, true
	}
	variant, enough, err := g.Variant(d, ems)
	if !e.check(g.Face, at, err) {
		return g, true
	}
	return variant, enough
}

// growing returns a character that may have to reach a length in ems.
// It is STIX's if that of a user's font is much too short, and cannot grow.
func (e *engine) growing(c tex.Char, d opentype.Direction, ems float64) *opentype.Glyph {
	g := e.glyph(e.maths, regular, c.Rune, c)
	const nearEnough = 0.7
	if e.maths.file == "" || g.Grows(d) || g.Length(d) >= ems*nearEnough {
		return g
	}
	if other := e.lookUp(stix.maths, c.Rune, c); other != nil && other.Grows(d) {
		return other
	}
	return g
}

// wideAccent returns the form of an accent for a body of a given width in ems.
func (e *engine) wideAccent(c tex.Char, width float64) *opentype.Glyph {
	const (
		// A wide accent spans at least this share of its body,
		leastCover = 0.75
		// unless a user's font has then only one that is longer than the body by more than these ems.
		mostExcess = 0.5
	)
	narrow := e.growing(c, opentype.Rightwards, width*leastCover)
	g, _ := e.variant(narrow, opentype.Rightwards, width*leastCover, c.At)
	if e.maths.file == "" || g.Length(opentype.Rightwards) <= width+mostExcess {
		return g
	}
	shorter, err := narrow.VariantBefore(opentype.Rightwards, g)
	if !e.check(g.Face, c.At, err) {
		return g
	}
	return shorter
}

// stretch sets the first ready-made form of a character that reaches least, or else builds one of a given length.
func (e *engine) stretch(c tex.Char, d opentype.Direction, least, length float64, st style) box {
	size := e.size(st)
	base := e.growing(c, d, least/size)
	g, enough := e.variant(base, d, least/size, c.At)
	// Arrows and braces should match what they span, so a form that is far too long will not do.
	const mostExcess = 0.1
	fits := times(g.Right-g.Left, size) < length+times(mostExcess, size)
	if enough && (d == opentype.Upwards || g == base || fits) {
		return e.glyphBox(g, size)
	}
	parts, err := base.Assemble(d, length/size)
	if !e.check(base.Face, c.At, err) || parts == nil {
		return e.glyphBox(g, size)
	}
	if last := parts[len(parts)-1]; enough && last.Offset+last.Glyph.Width >= g.Width {
		return e.glyphBox(g, size)
	}
	e.parts += len(parts)
	if e.parts > mostParts {
		e.fail(c.At, "make what they enclose smaller", "the brackets and braces here are too large to draw")
		return e.glyphBox(g, size)
	}
	all := e.begin()
	all.height = math.Inf(-1)
	all.depth = math.Inf(-1)
	for _, part := range parts {
		b := e.glyphBox(part.Glyph, size)
		x := times(part.Offset, size)
		y := 0.0
		if d == opentype.Upwards {
			y = x + b.depth
			x = 0
		}
		e.place(&all, b, x, y)
		all.width = max(all.width, x+b.width)
	}
	return all
}

// delimiter sets a bracket of about a given height, centred on the axis.
func (e *engine) delimiter(c tex.Char, height float64, st style) box {
	if c.Rune == 0 {
		b := e.begin()
		b.width = e.textEms(nullDelimiter)
		return b
	}
	const nearEnough = 0.96
	return e.centred(e.stretch(c, opentype.Upwards, height*nearEnough, height, st), e.constant(st, opentype.AxisHeight))
}

// fenced sets \left…\right, by rule 19 of The TeXbook's appendix G.
func (e *engine) fenced(f tex.Fenced, st style) box {
	all := e.begin()
	boxes := make([]box, 2*len(f.Parts)+1)
	axis := e.constant(st, opentype.AxisHeight)
	reach := 0.0
	inside := st
	inside.brackets = min(st.brackets+1, deepestFold)
	for i, part := range f.Parts {
		b := e.list(part, inside)
		boxes[2*i+1] = b
		reach = max(reach, b.height-axis, b.depth+axis)
	}
	const (
		// A bracket covers this share of what it holds, and falls short by at most these ems: TeX's \delimiterfactor and shortfall.
		leastCover    = 0.901
		mostShortfall = 0.5
		// stepSlack is the share of a step by which a height may pass one size and still take it.
		stepSlack = 0.03
	)
	height := max(times(reach, 2*leastCover), reach+reach-e.textEms(mostShortfall))
	if step := e.ems(st, e.maths.mathsMetrics().bracketStep); step > 0 && height > e.size(st) {
		height = times(math.Ceil(height/step-stepSlack), step)
	}
	for i, c := range f.Delimiters {
		boxes[2*i] = e.delimiter(c, height, st)
	}
	e.reorder(boxes)
	for _, b := range boxes {
		e.follow(&all, b)
	}
	return all
}

package mathml

import "bookfig/internal/tex"

// node returns the item's nucleus as exactly one element.
func (it item) node() string {
	if it.word != "" {
		return it.wordElement()
	}
	switch n := it.Nucleus.(type) {
	case tex.Symbol:
		return symbol(n)
	case tex.List:
		return row(n, it.style)
	case tex.Space:
		return space(spaceEms(n, it.style))
	case tex.Fraction:
		return fraction(n, it.style)
	case tex.Root:
		return root(n, it.style)
	case tex.Fenced:
		return fenced(n, it.style)
	case tex.Big:
		return big(n)
	case tex.Accent:
		return accent(n, it.style)
	case tex.Decorated:
		return decorated(n, it.style)
	case tex.Arrow:
		return stretchy(n.Rune)
	case tex.Dots:
		return upright(string(n.Rune))
	case tex.Text:
		return text(n, it.style)
	case tex.Table:
		return table(n)
	}
	return element("mrow")
}

func stretchy(r rune) string { return element(`mo stretchy="true"`+noSpace, character(r)) }

func fraction(f tex.Fraction, style tex.Style) string {
	if f.Style != tex.Inherited {
		style = f.Style
	}
	above := row(f.Above, style.Numerator())
	below := row(f.Below, style.Numerator())
	opening := "mfrac"
	if f.Barless || f.Bar.Stated.Unit != "" {
		opening += attribute("linethickness", ems(spaceEms(f.Bar, style)))
	}
	written := element(opening, above, below)
	if f.IsBracketed() {
		bracket := func(r rune) string {
			if r == 0 {
				return ""
			}
			return element("mo", character(r))
		}
		written = element("mrow", bracket(f.Left), written, bracket(f.Right))
	}
	if f.Style != tex.Inherited {
		return styled(style, written)
	}
	return written
}

func root(r tex.Root, style tex.Style) string {
	body := row(r.Body, style)
	if len(r.Degree) == 0 {
		return element("msqrt", body)
	}
	return element("mroot", body, row(r.Degree, tex.ScriptScriptStyle))
}

const growing = `mo stretchy="true" symmetric="true"` + noSpace

func fenced(f tex.Fenced, style tex.Style) string {
	var children []string
	for i, delimiter := range f.Delimiters {
		if delimiter.Rune != 0 {
			children = append(children, element(growing, character(delimiter.Rune)))
		}
		if i < len(f.Parts) {
			children = append(children, row(f.Parts[i], style))
		}
	}
	return element("mrow", children...)
}

func big(b tex.Big) string {
	if b.Rune == 0 {
		return element("mrow")
	}
	height := ems(b.Ems())
	return element(growing+attribute("minsize", height)+attribute("maxsize", height), character(b.Rune))
}

// spacingAccents give the character that stands alone for each combining one.
var spacingAccents = map[rune]rune{
	'\u0300': '`', '\u0301': '´', '\u0302': 'ˆ', '\u0303': '˜', '\u0306': '˘', '\u0307': '˙', '\u0308': '¨',
	'\u030a': '˚', '\u030b': '˝', '\u030c': 'ˇ', '\u20d6': '←', '\u20d7': '→', '\u20e1': '↔',
}

func accent(a tex.Accent, style tex.Style) string {
	if a.Rune == '\u0304' || a.Rune == '\u0305' {
		// As an accent, a bar is not stretched and touches its letter.
		return decorated(tex.Decorated{Decoration: tex.Overline, Body: a.Body}, style)
	}
	mark, found := spacingAccents[a.Rune]
	if !found {
		mark = a.Rune
	}
	sign := element(`mo stretchy="false"`, character(mark))
	switch isArrow := a.Rune >= '\u20d0'; {
	case a.Wide && isArrow:
		sign = stretchy(mark)
	case a.Wide:
		// Maths fonts have wider forms of the combining characters only.
		sign = stretchy(a.Rune)
	case isArrow:
		sign = element(`mo stretchy="false" mathsize="70%"`, character(mark))
	}
	return element(`mover accent="true"`, row(a.Body, style), sign)
}

// line is a rule's thickness and kind, in CSS.
const line = "0.05em solid"

func decorated(d tex.Decorated, style tex.Style) string {
	body := row(d.Body, style)
	const flat = `mpadded height="0" depth="0"`
	switch d.Decoration {
	case tex.Overline:
		return element(`mrow style="border-top:`+line+`;padding-top:0.1em"`, body)
	case tex.Underline:
		return element(`mrow style="border-bottom:`+line+`;padding-bottom:0.1em"`, body)
	case tex.Boxed:
		return element(`mrow style="border:`+line+`;padding:0.3em"`, body)
	case tex.Overbrace:
		return element(`mover accent="true"`, body, stretchy('⏞'))
	case tex.Underbrace:
		return element(`munder accentunder="true"`, body, stretchy('⏟'))
	case tex.Not:
		slash := element(`mpadded width="0" lspace="0.15em"`, element("mtext", "/"))
		return element("mrow", slash, body)
	case tex.Phantom:
		return element("mphantom", body)
	case tex.HPhantom:
		return element(flat, element("mphantom", body))
	case tex.VPhantom:
		return element(`mpadded width="0"`, element("mphantom", body))
	case tex.Smash:
		return element(flat, body)
	case tex.SmashTop:
		return element(`mpadded height="0"`, body)
	case tex.SmashBottom:
		return element(`mpadded depth="0"`, body)
	case tex.LeftLap, tex.CentreLap, tex.RightLap:
		return element(`mpadded width="0"`, element("mrow"+attribute("style", lapShifts[d.Decoration]), body))
	case tex.Cancel:
		return struck(body, "top left")
	case tex.BackCancel:
		return struck(body, "top right")
	case tex.CrossCancel:
		return struck(struck(body, "top left"), "top right")
	}
	return element(`munder accentunder="true"`, body, stretchy(d.Decoration.Arrow()))
}

var lapShifts = map[tex.Decoration]string{
	tex.LeftLap: "transform:translateX(-100%)", tex.CentreLap: "transform:translateX(-50%)", tex.RightLap: "transform:none",
}

// struck draws the diagonal that misses a corner. MathML Core has no menclose, so the line is a gradient.
func struck(body, corner string) string {
	const (
		before = "calc(50% - 0.03em)"
		after  = "calc(50% + 0.03em)"
		stops  = "transparent " + before + ",currentcolor " + before + " " + after + ",transparent " + after
	)
	return element("mrow"+attribute("style", "background:linear-gradient(to "+corner+","+stops+")"), body)
}

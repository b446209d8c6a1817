// Package mathml writes parsed maths as MathML Core, which browsers draw with no script.
// It states TeX's spacing wherever a browser's own would differ.
package mathml

import (
	"html"
	"math"
	"strconv"
	"strings"

	"bookfig/internal/tex"
)

// Markup returns a formula as one element, to go inside <math>.
func Markup(list tex.List) string { return row(list, tex.TextStyle) }

// element returns one of a name, which its attributes may follow.
func element(opening string, children ...string) string {
	name, _, _ := strings.Cut(opening, " ")
	return "<" + opening + ">" + strings.Join(children, "") + "</" + name + ">"
}

func attribute(name, value string) string { return " " + name + `="` + value + `"` }

func character(r rune) string { return html.EscapeString(string(r)) }

func ems(n float64) string {
	const precision = 1000
	if n == 0 {
		return "0"
	}
	return strconv.FormatFloat(math.Round(n*precision)/precision, 'f', -1, 64) + "em"
}

func mu(n int) string { return ems(float64(n) / tex.MuPerEm) }

// spaceEms returns the width of a gap. Points are taken to be those of a 10 pt page, so that they grow with the text.
func spaceEms(s tex.Space, style tex.Style) float64 {
	const pointsPerEm = 10
	if style == tex.DisplayStyle {
		s.Mu += s.DisplayMu
	}
	return s.Mu/tex.MuPerEm + s.Ems + s.Points/pointsPerEm
}

func space(width float64) string {
	if width < 0 {
		// Browsers ignore a negative width.
		return element("mspace" + attribute("style", "margin-left:"+ems(width)))
	}
	return element("mspace" + attribute("width", ems(width)))
}

var styleAttributes = [...]string{
	tex.DisplayStyle:      ` displaystyle="true" scriptlevel="0"`,
	tex.TextStyle:         ` displaystyle="false" scriptlevel="0"`,
	tex.ScriptStyle:       ` displaystyle="false" scriptlevel="1"`,
	tex.ScriptScriptStyle: ` displaystyle="false" scriptlevel="2"`,
}

func styled(style tex.Style, children ...string) string {
	return element("mstyle"+styleAttributes[style], children...)
}

// item is an element of a row.
type item struct {
	tex.Atom
	style tex.Style
	// word is the text of a number or a name, which was an atom for each character.
	word string
	// before and after are the gaps on each side, in mu. Each gap belongs to just one of its neighbours.
	before, after int
}

// row returns a list as exactly one element.
func row(list tex.List, style tex.Style) string {
	all := items(list, style)
	shareGaps(all)
	var children []string
	var colour tex.Colour
	// A change of style holds until the next, or the end.
	changedAt := -1
	endChange := func() {
		if changedAt >= 0 {
			children = append(children[:changedAt], styled(style, children[changedAt:]...))
		}
	}
	for _, it := range all {
		if next, ok := it.Nucleus.(tex.Style); ok {
			endChange()
			style = next
			changedAt = len(children)
			continue
		}
		if next, ok := it.Nucleus.(tex.Colour); ok {
			colour = next
			continue
		}
		for _, child := range it.spaced() {
			children = append(children, dressed(child, tex.Look{Colour: colour}))
		}
	}
	endChange()
	if len(children) == 1 {
		return children[0]
	}
	return element("mrow", children...)
}

func items(list tex.List, style tex.Style) []item {
	var all []item
	for len(list) > 0 {
		if next, ok := list[0].Nucleus.(tex.Style); ok {
			style = next
		}
		word, length := leadingWord(list)
		all = append(all, item{Atom: list[length-1], style: style, word: word})
		list = list[length:]
	}
	return all
}

// shareGaps gives each gap to a sign beside it if there is one, since a sign carries its own space.
func shareGaps(all []item) {
	var previous *item
	for i := range all {
		it := &all[i]
		if it.Class == tex.Glue {
			continue
		}
		if previous != nil {
			gap := tex.Gap(previous.Class, it.Class, it.style)
			if previous.isSign() && !it.isInfixSign() {
				previous.after = gap
			} else {
				it.before = gap
			}
		}
		previous = it
	}
}

// spaced returns the item's element, after any space that it cannot carry itself.
func (it item) spaced() []string {
	if it.isSign() {
		return []string{it.scripted(it.sign())}
	}
	written := it.scripted(it.node())
	if it.before > 0 {
		return []string{space(float64(it.before) / tex.MuPerEm), written}
	}
	return []string{written}
}

func (it item) isStacked() bool {
	return it.Limits == tex.Stacked || it.Limits == tex.StackedInDisplay && it.style == tex.DisplayStyle
}

func (it item) scripted(base string) string {
	below, above, both := "msub", "msup", "msubsup"
	if it.isStacked() {
		below, above, both = "munder", "mover", "munderover"
	}
	script := func(list tex.List) string {
		written := row(list, it.style.Script())
		if _, ok := it.Nucleus.(tex.Arrow); ok {
			// The arrow grows to the width of its labels, and its head needs room too.
			const margin = 0.4
			return element("mrow", space(margin), written, space(margin))
		}
		return written
	}
	switch {
	case len(it.Sub) > 0 && len(it.Sup) > 0:
		return element(both, base, script(it.Sub), script(it.Sup))
	case len(it.Sub) > 0:
		return element(below, base, script(it.Sub))
	case len(it.Sup) > 0:
		return element(above, base, script(it.Sup))
	}
	return base
}

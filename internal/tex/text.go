package tex

import (
	"slices"
	"strings"
	"unicode"
)

// with returns the look inside a command such as \textbf, if name is one.
func (l Look) with(name string) (Look, bool) {
	switch name {
	case "textbf":
		l.Bold = true
	case "textmd":
		l.Bold = false
	case "textit", "textsl":
		l.Italic = true
	case "emph":
		l.Italic = !l.Italic
	case "textup":
		l.Italic = false
	case "textsf":
		l.Family = SansFamily
	case "texttt":
		l.Family = MonoFamily
	case "textrm", "textnormal":
		l = Look{Colour: l.Colour}
	case "text", "mbox":
	default:
		return l, false
	}
	return l, true
}

var emphasisCommands = []string{
	"textbf", "textmd", "textit", "textsl", "emph", "textup", "textsf", "texttt", "textrm", "textnormal", "text", "mbox",
}

// declarations change the rest of their group as another command changes its argument.
var declarations = map[string]string{
	"bfseries": "textbf", "bf": "textbf", "itshape": "textit", "it": "textit", "em": "emph", "upshape": "textup",
	"sffamily": "textsf", "sf": "textsf", "ttfamily": "texttt", "tt": "texttt", "normalfont": "textnormal",
}

func appendText(runs []Run, look Look, at int, text string) []Run {
	for _, r := range text {
		runs = appendChar(runs, look, Char{r, at})
	}
	return runs
}

func appendChar(runs []Run, look Look, c Char) []Run {
	n := len(runs)
	if n == 0 || runs[n-1].Formula != nil || runs[n-1].Reference.Command != "" || runs[n-1].Look != look {
		return append(runs, Run{Chars: append(make([]Char, 0, 8), c), Look: look})
	}
	runs[n-1].Chars = append(runs[n-1].Chars, c)
	return runs
}

// runs appends text up to the brace that closes open, or to the end if open is the zero token.
func (p *parser) runs(runs []Run, open token, look Look) []Run {
	for braces := 0; ; {
		switch t := p.next(); {
		case t.kind == end && open.kind == end, t.is('}') && open.kind != end && braces == 0:
			return runs
		case t.kind == end:
			failUnclosed(open)
		case t.is('$'), t.isCommand("("), t.isCommand("["), t.isCommand("ensuremath"):
			runs = append(runs, Run{Formula: p.formula(t), Look: look})
		case t.isCommand("color") && p.takesArgument():
			look.Colour = p.colour(t)
			p.accept(' ')
		case t.kind == command && declarations[t.name] != "" && (open.kind != end || len(t.name) > len("bf")):
			look, _ = look.with(declarations[t.name])
			p.endName(true)
		case t.kind == command:
			runs = p.textCommand(runs, t, look)
		case t.is('{') && p.opensGroup():
			p.enter(t.At)
			runs = p.runs(runs, t, look)
			p.depth--
		default:
			if t.is('{') {
				braces++
			} else if t.is('}') {
				braces--
			}
			runs = appendChar(runs, look, t.Char)
		}
	}
}

func (p *parser) takesArgument() bool { return p.peekRaw().is('{') || p.peekRaw().is('[') }

// opensGroup reports whether the brace just read is TeX's, as in {\bf a} and G{\"o}del. Any other is printed.
func (p *parser) opensGroup() bool {
	first := p.peek()
	switch {
	case first.kind != command:
		return false
	case first.name == "color", declarations[first.name] != "":
		return true
	}
	const longest = 5 // \c { c } }
	next := p.ahead(longest)
	if textAccent(first.name) == 0 {
		return textSymbols()[first.name].joins && next[1].is('}')
	}
	return next[2].is('}') && !next[1].is('{') || next[1].is(' ') && next[3].is('}') || next[3].is('}') && next[4].is('}')
}

// textArgument appends the text in braces after a command.
func (p *parser) textArgument(runs []Run, owner token, look Look) []Run {
	wasInMaths := p.inMaths
	p.inMaths = false
	open := p.peekPastSpace()
	if !p.accept('{') {
		fail(owner.At, "write it like "+owner.String()+"{words}", "%s needs its text in braces", owner)
	}
	p.enter(open.At)
	runs = p.runs(runs, open, look)
	p.depth--
	p.inMaths = wasInMaths
	return runs
}

func (p *parser) textCommand(runs []Run, t token, look Look) []Run {
	if inner, ok := look.with(t.name); ok {
		return p.textArgument(runs, t, inner)
	}
	switch {
	case t.name == "textcolor":
		look.Colour = p.colour(t)
		return p.textArgument(runs, t, look)
	case isReference(t.name) && p.takesArgument():
		return p.reference(runs, t, look)
	case t.name == `\` && p.gapFollows():
		gap := length(t, p.word(t, '[', ']', `\\[2pt]`))
		return append(runs, Run{Chars: []Char{{'\n', t.At}}, Look: look, GapAbove: gap})
	case t.name == "P" && endsInLetter(runs):
		// U\P is a difference of sets.
		return p.strayCommand(runs, t, look)
	}
	if symbol, ok := textSymbols()[t.name]; ok {
		if t.isWord() {
			p.endName(symbol.joins)
		}
		return appendText(runs, look, t.At, symbol.text)
	}
	if mark := textAccent(t.name); mark != 0 {
		if letter, ok := p.accented(t, mark); ok {
			return appendText(runs, look, t.At, letter)
		}
	}
	return p.strayCommand(runs, t, look)
}

func endsInLetter(runs []Run) bool {
	if len(runs) == 0 {
		return false
	}
	chars := runs[len(runs)-1].Chars
	return len(chars) > 0 && unicode.IsLetter(chars[len(chars)-1].Rune)
}

// gapFollows reports whether a length in square brackets comes next.
func (p *parser) gapFollows() bool {
	if !p.peekRaw().is('[') {
		return false
	}
	const longest = 12
	var text strings.Builder
	for _, t := range p.ahead(longest)[1:] {
		if t.is(']') {
			_, ok := parseLength(text.String())
			return ok
		}
		text.WriteString(t.String())
	}
	return false
}

// strayCommand takes a backslash as plain text, unless it is clearly meant as a command.
func (p *parser) strayCommand(runs []Run, t token, look Look) []Run {
	if t.isWord() && isMathsCommand(t.name) {
		fail(t.At, "put it between dollar signs: $"+t.String()+"…$", "%s works only in maths", t)
	}
	if t.isWord() && p.peekRaw().is('{') {
		p.failUnknown(t, textCommands())
	}
	const mostStrays = 3
	if p.Strays != nil && len(*p.Strays) < mostStrays && (t.isWord() || t.name != "" && strings.Contains(`;:!-/@`, t.name)) {
		hint := `write \textbackslash for a backslash, or define the command under ` + "`macros` in the theme"
		if nearest := p.suggestion(t, textCommands()); nearest != "" && len(t.name) > len("ab") {
			hint = nearest
		}
		message := "unknown command " + t.String() + " is printed as it stands"
		*p.Strays = append(*p.Strays, Error{Offset: t.At, Message: message, Hint: hint})
	}
	return appendText(runs, look, t.At, `\`+t.name)
}

func textCommands() []string {
	others := []string{"fact", "plural", "color", "textcolor", "textsuperscript", "textsubscript", "underline", "fbox"}
	return slices.Concat(others, emphasisCommands, citingCommands, referringCommands, TextSymbols())
}

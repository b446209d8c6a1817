package tex

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type emphasis struct{ bold, italic bool }

// emphasise returns the style inside a command such as \textbf, if name is one.
func (e emphasis) emphasise(name string) (emphasis, bool) {
	switch name {
	case "textbf":
		e.bold = true
	case "textit":
		e.italic = true
	case "emph":
		e.italic = !e.italic
	case "textup":
		e.italic = false
	case "textrm", "textnormal":
		e = emphasis{}
	case "text", "mbox":
	default:
		return e, false
	}
	return e, true
}

var emphasisCommands = []string{"textbf", "textit", "emph", "textup", "textrm", "textnormal", "text", "mbox"}

// textSymbols are the commands that stand for characters outside maths.
var textSymbols = []struct{ name, text string }{
	{`\`, "\n"}, {"newline", "\n"}, {"$", "$"}, {"%", "%"}, {"&", "&"}, {"#", "#"}, {"_", "_"}, {"{", "{"}, {"}", "}"},
	{" ", " "}, {",", "\u202f"}, {"quad", "\u2003"}, {"qquad", "\u2003\u2003"}, {"textbackslash", `\`},
	{"dots", "…"}, {"ldots", "…"}, {"S", "§"}, {"ss", "ß"}, {"o", "ø"}, {"O", "Ø"}, {"l", "ł"}, {"L", "Ł"},
}

// textAccent returns the combining character for a command such as \', or 0.
func textAccent(name string) rune {
	const (
		names = "`'^~=u.\"rHvc"
		marks = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
	)
	if len(name) != 1 {
		return 0
	}
	if mark, found := translate(rune(name[0]), names, marks); found {
		return mark
	}
	return 0
}

func appendText(runs []Run, e emphasis, at int, text string) []Run {
	for _, r := range text {
		runs = appendChar(runs, e, Char{r, at})
	}
	return runs
}

func appendChar(runs []Run, e emphasis, c Char) []Run {
	n := len(runs)
	if n == 0 || runs[n-1].Formula != nil || (emphasis{runs[n-1].Bold, runs[n-1].Italic}) != e {
		return append(runs, Run{Chars: append(make([]Char, 0, 8), c), Bold: e.bold, Italic: e.italic})
	}
	runs[n-1].Chars = append(runs[n-1].Chars, c)
	return runs
}

// runs appends text up to the brace that closes open, or to the end if open is the zero token.
func (p *parser) runs(runs []Run, open token, e emphasis) []Run {
	for braces := 0; ; {
		switch t := p.next(); {
		case t.kind == end && open.kind == end, t.is('}') && open.kind != end && braces == 0:
			return runs
		case t.kind == end:
			failUnclosed(open)
		case t.is('$'), t.isCommand("("), t.isCommand("["), t.isCommand("ensuremath"):
			runs = append(runs, Run{Formula: p.formula(t), Bold: e.bold, Italic: e.italic})
		case t.kind == command:
			runs = p.textCommand(runs, t, e)
		default:
			if t.is('{') {
				braces++
			} else if t.is('}') {
				braces--
			}
			runs = appendChar(runs, e, t.Char)
		}
	}
}

// textArgument appends the text in braces after a command.
func (p *parser) textArgument(runs []Run, owner token, e emphasis) []Run {
	wasInMaths := p.inMaths
	p.inMaths = false
	open := p.peekPastSpace()
	if !p.accept('{') {
		fail(owner.At, "write it like "+owner.String()+"{words}", "%s needs its text in braces", owner)
	}
	p.enter(open.At)
	runs = p.runs(runs, open, e)
	p.depth--
	p.inMaths = wasInMaths
	return runs
}

func (p *parser) textCommand(runs []Run, t token, e emphasis) []Run {
	if inner, ok := e.emphasise(t.name); ok {
		return p.textArgument(runs, t, inner)
	}
	for _, symbol := range textSymbols {
		if symbol.name == t.name {
			if t.isWord() && p.skipEmptyBraces() && p.recording {
				// Without them, the source would gain a space before a letter, or lose one in TeX.
				p.record(token{kind: character, Char: Char{Rune: '{'}})
				p.record(token{kind: character, Char: Char{Rune: '}'}})
			}
			return appendText(runs, e, t.At, symbol.text)
		}
	}
	next := p.peekRaw()
	if mark := textAccent(t.name); mark != 0 && (next.is('{') || !t.isWord() && isLetter(next.Rune)) {
		var letter string
		if next.is('{') {
			letter = p.word(t, '{', '}', t.String()+"{e}")
		} else {
			letter = string(p.next().Rune)
		}
		if utf8.RuneCountInString(letter) != 1 {
			fail(t.At, "or type the accented letter itself", "%s needs one letter", t)
		}
		return appendText(runs, e, t.At, norm.NFC.String(letter+string(mark)))
	}
	// Any other backslash is plain text, unless it is clearly meant as a command.
	if t.isWord() && isMathsCommand(t.name) {
		fail(t.At, "put it between dollar signs: $"+t.String()+"…$", "%s works only in maths", t)
	}
	if t.isWord() && next.is('{') {
		p.failUnknown(t, append([]string{"fact"}, emphasisCommands...))
	}
	return appendText(runs, e, t.At, `\`+t.name)
}

package tex

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
)

// maxDepth is how deep groups, and macros, may nest.
const maxDepth = 32

// Context is what a text is read with.
type Context struct {
	Macros map[string]Macro
	// Fact returns the value of \fact{name}, as TeX maths or else as plain text.
	Fact         func(name string) (value string, maths bool, err error)
	Bold, Italic bool
	// KeepSource asks for each Formula's Source.
	KeepSource bool
}

type parser struct {
	Context
	text   string
	offset int
	// pending is a stack of the tokens that come before the rest of the text.
	pending, scanned        []token
	macroTokens, factTokens int

	depth    int
	inMaths  bool
	alphabet Alphabet

	recording, afterWord bool
	source               []byte
}

// Parse reads a text.
func Parse(text string, c Context) (runs []Run, err *Error) {
	defer func() {
		if r := recover(); r != nil {
			var ours bool
			err, ours = r.(*Error)
			if !ours {
				panic(r)
			}
		}
	}()
	p := parser{Context: c, text: text}
	return p.prose(nil, token{}, emphasis{c.Bold, c.Italic}), nil
}

func (p *parser) enter(at int) {
	p.depth++
	if p.depth > maxDepth {
		fail(at, "simplify it", "this is nested more than %d deep", maxDepth)
	}
}

func failUnclosed(open token) { fail(open.At, "add a }", "this { is never closed") }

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

// textAccent returns the combining character for a command such as \'.
func textAccent(name string) rune {
	if i := strings.Index("`'^~=u.\"rHvc", name); len(name) == 1 && i >= 0 {
		return [...]rune{0x300, 0x301, 0x302, 0x303, 0x304, 0x306, 0x307, 0x308, 0x30a, 0x30b, 0x30c, 0x327}[i]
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

// prose appends text up to the brace that closes open, or to the end if open is the zero token.
func (p *parser) prose(runs []Run, open token, e emphasis) []Run {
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
	runs = p.prose(runs, open, e)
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
			if t.isWord() {
				p.skipEmptyBraces()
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

func (p *parser) failUnknown(t token, known []string) {
	hint := "define it under `macros` in the theme"
	known = append(slices.Sorted(maps.Keys(p.Macros)), known...)
	if nearest := diag.Nearest(t.name, known); nearest != "" {
		hint = `did you mean \` + nearest + "?"
	} else if prefix := longestPrefix(t.name, known); len(prefix) >= max(2, len(t.name)-2) {
		hint = `did you mean \` + prefix + " " + t.name[len(prefix):] + "?"
	}
	fail(t.At, hint, "unknown command %s", t)
}

func longestPrefix(name string, known []string) string {
	longest := ""
	for _, candidate := range known {
		if len(candidate) > len(longest) && strings.HasPrefix(name, candidate) {
			longest = candidate
		}
	}
	return longest
}

package tex

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// These pair each command of text with what it prints. A joining one, as in TeX, takes the space after its name.
const (
	standingSymbols = `$ $ % % & & # # _ _ { { } } textbackslash \ dots … ldots … textellipsis … S § textsection §
		ss ß o ø O Ø l ł L Ł P ¶ textparagraph ¶ dag † textdagger † ddag ‡ textdaggerdbl ‡ textdegree ° textcelsius ℃
		copyright © textcopyright © textregistered ® texttrademark ™ textbullet • textperiodcentered · textperthousand ‰
		textquoteright ’ textquotedblright ” textquotesingle ' textquotedbl " guillemotright » guillemetright »
		textless < textgreater > textbar | textbraceright } textcent ¢ texttimes × textdiv ÷ textpm ± textnumero №
		textonehalf ½ textonequarter ¼ textthreequarters ¾ textordfeminine ª textordmasculine º
		textleftarrow ← textrightarrow → textuparrow ↑ textdownarrow ↓ TeX TeX LaTeX LaTeX`
	joiningSymbols = `AA Å aa å AE Æ ae æ OE Œ oe œ i ı j ȷ DH Ð dh ð TH Þ th þ DJ Đ dj đ NG Ŋ ng ŋ
		textendash – textemdash — textminus − slash / textunderscore _ textasciitilde ~ textasciicircum ^
		textquoteleft ‘ textquotedblleft “ quotedblbase „ guillemotleft « guillemetleft « textbraceleft {
		textexclamdown ¡ textquestiondown ¿ pounds £ textsterling £ texteuro € euro € textyen ¥ textdollar $ textmu µ`
)

type textSymbol struct {
	text  string
	joins bool
}

// textSymbols are the commands that stand for characters outside maths, indexed on first use.
var textSymbols = sync.OnceValue(func() map[string]textSymbol {
	all := map[string]textSymbol{
		`\`: {text: "\n"}, "newline": {text: "\n"}, " ": {text: " "}, ",": {text: "\u202f"},
		"quad": {text: "\u2003"}, "qquad": {text: "\u2003\u2003"},
		"thinspace": {"\u202f", true}, "enspace": {"\u2002", true}, "nobreakspace": {"\u00a0", true},
	}
	for _, pairs := range []string{standingSymbols, joiningSymbols} {
		for pair := range slices.Chunk(strings.Fields(pairs), 2) {
			all[pair[0]] = textSymbol{pair[1], pairs == joiningSymbols}
		}
	}
	return all
})

// TextSymbols lists the commands that stand for characters outside maths, in order.
func TextSymbols() []string { return slices.Sorted(maps.Keys(textSymbols())) }

// textMacro returns the maths that sets a command of text.
func textMacro(name string) (body string) {
	switch name {
	case "textsuperscript":
		return `\({}^{\text{#1}}\)`
	case "textsubscript":
		return `\({}_{\text{#1}}\)`
	case "underline", "cancel", "bcancel", "xcancel", "phantom":
		return `\(\` + name + `{\text{#1}}\)`
	case "fbox", "hspace":
		return `\(\` + name + `{#1}\)`
	}
	return ""
}

// textAccent returns the combining character for a command such as \', or 0.
func textAccent(name string) rune {
	const (
		names = "`'^~=u.\"rHvckdb"
		marks = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0323\u0331"
	)
	if len(name) != 1 {
		return 0
	}
	if mark, found := translate(rune(name[0]), names, marks); found {
		return mark
	}
	return 0
}

// ahead returns the next few tokens, unexpanded, and leaves them to be read.
func (p *parser) ahead(count int) []token {
	tokens := make([]token, count)
	read := 0
	for i := range tokens {
		tokens[i] = p.nextRaw()
		if tokens[i].kind != end {
			read++
		}
	}
	p.push(tokens[:read]...)
	return tokens
}

// accentBase returns the letter that a token offers to an accent, or 0. An accent takes the place of a dot.
func accentBase(t token) rune {
	switch {
	case t.kind == character && unicode.IsLetter(t.Rune):
		return t.Rune
	case t.isCommand("i"), t.isCommand("j"):
		return rune(t.name[0])
	case t.isCommand("o"), t.isCommand("O"), t.isCommand("ae"), t.isCommand("AE"):
		return []rune(textSymbols()[t.name].text)[0]
	}
	return 0
}

// accented reads what an accent stands on, and reports false if nothing that follows is meant for it.
func (p *parser) accented(t token, mark rune) (string, bool) {
	next := p.ahead(2)
	switch {
	case p.expandable(next[0]), next[0].is(' ') && p.expandable(next[1]):
		return "", false
	case next[0].is('{'):
		return p.accentedGroup(t, mark), true
	case t.isWord() && next[0].is(' '):
		// As in \c c. Where that makes no known letter, the backslash may be one of set difference.
		if !composes(accentBase(next[1]), mark) {
			return "", false
		}
		p.next()
	case accentBase(next[0]) == 0:
		return "", false
	}
	base := p.next()
	if base.kind == command {
		p.endName(true)
	}
	return norm.NFC.String(string(accentBase(base)) + string(mark)), true
}

func composes(letter, mark rune) bool {
	return letter != 0 && len([]rune(norm.NFC.String(string(letter)+string(mark)))) == 1
}

func (p *parser) accentedGroup(t token, mark rune) string {
	p.next()
	if (t.name == "~" || t.name == "^") && p.accept('}') {
		return t.name
	}
	p.peekPastSpace()
	base := p.next()
	letter := base.Rune
	if base.kind != character {
		letter = accentBase(base)
	}
	p.peekPastSpace()
	if letter == 0 || base.is('}') || base.is('$') || !p.accept('}') {
		fail(t.At, "or type the accented letter itself", "%s needs one letter", t)
	}
	return norm.NFC.String(string(letter) + string(mark))
}

// endName reads the {} that ends a command's name, or the space if the command joins what follows.
func (p *parser) endName(joins bool) {
	switch {
	case !p.skipEmptyBraces():
		if joins {
			p.accept(' ')
		}
	case p.recording:
		// Without them, the source would gain a space before a letter, or lose one in TeX.
		p.record(token{kind: character, Char: Char{Rune: '{'}})
		p.record(token{kind: character, Char: Char{Rune: '}'}})
	}
}

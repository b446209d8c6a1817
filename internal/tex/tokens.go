package tex

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type tokenKind uint8

const (
	end tokenKind = iota
	character
	command
	// literal is a character of a fact's plain text, which has no special meaning.
	literal
)

type token struct {
	kind tokenKind
	// depth counts the expansions that led to this token.
	depth uint8
	Char
	// name is a command's, without the backslash.
	name string
}

func (t token) is(r rune) bool { return t.kind == character && t.Rune == r }

func (t token) isCommand(name string) bool { return t.kind == command && t.name == name }

func (t token) isSpace() bool {
	if t.kind != character {
		return false
	}
	switch t.Rune {
	case ' ', '\n', '\u00a0', '\u202f':
		return true
	}
	return t.Rune >= '\u2000' && t.Rune <= '\u200a'
}

// isWord reports whether t is a command whose name is letters.
func (t token) isWord() bool { return t.kind == command && t.name != "" && isLetter(rune(t.name[0])) }

// String returns the token as it would be typed.
func (t token) String() string {
	const longest = 40
	switch {
	case t.kind == command && len(t.name) > longest:
		return `\` + t.name[:longest] + "…"
	case t.kind == command:
		return `\` + t.name
	case t.kind == literal && t.Rune == '\\':
		return `\textbackslash{}`
	case t.kind == literal && strings.ContainsRune("${}%&#_", t.Rune):
		return `\` + string(t.Rune)
	}
	return string(t.Rune)
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }

// isInvisible reports whether r is one of the marks that pasting brings along and that print nothing.
func isInvisible(r rune) bool {
	return r == '\r' || r == '\u00ad' || r >= '\u200b' && r <= '\u200f' || r >= '\u2060' && r <= '\u2064' ||
		r == '\ufe0e' || r == '\ufe0f' || r == '\ufeff'
}

// scan appends the tokens of the command or character at text[at:], composing
// accents, and returns the offset after it.
func scan(tokens []token, text string, at int) ([]token, int) {
	next := at + 1
	if text[at] == '\\' {
		for next < len(text) && isLetter(rune(text[next])) {
			next++
		}
		if next == at+1 {
			_, size := utf8.DecodeRuneInString(text[next:])
			next += size
		}
		return append(tokens, token{kind: command, Char: Char{At: at}, name: text[at+1 : next]}), next
	}
	cluster := text[at:next]
	if text[at] >= utf8.RuneSelf || next < len(text) && text[next] >= utf8.RuneSelf {
		_, size := utf8.DecodeRuneInString(text[at:])
		next = at + max(norm.NFC.NextBoundaryInString(text[at:], true), size)
		cluster = norm.NFC.String(text[at:next])
	}
	for _, r := range cluster {
		if r == '\t' {
			r = ' '
		}
		if !isInvisible(r) {
			tokens = append(tokens, token{kind: character, Char: Char{r, at}})
		}
	}
	return tokens, next
}

func scanAll(text string) []token {
	tokens := make([]token, 0, len(text))
	for at := 0; at < len(text); {
		tokens, at = scan(tokens, text, at)
	}
	return tokens
}

// push makes tokens the next to be read.
func (p *parser) push(tokens ...token) {
	for i := len(tokens) - 1; i >= 0; i-- {
		p.pending = append(p.pending, tokens[i])
	}
}

// peekRaw returns the next token without expanding it.
func (p *parser) peekRaw() token {
	for len(p.pending) == 0 {
		if p.offset == len(p.text) {
			return token{Char: Char{At: p.offset}}
		}
		p.scanned, p.offset = scan(p.scanned[:0], p.text, p.offset)
		p.push(p.scanned...)
	}
	return p.pending[len(p.pending)-1]
}

func (p *parser) nextRaw() token {
	t := p.peekRaw()
	if t.kind != end {
		p.pending = p.pending[:len(p.pending)-1]
	}
	return t
}

// peek returns the next token that is not a macro or a fact.
func (p *parser) peek() token {
	for p.expandable(p.peekRaw()) {
		p.push(p.expand(p.nextRaw())...)
	}
	return p.peekRaw()
}

func (p *parser) next() token {
	p.peek()
	t := p.nextRaw()
	if p.recording {
		p.record(t)
	}
	return t
}

// record adds a token to a formula's source, in a form that TeX reads the same way.
func (p *parser) record(t token) {
	if t.is('%') || t.is('#') || !p.inMaths && (t.is('_') || t.is('&')) {
		t.kind = literal
	}
	// An expansion can leave a letter hard against a command's name.
	if p.afterWord && t.kind != command && isLetter(t.Rune) {
		p.source = append(p.source, ' ')
	}
	p.source = append(p.source, t.String()...)
	p.afterWord = t.isWord()
}

// peekPastSpace skips spaces, then peeks.
func (p *parser) peekPastSpace() token {
	for p.peek().isSpace() {
		p.next()
	}
	return p.peek()
}

// peekRawPastSpace is like peekPastSpace, but leaves a macro or fact whole.
func (p *parser) peekRawPastSpace() token {
	for p.peekRaw().isSpace() {
		p.next()
	}
	return p.peekRaw()
}

// accept reads the next token if it is the character r.
func (p *parser) accept(r rune) bool {
	found := p.peek().is(r)
	if found {
		p.next()
	}
	return found
}

// word reads the plain characters that a command takes between two brackets.
func (p *parser) word(owner token, open, shut rune, example string) string {
	hint := "write it like " + example
	p.peekPastSpace()
	if !p.accept(open) {
		fail(owner.At, hint, "%s needs an argument in %c…%c", owner, open, shut)
	}
	var word strings.Builder
	for !p.accept(shut) {
		t := p.next()
		if t.kind != character || t.is('$') {
			fail(owner.At, hint, "the %c after %s is never closed", open, owner)
		}
		if !t.isSpace() {
			word.WriteRune(t.Rune)
		}
	}
	return word.String()
}

// phrase reads a name in braces, which may hold spaces and the signs that TeX users escape.
func (p *parser) phrase(owner token, example string) string {
	hint := "write it like " + example
	p.peekPastSpace()
	if !p.accept('{') {
		fail(owner.At, hint, "%s needs an argument in {…}", owner)
	}
	var phrase strings.Builder
	for !p.accept('}') {
		switch t := p.next(); {
		case t.isCommand("%"), t.isCommand("#"), t.isCommand("_"):
			phrase.WriteString(t.name)
		case t.kind == end, t.is('$'):
			fail(owner.At, hint, "the { after %s is never closed", owner)
		case t.kind == command, t.is('{'), t.Rune == '\\', t.kind == literal && strings.ContainsRune("{}$", t.Rune):
			fail(t.At, hint, "%s cannot stand in the argument of %s", t, owner)
		default:
			phrase.WriteRune(t.Rune)
		}
	}
	return strings.Join(strings.Fields(phrase.String()), " ")
}

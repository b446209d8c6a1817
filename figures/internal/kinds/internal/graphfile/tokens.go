package graphfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/internal/lazy"
)

// token is a word or sign of DOT.
type token struct {
	text string
	sort sort
	pos  diag.Pos
}

type sort uint8

const (
	end    sort = iota // of the file, or of what can be read
	sign               // { -> =
	bare               // a name, number or keyword
	quoted             // "text"
	marked             // <HTML>
)

func (t token) isName() bool { return t.sort >= bare }

// is reports whether a token is a sign or keyword.
func (t token) is(text string) bool {
	return (t.sort == sign || t.sort == bare) && strings.EqualFold(t.text, text)
}

// lexer has the next token of a DOT file. After the first fault there is none.
type lexer struct {
	cursor
	next  token
	fault error
}

func newLexer(source *diag.Source) *lexer {
	l := &lexer{cursor: startOf(source)}
	l.advance()
	return l
}

func (l *lexer) fail(err error) {
	if l.fault == nil {
		l.fault = err
	}
	l.next.sort = end
}

// advance returns the next token, and moves past it.
func (l *lexer) advance() token {
	taken := l.next
	l.skipBlank()
	l.next = token{pos: l.pos}
	if l.fault == nil && l.rest() != "" {
		l.next.text, l.next.sort = l.scan()
	}
	if l.fault != nil {
		l.next.sort = end
	}
	return taken
}

// accept moves past a sign or keyword, if that comes next.
func (l *lexer) accept(text string) bool {
	found := l.next.is(text)
	if found {
		l.advance()
	}
	return found
}

func (l *lexer) skipBlank() {
	for l.fault == nil {
		l.take(len(l.rest()) - len(strings.TrimLeftFunc(l.rest(), unicode.IsSpace)))
		switch rest := l.rest(); {
		case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "#"):
			l.takeLine()
		case strings.HasPrefix(rest, "/*"):
			comment, _, closed := strings.Cut(rest[len("/*"):], "*/")
			if !closed {
				l.fail(l.pos.Errorf("this comment is never closed").Hintf("end it with */"))
				return
			}
			l.take(len(comment) + len("/**/"))
		default:
			return
		}
	}
}

var bareName = lazy.Regexp(`^(?:-?(?:\d+\.\d*|\.\d+)|-\d+|[\w\x{a1}-\x{10ffff}]+)`)

func (l *lexer) scan() (string, sort) {
	switch rest := l.rest(); {
	case rest[0] == '"':
		return l.scanQuoted(), quoted
	case rest[0] == '<':
		return l.scanMarked(), marked
	case strings.HasPrefix(rest, "->") || strings.HasPrefix(rest, "--"):
		return l.take(len("->")), sign
	}
	if name := bareName().FindString(l.rest()); name != "" {
		return l.take(len(name)), bare
	}
	_, size := utf8.DecodeRuneInString(l.rest())
	return l.take(size), sign
}

var quotedEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "")

// scanQuoted reads a string, and those that are added to it with +.
func (l *lexer) scanQuoted() string {
	var text strings.Builder
	for {
		rest, closing := l.rest(), 1
		for closing < len(rest) && rest[closing] != '"' {
			if rest[closing] == '\\' {
				closing++
			}
			closing++
		}
		if !strings.HasPrefix(rest, `"`) || closing >= len(rest) {
			l.fail(l.pos.Errorf("expected a string between two quotes").Hintf(`close each quote; one within a string is \"`))
			return ""
		}
		text.WriteString(quotedEscapes.Replace(l.take(closing + 1)[1:closing]))
		l.skipBlank()
		if !strings.HasPrefix(l.rest(), "+") {
			return text.String()
		}
		l.take(1)
		l.skipBlank()
	}
}

func (l *lexer) scanMarked() string {
	depth := 0
	for i, r := range l.rest() {
		switch r {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return l.take(i + 1)[1:i]
		}
	}
	l.fail(l.pos.Errorf("this < is never closed").Hintf("end an HTML label with >; an edge is a -> b or a -- b"))
	return ""
}

package expr

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
)

// token is a word or sign, with its row of the table.
type token struct {
	*operator
	text   string
	offset int
}

// These rows are for the tokens that no table spells.
var (
	unknownRow = operator{form: unknown}
	endRow     = operator{form: end}
	numberRow  = operator{form: number, op: Number}
	nameRow    = operator{form: name, op: Name}
	productRow = operator{form: infix, op: Multiply, level: productLevel}
)

func (t token) quoted() string { return diag.Quote(t.text) }

func (t token) isFunction() bool {
	return t.form == function || t.form == subscripted || t.form == listing
}

func (t token) beginsOperand() bool {
	return slices.Contains([]form{number, name, constant, prefix, opening}, t.form)
}

// Word returns what a text means if it is just one name or constant, and otherwise 0.
func (g *Grammar) Word(text string) Op {
	t := g.longest(text)
	if t.text == text && (t.form == name || t.form == constant) {
		return t.op
	}
	return 0
}

// scan lists a text's tokens. The last is the end, or else the first thing that is unknown.
func (g *Grammar) scan(text string) []token {
	var tokens []token
	rest := text
	for {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		offset := len(text) - len(rest)
		if rest == "" {
			return append(tokens, token{&endRow, "", offset})
		}
		t := g.longest(rest)
		if t.form == unknown || g.beginsCommand(t, rest) {
			return append(tokens, token{&unknownRow, unknownWord(rest), offset})
		}
		t.offset = offset
		rest = rest[len(t.text):]
		if t.form != space {
			tokens = append(tokens, t)
		}
		if g.bracedInfix {
			tokens = unbraced(tokens)
		}
	}
}

// longest returns the longest token that text begins with.
func (g *Grammar) longest(text string) token {
	best := token{operator: &unknownRow}
	try := func(row *operator, word string) {
		if len(word) > len(best.text) && g.begins(text, word, row) {
			best = token{operator: row, text: text[:len(word)]}
		}
	}
	for _, own := range g.names {
		try(&nameRow, own)
	}
	for _, table := range g.tables {
		for i := range table {
			for _, word := range table[i].spelt {
				try(&table[i], word)
			}
		}
	}
	if g.anyName && unicode.IsLetter(firstRune(text)) {
		try(&nameRow, leading(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' }))
	}
	if g.letterNames {
		try(&nameRow, letterName().FindString(text))
	}
	if digits := leading(text, inNumber); g.numbers && len(digits) > len(best.text) {
		return token{operator: &numberRow, text: digits}
	}
	return best
}

// begins reports whether text begins with a word or sign of the given row.
func (g *Grammar) begins(text, word string, row *operator) bool {
	if len(text) < len(word) {
		return false
	}
	head, rest := text[:len(word)], text[len(word):]
	if !g.wholeWords || g.letterNames && row.form == name {
		return head == word
	}
	anyCase := row.form != name && !row.cased && word[0] >= 'a' && word[0] <= 'z'
	if head != word && (!anyCase || !strings.EqualFold(head, word)) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	return !inWord(last) || !inWord(firstRune(rest))
}

// beginsCommand tells an unknown TeX command from a backslash before a name, which is a difference of sets.
func (g *Grammar) beginsCommand(t token, text string) bool {
	return t.text == `\` && unicode.IsLetter(firstRune(text[1:])) && g.longest(text[1:]).form != name
}

// unbraced drops the braces round a last operator.
func unbraced(tokens []token) []token {
	at := len(tokens) - 3
	if at < 0 || tokens[at].text != "{" || tokens[at+1].form != infix || tokens[at+2].text != "}" {
		return tokens
	}
	return append(tokens[:at], tokens[at+1])
}

// unknownWord returns the word or TeX command that text begins with, or else its first character.
func unknownWord(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first != '\\' && !inWord(first) {
		return text[:size]
	}
	return text[:size] + leading(text[size:], unicode.IsLetter)
}

// inWord is false of signs such as Δ and ᶜ, which count as letters but may touch a name.
func inWord(r rune) bool {
	return unicode.IsLetter(r) && !strings.ContainsRune("ΔᶜØ", r) || unicode.IsDigit(r)
}

func inNumber(r rune) bool { return r >= '0' && r <= '9' || r == '.' }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// leading returns the run of some characters that text begins with.
func leading(text string, among func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, among))]
}

package venn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/internal/prose"
)

// vennSymbol is what a word or sign of a set expression means.
type vennSymbol uint8

const (
	end vennSymbol = iota
	vennSet
	universe
	empty
	union
	intersection
	difference
	symmetric
	not
	complementOf
	overline
	prime
	vennOpen
	vennClose
	space
)

// vennSpellings lists the ways to write each symbol, with spaces between. A _ stands for a space.
var vennSpellings = [...]string{
	universe:     `universe everything U ξ Ω 𝒰 \xi \Omega \mathcal{U} \mathscr{U} \mathbb{U} \mathcal{E}`,
	empty:        `empty empty_set nothing none ∅ Ø {} \{\} \emptyset \varnothing`,
	union:        `union or cup ∪ ⋃ ∨ | \cup \lor \vee`,
	intersection: `intersection intersect and but cap ∩ ⋂ ∧ & \cap \land \wedge`,
	difference:   `minus without difference - − – ∖ \ \\ \setminus \smallsetminus \backslash`,
	symmetric:    `xor symmetric_difference symmetric-difference △ ▵ Δ ∆ ⊕ ⊖ \triangle \mathbin{\triangle} \bigtriangleup \vartriangle \Delta \oplus \ominus`,
	not:          `not ¬ ~ ! ∁ \neg \lnot \complement`,
	complementOf: `complement complement_of`,
	overline:     `\overline \bar`,
	prime:        `' ’ ′ ᶜ ^c ^{c} ^C ^{C} ^\prime ^{\prime} ^\complement ^{\complement} ^\mathsf{c} ^{\mathsf{c}} ^\mathrm{c} ^{\mathrm{c}}` + " \u0304 \u0305",
	vennOpen:     `( [ {`,
	vennClose:    `) ] }`,
	space:        `$ \, \; \! \quad \left \right \big \bigl \bigr \Big \Bigl \Bigr`,
}

type token struct {
	symbol vennSymbol
	// set counts from 0.
	set    int
	text   string
	offset int
}

// vennNames is what the author calls the sets and the universe, without dollars.
type vennNames struct {
	sets     []string
	universe string
}

// starts reports whether text begins with a whole word or sign.
func starts(text, word string, anyCase bool) bool {
	if word == "" || len(text) < len(word) || text[:len(word)] != word && (!anyCase || !strings.EqualFold(text[:len(word)], word)) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	next, _ := utf8.DecodeRuneInString(text[len(word):])
	// Signs such as Δ and ᶜ count as letters, but may touch a name.
	wordy := func(r rune) bool {
		return unicode.IsLetter(r) && !strings.ContainsRune("ΔᶜØ", r) || unicode.IsDigit(r)
	}
	return !wordy(last) || !wordy(next)
}

// next returns the longest token that text begins with. The author's names win a tie.
func (n vennNames) next(text string) (best token) {
	try := func(word string, anyCase bool, symbol vennSymbol, set int) {
		if len(word) > len(best.text) && starts(text, word, anyCase) {
			best = token{symbol: symbol, set: set, text: text[:len(word)]}
		}
	}
	for i, name := range n.sets {
		try(name, false, vennSet, i)
	}
	try(n.universe, false, universe, 0)
	for symbol, spellings := range vennSpellings {
		for word := range strings.FieldsSeq(spellings) {
			try(strings.ReplaceAll(word, "_", " "), len(word) > 1 && word[0] >= 'a' && word[0] <= 'z', vennSymbol(symbol), 0)
		}
	}
	return best
}

func (n vennNames) scan(text diag.Text) (tokens []token, err error) {
	const longest = 2000
	if len(text.Value) > longest {
		return nil, text.Pos.Errorf("the set expression is too long: the limit is %d characters", longest).Hintf("three sets make only eight regions, so a shorter one will do")
	}
	for rest := strings.TrimSpace(text.Value); rest != ""; rest = strings.TrimSpace(rest) {
		t := n.next(rest)
		t.offset = len(strings.TrimRightFunc(text.Value, unicode.IsSpace)) - len(rest)
		// A backslash before a word is a difference only if the word is a set.
		after, _ := utf8.DecodeRuneInString(rest[len(t.text):])
		if t.text == "" || t.text == `\` && unicode.IsLetter(after) && n.next(rest[1:]).symbol != vennSet {
			return nil, n.unknown(text.At(t.offset), rest)
		}
		rest = rest[len(t.text):]
		if t.symbol != space {
			tokens = unbraced(append(tokens, t))
		}
	}
	return append(tokens, token{offset: max(len(strings.TrimRightFunc(text.Value, unicode.IsSpace))-1, 0)}), nil
}

// unbraced drops the braces round a last operation, as in \mathbin{\triangle}.
func unbraced(tokens []token) []token {
	at := len(tokens) - 3
	if at < 0 || tokens[at].text != "{" || tokens[at+2].text != "}" || tokens[at+1].symbol < union || tokens[at+1].symbol > symmetric {
		return tokens
	}
	return append(tokens[:at], tokens[at+1])
}

func (n vennNames) unknown(at diag.Pos, rest string) error {
	_, size := utf8.DecodeRuneInString(rest)
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest[size:], unicode.IsLetter))]
	err := at.Errorf("%s is neither a set nor an operation", diag.Quote(word))
	known := strings.Fields(`union intersection minus complement universe empty \cup \cap \setminus \triangle \overline`)
	if nearest := diag.Nearest(word, append(known, n.sets...)); nearest != "" && len(word) > 2 {
		return err.Hintf("did you mean %s?", nearest)
	}
	return err.Hintf("the key sets names %s; combine them with or, and, not, minus and xor, or with ∪ ∩ ' \\ △", prose.List(n.sets, "and"))
}

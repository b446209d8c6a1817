package automaton

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/spec"
)

// alphabet lists the symbols, as bare returns them.
type alphabet []string

// The ways to write the empty word, and any symbol at all.
var (
	emptySpellings = map[string]rune{
		"ε": 'ε', "ϵ": 'ε', "eps": 'ε', "epsilon": 'ε', `\epsilon`: 'ε', `\varepsilon`: 'ε',
		"λ": 'λ', "lambda": 'λ', `\lambda`: 'λ', "Λ": 'Λ', "Lambda": 'Λ', `\Lambda`: 'Λ',
	}
	anySpellings = []string{"Σ", "Sigma", `\Sigma`}
)

func isEmptyWord(text string) bool { return emptySpellings[spec.WithoutDollars(text)] != 0 }

func isAnySymbol(text string) bool { return slices.Contains(anySpellings, spec.WithoutDollars(text)) }

// bare returns the same for a character that is written plainly, as maths or after a backslash.
func bare(symbol string) string {
	if inner := strings.TrimPrefix(spec.WithoutDollars(symbol), `\`); utf8.RuneCountInString(inner) == 1 {
		return inner
	}
	return symbol
}

// splitLabel returns the symbols of an edge. Commas, bars and spaces part them, outside maths and brackets.
func splitLabel(label string) (symbols []string) {
	if inner := spec.WithoutDollars(label); inner != label && !strings.ContainsAny(inner, `([{`) {
		return each(strings.FieldsFunc(inner, isSeparator), func(part string) string { return bare("$" + part + "$") })
	}
	for rest := strings.TrimLeftFunc(label, isSeparator); rest != ""; {
		end := endOfSymbol(rest)
		symbols = append(symbols, bare(rest[:end]))
		rest = strings.TrimLeftFunc(rest[end:], isSeparator)
	}
	if symbols == nil {
		// A separator alone is a symbol.
		return strings.Fields(label)
	}
	return symbols
}

func isSeparator(r rune) bool { return r == ',' || r == '|' || unicode.IsSpace(r) }

// endOfSymbol returns the length of the symbol that a text starts with.
func endOfSymbol(text string) int {
	depth, inMaths, escaped := 0, false, false
	for i, r := range text {
		switch {
		case escaped:
		case isSeparator(r) && !inMaths && (depth == 0 || i == 1):
			// A lone bracket is a symbol, and opens nothing.
			return i
		case r == '$' && strings.Count(text, "$") > 1:
			inMaths = !inMaths
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth = max(0, depth-1)
		}
		escaped = !escaped && r == '\\'
	}
	return len(text)
}

// expand writes out 0-9, [a-z], a..e and 0,1,...,9. What the alphabet has already is no range.
func (s alphabet) expand(texts []string, place func(i int) diag.Pos) ([]string, error) {
	isListed := func(text string) bool { return slices.Contains(s, text) }
	list := naming.List{Place: place, Literal: isListed, Most: maxSymbols}
	list.Texts = each(texts, func(text string) string {
		ends := strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
		first, last, _ := strings.Cut(ends, "-")
		_, rises := naming.Range(first + ".." + last)
		_, falls := naming.Range(last + ".." + first)
		if (rises || falls) && !isListed(text) {
			return first + ".." + last
		}
		return text
	})
	items, err := list.Expand()
	return each(items, func(item naming.Item) string { return item.Name }), err
}

// readAlphabet takes the key alphabet.
func (a *figure) readAlphabet() error {
	listed := a.alphabet.Value
	names, err := alphabet{}.expand(
		each(listed, func(text diag.Text) string { return bare(text.Value) }),
		func(i int) diag.Pos { return listed[i].Pos },
	)
	if err != nil {
		return err
	}
	for _, name := range names {
		if name == "" || isEmptyWord(name) {
			return a.alphabet.Pos.Errorf("the empty word is not a symbol").Hintf("remove it; an edge may have ε all the same")
		}
		if slices.Contains(a.symbols, name) {
			return a.alphabet.Pos.Errorf("the symbol %s is listed twice", diag.Quote(name)).Hintf("remove one")
		}
		a.symbols = append(a.symbols, name)
	}
	if a.alphabet.Given && len(names) == 0 {
		return a.alphabet.Pos.Errorf("the alphabet has no symbols").Hintf("list them, or remove this")
	}
	return a.symbols.checkSize(a.alphabet.Pos)
}

// gatherAlphabet sorts the symbols that are used.
func (a *figure) gatherAlphabet(used []string) error {
	slices.SortFunc(used, func(x, y string) int { return cmp.Or(cmp.Compare(digits(x), digits(y)), strings.Compare(x, y)) })
	a.symbols = slices.Compact(used)
	return a.symbols.checkSize(a.source())
}

func (s alphabet) checkSize(at diag.Pos) error {
	if len(s) > maxSymbols {
		return at.Errorf("there are too many symbols: the limit is %d", maxSymbols).Hintf("let one symbol stand for a class, like digit")
	}
	return nil
}

// digits returns the length of a numeral, so that 5 sorts before 10. Anything else comes after them all.
func digits(symbol string) int {
	if strings.Trim(symbol, "0123456789") != "" {
		return spec.MaxText
	}
	return len(symbol)
}

func (s alphabet) foreign(symbol string, at diag.Pos) *diag.Error {
	err := at.Errorf("%s is not a symbol of this automaton", diag.Quote(symbol))
	if len(s) == 0 {
		return err.Hintf("list the symbols under alphabet")
	}
	return err.Hintf("its symbols are %s; the key alphabet may list more", spoken.FirstFew(s))
}

// areLetters reports whether every symbol is one character.
func (s alphabet) areLetters() bool {
	return !slices.ContainsFunc(s, func(symbol string) bool { return utf8.RuneCountInString(symbol) > 1 })
}

// shownSymbol returns how a symbol is set. The empty word is as the author writes it.
func (a *figure) shownSymbol(symbol int) string {
	switch {
	case symbol != finite.Empty:
		return typesetSymbol(a.symbols[symbol])
	case a.emptySign == 'λ':
		return `$\lambda$`
	case a.emptySign == 'Λ':
		return `$\Lambda$`
	}
	return `$\varepsilon$`
}

func typesetSymbol(text string) string {
	switch text {
	case `\`:
		return `$\backslash$`
	case "$", "{", "}", "#", "%", "&", "_":
		return `\` + text
	case "^":
		return `$\wedge$`
	case "~":
		return `$\sim$`
	case ".":
		// Alone beside an arrow, a plain full stop is a speck.
		return `\textbf{.}`
	case "*", "<", ">", "|":
		return "$" + text + "$"
	default:
		return naming.Typeset(text)
	}
}

func (s alphabet) said(symbol int) string {
	if symbol == finite.Empty {
		return "epsilon"
	}
	return cmp.Or(spoken.Text(s[symbol]), s[symbol])
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

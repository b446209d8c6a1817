// Package naming splits an author's names and numbers from a spec, and says how each is set in type.
package naming

import (
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
)

// Typeset returns how a name or label is set: a letter with any primes and scripts,
// a negative number, a set or a pair as maths, and anything else as it was typed.
func Typeset(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	isTuple := (first == '{' || first == '(') && isPlainMaths(name) && LongestWord(name) <= 1
	isNegative := first == '-' && size < len(name) && strings.Trim(name[1:], "0123456789./") == ""
	switch {
	case name == "{}":
		return `$\emptyset$`
	case isTuple:
		return "$" + strings.NewReplacer("{", `\{`, "}", `\}`).Replace(name) + "$"
	case isNegative, name == "+", name == "-", name == "=":
		return "$" + name + "$"
	case !isMathsLetter(first):
		return name
	}
	return withScripts(name, size)
}

// withScripts sets a name as maths if only primes and scripts follow its first letter, which has the given size.
func withScripts(name string, size int) string {
	maths := name[:size]
	rest := name[size:]
	for _, prime := range [...][2]string{{"′", "'"}, {"’", "'"}, {"″", "''"}} {
		rest = strings.ReplaceAll(rest, prime[0], prime[1])
	}
	primes := strings.Repeat("'", strings.Count(rest, "'"))
	rest = strings.Trim(rest, "'")
	for _, script := range []string{"_", "^"} {
		body, ok := strings.CutPrefix(rest, script)
		if !ok {
			continue
		}
		end := strings.IndexAny(body+"^", "^_")
		rest = body[end:]
		body = strings.TrimSuffix(strings.TrimPrefix(body[:end], "{"), "}")
		if body == "" || !isPlainMaths(body) || strings.ContainsAny(body, "{}") {
			return name
		}
		maths += primes + script + "{" + body + "}"
		primes = ""
	}
	if rest != "" {
		return name
	}
	return "$" + maths + primes + "$"
}

func isPlainMaths(text string) bool {
	foreign := func(r rune) bool { return !isMathsLetter(r) && !strings.ContainsRune("0123456789,.+-/ {}()", r) }
	return !strings.ContainsFunc(text, foreign)
}

func isMathsLetter(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= 'α' && r <= 'ω'
}

// LongestWord returns the length of the longest run of letters.
func LongestWord(text string) (longest int) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	return longest
}

// WidthInLetters estimates the width of a label in letters, counting a TeX command as one.
func WidthInLetters(text string) (count int) {
	command := false
	for _, r := range text {
		command = r == '\\' || command && unicode.IsLetter(r)
		if r == '\\' || !command && !strings.ContainsRune("$_^{}'", r) {
			count++
		}
	}
	return count
}

// Shown returns how an element or name is set.
func Shown(text diag.Text) diag.Text {
	return diag.Text{Value: Typeset(text.Value), Pos: text.Pos}
}

// Numeral writes a number as a decimal if it has one, and otherwise as a fraction.
func Numeral(n *big.Rat) string {
	if places, exact := n.FloatPrec(); exact {
		return n.FloatString(places)
	}
	return n.RatString()
}

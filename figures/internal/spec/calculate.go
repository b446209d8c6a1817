package spec

import (
	"math/big"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
)

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// calculationPattern matches what isCalculation accepts, for editors.
const calculationPattern = `[!^` + superscripts + `]|\*\*|frac|^\$`

var arithmetic = sync.OnceValue(func() *expr.Grammar { return expr.Arithmetic() })

// isCalculation reports whether a text has a sign that only arithmetic has. A dash or a cross is not one: 1-4 and 8×8 mean other things.
func isCalculation(text string) bool {
	return strings.ContainsAny(text, "!^"+superscripts) || strings.Contains(text, "**") || strings.Contains(text, "frac")
}

// Calculate is ParseNumber for a key that wants a number, which may also be written 2^3, 2^{10} - 1 or 5!. Its errors have no place.
func Calculate(text string) (*big.Rat, error) {
	text = WithoutDollars(text)
	if !isCalculation(text) || len(text) > maxDigits {
		return ParseNumber(text)
	}
	tree, err := arithmetic().Parse(diag.Text{Value: withCarets(Tidy(text))})
	if err != nil {
		return nil, notNumber(text)
	}
	number, err := tree.Rational(nil)
	if err != nil {
		return nil, err
	}
	if max(len(new(big.Int).Abs(number.Num()).String()), len(number.Denom().String())) > maxDigits {
		return nil, tooManyDigits()
	}
	return number, nil
}

// WithoutDollars returns what stands between the dollars of a text that is one formula, and any other text as it is.
func WithoutDollars(text string) string {
	if len(text) > 2 && text[0] == '$' && strings.IndexByte(text[1:], '$') == len(text)-2 {
		return text[1 : len(text)-1]
	}
	return text
}

// withCarets writes 2¹⁰ as 2^10.
func withCarets(text string) string {
	var b strings.Builder
	wasRaised := false
	for _, r := range text {
		before, _, isRaised := strings.Cut(superscripts, string(r))
		if isRaised && !wasRaised {
			b.WriteByte('^')
		}
		if isRaised {
			r = rune(digits[len([]rune(before))])
		}
		b.WriteRune(r)
		wasRaised = isRaised
	}
	return b.String()
}

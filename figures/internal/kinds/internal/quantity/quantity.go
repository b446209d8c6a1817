// Package quantity reads numbers as people write them in labels and tables: 3 km, £4, $\frac{1}{2}$, 1,5.
package quantity

import (
	"errors"
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// Quantity is an exact number of some unit.
type Quantity struct {
	Value *big.Rat
	// Unit is as it was written, without TeX, whether before or after the number. It may be empty.
	Unit string
}

// ErrLabel is the answer for a text that does not look like a quantity at all, such as e_1.
var ErrLabel = errors.New("not a quantity")

var (
	// parts finds a sign, a currency, a sign again, a number and a unit.
	parts = lazy.Regexp(`^([-+]?) ?((?:[A-Z]{0,2}\p{Sc}|[A-Z]{3} |Rs\.?|kr\.?)?) ?([-+]?)` +
		`(\.?\d(?:[\d.,'’/ ]*\d)?(?:[eE][-+]?\d+)?)\.? ?((?:[\pL\p{Sc}%‰°][\pL\p{Sc}%‰°/·. ²³]*)?)$`)
	// numeric is the start of what a reader would take for an amount, though it may be none that can be added up.
	numeric = lazy.Regexp(`^(?:\pL+ ?= ?|ca?\. ?|about |\\approx|\\sim|\\[lg]eq?|[-+±~≈<>≤≥(\[{ .\p{Sc}])*` +
		`(?:\pN|√|∞|\\sqrt|\\infty|\\[dt]?frac|(?:π|\\pi|inf)(?:$|/))`)
	ordinal = lazy.Regexp(`^\d*(?:1st|2nd|3rd|\dth)$`)
)

// Read returns the quantity in a text. Its error is ErrLabel, or else says, without
// a place, why something that looks like a quantity has no one value.
func Read(text string) (Quantity, error) {
	if value, err := spec.ParseNumber(text); err == nil {
		return Quantity{Value: value}, nil
	}
	plain := withoutTeX(text)
	found := parts().FindStringSubmatch(plain)
	switch {
	case ordinal().MatchString(plain), found == nil && !numeric().MatchString(plain):
		return Quantity{}, ErrLabel
	case found == nil:
		return Quantity{}, unreadable(text)
	}
	sign, currency, number, unit := found[1]+found[3], found[2], found[4], found[5]
	value, err := readNumber(sign, number, text)
	unit = strings.TrimSpace(strings.TrimSpace(currency) + " " + strings.TrimRight(unit, ". "))
	return Quantity{Value: value, Unit: unit}, err
}

func unreadable(text string) error {
	return diag.Errorf("%s looks like a quantity, but is not one exact number", diag.Quote(text)).
		Hintf("write it like 3, 0.1, 2/3 or 3km")
}

var (
	fraction  = lazy.Regexp(`\\[dt]?frac *(?:\{ *(-?[\d.]+) *\}|(\d)) *(?:\{ *([\d.]+) *\}|(\d))`)
	fontGroup = lazy.Regexp(`\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|mbox) *\{([^{}]*)\}`)
	texSigns  = strings.NewReplacer(
		`\$`, "$", "$", "", `\%`, "%", "{,}", ",", `\,`, " ", `\;`, " ", `\:`, " ", `\ `, " ", `\!`, "",
		`\pounds`, "£", `\textsterling`, "£", `\euro`, "€", `\texteuro`, "€", `\Omega`, "Ω", `\mu`, "µ",
		`^\circ`, "°", `^{\circ}`, "°", `\textdegree`, "°", "º", "°",
		"½", " 1/2", "⅓", " 1/3", "⅔", " 2/3", "¼", " 1/4", "¾", " 3/4")
	// dollars is a price whose sign opens no maths, as a table would have it.
	dollars = lazy.Regexp(`^[^$\\]*\$[^$\\]*$`)
	tie     = lazy.Regexp(`(\d)~`)
)

// withoutTeX returns what a text shows, near enough to read a number from.
func withoutTeX(text string) string {
	if dollars().MatchString(text) {
		text = strings.Replace(text, "$", `\$`, 1)
	}
	text = fraction().ReplaceAllString(spec.Tidy(text), " $1$2/$3$4")
	text = fontGroup().ReplaceAllString(text, "$1")
	text = tie().ReplaceAllString(texSigns.Replace(text), "$1 ")
	return strings.Join(strings.Fields(text), " ")
}

package quantity

import (
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

var (
	// eitherWay is a number whose comma may set off decimals or thousands.
	eitherWay    = lazy.Regexp(`^[1-9]\d{0,2},\d{3}$`)
	decimalComma = lazy.Regexp(`^\d+,\d+(?:[eE][-+]?\d+)?$`)
	// Thousands are set off by one sign, and decimals by another.
	groupedWithPoint = lazy.Regexp(`^([1-9]\d{0,2}(?:(?:,\d{3})+|(?:[ '’]\d{3})+))(?:\.(\d+))?$`)
	groupedWithComma = lazy.Regexp(`^([1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:,(\d+))?$`)
	mixedNumber      = lazy.Regexp(`^(\d+) (\d+/\d+)$`)
	groupSigns       = strings.NewReplacer(",", "", ".", "", " ", "", "'", "", "’", "")
)

// readNumber reads the digits of a quantity. Errors quote its whole text.
func readNumber(sign, digits, text string) (*big.Rat, error) {
	if value, err := spec.ParseNumber(sign + digits); err == nil {
		return value, nil
	}
	terms := []string{digits}
	grouped := groupedWithPoint().FindStringSubmatch(digits)
	if grouped == nil {
		grouped = groupedWithComma().FindStringSubmatch(digits)
	}
	switch {
	case eitherWay().MatchString(digits):
		return nil, diag.Errorf("the comma in %s may set off decimals or thousands", diag.Quote(text)).
			Hintf("write %s or %s", strings.Replace(digits, ",", ".", 1), groupSigns.Replace(digits))
	case decimalComma().MatchString(digits):
		terms[0] = strings.Replace(digits, ",", ".", 1)
	case grouped != nil:
		terms[0] = groupSigns.Replace(grouped[1]) + "." + grouped[2]
	case mixedNumber().MatchString(digits):
		terms = strings.Fields(digits)
	}
	sum := new(big.Rat)
	for _, term := range terms {
		value, err := spec.ParseNumber(sign + term)
		if err != nil {
			return nil, unreadable(text)
		}
		sum.Add(sum, value)
	}
	return sum, nil
}

package quantity

import (
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/internal/lazy"
)

// Series reads quantities that are to be added or compared, and so must agree. The zero value is ready to use.
type Series struct {
	unit string
	// Each of these is the first text of its sort: one that fixed the unit, one like 1,5 and one like 1.500.
	withUnit, withComma, withPoint string
}

var (
	endsInDecimalComma = lazy.Regexp(`\d(?:,|\{,\})(?:\d{1,2}|\d{4,})\D*$`)
	pointOrThousands   = lazy.Regexp(`^[^\d.]*[1-9]\d{0,2}\.\d{3}\D*$`)
)

// Read is the package's Read, but also refuses a text that disagrees with an earlier one.
func (s *Series) Read(text string) (*big.Rat, error) {
	q, err := Read(text)
	if err != nil {
		return nil, err
	}
	if s.withComma == "" && strings.Contains(text, ",") && endsInDecimalComma().MatchString(text) {
		s.withComma = text
	}
	if s.withPoint == "" && strings.Contains(text, ".") && pointOrThousands().MatchString(text) {
		s.withPoint = text
	}
	switch {
	case s.withComma != "" && s.withPoint != "":
		return nil, diag.Errorf("beside the decimal comma of %s, the point in %s may set off thousands",
			diag.Quote(s.withComma), diag.Quote(s.withPoint)).Hintf("write decimals in one way, and thousands with digits alone")
	case q.Unit == "" && q.Value.Sign() == 0: // Nothing is nothing in any unit.
	case s.withUnit == "":
		s.unit, s.withUnit = q.Unit, text
	case singular(q.Unit) != singular(s.unit):
		return nil, diag.Errorf("%s and %s are not in the same unit", diag.Quote(s.withUnit), diag.Quote(text)).
			Hintf("write all in one unit, or all without")
	}
	return q.Value, nil
}

// Unit returns the unit that the quantities share, which may be empty.
func (s *Series) Unit() string { return s.unit }

// singular makes one unit of mile and miles, but not of m and ms.
func singular(unit string) string {
	const shortestWord = len("min")
	if stem := strings.TrimSuffix(unit, "s"); len(stem) >= shortestWord || stem == "hr" {
		return stem
	}
	return unit
}

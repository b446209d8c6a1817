package spec

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
)

const maxDigits = 100

// errNotNumber is the cause of an error about a number's form, as against its size.
var errNotNumber = errors.New("not a number")

// ParseNumber reads 3, 0.1, 2/3 or 1e-3 exactly, always in base ten. Its errors have no place.
func ParseNumber(text string) (*big.Rat, error) {
	if short := parseShort(text); short != nil {
		return short, nil
	}
	text = Tidy(text)
	top, bottom, isFraction := strings.Cut(text, "/")
	number, err := parseDecimal(top)
	if err == nil && isFraction {
		var divisor *big.Rat
		divisor, err = parseDecimal(bottom)
		if err == nil {
			if divisor.Sign() == 0 {
				return nil, diag.Errorf("the number %s divides by zero", diag.Quote(text))
			}
			number.Quo(number, divisor)
		}
	}
	if errors.Is(err, errNotNumber) {
		return nil, notNumber(text)
	}
	if err != nil {
		return nil, err
	}
	return number, nil
}

// parseShort reads a few plain digits with perhaps a point, which is nearly every number, without big arithmetic.
func parseShort(text string) *big.Rat {
	const longest = 18
	whole, fraction, _ := strings.Cut(unsigned(text), ".")
	if len(text) > longest || !isDigits(whole) || fraction != "" && !isDigits(fraction) {
		return nil
	}
	top, bottom := int64(0), int64(1)
	for i, digit := range []byte(whole + fraction) {
		top = 10*top + int64(digit-'0')
		if i >= len(whole) {
			bottom *= 10
		}
	}
	for _, factor := range [...]int64{2, 5} {
		for top%factor == 0 && bottom%factor == 0 {
			top, bottom = top/factor, bottom/factor
		}
	}
	if text[0] == '-' {
		top = -top
	}
	// The fraction is in its lowest terms, so its denominator can be set in place.
	number := new(big.Rat).SetInt64(top)
	number.Denom().SetInt64(bottom)
	return number
}

func parseDecimal(text string) (*big.Rat, error) {
	mantissa, exponent, scaled := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "e")
	whole, fraction, _ := strings.Cut(unsigned(mantissa), ".")
	if !isDigits(whole+fraction) || scaled && !isDigits(unsigned(exponent)) {
		return nil, errNotNumber
	}
	power := int64(0)
	if scaled {
		power, _ = strconv.ParseInt(exponent, 10, 16) // overflow gives the largest, which is refused below
	}
	// Count the digits that the number has when written out.
	typed := int64(len(whole) + len(fraction))
	beforePoint := int64(len(whole)) + power
	afterPoint := int64(len(fraction)) - power
	if max(typed, beforePoint, afterPoint) > maxDigits {
		return nil, tooManyDigits()
	}
	number, _ := new(big.Int).SetString(whole+fraction, 10)
	if mantissa[0] == '-' {
		number.Neg(number)
	}
	power -= int64(len(fraction))
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(max(power, -power)), nil)
	if power < 0 {
		return new(big.Rat).SetFrac(number, scale), nil
	}
	return new(big.Rat).SetInt(number.Mul(number, scale)), nil
}

func tooManyDigits() error {
	return diag.Errorf("this number is too long: the limit is %d digits", maxDigits)
}

func unsigned(text string) string {
	if strings.IndexAny(text, "+-") == 0 {
		return text[1:]
	}
	return text
}

func notNumber(text string) *diag.Error {
	err := diag.Errorf("expected a number, found %s", diag.Quote(text))
	err.Cause = errNotNumber
	err.Hint = "write it like 3, 0.1, 2/3 or 2^3"
	if hint := numberHint(text); hint != "" {
		err.Hint = hint
	}
	return err
}

// numberHint mends a number that is written in some other way, or returns "".
func numberHint(text string) string {
	text = Tidy(text)
	if len(text) > maxDigits {
		return ""
	}
	if whole, rest, _ := strings.Cut(unsigned(text), ","); isDigits(whole) && isDigits(rest) {
		hint := "write a decimal point, not a comma: " + strings.Replace(text, ",", ".", 1)
		if len(rest) == 3 {
			hint += ", or " + strings.Replace(text, ",", "", 1) + " for thousands"
		}
		return hint
	}
	if from, to, _ := strings.Cut(text, "-"); isDigits(from) && isDigits(to) {
		return "a range is written " + from + ".." + to
	}
	if strings.Contains(text, ",") && strings.Trim(text, digits+"+-./, ") == "" {
		return "a list goes in square brackets, and a number has no commas"
	}
	return ""
}

// commaFault refuses a number whose decimal comma a list has taken for its own.
func (n *Node) commaFault() error {
	if n.afterComma == "" {
		return nil
	}
	return decimalComma(n.Pos, n.Text+","+n.afterComma)
}

// Number is an exact number.
func Number() Type[*big.Rat] {
	return Type[*big.Rat]{"a number", Schema{Type: []string{"number", "string"}}, parseNumber}
}

func parseNumber(n *Node) (*big.Rat, error) {
	if n.Form != Scalar {
		return nil, n.Expected("a number")
	}
	if err := n.commaFault(); err != nil {
		return nil, err
	}
	number, err := Calculate(n.Text)
	return number, n.Pos.Place(err)
}

// outOfBounds is the error for a value that is not what doc says, naming the limit if it lies above.
func outOfBounds(n *Node, doc string, above bool, limit string) *diag.Error {
	// A comment after a number takes nothing from it.
	err := (&Node{Form: n.Form, Pos: n.Pos, Text: n.Text, Commented: n.Commented && n.Form == Null}).Expected(doc)
	if above {
		err.Hint = "the limit is " + limit
	} else if hint := numberHint(n.Text); hint != "" && err.Hint == "" {
		err.Hint = hint
	}
	return err
}

func plainFloat(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// Float is a number within bounds, for what need not be exact.
func Float(least, most float64) Type[float64] {
	doc := "a number from " + plainFloat(least) + " to " + plainFloat(most)
	return Type[float64]{doc, Number().Schema, func(n *Node) (float64, error) {
		number, err := parseNumber(n)
		if err != nil {
			return 0, err
		}
		value, _ := number.Float64()
		if value < least || value > most {
			return 0, outOfBounds(n, doc, value > most, plainFloat(most))
		}
		return value, nil
	}}
}

// IsNumber reports whether ParseNumber reads a text.
func IsNumber(text string) bool {
	_, err := ParseNumber(text)
	return err == nil
}

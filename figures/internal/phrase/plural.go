package phrase

import (
	"math/big"
	"strings"
)

// Wording is a phrase in one language. A count takes the first of Special that fits it, or else One if it is
// singular and there is such a form, or else Other.
type Wording struct {
	Special    []Form
	One, Other string
}

// Form is a wording for the counts from Low to High. If Modulus is not 0, it is their remainders that must lie there.
type Form struct {
	Low, High, Modulus int
	Text               string
}

func (w Wording) form(count int, singular bool) string {
	for _, f := range w.Special {
		n := count
		if f.Modulus > 0 {
			n %= f.Modulus
		}
		if f.Low <= n && n <= f.High {
			return f.Text
		}
	}
	if singular && w.One != "" {
		return w.One
	}
	return w.Other
}

// IsSingular reports whether a number, such as 1, 0.5 or 3/2, takes a noun in the singular. In French all below 2 do.
func (l Language) IsSingular(number string) bool {
	size := strings.TrimPrefix(number, "-")
	if l.Code != "fr" {
		return size == "1"
	}
	if strings.Trim(size, "0123456789./") != "" {
		return false
	}
	value, ok := new(big.Rat).SetString(size)
	return ok && value.Cmp(big.NewRat(2, 1)) < 0
}

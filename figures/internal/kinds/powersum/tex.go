package powersum

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	solver "bookfig/solvers/powersum"
)

// term is a signed multiple of something: of a power of n, or of an unknown.
type term struct {
	factor *big.Rat
	of     string
}

// script returns a subscript or superscript, in braces only if it needs them.
func script(mark string, n int) string {
	digits := strconv.Itoa(n)
	if len(digits) > 1 {
		return mark + "{" + digits + "}"
	}
	return mark + digits
}

// raised returns base^exponent, leaving out an exponent of 1.
func raised(base string, exponent int) string {
	if exponent == 1 {
		return base
	}
	return base + script("^", exponent)
}

// termsOf lists a polynomial's terms, highest first.
func termsOf(p solver.Polynomial) []term {
	var terms []term
	for k, c := range slices.Backward(p) {
		switch {
		case c.Sign() == 0:
		case k == 0:
			terms = append(terms, term{c, ""})
		default:
			terms = append(terms, term{c, raised("n", k)})
		}
	}
	return terms
}

func factorTerms(f solver.Factor) []term {
	p := make(solver.Polynomial, len(f.Coefficients))
	for k, c := range f.Coefficients {
		p[k] = new(big.Rat).SetInt(c)
	}
	return termsOf(p)
}

// sign returns what goes before the term.
func (t term) sign(first bool) string {
	switch {
	case t.factor.Sign() < 0:
		return "-"
	case first:
		return ""
	}
	return "+"
}

// tex returns the term without its sign.
func (t term) tex() string {
	size := new(big.Rat).Abs(t.factor)
	switch {
	case !size.IsInt():
		return fmt.Sprintf(`\frac{%s}{%s}%s`, size.Num(), size.Denom(), t.of)
	case size.RatString() == "1" && t.of != "":
		return t.of
	}
	return size.RatString() + t.of
}

func sumTeX(terms []term) string {
	var words []string
	for i, t := range terms {
		if i == 0 {
			words = append(words, t.sign(true)+t.tex())
		} else {
			words = append(words, t.sign(false), t.tex())
		}
	}
	return strings.Join(words, " ")
}

func productTeX(factors []solver.Factor) string {
	var product strings.Builder
	for _, f := range factors {
		terms := factorTerms(f)
		base := sumTeX(terms)
		if len(terms) > 1 {
			base = "(" + base + ")"
		}
		product.WriteString(raised(base, f.Exponent))
	}
	return product.String()
}

// tex returns the formula on one line.
func (s formula) tex(form string) string {
	if form == "expanded" {
		return sumTeX(termsOf(s.expanded))
	}
	product := productTeX(s.factored.Factors)
	if s.factored.Denominator.Cmp(big.NewInt(1)) == 0 {
		return product
	}
	return fmt.Sprintf(`\frac{%s}{%s}`, product, s.factored.Denominator)
}

// seriesTeX returns the sum written out to n, or to the letter n if that is nil.
func seriesTeX(power int, n *big.Int) string {
	if n == nil {
		return fmt.Sprintf(`%s + %s + \cdots + %s`, raised("1", power), raised("2", power), raised("n", power))
	}
	const mostWrittenOut = 5
	if n.Cmp(big.NewInt(mostWrittenOut)) > 0 {
		return fmt.Sprintf(`%s + %s + \cdots + %s`, raised("1", power), raised("2", power), raised(n.String(), power))
	}
	if n.Sign() == 0 {
		return `\sum_{k=1}^{0} ` + raised("k", power)
	}
	terms := make([]string, n.Int64())
	for k := range terms {
		terms[k] = raised(strconv.Itoa(k+1), power)
	}
	return strings.Join(terms, " + ")
}

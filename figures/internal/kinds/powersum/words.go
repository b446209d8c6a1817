package powersum

import (
	"fmt"
	"math/big"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
)

// Alt text reads out no formula or value longer than these.
const (
	maxFormulaWords = 55
	maxValueDigits  = 30
)

var texToWords = strings.NewReplacer(
	"^2", " squared", "^3", " cubed", "^", " to the power ",
	`\frac{`, "", "}{", "/", "{", "", "}", " ",
	"+", "plus", "-", "minus ", ")(", ") times (", "(", " times (",
)

var unknownsToWords = strings.NewReplacer("_", "", "{", "", "}", "", "+", "plus", "a", " a")

// inWords reads the formula aloud.
func (s formula) inWords(form string) string {
	tex := sumTeX(termsOf(s.expanded))
	if form == "factored" {
		tex = productTeX(s.factored.Factors)
		if len(s.factored.Factors) > 1 {
			tex += ", all over " + s.factored.Denominator.String()
		}
	}
	return naming.SingleSpaced(texToWords.Replace(tex))
}

// subject names the sum in words.
func (p *figure) subject(n *big.Int) string {
	last := "n"
	if n != nil && n.IsInt64() {
		last = n.String()
	}
	of := "the whole numbers from 1 to " + last
	switch power := p.power.Value; power {
	case 1:
		return "the sum of " + of
	case 2:
		return "the sum of the squares of " + of
	case 3:
		return "the sum of the cubes of " + of
	default:
		return fmt.Sprintf("the sum of %s, each to the power %d,", of, power)
	}
}

func (p *figure) describeProblem() string {
	return fmt.Sprintf("An equation to complete: %s equals a question mark.", p.subject(p.n.Value))
}

func (p *figure) describeSolution(s formula) (alt, description string) {
	alt = fmt.Sprintf("An equation: %s equals %s.", p.subject(nil), s.inWords(p.form.Value))
	if len(strings.Fields(alt)) > maxFormulaWords {
		description = alt
		degree := p.power.Value + 1
		alt = fmt.Sprintf("An equation: %s equals a polynomial in n of degree %d, whose leading coefficient is %s.",
			p.subject(nil), degree, s.expanded[degree].RatString())
	}
	return alt, description
}

func (p *figure) describeValue(value *big.Rat) string {
	digits := value.RatString()
	if len(digits) > maxValueDigits {
		return fmt.Sprintf("When n is %s, the sum has %d digits.", p.n.Value, len(digits))
	}
	return fmt.Sprintf("When n is %s, the sum is %s.", p.n.Value, digits)
}

func (p *figure) describeEquations(s formula, rows []equationRow) (alt, description string) {
	alt = fmt.Sprintf("Suppose that %s is a polynomial S of degree %d. Comparing powers of n in S(n + 1) minus S(n), with S(0) = 0, "+
		"gives %d simultaneous equations for its coefficients, which are solved from the highest down.",
		p.subject(nil), p.power.Value+1, len(rows))
	var sentences []string
	for _, row := range rows {
		left := naming.SingleSpaced(unknownsToWords.Replace(sumTeX(row.terms)))
		sentences = append(sentences, left+" equals "+row.total+".")
	}
	return alt, fmt.Sprintf("%s So S(n) is %s.", strings.Join(sentences, " "), s.inWords(p.form.Value))
}

func describePairing(count, columnTotal, sum string) string {
	return fmt.Sprintf("The sum S of the whole numbers from 1 to %s, written above its reverse. "+
		"Each of the %s columns adds up to %s, and together they make twice S. So S is %s.", count, count, columnTotal, sum)
}

func describeDots(proof pictureProof, power, n int, sum string) string {
	switch power {
	case 1:
		return fmt.Sprintf("A staircase of solid dots, in rows of 1 to %d, and a copy in hollow dots, turned upside down. "+
			"Together they fill a rectangle of %d by %d dots, so each staircase has %s.", n, n, n+1, sum)
	case 2:
		return fmt.Sprintf("Squares of dots with sides 1 to %d are stacked down both sides of a rectangle %d wide and %d high. "+
			"A third stack, beside it, is peeled into L-shaped layers, which straighten into the rows that fill the middle. "+
			"So the squares add up to a third of the rectangle, which is %s.", n, proof.width, proof.height, sum)
	}
	return fmt.Sprintf("A square of dots with side %d, cut into L-shaped bands of widths 1 to %d. "+
		"The band of width k holds k squares of side k, one of them in two halves when k is even. "+
		"So the cubes of 1 to %d add up to %d squared, which is %s.", proof.width, n, n, proof.width, sum)
}

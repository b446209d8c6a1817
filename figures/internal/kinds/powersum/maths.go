package powersum

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// In ems: how far a line of maths reaches above and below its middle, with and without a fraction or a sum.
const (
	tallHalfLine = 1.35
	halfLine     = 0.78
)

// A last line is a stub if stubsInALine of it fit in the width. The others narrow to lengthen it, down to leastFill of the width.
const (
	stubsInALine = 3
	leastFill    = 0.7
)

// display makes a label of TeX maths.
func display(tex string) string { return `$\displaystyle ` + tex + "$" }

func mathsWidth(t *typist.Typist, tex string) float64 { return t.Width(scene.Text, display(tex)) }

// write sets maths on the line at height y, and returns the corners of its box.
func write(t *typist.Typist, part, tex string, x, y float64, align typist.Align) (low, high scene.Point) {
	t.Set(part, scene.Text, display(tex), scene.Fixed(x, y), align)
	width := mathsWidth(t, tex)
	half := halfHeight(t, tex)
	x -= float64(width * float64(1-align) / 2)
	return scene.Fixed(x, y-half), scene.Fixed(x+width, y+half)
}

// halfHeight is how far a line reaches above and below its middle, leading included.
func halfHeight(t *typist.Typist, tex string) float64 {
	if strings.Contains(tex, `\frac`) || strings.Contains(tex, `\sum`) {
		return t.Em(tallHalfLine)
	}
	return t.Em(halfLine)
}

// digitGroups cuts a long number into groups of five digits, counted from its end.
func digitGroups(n *big.Int) []string {
	const groupSize = 5
	digits := strings.TrimPrefix(n.String(), "-")
	var groups []string
	for digits != "" {
		size := (len(digits)-1)%groupSize + 1
		groups = append(groups, digits[:size]+`\,`)
		digits = digits[size:]
	}
	return groups
}

// breakablePieces returns terms as the pieces between which a line may break. A term wider than a line breaks among its digits.
func breakablePieces(t *typist.Typist, terms []term, width float64) []string {
	var pieces []string
	for i, each := range terms {
		sign := each.sign(i == 0)
		if i > 0 {
			sign = "{}" + sign + " "
		}
		whole := sign + each.tex()
		groups := digitGroups(each.factor.Num())
		if mathsWidth(t, whole) <= width || len(groups) <= 2 {
			pieces = append(pieces, whole)
			continue
		}
		groups[0] = sign + groups[0]
		groups[len(groups)-1] += each.of
		if !each.factor.IsInt() {
			groups = append(groups, "/"+each.factor.Denom().String())
		}
		pieces = append(pieces, groups...)
	}
	return pieces
}

// breakLines fills lines of a width with pieces, as evenly as their number allows.
func breakLines(t *typist.Typist, pieces []string, width float64) []string {
	widths := make([]float64, len(pieces))
	for i, piece := range pieces {
		widths[i] = mathsWidth(t, piece)
	}
	fill := func(width float64) (lines []string) {
		used := 0.0
		for i, piece := range pieces {
			used += widths[i]
			if i == 0 || used > width {
				lines = append(lines, piece)
				used = widths[i]
			} else {
				lines[len(lines)-1] += strings.TrimPrefix(piece, "{}")
			}
		}
		return lines
	}
	lines := fill(width)
	endsInStub := func() bool { return len(lines) > 1 && stubsInALine*mathsWidth(t, lines[len(lines)-1]) < width }
	for narrower := width; endsInStub() && narrower > leastFill*width; {
		narrower -= t.Em(1)
		next := fill(narrower)
		if len(next) > len(lines) {
			break
		}
		lines = next
	}
	return lines
}

// lines returns the formula broken to a width.
func (s formula) lines(t *typist.Typist, form string, width float64) []string {
	if whole := s.tex(form); mathsWidth(t, whole) <= width || len(s.expanded) <= 3 {
		return []string{whole}
	}
	if form == "expanded" {
		return breakLines(t, breakablePieces(t, termsOf(s.expanded), width), width)
	}
	factors := s.factored.Factors
	last := factors[len(factors)-1]
	if len(last.Coefficients) == 2 {
		return []string{s.tex(form)}
	}
	outside := productTeX(factors[:len(factors)-1])
	pieces := []string{fmt.Sprintf(`\frac{%s}{%s}`, outside, s.factored.Denominator)}
	if mathsWidth(t, pieces[0]) > width {
		pieces = []string{outside}
	}
	inside := breakablePieces(t, factorTerms(last), width-t.Em(1))
	inside[0] = `\bigl(` + inside[0]
	inside[len(inside)-1] += `\bigr)`
	if pieces[0] == outside {
		inside = slices.Concat(inside, []string{"/"}, digitGroups(s.factored.Denominator))
	}
	return breakLines(t, append(pieces, inside...), width)
}

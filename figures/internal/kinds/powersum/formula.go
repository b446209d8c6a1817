package powersum

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// display makes a label of TeX maths.
func display(tex string) string { return `$\displaystyle ` + tex + "$" }

func sumWidth(t *typist.Typist, tex string) float64 { return t.Width(scene.Text, display(tex)) }

// write sets maths on the line at height y, and returns the corners of its box.
func write(t *typist.Typist, part, tex string, x, y float64, align typist.Align) (low, high scene.Point) {
	t.Set(part, scene.Text, display(tex), scene.Fixed(x, y), align)
	width := sumWidth(t, tex)
	half := halfHeight(t, tex)
	x -= float64(width * float64(1-align) / 2)
	return scene.Fixed(x, y-half), scene.Fixed(x+width, y+half)
}

// halfHeight is how far a line reaches above and below its middle, leading included.
func halfHeight(t *typist.Typist, tex string) float64 {
	if strings.Contains(tex, `\frac`) || strings.Contains(tex, `\sum`) {
		return t.Em(1.35)
	}
	return t.Em(0.78)
}

// sumDigits cuts a long number into groups of five digits, counted from its end.
func sumDigits(n *big.Int) []string {
	digits := strings.TrimPrefix(n.String(), "-")
	var groups []string
	for size := (len(digits)-1)%5 + 1; digits != ""; digits, size = digits[size:], 5 {
		groups = append(groups, digits[:size]+`\,`)
	}
	return groups
}

// sumPieces returns terms as the pieces between which a line may break. A term wider than a line breaks among its digits.
func sumPieces(t *typist.Typist, terms []sumTerm, width float64) []string {
	var pieces []string
	for i, term := range terms {
		sign := term.sign(i == 0)
		if i > 0 {
			sign = "{}" + sign + " "
		}
		if whole := sign + term.tex(); sumWidth(t, whole) <= width || len(sumDigits(term.factor.Num())) <= 2 {
			pieces = append(pieces, whole)
			continue
		}
		groups := sumDigits(term.factor.Num())
		groups[0] = sign + groups[0]
		groups[len(groups)-1] += term.of
		if !term.factor.IsInt() {
			groups = append(groups, "/"+term.factor.Denom().String())
		}
		pieces = append(pieces, groups...)
	}
	return pieces
}

// sumBreak fills lines of a width with pieces, as evenly as their number allows.
func sumBreak(t *typist.Typist, pieces []string, width float64) []string {
	widths := make([]float64, len(pieces))
	for i, piece := range pieces {
		widths[i] = sumWidth(t, piece)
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
	// Only a stub of a last line is worth narrowing the others for.
	for narrower := width; len(lines) > 1 && 3*sumWidth(t, lines[len(lines)-1]) < width && narrower > 0.7*width; {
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
	if whole := s.tex(form); sumWidth(t, whole) <= width || len(s.expanded) <= 3 {
		return []string{whole}
	}
	if form == "expanded" {
		return sumBreak(t, sumPieces(t, sumTerms(s.expanded), width), width)
	}
	factors := s.factored.Factors
	last := factors[len(factors)-1]
	if len(last.Coefficients) == 2 {
		return []string{s.tex(form)}
	}
	outside := sumProduct(factors[:len(factors)-1])
	pieces := []string{fmt.Sprintf(`\frac{%s}{%s}`, outside, s.factored.Denominator)}
	if sumWidth(t, pieces[0]) > width {
		pieces = []string{outside}
	}
	inside := sumPieces(t, factorTerms(last), width-t.Em(1))
	inside[0] = `\bigl(` + inside[0]
	inside[len(inside)-1] += `\bigr)`
	if pieces[0] == outside {
		inside = slices.Concat(inside, []string{"/"}, sumDigits(s.factored.Denominator))
	}
	return sumBreak(t, append(pieces, inside...), width)
}

// statement is a left-hand side and what it equals, with the anchors of each.
type statement struct {
	leftPart, left, rightPart string
	right                     func(width float64) []string
}

// setStatements sets statements below y with their equals signs aligned, and returns their foot.
// If a long right-hand side would have little room, each starts on a line of its own.
func setStatements(t *typist.Typist, y float64, statements ...statement) float64 {
	equals, x := sumWidth(t, "{}={}"), 0.0
	for _, s := range statements {
		x = max(x, sumWidth(t, s.left))
	}
	room := t.Room.Width - x - equals - 1
	dropped := x > t.Em(4) && slices.ContainsFunc(statements, func(s statement) bool {
		lines := s.right(max(room, t.Em(6)))
		return len(lines) > 2 || sumWidth(t, lines[0]) > room || len(lines) > 1 && 2*room < t.Room.Width
	})
	if dropped {
		x = t.Em(1)
		room = t.Room.Width - x - equals - 1
	}
	for _, s := range statements {
		lines := s.right(room)
		half := max(halfHeight(t, s.left), halfHeight(t, lines[0]))
		var low, high scene.Point
		if dropped {
			half = halfHeight(t, s.left)
			low, high = write(t, s.leftPart, s.left, 0, y-half, typist.Start)
			y, half = y-half-half, halfHeight(t, lines[0])
		} else {
			low, high = write(t, s.leftPart, s.left, x, y-half, typist.End)
		}
		if s.leftPart != "" {
			t.MarkBox(s.leftPart, s.leftPart, low, high)
		}
		write(t, "", "{}={}", x, y-half, typist.Start)
		top, right := y, 0.0
		for i, line := range lines {
			if i > 0 {
				half = halfHeight(t, line)
			}
			_, high := write(t, s.rightPart, line, x+equals, y-half, typist.Start)
			y, right = y-half-half, max(right, high.Offset.X)
		}
		if s.rightPart != "" {
			t.MarkBox(s.rightPart, s.rightPart, scene.Fixed(x+equals, y), scene.Fixed(right, top))
		}
		y -= t.Em(0.3)
	}
	return y
}

func (p *figure) drawProblem(t *typist.Typist, _ formula) error {
	setStatements(t, 0, statement{"sum", sumSeries(p.power.Value, p.n.Value), "formula", func(float64) []string { return []string{"{?}"} }})
	t.Alt = fmt.Sprintf("An equation to complete: %s equals a question mark.", p.subject(p.n.Value))
	return nil
}

func (p *figure) formulaStatement(t *typist.Typist, s formula, leftPart, left string) statement {
	return statement{leftPart, left, "formula", func(width float64) []string { return s.lines(t, p.form.Value, width) }}
}

func (p *figure) drawSolution(t *typist.Typist, s formula) error {
	const mostWords, mostDigits = 55, 30
	statements := []statement{p.formulaStatement(t, s, "sum", sumSeries(p.power.Value, nil))}
	t.Alt = fmt.Sprintf("An equation: %s equals %s.", p.subject(nil), s.inWords(p.form.Value))
	if len(strings.Fields(t.Alt)) > mostWords {
		t.Alt, t.Description = fmt.Sprintf("An equation: %s equals a polynomial in n of degree %d, whose leading coefficient is %s.",
			p.subject(nil), p.power.Value+1, s.expanded[p.power.Value+1].RatString()), t.Alt
	}
	if p.n.Given {
		value := s.expanded.At(p.n.Value)
		statements = append(statements, statement{"", sumSeries(p.power.Value, p.n.Value), "value", func(width float64) []string {
			return sumBreak(t, sumPieces(t, []sumTerm{{value, ""}}, width), width)
		}})
		if digits := value.RatString(); len(digits) <= mostDigits {
			t.Alt += fmt.Sprintf(" When n is %s, the sum is %s.", p.n.Value, digits)
		} else {
			t.Alt += fmt.Sprintf(" When n is %s, the sum has %d digits.", p.n.Value, len(digits))
		}
	}
	setStatements(t, 0, statements...)
	return nil
}

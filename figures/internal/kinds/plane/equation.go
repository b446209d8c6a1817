package plane

import (
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

const (
	maxEquationDepth  = 32
	maxEquationLength = 2000
	// maxEquationBits allows a coefficient to be made of a few numbers of 100 digits.
	maxEquationBits = 1400
	equationHint    = "write a line like x + 2y = 7 or y = x/2 + 1"
)

// linearForm holds the coefficients of x, y and 1.
type linearForm [3]big.Rat

func (f *linearForm) constant() bool { return f[0].Sign() == 0 && f[1].Sign() == 0 }

func (f *linearForm) times(k *big.Rat) *linearForm {
	var product linearForm
	for i := range f {
		if f[i].Sign() != 0 {
			product[i].Mul(&f[i], k)
		}
	}
	return &product
}

func (f *linearForm) add(g *linearForm, negated bool) {
	for i := range f {
		switch {
		case g[i].Sign() == 0:
		case negated:
			f[i].Sub(&f[i], &g[i])
		default:
			f[i].Add(&f[i], &g[i])
		}
	}
}

// equationParser reads a linear equation in x and y. Products, written or
// implied, and quotients go from left to right, so 2/3 x is two thirds of x.
type equationParser struct {
	text      diag.Text
	at, depth int
}

func parseEquation(text diag.Text) (geometry.Line, error) {
	p := &equationParser{text: text}
	if len(text.Value) > maxEquationLength {
		return geometry.Line{}, p.fault(0, "an equation may have at most %d characters", maxEquationLength).Hintf(equationHint)
	}
	inMaths := p.take("$")
	left, err := p.sum()
	if err != nil {
		return geometry.Line{}, err
	}
	if !p.take("=") {
		return geometry.Line{}, p.unexpected(`"="`)
	}
	right, err := p.sum()
	if err != nil {
		return geometry.Line{}, err
	}
	if inMaths && !p.take("$") {
		return geometry.Line{}, p.unexpected(`"$"`)
	}
	if p.rest() != "" {
		return geometry.Line{}, p.unexpected("the end of the equation")
	}
	left.add(right, true)
	if left.constant() {
		truth := "no point"
		if left[2].Sign() == 0 {
			truth = "every point"
		}
		return geometry.Line{}, p.fault(0, "this equation is not a line: %s satisfies it", truth).Hintf("it needs a term in x or y that does not cancel")
	}
	return geometry.Line{A: &left[0], B: &left[1], C: left[2].Neg(&left[2])}, nil
}

// rest skips spaces, and returns what is left to read.
func (p *equationParser) rest() string {
	rest := strings.TrimLeftFunc(p.text.Value[p.at:], unicode.IsSpace)
	p.at = len(p.text.Value) - len(rest)
	return rest
}

func (p *equationParser) take(spellings ...string) bool {
	rest := p.rest()
	for _, s := range spellings {
		if strings.HasPrefix(rest, s) {
			p.at += len(s)
			return true
		}
	}
	return false
}

func (p *equationParser) takeMinus() bool { return p.take("-", "−", "–", "‐", "‑") }

func (p *equationParser) fault(at int, format string, args ...any) *diag.Error {
	return p.text.At(at).Errorf(format, args...)
}

func (p *equationParser) unexpected(wanted string) error {
	rest := p.rest()
	r, _ := utf8.DecodeRuneInString(rest)
	switch {
	case rest == "":
		return p.fault(p.at, "expected %s, but the equation ends here", wanted).Hintf(equationHint)
	case strings.ContainsRune("^²³", r):
		return p.fault(p.at, "a straight line's equation is linear: it has no powers").Hintf(equationHint)
	case strings.ContainsRune("<>≤≥≠", r):
		return p.fault(p.at, "an inequality is not a line").Hintf("write = for the line itself; keep chooses the side that stays white")
	case r == ',':
		return p.fault(p.at, "expected %s, found a comma", wanted).Hintf("write decimals with a point, like 0.5, and several lines as a list: [x = 1, y = 2]")
	case unicode.IsLetter(r) && !strings.ContainsRune("xyXY", r):
		name := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
		return p.fault(p.at, "unknown name %s in an equation", diag.Quote(name)).Hintf("use only x, y and numbers such as 3, 0.1 or 2/3")
	}
	return p.fault(p.at, "expected %s, found %s", wanted, diag.Quote(string(r))).Hintf(equationHint)
}

func (p *equationParser) sum() (*linearForm, error) {
	sum, err := p.product()
	for err == nil {
		negated := p.takeMinus()
		if !negated && !p.take("+") {
			break
		}
		var term *linearForm
		term, err = p.product()
		if err == nil {
			sum.add(term, negated)
			err = p.checkSize(sum)
		}
	}
	return sum, err
}

func (p *equationParser) product() (*linearForm, error) {
	product, err := p.signed()
	for err == nil {
		divides := p.take("/", "÷")
		if !divides && !p.take("*", "×", "·", "⋅", `\cdot`, `\times`) && !p.impliesProduct() {
			break
		}
		p.rest()
		at := p.at
		var factor *linearForm
		factor, err = p.signed()
		if err == nil {
			product, err = p.combine(product, factor, divides, at)
		}
	}
	return product, err
}

// impliesProduct is false before a number: x2 and 1 1/2 more likely mean something else.
func (p *equationParser) impliesProduct() bool {
	rest := p.rest()
	return rest != "" && strings.Contains("xyXY({", rest[:1])
}

// combine multiplies or divides f by g, which stands at the given offset.
func (p *equationParser) combine(f, g *linearForm, divides bool, at int) (*linearForm, error) {
	switch {
	case divides && !g.constant():
		return nil, p.fault(at, "dividing by x or y is not linear").Hintf(equationHint)
	case divides && g[2].Sign() == 0:
		return nil, p.fault(at, "this divides by zero").Hintf("write an upright line like x = 3")
	case divides:
		f = f.times(g[2].Inv(&g[2]))
	case g.constant():
		f = f.times(&g[2])
	case f.constant():
		f = g.times(&f[2])
	default:
		return nil, p.fault(at, "a product of two terms in x or y is not linear").Hintf(equationHint)
	}
	return f, p.checkSize(f)
}

func (p *equationParser) checkSize(f *linearForm) error {
	for i := range f {
		if f[i].Sign() != 0 && max(f[i].Num().BitLen(), f[i].Denom().BitLen()) > maxEquationBits {
			return p.fault(0, "the numbers in this equation grow past the limit of 400 digits").Hintf("use shorter numbers")
		}
	}
	return nil
}

func (p *equationParser) signed() (*linearForm, error) {
	negated := p.takeMinus()
	if !negated {
		p.take("+")
	}
	f, err := p.factor()
	if err == nil && negated {
		f = f.times(big.NewRat(-1, 1))
	}
	return f, err
}

func (p *equationParser) factor() (*linearForm, error) {
	var f linearForm
	switch {
	case p.take("x", "X"):
		f[0].SetInt64(1)
	case p.take("y", "Y"):
		f[1].SetInt64(1)
	case p.take("("):
		return p.bracketed(")")
	case p.take("{"):
		return p.bracketed("}")
	case p.take(`\frac`, `\tfrac`, `\dfrac`):
		return p.fraction()
	default:
		rest := p.rest()
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789."))]
		if digits == "" {
			return nil, p.unexpected("a number, x or y")
		}
		number, err := spec.ParseNumber(digits)
		if err != nil {
			return nil, p.text.At(p.at).Place(err)
		}
		f[2].Set(number)
		p.at += len(digits)
	}
	return &f, nil
}

func (p *equationParser) bracketed(closing string) (*linearForm, error) {
	p.depth++
	if p.depth > maxEquationDepth {
		return nil, p.fault(p.at-1, "brackets may nest at most %d deep", maxEquationDepth).Hintf(equationHint)
	}
	f, err := p.sum()
	p.depth--
	if err == nil && !p.take(closing) {
		err = p.unexpected(diag.Quote(closing))
	}
	return f, err
}

func (p *equationParser) fraction() (*linearForm, error) {
	var parts [2]*linearForm
	var at int
	for i := range parts {
		if !p.take("{") {
			return nil, p.unexpected(`"{"`)
		}
		var err error
		at = p.at
		parts[i], err = p.bracketed("}")
		if err != nil {
			return nil, err
		}
	}
	return p.combine(parts[0], parts[1], true, at)
}

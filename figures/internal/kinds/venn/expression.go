package venn

import (
	"cmp"
	"math/bits"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/internal/prose"
)

// vennRegions is a set of regions. Bit r stands for region r, which lies within just the sets whose bits r has.
type vennRegions uint8

func (v vennRegions) has(region int) bool { return v>>region&1 == 1 }

func (v vennRegions) count() int { return bits.OnesCount8(uint8(v)) }

func (n vennNames) everything() vennRegions { return vennRegions(1<<(1<<len(n.sets)) - 1) }

func (n vennNames) within(set int) vennRegions {
	return [...]vennRegions{0b10101010, 0b11001100, 0b11110000}[set] & n.everything()
}

// vennTerm is a part of an expression: what it comes to, and how it is set as maths.
type vennTerm struct {
	regions vennRegions
	tex     string
	// bare is tex without its outer brackets, if it has any.
	bare string
}

type parser struct {
	vennNames
	text   diag.Text
	tokens []token
	depth  int
}

// parse reads a set expression. It has no order of operations, since books disagree on one.
func (n vennNames) parse(text diag.Text) (vennTerm, error) {
	tokens, err := n.scan(text)
	if err != nil {
		return vennTerm{}, err
	}
	p := &parser{vennNames: n, text: text, tokens: tokens}
	term, err := p.chain()
	if t := p.tokens[0]; err == nil && t.symbol != end {
		err = p.at(t).Errorf("this bracket closes nothing").Hintf("remove it, or open one before it")
	}
	return term, err
}

func (p *parser) at(t token) diag.Pos { return p.text.At(t.offset) }

func (p *parser) take() token {
	t := p.tokens[0]
	if t.symbol != end {
		p.tokens = p.tokens[1:]
	}
	return t
}

// chain reads terms joined by one operation, from the left.
func (p *parser) chain() (vennTerm, error) {
	left, err := p.term()
	for first := p.tokens[0]; err == nil && p.tokens[0].symbol != end && p.tokens[0].symbol != vennClose; {
		operation := p.take()
		if operation.symbol < union || operation.symbol > symmetric {
			return left, p.at(operation).Errorf("an operation is missing before %s", diag.Quote(operation.text)).Hintf("join sets with or, and, minus or xor")
		}
		if operation.symbol != first.symbol {
			return left, p.at(operation).Errorf("%s and %s are mixed without brackets, which can be read in two ways", diag.Quote(first.text), diag.Quote(operation.text)).
				Hintf("put brackets round the one that comes first")
		}
		var right vennTerm
		right, err = p.term()
		switch operation.symbol {
		case union:
			left = vennTerm{regions: left.regions | right.regions, tex: left.tex + ` \cup ` + right.tex}
		case intersection:
			left = vennTerm{regions: left.regions & right.regions, tex: left.tex + ` \cap ` + right.tex}
		case difference:
			left = vennTerm{regions: left.regions &^ right.regions, tex: left.tex + ` \setminus ` + right.tex}
		default:
			left = vennTerm{regions: left.regions ^ right.regions, tex: left.tex + ` \mathbin{\triangle} ` + right.tex}
		}
	}
	return left, err
}

// term reads a set or a bracket, with any complements.
func (p *parser) term() (term vennTerm, err error) {
	const deepest = 32
	t := p.take()
	p.depth++
	if p.depth > deepest {
		return term, p.at(t).Errorf("the set expression is nested too deeply: the limit is %d", deepest).Hintf("remove some brackets or complements")
	}
	defer func() { p.depth-- }()
	switch t.symbol {
	case vennSet:
		term = vennTerm{regions: p.within(t.set), tex: vennMaths(p.sets[t.set])}
	case universe:
		term = vennTerm{regions: p.everything(), tex: vennMaths(cmp.Or(p.universe, "U"))}
	case empty:
		term.tex = `\emptyset`
	case vennOpen:
		term, err = p.bracket(t)
	case not, complementOf, overline:
		bracketed := p.tokens[0].symbol == vennOpen
		term, err = p.term()
		term = vennTerm{regions: p.everything() &^ term.regions, tex: `\overline{` + cmp.Or(term.bare, term.tex) + "}"}
		if next := p.tokens[0].symbol; err == nil && t.symbol == complementOf && !bracketed && next >= union && next <= symmetric {
			err = p.at(t).Errorf("it is not clear how far this complement reaches").Hintf("put brackets round what it applies to")
		}
	case end:
		err = p.at(t).Errorf("the set expression ends where a set is needed").Hintf("write it like `%s and not %s`", p.sets[0], p.sets[1])
	default:
		err = p.at(t).Errorf("a set is missing before %s", diag.Quote(t.text)).Hintf("the sets are %s", prose.List(p.sets, "and"))
	}
	for err == nil && p.tokens[0].symbol == prime {
		term = vennTerm{regions: p.everything() &^ term.regions, tex: complement(term, p.take().text)}
	}
	return term, err
}

func (p *parser) bracket(open token) (vennTerm, error) {
	inner, err := p.chain()
	if err != nil {
		return inner, err
	}
	closer := map[string]string{"(": ")", "[": "]", "{": "}"}[open.text]
	if p.take().text != closer {
		return inner, p.at(open).Errorf("this bracket is never closed").Hintf("close it with %s", closer)
	}
	if inner.bare != "" || open.text == "{" && !strings.Contains(inner.tex, " ") {
		return inner, nil
	}
	return vennTerm{inner.regions, "(" + inner.tex + ")", inner.tex}, nil
}

// complement writes a complement in the notation of the author's sign.
func complement(term vennTerm, sign string) string {
	tex := term.tex
	if strings.HasSuffix(tex, "'") || strings.HasSuffix(tex, "^c") {
		tex = "(" + tex + ")"
	}
	switch {
	case sign == "\u0304" || sign == "\u0305":
		return `\overline{` + cmp.Or(term.bare, term.tex) + "}"
	case strings.ContainsAny(sign, "cCᶜ"):
		return tex + "^c"
	}
	return tex + "'"
}

// vennMaths sets a name within a formula.
func vennMaths(name string) string {
	if maths := naming.Typeset(name); maths != name {
		return strings.Trim(maths, "$")
	}
	if strings.ContainsAny(name, `\_^`) {
		return name
	}
	return `\text{` + name + "}"
}

package tex

import (
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// upright spells an operator's name.
func upright(name string, at int) List {
	var list List
	for i, r := range name {
		if name[:i] == "lim" {
			list = append(list, space(Space{Mu: ThinMu}))
		}
		list = append(list, Atom{Nucleus: Symbol{Char{r, at}, Roman}})
	}
	return list
}

func glue(n Node) handler {
	return func(_ *parser, list List, _ token) List { return append(list, Atom{Class: Glue, Nucleus: n}) }
}

func padded(class Class, r rune, before, after float64) handler {
	return func(_ *parser, list List, t token) List {
		sign := Atom{Class: class, Nucleus: Symbol{Char: Char{r, t.At}}}
		return append(list, space(Space{Mu: before}), sign, space(Space{Mu: after}))
	}
}

func ellipsis(r rune) handler {
	return func(_ *parser, list List, t token) List { return append(list, dots(Char{r, t.At})) }
}

// fittingDots is \dots, which is centred before an operator or relation and low otherwise.
func (p *parser) fittingDots(list List, t token) List {
	next := p.peekPastSpace()
	class := p.typed(next.Char).Class
	if next.kind == command {
		class = symbolsByName()[next.name].class
	}
	if class == Binary || class == Relation {
		return append(list, dots(Char{'⋯', t.At}))
	}
	return append(list, dots(Char{'…', t.At}))
}

func (p *parser) root(list List, t token) List {
	degree := p.optional()
	body := p.argument(t)
	return append(list, Atom{Nucleus: Root{degree, body, t.At}})
}

func (p *parser) left(list List, t token) List {
	return append(list, Atom{Class: Inner, Nucleus: p.fenced(t)})
}

func big(size int, class Class) handler {
	return func(p *parser, list List, t token) List {
		return append(list, Atom{Class: class, Nucleus: Big{p.delimiter(t), size}})
	}
}

func accent(mark rune, wide bool) handler {
	return func(p *parser, list List, t token) List {
		return append(list, Atom{Nucleus: Accent{Char{mark, t.At}, p.argument(t), wide}})
	}
}

func decorated(d Decoration) handler {
	return func(p *parser, list List, t token) List {
		atom := Atom{Nucleus: Decorated{d, p.argument(t), t.At}}
		if d == Overbrace || d == Underbrace {
			atom.Class = Operator
			atom.Limits = Stacked
		}
		return append(list, atom)
	}
}

func (p *parser) strut(list List, t token) List {
	return append(list, Atom{Nucleus: Decorated{VPhantom, List{p.typed(Char{'(', t.At})}, t.At}})
}

func (p *parser) negated(list List, t token) List {
	body := p.argument(t)
	if s, ok := body.Symbol(); ok {
		composed := norm.NFC.String(string(s.Rune) + "\u0338")
		if utf8.RuneCountInString(composed) == 1 {
			s.Rune, _ = utf8.DecodeRuneInString(composed)
			return append(list, Atom{Class: Relation, Nucleus: s})
		}
	}
	return append(list, Atom{Class: Relation, Nucleus: Decorated{Not, body, t.At}})
}

func alphabet(a Alphabet) handler {
	return func(p *parser, list List, t token) List { return append(list, Atom{Nucleus: p.argumentIn(a, t)}) }
}

func switchAlphabet(a Alphabet) handler {
	return func(p *parser, list List, _ token) List {
		p.alphabet = a
		return list
	}
}

func classed(class Class) handler {
	return func(p *parser, list List, t token) List {
		atom := Atom{Class: class, Nucleus: p.argument(t)}
		if class == Operator {
			atom.Limits = StackedInDisplay
		}
		return append(list, atom)
	}
}

func (p *parser) operatorName(list List, t token) List {
	atom := Atom{Class: Operator}
	if p.starred() {
		atom.Limits = StackedInDisplay
	}
	name := p.argumentIn(Roman, t)
	for i, letter := range name {
		if s, ok := letter.Nucleus.(Symbol); ok && s.Rune == '−' {
			s.Rune = '-'
			name[i].Class = Ordinary
			name[i].Nucleus = s
		}
	}
	atom.Nucleus = name
	return append(list, atom)
}

func limits(l Limits) handler {
	return func(_ *parser, list List, t token) List {
		if len(list) == 0 || list[len(list)-1].Class != Operator {
			fail(t.At, `write it like \sum`+t.String()+"_{i=1}^n", "%s must follow an operator", t)
		}
		list[len(list)-1].Limits = l
		return list
	}
}

// stacked is \overset and its kin. The result is spaced as its base would be.
func stacked(above bool) handler {
	return func(p *parser, list List, t token) List {
		script := p.argument(t)
		base := p.argument(t)
		inner := Atom{Limits: Stacked, Nucleus: base}
		outer := Atom{}
		if above {
			inner.Sup = script
		} else {
			inner.Sub = script
		}
		if s, ok := base.Symbol(); ok {
			if class := p.typed(s.Char).Class; class == Binary || class == Relation {
				outer.Class = class
			}
		}
		if t.name == "stackrel" || len(base) == 1 && base[0].Class == Relation {
			outer.Class = Relation
		}
		outer.Nucleus = List{inner}
		return append(list, outer)
	}
}

func arrow(r rune) handler {
	return func(p *parser, list List, t token) List {
		inner := Atom{Limits: Stacked, Nucleus: Arrow{r, t.At}}
		inner.Sub = p.optional()
		inner.Sup = p.argument(t)
		return append(list, Atom{Class: Relation, Nucleus: List{inner}})
	}
}

// These are amsmath's spaces, in mu.
const (
	muBeforeColon = 2
	muAfterColon  = 6
	muRoundBmod   = 1
	muBeforeMod   = 12
	muBeforePmod  = 8
	muAfterMod    = 6
)

// beforeModulus is a gap that grows to a whole em in display style.
func beforeModulus(mu float64) Atom { return space(Space{Mu: mu, DisplayMu: MuPerEm - mu}) }

func (p *parser) bmod(list List, t token) List {
	gap := space(Space{Mu: muRoundBmod})
	return append(list, gap, Atom{Class: Binary, Nucleus: upright("mod", t.At)}, gap)
}

func (p *parser) mod(list List, t token) List {
	list = append(list, beforeModulus(muBeforeMod))
	return p.modulus(list, t)
}

func (p *parser) pmod(list List, t token) List {
	list = append(list, beforeModulus(muBeforePmod), p.typed(Char{'(', t.At}))
	list = p.modulus(list, t)
	return append(list, p.typed(Char{')', t.At}))
}

func (p *parser) modulus(list List, t token) List {
	list = append(list, Atom{Nucleus: upright("mod", t.At)}, space(Space{Mu: muAfterMod}))
	return append(list, Atom{Nucleus: p.argument(t)})
}

func (p *parser) textInMaths(list List, t token) List {
	e, _ := Look{}.with(t.name)
	return append(list, Atom{Nucleus: Text(p.textArgument(nil, t, e))})
}

// decoratedText is \fbox and its kin, whose argument is text.
func decoratedText(d Decoration) handler {
	return func(p *parser, list List, t token) List {
		body := List{{Nucleus: Text(p.textArgument(nil, t, Look{}))}}
		return append(list, Atom{Nucleus: Decorated{d, body, t.At}})
	}
}

func (p *parser) smash(list List, t token) List {
	switch p.option(t, "tb") {
	case 't':
		return decorated(SmashTop)(p, list, t)
	case 'b':
		return decorated(SmashBottom)(p, list, t)
	}
	return decorated(Smash)(p, list, t)
}

// boldSymbol, unlike the other alphabets, leaves a sign its space.
func (p *parser) boldSymbol(list List, t token) List {
	body := p.argumentIn(BoldItalic, t)
	return append(list, Atom{Class: p.loneClass(body), Nucleus: body})
}

// loneClass returns the class of the sign that is all of a list, or else Ordinary.
func (p *parser) loneClass(list List) Class {
	if len(list) != 1 || list[0].Class == Glue || list[0].Class == Operator {
		return Ordinary
	}
	// Having no operands, a binary operator has been made ordinary.
	if s, ok := list[0].Nucleus.(Symbol); ok && list[0].Class == Ordinary && (s.Rune == '\\' || p.typed(s.Char).Class == Binary) {
		return Binary
	}
	return list[0].Class
}

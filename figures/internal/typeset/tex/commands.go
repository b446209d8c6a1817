package tex

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
)

// handler reads a command's arguments and adds its result to the list.
type handler func(p *parser, list List, t token) List

var (
	handlersOnce sync.Once
	handlerTable map[string]handler
)

// handlers returns the commands that are more than one symbol, indexed on first use.
func handlers() map[string]handler {
	handlersOnce.Do(func() { handlerTable = makeHandlers() })
	return handlerTable
}

func makeHandlers() map[string]handler {
	h := map[string]handler{
		"frac": fraction(false, Inherited), "dfrac": fraction(false, DisplayStyle), "tfrac": fraction(false, TextStyle), "cfrac": fraction(false, DisplayStyle),
		"binom": fraction(true, Inherited), "dbinom": fraction(true, DisplayStyle), "tbinom": fraction(true, TextStyle),
		"sqrt": (*parser).root, "not": (*parser).negated, "operatorname": (*parser).operatorName,
		"left": (*parser).left, "begin": (*parser).environment, "substack": (*parser).substack,
		"overset": stacked(true), "stackrel": stacked(true), "underset": stacked(false),
		"xrightarrow": arrow('→'), "xleftarrow": arrow('←'),
		"bmod": (*parser).modulo, "pmod": (*parser).modulo, "mod": (*parser).modulo,
		"limits": limits(Stacked), "nolimits": limits(Beside),

		"hat": accent('\u0302', false), "check": accent('\u030c', false), "tilde": accent('\u0303', false),
		"acute": accent('\u0301', false), "grave": accent('\u0300', false), "breve": accent('\u0306', false),
		"dot": accent('\u0307', false), "ddot": accent('\u0308', false), "mathring": accent('\u030a', false),
		"bar": accent('\u0304', false), "vec": accent('\u20d7', false),
		"widehat": accent('\u0302', true), "widetilde": accent('\u0303', true),
		"overrightarrow": accent('\u20d7', true), "overleftarrow": accent('\u20d6', true), "overleftrightarrow": accent('\u20e1', true),

		"overline": decorated(Overline), "underline": decorated(Underline), "boxed": decorated(Boxed),
		"overbrace": decorated(Overbrace), "underbrace": decorated(Underbrace), "smash": decorated(Smash),
		"phantom": decorated(Phantom), "hphantom": decorated(HPhantom), "vphantom": decorated(VPhantom),
		"mathstrut": (*parser).strut,

		"mathnormal": alphabet(Normal), "ensuremath": alphabet(Normal), "mathrm": alphabet(Roman), "mathit": alphabet(Italic),
		"mathbf": alphabet(Bold), "boldsymbol": alphabet(BoldItalic), "bm": alphabet(BoldItalic),
		"mathbb": alphabet(Blackboard), "mathcal": alphabet(Calligraphic), "mathscr": alphabet(Calligraphic),
		"mathfrak": alphabet(Fraktur), "mathsf": alphabet(Sans), "mathtt": alphabet(Typewriter),
		"rm": switchAlphabet(Roman), "bf": switchAlphabet(Bold), "it": switchAlphabet(Italic), "cal": switchAlphabet(Calligraphic),

		"mathord": classed(Ordinary), "mathop": classed(Operator), "mathbin": classed(Binary), "mathrel": classed(Relation),
		"mathopen": classed(Opening), "mathclose": classed(Closing), "mathpunct": classed(Punctuation), "mathinner": classed(Inner),

		"displaystyle": glue(DisplayStyle), "textstyle": glue(TextStyle),
		"scriptstyle": glue(ScriptStyle), "scriptscriptstyle": glue(ScriptScriptStyle),
		",": glue(Space{Mu: 3}), ":": glue(Space{Mu: 4}), ">": glue(Space{Mu: 4}), ";": glue(Space{Mu: 5}), "!": glue(Space{Mu: -3}),
		" ": glue(Space{Ems: 1.0 / 3}), "\n": glue(Space{Ems: 1.0 / 3}), "enspace": glue(Space{Ems: 0.5}),
		"quad": glue(Space{Ems: 1}), "qquad": glue(Space{Ems: 2}), "hspace": (*parser).hspace,

		"iff": padded(Relation, '⟺', 5, 5), "implies": padded(Relation, '⟹', 5, 5), "impliedby": padded(Relation, '⟸', 5, 5),
		"colon": padded(Ordinary, ':', 2, 6),
		"dots":  (*parser).fittingDots, "ldots": ellipsis('…'), "dotsc": ellipsis('…'), "cdots": ellipsis('⋯'), "dotsb": ellipsis('⋯'),
		"vdots": ellipsis('⋮'), "ddots": ellipsis('⋱'),
	}
	for i, name := range []string{"big", "Big", "bigg", "Bigg"} {
		h[name], h[name+"l"], h[name+"r"], h[name+"m"] = big(i+1, Ordinary), big(i+1, Opening), big(i+1, Closing), big(i+1, Relation)
	}
	for _, name := range emphasisCommands {
		h[name] = (*parser).textInMaths
	}
	return h
}

// MathsCommands lists the names of the commands that work in maths, in order.
func MathsCommands() []string {
	names := []string{"fact", "right", "middle", "end", "over", "choose", "hline"}
	names = slices.AppendSeq(slices.AppendSeq(names, maps.Keys(handlers())), maps.Keys(symbols().byName))
	slices.Sort(names)
	return names
}

func isMathsCommand(name string) bool {
	_, isSymbol := symbols().byName[name]
	return isSymbol || handlers()[name] != nil
}

func (p *parser) command(list List, t token) List {
	if handle := handlers()[t.name]; handle != nil {
		return handle(p, list, t)
	}
	s, known := symbols().byName[t.name]
	switch {
	case known && s.r == 0:
		return append(list, Atom{Class: Operator, Limits: s.limits, Nucleus: upright(t.name, t.At)})
	case known:
		return append(list, Atom{Class: s.class, Limits: s.limits, Nucleus: Symbol{Char{s.r, t.At}, p.alphabet}})
	case t.name == "hline":
		fail(t.At, `put it at the start of a row of an array`, `\hline is out of place`)
	case t.name == "over", t.name == "choose":
		fail(t.At, "put the whole fraction in braces", "%s is out of place", t)
	}
	p.failUnknown(t, MathsCommands())
	return nil
}

// upright spells an operator's name.
func upright(name string, at int) List {
	var list List
	for i, r := range name {
		if i == 3 && strings.HasPrefix(name, "lim") {
			list = append(list, space(Space{Mu: 3}))
		}
		list = append(list, Atom{Nucleus: Symbol{Char{r, at}, Roman}})
	}
	return list
}

func space(s Space) Atom { return Atom{Class: Glue, Nucleus: s} }

func glue(n Node) handler {
	return func(_ *parser, list List, _ token) List { return append(list, Atom{Class: Glue, Nucleus: n}) }
}

func padded(class Class, r rune, before, after float64) handler {
	return func(_ *parser, list List, t token) List {
		return append(list, space(Space{Mu: before}), Atom{Class: class, Nucleus: Symbol{Char: Char{r, t.At}}}, space(Space{Mu: after}))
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
		class = symbols().byName[next.name].class
	}
	if class == Binary || class == Relation {
		return append(list, dots(Char{'⋯', t.At}))
	}
	return append(list, dots(Char{'…', t.At}))
}

func fraction(binomial bool, style Style) handler {
	return func(p *parser, list List, t token) List {
		return append(list, Atom{Nucleus: Fraction{p.argument(t), p.argument(t), binomial, style, t.At}})
	}
}

func (p *parser) root(list List, t token) List {
	return append(list, Atom{Nucleus: Root{p.optional(), p.argument(t), t.At}})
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
		if composed := norm.NFC.String(string(s.Rune) + "\u0338"); utf8.RuneCountInString(composed) == 1 {
			s.Rune, _ = utf8.DecodeRuneInString(composed)
			return append(list, Atom{Class: Relation, Nucleus: s})
		}
	}
	return append(list, Atom{Class: Relation, Nucleus: Decorated{Not, body, t.At}})
}

func (p *parser) argumentIn(a Alphabet, t token) List {
	outer := p.alphabet
	p.alphabet = a
	list := p.argument(t)
	p.alphabet = outer
	return list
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
	if p.peekRaw().is('*') && p.accept('*') {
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
		script, base := p.argument(t), p.argument(t)
		inner := Atom{Limits: Stacked, Nucleus: base, Sub: script}
		outer := Atom{}
		if above {
			inner.Sub, inner.Sup = nil, script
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
		inner := Atom{Limits: Stacked, Nucleus: Arrow{r, t.At}, Sub: p.optional(), Sup: p.argument(t)}
		return append(list, Atom{Class: Relation, Nucleus: List{inner}})
	}
}

// modulo is \bmod, \mod and \pmod, spaced as in amsmath.
func (p *parser) modulo(list List, t token) List {
	mod := Atom{Nucleus: upright("mod", t.At)}
	switch t.name {
	case "bmod":
		mod.Class = Binary
		return append(list, space(Space{Mu: 1}), mod, space(Space{Mu: 1}))
	case "mod":
		return append(list, space(Space{Mu: 12, DisplayMu: 6}), mod, space(Space{Mu: 6}), Atom{Nucleus: p.argument(t)})
	}
	return append(list, space(Space{Mu: 8, DisplayMu: 10}), p.typed(Char{'(', t.At}), mod, space(Space{Mu: 6}),
		Atom{Nucleus: p.argument(t)}, p.typed(Char{')', t.At}))
}

func (p *parser) textInMaths(list List, t token) List {
	e, _ := emphasis{}.emphasise(t.name)
	return append(list, Atom{Nucleus: Text(p.textArgument(nil, t, e))})
}

func (p *parser) hspace(list List, t token) List {
	p.accept('*')
	return append(list, space(length(t, p.word(t, '{', '}', `\hspace{2mm}`))))
}

// length reads a TeX length such as 1.5em.
func length(owner token, text string) Space {
	const longest = 1000
	split := max(len(text)-2, 0)
	n, err := strconv.ParseFloat(text[:split], 64)
	if err == nil && n >= -longest && n <= longest {
		switch text[split:] {
		case "mu":
			return Space{Mu: n}
		case "em":
			return Space{Ems: n}
		case "ex":
			return Space{Ems: n * 0.43}
		case "pt":
			return Space{Points: n}
		case "mm":
			return Space{Points: n * 72 / 25.4}
		case "cm":
			return Space{Points: n * 72 / 2.54}
		case "in":
			return Space{Points: n * 72}
		}
	}
	fail(owner.At, "write a number up to 1000 and one of em, ex, mu, pt, mm, cm or in", "%s is not a length", diag.Quote(text))
	return Space{}
}

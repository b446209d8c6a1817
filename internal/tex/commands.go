package tex

import (
	"maps"
	"slices"
	"sync"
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
		"frac":    fraction(Inherited),
		"dfrac":   fraction(DisplayStyle),
		"tfrac":   fraction(TextStyle),
		"cfrac":   (*parser).continuedFraction,
		"genfrac": (*parser).generalFraction,
		"binom":   binomial(Inherited),
		"dbinom":  binomial(DisplayStyle),
		"tbinom":  binomial(TextStyle),
		"sqrt":    (*parser).root,

		"left":     (*parser).left,
		"begin":    (*parser).environment,
		"substack": (*parser).substack,

		"not":          (*parser).negated,
		"operatorname": (*parser).operatorName,
		"limits":       limits(Stacked),
		"nolimits":     limits(Beside),
		"overset":      stacked(true),
		"stackrel":     stacked(true),
		"underset":     stacked(false),
		"bmod":         (*parser).bmod,
		"pmod":         (*parser).pmod,
		"mod":          (*parser).mod,

		"widehat":            accent('\u0302', true),
		"widetilde":          accent('\u0303', true),
		"overrightarrow":     accent('\u20d7', true),
		"overleftarrow":      accent('\u20d6', true),
		"overleftrightarrow": accent('\u20e1', true),

		"overline":   decorated(Overline),
		"underline":  decorated(Underline),
		"boxed":      decorated(Boxed),
		"overbrace":  decorated(Overbrace),
		"underbrace": decorated(Underbrace),
		"smash":      (*parser).smash,
		"phantom":    decorated(Phantom),
		"hphantom":   decorated(HPhantom),
		"vphantom":   decorated(VPhantom),
		"mathstrut":  (*parser).strut,

		"ensuremath": alphabet(Normal),
		"mathscr":    alphabet(Calligraphic),

		"mathord":   classed(Ordinary),
		"mathop":    classed(Operator),
		"mathbin":   classed(Binary),
		"mathrel":   classed(Relation),
		"mathopen":  classed(Opening),
		"mathclose": classed(Closing),
		"mathpunct": classed(Punctuation),
		"mathinner": classed(Inner),

		"displaystyle":      glue(DisplayStyle),
		"textstyle":         glue(TextStyle),
		"scriptstyle":       glue(ScriptStyle),
		"scriptscriptstyle": glue(ScriptScriptStyle),

		",":       glue(Space{Mu: ThinMu}),
		":":       glue(Space{Mu: MediumMu}),
		">":       glue(Space{Mu: MediumMu}),
		";":       glue(Space{Mu: ThickMu}),
		"!":       glue(Space{Mu: -ThinMu}),
		" ":       glue(Space{Ems: wordSpace}),
		"\n":      glue(Space{Ems: wordSpace}),
		"enspace": glue(Space{Ems: 0.5}),
		"quad":    glue(Space{Ems: 1}),
		"qquad":   glue(Space{Ems: 2}),
		"hspace":  (*parser).hspace,

		"iff":       padded(Relation, '⟺', ThickMu, ThickMu),
		"implies":   padded(Relation, '⟹', ThickMu, ThickMu),
		"impliedby": padded(Relation, '⟸', ThickMu, ThickMu),
		"colon":     padded(Ordinary, ':', muBeforeColon, muAfterColon),

		"dots":  (*parser).fittingDots,
		"ldots": ellipsis('…'),
		"dotsc": ellipsis('…'),
		"cdots": ellipsis('⋯'),
		"dotsb": ellipsis('⋯'),
		"vdots": ellipsis('⋮'),
		"ddots": ellipsis('⋱'),
	}
	maps.Copy(h, boxHandlers())
	addBuiltRelations(h)
	for name, r := range extensibleArrows {
		h[name] = arrow(r)
	}
	for _, a := range accents {
		h[a.name] = accent(a.mark, false)
	}
	for a, names := range alphabetCommands {
		h[names.taking] = alphabet(Alphabet(a))
		if names.switching != "" {
			h[names.switching] = switchAlphabet(Alphabet(a))
		}
	}
	h["boldsymbol"] = (*parser).boldSymbol
	h["bm"] = (*parser).boldSymbol
	for i, name := range []string{"big", "Big", "bigg", "Bigg"} {
		size := i + 1
		h[name] = big(size, Ordinary)
		h[name+"l"] = big(size, Opening)
		h[name+"r"] = big(size, Closing)
		h[name+"m"] = big(size, Relation)
	}
	for _, name := range emphasisCommands {
		h[name] = (*parser).textInMaths
	}
	return h
}

// boxHandlers returns the commands that move, frame, strike or colour maths.
func boxHandlers() map[string]handler {
	return map[string]handler{
		"kern":   (*parser).kern,
		"mkern":  (*parser).kern,
		"hskip":  (*parser).kern,
		"mskip":  (*parser).kern,
		"mspace": (*parser).hspace,

		"mathllap": decorated(LeftLap),
		"mathclap": decorated(CentreLap),
		"mathrlap": decorated(RightLap),
		"llap":     decoratedText(LeftLap),
		"clap":     decoratedText(CentreLap),
		"rlap":     decoratedText(RightLap),
		"fbox":     decoratedText(Boxed),

		"cancel":  decorated(Cancel),
		"bcancel": decorated(BackCancel),
		"xcancel": decorated(CrossCancel),

		"underleftarrow":      decorated(UnderLeftArrow),
		"underrightarrow":     decorated(UnderRightArrow),
		"underleftrightarrow": decorated(UnderLeftRightArrow),

		"color":     (*parser).switchColour,
		"textcolor": (*parser).coloured,
		"mathcolor": (*parser).coloured,
	}
}

var extensibleArrows = map[string]rune{
	"xrightarrow": '→', "xleftarrow": '←', "xleftrightarrow": '↔', "xmapsto": '↦',
	"xRightarrow": '⇒', "xLeftarrow": '⇐', "xLeftrightarrow": '⇔', "xhookrightarrow": '↪', "xhookleftarrow": '↩',
	"xrightharpoonup": '⇀', "xrightharpoondown": '⇁', "xleftharpoonup": '↼', "xleftharpoondown": '↽',
	"xrightleftharpoons": '⇌', "xleftrightharpoons": '⇋',
}

// IsExtensibleArrow reports whether a command is \xrightarrow or one of its kin.
func IsExtensibleArrow(name string) bool { return extensibleArrows[name] != 0 }

// accents are those of one width, each with its combining character.
var accents = [...]struct {
	name string
	mark rune
}{
	{"grave", '\u0300'}, {"acute", '\u0301'}, {"hat", '\u0302'}, {"tilde", '\u0303'},
	{"bar", '\u0304'}, {"breve", '\u0306'}, {"dot", '\u0307'}, {"ddot", '\u0308'},
	{"mathring", '\u030a'}, {"check", '\u030c'}, {"vec", '\u20d7'},
}

// AccentCommand returns the name of the command that puts a combining character on maths, or "".
func AccentCommand(mark rune) string {
	for _, a := range accents {
		if a.mark == mark {
			return a.name
		}
	}
	return ""
}

// MathsCommands lists the names of the commands that work in maths, in order.
func MathsCommands() []string {
	names := []string{"fact", "plural", "right", "middle", "end", "hline"}
	names = slices.AppendSeq(names, maps.Keys(infixFractions))
	names = slices.AppendSeq(names, maps.Keys(handlers()))
	names = slices.AppendSeq(names, maps.Keys(symbolsByName()))
	slices.Sort(names)
	return names
}

func isMathsCommand(name string) bool {
	_, isSymbol := symbolsByName()[name]
	return isSymbol || handlers()[name] != nil
}

func (p *parser) obey(list List, t token) List {
	if handle := handlers()[t.name]; handle != nil {
		return handle(p, list, t)
	}
	s, known := symbolsByName()[t.name]
	switch {
	case known && s.r == 0:
		return append(list, Atom{Class: Operator, Limits: s.limits, Nucleus: upright(t.name, t.At)})
	case known:
		return append(list, Atom{Class: s.class, Limits: s.limits, Nucleus: Symbol{Char{s.r, t.At}, p.alphabet}})
	case t.name == "hline":
		fail(t.At, `put it at the start of a row of an array`, `\hline is out of place`)
	case t.isWord() && textSymbols()[t.name].text != "":
		fail(t.At, `write \text{`+t.String()+"}, or close the maths before it", "%s works only in text", t)
	case isReference(t.name):
		p.refuseReference(t)
	case t.isInfixFraction():
		fail(t.At, "put the whole fraction in braces", "%s is out of place", t)
	}
	p.failUnknown(t, MathsCommands())
	return nil
}

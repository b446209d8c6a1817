package tex

import "bookfig/internal/prose"

// infixFractions stand between their two parts.
var infixFractions = map[string]Fraction{
	"over":   {},
	"atop":   {Barless: true},
	"choose": {Barless: true, Left: '(', Right: ')'},
	"brace":  {Barless: true, Left: '{', Right: '}'},
	"brack":  {Barless: true, Left: '[', Right: ']'},
}

func (t token) isInfixFraction() bool {
	if t.kind != command {
		return false
	}
	_, found := infixFractions[t.name]
	return found
}

func fraction(style Style) handler { return twoStoreys(Fraction{Style: style}) }

func binomial(style Style) handler {
	return twoStoreys(Fraction{Style: style, Barless: true, Left: '(', Right: ')'})
}

func twoStoreys(empty Fraction) handler {
	return func(p *parser, list List, t token) List {
		f := empty
		f.At = t.At
		f.Above = p.argument(t)
		f.Below = p.argument(t)
		return append(list, Atom{Nucleus: f})
	}
}

// continuedFraction is \cfrac, whose option moves the numerator to one side.
func (p *parser) continuedFraction(list List, t token) List {
	return twoStoreys(Fraction{Style: DisplayStyle, Side: p.option(t, "lcr")})(p, list, t)
}

// generalFraction is \genfrac{left}{right}{bar}{style}{above}{below}.
func (p *parser) generalFraction(list List, t token) List {
	const example = `\genfrac{[}{]}{0pt}{}{n}{k}`
	var f Fraction
	f.Left = p.fractionBracket(t)
	f.Right = p.fractionBracket(t)
	if bar := p.word(t, '{', '}', example); bar != "" {
		f.Bar = length(t, bar)
	}
	if f.Bar.Stated.Unit == "mu" {
		fail(t.At, "give it in pt", "the bar of %s cannot be measured in mu", t)
	}
	if f.Bar.Stated.Unit != "" && f.Bar.Stated.Amount <= 0 {
		f.Barless = true
		f.Bar = Space{}
	}
	var style string
	if p.peekPastSpace().is('{') {
		style = p.word(t, '{', '}', example)
	} else {
		style = p.next().String()
	}
	switch style {
	case "":
	case "0", "1", "2", "3":
		f.Style = DisplayStyle + Style(style[0]-'0')
	default:
		fail(t.At, "leave it empty, or give 0 for display style to 3 for the smallest", "%s is not a style of %s", prose.Quote(style), t)
	}
	return twoStoreys(f)(p, list, t)
}

func (p *parser) fractionBracket(owner token) rune {
	open := p.peekPastSpace()
	if !p.accept('{') {
		return p.delimiter(owner).Rune
	}
	var bracket rune
	if !p.peekPastSpace().is('}') {
		bracket = p.delimiter(owner).Rune
	}
	p.peekPastSpace()
	if !p.accept('}') {
		failUnclosed(open)
	}
	return bracket
}

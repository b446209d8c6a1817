package tex

import (
	"slices"
	"strings"
	"unicode"
)

// formula reads maths up to the partner of the token that opened it.
func (p *parser) formula(open token) *Formula {
	f := &Formula{Display: open.isCommand("[")}
	if open.is('$') && p.peekRaw().is('$') {
		p.next()
		f.Display = true
	}
	outer := p.alphabet
	outermost := p.KeepSource && !p.recording
	p.inMaths = true
	p.formulas++
	p.alphabet = Normal
	if outermost {
		p.recording = true
		p.afterWord = false
		p.source = p.source[:0]
	}
	if open.isCommand("ensuremath") {
		f.List = p.argument(open)
	} else {
		f.List = p.list()
	}
	if outermost {
		p.recording = false
		f.Source = string(p.source)
	}
	if !open.isCommand("ensuremath") {
		p.closeFormula(open, f.Display)
	}
	p.inMaths = false
	p.formulas--
	p.alphabet = outer
	return f
}

func (p *parser) closeFormula(open token, display bool) {
	switch t := p.next(); {
	case open.isCommand("(") && t.isCommand(")"), open.isCommand("[") && t.isCommand("]"):
	case open.is('$') && t.is('$'):
		if display && !p.peekRaw().is('$') {
			fail(t.At, "add a second $", "maths that opens with $$ must close with $$")
		} else if display {
			p.next()
		}
	case t.kind == end && open.is('$'):
		fail(open.At, `end the maths with another $, or write \$ for a dollar sign`, "this $ is never closed")
	case t.kind == end:
		fail(open.At, "close it, or put the maths between dollar signs", "this %s is never closed", open)
	default:
		failStray(t)
	}
}

// endsList reports whether t is for something outside the list to read.
func endsList(t token) bool {
	if t.kind == command {
		return slices.Contains([]string{`\`, "right", "middle", "end", ")", "]"}, t.name)
	}
	return t.kind == end || t.is('}') || t.is('$') || t.is('&')
}

// endsFormula reports whether t shows that the author thinks the maths is over.
func endsFormula(t token) bool {
	return t.kind == end || t.is('$') || t.isCommand(")") || t.isCommand("]")
}

// failStray reports a token that ends a list which nothing began.
func failStray(t token) {
	switch {
	case t.is('&'):
		fail(t.At, `put rows in \begin{aligned}…\end{aligned}, or write \& for the sign`, "& is outside any rows and columns")
	case t.isCommand(`\`):
		fail(t.At, `put rows in \begin{aligned}…\end{aligned}, or end the maths first`, `\\ is outside any rows and columns`)
	case t.isCommand("right"), t.isCommand("middle"):
		fail(t.At, `add \left( or \left. before it, in the same group`, `%s has no \left`, t)
	case t.isCommand("end"):
		fail(t.At, "", `\end has no \begin`)
	case t.is('}'):
		fail(t.At, `remove it, or write \} for a brace`, "this } closes nothing")
	}
	fail(t.At, "", "this %s closes nothing", t)
}

func (p *parser) list() List { return p.listAfter(make(List, 0, 2), 0) }

// listAfter appends atoms up to a token that ends a list, or the character stop.
func (p *parser) listAfter(list List, stop rune) List {
	outer := p.alphabet
	var above List
	var infix token
	for t := p.peekPastSpace(); !endsList(t) && (stop == 0 || !t.is(stop)); t = p.peekPastSpace() {
		if !t.isInfixFraction() {
			list = p.item(list)
			continue
		}
		if above != nil {
			fail(t.At, `use \frac{…}{…}`, "a second %s in one group is ambiguous", t)
		}
		above = list
		infix = p.next()
		list = List{}
	}
	p.alphabet = outer
	if above != nil {
		f := infixFractions[infix.name]
		f.Above = settleSigns(above)
		f.Below = settleSigns(list)
		f.At = infix.At
		return List{{Nucleus: f}}
	}
	return settleSigns(list)
}

// settleSigns makes ordinary each binary operator that lacks an operand, as the minus in -1.
func settleSigns(list List) List {
	var previous *Atom
	for i := range list {
		a := &list[i]
		switch a.Class {
		case Glue:
			continue
		case Binary:
			if previous == nil || previous.Class != Ordinary && previous.Class != Closing && previous.Class != Inner {
				a.Class = Ordinary
			}
		case Relation, Closing, Punctuation:
			if previous != nil && previous.Class == Binary {
				previous.Class = Ordinary
			}
		}
		previous = a
	}
	if previous != nil && previous.Class == Binary {
		previous.Class = Ordinary
	}
	return list
}

// item reads one thing, which adds to the list or changes its last atom.
func (p *parser) item(list List) List {
	t := p.next()
	switch {
	case t.kind == command:
		return p.command(list, t)
	case t.is('{'):
		return append(list, Atom{Nucleus: p.group(t)})
	case t.is('^'), t.is('_'):
		return attach(list, t, t.is('^'), p.argument(t))
	case t.is('\''), t.is('′'), t.is('’'), t.is('″'):
		return attach(list, t, true, p.primes(t))
	case t.is('~'):
		return append(list, space(Space{Ems: wordSpace}))
	case t.Rune < unicode.MaxASCII:
	case strings.ContainsRune(raised, t.Rune):
		return attach(list, t, true, p.typedScript(t, raised, raisable))
	case strings.ContainsRune(lowered, t.Rune):
		return attach(list, t, false, p.typedScript(t, lowered, lowerable))
	case t.is('√'):
		return append(list, Atom{Nucleus: Root{Body: p.argument(t), At: t.At}})
	case unicode.Is(unicode.Mn, t.Rune):
		return accentLast(list, t)
	}
	return append(list, p.typed(t.Char))
}

// accentLast puts a typed combining character on the symbol before it.
func accentLast(list List, mark token) List {
	last := len(list) - 1
	_, onSymbol := list[max(last, 0):].Symbol()
	standsAbove := mark.Rune <= '\u030c' || mark.Rune == '\u20d7'
	if !onSymbol || !standsAbove {
		fail(mark.At, `use a command such as \hat{x}`, "the accent %U cannot be placed here", mark.Rune)
	}
	list[last].Nucleus = Accent{Char: mark.Char, Body: List{list[last]}}
	list[last].Call = nil
	return list
}

// group reads up to the brace that closes open.
func (p *parser) group(open token) List {
	p.enter(open.At)
	list := p.list()
	p.depth--
	if t := p.next(); endsFormula(t) || t.isCommand("end") {
		failUnclosed(open)
	} else if !t.is('}') {
		failStray(t)
	}
	return list
}

// fenced reads what follows \left.
func (p *parser) fenced(left token) Fenced {
	p.enter(left.At)
	f := Fenced{Delimiters: []Char{p.delimiter(left)}}
	for {
		f.Parts = append(f.Parts, p.list())
		t := p.next()
		if !t.isCommand("right") && !t.isCommand("middle") {
			fail(left.At, `add \right) or \right. in the same group`, `\left has no \right`)
		}
		f.Delimiters = append(f.Delimiters, p.delimiter(t))
		if t.name == "right" {
			p.depth--
			return f
		}
	}
}

// IsDelimiter reports whether a character can grow to the height of what it stands beside.
func IsDelimiter(r rune) bool {
	return strings.ContainsRune(`()[]{}|‖/\⟨⟩⌊⌋⌈⌉⟦⟧↑↓↕⇑⇓⇕`, r)
}

func (p *parser) delimiter(owner token) Char {
	p.peekPastSpace()
	t := p.next()
	if t.kind == command {
		t.Rune = symbolsByName()[t.name].r
	}
	if r, ok := translate(t.Rune, ".<>∣∥∖", "\x00⟨⟩|‖\\"); ok {
		return Char{r, t.At}
	}
	if !IsDelimiter(t.Rune) || t.is('{') || t.is('}') {
		hint := `follow it with one of ( ) [ ] \{ \} | \| \langle \lfloor \lceil, or . for none`
		fail(owner.At, hint, "%s needs a bracket after it", owner)
	}
	return t.Char
}

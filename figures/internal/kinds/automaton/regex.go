package automaton

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/internal/lazy"
)

// maxRegex is the most characters that an expression may have.
const maxRegex = 1000

// symbolsIn lists the symbols in the order written, with repeats.
func symbolsIn(e finite.Expr) []string {
	if e.Op == finite.Symbol {
		return []string{e.Symbol}
	}
	var all []string
	for _, part := range e.Parts {
		all = append(all, symbolsIn(part)...)
	}
	return all
}

const (
	choiceSigns  = "|∪"
	emptySigns   = "εϵλΛ"
	noWordSigns  = "∅Ø⌀"
	joiningSigns = "∘◦·⋅"
	// foreignSigns mean something in other books or in programmers' patterns, so taking them for symbols would give a wrong automaton.
	foreignSigns = ".[]{}^$Σ∩⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ"
)

var repeats = map[rune]finite.Op{'*': finite.Star, '∗': finite.Star, '+': finite.Plus, '⁺': finite.Plus, '?': finite.Optional}

// commands are the TeX names of signs.
var commands = map[string]finite.Op{
	`\varepsilon`: finite.EmptyWord, `\epsilon`: finite.EmptyWord, `\lambda`: finite.EmptyWord, `\emptyset`: finite.Nothing,
}

type parser struct {
	text diag.Text
	at   int
}

// parseRegex reads an expression. Each character is a symbol, and spaces are passed over.
func parseRegex(text diag.Text) (finite.Expr, error) {
	if utf8.RuneCountInString(text.Value) > maxRegex {
		return finite.Expr{}, text.Pos.Errorf("this expression is too long: the limit is %d characters", maxRegex).
			Hintf("write the automaton's edges instead")
	}
	p := parser{text: text}
	e, err := p.choice()
	if err == nil && p.more() {
		return e, p.errorf(p.at, "this bracket closes nothing").Hintf(`remove it, or write \) for the symbol`)
	}
	return e, err
}

func (p *parser) errorf(offset int, format string, args ...any) *diag.Error {
	return p.text.At(offset).Errorf(format, args...)
}

func (p *parser) rest() string { return p.text.Value[p.at:] }

// more passes over spaces, and reports whether anything is left.
func (p *parser) more() bool {
	p.at = len(p.text.Value) - len(strings.TrimLeftFunc(p.rest(), unicode.IsSpace))
	return p.rest() != ""
}

func (p *parser) peek() rune {
	next, _ := utf8.DecodeRuneInString(p.rest())
	return next
}

func (p *parser) take() rune {
	next, size := utf8.DecodeRuneInString(p.rest())
	p.at += size
	return next
}

func (p *parser) comes(signs string) bool { return p.more() && strings.ContainsRune(signs, p.peek()) }

func joined(op finite.Op, parts []finite.Expr) finite.Expr {
	if len(parts) == 1 {
		return parts[0]
	}
	return finite.Expr{Op: op, Parts: parts}
}

func (p *parser) choice() (finite.Expr, error) {
	var parts []finite.Expr
	for {
		part, err := p.sequence()
		if err != nil {
			return part, err
		}
		parts = append(parts, part)
		if !p.comes(choiceSigns) {
			return joined(finite.Choice, parts), nil
		}
		p.take()
	}
}

// spelledEmpty is the empty word as edges spell it, where it is a whole choice.
var spelledEmpty = lazy.Regexp(`^(\s*eps(?:ilon)?\s*)(?:[` + choiceSigns + `)]|$)`)

func (p *parser) sequence() (finite.Expr, error) {
	if match := spelledEmpty().FindStringSubmatch(p.rest()); match != nil {
		p.at += len(match[1])
		return finite.Expr{Op: finite.EmptyWord}, nil
	}
	var parts []finite.Expr
	for p.more() && !p.comes(choiceSigns+")") {
		if parts != nil && p.comes(joiningSigns) {
			p.take()
			if !p.more() || p.comes(choiceSigns+")") {
				return finite.Expr{}, p.errorf(p.at, "expected a symbol or a bracket here").Hintf("add one, or remove the dot before")
			}
		}
		part, err := p.repeated()
		if err != nil {
			return part, err
		}
		parts = append(parts, part)
	}
	if parts == nil {
		return finite.Expr{}, p.errorf(p.at, "expected a symbol or a bracket here").Hintf("write ε for the empty word, like (a|ε)b")
	}
	return joined(finite.Sequence, parts), nil
}

func (p *parser) repeated() (finite.Expr, error) {
	e, err := p.atom()
	for err == nil {
		end := p.at
		p.more()
		if strings.HasPrefix(p.rest(), "^*") || strings.HasPrefix(p.rest(), "^+") {
			// TeX raises the sign.
			p.take()
			end = p.at
		}
		op, repeats := repeats[p.peek()]
		if !repeats {
			break
		}
		if op == finite.Plus && p.at > end {
			return e, p.errorf(p.at, "a + means once or more, and follows its symbol closely").Hintf("write a|b for a choice, or a+ b")
		}
		p.take()
		e = finite.Expr{Op: op, Parts: []finite.Expr{e}}
	}
	return e, err
}

func (p *parser) atom() (finite.Expr, error) {
	start := p.at
	sign := p.take()
	_, isRepeat := repeats[sign]
	switch {
	case sign == '(':
		return p.bracketed(start)
	case sign == '\\':
		return p.escaped(start)
	case isRepeat:
		return finite.Expr{}, p.errorf(start, "this %c has nothing to repeat", sign).
			Hintf(`put it after a symbol, or write \%c for the symbol`, sign)
	case strings.ContainsRune(noWordSigns, sign):
		return finite.Expr{Op: finite.Nothing}, nil
	case strings.ContainsRune(emptySigns, sign):
		return finite.Expr{Op: finite.EmptyWord}, nil
	case strings.ContainsRune(foreignSigns+joiningSigns, sign):
		return finite.Expr{}, p.errorf(start, "%c has no meaning here", sign).
			Hintf(`the signs are | * + ? ( ) and ε: write a choice like (a|b|c), or \%c for the symbol`, sign)
	case !unicode.IsGraphic(sign):
		return finite.Expr{}, p.errorf(start, "%U cannot be a symbol", sign).Hintf("remove it")
	}
	return finite.Expr{Op: finite.Symbol, Symbol: string(sign)}, nil
}

func (p *parser) bracketed(start int) (finite.Expr, error) {
	unclosed := func() error {
		return p.errorf(start, "this bracket is never closed").Hintf(`add a ), or write \( for the symbol`)
	}
	if !p.more() {
		return finite.Expr{}, unclosed()
	}
	e, err := p.choice()
	if err == nil && !p.comes(")") {
		return e, unclosed()
	}
	p.take()
	return e, err
}

func (p *parser) escaped(start int) (finite.Expr, error) {
	for command, op := range commands {
		// No command begins another, so the order does not matter.
		if strings.HasPrefix(p.text.Value[start:], command) {
			p.at = start + len(command)
			return finite.Expr{Op: op}, nil
		}
	}
	if sign := p.peek(); p.rest() == "" || !unicode.IsPunct(sign) && !unicode.IsSymbol(sign) {
		return finite.Expr{}, p.errorf(start, "a backslash must come before a sign").
			Hintf(`write \* for the symbol *, and a choice like (0|1|2)`)
	}
	return finite.Expr{Op: finite.Symbol, Symbol: string(p.take())}, nil
}

// Any + may be Hopcroft's choice, unless the expression has another sign for one, or a + that cannot be one.
var (
	escapedSign = lazy.Regexp(`\\[^a-z]`)
	plusRepeats = lazy.Regexp(`[` + choiceSigns + `?⁺]|\^\+|\+([\s)*]|$)`)
)

// plusMayMeanChoice reports whether an expression reads as well with + for a choice, like (0+1)* or ab+ba.
func plusMayMeanChoice(source string) bool {
	signs := escapedSign().ReplaceAllString(source, "a")
	return strings.Contains(signs, "+") && !plusRepeats().MatchString(signs)
}

package automaton

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/internal/lazy"
)

// maxRegex is the most characters that an expression may have.
const maxRegex = 1000

// The values of the key plus.
const (
	plusChoice = "choice"
	plusRepeat = "repeat"
)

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
	repeatSigns  = "*∗+⁺?"
	emptySigns   = "εϵλΛ"
	noWordSigns  = "∅Ø⌀"
	joiningSigns = "∘◦·⋅"
	// foreignSigns mean something in other books or in programmers' patterns, so taking them for symbols would give a wrong automaton.
	foreignSigns = ".[]{}^$∩∖¬∨∧⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ"
	// doubtfulSigns may mean as much, so they are symbols only if the key alphabet lists them.
	doubtfulSigns = `,;&~!/'"`
)

var repeats = map[rune]finite.Op{'*': finite.Star, '∗': finite.Star, '+': finite.Plus, '⁺': finite.Plus, '?': finite.Optional}

// signNames has each sign's names. Of two that start alike, the longer comes first.
var signNames = [...]struct {
	name string
	sign rune
}{
	{`\varepsilon`, 'ε'}, {`\epsilon`, 'ε'}, {"epsilon", 'ε'}, {`\lambda`, 'λ'}, {"lambda", 'λ'}, {`\Lambda`, 'Λ'}, {"Lambda", 'Λ'},
	{`\emptyset`, '∅'}, {`\varnothing`, '∅'}, {"emptyset", '∅'}, {`\Sigma`, 'Σ'}, {"Sigma", 'Σ'},
	{`\cup`, '∪'}, {`\mid`, '|'}, {`\circ`, '∘'}, {`\cdot`, '·'}, {"^*", '*'}, {"^{*}", '*'}, {"^+", '⁺'}, {"^{+}", '⁺'},
}

// shortEmpty is a name of the empty word only where no letter touches it: steps is five symbols.
const shortEmpty = "eps"

// regex is an expression, and how its author writes.
type regex struct {
	finite.Expr
	// choiceSign and emptySign are the first that were used, or 0.
	choiceSign, emptySign rune
	// doubts warns of a + that may have been meant for a choice.
	doubts []*diag.Error
}

// dialect is what the other keys say about reading an expression.
type dialect struct {
	plus string
	// listed is the key alphabet.
	listed alphabet
}

type parser struct {
	dialect
	text  diag.Text
	at    int
	found regex
	// inAnySymbols counts the symbols that every Σ so far stands for.
	inAnySymbols int
}

// parseRegex reads an expression. Each character is a symbol, and spaces are passed over.
func parseRegex(text diag.Text, d dialect) (regex, error) {
	if utf8.RuneCountInString(text.Value) > maxRegex {
		return regex{}, text.Pos.Errorf("this expression is too long: the limit is %d characters", maxRegex).
			Hintf("write the automaton's edges instead")
	}
	p := parser{text: text, dialect: d}
	e, err := p.choice()
	if err == nil && p.more() {
		err = p.errorf(p.at, "this bracket closes nothing").Hintf(`remove it, or write \) for the symbol`)
	}
	p.found.Expr = e
	if p.found.choiceSign != 0 {
		// Nobody writes a choice in two ways.
		p.found.doubts = nil
	}
	return p.found, err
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

// next returns the sign that comes next, however it is spelt, and its length.
func (p *parser) next() (sign rune, size int) {
	for _, named := range signNames {
		if strings.HasPrefix(p.rest(), named.name) {
			return named.sign, len(named.name)
		}
	}
	if strings.HasPrefix(p.rest(), shortEmpty) && standsAlone(p.text.Value, p.at, len(shortEmpty)) {
		return 'ε', len(shortEmpty)
	}
	return utf8.DecodeRuneInString(p.rest())
}

// standsAlone reports whether no letter touches a part of a text.
func standsAlone(text string, start, size int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	after, _ := utf8.DecodeRuneInString(text[start+size:])
	return !unicode.IsLetter(before) && !unicode.IsLetter(after)
}

func (p *parser) take() rune {
	sign, size := p.next()
	p.at += size
	return sign
}

func (p *parser) comes(signs string) bool {
	if !p.more() {
		return false
	}
	sign, _ := p.next()
	return strings.ContainsRune(signs, sign)
}

func (p *parser) comesChoice() bool {
	return p.comes(choiceSigns) || p.plus == plusChoice && p.comes("+")
}

// endsSequence reports whether the end, a closing bracket or a choice comes next.
func (p *parser) endsSequence() bool { return !p.more() || p.comes(")") || p.comesChoice() }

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
		if !p.comesChoice() {
			return joined(finite.Choice, parts), nil
		}
		start := p.at
		sign := p.take()
		p.found.choiceSign = cmp.Or(p.found.choiceSign, sign)
		if sign == '+' && (p.endsSequence() || p.comes(repeatSigns)) {
			return part, p.errorf(start, "this + is a choice, and nothing follows it").Hintf("write ^+ for once or more")
		}
	}
}

// spelledChoice is a word that an author put between spaces for want of a sign.
var spelledChoice = lazy.Regexp(`^\s+(or|OR|U)\s`)

func (p *parser) sequence() (finite.Expr, error) {
	var parts []finite.Expr
	for !p.endsSequence() {
		if parts != nil && p.comes(joiningSigns) {
			p.take()
			if p.endsSequence() {
				return finite.Expr{}, p.errorf(p.at, "expected a symbol or a bracket here").Hintf("add one, or remove the dot before")
			}
		}
		end := len(strings.TrimRightFunc(p.text.Value[:p.at], unicode.IsSpace))
		if match := spelledChoice().FindStringSubmatch(p.text.Value[end:]); match != nil && parts != nil && p.listed == nil {
			return finite.Expr{}, p.errorf(p.at, "%s would be read as symbols", diag.Quote(match[1])).
				Hintf("write | for a choice, or list the symbols under alphabet")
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
	for err == nil && p.comes(repeatSigns) && !p.comesChoice() {
		start := p.at
		sign := p.take()
		e = finite.Expr{Op: repeats[sign], Parts: []finite.Expr{e}}
		if sign == '+' && p.plus == "" {
			err = p.doubtPlus(start)
		}
	}
	return e, err
}

// doubtPlus notes a + that could as well be a choice, and refuses one that looks more like it.
func (p *parser) doubtPlus(start int) error {
	if p.endsSequence() || p.comes(repeatSigns+joiningSigns) {
		return nil
	}
	const hint = "for a choice write |, or add plus: choice; for once or more write ^+, or add plus: repeat"
	if before, _ := utf8.DecodeLastRuneInString(p.text.Value[:start]); unicode.IsSpace(before) {
		return p.errorf(start, "this + could be a choice, or mean once or more").Hintf(hint)
	}
	if p.found.doubts == nil {
		p.found.doubts = append(p.found.doubts, p.errorf(start, "this + is read as once or more, but could be a choice").Hintf(hint))
	}
	return nil
}

func (p *parser) atom() (finite.Expr, error) {
	start := p.at
	sign := p.take()
	switch {
	case sign == '(':
		return p.bracketed(start)
	case sign == '\\':
		return p.escaped(start)
	case sign == 'Σ':
		return p.anySymbol(start)
	case strings.ContainsRune(repeatSigns, sign):
		return finite.Expr{}, p.errorf(start, "this %c has nothing to repeat", sign).
			Hintf(`put it after a symbol, or write \%c for the symbol`, sign)
	case strings.ContainsRune(noWordSigns, sign):
		return finite.Expr{Op: finite.Nothing}, nil
	case strings.ContainsRune(emptySigns, sign):
		p.found.emptySign = cmp.Or(p.found.emptySign, sign)
		return finite.Expr{Op: finite.EmptyWord}, nil
	case strings.ContainsRune(foreignSigns+joiningSigns, sign), p.listed == nil && p.isDoubtful(sign, start):
		return finite.Expr{}, p.errorf(start, "%c has no meaning here", sign).
			Hintf(`the signs are | * + ? ( ) and ε: write a choice like (a|b|c), or \%c for the symbol`, sign)
	case !unicode.IsGraphic(sign):
		return finite.Expr{}, p.errorf(start, "%U cannot be a symbol", sign).Hintf("remove it")
	}
	return p.symbol(sign, start)
}

// isDoubtful reports whether the sign just taken is one of doubtfulSigns, or the dash of a range such as 0-9.
func (p *parser) isDoubtful(sign rune, start int) bool {
	if sign != '-' {
		return strings.ContainsRune(doubtfulSigns, sign)
	}
	before, _ := utf8.DecodeLastRuneInString(p.text.Value[:start])
	after, _ := utf8.DecodeRuneInString(p.rest())
	_, isRange := naming.DashedRange(string([]rune{before, sign, after}))
	return isRange
}

func (p *parser) symbol(sign rune, start int) (finite.Expr, error) {
	if p.listed != nil && !slices.Contains(p.listed, string(sign)) {
		return finite.Expr{}, p.listed.foreign(string(sign), p.text.At(start))
	}
	return finite.Expr{Op: finite.Symbol, Symbol: string(sign)}, nil
}

// anySymbol returns Σ as a choice of all the symbols, which keeps its name.
func (p *parser) anySymbol(start int) (finite.Expr, error) {
	e := finite.Expr{Op: finite.Choice, Symbol: "Σ"}
	p.inAnySymbols += len(p.listed)
	switch {
	case p.listed == nil:
		return e, p.errorf(start, "Σ is any symbol, and the symbols are not listed").Hintf("add a key such as alphabet: 0 1")
	case p.inAnySymbols > maxRegex:
		return e, p.errorf(start, "with each Σ written out, this expression is too long: the limit is %d characters", maxRegex).
			Hintf("write the automaton's edges instead")
	}
	for _, symbol := range p.listed {
		e.Parts = append(e.Parts, finite.Expr{Op: finite.Symbol, Symbol: symbol})
	}
	return e, nil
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
	sign, size := utf8.DecodeRuneInString(p.rest())
	if size == 0 || !unicode.IsPunct(sign) && !unicode.IsSymbol(sign) {
		return finite.Expr{}, p.errorf(start, "a backslash must come before a sign").
			Hintf(`write \* for the symbol *, and a choice like (0|1|2)`)
	}
	p.at += size
	return p.symbol(sign, start)
}

package tex

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bookfig/internal/prose"
)

// What one text may grow by, in tokens. Facts have more room, since a formula that a solver found can fill pages.
const (
	macroAllowance        = 10_000
	macroAllowancePerByte = 32
	factAllowance         = 500_000
)

// Macro is a command that a theme defines.
type Macro struct {
	body      []token
	arguments int
}

// NewMacro checks and prepares a definition, in whose body #1 to #9 are arguments.
func NewMacro(name, body string) (Macro, error) {
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) }) {
		return Macro{}, fmt.Errorf("%s cannot name a macro: use only the letters a to z and A to Z", prose.Quote(name))
	}
	if slices.Contains([]string{"fact", "text", "begin", "end", "left", "middle", "right"}, name) {
		return Macro{}, fmt.Errorf(`\%s cannot be redefined: choose another name`, name)
	}
	m := Macro{body: scanAll(body)}
	if err := m.check(name); err != nil {
		return Macro{}, fmt.Errorf(`the macro \%s %w`, name, err)
	}
	return m, nil
}

func (m *Macro) check(name string) error {
	open := 0
	for i, t := range m.body {
		switch {
		case t.is('{'):
			open++
		case t.is('}'):
			open--
			if open < 0 {
				return errors.New("has a } that closes nothing")
			}
		case t.isCommand(name):
			return errors.New("is defined in terms of itself")
		case t.is('#'):
			if i+1 == len(m.body) || m.body[i+1].Rune < '1' || m.body[i+1].Rune > '9' {
				return errors.New(`has a # that is not one of the arguments #1 to #9: write \# for the sign`)
			}
			m.arguments = max(m.arguments, int(m.body[i+1].Rune-'0'))
		}
	}
	if open > 0 {
		return errors.New("has a { that is never closed")
	}
	return nil
}

func (p *parser) expandable(t token) bool {
	if t.kind != command {
		return false
	}
	_, defined := p.Macros[t.name]
	return defined || t.name == "fact" || t.name == "plural" || !p.inMaths && textMacro(t.name) != ""
}

// expand reads the arguments of a macro or fact and returns what it stands for.
// The new tokens carry the call's offset, so that errors in them point there.
func (p *parser) expand(call token) []token {
	if call.depth >= maxDepth {
		hint := "a macro cannot use itself, even through another"
		fail(call.At, hint, "%s never finishes expanding: macros nest more than %d deep", call, maxDepth)
	}
	if call.name == "fact" {
		return p.expandFact(call)
	}
	macro, defined := p.Macros[call.name]
	if !defined && call.name == "plural" {
		return p.expandPlural(call)
	}
	if !defined {
		macro = Macro{body: scanAll(textMacro(call.name)), arguments: 1}
	}
	arguments := make([][]token, macro.arguments)
	for i := range arguments {
		arguments[i] = p.rawArgument(call, macro.arguments)
	}
	if macro.arguments == 0 && !p.inMaths {
		p.skipEmptyBraces()
	}
	p.spend(call, 1+len(macro.body))
	var tokens []token
	for i := 0; i < len(macro.body); i++ {
		t := macro.body[i]
		if t.is('#') {
			i++
			argument := arguments[macro.body[i].Rune-'1']
			p.spend(call, len(argument))
			tokens = append(tokens, argument...)
			continue
		}
		t.At = call.At
		t.depth = call.depth + 1
		tokens = append(tokens, t)
	}
	return tokens
}

func (p *parser) spend(call token, tokens int) {
	allowance := macroAllowance + macroAllowancePerByte*len(p.text)
	p.macroTokens += tokens
	if p.macroTokens > allowance {
		fail(call.At, "look for macros that repeat one another", "%s expands to too much: over %d characters", call, allowance)
	}
}

// skipEmptyBraces drops the {} that TeX users put after a command to keep the next space, if it is there.
func (p *parser) skipEmptyBraces() bool {
	if !p.peekRaw().is('{') {
		return false
	}
	open := p.nextRaw()
	if !p.peekRaw().is('}') {
		p.push(open)
		return false
	}
	p.nextRaw()
	return true
}

// rawArgument reads one token or a group, unexpanded and without its braces.
func (p *parser) rawArgument(call token, wanted int) []token {
	for p.peekRaw().isSpace() {
		p.nextRaw()
	}
	first := p.nextRaw()
	if first.kind == end || first.is('}') || first.is('$') {
		fail(call.At, "put each argument in braces", "%s needs %s", call, prose.Count(wanted, "argument"))
	}
	if !first.is('{') {
		return []token{first}
	}
	var tokens []token
	for open := 1; ; {
		t := p.nextRaw()
		switch {
		case t.kind == end:
			failUnclosed(first)
		case t.is('{'):
			open++
		case t.is('}'):
			open--
			if open == 0 {
				p.spend(call, len(tokens))
				return tokens
			}
		}
		tokens = append(tokens, t)
	}
}

// readFact reads a fact's name, the first of so many arguments, and looks it up.
func (p *parser) readFact(call token, arguments int) (name, value string, maths bool) {
	var typed strings.Builder
	for _, t := range p.rawArgument(call, arguments) {
		typed.WriteString(t.String())
	}
	name = typed.String()
	if p.Fact == nil {
		fail(call.At, "write the value itself", "there are no facts here, so %s has no value", prose.Quote(name))
	}
	value, maths, err := p.Fact(strings.TrimSpace(name))
	if err != nil {
		panic(&Error{Offset: call.At, Message: err.Error(), Cause: err})
	}
	return name, value, maths
}

// expandPlural chooses the word that suits a fact's number. Several numbers take the plural.
func (p *parser) expandPlural(call token) []token {
	const (
		arguments = 3
		hint      = `write it like \plural{pieces}{piece}{pieces}: a fact, the singular and the plural`
	)
	wantGroup := func() {
		if !p.peekRawPastSpace().is('{') {
			fail(call.At, hint, `\plural needs three arguments in braces`)
		}
	}
	wantGroup()
	name, value, _ := p.readFact(call, arguments)
	wantGroup()
	singular := p.rawArgument(call, arguments)
	wantGroup()
	plural := p.rawArgument(call, arguments)
	if value != "" && !strings.ContainsAny(value, "0123456789") {
		fail(call.At, "name a fact that counts something", "the fact %s is %s, which is no number", prose.Quote(name), prose.Quote(value))
	}
	if p.IsSingular != nil && p.IsSingular(value) {
		return singular
	}
	return plural
}

func (p *parser) expandFact(call token) []token {
	if !p.peekRaw().is('{') {
		fail(call.At, `write it like \fact{regions}`, `\fact needs a name in braces`)
	}
	name, value, maths := p.readFact(call, 1)
	p.factTokens += len(value)
	if p.factTokens > factAllowance {
		const message = "the fact %s is too long to print: a text has room for %d characters of facts"
		fail(call.At, "", message, prose.Quote(name), factAllowance)
	}
	var tokens []token
	switch {
	case maths && !p.inMaths:
		tokens = scanAll(`\(` + value + `\)`)
	case maths, p.inMaths && strings.Trim(value, "0123456789+-−./") == "":
		tokens = scanAll(value)
	case p.inMaths:
		tokens = slices.Concat(scanAll(`\text{`), literals(value), scanAll("}"))
	default:
		tokens = literals(value)
	}
	for i := range tokens {
		tokens[i].At = call.At
		tokens[i].depth = call.depth + 1
	}
	return tokens
}

func literals(text string) []token {
	var tokens []token
	for i, piece := range strings.Split(text, `\`) {
		if i > 0 {
			tokens = append(tokens, token{Char: Char{Rune: '\\'}})
		}
		tokens = append(tokens, scanAll(piece)...)
	}
	for i := range tokens {
		tokens[i].kind = literal
	}
	return tokens
}

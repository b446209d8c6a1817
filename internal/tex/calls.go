package tex

import (
	"strings"

	"bookfig/internal/prose"
)

// Call is the command that made some atoms, which lets them be written as TeX again.
// Atoms that one command made, as \pmod makes six, share a Call.
type Call struct {
	// Name is one from the tables, without its backslash.
	Name    string
	Starred bool
	// Optional is the argument in square brackets, or nil.
	Optional List
	// Option is the letter in square brackets, or 0.
	Option    byte
	Arguments []Argument
	// Alphabet is the one in force before the command.
	Alphabet Alphabet
	// Limits is what the last atom had before any \limits or \nolimits.
	Limits Limits
}

// Argument is maths that a command took, with the alphabet that it began in.
type Argument struct {
	List     List
	Alphabet Alphabet
}

// command reads what a command takes, and adds what it makes to the list.
func (p *parser) command(list List, t token) List {
	if !p.keepsCalls {
		return p.obey(list, t)
	}
	call := &Call{Name: t.name, Alphabet: p.alphabet}
	outer := p.call
	first := len(list)
	p.call = call
	list = p.obey(list, t)
	p.call = outer
	for i := first; i < len(list); i++ {
		list[i].Call = call
		call.Limits = list[i].Limits
	}
	return list
}

// argument reads a group or a single item for the command or sign that owns it.
func (p *parser) argument(owner token) List {
	list := p.groupOrItem(owner)
	if p.call != nil && owner.kind == command {
		p.call.Arguments = append(p.call.Arguments, Argument{list, p.alphabet})
	}
	return list
}

// groupOrItem counts a macro or fact as a group, so that 2^\fact{n} raises all its digits.
func (p *parser) groupOrItem(owner token) List {
	if call := p.peekRawPastSpace(); p.expandable(call) {
		tokens := p.expand(p.nextRaw())
		p.push(token{kind: character, Char: Char{'}', call.At}})
		p.push(tokens...)
		p.push(token{kind: character, Char: Char{'{', call.At}})
	}
	t := p.peek()
	if endsList(t) || t.is('^') || t.is('_') {
		fail(owner.At, "put each argument in braces", "%s is missing an argument", owner)
	}
	if p.accept('{') {
		return p.group(t)
	}
	p.enter(t.At)
	outer := p.alphabet
	list := settleSigns(p.item(List{}))
	p.alphabet = outer
	p.depth--
	return list
}

func (p *parser) argumentIn(a Alphabet, owner token) List {
	outer := p.alphabet
	p.alphabet = a
	list := p.argument(owner)
	p.alphabet = outer
	return list
}

// optional reads an argument in square brackets, or returns nil.
func (p *parser) optional() List {
	if !p.peekRawPastSpace().is('[') {
		return nil
	}
	open := p.next()
	p.enter(open.At)
	list := p.listAfter(List{}, ']')
	p.depth--
	if !p.accept(']') {
		fail(open.At, "add a ]", "this [ is never closed")
	}
	if p.call != nil {
		p.call.Optional = list
	}
	return list
}

// starred reads the star of a command's second form, if it is there.
func (p *parser) starred() bool {
	found := p.peekRaw().is('*') && p.accept('*')
	if p.call != nil {
		p.call.Starred = found
	}
	return found
}

// option reads one of some letters in square brackets, or returns 0 if there are no brackets.
func (p *parser) option(owner token, letters string) byte {
	if !p.peekRawPastSpace().is('[') {
		return 0
	}
	word := p.word(owner, '[', ']', owner.String()+"["+letters[:1]+"]")
	if len(word) != 1 || !strings.Contains(letters, word) {
		fail(owner.At, "use "+prose.List(strings.Split(letters, ""), "or"), "%s has no option %s", owner, prose.Quote(word))
	}
	if p.call != nil {
		p.call.Option = word[0]
	}
	return word[0]
}

// optionIfAny is like option where a bracket may also start the maths that follows.
func (p *parser) optionIfAny(owner token, letters string) byte {
	p.peekRawPastSpace()
	next := p.ahead(len("[t]"))
	if next[0].is('[') && next[1].kind == character && strings.ContainsRune(letters, next[1].Rune) && next[2].is(']') {
		return p.option(owner, letters)
	}
	return 0
}

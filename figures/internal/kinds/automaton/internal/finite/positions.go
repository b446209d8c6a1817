package finite

import (
	"slices"

	"bookfig/solvers"
)

// FromRegex returns the minimal automaton of an expression, all of whose symbols are in the alphabet. It has no Members.
func FromRegex(e Expr, alphabet []string, budget *solvers.Budget) (Table, error) {
	p := positions{alphabet: alphabet, symbols: []int{Empty}, joined: map[[2]int]bool{}}
	whole := p.survey(e)
	p.join([]int{0}, whole.first)
	m := Machine{Symbols: len(alphabet), Start: []int{0}, Final: make([]bool, len(p.symbols)), Moves: p.moves}
	m.Final[0] = whole.mayBeEmpty
	for _, position := range whole.last {
		m.Final[position] = true
	}
	t, err := Minimise(m, budget)
	t.Members = nil
	return t, err
}

// positions builds Glushkov's automaton, which has a start, and a state for each place where a symbol is written.
type positions struct {
	alphabet []string
	symbols  []int
	moves    []Move
	joined   map[[2]int]bool
}

// span has the positions at which the words of an expression may begin and end.
type span struct {
	first, last []int
	mayBeEmpty  bool
	// looped says that every last position is already joined to every first.
	looped bool
}

func (p *positions) join(from, to []int) {
	for _, a := range from {
		for _, b := range to {
			if !p.joined[[2]int{a, b}] {
				p.joined[[2]int{a, b}] = true
				p.moves = append(p.moves, Move{a, p.symbols[b], b})
			}
		}
	}
}

func (p *positions) survey(e Expr) span {
	var whole span
	switch e.Op {
	case Nothing:
	case EmptyWord:
		whole.mayBeEmpty = true
	case Symbol:
		whole.first = []int{len(p.symbols)}
		whole.last = whole.first
		p.symbols = append(p.symbols, slices.Index(p.alphabet, e.Symbol))
	case Choice:
		for _, part := range e.Parts {
			next := p.survey(part)
			whole.first = slices.Concat(whole.first, next.first)
			whole.last = slices.Concat(whole.last, next.last)
			whole.mayBeEmpty = whole.mayBeEmpty || next.mayBeEmpty
		}
	case Sequence:
		whole.mayBeEmpty = true
		for _, part := range e.Parts {
			whole = p.follow(whole, p.survey(part))
		}
	case Star, Plus, Optional:
		whole = p.survey(e.Parts[0])
		whole.mayBeEmpty = whole.mayBeEmpty || e.Op != Plus
		if e.Op != Optional && !whole.looped {
			p.join(whole.last, whole.first)
			whole.looped = true
		}
	}
	return whole
}

func (p *positions) follow(a, b span) span {
	p.join(a.last, b.first)
	both := span{first: a.first, last: b.last, mayBeEmpty: a.mayBeEmpty && b.mayBeEmpty}
	if a.mayBeEmpty {
		both.first = slices.Concat(a.first, b.first)
	}
	if b.mayBeEmpty {
		both.last = slices.Concat(a.last, b.last)
	}
	return both
}

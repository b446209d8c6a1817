package automaton

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// cellsPerPart is how many cells of a board cost as much as a state or a move.
const cellsPerPart = 20

// bulkOfSubsets allows for the largest automaton that so many states could give.
func bulkOfSubsets(states int) int {
	return cellsPerPart * min(maxStates, 1<<min(states, bits.Len(maxStates)))
}

func (a *figure) readRegex() (err error) {
	a.expression, err = parseRegex(a.regex.Value, dialect{plus: a.plus.Value, listed: a.symbols})
	if err != nil {
		return err
	}
	a.warn(a.expression.doubts...)
	a.emptySign = a.expression.emptySign
	used := symbolsIn(a.expression.Expr)
	a.declared.Bulk = bulkOfSubsets(len(used))
	if a.alphabet.Given {
		return nil
	}
	err = a.gatherAlphabet(used)
	a.doubtLetters()
	return err
}

func (a *figure) readEdges() error {
	edges, err := edgelist.Direct(a.edges.Value, true)
	if err != nil {
		return err
	}
	labels := make([][]string, len(edges))
	var used []string
	for i, e := range edges {
		labels[i], err = a.readLabel(e)
		if err != nil {
			return err
		}
		used = append(used, slices.DeleteFunc(slices.Clone(labels[i]), func(s string) bool { return isEmptyWord(s) || isAnySymbol(s) })...)
	}
	if !a.alphabet.Given {
		if err := a.gatherAlphabet(used); err != nil {
			return err
		}
		a.doubtLabels(edges, labels)
	}
	a.doubtStates(edges)
	a.written = &machine{Machine: finite.Machine{Symbols: len(a.symbols)}}
	for _, name := range statesInOrder(edges) {
		if err := a.written.add(name); err != nil {
			return err
		}
	}
	seen := map[finite.Move]bool{}
	for i, e := range edges {
		if err := a.addEdge(e, labels[i], seen); err != nil {
			return err
		}
	}
	a.declared.Bulk = cellsPerPart * (len(a.written.names) + len(a.written.Moves))
	if a.solve.Given {
		a.declared.Bulk += bulkOfSubsets(len(a.written.names))
	}
	return a.readEnds(edges)
}

// readLabel returns the symbols of an edge, with its ranges written out.
func (a *figure) readLabel(e edgelist.Edge) ([]string, error) {
	from, to := e.From.Text, e.To.Text
	texts := splitLabel(e.Label.Text)
	switch {
	case e.IsLone():
		return nil, nil
	case e.Heads == 0:
		return nil, e.From.Pos().Errorf("the edge from %s to %s has no direction", from, to).Hintf("write an arrow: %s->%s:0", from, to)
	case len(texts) == 0:
		return nil, e.From.Pos().Errorf("the edge from %s to %s has no symbol", from, to).
			Hintf("write %s->%s:0, or %[1]s->%[2]s:ε for a move that reads nothing", from, to)
	}
	for _, text := range texts {
		a.emptySign = cmp.Or(a.emptySign, emptySpellings[spec.WithoutDollars(text)])
		a.writesAny = a.writesAny || isAnySymbol(text)
	}
	return a.symbols.expand(texts, func(int) diag.Pos { return e.Label.Pos() })
}

// numbered matches 7, q7 and q_7.
var numbered = lazy.Regexp(`^(\pL?)_?\{?(\d{0,9})\}?$`)

// statesInOrder lists the names as first written. If all are numbered alike, or are short and begin with the least, they are sorted.
func statesInOrder(edges []edgelist.Edge) []edgelist.Word {
	type name struct {
		edgelist.Word
		letter string
		number int
	}
	var written []edgelist.Word
	seen := map[string]bool{"": true}
	for _, e := range edges {
		for _, w := range [...]edgelist.Word{e.From, e.To} {
			if !seen[w.Text] {
				seen[w.Text] = true
				written = append(written, w)
			}
		}
	}
	names := make([]name, len(written))
	for i, w := range written {
		parts := numbered().FindStringSubmatch(w.Text)
		if parts == nil {
			return written
		}
		number, _ := strconv.Atoi(parts[2])
		names[i] = name{w, parts[1], number}
	}
	slices.SortStableFunc(names, func(a, b name) int {
		return cmp.Or(strings.Compare(a.letter, b.letter), cmp.Compare(a.number, b.number))
	})
	if len(names) == 0 || names[0].letter != names[len(names)-1].letter && names[0].Text != written[0].Text {
		return written
	}
	for i, sorted := range names {
		written[i] = sorted.Word
	}
	return written
}

// add makes a state of a name, if it is new.
func (m *machine) add(w edgelist.Word) error {
	switch {
	case m.has(w.Text):
	case w.Text == edgelist.GapMark:
		return w.Pos().Errorf("a full stop leaves a gap, and cannot be a state").Hintf("give the state a name")
	case len(m.names) == maxStates:
		return tooManyStates(w.Pos())
	default:
		m.name(w.Text, diag.Text{Value: typeset(w.Text), Pos: w.Shown().Pos})
		m.Final = append(m.Final, false)
	}
	return nil
}

func tooManyStates(at diag.Pos) error {
	return at.Errorf("the automaton has too many states: the limit is %d", maxStates).Hintf("draw a smaller case")
}

func (a *figure) addEdge(e edgelist.Edge, label []string, seen map[finite.Move]bool) error {
	m := a.written
	if e.IsLone() {
		return nil
	}
	from, to := m.number[look(e.From.Text)], m.number[look(e.To.Text)]
	symbols, err := a.symbols.numbers(label, e.Label)
	add := func(move finite.Move) {
		if !seen[move] {
			seen[move] = true
			m.Moves = append(m.Moves, move)
		}
	}
	for _, symbol := range symbols {
		add(finite.Move{From: from, Symbol: symbol, To: to})
		if e.Heads&scene.HeadAtStart != 0 {
			add(finite.Move{From: to, Symbol: symbol, To: from})
		}
	}
	if err == nil && len(m.Moves) > edgelist.MaxEdges {
		return edgelist.TooManyEdges(e.From.Pos())
	}
	return err
}

// numbers returns the symbols that were read from a label.
func (s alphabet) numbers(texts []string, label edgelist.Word) (symbols []int, err error) {
	for _, text := range texts {
		switch {
		case isEmptyWord(text):
			symbols = append(symbols, finite.Empty)
		case isAnySymbol(text) && len(s) > 0:
			for symbol := range s {
				symbols = append(symbols, symbol)
			}
		case slices.Contains(s, text):
			symbols = append(symbols, slices.Index(s, text))
		default:
			return nil, s.foreign(text, label.Pos())
		}
	}
	return symbols, nil
}

// readEnds reads the keys start and final.
func (a *figure) readEnds(edges []edgelist.Edge) (err error) {
	m := a.written
	if len(m.names) == 0 {
		return a.edges.Pos.Errorf("the automaton has no states").Hintf("write edges: p->q:0 q->p:1")
	}
	m.Start = []int{m.number[look(edges[0].From.Text)]}
	if a.start.Given {
		m.Start, err = m.findAll(a.start.Value)
	}
	if err != nil {
		return err
	}
	if len(m.Start) == 0 {
		return a.start.Pos.Errorf("an automaton needs a start state").Hintf("write start: %s", m.names[0])
	}
	if !a.final.Given && (a.input.Given || a.solve.Value == minimise) {
		a.warn(a.edges.Pos.Errorf("no state accepts, so every word is rejected").Hintf("list the accepting states under final"))
	}
	final, err := m.findAll(a.final.Value)
	for _, state := range final {
		m.Final[state] = true
	}
	return err
}

// findAll returns in order the states of some names, or ranges of names.
func (m *machine) findAll(words []edgelist.Word) ([]int, error) {
	list := naming.List{
		Texts:   each(words, func(w edgelist.Word) string { return w.Text }),
		Place:   func(i int) diag.Pos { return words[i].Pos() },
		Literal: m.has,
		Most:    edgelist.MaxVertices,
	}
	items, err := list.Expand()
	if err != nil {
		return nil, err
	}
	states := make([]int, len(items))
	for i, item := range items {
		if !m.has(item.Name) {
			return nil, words[item.From].Pos().Unknown("state", item.Name, m.names)
		}
		states[i] = m.number[look(item.Name)]
	}
	slices.Sort(states)
	return slices.Compact(states), nil
}

package automaton

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/solvers"
)

func (a *figure) findLeast() (finite.Table, error) {
	budget := a.declared.Budget()
	if a.regex.Given {
		return a.placeLimit(kind.Checked(
			func() (finite.Table, error) { return finite.FromRegex(a.expression.Expr, a.symbols, budget) },
			func(t finite.Table) error { return finite.CheckRegex(a.expression.Expr, a.symbols, t, budget) },
		))
	}
	return a.placeLimit(kind.Checked(
		func() (finite.Table, error) { return finite.Minimise(a.written.Machine, budget) },
		func(t finite.Table) error { return finite.CheckMinimal(a.written.Machine, t, budget) },
	))
}

func (a *figure) findSubsets() (finite.Table, error) {
	budget := a.declared.Budget()
	return a.placeLimit(kind.Checked(
		func() (finite.Table, error) { return finite.Determinise(a.written.Machine, budget) },
		func(t finite.Table) error { return finite.CheckSubsets(a.written.Machine, t, budget) },
	))
}

// placeLimit blames the automaton's key if determinising made too many states.
func (a *figure) placeLimit(t finite.Table, err error) (finite.Table, error) {
	if errors.Is(err, finite.ErrTooLarge) {
		return t, a.source().Errorf("%w", err).Hintf("draw a smaller case: n states can have 2^n subsets")
	}
	return t, err
}

func (a *figure) findAnswer() (*machine, error) {
	switch {
	case a.regex.Given || a.solve.Value == minimise:
		t, err := a.least()
		if err != nil {
			return nil, err
		}
		return a.machineOf(t, !a.regex.Given && a.written.isDeterministic())
	case a.solve.Given:
		t, err := a.findSubsets()
		if err != nil {
			return nil, err
		}
		return a.machineOf(t, true)
	case a.complete.Value:
		return a.completed()
	}
	return a.written, nil
}

func (a *figure) completed() (*machine, error) {
	whole, err := kind.Checked(
		func() (finite.Machine, error) { return finite.Complete(a.written.Machine), nil },
		func(whole finite.Machine) error { return finite.CheckComplete(a.written.Machine, whole) },
	)
	m := &machine{Machine: whole}
	for state, name := range a.written.names {
		m.name(name, a.written.texts[state])
	}
	if len(whole.Final) > len(m.names) {
		m.name(deadName, diag.Text{Value: setOf(nil)})
	}
	return m, err
}

// machineOf names a table's states, and leaves out a dead state of bookfig's own unless it is asked for.
// HasSets says that each state is known by its members.
func (a *figure) machineOf(t finite.Table, hasSets bool) (*machine, error) {
	if a.names.Value == bySets && !hasSets {
		return nil, a.names.Pos.Errorf("these states are not sets of states that were written").Hintf("write names: numbers, or letters")
	}
	m := &machine{Machine: finite.Machine{Symbols: len(a.symbols), Start: []int{0}}}
	var kept []int
	numbers := map[int]int{}
	var dead []int
	for state, row := range t.Next {
		isTrap := !t.Final[state] && !slices.ContainsFunc(row, func(next int) bool { return next != state })
		if state > 0 && isTrap && (!hasSets || len(t.Members[state]) == 0) {
			dead = append(dead, state)
		} else {
			kept = append(kept, state)
		}
	}
	if a.complete.Value {
		// It comes last, so that the others have the same names with it and without.
		kept = append(kept, dead...)
	}
	if len(kept) > maxStates {
		return nil, tooManyStates(a.source())
	}
	for number, state := range kept {
		numbers[state] = number
		m.Final = append(m.Final, t.Final[state])
		if hasSets {
			a.nameBySet(m, t.Members[state])
		} else {
			a.nameInTurn(m)
		}
	}
	for from, state := range kept {
		for symbol, next := range t.Next[state] {
			if to, isKept := numbers[next]; isKept {
				m.Moves = append(m.Moves, finite.Move{From: from, Symbol: symbol, To: to})
			}
		}
	}
	return m, nil
}

func (a *figure) nameBySet(m *machine, members []int) {
	names := each(members, func(state int) string { return a.written.names[state] })
	texts := each(members, func(state int) string { return a.textOf(a.written, state).Value })
	switch {
	case a.names.Given && a.names.Value != bySets:
		m.meanings = append(m.meanings, setOf(texts))
		a.nameInTurn(m)
	case len(members) == 1 && a.solve.Value == minimise:
		m.name(names[0], a.written.texts[members[0]])
	default:
		m.name("{"+strings.Join(names, ",")+"}", diag.Text{Value: setOf(texts), Pos: a.edges.Pos})
	}
}

// nameInTurn gives the next of q0, q1, … or of A to Z, A1 to Z1, ….
func (a *figure) nameInTurn(m *machine) {
	const letters = 26
	turn := len(m.names)
	name := "q" + strconv.Itoa(turn)
	if a.names.Value == byLetters {
		name = string(rune('A' + turn%letters))
		if turn >= letters {
			name += strconv.Itoa(turn / letters)
		}
	}
	m.name(name, diag.Text{Value: typeset(name)})
}

func runOn(m *machine, word []int, budget *solvers.Budget) ([]finite.Moment, error) {
	return kind.Checked(
		func() ([]finite.Moment, error) { return finite.Run(m.Machine, word, budget) },
		func(run []finite.Moment) error { return finite.CheckRun(m.Machine, word, run, budget) },
	)
}

func (a *figure) runInput() ([]finite.Moment, error) {
	if !a.input.Given {
		return nil, diag.Errorf("this automaton has no word to run").Hintf("add a key such as `input: '0110'`")
	}
	m, err := a.answer()
	if err != nil {
		return nil, err
	}
	return runOn(m, a.word, a.declared.Budget())
}

func isAccepted(run []finite.Moment) bool { return run[len(run)-1].Accepts }

func verdict(run []finite.Moment) string {
	if isAccepted(run) {
		return "accepted"
	}
	return "rejected"
}

// checkClaims runs the words of accepts or rejects, whatever the view.
func (a *figure) checkClaims(words []diag.Text, accepted bool) error {
	if len(words) == 0 {
		return nil
	}
	m := a.written
	if m == nil {
		var err error
		m, err = a.answer()
		if err != nil {
			return err
		}
	}
	budget := a.declared.Budget()
	var faults []error
	for _, text := range words {
		if len(faults) == edgelist.MaxFaults {
			break
		}
		word, err := a.symbols.spell(text)
		if err != nil {
			switch {
			case m.has(text.Value) && accepted:
				fault := text.Pos.Errorf("%s is a state, and accepts lists words", diag.Quote(text.Value))
				faults = append(faults, fault.Hintf("list accepting states under final"))
			case accepted || len(text.Value) > maxWord:
				faults = append(faults, err)
			default:
				// Such a word is rejected indeed, but by any automaton, so it tests nothing.
				a.warn(diag.Flatten(err)...)
			}
			continue
		}
		run, err := runOn(m, word, budget)
		if err != nil {
			return err
		}
		if isAccepted(run) != accepted {
			fault := text.Pos.Errorf("%s is %s", a.wordInWords(word), verdict(run))
			faults = append(faults, fault.Hintf("it %s; mend the automaton or the word", a.endInWords(m, run)))
		}
	}
	return errors.Join(faults...)
}

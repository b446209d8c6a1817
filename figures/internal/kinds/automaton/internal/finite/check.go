package finite

import (
	"errors"
	"fmt"
	"slices"

	"bookfig/solvers"
)

// crowd has a byte for each state of a machine, which is 1 if the machine may be in it.
type crowd string

// referee follows a machine without the solver's stepper.
type referee struct {
	Machine
	budget *solvers.Budget
	// reading has the moves on each symbol, and slips the states that an empty move leads to from each.
	reading map[int][]Move
	slips   map[int][]int
}

func newReferee(m Machine, budget *solvers.Budget) referee {
	r := referee{Machine: m, budget: budget, reading: map[int][]Move{}, slips: map[int][]int{}}
	for _, move := range m.Moves {
		if move.Symbol == Empty {
			r.slips[move.From] = append(r.slips[move.From], move.To)
		} else {
			r.reading[move.Symbol] = append(r.reading[move.Symbol], move)
		}
	}
	return r
}

func (r referee) enter(in []byte, state int) {
	if in[state] == 0 {
		in[state] = 1
		for _, next := range r.slips[state] {
			r.enter(in, next)
		}
	}
}

func (r referee) atStart() crowd {
	in := make([]byte, len(r.Final))
	for _, state := range r.Start {
		r.enter(in, state)
	}
	return crowd(in)
}

func (r referee) after(before crowd, symbol int) (crowd, error) {
	in := make([]byte, len(r.Final))
	for _, move := range r.reading[symbol] {
		if before[move.From] == 1 {
			r.enter(in, move.To)
		}
	}
	return crowd(in), r.budget.Spend(int64(1 + len(r.reading[symbol])))
}

func (c crowd) states() (states []int) {
	for state := range len(c) {
		if c[state] == 1 {
			states = append(states, state)
		}
	}
	return states
}

func (r referee) accepts(c crowd) bool {
	return slices.ContainsFunc(c.states(), func(state int) bool { return r.Final[state] })
}

// CheckRun replays a word, and compares the states, the moves and the verdict at every moment.
func CheckRun(m Machine, word []int, run []Moment, budget *solvers.Budget) error {
	if len(run) != len(word)+1 {
		return fmt.Errorf("%d moments for %d symbols", len(run), len(word))
	}
	r := newReferee(m, budget)
	var before crowd
	now := r.atStart()
	for k, moment := range run {
		if k > 0 {
			var err error
			before = now
			now, err = r.after(before, word[k-1])
			if err != nil {
				return err
			}
		}
		var moves []int
		for i, move := range m.Moves {
			if move.Symbol == Empty && now[move.From] == 1 || k > 0 && move.Symbol == word[k-1] && before[move.From] == 1 {
				moves = append(moves, i)
			}
		}
		sameMoves := slices.Equal(moves, slices.Sorted(slices.Values(moment.Moves)))
		if !sameMoves || !slices.Equal(now.states(), moment.States) || r.accepts(now) != moment.Accepts {
			return fmt.Errorf("the run is wrong after %d symbols", k)
		}
	}
	return nil
}

// meetings walks a machine and a table together over all words, and so proves that they accept the same ones.
// It returns the crowds that each state of the table was met with.
func meetings(m Machine, t Table, budget *solvers.Budget) ([][]crowd, error) {
	if err := checkShape(t, m.Symbols); err != nil {
		return nil, err
	}
	type pair struct {
		crowd crowd
		state int
	}
	r := newReferee(m, budget)
	met := make([][]crowd, len(t.Final))
	queue := []pair{{r.atStart(), 0}}
	seen := map[pair]bool{queue[0]: true}
	for ; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if r.accepts(now.crowd) != t.Final[now.state] {
			return nil, fmt.Errorf("a word that leads to state %d is accepted by only one of the automata", now.state)
		}
		met[now.state] = append(met[now.state], now.crowd)
		for symbol, state := range t.Next[now.state] {
			after, err := r.after(now.crowd, symbol)
			if err != nil {
				return nil, err
			}
			if next := (pair{after, state}); !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	if state := slices.IndexFunc(met, func(crowds []crowd) bool { return crowds == nil }); state >= 0 {
		return nil, fmt.Errorf("no word leads to state %d", state)
	}
	return met, nil
}

func checkShape(t Table, symbols int) error {
	isStray := func(state int) bool { return state < 0 || state >= len(t.Final) }
	isFaulty := func(row []int) bool { return len(row) != symbols || slices.ContainsFunc(row, isStray) }
	if len(t.Final) == 0 || len(t.Next) != len(t.Final) || slices.ContainsFunc(t.Next, isFaulty) {
		return errors.New("the table is not complete")
	}
	return nil
}

// checkMembers wants each state to stand for just the states that it was met with.
func checkMembers(t Table, met [][]crowd) error {
	for state, crowds := range met {
		all := []byte(crowds[0])
		for _, c := range crowds {
			for member := range all {
				all[member] |= c[member]
			}
		}
		if state >= len(t.Members) || !slices.Equal(crowd(all).states(), t.Members[state]) {
			return fmt.Errorf("state %d has the wrong members", state)
		}
	}
	return nil
}

// CheckSubsets wants the same language, and one state for each set of states that a word leads to.
func CheckSubsets(m Machine, t Table, budget *solvers.Budget) error {
	met, err := meetings(m, t, budget)
	if err != nil {
		return err
	}
	seen := map[crowd]bool{}
	for state, crowds := range met {
		if len(crowds) > 1 || seen[crowds[0]] {
			return fmt.Errorf("state %d is not a subset of its own", state)
		}
		seen[crowds[0]] = true
	}
	return checkMembers(t, met)
}

// CheckMinimal wants the same language, every state reached, and every two told apart by a word.
func CheckMinimal(m Machine, t Table, budget *solvers.Budget) error {
	met, err := meetings(m, t, budget)
	if err != nil {
		return err
	}
	return errors.Join(checkMembers(t, met), checkDistinct(t))
}

// checkDistinct runs each test from each state, and wants no two states to give the same verdicts.
func checkDistinct(t Table) error {
	verdicts := make([][]byte, len(t.Final))
	for state, final := range t.Final {
		verdicts[state] = []byte{0}
		if final {
			verdicts[state][0] = 1
		}
	}
	for k := 1; k < len(t.Tests); k++ {
		test := t.Tests[k]
		if test.Rest < 0 || test.Rest >= k || test.Symbol < 0 || test.Symbol >= len(t.Next[0]) {
			return fmt.Errorf("test %d is no word", k)
		}
		for state, row := range t.Next {
			verdicts[state] = append(verdicts[state], verdicts[row[test.Symbol]][test.Rest])
		}
	}
	first := map[string]int{}
	for state, all := range verdicts {
		if twin, taken := first[string(all)]; taken {
			return fmt.Errorf("no word tells states %d and %d apart", twin, state)
		}
		first[string(all)] = state
	}
	return nil
}

// CheckRegex is CheckMinimal against Thompson's automaton of the expression, which the solver does not use.
func CheckRegex(e Expr, alphabet []string, t Table, budget *solvers.Budget) error {
	m := Machine{Symbols: len(alphabet), Start: []int{0}, Final: []bool{false, true}}
	wire(&m, e, alphabet, 0, 1)
	if _, err := meetings(m, t, budget); err != nil {
		return err
	}
	return checkDistinct(t)
}

// wire adds paths from one state to another for the words of an expression. None enters the first or leaves the second.
func wire(m *Machine, e Expr, alphabet []string, from, to int) {
	fresh := func() int {
		m.Final = append(m.Final, false)
		return len(m.Final) - 1
	}
	slip := func(a, b int) { m.Moves = append(m.Moves, Move{a, Empty, b}) }
	if e.Op == EmptyWord || e.Op == Star || e.Op == Optional {
		slip(from, to)
	}
	switch e.Op {
	case Nothing, EmptyWord:
	case Symbol:
		m.Moves = append(m.Moves, Move{from, slices.Index(alphabet, e.Symbol), to})
	case Choice, Optional:
		for _, part := range e.Parts {
			wire(m, part, alphabet, from, to)
		}
	case Sequence:
		for _, part := range e.Parts {
			next := fresh()
			wire(m, part, alphabet, from, next)
			from = next
		}
		slip(from, to)
	case Star, Plus:
		in, out := fresh(), fresh()
		wire(m, e.Parts[0], alphabet, in, out)
		slip(from, in)
		slip(out, in)
		slip(out, to)
	}
}

// CheckComplete wants the machine as it was, a move on every symbol from every state, and no new move but to a dead state.
func CheckComplete(m, whole Machine) error {
	states, moves := len(m.Final), len(m.Moves)
	if len(whole.Final) < states || len(whole.Moves) < moves || !slices.Equal(whole.Start, m.Start) ||
		!slices.Equal(whole.Final[:states], m.Final) || !slices.Equal(whole.Moves[:moves], m.Moves) {
		return errors.New("the automaton has been changed")
	}
	reads := map[[2]int]bool{}
	for i, move := range whole.Moves {
		if i >= moves && (move.To < states || reads[[2]int{move.From, move.Symbol}]) {
			return fmt.Errorf("a new move from state %d was not missing, or leads to an old state", move.From)
		}
		if move.Symbol != Empty {
			reads[[2]int{move.From, move.Symbol}] = true
		}
	}
	if len(reads) != len(whole.Final)*m.Symbols || slices.Contains(whole.Final[states:], true) {
		return errors.New("a move is still missing, or the dead state accepts")
	}
	return nil
}

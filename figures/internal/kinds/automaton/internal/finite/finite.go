// Package finite runs, determinises and minimises finite automata. States and symbols are numbered from 0.
package finite

import (
	"encoding/binary"
	"fmt"
	"slices"

	"bookfig/solvers"
)

// Empty is the symbol of a move that reads nothing.
const Empty = -1

// MaxSubsets is the most states that determinising may make.
const MaxSubsets = 5000

// ErrTooLarge says that MaxSubsets was passed.
var ErrTooLarge = fmt.Errorf("determinising makes too many states: the limit is %d", MaxSubsets)

// Move is a transition.
type Move struct{ From, Symbol, To int }

// Machine is an automaton, which need not be deterministic. Final has an entry for each state.
type Machine struct {
	Symbols int
	Start   []int
	Final   []bool
	Moves   []Move
}

// Table is a complete deterministic automaton that was made from a Machine. It starts at state 0, and its states are
// in the order in which a breadth-first search meets them.
type Table struct {
	// Next has a row for each state, and a column for each symbol.
	Next  [][]int
	Final []bool
	// Members has, in order, the machine's states that each state stands for.
	Members [][]int
	// Tests, if the table is minimal, has words that between them tell every two states apart.
	Tests []Test
}

// Test is a word: a symbol, and then an earlier test. The first test is the empty word.
type Test struct{ Symbol, Rest int }

// Moment is where a run stands after some symbols.
type Moment struct {
	// States lists in order those that the machine may be in, and Moves those by which it came from the moment before.
	States, Moves []int
	Accepts       bool
}

// stepper follows a machine's moves from sets of states.
type stepper struct {
	Machine
	budget *solvers.Budget
	// leaving lists the moves from each state, for Empty and then for each symbol.
	leaving [][][]int
}

func newStepper(m Machine, budget *solvers.Budget) stepper {
	s := stepper{Machine: m, budget: budget, leaving: make([][][]int, len(m.Final))}
	for state := range s.leaving {
		s.leaving[state] = make([][]int, m.Symbols+1)
	}
	for i, move := range m.Moves {
		s.leaving[move.From][move.Symbol+1] = append(s.leaving[move.From][move.Symbol+1], i)
	}
	return s
}

// arrive returns the moment of entering some states, and following every empty move from them.
func (s stepper) arrive(entered, moves []int) (Moment, error) {
	now := Moment{Moves: moves}
	seen := make([]bool, len(s.Final))
	for k := 0; k < len(entered); k++ {
		state := entered[k]
		if seen[state] {
			continue
		}
		seen[state] = true
		now.States = append(now.States, state)
		now.Accepts = now.Accepts || s.Final[state]
		for _, i := range s.leaving[state][0] {
			now.Moves = append(now.Moves, i)
			entered = append(entered, s.Moves[i].To)
		}
	}
	slices.Sort(now.States)
	return now, s.budget.Spend(int64(1 + len(entered)))
}

func (s stepper) start() (Moment, error) { return s.arrive(slices.Clone(s.Start), nil) }

func (s stepper) read(states []int, symbol int) (Moment, error) {
	var entered, moves []int
	for _, state := range states {
		for _, i := range s.leaving[state][symbol+1] {
			moves = append(moves, i)
			entered = append(entered, s.Moves[i].To)
		}
	}
	return s.arrive(entered, moves)
}

// Run returns the moment before a word, and that after each of its symbols.
func Run(m Machine, word []int, budget *solvers.Budget) ([]Moment, error) {
	s := newStepper(m, budget)
	now, err := s.start()
	run := []Moment{now}
	for k := 0; k < len(word) && err == nil; k++ {
		now, err = s.read(now.States, word[k])
		run = append(run, now)
	}
	return run, err
}

// Determinise makes a state of each set of states that can be reached, the empty one included.
func Determinise(m Machine, budget *solvers.Budget) (Table, error) {
	var t Table
	numbers := map[string]int{}
	number := func(now Moment) int {
		var key []byte
		for _, state := range now.States {
			key = binary.AppendUvarint(key, uint64(state))
		}
		if _, known := numbers[string(key)]; !known {
			numbers[string(key)] = len(t.Final)
			t.Final = append(t.Final, now.Accepts)
			t.Members = append(t.Members, now.States)
		}
		return numbers[string(key)]
	}
	s := newStepper(m, budget)
	first, err := s.start()
	if err != nil {
		return t, err
	}
	for state := number(first); state < len(t.Final); state++ {
		row := make([]int, m.Symbols)
		for symbol := range row {
			next, err := s.read(t.Members[state], symbol)
			if err != nil {
				return t, err
			}
			row[symbol] = number(next)
		}
		if len(t.Final) > MaxSubsets {
			return t, ErrTooLarge
		}
		t.Next = append(t.Next, row)
	}
	return t, nil
}

// Complete leads each symbol that a state cannot read to a new last state, which never accepts.
// A machine that lacks no move is returned as it is.
func Complete(m Machine) Machine {
	dead := len(m.Final)
	moves := slices.Clone(m.Moves)
	for state, leaving := range newStepper(m, nil).leaving {
		for symbol := range m.Symbols {
			if leaving[symbol+1] == nil {
				moves = append(moves, Move{state, symbol, dead})
			}
		}
	}
	if len(moves) == len(m.Moves) {
		return m
	}
	for symbol := range m.Symbols {
		moves = append(moves, Move{dead, symbol, dead})
	}
	m.Moves = moves
	m.Final = append(slices.Clone(m.Final), false)
	return m
}

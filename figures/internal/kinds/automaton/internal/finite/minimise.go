package finite

import (
	"slices"

	"bookfig/solvers"
)

// Minimise returns the complete deterministic automaton with the fewest states that accepts the same words.
func Minimise(m Machine, budget *solvers.Budget) (Table, error) {
	t, err := Determinise(m, budget)
	if err != nil {
		return t, err
	}
	p := partition{class: make([]int, len(t.Final)), count: 1}
	p.split(t.Final)
	tests := []Test{{Symbol: Empty}}
	// passing has, for each test, the states from which it is accepted.
	passing := [][]bool{t.Final}
	passes := make([]bool, len(t.Final))
	for rest := 0; rest < len(tests) && p.count < len(t.Final); rest++ {
		if err := budget.Spend(int64(m.Symbols * len(t.Final))); err != nil {
			return t, err
		}
		for symbol := range m.Symbols {
			for state, row := range t.Next {
				passes[state] = passing[rest][row[symbol]]
			}
			if p.split(passes) {
				tests = append(tests, Test{symbol, rest})
				passing = append(passing, slices.Clone(passes))
			}
		}
	}
	least := p.merge(t)
	least.Tests = tests
	return least, nil
}

// partition puts states in classes, numbered in the order of their first states.
type partition struct {
	class []int
	count int
}

// split parts the states that pass a test from those that do not, and reports whether that made more classes.
func (p *partition) split(passes []bool) bool {
	before := p.count
	// A half's new number is stored plus one, so that 0 means none yet.
	halves := make([]int, 2*before)
	p.count = 0
	for state, class := range p.class {
		half := 2 * class
		if passes[state] {
			half++
		}
		if halves[half] == 0 {
			p.count++
			halves[half] = p.count
		}
		p.class[state] = halves[half] - 1
	}
	return p.count > before
}

// merge makes one state of each class.
func (p *partition) merge(t Table) Table {
	least := Table{Next: make([][]int, p.count), Final: make([]bool, p.count), Members: make([][]int, p.count)}
	for state, class := range p.class {
		members := slices.Concat(least.Members[class], t.Members[state])
		slices.Sort(members)
		least.Members[class] = slices.Compact(members)
		least.Final[class] = t.Final[state]
		least.Next[class] = make([]int, len(t.Next[state]))
		for symbol, next := range t.Next[state] {
			least.Next[class][symbol] = p.class[next]
		}
	}
	return least
}

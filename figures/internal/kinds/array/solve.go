package array

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/array/internal/sorting"
	"bookfig/figures/internal/kinds/internal/naming"
)

// trace is the states of a sort, from the start, or else the probes of a search.
type trace struct {
	states []sorting.State
	probes []sorting.Probe
}

func (a *figure) findTrace() (t trace, err error) {
	method := a.solve.Value.method
	switch {
	case !a.solve.Given:
		err = diag.Errorf("this array is neither sorted nor searched").Hintf("add a key such as `solve: insertion-sort`")
	case a.solve.Value.isSearch:
		t.probes, err = kind.Checked(
			func() ([]sorting.Probe, error) { return sorting.Search(a.keys, a.wanted), nil },
			func(probes []sorting.Probe) error { return sorting.CheckSearch(a.keys, a.wanted, probes) },
		)
	default:
		t.states, err = kind.Checked(
			func() ([]sorting.State, error) { return sorting.Sort(method, a.keys), nil },
			func(states []sorting.State) error { return sorting.CheckSort(method, a.keys, states) },
		)
	}
	return t, err
}

func (t trace) steps() int { return max(len(t.states)-1, len(t.probes)) }

func (t trace) comparisons() int {
	count := len(t.probes)
	for _, state := range t.states {
		count += state.Comparisons
	}
	return count
}

// found returns the index at which a search has found its value.
func (a *figure) found(t trace) (index int, ok bool) {
	last := t.probes[len(t.probes)-1].Mid
	return a.first + last, a.keys[last] == a.wanted
}

func (a *figure) result(t trace) kind.Value {
	if t.probes == nil {
		return kind.List(t.states[len(t.states)-1].Order, a.valueAsFact)
	}
	if index, ok := a.found(t); ok {
		return kind.Int(index)
	}
	return kind.Word("none")
}

// valueAsFact returns an element as it was written, and as a number if it is a plain one.
func (a *figure) valueAsFact(element int) kind.Value {
	value := a.values.Value[0][element]
	switch w, _ := worthOf(value); {
	case w.number == nil || w.unit != "":
	case !w.number.IsInt() && strings.Contains(value.Value, "."):
		// A decimal stays one, and as maths it has a true minus sign.
		return kind.Formula(naming.Numeral(w.number))
	default:
		return kind.Rat(w.number)
	}
	return kind.Word(value.Value)
}

// swaps counts those of a pass of bubble sort.
func swaps(pass sorting.State) (count int) {
	for _, move := range pass.Moves {
		count += move.To - move.From
	}
	return count
}

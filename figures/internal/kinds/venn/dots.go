package venn

// This file checks that dots which are drawn, and not written out, leave the diagram true.

import (
	"math/big"
	"math/bits"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// checkDots refuses dots that were not written out, as in 1, 4, 9, ..., 100, if they may hide an element listed elsewhere.
func (v *figure) checkDots(list []diag.Text) error {
	for i := 1; i+1 < len(list); i++ {
		if !naming.IsEllipsis(list[i].Value) {
			continue
		}
		low, lowErr := spec.ParseNumber(list[i-1].Value)
		high, highErr := spec.ParseNumber(list[i+1].Value)
		if lowErr != nil || highErr != nil {
			continue
		}
		for _, m := range v.members {
			value, err := spec.ParseNumber(m.text.Value)
			if err == nil && m.region != outside && value.Cmp(low)*high.Cmp(value) > 0 {
				return list[i].Pos.Errorf("these dots are no short range of equal steps, so they may stand for %s", m.text.Value).
					Hintf("list the elements round it, or write a range like 2, 4, ..., 20")
			}
		}
	}
	return nil
}

// openSet is a set whose list ends in dots.
type openSet struct {
	name, dots diag.Text
	bit        int
	// last and step are nil unless the list counts in equal steps.
	last, step *big.Rat
}

func openSetOf(list namedList, bit int) (set openSet, isOpen bool) {
	end := len(list.items) - 1
	if end < 0 || !naming.IsEllipsis(list.items[end].Value) {
		return set, false
	}
	set = openSet{name: list.name, dots: list.items[end], bit: bit}
	var last, step *big.Rat
	for _, item := range list.items[:end] {
		value, err := spec.ParseNumber(bareName(item.Value))
		if err != nil {
			return set, true
		}
		if last != nil {
			gap := new(big.Rat).Sub(value, last)
			if gap.Sign() == 0 || step != nil && gap.Cmp(step) != 0 {
				return set, true
			}
			step = gap
		}
		last = value
	}
	if step != nil {
		set.last, set.step = last, step
	}
	return set, true
}

// reaches reports whether the set's steps go on to an element.
func (s openSet) reaches(element string) bool {
	value, err := spec.ParseNumber(bareName(element))
	if err != nil || s.step == nil {
		return false
	}
	steps := new(big.Rat).Sub(value, s.last)
	steps.Quo(steps, s.step)
	return steps.IsInt() && steps.Sign() > 0
}

// checkHidden refuses to draw 8 outside the set 2, 4, 6, ...
func (v *figure) checkHidden(open []openSet) error {
	for _, set := range open {
		for _, m := range v.members {
			if m.region&set.bit == 0 && set.reaches(m.text.Value) {
				return set.dots.Pos.Errorf("these dots go on to %s, which would be drawn outside %s", m.text.Value, set.name.Value).
					Hintf("list this set as far as the others go, or end its range, like 2, 4, ..., 20")
			}
		}
	}
	return nil
}

// checkSharedDots lets dots stand where sets overlap only if the overlap shows that it goes on:
// it has two elements, or one from which every set counts on in the same direction.
func (v *figure) checkSharedDots(open []openSet) error {
	i := slices.IndexFunc(v.members, func(m member) bool { return naming.IsEllipsis(m.text.Value) })
	if i < 0 || bits.OnesCount(uint(v.members[i].region)) < 2 {
		return nil
	}
	dots := v.members[i]
	shared := 0
	for j, m := range v.members {
		if j != i && m.region&dots.region == dots.region {
			shared++
		}
	}
	inStep := len(open) == bits.OnesCount(uint(dots.region))
	for _, set := range open {
		inStep = inStep && set.step != nil && set.step.Sign() == open[0].step.Sign()
	}
	if shared > 1 || shared == 1 && inStep {
		return nil
	}
	return dots.text.Pos.Errorf("these dots would be drawn as one element that several sets share").
		Hintf("end each range, like 2, 4, ..., 20, or put dots in a region with labels")
}

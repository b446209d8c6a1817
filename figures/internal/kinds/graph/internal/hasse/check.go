package hasse

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error unless an answer's cycle is one, or its covers imply every arrow and none implies another.
func (r Relation) Check(a Answer) error {
	for _, i := range slices.Concat(a.Covers, a.Cycle) {
		if i < 0 || i >= len(r.Arrows) || r.Arrows[i][0] == r.Arrows[i][1] {
			return fmt.Errorf("%d is no arrow between two elements", i)
		}
	}
	if len(a.Cycle) > 0 {
		return r.checkCycle(a.Cycle)
	}
	covering, heads := make([][]int, r.Size), make([][]int, r.Size)
	for _, i := range a.Covers {
		from := r.Arrows[i][0]
		covering[from] = append(covering[from], r.Arrows[i][1])
	}
	for _, arrow := range r.Arrows {
		heads[arrow[0]] = append(heads[arrow[0]], arrow[1])
	}
	for v := range r.Size {
		if err := checkElement(v, covering, heads[v]); err != nil {
			return err
		}
	}
	return nil
}

func (r Relation) checkCycle(cycle []int) error {
	for k, i := range cycle {
		if r.Arrows[i][1] != r.Arrows[cycle[(k+1)%len(cycle)]][0] {
			return errors.New("the cycle is broken")
		}
	}
	return nil
}

// checkElement judges the covers of one element, given the heads of its arrows.
func checkElement(v int, covering [][]int, heads []int) error {
	// First, only what two or more covers in a row reach.
	reached := make([]bool, len(covering))
	for queue := slices.Clone(covering[v]); len(queue) > 0; queue = queue[1:] {
		for _, w := range covering[queue[0]] {
			if !reached[w] {
				reached[w] = true
				queue = append(queue, w)
			}
		}
	}
	if reached[v] {
		return fmt.Errorf("element %d is above itself", v)
	}
	for _, w := range covering[v] {
		if reached[w] {
			return fmt.Errorf("the cover from %d to %d follows from others", v, w)
		}
		reached[w] = true
	}
	for _, w := range heads {
		if w != v && !reached[w] {
			return fmt.Errorf("the arrow from %d to %d does not follow from the covers", v, w)
		}
	}
	return nil
}

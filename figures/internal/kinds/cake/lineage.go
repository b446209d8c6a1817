package cake

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/diag"
)

// lineage numbers the portions in the order that they are made. When one is cut, its number stays with the part
// that holds the largest portion of the finished cake, so no number ever has to move.
type lineage struct {
	// final is the finished cake, in that order.
	final *portionMap
}

func (c *figure) findLineage() (*lineage, error) {
	final, err := c.findPortions()
	if err != nil {
		return nil, err
	}
	born := final.births()
	order := slices.Clone(final.Order())
	slices.SortStableFunc(order, func(r, s int32) int { return born[r] - born[s] })
	final.Order = func() []int32 { return order }
	return &lineage{final}, nil
}

// births returns the first step at which each portion is the largest of those that are not yet parted from it.
func (c *portionMap) births() []int {
	radii := make([]float64, c.Regions())
	for r := range radii {
		_, radii[r] = c.Disc(r)
	}
	bySize := slices.Clone(c.Order())
	slices.SortStableFunc(bySize, func(r, s int32) int { return cmp.Compare(radii[s], radii[r]) })
	cutAt := make([]int, len(c.Cuts))
	for i, ends := range c.Cuts {
		cutAt[i] = 1 + max(slices.Index(c.places, int(ends[0])), slices.Index(c.places, int(ends[1])))
	}
	born := make([]int, c.Regions())
	for step := len(c.places); step >= 0; step-- {
		joined := make([]bool, c.Regions())
		for _, r := range bySize {
			if !joined[r] {
				born[r] = step
				c.flood(r, joined, func(cut int32) bool { return cutAt[cut] > step })
			}
		}
	}
	return born
}

// flood marks the portions that can be reached from one across some of the chords.
func (c *portionMap) flood(from int32, reached []bool, open func(cut int32) bool) {
	reached[from] = true
	for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
		for _, s := range c.Region(int(queue[0])) {
			if s.Across >= 0 && !reached[s.Across] && open(s.Cut) {
				reached[s.Across] = true
				queue = append(queue, s.Across)
			}
		}
	}
}

// orderOf lists the portions of an earlier cake by the numbers that stand in them.
func (l *lineage) orderOf(earlier *portionMap) ([]int32, error) {
	if earlier.Rim == l.final.Rim {
		return l.final.Order(), nil
	}
	order := make([]int32, earlier.Regions())
	for i := range order {
		middle, _ := l.final.Disc(int(l.final.Order()[i]))
		region, err := earlier.holding(middle)
		if err != nil {
			return nil, diag.Errorf("a portion is too small to keep its number from step to step").
				Hintf("remove number, or move the points apart")
		}
		order[i] = int32(region)
	}
	return order, nil
}

// checkOrder proves that each portion has one number.
func (c *portionMap) checkOrder(order []int32) error {
	if len(slices.Compact(slices.Sorted(slices.Values(order)))) != c.Regions() {
		return errors.New("a portion has two numbers")
	}
	return nil
}

package placement

import "slices"

// AllArrows reports whether there are edges and each is an arrow.
func (g Graph) AllArrows() bool {
	return len(g.Edges) > 0 && !slices.ContainsFunc(g.Edges, func(e Edge) bool { return !e.Directed })
}

// HasCycleOfArrows reports whether some arrows lead back to where they start, as a loop does.
func (g Graph) HasCycleOfArrows() bool {
	entering, onward := make([]int, len(g.Names)), make([][]int, len(g.Names))
	for _, e := range g.Edges {
		if e.Directed {
			entering[e.To]++
			onward[e.From] = append(onward[e.From], e.To)
		}
	}
	var sorted []int
	for v, count := range entering {
		if count == 0 {
			sorted = append(sorted, v)
		}
	}
	for i := 0; i < len(sorted); i++ {
		for _, w := range onward[sorted[i]] {
			entering[w]--
			if entering[w] == 0 {
				sorted = append(sorted, w)
			}
		}
	}
	return len(sorted) < len(entering)
}

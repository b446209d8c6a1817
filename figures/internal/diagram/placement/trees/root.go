package trees

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"bookfig/figures/internal/diagram/placement"
)

// clues is what a graph shows of where its roots are.
type clues struct {
	names                []string
	neighbours, branches [][]int
	// entered and left count the arrows at each vertex. Second counts the edges, of any sort, that name it second.
	entered, left, second []int
	// depth is scratch for search.
	depth []int
}

func gatherClues(g placement.Graph, branches [][]int) clues {
	counts := func() []int { return make([]int, len(g.Names)) }
	c := clues{g.Names, g.Neighbours(), branches, counts(), counts(), counts(), counts()}
	for _, e := range g.Edges {
		if e.From == e.To {
			continue
		}
		c.second[e.To]++
		if e.Directed {
			c.entered[e.To]++
			c.left[e.From]++
		}
	}
	return c
}

// root chooses the root of a component: the one asked for, the one that arrows show,
// the first if the tree was evidently written from it, and otherwise the centre.
func (c clues) root(part []int, style Style) int {
	for _, v := range style.Roots {
		if _, within := slices.BinarySearch(part, v); within {
			return v
		}
	}
	if source, ok := onlyZero(part, c.entered); ok {
		return source
	}
	if sink, ok := onlyZero(part, c.left); ok {
		return sink
	}
	hasGap := func(v int) bool { return slices.Contains(c.branches[v], placement.Gap) }
	if style.FromFirst || slices.ContainsFunc(part, hasGap) {
		return part[0]
	}
	centre, radius := c.centre(part)
	if top, ok := onlyZero(part, c.second); ok && c.looksRooted(part, top, radius) {
		return top
	}
	return centre
}

func onlyZero(part, counts []int) (v int, ok bool) {
	zeros := slices.DeleteFunc(slices.Clone(part), func(v int) bool { return counts[v] > 0 })
	if len(zeros) != 1 {
		return 0, false
	}
	return zeros[0], true
}

// looksRooted reports whether a tree whose edges were all written away from one vertex was meant to hang from it.
// Free trees are often written so too, and so it must also be a hierarchy of words, fully binary, or nearly balanced there.
func (c clues) looksRooted(part []int, top, radius int) bool {
	const leastWord = 4
	if utf8.RuneCountInString(c.names[top]) >= leastWord {
		return true
	}
	if len(c.neighbours[top]) < 2 {
		return false
	}
	unpaired := func(v int) bool { return v != top && len(c.neighbours[v]) != 1 && len(c.neighbours[v]) != 3 }
	order := c.search(part, top)
	return !slices.ContainsFunc(part, unpaired) || c.depth[order[len(order)-1]] <= radius+1
}

// centre returns the middle of a longest path, and how far the farthest vertex is. Of two middles it takes the busier.
func (c clues) centre(part []int) (centre, radius int) {
	end := c.search(part, part[0])[len(part)-1]
	path := []int{c.search(part, end)[len(part)-1]}
	for v := path[0]; v != end; path = append(path, v) {
		nearer := slices.IndexFunc(c.neighbours[v], func(w int) bool { return c.depth[w] < c.depth[v] })
		v = c.neighbours[v][nearer]
	}
	a, b := path[(len(path)-1)/2], path[len(path)/2]
	if cmp.Or(len(c.neighbours[b])-len(c.neighbours[a]), cmp.Compare(c.names[a], c.names[b])) > 0 {
		a = b
	}
	return a, len(path) / 2
}

// search returns a component's vertices, nearest to one of them first, and leaves their distances in depth.
func (c clues) search(part []int, from int) []int {
	for _, v := range part {
		c.depth[v] = none
	}
	c.depth[from] = 0
	order := []int{from}
	for i := 0; i < len(order); i++ {
		for _, w := range c.neighbours[order[i]] {
			if c.depth[w] == none {
				c.depth[w] = c.depth[order[i]] + 1
				order = append(order, w)
			}
		}
	}
	return order
}

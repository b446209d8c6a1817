package graph

import (
	"slices"

	"bookfig/internal/adjacency"
	"bookfig/solvers"
)

// Colouring gives the vertices as few colours as possible so that neighbours differ.
// Colours count from 0 in order of first use. Directions make no difference, and
// a graph with a loop has no colouring.
func (g Graph) Colouring(budget *solvers.Budget) (colours []int, count int, err error) {
	for _, e := range g.Edges {
		if e.From == e.To {
			return nil, 0, solvers.Impossible("the graph has no colouring, because a loop makes %s its own neighbour", g.Names[e.From])
		}
	}
	neighbours := g.Neighbours()
	for count = largeClique(neighbours); ; count++ {
		colours, err = colourWith(neighbours, count, budget)
		if err != nil {
			return nil, 0, err
		}
		if colours != nil {
			break
		}
	}
	var order []int
	for v, colour := range colours {
		if !slices.Contains(order, colour) {
			order = append(order, colour)
		}
		colours[v] = slices.Index(order, colour)
	}
	return colours, count, firstFault(g.checker().CheckColouring(colours, count))
}

// largeClique returns the size of the largest clique found by growing one greedily from each vertex.
func largeClique(neighbours [][]int) int {
	best := 0
	mark := make([]bool, len(neighbours))
	for _, around := range neighbours {
		size := 1
		for candidates := slices.Clone(around); len(candidates) > 0 && size+len(candidates) > best; size++ {
			next := slices.MaxFunc(candidates, func(a, b int) int { return len(neighbours[a]) - len(neighbours[b]) })
			for _, w := range neighbours[next] {
				mark[w] = true
			}
			candidates = slices.DeleteFunc(candidates, func(w int) bool { return !mark[w] })
			for _, w := range neighbours[next] {
				mark[w] = false
			}
		}
		best = max(best, size)
	}
	return best
}

// colouring is a search with a fixed number of colours.
type colouring struct {
	neighbours [][]int
	count      int
	colour     []int
	// near[v*count+c] is how many neighbours of v have colour c; barred[v] is how many colours they have.
	near, barred, degree []int
	budget               *solvers.Budget
}

// colourWith returns nil if count colours are too few. A vertex with fewer
// neighbours than colours can always be coloured last, so only the rest are searched.
func colourWith(neighbours [][]int, count int, budget *solvers.Budget) ([]int, error) {
	n := len(neighbours)
	c := colouring{
		neighbours: neighbours,
		count:      count,
		colour:     slices.Repeat([]int{-1}, n),
		near:       make([]int, n*count),
		barred:     make([]int, n),
		degree:     make([]int, n),
		budget:     budget,
	}
	var easy []int
	isEasy := make([]bool, n)
	for v := range n {
		c.degree[v] = len(neighbours[v])
		if c.degree[v] < count {
			easy = append(easy, v)
			isEasy[v] = true
		}
	}
	for i := 0; i < len(easy); i++ {
		for _, w := range neighbours[easy[i]] {
			c.degree[w]--
			if c.degree[w] < count && !isEasy[w] {
				easy = append(easy, w)
				isEasy[w] = true
			}
		}
	}
	for _, part := range adjacency.Components(neighbours, isEasy) {
		if found, err := c.search(part, 0); !found {
			return nil, err
		}
	}
	for _, v := range slices.Backward(easy) {
		c.paint(v, slices.Index(c.near[v*count:], 0))
	}
	return c.colour, nil
}

// search colours the rest of a part, taking next the vertex with the fewest colours left (Brélaz's rule).
func (c *colouring) search(part []int, used int) (bool, error) {
	v := -1
	for _, w := range part {
		if c.colour[w] < 0 && (v < 0 || c.harder(w, v)) {
			v = w
		}
	}
	if v < 0 {
		return true, nil
	}
	// A choice costs a few steps, and one more for every few vertices scanned.
	const stepsPerChoice, scannedPerStep = 4, 3
	if err := c.budget.Spend(int64(stepsPerChoice + len(part)/scannedPerStep + len(c.neighbours[v]))); err != nil {
		return false, err
	}
	// The unused colours are all alike, so one of them is enough to try.
	for colour := range min(used+1, c.count) {
		if c.near[v*c.count+colour] > 0 {
			continue
		}
		c.paint(v, colour)
		if found, err := c.search(part, max(used, colour+1)); found || err != nil {
			return found, err
		}
		c.strip(v)
	}
	return false, nil
}

// harder reports whether v has fewer colours left than w, or as many and more neighbours still to colour.
func (c *colouring) harder(v, w int) bool {
	return c.barred[v] > c.barred[w] || c.barred[v] == c.barred[w] && c.degree[v] > c.degree[w]
}

func (c *colouring) paint(v, colour int) {
	c.colour[v] = colour
	for _, w := range c.neighbours[v] {
		c.degree[w]--
		c.near[w*c.count+colour]++
		if c.near[w*c.count+colour] == 1 {
			c.barred[w]++
		}
	}
}

func (c *colouring) strip(v int) {
	for _, w := range c.neighbours[v] {
		c.degree[w]++
		c.near[w*c.count+c.colour[v]]--
		if c.near[w*c.count+c.colour[v]] == 0 {
			c.barred[w]--
		}
	}
	c.colour[v] = -1
}

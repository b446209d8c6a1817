package graph

// cutFinder finds the vertices whose removal disconnects a graph.
type cutFinder struct {
	neighbours [][]int
	number     []int
	cuts       []int
	removed    []bool
	// reached is how many vertices the last search met.
	reached int
}

func newCutFinder(neighbours [][]int) *cutFinder {
	return &cutFinder{neighbours: neighbours, number: make([]int, len(neighbours))}
}

// find searches from root, which it takes as joined to partner unless that is -1.
// Those two count even if they are marked as removed.
func (c *cutFinder) find(root, partner int, removed []bool) []int {
	clear(c.number)
	c.cuts = c.cuts[:0]
	c.removed = removed
	c.reached = 1
	c.number[root] = 1
	branches := 0
	if partner >= 0 {
		c.descend(partner)
		branches++
	}
	for _, w := range c.neighbours[root] {
		if c.number[w] == 0 && !removed[w] {
			c.descend(w)
			branches++
		}
	}
	if branches > 1 {
		c.cuts = append(c.cuts, root)
	}
	return c.cuts
}

// descend returns the lowest number that v or a vertex below it is joined to.
func (c *cutFinder) descend(v int) int {
	c.reached++
	c.number[v] = c.reached
	low := c.reached
	for _, w := range c.neighbours[v] {
		if c.number[w] != 0 {
			low = min(low, c.number[w])
		} else if !c.removed[w] {
			below := c.descend(w)
			low = min(low, below)
			if below >= c.number[v] {
				c.cuts = append(c.cuts, v)
			}
		}
	}
	return low
}

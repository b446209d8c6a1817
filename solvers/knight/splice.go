package knight

import (
	"math/rand/v2"
	"slices"

	"bookfig/solvers"
)

// none stands for a missing link, and end for the one that the end of an open tour does without.
const none, end = -1, -2

// cover gives every square two links, which makes loops, and one path if the tour is to be open.
type cover struct {
	moves  [][]int
	links  [][2]int
	random *rand.PCG
	// loop is a union-find forest of the squares that are linked up.
	loop []int
}

// splice covers the board with loops and joins them into one. Unlike a search
// for the route itself, this is as quick on long narrow boards as on square ones.
func (p Puzzle) splice(start int, random *rand.PCG, budget *solvers.Budget) ([]int, error) {
	squares := p.Rows * p.Cols
	c := &cover{moves: p.moves(), random: random, loop: make([]int, squares)}
	dark := func(square int) bool { return (square/p.Cols+square%p.Cols)%2 == 1 }
	for {
		c.links = slices.Repeat([][2]int{{none, none}}, squares)
		if !p.Closed {
			last := c.pick(squares)
			// Colours alternate, so the ends match just when the number of squares is odd.
			rightColour := (dark(last) == dark(start)) == (squares%2 == 1)
			if last == start || p.inner(p.cell(last)) || !rightColour {
				continue
			}
			c.links[start][0], c.links[last][0] = end, end
		}
		const stepsPerSquare = 100 // of one try at filling the board
		if err := budget.Spend(int64(stepsPerSquare * squares)); err != nil {
			return nil, err
		}
		if !c.fill() {
			continue
		}
		if joined, err := c.join(budget); err != nil || joined {
			return c.route(start), err
		}
	}
}

func (c *cover) pick(n int) int { return int(c.random.Uint64() % uint64(n)) }

func (c *cover) linked(a, b int) bool { return c.links[a][0] == b || c.links[a][1] == b }

func (c *cover) relink(square, from, to int) {
	c.links[square][slices.Index(c.links[square][:], from)] = to
}

func (c *cover) link(a, b int) {
	c.relink(a, none, b)
	c.relink(b, none, a)
}

func (c *cover) unlink(a, b int) {
	c.relink(a, b, none)
	c.relink(b, a, none)
}

// fill makes all the links, as a bipartite matching would, and reports whether it could.
func (c *cover) fill() bool {
	for square, moves := range c.moves {
		for _, to := range moves {
			if c.linked(square, none) && c.linked(to, none) && !c.linked(square, to) {
				c.link(square, to)
			}
		}
	}
	before := slices.Repeat([]int{none}, len(c.links))
	for square := range c.links {
		for c.linked(square, none) {
			if !c.augment(square, before) {
				return false
			}
		}
	}
	return true
}

// augment gives root one more link, by the shortest chain of links made and broken. It leaves before as it finds it.
func (c *cover) augment(root int, before []int) bool {
	queue, touched := []int{root}, []int{root}
	defer func() {
		for _, square := range touched {
			before[square] = none
		}
	}()
	for before[root] = end; len(queue) > 0; queue = queue[1:] {
		for _, to := range c.moves[queue[0]] {
			if before[to] != none || c.linked(queue[0], to) {
				continue
			}
			before[to] = queue[0]
			touched = append(touched, to)
			if c.linked(to, none) {
				for ; before[to] != root; to = before[before[to]] {
					c.unlink(before[to], before[before[to]])
					c.link(before[to], to)
				}
				c.link(root, to)
				return true
			}
			for _, freed := range c.links[to] {
				if freed >= 0 && before[freed] == none {
					before[freed] = to
					touched = append(touched, freed)
					queue = append(queue, freed)
				}
			}
		}
	}
	return false
}

func (c *cover) root(square int) int {
	for c.loop[square] != square {
		c.loop[square] = c.loop[c.loop[square]]
		square = c.loop[square]
	}
	return square
}

// survey finds the loops, and counts them.
func (c *cover) survey() int {
	loops := len(c.links)
	for square, links := range c.links {
		c.loop[square] = square
		for _, to := range links {
			if to >= 0 && to < square && c.root(to) != c.root(square) {
				c.loop[c.root(square)] = c.root(to)
				loops--
			}
		}
	}
	return loops
}

// mergeAt joins a's loop to another where a link of each make opposite sides of a rhombus.
func (c *cover) mergeAt(a int) bool {
	for _, across := range c.moves[a] {
		if c.root(across) == c.root(a) {
			continue
		}
		for _, b := range c.links[a] {
			for _, d := range c.links[across] {
				if b >= 0 && slices.Contains(c.moves[b], d) {
					c.unlink(a, b)
					c.unlink(across, d)
					c.link(a, across)
					c.link(b, d)
					c.loop[c.root(a)] = c.root(across)
					return true
				}
			}
		}
	}
	return false
}

// join merges loops, shaking the links near a seam when it is stuck, and reports whether one is left.
func (c *cover) join(budget *solvers.Budget) (bool, error) {
	const patience = 300
	loops := c.survey()
	kept := slices.Clone(c.links)
	for stuck := 0; stuck < patience; stuck++ {
		var seam []int
		for square, moves := range c.moves {
			if c.mergeAt(square) {
				loops--
				stuck = 0
			} else if slices.ContainsFunc(moves, func(to int) bool { return c.root(to) != c.root(square) }) {
				seam = append(seam, square)
			}
		}
		if loops == 1 {
			return true, nil
		}
		const stepsPerSquare = 10 // of one round of joining loops
		if err := budget.Spend(int64(stepsPerSquare * len(c.links))); err != nil {
			return false, err
		}
		copy(kept, c.links)
		for try := 0; try < patience && !c.shake(seam[c.pick(len(seam))]); try++ {
			copy(c.links, kept)
		}
		if after := c.survey(); after > loops {
			copy(c.links, kept)
			c.survey()
		} else if after < loops {
			loops = after
			stuck = 0
		}
	}
	return false, nil
}

// shake breaks a link of a square and passes the loose end on at random. It reports whether the end came back.
func (c *cover) shake(square int) bool {
	const longest = 12
	loose, from := c.links[square][c.pick(2)], square
	if loose < 0 {
		return false
	}
	c.unlink(square, loose)
	for range longest {
		to := c.moves[loose][c.pick(len(c.moves[loose]))]
		freed := c.links[to][c.pick(2)]
		switch {
		case to == from || c.linked(loose, to):
		case to == square:
			c.link(loose, to)
			return true
		case freed >= 0:
			c.unlink(to, freed)
			c.link(loose, to)
			loose, from = freed, to
		}
	}
	return false
}

func (c *cover) route(start int) []int {
	route := make([]int, len(c.links))
	from, at := c.links[start][0], start
	for i := range route {
		route[i] = at
		from, at = at, c.links[at][0]+c.links[at][1]-from
	}
	return route
}

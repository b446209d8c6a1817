package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// pairsOnly reports whether the pieces are any number of dominoes or lozenges.
func (c *canvas) pairsOnly() bool {
	return len(c.pieces) > 0 && !slices.ContainsFunc(c.pieces, func(p puzzle.Piece) bool { return p.Size() != 2 || p.Count > 0 })
}

const unmatched = -1

// links returns, for each cell of the board, the cells with which it may share a piece, padded with unmatched.
func (c *canvas) links() [][4]int32 {
	links := slices.Repeat([][4]int32{{unmatched, unmatched, unmatched, unmatched}}, len(c.Owner))
	p := puzzle.Puzzle{Board: c.Board}
	var pair []int32
	for _, piece := range c.pieces {
		for _, form := range piece.Forms {
			for i := range c.Owner {
				var fits bool
				pair, fits = p.Place(pair[:0], form, i)
				if fits {
					for k, end := range pair {
						links[end][slices.Index(links[end][:], unmatched)] = pair[1-k]
					}
				}
			}
		}
	}
	return links
}

// match pairs the cells greedily, in reading order, and then along augmenting paths.
func (c *canvas) match() error {
	links := c.links()
	mate := slices.Repeat([]int32{unmatched}, len(c.Owner))
	var single []int32
	for i, owner := range c.Owner {
		if owner != geometry.Free || mate[i] != unmatched {
			continue
		}
		partner := int32(len(mate))
		for _, j := range links[i] {
			if j != unmatched && mate[j] == unmatched {
				partner = min(partner, j)
			}
		}
		if int(partner) < len(mate) {
			mate[i], mate[partner] = partner, int32(i)
		} else if c.Cell(i).PointsUp() {
			single = append(single, int32(i))
		}
	}
	forest := forest{links, mate, make([]int32, len(mate)), make([]int32, len(mate))}
	for len(single) > 0 {
		before := len(single)
		const cellsPerStep = 32 // of what a round costs whatever it reaches
		reached := forest.augment(single)
		if !c.spend(int64(2*reached + len(mate)/cellsPerStep)) {
			return c.err
		}
		single = slices.DeleteFunc(single, func(i int32) bool { return mate[i] != unmatched })
		if len(single) == before {
			return c.crowded(single[0], forest.augment(single[:1]))
		}
	}
	for i, j := range mate {
		if j != unmatched {
			c.Owner[i] = min(int32(i), j)
		} else if c.Owner[i] == geometry.Free {
			return solvers.Impossible("no piece is left to cover %s", CellName(c.Board, i))
		}
	}
	return nil
}

// crowded words the failure of Hall's condition.
func (c *canvas) crowded(cell int32, cells int) error {
	kind := "white squares"
	if c.Lattice == geometry.Triangles {
		kind = "triangles that point up"
	}
	return solvers.Impossible("%d %s, among them %s, have only %d to pair with", cells, kind, CellName(c.Board, int(cell)), cells-1)
}

// forest grows trees of alternating paths, one from each single cell of one colour.
type forest struct {
	links            [][4]int32
	mate, root, from []int32
}

// augment matches as many roots as one breadth-first pass can, and returns how many cells of their colour it reached.
func (f forest) augment(roots []int32) int {
	queue := slices.Clone(roots)
	for i := range f.from {
		f.from[i] = unmatched
	}
	for _, i := range roots {
		f.root[i] = i
	}
	for k := 0; k < len(queue); k++ {
		i := queue[k]
		for _, j := range f.links[i] {
			if j == unmatched || f.from[j] != unmatched || f.mate[f.root[i]] != unmatched {
				continue
			}
			f.from[j] = i
			if next := f.mate[j]; next != unmatched {
				f.root[next] = f.root[i]
				queue = append(queue, next)
				continue
			}
			for j != unmatched {
				before := f.from[j]
				f.mate[j] = before
				j, f.mate[before] = f.mate[before], j
			}
		}
	}
	return len(queue)
}

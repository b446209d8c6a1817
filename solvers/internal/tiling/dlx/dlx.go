// Package dlx is a plain dancing-links search for tilings. It is the oracle of
// the tests and the baseline of the benchmarks, and no part of the product.
package dlx

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/puzzle"
)

// Count returns the number of tilings.
func Count(p puzzle.Puzzle) int64 {
	var n int64
	newMatrix(p).search(func() { n++ })
	return n
}

// Each visits every tiling. The owner is as Board.Owner, with the pieces
// numbered by their first cell, and is the visitor's to keep.
func Each(p puzzle.Puzzle, visit func(owner []int32)) {
	m := newMatrix(p)
	m.search(func() {
		var pieces [][]int32
		for _, node := range m.chosen {
			pieces = append(pieces, m.cells[m.nodes[node].option])
		}
		slices.SortFunc(pieces, slices.Compare)
		owner := slices.Clone(p.Board.Owner)
		for number, cells := range pieces {
			for _, cell := range cells {
				owner[cell] = int32(number)
			}
		}
		visit(owner)
	})
}

type node struct{ left, right, up, down, column, option int32 }

// matrix has a column for each free cell and counted piece. Node 0 is the
// root, and the columns' heads come next.
type matrix struct {
	nodes  []node
	size   []int32 // by column: the options in it
	need   []int   // by column: how many more options must use it
	cells  [][]int32
	chosen []int32
}

func newMatrix(p puzzle.Puzzle) *matrix {
	m := &matrix{nodes: []node{{}}, size: []int32{0}, need: []int{0}}
	cellColumn := make([]int32, len(p.Board.Owner))
	for i, owner := range p.Board.Owner {
		if owner == geometry.Free {
			cellColumn[i] = m.addColumn(1)
		}
	}
	pieceColumn := make([]int32, len(p.Pieces))
	for i, piece := range p.Pieces {
		if piece.Count > 0 {
			pieceColumn[i] = m.addColumn(piece.Count)
		}
	}
	for i, piece := range p.Pieces {
		for _, form := range piece.Forms {
			for index := range p.Board.Owner {
				cells, fits := p.Place(nil, form, index)
				if !fits {
					continue
				}
				var columns []int32
				for _, cell := range cells {
					columns = append(columns, cellColumn[cell])
				}
				if piece.Count > 0 {
					columns = append(columns, pieceColumn[i])
				}
				m.addOption(columns)
				m.cells = append(m.cells, cells)
			}
		}
	}
	return m
}

func (m *matrix) addColumn(need int) int32 {
	c := int32(len(m.nodes))
	m.nodes = append(m.nodes, node{left: c - 1, up: c, down: c, column: c})
	m.nodes[c-1].right, m.nodes[0].left = c, c
	m.size = append(m.size, 0)
	m.need = append(m.need, need)
	return c
}

func (m *matrix) addOption(columns []int32) {
	first, n := int32(len(m.nodes)), int32(len(columns))
	for i, c := range columns {
		at, above := first+int32(i), m.nodes[c].up
		m.nodes = append(m.nodes, node{
			left: first + (int32(i)+n-1)%n, right: first + (int32(i)+1)%n,
			up: above, down: c, column: c, option: int32(len(m.cells)),
		})
		m.nodes[above].down, m.nodes[c].up = at, at
		m.size[c]++
	}
}

func (m *matrix) search(found func()) {
	n := m.nodes
	if n[0].right == 0 {
		found()
		return
	}
	// Branching on a piece that is needed twice would find each tiling twice.
	var best int32
	for c := n[0].right; c != 0; c = n[c].right {
		if m.need[c] == 1 && (best == 0 || m.size[c] < m.size[best]) {
			best = c
		}
	}
	if best == 0 {
		return
	}
	m.use(best)
	for row := n[best].down; row != best; row = n[row].down {
		m.chosen = append(m.chosen, row)
		for j := n[row].right; j != row; j = n[j].right {
			m.use(n[j].column)
		}
		m.search(found)
		for j := n[row].left; j != row; j = n[j].left {
			m.release(n[j].column)
		}
		m.chosen = m.chosen[:len(m.chosen)-1]
	}
	m.release(best)
}

// use takes one from a column's need, and covers the column when none is left.
func (m *matrix) use(c int32) {
	m.need[c]--
	if m.need[c] > 0 {
		return
	}
	n := m.nodes
	n[n[c].left].right, n[n[c].right].left = n[c].right, n[c].left
	for row := n[c].down; row != c; row = n[row].down {
		for j := n[row].right; j != row; j = n[j].right {
			n[n[j].up].down, n[n[j].down].up = n[j].down, n[j].up
			m.size[n[j].column]--
		}
	}
}

// release undoes use.
func (m *matrix) release(c int32) {
	m.need[c]++
	if m.need[c] > 1 {
		return
	}
	n := m.nodes
	for row := n[c].up; row != c; row = n[row].up {
		for j := n[row].left; j != row; j = n[j].left {
			n[n[j].up].down, n[n[j].down].up = j, j
			m.size[n[j].column]++
		}
	}
	n[n[c].left].right, n[n[c].right].left = c, c
}

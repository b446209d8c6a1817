package png

import (
	"cmp"
	"slices"
)

// edgeRows files edges under the row of pixels in which they start. A large board has millions
// in one path, so they are kept in small blocks: one growing slice would take thrice the memory.
type edgeRows struct {
	rows  []*edgeBlock
	spare *edgeBlock
	count int
	// top is the first row that has any, while count is not 0.
	top   int32
	taken []edge
}

type edgeBlock struct {
	next  *edgeBlock
	used  int
	edges [15]edge
}

func newEdgeRows(height int) edgeRows { return edgeRows{rows: make([]*edgeBlock, height)} }

func (r *edgeRows) add(e edge) {
	row := e.first / linesPerRow
	r.count++
	if r.count == 1 || row < r.top {
		r.top = row
	}
	block := r.rows[row]
	if block == nil || block.used == len(block.edges) {
		block = r.spare
		if block == nil {
			block = new(edgeBlock)
		}
		r.spare = block.next
		block.next = r.rows[row]
		block.used = 0
		r.rows[row] = block
	}
	block.edges[block.used] = e
	block.used++
}

// take removes a row's edges and returns them by first line, then from the left. They last until the next call.
func (r *edgeRows) take(row int32) []edge {
	r.taken = r.taken[:0]
	for block := r.rows[row]; block != nil; block = r.rows[row] {
		r.taken = append(r.taken, block.edges[:block.used]...)
		r.rows[row] = block.next
		block.next = r.spare
		r.spare = block
	}
	r.count -= len(r.taken)
	slices.SortFunc(r.taken, func(a, b edge) int {
		if a.first != b.first {
			return int(a.first - b.first)
		}
		return cmp.Compare(a.x, b.x)
	})
	return r.taken
}

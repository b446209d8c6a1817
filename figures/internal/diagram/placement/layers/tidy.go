package layers

import (
	"math"
	"slices"
)

// tidier spaces a tree with every parent exactly midway between its outer children, which springs only approach.
type tidier struct {
	*drawing
	children [][]int
	// side is 1 to pack subtrees to the left, and -1 to the right.
	side int
	// walk lists the nodes met so far, parents first, and entered has each one's index there, or -1.
	walk, entered []int
	offset        []float64
}

// tidy spaces an uncrossed tree that branches only with the flow or only against it, and reports whether this is one.
func (d *drawing) tidy() bool {
	if !d.isTree() || d.crossings() > 0 {
		return false
	}
	for _, way := range [...][2][][]int{{d.below, d.above}, {d.above, d.below}} {
		children, parents := way[0], way[1]
		isRoot := func(list []int) bool { return len(list) == 0 }
		root := slices.IndexFunc(parents, isRoot)
		if slices.ContainsFunc(parents[root+1:], isRoot) {
			continue
		}
		// Averaging the two packings leaves a small subtree midway between large ones.
		clear(d.x)
		for _, side := range [...]int{1, -1} {
			t := tidier{drawing: d, children: children, side: side, entered: slices.Repeat([]int{-1}, len(d.x))}
			t.offset = make([]float64, len(d.x))
			t.lay(root)
			for v, offset := range t.offset {
				d.x[v] += middle(0, float64(float64(side)*offset))
			}
		}
		return true
	}
	return false
}

// lay spaces the subtree of v round it.
func (t *tidier) lay(v int) {
	start := len(t.walk)
	t.entered[v] = start
	t.walk = append(t.walk, v)
	children := slices.SortedFunc(slices.Values(t.children[v]), func(a, b int) int { return t.side * (t.place[a] - t.place[b]) })
	for k, child := range children {
		t.lay(child)
		if k > 0 {
			t.shift(t.entered[child], t.overlap(start, t.entered[child]))
		}
	}
	if len(children) > 1 {
		t.shift(start+1, -middle(0, t.offset[children[len(children)-1]]))
	}
}

// overlap returns how far the nodes walked since from must move to clear those between start and from.
func (t *tidier) overlap(start, from int) float64 {
	most := 0.0
	for _, v := range t.walk[from:] {
		row, i := t.rows[t.rank[v]], t.place[v]-t.side
		if i >= 0 && i < len(row) && start < t.entered[row[i]] && t.entered[row[i]] < from {
			most = max(most, t.offset[row[i]]+math.Abs(t.packed[v]-t.packed[row[i]])-t.offset[v])
		}
	}
	return most
}

func (t *tidier) shift(from int, by float64) {
	for _, v := range t.walk[from:] {
		t.offset[v] += by
	}
}

package placement

import "slices"

// shift draws a triangulation on a grid of 2n by n points, with vertex top on the
// outside, by the method of de Fraysseix, Pach and Pollack. It is seldom handsome,
// but it never fails, where Tutte's drawing can shrink faces exponentially.
func shift(mesh [][]int, top int) []vec {
	n := len(mesh)
	left := mesh[top][0]
	right := mesh[top][len(mesh[top])-1]
	order, below := peel(mesh, left, right, top)
	// Each vertex keeps its x relative to its parent in a binary tree, so that moving one moves all that follow it.
	dx, y := make([]int, n), make([]int, n)
	next := slices.Repeat([]int{-1}, n)
	covered := slices.Repeat([]int{-1}, n)
	next[left] = right
	for _, v := range slices.Backward(order) {
		base := below[v]
		first, last := base[0], base[len(base)-1]
		dx[base[1]]++
		dx[last]++
		width := 0
		for _, w := range base[1:] {
			width += dx[w]
		}
		dx[v] = (width + y[last] - y[first]) / 2
		y[v] = (width + y[last] + y[first]) / 2
		dx[last] = width - dx[v]
		next[first], next[v] = v, last
		if len(base) > 2 {
			covered[v] = base[1]
			next[base[len(base)-2]] = -1
			dx[base[1]] -= dx[v]
		}
	}
	at := make([]vec, n)
	var place func(v, x int)
	place = func(v, x int) {
		for ; v >= 0; v = next[v] {
			x += dx[v]
			at[v] = vec{X: float64(x), Y: float64(y[v])}
			place(covered[v], x)
		}
	}
	place(left, 0)
	return at
}

// peel takes vertices off the outline one at a time, each with no chord, until only the edge
// from left to right remains. It returns their order, and the neighbours that each had left, from left to right.
func peel(mesh [][]int, left, right, top int) (order []int, below [][]int) {
	n := len(mesh)
	below = make([][]int, n)
	// touching counts a vertex's neighbours on the outline: more than two means a chord.
	before := make([]int, n)
	after := make([]int, n)
	touching := make([]int, n)
	gone := make([]bool, n)
	count := func(v, change int) {
		for _, w := range mesh[v] {
			touching[w] += change
		}
	}
	for _, v := range [...]int{left, right, top} {
		count(v, 1)
	}
	before[top], after[top] = left, right
	for queue := []int{top}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if gone[v] || v == left || v == right || touching[v] > 2 {
			continue
		}
		gone[v] = true
		order = append(order, v)
		count(v, -1)
		base := []int{before[v]}
		for i := slices.Index(mesh[v], before[v]); base[len(base)-1] != after[v]; {
			i = (i + 1) % len(mesh[v])
			base = append(base, mesh[v][i])
		}
		for i, w := range base[1:] {
			before[w], after[base[i]] = base[i], w
			if i < len(base)-2 {
				count(w, 1)
			}
		}
		below[v] = base
		queue = append(queue, base...)
	}
	return order, below
}

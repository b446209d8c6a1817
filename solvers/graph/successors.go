package graph

import (
	"slices"

	"bookfig/internal/adjacency"
)

// successorsConnect reports whether a circuit is still thinkable when only the choice of successors is weighed.
// A circuit gives each vertex a successor of its own: a perfect matching between two copies of the vertices.
// So there must be such a matching, and the steps that lie in any must connect the graph. This is Pósa's
// argument for the knight on four rows: the outer squares use up the inner ones, which can then never follow each other.
func successorsConnect(next [][]int) bool {
	n := len(next)
	copies := Graph{Names: make([]string, 2*n)}
	for v := range n {
		for _, w := range next[v] {
			copies.Edges = append(copies.Edges, Edge{From: v, To: n + w})
		}
	}
	mate, _ := maximumMatching(copies.Neighbours())
	if slices.Contains(mate, -1) {
		return false
	}
	// A vertex can take a rival's successor just when a ring of such takings leads back to it.
	rivals := make([][]int, n)
	for v := range n {
		for _, w := range next[v] {
			rivals[v] = append(rivals[v], mate[n+w])
		}
	}
	ring := strongParts(rivals)
	usable := make([][]int, n)
	for v := range n {
		for _, w := range next[v] {
			if ring[v] == ring[mate[n+w]] {
				usable[v] = append(usable[v], w)
				usable[w] = append(usable[w], v)
			}
		}
	}
	return len(adjacency.Components(usable, nil)) == 1
}

// strongParts gives two vertices the same number if each can be reached from the other. It is Kosaraju's method.
func strongParts(next [][]int) []int {
	previous := make([][]int, len(next))
	seen := make([]bool, len(next))
	var finished []int
	var finish func(v int)
	finish = func(v int) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, w := range next[v] {
			previous[w] = append(previous[w], v)
			finish(w)
		}
		finished = append(finished, v)
	}
	for v := range next {
		finish(v)
	}
	part := slices.Repeat([]int{-1}, len(next))
	var claim func(v, root int)
	claim = func(v, root int) {
		if part[v] >= 0 {
			return
		}
		part[v] = root
		for _, w := range previous[v] {
			claim(w, root)
		}
	}
	for _, v := range slices.Backward(finished) {
		claim(v, v)
	}
	return part
}

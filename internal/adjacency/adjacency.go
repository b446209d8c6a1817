// Package adjacency finds the plain structure of a graph that is given as a list of neighbours for each vertex.
package adjacency

import "slices"

// Neighbours lists each vertex's neighbours in increasing order, leaving out directions, loops and repeats.
func Neighbours[Edge any](vertices int, edges []Edge, ends func(Edge) (from, to int)) [][]int {
	lists := make([][]int, vertices)
	for _, e := range edges {
		if from, to := ends(e); from != to {
			lists[from] = append(lists[from], to)
			lists[to] = append(lists[to], from)
		}
	}
	return Sets(lists)
}

// Sets sorts each list and drops its repeats, in place.
func Sets(lists [][]int) [][]int {
	for v, list := range lists {
		slices.Sort(list)
		lists[v] = slices.Compact(list)
	}
	return lists
}

// Components lists, each in increasing order, the connected parts that are left without the removed vertices.
// If removed is nil, none is.
func Components(neighbours [][]int, removed []bool) [][]int {
	var parts [][]int
	seen := make([]bool, len(neighbours))
	copy(seen, removed)
	for root := range neighbours {
		if seen[root] {
			continue
		}
		seen[root] = true
		part := []int{root}
		for i := 0; i < len(part); i++ {
			for _, w := range neighbours[part[i]] {
				if !seen[w] {
					seen[w] = true
					part = append(part, w)
				}
			}
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	return parts
}

// Parities returns 0 or 1 for each vertex, as it is an even or odd distance from the first of its component.
// The graph is bipartite exactly when no edge joins two that are alike.
func Parities(neighbours [][]int) []int {
	parity := make([]int, len(neighbours))
	seen := make([]bool, len(neighbours))
	for root := range parity {
		for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
			v := queue[0]
			seen[v] = true
			for _, w := range neighbours[v] {
				if !seen[w] {
					seen[w] = true
					parity[w] = 1 - parity[v]
					queue = append(queue, w)
				}
			}
		}
	}
	return parity
}

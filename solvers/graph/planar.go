package graph

import (
	"slices"

	"bookfig/internal/planarity"
	"bookfig/solvers"
)

// Embedding returns each vertex's neighbours in the order in which they lie round it
// in some drawing without crossings. Directions, loops and parallel edges make no
// difference. It takes nearly linear time.
func (g Graph) Embedding() ([][]int, error) {
	neighbours := g.Neighbours()
	if around, ok := planarity.Embed(neighbours); ok {
		return around, firstFault(g.checker().CheckEmbedding(around))
	}
	const none = "the graph is not planar, because "
	n, edges := len(neighbours), 0
	for _, list := range neighbours {
		edges += len(list)
	}
	const mostToExplain = 400
	edges /= 2
	switch {
	case edges > 3*n-6:
		return nil, solvers.Impossible(none+"it joins %d pairs of vertices, and a planar graph on %d vertices joins at most %d",
			edges, n, 3*n-6)
	case edges > mostToExplain:
		return nil, solvers.Impossible(none + "it contains a subdivision of K5 or K3,3")
	}
	first, second := kuratowski(neighbours)
	if err := firstFault(g.checker().CheckKuratowski(neighbours, first, second)); err != nil {
		return nil, err
	}
	if second == nil {
		return nil, solvers.Impossible(none+"it contains a subdivision of K5 on %s", g.list(first))
	}
	return nil, solvers.Impossible(none+"it contains a subdivision of K3,3 that joins %s to %s", g.list(first), g.list(second))
}

// kuratowski deletes from neighbours every edge that it can while the graph stays non-planar. It returns the
// branch vertices of what is left: the five of K5 and nothing, or the two sides of K3,3.
func kuratowski(neighbours [][]int) (first, second []int) {
	without := func(list []int, v int) []int {
		return slices.DeleteFunc(slices.Clone(list), func(w int) bool { return w == v })
	}
	for v := len(neighbours) - 1; v >= 0; v-- {
		for _, w := range neighbours[v] {
			if w > v {
				continue
			}
			atV, atW := neighbours[v], neighbours[w]
			neighbours[v], neighbours[w] = without(atV, w), without(atW, v)
			if _, planar := planarity.Embed(neighbours); planar {
				neighbours[v], neighbours[w] = atV, atW
			}
		}
	}
	for v, list := range neighbours {
		if len(list) > 2 {
			first = append(first, v)
		}
	}
	if len(first) != 6 {
		return first, nil
	}
	for _, v := range neighbours[first[0]] {
		for from := first[0]; len(neighbours[v]) == 2; {
			from, v = v, without(neighbours[v], from)[0]
		}
		first = without(first, v)
		second = append(second, v)
	}
	slices.Sort(second)
	return first, second
}

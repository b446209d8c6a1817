package graphcheck

import (
	"errors"
	"fmt"
	"slices"
)

// CheckEmbedding proves a graph planar, given the order of the neighbours round each vertex.
// It traces the faces, and holds each component to V − E + F = 2.
func (g Graph) CheckEmbedding(around [][]int) error {
	after := map[[2]int]int{}
	for v, list := range g.neighbours() {
		if !slices.Equal(list, slices.Sorted(slices.Values(around[v]))) {
			return fmt.Errorf("the embedding gives %s other neighbours", g.Names[v])
		}
		for i, w := range around[v] {
			after[[2]int{w, v}] = around[v][(i+1)%len(list)]
		}
	}
	for _, part := range g.components(nil) {
		sides, faces := 0, 0
		for _, v := range part {
			for _, w := range around[v] {
				sides++
				side := [2]int{v, w}
				next, untraced := after[side]
				if untraced {
					faces++
				}
				for ; untraced; next, untraced = after[side] {
					delete(after, side)
					side = [2]int{side[1], next}
				}
			}
		}
		if len(part)-sides/2+max(faces, 1) != 2 {
			return errors.New("the embedding is not planar")
		}
	}
	return nil
}

// CheckKuratowski proves a graph not planar. The subgraph, given as lists of neighbours, must be
// a subdivision of K5 on the first vertices if there are no second, and otherwise of K3,3 between the two.
func (g Graph) CheckKuratowski(subgraph [][]int, first, second []int) error {
	own := g.neighbours()
	for v, list := range subgraph {
		for _, w := range list {
			if !slices.Contains(own[v], w) || !slices.Contains(subgraph[w], v) || len(distinct(list)) != len(list) {
				return errors.New("the Kuratowski subgraph is not a part of the graph")
			}
		}
	}
	branches := slices.Concat(first, second)
	isK5 := len(first) == 5 && len(second) == 0
	isK33 := len(first) == 3 && len(second) == 3
	if !isK5 && !isK33 || len(distinct(branches)) != len(branches) {
		return errors.New("the Kuratowski subgraph has the wrong branch vertices")
	}
	opposite := second
	if isK5 {
		opposite = first
	}
	for _, v := range first {
		ends := chainEnds(subgraph, v, branches)
		for _, w := range opposite {
			if w != v && !slices.Contains(ends, w) {
				return fmt.Errorf("the Kuratowski subgraph does not join %s to %s", g.Names[v], g.Names[w])
			}
		}
	}
	return nil
}

// chainEnds follows each edge from a branch vertex through other vertices of degree 2, which no two chains can share.
func chainEnds(neighbours [][]int, start int, branches []int) []int {
	var ends []int
	for _, v := range neighbours[start] {
		for from := start; len(neighbours[v]) == 2 && !slices.Contains(branches, v); {
			from, v = v, neighbours[v][0]+neighbours[v][1]-from
		}
		ends = append(ends, v)
	}
	return ends
}

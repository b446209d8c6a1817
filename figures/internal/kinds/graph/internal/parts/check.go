package parts

import (
	"errors"
	"slices"

	"bookfig/solvers/graph"
)

// CheckComponents sees that each vertex is in one component, that none can be gone back to, and that each holds together.
func CheckComponents(g graph.Graph, components [][]int) error {
	of := make([]int, len(g.Names))
	listed := 0
	for i, component := range components {
		listed += len(component)
		for _, v := range component {
			of[v] = i + 1
		}
	}
	if listed != len(of) || slices.Contains(of, 0) || slices.ContainsFunc(components, func(c []int) bool { return len(c) == 0 }) {
		return errors.New("the components do not share out the vertices")
	}
	out, in := make([][]int, len(of)), make([][]int, len(of))
	for _, e := range g.Edges {
		switch {
		case of[e.From] > of[e.To] || !e.Directed && of[e.From] != of[e.To]:
			return errors.New("an edge leads back to an earlier component")
		case of[e.From] != of[e.To]:
			continue
		case !e.Directed:
			out[e.To], in[e.From] = append(out[e.To], e.From), append(in[e.From], e.To)
		}
		out[e.From], in[e.To] = append(out[e.From], e.To), append(in[e.To], e.From)
	}
	for _, component := range components {
		if reach(component[0], out) != len(component) || reach(component[0], in) != len(component) {
			return errors.New("a component falls apart")
		}
	}
	return nil
}

func reach(start int, next [][]int) int {
	seen := map[int]bool{start: true}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, w := range next[queue[0]] {
			if !seen[w] {
				seen[w] = true
				queue = append(queue, w)
			}
		}
	}
	return len(seen)
}

// CheckSides sees that every edge joins the two sides, or else that the walk is closed and odd.
func CheckSides(g graph.Graph, s Sides) error {
	joined := map[[2]int]bool{}
	for _, e := range g.Edges {
		joined[[2]int{e.From, e.To}], joined[[2]int{e.To, e.From}] = true, true
		if s.Side != nil && s.Side[e.From]+s.Side[e.To] != 1 {
			return errors.New("an edge lies within a side")
		}
	}
	if s.Side == nil && len(s.OddWalk)%2 == 0 {
		return errors.New("the walk is not odd")
	}
	for i, v := range s.OddWalk {
		if !joined[[2]int{v, s.OddWalk[(i+1)%len(s.OddWalk)]}] {
			return errors.New("the walk leaves the edges")
		}
	}
	return nil
}

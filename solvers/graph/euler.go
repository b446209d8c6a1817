package graph

import (
	"slices"

	"bookfig/internal/graphcheck"
	"bookfig/solvers"
)

// EulerWalk returns a circuit that takes every edge once, or failing that such a
// path. It obeys the arrows, in a mixed graph too. Vertices without edges are
// ignored, so a graph with no edges has an empty circuit.
func (g Graph) EulerWalk() (Walk, error) {
	if len(g.Edges) == 0 {
		return Walk{Circuit: true}, nil
	}
	in := make([]int, len(g.Names))
	out := make([]int, len(g.Names))
	for _, e := range g.Edges {
		out[e.From]++
		in[e.To]++
	}
	var odd, firsts []int
	for v := range g.Names {
		if (in[v]+out[v])%2 == 1 {
			odd = append(odd, v)
		}
	}
	for _, part := range g.Components() {
		if in[part[0]]+out[part[0]] > 0 {
			firsts = append(firsts, part[0])
		}
	}
	const none = "the graph has no Euler circuit or path, because "
	switch {
	case len(firsts) > 1:
		here, there := g.Names[firsts[0]], g.Names[firsts[1]]
		return Walk{}, solvers.Impossible(none+"the edges at %s are not connected to those at %s", here, there)
	case len(odd) > 2:
		return Walk{}, solvers.Impossible(none+"%s vertices have odd degree (%s), and at most two may", spelt(len(odd)), g.list(odd))
	}
	ends := [][2]int{{firsts[0], firsts[0]}}
	if len(odd) == 2 {
		ends = [][2]int{{odd[0], odd[1]}, {odd[1], odd[0]}}
	}
	for _, end := range ends {
		if oriented, ok := g.balanced(end[0], end[1]); ok {
			if !g.hasArrows() {
				oriented = g
			}
			walk := oriented.trail(end[0])
			return walk, firstFault(g.checker().CheckEuler(graphcheck.Walk(walk)))
		}
	}
	if !slices.ContainsFunc(g.Edges, func(e Edge) bool { return !e.Directed }) {
		for v, name := range g.Names {
			if in[v] > out[v]+1 || out[v] > in[v]+1 {
				return Walk{}, solvers.Impossible(none+"%s has in-degree %d and out-degree %d", name, in[v], out[v])
			}
		}
	}
	return Walk{}, solvers.Impossible(none + "no way of directing the other edges lets each vertex be left as often as it is entered")
}

// balanced directs every edge so that a trail from start to end can take them all.
// Starting from any directions, it reverses paths of free edges that lead from a
// vertex with too many exits to one with too few: a maximum flow.
func (g Graph) balanced(start, end int) (Graph, bool) {
	if !g.hasArrows() {
		return g, true
	}
	edges := slices.Clone(g.Edges)
	surplus := make([]int, len(g.Names))
	free := make([][]int, len(g.Names))
	surplus[start]--
	surplus[end]++
	for i := range edges {
		e := &edges[i]
		if !e.Directed {
			if surplus[e.From] > surplus[e.To] {
				e.From, e.To = e.To, e.From
			}
			free[e.From] = append(free[e.From], i)
			free[e.To] = append(free[e.To], i)
		}
		e.Directed = true
		surplus[e.From]++
		surplus[e.To]--
	}
	via := make([]int, len(g.Names))
	for source := range surplus {
		for surplus[source] > 0 {
			clear(via)
			queue := []int{source}
			for ; len(queue) > 0 && surplus[queue[0]] >= 0; queue = queue[1:] {
				for _, i := range free[queue[0]] {
					if e := edges[i]; e.From == queue[0] && e.To != source && via[e.To] == 0 {
						via[e.To] = i + 1
						queue = append(queue, e.To)
					}
				}
			}
			if len(queue) == 0 {
				return Graph{}, false
			}
			surplus[source] -= 2
			surplus[queue[0]] += 2
			for v := queue[0]; v != source; {
				e := &edges[via[v]-1]
				v = e.From
				e.From, e.To = e.To, e.From
			}
		}
	}
	return Graph{g.Names, edges}, true
}

// trail is Hierholzer's method: walk until stuck, then back up and splice in what was missed.
func (g Graph) trail(start int) Walk {
	exits := g.exits()
	used := make([]bool, len(g.Edges))
	var walk Walk
	vertices, edges := []int{start}, []int{}
	for len(vertices) > 0 {
		v := vertices[len(vertices)-1]
		if len(exits[v]) == 0 {
			walk.Vertices = append(walk.Vertices, v)
			vertices = vertices[:len(vertices)-1]
			if last := len(edges) - 1; last >= 0 {
				walk.Edges = append(walk.Edges, edges[last])
				edges = edges[:last]
			}
			continue
		}
		i := exits[v][0]
		exits[v] = exits[v][1:]
		if !used[i] {
			used[i] = true
			vertices = append(vertices, g.Edges[i].other(v))
			edges = append(edges, i)
		}
	}
	slices.Reverse(walk.Vertices)
	slices.Reverse(walk.Edges)
	walk.Circuit = walk.Vertices[len(walk.Edges)] == start
	return walk
}

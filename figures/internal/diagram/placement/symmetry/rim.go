package symmetry

import (
	"slices"

	"bookfig/internal/integer"
)

// rim is the outline of a drawing, a regular polygon that the rotation carries on to itself.
type rim struct {
	// arc is the vertices in one sector, in order. It is empty if everything hangs from the centre.
	arc []int
	// stride is the power of the rotation that takes a sector to the next.
	stride int
	// closed says that the polygon's sides are edges.
	closed bool
}

// rims returns the outlines worth trying. A cycle is best; failing that, an orbit.
func (g graph) rims(r rotation) []rim {
	// The shortest cycles are the faces of a polyhedron, and the longest leave least inside.
	const shortest, longest, walkWork = 16, 16, 20_000
	w := rimWalk{graph: g, rotation: r, used: make([]bool, len(r.orbits)), work: walkWork}
	for w.length = 1; w.length <= len(r.orbits); w.length++ {
		for _, members := range r.orbits {
			if members[0] != r.centre {
				w.extend(members[0])
			}
		}
	}
	switch {
	case len(w.found) > shortest+longest:
		return slices.Delete(w.found, shortest, len(w.found)-longest)
	case w.found != nil:
		return w.found
	}
	if blades := g.partsWithout(r.centre); len(blades) > 1 {
		// A blade that some turn keeps in place would be spread round the centre, across the others.
		if len(blades)%r.turns != 0 {
			return nil
		}
		return []rim{{stride: 1}}
	}
	var open []rim
	for stride := 1; 2*stride < r.turns; stride++ {
		for _, members := range r.orbits {
			if members[0] != r.centre && integer.GCD(stride, r.turns) == 1 && len(open) < shortest {
				open = append(open, rim{arc: members[:1], stride: stride})
			}
		}
	}
	return open
}

// rimWalk finds the paths of some length, through different orbits, whose turned copies join up into one cycle.
type rimWalk struct {
	graph
	rotation
	length int
	path   []int
	used   []bool
	work   budget
	found  []rim
}

func (w *rimWalk) extend(v int) {
	if !w.work.spend(len(w.neighbours[v])) {
		return
	}
	w.path = append(w.path, v)
	w.used[w.orbit[v]] = true
	home := w.orbit[w.path[0]]
	for _, next := range w.neighbours[v] {
		if len(w.path) < w.length {
			if w.orbit[next] > home && !w.used[w.orbit[next]] && next != w.centre {
				w.extend(next)
			}
			continue
		}
		// The same cycle walked backwards has the opposite stride.
		stride := w.index[next]
		if w.orbit[next] == home && integer.GCD(stride, w.turns) == 1 && 2*stride <= w.turns && w.length*w.turns > 2 {
			w.found = append(w.found, rim{arc: slices.Clone(w.path), stride: stride, closed: true})
		}
	}
	w.used[w.orbit[v]] = false
	w.path = w.path[:len(w.path)-1]
}

// hanging marks the vertices that a single other vertex cuts off from the anchored ones.
func (g graph) hanging(anchored []bool) []bool {
	// This is Tarjan's search for cut vertices, from an imagined root that is joined to every anchored vertex.
	reached := make([]int, g.order())
	hangs := make([]bool, g.order())
	var visited []int
	var visit func(v int) (low int)
	visit = func(v int) (low int) {
		visited = append(visited, v)
		reached[v] = len(visited)
		if !anchored[v] {
			low = reached[v]
		}
		for _, w := range g.neighbours[v] {
			if reached[w] > 0 {
				low = min(low, reached[w])
				continue
			}
			below := visit(w)
			low = min(low, below)
			if below >= reached[v] {
				for _, u := range visited[reached[w]-1:] {
					hangs[u] = true
				}
			}
		}
		return low
	}
	visit(slices.Index(anchored, true))
	return hangs
}

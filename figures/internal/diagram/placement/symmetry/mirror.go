package symmetry

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
	"bookfig/internal/adjacency"
)

// Mirror is an automorphism that a reflection could show. It has each vertex's twin, which on the axis is the vertex itself.
type Mirror []int

// Mirrors returns a few of a graph's mirrors: first those that force fewest crossings, then those with least on the axis.
// Of several that are alike in those counts, one is given.
func Mirrors(g placement.Graph) []Mirror {
	const mostMirrors, mirrorWork = 6, 1_000_000
	if len(g.Names) < 2 {
		return nil
	}
	s := newGroup(newGraph(g))
	if s.distinct() == s.order() {
		return nil
	}
	type counted struct {
		twins []int
		axis  axisLoad
	}
	var found []counted
	work := budget(mirrorWork)
	for image := range s.sample() {
		if !work.spend(s.order() + len(s.edges)) {
			break
		}
		twins := powerOfOrder(cycles(image), 2)
		if twins == nil {
			continue
		}
		if axis, ok := s.load(twins); ok && !slices.ContainsFunc(found, func(c counted) bool { return c.axis == axis }) {
			found = append(found, counted{twins, axis})
		}
	}
	slices.SortFunc(found, func(a, b counted) int {
		return cmp.Or(a.axis.forced-b.axis.forced, a.axis.vertices-b.axis.vertices, a.axis.along-b.axis.along, a.axis.across-b.axis.across)
	})
	var mirrors []Mirror
	for _, c := range found[:min(len(found), mostMirrors)] {
		mirrors = append(mirrors, pick(s.given, pick(c.twins, s.own)))
	}
	return mirrors
}

// axisLoad counts what a mirror's axis must carry.
type axisLoad struct {
	// vertices stand on it, and edges lie along it or go straight across it.
	vertices, along, across int
	// forced is how many edges, about, cannot keep to one side, and so cross their own reflections.
	forced int
}

// load reports false if the fixed vertices cannot stand in a line, because the edges between them do not make paths.
func (g graph) load(twins []int) (axis axisLoad, ok bool) {
	fixed := make([][]int, g.order())
	moved := make([]bool, g.order())
	for v, twin := range twins {
		moved[v] = twin != v
		if !moved[v] {
			axis.vertices++
		}
	}
	for _, e := range g.edges {
		v, w := e[0], e[1]
		if twins[v] == w {
			axis.across++
		} else if !moved[v] && !moved[w] {
			axis.along++
			fixed[v], fixed[w] = append(fixed[v], w), append(fixed[w], v)
		}
	}
	axis.forced = g.sideChanges(twins)
	branches := slices.ContainsFunc(fixed, func(list []int) bool { return len(list) > 2 })
	return axis, !branches && axis.along == axis.vertices-len(adjacency.Components(fixed, moved))
}

// sideChanges puts neighbours on one side and twins on opposite sides, and counts the edges for which that fails.
func (g graph) sideChanges(twins []int) (count int) {
	side := make([]int, g.order())
	for first, twin := range twins {
		if twin == first || side[first] != 0 {
			continue
		}
		side[first], side[twin] = 1, -1
		for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
			for _, w := range g.neighbours[queue[0]] {
				if side[w] == 0 && twins[w] != w {
					side[w], side[twins[w]] = 1, -1
					queue = append(queue, w)
				}
			}
		}
	}
	for _, e := range g.edges {
		if side[e[0]]*side[e[1]] < 0 && twins[e[0]] != e[1] {
			count++
		}
	}
	return count
}

// Reflect returns the nearest drawing to at that shows a mirror exactly, turned so that its axis is upright on x = 0.
// The second result is the farthest that a vertex had to move, apart from that turn.
func (m Mirror) Reflect(at []geometry.Vec) ([]geometry.Vec, float64) {
	at = centred(at)
	// Taken as complex numbers, the products of twins point at twice the angle of the axis that fits best.
	var doubled vec
	for v, twin := range m {
		doubled = doubled.Add(turned(at[v], at[twin]))
	}
	turn := geometry.Direction(90 - float64(doubled.Angle()/2))
	exact := make([]vec, len(at))
	moved := 0.0
	for v, twin := range m {
		p, q := turned(at[v], turn), turned(at[twin], turn)
		exact[v] = p.Add(vec{X: -q.X, Y: q.Y}).Mul(0.5)
		moved = max(moved, exact[v].Sub(p).Len())
	}
	return exact, moved
}

func centred(at []vec) []vec {
	var sum vec
	for _, p := range at {
		sum = sum.Add(p)
	}
	moved := make([]vec, len(at))
	for v, p := range at {
		moved[v] = p.Sub(sum.Mul(1 / float64(len(at))))
	}
	return moved
}

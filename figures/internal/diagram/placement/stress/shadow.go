package stress

import (
	"math"
	"slices"
)

// halfPlane holds the points whose product with normal is at least level.
type halfPlane struct {
	normal vec
	level  float64
}

func leftOf(from, to vec) halfPlane {
	normal := to.Sub(from).Left()
	return halfPlane{normal, normal.Dot(from)}
}

// outside has its top bit set if a point is not in the half plane.
func (h *halfPlane) outside(p vec) uint64 { return math.Float64bits(h.normal.Dot(p) - h.level) }

// shadow is what an edge hides from a lamp. An edge from the lamp into the shadow crosses it.
type shadow [3]halfPlane

// castShadows lists the shadows of the edges, with a lamp at each neighbour of a vertex.
func (m *model) castShadows(at []vec, v int) {
	m.shadows = slices.Grow(m.shadows[:0], len(m.neighbours[v])*len(m.edges))
	for _, w := range m.neighbours[v] {
		lamp := at[w]
		for _, e := range m.edges {
			if e.a == v || e.b == v || e.a == w || e.b == w {
				continue
			}
			a, b := at[e.a], at[e.b]
			if a.Sub(lamp).Cross(b.Sub(lamp)) < 0 {
				a, b = b, a
			}
			m.shadows = append(m.shadows, shadow{leftOf(lamp, a), leftOf(b, lamp), leftOf(b, a)})
		}
	}
	m.effort += 2 * len(m.shadows)
}

// shade counts the shadows on a point: the crossings on a vertex's edges, were it there.
// Most of the time in untangling is spent here, so it has no branch to mispredict.
func (m *model) shade(p vec) int {
	const signBit = 63
	count := len(m.shadows)
	for i := range m.shadows {
		s := &m.shadows[i]
		count -= int((s[0].outside(p) | s[1].outside(p) | s[2].outside(p)) >> signBit)
	}
	m.effort += len(m.shadows)
	return count
}

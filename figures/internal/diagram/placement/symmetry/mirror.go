package symmetry

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Mirror is an automorphism that a reflection could show. It has each vertex's twin, which on the axis is the vertex itself.
type Mirror []int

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
	middle := placement.Mean(at)
	moved := make([]vec, len(at))
	for v, p := range at {
		moved[v] = p.Sub(middle)
	}
	return moved
}

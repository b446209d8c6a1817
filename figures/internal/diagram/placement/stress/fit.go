package stress

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
)

// mostTangledGrowth is how far a drawing with crossings is enlarged before other ways to make room are preferred.
const mostTangledGrowth = 1.6

// finish returns a drawing in steps and by the caller's numbers, large enough for its bodies and labels.
func (m *model) finish(d drawing) []vec {
	at := d.at
	if !m.pinned {
		m.enlarge(at, 1/m.medianLength(at))
	}
	for v, p := range at {
		at[v] = m.inSteps(p)
	}
	switch {
	case m.pinned:
		m.part(at)
	case d.crossings > len(at) && (len(at) > mostAlwaysTied || m.shortfall(at) > 2*mostTangledGrowth):
		m.enlarge(at, max(1, min(mostTangledGrowth, m.shortfall(at))))
		m.part(at)
	}
	if !m.pinned {
		m.enlarge(at, max(1, m.clearing(at, d.crossings), m.shortfall(at)))
	}
	return m.restore(at)
}

// restore renumbers and rounds a drawing in steps, and puts the pinned vertices exactly on their pins.
func (m *model) restore(at []vec) []vec {
	var shift vec
	for v, original := range m.original {
		if pin, ok := m.pins[original]; ok && !m.pinned {
			shift = pin.Sub(at[v])
		}
	}
	restored := make([]vec, len(at))
	for v, original := range m.original {
		restored[original] = at[v].Add(shift)
	}
	for v := range placement.Snap(restored) {
		if pin, ok := m.pins[v]; ok {
			restored[v] = pin
		}
	}
	return restored
}

func (m *model) enlarge(at []vec, factor float64) {
	for v, p := range at {
		at[v] = p.Mul(factor)
	}
}

// turn stands a drawing of wide bodies on its end, since it will be stretched across and a page is narrow.
func (m *model) turn(at []vec) {
	if m.pinned || !m.wide() {
		return
	}
	middle := placement.Mean(at)
	// Doubling the angles makes opposite points add up.
	var doubled vec
	for _, p := range at {
		p = p.Sub(middle)
		doubled = doubled.Add(p.Mul(p.X)).Add(p.Left().Mul(p.Y))
	}
	degrees := 90 - float64(doubled.Angle()/2)
	for v, p := range at {
		at[v] = p.Sub(middle).Turn(degrees)
	}
}

// closePairs visits the pairs of vertices whose bodies may lack their margin.
func (m *model) closePairs(at []vec, visit func(v, w int)) {
	newSweep(slices.Clone(at)).vertexPairs(largest(m.halves).Mul(2).Add(vec{X: margin, Y: margin}), visit)
}

// crowding returns the factor by which two bodies should be further apart.
func (m *model) crowding(at []vec, v, w int) float64 {
	wanted := m.halves[v].Add(m.halves[w]).Add(vec{X: margin, Y: margin})
	apart := at[v].Sub(at[w])
	return min(wanted.X/(math.Abs(apart.X)+tiny), wanted.Y/(math.Abs(apart.Y)+tiny))
}

// lack returns the factor by which an edge should be longer.
func (m *model) lack(at []vec, e edge) float64 {
	along := at[e.b].Sub(at[e.a])
	return m.need(e, along.Unit()) / (along.Len() + tiny)
}

// part pushes apart the bodies that overlap and the ends of short edges, so that a few do not make the whole drawing huge.
// It may change the crossings.
func (m *model) part(at []vec) {
	const mostRounds, growth, overshoot, slight = 60, 1.04, 0.6, 1.05
	for range mostRounds {
		worst := 1.0
		separate := func(v, w int, factor float64) {
			if factor <= 1 || m.fixed[v] && m.fixed[w] {
				return
			}
			worst = max(worst, factor)
			apart := at[v].Sub(at[w])
			push := apart.Mul(overshoot * (factor - 1))
			if apart == (vec{}) {
				push = m.jitter().Mul(margin)
			}
			if !m.fixed[v] {
				at[v] = at[v].Add(push)
			}
			if !m.fixed[w] {
				at[w] = at[w].Sub(push)
			}
		}
		m.closePairs(at, func(v, w int) { separate(v, w, m.crowding(at, v, w)) })
		for _, e := range m.edges {
			separate(e.a, e.b, m.lack(at, e))
		}
		if worst < slight {
			return
		}
		if !m.pinned {
			m.enlarge(at, growth)
		}
	}
}

// shortfall returns the factor by which a drawing must grow for no bodies to overlap, and every edge to have its length.
func (m *model) shortfall(at []vec) float64 {
	worst := 0.0
	m.closePairs(at, func(v, w int) { worst = max(worst, m.crowding(at, v, w)) })
	for _, e := range m.edges {
		worst = max(worst, m.lack(at, e))
	}
	return worst
}

// clearing returns the factor by which a drawing should grow for no edge to graze a body or leave its label no room.
// A drawing with crossings grows only so far for that, since its edges can be bent instead.
func (m *model) clearing(at []vec, crossings int) float64 {
	const mostPlanar = 1000
	if m.size() > mostRelaxed {
		return 1
	}
	within := largest(m.halves).Len() + margin
	worst := 0.0
	s := newSweep(at)
	for _, e := range m.edges {
		s.beside(e, within+e.label.Y, func(v int, away vec) {
			wanted := bulge(m.halves[v], away.Unit()) + max(margin, float64(e.label.Y/2))
			worst = max(worst, wanted/(away.Len()+tiny))
		})
	}
	if crossings > 0 {
		return min(worst, mostTangledGrowth)
	}
	return min(worst, mostPlanar)
}

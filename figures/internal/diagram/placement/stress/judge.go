package stress

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
)

// drawing is one way to place the model, and its merits.
type drawing struct {
	at        []vec
	crossings int
	// stress is the mean squared error of the ties, by weight.
	stress float64
	// fault is lower for a better drawing. It compares only those that were weighed in the same way.
	fault float64
}

// glance weighs a rough drawing, by the faults that relaxing will not mend.
func (m *model) glance(at []vec) drawing {
	const stressWeight = 5
	d := drawing{at: at, crossings: m.crossings(at)}
	for _, t := range m.ties {
		miss := at[t.a].Sub(at[t.b]).Len()/t.distance - 1
		d.stress += miss * miss / float64(len(m.ties))
	}
	d.fault = m.tangle(d) * (1 + float64(stressWeight*d.stress))
	return d
}

// judge weighs a relaxed drawing: by its tangle, by how large it is beside its narrowest gap, and by how unequal its edges are.
func (m *model) judge(at []vec) drawing {
	d := drawing{at: at, crossings: m.crossings(at)}
	if m.size() > mostRelaxed || m.edges == nil {
		return d
	}
	sum, squares, gap := tiny, 0.0, fullReach
	s := newSweep(at)
	for _, e := range m.edges {
		length := at[e.a].Sub(at[e.b]).Len()
		sum += length
		squares += float64(length * length)
		s.beside(e, gap, func(_ int, away vec) { gap = min(gap, away.Len()) })
	}
	count := float64(len(m.edges))
	unevenness := squares * count / (sum * sum)
	d.fault = m.tangle(d) * unevenness * math.Sqrt(sum/count/(gap+tiny))
	return d
}

// tangle grows with the crossings and the trapped leaves.
func (m *model) tangle(d drawing) float64 {
	const trappedWeight, mostInspected = 0.4, 300
	tangle := float64(2 + d.crossings)
	if m.size() <= mostInspected {
		for v := range d.at {
			if m.trapped(d.at, v) {
				tangle += trappedWeight
			}
		}
	}
	return tangle
}

// crossings counts the pairs of edges that cross. In a large and tangled drawing it estimates them from a sample.
func (m *model) crossings(at []vec) int {
	const sample = 100
	count := func(stride int) int {
		found := 0
		for i := 0; i < len(m.edges); i += stride {
			p, q := at[m.edges[i].a], at[m.edges[i].b]
			for _, e := range m.edges[:i] {
				if cross(p, q, at[e.a], at[e.b]) {
					found += stride
				}
			}
		}
		return found
	}
	stride := 1 + len(m.edges)/sample
	found := count(stride)
	if stride > 1 && found < sample {
		return count(1)
	}
	return found
}

// radius returns the greatest distance from the centre.
func radius(at []vec) float64 {
	middle, furthest := placement.Mean(at), tiny
	for _, p := range at {
		furthest = max(furthest, p.Sub(middle).Len())
	}
	return furthest
}

func (m *model) medianLength(at []vec) float64 {
	if m.edges == nil {
		return 1
	}
	lengths := make([]float64, len(m.edges))
	for i, e := range m.edges {
		lengths[i] = at[e.a].Sub(at[e.b]).Len()
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2] + tiny
}

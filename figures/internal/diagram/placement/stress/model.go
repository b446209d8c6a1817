package stress

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/planar"
	"bookfig/internal/integer"
)

// shaft is the least that shows of an edge, and margin the least space between bodies or beside a label, in steps.
const shaft, margin = 0.45, 0.12

// tiny keeps a divisor from being zero.
const tiny = 1e-12

// edge stands for all those between two vertices, a < b, and has the size of their largest label in steps.
type edge struct {
	a, b  int
	label vec
}

// model is a simple graph with its vertices in the order of their names.
// It is drawn in units in which a usual edge is 1 long whichever way it runs, so wide bodies make a wide unit.
type model struct {
	// original has each vertex's number in the caller's graph.
	original   []int
	neighbours [][]int
	edges      []edge
	hanging    []bool
	// halves and unit are in steps, and radii are the halves in units.
	halves, radii []vec
	unit          vec
	// pins is in steps, by the caller's numbers. Two or more make the model pinned; one only moves the finished drawing.
	pins   map[int]vec
	pinned bool
	fixed  []bool
	ties   []tie
	random *rand.PCG
	// effort counts the steps spent in untangling, and shadows is kept for its memory.
	effort  int
	shadows []shadow
	// distances and queue are the memory of hops.
	distances, queue []int
}

func newModel(g placement.Graph, pins map[int]vec, seed uint64) *model {
	n := len(g.Names)
	m := &model{
		original: integer.Indexes(n), neighbours: make([][]int, n),
		pins: pins, fixed: make([]bool, n), random: rand.NewPCG(seed, 1),
	}
	slices.SortStableFunc(m.original, func(a, b int) int {
		return cmp.Or(len(g.Names[a])-len(g.Names[b]), cmp.Compare(g.Names[a], g.Names[b]))
	})
	m.distances, m.queue = make([]int, n), make([]int, n)
	rank := make([]int, n)
	for v, original := range m.original {
		rank[original] = v
		m.halves = append(m.halves, g.Half(original))
		if _, ok := pins[original]; ok && len(pins) > 1 {
			m.fixed[v], m.pinned = true, true
		}
	}
	m.join(g.Edges, rank)
	m.ties = m.tieUp(mostAlwaysTied)
	m.hanging = planar.Hanging(m.neighbours)
	m.unit = m.usualEdge()
	if m.pinned {
		m.unit = m.edgeBetweenPins()
	}
	for _, half := range m.halves {
		m.radii = append(m.radii, m.inUnits(half))
	}
	return m
}

func (m *model) join(edges []placement.Edge, rank []int) {
	all := make([]edge, 0, len(edges))
	for _, e := range edges {
		if a, b := rank[e.From], rank[e.To]; a != b {
			all = append(all, edge{min(a, b), max(a, b), e.Label})
		}
	}
	slices.SortFunc(all, func(e, f edge) int { return cmp.Or(e.a-f.a, e.b-f.b) })
	for _, e := range all {
		if last := len(m.edges) - 1; last >= 0 && m.edges[last].a == e.a && m.edges[last].b == e.b {
			m.edges[last].label = larger(m.edges[last].label, e.label)
			continue
		}
		m.edges = append(m.edges, e)
		m.neighbours[e.a] = append(m.neighbours[e.a], e.b)
		m.neighbours[e.b] = append(m.neighbours[e.b], e.a)
	}
}

// usualEdge returns how long an edge of the mean kind must be when level, and when upright.
func (m *model) usualEdge() vec {
	var sum vec
	for _, e := range m.edges {
		sum = sum.Add(vec{X: m.need(e, vec{X: 1}), Y: m.need(e, vec{Y: 1})})
	}
	return larger(vec{X: 1, Y: 1}, sum.Mul(1/float64(max(1, len(m.edges)))))
}

// edgeBetweenPins takes the length of an edge from the distances between the pins.
func (m *model) edgeBetweenPins() vec {
	const mostMeasured = 30
	apart, hops, measured := 0.0, 0.0, 0
	for v, fixed := range m.fixed {
		if !fixed || measured == mostMeasured {
			continue
		}
		measured++
		for w, distance := range m.hops(v) {
			if m.fixed[w] {
				apart += m.pins[m.original[v]].Sub(m.pins[m.original[w]]).Len()
				hops += float64(distance)
			}
		}
	}
	if apart < margin {
		return m.unit
	}
	// Bodies that would not fit at the pins' scale are given their usual room.
	length := apart / hops
	if m.unit.X > 1 {
		return larger(m.unit, vec{X: length, Y: length})
	}
	return vec{X: length, Y: length}
}

// need returns the length, in steps, at which an edge in some direction shows its shaft and has room for its label.
func (m *model) need(e edge, direction vec) float64 {
	return exit(m.halves[e.a], direction) + exit(m.halves[e.b], direction) + max(shaft, extent(e.label, direction)+2*margin)
}

// exit returns how far a line from the centre runs inside a body, which is a circle or fills its box.
func exit(half, direction vec) float64 {
	if half.X == half.Y {
		return half.X
	}
	return min(half.X/(math.Abs(direction.X)+tiny), half.Y/(math.Abs(direction.Y)+tiny))
}

// bulge returns how far a body stands out from its centre towards a line that is square to the direction.
func bulge(half, direction vec) float64 {
	if half.X == half.Y {
		return half.X
	}
	return extent(half, direction)
}

// extent returns the length of a box's shadow on a direction.
func extent(box, direction vec) float64 {
	return box.Dot(vec{X: math.Abs(direction.X), Y: math.Abs(direction.Y)})
}

func (m *model) size() int { return len(m.neighbours) + len(m.edges) }

// wide reports whether the drawing will be stretched enough for its direction to matter.
func (m *model) wide() bool {
	const stretched = 1.2
	return m.unit.X > stretched*m.unit.Y
}

func (m *model) inUnits(p vec) vec { return vec{X: p.X / m.unit.X, Y: p.Y / m.unit.Y} }

func (m *model) inSteps(p vec) vec {
	return vec{X: float64(p.X * m.unit.X), Y: float64(p.Y * m.unit.Y)}
}

// below returns a random whole number from 0 to n − 1.
func (m *model) below(n int) int { return int(m.random.Uint64() % uint64(n)) }

// jitter returns a random point of the square from −1 to 1.
func (m *model) jitter() vec {
	const halfBits = 32
	word := m.random.Uint64()
	return vec{X: float64(int32(word)), Y: float64(int32(word >> halfBits))}.Mul(1.0 / math.MaxInt32)
}

func larger(p, q vec) vec { return vec{X: max(p.X, q.X), Y: max(p.Y, q.Y)} }

// largest returns the least size that holds each of some.
func largest(sizes []vec) vec {
	var most vec
	for _, size := range sizes {
		most = larger(most, size)
	}
	return most
}

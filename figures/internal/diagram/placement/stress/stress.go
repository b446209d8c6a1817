// Package stress draws a connected graph that has no special form, so that distances on the page follow those in the graph.
//
// A drawing starts from stochastic gradient descent (Zheng, Pawar and Goodman) or from a planar embedding. Vertices are then
// moved one at a time to lose crossings, all are relaxed together without passing through an edge, and the whole is enlarged
// until bodies and labels fit. The result depends on the vertices' names and on which are joined, not on the order of either.
package stress

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/planar"
	"bookfig/geometry"
)

type vec = geometry.Vec

// mostReturned is how many drawings a caller gets to choose from.
const mostReturned = 3

// Place returns a few drawings of a connected graph, the best first. Each seed gives other drawings.
// Pinned vertices stay where they are. Bodies do not overlap, unless two or more pins leave them too little room.
func Place(g placement.Graph, pins map[int]geometry.Vec, seed uint64) [][]geometry.Vec {
	// A start costs about the square of the graph's size.
	const mostStarts, work, relaxWork = 10, 50_000, 150
	// Untangling may take effortPerPart steps for each vertex and edge, up to mostParts of them.
	const effortPerPart, mostParts = 10_000, 80
	if len(g.Names) < 2 {
		return [][]vec{slices.Repeat([]vec{pins[0]}, len(g.Names))}
	}
	m := newModel(g, pins, seed)
	natural, untangled := m.starts(afford(mostStarts, work, m.size()*m.size()), effortPerPart*min(m.size(), mostParts))
	chosen := untangled[:min(len(untangled), afford(mostReturned, relaxWork, m.size()))]
	if natural.crossings > chosen[0].crossings && len(untangled) > 1 {
		chosen = append(chosen, natural)
	}
	var drawings []drawing
	for _, d := range chosen {
		m.relax(d.at, m.reachIn(d), settling)
		drawings = append(drawings, m.judge(d.at))
	}
	var all [][]vec
	for _, d := range fewBest(drawings) {
		all = append(all, m.finish(d))
	}
	return all
}

// Planar returns a few drawings of a connected graph in which no edges cross, the best first, or none if it is not planar.
func Planar(g placement.Graph, seed uint64) [][]geometry.Vec {
	const mostStarts, startsWork, mostEmbeddings, embeddingsWork, effort = 3, 10_000, 4, 200, 100_000
	// A regular outline is worth a little room.
	const regularDiscount = 0.85
	if len(g.Names) < 3 {
		return Place(g, nil, seed)
	}
	m := newModel(g, nil, seed)
	if len(m.edges) > 3*(len(m.neighbours)-2) {
		return nil
	}
	tries := afford(mostEmbeddings, embeddingsWork, m.size())
	passed := int(seed % mostEmbeddings)
	embeddings := planar.Embeddings(m.neighbours, tries+passed)
	if embeddings == nil {
		return nil
	}
	embeddings = embeddings[max(0, len(embeddings)-tries):]
	var drawings []drawing
	_, untangled := m.starts(afford(mostStarts, startsWork, m.size()*m.size()), effort)
	if d := untangled[0]; d.crossings == 0 {
		m.relax(d.at, fullReach, settling)
		drawings = append(drawings, m.judge(d.at))
		embeddings = embeddings[:len(embeddings)/2]
	}
	polyhedral := !slices.ContainsFunc(m.neighbours, func(list []int) bool { return len(list) < 3 })
	for i, e := range embeddings {
		at := e.Draw()
		if i == 0 && polyhedral {
			eased := m.unfold(slices.Clone(at), easing)
			eased.fault *= regularDiscount
			drawings = append(drawings, eased)
		}
		drawings = append(drawings, m.unfold(at, unfolding))
	}
	var all [][]vec
	for _, d := range fewBest(drawings) {
		if at := m.finish(d); placement.Clearance(g, at) > 0 {
			all = append(all, at)
		}
	}
	if all == nil {
		// Rounding spoilt them all, which it cannot do to whole numbers.
		at := planar.Embeddings(m.neighbours, 1)[0].DrawOnGrid()
		m.enlarge(at, math.Ceil(m.shortfall(at)))
		all = append(all, m.restore(at))
	}
	return all
}

// afford returns how many times, from once up to most, a job of some cost fits in the work allowed.
func afford(most, work, cost int) int { return max(1, min(most, work/max(1, cost))) }

// starts makes up to count rough drawings, or fewer if untangling them takes all the effort allowed.
// It returns the one of least stress as it was, and all of them untangled, the most promising first.
func (m *model) starts(count, effort int) (natural drawing, untangled []drawing) {
	ties := m.fullestTies()
	for i := range count {
		at := m.descend(ties)
		if i == 1 && m.pinned {
			m.fillOutline(at)
		}
		m.turn(at)
		d := m.glance(at)
		if i == 0 || d.stress < natural.stress {
			natural = d
			natural.at = slices.Clone(at)
		}
		if !m.isThicket(d) && m.untangle(at, effort) {
			d = m.glance(at)
		}
		untangled = append(untangled, d)
		if m.effort > effort {
			break
		}
	}
	return natural, distinct(untangled)
}

// isThicket reports whether a drawing is so large and tangled that nobody would see a few crossings go.
func (m *model) isThicket(d drawing) bool {
	return len(d.at) > mostUnthinned && d.crossings > len(d.at)
}

// unfold relaxes a first drawing without crossings, whose scale is arbitrary.
func (m *model) unfold(at []vec, how manner) drawing {
	const radiusPerRoot = 0.75
	m.enlarge(at, radiusPerRoot*math.Sqrt(float64(len(at)))/radius(at))
	m.relax(at, fullReach, how)
	if m.wide() {
		m.turn(at)
		m.relax(at, fullReach, settling)
	}
	return m.judge(at)
}

// distinct sorts drawings by fault, and drops each that is so like the one before as to be the same.
func distinct(drawings []drawing) []drawing {
	const alike = 1.003
	slices.SortStableFunc(drawings, func(a, b drawing) int { return cmp.Compare(a.fault, b.fault) })
	return slices.CompactFunc(drawings, func(a, b drawing) bool {
		return a.crossings == b.crossings && max(a.fault, b.fault) < alike*min(a.fault, b.fault)
	})
}

func fewBest(drawings []drawing) []drawing {
	drawings = distinct(drawings)
	return drawings[:min(len(drawings), mostReturned)]
}

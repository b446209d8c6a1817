package arrangement

import (
	"math"
	"math/rand/v2"
	"slices"

	"bookfig/geometry"
)

// stroke is a line between two places on the perimeter.
type stroke struct {
	low, high int
	ends      [2]geometry.Vec
	edges     [2]int
	// The line's points are those whose scalar product with the unit normal is offset.
	normal geometry.Vec
	offset float64
}

func (s *stroke) crosses(t *stroke) bool { return s.interleaving(t) < 0 }

// interleaving is negative if two strokes cross, and 0 if they share an end. It has no branch for a processor to guess wrongly.
func (s *stroke) interleaving(t *stroke) int64 {
	first := int64(t.low-s.low) * int64(t.low-s.high)
	second := int64(t.high-s.low) * int64(t.high-s.high)
	// Only the second factor's sign is used, or the product could overflow.
	return first * (second>>63 - -second>>63)
}

func (s *stroke) meet(t *stroke) geometry.Vec {
	return s.normal.Mul(t.offset).Sub(t.normal.Mul(s.offset)).Left().Mul(1 / s.normal.Cross(t.normal))
}

// These say what the search aims for. Distances are in gaps and sines in wanted sines, which placer defines.
const (
	// gapShare is the gap, as a part of the side of a square as large as the mean region.
	gapShare = 0.42
	// widestSine is the wanted sine for few lines. More lines must share the half turn between them.
	widestSine = 0.36
	// edgeSine is wanted where a line meets the sheet's edge.
	edgeSine = 1.2
	// endGap is wanted between a line's end and the other edges.
	endGap = 0.6
	// Passing near a corner of the sheet makes a small region only if it cuts that corner off.
	passedCornerGap = 0.7
	cutCornerGap    = 1.3
	// Two directions are alike within likeSine. Adding parallelSine bounds the cost of parallels.
	likeSine     = 0.7
	parallelSine = 0.3
)

// These say how long it searches. A move costs n² for n lines, so each work is divided by that.
const (
	heatsWork, mostHeatsPerLine                  = 2000, 4
	roughWork, leastRoughSweeps, mostRoughSweeps = 150_000, 12, 36
	fineWork, leastFineSweeps, mostFineSweeps    = 100_000, 6, 120
	// A heat is the fraction by which a move may at first raise a line's cost.
	roughHeat = 0.6
	fineHeat  = 0.08
	// A move's reach is the perimeter, halved up to so many times, and once more for every linesPerHalving lines.
	mostHalvings    = 6
	linesPerHalving = 12
)

// placer anneals the lines, one at a time, against a cost that is ruled by the
// few worst flaws: a corner near a line, a shallow angle, two lines alike in direction.
// It starts with the right crossings, and no move changes their number.
type placer struct {
	edge      *perimeter
	spots     []spot
	demand    Demand
	crossings int
	random    *rand.Rand
	// A distance of gap, or an angle with this sine, is a flaw that costs 1.
	gap, sine float64
	// variety weighs like directions. Lines that seldom cross have little choice of them.
	variety float64
	// The first line's normal is pulled towards lean, or few lines would settle alike for every seed.
	lean    geometry.Vec
	pull    float64
	strokes []stroke
	// corners holds the ends and crossings of all but the line being moved.
	corners []geometry.Vec
	// flaws has room for a value at each corner.
	flaws []float64
}

func newPlacer(edge *perimeter, d Demand, crossings int, random *rand.Rand) *placer {
	area := edge.size[0] * edge.size[1]
	return &placer{
		edge: edge, spots: edge.spots(), demand: d, crossings: crossings, random: random,
		flaws:   make([]float64, d.Lines*(d.Lines+3)/2),
		gap:     gapShare * math.Sqrt(area/float64(1+d.Lines+crossings)),
		sine:    min(widestSine, 2.0/float64(d.Lines+1)),
		variety: min(1, float64(crossings+1)/float64(d.Lines*d.Lines)*4),
		lean:    geometry.Direction(float64(random.IntN(180))),
		pull:    float64(d.Lines*d.Lines) / 2,
	}
}

// search runs many short heats, and refines the best. Large counts get one heat, since each move costs n².
func (p *placer) search() []stroke {
	n := p.demand.Lines
	heats := min(max(heatsWork/(n*n), 1), mostHeatsPerLine*n)
	sweeps := min(max(roughWork/(n*n), leastRoughSweeps), mostRoughSweeps)
	var best []stroke
	least := math.Inf(1)
	for range heats {
		if !p.scatter() {
			p.ladder()
		}
		p.anneal(sweeps, roughHeat)
		if cost := p.total(); best == nil || cost < least {
			best = slices.Clone(p.strokes)
			least = cost
		}
	}
	p.strokes = slices.Clone(best)
	sweeps = min(max(fineWork/(n*n), leastFineSweeps), mostFineSweeps)
	p.anneal(sweeps, fineHeat)
	if p.total() < least {
		return p.strokes
	}
	return best
}

// stroke joins two places, unless they lie on one edge.
func (p *placer) stroke(from, to int) (s stroke, ok bool) {
	s.low, s.high = min(from, to), max(from, to)
	ok = p.measure(&s)
	return s, ok
}

// measure finds a stroke's geometry from its places, and reports whether they lie on different edges.
func (p *placer) measure(s *stroke) bool {
	low, high := &p.spots[s.low], &p.spots[s.high]
	s.ends = [2]geometry.Vec{low.at, high.at}
	s.edges = [2]int{low.edge, high.edge}
	s.normal = high.at.Sub(low.at).Left().Unit()
	s.offset = s.normal.Dot(low.at)
	return low.edge != high.edge
}

// anneal accepts a move that raises a line's cost by up to a fraction, which falls from heat to nothing.
func (p *placer) anneal(sweeps int, heat float64) {
	const trials = 12
	for sweep := range sweeps {
		cooled := float64(sweeps-1-sweep) / float64(sweeps)
		for line := range p.strokes {
			p.gatherCorners(line)
			cost := p.cost(line, &p.strokes[line], math.Inf(1))
			kept, _ := p.tallyAs(line, &p.strokes[line])
			var s stroke
			for range trials {
				if crossings, ok := p.propose(line, &s); !ok || crossings != kept {
					continue
				}
				p.measure(&s)
				limit := cost * (1 + float64(heat*cooled*p.random.Float64()))
				if c := p.cost(line, &s, limit); c < limit {
					p.strokes[line] = s
					cost = c
				}
			}
		}
	}
}

// propose moves a line's ends by anything from one place to half the perimeter.
// Most proposals are refused by their places alone, so s is left unmeasured.
func (p *placer) propose(line int, s *stroke) (crossings tally, ok bool) {
	old := &p.strokes[line]
	places := len(p.spots)
	halvings := 1 + p.random.IntN(mostHalvings+len(p.strokes)/linesPerHalving)
	reach := max(places>>halvings, 1)
	shift := func(place int) int {
		place += p.random.IntN(2*reach+1) - reach
		if place < 0 {
			return place + places
		} else if place >= places {
			return place - places
		}
		return place
	}
	from := shift(old.low)
	to := shift(old.high)
	if p.spots[from].edge == p.spots[to].edge {
		return crossings, false
	}
	s.low, s.high = min(from, to), max(from, to)
	return p.tallyAs(line, s)
}

func (p *placer) gatherCorners(without int) {
	p.corners = p.corners[:0]
	for i := range p.strokes {
		if i == without {
			continue
		}
		s := &p.strokes[i]
		p.corners = append(p.corners, s.ends[:]...)
		for j := range i {
			if t := &p.strokes[j]; j != without && s.crosses(t) {
				p.corners = append(p.corners, s.meet(t))
			}
		}
	}
}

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
		gap:     0.42 * math.Sqrt(area/float64(1+d.Lines+crossings)),
		sine:    min(0.36, 2.0/float64(d.Lines+1)),
		variety: min(1, float64(crossings+1)/float64(d.Lines*d.Lines)*4),
		lean:    geometry.Direction(float64(random.IntN(180))),
		pull:    float64(d.Lines*d.Lines) / 2,
	}
}

// search runs many short heats, and refines the best. Large counts get one heat, since each move costs n².
func (p *placer) search() []stroke {
	n := p.demand.Lines
	heats := min(max(2000/(n*n), 1), 4*n)
	sweeps := min(max(150_000/(n*n), 12), 36)
	var best []stroke
	least := math.Inf(1)
	for range heats {
		if !p.scatter() {
			p.ladder()
		}
		p.anneal(sweeps, 0.6)
		if cost := p.total(); best == nil || cost < least {
			best = slices.Clone(p.strokes)
			least = cost
		}
	}
	p.strokes = slices.Clone(best)
	p.anneal(min(max(100_000/(n*n), 6), 120), 0.08)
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
					p.strokes[line], cost = s, c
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
	reach := max(places>>(1+p.random.IntN(6+len(p.strokes)/12)), 1)
	shift := func(place int) int {
		place += p.random.IntN(2*reach+1) - reach
		if place < 0 {
			return place + places
		} else if place >= places {
			return place - places
		}
		return place
	}
	from, to := shift(old.low), shift(old.high)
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

// flaw is the sixth power of how many times too small a value is.
func flaw(value, wanted float64) float64 {
	ratio := wanted * wanted / (float64(value*value) + 1e-30)
	return float64(ratio * ratio * ratio)
}

// cost adds up the flaws that s would have a part in as the given line. It stops once they pass limit.
func (p *placer) cost(line int, s *stroke, limit float64) float64 {
	// The other lines' corners rule most trials out, so they are summed first. A sum in
	// another order may differ in its last places, and only a clear excess counts here.
	flaws := p.flaws[:len(p.corners)]
	normal := s.normal
	offset := s.offset
	gap := p.gap
	sum := 0.0
	for i, corner := range p.corners {
		flaws[i] = flaw(normal.Dot(corner)-offset, gap)
		sum += flaws[i]
	}
	excess := limit * (1 + 1e-9)
	if sum > excess {
		return sum
	}
	// The sines of the angles with a level edge and with an upright one.
	sines := [2]float64{math.Abs(s.normal.X), math.Abs(s.normal.Y)}
	cost := p.likeness(sines[0]) + p.likeness(sines[1])
	for k, end := range s.ends {
		cost += flaw(sines[s.edges[k]%2], 1.2*p.sine) + p.crowding(end, line, line, s.edges[k])
	}
	if cost+sum > excess {
		return cost + sum
	}
	for k, corner := range unitCorners[:4] {
		// Passing near a corner of the sheet makes a small region only if it cuts that corner off.
		wanted := 0.7 * p.gap
		before := (k + 3) % 4
		if s.edges == [2]int{min(k, before), max(k, before)} {
			wanted = 1.3 * p.gap
		}
		cost += flaw(s.normal.Dot(geometry.Vec{X: corner.X * p.edge.size[0], Y: corner.Y * p.edge.size[1]})-s.offset, wanted)
	}
	if line == 0 {
		cost += float64(p.pull * math.Abs(s.normal.Cross(p.lean)))
	}
	for _, f := range flaws {
		cost += f
	}
	for other := range p.strokes {
		if t := &p.strokes[other]; other != line && cost <= limit {
			sine := math.Abs(s.normal.Cross(t.normal))
			cost += p.likeness(sine)
			if s.crosses(t) {
				cost += flaw(sine, p.sine) + p.crowding(s.meet(t), line, other, -1)
			}
		}
	}
	return cost
}

// likeness is the cost of two directions being close. Unlike a flaw, it is bounded.
func (p *placer) likeness(sine float64) float64 {
	return float64(p.variety * flaw(sine+float64(0.3*p.sine), 0.7*p.sine))
}

// crowding is the cost of a corner being near the lines and edges that it does not lie on.
func (p *placer) crowding(corner geometry.Vec, line, other, edge int) float64 {
	cost, wanted := 0.0, p.gap
	if edge >= 0 {
		wanted *= 0.6
	}
	for e, distance := range [4]float64{corner.Y, p.edge.size[0] - corner.X, p.edge.size[1] - corner.Y, corner.X} {
		if e != edge {
			cost += flaw(distance, wanted)
		}
	}
	for i := range p.strokes {
		if t := &p.strokes[i]; i != line && i != other {
			cost += flaw(t.normal.Dot(corner)-t.offset, p.gap)
		}
	}
	return cost
}

func (p *placer) total() float64 {
	total := 0.0
	for line := range p.strokes {
		p.gatherCorners(line)
		total += p.cost(line, &p.strokes[line], math.Inf(1))
	}
	return total
}

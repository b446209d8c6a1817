// Package symmetry finds a graph's automorphisms and draws them: a rotation as concentric rings, a mirror as an upright axis.
//
// Rings samples the group for rotations. A cycle that a rotation carries on to itself becomes the rim of a sketch,
// whose other orbits then move, keeping its symmetry, to where they have most room. Directions, loops and
// parallel edges are no part of a symmetry. All work is bounded, so a very large graph's may be missed.
package symmetry

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Candidate is a drawing that looks the same after a turn about the origin.
type Candidate struct {
	At []geometry.Vec
	// Turns is the order of the rotation.
	Turns int
	// Crossings counts the pairs of edges that cross.
	Crossings int
	// Strength, from 0 to 1, says how surely this is the picture by which a reader knows the graph.
	// From Classic up it should win whatever its crossings; below, it must compete on looks.
	Strength float64
}

// Classic is the least Strength of a graph's well-known picture. Only the first candidate can have it.
const Classic = 0.75

// Rings returns a few drawings of a connected graph on concentric rings, the best first, or none if it has no rotation.
// They are upright, and large enough for the vertices' bodies.
func Rings(g placement.Graph) []Candidate {
	const mostCandidates = 3
	if len(g.Names) < 3 {
		return nil
	}
	s := newGroup(newGraph(g))
	if s.distinct() > 1 || !s.connected() {
		return nil
	}
	drawings := s.drawings(s.rotations())
	var candidates []Candidate
	for i, d := range drawings[:min(len(drawings), mostCandidates)] {
		// Posing deals out the places afresh, so the samples are found by where they are.
		at := pick(s.pose(d), s.own)
		runClockwise(g, at)
		c := Candidate{Turns: d.turns, Crossings: d.tally.crossed / 2, Strength: d.strength(g)}
		c.At = fit(g, s.graph, at, oneOfEachRing(at))
		if i > 0 {
			c.Strength = float64(min(c.Strength, candidates[i-1].Strength) * runnerUp)
		}
		candidates = append(candidates, c)
	}
	return candidates
}

// drawings returns the legible drawings that the work allows, the best first.
func (g graph) drawings(rotations []rotation) []*drawing {
	// A few sketches of each rotation are improved, and once there are enough, only those that could be better.
	const allWork, improvedEach, enough = 3_000_000, 5, 2
	work := budget(allWork)
	var done []*drawing
	var seen []float64
	for _, r := range rotations {
		settled := len(done) > 0 && done[0].turns > r.turns && done[0].rim.closed
		mayBeFlat := len(g.edges) <= 3*(g.order()-2)
		if settled && (done[0].tally.crossed == 0 || !mayBeFlat) && (len(done) >= enough || len(r.orbits) > fewOrbits) {
			break
		}
		sketches := g.sketches(r, &seen, &work)
		for _, d := range sketches[:min(len(sketches), improvedEach)] {
			isFlat := len(done) > 0 && done[0].tally.crossed == 0
			if d.tally.crossed > 0 && (settled || isFlat) && (len(done) >= enough || len(r.orbits) > fewOrbits) {
				break
			}
			share := work / 2
			work -= share
			d.improve(&share)
			work += share
			if d.legible() {
				done = append(done, d)
				slices.SortStableFunc(done, compareDrawings)
			}
		}
	}
	return done
}

// sketches returns those of a rotation that are not yet seen, with the fewest crossings first.
func (g graph) sketches(r rotation, seen *[]float64, work *budget) []*drawing {
	var list []*drawing
	sectors := unitTurns(r.turns)
	for _, outline := range g.rims(r) {
		if *work < 0 {
			break
		}
		d := g.sketch(r, outline, sectors)
		work.spend(len(r.orbits) * len(g.edges))
		mark := d.fingerprint()
		if slices.ContainsFunc(*seen, func(other float64) bool { return math.Abs(other-mark) < same }) {
			continue
		}
		*seen = append(*seen, mark)
		d.recount(work)
		list = append(list, d)
	}
	slices.SortStableFunc(list, func(a, b *drawing) int { return a.tally.crossed - b.tally.crossed })
	return list
}

// fingerprint is the same for congruent drawings, and seldom for others.
func (d *drawing) fingerprint() (sum float64) {
	for _, s := range d.spokes {
		a, b := d.at[s.from], d.at[s.to]
		sum += float64(math.Sqrt(a.Sub(b).Len()+a.Len()+b.Len()) * float64(s.copies))
	}
	return sum
}

// compareDrawings puts first those without crossings, and then weighs the fault against the symmetry shown.
func compareDrawings(a, b *drawing) int {
	return cmp.Or(min(a.tally.crossed, 1)-min(b.tally.crossed, 1), cmp.Compare(a.demerit(), b.demerit()))
}

func (d *drawing) demerit() float64 {
	// These multiply the fault of a drawing with no mirror, with gaps in its rim, and with all on one ring.
	const lopsided, gappy, oneRing = 1.5, 3, 0.8
	demerit := d.fault() / float64(d.turns*d.turns)
	if d.axes == nil {
		demerit *= lopsided
	}
	if d.rim.arc != nil && !d.rim.closed {
		demerit *= gappy
	}
	if len(d.rim.arc) == len(d.orbits) {
		demerit *= oneRing
	}
	return demerit
}

// fewOrbits is the most with which a drawing reads as rings at a glance.
const fewOrbits = 4

// runnerUp multiplies the strength of each candidate after the first.
const runnerUp = 0.7

// strength is 1 for one orbit, and falls as it takes more of them to make the graph.
func (d *drawing) strength(g placement.Graph) float64 {
	// Squares and triangles are also what lattices are made of, so in an irregular graph it takes more turns to be telling.
	const telling, perOrbit, doubtful = 5, 0.04, 0.6
	orbits := d.order() / d.turns
	strength := 1 / (1 + float64(perOrbit*float64(orbits-1)))
	known := d.turns >= telling && orbits < fewOrbits || d.turns > 2 && (orbits == 1 || d.regular() && orbits <= 2*fewOrbits)
	// Two rows are the picture of a complete bipartite graph.
	if !known || d.rim.arc != nil && !d.rim.closed && orbits > 1 || g.Form().CompleteBipartite {
		return float64(strength * doubtful * min(1, float64(d.turns)/4))
	}
	return strength
}

// oneOfEachRing returns a vertex at each distance from the origin.
func oneOfEachRing(at []vec) []int {
	var samples []int
	for v, p := range at {
		if !slices.ContainsFunc(samples, func(w int) bool { return math.Abs(at[w].Dot(at[w])-p.Dot(p)) < same }) {
			samples = append(samples, v)
		}
	}
	return samples
}

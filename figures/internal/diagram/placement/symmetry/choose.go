package symmetry

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
)

// drawings returns the legible drawings that the work allows, the best first.
func (g graph) drawings(rotations iter.Seq[rotation], planar func() bool) []*drawing {
	const allWork, improvedEach = 2_000_000, 4
	work := budget(allWork)
	var done []*drawing
	var seen []float64
	for r := range rotations {
		// Once there is a good drawing, a lesser rotation can win only by losing its crossings, or be a runner-up by being simple.
		beaten := len(done) > 0 && done[0].turns > r.turns && done[0].tidy()
		spent := beaten && (len(done) > 1 || len(r.orbits) > fewOrbits)
		if work < 0 || spent && (done[0].tally.crossed == 0 || !planar()) {
			break
		}
		for i, d := range g.sketches(r, &seen, &work) {
			outdone := spent || len(done) > 1 && done[0].tally.crossed == 0
			if outdone && d.tally.crossed > 0 || i >= improvedEach && !d.oneRing() {
				continue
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

// oneRing reports whether every vertex is on the rim.
func (d *drawing) oneRing() bool { return len(d.rim.arc) == len(d.orbits) }

// gappy reports whether the rim has sides that are not edges.
func (d *drawing) gappy() bool { return d.rim.arc != nil && !d.rim.closed }

// tidy reports whether the rim is whole, and what is inside it has room.
func (d *drawing) tidy() bool {
	const roomy = 0.025
	return !d.gappy() && (d.order()/d.turns <= 2 || d.oneRing() || d.room() > roomy)
}

// compareDrawings puts first those without crossings, and then weighs the fault against the symmetry shown.
func compareDrawings(a, b *drawing) int {
	return cmp.Or(min(a.tally.crossed, 1)-min(b.tally.crossed, 1), cmp.Compare(a.demerit(), b.demerit()))
}

func (d *drawing) demerit() float64 {
	// These multiply the fault of a drawing with no mirror, with gaps in its rim, and with all on one ring.
	const lopsided, gappy, oneRing = 3, 3, 0.8
	demerit := d.fault() / float64(d.turns*d.turns)
	if d.axes == nil {
		demerit *= lopsided
	}
	if d.gappy() {
		demerit *= gappy
	}
	if d.oneRing() {
		demerit *= oneRing
	}
	return demerit
}

// fewOrbits is the most with which a drawing reads as rings at a glance.
const fewOrbits = 4

// runnerUp multiplies the strength of each candidate after the first.
const runnerUp = 0.7

// strength is 1 for one orbit, and falls as it takes more of them to make the graph.
func (d *drawing) strength(g placement.Graph, needlessCrossings bool) float64 {
	const perOrbit, doubtful = 0.04, 0.6
	orbits := d.order() / d.turns
	strength := 1 / (1 + float64(perOrbit*float64(orbits-1)))
	// Two rows are the picture of a complete bipartite graph.
	if d.telling() && (d.tidy() || orbits == 1) && !needlessCrossings && !g.Form().CompleteBipartite {
		return strength
	}
	return float64(strength * doubtful * min(1, float64(d.turns)/4))
}

// telling reports whether the symmetry is the main thing about the graph.
// Lattices and small trees turn by thirds and quarters too, so an irregular graph needs more turns than that.
func (d *drawing) telling() bool {
	const manyTurns = 5
	orbits := d.order() / d.turns
	switch {
	case d.turns == 2:
		return false
	case d.regular():
		return orbits <= 2*fewOrbits
	case len(d.edges) < d.order():
		return d.turns >= manyTurns && orbits < fewOrbits
	}
	windmill := d.rim.arc == nil
	return orbits == 1 || orbits < fewOrbits && (d.turns >= manyTurns || windmill)
}

package best

import (
	"cmp"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/figures/internal/diagram/placement/stress"
	"bookfig/figures/internal/diagram/placement/symmetry"
	"bookfig/internal/planarity"
)

// The work done depends on the number of vertices: up to mostSketched, drawings in columns and on a
// circle are tried too; up to mostCompared, several drawings are scored; beyond, the first will do.
const mostSketched, mostCompared = 12, 60

// entry is a finished drawing and its score.
type entry struct {
	at []vec
	score
}

// contest keeps the best drawing that it has been offered.
type contest struct {
	subject
	best entry
}

// byContest returns the best of many drawings, normalised.
func (s subject) byContest() []vec {
	around, _ := planarity.Embed(s.Neighbours)
	planar := around != nil
	var rings []symmetry.Candidate
	if s.options.Method != Spring {
		rings = symmetry.Rings(s.graph)
	}
	if len(rings) > 0 && rings[0].Strength >= symmetry.Classic && (!planar || rings[0].Crossings == 0) && s.End == finish.None {
		if s.Start != finish.None {
			return s.Turn(s.Normalise(rings[0].At))
		}
		return rings[0].At
	}
	uncross := planar && s.options.Method != Spring
	if s.order() > mostCompared {
		return s.large(uncross)
	}
	c := contest{subject: s}
	for _, at := range stress.Place(s.graph, nil, s.options.Seed) {
		c.offerRough(at)
	}
	if uncross && (c.best.crossings > 0 || c.best.cramped) {
		for _, at := range stress.Planar(s.graph, s.options.Seed) {
			c.offerRough(at)
		}
	}
	if s.order() <= mostSketched && s.options.Method != Spring {
		for _, at := range s.sketches(c.best.at) {
			c.offer(at)
		}
	}
	for _, ring := range rings {
		c.offer(ring.At)
	}
	if s.graph.Form().Dense && s.options.Method == Any {
		c.offer(placement.Circle(s.order()))
	}
	return c.best.at
}

// large finishes one drawing of a graph too large for a contest.
func (s subject) large(uncross bool) []vec {
	// Beyond mostUncrossed vertices, a drawing without crossings is too cramped to be worth having unasked.
	const mostUncrossed = 150
	at := stress.Place(s.graph, nil, s.options.Seed)[0]
	uncrossed := uncross && placement.Clearance(s.graph, at) > 0
	if uncross && !uncrossed && (s.order() <= mostUncrossed || s.options.Method == Planar) {
		if flat := stress.Planar(s.graph, s.options.Seed); len(flat) > 0 {
			// Scaling, turning and rounding again could close its narrowest gaps.
			return flat[0]
		}
	}
	at = s.Normalise(at)
	if uncrossed {
		for _, snapped := range s.OnGrids(at) {
			if placement.Clearance(s.graph, snapped) > 0 {
				return s.Turn(s.Normalise(snapped))
			}
		}
	}
	turned := placement.Snap(s.Turn(at))
	if uncrossed && placement.Clearance(s.graph, turned) == 0 {
		return at
	}
	return turned
}

// offerRough offers every finish of a rough drawing.
func (c *contest) offerRough(at []vec) {
	at = c.Untrap(c.Normalise(at))
	// A large tangle only looks stranger on a grid.
	if c.order() <= mostSketched || c.crossings(at) == 0 {
		for _, snapped := range c.OnGrids(at) {
			c.offer(snapped)
		}
	}
	if mirrored, ok := symmetry.Upright(c.graph, at); ok {
		c.offerLevelled(mirrored)
	}
	c.offerLevelled(at)
}

func (c *contest) offerLevelled(at []vec) {
	// With more vertices, so many are nearly in line by chance that lining them up only dents the drawing.
	const mostLevelled = 18
	if c.order() <= mostLevelled {
		c.offer(c.Level(c.Turn(c.Normalise(at))))
	}
	c.offer(at)
}

// offer turns a drawing and keeps it if it is the best so far. One whose shape alone loses is not turned.
func (c *contest) offer(at []vec) {
	at = c.Normalise(at)
	e := entry{score: c.scoreShape(at)}
	if !c.winning(e.score) {
		return
	}
	e.at = c.Turn(at)
	e.faults += c.stanceFaults(e.at)
	if c.winning(e.score) {
		c.best = e
	}
}

func (c *contest) winning(s score) bool {
	// A later drawing must be clearly better, so that rounding never chooses between equals.
	const clearly = 0.01
	if c.best.at == nil {
		return true
	}
	return cmp.Or(s.class()-c.best.class(), cmp.Compare(s.faults+clearly, c.best.faults)) < 0
}

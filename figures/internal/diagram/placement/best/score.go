package best

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
)

// The score of a drawing is the sum of its faults, each times one of these weights. Lengths are in median edges.
// Before faults count, a legible drawing beats one that is not, and one without crossings beats one with.
const (
	// crossingWeight is for each crossing, which a reader may take for a vertex. Past the first few they matter less.
	crossingWeight, fewCrossings = 1.1, 6
	// crowdingWeight is for each vertex nearer than ampleClearance to an edge, or than ampleGap to a vertex: no name fits there.
	crowdingWeight, ampleClearance, ampleGap = 1.6, 0.5, 0.7
	// unevennessWeight is for the spread of the edges' lengths, since a long edge seems to mean something.
	unevennessWeight = 1.6
	// foldingWeight is for vertices that stand nearer or farther than they are in the graph, which hides its shape.
	foldingWeight = 5
	// trappedWeight is for each pendant vertex inside a face.
	trappedWeight = 0.6

	// The rest depend on which way up the drawing is.

	// askewWeight is for the share of edges that are not level or upright. Those at a set square's angles pay setSquareShare of it.
	askewWeight, setSquareShare = 0.6, 0.7
	// nearMissWeight is for each edge that is almost level or upright, which looks like a slip of the hand.
	nearMissWeight = 0.6
	// scatterWeight is for the number of rows and columns that the vertices need, as a share of the most possible.
	scatterWeight = 0.7
	// asymmetryWeight is for having no mirror. A drawing that a turn leaves alike pays turningShare of it.
	asymmetryWeight, turningShare = 0.45, 0.55
	// buriedWeight is for each other vertex as far left as the start, or as far right as the end.
	buriedWeight = 0.3
	// offLineWeight is for each of a route's two ends that is not half-way up the drawing.
	offLineWeight = 0.35
)

const (
	// exact is the distance within which two coordinates count as equal.
	exact = 0.004
	// A vertex within touching of an edge seems to lie on it. A drawing with less than fairClearance is cramped.
	touching, fairClearance = 0.04, 0.25
)

// score is how bad a drawing is.
type score struct {
	faults             float64
	crossings          int
	illegible, cramped bool
}

// class is lower for a drawing that wins whatever its faults.
func (s score) class() int {
	switch {
	case s.illegible && s.crossings > 0:
		return 3
	case s.crossings > 0:
		return 1
	case s.illegible:
		return 2
	}
	return 0
}

// scoreShape scores what does not change when a normalised drawing turns.
func (s subject) scoreShape(at []vec) score {
	crowding, clearance := s.crowding(at)
	result := score{crossings: s.crossings(at), illegible: clearance < touching, cramped: clearance < fairClearance}
	tangle := float64(result.crossings)
	if tangle > fewCrossings {
		tangle = math.Sqrt(fewCrossings * tangle)
	}
	result.faults = float64(crossingWeight*tangle) + float64(crowdingWeight*crowding)
	result.faults += float64(unevennessWeight*s.unevenness(at)) + float64(foldingWeight*s.folding(at))
	result.faults += float64(trappedWeight * float64(len(s.Trapped(at))))
	return result
}

func (s subject) crossings(at []vec) int {
	crossings := 0
	for i, e := range s.Pairs {
		a, b := at[e[0]], at[e[1]]
		for _, f := range s.Pairs[:i] {
			if e[0] == f[0] || e[0] == f[1] || e[1] == f[0] || e[1] == f[1] {
				continue
			}
			if c, d := at[f[0]], at[f[1]]; parts(a, b, c, d) && parts(c, d, a, b) {
				crossings++
			}
		}
	}
	return crossings
}

// parts reports whether c and d lie clearly on opposite sides of the line through a and b.
func parts(a, b, c, d vec) bool {
	const rounding = 1e-12
	along := b.Sub(a)
	return along.Cross(c.Sub(a))*along.Cross(d.Sub(a)) < -rounding
}

// crowding sums the squares of how far each gap falls short, as a share of what is ample. It also finds the least gap.
// In a large graph some crowding is to be expected, so the sum is scaled down.
func (s subject) crowding(at []vec) (sum, least float64) {
	least = ampleClearance
	note := func(gap, ample float64) {
		if gap < ample {
			least = min(least, gap)
			sum += float64((1 - gap/ample) * (1 - gap/ample))
		}
	}
	for _, e := range s.Pairs {
		a, b := at[e[0]], at[e[1]]
		middle, reach := a.Lerp(b, 0.5), float64(b.Sub(a).Len()/2)+ampleClearance
		for v, p := range at {
			if d := p.Sub(middle); d.Dot(d) < reach*reach && v != e[0] && v != e[1] {
				note(p.DistanceToSegment(a, b), ampleClearance)
			}
		}
	}
	for v, p := range at {
		for _, q := range at[:v] {
			note(p.Sub(q).Len(), ampleGap)
		}
	}
	return sum * min(1, mostSketched/float64(len(at))), least
}

// unevenness is the standard deviation of the edges' lengths over their mean.
func (s subject) unevenness(at []vec) float64 {
	sum, squares := 0.0, 0.0
	for _, e := range s.Pairs {
		d := at[e[0]].Sub(at[e[1]])
		sum += d.Len()
		squares += d.Dot(d)
	}
	return math.Sqrt(max(0, squares*float64(len(s.Pairs))/max(sum*sum, exact)-1))
}

// folding is the drawing's stress at its best scale, from 0 to 1.
func (s subject) folding(at []vec) float64 {
	pairs, sum, squares := 0.0, 0.0, 0.0
	for v, p := range at {
		for w, q := range at[:v] {
			ratio := p.Sub(q).Len() / float64(s.hops[v][w])
			pairs++
			sum += ratio
			squares += float64(ratio * ratio)
		}
	}
	return 1 - sum*sum/max(squares*pairs, exact)
}

// stanceFaults scores what depends on which way up a normalised drawing is.
func (s subject) stanceFaults(at []vec) float64 {
	askew, nearMisses := s.tilts(at)
	faults := float64(askewWeight*askew) + float64(nearMissWeight*nearMisses) + float64(scatterWeight*scatter(at))
	switch {
	case s.Mirrored(at, down) || s.Mirrored(at, right):
	case s.turnsOntoItself(at):
		faults += asymmetryWeight * turningShare
	default:
		faults += asymmetryWeight
	}
	return faults + s.endFaults(at)
}

// turnsOntoItself reports whether a half, a third or a fifth of a turn leaves a centred drawing alike.
func (s subject) turnsOntoItself(at []vec) bool {
	return slices.ContainsFunc([]float64{180, 120, 72}, func(degrees float64) bool {
		return s.Symmetric(at, func(p vec) vec { return p.Turn(degrees) })
	})
}

// endFaults scores where the start and the end stand.
func (s subject) endFaults(at []vec) float64 {
	faults := 0.0
	if s.Start != finish.None && s.End != finish.None {
		low, high := finish.Bounds(placement.Graph{}, placement.Plan{At: at})
		for _, v := range []int{s.Start, s.End} {
			if math.Abs(at[v].Y-low.Lerp(high, 0.5).Y) > exact {
				faults += offLineWeight
			}
		}
	}
	for v, p := range at {
		if s.Start != finish.None && v != s.Start && p.X < at[s.Start].X+exact {
			faults += buriedWeight
		}
		if s.End != finish.None && v != s.End && p.X > at[s.End].X-exact {
			faults += buriedWeight
		}
	}
	return faults
}

// tilts returns the share of the edges that are askew, and the number that just miss being level or upright.
func (s subject) tilts(at []vec) (askew, nearMisses float64) {
	// These are sines of the angle from the nearer axis: of 5°, 30° and 45°.
	const nearly, thirty, fortyFive = 0.087, 0.5, math.Sqrt2 / 2
	for _, e := range s.Pairs {
		d := at[e[0]].Sub(at[e[1]]).Unit()
		switch tilt := min(math.Abs(d.X), math.Abs(d.Y)); {
		case tilt < exact/2:
		case math.Abs(tilt-thirty) < exact || math.Abs(tilt-fortyFive) < exact:
			askew += setSquareShare
		case tilt < nearly:
			nearMisses++
			askew++
		default:
			askew++
		}
	}
	return askew / float64(len(s.Pairs)), nearMisses * min(1, mostSketched/float64(len(at)))
}

func scatter(at []vec) float64 {
	lines := 0
	for v, p := range at {
		if !slices.ContainsFunc(at[:v], func(q vec) bool { return math.Abs(p.X-q.X) < exact }) {
			lines++
		}
		if !slices.ContainsFunc(at[:v], func(q vec) bool { return math.Abs(p.Y-q.Y) < exact }) {
			lines++
		}
	}
	return float64(lines) / float64(2*len(at))
}

package finish

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// What makes one way up better than another. A drawing whose edges are all level earns 1 for that.
const (
	// An edge counts as level or upright less and less, until the sine of its tilt is 1/tiltSharpness.
	tiltSharpness = 7
	// uprightWorth is what an upright edge earns, beside a level one.
	uprightWorth = 0.8
	// An axis of symmetry earns these when it stands upright, and when it lies level.
	uprightMirrorWorth, levelMirrorWorth = 1.05, 0.5
	// These are earned for each diagonal's length: of width over height, and of a broad base.
	wideWorth, baseWorth = 0.6, 0.3
	// floorWorth is earned by standing on a level edge.
	floorWorth = 0.1
	// These too are for each diagonal's length: of early names at the top left, of arrows leading right,
	// and of the start and the end standing on their own sides.
	readingWorth, flowWorth, endsWorth = 0.06, 1, 3
	// leftWorth is what standing to the left counts for in reading order, beside standing high.
	leftWorth = 1.1
)

// Turn turns and reflects a centred drawing so that its mirror axis stands upright, or else it is wider than tall;
// it has level edges, stands on its base, and reads from the left: from start to end, along its arrows, or by name.
func (s Skeleton) Turn(at []geometry.Vec) []geometry.Vec {
	// A later try must gain this much, so that rounding never chooses between equals.
	const leastGain = 1e-4
	pulls := s.pulls(at)
	most := math.Inf(-1)
	var east, north vec
	for _, direction := range s.directions(at) {
		views := [2]view{s.viewAlong(at, direction), s.viewAlong(at, direction.Left())}
		for i, x := range views {
			y := views[1-i]
			for _, right := range [2]view{x, x.reversed()} {
				for _, up := range [2]view{y, y.reversed()} {
					if merit := s.poise(at, right, up, pulls); merit > most+leastGain {
						most, east, north = merit, right.axis, up.axis
					}
				}
			}
		}
	}
	return mapped(at, func(p vec) vec { return vec{X: p.Dot(east), Y: p.Dot(north)} })
}

// directions lists those worth laying level, no two of them parallel or square to each other.
func (s Skeleton) directions(at []vec) []vec {
	const mostSampled, alike = 24, 1e-3
	list := []vec{{X: 1}}
	offer := func(d vec) {
		known := func(e vec) bool { return math.Abs(d.Dot(e)*d.Cross(e)) < alike }
		if !slices.ContainsFunc(list, known) {
			list = append(list, d)
		}
	}
	for i := 0; i < len(s.Pairs); i += 1 + len(s.Pairs)/mostSampled {
		offer(chord(at, s.Pairs[i]).Unit())
	}
	offer(vec{X: 1, Y: 1}.Unit())
	if s.Start != None {
		offer(at[s.Start].Unit())
	}
	return list
}

// view is a drawing measured along one axis.
type view struct {
	axis      vec
	low, high float64
	// parallel is the share of the edges that lie along the axis.
	parallel float64
	// mirror says that the axis is one of symmetry. An edge square to it may lie at the low end or the high.
	mirror, edgeAtLow, edgeAtHigh bool
}

func (s Skeleton) viewAlong(at []vec, axis vec) view {
	const mostMirrored, near = 200, 0.05
	w := view{axis: axis, mirror: len(at) <= mostMirrored && s.Mirrored(at, axis)}
	for _, p := range at {
		w.low, w.high = min(w.low, p.Dot(axis)), max(w.high, p.Dot(axis))
	}
	for _, e := range s.Pairs {
		tilt := math.Abs(chord(at, e).Unit().Cross(axis))
		w.parallel += max(0, 1-float64(tiltSharpness*tilt)) / float64(len(s.Pairs))
		a, b := at[e[0]].Dot(axis), at[e[1]].Dot(axis)
		w.edgeAtLow = w.edgeAtLow || max(a, b) < w.low+near
		w.edgeAtHigh = w.edgeAtHigh || min(a, b) > w.high-near
	}
	return w
}

func (w view) reversed() view {
	w.axis = w.axis.Mul(-1)
	w.low, w.high = -w.high, -w.low
	w.edgeAtLow, w.edgeAtHigh = w.edgeAtHigh, w.edgeAtLow
	return w
}

// pulls are the ways that a drawing's arrows lead, and that its early names lie.
type pulls struct{ flow, early vec }

func (s Skeleton) pulls(at []vec) pulls {
	var p pulls
	arrows := 2.0
	for v, q := range at {
		p.flow = p.flow.Add(q.Mul(s.flow[v]))
		arrows += math.Abs(s.flow[v])
		p.early = p.early.Add(q.Mul(1 / float64(v+1)))
	}
	p.flow = p.flow.Mul(1 / arrows)
	return p
}

// poise scores one way up.
func (s Skeleton) poise(at []vec, right, up view, p pulls) float64 {
	size := vec{X: right.high - right.low, Y: up.high - up.low}
	stance := float64(wideWorth * (size.X - size.Y))
	stance += float64(baseWorth * (up.low + up.high))
	stance += float64(readingWorth * (p.early.Dot(up.axis) - float64(leftWorth*p.early.Dot(right.axis))))
	stance += float64(flowWorth * p.flow.Dot(right.axis))
	if s.Start != None {
		stance -= float64(endsWorth * (at[s.Start].Dot(right.axis) - right.low))
	}
	if s.End != None {
		stance -= float64(endsWorth * (right.high - at[s.End].Dot(right.axis)))
	}
	merit := right.parallel + float64(uprightWorth*up.parallel) + stance/max(size.Len(), same)
	switch {
	case up.mirror && mayStand(size):
		merit += uprightMirrorWorth
	case right.mirror:
		merit += levelMirrorWorth
	}
	if up.edgeAtLow {
		merit += floorWorth
	}
	return merit
}

// mayStand reports whether a drawing is stout or short enough to stand on end for the sake of its mirror.
// Height costs a page far more than width does.
func mayStand(size vec) bool {
	// A drawing may be mostTall times as tall as wide, or only mostTallIfHigh times if it is more than high edges tall.
	const mostTall, mostTallIfHigh, high = 1.95, 1.35, 2.25
	if size.Y > high {
		return size.Y <= mostTallIfHigh*size.X
	}
	return size.Y <= mostTall*size.X
}

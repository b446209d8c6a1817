package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// router is what the route pass keeps while it works.
type router struct {
	*Layout
	neighbours [][]int
	// threads has for each node the directions in which links leave for their first points.
	threads [][]geometry.Vec
	crowd   *crowd
	// hasLetters is lettered, asked once.
	hasLetters bool
}

// route draws every link from its first node to its second: parallel ones fanned
// out, any that would meet another node bent round it, and loops in the widest gaps.
func (l *Layout) route() {
	l.Routes = make([]scene.Path, len(l.Links))
	l.Entries = nil
	l.leaving = make([][]float64, len(l.Nodes))
	r := router{Layout: l, neighbours: l.shape.Neighbours(), threads: l.threads(), crowd: newCrowd(l), hasLetters: l.lettered()}
	if l.Style.Refined && l.inOneLine() {
		r.routeArches()
	}
	for _, bundle := range l.bundles {
		if !l.Links[bundle[0]].isLoop() {
			r.routeBundle(bundle)
		}
	}
	if l.Style.Refined {
		r.refineEnds()
	}
	l.routeEntries()
	l.routeAllLoops()
}

// routeBundle routes the links between two nodes that have no route yet.
func (r router) routeBundle(bundle []int) {
	var free []int
	for _, i := range bundle {
		switch link := r.Links[i]; {
		case link.Bend != nil:
			r.routeArc(i, *link.Bend)
		case link.isGuided():
			r.Routes[i] = r.thread(link)
		case r.Routes[i].Ops == nil:
			free = append(free, i)
		}
	}
	if free == nil {
		return
	}
	if r.Style.Refined {
		r.sortByDirection(free)
	}
	f := r.chooseFan(free)
	for k, i := range free {
		if link := r.Links[i]; link.From > link.To {
			r.routeArc(i, -f.bend(k))
		} else {
			r.routeArc(i, f.bend(k))
		}
	}
}

// sortByDirection orders a fan so that opposite arrows each keep to their left, whichever was written first.
func (r router) sortByDirection(bundle []int) {
	rank := func(i int) int {
		if link := r.Links[i]; link.Heads == scene.HeadAtEnd {
			return cmp.Compare(link.From, link.To)
		}
		return 0
	}
	slices.SortStableFunc(bundle, func(i, j int) int { return cmp.Compare(rank(i), rank(j)) })
}

func (r router) routeArc(i int, bend float64) {
	link := r.Links[i]
	chord := r.chord(link.From, link.To)
	r.Routes[i] = r.arc(link.From, link.To, bend)
	if !r.Style.Refined {
		r.leaving[link.From] = append(r.leaving[link.From], chord.Turn(bend).Angle())
		r.leaving[link.To] = append(r.leaving[link.To], chord.Turn(180-bend).Angle())
	}
}

// arc joins two bodies by a line that leaves bend degrees to the left of straight.
func (l *Layout) arc(from, to int, bend float64) scene.Path {
	heading := l.chord(from, to).Unit()
	start, end := l.Centre(from), l.Centre(to)
	a, b := l.Nodes[from].Body, l.Nodes[to].Body
	if l.Style.Sets && l.Style.Naming == NamedInside && heading.X != 0 {
		// Arrows between sets run from the end of one word to the start of another.
		across := geometry.Vec{X: math.Copysign(1, heading.X)}
		return scene.Link(start.Nudge(across.Mul(a.Stretch)), a.Radius, end.Nudge(across.Mul(-b.Stretch)), b.Radius, bend)
	}
	return scene.Link(start, a.rim(heading.Turn(bend)), end, b.rim(heading.Turn(-bend)), bend)
}

// fan is the links between two nodes, seen from the lower-numbered. The outermost leave spread degrees either side of middle.
type fan struct {
	ends           [2]int
	count          int
	middle, spread float64
}

// bend returns the angle of one link, counting from the left.
func (f fan) bend(k int) float64 {
	return float64(f.middle) + f.spread*float64(f.count-1-2*k)/float64(max(1, f.count-1))
}

func (r router) chooseFan(bundle []int) fan {
	// In a planar diagram, a fan narrows to degreesPerClearance for a clearance as long as its chord.
	const degreesPerClearance = 100
	first := r.Links[bundle[0]]
	f := fan{ends: first.ends(), count: len(bundle)}
	f.spread = r.spread(f)
	switch lane := r.laneWidth(bundle); {
	case r.Style.Refined && lane > 0:
		f = r.openLanes(f, lane)
	case r.isBesideThread(f):
		f = r.lean(f)
	}
	if f.count == 1 && r.Style.Planar {
		return f
	}
	space := r.airRound(f, math.Inf(-1))
	switch {
	case space >= air:
		return f
	case r.Style.Planar:
		f.spread = min(f.spread, degreesPerClearance*r.Clearance/r.chord(f.ends[0], f.ends[1]).Len())
		return f
	}
	return r.swerve(f, space, r.outwards(first))
}

// isBesideThread reports whether several links share a node with one that has points to pass.
func (r router) isBesideThread(f fan) bool {
	return f.count > 1 && len(r.threads[f.ends[0]])+len(r.threads[f.ends[1]]) > 0
}

// spread returns how widely a fan opens when no node is in its way.
func (r router) spread(f fan) float64 {
	const (
		// Neighbouring links are this many ems apart: in a pair, among more with labels, and among more without.
		pairGap, letteredGap, plainGap = 0.9, 0.8, 0.55
		// An arc that leaves at θ degrees stands about θ/degreesPerRise of its length off the chord.
		degreesPerRise = 230
		// A fan opens by at most widestEach degrees for each further link, and widest in all.
		widestEach, widest = 26, 70
		// It takes less than half the angle to the next link, which may be fanned too.
		elbowShare = 0.45
	)
	gap := pairGap
	if f.count > 2 && r.hasLetters {
		gap = letteredGap
	} else if f.count > 2 {
		gap = plainGap
	}
	apart := gap * r.room.Em
	length := r.chord(f.ends[0], f.ends[1]).Len() * r.Scale
	spread := min(widest, float64(f.count-1)*min(widestEach, degreesPerRise*apart/length))
	if f.count > 1 && r.Clearance > 0 && !r.isBesideThread(f) {
		left, right := r.elbowRoom(f.ends)
		spread = min(spread, elbowShare*min(left, right))
	}
	return spread
}

// elbowRoom returns the least angle between a link and any other at either end, on its left and on its right.
func (r router) elbowRoom(ends [2]int) (left, right float64) {
	left, right = 180, 180
	for i, v := range ends {
		along := r.chord(v, ends[1-i])
		others := slices.Clone(r.threads[v])
		for _, w := range r.neighbours[v] {
			if w != ends[1-i] {
				others = append(others, r.chord(v, w))
			}
		}
		for _, other := range others {
			angle := geometry.Vec{X: along.Dot(other), Y: math.Abs(along.Cross(other))}.Angle()
			if (along.Cross(other) > 0) == (i == 0) {
				left = min(left, angle)
			} else {
				right = min(right, angle)
			}
		}
	}
	return left, right
}

// airRound returns the space between a fan and the nearest other node. It stops once that is down to floor.
func (r router) airRound(f fan, floor float64) float64 {
	const mostSampled = 8
	least := math.Inf(1)
	for k := 0; k < f.count && least > floor; k += 1 + f.count/mostSampled {
		least = min(least, r.crowd.airRound(r.arc(f.ends[0], f.ends[1], f.bend(k)), f.ends, floor))
	}
	return least
}

// outwards returns the sign of a bend away from the diagram's centre. Through the centre, arrows pass by their direction.
func (r router) outwards(link Link) float64 {
	const tieBreak = 1e-9
	ends := link.ends()
	heading := 1.0
	if link.Heads == scene.HeadAtEnd && link.From != ends[0] {
		heading = -1
	}
	chord := r.chord(ends[0], ends[1])
	fromCentre := r.Nodes[ends[0]].At.Sub(r.Frame.Centre())
	return math.Copysign(1, chord.Cross(fromCentre)+float64(tieBreak*heading*(chord.X+chord.Y)))
}

// swerve bends and narrows a fan that has too little space, to the side given by outwards if that will do.
func (r router) swerve(straight fan, space, outwards float64) fan {
	// A bend is worth its while if it gains leastGain points. The fan is narrowed to one share, and then to the other.
	const leastGain, narrow, narrowest = 0.5, 0.6, 0.3
	best := straight
	angles := r.anglesToTry(straight, space)
	for _, share := range [...]float64{narrow, narrowest} {
		for _, angle := range angles {
			for _, side := range [...]float64{outwards, -outwards} {
				tried := straight
				tried.middle = angle * side
				tried.spread = min(straight.spread, 90-angle) * share
				if gained := r.airRound(tried, space+leastGain); gained > space+leastGain {
					best, space = tried, gained
				}
				if space >= ampleAir {
					return best
				}
			}
		}
		if space >= air || straight.count == 1 {
			break
		}
	}
	return best
}

// The bends to try, in degrees. A slight one in a link that is aimed straight at a node would look like a slip.
var (
	gentleFirst = []float64{0, 12, 18, 25, 32, 40, 50, 60, 72}
	boldFirst   = []float64{25, 32, 40, 50, 60, 72, 18, 12}
)

func (r router) anglesToTry(f fan, space float64) []float64 {
	const (
		// Along a single line, longer links arch higher, so that they nest. These are in degrees.
		archBase, archPerNode, highestArch, lastResort = 22, 9, 75, 80
		// A link is aimed at a node if it runs this many points deep into it. Among manyLinks, nobody notices.
		aimedDepth, manyLinks = 1, 40
	)
	switch {
	case r.inOneLine():
		arch := archBase + archPerNode*r.chord(f.ends[0], f.ends[1]).Len()/r.Closest
		return []float64{min(highestArch, arch), lastResort}
	case f.count == 1 && space < -aimedDepth && len(r.Links) < manyLinks:
		return boldFirst
	}
	return gentleFirst
}

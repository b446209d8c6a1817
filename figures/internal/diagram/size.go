package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
)

// air is the space in points that a link leaves round a node that it passes. More than ampleAir is no better.
const (
	air      = 3.0
	ampleAir = 2 * air
)

// size chooses the least step that satisfies every need.
func (l *Layout) size() {
	l.leastStep = max(l.stepForNodes(), l.stepForEachLink())
	step := max(l.leastStep, l.stepForAllLinks())
	if !l.Style.Refined {
		l.Step = l.widenForAir(max(step, l.stepForBundles()))
		return
	}
	if l.hasVia() {
		// The placer left room for the links at this step.
		step = max(step, emsPerStep*l.room.Em)
	}
	l.Step = l.widenForWords(l.widenForAir(max(step, l.stepForLanes())))
}

// stepForNodes keeps nodes and their names apart. It also finds Closest.
func (l *Layout) stepForNodes() float64 {
	const (
		// Each node keeps these margins to itself, in ems.
		sideMargin, topMargin = 0.45, 0.35
		// The closest nodes are at least usualGap ems apart, or wideGap where something must go between them.
		usualGap, wideGap = 1.9, 3
		// mostSpreadForLabels is the most nodes that are spread out for the sake of their links' labels.
		mostSpreadForLabels = 20
	)
	em := l.room.Em
	halves := make([]geometry.Vec, len(l.Nodes))
	widest := 0.0
	for v, node := range l.Nodes {
		halves[v].X = max(node.Body.Half().X, node.NameSize.X/2) + float64(sideMargin*em)
		halves[v].Y = node.Body.Half().Y + float64(topMargin*em)
		widest = max(widest, halves[v].Len())
	}
	step := 0.0
	l.Closest = math.Inf(1)
	order := l.alongLongerSide()
	for k, v := range order.nodes {
		for _, w := range slices.Backward(order.nodes[:k]) {
			apart := l.chord(w, v)
			dx, dy := math.Abs(apart.X), math.Abs(apart.Y)
			if ahead := apart.Dot(order.way); ahead > l.Closest && ahead*step > 2*widest {
				break
			}
			if far := max(dx, dy); far == 0 || far > l.Closest && far*step > 2*widest {
				continue
			}
			l.Closest = min(l.Closest, apart.Len())
			step = max(step, min((halves[v].X+halves[w].X)/dx, (halves[v].Y+halves[w].Y)/dy))
		}
	}
	if math.IsInf(l.Closest, 1) {
		l.Closest = 1
	}
	spreadForLabels := len(l.Nodes) <= mostSpreadForLabels && l.labelled() && !l.Style.Levelled
	if len(l.Links) == 0 || l.inOneLine() || spreadForLabels {
		return max(step, wideGap*em/l.Closest)
	}
	return max(step, usualGap*em/l.Closest)
}

// sweep is the nodes in order along a direction.
type sweep struct {
	way   geometry.Vec
	nodes []int
}

func (l *Layout) alongLongerSide() sweep {
	s := sweep{way: geometry.Vec{X: 1}, nodes: make([]int, len(l.Nodes))}
	if size := l.Frame.Size(); size.Y > size.X {
		s.way = geometry.Vec{Y: 1}
	}
	for v := range s.nodes {
		s.nodes[v] = v
	}
	slices.SortFunc(s.nodes, func(v, w int) int { return cmp.Compare(l.Nodes[v].At.Dot(s.way), l.Nodes[w].At.Dot(s.way)) })
	return s
}

// stepForEachLink gives every link room for its head and label.
func (l *Layout) stepForEachLink() float64 {
	// The least length that shows between two bodies, and what a label needs besides its width, in ems.
	const plainShaft, arrowShaft, letteredShaft, labelMargin = 1.2, 1.8, 2.4, 1.6
	em := l.room.Em
	step := 0.0
	for _, link := range l.Links {
		chord := l.chord(link.From, link.To)
		if chord == (geometry.Vec{}) {
			continue
		}
		heading := chord.Unit()
		shaft := plainShaft * em
		switch {
		case link.Labelled || l.Style.Numbered || len(link.Asides) > 0:
			across := link.LabelSize.X * math.Abs(heading.X)
			shaft = max(letteredShaft*em, float64(across)+float64(labelMargin*em))
		case link.Heads != 0:
			shaft = arrowShaft * em
		}
		length := float64(shaft) + l.Nodes[link.From].Body.rim(heading) + l.Nodes[link.To].Body.rim(heading)
		step = max(step, length/chord.Len())
	}
	return step
}

// stepForBundles lengthens parallel links until the label of an inner one can stand between its neighbours.
func (l *Layout) stepForBundles() float64 {
	// Each gap between two links needs lengthPerGap ems, in bundles of up to mostLinks.
	const lengthPerGap, mostLinks = 5.5, 5
	if !l.lettered() {
		return 0
	}
	step := 0.0
	for _, bundle := range l.bundles {
		if link := l.Links[bundle[0]]; len(bundle) > 2 && !link.isLoop() {
			gaps := float64(min(len(bundle), mostLinks) - 1)
			step = max(step, lengthPerGap*l.room.Em*gaps/l.chord(link.From, link.To).Len())
		}
	}
	return step
}

// stepForAllLinks gives the median link a comfortable length, and a dense diagram room for its ink.
func (l *Layout) stepForAllLinks() float64 {
	const (
		// The median link's length, in ems, to which bodyShare of a node's radius is added.
		plainLength, arrowLength, letteredLength = 3.7, 4.2, 4.5
		bodyShare                                = 1.2
		// Beyond mostAtFullLength nodes, that length falls as the fourth root of their number.
		mostAtFullLength = 16
		// The diagonal's length, in ems for each square root of the number of links.
		plainDiagonal, letteredDiagonal, crossedDiagonal = 3.7, 4.4, 6
	)
	usual, diagonal := plainLength, plainDiagonal
	var lengths []float64
	for _, link := range l.Links {
		chord := l.chord(link.From, link.To)
		if chord == (geometry.Vec{}) {
			continue
		}
		lengths = append(lengths, chord.Len())
		if link.Heads != 0 {
			usual = max(usual, arrowLength)
		}
		if link.Labelled || l.Style.Numbered {
			usual, diagonal = letteredLength, letteredDiagonal
		}
	}
	if lengths == nil {
		return 0
	}
	if l.Clearance == 0 && !l.Style.Sets && l.lettered() {
		diagonal = crossedDiagonal
	}
	slices.Sort(lengths)
	em := l.room.Em
	usual *= min(1, math.Sqrt(math.Sqrt(mostAtFullLength/float64(len(l.Nodes)))))
	forMedian := (float64(usual*em) + float64(bodyShare*l.Nodes[0].Body.Half().Y)) / lengths[len(lengths)/2]
	forInk := diagonal * em * math.Sqrt(float64(len(lengths))) / l.Frame.Size().Len()
	return max(forMedian, forInk)
}

// mostPairs is the most pairs of a link and a node that are worth looking at.
const mostPairs = 100_000

// widenForAir enlarges the diagram where that, better than a bend, takes a link clear of a node.
func (l *Layout) widenForAir(step float64) float64 {
	const (
		// nameRoom is the clearance, in ems, that lets a name stand beside its node.
		nameRoom = 1.3
		// The step may grow by these factors: for names, to clear every link, and to clear some.
		growthForNames, growthForAll, growthForSome = 1.4, 2, 1.6
	)
	need := l.Nodes[0].Body.Half().Y + air + 1
	if l.Clearance > 0 && l.Style.Naming == NamedBeside && !l.Style.Sets {
		step = max(step, min(growthForNames*step, nameRoom*l.room.Em/l.Clearance))
	}
	if l.Clearance > 0 && (l.Style.Planar || need/l.Clearance < growthForAll*step) {
		return max(step, need/l.Clearance)
	}
	if len(l.Links)*len(l.Nodes) >= mostPairs {
		return step
	}
	wider := step
	for _, link := range l.shape.Edges {
		for _, node := range l.Nodes {
			wanted := need / node.At.DistanceToSegment(l.Nodes[link.From].At, l.Nodes[link.To].At)
			if wanted < growthForSome*step {
				wider = max(wider, wanted)
			}
		}
	}
	return wider
}

// widenForWords does the same for bodies that are not round, and so stand in the way of some links more than others.
func (l *Layout) widenForWords(step float64) float64 {
	const mostGrowth = 1.5
	wider := step
	for v, node := range l.Nodes {
		if node.Body.IsDisc() || len(l.Links)*len(l.Nodes) >= mostPairs {
			continue
		}
		for _, e := range l.shape.Edges {
			along, offset := l.chord(e.From, e.To), l.chord(e.From, v)
			if passes := offset.Dot(along); passes <= 0 || passes >= along.Dot(along) {
				continue
			}
			normal := along.Left().Unit()
			need := node.Body.facing(normal).Dot(normal) + node.Body.Radius + air + 1
			if wanted := need / math.Abs(offset.Dot(normal)); wanted < mostGrowth*step {
				wider = max(wider, wanted)
			}
		}
	}
	return wider
}

// likelyScale foresees the scale that the page will allow.
func (l *Layout) likelyScale(step float64) float64 {
	room := l.room
	if room.UnitFixed {
		return room.Unit
	}
	margin := 0.0
	for _, node := range l.Nodes {
		margin = max(margin, 2*node.Body.Half().X, node.NameSize.X)
	}
	if slices.ContainsFunc(l.Nodes, func(n Node) bool { return n.Entered }) {
		margin += float64(entryLength * room.Em)
	}
	size := l.Frame.Size()
	across := max(room.Width-margin, room.Width/2) / size.X
	down := max(room.Height-float64(2*room.Em), room.Height/2) / size.Y
	if room.WidthFixed && size.X > 0 {
		return min(across, down)
	}
	return min(step, across, down)
}

// shrinkDots keeps the dots of a crowded diagram from touching.
func (l *Layout) shrinkDots() {
	// A radius is at most shareOfGap of the distance between the closest nodes, but need not be under leastRadius points.
	const shareOfGap, leastRadius = 0.3, 0.5
	largest := max(leastRadius, shareOfGap*l.Closest*l.Scale)
	for v := range l.Nodes {
		if body := &l.Nodes[v].Body; body.Lines == 0 && l.Style.Naming != NamedInside {
			body.Radius = min(body.Radius, largest)
		}
	}
}

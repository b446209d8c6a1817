package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// arch is a link that passes over or under other nodes, in a diagram of one row or column.
type arch struct {
	link int
	// low and high are the places in the line of its ends.
	low, high int
	// side is 1 above a row or right of a column, and otherwise −1. wish is the side that it takes if nothing crosses.
	side, wish int
	// crosses lists the arches that it would cross on one side.
	crosses []int
	// level is one more than that of the highest arch under it.
	level int
	angle float64
}

func (a arch) spans(b arch) bool { return a.side == b.side && a.low <= b.low && b.high <= a.high }

// mostArches is the most that are worth arranging.
const mostArches = 300

// routeArches routes the links that skip nodes in a single line: on both sides, nested, with few crossings.
func (r router) routeArches() {
	// In degrees: the least angle, what each level adds at most, the steepest, and the steps by which one rises to clear a node.
	const lowest, perLevel, steepest, rise = 34, 14, 88, 4
	arches := r.arches()
	if len(arches) == 0 || len(arches) > mostArches {
		return
	}
	chooseSides(arches)
	perLevelHere := min(perLevel, (steepest-lowest)/float64(max(1, nest(arches))))
	for k := range arches {
		a := &arches[k]
		a.angle = lowest
		for _, under := range arches[:k] {
			if a.spans(under) {
				a.angle = max(a.angle, min(steepest, under.angle+perLevelHere))
			}
		}
		link := r.Links[a.link]
		sign := math.Copysign(1, r.chord(link.From, link.To).Dot(r.lineWay())*float64(a.side))
		for a.angle+rise <= steepest && r.crowd.airRound(r.arc(link.From, link.To, sign*a.angle), link.ends(), 0) < ampleAir {
			a.angle += rise
		}
		r.routeArc(a.link, sign*a.angle)
	}
}

// lineWay returns the direction in which a single line of nodes is read.
func (l *Layout) lineWay() geometry.Vec {
	if l.Frame.Size().Y == 0 {
		return scene.Right
	}
	return scene.Below
}

// arches lists the links that skip a node, the shortest first.
func (r router) arches() []arch {
	places := make([]float64, len(r.Nodes))
	for v, node := range r.Nodes {
		places[v] = node.At.Dot(r.lineWay())
	}
	inOrder := slices.Sorted(slices.Values(places))
	var arches []arch
	for i, link := range r.Links {
		from, _ := slices.BinarySearch(inOrder, places[link.From])
		to, _ := slices.BinarySearch(inOrder, places[link.To])
		a := arch{link: i, low: min(from, to), high: max(from, to), wish: 1}
		if link.Heads == scene.HeadAtEnd && to < from {
			a.wish = -1
		}
		if a.high-a.low > 1 && !link.isGuided() {
			arches = append(arches, a)
		}
	}
	slices.SortStableFunc(arches, func(a, b arch) int { return cmp.Or(cmp.Compare(a.high-a.low, b.high-b.low), cmp.Compare(a.low, b.low)) })
	return arches
}

// chooseSides gives arches that would cross opposite sides, which leaves no crossing if any choice does.
// Then each changes sides for as long as that saves one.
func chooseSides(arches []arch) {
	for j := range arches {
		for k, b := range arches {
			if a := arches[j]; a.low < b.low && b.low < a.high && a.high < b.high {
				arches[j].crosses = append(arches[j].crosses, k)
				arches[k].crosses = append(arches[k].crosses, j)
			}
		}
	}
	for first := range arches {
		if arches[first].side == 0 {
			alternate(arches, first)
		}
	}
	for changed := true; changed; {
		changed = false
		for k, a := range arches {
			excess := 0
			for _, other := range a.crosses {
				excess += a.side * arches[other].side
			}
			if excess > 0 || excess == 0 && a.side != a.wish {
				arches[k].side = -a.side
				changed = true
			}
		}
	}
}

// alternate gives sides to all the arches that cross one, or cross those, and so on.
func alternate(arches []arch, first int) {
	arches[first].side = 1
	group := []int{first}
	content := 0
	for next := 0; next < len(group); next++ {
		a := arches[group[next]]
		content += a.side * a.wish
		for _, other := range a.crosses {
			if arches[other].side == 0 {
				arches[other].side = -a.side
				group = append(group, other)
			}
		}
	}
	if content < 0 {
		for _, k := range group {
			arches[k].side *= -1
		}
	}
}

// nest finds the levels, and returns the highest.
func nest(arches []arch) int {
	highest := 0
	for k := range arches {
		for _, under := range arches[:k] {
			if arches[k].spans(under) {
				arches[k].level = max(arches[k].level, under.level+1)
			}
		}
		highest = max(highest, arches[k].level)
	}
	return highest
}

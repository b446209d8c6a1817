package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/diagram/arcade"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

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
	arcade.ChooseSides(arches)
	perLevelHere := min(perLevel, (steepest-lowest)/float64(max(1, arcade.Nest(arches))))
	for k := range arches {
		a := &arches[k]
		a.Angle = lowest
		for _, under := range arches[:k] {
			if a.Spans(under) {
				a.Angle = max(a.Angle, min(steepest, under.Angle+perLevelHere))
			}
		}
		link := r.Links[a.Link]
		sign := math.Copysign(1, r.chord(link.From, link.To).Dot(r.lineWay())*float64(a.Side))
		for a.Angle+rise <= steepest && r.crowd.airRound(r.arc(link.From, link.To, sign*a.Angle), link.ends(), 0) < ampleAir {
			a.Angle += rise
		}
		r.routeArc(a.Link, sign*a.Angle)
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
func (r router) arches() []arcade.Arch {
	places := make([]float64, len(r.Nodes))
	for v, node := range r.Nodes {
		places[v] = node.At.Dot(r.lineWay())
	}
	inOrder := slices.Sorted(slices.Values(places))
	var arches []arcade.Arch
	for i, link := range r.Links {
		from, _ := slices.BinarySearch(inOrder, places[link.From])
		to, _ := slices.BinarySearch(inOrder, places[link.To])
		a := arcade.Arch{Link: i, Low: min(from, to), High: max(from, to), Wish: 1}
		if link.Heads == scene.HeadAtEnd && to < from {
			a.Wish = -1
		}
		if a.High-a.Low > 1 && !link.isGuided() {
			arches = append(arches, a)
		}
	}
	slices.SortStableFunc(arches, func(a, b arcade.Arch) int {
		return cmp.Or(cmp.Compare(a.High-a.Low, b.High-b.Low), cmp.Compare(a.Low, b.Low))
	})
	return arches
}

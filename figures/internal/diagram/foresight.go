package diagram

import (
	"slices"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// UnreadableNames foresees how many names beside nodes will lie on a line or on another name, if each takes
// its first clear place as in edition 1. It errs towards too few, since a readable picture must be kept.
func (l *Layout) UnreadableNames() int {
	// The scale is only likely, so the names must fail at one that is leeway times larger too.
	const mostNodes, leeway = 100, 1.04
	if l.lettering != nil || len(l.Nodes) > mostNodes || l.Style.Naming != NamedBeside {
		return 0
	}
	// Among arrows, names find places that are not foreseen here.
	if slices.ContainsFunc(l.Links, func(link Link) bool { return link.Heads != 0 }) {
		return 0
	}
	count := l.namesWithoutPlace()
	if count == 0 {
		return 0
	}
	larger := *l
	larger.Scale *= leeway
	return min(count, larger.namesWithoutPlace())
}

func (l *Layout) namesWithoutPlace() int {
	// A name is given up only if it would have no place even were it doubt points smaller each way.
	const doubt = 1.2
	f := foresight{layout: l, ink: l.newInk()}
	var waiting []int
	for v, node := range l.Nodes {
		if node.besideSize().X > 0 && !f.stand(node.NameSize, l.PlacesBeside(v)[:1]) {
			waiting = append(waiting, v)
		}
	}
	count := 0
	for _, v := range waiting {
		size, places := l.Nodes[v].NameSize, l.PlacesBeside(v)
		if !f.stand(size, places) && !f.stand(size.Sub(geometry.Vec{X: doubt, Y: doubt}), places) {
			count++
		}
	}
	return count
}

// foresight is the names that have found a place so far.
type foresight struct {
	layout   *Layout
	ink      *printed.Ink
	standing []scene.Box
}

// stand puts a name at the first of some places that is clear, and reports whether one was.
func (f *foresight) stand(size geometry.Vec, places []scene.Place) bool {
	// clearance is the least white round a name, in points.
	const clearance = 0.3
	for _, place := range places {
		box := f.layout.boxAt(place, size)
		blocked := slices.ContainsFunc(f.standing, func(other scene.Box) bool { return printed.GapBetween(box, other).Len() < clearance })
		for range f.ink.Within(box, clearance) {
			blocked = true
		}
		if !blocked {
			f.standing = append(f.standing, box)
			return true
		}
	}
	return false
}

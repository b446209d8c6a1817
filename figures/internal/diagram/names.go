package diagram

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// NamePlaces returns where a node's name may stand, best first.
func (l *Layout) NamePlaces(v int) []scene.Place {
	// baselineDrop, in ems, centres small letters in a body.
	const baselineDrop = 0.27
	switch lines := l.Nodes[v].Body.Lines; {
	case l.lettering != nil && l.lettering.names[v] != nil:
		return l.lettering.places(l.lettering.names[v])
	case lines == 0:
		return l.PlacesBeside(v)
	case lines > 1:
		return []scene.Place{{At: l.Centre(v)}}
	}
	return []scene.Place{{At: l.Centre(v).Nudge(scene.Below.Mul(baselineDrop * l.room.Em)), Baseline: true}}
}

// NotePlaces returns where a node's note may stand, best first.
func (l *Layout) NotePlaces(v int) []scene.Place {
	if l.lettering != nil && l.lettering.notes[v] != nil {
		return l.lettering.places(l.lettering.notes[v])
	}
	return l.PlacesBeside(v)
}

// PlacesBeside returns places outside a node, best first: the middle of each
// opening between its links, and the same farther out, where a narrow one has widened.
func (l *Layout) PlacesBeside(v int) []scene.Place {
	const fartherOut = 0.45 // ems
	gaps := l.openings(v)
	if side, ok := l.flank(v); ok {
		gaps = slices.Insert(gaps, 0, opening{middle: side.Angle(), width: 180})
	}
	near, far := make([]scene.Place, 0, len(gaps)), make([]scene.Place, 0, len(gaps))
	for _, gap := range gaps {
		side := geometry.Direction(gap.squared())
		place := scene.Place{At: l.Centre(v), Side: side, Gap: l.Nodes[v].Body.rim(side)}
		near = append(near, place)
		place.Gap += float64(fartherOut * l.room.Em)
		far = append(far, place)
	}
	if l.overfull {
		return near
	}
	around := scene.Around(l.Centre(v), near[0].Gap, near[0].Side)
	return slices.Concat(near[:1], far[:1], near[1:], around[1:], far[1:])
}

// flank returns the outer side of a node that is one of several in a line along a side of the diagram,
// or is a leaf of a tree, if no link is in the way there. So the names of a row stand in a row too.
func (l *Layout) flank(v int) (geometry.Vec, bool) {
	// A line leads to the root, or blocks a side, if the cosine of its angle to that direction is beyond these.
	const rootward, blocking = 0.2, 0.1
	const mostNodes = 200
	leaving := l.leaving[v]
	if len(leaving) == 1 && geometry.Direction(leaving[0]).Dot(l.Style.Growth) < -rootward {
		return l.Style.Growth, true
	}
	if len(l.Nodes) > mostNodes {
		return geometry.Vec{}, false
	}
	for _, side := range [...]geometry.Vec{scene.Above, scene.Below, scene.Left, scene.Right} {
		border := max(l.Frame.Min.Dot(side), l.Frame.Max.Dot(side))
		blocks := func(angle float64) bool { return geometry.Direction(angle).Dot(side) > blocking }
		if l.Nodes[v].At.Dot(side) != border || slices.ContainsFunc(leaving, blocks) {
			continue
		}
		inLine := 0
		for _, node := range l.Nodes {
			if node.At.Dot(side) == border {
				inLine++
			}
		}
		if inLine > 2 || inLine == len(l.Nodes) {
			return side, true
		}
	}
	return geometry.Vec{}, false
}

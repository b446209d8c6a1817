package diagram

import (
	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// The size of an arrowhead, and the link or node of something that has none.
const (
	headLength, headHalfWidth = printed.HeadLength, printed.HeadHalfWidth
	none                      = printed.None
)

// newInk returns the bodies, and the links that have a route.
func (l *Layout) newInk() *printed.Ink {
	k := printed.NewInk(l.newGrid())
	for v, node := range l.Nodes {
		centre := node.At.Mul(l.Scale)
		core := scene.BoxAround(centre, geometry.Vec{X: node.Body.Stretch, Y: node.Body.Rise})
		k.AddBody(v, core, scene.BoxAround(centre, node.Body.Half()), node.Body.Radius)
	}
	for i, route := range l.Routes {
		if route.Ops != nil {
			k.AddLink(i, printed.NewTrack(route, l.Scale), l.Links[i].Heads)
		}
	}
	for v, entry := range l.Entries {
		if entry.Ops != nil {
			l.inkEntry(k, v)
		}
	}
	return k
}

// newGrid returns an empty grid over the layout.
func (l *Layout) newGrid() *printed.Grid {
	const leastSide = 2.5 // ems
	return printed.NewGrid(l.Frame.Min.Mul(l.Scale), l.Frame.Size().Mul(l.Scale), leastSide*l.room.Em)
}

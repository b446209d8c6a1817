package diagram

import (
	"slices"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
)

// isOnePiece reports whether a route is a single line or curve.
func isOnePiece(route scene.Path) bool { return len(route.Ops) == 2 }

// Middle returns the point half way along a link.
func (l *Layout) Middle(i int) scene.Point {
	switch route := l.Routes[i]; {
	case l.Links[i].isLoop():
		return route.Along(1)
	case isOnePiece(route):
		return route.Along(0.5)
	default:
		return printed.NewTrack(route, l.Scale).Along(0.5)
	}
}

// UpToHead returns a link's route as far as the tip of an arrowhead that sits a fraction of the way along it.
// Backwards, it starts from the link's other end.
func (l *Layout) UpToHead(i int, fraction float64, backwards bool) scene.Path {
	// The tip is halfHead ems past the head's middle, and no farther along the route than latest.
	const halfHead, latest = 0.35, 0.88
	route := l.Routes[i]
	if backwards {
		route = route.Reversed()
		fraction = 1 - fraction
	}
	p := route.Points
	switch {
	case l.Links[i].isLoop():
		return scene.Path{Ops: route.Ops[:2:2], Points: slices.Clone(p[:loopTip+1])}
	case !isOnePiece(route):
		length := route.Length(l.Scale)
		return printed.FirstPart(route, min(latest, fraction+halfHead*l.room.Em/length)*length, l.Scale)
	}
	length := p[len(p)-1].Sub(p[0]).Scaled(l.Scale).Len()
	return printed.CutPiece(route, min(latest, fraction+halfHead*l.room.Em/length))
}

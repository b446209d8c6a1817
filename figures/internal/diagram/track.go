package diagram

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// track is a route as short straight pieces, measured at a scale.
type track struct {
	points []scene.Point
	// at has the points as they are printed, and run how far along each is.
	at  []geometry.Vec
	run []float64
}

func newTrack(route scene.Path, scale float64) track {
	var t track
	for line := range route.Stretches() {
		// A route is one stretch, so no later one overwrites it.
		t.points = line
	}
	t.at = make([]geometry.Vec, len(t.points))
	t.run = make([]float64, len(t.points))
	for k, p := range t.points {
		t.at[k] = p.Scaled(scale)
		if k > 0 {
			t.run[k] = t.run[k-1] + t.at[k].Sub(t.at[k-1]).Len()
		}
	}
	return t
}

func (t track) length() float64 { return t.run[len(t.run)-1] }

// along returns the point at a fraction of the length.
func (t track) along(fraction float64) scene.Point {
	run := float64(min(max(fraction, 0), 1) * t.length())
	k, _ := slices.BinarySearch(t.run, run)
	if k == 0 {
		return t.points[0]
	}
	return t.points[k-1].Lerp(t.points[k], (run-t.run[k-1])/(t.run[k]-t.run[k-1]))
}

// heading returns the direction at a fraction of the length.
func (t track) heading(fraction, scale float64) geometry.Vec {
	const nearby = 0.05
	return t.along(fraction + nearby).Sub(t.along(fraction - nearby)).Scaled(scale).Unit()
}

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
		return newTrack(route, l.Scale).along(0.5)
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
		return firstPart(route, min(latest, fraction+halfHead*l.room.Em/length)*length, l.Scale)
	}
	length := p[len(p)-1].Sub(p[0]).Scaled(l.Scale).Len()
	return cutPiece(route, min(latest, fraction+halfHead*l.room.Em/length))
}

// cutPiece returns a single line or curve as far as a fraction of it.
func cutPiece(piece scene.Path, t float64) scene.Path {
	if piece.Ops[1] == scene.LineOp {
		return scene.Polyline(piece.Points[0], piece.Along(t))
	}
	kept, _ := scene.Curve(piece.Points).Split(t)
	return scene.Path{Ops: piece.Ops, Points: kept[:]}
}

// firstPart returns so many points' length of a route.
func firstPart(route scene.Path, length, scale float64) scene.Path {
	// A last piece of under stub points could not carry an arrowhead, so the part ends before it.
	const stub = 4
	var part scene.Path
	part.MoveTo(route.Points[0])
	for _, op := range route.Ops[1:] {
		start, count := len(part.Points)-1, 2
		if op == scene.CurveOp {
			count = len(scene.Curve{})
		}
		piece := scene.Path{Ops: []scene.Op{scene.MoveOp, op}, Points: route.Points[start : start+count]}
		whole := piece.Length(scale)
		if length < whole {
			piece = cutPiece(piece, length/whole)
		}
		part.Append(scene.Path{Ops: piece.Ops[1:], Points: piece.Points[1:]})
		length -= whole
		if length < stub {
			break
		}
	}
	return part
}

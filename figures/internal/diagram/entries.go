package diagram

import (
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// entryLength is that of an arrow from nowhere, in ems.
const entryLength = 1.6

// routeEntries comes after the links between nodes, and before the loops, which are freer to give way.
func (l *Layout) routeEntries() {
	var drawn *printed.Ink
	for v, node := range l.Nodes {
		if !node.Entered {
			continue
		}
		if drawn == nil {
			drawn = l.newInk()
			l.Entries = make([]scene.Path, len(l.Nodes))
		}
		side := l.entrySide(v, drawn)
		l.Entries[v] = l.entry(v, side)
		l.leaving[v] = append(l.leaving[v], geometry.Direction(side).Angle())
		l.inkEntry(drawn, v)
	}
}

// addEntry counts a node's entry as a link that comes after the real ones.
func (l *Layout) inkEntry(k *printed.Ink, v int) {
	k.AddLink(len(l.Links)+v, printed.NewTrack(l.Entries[v], l.Scale), scene.HeadAtEnd)
}

// entrySide returns the direction in degrees from which a node is entered: the left if that is clear, or else the clearest.
func (l *Layout) entrySide(v int, drawn *printed.Ink) float64 {
	best, most := 0.0, math.Inf(-1)
	for _, side := range [...]float64{180, 90, 135, 225, 270, 157.5, 202.5, 112.5, 247.5, 45, 315, 0} {
		if space := l.airRoundEntry(v, side, drawn); coarse(space) > coarse(most) {
			best, most = side, space
		}
	}
	return best
}

// airRoundEntry returns the space, up to ampleAir, between an entry and all but its own node.
func (l *Layout) airRoundEntry(v int, side float64, drawn *printed.Ink) float64 {
	// A loop that the author has turned takes loopHalf degrees to each side. The shaft is tried at so many points.
	const loopHalf, samples = 50, 5
	for _, link := range l.Links {
		if link.isLoop() && link.From == v && link.Bend != nil && math.Abs(math.Remainder(*link.Bend-side, 360)) < loopHalf {
			return 0
		}
	}
	arrow := l.entry(v, side)
	space := ampleAir
	for k := range samples {
		at := arrow.Along(float64(k) / samples).Scaled(l.Scale)
		for s, distance := range drawn.Within(scene.Box{Min: at, Max: at}, space) {
			if s.Node != v {
				space = min(space, distance)
			}
		}
	}
	return space
}

func (l *Layout) entry(v int, side float64) scene.Path {
	way := geometry.Direction(side)
	tip := l.Centre(v).Nudge(way.Mul(l.Nodes[v].Body.rim(way)))
	return scene.Polyline(tip.Nudge(way.Mul(entryLength*l.room.Em)), tip)
}

package diagram

import (
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	// loopReach is how far a loop stands out from its body, in ems.
	loopReach = 1.9
	// loopTip indexes the point of a loop's route that is farthest from its node.
	loopTip = 3
	// Each loop has up to widestShare degrees to itself, and spareShares of that are left over at the sides.
	widestShare, spareShares = 100, 0.3
)

// routeAllLoops comes after the other links, since a loop can go wherever they have left room.
func (l *Layout) routeAllLoops() {
	var drawn *printed.Ink
	for _, bundle := range l.bundles {
		v := l.Links[bundle[0]].From
		if !l.Links[bundle[0]].isLoop() {
			continue
		}
		if drawn == nil && l.Style.Refined {
			drawn = l.newInk()
		}
		var free []int
		for _, i := range bundle {
			if axis := l.Links[i].Bend; axis != nil {
				l.setLoop(i, petal{axis: *axis, share: widestShare}, drawn)
			} else {
				free = append(free, i)
			}
		}
		switch {
		case free == nil:
		case l.Style.Refined:
			l.fitLoops(v, free, drawn)
		default:
			l.routeLoops(v, free)
		}
	}
}

// routeLoops sets a node's loops side by side in its best opening.
func (l *Layout) routeLoops(v int, loops []int) {
	const (
		// A lone loop turns by up to mostTurn degrees to stand square to the page, if that leaves elbow degrees each side.
		mostTurn, elbow = 15, 70
		// Its ends are footOfShare of its share from its axis, and at most widestFoot degrees.
		footOfShare, widestFoot = 0.36, 38
		// On a body of over largeRadius ems, a smaller angle makes a foot as wide.
		largeRadius, widestLargeFoot = 0.6, 28
	)
	l.noteNodesWithinReach(v)
	gap := l.openings(v)[0]
	upright := float64(90 * math.Round(gap.middle/90))
	if len(loops) == 1 && math.Abs(upright-gap.middle) < min(mostTurn, float64(gap.width/2)-elbow) {
		gap.middle = upright
	}
	share := min(widestShare, gap.width/(float64(len(loops))+spareShares))
	foot := min(widestFoot, footOfShare*share)
	if l.Nodes[v].Body.Radius > largeRadius*l.room.Em {
		foot = min(foot, widestLargeFoot)
	}
	for k, i := range loops {
		axis := geometry.Direction(gap.middle + float64(share*float64(len(loops)-1-2*k)/2))
		l.Routes[i] = l.teardrop(v, axis, foot)
		l.leaving[v] = append(l.leaving[v], axis.Turn(foot).Angle(), axis.Angle(), axis.Turn(-foot).Angle())
	}
}

// noteNodesWithinReach counts a node that a loop could touch as a line leaving v, since it is as much in the way.
func (l *Layout) noteNodesWithinReach(v int) {
	const mostNoted = 100
	reach := l.Nodes[v].Body.Half().X + float64(loopReach*l.room.Em) + air
	for w := 0; w < len(l.Nodes) && len(l.leaving[v]) < mostNoted; w++ {
		offset := l.chord(v, w).Mul(l.Scale)
		if w != v && l.Nodes[w].Body.beyond(offset) < reach {
			l.leaving[v] = append(l.leaving[v], offset.Angle())
		}
	}
}

// teardrop returns a loop that runs clockwise, with its ends foot degrees either side of its axis.
func (l *Layout) teardrop(v int, axis geometry.Vec, foot float64) scene.Path {
	// The handles at the ends are endHandle of the reach. Those at the tip would be all of it for a foot of roundFoot degrees.
	const endHandle, roundFoot = 0.62, 78
	body := l.Nodes[v].Body
	reach := loopReach * l.room.Em
	outside := func(direction geometry.Vec, distance float64) geometry.Vec {
		return direction.Mul(body.rim(direction) + distance)
	}
	at := l.Centre(v).Nudge
	left, right := axis.Turn(foot), axis.Turn(-foot)
	handle := float64(endHandle * reach)
	tip := outside(axis, float64(reach))
	width := axis.Left().Mul(reach * foot / roundFoot)
	var path scene.Path
	path.MoveTo(at(outside(left, 0)))
	path.CurveTo(at(outside(left, handle)), at(tip.Add(width)), at(tip))
	path.CurveTo(at(tip.Sub(width)), at(outside(right, handle)), at(outside(right, 0)))
	return path
}

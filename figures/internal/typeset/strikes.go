package typeset

import (
	"math"

	"bookfig/geometry"
	"bookfig/internal/tex"
)

// Slash is a slanting line, by its corners.
type Slash [4]geometry.Vec

// cancelled strikes a body through. As in the cancel package, the line takes no room along the row.
func (e *engine) cancelled(body box, d tex.Decoration, st style) box {
	// These are in ems: how far the line passes its body, and the least that it rises.
	const overshoot, leastHeight = 0.1, 0.6
	margin := e.ems(st, overshoot)
	height := max(body.height+body.depth, e.ems(st, leastHeight)) + margin + margin
	width := max(body.width, 0) + margin
	bottom := half(body.height - body.depth - height)
	strike := func(kind markKind) {
		line := e.add(mark{kind: kind, width: width, height: height}, width, height, 0)
		e.place(&body, line, -half(margin), bottom)
	}
	if d != tex.BackCancel {
		strike(risingMark)
	}
	if d != tex.Cancel {
		strike(fallingMark)
	}
	return body
}

// slash returns the line of a mark, whose corners touch the sides of its bounds.
func (e *engine) slash(kind markKind, bounds Rect) Slash {
	const (
		thicknessInEms   = 0.04
		thinnestInPoints = 0.4
	)
	width := bounds.Right - bounds.Left
	height := bounds.Bottom - bounds.Top
	share := max(e.textEms(thicknessInEms), thinnestInPoints) / math.Sqrt(times(width, width)+times(height, height))
	dx := times(height, share)
	dy := times(width, share)
	start, end := bounds.Bottom, bounds.Top
	if kind == fallingMark {
		start, end, dy = end, start, -dy
	}
	return Slash{
		{X: bounds.Left, Y: start - dy}, {X: bounds.Right - dx, Y: end},
		{X: bounds.Right, Y: end + dy}, {X: bounds.Left + dx, Y: start},
	}
}

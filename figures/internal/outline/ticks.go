package outline

import (
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// TickReach is how far, in points, a tick stands out on each side of its line.
const TickReach = 2.5

// Ticks returns some short strokes across a line, about a point where it runs in a unit direction.
func Ticks(at scene.Point, along geometry.Vec, count int) scene.Path {
	// The strokes stand two points apart.
	across := along.Left().Mul(TickReach)
	var path scene.Path
	for i := range count {
		middle := at.Nudge(along.Mul(float64(2*i + 1 - count)))
		path.Append(scene.Polyline(middle.Nudge(across), middle.Nudge(across.Mul(-1))))
	}
	return path
}

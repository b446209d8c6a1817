package siting

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// invisible is a length, in points, that no page shows.
const invisible = 1e-6

// UprightSide returns the direction in which a brace points that keeps square to the page.
// Unless a side is asked for, it measures height: on the outer side, or else beside its higher end.
func (s Site) UprightSide(parts []scene.Part, side geometry.Vec) geometry.Vec {
	first, last := parts[0].At, parts[len(parts)-1].At
	gap := s.towards(first, last)
	switch {
	case side != geometry.Vec{}:
		return side
	case len(parts) > 1 && math.Abs(gap.Y) < invisible:
		return s.BraceSide(parts, side)
	}
	across := s.towards(s.Low.Lerp(s.High, 0.5), first.Lerp(last, 0.5)).X
	if math.Abs(across) < 1 {
		across = gap.X * gap.Y
	}
	if across < 0 {
		return scene.Left
	}
	return scene.Right
}

// BraceSide returns the direction in which a brace points. It runs from its first part to
// its last, except that one over squares or other areas runs square to the side asked for.
func (s Site) BraceSide(parts []scene.Part, side geometry.Vec) geometry.Vec {
	first, last := parts[0], parts[len(parts)-1]
	normal := s.towards(first.At, last.At).Unit().Left()
	slanted := slices.ContainsFunc(s.Boards, func(b *scene.Board) bool { return b.Lattice == geometry.Triangles })
	if side != (geometry.Vec{}) && (normal == geometry.Vec{} || first.Outline.Closed() && !slanted) {
		return side
	}
	if normal == (geometry.Vec{}) {
		return scene.Above
	}
	if slanted && first.Outline.Closed() {
		// The sides of triangles face 30°, and every 60° from there.
		const facing, sixth = 30, 60
		sixths := math.Round((normal.Angle() - facing) / sixth)
		normal = geometry.Direction(facing + float64(sixth*sixths))
	}
	if side == (geometry.Vec{}) {
		side = s.Outwards(first.At.Lerp(last.At, 0.5))
	}
	if normal.Dot(side) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

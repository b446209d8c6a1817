package preflight

import (
	"math"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// Distances between bodies, in points.
const (
	// Bodies may share an outline, as the cells of a row do, so they overlap only from this depth.
	deepestTouch = 0.75
	// Ink spreads across a gap of less than this between two dots.
	narrowestGap = 0.2
)

// bodies warns of bodies that overlap, and of dots that merge.
func bodies(r *layout.Result, t *theme.Theme) []*diag.Error {
	all := r.Placed.Bodies
	boxes := make([]scene.Box, len(all))
	for i := range all {
		boxes[i] = widened(all[i].Bounds, narrowestGap/2, narrowestGap/2)
	}
	var faults tally
	for i, j := range faultyPairs(boxes, func(i, j int) bool { return collide(&all[i], &all[j], t) }) {
		a, b := &all[i], &all[j]
		faults.add(b.Pos, func() *diag.Error { return describeOverlap(a, b, moreRoom(r, t)) })
	}
	return faults.report()
}

func describeOverlap(a, b *layout.Body, mend string) *diag.Error {
	if b.Pos.Source != nil {
		mend = "draw fewer dots, or give them a smaller radius; or else " + mend
	}
	named := a.Part != "" && b.Part != ""
	switch {
	case named:
		return diag.Errorf("%s%s overlaps %s", inPanel(b.Origin), a.Part, b.Part).Hintf("%s", mend)
	case a.Round && b.Round:
		apart := a.Bounds.Centre().Sub(b.Bounds.Centre()).Len()
		return diag.Errorf("%sdots %s mm across stand %s mm apart, so that they touch and merge",
			inPanel(b.Origin), mm(b.Bounds.Size().X), mm(apart)).Hintf("%s", mend)
	}
	return diag.Errorf("%s%s overlaps %s", inPanel(b.Origin), nameOr(a.Part, "one shape"), nameOr(b.Part, "another shape")).Hintf("%s", mend)
}

func nameOr(part, otherwise string) string {
	if part == "" {
		return otherwise
	}
	return part
}

// collide reports whether two bodies overlap without being meant to.
func collide(a, b *layout.Body, t *theme.Theme) bool {
	switch {
	case a.Panel != b.Panel || a.Layer != b.Layer || a.Pos != b.Pos:
		return false
	case a.Pos.Source != nil:
		return marksMerge(a, b, t)
	case a.Part != "" && a.Part == b.Part, surrounds(a, b), surrounds(b, a):
		return false
	case a.Round && b.Round && !a.Outlined && !b.Outlined:
		return gapBetweenDiscs(a, b) < narrowestGap
	case a.Round && b.Round:
		return gapBetweenDiscs(a, b) < -deepestTouch
	}
	shared := overlapOf(a.Bounds, b.Bounds)
	return min(shared.X, shared.Y) > deepestTouch && (reachesInto(a, b) || reachesInto(b, a))
}

// marksMerge judges two bodies of one mark. An author may lay large discs over each other, and may name a place twice.
func marksMerge(a, b *layout.Body, t *theme.Theme) bool {
	areDots := a.Round && b.Round && max(a.Bounds.Size().X, b.Bounds.Size().X) <= t.FontSize
	if !areDots || a.Bounds.Centre().Sub(b.Bounds.Centre()).Len() < slack || surrounds(a, b) || surrounds(b, a) {
		return false
	}
	if a.Outlined {
		return gapBetweenDiscs(a, b) < -deepestTouch
	}
	return gapBetweenDiscs(a, b) < narrowestGap
}

func gapBetweenDiscs(a, b *layout.Body) float64 {
	return a.Bounds.Centre().Sub(b.Bounds.Centre()).Len() - float64((a.Bounds.Size().X+b.Bounds.Size().X)/2)
}

// surrounds reports whether one body lies within another that is larger both ways, as a coin does in its pan.
func surrounds(outer, inner *layout.Body) bool {
	size := inner.Bounds.Size()
	spare := outer.Bounds.Size().Sub(size)
	outside := size.Sub(overlapOf(outer.Bounds, inner.Bounds))
	return min(spare.X, spare.Y) > slack && max(outside.X, outside.Y) < slack
}

// reachesInto reports whether a corner of one body, the middle of a side, or its centre is well inside another.
func reachesInto(a, b *layout.Body) bool {
	rim := b.Outline()
	inside := func(v geometry.Vec) bool { return b.Holds(v) && distanceTo(rim, v) > deepestTouch }
	corners := a.Outline()
	for i, corner := range corners[1:] {
		if inside(corner) || inside(corner.Lerp(corners[i], 0.5)) {
			return true
		}
	}
	centre := a.Bounds.Centre()
	return a.Holds(centre) && inside(centre)
}

// distanceTo returns the distance from a position to a polyline.
func distanceTo(line []geometry.Vec, v geometry.Vec) float64 {
	least := math.Inf(1)
	for i, end := range line[1:] {
		side := end.Sub(line[i])
		along := 0.0
		if squared := side.Dot(side); squared > 0 {
			along = min(max(v.Sub(line[i]).Dot(side)/squared, 0), 1)
		}
		least = min(least, v.Sub(line[i].Lerp(end, along)).Len())
	}
	return least
}

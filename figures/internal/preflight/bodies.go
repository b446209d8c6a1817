package preflight

import (
	"fmt"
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
		boxes[i] = all[i].Bounds.Grown(narrowestGap / 2)
	}
	var faults tally
	for i, j := range faultyPairs(boxes, func(i, j int) bool { return collide(&all[i], &all[j], t) }) {
		a, b := &all[i], &all[j]
		faults.add(b.Pos, func() *diag.Error { return describeOverlap(a, b, moreRoom(r, t)) })
	}
	return faults.report()
}

func describeOverlap(a, b *layout.Body, mend string) *diag.Error {
	if isMark(b.Origin) {
		mend = "draw fewer dots, or give them a smaller radius; or else " + mend
	}
	what := nameOr(a.Part, "one shape") + " overlaps " + nameOr(b.Part, "another shape")
	if a.Round && b.Round && a.Part == "" && b.Part == "" {
		what = fmt.Sprintf("dots %s mm across stand %s mm apart, so that they touch and merge",
			mm(b.Bounds.Size().X), mm(betweenCentres(a, b)))
	}
	return diag.Errorf("%s%s", inPanel(b.Origin), what).Hintf("%s", mend)
}

func nameOr(part, otherwise string) string {
	if part == "" {
		return otherwise
	}
	return part
}

// collide reports whether two bodies overlap without being meant to.
func collide(a, b *layout.Body, t *theme.Theme) bool {
	if meantToMeet(a, b, t) {
		return false
	}
	if !a.Round || !b.Round {
		shared := overlapOf(a.Bounds, b.Bounds)
		return min(shared.X, shared.Y) > deepestTouch && (reachesInto(a, b) || reachesInto(b, a))
	}
	if a.Outlined || b.Outlined || a.Pos != b.Pos {
		return gapBetweenDiscs(a, b) < -deepestTouch
	}
	return gapBetweenDiscs(a, b) < narrowestGap
}

func meantToMeet(a, b *layout.Body, t *theme.Theme) bool {
	switch {
	case a.Panel != b.Panel || a.Layer != b.Layer || isMark(a.Origin) != isMark(b.Origin):
		return true
	case surrounds(a, b) || surrounds(b, a):
		return true
	case !isMark(a.Origin):
		return a.Part != "" && a.Part == b.Part
	}
	// An author may lay discs over each other, and may name a place twice. Only dots must stand apart:
	// those of one mark up to an em across, and those of different marks up to half that.
	largest := t.FontSize
	if a.Pos != b.Pos {
		largest /= 2
	}
	areDots := a.Round && b.Round && max(a.Bounds.Size().X, b.Bounds.Size().X) <= largest
	return !areDots || betweenCentres(a, b) < slack
}

func betweenCentres(a, b *layout.Body) float64 { return a.Bounds.Centre().Sub(b.Bounds.Centre()).Len() }

func gapBetweenDiscs(a, b *layout.Body) float64 {
	return betweenCentres(a, b) - float64((a.Bounds.Size().X+b.Bounds.Size().X)/2)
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

package legibility

import (
	"regexp"
	"slices"
	"strings"

	"bookfig/geometry"
)

// fault is a way of being unreadable. Each search finds only plain cases, so that none depends on a threshold of preflight's.
type fault struct {
	name string
	// find returns where it first occurs.
	find func(ink) (at geometry.Vec, found bool)
	// warning matches what preflight must then say.
	warning *regexp.Regexp
}

var faults = []fault{
	{"overprinted letters", overprinted, regexp.MustCompile(`collides with|run together|spills out`)},
	{"numbers that run together", runTogether, regexp.MustCompile(`collides with|run together|spills out`)},
	{"a letter across a ring", acrossARing, regexp.MustCompile(`collides with|spills out|overlaps`)},
	{"overlapping bodies", overlapping, regexp.MustCompile(`overlaps|merge`)},
	{"an arrow with no shaft", shaftless, regexp.MustCompile(`no shaft`)},
}

func (b box) middle() geometry.Vec { return b.low.Lerp(b.high, 0.5) }

// overprinted finds glyphs of two labels whose boxes share a point each way.
func overprinted(all ink) (geometry.Vec, bool) {
	for i, a := range all.letters {
		for _, b := range all.letters[:i] {
			if shared := a.bounds.common(b.bounds); a.item != b.item && min(shared.size().X, shared.size().Y) > 1 {
				return shared.middle(), true
			}
		}
	}
	return geometry.Vec{}, false
}

// runTogether finds digits of two labels that stand as close as those of one number, with no line between them.
func runTogether(all ink) (geometry.Vec, bool) {
	const withinANumber, inLine = 0.16, 0.8
	digits := slices.DeleteFunc(slices.Clone(all.letters), func(l letter) bool {
		return !strings.ContainsAny(l.glyph.Outline.Text, "0123456789")
	})
	for i, a := range digits {
		for _, b := range digits[:i] {
			shared := a.bounds.common(b.bounds)
			gap := -shared.size().X
			if a.item == b.item || gap > withinANumber*a.glyph.Size || shared.size().Y < inLine*a.bounds.size().Y {
				continue
			}
			parts := func(line contour) bool { return line.distance(shared.middle()) < a.bounds.size().Y }
			if !slices.ContainsFunc(all.strokes, parts) {
				return shared.middle(), true
			}
		}
	}
	return geometry.Vec{}, false
}

// isRounded says that a contour is a disc, or a box with round corners or ends.
func (c contour) isRounded() bool { return c.closed && c.curves == 4 }

// acrossARing finds a glyph with the outline of a filled body through its middle.
func acrossARing(all ink) (geometry.Vec, bool) {
	const throughTheMiddle = 0.5
	for _, ring := range all.strokes {
		sameShape := func(c contour) bool { return c.bounds == ring.bounds }
		if !ring.isRounded() || !slices.ContainsFunc(all.fills, sameShape) {
			continue
		}
		for _, l := range all.letters {
			shared := l.bounds.common(ring.bounds).size()
			if min(shared.X, shared.Y) > 0 && ring.distance(l.bounds.middle()) < throughTheMiddle {
				return l.bounds.middle(), true
			}
		}
	}
	return geometry.Vec{}, false
}

// overlapping finds rounded areas of which neither holds the other, and that share a patch 1.2 points square.
// Those in different inks count only if they are of one height, since a hub is meant to cover its beam.
func overlapping(all ink) (geometry.Vec, bool) {
	const patch, sameSize = 1.2, 0.1
	noBody := func(c contour) bool { return !c.isRounded() || !c.isDisc() && !isStroked(all, c) }
	bodies := slices.DeleteFunc(slices.Clone(all.fills), noBody)
	for i, a := range bodies {
		for _, b := range bodies[:i] {
			shared := a.bounds.common(b.bounds)
			taller := a.bounds.size().Y - b.bounds.size().Y
			if min(shared.size().X, shared.size().Y) < patch || a.item != b.item && max(taller, -taller) > sameSize {
				continue
			}
			nested := shared == a.bounds || shared == b.bounds
			deep := func(c contour) bool { return c.holds(shared.middle()) && c.distance(shared.middle()) > patch/2 }
			if !nested && deep(a) && deep(b) {
				return shared.middle(), true
			}
		}
	}
	return geometry.Vec{}, false
}

func (c contour) isDisc() bool {
	const rounding = 0.05
	wider := c.bounds.size().X - c.bounds.size().Y
	return max(wider, -wider) < rounding
}

func isStroked(all ink, c contour) bool {
	return slices.ContainsFunc(all.strokes, func(line contour) bool { return line.bounds == c.bounds })
}

// shaftless finds an arrowhead from which no line emerges. A head is a dart: tip, barb, notch, barb.
func shaftless(all ink) (geometry.Vec, bool) {
	const onTheLine, margin = 0.6, 0.9
	for _, head := range all.fills {
		if head.curves > 0 || len(head.points) != 5 {
			continue
		}
		corners := head.points[:4]
		for i, notch := range corners {
			back := corners[(i+1)%4].Lerp(corners[(i+3)%4], 0.5)
			tip := corners[(i+2)%4]
			if head.holds(back) || notch.Sub(tip).Len() > margin*back.Sub(tip).Len() {
				continue
			}
			emerges := func(line contour) bool {
				beyond := func(p geometry.Vec) bool { return p.Sub(tip).Len() > margin*back.Sub(tip).Len() }
				return !line.closed && line.distance(notch) < onTheLine && slices.ContainsFunc(line.points, beyond)
			}
			if !slices.ContainsFunc(all.strokes, emerges) {
				return tip, true
			}
		}
	}
	return geometry.Vec{}, false
}

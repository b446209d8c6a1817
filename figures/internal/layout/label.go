package layout

import (
	"math"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// Distances about a label, in points.
const (
	platePad   = 1.2
	pointerGap = 1.5
)

// label is set text and where it stands.
type label struct {
	annotate.Label
	lettering
	place scene.Place
	// origin is the start of the first baseline.
	origin scene.Point
	// paint is the colour of the type, and plate that of a patch cleared behind it.
	paint output.Paint
	plate *output.Paint
	// ground is what the type stands on: the plate, a fill or the page.
	ground *output.Paint
	clash  *Clash
	// named is a label at the end of its pointer, which the pointer stops short of.
	named *label
}

// ink returns the bounds about its origin of the type, or of the frame round it.
func (l *label) ink() scene.Box {
	box := l.lettering.ink()
	if l.Frame == nil {
		return box
	}
	// Frames round short and tall words match: each reaches from the baseline to the capitals' height, in ems.
	const capitals = 0.68
	box = box.With(geometry.Vec{X: box.Min.X})
	box = box.With(geometry.Vec{X: box.Min.X, Y: capitals * l.style.FontSize})
	return box.Grown(annotate.FramePad)
}

// footprint returns the label's bounds about its origin.
func (l *label) footprint() scene.Box {
	if l.Frame != nil && l.Frame.Stroke != nil {
		return l.ink().Grown(float64(l.Frame.Width / 2))
	}
	if l.plate != nil && l.Frame == nil {
		return l.ink().Grown(platePad)
	}
	return l.ink()
}

// stand puts the label at a place.
func (l *label) stand(place scene.Place, t *theme.Theme) {
	l.place = place
	if place.Baseline {
		l.origin = place.At.Nudge(geometry.Vec{X: float64((place.Side.X - 1) / 2 * l.box.Width)})
		return
	}
	box := l.aligningBox(place.Side.Unit(), t)
	l.origin = place.At.Nudge(place.Reach(box.Size()).Sub(box.Centre()))
}

// aligningBox returns the box by which the label is set to one side of a point.
// Labels in a row share a baseline only if their ascenders and descenders are ignored.
func (l *label) aligningBox(side geometry.Vec, t *theme.Theme) scene.Box {
	const (
		// A name of so few glyphs is centred by its own ink.
		shortName = 3
		// These are in ems: the most that one line's ink spans, and how far below the baseline its foot is taken to be.
		lineHeight, footDepth = 1.15, 0.08
		// A side is upright or level by the size of its Y.
		uprightAbove, levelBelow = 0.99, 0.01
	)
	box := l.ink()
	em := l.style.FontSize
	capHeight := t.Setter.CapHeight(em)
	upright := math.Abs(side.Y) > uprightAbove
	oneLine := box.Size().Y < lineHeight*em
	switch {
	case l.Frame != nil:
	case upright && side.Y > 0:
		if foot := -float64(footDepth*em) - tailRoom(em, t); oneLine || box.Min.Y > foot {
			box.Min.Y = foot
		}
	case upright:
		box.Max.Y = max(box.Max.Y, capHeight)
	case oneLine && len(l.box.Glyphs) > shortName && math.Abs(side.Y) < levelBelow:
		box.Min.Y = 0
		box.Max.Y = capHeight
	}
	return box
}

// tailRoom returns how much more a descender needs than the usual gap, which does not grow with the type.
func tailRoom(em float64, t *theme.Theme) float64 {
	const usualSize, overhang = 10, 0.125
	if !t.Edition.Has(edition.Descenders) {
		return 0
	}
	return float64(overhang * max(0, em-usualSize))
}

// bounds returns where the label's ink lies at a scale.
func (l *label) bounds(scale float64) scene.Box { return l.ink().Moved(l.origin.Scaled(scale)) }

// pointer returns the line from the label to what it names, if it has one.
func (l *label) pointer(scale float64) (from, to scene.Point, ok bool) {
	if l.place.Pointer == nil {
		return from, to, false
	}
	to = *l.place.Pointer
	// It runs from the label's place, which keeps a level pointer level, or else from the edge of a centred label.
	from = l.place.At.Nudge(l.Shift)
	heading := to.Sub(from).Scaled(scale).Unit()
	toEdge := func(l *label) geometry.Vec {
		half := l.ink().Grown(pointerGap).Size().Mul(0.5)
		return heading.Mul(min(half.X/math.Abs(heading.X), half.Y/math.Abs(heading.Y)))
	}
	if l.place.Side == (geometry.Vec{}) {
		from = from.Nudge(toEdge(l))
	}
	if l.named != nil {
		to = to.Nudge(toEdge(l.named).Mul(-1))
	}
	return from, to, heading != geometry.Vec{}
}

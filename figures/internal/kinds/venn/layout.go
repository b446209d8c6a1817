package venn

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	// usualRadius is that of a circle, in steps.
	usualRadius = 2.4
	// A diagram too large for the page shrinks by shrinkage, at most mostShrinkings times.
	shrinkage      = 1.03
	mostShrinkings = 40
	// One too small for its texts grows by growth, until it passes both the page and largestSide usual radii.
	growth      = 1.06
	largestSide = 4

	// In radii: the box's distance from the circles, and the least distance of a long name's middle from the axis.
	boxPadding     = 0.2
	longNameOffset = 0.7
)

// These lengths are in ems.
const (
	leastBoxPadding = 0.5
	nameHeight      = 0.8
	// A name that reaches more than longName each way stands longNameRise over or under its circle,
	// and longNameGap clear of the axis. A shorter one stands shortNameGap off the circle, on a diagonal.
	longName     = 0.9
	longNameRise = 0.85
	longNameGap  = 0.6
	shortNameGap = 0.25
	// nameMargin parts a set's name from the box.
	nameMargin = 0.45
	// The universe's name is inset from the box's corner, and keeps clear of the circles and of a name beside it.
	cornerInsetX, cornerInsetY     = 0.4, 0.35
	cornerCircleGap                = 0.25
	cornerNameGapX, cornerNameGapY = 1, 1.2
	// The box grows by these steps to make room for the universe's name, and for the texts outside every set.
	cornerWidening, cornerDeepening = 0.5, 0.2
	textWidening                    = 0.6
	// A text is given at least this much room.
	leastTextWidth, leastTextHeight = 0.5, 0.75
	// Texts keep this far from a name, so as not to be read with it.
	nameClearanceX, nameClearanceY = 1.3, 0.8
)

// layout is where everything stands, in points.
type layout struct {
	circles
	// names holds the middles of the sets' names, and corner that of the universe's.
	names  []geometry.Vec
	corner geometry.Vec
	// halves holds half the size of each name, the universe's last.
	halves []geometry.Vec
	// longNames says that the sets' names are words, which stand over or under their circles, clear of each other.
	longNames bool
	// spots holds the middles of each region's texts.
	spots [maxRegions][]geometry.Vec
}

func halfName(t *typist.Typist, name string) geometry.Vec {
	return geometry.Vec{X: t.Width(scene.Text, naming.Typeset(name)), Y: t.Em(nameHeight)}.Mul(0.5)
}

// frame sets the names outside circles of a radius, and the box round both, with more room at its sides if need be.
func (v *figure) frame(t *typist.Typist, radius, wider float64) layout {
	l := layout{circles: newCircles(len(v.names.sets), radius)}
	pad := geometry.Vec{X: 1, Y: 1}.Mul(max(boxPadding*radius, t.Em(leastBoxPadding)))
	l.box = l.box.Padded(pad)
	for _, set := range v.sets.Value {
		half := halfName(t, set.name.Value)
		l.halves = append(l.halves, half)
		l.longNames = l.longNames || half.X > t.Em(longName)
	}
	for set, half := range l.halves {
		at := l.nameSpot(t, set)
		reach := half.Add(t.Ems(nameMargin, nameMargin).Offset)
		l.names = append(l.names, at)
		l.box = l.box.With(at.Sub(reach)).With(at.Add(reach))
	}
	side := max(-l.box.Min.X, l.box.Max.X) + wider
	l.box.Min.X = -side
	l.box.Max.X = side
	l.nameUniverse(t, halfName(t, v.universeName()))
	return l
}

func (l *layout) nameSpot(t *typist.Typist, set int) geometry.Vec {
	centre := l.centres[set]
	half := l.halves[set]
	outwards := [...]geometry.Vec{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}[set]
	if !l.longNames {
		nearCorner := centre.Add(outwards.Unit().Mul(l.radius + t.Em(shortNameGap)))
		return nearCorner.Add(stretched(half, outwards))
	}
	at := centre.Add(geometry.Vec{Y: float64(outwards.Y * (l.radius + t.Em(longNameRise)))})
	if set < 2 {
		at.X = float64(outwards.X * max(float64(longNameOffset*l.radius), half.X+t.Em(longNameGap)))
	}
	return at
}

// nameUniverse puts a name in the bottom left corner, and enlarges the box until that is clear.
func (l *layout) nameUniverse(t *typist.Typist, half geometry.Vec) {
	const lowSet = 2
	l.halves = append(l.halves, half)
	for {
		l.corner = l.box.Min.Add(half).Add(t.Ems(cornerInsetX, cornerInsetY).Offset)
		right := l.corner.X + half.X
		meetsName := l.longNames && len(l.centres) > lowSet &&
			right+t.Em(cornerNameGapX) > -l.halves[lowSet].X &&
			l.corner.Y+t.Em(cornerNameGapY) > l.names[lowSet].Y
		switch {
		case half.X == 0, !meetsName && l.clearance(outside, l.corner, half) > t.Em(cornerCircleGap):
			return
		case right+t.Em(cornerInsetX) > l.box.Max.X:
			l.box.Min.X -= t.Em(cornerWidening)
			l.box.Max.X += t.Em(cornerWidening)
		default:
			l.box.Min.Y -= t.Em(cornerDeepening)
		}
	}
}

// arrange grows the diagram until every region holds its texts. It also returns the length of a step.
func (v *figure) arrange(t *typist.Typist, texts *[maxRegions][]diag.Text) (layout, float64, error) {
	usual := float64(usualRadius * t.Room.Unit)
	radius := usual
	if t.Room.WidthFixed {
		radius = t.Room.Width / 3
	}
	for range mostShrinkings {
		if size := v.frame(t, radius, 0).box.Size(); size.X > t.Room.Width || size.Y > t.Room.Height {
			radius /= shrinkage
		}
	}
	step := radius / usualRadius
	var sizes [maxRegions]geometry.Vec
	for region, list := range texts {
		for _, text := range list {
			size := t.Room.Measure(text.Value, scene.Number)
			sizes[region].X = max(sizes[region].X, size.X, t.Em(leastTextWidth))
			sizes[region].Y = max(sizes[region].Y, size.Y, t.Em(leastTextHeight))
		}
	}
	wider := 0.0
	for {
		l := v.frame(t, radius, wider)
		full, overflows := l.placeTexts(t, texts, &sizes)
		switch size := l.box.Size(); {
		case !overflows:
			return l, step, nil
		case size.X > max(t.Room.Width, largestSide*usual) || size.Y > max(t.Room.Height, largestSide*usual):
			return l, step, texts[full][0].Pos.
				Errorf("what is written %s does not fit in a diagram as large as the page allows", v.spokenRegion(full)).
				Hintf("write less there, or give the figure a greater width")
		case full == outside:
			wider += t.Em(textWidening)
		default:
			radius = float64(radius * growth)
		}
	}
}

// placeTexts fills the regions, the outside last, and stops at one that cannot hold its texts.
func (l *layout) placeTexts(t *typist.Typist, texts *[maxRegions][]diag.Text, sizes *[maxRegions]geometry.Vec) (int, bool) {
	for region, list := range slices.Backward(texts[:]) {
		if len(list) == 0 {
			continue
		}
		l.spots[region] = l.place(region, len(list), sizes[region], t.Room.Em, l.taken(t, region))
		if l.spots[region] == nil {
			return region, true
		}
	}
	return 0, false
}

// taken returns the names that a region's texts must keep clear of.
func (l *layout) taken(t *typist.Typist, region int) []scene.Box {
	if region != outside {
		return nil
	}
	var boxes []scene.Box
	for i, at := range append(slices.Clone(l.names), l.corner) {
		reach := l.halves[i].Add(t.Ems(nameClearanceX, nameClearanceY).Offset)
		boxes = append(boxes, scene.BoxAround(at, reach))
	}
	return boxes
}

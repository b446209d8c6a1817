package layout

import (
	"math"
	"slices"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// finding is what a label meets where it stands.
type finding struct {
	lines, lightLines int
	// other is a label that it touches, and crosses says that its pointer touches one.
	other   *label
	crosses bool
	// cramped says that another label is less than a space away in its line.
	cramped bool
	// ground is the fill behind it; mixed says that the type would not show on all of what is there.
	ground theme.Fill
	mixed  bool
	// patchy says that it lies on several fills, so that no one of them would do for a patch.
	patchy bool
}

// clearance is the least white, in points, between a label and a line.
const clearance = 0.3

// LabelSpace is the white, in ems, that plainly parts two labels in a line.
const LabelSpace = 0.28

// glyphInset is how far inside its box, in points, a label's glyphs are taken to lie.
const glyphInset = 0.5

// mostLines is where a survey stops counting: a label on more is no harder to read.
const mostLines = 3

// survey reports what a label meets where it now stands.
func (u *underside) survey(l *label) finding {
	box := l.bounds(u.scale)
	// Glyphs seldom reach the corners of their box.
	core := box.Grown(-min(glyphInset, box.Size().X/4, box.Size().Y/4))
	var f finding
	depth := u.surveyGround(core, &f)
	u.surveyLines(box.Grown(clearance), core, depth, &f)
	if depth == 0 {
		u.surveyBoards(core, &f)
	}
	f.other = u.labelOver(box.Grown(clearance))
	if u.sheet.Theme.Edition.Has(edition.RoomToRead) && len(l.Places) > 1 {
		space := geometry.Vec{X: float64(LabelSpace * l.style.FontSize)}
		f.cramped = u.labelOver(box.Padded(space)) != nil
	}
	u.surveyNeighbours(l, &f)
	l.named = nil
	if l.place.Pointer != nil {
		target := l.place.Pointer.Scaled(u.scale)
		l.named = u.labelOver(scene.Box{Min: target, Max: target})
		f.crosses = u.pointerCrossesALabel(l)
	}
	return f
}

// surveyGround notes the fills behind a box, and returns the depth of the one at its middle.
func (u *underside) surveyGround(box scene.Box, f *finding) (depth int) {
	f.ground, depth = u.fillAt(box.Centre())
	tone := toneOf(f.ground, u.sheet.Theme)
	for _, corner := range box.Corners() {
		fill, _ := u.fillAt(corner)
		f.mixed = f.mixed || toneOf(fill, u.sheet.Theme) != tone || tone == muddy
		f.patchy = f.patchy || tone == pale && lightnessOf(fill) != lightnessOf(f.ground)
	}
	return depth
}

// surveyBoards counts the boards whose lines cross a box.
func (u *underside) surveyBoards(box scene.Box, f *finding) {
	steps := scene.Box{Min: box.Min.Mul(1 / u.scale), Max: box.Max.Mul(1 / u.scale)}
	for _, b := range u.sheet.boards {
		switch outline, grid := b.Crosses(steps); {
		case outline:
			f.lines++
		case grid:
			f.lightLines++
		}
	}
}

// surveyLines counts the shapes, at a depth or above, whose lines come near core.
func (u *underside) surveyLines(near, core scene.Box, depth int, f *finding) {
	var met [mostLines]*shape
	middle := core.Centre()
	half := core.Size().Mul(0.5)
	u.each(near, func(b *bucket) {
		for _, s := range b.lines {
			switch {
			case f.lines == mostLines:
				return
			case s.depth < depth || !s.touches(middle, half, glyphInset+clearance) || slices.Contains(met[:f.lines], s.owner):
			case s.light:
				f.lightLines++
			default:
				met[f.lines] = s.owner
				f.lines++
			}
		}
	})
}

// runsAlong reports whether a line without heads runs the same way as a short stretch, through its middle.
// A body's outline is no such line.
func (u *underside) runsAlong(from, to geometry.Vec) (found bool) {
	// mostSlant is the sine of the greatest angle between them.
	const mostSlant = 0.3
	heading := to.Sub(from).Unit()
	middle := from.Lerp(to, 0.5)
	near := scene.Box{Min: middle, Max: middle}.Grown(clearance)
	u.each(near, func(b *bucket) {
		found = found || slices.ContainsFunc(b.lines, func(s *segment) bool {
			isPlainLine := s.owner.heads == 0 && s.half > 0 && s.arm != geometry.Vec{} && !s.owner.role.IsBody(s.owner.path)
			return isPlainLine && math.Abs(s.normal.Dot(heading)) < mostSlant && s.touches(middle, geometry.Vec{}, clearance)
		})
	})
	if found {
		return true
	}
	// A board's line runs along it if it is at both ends.
	var atFrom, atTo finding
	u.surveyBoards(scene.Box{Min: from, Max: from}.Grown(clearance), &atFrom)
	u.surveyBoards(scene.Box{Min: to, Max: to}.Grown(clearance), &atTo)
	return atFrom.lines+atFrom.lightLines > 0 && atTo.lines+atTo.lightLines > 0
}

// labelOver returns a label that overlaps a box, if there is one.
func (u *underside) labelOver(box scene.Box) (found *label) {
	u.each(box, func(b *bucket) {
		for i := 0; i < len(b.labels) && found == nil; i++ {
			if b.labels[i].bounds.Overlaps(box) {
				found = b.labels[i].label
			}
		}
	})
	return found
}

func (u *underside) pointerCrossesALabel(l *label) (crosses bool) {
	from, to, ok := l.pointer(u.scale)
	if !ok {
		return false
	}
	pointer := newSegment(from.Scaled(u.scale), to.Scaled(u.scale), pointerHalfWidth)
	u.eachAlong(pointer, func(b *bucket) {
		for i := 0; i < len(b.labels) && !crosses; i++ {
			other := b.labels[i]
			crosses = other.label != l.named && pointer.touches(other.bounds.Centre(), other.bounds.Size().Mul(0.5), clearance)
		}
	})
	return crosses
}

// touches reports whether the stroke comes within a distance of a box, given as its middle and half its size.
func (s *segment) touches(middle, half geometry.Vec, distance float64) bool {
	reach := s.half + distance
	off := middle.Sub(s.middle)
	across := off.Dot(s.normal)
	along := half.Dot(geometry.Vec{X: math.Abs(s.normal.X), Y: math.Abs(s.normal.Y)})
	return math.Abs(across) < reach+along &&
		math.Abs(off.X) < reach+half.X+math.Abs(s.arm.X) && math.Abs(off.Y) < reach+half.Y+math.Abs(s.arm.Y)
}

// tone says what colour of type shows on a fill.
type tone uint8

const (
	pale tone = iota
	solid
	muddy
)

func toneOf(fill theme.Fill, t *theme.Theme) tone {
	lightestUnderWhite := 95
	if t.Edition.Has(edition.WhiteOnTints) {
		lightestUnderWhite = darkestUnderBlack + 1
	}
	switch {
	case fill.Hatch != nil:
		return muddy
	case fill.Paint == nil || theme.Lightness(fill.Paint.Light) <= t.Profile.MaxTintUnderType:
		return pale
	case theme.Lightness(fill.Paint.Light) >= max(lightestUnderWhite, t.Profile.MinTintUnderWhiteType):
		return solid
	}
	return muddy
}

func lightnessOf(fill theme.Fill) float64 {
	if fill.Paint == nil {
		return 0
	}
	return float64(theme.Lightness(fill.Paint.Light))
}

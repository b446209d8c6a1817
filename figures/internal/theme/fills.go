package theme

import (
	"slices"

	"bookfig/output"
)

// fills returns a draft's variants in the theme's colour space, or nil if none of them shows.
func (t *Theme) fills(d *draft) []Fill {
	variants := d.fills
	if len(variants) == 0 {
		variants = []swatch{{}}
	}
	var fills []Fill
	for i, s := range variants {
		if t.Space == output.Grey && len(d.grey) > 0 {
			s = d.grey[i%len(d.grey)]
		}
		s = t.inSpace(s)
		fill := Fill{Pos: s.pos}
		if s.painted {
			fill.Paint = new(t.allowed(s))
		}
		if len(d.dark.fills) > 0 {
			fill.Paint = t.withDark(fill.Paint, t.inSpace(d.dark.fills[i%len(d.dark.fills)]))
		}
		if d.hatch != nil {
			s.hatch = *d.hatch
		}
		if len(s.hatch) > 0 {
			fill.Hatch = t.hatching(s.hatch, fill.Paint)
		}
		fills = append(fills, fill)
	}
	if !slices.ContainsFunc(fills, func(f Fill) bool { return f.Paint != nil || f.Hatch != nil }) {
		return nil
	}
	return fills
}

// inSpace replaces a colour by its grey in a grey book.
func (t *Theme) inSpace(s swatch) swatch {
	switch {
	case t.Space != output.Grey:
	case s.standIn != nil:
		standIn := *s.standIn
		standIn.pos = s.pos
		return standIn
	case !s.paint.Light.IsGrey():
		s.paint.Light = output.Tint(uint8(Lightness(s.paint.Light)))
		s.paint.Dark = output.Tint(uint8(Lightness(s.paint.Dark)))
	}
	return s
}

func (t *Theme) withDark(light *output.Paint, dark swatch) *output.Paint {
	paint := t.Paper
	if light != nil {
		paint.Light = light.Light
	}
	if dark.painted {
		paint.Dark = dark.paint.Dark
	}
	return &paint
}

const (
	// darkestUnderBlack is the darkest tint on which hatching is black, and not white.
	darkestUnderBlack = 60
	// Lines of hatching stand so many points and so many of their widths apart, or the gaps fill with ink.
	leastHatchSpacing = 2.5
	hatchWidthsApart  = 4
	// crossedHatchSpread opens up crossed hatching, which has twice the ink.
	crossedHatchSpread = 1.25
)

// hatching returns lines that show on a paint, which is nil for the bare page.
func (t *Theme) hatching(angles []float64, on *output.Paint) *Hatch {
	if on == nil {
		on = &t.Paper
	}
	against := func(c output.Colour) output.Colour {
		if Lightness(c) > darkestUnderBlack {
			return output.Tint(0)
		}
		return output.Tint(100)
	}
	width := max(hatchLine, t.Profile.MinLine)
	spacing := max(leastHatchSpacing, hatchWidthsApart*width)
	if len(angles) > 1 {
		spacing *= crossedHatchSpread
	}
	paint := output.Paint{Light: against(on.Light), Dark: against(on.Dark)}
	return &Hatch{Angles: angles, Spacing: spacing, Width: width, Paint: paint}
}

package preflight

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// area is a fill in use.
type area struct {
	colour output.Colour
	hatch  []float64
	style  string
	// pos is no place unless the author chose the colour.
	pos diag.Pos
}

func (a area) chosen() bool { return a.pos.Source != nil }

// maxAreas bounds the comparison of every pair.
const maxAreas = 512

func areas(r *layout.Result) (all []area) {
	for _, u := range r.Uses {
		if u.Fill.Paint == nil || len(all) == maxAreas {
			continue
		}
		a := area{colour: u.Fill.Paint.Light, style: u.Style.Name, pos: u.Fill.Pos}
		if u.Fill.Hatch != nil {
			a.hatch = u.Fill.Hatch.Angles
		}
		if !slices.ContainsFunc(all, func(b area) bool { return a.colour == b.colour && slices.Equal(a.hatch, b.hatch) }) {
			all = append(all, a)
		}
	}
	return all
}

func tints(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	p := t.Profile
	check := func(c output.Colour, style string, pos diag.Pos) {
		tint := int(c.K)
		switch {
		case !c.IsGrey() || tint == 0 || tint == 100:
		case tint < p.MinTint:
			w := pos.Errorf("the tint of %d%% in the style %s is too light, and may print as white", tint, diag.Quote(style))
			warnings = append(warnings, w.Hintf("the %s profile needs at least %d%%", p.Name, p.MinTint))
		case tint > p.MaxTint:
			w := pos.Errorf("the tint of %d%% in the style %s is too dark, and may print as black", tint, diag.Quote(style))
			warnings = append(warnings, w.Hintf("the %s profile allows at most %d%%, or else black", p.Name, p.MaxTint))
		}
	}
	for _, a := range areas(r) {
		check(a.colour, a.style, a.pos)
	}
	for _, u := range r.Uses {
		if u.Stroked && u.Style.Stroke != nil {
			check(u.Style.Stroke.Light, u.Style.Name, u.Style.Pos)
		}
		if u.Written && u.Style.Text != nil {
			check(u.Style.Text.Light, u.Style.Name, u.Style.Pos)
		}
	}
	return warnings
}

// pairs finds fills that are meant to differ, and do not for some reader.
func pairs(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	all := areas(r)
	for i, later := range all {
		for _, earlier := range all[:i] {
			a, b := later, earlier
			if !a.chosen() {
				a, b = b, a
			}
			if w := confusion(a, b, t.Profile); w != nil && slices.Equal(a.hatch, b.hatch) {
				warnings = append(warnings, w)
				break
			}
		}
	}
	return warnings
}

// sameGrey is the difference in tint below which a grey copy shows none.
const sameGrey = 5

func confusion(a, b area, p theme.Profile) *diag.Error {
	styles := "the styles " + diag.Quote(a.style) + " and " + diag.Quote(b.style)
	if a.style == b.style {
		styles = "the style " + diag.Quote(a.style)
	}
	first := theme.Lightness(a.colour)
	second := theme.Lightness(b.colour)
	apart := max(first-second, second-first)
	if a.colour.IsGrey() && b.colour.IsGrey() {
		// How near a tint may come to white and black is a rule of its own.
		if apart == 0 || apart >= p.TintStep || first%100 == 0 || second%100 == 0 {
			return nil
		}
		return a.pos.Errorf("the tints of %d%% and %d%% in %s are too close to tell apart", first, second, styles).
			Hintf("the %s profile needs them %d%% apart; change one, hatch it, or give a colour its own grey", p.Name, p.TintStep)
	}
	if !a.chosen() {
		return nil
	}
	colours := theme.ColourName(a.colour) + " and " + theme.ColourName(b.colour)
	if reader := confusedReader(a.colour, b.colour); reader != "" {
		return a.pos.Errorf("the colours %s in %s merge for %s", colours, styles, reader).
			Hintf("make one lighter or hatch it, or choose from yellow, sky, red and blue, which all readers tell apart")
	}
	if apart < min(sameGrey, p.TintStep) {
		return a.pos.Errorf("the colours %s in %s merge when printed in grey", colours, styles).
			Hintf("make one lighter, or hatch it")
	}
	return nil
}

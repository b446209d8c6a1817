package theme

import (
	"cmp"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/output"
)

// resolved remembers styles, so that the same question gets the same pointer.
type resolved struct {
	mu      sync.Mutex
	styles  map[styleKey]*Style
	drafts  map[*Style]*draft
	choices map[string]*Choice
}

// styleKey is a role, or else a choice laid over a style.
type styleKey struct {
	role  string
	under *Style
	over  *Choice
}

func (r *resolved) share(names string, c *Choice) *Choice {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.choices == nil {
		r.choices = map[string]*Choice{}
	}
	if r.choices[names] == nil {
		r.choices[names] = c
	}
	return r.choices[names]
}

// Style returns a role's style with the properties that each choice sets laid
// over it; nil choices are skipped. The same arguments give the same pointer.
func (t *Theme) Style(role string, over ...*Choice) *Style {
	r := &t.resolved
	r.mu.Lock()
	defer r.mu.Unlock()
	style := r.styles[styleKey{role: role}]
	if style == nil {
		style = t.derive(styleKey{role: role}, draft{name: role}, t.looks(role))
	}
	for _, choice := range over {
		if choice == nil {
			continue
		}
		key := styleKey{under: style, over: choice}
		style = r.styles[key]
		if style == nil {
			d := *r.drafts[key.under]
			d.name = cmp.Or(choice.name, d.name)
			style = t.derive(key, d, choice.looks)
		}
	}
	return style
}

func (t *Theme) derive(key styleKey, d draft, looks []*look) *Style {
	for _, l := range looks {
		d.lay(l)
	}
	r := &t.resolved
	style := t.finish(&d)
	if r.styles == nil {
		r.styles = map[styleKey]*Style{}
		r.drafts = map[*Style]*draft{}
	}
	r.styles[key] = style
	r.drafts[style] = &d
	return style
}

// draft is looks laid over each other.
type draft struct {
	look
	name string
	// The profile never adjusts a width or size of the author's own.
	ownWidth, ownSize bool
}

func (d *draft) lay(l *look) {
	d.pos = l.pos.Or(d.pos)
	own := l.pos != diag.Pos{}
	c := l.colours
	if l.colour != nil {
		if c.fills == nil && len(d.fills) > 0 && d.fills[0].painted {
			c.fills = []swatch{*l.colour}
		} else {
			c.text = cmp.Or(c.text, l.colour)
			if d.stroke != nil || l.width > 0 || l.dash != nil {
				c.stroke = cmp.Or(c.stroke, l.colour)
			}
		}
	}
	// What stood in for a colour goes with that colour.
	if c.fills != nil {
		d.fills = c.fills
		d.grey = nil
		d.dark.fills = nil
		if d.stroke == nil {
			d.dark.stroke = nil
		}
	}
	if c.stroke != nil {
		d.stroke = c.stroke
		d.dark.stroke = nil
	}
	if c.text != nil {
		d.text = c.text
		d.dark.text = nil
	}
	if d.stroke == nil && (l.width > 0 || l.dash != nil && len(l.dash.lengths) > 0) {
		d.stroke = &ink
	}
	if l.grey != nil {
		d.grey = l.grey
	}
	if l.dark.fills != nil {
		d.dark.fills = l.dark.fills
	}
	if l.width > 0 {
		d.width, d.ownWidth = l.width, own
	}
	if l.size.Of(1) > 0 {
		d.size, d.ownSize = l.size, own
	}
	d.dark.stroke = cmp.Or(l.dark.stroke, d.dark.stroke)
	d.dark.text = cmp.Or(l.dark.text, d.dark.text)
	d.dash = cmp.Or(l.dash, d.dash)
	d.hatch = cmp.Or(l.hatch, d.hatch)
	d.bold = cmp.Or(l.bold, d.bold)
	d.italic = cmp.Or(l.italic, d.italic)
	d.hidden = cmp.Or(l.hidden, d.hidden)
}

// finish makes every remaining choice, by the theme's colour space and profile.
func (t *Theme) finish(d *draft) *Style {
	is := func(b *bool) bool { return b != nil && *b }
	s := &Style{
		Name:     d.name,
		Pos:      d.pos,
		Hidden:   is(d.hidden),
		Bold:     is(d.bold),
		Italic:   is(d.italic),
		Fills:    t.fills(d),
		Width:    cmp.Or(d.width, ordinaryLine),
		FontSize: cmp.Or(d.size.Of(t.FontSize), t.FontSize),
	}
	behind := t.Paper
	if len(s.Fills) > 0 && s.Fills[0].Paint != nil {
		behind = *s.Fills[0].Paint
	}
	s.Stroke = t.pen(d.stroke, d.dark.stroke, behind)
	s.Text = t.pen(d.text, d.dark.text, t.Ink)
	if !d.ownWidth {
		s.Width = max(min(s.Width, t.Profile.MaxLine), t.Profile.ThinnestLine(s.Stroke))
	}
	if !d.ownSize {
		s.FontSize = max(s.FontSize, min(t.Profile.MinType, t.FontSize))
	}
	if d.dash != nil {
		for _, length := range d.dash.lengths {
			if d.dash.inWidths {
				length *= max(s.Width, ordinaryLine)
			}
			s.Dash = append(s.Dash, length)
		}
	}
	return s
}

// ThinnestLine returns the least width for a line of some paint, which may be nil.
func (p Profile) ThinnestLine(paint *output.Paint) float64 {
	if paint == nil || paint.Light.IsGrey() && paint.Light.K%100 == 0 {
		return p.MinLine
	}
	return max(p.MinLine, p.MinTintedLine)
}

// pen returns the paint of a line or of text. A scheme that has none takes absent's.
func (t *Theme) pen(light, dark *swatch, absent output.Paint) *output.Paint {
	paintOf := func(s *swatch) (output.Paint, bool) {
		switch {
		case s == nil || !s.painted:
			return absent, false
		case t.Space == output.Grey && !s.paint.Light.IsGrey():
			// The grey of a colour is too faint for strokes and type.
			return t.Ink, true
		}
		return t.allowed(*s), true
	}
	day, byDay := paintOf(light)
	night, byNight := paintOf(cmp.Or(dark, light))
	if !byDay && !byNight {
		return nil
	}
	return &output.Paint{Light: day.Light, Dark: night.Dark}
}

// allowed returns a swatch's paint, with a built-in tint moved to suit the profile.
func (t *Theme) allowed(s swatch) output.Paint {
	c := s.paint.Light
	if s.pos.Source == nil && c.IsGrey() && c.K%100 != 0 {
		s.paint.Light = output.Tint(uint8(t.Profile.fit(int(c.K))))
	}
	return s.paint
}

// fit moves a tint into range. The ladder's tints also keep a step apart, if there is room.
func (p Profile) fit(tint int) int {
	if rung := slices.Index(ladder[:], tint); rung >= 0 {
		moved := p.MinTint - p.TintStep
		for _, lighter := range ladder[:rung+1] {
			moved = max(lighter, moved+p.TintStep)
		}
		tint = min(moved, p.MaxTint-p.TintStep*(len(ladder)-1-rung))
	}
	return max(min(tint, p.MaxTint), p.MinTint)
}

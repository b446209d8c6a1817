package layout

import (
	"cmp"
	"errors"

	"bookfig/figures/internal/layout/grid"
	"bookfig/figures/internal/theme"
)

func (p *page) setText(spent *allowance) error {
	width := cmp.Or(p.Width, p.Theme.TextWidth) - 2*grid.Margin
	var err error
	p.caption, err = setCentred(p.Theme, p.Facts, p.Label, width)
	faults := []error{err}
	for _, text := range p.Between {
		set, err := setCentred(p.Theme, p.Facts, text, 0)
		p.between = append(p.between, set)
		faults = append(faults, err)
		// One text serves for every gap.
		repeats := max((len(p.Panels)-1)/len(p.Between), 1)
		if err := spent.write(text, len(set.box.Glyphs)*repeats); err != nil {
			return err
		}
	}
	return errors.Join(faults...)
}

// after returns what stands between a panel and the next. One text serves for every gap.
func (p *page) after(panel int) *lettering {
	if len(p.between) == 0 || panel == len(p.sheets)-1 {
		return &lettering{}
	}
	return &p.between[panel%len(p.between)]
}

// firstCaptionWidth returns the width at which the panels' labels break while the columns are being chosen.
func (r *Request) firstCaptionWidth(t *theme.Theme, room float64) float64 {
	const leastEms, columnsAllowedFor = 5, 4
	switch n := len(r.Panels); {
	case r.stacked():
		return room
	case n > alwaysOneRow && r.Columns == 0:
		room /= columnsAllowedFor
	}
	return max(room, leastEms*t.FontSize)
}

// rewrapCaptions breaks the panels' labels at the width of a column, once that is known.
func (p *page) rewrapCaptions() {
	// Less would break the likes of "n = 10".
	const leastEms = 3.2
	if p.stacked() {
		return
	}
	joints := 0.0
	for column := range p.Columns - 1 {
		joints += grid.Joint(p.gap, p.after(column).ink().Size().X)
	}
	room := (cmp.Or(p.Width, p.Theme.TextWidth) - 2*grid.Margin - joints) / float64(p.Columns)
	for _, s := range p.sheets {
		// It has been set once, and any fault reported.
		s.caption, _ = setCentred(s.Theme, s.Facts, s.Label, max(room, leastEms*s.Theme.FontSize))
	}
}

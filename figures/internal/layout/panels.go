package layout

import (
	"cmp"

	"bookfig/figures/internal/layout/grid"
	"bookfig/geometry"
)

// So few panels always stand in one row, usualGap ems apart.
const (
	alwaysOneRow = 5
	usualGap     = 1.8
)

// page is a figure's sheets and the text about them.
type page struct {
	Request
	// sheets are those that take room. Stacked, they include the unseen ones, which come last.
	sheets  []*sheet
	series  []*series
	between []lettering
	caption lettering
	// gap parts the columns, and rowGap the rows.
	gap, rowGap float64
	bridges     []*bridge
}

// chooseColumns settles the number of columns, and the gap between them.
func (p *page) chooseColumns() {
	if p.Columns == 0 {
		p.Columns = p.bestColumns()
	}
	p.Columns = min(p.Columns, len(p.sheets))
	p.gap = p.gapFor(p.Columns)
	p.rowGap = p.gap
	if !p.Gap.Given {
		// mostShare is the most of the width that gaps which are widened for joins may take together.
		const mostShare = 0.4
		widest := mostShare * cmp.Or(p.Width, p.Theme.TextWidth) / float64(max(p.Columns-1, 1))
		wanted := p.joinGaps()
		p.gap = max(p.gap, min(wanted.X, widest))
		p.rowGap = max(p.rowGap, wanted.Y)
	}
}

func (p *page) gapFor(columns int) float64 {
	// mostShare is the most of a column's width that its gap may take.
	const mostShare = 0.16
	if p.Gap.Given {
		return p.Gap.Value
	}
	width := cmp.Or(p.Width, p.Theme.TextWidth)
	return min(usualGap*p.Theme.FontSize, mostShare*width/float64(columns))
}

// largestSheet returns the most room that any sheet takes at no scale and at the usual one, and the widest caption.
// At a scale between them, a sheet takes room in proportion, near enough.
func (p *page) largestSheet() (fixed, whole geometry.Vec, caption float64) {
	step := p.step()
	for _, s := range p.sheets {
		least := s.series.ink.at(0).Size()
		most := s.series.ink.at(step * s.share).Size()
		fixed = geometry.Vec{X: max(fixed.X, least.X), Y: max(fixed.Y, least.Y)}
		whole = geometry.Vec{X: max(whole.X, most.X), Y: max(whole.Y, most.Y)}
		caption = max(caption, s.caption.box.Width)
	}
	return fixed, whole, caption
}

// bestColumns returns the number of columns where the author has given none.
func (p *page) bestColumns() int {
	choice := grid.Choice{
		Cells: len(p.sheets), Page: geometry.Vec{X: cmp.Or(p.Width, p.Theme.TextWidth), Y: cmp.Or(p.Height, p.Theme.TextHeight)},
		OneRow: len(p.sheets) <= alwaysOneRow || len(p.between) > 0, Rigid: p.Unit > 0, Em: p.Theme.FontSize, Gap: p.gapFor,
	}
	choice.Fixed, choice.Whole, choice.Caption = p.largestSheet()
	return choice.Columns()
}

// step returns the scale that the panels ask for.
func (p *page) step() float64 {
	step := 0.0
	for _, s := range p.sheets {
		step = max(step, s.step)
	}
	return step
}

// shareScale keeps different kinds in their usual proportions, since a cake's step is its radius and a board's a cell.
func (p *page) shareScale() {
	steps := map[string]float64{}
	longest := p.step()
	for _, s := range p.sheets {
		steps[s.Kind] = max(steps[s.Kind], s.step)
	}
	for _, se := range p.series {
		for _, s := range se.sheets {
			s.share = steps[s.Kind] / longest
		}
	}
}

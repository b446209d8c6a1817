package layout

import (
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// series is sheets that show one subject at different times, so they share a box, an origin and their labels' places.
// An ordinary panel is a series of one.
type series struct {
	sheets []*sheet
	// core covers what the kind drew in any of them, and ink that and the marks and labels too.
	core, ink extent
	// body covers their drawings without the text. It is measured only if the page is arranged by it.
	body   extent
	byBody bool
}

// enlist puts a sheet into its series.
func (p *page) enlist(s *sheet, numbered map[int]*series) {
	s.series = numbered[s.Series]
	if s.series == nil {
		s.series = &series{byBody: p.Align != "" || p.CentreDrawing || len(p.Joins) > 0}
		p.series = append(p.series, s.series)
	}
	if s.Series != 0 {
		numbered[s.Series] = s.series
	}
	s.series.sheets = append(s.series.sheets, s)
	s.series.core.cover(s.measure(s.step, false))
}

// measure finds the extent of the ink.
func (se *series) measure(scale func(*sheet) float64) {
	se.ink = nil
	se.body = nil
	for _, s := range se.sheets {
		s.ink = s.measure(scale(s), true)
		se.ink.cover(s.ink)
		if se.byBody {
			se.body.cover(s.measureBody(scale(s)))
		}
	}
}

// settle makes the choices that depend on the page's scale.
func (se *series) settle(pageScale float64, dark bool) {
	scale := pageScale * se.sheets[0].share
	var undersides []*underside
	for _, s := range se.sheets {
		s.sharpen(scale)
		if len(s.labels) > 0 || len(s.marks) > 0 {
			undersides = append(undersides, newUnderside(s, scale))
		}
	}
	placeLabels(recurrences(undersides))
	for _, under := range undersides {
		under.caseMarks(dark)
	}
	se.measure(func(*sheet) float64 { return scale })
}

// appearance is a label on one sheet.
type appearance struct {
	*label
	under *underside
}

// recurrence is the appearances of what a reader takes for one label, though its text may change.
type recurrence []appearance

// identity tells which labels of different sheets are one. Nth parts those of one sheet that are alike.
type identity struct {
	part        string
	at          scene.Point
	side        geometry.Vec
	places, nth int
}

// recurrences groups the labels of some sheets, in order of first appearance.
func recurrences(undersides []*underside) []recurrence {
	if len(undersides) == 1 {
		return loneLabels(undersides[0])
	}
	var all []recurrence
	numbers := map[identity]int{}
	for _, under := range undersides {
		alike := map[identity]int{}
		for i := range under.sheet.labels {
			l := &under.sheet.labels[i]
			id := identity{part: l.Part, at: l.Places[0].At, side: l.Places[0].Side, places: len(l.Places)}
			alike[id]++
			id.nth = alike[id]
			number, known := numbers[id]
			if !known {
				number = len(all)
				numbers[id] = number
				all = append(all, nil)
			}
			all[number] = append(all[number], appearance{l, under})
		}
	}
	return all
}

// loneLabels spares an ordinary panel the search for its labels' twins.
func loneLabels(under *underside) []recurrence {
	labels := under.sheet.labels
	appearances := make([]appearance, len(labels))
	all := make([]recurrence, len(labels))
	for i := range labels {
		appearances[i] = appearance{&labels[i], under}
		all[i] = appearances[i : i+1]
	}
	return all
}

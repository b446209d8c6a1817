package preflight

import (
	"fmt"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
)

// tally gathers the faults of one sort. A crowded figure has hundreds with one cause, so each
// value to blame gets one warning, which describes its first fault and counts the rest.
type tally struct {
	warnings []*diag.Error
	more     map[diag.Pos]int
}

// add notes a fault. No place stands for the figure's size.
func (t *tally) add(blame diag.Pos, describe func() *diag.Error) {
	if _, known := t.more[blame]; known {
		t.more[blame]++
		return
	}
	if t.more == nil {
		t.more = map[diag.Pos]int{}
	}
	t.more[blame] = 0
	warning := describe()
	warning.Pos = blame
	t.warnings = append(t.warnings, warning)
}

func (t *tally) report() []*diag.Error {
	for _, w := range t.warnings {
		w.Message += andMore(t.more[w.Pos])
	}
	return t.warnings
}

func andMore(count int) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more like it)", count)
}

// isMark reports whether the author drew a body or an arrow.
func isMark(o layout.Origin) bool { return o.Pos.Source != nil }

// inPanel returns the words that start a warning about something in a panel.
func inPanel(o layout.Origin) string {
	if o.Panel == 0 {
		return ""
	}
	return fmt.Sprintf("in panel %d, ", o.Panel)
}

// moreRoom says how to spread a figure out. One that was shrunk to fit the page cannot simply be made larger.
func moreRoom(r *layout.Result, t *theme.Theme) string {
	const nearlyAll = 0.98
	if r.Drawing.Width > nearlyAll*t.TextWidth || r.Drawing.Height > nearlyAll*t.TextHeight {
		return "draw a smaller case or enlarge the theme's text block, which the figure already fills"
	}
	return "make the figure larger with unit or width"
}

package preflight

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
)

// How much of an arrow must show behind its heads, in points: for there to be a shaft at all, and for it to be plain.
const (
	leastShaft = 0.0
	plainShaft = 1.5
)

// arrows warns of arrows that are all head.
func arrows(r *layout.Result, t *theme.Theme) []*diag.Error {
	least := leastShaft
	if t.Edition.Has(edition.RoomToRead) {
		least = plainShaft
	}
	var faults tally
	for i := range r.Placed.Arrows {
		a := &r.Placed.Arrows[i]
		if a.Length-a.Heads > least || a.OnALine() {
			continue
		}
		faults.add(a.Pos, func() *diag.Error {
			name := "an arrow"
			mend := moreRoom(r, t)
			if isMark(a.Origin) {
				name = "this arrow"
				mend = "move its ends apart or give it a bend; or else " + mend
			} else if a.Part != "" {
				name = "the arrow of " + a.Part
			}
			return diag.Errorf("%s%s shows no shaft: it is %s mm long, and needs over %s mm",
				inPanel(a.Origin), name, mm(a.Length), mm(a.Heads+least)).Hintf("%s", mend)
		})
	}
	return faults.report()
}

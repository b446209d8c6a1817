package layout

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout/canvas"
)

// Limits on a whole figure. Ranges, panels and a large page multiply what a few lines of a spec ask for.
const (
	maxCharacters = 500_000
	maxMarkPoints = 2_000_000
)

// allowance counts what the author adds to the panels, and hears when they have stopped waiting.
type allowance struct {
	stopped                func() error
	characters, markPoints int
}

func (a *allowance) interrupted() error {
	if a.stopped == nil {
		return nil
	}
	return a.stopped()
}

// write charges for a text that has been set. A kind's own texts keep to the kind's limits.
func (a *allowance) write(text diag.Text, glyphs int) error {
	if text.Pos.Source != nil {
		a.characters += max(glyphs, len(text.Value))
		if a.characters > maxCharacters {
			return text.Pos.Errorf("the labels are too long together: the limit is %d characters", maxCharacters).
				Hintf("a label counts once for each anchor and panel that it stands at; use fewer or shorter ones")
		}
	}
	return a.interrupted()
}

// mark charges for the path of a mark, or of the backdrop that the marks call for.
func (a *allowance) mark(points int) error {
	// Even the shortest line costs as much as a few points.
	const least = 13
	a.markPoints += max(points, least)
	if a.markPoints > maxMarkPoints {
		return diag.Errorf("the marks are too many together: the limit is about %d dots", maxMarkPoints/least/1000*1000).
			Hintf("a mark counts once for each anchor and panel that it is drawn at; use fewer")
	}
	return nil
}

func tooMuchHatching() error {
	return diag.Errorf("the hatching is too much to draw: the limit is %d lines", canvas.MaxHatchLines).
		Hintf("make the figure smaller, or fill with tints")
}

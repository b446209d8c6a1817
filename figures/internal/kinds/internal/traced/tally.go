package traced

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// Measures of a tally, in ems.
const (
	tallyGap   = 0.6
	boxSide    = 1.35
	boxPadding = 0.5
	titleGap   = 0.45
)

// TallyAnchor names the room that the tally has at every step.
const TallyAnchor = "tally"

// addTally sets a tally under the graph. Its longest form is centred, and the others start where that does.
func (s Stage) addTally(tally Tally) {
	if tally.Title == "" {
		return
	}
	// leastBoxes is as few as show both ends of a row.
	const leastBoxes = 3
	t := typist.New(s.Room)
	t.Scene = s.Scene
	title, side, count := t.Width(scene.Text, tally.Title), 0.0, 0
	if tally.Most > 0 {
		title += t.Em(titleGap)
		side = max(t.Em(boxSide), t.Width(scene.Text, tally.Entries...)+t.Em(boxPadding))
		count = min(tally.Most, max(leastBoxes, int((s.Room.Width-typist.StrokeRoom-title)/side)))
	}
	width := title + float64(side*float64(count))
	frame := s.Laid.Frame
	start := scene.At(frame.Centre().X, frame.Min.Y).Add(scene.Fixed(-float64(width/2), -s.foot()-t.Em(tallyGap+boxSide/2)))
	halfHigh := scene.Fixed(0, t.Em(boxSide/2))
	t.MarkBox(TallyAnchor, TallyAnchor, start.Sub(halfHigh), start.Add(scene.Fixed(width, 0)).Add(halfHigh))
	t.Finish(TallyAnchor)
	if tally.Most == 0 {
		t.Set("", scene.Text, tally.Title, start.Add(scene.Fixed(float64(width/2), 0)), typist.Middle)
		return
	}
	t.Set("", scene.Text, tally.Title, start, typist.Start)
	if len(tally.Boxes) == 0 {
		t.Set("", scene.Text, `$\emptyset$`, start.Add(scene.Fixed(title+float64(side/2), 0)), typist.Middle)
	}
	for k, box := range tally.shortened(count) {
		middle := start.Add(scene.Fixed(title+float64(side*(float64(k)+0.5)), 0))
		half := scene.Fixed(float64(side/2), t.Em(boxSide/2))
		outline := scene.Rectangle(middle.Sub(half), middle.Add(half))
		if box.Fresh {
			t.Draw("", scene.Shade, outline)
		}
		t.Draw("", scene.Line, outline)
		t.Set("", scene.Text, box.Text, middle, typist.Middle)
	}
}

// shortened returns at most so many boxes, with dots for those left out.
func (t Tally) shortened(count int) []Note {
	dots := []Note{{Text: "…"}}
	switch {
	case len(t.Boxes) <= count:
		return t.Boxes
	case t.KeepsEnd:
		return slices.Concat(dots, t.Boxes[len(t.Boxes)-count+1:])
	}
	return slices.Concat(t.Boxes[:count-1], dots)
}

package traced

import (
	"slices"

	"bookfig/figures/internal/kind"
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

// measure returns the width of the title and of a box, and how many boxes there is room for.
func (t Tally) measure(room scene.Room) (title, side float64, count int) {
	// leastBoxes is as few as show both ends of a row.
	const leastBoxes = 3
	pen := typist.New(room)
	title = pen.Width(scene.Text, t.Title)
	if t.Most == 0 {
		return title, 0, 0
	}
	title += pen.Em(titleGap)
	side = max(pen.Em(boxSide), pen.Width(scene.Text, t.Entries...)+pen.Em(boxPadding))
	return title, side, min(t.Most, max(leastBoxes, int((room.Width-typist.StrokeRoom-title)/side)))
}

// WithRoomForTally puts fewer of a process's panels in a row if the last tally, which is the longest, would not fit one.
func (t Trace) WithRoomForTally(process kind.Process) kind.Process {
	byGraph := process.Across
	process.Across = func(panels int, room scene.Room) int {
		tally := t.tally(t.Steps())
		columns := byGraph(panels, room)
		for ; columns > 1; columns-- {
			panel := column(room, panels, columns)
			title, side, count := tally.measure(panel)
			if title+float64(side*float64(count)) <= panel.Width {
				break
			}
		}
		return columns
	}
	return process
}

// addTally sets a tally under the graph. Its longest form is centred, and the others start where that does.
func (s Stage) addTally(tally Tally) {
	if tally.Title == "" {
		return
	}
	t := typist.New(s.Room)
	t.Scene = s.Scene
	title, side, count := tally.measure(s.Room)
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

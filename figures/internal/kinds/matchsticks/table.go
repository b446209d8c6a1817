package matchsticks

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

const (
	// rowLength is that of a match in a table, in steps.
	rowLength = 1.8
	// maxRows is the longest table that has matches in it as well as words.
	maxRows = 24
)

// matchLine is a row of a table: a move, its matches and what comes of it.
type matchLine struct {
	// heading, if any, goes above it.
	heading    string
	move, then diag.Text
	heaps      []matchHeap
}

// matchHeap is some matches in a row, all taken or all not.
type matchHeap struct {
	family string
	count  int
	taken  bool
	// boxed is how many of them a numbered box stands for.
	boxed int
}

// drawHeaps draws heaps one after another in groups of five, marks those
// that are named, and returns the top right corner of them all.
func drawHeaps(t *typist.Typist, topLeft scene.Point, row int, heaps []matchHeap) scene.Point {
	origin := topLeft.Add(scene.At(headWidth/2, -rowLength))
	index := 0
	end := topLeft
	for _, heap := range heaps {
		name := scene.Name("row", row)
		start := origin.Add(matchAcross(index))
		if heap.family != "" {
			name = scene.Name(heap.family, row)
		}
		if heap.boxed > 0 {
			origin = drawBox(t, name, start, rowLength, heap.boxed, heap.taken)
			index = 0
			end = origin.Add(scene.At(-matchPitch-headWidth/2, rowLength))
		}
		for range heap.count - heap.boxed {
			foot := origin.Add(matchAcross(index))
			drawMatch(t, name, foot, rowLength, heap.taken)
			_, end = bounds(foot, foot, rowLength)
			index++
		}
		if low, _ := bounds(start, start, rowLength); heap.family != "" && heap.count > 0 {
			t.MarkBox(heap.family, name, low, end)
		}
	}
	t.MarkBox("row", scene.Name("row", row), topLeft.Sub(scene.At(0, rowLength)), end)
	return end
}

// drawTable draws lines below a point, and returns the point below them.
// The matches stand between the two texts, or under them if the room is narrow.
func drawTable(t *typist.Typist, top scene.Point, lines []matchLine, withMatches bool, thenAlign typist.Align) scene.Point {
	const smallestScale = 0.55
	withMatches = withMatches && len(lines) <= maxRows
	gap, textLine := t.Ems(1.4, 0), t.Ems(0, -1.3)
	var moves, thens, matches scene.Point
	for _, line := range lines {
		moves.Offset.X = max(moves.Offset.X, t.Width(scene.Text, line.move.Value))
		thens.Offset.X = max(thens.Offset.X, t.Width(scene.Text, line.then.Value))
		if withMatches {
			end := drawHeaps(typist.New(t.Room), scene.Point{}, 0, line.heaps)
			matches.Steps.X, matches.Offset.X = max(matches.Steps.X, end.Steps.X), max(matches.Offset.X, end.Offset.X)
		}
	}
	fits := func(p scene.Point) bool { return p.Scaled(smallestScale*t.Room.Unit).X <= t.Room.Width }
	thenAt, height := moves.Add(gap), textLine
	beside := withMatches && fits(thenAt.Add(matches).Add(gap).Add(thens))
	switch {
	case beside:
		thenAt = thenAt.Add(matches).Add(gap)
		height = scene.At(0, -rowLength)
	case !fits(thenAt.Add(thens)):
		thenAt = textLine
		thenAlign = typist.Start
	}
	right := thenAt.Add(thens)
	if thenAlign == typist.End {
		thenAt = right
	}
	for i, line := range lines {
		if line.heading != "" {
			if i > 0 {
				top = top.Add(t.Ems(0, -0.5))
			}
			top = drawSentence(t, "", scene.Bold, diag.Text{Value: line.heading}, top)
		}
		middle := top.Add(height.Mul(0.5))
		t.Quote("", scene.Text, line.move, middle, typist.Start)
		t.Quote("", scene.Text, line.then, middle.Add(thenAt), thenAlign)
		foot := top.Add(height).Add(scene.Fixed(0, thenAt.Offset.Y))
		switch {
		case beside:
			drawHeaps(t, top.Add(moves).Add(gap), i+1, line.heaps)
			foot = foot.Add(t.Ems(0, -0.8))
		case withMatches:
			drawHeaps(t, foot.Add(t.Ems(0, -0.2)), i+1, line.heaps)
			foot = foot.Add(scene.At(0, -rowLength)).Add(t.Ems(0, -1))
		default:
			t.MarkBox("row", scene.Name("row", i+1), foot, top.Add(scene.Fixed(right.Offset.X, 0)))
		}
		top = foot
	}
	return top
}

// drawSentence sets a sentence below a point, and returns the point below it.
func drawSentence(t *typist.Typist, part string, role scene.Role, text diag.Text, top scene.Point) scene.Point {
	t.Paragraph(part, role, text, top)
	width := t.Width(role, text.Value)
	lines := 1
	if width > t.Room.Width {
		// Lines break short of the full width.
		width, lines = t.Room.Width, 1+int(1.2*width/t.Room.Width)
	}
	foot := top.Add(t.Ems(0, -1.2).Mul(float64(lines)))
	if part != "" {
		t.MarkBox(part, part, foot, top.Add(scene.Fixed(width, 0)))
	}
	return foot.Add(t.Ems(0, -0.4))
}

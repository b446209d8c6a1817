package kinds

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
)

const (
	// matchRowLength is that of a match in a table, in steps.
	matchRowLength = 1.8
	// maxMatchRows is the longest table that has matches in it as well as words.
	maxMatchRows = 24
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

// drawMatchHeaps draws heaps one after another in groups of five, marks those
// that are named, and returns the top right corner of them all.
func drawMatchHeaps(t *typist, topLeft scene.Point, row int, heaps []matchHeap) scene.Point {
	origin := topLeft.Add(scene.At(matchHeadWidth/2, -matchRowLength))
	index := 0
	end := topLeft
	for _, heap := range heaps {
		name := scene.Name("row", row)
		start := origin.Add(matchAcross(index))
		if heap.family != "" {
			name = scene.Name(heap.family, row)
		}
		if heap.boxed > 0 {
			origin = drawMatchBox(t, name, start, matchRowLength, heap.boxed, heap.taken)
			index = 0
			end = origin.Add(scene.At(-matchPitch-matchHeadWidth/2, matchRowLength))
		}
		for range heap.count - heap.boxed {
			foot := origin.Add(matchAcross(index))
			drawMatch(t, name, foot, matchRowLength, heap.taken)
			_, end = matchBounds(foot, foot, matchRowLength)
			index++
		}
		if low, _ := matchBounds(start, start, matchRowLength); heap.family != "" && heap.count > 0 {
			t.markBox(heap.family, name, low, end)
		}
	}
	t.markBox("row", scene.Name("row", row), topLeft.Sub(scene.At(0, matchRowLength)), end)
	return end
}

// drawMatchTable draws lines below a point, and returns the point below them.
// The matches stand between the two texts, or under them if the room is narrow.
func drawMatchTable(t *typist, top scene.Point, lines []matchLine, withMatches bool, thenAlign typistAlign) scene.Point {
	const smallestScale = 0.55
	withMatches = withMatches && len(lines) <= maxMatchRows
	gap, textLine := t.ems(1.4, 0), t.ems(0, -1.3)
	var moves, thens, matches scene.Point
	for _, line := range lines {
		moves.Offset.X = max(moves.Offset.X, t.width(scene.Text, line.move.Value))
		thens.Offset.X = max(thens.Offset.X, t.width(scene.Text, line.then.Value))
		if withMatches {
			end := drawMatchHeaps(newTypist(t.room), scene.Point{}, 0, line.heaps)
			matches.Steps.X, matches.Offset.X = max(matches.Steps.X, end.Steps.X), max(matches.Offset.X, end.Offset.X)
		}
	}
	fits := func(p scene.Point) bool { return p.Scaled(smallestScale*t.room.Unit).X <= t.room.Width }
	thenAt, height := moves.Add(gap), textLine
	beside := withMatches && fits(thenAt.Add(matches).Add(gap).Add(thens))
	switch {
	case beside:
		thenAt = thenAt.Add(matches).Add(gap)
		height = scene.At(0, -matchRowLength)
	case !fits(thenAt.Add(thens)):
		thenAt = textLine
		thenAlign = typistStart
	}
	right := thenAt.Add(thens)
	if thenAlign == typistEnd {
		thenAt = right
	}
	for i, line := range lines {
		if line.heading != "" {
			if i > 0 {
				top = top.Add(t.ems(0, -0.5))
			}
			top = drawMatchSentence(t, "", scene.Bold, diag.Text{Value: line.heading}, top)
		}
		middle := top.Add(height.Mul(0.5))
		t.quote("", scene.Text, line.move, middle, typistStart)
		t.quote("", scene.Text, line.then, middle.Add(thenAt), thenAlign)
		foot := top.Add(height).Add(scene.Fixed(0, thenAt.Offset.Y))
		switch {
		case beside:
			drawMatchHeaps(t, top.Add(moves).Add(gap), i+1, line.heaps)
			foot = foot.Add(t.ems(0, -0.8))
		case withMatches:
			drawMatchHeaps(t, foot.Add(t.ems(0, -0.2)), i+1, line.heaps)
			foot = foot.Add(scene.At(0, -matchRowLength)).Add(t.ems(0, -1))
		default:
			t.markBox("row", scene.Name("row", i+1), foot, top.Add(scene.Fixed(right.Offset.X, 0)))
		}
		top = foot
	}
	return top
}

// drawMatchSentence sets a sentence below a point, and returns the point below it.
func drawMatchSentence(t *typist, part string, role scene.Role, text diag.Text, top scene.Point) scene.Point {
	t.paragraph(part, role, text, top)
	width := t.width(role, text.Value)
	lines := 1
	if width > t.room.Width {
		// Lines break short of the full width.
		width, lines = t.room.Width, 1+int(1.2*width/t.room.Width)
	}
	foot := top.Add(t.ems(0, -1.2).Mul(float64(lines)))
	if part != "" {
		t.markBox(part, part, foot, top.Add(scene.Fixed(width, 0)))
	}
	return foot.Add(t.ems(0, -0.4))
}

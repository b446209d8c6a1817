package matchsticks

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

const (
	// tableMatchLength is that of a match in a table, in steps.
	tableMatchLength = 1.8
	// maxRowsWithMatches is the longest table that has matches in it as well as words.
	maxRowsWithMatches = 24
	// smallestScale is how far the matches may shrink to stand beside the words.
	smallestScale = 0.55
)

// In ems.
const (
	columnGap     = 1.4
	textRowHeight = 1.3
	aboveHeading  = 0.5
	// Under a row whose matches stand beside its words.
	underRow = 0.8
	// Round matches that stand under their words.
	aboveMatches = 0.2
	underMatches = 1

	sentenceLeading = 1.2
	underSentence   = 0.4
	// sentenceGap is added between a table and a sentence that is not its heading.
	sentenceGap = 0.3
)

// tableRow is a row of a table: a move, its matches and what comes of it.
type tableRow struct {
	// heading, if any, goes above it.
	heading    string
	move, then diag.Text
	heaps      []heap
}

// heap is some matches in a row, all taken or all not.
type heap struct {
	family string
	count  int
	taken  bool
	// boxed is how many of them a numbered box stands for.
	boxed int
}

func (h heap) fate() fate {
	if h.taken {
		return gone
	}
	return inPile
}

// drawHeaps draws heaps one after another in groups of five, marks those
// that are named, and returns the top right corner of them all.
func drawHeaps(t *typist.Typist, topLeft scene.Point, row int, heaps []heap) scene.Point {
	origin := topLeft.Add(scene.At(headWidth/2, -tableMatchLength))
	index := 0
	end := topLeft
	for _, h := range heaps {
		name := scene.Name("row", row)
		start := origin.Add(offsetOf(index))
		if h.family != "" {
			name = scene.Name(h.family, row)
		}
		if h.boxed > 0 {
			origin = drawBox(t, name, start, tableMatchLength, h.boxed, h.taken)
			index = 0
			end = origin.Add(scene.At(-matchPitch-headWidth/2, tableMatchLength))
		}
		for range h.count - h.boxed {
			foot := origin.Add(offsetOf(index))
			drawMatch(t, name, foot, tableMatchLength, h.fate())
			_, end = bounds(foot, foot, tableMatchLength)
			index++
		}
		if h.family != "" && h.count > 0 {
			low, _ := bounds(start, start, tableMatchLength)
			t.MarkBox(h.family, name, low, end)
		}
	}
	t.MarkBox("row", scene.Name("row", row), topLeft.Sub(scene.At(0, tableMatchLength)), end)
	return end
}

// drawTable draws rows below a point, and returns the point below them.
// The matches stand between the two texts, or under them if the room is narrow.
func drawTable(t *typist.Typist, top scene.Point, rows []tableRow, withMatches bool, thenAlign typist.Align) scene.Point {
	withMatches = withMatches && len(rows) <= maxRowsWithMatches
	gap := t.Ems(columnGap, 0)
	textLine := t.Ems(0, -textRowHeight)
	// The width of each column.
	var moves, thens, matches scene.Point
	for _, row := range rows {
		moves.Offset.X = max(moves.Offset.X, t.Width(scene.Text, row.move.Value))
		thens.Offset.X = max(thens.Offset.X, t.Width(scene.Text, row.then.Value))
		if withMatches {
			end := drawHeaps(typist.New(t.Room), scene.Point{}, 0, row.heaps)
			matches.Steps.X = max(matches.Steps.X, end.Steps.X)
			matches.Offset.X = max(matches.Offset.X, end.Offset.X)
		}
	}
	fits := func(p scene.Point) bool { return p.Scaled(smallestScale*t.Room.Unit).X <= t.Room.Width }
	thenAt := moves.Add(gap)
	height := textLine
	beside := withMatches && fits(thenAt.Add(matches).Add(gap).Add(thens))
	switch {
	case beside:
		thenAt = thenAt.Add(matches).Add(gap)
		height = scene.At(0, -tableMatchLength)
	case !fits(thenAt.Add(thens)):
		thenAt = textLine
		thenAlign = typist.Start
	}
	right := thenAt.Add(thens)
	if thenAlign == typist.End {
		thenAt = right
	}
	for i, row := range rows {
		if row.heading != "" {
			if i > 0 {
				top = top.Add(t.Ems(0, -aboveHeading))
			}
			top = drawSentence(t, "", scene.Bold, diag.Text{Value: row.heading}, top)
		}
		middle := top.Add(height.Mul(0.5))
		t.Quote("", scene.Text, row.move, middle, typist.Start)
		t.Quote("", scene.Text, row.then, middle.Add(thenAt), thenAlign)
		foot := top.Add(height).Add(scene.Fixed(0, thenAt.Offset.Y))
		switch {
		case beside:
			drawHeaps(t, top.Add(moves).Add(gap), i+1, row.heaps)
			foot = foot.Add(t.Ems(0, -underRow))
		case withMatches:
			drawHeaps(t, foot.Add(t.Ems(0, -aboveMatches)), i+1, row.heaps)
			foot = foot.Add(scene.At(0, -tableMatchLength)).Add(t.Ems(0, -underMatches))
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
		const ragged = 1.2 // Lines break short of the full width.
		lines += int(ragged * width / t.Room.Width)
		width = t.Room.Width
	}
	foot := top.Add(t.Ems(0, -sentenceLeading).Mul(float64(lines)))
	if part != "" {
		t.MarkBox(part, part, foot, top.Add(scene.Fixed(width, 0)))
	}
	return foot.Add(t.Ems(0, -underSentence))
}

package annotate

// This file chooses the marks that run in lanes beside a band of cells, and on which side.

import (
	"slices"

	"bookfig/figures/internal/lanes"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// maxInLanes bounds the marks in lanes, each of which is compared with all the others.
const maxInLanes = 200

// lane is where a mark has been put.
type lane struct {
	lanes.Slot
	out geometry.Vec
}

// queue is the marks that wait for a lane on one shore.
type queue struct {
	marks []*Mark
	items []lanes.Item
}

// planLanes finds the lanes of every mark that is ever shown, so that none moves when another comes or goes.
func (o *Overlay) planLanes(shown []*Mark) error {
	marks := o.AllMarks
	if marks == nil {
		marks = shown
	}
	queues := map[*scene.Shore]queue{}
	count := 0
	for _, m := range marks {
		for _, w := range o.lanesWanted(m) {
			count++
			if count > maxInLanes {
				return m.pos.Errorf("too many marks run in lanes: the limit is %d", maxInLanes).Hintf("draw fewer arrows, braces and bars")
			}
			shore := w.shores[0]
			if len(w.shores) > 1 && queues[shore].crosses(m, w.item) && !queues[w.shores[1]].crosses(m, w.item) {
				shore = w.shores[1]
			}
			queues[shore] = queue{append(queues[shore].marks, m), append(queues[shore].items, w.item)}
		}
	}
	o.lanes = map[*Mark][]lane{}
	for i := range o.Scene.Bands {
		for _, shore := range [...]*scene.Shore{&o.Scene.Bands[i].Above, &o.Scene.Bands[i].Below} {
			q := queues[shore]
			together := func(a, b int) bool { return q.marks[a].shownWith(q.marks[b]) }
			for k, slot := range lanes.Stack(*shore, q.items, o.Scale, together) {
				o.lanes[q.marks[k]] = append(o.lanes[q.marks[k]], lane{slot, shore.Out})
			}
		}
	}
	return nil
}

func (q queue) crosses(m *Mark, item lanes.Item) bool {
	for i, other := range q.items {
		if item.Form == lanes.Arrow && other.Form == lanes.Arrow && lanes.Cross(item, other) && m.shownWith(q.marks[i]) {
			return true
		}
	}
	return false
}

// wish is an item with the shores along which it could run, best first.
type wish struct {
	item   lanes.Item
	shores []*scene.Shore
}

// lanesWanted returns a wish for each of a mark's hops, or none if it is drawn where it stands.
func (o *Overlay) lanesWanted(m *Mark) (wishes []wish) {
	if m.sort.Name == "label" {
		return o.tagsWanted(m)
	}
	if !slices.Contains([]string{"arrow", "line", "brace", "bar"}, m.sort.Name) {
		return nil
	}
	if m.bend.Given || m.ends.Given && !m.hasStems() || m.ticks.Given || m.labels.Given && !o.inHops(m) {
		return nil
	}
	// A faulty anchor is reported when the mark is drawn.
	parts, _ := (&Overlay{Subject: o.Subject}).parts(m, 1, maxParts)
	for _, hop := range o.hopsOf(m, parts) {
		item, shores := o.laneWanted(m, hop)
		if len(shores) == 0 {
			return nil
		}
		wishes = append(wishes, wish{item, shores})
	}
	return wishes
}

// tagsWanted returns a wish for each cell that a label stands above or below, if all are on the edge of a band.
func (o *Overlay) tagsWanted(m *Mark) (wishes []wish) {
	if !m.side.Given || m.pointer.Value || len(o.Scene.Bands) == 0 {
		return nil
	}
	parts, _ := (&Overlay{Subject: o.Subject}).parts(m, 1, maxParts)
	for _, part := range parts {
		item, shores := o.laneWanted(m, []scene.Part{part})
		if len(shores) == 0 || part.Name == "figure" || len(parts) > maxInLanes {
			return nil
		}
		wishes = append(wishes, wish{lanes.Item{Form: lanes.Tag, From: part.At.Steps.X, To: part.At.Steps.X, Label: item.Label}, shores})
	}
	return wishes
}

func (o *Overlay) laneWanted(m *Mark, parts []scene.Part) (item lanes.Item, shores []*scene.Shore) {
	band := o.bandOf(parts...)
	if band == nil || band.OnlyAsked && !m.asksForLane() {
		return item, nil
	}
	first, last := parts[0], parts[len(parts)-1]
	whole := lanes.StepBox(parts...)
	item = lanes.Item{Form: lanes.Span, From: whole.Min.X, To: whole.Max.X}
	for i, end := range [...]scene.Part{first, last} {
		if m.ends.Value[i] == arrowEnd {
			item.Stems = append(item.Stems, end.At.Steps.X)
		}
	}
	shores = lanes.ShoresBeside(band, parts)
	if m.sort.Name == "arrow" {
		item = lanes.Item{Form: lanes.Arrow, From: first.At.Steps.X, To: last.At.Steps.X}
	}
	if item.Form == lanes.Arrow || item.Stems != nil {
		slices.Reverse(shores)
	}
	if m.joins() && !leavesItsRow(m, band, parts, len(shores)) {
		return item, nil
	}
	if m.text.Given {
		item.Label = o.labelSize(m)
	}
	if m.side.Given {
		return item, slices.DeleteFunc(shores, func(s *scene.Shore) bool { return s.Out.Sub(m.side.Value).Len() > negligible })
	}
	shores = slices.DeleteFunc(shores, func(s *scene.Shore) bool { return s.Remote })
	// An arrow should touch its cells, and so shuns the side on which the kind has drawn.
	if len(shores) > 1 && item.Form == lanes.Arrow && len(shores[0].Taken) > 0 && len(shores[1].Taken) == 0 {
		slices.Reverse(shores)
	}
	return item, shores
}

// joins reports whether the mark is a line or an arrow.
func (m *Mark) joins() bool { return m.sort.Name == "arrow" || m.sort.Name == "line" }

// hasStems reports whether the mark is a bar whose ends are plain, or arrows to their cells.
func (m *Mark) hasStems() bool {
	return m.sort.Name == "bar" && !m.ends.Value[0].isMarked() && !m.ends.Value[1].isMarked()
}

func (m *Mark) asksForLane() bool {
	return m.sort.Name == "bar" || m.joins() && m.side.Given && !m.text.Given
}

// leavesItsRow reports whether a line or arrow is better off in a lane than among the cells. A lone row has two shores.
func leavesItsRow(m *Mark, band *scene.Band, parts []scene.Part, shores int) bool {
	first, last := parts[0], parts[len(parts)-1]
	if first.At.Steps.X == last.At.Steps.X || m.sort.Name == "arrow" && len(parts) > 2 {
		return false
	}
	between := lanes.StepBox(parts...).Size().X - lanes.StepBox(first).Size().X - lanes.StepBox(last).Size().X
	return m.side.Given || !band.Crossable && (shores > 1 || between > invisible)
}

// bandOf returns the band whose cells some areas all lie among, or nil.
func (o *Overlay) bandOf(parts ...scene.Part) *scene.Band {
	for i, band := range o.Scene.Bands {
		outside := func(p scene.Part) bool { return !p.Outline.Closed() || band.Cells.With(p.At.Steps) != band.Cells }
		if len(parts) > 0 && !slices.ContainsFunc(parts, outside) {
			return &o.Scene.Bands[i]
		}
	}
	return nil
}

// drawInLane draws a mark in the lane that it was given.
func (o *Overlay) drawInLane(m *Mark, l lane) {
	if m.sort.Name == "brace" {
		o.curl(m, l.Start, l.End, l.out)
		return
	}
	if m.joins() {
		o.draw(m, l.Path, m.heads(), l.Places)
		return
	}
	o.draw(m, l.Path, 0, l.Places)
	style := o.Shapes[len(o.Shapes)-1].Style
	for _, stem := range l.Stems {
		o.Shapes = append(o.Shapes, Shape{Path: nudged(stem, m.offset()), Heads: scene.HeadAtEnd, Free: true, Style: style})
	}
}

// spansABreak reports whether some parts lie on different lines of a row that has been wrapped.
func (o *Overlay) spansABreak(parts []scene.Part) bool {
	first, last := o.bandOf(parts[0]), o.bandOf(parts[len(parts)-1])
	return first != nil && last != nil && first != last
}

// headingsBeside returns how far a brace or bar must stand off some cells to clear the headings on their left.
func (o *Overlay) headingsBeside(parts []scene.Part, out geometry.Vec) scene.Point {
	band := o.bandOf(parts...)
	if band == nil || band.OnlyAsked || out.Sub(scene.Left).Len() > negligible ||
		lanes.StepBox(parts...).Min.X > band.Cells.Min.X+invisible {
		return scene.Point{}
	}
	return band.Indent.Mul(-1)
}

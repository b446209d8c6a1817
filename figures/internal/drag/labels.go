package drag

import (
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/edit"
	"bookfig/geometry"
)

// labelReach is how far a label may land from where it was dropped, along each axis, in millimetres.
const labelReach = 0.25

// shiftedByLabel lists the marks that a drag of their label may shift. A brace or bar goes with its label;
// any other mark would too, and would then miss the anchors that it is about.
var shiftedByLabel = []string{"label", "brace", "bar"}

func (f *Figure) labelGrips() []grip {
	owners := f.labelOwners()
	own := f.ownMarks()
	inPoints := f.pointParts()
	var grips []grip
	for _, words := range f.Page.Placed.Words {
		panel := indexOf(words.Origin)
		switch owner, isOwned := owners[words.Pos]; {
		case isOwned:
			if mark := own[owner]; mark != nil && slices.Contains(shiftedByLabel, annotate.SortOf(mark).Name) {
				grips = append(grips, grip{handleRound(f.address(panel, "label "+words.Text), words.Bounds), f.markMover(mark)})
			}
		case words.Part == "" || words.Centred && inPoints[words.Part]:
			// No anchor edits it, or it is a name that goes with its vertex.
		case f.Root.Get("annotate") == nil || f.markList() != nil:
			grips = append(grips, grip{handleRound(f.address(panel, "label of "+words.Part), words.Bounds), f.partMover(words.Origin)})
		}
	}
	return grips
}

// pointParts holds the anchors of the points of all panels.
func (f *Figure) pointParts() map[string]bool {
	parts := map[string]bool{}
	for _, panel := range f.Panels {
		if panel.Places != nil {
			for _, point := range panel.Places().Points {
				parts[point.Part] = true
			}
		}
	}
	return parts
}

func marksIn(list *spec.Node) []*spec.Node {
	if list == nil {
		return nil
	}
	return list.AsList()
}

// marks returns all that are drawn in the panel alone, in order.
func (p Panel) marks() []*spec.Node {
	return slices.Concat(marksIn(p.Keys.Get("annotate")), marksIn(p.Addressed))
}

// markList returns the spec's own `annotate`, if it is a list that can be added to.
func (f *Figure) markList() *spec.Node {
	if list := f.written(f.Root, "annotate"); list != nil && list.Form == spec.List {
		return list
	}
	return nil
}

// ownMarks finds the marks of the spec's own source by their places.
func (f *Figure) ownMarks() map[diag.Pos]*spec.Node {
	own := map[diag.Pos]*spec.Node{}
	for _, holder := range append([]*spec.Node{f.Root}, f.listedPanels()...) {
		for _, mark := range marksIn(holder.Get("annotate")) {
			own[mark.Pos] = mark
		}
	}
	return own
}

// labelOwners finds a mark's place by that of its label's text, or no place if several share the text through an alias.
// An edit owns none, since its label is the part's.
func (f *Figure) labelOwners() map[diag.Pos]diag.Pos {
	owners := map[diag.Pos]diag.Pos{}
	add := func(marks []*spec.Node) {
		for _, mark := range marks {
			label := mark.Get("label")
			if label == nil || mark.Get("edit") != nil {
				continue
			}
			if earlier, isShared := owners[label.Pos]; isShared && earlier != mark.Pos {
				owners[label.Pos] = diag.Pos{}
			} else {
				owners[label.Pos] = mark.Pos
			}
		}
	}
	add(marksIn(f.Root.Get("annotate")))
	for _, panel := range f.Panels {
		add(panel.marks())
	}
	return owners
}

// markMover changes or adds a mark's shift.
func (f *Figure) markMover(mark *spec.Node) mover {
	return func(source []byte, by geometry.Vec, draw Drawer) ([]byte, error) {
		before := shiftOf(mark)
		after := shifted(before, by)
		if after == before {
			return source, nil
		}
		editor := edit.New(source, f.Root)
		if err := editor.Set(mark, []edit.Change{{Key: "shift", Value: pair(after, "mm")}}); err != nil {
			return nil, err
		}
		return drawn(editor.Bytes(), draw)
	}
}

// partMover moves a part's label by the edit that it has, or else by a new one.
func (f *Figure) partMover(label layout.Origin) mover {
	return func(source []byte, by geometry.Vec, draw Drawer) ([]byte, error) {
		panel := indexOf(label)
		if mark := f.editOf(panel, label.Part); mark != nil {
			return f.markMover(mark)(source, by, draw)
		}
		shift := shifted(geometry.Vec{}, by)
		if shift == (geometry.Vec{}) {
			return source, nil
		}
		// A label keeps one place in all the steps of a process, unless some of them lack it.
		if len(f.Panels) > 1 && f.Panels[panel].Number == 0 {
			if edited, err := f.addEdit(source, label.Part, shift, draw); err == nil {
				return edited, nil
			}
		}
		return f.addEdit(source, f.address(panel, label.Part), shift, draw)
	}
}

// editOf returns the last of the spec's own edits that is about one part alone, at every step and in every view.
func (f *Figure) editOf(panel int, part string) *spec.Node {
	own := f.ownMarks()
	for _, mark := range slices.Backward(f.Panels[panel].marks()) {
		anchor, written := mark.Get("edit"), own[mark.Pos]
		if anchor == nil || anchor.Text != part || written == nil {
			continue
		}
		if written.Get("edit").Form == spec.Scalar && mark.Get("steps") == nil && mark.Get("view") == nil {
			return written
		}
	}
	return nil
}

func (f *Figure) addEdit(source []byte, anchor string, shift geometry.Vec, draw Drawer) ([]byte, error) {
	mark := "{edit: " + edit.Scalar(anchor) + ", shift:" + pair(shift, "mm") + "}"
	editor := edit.New(source, f.Root)
	var err error
	if list := f.markList(); list != nil {
		err = editor.Append(list, mark)
	} else {
		err = editor.Set(f.Root, []edit.Change{{Key: "annotate", Value: "\n  - " + mark}})
	}
	if err != nil {
		return nil, err
	}
	return drawn(editor.Bytes(), draw)
}

// drawn returns a source if it can be drawn.
func drawn(source []byte, draw Drawer) ([]byte, error) {
	if _, err := draw(source); err != nil {
		return nil, err
	}
	return source, nil
}

// shiftOf returns a mark's shift in millimetres, without the noise of converting it.
func shiftOf(mark *spec.Node) geometry.Vec {
	const noise = 0.005
	given := mark.Get("shift")
	if given == nil {
		return geometry.Vec{}
	}
	// The mark has been drawn, so its shift is well formed.
	points, _ := spec.Pair(spec.Points(-spec.MaxPage, spec.MaxPage), "").Parse(given)
	return geometry.Vec{X: tidy(points[0]/spec.Millimetre, noise), Y: tidy(points[1]/spec.Millimetre, noise)}
}

// shifted adds some points to a shift in millimetres.
func shifted(shift, by geometry.Vec) geometry.Vec {
	return geometry.Vec{
		X: tidy(shift.X+by.X/spec.Millimetre, labelReach, shift.X),
		Y: tidy(shift.Y+by.Y/spec.Millimetre, labelReach, shift.Y),
	}
}

package preflight

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// leastSpace is the least white between two labels in a line, in ems. The digits of one number have up to 0.15.
const leastSpace = 0.2

// Alt warns of alt text that the author gave and that says nothing.
func Alt(alt string, at diag.Pos, t *theme.Theme) []*diag.Error {
	if strings.TrimSpace(alt) != "" || !t.Edition.Has(edition.EmptyAlt) {
		return nil
	}
	return []*diag.Error{at.Errorf("alt is empty, so a screen reader has nothing to say of the figure").
		Hintf("describe the figure, or remove the key to get the generated description")}
}

// clashes warns of the labels that found no clear place. A name that meets its own body's outline is left to spills.
func clashes(r *layout.Result, _ *theme.Theme) (warnings []*diag.Error) {
	if len(r.Clashes) == 0 {
		return nil
	}
	spilt := map[layout.Clash]bool{}
	for _, w := range spilling(&r.Placed) {
		spilt[layout.Clash{Label: diag.Text{Value: w.Text}, Part: w.Part}] = true
	}
	for _, c := range r.Clashes {
		if spilt[layout.Clash{Label: diag.Text{Value: c.Label.Value}, Part: c.Part, Other: c.Other}] {
			continue
		}
		other := "a line"
		if c.Other != "" {
			other = "the label " + diag.Quote(c.Other)
		}
		w := c.Label.Pos.Errorf("the label %s collides with %s", diag.Quote(c.Label.Value), other)
		switch {
		case c.Label.Pos.Source != nil:
			w.Hint = "move it with side or shift, or make the figure larger"
		case c.Part != "":
			w.Hint = fmt.Sprintf("make the figure larger, or move it under annotate: {edit: %s, shift: [1mm, 0mm]}", c.Part)
		default:
			w.Hint = "make the figure larger with unit or width"
		}
		w.Panel = c.Panel
		warnings = append(warnings, w)
	}
	return warnings
}

// runsTogether warns of labels that read as one, or that overlap though neither clashed, as those of two panels can.
func runsTogether(r *layout.Result, t *theme.Theme) []*diag.Error {
	space := leastSpace
	if t.Edition.Has(edition.RoomToRead) {
		space = layout.LabelSpace
	}
	all := r.Placed.Words
	boxes := make([]scene.Box, len(all))
	for i := range all {
		boxes[i] = all[i].Bounds.Padded(geometry.Vec{X: float64(space * all[i].Em / 2)})
	}
	inOrder := func(i, j int) (left, right *layout.Words) {
		if all[i].Bounds.Min.X > all[j].Bounds.Min.X {
			return &all[j], &all[i]
		}
		return &all[i], &all[j]
	}
	var left, right *layout.Words
	count := 0
	for i, j := range faultyPairs(boxes, func(i, j int) bool { return readAsOne(inOrder(i, j)) }) {
		if count == 0 {
			left, right = inOrder(i, j)
		}
		count++
	}
	if count == 0 {
		return nil
	}
	w := diag.Errorf("%sthe labels %s and %s run together%s",
		inPanel(right.Origin), diag.Quote(left.Text), diag.Quote(right.Text), andMore(count-1))
	w.Hint = moreRoom(r, t)
	// One pair is a matter of where a label stands, and several of the figure's size.
	if count == 1 {
		w.Pos = right.Pos.Or(left.Pos)
		w.Hint = "part them with side or shift under annotate; or else " + w.Hint
	}
	return []*diag.Error{w}
}

// readAsOne judges two labels that have less than a space between them.
func readAsOne(left, right *layout.Words) bool {
	// They are in one line if they share this much of the shorter one's height.
	const inLine = 0.6
	a, b := left.Bounds, right.Bounds
	shared := overlapOf(a, b)
	switch {
	case left.Clashes || right.Clashes:
		return false
	case shared.X > 0:
		return shared.Y > 0
	case shared.Y < inLine*min(a.Size().Y, b.Size().Y):
		return false
	case left.Framed || right.Framed || isBracket(left.Glyphs, len(left.Glyphs)-1) || isBracket(right.Glyphs, 0):
		return false
	}
	low := geometry.Vec{X: a.Max.X, Y: max(a.Min.Y, b.Min.Y)}
	return !left.Ruled(scene.Box{Min: low, Max: geometry.Vec{X: b.Min.X, Y: low.Y + shared.Y}})
}

// isBracket reports whether a label has a bracket at an index. That shows where it ends, as in "4(3)".
func isBracket(glyphs []output.Glyph, index int) bool {
	return len(glyphs) > 0 && strings.ContainsAny(glyphs[index].Outline.Text, "()[]{}")
}

// spills warns of names that are too large for the bodies that they stand in.
func spills(r *layout.Result, _ *theme.Theme) []*diag.Error {
	var faults tally
	for _, w := range spilling(&r.Placed) {
		faults.add(w.Pos, func() *diag.Error {
			return diag.Errorf("%sthe label %s spills out of %s", inPanel(w.Origin), diag.Quote(w.Text), w.Part).
				Hintf("shorten it, give it the style small, or set it outside under annotate: {edit: %s, side: above}", w.Part)
		})
	}
	return faults.report()
}

// spilling lists the labels that stand in a body of their own part, and fit in none.
func spilling(placed *layout.Placed) (spilt []*layout.Words) {
	if len(placed.Words) == 0 {
		return nil
	}
	type owner struct {
		part  string
		panel int
	}
	owned := map[owner][]*layout.Body{}
	for i := range placed.Bodies {
		if b := &placed.Bodies[i]; b.Part != "" {
			key := owner{b.Part, b.Panel}
			owned[key] = append(owned[key], b)
		}
	}
	for i := range placed.Words {
		w := &placed.Words[i]
		if !w.Centred || w.Framed {
			continue
		}
		homes := owned[owner{w.Part, w.Panel}]
		standsIn := func(b *layout.Body) bool { return b.Holds(w.Bounds.Centre()) }
		if slices.ContainsFunc(homes, standsIn) && !slices.ContainsFunc(homes, func(b *layout.Body) bool { return fits(w, b) }) {
			spilt = append(spilt, w)
		}
	}
	return spilt
}

// fits reports whether a label stays within a body.
func fits(w *layout.Words, b *layout.Body) bool {
	// Glyphs reach the sides of their box, but seldom come within this many ems of its corners.
	const cornerWhite = 0.12
	size := w.Bounds.Size()
	inset := min(float64(cornerWhite*w.Em), size.X/2, size.Y/2)
	corners := w.Bounds.Grown(-inset).Corners()
	return !slices.ContainsFunc(corners[:], func(corner geometry.Vec) bool { return !b.Holds(corner) })
}

package annotate

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Outcome is what came of an edit in one panel.
type Outcome struct {
	Edit diag.Pos
	// Idle says why the edit's style changed nothing there, or is nil.
	Idle *diag.Error
}

// IdleEdits returns a warning for each edit that was idle in every panel that has it.
func IdleEdits(outcomes []Outcome) []*diag.Error {
	settled := map[diag.Pos]bool{}
	for _, outcome := range outcomes {
		if outcome.Idle == nil {
			settled[outcome.Edit] = true
		}
	}
	var warnings []*diag.Error
	for _, outcome := range outcomes {
		if !settled[outcome.Edit] {
			settled[outcome.Edit] = true
			warnings = append(warnings, outcome.Idle)
		}
	}
	return warnings
}

// whyIdle explains a style that nothing took. Edition 1 lets it pass where the picture is as the author wished all the same:
// nothing shows that was to be hidden, and no text is in the wrong type. Bold, though, may be meant for a line.
func (o *Overlay) whyIdle(m *Mark, part scene.Part) *diag.Error {
	wishes := m.style.Value.Wishes()
	hidden := o.hides(m.style.Value)
	switch {
	case !o.exact() && (hidden || wishes.OnlyType() && !wishes.Bold):
		return nil
	case hidden:
		return m.style.Pos.Errorf("%s has nothing of its own to be hidden", part.Name).
			Hintf("edit the parts that draw what you see there, or remove this edit")
	case wishes.OnlyType():
		return m.style.Pos.Errorf("this style is for text, and %s has none", part.Name).
			Hintf("give it a `label`, or for a heavier line write style: thick")
	}
	return m.style.Pos.Errorf("%s is a line, and cannot be hatched", part.Name).Hintf("try dashed, dotted, thick or a colour")
}

// hidesNothing reports whether an edit hides an untinted piece of a full board, and no other edit could hide a neighbour.
// The pieces round it still draw all of its outline.
func (o *Overlay) hidesNothing(m *Mark, part scene.Part) bool {
	b := part.Board
	if b == nil || b.Look == nil || o.hidingEdits != 1 || !o.hides(m.style.Value) || len(o.labelsOf[part.Name]) > 0 {
		return false
	}
	role, _ := b.Look(part.Piece)
	return role == scene.Paper && b.Shade == nil && b.Pieces > 1 && !slices.Contains(b.Owner, geometry.Free)
}

package annotate

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/annotate/inks"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
)

// edits are the styles laid over one part's shapes.
type edits struct {
	choices       []*theme.Choice
	isLine, isDot bool
}

// Restyled returns the style of one of the scene's shapes, or nil if no edit has changed it.
func (o *Overlay) Restyled(index int) *theme.Style {
	shape := &o.Scene.Shapes[index]
	if o.removed[index] {
		return &theme.Style{Hidden: true}
	}
	e, edited := o.restyled[shape.Part]
	if !edited {
		return nil
	}
	style := o.Theme.Style(string(shape.Role), e.choices...)
	if e.isLine && !shape.Path.Closed() {
		return o.pen(style, e.choices...)
	}
	if e.isDot && shape.Role == scene.Dot {
		return inks.Ringed(style, o.Theme)
	}
	return style
}

// StyleOf returns the edit that gives a part the style that a kind's own key holds.
func StyleOf(part string, style *spec.Node, t *theme.Theme) (*Mark, error) {
	m := &Mark{sort: Sort{Name: "edit", draw: (*Overlay).edit}, pos: style.Pos, on: style.Word(part), ofKind: true}
	choice, err := t.ChoiceType().Parse(style)
	m.style = spec.Field[*theme.Choice]{Value: choice, Given: true, Pos: style.Pos}
	return m, style.Pos.Place(err)
}

func (o *Overlay) edit(m *Mark) error {
	if m.ofKind && !m.Finds(o.Scene) {
		return nil
	}
	parts, err := o.parts(m, 1, maxParts)
	shown := !m.style.Given
	for i, part := range parts {
		if part.Name == "" {
			return m.on.Pos.Errorf("a position is not something that the figure drew").
				Hintf("name a part; `bookfig build --anchors` shows them")
		}
		if len(o.labelsOf[part.Name]) == 0 && o.isCell(part) {
			o.labelsOf[part.Name] = o.labelsOnCell(part)
		}
		if m.style.Given && o.restyle(part, m.style.Value) {
			shown = true
		}
		if err := o.relabel(m, part, m.textFor(i)); err != nil {
			return err
		}
		if len(o.labelsOf[part.Name]) > 0 && m.style.Value.Wishes().Type {
			shown = true
		}
	}
	if len(parts) > 0 {
		outcome := Outcome{Edit: m.pos}
		if !shown || len(parts) == 1 && o.hidesNothing(m, parts[0]) {
			outcome.Idle = o.whyIdle(m, parts[0])
		}
		o.Outcomes = append(o.Outcomes, outcome)
	}
	return cmp.Or(err, m.checkLabels(len(parts)))
}

// exact reports whether an edit is to do all that it asks, and no more.
// Edition 1 keeps the picture of every edit that showed at all.
func (o *Overlay) exact() bool { return o.Theme.Edition.Has(edition.ExactEdits) }

// labelsOnCell finds the labels that the kind put on a cell under another of its names.
func (o *Overlay) labelsOnCell(cell scene.Part) []int {
	labels := slices.Clone(o.labelsAt(cell.At))
	if len(labels) == 0 && o.exact() {
		return o.labelsWithin(cell)
	}
	return labels
}

func (o *Overlay) relabel(m *Mark, part scene.Part, text diag.Text) error {
	labels := o.labelsOf[part.Name]
	coloured := m.style.Value.Wishes().Colour && o.coloursType(part, m.style.Value)
	if len(labels) == 0 && m.text.Given {
		labels = []int{len(o.Labels)}
		o.labelsOf[part.Name] = labels
		label := scene.Label{Part: part.Name, Role: scene.Text, Places: o.places(m, part)}
		o.Labels = append(o.Labels, Label{Label: label})
	}
	if len(labels) == 0 && m.labelled() {
		return m.on.Pos.Errorf("%s has no label to move", part.Name).Hintf("give it one with `label:`")
	}
	for _, i := range labels {
		label := &o.Labels[i]
		choice := m.style.Value
		if (part.Outline.Closed() || part.Radius > 0) && !coloured {
			choice = choice.OverArea()
		}
		label.Styles = append(label.Styles, choice)
		label.Shift = label.Shift.Add(m.offset())
		if m.text.Given {
			label.Text = text
		}
		if m.side.Given || m.pointer.Value {
			label.Places = o.places(m, part)
			label.OnLine = m.centred() && isLine(part)
		}
	}
	return nil
}

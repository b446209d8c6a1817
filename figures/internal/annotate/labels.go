package annotate

// This file has the key `labels`, which gives each anchor or side of a mark a text of its own.

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// readLabels lets the longest of a mark's labels stand for them all, wherever room is made.
func (m *Mark) readLabels() error {
	switch {
	case !m.labels.Given:
		return nil
	case m.text.Given:
		return m.labels.Pos.Errorf("this mark has both label and labels").Hintf("keep one, or write the label as a mark of its own")
	case len(m.labels.Value) == 0:
		return m.labels.Pos.Errorf("this list has no labels").Hintf("write it like labels: [a, b, c]")
	}
	m.text = slices.MaxFunc(m.labels.Value, func(a, b spec.Field[diag.Text]) int { return len(a.Value.Value) - len(b.Value.Value) })
	m.text.Given = true
	return nil
}

// Texts returns all that the author wrote for the mark to print.
func (m *Mark) Texts() []diag.Text {
	texts := spec.Values(m.labels.Value)
	if !m.labels.Given {
		texts = []diag.Text{m.text.Value}
	}
	if m.set != nil {
		texts = append(texts, m.set.Texts()...)
	}
	return texts
}

// textFor returns the label of one anchor, which counts from 0.
func (m *Mark) textFor(i int) diag.Text {
	if i < len(m.labels.Value) {
		return m.labels.Value[i].Value
	}
	return m.text.Value
}

func (m *Mark) checkLabels(wanted int) error {
	if given := len(m.labels.Value); m.labels.Given && given != wanted {
		return m.labels.Pos.Errorf("labels has %s, and this %s has room for %d", prose.Count(given, "text"), m.sort.Name, wanted).
			Hintf("give one for each anchor or side in turn, with '' for none")
	}
	return nil
}

// dealLabels gives the labels that a mark has just written, from some index on, their own texts.
func (o *Overlay) dealLabels(m *Mark, first int) error {
	if !m.labels.Given || m.sort.Name == "edit" {
		return nil
	}
	written := o.Labels[first:]
	for i := range written {
		written[i].Text = m.textFor(i)
	}
	return m.checkLabels(len(written))
}

// labelSides moves the label of the polygon or line that has just been drawn to each of its sides. A polygon's stand outside it.
func (o *Overlay) labelSides(m *Mark, corners []scene.Point, closed bool) {
	if !m.labels.Given {
		return
	}
	last := len(o.Labels) - 1
	delete(o.areas, last)
	o.Labels = o.Labels[:last]
	clockwise := outline.IsClockwise(corners, o.Scale)
	if closed {
		corners = append(slices.Clone(corners), corners[0])
	}
	for i, to := range corners[1:] {
		places, onLine := o.linePlaces(m, scene.Link(corners[i], 0, to, 0, m.bend.Value))
		if closed && !m.side.Given {
			inwards := o.towards(corners[i], to).Left()
			if clockwise {
				inwards = inwards.Mul(-1)
			}
			places = facingAway(places, inwards)
		}
		o.write(m, "", places)
		o.standOnLine(m, onLine)
	}
}

func facingAway(places []scene.Place, from geometry.Vec) []scene.Place {
	return slices.DeleteFunc(places, func(p scene.Place) bool { return p.Side.Dot(from) > 0 })
}

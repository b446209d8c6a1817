package layout

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/typeset"
	"bookfig/geometry"
	"bookfig/output"
)

func (s *sheet) setLabels(labels []annotate.Label, width float64) error {
	const mostFaults = 20
	var faults []error
	s.labels = slices.Grow(s.labels[:0], len(labels))
	for _, l := range labels {
		style := s.Theme.Style(string(l.Role), l.Styles...)
		options := textOptions{align: alignment(l.Places)}
		if l.Wrap {
			options = textOptions{width, typeset.Left}
		}
		box, err := setText(s.Theme, s.Facts, l.Text, style, options)
		if err != nil {
			faults = append(faults, err)
			if len(faults) == mostFaults {
				break
			}
		}
		if err := s.spent.write(l.Text, len(box.Glyphs)); err != nil {
			return err
		}
		if set := (label{Label: l, lettering: lettering{box, style}}); !style.Hidden && !set.blank() && len(l.Places) > 0 {
			set.stand(l.Places[0], s.Theme)
			s.labels = append(s.labels, set)
		}
	}
	return errors.Join(faults...)
}

// alignment sets the lines of a label that stands to one side flush towards what it names.
func alignment(places []scene.Place) typeset.Align {
	const sideways = 0.5
	always := func(side geometry.Vec) bool {
		return !slices.ContainsFunc(places, func(p scene.Place) bool { return p.Baseline || p.Side.Dot(side) < sideways })
	}
	switch {
	case always(scene.Right):
		return typeset.Left
	case always(scene.Left):
		return typeset.Right
	}
	return typeset.Centre
}

func (s *sheet) paintLabels(c *canvas) {
	var pointers, frames []shape
	for i := range s.labels {
		l := &s.labels[i]
		if from, to, ok := l.pointer(c.scale); ok {
			line := scene.Polyline(from, to)
			pointers = append(pointers, shape{path: line, shaft: line, style: cmp.Or(l.Pointer, s.Theme.Style(string(scene.Pointer)))})
		}
		if l.Frame != nil {
			frames = append(frames, shape{path: l.rounded(l.ink()), style: l.Frame})
		}
	}
	c.strokeAll(pointers)
	for i := range s.labels {
		if l := &s.labels[i]; l.plate != nil {
			c.add(output.Item{Path: c.path(l.rounded(l.footprint())), Fill: l.plate})
		}
	}
	c.paintLayers(frames)
	for i := range s.labels {
		l := &s.labels[i]
		c.text(&l.lettering, c.onPage(l.origin.Scaled(c.scale)), l.paint)
		if l.clash != nil {
			c.result.Clashes = append(c.result.Clashes, *l.clash)
		}
	}
}

// rounded returns a box about the label's origin, with its corners taken off.
func (l *label) rounded(box scene.Box) scene.Path {
	corner := scene.Radius{Points: min(2*platePad, box.Size().X/2, box.Size().Y/2)}
	return scene.RoundedRectangle(l.origin.Nudge(box.Min), l.origin.Nudge(box.Max), corner)
}

package layout

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/layout/canvas"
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
		set := label{Label: l, lettering: lettering{box, style, l.Text.Value}}
		if !style.Hidden && !set.blank() && len(l.Places) > 0 {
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

func (s *sheet) paintLabels(c *canvas.Canvas) {
	var pointers, frames []shape
	for i := range s.labels {
		l := &s.labels[i]
		if from, to, ok := l.pointer(c.Scale); ok {
			line := scene.Polyline(from, to)
			style := cmp.Or(l.Pointer, s.Theme.Style(string(scene.Pointer)))
			pointers = append(pointers, shape{path: line, shaft: line, style: style})
		}
		if l.Frame != nil {
			frames = append(frames, shape{path: l.rounded(l.ink()), style: l.Frame})
		}
	}
	strokeAll(c, pointers)
	for i := range s.labels {
		if l := &s.labels[i]; l.plate != nil {
			c.Add(output.Item{Path: c.Path(l.rounded(l.footprint())), Fill: l.plate})
		}
	}
	paintLayers(c, frames)
	for i := range s.labels {
		l := &s.labels[i]
		c.Text(&l.box, l.style, c.OnPage(l.origin.Scaled(c.Scale)), l.paint)
	}
}

func (s *sheet) clashes() []Clash {
	var all []Clash
	for i := range s.labels {
		if clash := s.labels[i].clash; clash != nil {
			all = append(all, *clash)
		}
	}
	return all
}

// rounded returns a box about the label's origin, with its corners taken off.
func (l *label) rounded(box scene.Box) scene.Path {
	corner := scene.Radius{Points: min(2*platePad, box.Size().X/2, box.Size().Y/2)}
	return scene.RoundedRectangle(l.origin.Nudge(box.Min), l.origin.Nudge(box.Max), corner)
}

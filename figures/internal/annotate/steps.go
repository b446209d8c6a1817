package annotate

import (
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/steps"
)

// Steps returns the steps at which the mark shows, or nil if it names none.
func (m *Mark) Steps() steps.Set { return m.steps.Value }

// Finds reports whether a scene has every anchor that the mark names.
func (m *Mark) Finds(s *scene.Scene) bool {
	o := &Overlay{Subject: Subject{Scene: s, Scale: 1, Stopped: func() error { return nil }}}
	for _, node := range m.anchorNodes(s) {
		if _, err := o.find(node); err != nil {
			return false
		}
	}
	return true
}

// shownWith reports whether two marks may show at one step. The last step is the highest that either names, or a later one.
func (m *Mark) shownWith(other *Mark) bool {
	mine, theirs := m.Steps(), other.Steps()
	if mine == nil || theirs == nil {
		return true
	}
	highest := max(mine.Highest(), theirs.Highest())
	for _, final := range [...]int{highest, highest + 1} {
		for _, step := range append(mine.Ends(final), theirs.Ends(final)...) {
			if mine.Has(step, final) && theirs.Has(step, final) {
				return true
			}
		}
	}
	return false
}

package annotate

// This file has what a mark that joins panels needs to know of each.

import (
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// Parts returns what an anchor names. A part's radius allows for any dot that a mark has put on it.
func (o *Overlay) Parts(anchor *spec.Node) ([]scene.Part, error) {
	parts, err := o.find(anchor)
	for i, part := range parts {
		if radius := o.site().Radius(part); radius > part.Radius {
			parts[i].Radius = radius
			parts[i].Bare = false
		}
	}
	return parts, err
}

// findFor returns what one of a mark's anchors names, in the scene or elsewhere.
func (o *Overlay) findFor(m *Mark, anchor *spec.Node) ([]scene.Part, error) {
	if o.Elsewhere == nil {
		return o.find(anchor)
	}
	parts, err := o.Elsewhere(m, anchor)
	if err != nil {
		return nil, err
	}
	return parts, o.spend(len(parts))
}

// RunsStraight reports whether the mark is a line or arrow with no bend.
func (m *Mark) RunsStraight() bool { return m.joins() && m.bend.Value == 0 }

// Runs reports whether the mark is a line of some sort, which wants a length to be seen.
func (m *Mark) Runs() bool { return m.joins() || m.sort.Name == "curve" }

// Package covers keeps the areas that marks bring to the front, and says which of them lie over a place.
package covers

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
)

// Every label is compared with every area, and with all of its outline if it is near.
const maxAreas, maxAnchors = 500, 10_000

// Stack is the areas in front. Its zero value has none.
type Stack struct {
	areas   []area
	anchors int
}

// area hides the labels of lower tiers.
type area struct {
	path   scene.Path
	bounds scene.Box
	tier   int
}

// Add puts an area on the stack. Scale is the points in a step.
func (s *Stack) Add(path scene.Path, scale float64, tier int) {
	const pointsPerAnchor = 6 // of a curve
	s.areas = append(s.areas, area{path, path.Bounds(scale), tier})
	s.anchors += len(path.Points) / pointsPerAnchor
}

// IsEmpty reports whether nothing is in front.
func (s *Stack) IsEmpty() bool { return len(s.areas) == 0 }

// CheckSize returns an error, which has no place, if the stack is over a limit.
func (s *Stack) CheckSize() error {
	if len(s.areas) > maxAreas {
		return diag.Errorf("too many areas are in front: the limit is %d", maxAreas).Hintf("remove `front` from those that cover nothing")
	}
	if s.anchors > maxAnchors {
		return diag.Errorf("the areas in front have too many anchors: the limit is %d", maxAnchors).Hintf("use fewer in each curve")
	}
	return nil
}

// Over lists the areas above a tier that may reach a box, which is in points.
func (s *Stack) Over(box scene.Box, tier int) (paths []scene.Path) {
	for _, a := range s.areas {
		apart := a.bounds.Min.X > box.Max.X || a.bounds.Max.X < box.Min.X || a.bounds.Min.Y > box.Max.Y || a.bounds.Max.Y < box.Min.Y
		if a.tier > tier && !apart {
			paths = append(paths, a.path)
		}
	}
	return paths
}

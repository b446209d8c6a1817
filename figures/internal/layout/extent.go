package layout

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// extent is the room that something takes, at any scale.
type extent []reach

// reach covers every point scale·s + o, for s in steps and o in offset.
type reach struct{ steps, offset scene.Box }

// add covers a printed box about a point. Most neighbours share their steps or their box, and merge.
func (e *extent) add(at scene.Point, box scene.Box) {
	next := reach{scene.Box{Min: at.Steps, Max: at.Steps}, box.Moved(at.Offset)}
	// The ends of many short lines take turns among a few boxes.
	const recent = 8
	n := len(*e)
	for i := n - 1; i >= max(n-recent, 0); i-- {
		switch earlier := &(*e)[i]; {
		case earlier.offset == next.offset:
			earlier.steps = earlier.steps.With(at.Steps)
			return
		case earlier.steps == next.steps:
			earlier.offset = earlier.offset.Union(next.offset)
			return
		}
	}
	*e = append(*e, next)
}

// cover adds another extent. The steps of a process repeat most of theirs, so what is already held is left out.
func (e *extent) cover(other extent) {
	if len(*e) == 0 {
		*e = other
		return
	}
	steps := map[scene.Box]int{}
	var merged extent
	for _, r := range slices.Concat(*e, other) {
		if i, known := steps[r.offset]; known {
			merged[i].steps = merged[i].steps.Union(r.steps)
			continue
		}
		steps[r.offset] = len(merged)
		merged = append(merged, r)
	}
	*e = merged
}

// addPath covers a path and its stroke.
func (e *extent) addPath(on *sheet, path scene.Path, style *theme.Style, scale float64) {
	if path.Ops == nil {
		return
	}
	half := 0.0
	if style.Stroke != nil {
		half = style.Width / 2
	}
	for line := range on.stretches(path, scale) {
		for _, p := range line {
			e.add(p, scene.Box{}.Grown(half))
		}
		if half == 0 || !path.Closed() {
			continue
		}
		n := len(line) - 1
		for i, p := range line[:n] {
			in := p.Sub(line[(i+n-1)%n]).Scaled(scale).Unit()
			out := line[i+1].Sub(p).Scaled(scale).Unit()
			// sine is that of half the corner's angle. The mitre of a corner that is nearly straight hardly leaves the box above.
			const nearlyStraight = 0.95
			sine := in.Sub(out.Mul(-1)).Len() / 2
			if sine >= 1.0/output.MitreLimit && sine < nearlyStraight {
				e.add(p.Nudge(in.Sub(out).Unit().Mul(half/sine)), scene.Box{})
			}
		}
	}
}

// corners returns the bottom left and top right of the extent, as they stand at a scale.
func (e extent) corners(scale float64) (low, high scene.Point) {
	for i, r := range e {
		l := scene.Point{Steps: r.steps.Min, Offset: r.offset.Min}
		h := scene.Point{Steps: r.steps.Max, Offset: r.offset.Max}
		below := l.Sub(low).Scaled(scale)
		above := h.Sub(high).Scaled(scale)
		if i == 0 || below.X < 0 {
			low.Steps.X, low.Offset.X = l.Steps.X, l.Offset.X
		}
		if i == 0 || below.Y < 0 {
			low.Steps.Y, low.Offset.Y = l.Steps.Y, l.Offset.Y
		}
		if i == 0 || above.X > 0 {
			high.Steps.X, high.Offset.X = h.Steps.X, h.Offset.X
		}
		if i == 0 || above.Y > 0 {
			high.Steps.Y, high.Offset.Y = h.Steps.Y, h.Offset.Y
		}
	}
	return low, high
}

// at returns the bounds at a scale, in points.
func (e extent) at(scale float64) scene.Box {
	low, high := e.corners(scale)
	return scene.Box{Min: low.Scaled(scale), Max: high.Scaled(scale)}
}

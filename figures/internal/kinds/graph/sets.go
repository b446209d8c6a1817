package graph

import (
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// sideInSet returns the side of its dot on which a name stands in a column's oval.
func (s *sheet) sideInSet(column int) geometry.Vec {
	switch column {
	case 0:
		return scene.Left
	case len(s.placed) - 1:
		return scene.Right
	}
	return scene.Above
}

// drawSets draws an oval round each column, all of one height.
func (s *sheet) drawSets(out *scene.Scene) scene.Family {
	var parts []scene.Part
	for i := 0; s.ovals && i < len(s.placed); i++ {
		members := slices.DeleteFunc(slices.Clone(s.placed[i]), func(v int) bool { return v < 0 })
		if len(members) == 0 {
			continue
		}
		left := math.Inf(1)
		right := math.Inf(-1)
		widest := 0.0
		for _, v := range members {
			left = min(left, s.spots[v].X)
			right = max(right, s.spots[v].X)
			widest = max(widest, s.sizes[v].X)
		}
		em, shift := s.room.Em, 0.0
		half := max(1.6*em, float64(widest/2)+float64(1.1*em))
		if !s.inside {
			shift = s.sideInSet(i).X * (widest + float64(0.3*em)) / 2
		}
		corner := min(half, 2.2*em)
		rise := max(1.5*em, float64(corner)-float64(s.frame.Size().Y*s.scale/2))
		low := scene.At(left, s.frame.Min.Y).Nudge(geometry.Vec{X: float64(shift) - half, Y: -rise})
		high := scene.At(right, s.frame.Max.Y).Nudge(geometry.Vec{X: float64(shift) + half, Y: rise})
		part := scene.Part{Name: scene.Name("set", i+1), At: low.Lerp(high, 0.5), Outline: scene.RoundedRectangle(low, high, scene.Radius{Points: corner})}
		parts = append(parts, part)
		out.Draw(part.Name, scene.Line, part.Outline)
		if titles := s.sets.Value.titles; titles != nil && titles[i].Value != "" {
			top := scene.At((left+right)/2, s.frame.Max.Y).Nudge(geometry.Vec{X: shift, Y: rise + float64(0.55*em)})
			title := naming.Shown(titles[i])
			out.Labels = append(out.Labels, scene.Label{Part: part.Name, Role: scene.Text, Text: title, Places: []scene.Place{{At: top, Baseline: true}}})
		}
	}
	return scene.Listed("set", parts...)
}

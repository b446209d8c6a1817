package graph

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// sideInSet returns the side of its dot on which a name stands in a column's oval.
func (p *picture) sideInSet(column int) geometry.Vec {
	switch column {
	case 0:
		return scene.Left
	case len(p.placed) - 1:
		return scene.Right
	}
	return scene.Above
}

// members lists the vertices of a row or column, without its gaps.
func (m *model) members(line int) []int {
	return slices.DeleteFunc(slices.Clone(m.placed[line]), func(v int) bool { return v == placement.Gap })
}

// drawSets draws an oval round each column, all of one height, if the columns are sets.
func (p *picture) drawSets(out *scene.Scene) scene.Family {
	var parts []scene.Part
	for column := range p.placed {
		if p.ovals && len(p.members(column)) > 0 {
			parts = append(parts, p.drawSet(out, column))
		}
	}
	return scene.Listed("set", parts...)
}

// Measures of a set's oval, in ems.
const (
	// It is at least leastHalfWidth to each side, and clears the widest name by sideMargin.
	leastHalfWidth, sideMargin = 1.6, 1.1
	// It rises at least leastRise beyond the first and last vertex, and its title's baseline titleRise beyond that.
	leastRise, titleRise = 1.5, 0.55
	largestCorner        = 2.2
	// nameGap is between a dot and the name beside it.
	nameGap = 0.3
)

func (p *picture) drawSet(out *scene.Scene, column int) scene.Part {
	left, right := math.Inf(1), math.Inf(-1)
	widest := 0.0
	for _, v := range p.members(column) {
		left = min(left, p.at[v].X)
		right = max(right, p.at[v].X)
		widest = max(widest, p.laid.Nodes[v].NameSize.X)
	}
	em, frame := p.room.Em, p.laid.Frame
	shift := 0.0
	if !p.inside {
		shift = p.sideInSet(column).X * (widest + float64(nameGap*em)) / 2
	}
	half := max(leastHalfWidth*em, float64(widest/2)+float64(sideMargin*em))
	corner := min(half, largestCorner*em)
	rise := max(leastRise*em, float64(corner)-float64(frame.Size().Y*p.laid.Scale/2))
	low := scene.At(left, frame.Min.Y).Nudge(geometry.Vec{X: float64(shift) - half, Y: -rise})
	high := scene.At(right, frame.Max.Y).Nudge(geometry.Vec{X: float64(shift) + half, Y: rise})
	oval := scene.RoundedRectangle(low, high, scene.Radius{Points: corner})
	part := scene.Part{Name: scene.Name("set", column+1), At: low.Lerp(high, 0.5), Outline: oval}
	out.Draw(part.Name, scene.Line, oval)
	if titles := p.sets.Value.titles; titles != nil && titles[column].Value != "" {
		top := scene.At((left+right)/2, frame.Max.Y).Nudge(geometry.Vec{X: shift, Y: rise + float64(titleRise*em)})
		title := scene.Label{Part: part.Name, Role: scene.Text, Text: naming.Shown(titles[column])}
		title.Places = []scene.Place{{At: top, Baseline: true}}
		out.Labels = append(out.Labels, title)
	}
	return part
}

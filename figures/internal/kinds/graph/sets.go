package graph

import (
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/graph"
)

// drawsSets reports whether the columns or rows stand in ovals.
func (g *figure) drawsSets() bool {
	inSets := g.columns.Given || g.rows.Given && g.firstRepeat() != nil
	if g.sets.Given || !inSets || len(g.lines()) < 2 || len(g.Edges) == 0 {
		return g.sets.Value.drawn
	}
	return g.everyEdge(func(e solver.Edge) bool {
		return e.Directed && g.lineOf[e.From] >= 0 && g.lineOf[e.To] == g.lineOf[e.From]+1
	})
}

func (g *figure) setsInRows() bool { return g.rows.Given && g.drawsSets() }

// firstRepeat returns the first name that comes again in a later line, or nil.
func (m *model) firstRepeat() *edgelist.Word {
	for v, mention := range m.mentions {
		if copies := m.copies[mention.Text]; len(copies) > 1 && copies[0] != v {
			return &m.mentions[v]
		}
	}
	return nil
}

// checkRepeats refuses a name in two rows, unless they are a function's sets or the author speaks of sets.
func (g *figure) checkRepeats() error {
	if repeat := g.firstRepeat(); repeat != nil && g.rows.Given && !g.sets.Given && !g.drawsSets() {
		return placedTwice(*repeat)
	}
	return nil
}

// sideInSet returns the side of its dot on which a name stands in a line's oval.
func (p *picture) sideInSet(line int) geometry.Vec {
	first, last, between := scene.Left, scene.Right, scene.Above
	if p.rows.Given {
		first, last, between = scene.Above, scene.Below, scene.Left
	}
	switch line {
	case 0:
		return first
	case len(p.placed) - 1:
		return last
	}
	return between
}

// members lists the vertices of a row or column, without its gaps.
func (m *model) members(line int) []int {
	return slices.DeleteFunc(slices.Clone(m.placed[line]), func(v int) bool { return v == placement.Gap })
}

// drawSets draws an oval round each line, all of one length, if the lines are sets.
func (p *picture) drawSets(out *scene.Scene) scene.Family {
	var parts []scene.Part
	for line := range p.placed {
		if !p.ovals || len(p.members(line)) == 0 {
			continue
		}
		outline := p.columnOval
		if p.rows.Given {
			outline = p.rowOval
		}
		o := outline(line)
		path := scene.RoundedRectangle(o.low, o.high, scene.Radius{Points: o.corner})
		part := scene.Part{Name: scene.Name("set", line+1), At: o.low.Lerp(o.high, 0.5), Outline: path}
		parts = append(parts, part)
		out.Draw(part.Name, scene.Line, path)
		if titles := p.sets.Value.titles; titles != nil && titles[line].Value != "" {
			title := scene.Label{Part: part.Name, Role: scene.Text, Text: naming.Shown(titles[line]), Places: []scene.Place{o.title}}
			out.Labels = append(out.Labels, title)
		}
	}
	return scene.Listed("set", parts...)
}

// oval is the outline of a set, with the radius of its corners in points, and the place of its title.
type oval struct {
	low, high scene.Point
	corner    float64
	title     scene.Place
}

// span returns the box round the centres of a line's vertices, and the size that holds any of their names or bodies.
func (p *picture) span(line int) (centres scene.Box, largest geometry.Vec) {
	members := p.members(line)
	first := p.laid.Nodes[members[0]].At
	centres = scene.Box{Min: first, Max: first}
	for _, v := range members {
		node := p.laid.Nodes[v]
		centres = centres.With(node.At)
		size := node.NameSize
		if p.vertexShape.Given && node.Body.Lines > 0 {
			size = node.Body.Half().Mul(2)
		}
		largest = geometry.Vec{X: max(largest.X, size.X), Y: max(largest.Y, size.Y)}
	}
	return centres, largest
}

// Measures of a set's oval, in ems.
const (
	// It is at least leastHalfWidth to each side, and clears the widest name by sideMargin.
	leastHalfWidth, sideMargin = 1.6, 1.1
	// It rises at least leastRise beyond the first and last vertex, and its title's baseline titleRise beyond that.
	leastRise, titleRise = 1.5, 0.55
	largestCorner        = 2.2
	// Round a row it is at least leastHalfHeight to each side, and clears the tallest name by topMargin.
	leastHalfHeight, topMargin = 1.25, 0.8
	// nameGap is between a dot and the name beside it.
	nameGap = 0.3
)

func (p *picture) columnOval(column int) oval {
	centres, largest := p.span(column)
	left, right := centres.Min.X, centres.Max.X
	em, frame := p.room.Em, p.laid.Frame
	shift := 0.0
	if p.laid.Style.Naming != diagram.NamedInside {
		shift = p.sideInSet(column).X * (largest.X + float64(nameGap*em)) / 2
	}
	half := max(leastHalfWidth*em, float64(largest.X/2)+float64(sideMargin*em))
	corner := min(half, largestCorner*em)
	rise := max(leastRise*em, float64(corner)-float64(frame.Size().Y*p.laid.Scale/2))
	top := scene.At((left+right)/2, frame.Max.Y).Nudge(geometry.Vec{X: shift, Y: rise + float64(titleRise*em)})
	return oval{
		low:    scene.At(left, frame.Min.Y).Nudge(geometry.Vec{X: float64(shift) - half, Y: -rise}),
		high:   scene.At(right, frame.Max.Y).Nudge(geometry.Vec{X: float64(shift) + half, Y: rise}),
		corner: corner,
		title:  scene.Place{At: top, Baseline: true},
	}
}

func (p *picture) rowOval(row int) oval {
	centres, largest := p.span(row)
	bottom, top := centres.Min.Y, centres.Max.Y
	em, frame := p.room.Em, p.laid.Frame
	shift := 0.0
	if p.laid.Style.Naming == diagram.NamedBeside {
		shift = p.sideInSet(row).Y * (largest.Y + float64(nameGap*em)) / 2
	}
	half := max(leastHalfHeight*em, float64(largest.Y/2)+float64(topMargin*em))
	reach := float64(leastRise * em)
	for line := range p.placed {
		if len(p.members(line)) > 0 {
			_, size := p.span(line)
			reach = max(reach, float64(size.X/2)+float64(sideMargin*em))
		}
	}
	end := scene.At(frame.Min.X, (bottom+top)/2).Nudge(geometry.Vec{X: -reach, Y: shift})
	return oval{
		low:    scene.At(frame.Min.X, bottom).Nudge(geometry.Vec{X: -reach, Y: float64(shift) - half}),
		high:   scene.At(frame.Max.X, top).Nudge(geometry.Vec{X: reach, Y: float64(shift) + half}),
		corner: min(half, largestCorner*em),
		title:  scene.Place{At: end, Side: scene.Left, Gap: nameGap * em},
	}
}

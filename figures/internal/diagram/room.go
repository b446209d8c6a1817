package diagram

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// emsPerStep is the length that placers take a step to have.
const emsPerStep = 4

// Sized returns g, whose vertices and edges are the diagram's nodes and links, with the sizes that a placer should allow for.
// The nodes need no places yet.
func (d Diagram) Sized(g placement.Graph, em float64) placement.Graph {
	toSteps := 1 / (emsPerStep * em)
	g.Edges = slices.Clone(g.Edges)
	for i, link := range d.Links {
		g.Edges[i].Label = link.LabelSize.Mul(toSteps)
	}
	halves := make([]geometry.Vec, len(d.Nodes))
	allDots := true
	for v, node := range d.Nodes {
		half := node.Body.Half()
		// A symbol beside a node finds a gap for itself, but a word needs room.
		for _, text := range [...]geometry.Vec{node.besideSize(), node.NoteSize} {
			if text.X >= wordWidth*em {
				half = geometry.Vec{X: max(half.X, text.X/2), Y: half.Y + float64(text.Y/2)}
			}
		}
		allDots = allDots && half == Dot(em).Half()
		halves[v] = half.Mul(toSteps)
	}
	g.Halves = halves
	if allDots {
		g.Halves = nil
	}
	return g
}

// Fit returns the scale that the room allows, as a share of the least at which bodies stand apart and links show
// their heads and labels. Under 1 the drawing is too large, and is better turned or given narrower names.
func (l *Layout) Fit() float64 {
	if l.leastStep == 0 {
		return 1
	}
	return l.likelyScale(max(l.Step, l.leastStep)) / l.leastStep
}

// Fits reports whether the room is large enough.
func (l *Layout) Fits() bool { return l.Fit() >= 1 }

// besideSize returns the size of the name if it stands outside the body.
func (n Node) besideSize() geometry.Vec {
	if n.Body.Lines > 0 {
		return geometry.Vec{}
	}
	return n.NameSize
}

// InSteps returns the width and height of a room as a placer takes them.
func InSteps(room scene.Room) geometry.Vec {
	return geometry.Vec{X: room.Width, Y: room.Height}.Mul(1 / (emsPerStep * room.Em))
}

package graph

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// picture is the figure laid out in some room: all that the problem and the solution share.
type picture struct {
	*figure
	room scene.Room
	// at has the vertices' positions, in steps, and texts what each shows.
	at    []geometry.Vec
	texts []diag.Text
	// inside says that names are in the vertices, and ovals that columns are sets.
	inside, ovals bool
	laid          *diagram.Layout
}

// colourBand is the width, in ems, of the colour round a name.
const colourBand = 0.3

func newPicture(g *figure, room scene.Room, at []geometry.Vec) *picture {
	p := &picture{figure: g, room: room, at: at, texts: g.shownNames(), ovals: g.drawsSets()}
	p.inside = g.naming() == diagram.NamedInside
	p.laid = diagram.Diagram{Nodes: p.nodes(), Links: p.links(), Style: p.style()}.Lay(room)
	return p
}

func (p *picture) nodes() []diagram.Node {
	names := make([]diagram.Name, len(p.texts))
	for v, text := range p.texts {
		names[v] = diagram.MeasureName(text.Value, p.room)
	}
	nodes := make([]diagram.Node, len(names))
	for v, body := range p.bodies(names) {
		nodes[v] = diagram.Node{At: p.at[v], Body: body, NameSize: names[v].Size}
	}
	return nodes
}

// bodies returns the shape of each vertex, given the size of its name.
func (p *picture) bodies(names []diagram.Name) []diagram.Body {
	em := p.room.Em
	coloured := p.asks(colouring)
	shape := diagram.RingShape
	if p.ovals && !coloured {
		shape = diagram.NoShape
	}
	bodies := diagram.Bodies(slices.Repeat([]diagram.Shape{shape}, len(names)), names, em)
	for v := range bodies {
		switch {
		case p.inside && coloured:
			bodies[v].Radius += float64(colourBand * em)
		case coloured:
			bodies[v] = diagram.Disc(em)
		case !p.inside:
			bodies[v] = diagram.Dot(em)
		}
	}
	return bodies
}

func (p *picture) links() []diagram.Link {
	links := make([]diagram.Link, len(p.Edges))
	for i, e := range p.Edges {
		label := p.written[i].Label.Text
		links[i] = diagram.Link{From: e.From, To: e.To, Heads: p.written[i].Heads, Labelled: label != ""}
		if label != "" {
			links[i].LabelSize = p.room.Measure(naming.Typeset(label), scene.Small)
		}
	}
	return links
}

func (p *picture) style() diagram.Style {
	style := diagram.Style{
		Refined:  p.declared.Edition.Has(edition.GraphRoutes),
		Naming:   p.naming(),
		Numbered: p.numbered(),
		Planar:   p.layout.Value == "planar",
		Sets:     p.ovals,
		Levelled: p.asksForTree(),
	}
	if p.layout.Given || p.placed == nil && (!p.family.Given || p.family.Value.At == nil) && p.shape.IsForest() {
		style.Growth = growths[cmp.Or(p.layout.Value, "tree")]
	}
	return style
}

// numbered says that the solution writes a number on its edges.
func (p *picture) numbered() bool {
	const mostSteps = 200
	return p.asks(euler) && len(p.Edges) <= mostSteps || p.asks(hamilton) && len(p.Names) <= mostSteps
}

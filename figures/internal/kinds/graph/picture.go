package graph

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/traced"
	"bookfig/figures/internal/scene"
)

// arranged is a graph's arrangement. It is mended if it stands in for a wrong picture of edition 1.
type arranged struct {
	arrange.Arrangement
	mended bool
	// names is the value of that key, if the arrangement had to settle it.
	names string
}

// picture is the figure laid out in some room: all that the problem and the solution share.
type picture struct {
	*figure
	room scene.Room
	// texts has what each vertex shows.
	texts []diag.Text
	// ovals says that rows or columns are sets.
	ovals bool
	laid  *diagram.Layout
	// claimed has the spots of the edges' labels, which are slow to find and the same at every step.
	claimed map[int]diagram.Spots
	memory  *traced.Memory
}

// colourBand is the width, in ems, of the colour round a name.
const colourBand = 0.3

// layOut arranges the graph in a room, and keeps the arrangement for pin.
func (g *figure) layOut(room scene.Room) (*picture, error) {
	a, err := g.arrange(room)
	if err != nil {
		return nil, err
	}
	g.drawn = &a
	return newPicture(g, room, a), nil
}

func newPicture(g *figure, room scene.Room, a arranged) *picture {
	return &picture{
		figure: g.withNames(a.names), room: room, texts: g.wrappedNames(a.Wrap), ovals: g.drawsSets(), laid: a.Layout,
		claimed: map[int]diagram.Spots{}, memory: &traced.Memory{},
	}
}

// spotsOf returns where the label of an edge may stand.
func (p *picture) spotsOf(edge int, answer *result) diagram.Spots {
	// A route claims more spots, and its layout must know of those before them.
	if answer != nil {
		return p.laid.ClaimSpots(edge)
	}
	spots, known := p.claimed[edge]
	if !known {
		spots = p.laid.ClaimSpots(edge)
		p.claimed[edge] = spots
	}
	spots.Places = slices.Clone(spots.Places)
	return spots
}

// dress returns the graph as a diagram that has no places yet, with its names wrapped.
func (g *figure) dress(wrap int, room scene.Room) diagram.Diagram {
	reshaped := len(g.wishes.Shapes)+len(g.wishes.Bends) > 0
	d := diagram.Diagram{Nodes: g.nodes(wrap, room), Links: g.links(room), Style: diagram.Style{
		Refined:  g.notes.Given || g.ends.Given || g.path.Given || g.vertexShape.Given || reshaped,
		Naming:   g.naming(),
		Numbered: g.numbered(),
		LabelGap: g.labelGap(),
		Planar:   g.method() == best.Planar,
		Sets:     g.drawsSets() && g.columns.Given,
	}}
	g.makeRoomForTrace(d, room)
	return d
}

func (g *figure) nodes(wrap int, room scene.Room) []diagram.Node {
	nodes := make([]diagram.Node, len(g.Names))
	held := make([]diagram.Name, len(nodes))
	shapes, holds := g.shapes()
	for v, text := range g.wrappedNames(wrap) {
		name := diagram.MeasureName(text.Value, room)
		nodes[v].NameSize = name.Size
		if holds[v] {
			// A vertex that shows no text is still as large as those that do.
			held[v] = diagram.Name{Size: name.Size, Lines: max(1, name.Lines)}
		}
	}
	if g.grows(families.Heap) {
		// Keys move, so each place must hold any of them.
		widest := slices.MaxFunc(held, func(a, b diagram.Name) int { return cmp.Compare(a.Size.X, b.Size.X) })
		for v := range held {
			if holds[v] {
				held[v] = widest
			}
		}
	}
	for _, note := range g.notes.Value {
		if note.Value.Value != "" {
			nodes[g.number[note.Name.Text]].NoteSize = room.Measure(naming.Typeset(note.Value.Value), scene.Small)
		}
	}
	for v, body := range diagram.Bodies(shapes, held, room.Em) {
		switch {
		case !g.fillsVertices() || holds[v] && g.isTraced():
		case holds[v]:
			body = body.Grown(float64(colourBand * room.Em))
		case shapes[v] == diagram.BoxShape:
			body = body.Grown(max(0, diagram.Disc(room.Em).Radius-body.Half().Y))
		default:
			body = diagram.Disc(room.Em)
		}
		nodes[v].Body = body
	}
	return nodes
}

// fillsVertices reports whether the solution tells vertices apart by their fills.
func (g *figure) fillsVertices() bool { return g.asks(colouring) || g.isTraced() }

// shapes returns the shape of each vertex, and whether its name stands in it.
func (g *figure) shapes() (shapes []diagram.Shape, holds []bool) {
	place := g.naming()
	usual := diagram.RingShape
	switch {
	case g.vertexShape.Given:
		usual = diagram.Shape(g.vertexShape.Value)
	case place != diagram.NamedInside:
		usual = diagram.DotShape
	case g.drawsSets() || g.family.Given && g.family.Value.Naming == families.NamesAlone && !g.names.Given:
		usual = diagram.NoShape
	}
	for v := range g.Names {
		shape := cmp.Or(g.wishes.Shapes[v], usual)
		inside := place == diagram.NamedInside && shape != diagram.DotShape || place == diagram.NamedBeside && shape == diagram.NoShape
		// A colour needs a body to fill.
		if shape == diagram.NoShape && g.fillsVertices() {
			shape = diagram.RingShape
		}
		shapes = append(shapes, shape)
		holds = append(holds, inside)
	}
	return shapes, holds
}

func (g *figure) links(room scene.Room) []diagram.Link {
	links := make([]diagram.Link, len(g.Edges))
	for i, e := range g.Edges {
		label := g.written[i].Label.Text
		links[i] = diagram.Link{From: e.From, To: e.To, Heads: g.written[i].Heads, Labelled: label != "", Bend: g.wishes.Bends[i]}
		if label != "" {
			links[i].LabelSize = room.Measure(naming.Typeset(label), scene.Small)
		}
	}
	g.returns.MakeRoom(links, g.numbered(), g.labelled(), room)
	g.atEnds.MakeRoom(links, room)
	return links
}

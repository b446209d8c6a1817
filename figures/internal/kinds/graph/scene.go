package graph

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/hops"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
)

// maxClasses is how many colours a theme tells apart. More are numbered instead.
const maxClasses = 12

// The layers, from the bottom.
const (
	faintLayer = iota
	edgeLayer
	vertexLayer
	nameLayer
)

func (g *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	if g.asks(covering) {
		// Arrows that are no order have no solution to agree with.
		if answer, err := g.solution(); err == nil {
			_, err := g.arrangeOrder(answer.Edges, room)
			if err != nil {
				return nil, err
			}
			return newPicture(g, room, *g.drawn).draw(nil), nil
		}
	}
	p, err := g.layOut(room)
	if err != nil {
		return nil, err
	}
	return p.draw(nil), nil
}

func (g *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	if !g.solve.Given && !g.path.Given {
		return g.drawProblem(room)
	}
	if g.isTraced() {
		return g.drawResult(room)
	}
	answer, err := g.answerToDraw()
	if err != nil {
		return nil, err
	}
	var p *picture
	if g.asks(covering) {
		p, err = g.arrangeOrder(answer.Edges, room)
	} else {
		p, err = g.layOut(room)
	}
	if err != nil {
		return nil, err
	}
	return p.draw(&answer), nil
}

// answerToDraw returns the answer to solve, with the author's path as its walk.
func (g *figure) answerToDraw() (answer result, err error) {
	if g.solve.Given {
		answer, err = g.solution()
	}
	if g.path.Given {
		answer.Walk = g.walk
	}
	return answer, err
}

// draw shows the answer, unless that is nil.
func (p *picture) draw(answer *result) *scene.Scene {
	out := &scene.Scene{Frame: p.laid.Frame, Step: p.laid.Step}
	p.noteDetail(out)
	edges := p.edgeParts()
	out.Anchors = []scene.Family{p.vertexAnchors(), placing.EdgeFamily(edges, p.findEdge), p.drawSets(out)}
	p.drawVertices(out, answer)
	if p.notes.Given {
		out.Anchors = append(out.Anchors, p.drawNotes(out))
	}
	p.drawEdges(out, edges, answer)
	if p.ends.Given {
		out.Anchors = append(out.Anchors, p.atEnds.Draw(out, p.laid, edges, p.findEdge))
	}
	out.Alt, out.Description = p.describe(answer)
	return out
}

// noteDetail tells the print checks of the finest thing that a reader must make out.
func (p *picture) noteDetail(out *scene.Scene) {
	// Vertices that touch are still said to have a gap, of this many parts of the distance between them.
	const parts = 100
	laid := p.laid
	if len(laid.Nodes) > 1 {
		out.Detail = max(laid.Closest/parts, laid.Closest-2*laid.Nodes[0].Body.Radius/laid.Scale)
		out.DetailName = "the gap between two vertices"
	}
	if laid.Style.Planar && laid.Clearance > 0 && laid.Clearance < out.Detail {
		out.Detail = laid.Clearance
		out.DetailName = "the narrowest face"
	}
}

func (p *picture) drawVertices(out *scene.Scene, answer *result) {
	// halfOutline is about half the width of a vertex's outline, in points.
	const halfOutline = 0.5
	coloured := p.asks(colouring) && answer != nil
	filled := coloured && slices.Max(answer.colours) < maxClasses
	shapes, holds := p.shapes()
	for v, node := range p.laid.Nodes {
		centre := p.laid.Centre(v)
		shape := scene.Shape{Part: "vertex " + p.Names[v], Role: scene.Node, Layer: vertexLayer, Path: node.Body.Outline(centre)}
		switch {
		case filled:
			shape.Role = scene.Class
			shape.Variant = answer.colours[v]
		case shapes[v] == diagram.DotShape && !p.fillsVertices():
			shape.Role = scene.Dot
		}
		if shapes[v] != diagram.NoShape {
			out.Shapes = append(out.Shapes, shape)
		}
		if filled && holds[v] {
			// Type is hard to read on a dark or hatched fill, so the colour is a band round it.
			inner := node.Body.Grown(-(float64(colourBand*p.room.Em) + halfOutline))
			out.Shapes = append(out.Shapes, scene.Shape{Role: scene.Paper, Layer: nameLayer, Path: inner.Outline(centre)})
		}
		if p.texts[v].Value != "" {
			name := scene.Label{Part: shape.Part, Role: scene.Text, Text: p.texts[v], Places: p.namePlaces(v)}
			out.Labels = append(out.Labels, name)
		}
	}
	if coloured && !filled {
		for v, colour := range answer.colours {
			number := diag.Text{Value: strconv.Itoa(colour + 1)}
			out.Labels = append(out.Labels, scene.Label{Role: scene.Bold, Text: number, Places: p.laid.PlacesBeside(v)})
		}
	}
}

func (p *picture) namePlaces(v int) []scene.Place {
	if p.ovals && p.laid.Nodes[v].Body.Lines == 0 && p.lineOf[v] >= 0 {
		return []scene.Place{{At: p.laid.Centre(v), Side: p.sideInSet(p.lineOf[v]), Gap: p.laid.Nodes[v].Body.Half().Y}}
	}
	return p.laid.NamePlaces(v)
}

func (p *picture) drawNotes(out *scene.Scene) scene.Family {
	var parts []scene.Part
	for _, note := range p.notes.Value {
		if note.Value.Value == "" {
			continue
		}
		v := p.number[note.Name.Text]
		part := scene.Part{Name: "note " + p.Names[v], At: p.laid.Centre(v), Radius: p.laid.Nodes[v].Body.Half().Y}
		parts = append(parts, part)
		out.Labels = append(out.Labels, scene.Label{
			Part: part.Name, Owner: "vertex " + p.Names[v], Role: scene.Small, Text: naming.Shown(note.Value), Places: p.laid.NotePlaces(v),
		})
	}
	return scene.Listed("note", parts...)
}

func (p *picture) drawEdges(out *scene.Scene, parts []scene.Part, answer *result) {
	roles := p.edgeRoles(answer)
	weights := make([]diagram.Spots, len(parts))
	lines := make([]scene.Shape, len(parts))
	for i, part := range parts {
		written := p.written[i]
		shape := scene.Shape{Part: part.Name, Role: roles[i], Layer: edgeLayer, Path: p.laid.Routes[i], Heads: written.Heads}
		lines[i] = shape
		if shape.Role == scene.Faint {
			shape.Layer = faintLayer
		}
		out.Shapes = append(out.Shapes, shape)
		if written.Label.Text != "" {
			weights[i] = p.spotsOf(i, answer)
			weight := scene.Label{Part: part.Name, Role: scene.Small, Text: written.Label.Shown(), Places: weights[i].Places}
			out.Labels = append(out.Labels, weight)
		}
	}
	if answer != nil && (p.asks(euler) || p.asks(hamilton) || p.path.Given) {
		drawing := hops.Drawing{
			Laid: p.laid, Edges: p.Edges, Lines: lines, Weights: weights,
			Returns: p.returns, Numbered: p.numbered(), Weighted: p.labelled(),
		}
		drawing.Draw(out, answer.Walk)
	}
}

func (p *picture) edgeRoles(answer *result) []scene.Role {
	// Euler's route takes every edge, so weight would tell the reader nothing.
	if answer == nil || p.asks(colouring) && !p.path.Given || p.asks(euler) || p.asks(covering) {
		return slices.Repeat([]scene.Role{scene.Edge}, len(p.Edges))
	}
	roles := slices.Repeat([]scene.Role{scene.Faint}, len(p.Edges))
	for _, i := range answer.Edges {
		roles[i] = scene.Chosen
	}
	return roles
}

// labelGap returns how many points labels stand off their edges, to clear what the solution adds. It holds in the problem too.
func (g *figure) labelGap() float64 {
	const forArrowhead, forHeavyLine, forTrail, forSlash = 1.8, 0.6, 1.4, 2.8
	switch {
	case g.numbered():
		return forArrowhead
	case g.runs(graphtrace.MaxFlow):
		return forSlash
	case g.isTraced() || g.grows(families.Huffman):
		return forTrail
	case g.solve.Given && !g.asks(covering) || g.path.Given:
		return forHeavyLine
	}
	return 0
}

package graphfile

// This file says what a parsed DOT file shows.

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

func isInvisible(style token) bool { return strings.Contains(style.text, "invis") }

func (p *dotParser) graph() (Graph, error) {
	g := Graph{Flow: p.flow, DOT: true}
	names := p.names()
	joined := make([]bool, len(names))
	var edges []edgelist.Edge
	for _, e := range p.edges {
		if isInvisible(e.style) {
			p.passOver("invisible edges", e.style.pos)
			continue
		}
		joined[e.from], joined[e.to] = true, true
		edges = append(edges, p.edge(e, names))
	}
	for v, vertex := range p.vertices {
		if isInvisible(vertex.style) && !joined[v] {
			continue
		}
		name := edgelist.Whole(names[v], vertex.name.pos)
		g.Edges = append(g.Edges, edgelist.Edge{From: name})
		if label := p.vertexLabel(vertex); label.Value != name.Text {
			g.Labels = append(g.Labels, edgelist.Entry[diag.Text]{Name: name, Value: label})
		}
	}
	g.Edges = append(g.Edges, edges...)
	if p.passedOver != nil {
		g.Notes = []*diag.Error{p.note()}
	}
	return g, p.fault
}

// names returns what to call each vertex. Those that differ only in their spaces are told apart by primes.
func (p *dotParser) names() []string {
	names := make([]string, len(p.vertices))
	taken := map[string]bool{}
	for v, vertex := range p.vertices {
		names[v] = vertexName(vertex.name.text)
		for taken[names[v]] {
			names[v] += "'"
		}
		taken[names[v]] = true
	}
	return names
}

func (p *dotParser) vertexLabel(v dotVertex) diag.Text {
	label := v.label
	if label.sort == end || label.text == `\N` {
		label = v.name
	}
	switch {
	case isInvisible(v.style) || v.shape.text == "point":
		label.text = ""
	case label.sort != marked && strings.HasSuffix(v.shape.text, "record"):
		label.text = fromRecord(label.text)
	}
	return diag.Text{Value: p.label(label, map[string]string{`\N`: v.name.text, `\G`: p.name}), Pos: label.pos}
}

// label returns the text to set for a token. Names has what \N and its like stand for.
func (p *dotParser) label(t token, names map[string]string) string {
	// A default label is repeated for every vertex or edge, and names are repeated within it.
	size := len(t.text)
	for sign, name := range names {
		size += strings.Count(t.text, sign) * len(name)
	}
	p.labelBytes += size
	switch {
	case size > spec.MaxText || p.labelBytes > maxBytes:
		p.fail(t.pos.Errorf("the labels are too long: the limit is %d bytes for one, and %d MB for all", spec.MaxText, maxBytes/megabyte).
			Hintf("shorten them"))
		return ""
	case t.sort == marked:
		return fromHTML(t.text)
	}
	return fromDOT(t.text, names)
}

func (p *dotParser) edge(e dotEdge, names []string) edgelist.Edge {
	edge := edgelist.Edge{From: edgelist.Whole(names[e.from], e.pos), To: edgelist.Whole(names[e.to], e.pos)}
	if e.label.text != "" && p.fault == nil {
		tail, head, link := p.vertices[e.from].name.text, p.vertices[e.to].name.text, "--"
		if p.directed {
			link = "->"
		}
		text := p.label(e.label, map[string]string{`\T`: tail, `\H`: head, `\E`: tail + link + head, `\G`: p.name})
		edge.Label = edgelist.Whole(text, e.label.pos)
	}
	dir := e.dir.text
	if dir == "" && p.directed {
		dir = "forward"
	}
	atEnd := (dir == "forward" || dir == "both") && e.arrowhead.text != "none"
	atStart := dir == "back" || dir == "both"
	switch {
	case atEnd && atStart:
		edge.Heads = scene.HeadAtStart | scene.HeadAtEnd
	case atStart:
		edge.From, edge.To = edge.To, edge.From
		edge.Heads = scene.HeadAtEnd
	case atEnd:
		edge.Heads = scene.HeadAtEnd
	}
	return edge
}

func (p *dotParser) note() *diag.Error {
	names := make([]string, len(p.passedOver))
	for i, t := range p.passedOver {
		names[i] = t.text
	}
	return p.passedOver[0].pos.Errorf("passed over in this file: %s", prose.List(names, "and")).
		Hintf("DOT gives vertices, edges, labels, direction and rankdir; the theme and the spec give the look, and a weight is a label")
}

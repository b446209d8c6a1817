package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
	solver "bookfig/solvers/graph"
)

func countVertices(n int) string { return prose.Count(n, "vertex", "vertices") }

// spokenNames returns what to call each vertex: what it shows, or else its name.
func (g *figure) spokenNames() []string {
	names := make([]string, len(g.Names))
	for v, mention := range g.mentions {
		names[v] = spoken.Text(mention.Text)
	}
	for _, label := range g.labels.Value {
		v := g.number[label.Name.Text]
		names[v] = cmp.Or(spoken.Text(label.Value.Value), names[v])
	}
	return names
}

// describe returns alt text, as full as 100 words allow, and a description that lists the edges.
// It tells only what the picture shows, so a problem's gives nothing away.
func (p *picture) describe(answer *result) (alt, description string) {
	const mostListed = 300
	names := p.spokenNames()
	summary := p.summary()
	if p.asks(covering) && answer != nil {
		summary = p.summaryOfOrder()
	}
	var edges, brief, full string
	if len(p.Edges) <= mostListed {
		edges = p.listEdges(names) + p.listNotes(names) + p.listEnds(names)
	}
	if answer != nil && p.solve.Given && !p.asks(covering) {
		brief, full = p.describeAnswer(answer, names)
	}
	if answer != nil && p.path.Given {
		walk, stops := p.describePath(names)
		brief, full = brief+" "+walk, stops+" "+full
	}
	join := func(sentences ...string) string {
		return naming.SingleSpaced(strings.Join(sentences, " "))
	}
	description = join(summary, edges, brief, full)
	if p.naming() == diagram.Unnamed {
		edges, full = "", ""
	}
	alt = spoken.FirstThatFits(join(summary, edges, brief, full), join(summary, brief, full), join(summary, brief))
	if description == alt {
		description = ""
	}
	return alt, description
}

// summary says what sort of graph it is, in at least ten words.
func (p *picture) summary() string {
	counts := countVertices(len(p.Names)) + " and " + prose.Count(len(p.Edges), "edge")
	if known := p.family.Value; known != nil {
		look := ""
		if slices.Equal(p.drawn.Plan.At, known.At) {
			look = ", drawn " + known.Look
		} else if p.laid.Clearance > 0 {
			look = ", drawn without crossings"
		}
		return fmt.Sprintf("A diagram of %s%s. It has %s.", known.Title, look, counts)
	}
	if p.ovals {
		return p.summaryOfSets()
	}
	noun := "graph"
	if p.asksForTree() && p.shape.IsForest() {
		noun = "rooted tree"
		if len(p.Edges) < len(p.Names)-1 {
			noun = "forest"
		}
	}
	if len(p.Edges) > 0 && p.everyEdge(func(e solver.Edge) bool { return e.Directed }) {
		noun = "directed " + noun
	}
	if p.weighted() {
		noun = "weighted " + noun
	}
	look := ""
	switch {
	case p.placed != nil:
		look = ", in " + prose.Count(len(p.placed), p.lineWord())
	case p.method() == best.Layers:
		look = ", in layers"
	case p.method() == best.Circle:
		look = ", round a circle"
	case p.method() == best.Planar:
		look = ", drawn without crossings"
	}
	return fmt.Sprintf("A diagram of a %s with %s%s.", noun, counts, look)
}

func (p *picture) summaryOfSets() string {
	// mostCounted is enough for spoken.FirstFew to show that there are more.
	const mostCounted = 13
	var sizes []string
	for column := range min(len(p.placed), mostCounted) {
		sizes = append(sizes, fmt.Sprint(len(p.members(column))))
	}
	count, arrows := prose.Count(len(p.placed), "set"), prose.Count(len(p.Edges), "arrow")
	standing := "side by side"
	if p.rows.Given {
		standing = "one above another"
	}
	return fmt.Sprintf("A diagram of %s %s, with %s elements, joined by %s.", count, standing, spoken.FirstFew(sizes), arrows)
}

func (p *picture) summaryOfOrder() string {
	return fmt.Sprintf("A Hasse diagram of %s and %s, each of which rises from an element to one that covers it.",
		prose.Count(len(p.Names), "element"), prose.Count(len(p.Edges), "line"))
}

func (p *picture) listEnds(names []string) string {
	var values []string
	for _, end := range p.atEnds {
		near, far := p.Edges[end.Edge].From, p.Edges[end.Edge].To
		if end.Finish {
			near, far = far, near
		}
		values = append(values, spoken.Text(end.Value.Value)+" at "+names[near]+" towards "+names[far])
	}
	return spoken.SentenceIfAny("The ends of edges show", strings.Join(values, ", "))
}

func (p *picture) listNotes(names []string) string {
	var notes []string
	for _, note := range p.notes.Value {
		if note.Value.Value != "" {
			notes = append(notes, spoken.Text(note.Value.Value)+" at "+names[p.number[note.Name.Text]])
		}
	}
	return spoken.SentenceIfAny("The notes are", strings.Join(notes, ", "))
}

// describePath returns a sentence on the author's walk, and one that spells it out.
func (p *picture) describePath(names []string) (brief, full string) {
	var stops []string
	for _, v := range p.walk.Vertices {
		stops = append(stops, names[v])
	}
	brief = fmt.Sprintf("Heavy arrows trace a walk along %s.", prose.Count(len(p.walk.Edges), "edge"))
	return brief, spoken.SentenceIfAny("It runs", strings.Join(stops, ", "))
}

func (p *picture) listEdges(names []string) string {
	var lines, arrows, lone []string
	for i, e := range p.Edges {
		wording := names[e.From] + " to " + names[e.To]
		if e.From == e.To {
			wording = names[e.From] + " to itself"
		}
		if p.written[i].Heads == scene.HeadAtStart|scene.HeadAtEnd {
			wording += " both ways"
		}
		if label := p.written[i].Label.Text; label != "" {
			wording += " (" + spoken.Text(label) + ")"
		}
		if p.written[i].Heads == 0 {
			lines = append(lines, wording)
		} else {
			arrows = append(arrows, wording)
		}
	}
	for v, branches := range p.branches {
		if !slices.ContainsFunc(branches, func(w int) bool { return w != placement.Gap }) {
			lone = append(lone, names[v])
			if len(p.copies[p.mentions[v].Text]) > 1 {
				lone[len(lone)-1] += fmt.Sprintf(" in %s %d", p.lineWord(), p.lineOf[v]+1)
			}
		}
	}
	return spoken.SentenceIfAny("Edges join", strings.Join(lines, ", ")) +
		spoken.SentenceIfAny("Arrows lead from", strings.Join(arrows, ", ")) +
		spoken.SentenceIfAny("Nothing is joined to", spoken.FirstFew(lone))
}

// describeAnswer returns a sentence on what is marked, and one that spells it out.
func (p *picture) describeAnswer(a *result, names []string) (brief, full string) {
	var stops, pairs []string
	for _, v := range a.Vertices {
		stops = append(stops, names[v])
	}
	for _, i := range a.Edges {
		pairs = append(pairs, names[p.Edges[i].From]+" to "+names[p.Edges[i].To])
	}
	route := spoken.SentenceIfAny("It runs", strings.Join(stops, ", "))
	chosen := spoken.SentenceIfAny("They join", strings.Join(pairs, ", "))
	switch p.solve.Value.Name {
	case colouring:
		classes := make([][]string, slices.Max(a.colours)+1)
		groups := []string{}
		for v, colour := range a.colours {
			classes[colour] = append(classes[colour], names[v])
		}
		for _, class := range classes {
			groups = append(groups, prose.List(class, "and"))
		}
		brief = fmt.Sprintf("The vertices are in %s, the fewest that make neighbours differ.", prose.Count(len(classes), "colour"))
		return brief, spoken.SentenceIfAny("The colour classes are", strings.Join(groups, "; "))
	case euler:
		return fmt.Sprintf("Arrows trace an Euler %s, which takes every edge once.", routeWord(a.Walk)), route
	case hamilton:
		return fmt.Sprintf("Heavy arrows trace a Hamilton %s, which visits every vertex once.", routeWord(a.Walk)), route
	case matching:
		return fmt.Sprintf("Heavy edges mark a largest matching, of size %d.", len(a.Edges)), chosen
	case spanningTree:
		return fmt.Sprintf("Heavy edges mark a minimum spanning tree, of weight %s.", p.spokenWeight(a.size)), chosen
	}
	return fmt.Sprintf("Heavy edges mark a shortest path, of length %s.", p.spokenWeight(a.size)), route
}

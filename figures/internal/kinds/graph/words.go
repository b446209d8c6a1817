package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/internal/prose"
	solver "bookfig/solvers/graph"
)

func countVertices(n int) string { return prose.Count(n, "vertex", "vertices") }

// spoken returns what to call each vertex: what it shows, or else its name.
func (s *sheet) spoken() []string {
	names := make([]string, len(s.Names))
	for v, mention := range s.mentions {
		names[v] = spoken.Text(mention.text)
	}
	for _, label := range s.labels.Value {
		v := s.number[label.name.text]
		names[v] = cmp.Or(spoken.Text(label.value.Value), names[v])
	}
	return names
}

// describe returns alt text, as full as 100 words allow, and a description that lists the edges.
// It tells only what the picture shows, so a problem's gives nothing away.
func (s *sheet) describe(answer *graphAnswer) (alt, description string) {
	const mostListed = 300
	names := s.spoken()
	summary := s.summary()
	var edges, brief, full string
	if len(s.Edges) <= mostListed {
		edges = s.listEdges(names)
	}
	if answer != nil {
		brief, full = s.describeAnswer(answer, names)
	}
	join := func(sentences ...string) string {
		return naming.SingleSpaced(strings.Join(sentences, " "))
	}
	description = join(summary, edges, brief, full)
	if s.namesPlace() == "none" {
		edges, full = "", ""
	}
	alt = spoken.FirstThatFits(join(summary, edges, brief, full), join(summary, brief, full), join(summary, brief))
	if description == alt {
		description = ""
	}
	return alt, description
}

// summary says what sort of graph it is, in at least ten words.
func (s *sheet) summary() string {
	counts := countVertices(len(s.Names)) + " and " + prose.Count(len(s.Edges), "edge")
	if family := s.family.Value; family != nil {
		look := ""
		if slices.Equal(s.spots, family.at) {
			look = ", drawn " + family.look
		} else if s.clearance > 0 {
			look = ", drawn without crossings"
		}
		return fmt.Sprintf("A diagram of %s%s. It has %s.", family.title, look, counts)
	}
	if s.ovals {
		var sizes []string
		for _, column := range s.placed[:min(len(s.placed), 13)] {
			sizes = append(sizes, fmt.Sprint(len(slices.DeleteFunc(slices.Clone(column), func(v int) bool { return v < 0 }))))
		}
		return fmt.Sprintf("A diagram of %s side by side, with %s elements, joined by %s.", prose.Count(len(s.placed), "set"), spoken.FirstFew(sizes), prose.Count(len(s.Edges), "arrow"))
	}
	sort := "graph"
	if strings.HasPrefix(s.layout.Value, "tree") && len(s.Edges) == len(s.Names)-len(s.Components()) {
		sort = "rooted tree"
		if len(s.Edges) < len(s.Names)-1 {
			sort = "forest"
		}
	}
	if len(s.Edges) > 0 && s.everyEdge(func(e solver.Edge) bool { return e.Directed }) {
		sort = "directed " + sort
	}
	if len(s.Edges) > 0 && s.everyEdge(func(e solver.Edge) bool { return e.Weight != nil }) {
		sort = "weighted " + sort
	}
	look := ""
	switch {
	case s.rows.Given:
		look = ", in " + prose.Count(len(s.placed), "row")
	case s.columns.Given:
		look = ", in " + prose.Count(len(s.placed), "column")
	case s.layout.Value == "circle":
		look = ", round a circle"
	case s.layout.Value == "planar":
		look = ", drawn without crossings"
	}
	return fmt.Sprintf("A diagram of a %s with %s%s.", sort, counts, look)
}

func (s *sheet) listEdges(names []string) string {
	var lines, arrows, lone []string
	for i, e := range s.Edges {
		phrase := names[e.From] + " to " + names[e.To]
		if e.From == e.To {
			phrase = names[e.From] + " to itself"
		}
		if s.written[i].heads == scene.HeadAtStart|scene.HeadAtEnd {
			phrase += " both ways"
		}
		if label := s.written[i].label.text; label != "" {
			phrase += " (" + spoken.Text(label) + ")"
		}
		if s.written[i].heads == 0 {
			lines = append(lines, phrase)
		} else {
			arrows = append(arrows, phrase)
		}
	}
	for v, branches := range s.branches {
		if !slices.ContainsFunc(branches, func(w int) bool { return w >= 0 }) {
			lone = append(lone, names[v])
			if len(s.copies[s.mentions[v].text]) > 1 {
				lone[len(lone)-1] += fmt.Sprint(" in column ", s.lineOf[v]+1)
			}
		}
	}
	return spoken.SentenceIfAny("Edges join", strings.Join(lines, ", ")) + spoken.SentenceIfAny("Arrows lead from", strings.Join(arrows, ", ")) + spoken.SentenceIfAny("Nothing is joined to", spoken.FirstFew(lone))
}

// describeAnswer returns a sentence on what is marked, and one that spells it out.
func (s *sheet) describeAnswer(a *graphAnswer, names []string) (brief, full string) {
	var stops, pairs []string
	for _, v := range a.Vertices {
		stops = append(stops, names[v])
	}
	for _, i := range a.Edges {
		pairs = append(pairs, names[s.Edges[i].From]+" to "+names[s.Edges[i].To])
	}
	route := spoken.SentenceIfAny("It runs", strings.Join(stops, ", "))
	chosen := spoken.SentenceIfAny("They join", strings.Join(pairs, ", "))
	switch s.solve.Value.name {
	case "colouring":
		classes := make([][]string, slices.Max(a.colours)+1)
		groups := []string{}
		for v, colour := range a.colours {
			classes[colour] = append(classes[colour], names[v])
		}
		for _, class := range classes {
			groups = append(groups, prose.List(class, "and"))
		}
		return fmt.Sprintf("The vertices are in %s, the fewest that make neighbours differ.", prose.Count(len(classes), "colour")), spoken.SentenceIfAny("The colour classes are", strings.Join(groups, "; "))
	case "euler":
		return fmt.Sprintf("Arrows trace an Euler %s, which takes every edge once.", routeWord(a.Walk)), route
	case "hamilton":
		return fmt.Sprintf("Heavy arrows trace a Hamilton %s, which visits every vertex once.", routeWord(a.Walk)), route
	case "matching":
		return fmt.Sprintf("Heavy edges mark a largest matching, of size %d.", len(a.Edges)), chosen
	case "spanning-tree":
		return fmt.Sprintf("Heavy edges mark a minimum spanning tree, of weight %s.", a.size.RatString()), chosen
	}
	return fmt.Sprintf("Heavy edges mark a shortest path, of length %s.", a.size.RatString()), route
}

package graph

import (
	"cmp"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/naming"
)

// namings has the meaning of each value of the key names.
var namings = map[string]diagram.Naming{"beside": diagram.NamedBeside, "inside": diagram.NamedInside, "none": diagram.Unnamed}

// naming returns where the vertices' names go.
func (g *figure) naming() diagram.Naming {
	shape, ofFamily := diagram.Shape(g.vertexShape.Value), families.NamesHidden
	if g.family.Given {
		ofFamily = g.family.Value.Naming
	}
	switch {
	case g.names.Given:
		return namings[g.names.Value]
	case shape == diagram.NoShape || g.isTraced() && shape != diagram.DotShape:
		return diagram.NamedInside
	case g.family.Given && ofFamily == families.NamesHidden && !g.labels.Given &&
		g.solve.Value.Ends == nil && !g.isTraced() && !g.path.Given:
		return diagram.Unnamed
	case shape == diagram.DotShape:
		return diagram.NamedBeside
	case g.vertexShape.Given || ofFamily == families.NamesInside || ofFamily == families.NamesAlone:
		return diagram.NamedInside
	case ofFamily == families.NamesBeside:
		return diagram.NamedBeside
	case g.asks(colouring):
		return diagram.NamedBeside
	case g.drawsSets() || !g.labels.Given && slices.ContainsFunc(g.Names, isWord) || g.file.Given && len(g.ownLabels) > 0:
		return diagram.NamedInside
	case g.fromDOT || g.declared.Edition.Has(edition.GraphLayout) && g.wantsRings():
		return diagram.NamedInside
	}
	return diagram.NamedBeside
}

// isWord tells a word from a symbol or a short code.
func isWord(name string) bool {
	return !strings.Contains(naming.Typeset(name), "$") && naming.LongestWord(name) > 2
}

// shownNames returns the text of each vertex, which is empty if it has none.
func (g *figure) shownNames() []diag.Text {
	texts := make([]diag.Text, len(g.Names))
	if g.naming() == diagram.Unnamed {
		return texts
	}
	for v, mention := range g.mentions {
		texts[v] = mention.Shown()
	}
	for _, label := range g.labels.Value {
		texts[g.number[label.Name.Text]] = naming.Shown(label.Value)
	}
	return texts
}

// nameWidths returns how many letters wide each vertex's text is.
func (g *figure) nameWidths() []int {
	widths := make([]int, len(g.Names))
	for v, text := range g.shownNames() {
		widths[v] = naming.WidthInLetters(text.Value)
	}
	return widths
}

// wrappedNames returns the vertices' texts in lines of at most so many letters.
func (g *figure) wrappedNames(wrap int) []diag.Text {
	texts := g.shownNames()
	for v := range texts {
		texts[v].Value = arrange.Wrap(texts[v].Value, wrap, naming.WidthInLetters)
	}
	return texts
}

// wraps lists the lengths of line to try. An author who places every vertex also decides on that.
func (g *figure) wraps() []int {
	if g.wrap.Given || g.allPinned() {
		return []int{g.wrap.Value}
	}
	var texts []string
	for _, text := range g.shownNames() {
		texts = append(texts, text.Value)
	}
	return arrange.Wraps(texts, naming.WidthInLetters)
}

// expandRanges gives each vertex of a range, such as 1..4, the range's text.
func (g *figure) expandRanges(entries []edgelist.Entry[diag.Text]) []edgelist.Entry[diag.Text] {
	var expanded []edgelist.Entry[diag.Text]
	for _, entry := range entries {
		names := []string{entry.Name.Text}
		if _, known := g.number[entry.Name.Text]; !known {
			if run, ok := naming.Range(entry.Name.Text); ok && len(expanded)+run.Len() <= edgelist.MaxVertices {
				names = run.Names()
			}
		}
		for _, entry.Name.Text = range names {
			expanded = append(expanded, entry)
		}
	}
	return expanded
}

// mendNames writes out the ranges in lists of vertices, and mends or refuses slips.
func (g *figure) mendNames() error {
	given := edgelist.Graph{
		Edges: g.edges.Value, Vertices: g.vertices.Value, Lines: g.lines(),
		Pinned: edgelist.NamesIn(g.at.Value), Labelled: edgelist.NamesIn(g.labels.Value),
		Tree: g.asksForTree(), Weighted: g.asksForWeight(),
	}
	if g.family.Given {
		given.Known = g.family.Value.Names
	}
	if g.file.Given {
		// A file's names are exact, and no slips.
		given.Edges = nil
		for _, e := range g.edges.Value {
			given.Known = append(given.Known, e.From.Text, cmp.Or(e.To.Text, e.From.Text))
		}
	}
	err := given.Mend()
	g.vertices.Value = given.Vertices
	g.linesKey().Value = given.Lines
	return err
}

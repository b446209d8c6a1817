package graph

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/naming"
)

// namings has the meaning of each value of the key names.
var namings = map[string]diagram.Naming{"beside": diagram.NamedBeside, "inside": diagram.NamedInside, "none": diagram.Unnamed}

// naming returns where the vertices' names go.
func (g *figure) naming() diagram.Naming {
	switch {
	case g.names.Given:
		return namings[g.names.Value]
	case g.family.Given && !g.labels.Given && g.solve.Value.ends == nil:
		return diagram.Unnamed
	case g.asks(colouring):
		return diagram.NamedBeside
	case g.drawsSets() || !g.labels.Given && slices.ContainsFunc(g.Names, isWord):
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
		texts[v] = mention.shown()
	}
	for _, label := range g.labels.Value {
		texts[g.number[label.name.text]] = naming.Shown(label.value)
	}
	return texts
}

// shown returns a word as it is set. Finding a word's own place is slow, so in a long string it gets the string's.
func (w word) shown() diag.Text {
	const longString = 2000
	switch {
	case w.text == "":
		return diag.Text{}
	case len(w.source.Value) > longString || w.source.Pos.Line > longString:
		return diag.Text{Value: naming.Typeset(w.text), Pos: w.source.Pos}
	}
	return diag.Text{Value: naming.Typeset(w.text), Pos: w.pos()}
}

// nameWidths returns how many letters wide each vertex's text is.
func (g *figure) nameWidths() []int {
	widths := make([]int, len(g.Names))
	for v, text := range g.shownNames() {
		widths[v] = naming.WidthInLetters(text.Value)
	}
	return widths
}

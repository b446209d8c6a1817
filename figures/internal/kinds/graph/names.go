package graph

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
)

// namesPlace returns beside, inside or none.
func (g *figure) namesPlace() string {
	isWord := func(name string) bool {
		return !strings.Contains(naming.Typeset(name), "$") && naming.LongestWord(name) > 2
	}
	switch {
	case g.names.Given:
		return g.names.Value
	case g.family.Given && !g.labels.Given && g.solve.Value.ends == nil:
		return "none"
	case g.solve.Value.name == "colouring":
		return "beside"
	case g.drawsSets() || !g.labels.Given && slices.ContainsFunc(g.Names, isWord):
		return "inside"
	}
	return "beside"
}

// shownNames returns the text of each vertex, which is empty if it has none.
func (g *figure) shownNames() []diag.Text {
	texts := make([]diag.Text, len(g.Names))
	if g.namesPlace() == "none" {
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
func (w graphWord) shown() diag.Text {
	const longString = 2000
	switch {
	case w.text == "":
		return diag.Text{}
	case len(w.source.Value) > longString || w.source.Pos.Line > longString:
		return diag.Text{Value: naming.Typeset(w.text), Pos: w.source.Pos}
	}
	return diag.Text{Value: naming.Typeset(w.text), Pos: w.pos()}
}

func (g *figure) longestName() int {
	longest := 1
	for _, text := range g.shownNames() {
		longest = max(longest, naming.WidthInLetters(text.Value))
	}
	return longest
}

package graph

// This file reads lists of vertices in the light of the edges, which alone can tell a range from a name like it.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
)

// nameSet is some names.
type nameSet map[string]bool

// usedNames returns the names that the edges, the family or at speak of.
func (g *figure) usedNames() nameSet {
	used := nameSet{}
	for _, e := range g.edges.Value {
		used[e.from.text] = true
		used[e.to.text] = true
	}
	if g.family.Value != nil {
		for _, name := range g.family.Value.names {
			used[name] = true
		}
	}
	for _, pin := range g.at.Value {
		used[pin.name.text] = true
	}
	return used
}

// expandLists writes out the ranges in vertices, rows and columns.
func (g *figure) expandLists() (err error) {
	used := g.usedNames()
	for _, label := range g.labels.Value {
		// Labelled dots are a vertex, but a labelled range may stand for its members.
		if naming.IsEllipsis(label.name.text) {
			used[label.name.text] = true
		}
	}
	g.rows.Value = used.breakLine(g.rows.Value)
	g.columns.Value = used.breakLine(g.columns.Value)
	g.vertices.Value, err = used.expand(g.vertices.Value, maxVertices)
	room := maxVertices
	for i, line := range g.lines() {
		if err != nil {
			break
		}
		g.lines()[i], err = used.expand(line, room)
		room -= len(g.lines()[i])
	}
	return err
}

// breakLine makes several lines of a lone one such as a b; c d or a b | c d.
func (used nameSet) breakLine(lines [][]word) [][]word {
	if len(lines) != 1 {
		return lines
	}
	broken := [][]word{nil}
	for _, w := range lines[0] {
		isBreak := slices.Contains([]string{"|", "/", `\\`}, w.text) && used.isStray(w)
		if !isBreak {
			broken[len(broken)-1] = append(broken[len(broken)-1], w)
		}
		if isBreak || strings.HasPrefix(strings.TrimLeft(w.after(), " "), ";") {
			broken = append(broken, nil)
		}
	}
	return slices.DeleteFunc(broken, func(line []word) bool { return line == nil })
}

// isStray reports whether a word is unknown to a graph that has edges, and not marked as a name by quotes.
func (used nameSet) isStray(w word) bool { return len(used) > 0 && !used[w.text] && !w.quoted() }

func (used nameSet) expand(listed []word, most int) ([]word, error) {
	// V = {a, b, c} is its right side.
	if len(listed) == 3 && listed[1].text == "=" && strings.HasPrefix(listed[2].text, "{") && used.isStray(listed[1]) {
		listed = listed[2:]
	}
	var words []word
	var texts []string
	for i, w := range listed {
		isConjunction := w.text == "and" && i > 0 && i == len(listed)-2 && used[listed[i-1].text]
		if isConjunction && used.isStray(w) {
			continue
		}
		for _, text := range used.namesIn(w.text, len(listed) == 1) {
			words = append(words, w)
			texts = append(texts, text)
		}
		if len(texts) > most {
			return nil, tooManyVertices(w.pos())
		}
	}
	items, err := naming.List{
		Texts: texts, Most: most,
		Place:   func(i int) diag.Pos { return words[i].pos() },
		Literal: func(text string) bool { return used[text] },
	}.Expand()
	expanded := make([]word, len(items))
	for i, item := range items {
		expanded[i] = words[item.From]
		expanded[i].text = item.Name
	}
	return expanded, err
}

// namesIn returns the names in an item that no edge knows, if it is a range like 1-5 or a list like {a, b} of those they do.
func (used nameSet) namesIn(text string, alone bool) []string {
	isUsed := func(name string) bool { return used[name] }
	if used[text] {
		return []string{text}
	}
	if run, ok := naming.DashedRange(text); ok && run.Len() <= maxVertices && slices.ContainsFunc(run.Names(), isUsed) {
		return run.Names()
	}
	inner := text
	if alone && strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		inner = text[1 : len(text)-1]
	}
	names := strings.FieldsFunc(inner, separator)
	// A set of vertices has those of the edges, and perhaps more; a name with spaces might have some by chance.
	isList := len(names) > 1 && (inner != text && slices.ContainsFunc(names, isUsed) ||
		!slices.ContainsFunc(names, func(name string) bool { return !used[name] }))
	if isList {
		return names
	}
	return []string{text}
}

// expandLabels gives each vertex of a range, such as 1..4, the range's label.
func (g *figure) expandLabels() {
	var labels []entry[diag.Text]
	for _, label := range g.labels.Value {
		names := []string{label.name.text}
		if _, known := g.number[label.name.text]; !known {
			if run, ok := naming.Range(label.name.text); ok && len(labels)+run.Len() <= maxVertices {
				names = run.Names()
			}
		}
		for _, label.name.text = range names {
			labels = append(labels, label)
		}
	}
	g.labels.Value = labels
}

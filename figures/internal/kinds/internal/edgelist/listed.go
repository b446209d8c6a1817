package edgelist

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
func (g *Graph) usedNames() nameSet {
	used := nameSet{}
	for _, e := range g.Edges {
		used[e.From.Text] = true
		used[e.To.Text] = true
	}
	for _, name := range slices.Concat(g.Known, g.Pinned) {
		used[name] = true
	}
	return used
}

// ExpandLists writes out the ranges in vertices, rows and columns.
func (g *Graph) ExpandLists() (err error) {
	used := g.usedNames()
	for _, name := range g.Labelled {
		// Labelled dots are a vertex, but a labelled range may stand for its members.
		if naming.IsEllipsis(name) {
			used[name] = true
		}
	}
	g.Lines = used.breakLine(g.Lines)
	allListed := namesOf(g.listedWords()).holdsAll(used)
	g.Vertices, err = used.expand(g.Vertices, MaxVertices, allListed)
	room := MaxVertices
	for i, line := range g.Lines {
		if err != nil {
			break
		}
		g.Lines[i], err = used.expand(line, room, allListed)
		room -= len(g.Lines[i])
	}
	return err
}

// breakLine makes several lines of a lone one such as a b; c d or a b | c d.
func (used nameSet) breakLine(lines [][]Word) [][]Word {
	if len(lines) != 1 {
		return lines
	}
	broken := [][]Word{nil}
	for _, w := range lines[0] {
		isBreak := slices.Contains([]string{"|", "/", `\\`}, w.Text) && used.isStray(w)
		if !isBreak {
			broken[len(broken)-1] = append(broken[len(broken)-1], w)
		}
		if isBreak || strings.HasPrefix(strings.TrimLeft(w.after(), " "), ";") {
			broken = append(broken, nil)
		}
	}
	return slices.DeleteFunc(broken, func(line []Word) bool { return line == nil })
}

// isStray reports whether a word is unknown to a graph that has edges, and not marked as a name by quotes.
func (used nameSet) isStray(w Word) bool { return len(used) > 0 && !used[w.Text] && !w.quoted() }

func (used nameSet) holdsAll(others nameSet) bool {
	for name := range others {
		if !used[name] {
			return false
		}
	}
	return true
}

// expand writes out one list. If all the used names are listed, dots stand for none of
// them, and are drawn where they count unevenly or would add a crowd, as in 1 2 ... 100.
func (used nameSet) expand(listed []Word, most int, allListed bool) ([]Word, error) {
	// V = {a, b, c} is its right side.
	if len(listed) == 3 && listed[1].Text == "=" && strings.HasPrefix(listed[2].Text, "{") && used.isStray(listed[1]) {
		listed = listed[2:]
	}
	var words []Word
	var texts []string
	for i, w := range listed {
		isConjunction := w.Text == "and" && i > 0 && i == len(listed)-2 && used[listed[i-1].Text]
		if isConjunction && used.isStray(w) {
			continue
		}
		for _, text := range used.namesIn(w.Text, len(listed) == 1) {
			words = append(words, w)
			texts = append(texts, text)
		}
		if len(texts) > most {
			return nil, TooManyVertices(w.Pos())
		}
	}
	items, err := naming.List{
		Texts: texts, Most: most, KeepDots: allListed,
		Place:   func(i int) diag.Pos { return words[i].Pos() },
		Literal: func(text string) bool { return used[text] },
	}.Expand()
	expanded := make([]Word, len(items))
	for i, item := range items {
		expanded[i] = words[item.From]
		expanded[i].Text = item.Name
	}
	return expanded, err
}

// namesIn returns the names in an item that no edge knows, if it is a range like 1-5 or a list like {a, b} of those they do.
func (used nameSet) namesIn(text string, alone bool) []string {
	isUsed := func(name string) bool { return used[name] }
	if used[text] {
		return []string{text}
	}
	if run, ok := naming.DashedRange(text); ok && run.Len() <= MaxVertices && slices.ContainsFunc(run.Names(), isUsed) {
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

package graph

// This file finds slips that would make a vertex that nobody meant. Each needs evidence from the
// rest of the graph, and none is looked for in a name that is in double quotes, labelled or pinned.

import (
	"regexp"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// listedWords returns the names in vertices, rows and columns, to be changed in place.
func (g *figure) listedWords() (words []*word) {
	for _, line := range append([][]word{g.vertices.Value}, g.lines()...) {
		for i := range line {
			words = append(words, &line[i])
		}
	}
	return words
}

// endWords returns the ends of the edges, to be changed in place.
func (g *figure) endWords() (words []*word) {
	for i := range g.edges.Value {
		words = append(words, &g.edges.Value[i].from, &g.edges.Value[i].to)
	}
	return words
}

func namesOf(words []*word) nameSet {
	names := nameSet{}
	for _, w := range words {
		names[w.text] = true
	}
	return names
}

// meantNames returns the names that the author has shown to be meant just as they are.
func (g *figure) meantNames(words []*word) nameSet {
	meant := nameSet{}
	for _, w := range words {
		if w.quoted() {
			meant[w.text] = true
		}
	}
	for _, pin := range g.at.Value {
		meant[pin.name.text] = true
	}
	for _, label := range g.labels.Value {
		meant[label.name.text] = true
	}
	return meant
}

// mendNames takes the plain reading of a slip where there is one, and refuses the others.
func (g *figure) mendNames() error {
	if err := g.expandLists(); err != nil {
		return err
	}
	listed := g.listedWords()
	words := slices.Concat(listed, g.endWords())
	meant := g.meantNames(words)
	dropFullStops(words, meant)
	if err := g.uniteSpellings(words, namesOf(listed), meant); err != nil {
		return err
	}
	for _, w := range listed {
		meant[w.text] = true
	}
	if err := g.checkEnds(namesOf(words), meant); err != nil {
		return err
	}
	return g.checkMiddles(meant)
}

// checkMiddles refuses a question of weights about edges that are all written like a-3-b.
func (g *figure) checkMiddles(meant nameSet) error {
	edges := g.edges.Value
	if !g.asksForWeight() || len(edges) == 0 || len(edges)%2 != 0 {
		return nil
	}
	isNumber := func(w word) bool {
		_, err := spec.ParseNumber(strings.Trim(w.text, "()[]"))
		return err == nil && !meant[w.text]
	}
	for pair := range slices.Chunk(edges, 2) {
		isChain := pair[0].to == pair[1].from
		if !isChain || !isNumber(pair[0].to) || isNumber(pair[0].from) || isNumber(pair[1].to) {
			return nil
		}
	}
	middle := edges[0].to
	return middle.pos().Errorf("%s would be a vertex, not a weight", diag.Quote(middle.text)).
		Hintf("write a weight like a-b:3, or list such a vertex under vertices")
}

// dropFullStops takes away the end of a sentence: a stop after a name that is used once with it, and elsewhere without.
// Among names that are all symbols, one stop at the very end needs no such evidence.
func dropFullStops(words []*word, meant nameSet) {
	uses := map[string]int{}
	stops, allSymbols := 0, true
	for _, w := range words {
		uses[w.text]++
		allSymbols = allSymbols && naming.LongestWord(w.text) <= 1
		if w.text != gapMark {
			stops += strings.Count(w.text, ".")
		}
	}
	for _, w := range words {
		stem, hasStop := strings.CutSuffix(w.text, ".")
		if !hasStop || stem == "" || strings.HasSuffix(stem, ".") || meant[w.text] || uses[w.text] > 1 {
			continue
		}
		rest := strings.TrimLeft(w.after(), " ")
		endsSentence := rest == "" || rest[0] == '\n'
		if endsSentence && (uses[stem] > 0 || allSymbols && stops == 1 && len(words) > 2) {
			w.text = stem
		}
	}
}

// uniteSpellings makes one vertex of b' and b’. It refuses v_1 beside $v_1$, except in a tree, where names often repeat.
func (g *figure) uniteSpellings(words []*word, listed, meant nameSet) error {
	// first has the first spelling of each look, and spelling what each text is read as.
	first, spelling := map[string]string{}, map[string]string{}
	for _, w := range words {
		if known, ok := spelling[w.text]; ok {
			w.text = known
			continue
		}
		look, typed := naming.Look(w.text), w.text
		twin, hasTwin := first[look]
		switch {
		case !hasTwin:
			first[look] = typed
		case listed[typed] || meant[typed]:
		case naming.Plain(twin) == naming.Plain(typed):
			w.text = twin
		case !g.asksForTree() && !meant[twin]:
			return w.pos().Errorf("%s and %s would be two vertices that look alike", diag.Quote(twin), diag.Quote(typed)).
				Hintf("write one vertex in one way; if they are two, list both under vertices")
		}
		spelling[typed] = w.text
	}
	return nil
}

// gluedWeight is a name with a number stuck to it: b=3, b(3) or b[3].
var gluedWeight = regexp.MustCompile(`^(.+?)(?:[=@](\d[\d./]*\pL*)|\((-?\d[\d./]*\pL*)\)|\[(-?\d[\d./]*\pL*)\])$`)

// checkEnds refuses a weight or a range that is written as the second end of an edge.
// Where a first end has the same form, or the edge leads from b to b=3, such names are the author's habit.
func (g *figure) checkEnds(names, meant nameSet) error {
	edges := g.edges.Value
	isHabit := func(e writtenEdge) bool {
		_, isRange := naming.Range(e.from.text)
		glued := gluedWeight.FindStringSubmatch(e.to.text)
		return isRange || gluedWeight.MatchString(e.from.text) || glued != nil && (glued[1] == e.from.text || e.label.text != "")
	}
	odd := func(e writtenEdge) bool { return strings.ContainsAny(e.to.text, "=@([.…") && !meant[e.to.text] }
	if !slices.ContainsFunc(edges, odd) || slices.ContainsFunc(edges, isHabit) {
		return nil
	}
	// A question of weights, about edges that all end in a number, is evidence too.
	allGlued := g.asksForWeight() &&
		!slices.ContainsFunc(edges, func(e writtenEdge) bool { return !gluedWeight.MatchString(e.to.text) })
	for _, e := range edges {
		if !odd(e) {
			continue
		}
		if glued := gluedWeight.FindStringSubmatch(e.to.text); glued != nil && (names[glued[1]] || allGlued) {
			return e.to.pos().Errorf("%s would be a new vertex, not %s with a weight", diag.Quote(e.to.text), glued[1]).
				Hintf("write a weight like %s-%s:%s, and a name like this in double quotes",
					e.from.text, glued[1], strings.Join(glued[2:], ""))
		}
		run, ok := naming.Range(e.to.text)
		if ok && run.Len() <= len(names) && !slices.ContainsFunc(run.Names(), func(name string) bool { return !names[name] }) {
			return e.to.pos().Errorf("an edge cannot end in the range %s", diag.Quote(e.to.text)).
				Hintf("write an edge to each vertex, and a name like this in double quotes")
		}
	}
	return nil
}

// fileName is a name such as data/road-map.csv. With an arrow or a second extension, it is an edge between files.
var fileName = regexp.MustCompile(`(?i)^(?:\.\.?/)*[^\s.,;<>→←↔"]+\.(?:csv|tsv|dot|gv|txt|edges|xlsx)$`)

func checkNotFile(n *spec.Node) error {
	if name := strings.TrimSpace(n.Text); fileName.MatchString(name) {
		return n.Pos.Errorf("%s looks like a file, not like edges", diag.Quote(name)).
			Hintf("write file: %s, or put the name of such a vertex in double quotes", name)
	}
	return nil
}

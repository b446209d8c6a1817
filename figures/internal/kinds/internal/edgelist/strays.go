package edgelist

// This file finds slips that would make a vertex that nobody meant. Each needs evidence from the
// rest of the graph, and none is looked for in a name that is in double quotes, labelled or pinned.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// listedWords returns the names in vertices, rows and columns, to be changed in place.
func (g *Graph) listedWords() (words []*Word) {
	for _, line := range append([][]Word{g.Vertices}, g.Lines...) {
		for i := range line {
			words = append(words, &line[i])
		}
	}
	return words
}

// endWords returns the ends of the edges, to be changed in place.
func (g *Graph) endWords() (words []*Word) {
	for i := range g.Edges {
		words = append(words, &g.Edges[i].From)
		if !g.Edges[i].IsLone() {
			words = append(words, &g.Edges[i].To)
		}
	}
	return words
}

func namesOf(words []*Word) nameSet {
	names := nameSet{}
	for _, w := range words {
		names[w.Text] = true
	}
	return names
}

// meantNames returns the names that the author has shown to be meant just as they are.
func (g *Graph) meantNames(words []*Word) nameSet {
	meant := nameSet{}
	for _, w := range words {
		if w.quoted() {
			meant[w.Text] = true
		}
	}
	for _, name := range slices.Concat(g.Pinned, g.Labelled) {
		meant[name] = true
	}
	return meant
}

// Mend takes the plain reading of a slip where there is one, and refuses the others.
func (g *Graph) Mend() error {
	if err := g.ExpandLists(); err != nil {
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
		meant[w.Text] = true
	}
	if err := g.checkEnds(namesOf(words), meant); err != nil {
		return err
	}
	return g.checkMiddles(meant)
}

// checkMiddles refuses a question of weights about edges that are all written like a-3-b.
func (g *Graph) checkMiddles(meant nameSet) error {
	edges := g.Edges
	if !g.Weighted || len(edges) == 0 || len(edges)%2 != 0 {
		return nil
	}
	isWeight := func(w Word) bool { return spec.IsNumber(strings.Trim(w.Text, "()[]")) && !meant[w.Text] }
	for pair := range slices.Chunk(edges, 2) {
		isChain := pair[0].To == pair[1].From
		if !isChain || !isWeight(pair[0].To) || isWeight(pair[0].From) || isWeight(pair[1].To) {
			return nil
		}
	}
	middle := edges[0].To
	return middle.Pos().Errorf("%s would be a vertex, not a weight", diag.Quote(middle.Text)).
		Hintf("write a weight like a-b:3, or list such a vertex under vertices")
}

// dropFullStops takes away the end of a sentence: a stop after a name that is used once with it, and elsewhere without.
// Among names that are all symbols, one stop at the very end needs no such evidence.
func dropFullStops(words []*Word, meant nameSet) {
	uses := map[string]int{}
	stops, allSymbols := 0, true
	for _, w := range words {
		uses[w.Text]++
		allSymbols = allSymbols && naming.LongestWord(w.Text) <= 1
		if w.Text != GapMark {
			stops += strings.Count(w.Text, ".")
		}
	}
	for _, w := range words {
		stem, hasStop := strings.CutSuffix(w.Text, ".")
		if !hasStop || stem == "" || strings.HasSuffix(stem, ".") || meant[w.Text] || uses[w.Text] > 1 {
			continue
		}
		rest := strings.TrimLeft(w.after(), " ")
		endsSentence := rest == "" || rest[0] == '\n'
		if endsSentence && (uses[stem] > 0 || allSymbols && stops == 1 && len(words) > 2) {
			w.Text = stem
		}
	}
}

// uniteSpellings makes one vertex of b' and b’. It refuses v_1 beside $v_1$, unless names repeat by design.
func (g *Graph) uniteSpellings(words []*Word, listed, meant nameSet) error {
	// first has the first spelling of each look, and spelling what each text is read as.
	first, spelling := map[string]string{}, map[string]string{}
	repeats := g.repeatsNames()
	for _, w := range words {
		if known, ok := spelling[w.Text]; ok {
			w.Text = known
			continue
		}
		look, typed := naming.Look(w.Text), w.Text
		twin, hasTwin := first[look]
		switch {
		case !hasTwin:
			first[look] = typed
		case listed[typed] || meant[typed]:
		case naming.Plain(twin) == naming.Plain(typed):
			w.Text = twin
		case !repeats && !meant[twin]:
			return w.Pos().Errorf("%s and %s would be two vertices that look alike", diag.Quote(twin), diag.Quote(typed)).
				Hintf("write one vertex in one way; if they are two, list both under vertices")
		}
		spelling[typed] = w.Text
	}
	return nil
}

// repeatsNames reports whether a second spelling is the author's way to show a name twice: in a tree,
// where an edge joins two spellings, or where every edge crosses between bare names and those in dollars.
func (g *Graph) repeatsNames() bool {
	inDollars := func(w Word) bool { return strings.HasPrefix(w.Text, "$") }
	allCross := len(g.Edges) > 1
	for _, e := range g.Edges {
		from, to := e.From.Text, e.To.Text
		if naming.Plain(from) != naming.Plain(to) && naming.Look(from) == naming.Look(to) {
			return true
		}
		allCross = allCross && inDollars(e.From) == inDollars(g.Edges[0].From) && inDollars(e.To) != inDollars(e.From)
	}
	return g.Tree || allCross
}

// gluedWeight is a name with a number stuck to it: b=3, b(3) or b[3].
var gluedWeight = lazy.Regexp(`^(.+?)(?:[=@](\d[\d./]*\pL*)|\((-?\d[\d./]*\pL*)\)|\[(-?\d[\d./]*\pL*)\])$`)

// checkEnds refuses a weight or a range that is written as the second end of an edge.
// Where a first end has the same form, or the edge leads from b to b=3, such names are the author's habit.
func (g *Graph) checkEnds(names, meant nameSet) error {
	edges := g.Edges
	isHabit := func(e Edge) bool {
		_, isRange := naming.Range(e.From.Text)
		glued := gluedWeight().FindStringSubmatch(e.To.Text)
		return isRange || gluedWeight().MatchString(e.From.Text) || glued != nil && (glued[1] == e.From.Text || e.Label.Text != "")
	}
	odd := func(e Edge) bool { return strings.ContainsAny(e.To.Text, "=@([.…") && !meant[e.To.Text] }
	if !slices.ContainsFunc(edges, odd) || slices.ContainsFunc(edges, isHabit) {
		return nil
	}
	// A question of weights, about edges that all end in a number, is evidence too.
	allGlued := g.Weighted &&
		!slices.ContainsFunc(edges, func(e Edge) bool { return !gluedWeight().MatchString(e.To.Text) })
	for _, e := range edges {
		if !odd(e) {
			continue
		}
		if glued := gluedWeight().FindStringSubmatch(e.To.Text); glued != nil && (names[glued[1]] || allGlued) {
			return e.To.Pos().Errorf("%s would be a new vertex, not %s with a weight", diag.Quote(e.To.Text), glued[1]).
				Hintf("write a weight like %s-%s:%s, and a name like this in double quotes",
					e.From.Text, glued[1], strings.Join(glued[2:], ""))
		}
		run, ok := naming.Range(e.To.Text)
		if ok && run.Len() <= len(names) && !slices.ContainsFunc(run.Names(), func(name string) bool { return !names[name] }) {
			return e.To.Pos().Errorf("an edge cannot end in the range %s", diag.Quote(e.To.Text)).
				Hintf("write an edge to each vertex, and a name like this in double quotes")
		}
	}
	return nil
}

// fileName is a name such as data/road-map.csv. With an arrow or a second extension, it is an edge between files.
var fileName = lazy.Regexp(`(?i)^(?:\.\.?/)*[^\s.,;<>→←↔"]+\.(?:csv|tsv|dot|gv|txt|edges|xlsx)$`)

func checkNotFile(n *spec.Node) error {
	if name := strings.TrimSpace(n.Text); fileName().MatchString(name) {
		return n.Pos.Errorf("%s looks like a file, not like edges", diag.Quote(name)).
			Hintf("write file: %s, or put the name of such a vertex in double quotes", name)
	}
	return nil
}

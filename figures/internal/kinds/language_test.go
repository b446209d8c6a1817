package kinds_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/solvers"
)

// moreKeys are drawn as well as the shipped specs, to reach the views and words that those do not.
var moreKeys = map[string][]string{
	"automaton": {"regex: ab, input: a", "regex: ab, input: ab"},
	"board":     {"size: 3x4, solve: lattice-paths", "size: 5, solve: knights-tour", "size: 4, solve: queens"},
	"coins":     {"coins: 1", "coins: 4, fake: either", "coins: 9"},
	"crossing":  {"travellers: A B C, times: {A: 1, B: 2, C: 5}", "travellers: {m: 9, c: 1}, boat: 4", "travellers: A B, boat: 1"},
	"drawing":   {"grid: true, axes: true"},
	"graph": {
		"family: petersen, solve: colouring", "edges: a-b b-c c-a, solve: euler",
		"edges: a-b, solve: bfs a", "edges: a-b, solve: dfs a", "edges: a-b, solve: dijkstra a", "edges: a-b, solve: bellman-ford a",
		"edges: a-b, solve: prim a", "edges: a-b, solve: kruskal", "edges: a->b, solve: topological",
		"edges: a-b, solve: max-flow a b", "edges: a-b, solve: components",
	},
	"matchsticks": {
		"pile: 0, take: 1", "pile: 40, take: 1..3", "pile: 11, take: 1..4, last: loses",
		"pile: 9, take: [2, 4, 7]", "pile: 9, take: [3, 5], last: loses",
		"piles: [0, 4, {pile: 5, take: 1..2}], take: any", "piles: [1, 1, 1], take: any, last: loses",
	},
	"pascal":   {"rows: 2, shade: odd, headings: true"},
	"powersum": {"power: 1, n: 4"},
	"tiling":   {"board: 2x4, pieces: domino"},
}

// disguise turns each Latin letter into its full-width form.
func disguise(text string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' {
			return r - 'A' + 'Ａ'
		}
		return r
	}, text)
}

// pseudoLanguage words every phrase of the table with no Latin letter.
func pseudoLanguage() phrase.Language {
	language := phrase.Language{Wordings: map[string]phrase.Wording{}}
	for _, p := range phrase.All() {
		language.Wordings[p.Name] = phrase.Wording{One: disguise(p.English.One), Other: disguise(p.English.Other)}
	}
	return language
}

var (
	maths       = regexp.MustCompile(`\$[^$]*\$`)
	command     = regexp.MustCompile(`\\[a-z]+`)
	textInMaths = regexp.MustCompile(`\\(?:text[a-z]*|mbox|mathrm|operatorname)\{([^{}]*)\}`)
	// A word has a small letter after its first, unlike a lone letter or pieces lettered AB.
	word = regexp.MustCompile(`[A-Za-z][a-z]+`)
)

// latinWords returns the words of a label, without the letters of its maths.
func latinWords(label string) []string {
	prose := command.ReplaceAllString(maths.ReplaceAllString(label, " "), " ")
	for _, match := range textInMaths.FindAllStringSubmatch(label, -1) {
		prose += " " + match[1]
	}
	return word.FindAllString(prose, -1)
}

// authorsWords returns those in the values of a spec, but for its caption, which no kind draws.
func authorsWords(n *spec.Node) []string {
	words := word.FindAllString(n.Text, -1)
	for _, item := range n.Items {
		words = append(words, authorsWords(item)...)
	}
	for _, entry := range n.Entries {
		if entry.Name != "caption" {
			words = append(words, authorsWords(entry.Value)...)
		}
	}
	return words
}

func drawnTexts(t *testing.T, s *scene.Scene) []string {
	t.Helper()
	if s.Backdrop != nil {
		whole, err := s.Backdrop(scene.Marked{Box: s.Frame})
		if err != nil {
			t.Fatal(err)
		}
		s = whole
	}
	texts := []string{s.Caption}
	for _, label := range s.Labels {
		texts = append(texts, label.Text.Value)
	}
	for _, panel := range s.Panels {
		texts = append(texts, drawnTexts(t, panel)...)
	}
	return texts
}

// shippedPanels returns the keys of each panel of every spec in specs/.
func shippedPanels(t *testing.T) []*spec.Node {
	top, _ := filepath.Glob("../../../specs/*.yaml")
	below, _ := filepath.Glob("../../../specs/*/*.yaml")
	reader := files.NewReader(nil)
	var panels []*spec.Node
	extended := func(n *spec.Node) *spec.Node {
		merged, err := reader.Extend(n)
		if err != nil {
			t.Fatal(err)
		}
		return merged
	}
	for _, path := range slices.Concat(top, below) {
		root, err := reader.Load(path, diag.Pos{})
		if err != nil {
			t.Fatal(err)
		}
		root = extended(root)
		switch {
		case root.Get("panels") != nil:
			for _, own := range root.Get("panels").Items {
				panels = append(panels, spec.OverDefaults(root, extended(own)))
			}
		case root.Get("each") != nil:
			panels = append(panels, variedPanels(root)...)
		default:
			panels = append(panels, root)
		}
	}
	return panels
}

func variedPanels(root *spec.Node) []*spec.Node {
	const most = 100
	var panels []*spec.Node
	for _, e := range root.Get("each").Entries {
		values, _ := spec.Items(e.Value, most)
		for i, value := range values {
			if i == len(panels) {
				panels = append(panels, root)
			}
			own := &spec.Node{Form: spec.Map, Entries: []spec.Entry{{Name: e.Name, Pos: e.Pos, Value: value}}}
			panels[i] = spec.OverDefaults(panels[i], own)
		}
	}
	return panels
}

// drawInDisguise returns the texts of a view, and of its steps. Of a long process it takes both ends.
func drawInDisguise(t *testing.T, k kind.Kind, node *spec.Node, view string) ([]string, error) {
	const stepsAtEachEnd = 16
	f := k.Declare(spec.NewKeys(node))
	f.View.Value = view
	f.Edition = edition.Latest
	f.Language = pseudoLanguage()
	f.ReadFile = files.NewReader(nil).Text
	f.Budget = func() *solvers.Budget { return solvers.NewBudget(t.Context(), 1) }
	if err := f.Validate(); err != nil {
		return nil, err
	}
	s, err := f.Scene(kindtest.Room)
	if err != nil {
		return nil, err
	}
	texts := drawnTexts(t, s)
	process, err := f.Process()
	for step := 0; err == nil && process.Draw != nil && step <= process.Steps; step++ {
		if step == stepsAtEachEnd {
			step = max(step, process.Steps-stepsAtEachEnd)
		}
		s, err = process.Draw(step, kindtest.Room)
		if err == nil {
			texts = append(texts, drawnTexts(t, s)...)
		}
	}
	return texts, err
}

// checkView draws a view of each spec that has it, and wants one that does.
func checkView(t *testing.T, k kind.Kind, view string, nodes []*spec.Node) {
	var refusals []error
	for _, node := range nodes {
		texts, err := drawInDisguise(t, k, node, view)
		if err != nil {
			refusals = append(refusals, err)
		}
		if own := node.Get("view"); err != nil && own != nil && own.Text == view {
			t.Errorf("%s is not drawn in its own view: %v", node.Pos.Source.Name, err)
		}
		authors := authorsWords(node)
		isOurs := func(word string) bool { return !slices.Contains(authors, word) }
		for _, text := range texts {
			if slices.ContainsFunc(latinWords(text), isOurs) {
				t.Errorf("%q has English that is not in the kind's phrases.go; the spec is %.60q", text, node.Pos.Source.Name)
			}
		}
	}
	if len(refusals) == len(nodes) {
		t.Errorf("no spec draws this view; add one to moreKeys: %v", refusals)
	}
}

func TestEveryDrawnWordComesFromTheTableOfPhrases(t *testing.T) {
	shipped := shippedPanels(t)
	for _, k := range kinds.Registry {
		isOfAnother := func(n *spec.Node) bool { return n.Get("kind") == nil || n.Get("kind").Text != k.Name }
		nodes := slices.DeleteFunc(slices.Clone(shipped), isOfAnother)
		if len(nodes) == 0 {
			t.Fatalf("%s has no shipped spec", k.Name)
		}
		for _, keys := range moreKeys[k.Name] {
			node, err := spec.Parse(keys, []byte("{"+keys+"}"))
			if err != nil {
				t.Fatal(err)
			}
			nodes = append(nodes, node)
		}
		for _, view := range k.Declare(spec.NewKeys(nil)).ViewNames() {
			t.Run(k.Name+"/"+view, func(t *testing.T) { checkView(t, k, view, nodes) })
		}
	}
}

func TestEnglishIsToldFromMathsAndDisguise(t *testing.T) {
	for label, want := range map[string]string{
		"10 left":               "left",
		disguise("10 left"):     "",
		`$\frac{ab}{2}$ A, BC`:  "",
		`$\text{so }a_1$ holds`: "holds so",
	} {
		if got := strings.Join(latinWords(label), " "); got != want {
			t.Errorf("%q has the words %q, not %q", label, got, want)
		}
	}
}

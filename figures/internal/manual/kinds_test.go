package manual_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bookfig/figures"
)

// viewSpecs stand in where a kind's example cannot be drawn in a view, or is too much to look at.
var viewSpecs = map[string]string{
	"board numbers": "kind: board\nsize: 5\nsolve: knights-tour\nview: numbers\n",
	"board counts":  "kind: board\nsize: 3x4\nsolve: lattice-paths\nview: counts\n",
	"board all":     "kind: board\nsize: 2\nsolve: lattice-paths\nview: all\n",
	"lear all":      "kind: lear\nking: 5\ndaughters: 5\nview: all\n",
	"tiling all":    "kind: tiling\nboard: 2x4\npieces: domino\nview: all\n",
}

// guides names the hand-written page that explains a kind, where there is one.
var guides = map[string]string{
	"plane": "puzzles", "cake": "puzzles", "crossing": "puzzles", "jugs": "puzzles",
	"triomino": "tilings", "trapezium": "tilings", "lear": "tilings", "tiling": "tilings",
	"graph": "graphs", "automaton": "automata",
	"array": "arrays", "board": "arrays",
	"logic": "logic", "venn": "logic",
	"plot": "plots", "drawing": "drawings",
}

func (m *manual) example(kind string) shipped {
	i := slices.IndexFunc(m.specs, func(s shipped) bool { return s.name == kind })
	if i < 0 {
		m.t.Fatalf("there is no specs/%s.yaml", kind)
	}
	return m.specs[i]
}

func (m *manual) writeIndex() {
	p := m.page("reference/README.md", "Reference")
	rows := [][]string{{"kind", "draws"}}
	for _, kind := range figures.Kinds() {
		rows = append(rows, []string{fmt.Sprintf("[%s](%[1]s.md)", kind.Name), sentence(kind.Summary)})
	}
	p.table(rows)
	p.table([][]string{
		{"page", "lists"},
		{"[Keys of every figure](keys.md)", "size, view, captions, panels and the rest"},
		{"[Marks](marks.md)", "what `annotate` can draw"},
		{"[Theme keys](theme.md)", "the keys of a theme, a style and a profile's rules"},
		{"[Phrases](phrases.md)", "the words that are drawn, which a theme can replace"},
		{"[Editions](editions.md)", "what differs from one edition to the next"},
		{"[Commands](commands.md)", "every command and flag"},
	})
	p.add("In a terminal, `bookfig kinds KIND` prints a kind's page, and `bookfig new KIND` its example.")
	p.add("%s", strings.ReplaceAll(editionOfExamples, "](", "](../"))
}

func (m *manual) writeKinds() {
	for _, kind := range figures.Kinds() {
		p := m.page("reference/"+kind.Name+".md", kind.Name)
		p.add("%s", sentence(kind.Summary))
		if guide, ok := guides[kind.Name]; ok {
			title := heading.FindStringSubmatch(read(m.t, docs+"/"+guide+".md"))[1]
			p.add("[%s](../%s.md) explains it, with more examples.", title, guide)
		}
		example := m.example(kind.Name)
		p.example(example.source, example.picture)
		p.add("## Keys")
		p.keys(kind.Keys)
		p.add("It also has the [keys of every figure](keys.md).")
		p.add("## Views")
		for _, view := range kind.Views {
			p.add("### %s\n\n%s", view.Name, sentence(view.Help))
			p.view(example, view.Name)
		}
		if len(kind.Facts) > 0 {
			p.add("## Facts")
			p.add("For `expect`, `\\fact{…}` and `bookfig facts`; see [Specs](../specs.md#facts).")
			p.terms("fact", kind.Facts)
		}
		if len(kind.Anchors) > 0 {
			p.add("## Anchors")
			p.add("For [annotations](../annotations.md), beside `figure` and plain positions.")
			p.terms("anchor", kind.Anchors)
		}
	}
}

// view shows a kind's example in a view, or failing that another spec.
func (p page) view(example shipped, view string) {
	m := p.m
	name := "views/" + example.name + "-" + view
	if source, ok := viewSpecs[example.name+" "+view]; ok {
		pic, err := m.draw("view.yaml", source)
		if err != nil {
			m.t.Error(err)
		}
		p.example(source, m.keep(name, pic))
		return
	}
	pic, err := m.draw("view.yaml", fmt.Sprintf("extends: %s.yaml\nview: %s\n", example.name, view))
	switch {
	case err == nil && bytes.Equal(pic.data, example.data):
		p.add("%s", p.image(example.picture))
		return
	case err == nil:
		p.add("%s", p.image(m.keep(name, pic)))
		return
	}
	isKind := regexp.MustCompile(`(?m)^kind: ` + example.name + `\b`)
	isView := regexp.MustCompile(`(?m)^view: ` + view + `\b`)
	for _, s := range m.specs {
		if isKind.MatchString(s.source) && isView.MatchString(s.source) {
			p.example(s.source, s.picture)
			return
		}
	}
	m.t.Errorf("no spec shows the view %s of %s; ship one, or add one to viewSpecs: %v", view, example.name, err)
}

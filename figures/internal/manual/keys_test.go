package manual_test

import (
	"slices"
	"strings"

	"bookfig/figures"
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
)

func described(declared []spec.Declared) []figures.Key {
	keys := make([]figures.Key, len(declared))
	for i, d := range declared {
		keys[i] = figures.Key{Name: d.Name, Takes: d.Doc, Help: d.Help, Default: d.Default}
	}
	return keys
}

func codeList(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

func (m *manual) writeKeys() {
	p := m.page("reference/keys.md", "Keys of every figure")
	p.add("[Specs](../specs.md) shows them in use. Each [kind](README.md) adds keys of its own.")
	p.keys(figures.CommonKeys())
}

// markSample shows each sort of mark once.
const markSample = `kind: drawing
points: {A: [0, 0], B: [4, 0], C: [4, 3], D: [8, 1], E: [12, 1]}
annotate:
  - {polygon: [A, B, C], style: shade}
  - {angle: [A, B, C]}
  - {brace: [A, B], side: below, label: '$x$'}
  - {arrow: [C, D], bend: 30}
  - {line: [D, E], style: dashed}
  - {circle: D, radius: 1}
  - {arc: E, radius: 1.5, angles: [-60, 60]}
  - {dot: [D, E]}
  - {box: E}
  - {rectangle: [[0, -4], [2, -2]]}
  - {curve: [[3, -4], [4, -2], [5, -4], [6, -2]]}
  - {ellipse: [8.5, -3], radii: [1.5, 1]}
  - {sector: [11, -4], radius: 2.5, angles: [0, 55]}
  - {label: '$P$', at: C, side: above}
`

func (m *manual) writeMarks() {
	p := m.page("reference/marks.md", "Marks")
	p.add("`annotate` is a list of these. [Annotations](../annotations.md) explains anchors and how labels are placed.")
	pic, err := m.draw("marks.yaml", markSample)
	if err != nil {
		m.t.Error(err)
	}
	p.example(markSample, m.keep("views/marks", pic))
	rows := [][]string{{"mark", "draws", "takes", "own keys"}}
	keys := spec.NewKeys(nil)
	annotate.Declare(keys, new(theme.Theme).ChoiceType(), spec.Type[string]{Doc: "a view of the kind"})
	others := keys.Declared
	for _, sort := range annotate.Sorts() {
		extra := ""
		if len(sort.Extra) > 0 {
			extra = codeList(sort.Extra)
		}
		rows = append(rows, []string{code(sort.Name), sentence(sort.Help), prose(sort.Doc), extra})
		others = slices.DeleteFunc(others, func(d spec.Declared) bool { return d.Name == sort.Name })
	}
	p.table(rows)
	p.add("## Keys")
	p.add("Every mark takes `label`, `style`, `side`, `shift`, `view` and `steps`, and all but `edit` take `front`.")
	p.keys(described(others))
}

func (m *manual) writeTheme() {
	p := m.page("reference/theme.md", "Theme keys")
	p.add("For `bookfig.yaml`, a profile, or a spec's `theme`. [Themes and print](../themes.md) explains them.")
	p.keys(described(theme.Declared()))
	p.add("## Style keys")
	p.add("For each name under `styles`, and for a mark's `style`.")
	p.keys(described(theme.StyleDeclared()))
	p.add("The built-in styles are %s.", codeList(theme.StyleNames()))
	p.add("## Rules")
	p.add("For `rules`. Their defaults come from the [profile](../themes.md#profiles).")
	p.keys(described(theme.RuleDeclared()))
}

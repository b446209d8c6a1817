package legibility

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// report returns a spec's warnings, each with the source from the place that it blames.
func report(t *testing.T, spec string) string {
	t.Helper()
	picture, err := draw(t, spec)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, w := range picture.Warnings {
		lines = append(lines, fmt.Sprintf("%s | %s | at %s", w.Message, w.Hint, spec[w.Column-1:]))
	}
	return strings.Join(lines, "\n")
}

func TestWarningsNameThePartsTheCauseAndTheMend(t *testing.T) {
	star := several(35, " ", func(i int) string { return fmt.Sprintf("1-%d", i+31) })
	for _, c := range []struct{ spec, want string }{
		{
			"{kind: graph, rows: ['1', 32..66], edges: " + star + "}",
			`the labels "\d\d" and "\d\d" run together \(and \d+ more like it\) \| draw a smaller case.*already fills`,
		},
		{
			"{kind: drawing, annotate: [{label: '32', at: [0, 0]}, {label: '33', at: [0.65, 0]}]}",
			`^the labels "32" and "33" run together \| part them with side or shift.* at '33'`,
		},
		{
			"{kind: drawing, annotate: [{dot: {x: 1..150, y: 1..10}}]}",
			`^dots 1.23 mm across stand 0.8 mm apart.*\(and 1498 more like it\) \| draw fewer dots.* at \{?dot: .*$`,
		},
		{"{kind: drawing, annotate: [{dot: [0, 0]}, {dot: [0.1, 0]}]}", `^dots .* merge .* at \{?dot: \[0.1`},
		{
			"{kind: graph, edges: a-b b-c, names: inside, at: {a: [0, 0], b: [1, 0], c: [9, 0]}, unit: 3mm}",
			`vertex a overlaps vertex b \| make the figure larger.* at 3mm`,
		},
		{
			"{kind: graph, edges: Alpha-Omega Omega-c, at: {Alpha: [0, 0], Omega: [3, 0], c: [20, 0]}, unit: 3mm}",
			`vertex Alpha overlaps vertex Omega`,
		},
		{
			"{kind: graph, edges: a->b, at: {a: [0, 0], b: [1, 0]}, unit: 3mm}",
			`^the arrow of edge a b shows no shaft.* at 3mm}$`,
		},
		{
			"{panels: [{kind: cake, points: 3}, {kind: drawing, annotate: [{arrow: [[0, 0], [0.2, 0]]}]}]}",
			`^in panel 2, this arrow shows no shaft: it is 1 mm long, and needs over 1.96 mm \| move its ends apart`,
		},
		{
			"{kind: graph, edges: a-b, names: inside, annotate: [{edit: vertex a, label: Anna}]}",
			`^the label "Anna" spills out of vertex a \| shorten it.* at Anna}]}$`,
		},
		{"{kind: cake, points: 3, edition: 2, alt: ' '}", `^alt is empty.* at ' '}$`},
		{"{kind: drawing, edition: 2, annotate: [{arrow: [[0, 0], [0.45, 0]]}]}", `no shaft`},
		{
			"{kind: drawing, edition: 2, annotate: [{label: '32', at: [0, 0], side: centre}, {label: '33', at: [0.73, 0], side: centre}]}",
			`run together`,
		},
	} {
		if got := report(t, c.spec); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s\ngot:\n%s\nwant: %s", c.spec, got, c.want)
		}
	}
}

func TestWhatCanBeReadPasses(t *testing.T) {
	for why, spec := range map[string]string{
		"an empty alt in edition 1":   "{kind: cake, points: 3, alt: ''}",
		"a short shaft in edition 1":  "{kind: drawing, annotate: [{arrow: [[0, 0], [0.45, 0]]}]}",
		"a thin space in edition 1":   "{kind: drawing, annotate: [{label: '32', at: [0, 0]}, {label: '33', at: [0.73, 0]}]}",
		"a bracket between labels":    "{kind: drawing, annotate: [{label: '32', at: [0, 0]}, {label: '(3)', at: [0.68, 0]}]}",
		"a line between labels":       "{kind: board, edition: 2, items: [88 88, 88 88], unit: 3.7mm}",
		"sets":                        "{kind: venn, edition: 2, sets: 3, shade: A and B}",
		"a tower under large type":    "{kind: hanoi, edition: 2, discs: 4, view: solution, theme: {font-size: 12pt}}",
		"pegs in their base":          "{kind: hanoi, edition: 2, discs: 3}",
		"a ring and dot on a vertex":  "{kind: graph, edition: 2, family: cycle 4, annotate: [{circle: vertex 1}, {dot: vertex 2}]}",
		"the author's large discs":    "{kind: drawing, edition: 2, annotate: [{dot: [[0, 0], [1, 0]], radius: 1}]}",
		"a place that is named twice": "{kind: drawing, edition: 2, annotate: [{dot: [[0, 0], [0, 0]]}]}",
		"a direction on a line":       "{kind: drawing, edition: 2, annotate: [{line: [[0, 0], [4, 4]]}, {arrow: [[2, 2], [2.1, 2.1]]}]}",
		"a direction on a circle":     "{kind: drawing, edition: 2, annotate: [{circle: [0, 0], radius: 2}, {arrow: [[2, 0], [2, 0.1]]}]}",
	} {
		if got := report(t, spec); got != "" {
			t.Errorf("%s: %s", why, got)
		}
	}
}

func TestLabelsStepApartFromEdition2(t *testing.T) {
	const spec = "{kind: drawing, edition: %d, annotate: [{label: '32', at: [0, 0]}, {label: '33', at: [0.65, 0]}]}"
	if got := report(t, fmt.Sprintf(spec, 1)); !strings.Contains(got, "run together") {
		t.Errorf("edition 1 says %q", got)
	}
	if got := report(t, fmt.Sprintf(spec, 2)); got != "" {
		t.Errorf("edition 2 says %q", got)
	}
}

package drag_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/geometry"
)

const millimetre = 72 / 25.4

var options = figures.Options{FS: fstest.MapFS{
	"free.yaml":   {Data: []byte("kind: graph\nedges: a-b\n")},
	"pinned.yaml": {Data: []byte("kind: graph\nedges: a-b\nat: {a: [0, 0], b: [2, 0]}\nunit: 10mm\n")},
	"sheet.yaml":  {Data: []byte("kind: drawing\npoints: {A: [0, 0]}\nnames: true\nannotate: [{label: far, at: [3, 3]}]\n")},
}}

func draw(t *testing.T, source string) *figures.Picture {
	t.Helper()
	figure, _, err := figures.Parse(t.Context(), "spec.yaml", []byte(source), options)
	if err != nil {
		t.Fatalf("%v, in\n%s", err, source)
	}
	picture, err := figure.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatalf("%v, in\n%s", err, source)
	}
	return picture
}

func move(t *testing.T, source, handle string, by geometry.Vec) (string, error) {
	t.Helper()
	moved, err := figures.Move(t.Context(), "spec.yaml", []byte(source), handle, by, options)
	return string(moved), err
}

const (
	pair     = "kind: graph\nedges: a-b:7\nunit: 10mm\n"
	placed   = pair + "at: {a: [0, 0], b: [2, 0]}\n"
	sheet    = "kind: drawing\nunit: 10mm\n"
	asJSON   = `{"kind": "graph", "edges": "a-b:7", "unit": "10mm", "at": {"a": [0, 0], "b": [2, 0]}`
	newShift = "shift: [5mm, 10mm]"
	newEdit  = "{edit: edge a b, " + newShift + "}"
)

func TestWhatAMoveWrites(t *testing.T) {
	// Each handle goes 5 mm right and 10 mm up, and the source has old replaced by new. An empty old is the end.
	cases := map[string]struct{ source, handle, old, new string }{
		"flow":      {placed, "vertex b", "[2, 0]", "[2.5, 1]"},
		"block":     {pair + "at:\n  a: polar 0 0 # origin\n  # right\n  b: [2, 0]  # far\n", "vertex b", "[2, 0]", "[2.5, 1]"},
		"JSON":      {asJSON + "}", "vertex b", "[2, 0]", "[2.5, 1]"},
		"line ends": {strings.ReplaceAll(placed, "\n", "\r\n"), "vertex b", "[2, 0]", "[2.5, 1]"},
		"capitals":  {"kind: graph\nedges: a-A\nunit: 10mm\nat: {a: [0, 0], A: [2, 0]}\n", "vertex A", "[2, 0]", "[2.5, 1]"},
		"quoted": {
			"kind: graph\nedges: a-\"b, c\"\nunit: 10mm\nat:\n  a: [0, 0]\n  'b, c': [2, 0]\n", "vertex b, c", "[2, 0]", "[2.5, 1]",
		},
		"in line":     {pair + "at: {a: [0, 1.013], b: [2, 0]}\n", "vertex b", "[2, 0]", "[2.5, 1.013]"},
		"inherited":   {"extends: pinned.yaml\n", "vertex b", "", "at:\n  a: [0, 0]\n  b: [2.5, 1]\n"},
		"shared":      {placed + "each: {view: [problem, solution]}\n", "panel 2 vertex b", "[2, 0]", "[2.5, 1]"},
		"one panel":   {placed + "panels:\n- {}\n- at: {a: [0, 0], b: [3, 0]}\n", "panel 2 vertex b", "[3, 0]", "[3.5, 1]"},
		"point":       {sheet + "points: {A: [0, 0], B: [2, 0], M: midpoint A B}\nnames: true\n", "B", "[2, 0]", "[2.5, 1]"},
		"label":       {placed + "annotate:\n  - {label: x, at: vertex a} # why\n", "label x", "vertex a", "vertex a, " + newShift},
		"block label": {placed + "annotate:\n  - label: x\n    at: vertex a\n", "label x", "", "    " + newShift + "\n"},
		"shifted":     {placed + "annotate: {label: x, shift: [-1cm, 2mm], at: vertex a}\n", "label x", "-1cm, 2mm", "-5mm, 12mm"},
		"weight":      {placed, "label of edge a b", "", "annotate:\n  - " + newEdit + "\n"},
		"block list": {
			pair + "annotate:\n- dot: vertex a\n  radius: 1mm\n# end\nseed: 2\n", "label of edge a b", "# end", "- " + newEdit + "\n# end",
		},
		"flow list":  {placed + "annotate: [{dot: vertex a}] # end\n", "label of edge a b", "a}]", "a}, " + newEdit + "]"},
		"empty list": {placed + "annotate: []\n", "label of edge a b", "[]", "[" + newEdit + "]"},
		"edited":     {placed + "annotate: [{edit: edge a b, label: x}]\n", "label of edge a b", "x}", "x, " + newShift + "}"},
		"JSON list": {
			asJSON + `, "annotate": []}`, "label of edge a b", "[]", `[{"edit": "edge a b", "shift": ["5mm", "10mm"]}]`,
		},
		"panel's weight": {
			placed + "panels: [{}, {}]\n", "panel 2 label of edge a b", "", "annotate:\n  - {edit: panel 2 edge a b, " + newShift + "}\n",
		},
		"weight in steps": {
			placed + "path: a b\nsteps: all\n", "panel 2 label of edge a b", "", "annotate:\n  - " + newEdit + "\n",
		},
	}
	for name, c := range cases {
		want := c.source + c.new
		if c.old != "" {
			want = strings.Replace(c.source, c.old, c.new, 1)
		}
		got, err := move(t, c.source, c.handle, geometry.Vec{X: 5 * millimetre, Y: -10 * millimetre})
		if err != nil || got != want {
			t.Errorf("%s: got %v\n%s\nwant\n%s", name, err, got, want)
		}
	}
}

func TestWhatCanBeDragged(t *testing.T) {
	for source, want := range map[string]string{
		placed:                                "vertex a; vertex b; label of vertex a; label of vertex b; label of edge a b",
		"extends: free.yaml\nnames: inside\n": "vertex a; vertex b",
		// Inherited points and marks are in another file.
		"extends: sheet.yaml\n":                                                                                    "label of A",
		"kind: graph\nnames: none\neach: {edges: [a-b, a-b-c]}\n":                                                  "",
		placed + "annotate: {dot: vertex a, label: x}\n":                                                           "vertex a; vertex b",
		sheet + "points: {A: [0, 0], M: midpoint A A}\nnames: [M]":                                                 "A; label of M",
		sheet + "annotate: [{label: x, at: [[0, 0], [1, 1]]}, {label: &y y, at: [2, 2]}, {label: *y, at: [3, 3]}]": "label x; label x (2)",
	} {
		var names []string
		for _, handle := range draw(t, source).Handles {
			names = append(names, handle.Name)
		}
		if got := strings.Join(names, "; "); got != want {
			t.Errorf("got %q, want %q, of\n%s", got, want, source)
		}
	}
}

func TestASecondMoveChangesWhatTheFirstWrote(t *testing.T) {
	for _, panels := range []string{"", "panels: [{}, {}]\n"} {
		source := "kind: graph\nedges: a-b:3 b-c c-a\n" + panels
		for _, handle := range draw(t, source).Handles {
			first, _ := move(t, source, handle.Name, geometry.Vec{X: 9, Y: 9})
			second, err := move(t, first, handle.Name, geometry.Vec{X: 6})
			if err != nil || second == first || strings.Count(second, "[") != strings.Count(first, "[") {
				t.Errorf("%s: %v\n%s\nbecame\n%s", handle.Name, err, first, second)
			}
		}
	}
}

func TestTheScaleGivesWayToTheTextBlock(t *testing.T) {
	const source = "kind: graph\nedges: a-b-c-a\n"
	for distance, wantsUnit := range map[float64]bool{20 * millimetre: true, 300 * millimetre: false} {
		got, err := move(t, source, "vertex a", geometry.Vec{X: distance})
		if err != nil || strings.Contains(got, "unit:") != wantsUnit {
			t.Errorf("by %.0f pt: %v\n%s", distance, err, got)
		}
	}
}

func TestAMoveOfNothingWritesNothing(t *testing.T) {
	const source = "kind: graph\nedges: a-b:3\n"
	for _, handle := range []string{"vertex a", "label of edge a b"} {
		if got, err := move(t, source, handle, geometry.Vec{X: 0.2}); got != source {
			t.Errorf("%s: %v\n%s", handle, err, got)
		}
	}
}

func TestMovesThatAreRefused(t *testing.T) {
	const planar = "kind: graph\nedges: a-b c-d\nlayout: planar\nunit: 10mm\nat: {a: [0, 0], b: [2, 0], c: [1, 1], d: [1, 2]}\n"
	for _, c := range []struct {
		source, handle string
		by             geometry.Vec
		want           string
	}{
		{placed, "vertex z", geometry.Vec{X: 9}, "there is no"},
		{placed, "vertex a", geometry.Vec{X: math.NaN()}, "too far"},
		{placed, "vertex a", geometry.Vec{X: 20 * millimetre}, "at the same place"},
		{planar, "vertex c", geometry.Vec{Y: 20 * millimetre}, "edges cross"},
		{"knid: graph", "vertex a", geometry.Vec{X: 9}, "knid"},
	} {
		_, err := move(t, c.source, c.handle, c.by)
		if !slices.ContainsFunc(figures.Errors(err), func(e *figures.Error) bool { return strings.Contains(e.Message, c.want) }) {
			t.Errorf("%s by %v: got %v, want %q", c.handle, c.by, err, c.want)
		}
	}
}

package graph

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/testing/testtool"
)

var testRoom = scene.Room{Width: 340, Height: 538, Unit: 14, Em: 9, Measure: func(text string, _ scene.Role) geometry.Vec {
	return geometry.Vec{X: 4.5 * float64(naming.WidthInLetters(text)), Y: 6}
}}

// tryToDraw reads and draws a spec whose lines are separated by " | ".
func tryToDraw(source string) (*kind.Figure, *scene.Scene, error) {
	f, err := kindtest.Read(new(figure), strings.ReplaceAll(source, " | ", "\n"))
	if err != nil {
		return nil, nil, err
	}
	s, err := f.Scene(testRoom)
	return f, s, err
}

func mustDraw(t testing.TB, source string) (*kind.Figure, *scene.Scene) {
	t.Helper()
	f, s, err := tryToDraw(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	checkScene(t, source, s)
	return f, s
}

func checkScene(t testing.TB, source string, s *scene.Scene) {
	t.Helper()
	kindtest.CheckScene(t, source, s)
	if s.Step <= 0 {
		t.Fatalf("%s: a step of %v", source, s.Step)
	}
}

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"family: petersen": "vertices=10 edges=15 chromatic=3 planar=false hamilton=path euler=none matching=5",

		"family: complete 5 | solve: euler":                                 "planar=false euler=circuit chromatic=5",
		"family: cube 3 | layout: planar | solve: hamilton":                 "planar=true hamilton=circuit chromatic=2",
		"edges: a-b a-b a-c a-c a-d b-d c-d":                                "vertices=4 edges=7 euler=none",
		"edges: 'a-b:4 a-c:1 c-b:2 b-d:5 c-d:8' | solve: shortest-path a d": "distance=8 spanning-tree=8",
		"edges: a->b:0.1 b->c:0.2 a->c:1/3 | solve: Shortest Path a c":      "distance=3/10",
		"edges: a->b:2 a->c:5 c->b:−4 | solve: shortest-path a b":           "distance=1 euler=none",
		"edges: a-b | solve: shortest-path a a":                             "distance=0 hamilton=path",
		"edges: [a-b: 3, 'b - c:4'] | solve: spanning-tree":                 "spanning-tree=7",
		"family: dodecahedron":                                              "edges=30 planar=true hamilton=circuit chromatic=3",
		"family: wheel 5 | solve: coloring":                                 "vertices=6 edges=10 chromatic=4",
		"family: Grid 3x5":                                                  "edges=22 hamilton=path matching=7",
		"family: complete bipartite 2 4":                                    "edges=8 hamilton=none euler=circuit",
		"family: cube 6 | solve: hamilton":                                  "edges=192 hamilton=circuit",
		"family: complete 14 | solve: colouring":                            "chromatic=14",
		"family: complete 1 | solve: hamilton":                              "edges=0 hamilton=path euler=circuit spanning-tree=0",
		"vertices: 1..3 | solve: euler":                                     "vertices=3 chromatic=1",
		"edges: a-a a->a | solve: euler":                                    "euler=circuit hamilton=circuit matching=0",
		"edges: a<->b":                                                      "edges=1 euler=path",
		"edges: 1->2 2->1 | columns: [1 2, 1 2]":                            "vertices=4 matching=2",
		"edges: 5-. 5-8":                                                    "vertices=2 edges=1",
		"edges: '\"New York\"-Rome' | rows: [[New York, Oslo], Rome]":       "vertices=3",
	} {
		f, _ := mustDraw(t, source)
		kindtest.CheckValues(t, source, f, strings.ReplaceAll(facts, " ", "; "))
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"names: none":                              "1:1: the graph has no vertices",
		"edges: a-b c":                             `1:12: "c" is not an edge`,
		"edges: a-b c-":                            "1:13: a vertex is missing",
		"edges: a-b b>c":                           `1:13: ">" does not join`,
		"edges: a-b:1,5":                           `1:14: "5" is not an edge`,
		"edges: a-b:3-c":                           "1:11: expected one weight",
		"edges: a-b-c:3":                           "1:13: a chain of edges cannot",
		"edges: a-v_{1":                            "1:10: a bracket or $",
		"edges: a-“b”":                             "1:10: expected the name",
		"edges: 0->-1 0--1":                        "1:17: this could be 1 or -1",
		"edges: a-b | family: petersen":            "1:8: a graph has either",
		"family: peterson":                         "1:9: unknown family",
		"family: grid 3":                           "1:9: this family takes 2 numbers",
		"family: cycle 2":                          "1:9: expected a whole number from 3",
		"family: complete 400":                     "1:9: this graph is too large",
		"family: cube 5000":                        "1:9: this graph is too large",
		"vertices: 1..999999999":                   "1:11: too many vertices",
		"vertices: 1..5000 | edges: 1-a":           "2:10: too many vertices",
		"edges: " + strings.Repeat("a-b ", 50_001): "1:200010: too many edges",
		"vertices: a b a":                          `1:15: the vertex "a" is listed twice`,
		"edges: a-b b-c | rows: [a, b]":            `1:14: the vertex "c" has no place`,
		"rows: [a b, a]":                           `1:13: the vertex "a" is placed twice`,
		"edges: a->a | columns: [a, a, a]":         "1:8: this edge fits between more",
		"edges: a-b | at: {c: [0, 0]}":             `2:6: unknown vertex "c"`,
		"edges: a-b | at: {a: [1, 0], b: [1, 0]}":  `2:5: the vertices "a" and "b" are at the same place`,
		"edges: a-b | layout: rows":                "2:9: rows is a key",
		"edges: a-b | sets: true":                  "2:7: sets are drawn round columns",
		"edges: a-b-c-a | layout: tree":            "1:10: this is not a tree",
		"edges: a-b a-. | layout: circle":          "1:14: only a tree",
		"family: petersen | layout: planar":        "2:9: the graph is not planar, because it contains a subdivision of K3,3",

		"family: complete 4 | solve: euler": "2:8: the graph has no Euler circuit or path, " +
			"because four vertices have odd degree",

		"edges: a-a | solve: colouring":             "2:8: the graph has no colouring",
		"edges: a-b | solve: shortest-path a":       "2:8: a shortest path needs",
		"edges: a-b | solve: shortest-path a z":     `2:24: unknown vertex "z"`,
		"edges: a-b:1 b-c | solve: spanning-tree":   "1:14: the edge between b and c has no weight",
		"edges: a-b:1 b-c:x | solve: spanning-tree": `1:18: expected a weight, found "x"`,
		"edges: a-c b-d | layout: planar | at: {a: [0, 0], b: [1, 0], c: [1, 1], d: [0, 1]}": "3:5: " +
			"with the vertices pinned here, edges cross",
	} {
		_, _, err := tryToDraw(source)
		kindtest.CheckFirstError(t, source, err, want)
	}
}

var samples = []string{
	"family: petersen | solve: colouring",
	"family: complete 5 | solve: euler",
	"family: cube 3 | layout: planar | solve: hamilton",
	"family: bipartite 2 3 | solve: matching",
	"family: petersen | layout: spring | seed: 3",
	"edges: a-b:4 a-c:1 c-b:2 b-d:5 c-d:8 | solve: shortest-path a d",
	"edges: a-b-c-d-e-f-a a-g c-g e-g f-i-j-k-i | solve: spanning-tree",
	"edges: a-b a-b b->a a-a x'-é | vertices: z",
	"edges: root-left root-right right-. right-leaf",
	"edges: a-b a-c c-d c-e | layout: tree right",
	"edges: 1->2 2->2 | columns: [1 2, 1 2] | sets: [A, B]",
}

func TestLayoutsAndAnswersAreFixed(t *testing.T) {
	var text strings.Builder
	for _, source := range samples {
		_, s := mustDraw(t, source)
		fmt.Fprintf(&text, "%s\n  step %.3f\n  %s\n  %s\n", source, s.Step, s.Alt, s.Description)
		for _, family := range s.Anchors {
			for part := range family.All {
				at := part.At.Scaled(s.Step)
				fmt.Fprintf(&text, "  %s (%.1f, %.1f)\n", part.Name, at.X+1e-6, at.Y+1e-6)
				if found, err := family.Find(strings.Fields(part.Name)[1:]); err != nil || !reflect.DeepEqual(found, part) {
					t.Errorf("%s: %s finds %s (%v)", source, part.Name, found.Name, err)
				}
			}
		}
	}
	testtool.Golden(t, "testdata/graph.golden", []byte(text.String()))
}

func TestPinDrawsTheSamePicture(t *testing.T) {
	for _, source := range samples {
		f, before := mustDraw(t, source)
		pinned, err := f.Pin()
		if err != nil {
			t.Fatal(err)
		}
		_, after := mustDraw(t, source+" | at:"+pinned[0].Value)
		if before.Step != after.Step || before.Alt != after.Alt || !reflect.DeepEqual(before.Shapes, after.Shapes) {
			t.Errorf("%s changes when pinned", source)
		}
	}
}

func TestProblemKeepsTheGeometryAndTheSecret(t *testing.T) {
	for _, source := range samples {
		_, solution := mustDraw(t, source)
		_, problem := mustDraw(t, source+" | view: problem")
		for i, shape := range problem.Shapes {
			telling := shape.Role == scene.Class || shape.Role == scene.Chosen
			if telling || !reflect.DeepEqual(shape.Path, solution.Shapes[i].Path) || problem.Step != solution.Step {
				t.Errorf("%s: %s differs, or shows the answer", source, shape.Part)
			}
		}
		for _, word := range []string{"colour", "Euler", "Hamilton", "Heavy"} {
			if strings.Contains(problem.Alt+problem.Description, word) {
				t.Errorf("%s: the problem says %q", source, problem.Alt)
			}
		}
	}
}

func TestEdgesMissOtherVertices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		source := "vertices: 0..8 | edges:"
		for range 14 {
			source += fmt.Sprintf(" %d-%d", random.IntN(9), random.IntN(9))
		}
		source += [...]string{" | rows: [0..2, 3..5, 6..8]", " | rows: [0..8]", " | layout: circle", " | columns: [0..4, 5..8]", ""}[i%5]
		source += [...]string{"", " | names: inside"}[i%2]
		_, s := mustDraw(t, source)
		for edge := range s.Anchors[1].All {
			for vertex := range s.Anchors[0].All {
				if slices.Contains(strings.Fields(edge.Name)[1:3], strings.Fields(vertex.Name)[1]) {
					continue
				}
				for k := range 100 {
					if gap := edge.Outline.Along(float64(k)/100).Sub(vertex.At).Scaled(s.Step).Len() - vertex.Radius; gap < 1.5 {
						t.Fatalf("%s: %s is %.1f pt from %s", source, edge.Name, gap, vertex.Name)
					}
				}
			}
		}
	}
}

func TestEdgeAnchors(t *testing.T) {
	_, s := mustDraw(t, `edges: a-b b-a b->c a-"New York"`)
	for typed, want := range map[string]string{
		"b a": "edge a b", "a b 2": "edge b a 2", "c b": "edge b c", "New York a": "edge a New York",
		"a b 3": "there is no edge", "a c": "there is no edge between", "a z": `"a z" does not name`,
	} {
		part, err := s.Anchors[1].Find(strings.Fields(typed))
		if part.Name != want && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("edge %s: got %q, %v", typed, part.Name, err)
		}
	}
}

func BenchmarkScene(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var limit strings.Builder
	for range edgelist.MaxEdges {
		fmt.Fprintf(&limit, " %d-%d:%d", random.IntN(edgelist.MaxVertices), random.IntN(edgelist.MaxVertices), random.IntN(99))
	}
	for name, source := range map[string]string{"usual": samples[6], "limit": "solve: shortest-path 1 2 | edges:" + limit.String()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustDraw(b, source)
			}
		})
	}
}

package graph

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

const (
	roads   = "edges: a-b:4 a-c:1 c-b:2 b-d:5 c-d:8 d-e:3 c-e:9 b-e:7 | solve: "
	network = "edges: s->a:3 s->b:2 a->b:1 a->c:3 b->c:1 b->d:2 c->t:3 d->t:4 | solve: "
)

var processFacts = map[string]string{
	roads + "bfs a":          "order=a b c d e; steps=5",
	roads + "dijkstra a":     "order=a c b d e; distances=0 3 1 8 10; steps=5",
	roads + "kruskal":        "spanning-tree=11; steps=5",
	roads + "prim a":         "order=a c b d e; spanning-tree=11",
	roads + "max flow e a":   "flow=5",
	network + "dfs s":        "order=s a b c t d",
	network + "dijkstra b":   "distances=inf inf 0 1 2 4; steps=4",
	network + "max-flow s t": "flow=5; steps=2",
	network + "max-flow t s": "flow=0; steps=0",
	network + "components":   "steps=6",
	network + "topological":  "order=s a b c d t",
	"edges: a->c:2 s->a:4 s->b:5 b->a:-3 | solve: bellman-ford s": "distances=2 4 0 5; steps=3",
	"edges: a-b:0.1 b-c:0.2 a-c:0.3 | solve: dijkstra a":          "distances=0 1/10 3/10",
	"edges: a-c a-b | vertices: a b c | solve: bfs a":             "order=a b c",
	"vertices: a | solve: kruskal":                                "steps=0",
	"family: petersen | solve: components | shape: dot":           "steps=1",
	"edges: a-b-c-a c-d-e-c | solve: euler":                       "steps=6",
	"family: cube 3 | solve: hamilton":                            "steps=8",
	"edges: a-b-c | path: a b c b | solve: colouring":             "steps=3",
	"family: search-tree 8 3 10 6":                                "steps=4",
	"family: heap 8 3 10 1 3":                                     "steps=5",
	"family: huffman a:5 b:2 c:1":                                 "steps=2",
}

func drawSteps(t *testing.T, source string) (steps []*scene.Scene) {
	t.Helper()
	f, _ := mustDraw(t, source)
	process, err := f.Process()
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	for step := range process.Steps + 1 {
		s, err := process.Draw(step, testRoom)
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		kindtest.CheckScene(t, source, s)
		if s.Caption == "" || (s.Change == "") != (step == 0) {
			t.Errorf("%s: step %d has the caption %q and the change %q", source, step, s.Caption, s.Change)
		}
		steps = append(steps, s)
	}
	return steps
}

func TestEveryStepHasTheGeometryOfTheProblem(t *testing.T) {
	for source, facts := range processFacts {
		f, _ := mustDraw(t, source)
		kindtest.CheckValues(t, source, f, facts)
		_, problem := mustDraw(t, source+" | view: problem")
		places := map[string][]scene.Place{}
		for step, s := range drawSteps(t, source) {
			if s.Frame != problem.Frame || s.Step != problem.Step {
				t.Errorf("%s: step %d has another frame than the problem", source, step)
			}
			for _, l := range s.Labels {
				earlier := places[l.Part]
				stays := l.Part != "" && earlier != nil && !strings.Contains(source, "heap")
				if stays && !reflect.DeepEqual(earlier, l.Places) {
					t.Errorf("%s: the label of %s moves at step %d", source, l.Part, step)
				}
				places[l.Part] = l.Places
			}
		}
	}
}

// inRole lists the parts that are drawn in a role.
func inRole(s *scene.Scene, role scene.Role) string {
	var parts []string
	for _, shape := range s.Shapes {
		if shape.Role == role {
			parts = append(parts, shape.Part)
		}
	}
	return strings.Join(slices.Compact(parts), ", ")
}

func textsOf(s *scene.Scene, family string) string {
	var texts []string
	for _, l := range s.Labels {
		if strings.HasPrefix(l.Part, family) {
			texts = append(texts, l.Text.Value)
		}
	}
	return strings.Join(texts, " ")
}

func TestWhatAStepShows(t *testing.T) {
	for _, c := range []struct {
		source                 string
		step                   int
		current, taken, family string
		texts                  string
	}{
		{roads + "dijkstra a", 1, "vertex a", "", "note", `[0] \textbf{[4]} \textbf{[1]} [$\infty$] [$\infty$]`},
		{roads + "dijkstra a", 3, "vertex b", "edge c b", "note", `[0] [3] [1] \textbf{[8]} [10]`},
		{roads + "kruskal", 4, "vertex a, vertex b", "", "note", ""},
		{"edges: a-b:1/2 c-b:2 | solve: max-flow a c", 1, "", "edge a b, edge c b", "edge", `\textbf{(1/2)/(1/2)} \textbf{(1/2)/2}`},
		{"edges: a->b:-0.5 | solve: bellman-ford a", 1, "vertex b", "edge a b", "note", `[0] \textbf{[−0.5]}`},
		{"edges: a-b-c | path: a b c", 2, "vertex c", "edge b c", "note", ""},
		{"family: search-tree 8 3 10 6", 3, "vertex 10", "edge 8 10", "vertex", "8 3 10"},
		{"family: heap 8 3 1", 2, "vertex 3", "edge 3 8", "vertex", "8 3"},
		{"family: huffman a:5 b:2 c:1", 1, "vertex m_1", "edge m_1 c, edge m_1 b", "edge", "0 1"},
		{roads + "prim a | view: table", 2, "", "", "cell", "$a$ 0 $c$ $a$–$c$ 1 1"},
	} {
		s := drawSteps(t, c.source)[c.step]
		got := []string{inRole(s, scene.Current), inRole(s, scene.NewLine), textsOf(s, c.family)}
		if want := []string{c.current, c.taken, c.texts}; !slices.Equal(got, want) {
			t.Errorf("%s at step %d: got %q, want %q", c.source, c.step, got, want)
		}
	}
}

func TestEveryTraceHasATable(t *testing.T) {
	for source := range processFacts {
		if strings.HasPrefix(source, roads) || strings.HasPrefix(source, network) || strings.HasSuffix(source, "kruskal") {
			drawSteps(t, source+" | view: table")
		}
	}
}

func TestTheResultMarksTheTreeOrTheCut(t *testing.T) {
	for source, want := range map[string]string{
		roads + "dijkstra a":     "edge a c, edge c b, edge b d, edge c e",
		roads + "kruskal":        "edge a c, edge c b, edge b d, edge d e",
		network + "max-flow s t": "edge s a, edge s b",
	} {
		if _, s := mustDraw(t, source); inRole(s, scene.Chosen) != want || inRole(s, scene.Current) != "" {
			t.Errorf("%s marks %s", source, inRole(s, scene.Chosen))
		}
	}
}

func TestAVertexHasNoAnchorBeforeItComes(t *testing.T) {
	for step, s := range drawSteps(t, "family: search-tree 8 3 10") {
		if _, err := kindtest.FindAnchor(s, "vertex 3"); (err == nil) != (step >= 2) {
			t.Errorf("step %d: %v", step, err)
		}
	}
}

func TestUniqueTraces(t *testing.T) {
	for _, question := range []string{"dijkstra a", "bellman-ford a", "prim a", "kruskal", "max-flow a f", "topological | directed: true"} {
		f, _ := mustDraw(t, "family: random 6 8 | weights: 1..9 | unique: true | solve: "+question)
		kindtest.CheckValues(t, question, f, "edges=8")
	}
}

func TestFaultsOfTraces(t *testing.T) {
	for source, want := range map[string]string{
		"edges: a->b:-1 | solve: dijkstra a":                   "1:13: Dijkstra's algorithm cannot take the negative weight -1",
		"edges: a->b:-1 | solve: max-flow a b":                 "1:13: the capacity -1",
		"edges: s->a:1 a->b:-2 b->a:1 | solve: bellman-ford s": "2:8: there are no least distances, since the circuit a → b → a",
		"edges: c->d a->b->c->a | solve: topological": "2:8: there is no topological order, " +
			"since the arrows go round the cycle c → a → b → c",
		"edges: a-b | solve: topological":                  "1:8: a topological order needs arrows",
		"edges: a-b c-d | solve: prim a":                   "2:8: the graph has no spanning tree",
		"edges: a-b:1 b-c | solve: kruskal":                "1:14: the edge between b and c has no weight",
		"edges: a-b | solve: bfs":                          "2:8: this trace needs the name of one vertex",
		"edges: a-b | solve: max-flow a a":                 "2:19: a flow's source and sink must differ",
		"edges: a-b | solve: dfs a | notes: {a: 1}":        "3:8: notes and dfs would both write",
		"family: random 6 8 | unique: true | solve: bfs a": "2:9: unique needs a question",
	} {
		kindtest.CheckFault(t, new(figure), strings.ReplaceAll(source, " | ", "\n"), want)
	}
}

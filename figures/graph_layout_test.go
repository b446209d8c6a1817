package figures_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"bookfig/figures"
)

// drawnGraph is a graph's picture, with its anchors by name.
type drawnGraph struct {
	*figures.Picture
	parts map[string]figures.Anchor
}

func tryGraph(t *testing.T, keys string) (*figures.Picture, error) {
	t.Helper()
	f, _, err := figures.Parse(t.Context(), "graph.yaml", []byte("{kind: graph, "+keys+"}"), figures.Options{})
	if err != nil {
		return nil, err
	}
	return f.Draw(figures.DrawOptions{ListAnchors: true})
}

// cleanGraph draws a graph that must need no warning.
func cleanGraph(t *testing.T, keys string) drawnGraph {
	t.Helper()
	picture, err := tryGraph(t, keys)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	if len(picture.Warnings) > 0 {
		t.Errorf("%s: %v", keys, picture.Warnings)
	}
	g := drawnGraph{picture, map[string]figures.Anchor{}}
	for _, anchor := range picture.Anchors {
		g.parts[anchor.Name] = anchor
	}
	return g
}

// way returns how far right of one vertex another stands, and how far below it.
func (g drawnGraph) way(from, to string) (right, down float64) {
	a, b := g.parts["vertex "+from].At, g.parts["vertex "+to].At
	return b.X - a.X, b.Y - a.Y
}

// bulge returns how far below its chord's middle an edge's middle lies.
func (g drawnGraph) bulge(from, to string) float64 {
	return g.parts["edge "+from+" "+to].At.Y - (g.parts["vertex "+from].At.Y+g.parts["vertex "+to].At.Y)/2
}

func TestLayersRunTheWayAsked(t *testing.T) {
	for flow, want := range map[string][2]float64{"": {0, 1}, "down": {0, 1}, "up": {0, -1}, "right": {1, 0}, "left": {-1, 0}} {
		g := cleanGraph(t, "edges: a->b->d a->c->d a->d, layout: layers "+flow)
		for _, e := range []string{"ab", "bd", "ac", "cd"} {
			if right, down := g.way(e[:1], e[1:]); right*want[0]+down*want[1] < 10 {
				t.Errorf("in layers %s, the edge %s goes %.0f right and %.0f down", flow, e, right, down)
			}
		}
	}
}

func binaryTree() string {
	const size = 63
	var edges []string
	for v := 2; v <= size; v++ {
		edges = append(edges, fmt.Sprintf("%d-%d", v/2, v))
	}
	return strings.Join(edges, " ")
}

const (
	wideTree = "root-Alpha root-Bravo root-Charlie root-Delta root-Echo root-Foxtrot root-Golf " +
		"root-Hotel root-India root-Juliet Alpha-x Alpha-y"
	courses  = "Calculus->Analysis->Topology Algebra->Calculus->Discrete Algebra->Discrete->Algorithms->Complexity->Networks"
	syllabus = `'"Discrete Mathematics"->"Data Structures"->"Analysis of Algorithms"->"Advanced Topics"'`
)

func TestWhatWasUnreadableIsMendedInEveryEdition(t *testing.T) {
	for _, edition := range []string{"edition: 1, ", "edition: 2, "} {
		cleanGraph(t, edition+"edges: "+courses)
		cleanGraph(t, edition+"edges: "+binaryTree())
		cleanGraph(t, edition+"layout: tree, edges: "+binaryTree())
		for name, part := range cleanGraph(t, edition+"edges: "+wideTree).parts {
			if strings.HasPrefix(name, "edge") && len(part.Outline) != 2 {
				t.Errorf("%s%s of a tree is bent", edition, name)
			}
		}
	}
}

// The release drew this path level and clear, though a third of the row would not hold it.
func TestEditionOneKeepsAWideGraphBesideANarrowOne(t *testing.T) {
	g := cleanGraph(t, "panels: [{edges: Paris->Rome Rome->Oslo}, {edges: a-b, rows: [a, b]}, {edges: a-b, rows: [a, b]}]")
	if right, down := g.way("Paris", "Oslo"); right <= 0 || down != 0 {
		t.Errorf("Oslo is %g right of Paris and %g below it, not level and to its right", right, down)
	}
}

func TestAnAuthorsOwnPlacesAndDirectionStay(t *testing.T) {
	for _, keys := range []string{
		"layout: tree down, edges: " + binaryTree(),
		"rows: [root, Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima, x y], edges: " + wideTree,
	} {
		if picture, err := tryGraph(t, keys); err != nil || len(picture.Warnings) == 0 {
			t.Errorf("%s: want a picture with a warning, have %v", keys, err)
		}
	}
}

func TestNamesWrapWhenTheFlowIsFixed(t *testing.T) {
	fitted := cleanGraph(t, "layout: layers right, edges: "+syllabus)
	whole, err := tryGraph(t, "layout: layers right, wrap: 0, edges: "+syllabus)
	if err != nil || len(whole.Warnings) == 0 || whole.Drawing.Height >= fitted.Drawing.Height {
		t.Errorf("whole names should be lower, and too wide: %v", err)
	}
}

func TestViaAndBendGoTheWayTheEdgeIsNamed(t *testing.T) {
	const row = "edges: a-b, rows: [a b], "
	for keys, sign := range map[string]float64{
		"annotate: {edit: edge a b, bend: 40}": -1, "annotate: {edit: edge b a, bend: 40}": 1,
		"via: {a b: [0, 0.5]}": -1, "via: {b a: [[0.2, -0.5], [-0.2, -0.5]]}": 1,
	} {
		if bulge := cleanGraph(t, row+keys).bulge("a", "b"); bulge*sign < 3 {
			t.Errorf("with %s the edge bulges %.1f pt down", keys, bulge)
		}
	}
	forwards := cleanGraph(t, row+"via: {a b: [[-0.3, 0.4], [0.3, -0.4]]}")
	backwards := cleanGraph(t, row+"via: {b a: [[0.3, -0.4], [-0.3, 0.4]]}")
	if !reflect.DeepEqual(forwards.Drawing.Items, backwards.Drawing.Items) {
		t.Error("the same points from the other end draw another edge")
	}
}

func TestAnEditedShapeIsThatOfTheKey(t *testing.T) {
	for _, shape := range []string{"box", "circle", "none"} {
		all := cleanGraph(t, "edges: 1-2 2->3, names: inside, shape: "+shape)
		each := cleanGraph(t, "edges: 1-2 2->3, names: inside, annotate: {edit: vertex 1..3, shape: "+shape+"}")
		if !reflect.DeepEqual(all.Drawing.Items, each.Drawing.Items) {
			t.Errorf("edits to %s differ from the key", shape)
		}
	}
	if box := cleanGraph(t, "edges: a-b, shape: box").parts["vertex a"]; len(box.Outline) < 4 {
		t.Errorf("a box has the outline %v", box.Outline)
	}
}

func TestRingsGoFromTheOutsideIn(t *testing.T) {
	g := cleanGraph(t, "edges: a-b-c-a x-y-z-x a-x b-y c-z o-x, rings: [a b c, x y z, o]")
	radius := func(v string) float64 { return math.Hypot(g.way("o", v)) }
	if math.Abs(radius("a")-radius("c")) > 0.1 || math.Abs(radius("x")-radius("y")) > 0.1 || radius("a") < radius("x")+10 {
		t.Errorf("the radii are %v, %v, %v and %v", radius("a"), radius("c"), radius("x"), radius("y"))
	}
}

func TestHasseKeepsOnlyCoversAndSharesItsPlaces(t *testing.T) {
	const order = "edges: 1->1 1->2 1->3 1->4 1->6 1->12 2->4 2->6 2->12 3->6 3->12 4->12 6->12, solve: hasse"
	solution, problem := cleanGraph(t, order), cleanGraph(t, order+", view: problem")
	for _, cover := range [][2]string{{"1", "2"}, {"1", "3"}, {"2", "4"}, {"2", "6"}, {"3", "6"}, {"4", "12"}, {"6", "12"}} {
		right, down := solution.way(cover[0], cover[1])
		if _, drawn := solution.parts["edge "+cover[0]+" "+cover[1]]; !drawn || down > -10 {
			t.Errorf("%v is not drawn upwards", cover)
		}
		if sameRight, sameDown := problem.way(cover[0], cover[1]); math.Hypot(sameRight-right, sameDown-down) > 0.01 {
			t.Errorf("%v moves in the problem", cover)
		}
	}
	if !strings.Contains(solution.Drawing.Alt, "6 elements and 7 lines") || !strings.Contains(problem.Drawing.Alt, "13 edges") {
		t.Errorf("the alt texts are %q and %q", solution.Drawing.Alt, problem.Drawing.Alt)
	}
}

func TestAltTextTellsOfLayoutAndLooks(t *testing.T) {
	for keys, want := range map[string]string{
		"edges: a->b, layout: layers":                  "in layers",
		"edges: a-b-c, rings: [a b, c]":                "in 2 rings",
		`edges: a-b, notes: {a: 0, b: 7}`:              "The notes are 0 at a, 7 at b",
		"edges: a-b-c, path: a-b-c-b":                  "a walk along 3 edges. It runs a, b, c, b",
		"edges: 1->2 2->1, rows: [1 2, 1 2]":           "2 sets one above another",
		"edges: a->x, rows: [a b, x], sets: [A, B]":    "2 sets one above another",
		"family: divisors 12":                          "as a Hasse diagram",
		"edges: a-b-c, path: a b c, solve: colouring":  "colours, the fewest",
		"edges: a->b->a, solve: hasse, view: problem":  "2 edges",
		"edges: a-b a-b, path: [a, b, a], shape: ring": "It runs a, b, a",
	} {
		if alt := cleanGraph(t, keys).Drawing.Alt; !strings.Contains(alt, want) {
			t.Errorf("%s: %q lacks %q", keys, alt, want)
		}
	}
}

func TestLayoutAndLooksRefuseWhatWouldBeWrong(t *testing.T) {
	for keys, want := range map[string]string{
		"edges: a-b-c, path: a c":                                        "from a to c: there is no edge",
		"edges: a->b, path: b a":                                         "points the other way",
		"edges: a-b, path: a":                                            "at least two",
		"edges: a-b c-d, path: a-b c-d":                                  "one chain",
		"edges: a-b, path: a b, solve: matching":                         "both mark edges",
		"edges: a->b->c->d->b, solve: hasse":                             "b → c → d → b",
		"edges: a->b b-c, solve: hasse":                                  "needs arrows",
		"edges: a->b, solve: hasse, rows: [a, b]":                        "b covers a, and so must stand higher",
		"edges: a->b, solve: hasse, layout: layers right":                "upwards",
		"edges: a-b-c, rings: [a b]":                                     `"c" has no place`,
		"edges: a-b, rings: [a b, a]":                                    "placed twice",
		"edges: a-b b-c, rows: [a b, a c]":                               "placed twice",
		"edges: a-b, notes: {c: 1}":                                      `"c"`,
		"edges: a-b, shape: dot, names: inside":                          "cannot hold a name",
		"edges: a-b-c, via: {a c: [0, 1]}":                               "no edge between a and c",
		"edges: a-a, via: {a a: [0, 1]}":                                 "a loop",
		"edges: a-b, via: {a b: [0, 1], b a: [1, 1]}":                    "already has its points",
		"edges: a-b, annotate: {edit: vertex a, bend: 10}":               "only an edge",
		"edges: a-b, annotate: {edit: edge a b, shape: box}":             "only a vertex",
		"edges: a-b, annotate: {edit: vertex c, shape: box}":             `"c"`,
		"edges: a-b, annotate: {edit: edge a b, bend: 9, view: problem}": "all views share",

		"panels: [{kind: cake, points: 4, annotate: {edit: point 1, shape: box}}]": "this kind's parts",
	} {
		if _, err := tryGraph(t, keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want an error with %q, have %v", keys, want, err)
		}
	}
}

// randomGraph returns the keys of a small tree, acyclic digraph or multigraph, with short or long names.
func randomGraph(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	name := pick("%d", "v_%d", "Station%d", `"Part %d of the course"`)
	sign, label := pick("-", "->", "->"), pick("", "", ":12")
	size := 2 + random.IntN(10)
	var edges []string
	join := func(v, w int) { edges = append(edges, fmt.Sprintf(name+sign+name+label, v, w)) }
	for v := 1; v < size; v++ {
		join(random.IntN(v), v)
	}
	keys := []string{"", "", "layout: layers", "layout: layers right", "layout: circle", "shape: box", "width: 60mm", "solve: colouring"}
	switch random.IntN(3) {
	case 0:
		keys = append(keys, "layout: tree", "layout: tree left", "layout: planar")
	case 1:
		for range size {
			v := 1 + random.IntN(size-1)
			join(random.IntN(v), v)
		}
		if sign == "->" {
			keys = append(keys, "solve: hasse", "solve: hasse\nview: problem")
		}
	default:
		for range size / 2 {
			v := random.IntN(size)
			join(v, (v+1+random.IntN(size-1))%size)
		}
	}
	return "edges: '" + strings.Join(edges, " ") + "'\n" + pick(keys...) + "\n"
}

// Pin itself refuses to change a picture, so that it succeeds is the test.
func TestPinKeepsAnyGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	sources := []string{
		"edges: " + courses, "edges: " + binaryTree(), "edges: " + wideTree, "layout: layers right\nedges: " + syllabus,
		"family: subsets 3", "family: heap 8 3 10", "family: random 7 11", "edges: 1->2 2->1\nrows: [1 2, 1 2]",
		"each: {edges: [a->b->c, a->b->c->d a->d a->c]}", "each: {edges: [a-b-c, " + courses + "]}",
		"edges: a-b-c-a\nvia: {b a: [3, 3]}\nannotate: {edit: edge b c, bend: 30}",
	}
	for range 100 {
		sources = append(sources, randomGraph(random))
	}
	written := map[string]int{}
	for _, source := range sources {
		for _, edition := range []string{"1", "2"} {
			source := "kind: graph\nedition: " + edition + "\n" + source + "\n"
			pinned, err := figures.Pin(t.Context(), "graph.yaml", []byte(source), figures.Options{})
			if err != nil {
				t.Fatalf("%s%v", source, err)
			}
			again, err := figures.Pin(t.Context(), "graph.yaml", pinned, figures.Options{})
			if err != nil || string(again) != string(pinned) || !strings.Contains(string(pinned), "at:") {
				t.Fatalf("%s is pinned as\n%s and then as\n%s%v", source, pinned, again, err)
			}
			for _, key := range []string{"via:\n", "via: {}", "wrap:"} {
				written[key] += strings.Count(string(pinned), key)
			}
		}
	}
	for key, count := range written {
		if count == 0 {
			t.Errorf("no graph needed %q", key)
		}
	}
}

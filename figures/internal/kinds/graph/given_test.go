package graph

import (
	"fmt"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/kindtest"
)

var familyFacts = map[string]string{
	"family: divisors 60":                         "vertices=12; edges=20; bipartite=true",
	"family: divisors 1":                          "vertices=1; edges=0",
	"family: subsets 3":                           "degrees=3 3 3 3 3 3 3 3",
	"family: subsets a..d":                        "vertices=16; edges=32",
	"family: random 7 21":                         "edges=21; components=1; chromatic=7",
	"family: heap 3 3 1":                          "degrees=1 1 2",
	"family: search tree 1..3":                    "degrees=1 2 1",
	"family: search-tree Zoo école fig":           "degrees=1 2 1",
	"family: search-tree 9 10 8":                  "degrees=2 1 1",
	"family: huffman a:45 b:13 c:12 d:16 e:9 f:5": "cost=224; codes=0 101 100 111 1101 1100",
	"family: huffman a:0.5 b:1/4 c:1/4":           "cost=3/2; codes=0 10 11",
	"edges: a-a a-b c->d":                         "components=3; degrees=3 1 1 1; bipartite=false",
	"edges: a->b->c->a c->d":                      "components=2; bipartite=false",
	"edges: a-b-c | path: c b a b":                "route=c b a b",
	"edges: a->b->c->a | solve: euler":            "route=a b c a",
}

func TestFamiliesAndTheirFacts(t *testing.T) {
	for source, facts := range familyFacts {
		f, _ := mustDraw(t, source)
		kindtest.CheckValues(t, source, f, facts)
	}
}

func TestShortNames(t *testing.T) {
	for short, long := range map[string]string{
		"K5": "complete 5", "K_{3,3}": "bipartite 3 3", "$C_6$": "cycle 6", "P4": "path 4", "Q₃": "cube 3", "W5": "wheel 5",
	} {
		_, got := mustDraw(t, "family: "+short)
		_, want := mustDraw(t, "family: "+long)
		if !reflect.DeepEqual(got.Shapes, want.Shapes) {
			t.Errorf("%s is not %s", short, long)
		}
	}
}

func mustRead(t *testing.T, source string) *figure {
	t.Helper()
	g := new(figure)
	if _, err := kindtest.Read(g, strings.ReplaceAll(source, " | ", "\n")); err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return g
}

func TestAnOnlyChildKeepsItsSide(t *testing.T) {
	for _, layout := range []string{"", " | layout: tree"} {
		drawn, err := mustRead(t, "family: search-tree 5 8 6"+layout).arrange(testRoom)
		at := drawn.Plan.At
		if err != nil || at[1].X <= at[0].X || at[2].X >= at[1].X || at[1].Y >= at[0].Y {
			t.Errorf("%q: 5, 8 and 6 are at %v (%v)", layout, at, err)
		}
	}
}

func TestARandomGraphNeverChanges(t *testing.T) {
	var got []string
	for _, e := range mustRead(t, "family: random 5 6 | weights: 1..9 | seed: 3").written {
		got = append(got, e.From.Text+e.To.Text+e.Label.Text)
	}
	if want := "ab4 ad7 ae8 cd3 ce1 de2"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// lightestTrees counts the minimum spanning trees by trying every set of edges.
func lightestTrees(g *figure) int {
	counts, least := map[int64]int{}, int64(1<<62)
	for set := range uint(1) << len(g.Edges) {
		if bits.OnesCount(set) != len(g.Names)-1 {
			continue
		}
		part, weight := g.Graph, int64(0)
		part.Edges = nil
		for i, e := range g.Edges {
			if set>>i&1 == 1 {
				part.Edges = append(part.Edges, e)
				weight += e.Weight.Num().Int64()
			}
		}
		if len(part.Components()) == 1 {
			counts[weight]++
			least = min(least, weight)
		}
	}
	return counts[least]
}

func TestUniqueLeavesOneAnswer(t *testing.T) {
	redrawn := 0
	for seed := range 20 {
		source := fmt.Sprint("family: random 5 8 | weights: 1..3 | solve: spanning-tree | seed: ", seed)
		if lightestTrees(mustRead(t, source)) > 1 {
			redrawn++
		}
		if count := lightestTrees(mustRead(t, source+" | unique: true")); count != 1 {
			t.Errorf("%s has %d answers", source, count)
		}
	}
	if redrawn == 0 {
		t.Error("no graph had to be drawn again")
	}
}

func TestAUniquePathIsWorthLookingFor(t *testing.T) {
	for seed := range 10 {
		f, _ := mustDraw(t, fmt.Sprint("family: random 7 11 | weights: 1..9 | solve: shortest-path a g | unique: true | seed: ", seed))
		fact, _ := f.Fact("route")
		if route, err := fact.Value(); err != nil || len(route.Items) <= fairPath {
			t.Errorf("seed %d gives the route %s: %v", seed, route, err)
		}
	}
	f, _ := mustDraw(t, "family: random 4 6 | solve: shortest-path a d | unique: true")
	kindtest.CheckValues(t, "a complete graph", f, "distance=1")
}

func TestFaultsInWhatIsGiven(t *testing.T) {
	for source, want := range map[string]string{
		"edges: a-b-c | ends: {a c: 1}":                            "2:8: there is no edge between a and c",
		"edges: a-b | ends: {a: 1}":                                `2:8: "a" does not name two vertices`,
		"edges: a-b | ends: {a b: 1, a b 1: 2}":                    `2:16: the end "a b 1" already has a value`,
		"edges: a-a | ends: {a a: 1}":                              "2:8: the ends of a loop",
		"family: random 4 7":                                       "1:16: a simple connected graph",
		"family: search-tree 5 3 5.0":                              `1:25: "5.0" comes twice`,
		"family: heap 1 a":                                         `1:16: "a" cannot be compared`,
		"family: heap":                                             "1:12: this family is made from a list",
		"family: huffman a:1 b":                                    `1:21: the symbol "b" needs a weight`,
		"family: huffman a:1":                                      "1:17: a code needs at least two",
		"family: subsets 0":                                        "1:17: expected a whole number",
		"family: K5 | directed: true":                              "2:11: this family has no arrows",
		"edges: a-b | weights: 1..9":                               "2:10: weights are drawn only",
		"edges: a-b | file: g.dot":                                 "2:7: a graph has only one of",
		"family: random 4 4 | unique: true":                        "2:9: unique needs a question",
		"family: random 4 4 | unique: true | solve: spanning-tree": "2:9: with equal weights",
	} {
		_, _, err := tryToDraw(source)
		kindtest.CheckFirstError(t, source, err, want)
	}
}

func FuzzFamily(f *testing.F) {
	for source := range familyFacts {
		f.Add(strings.TrimPrefix(source, "family: "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := kindtest.Read(new(figure), "family: '"+strings.ReplaceAll(text[:min(len(text), 60)], "'", "''")+"'")
		for _, e := range diag.Flatten(err) {
			if e.Pos.Source == nil || strings.Contains(e.Message, "internal error") {
				t.Errorf("%q: %v", text, e)
			}
		}
	})
}

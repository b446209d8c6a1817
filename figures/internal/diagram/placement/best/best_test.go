package best

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/layers"
	"bookfig/internal/integer"
	"bookfig/internal/planarity"
)

var page = vec{X: 8.5, Y: 13}

// parse reads edges such as a-b and a>b. One that ends in a colon has a label.
func parse(text string) placement.Graph {
	var g placement.Graph
	vertex := func(name string) int {
		if !slices.Contains(g.Names, name) {
			g.Names = append(g.Names, name)
		}
		return slices.Index(g.Names, name)
	}
	for _, word := range strings.Fields(text) {
		ends := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("->:", r) })
		e := placement.Edge{From: vertex(ends[0]), To: vertex(ends[1]), Directed: strings.Contains(word, ">")}
		if strings.HasSuffix(word, ":") {
			e.Label = vec{X: 0.2, Y: 0.2}
		}
		g.Edges = append(g.Edges, e)
	}
	return g
}

func byName(g placement.Graph, at []vec) map[string]vec {
	places := map[string]vec{}
	for v, p := range at {
		places[g.Names[v]] = p
	}
	return places
}

// connected returns the edges of a random tree on n vertices, and some more.
func connected(random *rand.Rand, n, more int) []string {
	var edges []string
	for v := 1; v < n; v++ {
		edges = append(edges, fmt.Sprintf("%d-%d", random.IntN(v), v))
	}
	for len(edges) < n-1+more {
		v := 1 + random.IntN(n-1)
		if edge := fmt.Sprintf("%d-%d", random.IntN(v), v); !slices.Contains(edges, edge) {
			edges = append(edges, edge)
		}
	}
	return edges
}

func TestTextbookPictures(t *testing.T) {
	// Each picture has its rows from the top, and each row its vertices from the left.
	for edges, want := range map[string]string{
		"c-d a-b b-c":                                  "a b c d",
		"c>b b>a":                                      "c b a",
		"a-b b-c c-d d-a":                              "a b/d c",
		"a-b b-c c-d d-a c-e d-e":                      "e/d c/a b",
		"a>b a>c b>d c>d":                              "a/b c/d",
		"s>a: s>b: a>t: b>t:":                          "a/s t/b",
		"p>q: q>r: r>p:":                               "q/p r",
		"a-b b-c c-d c-e b-f":                          "b/a c f/d e",
		"a-x a-y a-z b-x b-y b-z c-x c-y c-z":          "a b c/x y z",
		"a-b b-c d-e e-f a-d b-e c-f":                  "a b c/d e f",
		"a-b a-c b-c b-d c-d c-e d-e d-z e-z":          "b d/a z/c e",
		"s>a: s>b: b>a: a>c: c>b: b>d: d>c: c>t: d>t:": "a c/s t/b d",
		"a-b b-c c-a d-e e-f f-g g-d h-i":              "d e/a/c b g f h i",
	} {
		g := parse(edges)
		at := Place(g, Options{Room: page}).At
		order := integer.Indexes(len(at))
		slices.SortFunc(order, func(v, w int) int { return int(1e6*(at[w].Y-at[v].Y) + 1e2*(at[v].X-at[w].X)) })
		got := g.Names[order[0]]
		for i, v := range order[1:] {
			got += map[bool]string{true: " ", false: "/"}[at[v].Y == at[order[i]].Y] + g.Names[v]
		}
		if got != want {
			t.Errorf("%s is drawn as %s, want %s", edges, got, want)
		}
	}
}

func TestPlanarGraphsHaveNoCrossing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 120 {
		n := 5 + random.IntN(14)
		g := parse(strings.Join(connected(random, n, random.IntN(n)), " "))
		if around, _ := planarity.Embed(g.Neighbours()); around == nil {
			continue
		}
		for _, method := range []Method{Any, Planar} {
			if placement.Clearance(g, Place(g, Options{Method: method, Room: page}).At) == 0 {
				t.Errorf("method %d leaves a crossing in %v", method, g.Edges)
			}
		}
	}
}

func TestOrderOfWritingMakesNoDifference(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for range 40 {
		edges := connected(random, 6+random.IntN(8), 1+random.IntN(6))
		g := parse(strings.Join(edges, " "))
		random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
		h := parse(strings.Join(edges, " "))
		if !reflect.DeepEqual(byName(g, Place(g, Options{}).At), byName(h, Place(h, Options{}).At)) {
			t.Errorf("%v is drawn in two ways", edges)
		}
	}
}

func TestEveryVertexGetsAPlaceOfItsOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	for range 400 {
		var g placement.Graph
		n := 1 + random.IntN(12)
		for v := range n {
			g.Names = append(g.Names, strconv.Itoa(v))
			g.Halves = append(g.Halves, vec{X: 0.1 + random.Float64()/2, Y: 0.2})
		}
		arrows := random.IntN(3)
		for range random.IntN(3 * n) {
			g.Edges = append(g.Edges, placement.Edge{From: random.IntN(n), To: random.IntN(n), Directed: random.IntN(2) < arrows})
		}
		options := Options{Method: Method(random.IntN(2) * random.IntN(int(Circle)+1)), Room: page.Mul(random.Float64())}
		if random.IntN(2) == 0 {
			options.First = []int{random.IntN(n)}
		}
		d := Place(g, options)
		if len(d.At) != n || d.Via != nil && len(d.Via) != len(g.Edges) {
			t.Fatalf("%v with %v gives %v", g, options, d)
		}
		for v, p := range d.At {
			if math.IsNaN(p.Len()) || math.IsInf(p.Len(), 0) || slices.Contains(d.At[:v], p) {
				t.Fatalf("%v with %v gives %v", g, options, d)
			}
		}
	}
}

func TestAcyclicArrowsFlowOneWay(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for range 60 {
		g := parse(strings.ReplaceAll(strings.Join(connected(random, 8+random.IntN(8), random.IntN(6)), " "), "-", ">"))
		d := Place(g, Options{Room: page})
		for _, e := range g.Edges {
			if d.At[e.To].Sub(d.At[e.From]).Dot(d.Flow) <= 0 {
				t.Fatalf("%v goes against the flow %v in %v", e, d.Flow, g.Edges)
			}
		}
	}
}

func TestEveryComponentFlowsTheSameWay(t *testing.T) {
	for _, text := range []string{"1>2 2>3 3>4 4>5 5>6 6>7 7>8 8>9 9>10 a>b a>c a>d a>e b>f c>f", "1>2 2>3 3>4 4>5 5>6 6>7"} {
		g := parse(text)
		d := Place(g, Options{Room: vec{X: 4, Y: 8}})
		for _, e := range g.Edges {
			if d.At[e.To].Sub(d.At[e.From]).Dot(d.Flow) <= 0 {
				t.Errorf("%s: %v goes against the flow %v", text, e, d.Flow)
			}
		}
	}
}

func TestATotalOrderIsARowWithoutBends(t *testing.T) {
	d := Place(parse("1>2 1>3 1>4 2>3 2>4 3>4"), Options{Room: page})
	if !isOneLine(d.At, right) || d.Via != nil {
		t.Errorf("got %v", d)
	}
}

func TestPinsHold(t *testing.T) {
	g := parse("a-b b-c c-d d-a a-c d-e")
	for _, pins := range []map[int]vec{{1: {X: 5.12345, Y: 7}}, {0: {}, 4: {X: 3, Y: 1}}} {
		for method := range Circle + 1 {
			at := Place(g, Options{Method: method, Pins: pins}).At
			for v, p := range pins {
				if at[v] != p {
					t.Errorf("method %d moves %d from %v to %v", method, v, p, at[v])
				}
			}
		}
	}
}

func TestLongPathWinds(t *testing.T) {
	var edges []string
	for v := range 29 {
		edges = append(edges, fmt.Sprintf("%d-%d", v, v+1))
	}
	g := parse(strings.Join(edges, " "))
	at := Place(g, Options{Room: page}).At
	if slices.ContainsFunc(at, func(p vec) bool { return p.X > page.X+1 }) || placement.Clearance(g, at) < 1 {
		t.Errorf("got %v", at)
	}
}

func TestLongNetworkIsHeightened(t *testing.T) {
	g := parse("s>a: s>b: a>c: b>c: c>d: c>e: d>f: e>f: f>t:")
	plain := layers.Place(g, layers.Style{Flow: layers.Right}).At
	at := Place(g, Options{}).At
	if math.Abs(at[1].Y-at[2].Y) <= math.Abs(plain[1].Y-plain[2].Y) || at[1].X != plain[1].X {
		t.Errorf("%v became %v", plain, at)
	}
}

func BenchmarkPlace(b *testing.B) {
	for _, n := range []int{10, 30, 60, 300} {
		edges := strings.Join(connected(rand.New(rand.NewPCG(1, 1)), n, n/2), " ")
		for _, sign := range []string{"-", ">"} {
			g := parse(strings.ReplaceAll(edges, "-", sign))
			b.Run(fmt.Sprint(n, sign), func(b *testing.B) {
				for b.Loop() {
					Place(g, Options{Room: page})
				}
			})
		}
	}
}

package edgelist

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// read returns the edges of a value as a-b:3 and a>b, or the first error.
func read(value string, directed bool) string {
	root, err := spec.Parse("f.yaml", []byte("edges: "+value))
	var edges []Edge
	if err == nil && root.Get("edges") != nil {
		edges, err = EdgesType().Parse(root.Get("edges"))
	}
	if err == nil {
		edges, err = Direct(edges, directed)
	}
	if err != nil {
		return "error: " + diag.Flatten(err)[0].Message
	}
	var words []string
	for _, e := range edges {
		words = append(words, strings.TrimRight(fmt.Sprintf("%s%c%s:%s", e.From.Text, "->?="[e.Heads], e.To.Text, e.Label.Text), ":"))
	}
	return strings.Join(words, " ")
}

var forms = map[string]string{
	"[[a, b], [b, c, 3]]":               "a-b b-c:3",
	"[[Baden-Baden, Ulm], [1, -2]]":     "Baden-Baden-Ulm 1--2",
	"[[a-b, b-c], [c, d]]":              "a-b b-c c-d",
	"'{a,b}, (b, c):2 (c,d,-3) d->a'":   "a-b b-c:2 c-d:-3 d>a",
	"'R = {(1,2), (2,2)}'":              "1-2 2-2",
	"{(1,2),(2,3)}":                     "1-2 2-3",
	`"[('a', 'b'), ('b', 'c', 4)]"`:     "a-b b-c:4",
	"'{a}->{b c}'":                      "{a}>{b c}",
	"'((0,0),(0,1))'":                   "(0,0)-(0,1)",
	"{a: [b, c], b: [a, c], c: [a, b]}": "a-b a-c b-c",
	"{a: [a, b, b], b: [a], c: []}":     "a-a a-b a-b c-",
	"{a: {b: 3}, b: [a, [c, 2], d:1]}":  "a-b:3 b-c:2 b-d:1",
	"{a: b c, d-e: 3}":                  "a-b a-c d-e:3",

	"[[a-b, 3]]":             `error: "3" is not an edge`,
	"'{1,2,3}'":              `error: "{1,2,3}" is not an edge`,
	"'(0,0)-(0,1) (1,1)'":    "error: this pair could be an edge, or a vertex like the others in brackets",
	"{a: {b: 3}, b: {a: 4}}": `error: the edge between b and a has "4" here, but "3" from its other end`,
}

func TestPairsAndNeighbours(t *testing.T) {
	for value, want := range forms {
		if got := read(value, false); got != want {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
}

func TestDirected(t *testing.T) {
	for value, want := range map[string]string{
		"{a: [b], b: [a]}": "a>b b>a", "[[a, b, 2]]": "a>b:2", "a-b b-c": "a>b b>c", "a-b b->c (c,d)": "a-b b>c c>d",
	} {
		if got := read(value, true); got != want {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
}

func FuzzForms(f *testing.F) {
	for value := range forms {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		if strings.HasPrefix(read(value, true), "error: ") && !strings.HasPrefix(read(value, false), "error: ") {
			t.Errorf("%q fails only if it is directed", value)
		}
	})
}

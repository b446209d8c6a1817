package graphfile

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
)

func readText(name, text string) (Graph, error) {
	return Read(diag.Text{Value: name}, func(diag.Text) (*diag.Source, error) { return &diag.Source{Name: name, Text: text}, nil })
}

// spell writes out a file's graph, or the line and message of its error.
func spell(name, text string) string {
	g, err := readText(name, text)
	if err != nil {
		fault := diag.Flatten(err)[0]
		return fmt.Sprintf("%d: %s", fault.Pos.Line, fault.Message)
	}
	var words []string
	for _, e := range g.Edges {
		words = append(words, strings.TrimRight(fmt.Sprintf("%s%c%s:%s", e.From.Text, "->?="[e.Heads], e.To.Text, e.Label.Text), ":-"))
	}
	for _, label := range g.Labels {
		words = append(words, "["+label.Name.Text+" "+label.Value.Value+"]")
	}
	for _, note := range g.Notes {
		words = append(words, "("+strings.TrimPrefix(note.Message, "passed over in this file: ")+")")
	}
	return strings.TrimSpace(strings.Join(words, " ") + " " + g.Flow)
}

var dots = map[string]string{
	`digraph g { rankdir=LR; a -> {b c} -> d [label="x"] }`:               "a b c d a>b:x a>c:x b>d:x c>d:x right",
	"/* c */ strict Graph { a--b; b--a [label=2] // d\n# e\n 1.5 -- -2 }": "a b 1.5 -2 a-b:2 1.5--2",
	`digraph { a->b [dir=back] b->c [dir=both] c->a [dir=none] }`:         "a b c b>a b=c c-a",
	`graph { a; { node [label=x] edge [label=1] a--b } b--c }`:            "a b c a-b:1 b-c [b x]",
	`digraph { subgraph s {a b} c -> subgraph s {} a, b -> c }`:           "a b c c>a c>b a>c b>c",
	`digraph { a->b [weight=3] a->c [style=invis] z [style=invis] }`:      "a b c a>b (weight and invisible edges)",

	`graph { a [label="\N\none " + "\"$3 to $4\"\l"] b [label="$\nu$ C:\\"] }`: `a b [a a \\ one "\$3 to \$4"] ` +
		`[b $\nu$ C:\textbackslash{}]`,
	`graph { a [label=<x<SUB>1</SUB><br/><b>&lt;y</b>>] }`:         `a [a x${}_{1}$ \\ <y]`,
	`graph { a [shape=record label="{<p> l|<q>|r}"] a:p:n -- "" }`: "a '' a-'' [a l | r] ['' ] (shape and ports)",

	"digraph {\n a -- b }":              "2: -- does not belong in this sort of graph",
	"graph {\n a --\n}":                 `3: expected a vertex, found "}"`,
	"graph {\n a [label=\"x] }":         "2: expected a string between two quotes",
	"graph {\n a [bold] }":              `2: expected =, found "]"`,
	"graph { a\n":                       "2: expected }, found the end of the file",
	"graph { a }\ngraph { b }":          "2: there is more after the graph's closing brace",
	"graph {" + strings.Repeat("{", 99): "1: subgraphs are nested too deeply: the limit is 32",
	"graph { {" + strings.Repeat("a ", 9) + "} " + strings.Repeat("-- {a b c d e f g h i j}", 600) + "}": "1: too many edges: " +
		"the limit is 50000",
}

var tables = map[string]string{
	"Source,Target,Weight\na,b,4\nb,c,1.5\n":          "a-b:4 b-c:1.5",
	"Roads, 2020\n\nfrom;to;km\nA;\"B; C\";1,5\n;;\n": "A-B; C:1,5",
	"sep=;\na;b;1,5\nb;c;2,5":                         "a-b:1,5 b-c:2,5",
	"a;b;1,5\nb;c;2,5":                                "a-b:1,5 b-c:2,5",
	"Target,Source,Type,Weight\nb,a,Directed,2":       `a-b:2 (the column "Type")`,
	",source,target\n0,a,b\n1,b,c":                    "a-b b-c",
	"x\ty\tz\nNew York\tRome\t2\nOslo\t\t":            "New York-Rome:2 Oslo",
	"start,end\nend,a":                                "start-end end-a",
	"u,v\n1,2\n2,3":                                   "1-2 2-3",
	"a,\"5\"\" disc\",$3":                             `a-5" disc:\$3`,
	"Rome,Oslo\nrome,Bonn":                            `Rome-Oslo rome-Bonn ("Rome" and "rome" are two vertices)`,
	"a,b,1\nb,c,1,5": "2: this row has more cells than a source, " +
		"a target and a weight, or than its header",
	"a,b,1\n\n\"b\nc\",d,1\nTotal,,2": "5: this row has no target",
	"a,b\nb,c\nc;d":                   `3: "c;d" is not an edge`,
	"a,b\n\"c,d":                      "2: this quote is never closed",
}

var lists = map[string]string{
	"# roads\na b 3\nb\tc  -4 # steep\nd\n": "a-b:3 b-c:-4 d",
	"Baden-Baden Ulm\nUlm Bonn":             "Baden-Baden-Ulm Ulm-Bonn",
	"a-b:3 b-c:4\n\nc -> d":                 "a-b:3 b-c:4 c>d",
	"a-b\nb-c\nd":                           `3: "d" is not an edge`,
	"digraph { a -> b }":                    "a b a>b",
	"a private matter of some length":       "0: this does not look like a list of edges",
}

var files = map[string]map[string]string{"g.dot": dots, "g.csv": tables, "g.txt": lists}

func TestFiles(t *testing.T) {
	for name, texts := range files {
		for text, want := range texts {
			if got := spell(name, text); got != want {
				t.Errorf("%s %.80q:\n got %s\nwant %s", name, text, got, want)
			}
		}
	}
}

func TestOtherFilesAreNotOpened(t *testing.T) {
	_, err := Read(diag.Text{Value: "roads.xlsx"}, nil)
	if err == nil || !strings.Contains(err.Error(), "not named as a file of edges") {
		t.Errorf("got %v", err)
	}
}

func fuzz(f *testing.F, name string) {
	for text := range files[name] {
		f.Add(text[:min(len(text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := readText(name, text)
		for _, fault := range diag.Flatten(err) {
			if fault.Hint == "" {
				t.Errorf("%q: %v has no hint", text, fault)
			}
		}
		for _, e := range g.Edges {
			if line := e.From.Pos().Line; err == nil && (e.From.Text == "" || line < 1 || line > 1+strings.Count(text, "\n")) {
				t.Errorf("%q has the vertex %q on line %d", text, e.From.Text, line)
			}
		}
	})
}

func FuzzDOT(f *testing.F)   { fuzz(f, "g.dot") }
func FuzzTable(f *testing.F) { fuzz(f, "g.csv") }
func FuzzList(f *testing.F)  { fuzz(f, "g.txt") }

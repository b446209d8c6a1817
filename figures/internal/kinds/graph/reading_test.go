package graph

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestWeightsAsTyped(t *testing.T) {
	for edges, want := range map[string]string{
		"a-b:3km b-c:4km a-c:9km": "7", "a-b:£3 b-c:£4 a-c:£9": "7", "a-b:$3$ b-c:$4$ a-c:$9$": "7", `a-b:\$3 b-c:\$4 a-c:\$9`: "7",
		`a-b:"1,5" b-c:"2,25" a-c:9`: "15/4", `a-b:"1 mile" b-c:"2 miles" a-c:"9 miles"`: "3", `a-b:$\frac12$ b-c:½ a-c:9`: "1",
		"a-b:e_1 b-c:e_2": "2",
	} {
		source := "edges: '" + edges + "' | solve: shortest-path a c"
		f, _ := mustDraw(t, source)
		kindtest.CheckValues(t, source, f, "distance="+want+"; spanning-tree="+want)
	}
	if _, s := mustDraw(t, "edges: a-b:3km b-c:4km | solve: shortest-path a c"); !strings.Contains(s.Alt, "length 7 km") {
		t.Errorf("the alt text lacks the unit: %s", s.Alt)
	}
}

func TestVerticesAsTyped(t *testing.T) {
	for source, want := range map[string]string{
		"edges: 1-2 | vertices: 1-5":                 "1|2|3|4|5",
		"edges: 1-2 | vertices: 1 to 3":              "1|2|3",
		"edges: 1-2 | vertices: [1,2,...,5]":         "1|2|3|4|5",
		"edges: a-b | vertices: a..d":                "a|b|c|d",
		"edges: a-b | vertices: a, b and c":          "a|b|c",
		"edges: a-b | vertices: '{a, b, c}'":         "a|b|c",
		"edges: a-b | vertices: [a b, c]":            "a|b|c",
		"edges: 1-4 | rows: [1-2, 3-4]":              "1|2|3|4",
		"edges: 1->a | columns: [1 2 ... 4, a-c]":    "1|2|3|4|a|b|c",
		"vertices: v_1..v_3 | labels: {v_1..v_2: x}": "v_1|v_2|v_3",
		"edges: a-b | vertices: 'V = {a, b}'":        "a|b",
		"edges: a-b c-d | rows: a b / c d":           "a|b|c|d",
		"edges: a-1-b b-2-c":                         "a|1|b|2|c",
		"edges: a-b' b’-c":                           "a|b'|c",
		"edges: '(0,1)-a a-(0, 1)'":                  "(0,1)|a",
		"edges: 'a-b, b-c, c-a.'":                    "a|b|c",
		"edges: 'a-b, b-c.'":                         "a|b|c",
		"edges: 'A[i-1]-A[i]'":                       "A[i-1]|A[i]",
		"edges: 1|->a 2↦a":                           "1|a|2",

		// These look like the slips, and are none.
		"edges: F(4)-F(3) F(4)-F(2)":              "F(4)|F(3)|F(2)",
		"edges: 'A-A[0] A[0]-A[1]'":               "A|A[0]|A[1]",
		"edges: x=1-x=2":                          "x=1|x=2",
		"edges: x->x=1 x->x=2":                    "x|x=1|x=2",
		`edges: a-"b=3" b-a`:                      "a|b=3|b",
		"edges: data.csv->plot.pdf":               "data.csv|plot.pdf",
		"edges: a.csv-b.csv":                      "a.csv|b.csv",
		"edges: Rome-D.C.":                        "Rome|D.C.",
		"edges: 1-...-9 | rows: [1 ... 9]":        "1|...|9",
		"edges: a..c-d | vertices: a..c":          "a..c|d",
		"vertices: 1 2 4 ... 16":                  "1|2|4|...|16",
		"edges: 1-2 2-4 | vertices: 1 2 4 ... 16": "1|2|4|...|16",
		"edges: 1-a 99-a | rows: [1 2 ... 99, a]": "1|2|...|99|a",
		"edges: a-$a$ b-$b$ a-b":                  "a|$a$|b|$b$",
		"edges: 1->$2$ 2->$1$":                    "1|$2$|2|$1$",
		"vertices: 1 -5":                          "1|-5",
		"vertices: [1-2, 3-4]":                    "1-2|3-4",
		"edges: '|x|->y S-[ S-]'":                 "|x||y|S|[|]",
		"edges: x-a x-$a$ | layout: tree":         "x|a|$a$",
		"edges: x-a x-$a$ | vertices: x a $a$":    "x|a|$a$",
		`edges: 'a-b:3km b-c:4m c-d:"1,500" d-a'`: "a|b|c|d",
	} {
		g := new(figure)
		_, err := kindtest.Read(g, strings.ReplaceAll(source, " | ", "\n"))
		if got := strings.Join(g.Names, "|"); err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", source, got, err, want)
		}
	}
}

func TestRowsInOneString(t *testing.T) {
	for rows, want := range map[string]int{"a b; c d": 2, "a b|c d": 0, "a / b / c d": 3, "a b c d;": 1} {
		g := new(figure)
		_, err := kindtest.Read(g, "edges: a-b c-d\nrows: "+rows)
		if (err != nil) != (want == 0) || err == nil && len(g.placed) != want {
			t.Errorf("%s: got %d rows (%v), want %d", rows, len(g.placed), err, want)
		}
	}
}

func TestSlipsAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"edges: a-b:3km b-c:400m | solve: spanning-tree":  `1:20: "3km" and "400m" are not in the same unit`,
		"edges: a-b:2h30 b-c:1h10 | solve: spanning-tree": `1:12: "2h30" looks like a quantity`,
		`edges: a-b:"1,500" | solve: shortest-path a b`:   `1:12: the comma in "1,500" may`,
		`edges: a-b:$\sqrt2$ | solve: shortest-path a b`:  `1:12: "$\`,
		"edges: a-b:$3 b-c:$4":                            "1:12: a $ starts maths",
		"edges: a-b=3 b-c=4":                              `1:10: "b=3" would be a new vertex`,
		"edges: a-b(3) b-c(4)":                            `1:10: "b(3)" would be a new vertex`,
		"edges: a-b=3 a-c=4 | solve: spanning-tree":       `1:10: "b=3" would be a new vertex`,
		"edges: a-3-b b-4-c | solve: spanning-tree":       `1:10: "3" would be a vertex`,
		"edges: 'x-{a,b} x-{b,a}'":                        `1:19: "{a,b}" and "{b,a}" would be two`,
		"edges: a-b..d b-c-d":                             "1:10: an edge cannot end in the range",
		"edges: v_1-a a-$v_1$":                            `1:16: "v_1" and "$v_1$" would be two`,
		"edges: road-map.csv":                             `1:8: "road-map.csv" looks like a file`,
		"edges: ../data/roads.dot":                        `1:8: "../data/roads.dot" looks like a file`,
		"vertices: 1-2-3":                                 `1:11: a dash after "1"`,
		"vertices: 5-1":                                   `1:11: a dash after "5"`,
		"vertices: 5..1":                                  `1:11: the range "5..1" runs backwards`,
		"vertices: 1 2 4 ... 16 | edges: 4-8 8-16":        "1:17: no range of equal steps",
	} {
		_, _, err := tryToDraw(source)
		kindtest.CheckFirstError(t, source, err, want)
	}
}

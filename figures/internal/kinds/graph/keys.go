package graph

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

func positionType() spec.Type[geometry.Vec] {
	const doc, farthest = "[x, y] or polar RADIUS DEGREES", 1e12
	coordinate := spec.Float(-farthest, farthest)
	schema := spec.Schema{Type: []string{"array", "string"}}
	return spec.Type[geometry.Vec]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (geometry.Vec, error) {
		if words := strings.Fields(n.Text); spec.IsPolar(words) {
			return spec.Polar(n, words, coordinate)
		}
		xy, err := spec.Pair(coordinate, doc).Parse(n)
		return geometry.Vec{X: xy[0], Y: xy[1]}, err
	}}
}

func layoutType() spec.Type[string] {
	t := spec.OneOf("layout", "circle", "tree", "tree right", "tree up", "tree left", "planar", "spring")
	oneOf := t.Parse
	t.Parse = func(n *spec.Node) (string, error) {
		switch layout := naming.SingleSpaced(strings.ReplaceAll(spec.Keyword(n.Text), "-", " ")); {
		case layout == "tree down":
			return "tree", nil
		case layout == "rows" || layout == "columns":
			return "", n.Pos.Errorf("%s is a key of its own", layout).
				Hintf("in place of the layout, write %s: [a b c, x y]", layout)
		case slices.Contains(t.Schema.Enum, layout):
			return layout, nil
		}
		return oneOf(n)
	}
	return t
}

// sets says whether columns are drawn as sets.
type sets struct {
	drawn  bool
	titles []diag.Text
}

func setsType() spec.Type[sets] {
	const doc = "true, false or a list of titles"
	schema := spec.Schema{Type: []string{"boolean", "array"}}
	return spec.Type[sets]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (sets, error) {
		if n.Form == spec.List {
			titles, err := spec.ListOf(spec.Text(), edgelist.MaxVertices).Parse(n)
			return sets{true, spec.Values(titles)}, err
		}
		drawn, err := spec.Bool().Parse(n)
		if err != nil {
			return sets{}, n.Expected(doc).Hintf("write titles like [A, B]")
		}
		return sets{drawn: drawn}, nil
	}}
}

// The questions that solve may ask.
const (
	colouring    = "colouring"
	euler        = "euler"
	hamilton     = "hamilton"
	matching     = "matching"
	spanningTree = "spanning-tree"
	shortestPath = "shortest-path"
)

var questions = []string{colouring, euler, hamilton, matching, spanningTree, shortestPath}

// question is what to solve. Only a shortest path has ends.
type question struct {
	name string
	ends []edgelist.Word
}

func questionType() spec.Type[question] {
	const doc = "colouring, euler, hamilton, matching, spanning-tree or shortest-path FROM TO"
	examples := []string{colouring, euler, hamilton, matching, spanningTree, "shortest-path a b"}
	schema := spec.Schema{Type: []string{"string"}, Examples: examples}
	return spec.Type[question]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (question, error) {
		s := edgelist.NewScanner(n.Text, n.Pos)
		if !s.More() {
			return question{}, n.Expected(doc).Hintf("name one thing to solve")
		}
		first, err := s.Word("")
		q := question{name: spec.Keyword(first.Text)}
		if (q.name == "spanning" || q.name == "shortest") && s.More() {
			second, _ := s.Word("")
			q.name += "-" + spec.Keyword(second.Text)
		}
		if !slices.Contains(questions, q.name) {
			return q, n.Pos.Unknown("problem to solve", first.Text, questions)
		}
		if q.name != shortestPath && s.More() {
			return q, s.Errorf("nothing may follow %s", q.name).Hintf("write solve: %s", q.name)
		}
		for err == nil && len(q.ends) < 3 && s.More() {
			first, err = s.Name()
			q.ends = append(q.ends, first)
		}
		if q.name == shortestPath && (err != nil || len(q.ends) != 2) {
			return q, n.Pos.Errorf("a shortest path needs the names of its two ends").Hintf("write solve: shortest-path a f")
		}
		return q, err
	}}
}

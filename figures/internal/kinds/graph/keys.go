package graph

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
)

// sets says whether rows or columns are drawn as sets.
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
	covering     = "hasse"
	euler        = "euler"
	hamilton     = "hamilton"
	matching     = "matching"
	spanningTree = "spanning-tree"
	shortestPath = "shortest-path"
)

var questions = []string{colouring, euler, hamilton, matching, spanningTree, shortestPath, covering}

// question is what to solve. Only a shortest path has ends.
type question struct {
	name string
	ends []edgelist.Word
}

func questionType() spec.Type[question] {
	const doc = "colouring, euler, hamilton, matching, spanning-tree, shortest-path FROM TO or hasse"
	examples := []string{colouring, euler, hamilton, matching, spanningTree, "shortest-path a b", covering}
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

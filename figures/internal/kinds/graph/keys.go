package graph

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
	"bookfig/internal/graphtrace"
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

// traces lists the questions that are answered step by step.
var traces = []string{
	string(graphtrace.BreadthFirst), string(graphtrace.DepthFirst), string(graphtrace.Dijkstra), string(graphtrace.BellmanFord),
	string(graphtrace.Prim), string(graphtrace.Kruskal), string(graphtrace.Topological), string(graphtrace.MaxFlow),
	string(graphtrace.Components),
}

// question is what to solve, and the vertices that it names.
type question struct {
	name string
	ends []edgelist.Word
}

// checkEnds sees that a question has as many names as it needs.
func (q question) checkEnds(at diag.Pos) error {
	switch graphtrace.Method(q.name) {
	case shortestPath:
		if len(q.ends) != 2 {
			return at.Errorf("a shortest path needs the names of its two ends").Hintf("write solve: shortest-path a f")
		}
	case graphtrace.MaxFlow:
		if len(q.ends) != 2 || q.ends[0].Text == q.ends[1].Text {
			return at.Errorf("a flow needs the names of two vertices, its source and its sink").Hintf("write solve: max-flow s t")
		}
	default:
		if len(q.ends) != 1 {
			return at.Errorf("%s needs the name of one vertex to start from", q.name).Hintf("write solve: %s a", q.name)
		}
	}
	return nil
}

func (q question) takesEnds() bool {
	switch graphtrace.Method(q.name) {
	case graphtrace.Kruskal, graphtrace.Topological, graphtrace.Components:
		return false
	default:
		return q.name == shortestPath || slices.Contains(traces, q.name)
	}
}

func questionType() spec.Type[question] {
	const doc = "colouring, euler, hamilton, matching, spanning-tree, shortest-path FROM TO, hasse, or a trace: " +
		"bfs V, dfs V, dijkstra V, bellman-ford V, prim V, kruskal, topological, max-flow FROM TO or components"
	examples := []string{
		colouring, euler, hamilton, matching, spanningTree, "shortest-path a b", covering,
		"bfs a", "dfs a", "dijkstra a", "bellman-ford a", "prim a", "kruskal", "topological", "max-flow s t", "components",
	}
	schema := spec.Schema{Type: []string{"string"}, Examples: examples}
	return spec.Type[question]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (question, error) {
		s := edgelist.NewScanner(n.Text, n.Pos)
		if !s.More() {
			return question{}, n.Expected(doc).Hintf("name one thing to solve")
		}
		first, err := s.Word("")
		q := question{name: spec.Keyword(first.Text)}
		if slices.Contains([]string{"spanning", "shortest", "bellman", "max"}, q.name) && s.More() {
			second, _ := s.Word("")
			q.name += "-" + spec.Keyword(second.Text)
		}
		if known := slices.Concat(questions, traces); !slices.Contains(known, q.name) {
			return q, n.Pos.Unknown("problem to solve", first.Text, known)
		}
		if !q.takesEnds() && s.More() {
			return q, s.Errorf("nothing may follow %s", q.name).Hintf("write solve: %s", q.name)
		}
		if !q.takesEnds() {
			return q, err
		}
		for err == nil && len(q.ends) < 3 && s.More() {
			first, err = s.Name()
			q.ends = append(q.ends, first)
		}
		if err != nil {
			q.ends = nil
		}
		return q, q.checkEnds(n.Pos)
	}}
}

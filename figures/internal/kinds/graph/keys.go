package graph

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/asking"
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

// traces lists the questions that are answered step by step.
var traces = []graphtrace.Method{
	graphtrace.BreadthFirst, graphtrace.DepthFirst, graphtrace.Dijkstra, graphtrace.BellmanFord,
	graphtrace.Prim, graphtrace.Kruskal, graphtrace.Topological, graphtrace.MaxFlow, graphtrace.Components,
}

func questionType() spec.Type[asking.Question] {
	const doc = "colouring, euler, hamilton, matching, spanning-tree, shortest-path FROM TO, hasse, or a trace: " +
		"bfs V, dfs V, dijkstra V, bellman-ford V, prim V, kruskal, topological, max-flow FROM TO or components"
	const start = "this trace needs the name of one vertex to start from"
	return asking.Type(doc, []asking.Form{
		{Example: colouring}, {Example: euler}, {Example: hamilton}, {Example: matching}, {Example: spanningTree},
		{Example: "shortest-path a f", Needs: "a shortest path needs the names of its two ends"}, {Example: covering},
		{Example: "bfs a", Needs: start}, {Example: "dfs a", Needs: start},
		{Example: "dijkstra a", Needs: start}, {Example: "bellman-ford a", Needs: start},
		{Example: "prim a", Needs: start}, {Example: "kruskal"}, {Example: "topological"},
		{Example: "max-flow s t", Needs: "a flow needs the names of its source and its sink"}, {Example: "components"},
	}...)
}

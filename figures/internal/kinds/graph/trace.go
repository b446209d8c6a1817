package graph

// This file runs the trace that solve asks for, and gives its facts. Package traced shows it.

import (
	"errors"
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/graph/internal/trace"
	"bookfig/figures/internal/kinds/internal/traced"
	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
	"bookfig/solvers"
)

func (g *figure) isTraced() bool { return g.runs(traces...) }

// runs reports whether solve names one of some methods.
func (g *figure) runs(methods ...graphtrace.Method) bool {
	return slices.Contains(methods, graphtrace.Method(g.solve.Value.Name))
}

func (g *figure) declareTraceFacts(f *kind.Figure) {
	g.tracing = sync.OnceValues(g.findRun)
	end := func(fact, hint string, methods ...graphtrace.Method) func() (graphtrace.State, error) {
		return func() (graphtrace.State, error) {
			if !g.runs(methods...) {
				return graphtrace.State{}, diag.Errorf("only a trace gives %s", fact).Hintf("use solve: %s", hint)
			}
			run, err := g.tracing()
			if err != nil {
				return graphtrace.State{}, g.blameSolve(err)
			}
			return run.Last(), nil
		}
	}
	ordered := end("an order", "bfs a, dfs a, dijkstra a, prim a or topological",
		graphtrace.BreadthFirst, graphtrace.DepthFirst, graphtrace.Dijkstra, graphtrace.Prim, graphtrace.Topological)
	f.AddFact("order", kind.Cheap, "The vertices as bfs, dfs, dijkstra, prim or topological takes them.",
		kind.From(ordered, func(s graphtrace.State) kind.Value {
			return kind.List(s.Done, func(v int) kind.Value { return kind.Word(g.Names[v]) })
		}))
	f.AddFact("distances", kind.Cheap, "Those that dijkstra or bellman-ford finds, in the vertices' order, with inf where there is no way.",
		kind.From(end("distances", "dijkstra a or bellman-ford a", graphtrace.Dijkstra, graphtrace.BellmanFord),
			func(s graphtrace.State) kind.Value { return kind.List(s.Values, distanceValue) }))
	f.AddFact("flow", kind.Cheap, "The greatest flow, under solve: max-flow. Weights are capacities, and a line carries either way.",
		kind.From(end("a flow", "max-flow s t", graphtrace.MaxFlow), func(s graphtrace.State) kind.Value { return kind.Rat(s.Total) }))
}

func distanceValue(distance *big.Rat) kind.Value {
	if distance == nil {
		return kind.Word("inf")
	}
	return kind.Rat(distance)
}

// checkTrace refuses keys and edges that the trace has no meaning for.
func (g *figure) checkTrace() error {
	if g.isTraced() && g.notes.Given && traced.HasNotes(graphtrace.Method(g.solve.Value.Name)) {
		return g.notes.Pos.Errorf("notes and %s would both write beside the vertices", g.solve.Value.Name).Hintf("remove one of the two")
	}
	if ends := g.solve.Value.Ends; g.runs(graphtrace.MaxFlow) && ends[0].Text == ends[1].Text {
		return ends[1].Pos().Errorf("a flow's source and sink must differ").Hintf("name another vertex")
	}
	for i, e := range g.Edges {
		if !e.Directed && g.runs(graphtrace.Topological) {
			return g.written[i].From.Pos().
				Errorf("a topological order needs arrows, and the edge between %s and %s does not point one way",
					g.Names[e.From], g.Names[e.To]).
				Hintf("write a->b where a must come before b, or add directed: true")
		}
	}
	return nil
}

// checkSigns refuses the negative weights that a method cannot take.
func (g *figure) checkSigns() error {
	for i, e := range g.Edges {
		label := g.written[i].Label
		switch {
		case e.Weight == nil || e.Weight.Sign() >= 0:
		case g.runs(graphtrace.Dijkstra):
			return label.Pos().Errorf("Dijkstra's algorithm cannot take the negative weight %s, between %s and %s",
				label.Text, g.Names[e.From], g.Names[e.To]).Hintf("use solve: bellman-ford, which can")
		case g.runs(graphtrace.MaxFlow):
			return label.Pos().Errorf("the capacity %s, between %s and %s, is negative", label.Text, g.Names[e.From], g.Names[e.To]).
				Hintf("make it 0 or more, or turn the arrow round")
		}
	}
	return nil
}

func (g *figure) findRun() (graphtrace.Run, error) {
	task := graphtrace.Task{Method: graphtrace.Method(g.solve.Value.Name)}
	if ends := g.solve.Value.Ends; ends != nil {
		task.Source, task.Sink = g.number[ends[0].Text], g.number[ends[len(ends)-1].Text]
	}
	err := g.checkSigns()
	if g.runs(graphtrace.Prim, graphtrace.Kruskal) {
		_, err = g.findSpanningTree()
	}
	if err != nil {
		return graphtrace.Run{}, err
	}
	run, err := kind.Checked(
		func() (graphtrace.Run, error) { return trace.Solve(g.Graph, task) },
		func(run graphtrace.Run) error { return trace.Check(g.Graph, task, run) })
	switch {
	case errors.Is(err, trace.ErrTooLong):
		return run, g.solve.Pos.Errorf("%w", err).Hintf("use a smaller graph; shortest-path and spanning-tree draw an answer alone")
	case run.Circuit == nil:
		return run, err
	case g.runs(graphtrace.Topological):
		return run, solvers.Impossible("there is no topological order, since the arrows go round the cycle %s", g.spellRound(run.Circuit))
	}
	return run, solvers.Impossible(
		"there are no least distances, since the circuit %s has negative weight and can be taken again and again",
		g.spellRound(run.Circuit))
}

func (m *model) spellRound(circuit *graphtrace.Walk) string {
	return m.spellCircuit(circuit.Vertices[:len(circuit.Edges)])
}

// worded returns the graph as package traced takes it.
func (g *figure) worded() traced.Graph {
	worded := traced.Graph{Graph: g.Graph, Spoken: g.spokenNames(), Unit: g.weights.series.Unit(), Language: g.declared.Language}
	for v, text := range g.shownNames() {
		// A trace must call its vertices something.
		if text.Value == "" && g.isTraced() {
			text = g.mentions[v].Shown()
		}
		worded.Shown = append(worded.Shown, text.Value)
	}
	for _, e := range g.written {
		worded.Written = append(worded.Written, e.Label.Text)
	}
	return worded
}

func (g *figure) trace() (traced.Trace, error) {
	run, err := g.tracing()
	return traced.Trace{Graph: g.worded(), Run: run}, g.blameSolve(err)
}

// makeRoomForTrace allows, in every view, for the widest text of any step.
func (g *figure) makeRoomForTrace(d diagram.Diagram, room scene.Room) {
	if !g.isTraced() {
		return
	}
	t, err := g.trace()
	if err != nil {
		// The problem can still be drawn.
		return
	}
	notes, labels := t.Sizes(room)
	for v, size := range notes {
		d.Nodes[v].NoteSize = size
	}
	for i, size := range labels {
		own := d.Links[i].LabelSize
		d.Links[i].Labelled = true
		d.Links[i].LabelSize.X, d.Links[i].LabelSize.Y = max(own.X, size.X), max(own.Y, size.Y)
	}
}

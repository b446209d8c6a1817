package graph

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/quantity"
	"bookfig/figures/internal/spec"
	"bookfig/internal/graphtrace"
	solver "bookfig/solvers/graph"
)

// weights reads the edges' labels as quantities.
type weights struct {
	series quantity.Series
	// fault is the first label that looks like a weight but cannot serve as one. It matters only to what adds weights up.
	fault error
}

// read returns a label's weight, or nil.
func (w *weights) read(label edgelist.Word) *big.Rat {
	if label.Text == "" {
		return nil
	}
	weight, err := w.series.Read(label.Text)
	if err != nil && !errors.Is(err, quantity.ErrLabel) && w.fault == nil {
		w.fault = label.Pos().Place(err)
	}
	return weight
}

// checkWeights insists that every edge has a weight if any has, since a forgotten one would give a wrong answer.
// Whatever uses weights calls it first.
func (m *model) checkWeights() error {
	bare := slices.IndexFunc(m.Edges, func(e solver.Edge) bool { return e.Weight == nil })
	if m.weights.fault != nil || bare < 0 || m.everyEdge(func(e solver.Edge) bool { return e.Weight == nil }) {
		return m.weights.fault
	}
	e := m.written[bare]
	if e.Label.Text != "" {
		return e.Label.Pos().Errorf("expected a weight, found %s", diag.Quote(e.Label.Text)).
			Hintf("write it like 3, 0.1, 2/3 or 3km")
	}
	return e.From.Pos().Errorf("the edge between %s and %s has no weight, though others have", e.From.Text, e.To.Text).
		Hintf("give every edge a weight, like a-b:3, or none")
}

// asksForWeight reports whether the answer to solve depends on the weights.
func (g *figure) asksForWeight() bool {
	return g.asks(spanningTree) || g.asks(shortestPath) ||
		g.runs(graphtrace.Dijkstra, graphtrace.BellmanFord, graphtrace.Prim, graphtrace.Kruskal, graphtrace.MaxFlow)
}

// weighted reports whether to call the graph so. A label such as 0,1 or 2x is a weight only if it is used as one.
func (g *figure) weighted() bool {
	notNumber := func(e edgelist.Edge) bool {
		_, err := spec.ParseNumber(e.Label.Text)
		return err != nil
	}
	return len(g.Edges) > 0 && g.everyEdge(func(e solver.Edge) bool { return e.Weight != nil }) &&
		(g.asksForWeight() || !slices.ContainsFunc(g.written, notNumber))
}

// spokenWeight returns a sum of weights with their unit.
func (m *model) spokenWeight(sum *big.Rat) string {
	return strings.TrimSpace(sum.RatString() + " " + m.weights.series.Unit())
}

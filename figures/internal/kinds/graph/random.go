package graph

import (
	"errors"
	"math/big"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/internal/graphtrace"
	"bookfig/solvers"
	solver "bookfig/solvers/graph"
)

// What a trial is charged, in steps of the budget: for being drawn, and for each vertex and edge whenever it is solved.
const stepsPerDraw, stepsPerPart = 20_000, 300

// A path of fewer than fairPath edges is no question. It is passed over in the first choosyDraws trials,
// and not for ever, since a dense graph with even weights has no other.
const fairPath, choosyDraws = 3, 200

// drawRandom returns the family with the edges that the seed gives it.
func (g *figure) drawRandom() (*families.Family, error) {
	dice := &families.Dice{State: g.declared.Seed}
	if !g.unique.Value {
		return g.drawOnce(dice), nil
	}
	if err := g.checkUniqueness(); err != nil {
		return nil, err
	}
	// All the trials share one budget.
	budget := g.declared.Budget()
	declared := &kind.Figure{Budget: func() *solvers.Budget { return budget }}
	for draws := 0; ; draws++ {
		drawn := g.drawOnce(dice)
		trial := figure{declared: declared, solve: g.solve, model: model{number: map[string]int{}}}
		trial.directed = g.directed
		trial.addFamily(drawn)
		err := errors.Join(trial.checkQuestion(), trial.checkTrace(), budget.Spend(stepsPerDraw))
		unique := false
		if err == nil {
			unique, err = trial.hasOneAnswer(draws < choosyDraws)
		}
		if errors.Is(err, solvers.ErrGaveUp) {
			return nil, g.unique.Pos.Errorf("no graph with just one answer was found: %w", err).
				Hintf("use a wider range of weights or another number of edges, or raise effort")
		}
		if unique || err != nil {
			return drawn, err
		}
	}
}

func (g *figure) drawOnce(dice *families.Dice) *families.Family {
	drawn := *g.family.Value
	drawn.Edges = drawn.Random.Draw(dice, g.directed.Value)
	if g.weightRange.Given {
		for range drawn.Edges {
			drawn.EdgeLabels = append(drawn.EdgeLabels, strconv.Itoa(g.weightRange.Value.Draw(dice)))
		}
	}
	return &drawn
}

// checkUniqueness refuses at once a search that cannot succeed.
func (g *figure) checkUniqueness() error {
	size, weights := g.family.Value.Random, g.weightRange.Value
	switch {
	case g.soleAnswerer() == nil && (!g.isTraced() || g.runs(graphtrace.BreadthFirst, graphtrace.DepthFirst)):
		return g.unique.Pos.Errorf("unique needs a question that can have just one answer").
			Hintf("use solve: spanning-tree, shortest-path, matching, hamilton, colouring, or any trace but bfs and dfs")
	case (g.asks(spanningTree) || g.runs(graphtrace.Prim, graphtrace.Kruskal)) &&
		weights.Least == weights.Most && size.Edges >= size.Vertices:
		return g.unique.Pos.Errorf("with equal weights, a graph with a cycle has several spanning trees").Hintf("add weights: 1..9")
	}
	return nil
}

// soleAnswerer returns what solves the question, or nil if it is none that unique knows.
func (g *figure) soleAnswerer() func(*figure) (result, error) {
	return map[string]func(*figure) (result, error){
		colouring: (*figure).findColouring, hamilton: (*figure).findHamiltonWalk, matching: (*figure).findMatching,
		spanningTree: (*figure).findSpanningTree, shortestPath: (*figure).findShortestPath,
		string(graphtrace.Kruskal): (*figure).findSpanningTree,
	}[g.solve.Value.Name]
}

// answerWith solves the question for other edges. It returns nil if there is no answer.
func (g *figure) answerWith(edges []solver.Edge) (*result, error) {
	// A check may look at every pair of vertices.
	n := len(g.Names)
	if err := g.declared.Budget().Spend(int64(stepsPerPart*(n+len(edges)) + n*n)); err != nil {
		return nil, err
	}
	changed := *g
	changed.Edges = edges
	answer, err := g.soleAnswerer()(&changed)
	if kind.IsImpossible(err) {
		return nil, nil
	}
	if answer.size == nil {
		// A circuit has one edge more than a path, and is the better route.
		answer.size = big.NewRat(int64(len(answer.Edges)), 1)
	}
	return &answer, err
}

// hasOneAnswer looks for a second answer that is as good. That would lack an edge of the first,
// or as a colouring, would part two vertices that the first has alike.
func (g *figure) hasOneAnswer(choosy bool) (bool, error) {
	if g.soleAnswerer() == nil {
		return g.hasOneTrace()
	}
	first, err := g.answerWith(g.Edges)
	if first == nil || err != nil || choosy && g.asks(shortestPath) && len(first.Edges) < fairPath {
		return false, err
	}
	hasNoRival := func(edges []solver.Edge) bool {
		var rival *result
		rival, err = g.answerWith(edges)
		return err == nil && (rival == nil || rival.size.Cmp(first.size) != 0)
	}
	for _, i := range first.Edges {
		if !hasNoRival(slices.Delete(slices.Clone(g.Edges), i, i+1)) {
			return false, err
		}
	}
	for v, colour := range first.colours {
		alike := slices.Index(first.colours, colour)
		if alike != v && !hasNoRival(append(slices.Clone(g.Edges), solver.Edge{From: alike, To: v})) {
			return false, err
		}
	}
	return true, nil
}

// hasOneTrace reports whether a trace ends as it would however its ties were broken. Distances must reach every vertex.
func (g *figure) hasOneTrace() (bool, error) {
	if err := g.declared.Budget().Spend(int64(stepsPerPart * len(g.Names) * (len(g.Names) + len(g.Edges)))); err != nil {
		return false, err
	}
	run, err := g.findRun()
	if kind.IsImpossible(err) {
		return false, nil
	}
	return err == nil && run.Sole && !slices.Contains(run.Last().Values, nil), err
}

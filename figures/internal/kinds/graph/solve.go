package graph

import (
	"errors"
	"sync"

	"bookfig/figures/internal/kind"
	solver "bookfig/solvers/graph"
)

func (g *figure) declareFacts(f *kind.Figure) {
	g.answers = map[string]func() (result, error){
		colouring:    sync.OnceValues(g.findColouring),
		covering:     sync.OnceValues(g.findCovers),
		euler:        sync.OnceValues(g.findEulerWalk),
		hamilton:     sync.OnceValues(g.findHamiltonWalk),
		matching:     sync.OnceValues(g.findMatching),
		spanningTree: sync.OnceValues(g.findSpanningTree),
		shortestPath: sync.OnceValues(g.findShortestPath),
	}
	f.AddFact("vertices", kind.Cheap, "How many there are.", func() (kind.Value, error) { return kind.Int(len(g.Names)), nil })
	f.AddFact("edges", kind.Cheap, "How many there are, counting each loop and parallel edge, and a<->b as one.",
		func() (kind.Value, error) { return kind.Int(len(g.Edges)), nil })
	f.AddFact("chromatic", kind.Costly, "The fewest colours that make neighbours differ. A graph with a loop has none.",
		g.sizeFact(colouring))
	f.AddFact("planar", kind.Cheap, "Whether it can be drawn without crossings.", g.planarFact)
	f.AddFact("euler", kind.Cheap,
		"circuit, path or none: the best route that takes each edge once, obeying arrows. Vertices without edges are ignored.",
		g.routeFact(euler))
	f.AddFact("hamilton", kind.Costly,
		"circuit, path or none: the best route that visits each vertex once, obeying arrows. Weights are ignored.",
		g.routeFact(hamilton))
	f.AddFact("matching", kind.Cheap, "The most edges of which no two share a vertex, ignoring arrows, loops and weights.",
		g.sizeFact(matching))
	f.AddFact("spanning-tree", kind.Cheap, "The least weight of a spanning tree, ignoring arrows. If no edge has a weight, each weighs 1.",
		g.sizeFact(spanningTree))
	f.AddFact("distance", kind.Cheap,
		"The weight of the path of solve: shortest-path. Arrows may be negative, unless a circuit on the way is.",
		g.sizeFact(shortestPath))
}

func (g *figure) sizeFact(name string) func() (kind.Value, error) {
	return func() (kind.Value, error) {
		answer, err := g.answers[name]()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Rat(answer.size), nil
	}
}

func (g *figure) routeFact(name string) func() (kind.Value, error) {
	return func() (kind.Value, error) {
		answer, err := g.answers[name]()
		if kind.IsImpossible(err) {
			return kind.Word("none"), nil
		}
		return kind.Word(routeWord(answer.Walk)), err
	}
}

func (g *figure) planarFact() (kind.Value, error) {
	err := g.provePlanar()
	if kind.IsImpossible(err) {
		return kind.Truth(false), nil
	}
	return kind.Truth(true), err
}

// asks reports whether solve names a question.
func (g *figure) asks(name string) bool { return g.solve.Value.Name == name }

func routeWord(w solver.Walk) string {
	if w.Circuit {
		return "circuit"
	}
	return "path"
}

// solution returns the answer to draw. It blames solve if there is none.
func (g *figure) solution() (result, error) {
	answer, err := g.answers[g.solve.Value.Name]()
	return answer, g.blameSolve(err)
}

func (g *figure) blameSolve(err error) error {
	if kind.IsImpossible(err) {
		return g.solve.Pos.Errorf("%w", err).Hintf("change the graph, or draw it without an answer with view: problem")
	}
	return g.solve.Pos.Place(err)
}

func (g *figure) checkQuestion() error {
	var faults []error
	for _, end := range g.solve.Value.Ends {
		_, err := g.find(end)
		faults = append(faults, err)
	}
	if g.asksForWeight() {
		faults = append(faults, g.checkWeights())
	}
	return errors.Join(faults...)
}

package graph

import (
	"errors"
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	solver "bookfig/solvers/graph"
)

// graphAnswer is a checked answer to any of the questions.
type graphAnswer struct {
	// Walk has no Vertices if its edges are only a set.
	solver.Walk
	colours []int
	// size is the number of colours, the size of a matching or the weight of a tree or path.
	size *big.Rat
}

func (g *figure) declareFacts(f *kind.Figure) {
	g.answers = map[string]func() (graphAnswer, error){}
	for _, question := range questions {
		g.answers[question] = sync.OnceValues(func() (graphAnswer, error) { return g.answer(question) })
	}
	size := func(question string) func() (kind.Value, error) {
		return func() (kind.Value, error) {
			answer, err := g.answers[question]()
			if err != nil {
				return kind.Value{}, err
			}
			return kind.Rat(answer.size), nil
		}
	}
	route := func(question string) func() (kind.Value, error) {
		return func() (kind.Value, error) {
			answer, err := g.answers[question]()
			if kind.IsImpossible(err) {
				return kind.Word("none"), nil
			}
			return kind.Word(routeWord(answer.Walk)), err
		}
	}
	f.AddFact("vertices", kind.Cheap, "How many there are.", func() (kind.Value, error) { return kind.Int(len(g.Names)), nil })
	f.AddFact("edges", kind.Cheap, "How many there are, counting each loop and parallel edge, and a<->b as one.", func() (kind.Value, error) { return kind.Int(len(g.Edges)), nil })
	f.AddFact("chromatic", kind.Costly, "The fewest colours that make neighbours differ. A graph with a loop has none.", size("colouring"))
	f.AddFact("planar", kind.Cheap, "Whether it can be drawn without crossings.", func() (kind.Value, error) {
		_, err := g.Embedding()
		if kind.IsImpossible(err) {
			return kind.Truth(false), nil
		}
		return kind.Truth(true), err
	})
	f.AddFact("euler", kind.Cheap, "circuit, path or none: the best route that takes each edge once, obeying arrows. Vertices without edges are ignored.", route("euler"))
	f.AddFact("hamilton", kind.Costly, "circuit, path or none: the best route that visits each vertex once, obeying arrows. Weights are ignored.", route("hamilton"))
	f.AddFact("matching", kind.Cheap, "The most edges of which no two share a vertex, ignoring arrows, loops and weights.", size("matching"))
	f.AddFact("spanning-tree", kind.Cheap, "The least weight of a spanning tree, ignoring arrows. If no edge has a weight, each weighs 1.", size("spanning-tree"))
	f.AddFact("distance", kind.Cheap, "The weight of the path of solve: shortest-path. Arrows may be negative, unless a circuit on the way is.", size("shortest-path"))
}

func routeWord(w solver.Walk) string {
	if w.Circuit {
		return "circuit"
	}
	return "path"
}

func (g *figure) answer(question string) (a graphAnswer, err error) {
	count := 0
	switch question {
	case "colouring":
		a.colours, count, err = g.Colouring(g.figure.Budget())
	case "euler":
		a.Walk, err = g.EulerWalk()
	case "hamilton":
		a.Walk, err = g.HamiltonWalk(g.figure.Budget())
	case "matching":
		a.Edges, err = g.Matching()
		count = len(a.Edges)
	case "spanning-tree":
		err = g.checkWeights()
		if err == nil {
			a.Edges, a.size, err = g.SpanningTree()
		}
		return a, err
	case "shortest-path":
		ends := g.solve.Value.ends
		if ends == nil {
			return a, diag.Errorf("a distance needs two ends").Hintf("add solve: shortest-path a f")
		}
		a.Walk, a.size, err = g.ShortestPath(g.number[ends[0].text], g.number[ends[1].text], g.figure.Budget())
		return a, err
	}
	a.size = big.NewRat(int64(count), 1)
	return a, err
}

// solution returns the answer to draw. It blames solve if there is none.
func (g *figure) solution() (graphAnswer, error) {
	answer, err := g.answers[g.solve.Value.name]()
	if kind.IsImpossible(err) {
		return answer, g.solve.Pos.Errorf("%w", err).Hintf("change the graph, or draw it without an answer with view: problem")
	}
	return answer, g.solve.Pos.Place(err)
}

func (g *figure) checkQuestion() error {
	var faults []error
	for _, end := range g.solve.Value.ends {
		_, err := g.find(end)
		faults = append(faults, err)
	}
	if name := g.solve.Value.name; name == "spanning-tree" || name == "shortest-path" {
		faults = append(faults, g.checkWeights())
	}
	return errors.Join(faults...)
}

// checkWeights insists that every edge has a weight if any has, since a forgotten one would give a wrong answer.
func (g *figure) checkWeights() error {
	bare := slices.IndexFunc(g.Edges, func(e solver.Edge) bool { return e.Weight == nil })
	if bare < 0 || g.everyEdge(func(e solver.Edge) bool { return e.Weight == nil }) {
		return nil
	}
	e := g.written[bare]
	if e.label.text != "" {
		return e.label.pos().Errorf("expected a weight, found %s", diag.Quote(e.label.text)).Hintf("write it like 3, 0.1 or 2/3")
	}
	return e.from.pos().Errorf("the edge between %s and %s has no weight, though others have", e.from.text, e.to.text).Hintf("give every edge a weight, like a-b:3, or none")
}

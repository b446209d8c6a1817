package graph

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/graph/internal/parts"
	"bookfig/figures/internal/kinds/graph/internal/trees"
)

// declareFormFacts declares the facts that tell how a graph is made, and the one that spells out a route.
func (g *figure) declareFormFacts(f *kind.Figure) {
	f.AddFact("route", kind.Cheap, "The vertices of the drawn route, in order. A circuit has its first again at the end.",
		kind.From(g.route, func(route []int) kind.Value {
			return kind.List(route, func(v int) kind.Value { return kind.Word(g.Names[v]) })
		}))
	f.AddFact("components", kind.Cheap, "How many there are. With arrows they are the strong ones.",
		kind.From(g.findComponents, func(components [][]int) kind.Value { return kind.Int(len(components)) }))
	f.AddFact("degrees", kind.Cheap, "How many ends of edges each vertex has, in the vertices' order. A loop has two.",
		func() (kind.Value, error) { return kind.List(g.degrees(), kind.Int), nil })
	f.AddFact("bipartite", kind.Cheap, "Whether the vertices fall into two sides with every edge between them, ignoring arrows.",
		kind.From(g.findSides, func(sides parts.Sides) kind.Value { return kind.Truth(sides.Side != nil) }))
	f.AddFact("cost", kind.Cheap, "Of a Huffman tree: the sum of each symbol's weight times the length of its code.",
		kind.From(g.huffmanCode, func(code trees.Code) kind.Value { return kind.Rat(code.Cost) }))
	f.AddFact("codes", kind.Cheap, "Of a Huffman tree: each symbol's code, in the order written.",
		kind.From(g.huffmanCode, func(code trees.Code) kind.Value { return kind.List(code.Words, kind.Word) }))
}

func (g *figure) route() ([]int, error) {
	if g.path.Given {
		return g.walk.Vertices, nil
	}
	if !g.asks(shortestPath) && !g.asks(euler) && !g.asks(hamilton) {
		return nil, diag.Errorf("no route is drawn").Hintf("add a path, or solve: shortest-path a f, euler or hamilton")
	}
	answer, err := g.solution()
	return answer.Vertices, err
}

func (m *model) findComponents() ([][]int, error) {
	return kind.Checked(
		func() ([][]int, error) { return parts.Components(m.Graph), nil },
		func(components [][]int) error { return parts.CheckComponents(m.Graph, components) })
}

func (m *model) findSides() (parts.Sides, error) {
	return kind.Checked(
		func() (parts.Sides, error) { return parts.Bipartition(m.Graph), nil },
		func(sides parts.Sides) error { return parts.CheckSides(m.Graph, sides) })
}

func (m *model) degrees() []int {
	degrees := make([]int, len(m.Names))
	for _, e := range m.Edges {
		degrees[e.From]++
		degrees[e.To]++
	}
	return degrees
}

func (g *figure) huffmanCode() (trees.Code, error) {
	if g.code.Words == nil {
		return g.code, diag.Errorf("only a Huffman tree has codes and their cost").Hintf("use family: huffman a:5 b:2 c:1")
	}
	return g.code, nil
}

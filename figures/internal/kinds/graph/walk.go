package graph

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/hops"
	"bookfig/figures/internal/spec"
)

// pathType reads the stops of a walk: names, or a chain as the key edges has them.
func pathType() spec.Type[[]edgelist.Word] {
	t := edgelist.NamesType()
	t.Doc = "the names of a walk's vertices, such as a b c or a-b-c"
	names := t.Parse
	t.Parse = func(n *spec.Node) ([]edgelist.Word, error) {
		if n.Form != spec.Scalar {
			return names(n)
		}
		hops, err := edgelist.EdgesType().Parse(n)
		if err != nil || len(hops) == 0 {
			return names(n)
		}
		stops := []edgelist.Word{hops[0].From}
		for _, hop := range hops {
			if hop.From.Text != stops[len(stops)-1].Text || hop.Label.Text != "" {
				return nil, hop.From.Pos().Errorf("a path is one chain of names").Hintf("write it like a-b-c, or a b c")
			}
			stops = append(stops, hop.To)
		}
		return stops, nil
	}
	return t
}

// readPath checks the key path against the edges. Of parallel edges, each hop takes the first that is least used.
func (g *figure) readPath() error {
	if !g.path.Given {
		return nil
	}
	if len(g.path.Value) < 2 {
		return g.path.Pos.Errorf("a path needs at least two vertices").Hintf("list them in order: path: a b c")
	}
	used := make([]int, len(g.Edges))
	for k, stop := range g.path.Value {
		to, err := g.find(stop)
		if err != nil {
			return err
		}
		g.walk.Vertices = append(g.walk.Vertices, to)
		if k == 0 {
			continue
		}
		from := g.walk.Vertices[k-1]
		along, against := g.between(from, to)
		switch {
		case along == nil && against == nil:
			return stop.Pos().Errorf("the path cannot go from %s to %s: there is no edge between them", g.Names[from], g.Names[to]).
				Hintf("list every vertex that it passes, or add the edge")
		case along == nil:
			return stop.Pos().Errorf("the path cannot go from %s to %s: the arrow points the other way", g.Names[from], g.Names[to]).
				Hintf("follow the arrows, or write the edge without one")
		}
		i := slices.MinFunc(along, func(i, j int) int { return used[i] - used[j] })
		used[i]++
		g.walk.Edges = append(g.walk.Edges, i)
	}
	g.returns = hops.ReturnsOf(g.Edges, g.walk)
	return nil
}

// numbered says that the solution writes a number on its edges.
func (g *figure) numbered() bool {
	const mostSteps = 200
	if g.hopNumbers.Given && !g.hopNumbers.Value {
		return false
	}
	return g.asks(euler) && len(g.Edges) <= mostSteps || g.asks(hamilton) && len(g.Names) <= mostSteps ||
		g.path.Given && len(g.walk.Edges) <= mostSteps
}

package graph

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/graph"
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
	return nil
}

// numbered says that the solution writes a number on its edges.
func (g *figure) numbered() bool {
	const mostSteps = 200
	return g.asks(euler) && len(g.Edges) <= mostSteps || g.asks(hamilton) && len(g.Names) <= mostSteps ||
		g.path.Given && len(g.walk.Edges) <= mostSteps
}

// passage is how a walk uses one edge.
type passage struct {
	edge int
	// hops counts from 1. The edge may be taken as it is written, backwards, or both.
	hops                []string
	forwards, backwards bool
}

// passages lists the edges of a walk in the order in which it first takes them.
func (m *model) passages(walk solver.Walk) []*passage {
	var list []*passage
	of := map[int]*passage{}
	for hop, i := range walk.Edges {
		if of[i] == nil {
			of[i] = &passage{edge: i}
			list = append(list, of[i])
		}
		p := of[i]
		p.hops = append(p.hops, strconv.Itoa(hop+1))
		if walk.Vertices[hop] == m.Edges[i].From {
			p.forwards = true
		} else {
			p.backwards = true
		}
	}
	return list
}

// drawWalk shows the direction and order of a route, given where the edges' weights may stand.
func (p *picture) drawWalk(out *scene.Scene, parts []scene.Part, walk solver.Walk, roles []scene.Role, weights []diagram.Spots) {
	weighted := p.labelled()
	for _, taken := range p.passages(walk) {
		i := taken.edge
		// A step's number faces the weight across the edge.
		spots := weights[i].Opposite()
		if spots.Places == nil {
			spots = p.laid.ClaimSpots(i)
		}
		for _, shaft := range p.shafts(taken, spots.Fraction) {
			arrow := scene.Shape{Part: parts[i].Name, Role: roles[i], Layer: edgeLayer, Path: shaft, Heads: scene.HeadAtEnd}
			out.Shapes = append(out.Shapes, arrow)
		}
		if p.numbered() {
			number := strings.Join(taken.hops, ", ")
			if weighted {
				number = "(" + number + ")"
			}
			out.Labels = append(out.Labels, scene.Label{Role: scene.Small, Text: diag.Text{Value: number}, Places: spots.Places})
		}
	}
}

// shafts returns the arrows that show which way an edge is taken, with their heads about a fraction of the way along it.
func (p *picture) shafts(taken *passage, fraction float64) []scene.Path {
	// The heads of an edge that is taken both ways stand back to back, each this far from its middle.
	const middle, aside = 0.5, 0.28
	i := taken.edge
	switch {
	case p.Edges[i].Directed:
		return nil
	case taken.forwards && taken.backwards:
		return []scene.Path{p.laid.UpToHead(i, middle+aside, false), p.laid.UpToHead(i, middle-aside, true)}
	}
	return []scene.Path{p.laid.UpToHead(i, fraction, taken.backwards)}
}

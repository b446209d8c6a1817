package best

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/internal/adjacency"
)

// part is a component, as a graph of its own.
type part struct {
	graph   placement.Graph
	options Options
	// vertices and edges have the whole graph's number for each of the part's.
	vertices, edges []int
}

// split returns a graph's components, each with the options that bear on it.
func split(g placement.Graph, options Options) []part {
	components := adjacency.Components(g.Neighbours(), nil)
	parts := make([]part, len(components))
	owner, local := make([]int, len(g.Names)), make([]int, len(g.Names))
	for i, vertices := range components {
		p := part{vertices: vertices, options: Options{Method: options.Method, Seed: options.Seed, Room: options.Room, Flow: options.Flow}}
		for j, v := range vertices {
			owner[v], local[v] = i, j
		}
		for _, v := range vertices {
			p.graph.Names = append(p.graph.Names, g.Names[v])
			if g.Halves != nil {
				p.graph.Halves = append(p.graph.Halves, g.Halves[v])
			}
			if options.Branches != nil {
				p.options.Branches = append(p.options.Branches, renumbered(options.Branches[v], local))
			}
		}
		parts[i] = p
	}
	for i, e := range g.Edges {
		p := &parts[owner[e.From]]
		e.From, e.To = local[e.From], local[e.To]
		p.graph.Edges = append(p.graph.Edges, e)
		p.edges = append(p.edges, i)
	}
	for _, v := range options.First {
		p := &parts[owner[v]]
		p.options.First = append(p.options.First, local[v])
	}
	return parts
}

func renumbered(vertices, number []int) []int {
	list := slices.Clone(vertices)
	for i, v := range list {
		if v != placement.Gap {
			list[i] = number[v]
		}
	}
	return list
}

// placeApart draws each component alone, and packs them in the order of their first vertices.
func placeApart(g placement.Graph, parts []part, room vec) Drawing {
	pieces := make([]finish.Piece, len(parts))
	for i, p := range parts {
		drawing := placeConnected(p.graph, p.options)
		pieces[i] = finish.Piece{Graph: p.graph, Plan: drawing.Plan, Hangs: drawing.Flow == down}
	}
	whole := placement.Plan{At: make([]vec, len(g.Names))}
	for i, shift := range finish.Pack(pieces, room) {
		plan := moved(pieces[i].Plan, shift)
		for j, v := range parts[i].vertices {
			whole.At[v] = plan.At[j]
		}
		if plan.Via != nil && whole.Via == nil {
			whole.Via = make([][]vec, len(g.Edges))
		}
		for j, via := range plan.Via {
			whole.Via[parts[i].edges[j]] = via
		}
	}
	return Drawing{Plan: whole}
}

// moved shifts a plan, in place.
func moved(plan placement.Plan, shift vec) placement.Plan {
	for _, points := range append([][]vec{plan.At}, plan.Via...) {
		for i, p := range points {
			points[i] = p.Add(shift)
		}
		placement.Snap(points)
	}
	return plan
}

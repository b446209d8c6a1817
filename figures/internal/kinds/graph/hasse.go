package graph

import (
	"strings"

	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/graph/internal/hasse"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers"
	solver "bookfig/solvers/graph"
)

// checkOrder refuses what cannot be drawn as a Hasse diagram, whatever its arrows say.
func (g *figure) checkOrder() error {
	if !g.asks(covering) {
		return nil
	}
	layout := g.layout.Value
	if g.layout.Given && (layout.Method != best.Layers || layout.Flow != scene.Above && layout.Flow != geometry.Vec{}) {
		return g.layout.Pos.Errorf("a Hasse diagram is drawn in layers, upwards").Hintf("remove the layout")
	}
	for i, e := range g.Edges {
		if !e.Directed {
			return g.written[i].From.Pos().
				Errorf("a Hasse diagram needs arrows, and the edge between %s and %s is not one", g.Names[e.From], g.Names[e.To]).
				Hintf("write a->b where a is less than b")
		}
	}
	return nil
}

func (g *figure) findCovers() (result, error) {
	relation := hasse.Relation{Size: len(g.Names), Arrows: make([][2]int, len(g.Edges))}
	for i, e := range g.Edges {
		relation.Arrows[i] = [2]int{e.From, e.To}
	}
	answer, err := kind.Checked(relation.Solve, relation.Check)
	if err != nil || answer.Cycle == nil {
		return result{Walk: solver.Walk{Edges: answer.Covers}}, err
	}
	var stops []int
	for _, i := range answer.Cycle {
		stops = append(stops, g.Edges[i].From)
	}
	return result{}, solvers.Impossible("the arrows are not an order, since they go round the cycle %s", g.spellCircuit(stops))
}

// spellCircuit names the first few of a circuit's vertices, and then the first again.
func (m *model) spellCircuit(vertices []int) string {
	const mostNamed = 12
	var stops []string
	for _, v := range vertices {
		stops = append(stops, m.Names[v])
	}
	if len(stops) > mostNamed {
		stops = append(stops[:mostNamed], "…")
	}
	return strings.Join(append(stops, stops[0]), " → ")
}

// hasseDiagram returns the figure with its covers alone, as plain lines. Their Edges still say which end is lower.
func (g *figure) hasseDiagram(covers []int) *figure {
	reduced := *g
	reduced.Edges, reduced.written, reduced.shape.Edges = nil, nil, nil
	reduced.branches = make([][]int, len(g.Names))
	reduced.wishes = placing.NewWishes()
	reduced.wishes.Shapes = g.wishes.Shapes
	reduced.joining = nil
	for k, i := range covers {
		e, line := g.Edges[i], g.written[i]
		line.Heads = 0
		reduced.Edges = append(reduced.Edges, e)
		reduced.written = append(reduced.written, line)
		reduced.shape.Edges = append(reduced.shape.Edges, g.shape.Edges[i])
		reduced.branches[e.From] = append(reduced.branches[e.From], e.To)
		reduced.branches[e.To] = append(reduced.branches[e.To], e.From)
		if via, ok := g.wishes.Via[i]; ok {
			reduced.wishes.Via[k] = via
		}
		reduced.wishes.Bends[k] = g.wishes.Bends[i]
	}
	return &reduced
}

// arrangeOrder returns the picture of the Hasse diagram, and keeps the arrangement of the whole relation on its places.
func (g *figure) arrangeOrder(covers []int, room scene.Room) (*picture, error) {
	reduced := g.hasseDiagram(covers)
	p, err := reduced.layOut(room)
	if err != nil {
		return nil, err
	}
	at := reduced.drawn.Plan.At
	for _, e := range reduced.Edges {
		if at[e.To].Y <= at[e.From].Y {
			return nil, g.solve.Pos.Errorf("%s covers %s, and so must stand higher in a Hasse diagram", g.Names[e.To], g.Names[e.From]).
				Hintf("move one of them, or leave the placing to bookfig; rows are listed from the top")
		}
	}
	names := reduced.drawn.names
	g.drawn = &arranged{Arrangement: g.withNames(names).withAllArrows(reduced.drawn.Arrangement, covers, room), names: names}
	return p, nil
}

// withAllArrows lays the whole relation out on the places, and at the size, of its Hasse diagram.
func (g *figure) withAllArrows(a arrange.Arrangement, covers []int, room scene.Room) arrange.Arrangement {
	plan := placement.Plan{At: a.Plan.At, Via: make([][]geometry.Vec, len(g.Edges))}
	for k, via := range a.Plan.Via {
		plan.Via[covers[k]] = via
	}
	plan = g.wishes.Lead(plan, len(g.Edges))
	d := g.dress(a.Wrap, room)
	d.Style.Refined = true
	room.Unit, room.UnitFixed = a.Scale, true
	laid := arrange.Follow(d, plan, room)
	laid.Step, laid.Frame = a.Step, a.Frame
	return arrange.Arrangement{Plan: plan, Wrap: a.Wrap, Layout: laid}
}

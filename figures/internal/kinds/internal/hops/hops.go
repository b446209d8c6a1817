// Package hops shows the direction and order in which a walk takes the edges of a diagram.
package hops

import (
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/graph"
)

// The arrows beside an edge stand arrowGap points off it, and their numbers numberGap.
const (
	arrowGap  = 3.8
	numberGap = arrowGap + 0.6
)

// The ways to take an edge: as it is written, and against that.
const (
	forwards = iota
	backwards
)

// sides has the side of its edge that each way keeps to, which is the traveller's right: a tour of a tree goes down the left first.
var sides = [...]float64{forwards: -1, backwards: 1}

// passage is how a walk uses one edge.
type passage struct {
	edge int
	// hops lists those that take it each way, counted from 1.
	hops [2][]string
}

// passages lists the edges of a walk in the order in which it first takes them.
func passages(edges []solver.Edge, walk solver.Walk) []*passage {
	var list []*passage
	of := map[int]*passage{}
	for hop, i := range walk.Edges {
		if of[i] == nil {
			of[i] = &passage{edge: i}
			list = append(list, of[i])
		}
		way := forwards
		if walk.Vertices[hop] != edges[i].From {
			way = backwards
		}
		of[i].hops[way] = append(of[i].hops[way], strconv.Itoa(hop+1))
	}
	return list
}

// Returns holds the hops of each edge that a walk takes both ways. Such an edge has an arrow on each side.
type Returns map[int][2][]string

// ReturnsOf finds the edges that a walk takes both ways.
func ReturnsOf(edges []solver.Edge, walk solver.Walk) Returns {
	returns := Returns{}
	for _, p := range passages(edges, walk) {
		if p.hops[forwards] != nil && p.hops[backwards] != nil {
			returns[p.edge] = p.hops
		}
	}
	return returns
}

// MakeRoom keeps texts off the arrows. If the walk is numbered, an edge's two numbers become its first Asides.
func (r Returns) MakeRoom(links []diagram.Link, numbered, weighted bool, room scene.Room) {
	const slack = 0.27
	for i, hops := range r {
		links[i].Girth = numberGap
		if !numbered {
			continue
		}
		links[i].Unnumbered = true
		for way, side := range sides {
			size := room.Measure(number(hops[way], weighted), scene.Small)
			links[i].Asides = append(links[i].Asides, diagram.Aside{Size: size, Along: 0.5, Slack: slack, Side: side})
		}
	}
}

// number writes some hops, in brackets if they could be taken for a weight.
func number(hops []string, weighted bool) string {
	if weighted {
		return "(" + strings.Join(hops, ", ") + ")"
	}
	return strings.Join(hops, ", ")
}

// Drawing is a diagram over which a walk is to be shown.
type Drawing struct {
	Laid  *diagram.Layout
	Edges []solver.Edge
	// Lines has the shape of each edge, and Weights where its weight may stand.
	Lines   []scene.Shape
	Weights []diagram.Spots
	// Returns is that of the whole walk, even if only its start is drawn.
	Returns            Returns
	Numbered, Weighted bool
}

// Draw adds a walk's arrows and numbers to a scene.
func (d Drawing) Draw(out *scene.Scene, walk solver.Walk) {
	for _, taken := range passages(d.Edges, walk) {
		_, returns := d.Returns[taken.edge]
		for way, hops := range taken.hops {
			if hops == nil {
				continue
			}
			var places []scene.Place
			if returns {
				places = d.drawBeside(out, taken.edge, way)
			} else {
				places = d.drawUpon(out, taken.edge, way)
			}
			if d.Numbered {
				text := diag.Text{Value: number(hops, d.Weighted)}
				out.Labels = append(out.Labels, scene.Label{Role: scene.Small, Text: text, Places: places})
			}
		}
	}
}

// drawUpon puts an arrowhead on an edge that has none, and returns the places of its number, which face the weight.
func (d Drawing) drawUpon(out *scene.Scene, i, way int) []scene.Place {
	spots := d.Weights[i].Opposite()
	if spots.Places == nil {
		spots = d.Laid.ClaimSpots(i)
	}
	if !d.Edges[i].Directed {
		arrow := d.Lines[i]
		arrow.Path = d.Laid.UpToHead(i, spots.Fraction, way == backwards)
		arrow.Heads = scene.HeadAtEnd
		out.Shapes = append(out.Shapes, arrow)
	}
	return spots.Places
}

// drawBeside runs an arrow alongside an edge, and returns the places of its number.
func (d Drawing) drawBeside(out *scene.Scene, i, way int) []scene.Place {
	// The arrow leaves this share of the edge free at each end, where other edges are near.
	const margin = 0.25
	path := printed.NewTrack(d.Laid.Routes[i], d.Laid.Scale).Alongside(margin, 1-margin, arrowGap*sides[way], d.Laid.Scale)
	if way == backwards {
		path = path.Reversed()
	}
	out.Shapes = append(out.Shapes, scene.Shape{Role: scene.Edge, Layer: d.Lines[i].Layer, Path: path, Heads: scene.HeadAtEnd})
	if !d.Numbered {
		return nil
	}
	return d.Laid.AsidePlaces(i, way)
}

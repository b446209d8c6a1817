// Package stategraph draws the states of a puzzle and the moves between them, with the best route heavy.
// It also has the other things that kinds built on package statespace declare and say alike.
package stategraph

import (
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Look is how one state is drawn.
type Look struct {
	Text string
	// Key follows the word state in its anchor.
	Key          string
	Shaded, Goal bool
}

// Picture is a graph of states that has been checked, and how to show it.
type Picture struct {
	statespace.Graph
	Look func(state int) Look
	// MoveLabel, if set, labels each move of the route, counted from 1.
	MoveLabel func(move int) string
	// Legend is a sentence that says how to read a state.
	Legend string
	// Letters, if set, follows it and says what the letters in a state stand for.
	Letters string
	// Subject starts the alt text: "The states of a river crossing".
	Subject  string
	Language phrase.Language
}

const (
	// More states or moves than these are a tangle on any page.
	mostStates = 64
	mostLinks  = 100
	// mostOnRoute is the longest route that is tried on a page.
	mostOnRoute = 400
)

// Draw sets the states in levels, by their distance from the start. If they do not fit, it keeps those near the route.
// Its error has no place.
func (p Picture) Draw(room scene.Room) (*scene.Scene, error) {
	room.Height -= float64(noteRoom * room.Em)
	for shown := range p.parts() {
		if len(shown.states) > mostStates || len(shown.links) > mostLinks {
			continue
		}
		if laid := p.inLevels(shown, room); isReadable(laid, room) && !isTangled(laid) {
			return p.paint(shown, p.shortened(shown, laid, room), room), nil
		}
	}
	if len(p.Route) > 0 && len(p.Route) <= mostOnRoute {
		shown := p.partOf(p.Route, func(int, int) bool { return false })
		levels := make([][]int, len(shown.states))
		for i := range levels {
			levels[i] = []int{i}
		}
		if laid := p.folded(shown, levels, room); laid != nil {
			return p.paint(shown, laid, room), nil
		}
	}
	return nil, diag.Errorf("not even the route through these %d states fits on the page", len(p.Moves)).
		Hintf("take a smaller puzzle, or give a greater `width` and `height`")
}

func isReadable(laid *diagram.Layout, room scene.Room) bool {
	// A level too broad for the page spills into the next, and its links wind past the states between.
	const mostWinding = 2
	winding := 0
	for _, l := range laid.Links {
		winding += min(1, len(l.Via))
	}
	return winding <= mostWinding && laid.Fits() && arrange.Faults(laid, room.Em) == 0
}

// isTangled reports whether so many moves cross that the eye cannot follow one.
func isTangled(laid *diagram.Layout) bool {
	const linksPerCrossing = 3
	parts := func(l, other diagram.Link) bool {
		from := laid.Centre(l.From).Steps
		along := laid.Centre(l.To).Steps.Sub(from)
		return along.Cross(laid.Centre(other.From).Steps.Sub(from))*along.Cross(laid.Centre(other.To).Steps.Sub(from)) < 0
	}
	crossings := 0
	for i, l := range laid.Links {
		for _, other := range laid.Links[:i] {
			if parts(l, other) && parts(other, l) {
				crossings++
			}
		}
	}
	return crossings*linksPerCrossing > len(laid.Links)
}

// DrawAt draws every state at a given place, in steps, where a move is one step long.
// The states are dots if their names do not fit, and bare corners if dots do not.
func (p Picture) DrawAt(at []geometry.Vec, room scene.Room) *scene.Scene {
	shown := p.partOf(firstStates(len(at)), everyMove)
	if len(at) <= 2*mostStates {
		if laid := arrange.Put(p.dress(shown, room), placement.Plan{At: at}).Lay(room); isReadable(laid, room) {
			return p.paint(shown, laid, room)
		}
	}
	return p.paintDots(shown, at, room)
}

// dress returns a part as a diagram that has no places yet.
func (p Picture) dress(shown part, room scene.Room) diagram.Diagram {
	// A name and the paper round it, in ems.
	const halfHeight, sideBearing = 0.72, 0.42
	d := diagram.Diagram{Style: diagram.Style{Refined: true, Naming: diagram.NamedInside}}
	radius := float64(halfHeight * room.Em)
	for _, v := range shown.states {
		look := p.Look(v)
		size := room.Measure(look.Text, scene.Small)
		body := diagram.Body{Radius: radius, Stretch: max(0, float64(size.X/2)+float64(sideBearing*room.Em)-radius), Lines: 1}
		if look.Goal {
			body = body.Grown(goalRing)
		}
		d.Nodes = append(d.Nodes, diagram.Node{Body: body, NameSize: size})
	}
	for _, l := range shown.links {
		drawn := diagram.Link{From: l.from, To: l.to}
		if l.oneWay {
			drawn.Heads = scene.HeadAtEnd
		}
		if l.move > 0 && p.MoveLabel != nil {
			drawn.Labelled = true
			drawn.LabelSize = room.Measure(p.MoveLabel(l.move), scene.Small)
		}
		d.Links = append(d.Links, drawn)
	}
	return d
}

func (p Picture) inLevels(shown part, room scene.Room) *diagram.Layout {
	var g placement.Graph
	for i := range shown.states {
		g.Names = append(g.Names, strconv.Itoa(i))
	}
	d := p.dress(shown, room)
	for _, l := range shown.links {
		edge := placement.Edge{From: l.from, To: l.to, Directed: true}
		if p.Depth[shown.states[l.from]] > p.Depth[shown.states[l.to]] {
			edge.From, edge.To = l.to, l.from
		}
		g.Edges = append(g.Edges, edge)
	}
	return arrange.Fit(arrange.Request{
		Graph:   g,
		Dress:   func(int) diagram.Diagram { return d },
		Options: best.Options{Method: best.Layers, Flow: scene.Right, First: []int{0}},
		MayTurn: true,
	}, room).Layout
}

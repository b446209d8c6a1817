package automaton

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// An automaton is read from left to right, which is worth arrows of only this part of their usual length.
const leastFit = 0.85

func (p *picture) graph() placement.Graph {
	g := placement.Graph{Names: p.names}
	for _, e := range p.edges {
		g.Edges = append(g.Edges, placement.Edge{From: e.from, To: e.to, Directed: true})
	}
	return g
}

func (p *picture) arrange() arrange.Arrangement {
	isFree := !p.figure.layout.Given && p.wishes.rows == nil && len(p.wishes.pins)+len(p.wishes.Via) == 0
	if isFree {
		if row, ok := p.asRow(); ok {
			return row
		}
	}
	layout := p.figure.layout.Value
	runsDown := false
	request := arrange.Request{
		Graph:   p.graph(),
		Dress:   func(int) diagram.Diagram { return p.dress() },
		Options: best.Options{Method: layout.Method, Flow: layout.Flow, Seed: p.figure.declared.Seed, First: p.Start, Pins: p.wishes.pins},
		MayTurn: layout.Flow == geometry.Vec{} && len(p.wishes.pins)+len(p.wishes.Via) == 0,
		Place: func(sized placement.Graph, options best.Options) best.Drawing {
			drawing := p.place(sized, options)
			runsDown = runsDown || drawing.Flow == scene.Below
			return drawing
		},
	}
	if layout.Method == best.Tree || layout.Method == best.Layers {
		request.Options.Flow = cmp.Or(layout.Flow, scene.Right)
	}
	arranged := arrange.Fit(request, p.room)
	if runsDown && request.MayTurn {
		request.Options.Flow, request.MayTurn = scene.Right, false
		if across := arrange.Fit(request, p.room); across.Fit() >= leastFit && arrange.Faults(across.Layout, p.room.Em) == 0 {
			return across
		}
	}
	if !isFree || p.readsAcross(arranged) {
		return arranged
	}
	request.Options.Method, request.Options.Flow, request.MayTurn = best.Layers, scene.Right, false
	if layers := arrange.Fit(request, p.room); p.isClean(layers) {
		return layers
	}
	if p.startsAtLeft(arranged) {
		return arranged
	}
	request.Options.Method, request.Options.Flow = best.Spring, geometry.Vec{}
	if sprung := arrange.Fit(request, p.room); p.isClean(sprung) && p.startsAtLeft(sprung) {
		return sprung
	}
	return arranged
}

// isClean reports whether an arrangement fits, with no arrows that cross and nothing in the way.
func (p *picture) isClean(a arrange.Arrangement) bool {
	return a.Fits() && a.Clearance > 0 && arrange.Faults(a.Layout, p.room.Em) == 0
}

// startsAtLeft reports whether a start state is about as far left as any, so that its arrow comes from outside.
func (p *picture) startsAtLeft(a arrange.Arrangement) bool {
	const slack = 0.5 // steps
	return slices.ContainsFunc(p.Start, func(start int) bool { return a.Plan.At[start].X < a.Frame.Min.X+slack })
}

// readsAcross reports whether a plan has its start at the left, and is no taller than it is wide.
func (p *picture) readsAcross(a arrange.Arrangement) bool {
	size := a.Frame.Size()
	return size.Y <= size.X && slices.ContainsFunc(p.Start, func(start int) bool { return a.Plan.At[start].X == a.Frame.Min.X })
}

// place puts the states where the author has them, and leaves the rest to best.Place.
func (p *picture) place(sized placement.Graph, options best.Options) best.Drawing {
	var drawing best.Drawing
	switch {
	case len(p.wishes.pins) == len(p.names):
		drawing.At = make([]geometry.Vec, len(p.names))
	case p.wishes.rows != nil:
		drawing.At = placement.Lines(sized, p.wishes.rows, placement.LineStyle{Apart: p.figure.declared.Apart})
	default:
		drawing = best.Place(sized, options)
	}
	drawing.Plan = p.wishes.Lead(arrange.Pinned(sized, drawing.Plan, p.wishes.pins), len(p.edges))
	return drawing
}

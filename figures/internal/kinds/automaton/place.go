package automaton

import (
	"cmp"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func (p *picture) graph() placement.Graph {
	g := placement.Graph{Names: p.names}
	for _, e := range p.edges {
		g.Edges = append(g.Edges, placement.Edge{From: e.from, To: e.to, Directed: true})
	}
	return g
}

func (p *picture) arrange() arrange.Arrangement {
	if !p.figure.layout.Given && p.wishes.rows == nil && len(p.wishes.pins)+len(p.wishes.via) == 0 {
		if row, ok := p.asChain(); ok {
			return row
		}
	}
	layout := p.figure.layout.Value
	runsDown := false
	request := arrange.Request{
		Graph:   p.graph(),
		Dress:   func(int) diagram.Diagram { return p.dress() },
		Options: best.Options{Method: layout.Method, Flow: layout.Flow, Seed: p.figure.declared.Seed, First: p.Start, Pins: p.wishes.pins},
		MayTurn: layout.Flow == geometry.Vec{} && len(p.wishes.pins)+len(p.wishes.via) == 0,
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
		// An automaton is read from left to right, which is worth arrows that are this much shorter.
		const leastFit = 0.85
		request.Options.Flow, request.MayTurn = scene.Right, false
		if across := arrange.Fit(request, p.room); across.Fit() >= leastFit && arrange.Faults(across.Layout, p.room.Em) == 0 {
			return across
		}
	}
	return arranged
}

// asChain sets a chain in one row if that fits. One that has no arches may wind instead.
func (p *picture) asChain() (arrange.Arrangement, bool) {
	const leastPerRow = 3
	order := p.chain()
	arches := p.arches(order)
	if order == nil || !readsAsRow(arches, len(order)) {
		return arrange.Arrangement{}, false
	}
	d := p.dress()
	for perRow := len(order); perRow == len(order) || arches == nil && perRow >= leastPerRow; perRow-- {
		// Rows are as even as their number allows.
		rows := (len(order) + perRow - 1) / perRow
		if (len(order)+rows-1)/rows < perRow {
			continue
		}
		plan := winding(order, perRow)
		if arrange.Put(d, plan).Draft(p.room).Fits() {
			return arrange.Arrangement{Plan: plan, Layout: arrange.Follow(d, plan, p.room)}, true
		}
	}
	return arrange.Arrangement{}, false
}

// place puts the states where the author has them, and leaves the rest to best.Place.
func (p *picture) place(sized placement.Graph, options best.Options) best.Drawing {
	var drawing best.Drawing
	switch {
	case len(p.wishes.pins) == len(p.names):
		drawing.At = make([]geometry.Vec, len(p.names))
	case p.wishes.rows != nil:
		drawing.At = placement.Lines(sized, p.wishes.rows, placement.LineStyle{})
	default:
		drawing = best.Place(sized, options)
	}
	drawing.Plan = arrange.Pinned(sized, drawing.Plan, p.wishes.pins)
	via := make([][]geometry.Vec, len(p.edges))
	copy(via, drawing.Via)
	for i := range via {
		if points, wished := p.wishes.via[i]; wished {
			via[i] = points
		}
		if len(via[i]) == 0 {
			via[i] = nil
		}
	}
	drawing.Via = via
	return drawing
}

// Package layers draws a graph in ranks, so that its edges flow one way.
//
// Each component goes through four passes: cycles.go sequences the vertices, ranks.go ranks them, order.go
// orders each rank, and across.go and along.go give coordinates. Then route.go leads edges round the vertices.
// Where a pass has several good answers, a small component is drawn from each and choose.go keeps the best.
//
// Inside the package X runs across the flow and Y along it.
package layers

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

type vec = geometry.Vec

// Flow is the way that edges point.
type Flow int

// The four flows.
const (
	Down Flow = iota
	Right
	Up
	Left
)

// Style is what a caller may choose. Its zero value flows down, at any breadth.
type Style struct {
	Flow Flow
	// First lists the vertices to start from, such as an automaton's start. Without any, the sources come first.
	First []int
	// MostBreadth, if not 0, is the room across the flow, in steps. It is kept to where ranks allow.
	MostBreadth float64
}

// Place puts the vertices in ranks. If the arrows have no cycle and none enters a First vertex, all go with the flow.
// Ties follow the order of the vertices and edges. Loops and straight edges have no Via.
func Place(g placement.Graph, style Style) placement.Plan {
	plan := placement.Plan{At: make([]vec, len(g.Names))}
	var corner vec
	rowEnd := 0.0
	for _, d := range drawAbreast(split(g, style), style.MostBreadth) {
		low, high := d.bounds()
		if style.MostBreadth > 0 && corner.X > 0 && corner.X+high.X-low.X > style.MostBreadth {
			corner = vec{Y: rowEnd + rankGap}
		}
		d.copyTo(&plan, g, vec{X: corner.X - snap(low.X, quantum), Y: corner.Y}, style.Flow)
		corner.X += snapUp(high.X-low.X+between, quantum)
		rowEnd = max(rowEnd, corner.Y+high.Y)
	}
	placement.Snap(plan.At)
	return plan
}

// between is the space between components, in steps.
const between = 0.75

// drawAbreast draws each component. The broadest is narrowed if that lets all but lone vertices stand side by side.
func drawAbreast(parts []*part, mostBreadth float64) []*drawing {
	drawings := make([]*drawing, len(parts))
	broadest, total := 0, -between
	for i, p := range parts {
		drawings[i] = p.drawWithin(mostBreadth)
		if p.order() > 1 {
			total += drawings[i].breadth() + between + quantum
		}
		if drawings[i].breadth() > drawings[broadest].breadth() {
			broadest = i
		}
	}
	if mostBreadth == 0 || total <= mostBreadth || len(parts) == 1 {
		return drawings
	}
	if left := mostBreadth - total + drawings[broadest].breadth(); 2*left > mostBreadth {
		if d := parts[broadest].drawWithin(left); d.breadth() <= left {
			drawings[broadest] = d
		}
	}
	return drawings
}

// copyTo enters a component in the plan.
func (d *drawing) copyTo(plan *placement.Plan, g placement.Graph, shift vec, flow Flow) {
	for v, vertex := range d.vertices {
		plan.At[vertex] = flow.onPage(d.at(v).Add(shift))
	}
	for i, via := range d.via {
		if len(via) == 0 {
			continue
		}
		if plan.Via == nil {
			plan.Via = make([][]vec, len(g.Edges))
		}
		link := d.links[i]
		for k, e := range link.edges {
			aside := vec{X: float64(float64(k)*link.lane()) - link.spread()}
			for _, point := range via {
				plan.Via[e] = append(plan.Via[e], flow.onPage(point.Add(shift).Add(aside)))
			}
			if g.Edges[e].From != d.vertices[d.chains[i][0]] {
				slices.Reverse(plan.Via[e])
			}
			placement.Snap(plan.Via[e])
		}
	}
}

// onPage turns a point so that a rank reads from the left or from the top.
func (f Flow) onPage(p vec) vec {
	switch f {
	case Right:
		return vec{X: p.Y, Y: -p.X}
	case Up:
		return p
	case Left:
		return vec{X: -p.Y, Y: -p.X}
	}
	return vec{X: p.X, Y: -p.Y}
}

// size turns a width and height into sizes across and along the flow.
func (f Flow) size(s vec) vec {
	if f == Right || f == Left {
		return vec{X: s.Y, Y: s.X}
	}
	return s
}

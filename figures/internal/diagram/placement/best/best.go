// Package best draws a graph as a textbook would: it recognises forms, gathers candidate drawings of each
// component, finishes them, and keeps the one that scores best.
package best

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/figures/internal/diagram/placement/stress"
	"bookfig/figures/internal/diagram/placement/trees"
	"bookfig/geometry"
)

type vec = geometry.Vec

var down, right = vec{Y: -1}, vec{X: 1}

// Method is a way to draw a graph.
type Method int

// Any leaves the method to Place.
const (
	Any Method = iota
	Spring
	// Planar has no crossings if the graph is planar, which the caller has found out.
	Planar
	Layers
	Tree
	Circle
)

// Options is what an author or a page may ask for. Its zero value asks for nothing.
type Options struct {
	Method Method
	Seed   uint64
	// Pins has the vertices that stay where they are.
	Pins map[int]geometry.Vec
	// Room is the width and height of the text block, in steps. Zero is boundless.
	Room geometry.Vec
	// Flow is the way that layers or a tree must run: one step up, down, left or right. Zero leaves it open.
	Flow geometry.Vec
	// MayTurn lets a tree that is too wide for Flow grow to the right, rather than be staggered.
	MayTurn bool
	// First lists the vertices to start from: an automaton's start, a network's source, a tree's root.
	First []int
	// Branches lists each vertex's neighbours and gaps (placement.Gap) in the order in which a tree's children stand.
	// Nil is the order of the edges.
	Branches [][]int
}

// Drawing is a plan, and what its reader should know about it.
type Drawing struct {
	placement.Plan
	// Flow is the way that the drawing runs if it is all layers or all trees, and otherwise zero.
	Flow geometry.Vec
	// Tree says that the drawing is a forest that grows along Flow.
	Tree bool
}

// Place draws a graph. Pins move only their own vertices in layers, a tree or a circle; other drawings form round them.
func Place(g placement.Graph, options Options) Drawing {
	if len(g.Names) == 0 {
		return Drawing{}
	}
	formsRoundPins := options.Method == Any || options.Method == Spring
	if formsRoundPins && len(options.Pins) > 1 {
		return Drawing{Plan: placement.Plan{At: aroundPins(g, options)}}
	}
	drawing := placeUnpinned(g, options)
	for v := range drawing.At {
		if pin, pinned := options.Pins[v]; pinned && formsRoundPins {
			// A lone pin only moves the drawing.
			drawing.Plan = moved(drawing.Plan, pin.Sub(drawing.At[v]))
		}
	}
	if len(options.Pins) > 0 {
		pin(g, drawing.Plan, options.Pins)
	}
	return drawing
}

func aroundPins(g placement.Graph, options Options) []vec {
	if len(split(g, Options{})) > 1 {
		return placement.Spring(g, options.Pins, options.Seed)
	}
	return stress.Place(g, options.Pins, options.Seed)[0]
}

// pin puts the pinned vertices in their places. An edge whose end moves loses its bends.
func pin(g placement.Graph, plan placement.Plan, pins map[int]vec) {
	displaced := make([]bool, len(plan.At))
	for v, p := range plan.At {
		if place, pinned := pins[v]; pinned {
			displaced[v] = place.Sub(p).Len() > exact
			plan.At[v] = place
		}
	}
	for i := range plan.Via {
		if displaced[g.Edges[i].From] || displaced[g.Edges[i].To] {
			plan.Via[i] = nil
		}
	}
}

func placeUnpinned(g placement.Graph, options Options) Drawing {
	switch options.Method {
	case Circle:
		return Drawing{Plan: placement.Plan{At: placement.Snap(placement.Circle(len(g.Names)))}}
	case Tree:
		return asTree(g, options)
	case Layers:
		return inLayers(g, options)
	}
	parts := split(g, options)
	if len(parts) == 1 {
		return placeConnected(g, options)
	}
	if options.Method == Any {
		// Trees or layers that stand side by side share their levels, unless that takes too much room.
		drawing, ok := inLevels(g, options)
		if ok && finish.Overflow(g, drawing.Plan, options.Room) <= 1 {
			return drawing
		}
		if ok && readArrows(g).acyclic {
			// Arrows flow one way in all components.
			options.Flow = drawing.Flow
			apart := placeApart(g, split(g, options), options.Room)
			if finish.Overflow(g, apart.Plan, options.Room) < finish.Overflow(g, drawing.Plan, options.Room) {
				drawing.Plan = apart.Plan
			}
			return drawing
		}
	}
	return placeApart(g, parts, options.Room)
}

func placeConnected(g placement.Graph, options Options) Drawing {
	if len(g.Names) == 1 {
		return Drawing{Plan: placement.Plan{At: make([]vec, 1)}}
	}
	if options.Method == Any {
		if drawing, ok := inLevels(g, options); ok {
			return drawing
		}
	}
	return Drawing{Plan: placement.Plan{At: newSubject(g, options).place()}}
}

func asTree(g placement.Graph, options Options) Drawing {
	if options.MayTurn {
		options.Flow = vec{}
	}
	plan, growth := trees.Place(g, trees.Style{
		Growth: options.Flow, Room: options.Room, Roots: options.First, FromFirst: options.Method == Tree, Branches: options.Branches,
	})
	return Drawing{Plan: plan, Flow: growth, Tree: true}
}

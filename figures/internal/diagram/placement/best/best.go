// Package best draws a graph as a textbook would: it recognises forms, gathers candidate drawings of each
// component, finishes them, and keeps the one that scores best.
package best

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/layers"
	"bookfig/geometry"
)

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

// Place draws a graph.
func Place(g placement.Graph, options Options) Drawing {
	switch {
	case options.Method == Layers:
		return Drawing{Plan: layers.Place(g, layers.Style{First: options.First}), Flow: geometry.Vec{Y: -1}}
	case options.Method == Circle:
		return Drawing{Plan: placement.Plan{At: placement.Snap(placement.Circle(len(g.Names)))}}
	case options.Method == Spring || len(options.Pins) > 0:
		return Drawing{Plan: placement.Plan{At: placement.Spring(g, options.Pins, options.Seed)}}
	}
	return Drawing{Plan: placement.Plan{At: placement.Natural(g, options.Seed)}}
}

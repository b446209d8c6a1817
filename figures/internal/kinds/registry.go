// Package kinds lists the kinds of figure. Each has a package of its own below this one.
package kinds

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/array"
	"bookfig/figures/internal/kinds/automaton"
	"bookfig/figures/internal/kinds/board"
	"bookfig/figures/internal/kinds/cake"
	"bookfig/figures/internal/kinds/coins"
	"bookfig/figures/internal/kinds/crossing"
	"bookfig/figures/internal/kinds/drawing"
	"bookfig/figures/internal/kinds/graph"
	"bookfig/figures/internal/kinds/hanoi"
	"bookfig/figures/internal/kinds/jugs"
	"bookfig/figures/internal/kinds/lear"
	"bookfig/figures/internal/kinds/logic"
	"bookfig/figures/internal/kinds/matchsticks"
	"bookfig/figures/internal/kinds/pascal"
	"bookfig/figures/internal/kinds/plane"
	"bookfig/figures/internal/kinds/plot"
	"bookfig/figures/internal/kinds/powersum"
	"bookfig/figures/internal/kinds/tiling"
	"bookfig/figures/internal/kinds/trapezium"
	"bookfig/figures/internal/kinds/triomino"
	"bookfig/figures/internal/kinds/venn"
)

// Registry lists every kind, in the manual's order.
var Registry = []kind.Kind{
	// Lines and chords
	plane.Kind,
	cake.Kind,

	// Tilings
	triomino.Kind,
	trapezium.Kind,
	lear.Kind,
	tiling.Kind,

	// Games and sums
	matchsticks.Kind,
	powersum.Kind,
	hanoi.Kind,
	coins.Kind,
	crossing.Kind,
	jugs.Kind,

	// Graphs
	graph.Kind,
	automaton.Kind,

	// Arrays, boards and sets
	array.Kind,
	board.Kind,
	venn.Kind,
	pascal.Kind,
	logic.Kind,

	// Functions
	plot.Kind,

	// Free drawing
	drawing.Kind,
}

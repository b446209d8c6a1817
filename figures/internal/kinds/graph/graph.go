// Package graph is the kind `graph`: graphs, trees and functions between sets, with colourings, routes and matchings.
package graph

import (
	"errors"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/asking"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/hops"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/traced"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/graphtrace"
	solver "bookfig/solvers/graph"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "graph",
	Summary: "Graphs, trees and functions between sets, with colourings, routes and matchings.",
	New:     func() kind.Definition { return new(figure) },
}

// cellsPerPart is how many cells of a board cost as much as a vertex or an edge.
const cellsPerPart = 20

// figure is a graph, a tree or a function between sets.
type figure struct {
	declared             *kind.Figure
	edges                spec.Field[[]edgelist.Edge]
	vertices             spec.Field[[]edgelist.Word]
	family               spec.Field[*families.Family]
	layout               spec.Field[placing.Layout]
	names, vertexShape   spec.Field[string]
	rows, columns, rings spec.Field[[][]edgelist.Word]
	via                  spec.Field[[]placing.Via]
	wrap                 spec.Field[int]
	path                 spec.Field[[]edgelist.Word]
	hopNumbers           spec.Field[bool]
	at                   spec.Field[[]edgelist.Entry[geometry.Vec]]
	labels, notes, ends  spec.Field[[]edgelist.Entry[diag.Text]]
	sets                 spec.Field[sets]
	solve                spec.Field[asking.Question]

	given
	model
	// answers solves each question at most once.
	answers map[string]func() (result, error)
	// tracing runs the trace that solve asks for, at most once.
	tracing func() (graphtrace.Run, error)
	wishes  placing.Wishes
	// walk is the key path, checked.
	walk    solver.Walk
	returns hops.Returns
	// atEnds is the key ends, checked.
	atEnds placing.Ends
	// drawn is the arrangement of the last picture.
	drawn *arranged
}

func (g *figure) Declare(f *kind.Figure) {
	g.declared = f
	g.edges = spec.Telltale(f.Keys, "edges", edgelist.EdgesType(), "",
		"The edges: a-b, an arrow a->b, one edge with two heads a<->b, a weight or label a-b:3, a chain a-b-c. "+
			"Weights may share a unit: a-b:3km. Loops and parallel edges are allowed. In a tree, a-. leaves a child's place empty. "+
			"Also pairs, [[a, b], [b, c, 3]] or {a,b} (b,c), and each vertex's neighbours, {a: [b, c]}.")
	g.vertices = spec.Key(f.Keys, "vertices", edgelist.NamesType(), "",
		"Adds vertices that have no edge, and fixes the order, which is otherwise that of first mention.")
	g.family = spec.Key(f.Keys, "family", families.Type(), "",
		"A well-known graph, instead of edges. A wheel's number is that of its spokes, and a star's that of its leaves. "+
			"K5, K_{3,3}, C6, P4, Q3 and W5 are short names.")
	g.declareGiven(f.Keys)
	g.declarePlacing(f.Keys)
	g.declareLooks(f.Keys)
	g.solve = spec.Key(f.Keys, "solve", questionType(), "",
		"The answer to draw. Routes obey arrows; colourings, matchings and spanning trees ignore them. "+
			"In a trace, neighbours and ties go by the vertices' order, and equal edges by the order written.")

	f.AddView("solution", "The graph, with its path or the answer to solve.", g.drawSolution)
	f.AddView("problem", "The graph alone.", g.drawProblem)
	f.AddView(tableView, "A trace, as the table that a student would fill in.", g.drawTable)
	f.AddSteps("a step of a trace, a move of a path or of an Euler or Hamilton route, or a tree's insertion or merge",
		g.process, "solution", tableView)
	g.declareFacts(f)
	g.declareFormFacts(f)
	g.declareTraceFacts(f)
	f.AddAnchor("vertex NAME", "A vertex.")
	f.AddAnchor("edge NAME NAME",
		"The edge between two vertices. Add 2, 3 and so on for later parallel edges, in the order written.")
	f.AddAnchor("set NUMBER", "A column or row drawn as a set, from the left or the top.")
	f.AddAnchor("note NAME", "The note beside a vertex.")
	f.AddAnchor("end NAME NAME", "The value that `ends` gives an edge at the first of these vertices.")
	f.AddAnchor(traced.TallyAnchor, "What a trace keeps below the graph: its queue, stack, order, weight or flow.")
	table.Declare(f, "In the view table: ")
	f.Pin = g.pin
	f.Places = g.places
	f.Reshape = g.reshape
	f.Spacing = g.spacing
}

func (g *figure) Validate() error {
	if err := g.checkLooks(); err != nil {
		return err
	}
	if err := g.readGiven(); err != nil {
		return err
	}
	if err := g.mendNames(); err != nil {
		return err
	}
	if err := g.assemble(); err != nil {
		return err
	}
	g.labels.Value = g.expandRanges(g.labels.Value)
	g.notes.Value = g.expandRanges(g.notes.Value)
	g.labels.Value = slices.Concat(g.ownLabels, g.labels.Value)
	g.declared.Bulk = cellsPerPart * (len(g.Names) + len(g.Edges))
	return errors.Join(g.checkReferences(), g.checkQuestion(), g.checkTrace(), g.checkTree(), g.checkOrder(),
		g.checkRepeats(), g.readVia(), g.readEnds(), g.readPath())
}

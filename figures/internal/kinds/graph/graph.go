// Package graph is the kind `graph`: graphs, trees and functions between sets, with colourings, routes and matchings.
package graph

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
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
	declared      *kind.Figure
	edges         spec.Field[[]edgelist.Edge]
	vertices      spec.Field[[]edgelist.Word]
	family        spec.Field[*families.Family]
	layout, names spec.Field[string]
	rows, columns spec.Field[[][]edgelist.Word]
	at            spec.Field[[]edgelist.Entry[geometry.Vec]]
	labels        spec.Field[[]edgelist.Entry[diag.Text]]
	sets          spec.Field[sets]
	solve         spec.Field[question]

	given
	model
	// answers solves each question at most once.
	answers   map[string]func() (result, error)
	positions func() ([]geometry.Vec, error)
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
	g.layout = spec.Key(f.Keys, "layout", layoutType(), "",
		"How to place the vertices. A tree's root is its first vertex, or the one that its arrows leave. "+
			"Default: a family's familiar drawing, or what suits the graph.")
	g.rows = spec.Key(f.Keys, "rows", edgelist.LinesType(), "",
		"Places the vertices in centred rows, from the top. A full stop leaves a place empty.")
	g.columns = spec.Key(f.Keys, "columns", edgelist.LinesType(), "",
		"Places the vertices in centred columns, from the left. "+
			"A name may come again in a later column, where anchors add a prime to it.")
	g.at = spec.Key(f.Keys, "at", edgelist.MapType(positionType(), "{a: [0, 1]}"), "",
		"Pins vertices at [x, y] or polar RADIUS DEGREES. The layout places the others.")
	g.names = spec.Key(f.Keys, "names", spec.OneOf("place for names", "beside", "inside", "none"), "",
		"Where the vertices' names go. Default: beside, but inside for words and sets, and none for a family whose names are only numbering.")
	g.labels = spec.Key(f.Keys, "labels", edgelist.MapType(spec.Text(), "{a: '$+$'}"), "",
		"Text to show in place of a vertex's name, so that several may show the same.")
	g.sets = spec.Key(f.Keys, "sets", setsType(), "",
		"Draws each column as a set, under its title if these are listed. "+
			"Default: true when every edge is an arrow to the next column.")
	g.solve = spec.Key(f.Keys, "solve", questionType(), "",
		"The answer to draw. Routes obey arrows; colourings, matchings and spanning trees ignore them.")

	f.AddView("solution", "The graph, with the answer to solve.", g.drawSolution)
	f.AddView("problem", "The graph alone.", g.drawProblem)
	g.declareFacts(f)
	g.declareFormFacts(f)
	f.AddAnchor("vertex NAME", "A vertex.")
	f.AddAnchor("edge NAME NAME",
		"The edge between two vertices. Add 2, 3 and so on for later parallel edges, in the order written.")
	f.AddAnchor("set NUMBER", "A column drawn as a set, from the left.")
	f.Pin = g.pin
	g.positions = sync.OnceValues(g.place)
}

func (g *figure) Validate() error {
	if err := g.checkKeys(); err != nil {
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
	g.expandLabels()
	g.labels.Value = slices.Concat(g.ownLabels, g.labels.Value)
	g.declared.Bulk = cellsPerPart * (len(g.Names) + len(g.Edges))
	return errors.Join(g.checkReferences(), g.checkQuestion(), g.checkTree())
}

// checkKeys refuses keys that contradict each other.
func (g *figure) checkKeys() error {
	switch {
	case g.family.Given && g.edges.Given:
		return g.edges.Pos.Errorf("a graph has either a family or edges").Hintf("remove one of the two")
	case g.rows.Given && g.columns.Given:
		return g.columns.Pos.Errorf("a graph has either rows or columns").Hintf("remove one of the two")
	case g.layout.Given && len(g.lines()) > 0:
		return g.layout.Pos.Errorf("rows and columns already place the vertices").Hintf("remove either them or the layout")
	case g.sets.Value.drawn && !g.columns.Given:
		return g.sets.Pos.Errorf("sets are drawn round columns, and there are none").Hintf("add columns: [a b c, x y]")
	case g.sets.Value.titles != nil && len(g.sets.Value.titles) != len(g.columns.Value):
		titles := prose.Count(len(g.sets.Value.titles), "title")
		columns := prose.Count(len(g.columns.Value), "column")
		return g.sets.Pos.Errorf("%s for %s", titles, columns).Hintf("give each column a title, or '' for none")
	case g.labels.Given && g.names.Value == "none":
		return g.labels.Pos.Errorf("labels are not shown with names: none").Hintf("remove one of the two")
	}
	return nil
}

// lines returns the rows or the columns, whichever were given.
func (g *figure) lines() [][]edgelist.Word {
	if g.rows.Given {
		return g.rows.Value
	}
	return g.columns.Value
}

// drawsSets reports whether the columns stand in ovals.
func (g *figure) drawsSets() bool {
	if g.sets.Given || len(g.columns.Value) < 2 || len(g.Edges) == 0 {
		return g.sets.Value.drawn
	}
	return g.everyEdge(func(e solver.Edge) bool {
		return e.Directed && g.lineOf[e.From] >= 0 && g.lineOf[e.To] == g.lineOf[e.From]+1
	})
}

// plainLetters are those of a name that YAML reads without quotes.
const plainLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

func (g *figure) pin() ([]kind.Pinned, error) {
	at, err := g.positions()
	if err != nil || len(g.at.Value) == len(g.Names) {
		return nil, err
	}
	var text strings.Builder
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	for v, name := range g.Names {
		if strings.Trim(name, plainLetters) != "" || strings.EqualFold(name, "null") {
			name = "'" + strings.ReplaceAll(name, "'", "''") + "'"
		}
		fmt.Fprintf(&text, "\n  %s: [%s, %s]", name, decimal(at[v].X), decimal(at[v].Y))
	}
	return []kind.Pinned{{Key: "at", Value: text.String()}}, nil
}

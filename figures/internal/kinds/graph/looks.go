package graph

// This file has the keys that say where things stand and how they look.

import (
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

func (g *figure) declarePlacing(keys *spec.Keys) {
	g.layout = spec.Key(keys, "layout", placing.LayoutType(), "",
		"How to place the vertices. A tree's root is its first vertex, or the one that its arrows leave. "+
			"Without a direction, a tree or layers run down, or right if only that fits. "+
			"Default: a family's familiar drawing, or what suits the graph.")
	g.rows = spec.Key(keys, "rows", edgelist.LinesType(), "",
		"Places the vertices in centred rows, from the top. A full stop leaves a place empty. "+
			"If the rows are sets, a name may come again as in columns.")
	g.columns = spec.Key(keys, "columns", edgelist.LinesType(), "",
		"Places the vertices in centred columns, from the left. "+
			"A name may come again in a later column, where anchors add a prime to it.")
	g.rings = spec.Key(keys, "rings", edgelist.LinesType(), "",
		"Places the vertices on concentric circles, from the outside in, each clockwise. A last ring of one is the centre.")
	g.at = spec.Key(keys, "at", edgelist.MapType(placing.PositionType(), "{a: [0, 1]}"), "",
		"Pins vertices at [x, y] or polar RADIUS DEGREES. The layout places the others.")
	g.via = placing.Optional(keys, "via", placing.ViaType(),
		"Leads edges smoothly through points, in the units of at. An edge is named as in its anchor: a c, or a c 2.")
}

func (g *figure) declareLooks(keys *spec.Keys) {
	g.names = spec.Key(keys, "names", spec.OneOf("place for names", "beside", "inside", "none"), "",
		"Where the vertices' names go. Default: beside, but inside for words, sets, DOT and any shape but dot, "+
			"and in edition 2 for state machines and crowded names; none for a family.")
	g.vertexShape = spec.Key(keys, "shape", placing.ShapeType(), "",
		"The shape of the vertices. A ring is drawn out to hold a word, and a circle stays round. An edit gives one vertex another.")
	g.wrap = placing.Optional(keys, "wrap", placing.WrapType(),
		"Breaks names at their spaces into lines of at most so many letters; 0 keeps them whole. Default: as the page needs.")
	g.labels = spec.Key(keys, "labels", edgelist.MapType(spec.Text(), "{a: '$+$'}"), "",
		"Text to show in place of a vertex's name, so that several may show the same.")
	g.notes = spec.Key(keys, "notes", edgelist.MapType(spec.Text(), `{a: 0, b: '$\infty$'}`), "",
		"A value to write beside a vertex, as well as its name.")
	g.ends = spec.Key(keys, "ends", placing.EndsType(), "",
		"A value to write at one end of an edge: that of the vertex named first. An edge is named as in its anchor.")
	g.sets = spec.Key(keys, "sets", setsType(), "",
		"Draws each column or row as a set, under its title if these are listed. "+
			"Default: true when every edge is an arrow to the next column, or to the next of rows that repeat a name.")
	g.path = spec.Key(keys, "path", pathType(), "",
		"A walk, which is checked against the edges and drawn hop by hop. It may take an edge more than once.")
	g.hopNumbers = spec.Key(keys, "number", spec.Bool(), "",
		"Whether the hops of a path, or of an Euler or Hamilton route, show their numbers. Default: true.")
}

// checkLooks refuses those of these keys that contradict each other.
func (g *figure) checkLooks() error {
	line := g.lineWord()
	shape := diagram.Shape(g.vertexShape.Value)
	switch {
	case g.rows.Given && g.columns.Given:
		return g.columns.Pos.Errorf("a graph has either rows or columns").Hintf("remove one of the two")
	case g.rings.Given && (g.rows.Given || g.columns.Given || g.layout.Given):
		return g.rings.Pos.Errorf("rings already place the vertices").Hintf("remove either them, or the rows, columns or layout")
	case g.layout.Given && len(g.lines()) > 0:
		return g.layout.Pos.Errorf("rows and columns already place the vertices").Hintf("remove either them or the layout")
	case g.sets.Value.drawn && !g.columns.Given && !g.rows.Given:
		return g.sets.Pos.Errorf("sets are drawn round columns or rows, and there are none").Hintf("add columns: [a b c, x y]")
	case g.sets.Value.titles != nil && len(g.sets.Value.titles) != len(g.lines()):
		titles, lines := prose.Count(len(g.sets.Value.titles), "title"), prose.Count(len(g.lines()), line)
		return g.sets.Pos.Errorf("%s for %s", titles, lines).Hintf("give each %s a title, or '' for none", line)
	case g.labels.Given && g.names.Value == "none":
		return g.labels.Pos.Errorf("labels are not shown with names: none").Hintf("remove one of the two")
	case shape == diagram.DotShape && g.names.Value == "inside":
		return g.vertexShape.Pos.Errorf("a dot cannot hold a name").Hintf("write shape: ring, or names: beside")
	case shape == diagram.NoShape && g.names.Value == "none":
		return g.vertexShape.Pos.Errorf("vertices with no shape and no names would not show").Hintf("remove one of the two")
	case g.hopNumbers.Value && !g.path.Given && !g.asks(euler) && !g.asks(hamilton):
		return g.hopNumbers.Pos.Errorf("number is for the hops of a path or route, and there is none").
			Hintf("add a path, or for the vertices' own names write names: beside")
	case g.path.Given && g.solve.Given && !g.asks(colouring):
		return g.path.Pos.Errorf("a path and the answer to solve would both mark edges").
			Hintf("remove one of the two, or give each a panel")
	}
	return nil
}

// linesKey returns the key rows, rings or columns, whichever was given.
func (g *figure) linesKey() *spec.Field[[][]edgelist.Word] {
	switch {
	case g.rows.Given:
		return &g.rows
	case g.rings.Given:
		return &g.rings
	}
	return &g.columns
}

func (g *figure) lines() [][]edgelist.Word { return g.linesKey().Value }

// lineWord says what one of the lines is.
func (g *figure) lineWord() string {
	switch {
	case g.rows.Given:
		return "row"
	case g.rings.Given:
		return "ring"
	}
	return "column"
}

package graph

// This file settles which graph the keys give: that of edges, of a file or of a family.

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/graph/internal/trees"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/graphfile"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// given holds the keys that give a graph other than by its edges, and what comes of them.
type given struct {
	file             spec.Field[diag.Text]
	directed, unique spec.Field[bool]
	weightRange      spec.Field[families.Weights]

	// flow is the way that a file or family wants its edges to lead, from From to To: down, right, up, left, or "" for any.
	flow string
	// fromDOT says that the file is Graphviz's.
	fromDOT bool
	// ownLabels is the text that a file or family shows in place of names.
	ownLabels []edgelist.Entry[diag.Text]
	// states has a family's tree after each number of insertions or merges, which Family.Grown can draw.
	states []trees.Forest
	code   trees.Code
}

func (g *given) declareGiven(keys *spec.Keys) {
	g.file = spec.Key(keys, "file", spec.Text(), "",
		"Reads the edges from Graphviz DOT, CSV or TSV (source, target, weight), or a plain edge list.")
	g.directed = spec.Key(keys, "directed", spec.Bool(), "false",
		"Makes arrows of pairs, of a table's rows, of lists of neighbours and of a random graph's edges.")
	g.weightRange = spec.Key(keys, "weights", families.WeightsType(), "", "Gives each edge of a random graph one of these weights.")
	g.unique = spec.Key(keys, "unique", spec.Bool(), "false", "Draws a random graph again until solve has exactly one answer.")
}

func (g *figure) checkGiven() error {
	random := g.family.Given && g.family.Value.Random != nil
	switch {
	case g.family.Given && g.edges.Given:
		return g.edges.Pos.Errorf("a graph has either a family or edges").Hintf("remove one of the two")
	case g.file.Given && (g.edges.Given || g.family.Given):
		return g.file.Pos.Errorf("a graph has only one of edges, file and family").Hintf("remove all but one")
	case g.weightRange.Given && !random:
		return g.weightRange.Pos.Errorf("weights are drawn only for a random graph").
			Hintf("write each on its edge, like a-b:3, or use family: random 7 11")
	case g.unique.Value && !random:
		return g.unique.Pos.Errorf("only a random graph can be drawn again").Hintf("remove this, or use family: random 7 11")
	case g.directed.Value && g.family.Given && !random:
		return g.directed.Pos.Errorf("this family has no arrows").Hintf("remove this, or write the arrows under edges")
	}
	return nil
}

// readGiven leaves the edges in edges or family, with their directions settled.
func (g *figure) readGiven() (err error) {
	if err := g.checkGiven(); err != nil {
		return err
	}
	if g.family.Given {
		return g.makeFamily()
	}
	if g.file.Given {
		read, err := graphfile.Read(g.file.Value, g.declared.ReadFile)
		if err != nil {
			return err
		}
		g.edges.Value, g.ownLabels, g.flow = read.Edges, read.Labels, read.Flow
		g.fromDOT = read.DOT
		g.declared.Notes = read.Notes
	}
	g.edges.Value, err = edgelist.Direct(g.edges.Value, g.directed.Value)
	return err
}

func (g *figure) makeFamily() (err error) {
	switch known := g.family.Value; {
	case known.Random != nil:
		g.family.Value, err = g.drawRandom()
	case known.Tree != nil:
		err = g.growTree(known.Tree)
		if err == nil {
			g.family.Value = known.Grown(g.states[len(g.states)-1].Children, g.code.Weights)
		}
	}
	if err != nil {
		return err
	}
	known := g.family.Value
	g.flow = known.Flow
	for v, label := range known.Labels {
		name := edgelist.Whole(known.Names[v], g.family.Pos)
		g.ownLabels = append(g.ownLabels, edgelist.Entry[diag.Text]{Name: name, Value: diag.Text{Value: label, Pos: g.family.Pos}})
	}
	return nil
}

func (g *figure) growTree(t *families.Tree) (err error) {
	switch t.Growth {
	case families.SearchTree:
		g.states, err = kind.Checked(
			func() ([]trees.Forest, error) { return trees.Search(t.Ranks), nil },
			func(states []trees.Forest) error { return trees.CheckSearch(t.Ranks, states) })
	case families.Heap:
		g.states, err = kind.Checked(
			func() ([]trees.Forest, error) { return trees.Heap(t.Ranks), nil },
			func(states []trees.Forest) error { return trees.CheckHeap(t.Ranks, states) })
	case families.Huffman:
		g.code, err = kind.Checked(
			func() (trees.Code, error) { return trees.Huffman(t.Weights), nil },
			func(code trees.Code) error { return trees.CheckHuffman(t.Weights, code) })
		g.states = g.code.States
	}
	return err
}

// addFamily adds the vertices and edges of a family.
func (g *figure) addFamily(known *families.Family) {
	for _, name := range known.Names {
		g.add(name, edgelist.Whole(name, g.family.Pos))
	}
	for i, ends := range known.Edges {
		e := edgelist.Edge{From: g.mentions[ends[0]], To: g.mentions[ends[1]]}
		if known.EdgeLabels != nil {
			e.Label = edgelist.Whole(known.EdgeLabels[i], g.family.Pos)
		}
		if g.directed.Value {
			e.Heads = scene.HeadAtEnd
		}
		g.join(ends[0], ends[1], e)
	}
	// A binary tree hangs from its root whichever vertex that is, and an only child keeps its side.
	for v, children := range known.Branches {
		if children != nil {
			g.branches[v] = slices.Clone(children)
		}
	}
	for i := range g.shape.Edges {
		g.shape.Edges[i].Directed = g.shape.Edges[i].Directed || known.Tree != nil
	}
}

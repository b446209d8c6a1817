package graph

import (
	"errors"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/graph"
)

// model is the graph that the keys describe.
type model struct {
	solver.Graph
	// shape is the same graph as placement takes it.
	shape placement.Graph
	// written goes with Edges, and mentions, where each vertex first comes, with Names.
	written  []edgelist.Edge
	mentions []edgelist.Word
	number   map[string]int
	// lineOf is each vertex's row or column, or -1. placed lists the vertices of each, with its gaps.
	lineOf []int
	placed [][]int
	// copies lists the vertices of a name that comes in several columns.
	copies map[string][]int
	// branches lists, in the order written, each vertex's neighbours and gaps.
	branches [][]int
	// joining lists the edges between each two vertices, the lower first. It is made when first needed.
	joining  map[[2]int][]int
	firstGap *edgelist.Word
	weights  weights
}

func (m *model) everyEdge(holds func(solver.Edge) bool) bool {
	return !slices.ContainsFunc(m.Edges, func(e solver.Edge) bool { return !holds(e) })
}

// labelled reports whether any edge has a weight or label.
func (m *model) labelled() bool {
	return slices.ContainsFunc(m.written, func(e edgelist.Edge) bool { return e.Label.Text != "" })
}

func (m *model) add(name string, mention edgelist.Word) int {
	m.number[name] = len(m.Names)
	m.Names = append(m.Names, name)
	m.shape.Names = m.Names
	m.mentions = append(m.mentions, mention)
	m.lineOf = append(m.lineOf, -1)
	m.branches = append(m.branches, nil)
	return len(m.Names) - 1
}

// find returns a vertex that must already exist.
func (m *model) find(w edgelist.Word) (int, error) {
	if v, ok := m.number[w.Text]; ok {
		return v, nil
	}
	return 0, w.Pos().Unknown("vertex", w.Text, m.Names)
}

// vertex returns the vertex of a name, which it adds if it may.
func (g *figure) vertex(w edgelist.Word) (int, error) {
	_, known := g.number[w.Text]
	switch {
	case known || g.family.Given:
		return g.find(w)
	case w.Text == edgelist.GapMark:
		return 0, w.Pos().Errorf("a full stop leaves a gap, and cannot stand here").
			Hintf("use it in rows and columns, or as a child in a tree: a-.")
	case len(g.Names) >= edgelist.MaxVertices:
		return 0, edgelist.TooManyVertices(w.Pos())
	}
	return g.add(w.Text, w), nil
}

// assemble numbers the vertices (those of the family, of vertices, of the lines, then of the edges) and joins them.
func (g *figure) assemble() error {
	g.model = model{number: map[string]int{}, copies: map[string][]int{}}
	if known := g.family.Value; known != nil {
		if g.vertices.Given {
			return g.vertices.Pos.Errorf("a family has its own vertices").Hintf("remove this; labels shows other names")
		}
		g.addFamily(known)
	}
	for i, w := range g.vertices.Value {
		v, err := g.vertex(w)
		if err != nil {
			return err
		}
		if v != i {
			return w.Pos().Errorf("the vertex %s is listed twice", diag.Quote(w.Text)).
				Hintf("give each its own name; labels can show them alike")
		}
	}
	if err := g.assembleLines(); err != nil {
		return err
	}
	for _, e := range g.edges.Value {
		if err := g.assembleEdge(e); err != nil {
			return err
		}
	}
	if len(g.Names) == 0 {
		return g.edges.Pos.Errorf("the graph has no vertices").Hintf("add edges: a-b b-c, or family: complete 5")
	}
	return nil
}

func (g *figure) assembleLines() error {
	for i, line := range g.lines() {
		g.placed = append(g.placed, slices.Repeat([]int{placement.Gap}, len(line)))
		for j, w := range line {
			if w.Text == edgelist.GapMark {
				continue
			}
			v, err := g.vertexInLine(w, i)
			if err != nil {
				return err
			}
			g.lineOf[v] = i
			g.placed[i][j] = v
			g.copies[w.Text] = append(g.copies[w.Text], v)
		}
	}
	return nil
}

// vertexInLine returns the vertex of a name in a row or column, which is a new copy if an earlier column has the name.
func (g *figure) vertexInLine(w edgelist.Word, line int) (int, error) {
	earlier := g.copies[w.Text]
	if earlier == nil {
		return g.vertex(w)
	}
	last := earlier[len(earlier)-1]
	if g.rings.Given || g.family.Given || g.lineOf[last] == line {
		return 0, placedTwice(w)
	}
	name := g.Names[last] + "'"
	if _, taken := g.number[name]; taken {
		return 0, w.Pos().Errorf("this copy of %s would be called %s, which is taken", diag.Quote(w.Text), diag.Quote(name)).
			Hintf("rename one of them; labels can show them alike")
	}
	return g.add(name, w), nil
}

func placedTwice(w edgelist.Word) error {
	return w.Pos().Errorf("the vertex %s is placed twice", diag.Quote(w.Text)).
		Hintf("give each its own name; labels can show them alike")
}

func (g *figure) assembleEdge(e edgelist.Edge) error {
	from, err := g.vertex(e.From)
	if err != nil || e.IsLone() {
		return err
	}
	if e.To.Text == edgelist.GapMark {
		g.branches[from] = append(g.branches[from], placement.Gap)
		if g.firstGap == nil {
			g.firstGap = &e.To
		}
		return nil
	}
	to, err := g.vertex(e.To)
	if err != nil {
		return err
	}
	if e.To.FollowsTwoDashes() {
		if _, negative := g.number["-"+e.To.Text]; negative {
			return e.To.Pos().Errorf("this could be %s or -%[1]s", e.To.Text).
				Hintf(`write one dash, and a negative name in double quotes: a-"-1"`)
		}
	}
	switch fits := g.fittingCopies(e); {
	case len(fits) > 1:
		return e.From.Pos().Errorf("this edge fits between more than one pair of columns").
			Hintf("give the later copies names of their own, and show them alike with labels")
	case len(fits) == 1:
		from, to = fits[0][0], fits[0][1]
	}
	g.join(from, to, e)
	return nil
}

// fittingCopies lists, if an end's name is in several columns, the pairs of copies that make an edge lead to the next column.
func (m *model) fittingCopies(e edgelist.Edge) [][2]int {
	starts, ends := m.copies[e.From.Text], m.copies[e.To.Text]
	if len(starts) <= 1 && len(ends) <= 1 {
		return nil
	}
	byLine := func(v, line int) int { return m.lineOf[v] - line }
	var fits [][2]int
	for _, v := range starts {
		if i, ok := slices.BinarySearchFunc(ends, m.lineOf[v]+1, byLine); ok {
			fits = append(fits, [2]int{v, ends[i]})
		}
	}
	return fits
}

func (m *model) join(from, to int, e edgelist.Edge) {
	edge := solver.Edge{From: from, To: to, Directed: e.Heads == scene.HeadAtEnd, Weight: m.weights.read(e.Label)}
	m.Edges = append(m.Edges, edge)
	m.shape.Edges = append(m.shape.Edges, placement.Edge{From: from, To: to, Directed: edge.Directed})
	m.written = append(m.written, e)
	m.branches[from] = append(m.branches[from], to)
	m.branches[to] = append(m.branches[to], from)
}

// checkReferences checks that what is pinned or labelled exists, and that lines leave no vertex without a place.
func (g *figure) checkReferences() error {
	var faults []error
	pinned := make([]bool, len(g.Names))
	refer := func(w edgelist.Word) (v int, ok bool) {
		v, ok = g.number[w.Text]
		if !ok && len(faults) < edgelist.MaxFaults {
			_, err := g.find(w)
			faults = append(faults, err)
		}
		return v, ok
	}
	for _, pin := range g.at.Value {
		if v, ok := refer(pin.Name); ok {
			pinned[v] = true
		}
	}
	for _, label := range slices.Concat(g.labels.Value, g.notes.Value) {
		refer(label.Name)
	}
	for v, name := range g.Names {
		if g.placed != nil && g.lineOf[v] < 0 && !pinned[v] && len(faults) < edgelist.MaxFaults {
			fault := g.mentions[v].Pos().Errorf("the vertex %s has no place", diag.Quote(name))
			faults = append(faults, fault.Hintf("add it to a %s, or pin it with at", g.lineWord()))
		}
	}
	return errors.Join(faults...)
}

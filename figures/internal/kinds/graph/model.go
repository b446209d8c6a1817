package graph

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/graph"
)

// model is the graph that the keys describe.
type model struct {
	solver.Graph
	// written goes with Edges, and mentions, where each vertex first comes, with Names.
	written  []graphEdge
	mentions []graphWord
	number   map[string]int
	// lineOf is each vertex's row or column, or -1. placed lists the vertices of each, with -1 for a gap.
	lineOf []int
	placed [][]int
	// copies lists the vertices of a name that comes in several columns.
	copies map[string][]int
	// branches lists, in the order written, each vertex's neighbours and, as -1, its gaps.
	branches [][]int
	firstGap *graphWord
}

func (m *model) everyEdge(holds func(solver.Edge) bool) bool {
	return !slices.ContainsFunc(m.Edges, func(e solver.Edge) bool { return !holds(e) })
}

// labelled reports whether any edge has a weight or label.
func (m *model) labelled() bool {
	return slices.ContainsFunc(m.written, func(e graphEdge) bool { return e.label.text != "" })
}

func (m *model) add(name string, mention graphWord) int {
	m.number[name] = len(m.Names)
	m.Names, m.mentions = append(m.Names, name), append(m.mentions, mention)
	m.lineOf = append(m.lineOf, -1)
	m.branches = append(m.branches, nil)
	return len(m.Names) - 1
}

// find returns a vertex that must already exist.
func (m *model) find(w graphWord) (int, error) {
	if v, ok := m.number[w.text]; ok {
		return v, nil
	}
	return 0, w.pos().Unknown("vertex", w.text, m.Names)
}

// vertex returns the vertex of a name, which it adds if it may.
func (g *figure) vertex(w graphWord) (int, error) {
	_, known := g.number[w.text]
	switch {
	case known || g.family.Given:
		return g.find(w)
	case w.text == graphGap:
		return 0, w.pos().Errorf("a full stop leaves a gap, and cannot stand here").Hintf("use it in rows and columns, or as a child in a tree: a-.")
	case len(g.Names) >= maxVertices:
		return 0, tooManyVertices(w.pos())
	}
	return g.add(w.text, w), nil
}

// assemble numbers the vertices (those of the family, of vertices, of the lines, then of the edges) and joins them.
func (g *figure) assemble() error {
	g.model = model{number: map[string]int{}, copies: map[string][]int{}}
	if family := g.family.Value; family != nil {
		if g.vertices.Given {
			return g.vertices.Pos.Errorf("a family has its own vertices").Hintf("remove this; labels shows other names")
		}
		for _, name := range family.names {
			g.add(name, whole(name, g.family.Pos))
		}
		for _, ends := range family.edges {
			g.join(ends[0], ends[1], graphEdge{from: g.mentions[ends[0]]})
		}
	}
	for i, w := range g.vertices.Value {
		if v, err := g.vertex(w); err != nil {
			return err
		} else if v != i {
			return w.pos().Errorf("the vertex %s is listed twice", diag.Quote(w.text)).Hintf("give each its own name; labels can show them alike")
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
		g.placed = append(g.placed, slices.Repeat([]int{-1}, len(line)))
		for j, w := range line {
			if w.text == graphGap {
				continue
			}
			v, err := g.vertex(w)
			if err != nil {
				return err
			}
			if earlier := g.copies[w.text]; earlier != nil {
				last := earlier[len(earlier)-1]
				if g.rows.Given || g.family.Given || g.lineOf[last] == i {
					return w.pos().Errorf("the vertex %s is placed twice", diag.Quote(w.text)).Hintf("give each its own name; labels can show them alike")
				}
				name := g.Names[last] + "'"
				if _, taken := g.number[name]; taken {
					return w.pos().Errorf("this copy of %s would be called %s, which is taken", diag.Quote(w.text), diag.Quote(name)).Hintf("rename one of them; labels can show them alike")
				}
				v = g.add(name, w)
			}
			g.lineOf[v], g.placed[i][j], g.copies[w.text] = i, v, append(g.copies[w.text], v)
		}
	}
	return nil
}

func (g *figure) assembleEdge(e graphEdge) error {
	from, err := g.vertex(e.from)
	if err != nil {
		return err
	}
	if e.to.text == graphGap {
		g.branches[from] = append(g.branches[from], -1)
		if g.firstGap == nil {
			g.firstGap = &e.to
		}
		return nil
	}
	to, err := g.vertex(e.to)
	if err != nil {
		return err
	}
	if between := e.to.source.Value[:e.to.offset]; strings.HasSuffix(between, "--") {
		if _, negative := g.number["-"+e.to.text]; negative {
			return e.to.pos().Errorf("this could be %s or -%[1]s", e.to.text).Hintf(`write one dash, and a negative name in double quotes: a-"-1"`)
		}
	}
	// A name in several columns means the copy that makes the edge lead to the next column.
	if starts, ends := g.copies[e.from.text], g.copies[e.to.text]; len(starts) > 1 || len(ends) > 1 {
		var fits [][2]int
		for _, v := range starts {
			if i, ok := slices.BinarySearchFunc(ends, g.lineOf[v]+1, func(w, line int) int { return g.lineOf[w] - line }); ok {
				fits = append(fits, [2]int{v, ends[i]})
			}
		}
		if len(fits) > 1 {
			return e.from.pos().Errorf("this edge fits between more than one pair of columns").Hintf("give the later copies names of their own, and show them alike with labels")
		}
		if len(fits) > 0 {
			from, to = fits[0][0], fits[0][1]
		}
	}
	g.join(from, to, e)
	return nil
}

func (m *model) join(from, to int, e graphEdge) {
	edge := solver.Edge{From: from, To: to, Directed: e.heads == scene.HeadAtEnd}
	if e.label.text != "" {
		// What is not a number is a label.
		edge.Weight, _ = spec.ParseNumber(e.label.text)
	}
	m.Edges, m.written = append(m.Edges, edge), append(m.written, e)
	m.branches[from], m.branches[to] = append(m.branches[from], to), append(m.branches[to], from)
}

// checkReferences checks that what is pinned or labelled exists, and that lines leave no vertex without a place.
func (g *figure) checkReferences() error {
	const most = 10
	var faults []error
	pinned := make([]bool, len(g.Names))
	refer := func(w graphWord) (v int, ok bool) {
		v, ok = g.number[w.text]
		if !ok && len(faults) < most {
			_, err := g.find(w)
			faults = append(faults, err)
		}
		return v, ok
	}
	for _, pin := range g.at.Value {
		if v, ok := refer(pin.name); ok {
			pinned[v] = true
		}
	}
	for _, label := range g.labels.Value {
		refer(label.name)
	}
	for v, name := range g.Names {
		if g.placed != nil && g.lineOf[v] < 0 && !pinned[v] && len(faults) < most {
			faults = append(faults, g.mentions[v].pos().Errorf("the vertex %s has no place", diag.Quote(name)).Hintf("add it to a row or column, or pin it with at"))
		}
	}
	return errors.Join(faults...)
}

// parallels groups the edges by the two vertices that they join, in order of first mention.
func (m *model) parallels() [][]int {
	var groups [][]int
	group := map[[2]int]int{}
	for i, e := range m.Edges {
		ends := graphEnds(e)
		if _, ok := group[ends]; !ok {
			group[ends] = len(groups)
			groups = append(groups, nil)
		}
		groups[group[ends]] = append(groups[group[ends]], i)
	}
	return groups
}

func graphEnds(e solver.Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }

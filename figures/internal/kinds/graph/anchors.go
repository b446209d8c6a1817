package graph

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
)

func (p *picture) vertexAnchors() scene.Family {
	margin := p.boxMargin()
	part := func(v int) scene.Part {
		vertex := placing.NodePart("vertex "+p.Names[v], p.laid, v)
		vertex.Margin = margin
		return vertex
	}
	return scene.Family{
		Name: "vertex",
		Find: func(words []string) (scene.Part, error) {
			v, err := p.findVertex(words)
			return part(v), err
		},
		All: func(yield func(scene.Part) bool) {
			for v := range p.Names {
				if !yield(part(v)) {
					return
				}
			}
		},
	}
}

// boxMargin returns how many points a box keeps from the vertices, if that is more than usual.
func (p *picture) boxMargin() float64 {
	const behindHead = printed.HeadLength + 2.6
	hasHead := func(link diagram.Link) bool { return link.Heads != 0 }
	if p.declared.Edition.Has(edition.BoxesClearArrowheads) && slices.ContainsFunc(p.laid.Links, hasHead) {
		return behindHead
	}
	return 0
}

func (m *model) findVertex(words []string) (int, error) {
	if v, ok := placing.FindNode(words, m.numberOf); ok {
		return v, nil
	}
	return 0, diag.Pos{}.Unknown("vertex", placing.AnchorName(words), m.Names)
}

// between lists the edges that may be travelled from one vertex to another, and the arrows that point the other way.
func (m *model) between(from, to int) (along, against []int) {
	ends := func(v, w int) [2]int { return [2]int{min(v, w), max(v, w)} }
	if m.joining == nil {
		m.joining = map[[2]int][]int{}
		for i, e := range m.Edges {
			m.joining[ends(e.From, e.To)] = append(m.joining[ends(e.From, e.To)], i)
		}
	}
	for _, i := range m.joining[ends(from, to)] {
		if e := m.Edges[i]; e.From == from || !e.Directed {
			along = append(along, i)
		} else {
			against = append(against, i)
		}
	}
	return along, against
}

// edgeNames returns the words by which findEdge finds each edge.
func (m *model) edgeNames() [][]string {
	names := make([][]string, len(m.Edges))
	seen := map[[2]int]int{}
	for i, e := range m.Edges {
		seen[[2]int{e.From, e.To}]++
		if !e.Directed && e.From != e.To {
			seen[[2]int{e.To, e.From}]++
		}
		names[i] = []string{m.Names[e.From], m.Names[e.To]}
		if number := seen[[2]int{e.From, e.To}]; number > 1 {
			names[i] = append(names[i], strconv.Itoa(number))
		}
	}
	return names
}

func (m *model) numberOf(name string) (int, bool) {
	v, known := m.number[name]
	return v, known
}

// findEdge returns the edge that some words name, and whether they have its ends the other way round.
func (m *model) findEdge(words []string) (i int, backwards bool, err error) {
	typed := diag.Quote(strings.Join(words, " "))
	number := 1
	from, to, ok := placing.FindEnds(words, m.numberOf)
	if last := len(words) - 1; !ok && last > 1 {
		number, err = strconv.Atoi(words[last])
		from, to, ok = placing.FindEnds(words[:last], m.numberOf)
		ok = ok && err == nil
	}
	if !ok {
		return 0, false, diag.Errorf("%s does not name two vertices", typed).
			Hintf("write edge a b, or edge a b 2 for a second one; the vertices are %s", spoken.FirstFew(m.Names))
	}
	edges, against := m.between(from, to)
	if edges == nil {
		edges = against
	}
	if edges == nil {
		return 0, false, diag.Errorf("there is no edge between %s and %s", m.Names[from], m.Names[to]).
			Hintf("bookfig build --anchors shows the edges' names")
	}
	if number < 1 || number > len(edges) {
		return 0, false, diag.Errorf("there is no edge %s", typed).
			Hintf("number the edges from %s to %s from 1 to %d", m.Names[from], m.Names[to], len(edges))
	}
	i = edges[number-1]
	return i, m.Edges[i].From != from, nil
}

func (p *picture) edgeParts() []scene.Part {
	parts := make([]scene.Part, len(p.Edges))
	for i, words := range p.edgeNames() {
		parts[i] = scene.Part{Name: "edge " + strings.Join(words, " "), At: p.laid.Middle(i), Outline: p.laid.Routes[i]}
	}
	return parts
}

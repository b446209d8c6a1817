package graph

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
)

func (p *picture) vertexAnchors() scene.Family {
	part := func(v int) scene.Part {
		body := p.laid.Nodes[v].Body
		vertex := scene.Part{Name: "vertex " + p.Names[v], At: p.laid.Centre(v), Radius: body.Radius}
		if !body.IsDisc() {
			vertex.Outline = body.Outline(vertex.At)
			vertex.Radius = 0
		}
		return vertex
	}
	return scene.Family{
		Name: "vertex",
		Find: func(words []string) (scene.Part, error) {
			name := anchorName(words)
			if v, ok := p.number[name]; ok {
				return part(v), nil
			}
			return scene.Part{}, diag.Pos{}.Unknown("vertex", name, p.Names)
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

func anchorName(words []string) string {
	return edgelist.TidyName(strings.Trim(strings.Join(words, " "), `"`))
}

// between lists the edges that may be travelled from one vertex to another, or if there are none, the other way.
func (p *picture) between(from, to int) []int {
	var along, against []int
	for i, e := range p.Edges {
		forwards := e.From == from && e.To == to
		backwards := e.From == to && e.To == from
		switch {
		case forwards || backwards && !e.Directed:
			along = append(along, i)
		case backwards:
			against = append(against, i)
		}
	}
	if along == nil {
		return against
	}
	return along
}

// edgeParts names each edge as between will find it.
func (p *picture) edgeParts() []scene.Part {
	parts := make([]scene.Part, len(p.Edges))
	seen := map[[2]int]int{}
	for i, e := range p.Edges {
		seen[[2]int{e.From, e.To}]++
		if !e.Directed && e.From != e.To {
			seen[[2]int{e.To, e.From}]++
		}
		route := p.laid.Routes[i]
		parts[i] = scene.Part{Name: "edge " + p.Names[e.From] + " " + p.Names[e.To], At: p.laid.Middle(i), Outline: route}
		if number := seen[[2]int{e.From, e.To}]; number > 1 {
			parts[i].Name = scene.Name(parts[i].Name, number)
		}
	}
	return parts
}

func (p *picture) edgeAnchors(parts []scene.Part) scene.Family {
	// Names may hold spaces, so each way of dividing the words is tried.
	const mostWords = 20
	ends := func(words []string) (from, to int, ok bool) {
		for cut := 1; cut < min(len(words), mostWords); cut++ {
			from, known := p.number[anchorName(words[:cut])]
			to, ok = p.number[anchorName(words[cut:])]
			if ok && known {
				return from, to, true
			}
		}
		return 0, 0, false
	}
	find := func(words []string) (scene.Part, error) {
		typed := diag.Quote(strings.Join(words, " "))
		number := 1
		from, to, ok := ends(words)
		if last := len(words) - 1; !ok && last > 1 {
			var err error
			number, err = strconv.Atoi(words[last])
			from, to, ok = ends(words[:last])
			ok = ok && err == nil
		}
		if !ok {
			return scene.Part{}, diag.Errorf("%s does not name two vertices", typed).
				Hintf("write edge a b, or edge a b 2 for a second one; the vertices are %s", spoken.FirstFew(p.Names))
		}
		edges := p.between(from, to)
		if edges == nil {
			return scene.Part{}, diag.Errorf("there is no edge between %s and %s", p.Names[from], p.Names[to]).
				Hintf("bookfig build --anchors shows the edges' names")
		}
		if number < 1 || number > len(edges) {
			return scene.Part{}, diag.Errorf("there is no edge %s", typed).
				Hintf("number the edges from %s to %s from 1 to %d", p.Names[from], p.Names[to], len(edges))
		}
		return parts[edges[number-1]], nil
	}
	return scene.Family{Name: "edge", Find: find, All: slices.Values(parts)}
}

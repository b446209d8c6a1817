package graph

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
)

func (s *sheet) vertexAnchors() scene.Family {
	part := func(v int) scene.Part {
		p := scene.Part{Name: "vertex " + s.Names[v], At: s.centre(v), Radius: s.bodies[v].radius}
		if s.bodies[v].stretch > 0 {
			p.Outline = s.bodies[v].outline(p.At)
			p.Radius = 0
		}
		return p
	}
	return scene.Family{
		Name: "vertex",
		Find: func(words []string) (scene.Part, error) {
			name := anchorName(words)
			if v, ok := s.number[name]; ok {
				return part(v), nil
			}
			return scene.Part{}, diag.Pos{}.Unknown("vertex", name, s.Names)
		},
		All: func(yield func(scene.Part) bool) {
			for v := 0; v < len(s.Names) && yield(part(v)); v++ {
			}
		},
	}
}

func anchorName(words []string) string {
	return graphName(strings.Trim(strings.Join(words, " "), `"`))
}

// between lists the edges that may be travelled from one vertex to another, or if there are none, the other way.
func (s *sheet) between(from, to int) []int {
	var along, against []int
	for i, e := range s.Edges {
		switch forwards, backwards := e.From == from && e.To == to, e.From == to && e.To == from; {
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
func (s *sheet) edgeParts() []scene.Part {
	parts := make([]scene.Part, len(s.Edges))
	seen := map[[2]int]int{}
	for i, e := range s.Edges {
		seen[[2]int{e.From, e.To}]++
		if !e.Directed && e.From != e.To {
			seen[[2]int{e.To, e.From}]++
		}
		parts[i] = scene.Part{Name: "edge " + s.Names[e.From] + " " + s.Names[e.To], At: s.routes[i].Along(0.5), Outline: s.routes[i]}
		if number := seen[[2]int{e.From, e.To}]; number > 1 {
			parts[i].Name = scene.Name(parts[i].Name, number)
		}
		if e.From == e.To {
			parts[i].At = s.routes[i].Along(1)
		}
	}
	return parts
}

func (s *sheet) edgeAnchors(parts []scene.Part) scene.Family {
	// Names may hold spaces, so each way of dividing the words is tried.
	ends := func(words []string) (from, to int, ok bool) {
		for cut := 1; cut < min(len(words), 20); cut++ {
			from, known := s.number[anchorName(words[:cut])]
			to, ok = s.number[anchorName(words[cut:])]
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
			return scene.Part{}, diag.Errorf("%s does not name two vertices", typed).Hintf("write edge a b, or edge a b 2 for a second one; the vertices are %s", spoken.FirstFew(s.Names))
		}
		edges := s.between(from, to)
		if edges == nil {
			return scene.Part{}, diag.Errorf("there is no edge between %s and %s", s.Names[from], s.Names[to]).Hintf("bookfig build --anchors shows the edges' names")
		}
		if number < 1 || number > len(edges) {
			return scene.Part{}, diag.Errorf("there is no edge %s", typed).Hintf("number the edges from %s to %s from 1 to %d", s.Names[from], s.Names[to], len(edges))
		}
		return parts[edges[number-1]], nil
	}
	return scene.Family{Name: "edge", Find: find, All: slices.Values(parts)}
}

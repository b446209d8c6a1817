package graphfile

// This file parses DOT. Every name and label keeps its place, for the errors that are found only once the graph is whole.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
)

// looks has the attributes of a vertex or edge that matter. One that was not given has the sort end.
type looks struct{ label, style, shape, dir, arrowhead token }

// over returns these looks, with others for what they leave open.
func (l looks) over(under looks) looks {
	either := func(first, second token) token {
		if first.sort != end {
			return first
		}
		return second
	}
	return looks{
		label: either(l.label, under.label), style: either(l.style, under.style), shape: either(l.shape, under.shape),
		dir: either(l.dir, under.dir), arrowhead: either(l.arrowhead, under.arrowhead),
	}
}

type dotVertex struct {
	name token
	looks
}

type dotEdge struct {
	from, to int
	pos      diag.Pos
	looks
}

// scope is a graph or subgraph: its defaults, and the vertices that are mentioned in it.
type scope struct {
	vertex, edge looks
	depth        int
	members      []int
	isMember     map[int]bool
}

func (s *scope) add(vertices ...int) {
	for _, v := range vertices {
		if !s.isMember[v] {
			s.isMember[v] = true
			s.members = append(s.members, v)
		}
	}
}

type dotParser struct {
	*lexer
	name             string
	directed, strict bool
	flow             string
	vertices         []dotVertex
	number           map[string]int
	edges            []dotEdge
	// between finds the one edge that a strict graph has between two vertices.
	between   map[[2]int]int
	subgraphs map[string]*scope
	// work counts the edges made and the vertices that subgraphs hand on, which a short file can multiply.
	work       int
	labelBytes int
	// passedOver names the attributes that change nothing, each at its first use.
	passedOver []token
}

// startsAsDOT reports whether a file opens with the likes of "digraph g {".
func startsAsDOT(source *diag.Source) bool {
	p := dotParser{lexer: newLexer(source)}
	p.heading()
	return p.fault == nil
}

func readDOT(source *diag.Source) (Graph, error) {
	p := dotParser{lexer: newLexer(source), number: map[string]int{}, between: map[[2]int]int{}, subgraphs: map[string]*scope{}}
	p.heading()
	p.statements(&scope{isMember: map[int]bool{}})
	p.accept(";")
	if p.next.sort != end {
		p.fail(p.next.pos.Errorf("there is more after the graph's closing brace").Hintf("keep one graph in a file, and pair its braces"))
	}
	if p.fault != nil {
		return Graph{}, p.fault
	}
	return p.graph()
}

func (p *dotParser) expected(what, hint string) {
	found := diag.Quote(p.next.text)
	if p.next.sort == end {
		found = "the end of the file"
	}
	p.fail(p.next.pos.Errorf("expected %s, found %s", what, found).Hintf("%s", hint))
}

func (p *dotParser) heading() {
	const hint = "DOT looks like digraph { a -> b } or graph { a -- b }"
	p.strict = p.accept("strict")
	p.directed = p.accept("digraph")
	if !p.directed && !p.accept("graph") {
		p.expected("graph or digraph", hint)
	}
	if p.next.isName() {
		p.name = p.advance().text
	}
	if !p.accept("{") {
		p.expected("{", hint)
	}
}

// statements reads up to and past a closing brace.
func (p *dotParser) statements(s *scope) {
	for p.fault == nil && !p.accept("}") {
		switch {
		case p.next.sort == end:
			p.expected("}", "close each brace")
		case p.accept(";") || p.accept(","):
		case p.accept("node"):
			s.vertex = p.attributes().over(s.vertex)
		case p.accept("edge"):
			s.edge = p.attributes().over(s.edge)
		case p.accept("graph"):
			p.eachAttribute(func(key, value token) { p.setOnGraph(s, key, value) })
		default:
			p.statement(s)
		}
	}
}

func (p *dotParser) word(what string) token {
	if !p.next.isName() {
		p.expected(what, "put a name or value that holds signs or spaces in double quotes")
	}
	return p.advance()
}

// statement reads an attribute of the graph, some vertices, a subgraph or a chain of edges.
func (p *dotParser) statement(s *scope) {
	if p.startsSubgraph() {
		p.chain(s, p.subgraph(s))
		return
	}
	first := p.word("a vertex")
	if p.accept("=") {
		p.setOnGraph(s, first, p.word("a value"))
		return
	}
	vertices := p.vertexList(s, first)
	if p.startsEdge() {
		p.chain(s, vertices)
		return
	}
	given := p.attributes()
	for _, v := range vertices {
		p.vertices[v].looks = given.over(p.vertices[v].looks)
	}
}

func (p *dotParser) startsSubgraph() bool { return p.next.is("{") || p.next.is("subgraph") }

func (p *dotParser) startsEdge() bool { return p.next.is("->") || p.next.is("--") }

// vertexList reads the rest of a, b:port, c.
func (p *dotParser) vertexList(s *scope, name token) []int {
	var list []int
	for p.fault == nil {
		v, known := p.number[name.text]
		if !known {
			v = len(p.vertices)
			p.number[name.text] = v
			p.vertices = append(p.vertices, dotVertex{name, s.vertex})
		}
		if v >= edgelist.MaxVertices {
			p.fail(edgelist.TooManyVertices(name.pos))
		}
		list = append(list, v)
		for p.accept(":") {
			p.passOver("ports", p.word("a port").pos)
		}
		if !p.accept(",") || !p.next.isName() {
			break
		}
		name = p.advance()
	}
	s.add(list...)
	return list
}

func (p *dotParser) subgraph(outer *scope) []int {
	s := &scope{vertex: outer.vertex, edge: outer.edge, isMember: map[int]bool{}}
	start := p.next.pos
	if p.accept("subgraph") && p.next.isName() {
		name := p.advance().text
		if earlier, ok := p.subgraphs[name]; ok {
			s = earlier
		}
		p.subgraphs[name] = s
		if strings.HasPrefix(name, "cluster") {
			p.passOver("clusters", start)
		}
	}
	s.depth = outer.depth + 1
	if s.depth > spec.MaxDepth {
		p.fail(start.Errorf("subgraphs are nested too deeply: the limit is %d", spec.MaxDepth).Hintf("close each brace"))
	}
	if p.accept("{") {
		p.statements(s)
	}
	p.spend(len(s.members), start)
	outer.add(s.members...)
	return slices.Clip(s.members)
}

func (p *dotParser) spend(work int, at diag.Pos) {
	const mostWork = 20 * edgelist.MaxEdges
	p.work += work
	if p.work > mostWork {
		p.fail(edgelist.TooManyEdges(at))
	}
}

// chain reads the edges that lead on from some vertices, and their attributes.
func (p *dotParser) chain(s *scope, from []int) {
	var edges []dotEdge
	for p.startsEdge() {
		link := p.advance()
		if link.is("->") != p.directed {
			p.fail(link.pos.Errorf("%s does not belong in this sort of graph", link.text).Hintf("a digraph has ->, and a graph --"))
		}
		var to []int
		if p.startsSubgraph() {
			to = p.subgraph(s)
		} else {
			to = p.vertexList(s, p.word("a vertex"))
		}
		p.spend(len(from)*len(to), link.pos)
		if len(edges)+len(from)*len(to) > edgelist.MaxEdges {
			p.fail(edgelist.TooManyEdges(link.pos))
		}
		for i := 0; p.fault == nil && i < len(from)*len(to); i++ {
			edges = append(edges, dotEdge{from: from[i/len(to)], to: to[i%len(to)], pos: link.pos, looks: s.edge})
		}
		from = to
	}
	given := p.attributes()
	for _, e := range edges {
		p.addEdge(e, given)
	}
}

func (p *dotParser) addEdge(e dotEdge, given looks) {
	ends := [2]int{e.from, e.to}
	if !p.directed {
		ends = [2]int{min(e.from, e.to), max(e.from, e.to)}
	}
	i, known := p.between[ends]
	if !known || !p.strict {
		if len(p.edges) == edgelist.MaxEdges {
			p.fail(edgelist.TooManyEdges(e.pos))
			return
		}
		i = len(p.edges)
		p.between[ends] = i
		p.edges = append(p.edges, e)
	}
	p.edges[i].looks = given.over(p.edges[i].looks)
}

func (p *dotParser) eachAttribute(use func(key, value token)) {
	for p.accept("[") {
		for p.fault == nil && !p.accept("]") {
			if p.accept(",") || p.accept(";") {
				continue
			}
			key := p.word("an attribute or ]")
			if !p.accept("=") {
				p.expected("=", `write attributes like [label="x", dir=both]`)
			}
			use(key, p.word("a value"))
		}
	}
}

func (p *dotParser) attributes() looks {
	var given looks
	p.eachAttribute(func(key, value token) {
		switch key.text {
		case "label":
			given.label = value
			return
		case "dir":
			given.dir = value
			return
		case "style":
			given.style = value
		case "shape":
			given.shape = value
		case "arrowhead":
			given.arrowhead = value
		}
		if key.text != "style" || !isInvisible(value) {
			p.passOver(key.text, key.pos)
		}
	})
	return given
}

var flows = map[string]string{"TB": "down", "LR": "right", "BT": "up", "RL": "left"}

func (p *dotParser) setOnGraph(s *scope, key, value token) {
	flow, known := flows[strings.ToUpper(value.text)]
	switch {
	case key.text == "rankdir" && known && s.depth == 0:
		p.flow = flow
	case key.text == "label":
		p.passOver("titles", key.pos)
	default:
		p.passOver(key.text, key.pos)
	}
}

func (p *dotParser) passOver(what string, at diag.Pos) {
	const mostNamed = 20
	if len(p.passedOver) < mostNamed && !slices.ContainsFunc(p.passedOver, func(t token) bool { return t.text == what }) {
		p.passedOver = append(p.passedOver, token{text: what, pos: at})
	}
}

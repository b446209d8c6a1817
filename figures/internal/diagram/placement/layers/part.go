package layers

import (
	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/adjacency"
)

// part is a component, with its vertices numbered afresh in the order written.
type part struct {
	// vertices has each vertex's number in the whole graph.
	vertices []int
	half     []vec
	// loopRoom is what a vertex's loops take up beside it.
	loopRoom []float64
	first    []int
	links    []link
	// linksAt lists each vertex's links in the order written.
	linksAt [][]int
}

// link is all the edges between two vertices.
type link struct {
	ends [2]int
	// leaves says of each end whether an arrow leaves it.
	leaves [2]bool
	edges  []int
	// label is the size of the largest label.
	label vec
}

func (l link) other(v int) int { return l.ends[0] + l.ends[1] - v }

// pointsFrom reports whether an arrow leaves v.
func (l link) pointsFrom(v int) bool {
	return l.leaves[0] && l.ends[0] == v || l.leaves[1] && l.ends[1] == v
}

// leadsFrom reports whether an edge can be followed from v.
func (l link) leadsFrom(v int) bool { return l.pointsFrom(v) || !l.pointsFrom(l.other(v)) }

// lane is the distance between neighbouring edges of the link.
func (l link) lane() float64 { return quantum + l.label.X }

// spread is how far the outermost edges lie from the middle.
func (l link) spread() float64 { return float64(l.lane() * float64(len(l.edges)-1) / 2) }

// split returns the components, in the order of their first vertices.
func split(g placement.Graph, style Style) []*part {
	const loopReach = 0.4
	var parts []*part
	partOf := make([]*part, len(g.Names))
	number := make([]int, len(g.Names))
	for _, vertices := range adjacency.Components(g.Neighbours(), nil) {
		p := &part{vertices: vertices, loopRoom: make([]float64, len(vertices)), linksAt: make([][]int, len(vertices))}
		for v, vertex := range vertices {
			partOf[vertex], number[vertex] = p, v
			p.half = append(p.half, style.Flow.size(g.Half(vertex)))
		}
		parts = append(parts, p)
	}
	for _, vertex := range style.First {
		partOf[vertex].first = append(partOf[vertex].first, number[vertex])
	}
	linkOf := make(map[[2]int]int, len(g.Edges))
	for e, edge := range g.Edges {
		p, from, to := partOf[edge.From], number[edge.From], number[edge.To]
		label := style.Flow.size(edge.Label)
		if from == to {
			p.loopRoom[from] = max(p.loopRoom[from], loopReach+label.X)
			continue
		}
		pair := [2]int{min(edge.From, edge.To), max(edge.From, edge.To)}
		if _, known := linkOf[pair]; !known {
			linkOf[pair] = p.join(from, to)
		}
		l := &p.links[linkOf[pair]]
		l.edges = append(l.edges, e)
		l.label = vec{X: max(l.label.X, label.X), Y: max(l.label.Y, label.Y)}
		for side, end := range l.ends {
			l.leaves[side] = l.leaves[side] || edge.Directed && end == from
		}
	}
	return parts
}

func (p *part) join(u, v int) int {
	i := len(p.links)
	p.links = append(p.links, link{ends: [2]int{u, v}})
	p.linksAt[u] = append(p.linksAt[u], i)
	p.linksAt[v] = append(p.linksAt[v], i)
	return i
}

func (p *part) order() int { return len(p.vertices) }

func (p *part) isTree() bool { return len(p.links) < p.order() }

// inverse returns the place of each number in a permutation.
func inverse(list []int) []int {
	place := make([]int, len(list))
	for i, v := range list {
		place[v] = i
	}
	return place
}

package trees

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/adjacency"
)

// none stands for a missing parent or edge.
const none = -1

// forest is a graph hung from its roots. Nodes past the graph's vertices are empty places and stalks.
type forest struct {
	roots []int
	nodes []node
}

type node struct {
	parent, depth int
	children      []int
	// edge is the one that leads here from the parent.
	edge int
	// stalk marks the point where an edge passes a level on its way to a staggered leaf.
	stalk bool
	// half is half the body's size and label is the size of its edge's, with X across the growth and Y along it.
	half, label vec
	arrow       bool
}

func hang(g placement.Graph, style Style) forest {
	branches := style.Branches
	if branches == nil {
		branches = make([][]int, len(g.Names))
		for _, e := range g.Edges {
			branches[e.From] = append(branches[e.From], e.To)
			branches[e.To] = append(branches[e.To], e.From)
		}
	}
	clues := gatherClues(g, branches)
	var roots []int
	for _, part := range adjacency.Components(clues.neighbours, nil) {
		roots = append(roots, clues.root(part, style))
	}
	hung := placement.HangFrom(roots, branches)
	f := forest{roots: roots}
	for v, parent := range hung.Parent {
		f.nodes = append(f.nodes, node{parent: parent, depth: hung.Depth[v], children: hung.Children[v], edge: none})
	}
	for i, e := range g.Edges {
		if f.nodes[e.To].parent == e.From {
			f.nodes[e.To].edge = i
		} else if f.nodes[e.From].parent == e.To {
			f.nodes[e.From].edge = i
		}
	}
	return f
}

// rows lists the nodes of each depth in the order in which they stand.
func (f forest) rows() [][]int {
	var rows [][]int
	for row := f.roots; len(row) > 0; {
		rows = append(rows, row)
		var next []int
		for _, v := range row {
			next = append(next, f.nodes[v].children...)
		}
		row = next
	}
	return rows
}

// stagger returns the forest with every other leaf of a run hung a level lower, from a stalk.
func (f forest) stagger() forest {
	rows := f.rows()
	f.nodes = slices.Clone(f.nodes)
	for v := range f.nodes {
		f.nodes[v].children = slices.Clone(f.nodes[v].children)
	}
	for _, row := range rows {
		afterLeaf := false
		for _, v := range row {
			n := f.nodes[v]
			leaf := n.children == nil && n.edge != none
			if leaf && afterLeaf {
				stalk := len(f.nodes)
				f.nodes = append(f.nodes, node{parent: n.parent, depth: n.depth, children: []int{v}, edge: n.edge, stalk: true})
				siblings := f.nodes[n.parent].children
				siblings[slices.Index(siblings, v)] = stalk
				f.nodes[v] = node{parent: stalk, depth: n.depth + 1, edge: none}
			}
			afterLeaf = leaf && !afterLeaf
		}
	}
	return f
}

// measure returns the forest with the sizes of its bodies and labels.
func (f forest) measure(g placement.Graph, sideways bool) forest {
	turn := func(size vec) vec {
		if sideways {
			return vec{X: size.Y, Y: size.X}
		}
		return size
	}
	f.nodes = slices.Clone(f.nodes)
	for v := range f.nodes {
		n := &f.nodes[v]
		if v < len(g.Names) {
			n.half = turn(g.Half(v))
		} else if !n.stalk {
			// An empty place is as large as its parent, so that a lone child leans as far as one of a pair.
			n.half = f.nodes[n.parent].half
		}
		if n.edge != none {
			n.label = turn(g.Edges[n.edge].Label)
			n.arrow = g.Edges[n.edge].Directed
		}
	}
	return f
}

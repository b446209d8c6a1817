package placement

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// Forest is a graph hung from its roots. Vertices past the graph's own are gaps.
type Forest struct {
	Roots []int
	// Parent is −1 for a root.
	Parent, Depth []int
	Children      [][]int
	// vertices counts the graph's own.
	vertices int
}

// Hang roots each component at the only vertex that no arrow enters, or else at its first.
// Branches lists each vertex's neighbours and gaps in the order in which they are to stand.
func Hang(g Graph, branches [][]int) Forest {
	entered := make([]bool, len(g.Names))
	for _, e := range g.Edges {
		if e.Directed && e.From != e.To {
			entered[e.To] = true
		}
	}
	var roots []int
	for _, part := range g.components() {
		root := part[0]
		if sources := slices.DeleteFunc(part, func(v int) bool { return entered[v] }); len(sources) == 1 {
			root = sources[0]
		}
		roots = append(roots, root)
	}
	return HangFrom(roots, branches)
}

// HangFrom is Hang with a given root for each component.
func HangFrom(roots []int, branches [][]int) Forest {
	n := len(branches)
	f := Forest{Roots: roots, Parent: slices.Repeat([]int{-1}, n), Depth: make([]int, n), Children: make([][]int, n), vertices: n}
	seen := make([]bool, n)
	for _, root := range roots {
		f.grow(root, branches, seen)
	}
	return f
}

func (f *Forest) grow(root int, branches [][]int, seen []bool) {
	seen[root] = true
	for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		for _, w := range branches[v] {
			switch {
			case w == Gap:
				w = len(f.Children)
				f.Children = append(f.Children, nil)
				f.Depth = append(f.Depth, 0)
				f.Parent = append(f.Parent, 0)
			case seen[w]:
				continue
			default:
				seen[w] = true
				queue = append(queue, w)
			}
			f.Children[v] = append(f.Children[v], w)
			f.Parent[w] = v
			f.Depth[w] = f.Depth[v] + 1
		}
	}
}

// Joins reports whether one of two vertices is the other's parent.
func (f Forest) Joins(v, w int) bool { return f.Parent[v] == w || f.Parent[w] == v }

// TreeStyle says how Tree draws a forest.
type TreeStyle struct {
	// Growth is the direction from the roots to the leaves: up, down, left or right.
	Growth geometry.Vec
	// Letters is the width of each vertex's name. It is not measured, so that positions do not depend on the font.
	Letters []int
	// Ringed leaves room for a ring round each name, and Labelled for labels on the edges.
	Ringed, Labelled bool
}

// Distances in a tree, in steps.
const (
	// A vertex has uprightBreadth of its level to itself, or sidewaysBreadth if the levels are columns.
	uprightBreadth, sidewaysBreadth = 0.75, 0.55
	// Each letter of a name after the first freeLetters needs letterWidth more.
	letterWidth, freeLetters = 0.15, 2
	levelDrop                = 0.8
	ringRoom, labelRoom      = 0.2, 0.2
	// Cousins stand a little farther apart than siblings.
	cousinRoom = 0.2
	// leastTreeSlope is that of the flattest edge.
	leastTreeSlope = 0.4
)

// Tree places each depth of a forest on a line, with every parent midway between its first child and its last.
func Tree(f Forest, style TreeStyle) []geometry.Vec {
	sideways := style.Growth.Y == 0
	margin := 0.0
	if style.Ringed {
		margin = ringRoom
	}
	breadth := make([]float64, len(f.Children))
	thickness := make([]float64, slices.Max(f.Depth)+1)
	for v := range breadth {
		width := 0.0
		if v < len(style.Letters) {
			width = float64(letterWidth * float64(max(0, style.Letters[v]-freeLetters)))
		}
		breadth[v] = uprightBreadth + margin + width
		if sideways {
			breadth[v] = sidewaysBreadth + margin
			thickness[f.Depth[v]] = max(thickness[f.Depth[v]], width)
		}
	}
	drop := levelDrop + margin
	if style.Labelled || sideways {
		drop += labelRoom
	}
	across := SpreadTidily(f.Roots, f.Children, breadth, Tidiness{Cousins: cousinRoom})
	level := f.levels(across, thickness, drop)
	reading := vec{X: 1}
	if sideways {
		reading = vec{Y: -1}
	}
	at := make([]vec, f.vertices)
	for v := range at {
		at[v] = style.Growth.Mul(level[f.Depth[v]]).Add(reading.Mul(across[v]))
	}
	return Snap(at)
}

// levels returns how far each depth lies from the roots: drop beyond the last, or more where its edges would be too flat.
func (f Forest) levels(across, thickness []float64, drop float64) []float64 {
	level := slices.Repeat([]float64{drop}, len(thickness))
	for v, parent := range f.Parent[:f.vertices] {
		if parent >= 0 {
			level[f.Depth[v]] = max(level[f.Depth[v]], leastTreeSlope*math.Abs(across[v]-across[parent]))
		}
	}
	level[0] = 0
	for d := 1; d < len(level); d++ {
		level[d] += level[d-1] + float64((thickness[d-1]+thickness[d])/2)
	}
	return level
}

package graph

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// checkTree refuses a tree layout for what is not a forest.
func (g *figure) checkTree() error {
	asked := strings.HasPrefix(g.layout.Value, "tree")
	if !asked && g.firstGap == nil {
		return nil
	}
	if !asked && (g.layout.Given || g.placed != nil) {
		return g.firstGap.pos().Errorf("only a tree can have an empty place for a child").Hintf("remove this edge, or use layout: tree")
	}
	parent := g.forest().parent
	for i, e := range g.Edges {
		if e.From != e.To && parent[e.From] != e.To && parent[e.To] != e.From {
			return g.written[i].from.pos().Errorf("this is not a tree: the edge between %s and %s lies on a cycle", g.Names[e.From], g.Names[e.To]).
				Hintf("use rows or another layout; if two vertices show the same text, name them apart and use labels")
		}
	}
	return nil
}

// forest is the graph hung from its roots. Vertices past the graph's own are gaps.
type forest struct {
	roots, parent, depth []int
	children             [][]int
}

// forest roots each component at the only vertex that no arrow enters, or else at its first.
func (g *figure) forest() forest {
	n := len(g.Names)
	f := forest{parent: slices.Repeat([]int{-1}, n), depth: make([]int, n), children: make([][]int, n)}
	entered, seen := make([]bool, n), make([]bool, n)
	for _, e := range g.Edges {
		entered[e.To] = entered[e.To] || e.Directed && e.From != e.To
	}
	for _, part := range g.Components() {
		root := part[0]
		if sources := slices.DeleteFunc(part, func(v int) bool { return entered[v] }); len(sources) == 1 {
			root = sources[0]
		}
		f.roots = append(f.roots, root)
		seen[root] = true
		for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
			v := queue[0]
			for _, w := range g.branches[v] {
				switch {
				case w < 0:
					w = len(f.children)
					f.children = append(f.children, nil)
					f.depth = append(f.depth, 0)
				case seen[w]:
					continue
				default:
					seen[w] = true
					f.parent[w] = v
					queue = append(queue, w)
				}
				f.children[v], f.depth[w] = append(f.children[v], w), f.depth[v]+1
			}
		}
	}
	return f
}

// graphGrowth is the direction from the root to the leaves in each tree layout.
var graphGrowth = map[string]geometry.Vec{"tree": scene.Below, "tree up": scene.Above, "tree right": scene.Right, "tree left": scene.Left}

// placeTree leaves room for names by their length in letters, so that positions do not depend on the font.
func (g *figure) placeTree(layout string) []geometry.Vec {
	f := g.forest()
	texts := g.shownNames()
	growth := graphGrowth[cmp.Or(layout, "tree")]
	reading := scene.Right
	margin := 0.0
	sideways := growth.Y == 0
	if sideways {
		reading = scene.Below
	}
	if g.namesPlace() == "inside" {
		margin = 0.2
	}
	breadth := make([]float64, len(f.children))
	length := make([]float64, slices.Max(f.depth)+1)
	for v := range breadth {
		width := 0.0
		if v < len(texts) {
			width = float64(0.15 * float64(max(0, naming.WidthInLetters(texts[v].Value)-2)))
		}
		breadth[v] = 0.75 + margin + width
		if sideways {
			breadth[v], length[f.depth[v]] = 0.55+margin, max(length[f.depth[v]], width)
		}
	}
	across := placement.Tree(f.roots, f.children, breadth)
	drop := 0.8 + margin
	if g.labelled() || sideways {
		drop += 0.2
	}
	// A level lies farther from the last where its edges would otherwise be too flat.
	level := slices.Repeat([]float64{drop}, len(length))
	for v, parent := range f.parent {
		if parent >= 0 {
			level[f.depth[v]] = max(level[f.depth[v]], 0.4*math.Abs(across[v]-across[parent]))
		}
	}
	level[0] = 0
	for d := 1; d < len(level); d++ {
		level[d] += level[d-1] + float64((length[d-1]+length[d])/2)
	}
	at := make([]geometry.Vec, len(g.Names))
	for v := range at {
		at[v] = growth.Mul(level[f.depth[v]]).Add(reading.Mul(across[v]))
	}
	return placement.Snap(at)
}

package arrange

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/geometry"
)

// Faults counts what makes a layout wrong, and not merely plain: bodies that overlap, arrows that are all head,
// the names of a tree's leaves running together, and a tree's links bent round its nodes.
func Faults(l *diagram.Layout, em float64) int {
	faults := overlaps(l) + headsAlone(l)
	if growth := Growth(l.Links, centres(l)); growth != (geometry.Vec{}) {
		faults += arches(l) + leavesRunTogether(l, growth, em)
	}
	return faults
}

func centres(l *diagram.Layout) []geometry.Vec {
	at := make([]geometry.Vec, len(l.Nodes))
	for v, node := range l.Nodes {
		at[v] = node.At
	}
	return at
}

// overlaps counts the pairs of bodies that reach into each other.
func overlaps(l *diagram.Layout) int {
	// deepestTouch is how many points two outlines may share.
	const deepestTouch = 0.75
	nodes := slices.Clone(l.Nodes)
	left := func(n diagram.Node) float64 { return float64(n.At.X*l.Scale) - n.Body.Half().X }
	slices.SortStableFunc(nodes, func(a, b diagram.Node) int { return cmp.Compare(left(a), left(b)) })
	count := 0
	for i, a := range nodes {
		right := float64(a.At.X*l.Scale) + a.Body.Half().X
		for _, b := range nodes[i+1:] {
			if left(b) >= right {
				break
			}
			apart := b.At.Sub(a.At).Mul(l.Scale)
			cores := geometry.Vec{
				X: max(0, math.Abs(apart.X)-a.Body.Stretch-b.Body.Stretch),
				Y: max(0, math.Abs(apart.Y)-a.Body.Rise-b.Body.Rise),
			}
			if cores == (geometry.Vec{}) || cores.Len() < a.Body.Radius+b.Body.Radius-deepestTouch {
				count++
			}
		}
	}
	return count
}

// headsAlone counts the arrows that show no shaft.
func headsAlone(l *diagram.Layout) int {
	// headLength is that of the usual arrowhead, in points.
	const headLength = 4.5
	count := 0
	for i, link := range l.Links {
		heads := float64(bits.OnesCount8(uint8(link.Heads)))
		if heads > 0 && l.Routes[i].Length(l.Scale) <= heads*headLength {
			count++
		}
	}
	return count
}

// arches counts the links that had to bend.
func arches(l *diagram.Layout) int {
	count := 0
	for i, route := range l.Routes {
		if len(route.Points) > 2 && l.Links[i].Bend == nil {
			count++
		}
	}
	return count
}

// leavesRunTogether counts the neighbouring leaves of a level whose names stand beside them with no space between.
func leavesRunTogether(l *diagram.Layout, growth geometry.Vec, em float64) int {
	// leastSpace is the white, in ems, that tells two names apart.
	const leastSpace = 0.2
	degree := make([]int, len(l.Nodes))
	for _, link := range l.Links {
		degree[link.From]++
		degree[link.To]++
	}
	var leaves []diagram.Node
	for v, node := range l.Nodes {
		if degree[v] == 1 && node.Body.Lines == 0 && node.NameSize.X > 0 {
			leaves = append(leaves, node)
		}
	}
	across := geometry.Vec{X: math.Abs(growth.Y), Y: math.Abs(growth.X)}
	slices.SortStableFunc(leaves, func(a, b diagram.Node) int {
		return cmp.Or(cmp.Compare(a.At.Dot(growth), b.At.Dot(growth)), cmp.Compare(a.At.Dot(across), b.At.Dot(across)))
	})
	count := 0
	for i := 1; i < len(leaves); i++ {
		a, b := leaves[i-1], leaves[i]
		apart := b.At.Sub(a.At)
		white := float64(apart.Dot(across)*l.Scale) - float64(a.NameSize.Add(b.NameSize).Dot(across)/2)
		if apart.Dot(growth) == 0 && white < leastSpace*em {
			count++
		}
	}
	return count
}

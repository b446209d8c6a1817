package symmetry

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
	"bookfig/internal/adjacency"
	"bookfig/internal/integer"
	"bookfig/internal/planarity"
)

type vec = geometry.Vec

// graph has no directions, loops or parallel edges. Its vertices are numbered in the order
// of their names, 9 before 10, so that nothing depends on the order of writing.
type graph struct {
	neighbours [][]int
	edges      [][2]int
	// given has each vertex's number in the caller's graph, and own is its inverse.
	given, own []int
}

func newGraph(source placement.Graph) graph {
	g := graph{given: integer.Indexes(len(source.Names)), neighbours: make([][]int, len(source.Names))}
	slices.SortStableFunc(g.given, func(a, b int) int {
		return cmp.Or(len(source.Names[a])-len(source.Names[b]), cmp.Compare(source.Names[a], source.Names[b]))
	})
	g.own = inverse(g.given)
	for v, list := range source.Neighbours() {
		for i, w := range list {
			list[i] = g.own[w]
		}
		g.neighbours[g.own[v]] = list
	}
	for v, list := range adjacency.Sets(g.neighbours) {
		for _, w := range list {
			if v < w {
				g.edges = append(g.edges, [2]int{v, w})
			}
		}
	}
	return g
}

func (g graph) order() int { return len(g.neighbours) }

func (g graph) joined(v, w int) bool {
	_, found := slices.BinarySearch(g.neighbours[v], w)
	return found
}

// keptBy reports whether a permutation is an automorphism.
func (g graph) keptBy(image []int) bool {
	return !slices.ContainsFunc(g.edges, func(e [2]int) bool { return !g.joined(image[e[0]], image[e[1]]) })
}

func (g graph) regular() bool {
	return !slices.ContainsFunc(g.neighbours, func(list []int) bool { return len(list) != len(g.neighbours[0]) })
}

// distances counts the edges on a shortest way to each vertex of a connected graph.
func (g graph) distances(from int) []int {
	distance := make([]int, g.order())
	queue := append(make([]int, 0, g.order()), from)
	for i := 0; i < len(queue); i++ {
		for _, w := range g.neighbours[queue[i]] {
			if distance[w] == 0 && w != from {
				distance[w] = distance[queue[i]] + 1
				queue = append(queue, w)
			}
		}
	}
	return distance
}

// budget is the steps left for a job. Work is counted, not timed, so that every machine draws alike.
type budget int

// spend takes some steps, and reports whether there were that many.
func (b *budget) spend(steps int) bool {
	*b -= budget(steps)
	return *b >= 0
}

func inverse(image []int) []int {
	source := make([]int, len(image))
	for v, w := range image {
		source[w] = v
	}
	return source
}

// pick returns the values at some indexes.
func pick[T any](values []T, at []int) []T {
	picked := make([]T, len(at))
	for i, index := range at {
		picked[i] = values[index]
	}
	return picked
}

// mix folds a number into a hash.
func mix(hash uint64, value int) uint64 {
	const golden, halfWord = 0x9e3779b97f4a7c15, 32
	hash = (hash + uint64(value) + 1) * golden
	return hash ^ hash>>halfWord
}

// partsWithout lists the connected parts that are left without a vertex, which may be none.
func (g graph) partsWithout(v int) [][]int {
	removed := make([]bool, g.order())
	if v != none {
		removed[v] = true
	}
	return adjacency.Components(g.neighbours, removed)
}

// planar takes a graph too large to test quickly to be so, if it has few enough edges.
func (g graph) planar() bool {
	const mostTested = 200
	if len(g.edges) > 3*(g.order()-2) {
		return false
	}
	if g.order() > mostTested {
		return true
	}
	around, _ := planarity.Embed(g.neighbours)
	return around != nil
}

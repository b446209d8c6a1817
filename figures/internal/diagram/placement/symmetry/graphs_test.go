package symmetry

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/internal/integer"
)

// build numbers the vertices from 0, and names them by their numbers.
func build(n int, edgesAt func(i int) [][2]int) placement.Graph {
	var g placement.Graph
	for i := range n {
		for _, e := range edgesAt(i) {
			for len(g.Names) <= max(e[0], e[1]) {
				g.Names = append(g.Names, strconv.Itoa(len(g.Names)))
			}
			g.Edges = append(g.Edges, placement.Edge{From: e[0], To: e[1]})
		}
	}
	return g
}

// written reads edges between the letters from a, as in "ab bc".
func written(text string) placement.Graph {
	words := strings.Fields(text)
	return build(len(words), func(i int) [][2]int { return [][2]int{{int(words[i][0] - 'a'), int(words[i][1] - 'a')}} })
}

// cyclic repeats edges n times round some orbits. Each is an orbit, another, and how far round the second end is.
func cyclic(n int, edges ...[3]int) placement.Graph {
	return build(n, func(i int) (list [][2]int) {
		for _, e := range edges {
			list = append(list, [2]int{e[0]*n + i, e[1]*n + (i+e[2])%n})
		}
		return list
	})
}

func circulant(n int, steps ...int) placement.Graph {
	var edges [][3]int
	for _, step := range steps {
		edges = append(edges, [3]int{0, 0, step})
	}
	return cyclic(n, edges...)
}

func complete(n int) placement.Graph { return circulant(n, integer.Indexes(n/2 + 1)[1:]...) }

func petersen(n, step int) placement.Graph {
	return cyclic(n, [3]int{0, 0, 1}, [3]int{0, 1, 0}, [3]int{1, 1, step})
}

// lcf is a cycle with chords, in Lederberg, Coxeter and Frucht's notation.
func lcf(n int, chords ...int) placement.Graph {
	return build(n, func(i int) [][2]int { return [][2]int{{i, (i + 1) % n}, {i, (i + n + chords[i%len(chords)]) % n}} })
}

// withHub joins a new vertex to the first few.
func withHub(g placement.Graph, spokes int) placement.Graph {
	for v := range spokes {
		g.Edges = append(g.Edges, placement.Edge{From: len(g.Names), To: v})
	}
	g.Names = append(g.Names, strconv.Itoa(len(g.Names)))
	return g
}

func tutte() placement.Graph {
	fragment := written("ab ac bd be cf cg dh di ej ef fk gk gl hm in ij jo ko mn no")
	edges := [][3]int{{11, 7, 1}, {11, 12, 0}}
	for _, e := range fragment.Edges {
		edges = append(edges, [3]int{e.From, e.To, 0})
	}
	return withHub(cyclic(3, edges...), 3)
}

// renamed deals the names out afresh.
func renamed(g placement.Graph, random *rand.Rand) placement.Graph {
	g.Names = pick(g.Names, random.Perm(len(g.Names)))
	return g
}

// rewritten is the same graph with its vertices and edges in another order. Vertex v becomes number[v].
func rewritten(g placement.Graph, random *rand.Rand) (other placement.Graph, number []int) {
	number = random.Perm(len(g.Names))
	other.Names = pick(g.Names, inverse(number))
	for _, e := range pick(g.Edges, random.Perm(len(g.Edges))) {
		other.Edges = append(other.Edges, placement.Edge{From: number[e.To], To: number[e.From]})
	}
	return other, number
}

// ringSizes counts the vertices at each distance from the origin, from the outside in.
func ringSizes(at []vec) []int {
	var radii []float64
	for _, p := range at {
		radii = append(radii, -p.Len())
	}
	slices.Sort(radii)
	var sizes []int
	for i, radius := range radii {
		if i == 0 || radius-radii[i-1] > 0.005 {
			sizes = append(sizes, 0)
		}
		sizes[len(sizes)-1]++
	}
	return sizes
}

// crossingsAndClearance measures every pair, without the use of symmetry.
func crossingsAndClearance(g placement.Graph, at []vec) (crossings int, clearance float64) {
	edges := newGraph(g).edges
	at = pick(at, newGraph(g).given)
	clearance = 1
	for i, e := range edges {
		a, b := at[e[0]], at[e[1]]
		for _, f := range edges[:i] {
			if parts(a, b, at[f[0]], at[f[1]]) && parts(at[f[0]], at[f[1]], a, b) {
				crossings++
			}
		}
		for v, p := range at {
			if v != e[0] && v != e[1] {
				clearance = min(clearance, p.DistanceToSegment(a, b))
			}
		}
	}
	return crossings, clearance
}

// shows reports whether a motion of the page takes the drawing on to itself, edges and all.
func shows(g placement.Graph, at []vec, motion func(vec) vec) bool {
	simple := newGraph(g)
	at = pick(at, simple.given)
	image := make([]int, len(at))
	for v, p := range at {
		var distance float64
		image[v], distance = nearest(at, motion(p))
		if distance > 0.003 {
			return false
		}
	}
	return simple.keptBy(image)
}

func leftForRight(p vec) vec { return vec{X: -p.X, Y: p.Y} }

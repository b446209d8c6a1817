// Package families makes well-known graphs, each in its familiar drawing.
package families

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Family is a well-known graph in its familiar drawing.
type Family struct {
	// Title names it in a sentence, and Look says how it is drawn.
	Title, Look string
	Names       []string
	// At is nil if the graph has no familiar drawing.
	At    []geometry.Vec
	Edges [][2]int
	// Labels, if there are any, is what the vertices show in place of their names. EdgeLabels goes with Edges.
	Labels, EdgeLabels []string
	Naming             Naming
	// Flow is up for a Hasse diagram, whose edges lead from the lesser to the greater.
	Flow string
	// Branches has the left and right child, or a gap, for each vertex of a binary tree that has either.
	Branches [][]int

	// Random is set for a graph whose edges are yet to be drawn, and Tree for one that a solver must grow.
	Random *Random
	Tree   *Tree
}

// Naming says where a family's names go, unless the author does.
type Naming uint8

// The places.
const (
	NamesHidden Naming = iota
	NamesBeside
	NamesInside
	// NamesAlone has the names stand for the vertices, with nothing round them.
	NamesAlone
)

// familyMaker makes one family. Its usage is its name, then a capital for each number.
type familyMaker struct {
	usage string
	least int
	// size returns the numbers of vertices and edges without making them.
	size func(m, n int) (int, int)
	make func(f *Family, m, n int)
}

// hugeDimension keeps the size of a cube that is far too large from overflowing.
const hugeDimension = 20

var makers = []familyMaker{
	{"complete N", 1, func(n, _ int) (int, int) { return n, n * (n - 1) / 2 }, (*Family).complete},
	{"bipartite M N", 1, func(m, n int) (int, int) { return m + n, m * n }, (*Family).bipartite},
	{"cycle N", 3, func(n, _ int) (int, int) { return n, n }, (*Family).cycle},
	{"wheel N", 3, func(n, _ int) (int, int) { return n + 1, 2 * n }, (*Family).wheel},
	{"star N", 3, func(n, _ int) (int, int) { return n + 1, n }, (*Family).star},
	{"path N", 1, func(n, _ int) (int, int) { return n, n - 1 }, (*Family).path},
	{"grid M N", 1, func(m, n int) (int, int) { return m * n, 2*m*n - m - n }, (*Family).grid},
	{"cube N", 1, func(n, _ int) (int, int) {
		return 1 << min(n, hugeDimension), n << min(n-1, hugeDimension)
	}, (*Family).cube},
	{"petersen", 0, nil, (*Family).petersen},
	{"dodecahedron", 0, nil, (*Family).dodecahedron},
}

func (maker familyMaker) read(n *spec.Node, words []string) (*Family, error) {
	if wanted := strings.Count(maker.usage, " "); len(words) != wanted {
		return nil, n.Pos.Errorf("this family takes %s", prose.Count(wanted, "number")).Hintf("write %s", maker.usage)
	}
	var numbers [2]int
	for i, word := range words {
		var err error
		numbers[i], err = spec.Int(maker.least, edgelist.MaxVertices).Parse(n.Word(word))
		if err != nil {
			return nil, n.Word(word).Expected(fmt.Sprintf("a whole number from %d", maker.least)).
				Hintf("write %s; the limit is %d vertices", maker.usage, edgelist.MaxVertices)
		}
	}
	if maker.size != nil {
		vertices, edges := maker.size(numbers[0], numbers[1])
		if vertices > edgelist.MaxVertices || edges > edgelist.MaxEdges {
			const tooLarge = "this graph is too large: the limit is %d vertices and %d edges"
			return nil, n.Pos.Errorf(tooLarge, edgelist.MaxVertices, edgelist.MaxEdges).Hintf("use a smaller number")
		}
	}
	f := new(Family)
	maker.make(f, numbers[0], numbers[1])
	for v := len(f.Names); v < len(f.At); v++ {
		f.Names = append(f.Names, strconv.Itoa(v+1))
	}
	placement.Snap(f.At)
	return f, nil
}

func (f *Family) join(v, w int) { f.Edges = append(f.Edges, [2]int{v, w}) }

// ring adds five vertices clockwise from the top, and joins each to the one that is skip further on, unless that is 0.
func (f *Family) ring(radius float64, skip int) {
	const count = 5
	first := len(f.At)
	for i := range count {
		f.At = append(f.At, geometry.Direction(90-360*float64(i)/count).Mul(radius))
		if skip > 0 {
			f.join(first+i, first+(i+skip)%count)
		}
	}
}

func (f *Family) complete(n, _ int) {
	f.Title = "the complete graph on " + countVertices(n)
	f.Look = "round a circle"
	f.At = placement.Circle(n)
	for v := range n {
		for w := v + 1; w < n; w++ {
			f.join(v, w)
		}
	}
}

func (f *Family) bipartite(m, n int) {
	f.Title = fmt.Sprintf("the complete bipartite graph on %d and %d vertices", m, n)
	f.Look = "in two rows"
	// The rows are at least leastHeight steps apart, and farther the more the outermost edges would slant.
	const leastHeight, heightPerVertex = 1.1, 0.28
	height := max(leastHeight, heightPerVertex*float64(m+n-2))
	for row, count := range [...]int{m, n} {
		for i := range count {
			f.Names = append(f.Names, fmt.Sprintf("%c_%d", 'a'+row, i+1))
			f.At = append(f.At, geometry.Vec{X: float64(2*i-count+1) / 2, Y: height * float64(1-row)})
		}
	}
	for i := range m * n {
		f.join(i/n, m+i%n)
	}
}

func (f *Family) cycle(n, _ int) {
	f.Title = "the cycle on " + countVertices(n)
	f.Look = "as a regular polygon"
	f.At = placement.Circle(n)
	for v := range n {
		f.join(v, (v+1)%n)
	}
}

func (f *Family) star(n, _ int) {
	f.Title = fmt.Sprintf("the star with %d leaves", n)
	f.Look = "round its centre"
	f.At = append(placement.Circle(n), geometry.Vec{})
	for v := range n {
		f.Names = append(f.Names, strconv.Itoa(v+1))
		f.join(n, v)
	}
	f.Names = append(f.Names, "0")
}

func (f *Family) wheel(n, _ int) {
	f.cycle(n, 0)
	f.star(n, 0)
	f.Title = fmt.Sprintf("the wheel with %d spokes", n)
	f.Look = "as a regular polygon round a hub"
}

func (f *Family) path(n, _ int) {
	f.grid(1, n)
	f.Title = "the path on " + countVertices(n)
	f.Look = "in a row"
}

func (f *Family) grid(rows, columns int) {
	f.Title = fmt.Sprintf("the %d by %d grid graph", rows, columns)
	f.Look = "in rows and columns"
	for v := range rows * columns {
		f.At = append(f.At, geometry.Vec{X: float64(v % columns), Y: float64(rows - 1 - v/columns)})
		if v%columns > 0 {
			f.join(v-1, v)
		}
		if v >= columns {
			f.join(v-columns, v)
		}
	}
}

func (f *Family) cube(n, _ int) {
	f.Title = fmt.Sprintf("the cube graph of dimension %d", n)
	f.Look = "with the edges of each dimension parallel"
	// Each further dimension copies the drawing so far, across or up and askew so that the new edges miss the old vertices.
	const firstReach, reachGrowth, skew = 3.15, 2.1, 0.82
	// innerSquare is the size of the three-dimensional cube's far face.
	const innerSquare = 0.45
	axes := []geometry.Vec{{X: 1}, {Y: 1}}
	if n > 3 {
		axes = append(axes, geometry.Direction(45), geometry.Direction(135))
	}
	for reach := firstReach; len(axes) < n; reach *= reachGrowth {
		across := geometry.Vec{X: reach, Y: skew}
		axes = append(axes, across, across.Left())
	}
	for v := range 1 << n {
		var at geometry.Vec
		for bit := range n {
			if v>>bit&1 == 0 {
				f.join(v, v|1<<bit)
			} else {
				at = at.Add(axes[bit])
			}
		}
		if n == 3 {
			f.Look = "as one square inside another"
			at = geometry.Vec{X: float64(v&1*2 - 1), Y: float64(v&2 - 1)}.Mul([...]float64{1, innerSquare}[v>>2])
		}
		f.Names = append(f.Names, fmt.Sprintf("%0*b", n, v))
		f.At = append(f.At, at)
	}
}

func (f *Family) petersen(_, _ int) {
	f.Title = "the Petersen graph"
	f.Look = "as a five-pointed star inside a pentagon"
	const pentagonRadius, starRadius = 1.2, 0.62
	f.ring(pentagonRadius, 1)
	f.ring(starRadius, 2)
	for v := range 5 {
		f.join(v, v+5)
	}
}

func (f *Family) dodecahedron(_, _ int) {
	f.Title = "the graph of the dodecahedron"
	f.Look = "as eleven pentagons inside a twelfth"
	// The radii of four rings of five. The inner two are negative, which turns them upside down.
	const outermost, outer, inner, innermost = 2.3, 1.55, -1.2, -0.6
	f.ring(outermost, 1)
	f.ring(outer, 0)
	f.ring(inner, 0)
	f.ring(innermost, 1)
	for v := range 5 {
		f.join(v, 5+v)
		f.join(5+v, 10+(v+2)%5)
		f.join(5+v, 10+(v+3)%5)
		f.join(10+v, 15+v)
	}
}

func countVertices(n int) string { return prose.Count(n, "vertex", "vertices") }

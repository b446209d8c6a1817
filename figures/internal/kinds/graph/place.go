package graph

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/placement"
	"bookfig/geometry"
	solver "bookfig/solvers/graph"
)

// place returns where the vertices stand. The rest of the picture follows from
// these positions and the keys alone, so pinning them changes nothing.
func (g *figure) place() ([]geometry.Vec, error) {
	pins := map[int]geometry.Vec{}
	for _, pin := range g.at.Value {
		pins[g.number[pin.name.text]] = pin.value
	}
	at, err := g.layOut(pins)
	if err != nil {
		return nil, err
	}
	for v, p := range pins {
		at[v] = p
	}
	taken := map[geometry.Vec]int{}
	for v, p := range at {
		spot := geometry.Vec{X: math.Round(p.X * 1e9), Y: math.Round(p.Y * 1e9)}
		if w, ok := taken[spot]; ok && g.at.Given {
			return nil, g.at.Pos.Errorf("the vertices %s and %s are at the same place", diag.Quote(g.Names[w]), diag.Quote(g.Names[v])).Hintf("move one of them")
		}
		taken[spot] = v
	}
	if g.layout.Value == "planar" && g.at.Given && placement.Clearance(g.Graph, at) == 0 {
		return nil, g.at.Pos.Errorf("with the vertices pinned here, edges cross").Hintf("move them, or remove layout: planar; bookfig pin writes positions to start from")
	}
	return at, nil
}

func (g *figure) layOut(pins map[int]geometry.Vec) ([]geometry.Vec, error) {
	switch layout := g.layout.Value; {
	case len(pins) == len(g.Names):
		return make([]geometry.Vec, len(pins)), nil
	case g.placed != nil:
		return g.placeLines(g.placed, g.columns.Given), nil
	case layout == "circle":
		return placement.Snap(placement.Circle(len(g.Names))), nil
	case layout == "planar":
		at, err := placement.Planar(g.Graph, g.figure.Seed)
		if err != nil {
			return nil, g.layout.Pos.Errorf("%w", err).Hintf("use layout: spring or circle")
		}
		return at, nil
	case strings.HasPrefix(layout, "tree") || g.firstGap != nil:
		return g.placeTree(layout), nil
	case g.family.Given && layout == "":
		return slices.Clone(g.family.Value.at), nil
	case layout == "spring" || len(pins) > 0:
		return placement.Spring(g.Graph, pins, g.figure.Seed), nil
	}
	return g.placeBySort(), nil
}

// placeBySort draws a graph as textbooks draw its sort.
func (g *figure) placeBySort() []geometry.Vec {
	n := len(g.Names)
	pairs := 0
	branching := false
	for _, list := range g.Neighbours() {
		pairs = pairs + len(list)
		branching = branching || len(list) > 2
	}
	pairs /= 2
	sides := make([][]int, 2)
	for v, side := range g.Bipartition() {
		sides[side] = append(sides[side], v)
	}
	complete := len(sides[0])*len(sides[1]) == pairs && len(sides[0]) > 1 && len(sides[1]) > 1 && n > 4
	switch {
	case sides[1] != nil && (complete || g.solve.Value.name == "matching" && n <= 30):
		return g.placeLines(sides, false)
	case branching && len(g.Edges) == n-len(g.Components()):
		return g.placeTree("tree")
	case n > 3 && pairs == n*(n-1)/2 || n > 5 && pairs > 3*n-6 && 4*pairs > n*(n-1):
		return placement.Snap(placement.Circle(n))
	}
	return placement.Natural(g.Graph, g.figure.Seed)
}

// placeLines centres rows or columns on each other, farther apart the more the edges slant.
func (g *figure) placeLines(lines [][]int, columns bool) []geometry.Vec {
	at := make([]geometry.Vec, len(g.Names))
	for i, line := range lines {
		for j, v := range line {
			if v >= 0 {
				at[v] = geometry.Vec{X: float64(2*j-len(line)+1) / 2, Y: float64(i)}
			}
		}
	}
	apart := 1.0
	for _, e := range g.Edges {
		if d := at[e.From].Sub(at[e.To]); d.Y != 0 {
			apart = max(apart, 0.55*math.Abs(d.X/d.Y))
		}
	}
	if g.drawsSets() {
		apart = max(2*apart, 3.5) + float64(0.25*float64(g.longestName()-1))
	} else if columns && len(lines) == 2 {
		apart *= 1.6
	} else if len(lines) == 2 && g.everyEdge(func(e solver.Edge) bool { return at[e.From].Y != at[e.To].Y }) {
		apart = max(apart, 1.3)
	}
	for v, p := range at {
		at[v].Y = apart * (float64(len(lines)-1) - p.Y)
		if columns {
			at[v] = geometry.Vec{X: apart * p.Y, Y: -p.X}
		}
	}
	return placement.Snap(at)
}

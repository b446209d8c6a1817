package placement

import (
	"math"
	"slices"

	"bookfig/geometry"
)

// Gap stands in a list of vertices for a place that is left empty.
const Gap = -1

// LineStyle says how Lines sets its lines.
type LineStyle struct {
	// Columns run from the left. Otherwise the lines are rows, from the top.
	Columns bool
	// Sets leaves room for an outline round each line, and for names of up to Letters letters in it.
	Sets    bool
	Letters int
	// Apart, unless it is 0, is the distance between the lines.
	Apart float64
	// Equilateral brings staggered rows closer, if that makes all edges equally long.
	Equilateral bool
	// Squares brings staggered lines closer still, if edges between every second line then make squares.
	Squares bool
}

// Lines centres rows or columns of vertices on each other, farther apart the more the edges slant.
func Lines(g Graph, lines [][]int, style LineStyle) []geometry.Vec {
	at := unspaced(g, lines)
	apart := style.Apart
	if apart == 0 {
		_, apart = LineSpacing(g, lines, style)
	}
	for v, p := range at {
		if style.Columns {
			at[v] = vec{X: apart * p.Y, Y: -p.X}
		} else {
			at[v].Y = apart * (float64(len(lines)-1) - p.Y)
		}
	}
	return Snap(at)
}

// unspaced returns each vertex's place along its line as X, and the line's number as Y.
func unspaced(g Graph, lines [][]int) []vec {
	at := make([]vec, len(g.Names))
	for i, line := range lines {
		for j, v := range line {
			if v != Gap {
				at[v] = vec{X: float64(2*j-len(line)+1) / 2, Y: float64(i)}
			}
		}
	}
	return at
}

// LineSpacing returns the least distance between the lines that keeps the edges clear, and the one that looks best.
func LineSpacing(g Graph, lines [][]int, style LineStyle) (least, best float64) {
	const (
		// leastSlope is that of the flattest edge between lines.
		leastSlope = 0.55
		// Sets are at least leastBetweenSets steps apart, and perLetter more for each letter of a name after the first.
		leastBetweenSets, perLetter = 3.5, 0.25
		// Two columns are spread by a factor, since a page is wide. Two rows with every edge between them have a least spacing.
		twoColumnSpread, leastBetweenSides = 1.6, 1.3
	)
	at := unspaced(g, lines)
	apart := 1.0
	for _, e := range g.Edges {
		if d := at[e.From].Sub(at[e.To]); d.Y != 0 {
			apart = max(apart, leastSlope*math.Abs(d.X/d.Y))
		}
	}
	withinLine := func(e Edge) bool { return at[e.From].Y == at[e.To].Y }
	switch pattern := latticeOf(g, at); {
	case style.Sets:
		apart = max(2*apart, leastBetweenSets) + float64(perLetter*float64(style.Letters-1))
	case style.Equilateral && !style.Columns && slices.ContainsFunc(g.Edges, withinLine) && pattern == triangles:
		apart = math.Sqrt(3) / 2
	case style.Squares && pattern == squares:
		apart = 0.5
	case len(lines) == 2 && style.Columns:
		return apart, apart * twoColumnSpread
	case len(lines) == 2 && !slices.ContainsFunc(g.Edges, withinLine):
		return apart, max(apart, leastBetweenSides)
	}
	return apart, apart
}

// lattice is a pattern that the edges between staggered lines may make.
type lattice int

const (
	noLattice lattice = iota
	// triangles has edges between nearest neighbours only, and some between lines.
	triangles
	// squares also has sides that pass a line, so that the slanting edges are halves of diagonals.
	squares
)

// latticeOf returns the pattern of all the edges, before the lines are spaced.
func latticeOf(g Graph, at []vec) lattice {
	passes, slants := false, false
	for _, e := range g.Edges {
		d := at[e.From].Sub(at[e.To])
		switch (vec{X: math.Abs(d.X), Y: math.Abs(d.Y)}) {
		case vec{X: 1}:
		case vec{X: 0.5, Y: 1}:
			slants = true
		case vec{Y: 2}:
			passes = true
		default:
			return noLattice
		}
	}
	switch {
	case !slants:
		return noLattice
	case passes:
		return squares
	}
	return triangles
}

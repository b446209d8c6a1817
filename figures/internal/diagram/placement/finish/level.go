package finish

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Level makes nearly level or upright edges exactly so, and lines up vertices that are nearly in line.
// It treats mirror images alike. It may bring a vertex nearer an edge, so its result must be judged again.
func (s Skeleton) Level(at []geometry.Vec) []geometry.Vec {
	// Levelling some edges can leave others nearly level, so each axis has two rounds.
	const rounds = 4
	for range rounds {
		heights := s.levelHeights(at)
		swapped := make([]vec, len(at))
		for v, p := range at {
			swapped[v] = vec{X: heights[v], Y: p.X}
		}
		at = swapped
	}
	return at
}

// levelHeights gathers the vertices into rows, and returns the mean height of each one's row.
func (s Skeleton) levelHeights(at []vec) []float64 {
	// An edge flatter than mostSlope joins two rows, and so do heights within near steps. A row spans at most mostSpan.
	const mostSlope, near, mostSpan = 0.2, 0.1, 0.45
	leader := integer.Indexes(len(at))
	order := slices.Clone(leader)
	find := func(v int) int {
		for leader[v] != v {
			leader[v] = leader[leader[v]]
			v = leader[v]
		}
		return v
	}
	for _, e := range s.Pairs {
		if d := chord(at, e); math.Abs(d.Y) < mostSlope*math.Abs(d.X) {
			leader[find(e[0])] = find(e[1])
		}
	}
	slices.SortStableFunc(order, func(v, w int) int { return cmp.Compare(at[v].Y, at[w].Y) })
	for i, v := range order[1:] {
		if at[v].Y-at[order[i]].Y < near {
			leader[find(v)] = find(order[i])
		}
	}
	rows := make([]struct{ count, sum, low, high float64 }, len(at))
	for _, v := range order {
		row := &rows[find(v)]
		if row.count == 0 {
			row.low = at[v].Y
		}
		row.count++
		row.sum += at[v].Y
		row.high = at[v].Y
	}
	heights := make([]float64, len(at))
	for v, p := range at {
		heights[v] = p.Y
		if row := rows[find(v)]; row.high-row.low <= mostSpan {
			heights[v] = row.sum / row.count
		}
	}
	return heights
}

package finish

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// grid is rows of points 1 apart.
type grid struct {
	// rise is the distance between rows, and shift how far each is moved along from the last.
	rise, shift float64
	// turns is the order of its rotational symmetry.
	turns int
	// scales are the lengths, on the grid, at which a drawing's usual edge is tried.
	scales []float64
}

const squareTurns, triangleTurns = 4, 6

var grids = []grid{
	{rise: 1, turns: squareTurns, scales: []float64{1, 1.25, 1.6, 2, 2.4}},
	{rise: math.Sqrt(3) / 2, shift: 0.5, turns: triangleTurns, scales: []float64{1, 1.3, 1.8}},
}

// OnGrids returns the copies of a normalised drawing on square and triangular grids that are much like it.
func (s Skeleton) OnGrids(at []geometry.Vec) [][]geometry.Vec {
	var copies [][]vec
	for _, g := range grids {
		east := s.grain(at, g.turns)
		for _, scale := range g.scales {
			snapped := s.snap(mapped(at, func(p vec) vec { return seenAlong(p, east).Mul(scale) }), g)
			if snapped != nil && !slices.ContainsFunc(copies, func(c []vec) bool { return slices.Equal(c, snapped) }) {
				copies = append(copies, snapped)
			}
		}
	}
	return copies
}

// grain returns the direction of the edge that agrees best with the others, up to some number of equal turns.
func (s Skeleton) grain(at []vec, turns int) vec {
	// Multiplying every angle by turns makes such directions equal.
	wound := make([]vec, len(s.Pairs))
	for i, e := range s.Pairs {
		d := chord(at, e).Unit()
		wound[i] = vec{X: 1}
		for range turns {
			wound[i] = seenAlong(wound[i], d)
		}
	}
	const leastGain = 1e-6
	mean, best := placement.Mean(wound), 0
	for i, w := range wound {
		if w.Dot(mean) > wound[best].Dot(mean)+leastGain {
			best = i
		}
	}
	return chord(at, s.Pairs[best]).Unit()
}

// snap walks out from the middle, putting each vertex on the point that best keeps its edges to those already placed,
// so that a slow bend does not add up. It returns nil if two vertices meet or the edges change much.
func (s Skeleton) snap(at []vec, g grid) []vec {
	const mostMeanChange = 0.36
	first := 0
	for v, p := range at {
		if p.Len() < at[first].Len()-same {
			first = v
		}
	}
	snapped := make([]vec, len(at))
	queued, placed := make([]bool, len(at)), make([]bool, len(at))
	taken := make(map[vec]bool, len(at))
	queued[first] = true
	var wishes []vec
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		wishes = wishes[:0]
		for _, w := range s.Neighbours[v] {
			if placed[w] {
				wishes = append(wishes, snapped[w].Add(at[v].Sub(at[w])))
			} else if !queued[w] {
				queued[w] = true
				queue = append(queue, w)
			}
		}
		if v != first {
			snapped[v] = g.nearest(placement.Mean(wishes))
		}
		if taken[snapped[v]] {
			return nil
		}
		placed[v], taken[snapped[v]] = true, true
	}
	change := 0.0
	for _, e := range s.Pairs {
		change += chord(snapped, e).Sub(chord(at, e)).Len()
	}
	if change > mostMeanChange*float64(len(s.Pairs)) {
		return nil
	}
	return snapped
}

func (g grid) nearest(p vec) vec {
	inRow := func(row float64) vec {
		shift := float64(row * g.shift)
		return vec{X: math.Round(p.X-shift) + shift, Y: float64(row * g.rise)}
	}
	row := math.Floor(p.Y / g.rise)
	below, above := inRow(row), inRow(row+1)
	if above.Sub(p).Len() < below.Sub(p).Len() {
		return above
	}
	return below
}

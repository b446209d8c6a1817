package layers

import (
	"math"
	"slices"
)

// Distances along the flow, in steps.
const (
	// rankGap is the least distance between ranks. With the pitch it makes equilateral triangles.
	rankGap = 0.866
	// shaft is the least that shows of an edge.
	shaft = 0.55
	// levelLength is the least length of an edge within a rank.
	levelLength = 1.25
)

// stack gives the ranks their places along the flow.
func (d *drawing) stack() {
	const (
		// A gap grows for the sake of flat edges up to tallest, or a share of the breadth.
		tallest, breadthShare = 1.75, 0.12
		// Gaps are made equal if the greatest is at most alike times the least.
		alike = 1.4
	)
	d.band = make([]float64, len(d.rows))
	for v, half := range d.half {
		d.band[d.rank[v]] = max(d.band[d.rank[v]], half.Y)
	}
	d.y = make([]float64, len(d.rows))
	if len(d.rows) == 1 {
		return
	}
	gaps := d.leastGaps()
	most := max(tallest, breadthShare*(slices.Max(d.x)-slices.Min(d.x)))
	for r := range gaps {
		gaps[r] = max(gaps[r], d.openGap(r, most+d.band[r]+d.band[r+1]))
	}
	greatest := slices.Max(gaps)
	equal := greatest <= alike*slices.Min(gaps)
	for r, gap := range gaps {
		if equal {
			gap = greatest
		}
		d.y[r+1] = d.y[r] + gap
	}
}

// leastGaps returns the distances between ranks that bodies, shafts and labels need.
func (d *drawing) leastGaps() []float64 {
	const besideLabel, labelledGap = 0.45, 1.1
	gaps := make([]float64, len(d.rows)-1)
	for r := range gaps {
		gaps[r] = max(rankGap, d.band[r]+d.band[r+1]+shaft)
	}
	for i, chain := range d.chains {
		label := d.links[i].label
		if chain == nil || label == (vec{}) || d.rank[chain[0]] == d.rank[chain[1]] {
			continue
		}
		r := d.rank[chain[(len(chain)-1)/2]]
		gaps[r] = max(gaps[r], labelledGap, d.band[r]+d.band[r+1]+label.Y+besideLabel)
	}
	return gaps
}

// openGap returns the distance after rank r at which edges are steep enough to clear the neighbours of
// their ends and to be told apart. It exceeds most only to keep a short edge straight, or any from being nearly level.
func (d *drawing) openGap(r int, most float64) float64 {
	const goodSlope, leastSlope = 0.42, 0.08
	gap, short, flattest := 0.0, 0.0, 0.0
	for _, u := range d.rows[r] {
		for _, v := range d.below[u] {
			flattest = max(flattest, math.Abs(d.x[v]-d.x[u]))
			if d.isVertex(u) && d.isVertex(v) {
				short = max(short, d.gapToClear(u, v), d.gapToClear(v, u))
			} else if d.isVertex(u) || d.isVertex(v) {
				gap = max(gap, d.gapToClear(min(u, v), max(u, v)))
			}
		}
	}
	for _, v := range d.rows[r+1] {
		gap = max(gap, d.gapToPart(v))
	}
	return max(min(most, max(gap, goodSlope*flattest)), min(2*most, short), leastSlope*flattest)
}

// gapToClear returns the gap at which the edge from u to v misses the next vertex in u's row.
func (d *drawing) gapToClear(u, v int) float64 {
	const spare, mostLookedAt = 1.02, 8
	run, step := math.Abs(d.x[v]-d.x[u]), 1
	if d.x[v] < d.x[u] {
		step = -1
	}
	row := d.rows[d.rank[u]]
	for i := d.place[u] + step; i >= 0 && i < len(row) && abs(i-d.place[u]) < mostLookedAt; i += step {
		if w := row[i]; d.isVertex(w) {
			zone := d.zone(w)
			if free := math.Abs(d.x[w]-d.x[u]) - zone.X; free < run {
				return spare * zone.Y * run / free
			}
			return 0
		}
	}
	return 0
}

// gapToPart returns the gap at which the arrowheads at v are distinct, or as much so as they can be.
func (d *drawing) gapToPart(v int) float64 {
	// leastTangent is that of about 11 degrees.
	const leastTangent = 0.2
	if len(d.above[v]) < 2 {
		return 0
	}
	var runs []float64
	for _, u := range d.above[v] {
		runs = append(runs, d.x[u]-d.x[v])
	}
	slices.Sort(runs)
	gap := 0.0
	for i := 1; i < len(runs); i++ {
		// The angle between runs a and b has the tangent gap·(b − a)/(gap² + ab), which is greatest at √ab.
		product := float64(runs[i-1] * runs[i])
		if product <= 0 {
			continue
		}
		reach := (runs[i] - runs[i-1]) / (2 * leastTangent)
		if square := float64(reach*reach) - product; square > 0 {
			gap = max(gap, reach-math.Sqrt(square))
		} else {
			gap = max(gap, math.Sqrt(product))
		}
	}
	return gap
}

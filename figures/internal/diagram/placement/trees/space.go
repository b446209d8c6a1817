package trees

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
)

// Distances, in steps.
const (
	// leastDrop is between levels, and leastShaft or arrowShaft of it shows between their bodies.
	leastDrop, leastShaft, arrowShaft = 0.85, 0.42, 0.55
	// labelMargin is kept round a label, and air between an edge and a body that it passes.
	labelMargin, air = 0.3, 0.03
	// treeGap is the least between the trees of a forest.
	treeGap = 0.6
	// leastSlope is that of the flattest edge.
	leastSlope = 0.36
)

// spread returns how far across each node stands. Each tree has a strip to itself.
func (f forest) spread(s spacing) []float64 {
	children := make([][]int, len(f.nodes))
	breadth := make([]float64, len(f.nodes))
	for v, n := range f.nodes {
		children[v] = n.children
		breadth[v] = f.breadth(n, s)
	}
	across := placement.SpreadTidily(f.roots, children, breadth, placement.Tidiness{Cousins: s.cousins, Adjust: s.arrange})
	edge := 0.0
	for _, root := range f.roots {
		members := slices.Concat(forest{roots: []int{root}, nodes: f.nodes}.rows()...)
		low, high := math.Inf(1), math.Inf(-1)
		for _, v := range members {
			low = min(low, across[v]-f.nodes[v].half.X)
			high = max(high, across[v]+f.nodes[v].half.X)
		}
		for _, v := range members {
			across[v] += edge - low
		}
		edge += high - low + treeGap
	}
	return across
}

// breadth is how much of its level a node has to itself.
func (f forest) breadth(n node, s spacing) float64 {
	// Half-way to their parent, edges are half as far apart. An inner label stands there, a little nearer the child.
	const innerLabelShare = 1.7
	breadth := s.gap
	if !n.stalk {
		breadth = max(s.pitch, float64(2*n.half.X)+s.gap)
	}
	if n.label == (vec{}) {
		return breadth
	}
	if len(f.nodes[n.parent].children) > 2 {
		return max(breadth, innerLabelShare*(n.label.X+labelMargin))
	}
	return max(breadth, n.label.X+labelMargin)
}

// arrange puts a parent over its middle child, or between its middle two.
func (s spacing) arrange(offsets []float64) {
	// Equal gaps are worth making a family this much wider.
	const mostGrowth = 1.3
	last := len(offsets) - 1
	widest := 0.0
	for i := range last {
		widest = max(widest, offsets[i+1]-offsets[i])
	}
	if s.even && widest*float64(last) <= mostGrowth*(offsets[last]-offsets[0]) {
		for i := range offsets {
			offsets[i] = widest * float64(i)
		}
	}
	middle := float64((offsets[last/2] + offsets[(last+1)/2]) / 2)
	for i := range offsets {
		offsets[i] -= middle
	}
}

// levels returns how far each depth lies from the roots.
func (f forest) levels(across []float64) []float64 {
	// Drops within this ratio of each other are made equal.
	const alike = 1.35
	rows := f.rows()
	thickness := make([]float64, len(rows))
	place := make([]int, len(f.nodes))
	for d, row := range rows {
		for i, v := range row {
			thickness[d] = max(thickness[d], f.nodes[v].half.Y)
			place[v] = i
		}
	}
	drops := make([]float64, len(rows))
	for d := 1; d < len(rows); d++ {
		for _, v := range rows[d] {
			n := f.nodes[v]
			run := across[v] - across[n.parent]
			drops[d] = max(drops[d], thickness[d-1]+thickness[d]+f.shaft(n), leastSlope*math.Abs(run),
				f.dropToClear(rows[d], place[v], -run, thickness[d], across),
				f.dropToClear(rows[d-1], place[n.parent], run, thickness[d-1], across))
			if !f.nodes[n.parent].stalk {
				drops[d] = max(drops[d], leastDrop)
			}
		}
	}
	deepest := slices.Max(drops)
	even := len(drops) > 1 && deepest <= alike*slices.Min(drops[1:])
	level := make([]float64, len(rows))
	for d := 1; d < len(rows); d++ {
		if even {
			drops[d] = deepest
		}
		level[d] = level[d-1] + drops[d]
	}
	return level
}

// shaft is how much of the edge to a node must show between the levels.
func (f forest) shaft(n node) float64 {
	shaft := leastShaft
	switch {
	case f.nodes[n.parent].stalk:
		return tightGap
	case n.arrow:
		shaft = arrowShaft
	}
	if n.label != (vec{}) {
		return shaft + n.label.Y
	}
	return shaft
}

// dropToClear returns the least drop at which an edge that leaves row[i] and runs some way across passes the row's other bodies.
func (f forest) dropToClear(row []int, i int, run, thickness float64, across []float64) float64 {
	way := 1
	if run < 0 {
		way = -1
	}
	run = math.Abs(run)
	drop := 0.0
	for j := i + way; j >= 0 && j < len(row); j += way {
		half := f.nodes[row[j]].half
		free := math.Abs(across[row[j]]-across[row[i]]) - half.X - air
		if free >= run || run*thickness <= drop*free {
			break
		}
		drop = max(drop, run*half.Y/free)
	}
	return drop
}

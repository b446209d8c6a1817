package layers

import (
	"math"
	"slices"
)

// Distances across the flow, in steps.
const (
	// pitch is the least distance between the centres of vertices, and bodyGap that between their outlines.
	pitch, bodyGap = 1.0, 0.25
	// quantum is the grid that nodes stand on, and the least distance between passing edges.
	quantum = 0.25
	// tiny is less than any distance that matters.
	tiny = 1e-6
)

// manner is a way to space the rows.
type manner int

const (
	// taut moves vertices aside so that long edges can be straight.
	taut manner = iota
	// spine lines vertices up, and lets long edges arch past them.
	spine
	// centred packs each row about one axis.
	centred
)

func snap(x, grid float64) float64 { return float64(math.Round(x/grid) * grid) }

func snapUp(x, grid float64) float64 { return float64(math.Ceil(float64(x/grid)-tiny) * grid) }

// spread gives the nodes their places across the flow.
func (d *drawing) spread(m manner, mostBreadth float64) {
	widest := d.pack(nil)
	d.centre()
	if m == centred {
		return
	}
	breadth := math.Inf(1)
	if mostBreadth > 0 {
		breadth = max(widest, mostBreadth-quantum)
	}
	if d.tidy() {
		d.stack()
		if d.breadth() <= breadth {
			return
		}
	}
	springs := d.springs(m)
	d.settle(springs, breadth)
	if mostBreadth == 0 {
		d.pack(d.slopes())
	}
	d.settle(d.stiffened(springs), breadth)
	symmetric := d.isSymmetric() && d.isSpacedSymmetrically()
	d.balance(symmetric)
	d.snapToGrid()
	d.balance(symmetric)
	d.stack()
	d.trueUp(breadth)
	d.balance(symmetric)
}

// slopes returns for each waypoint about how far its link runs across the flow in a step along it.
func (d *drawing) slopes() []float64 {
	const steepest = 1.5
	slopes := make([]float64, len(d.x))
	for v := d.order(); v < len(d.x); v++ {
		slopes[v] = min(steepest, middle(0, math.Abs(d.x[d.below[v][0]]-d.x[d.above[v][0]])))
	}
	return slopes
}

// centre sets each row tightly about 0.
func (d *drawing) centre() {
	for _, row := range d.rows {
		for _, v := range row {
			d.x[v] = d.packed[v] - middle(0, d.packed[row[len(row)-1]])
		}
	}
}

// pack finds how tightly each row can be set, and returns the breadth of the widest.
// A link that passes at a slope, if slopes are known, needs more room beside a vertex.
func (d *drawing) pack(slopes []float64) float64 {
	labels := make([]float64, len(d.x))
	for i, chain := range d.chains {
		for _, v := range chain {
			labels[v] = max(labels[v], d.links[i].label.X+d.links[i].spread())
		}
	}
	widest := 0.0
	for _, row := range d.rows {
		for i := 1; i < len(row); i++ {
			u, v := row[i-1], row[i]
			d.packed[v] = d.packed[u] + d.separation(u, v, labels)
			if slopes != nil && d.isVertex(u) != d.isVertex(v) {
				d.packed[v] += snap(slopes[max(u, v)]*d.zone(min(u, v)).Y, quantum)
			}
		}
		if len(row) > 0 {
			last := row[len(row)-1]
			widest = max(widest, d.packed[last]+d.halfOf(row[0]).X+d.halfOf(last).X)
		}
	}
	return widest
}

// separation returns the least distance between neighbours in a row, given the breadth of the labels on their links.
func (d *drawing) separation(u, v int, labels []float64) float64 {
	const passingGap = 0.2
	bodies := d.halfOf(u).X + d.halfOf(v).X
	if !d.isVertex(u) || !d.isVertex(v) {
		least, label := quantum, middle(labels[u], labels[v])
		if vertex := min(u, v); d.isVertex(vertex) {
			least, label = pitch/2, max(labels[max(u, v)], middle(0, d.loopRoom[vertex]))
		}
		return snapUp(max(least, bodies+passingGap+label), quantum)
	}
	// Edges that fan out from one vertex are half as far apart where their labels stand.
	label := min(labels[u], labels[v]) + passingGap
	least := max(pitch, label+label, bodies+bodyGap+middle(d.loopRoom[u], d.loopRoom[v]))
	if slices.Contains(d.beside[u], v) {
		least = max(least, levelLength, bodies+shaft+max(labels[u], labels[v]))
	}
	return snapUp(least, quantum)
}

// Stiffnesses of springs, where that of an ordinary edge is 1.
const (
	slackSpring, firmSpring, rigidSpring = 0.04, 4, 24
)

// springs returns what draws nodes into line.
func (d *drawing) springs(m manner) []spring {
	var springs []spring
	for i, chain := range d.chains {
		if chain == nil {
			continue
		}
		arches := len(chain) > 2 && (m == spine || d.isReversed(i))
		for k := 1; k < len(chain); k++ {
			u, v := chain[k-1], chain[k]
			stiffness := 1.0
			if arches && (d.isVertex(u) || d.isVertex(v)) {
				stiffness = slackSpring
			} else if len(chain) == 2 && len(d.below[u]) == 1 && len(d.above[v]) == 1 {
				stiffness = firmSpring
			}
			springs = append(springs, spring{u, v, v, stiffness})
			if !arches && !d.isVertex(v) {
				springs = append(springs, spring{v, u, chain[k+1], firmSpring + firmSpring})
			}
		}
	}
	for v := range d.order() {
		for _, family := range d.families(v) {
			springs = append(springs, spring{v, family[0], family[1], rigidSpring})
		}
	}
	return springs
}

// families returns the outermost of a vertex's children if it has several and they have no other parent,
// and likewise of its parents. The vertex belongs midway between them.
func (d *drawing) families(v int) [][2]int {
	var found [][2]int
	for _, side := range [...][2][][]int{{d.below, d.above}, {d.above, d.below}} {
		kin, theirs := side[0][v], side[1]
		if len(kin) < 2 || slices.ContainsFunc(kin, func(w int) bool { return !d.isVertex(w) || len(theirs[w]) > 1 }) {
			continue
		}
		byPlace := func(a, b int) int { return d.place[a] - d.place[b] }
		found = append(found, [2]int{slices.MinFunc(kin, byPlace), slices.MaxFunc(kin, byPlace)})
	}
	return found
}

// stiffened makes rigid the springs of short edges that are nearly upright, so that they become so.
func (d *drawing) stiffened(springs []spring) []spring {
	const nearly = 0.3
	for i, s := range springs {
		if s.a == s.b && d.isVertex(s.node) && d.isVertex(s.a) && math.Abs(d.x[s.node]-d.x[s.a]) < nearly {
			springs[i].stiffness = rigidSpring
		}
	}
	return springs
}

func (d *drawing) isSpacedSymmetrically() bool {
	for v, packed := range d.packed {
		row := d.rows[d.rank[v]]
		if math.Abs(packed+d.packed[d.opposite(v)]-d.packed[row[len(row)-1]]) > tiny {
			return false
		}
	}
	return true
}

// balance averages a symmetric drawing with its mirror image, which undoes what rounding did to one side.
func (d *drawing) balance(symmetric bool) {
	if !symmetric {
		return
	}
	before := slices.Clone(d.x)
	for v := range d.x {
		d.x[v] = middle(before[v], -before[d.opposite(v)])
	}
}

// snapToGrid puts the nodes on the grid, laid where it moves them least. Small vertices keep to half a pitch.
func (d *drawing) snapToGrid() {
	const phases = 8
	grid := pitch / 2
	for v := range d.order() {
		if d.place[v] > 0 && d.isVertex(d.before(v)) && math.Mod(d.packed[v]-d.packed[d.before(v)], grid) > tiny {
			grid = quantum
		}
	}
	shift, least := 0.0, math.Inf(1)
	for k := range phases {
		// The slight offset settles which way nodes go that are midway between two lines.
		phase, moved := float64(grid*float64(k)/phases)+tiny, 0.0
		for _, x := range d.x[:d.order()] {
			moved += math.Abs(x + phase - snap(x+phase, grid))
		}
		if moved < least-tiny {
			shift, least = phase, moved
		}
	}
	for _, row := range d.rows {
		for i, v := range row {
			own := quantum
			if d.isVertex(v) {
				own = grid
			}
			d.x[v] = snap(d.x[v]+shift, own)
			if i > 0 {
				d.x[v] = max(d.x[v], snapUp(d.x[row[i-1]]+d.packed[v]-d.packed[row[i-1]], own))
			}
		}
	}
}

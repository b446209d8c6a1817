package symmetry

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Concentric places rings of vertices from the outside in, each evenly and clockwise in the order given.
// The outermost starts at the top or top left, and the others are turned for short edges and sized for room.
// A last ring of one is the centre. Every vertex must be in exactly one ring.
func Concentric(g placement.Graph, rings [][]int) []geometry.Vec {
	const relaxWork = 2_000_000
	n := len(g.Names)
	if n < 2 {
		return make([]vec, n)
	}
	simple := newGraph(g)
	d := simple.still()
	var circles [][]int
	var samples []int
	for _, ring := range rings {
		if len(ring) > 0 {
			circles = append(circles, pick(simple.own, ring))
			samples = append(samples, ring[0])
		}
	}
	d.startCircles(circles)
	d.alignCircles(circles)
	if work := budget(relaxWork); d.countCost() < relaxWork/4 {
		d.easeCircles(circles, &work)
	}
	return fit(g, simple, pick(d.at, simple.own), samples)
}

// easeCircles sizes the inner circles for room. If an edge still runs through a vertex, that has swamped
// the measure and the sizes mean nothing, so it goes back to even spacing and tries turning instead.
func (d *drawing) easeCircles(circles [][]int, work *budget) {
	var freedoms []freedom
	for _, circle := range circles[1:] {
		if d.radius[circle[0]] > 0 {
			freedoms = append(freedoms, freedom{orbits: circle, step: firstStep})
		}
	}
	d.recount(work)
	d.relax(freedoms, work)
	if d.legible() {
		return
	}
	d.startCircles(circles)
	d.alignCircles(circles)
	for _, f := range freedoms {
		d.dodge(f.orbits, work)
	}
}

// startCircles spaces the circles evenly, each standing as a polygon does.
func (d *drawing) startCircles(circles [][]int) {
	// Exactly even spacing would stand a triangle's corners on the sides of the one outside it.
	const leastInset, pinch = 0.2, 0.95
	count := len(circles)
	if len(circles[count-1]) == 1 {
		count--
	}
	d.inset = min(leastInset, 1/float64(count+1))
	for i, circle := range circles {
		size, radius := len(circle), 1.0
		if i > 0 {
			radius = pinch * float64(count-i) / float64(count)
		}
		for j, v := range circle {
			d.setOrbit(v, radius, 90+float64(180*(1-size%2-2*j))/float64(size))
			if i > 0 {
				d.outside[v] = circles[i-1][0]
			}
		}
	}
}

// alignCircles turns each circle to where its edges to those outside it have the least sum of squares,
// or to the nearest angle at which it shares an axis with the outermost.
func (d *drawing) alignCircles(circles [][]int) {
	outside := make([]bool, d.order())
	for _, circle := range circles {
		var pull vec
		for _, v := range circle {
			for _, w := range d.neighbours[v] {
				if outside[w] {
					pull = pull.Add(vec{X: d.at[v].Dot(d.at[w]), Y: d.at[v].Cross(d.at[w])})
				}
			}
		}
		if pull.Len() > same {
			notch := float64(180*integer.GCD(len(circle), len(circles[0]))) / float64(len(circle)*len(circles[0]))
			d.turnCircle(circle, float64(math.Round(pull.Angle()/notch)*notch))
		}
		for _, v := range circle {
			outside[v] = true
		}
	}
}

func (d *drawing) turnCircle(circle []int, degrees float64) {
	for _, v := range circle {
		d.setOrbit(v, d.radius[v], d.angle[v]+degrees)
	}
}

// dodge turns a circle by a part of its spacing, if an edge runs through a vertex and that helps.
func (d *drawing) dodge(circle []int, work *budget) {
	if *work < 0 || d.legible() {
		return
	}
	spacing := 360 / float64(len(circle))
	turns := []float64{0, spacing / 2, -spacing / 2, spacing / 4, -spacing / 4}
	faults := make([]float64, len(turns))
	for i, turn := range turns {
		d.turnCircle(circle, turn)
		d.recount(work)
		faults[i] = d.fault()
		d.turnCircle(circle, -turn)
	}
	d.turnCircle(circle, turns[slices.Index(faults, slices.Min(faults))])
}

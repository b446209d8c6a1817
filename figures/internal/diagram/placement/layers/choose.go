package layers

import (
	"math"
	"slices"
)

// Several rankings and spacings are compared for up to smallOrder vertices, and several orders for up to fewVertices.
const smallOrder, fewVertices = 50, 16

// drawing is an ordered ladder with coordinates.
type drawing struct {
	ladder
	// x is each node's place, and packed its distance from the first of its row when the row is tight.
	x, packed []float64
	// y is each rank's place, and band half its depth.
	y, band []float64
	// via lists each link's bends with the flow.
	via [][]vec
	// forced counts the links that could be led only at the risk of a needless crossing.
	forced int
}

func newDrawing(l ladder) *drawing {
	return &drawing{ladder: l, x: make([]float64, len(l.rank)), packed: make([]float64, len(l.rank))}
}

func (d *drawing) at(node int) vec { return vec{X: d.x[node], Y: d.y[d.rank[node]]} }

func (d *drawing) halfOf(node int) vec {
	if d.isVertex(node) {
		return d.half[node]
	}
	return vec{X: d.links[d.passing[node-d.order()]].spread()}
}

// bounds returns the corners of the box round all nodes.
func (d *drawing) bounds() (low, high vec) {
	low, high = d.at(0), d.at(0)
	for v := range d.x {
		p, half := d.at(v), d.halfOf(v)
		low = vec{X: min(low.X, p.X-half.X), Y: min(low.Y, p.Y-half.Y)}
		high = vec{X: max(high.X, p.X+half.X), Y: max(high.Y, p.Y+half.Y)}
	}
	return low, high
}

func (d *drawing) breadth() float64 {
	low, high := d.bounds()
	return high.X - low.X
}

// drawWithin draws the part no broader than most, unless that is 0, or else as narrowly as it can.
func (p *part) drawWithin(most float64) *drawing {
	// Passing edges take room too, so each try leaves the vertices a smaller share.
	const mostTries, share, mostNodes = 6, 0.82, 5000
	rankings := p.rankings()
	best := p.draw(rankings, 0)
	if most <= 0 || best.breadth() <= most {
		return best
	}
	var tried []int
	rank, room := rankings[0], most
	for try := 0; try < mostTries && best.breadth() > most; try++ {
		if !slices.Equal(rank, tried) {
			// A taller drawing has to be clearly narrower.
			if d := p.draw([][]int{rank}, most); d.breadth() <= max(most, best.breadth()-pitch/2) {
				best = d
			}
		}
		if len(best.x) > mostNodes {
			break
		}
		tried, rank = rank, p.narrowed(rankings[0], room)
		room *= share
	}
	return best
}

// draw returns the best drawing in any of some rankings.
func (p *part) draw(rankings [][]int, mostBreadth float64) *drawing {
	const ordersOfFew = 3
	wanted, manners := 1, []manner{taut}
	if p.order() <= smallOrder && !p.isTree() {
		manners = []manner{taut, spine, centred}
	}
	if p.order() <= fewVertices {
		wanted = ordersOfFew
	}
	var best *drawing
	least := math.Inf(1)
	for _, rank := range rankings {
		l := newLadder(p, rank)
		for _, o := range l.orders(wanted) {
			if o.apart() > 0 {
				continue
			}
			if d := o.drawProduct(); d != nil && (mostBreadth == 0 || d.breadth() <= mostBreadth) {
				return d
			}
			for _, m := range manners {
				if m == spine && len(l.passing) == 0 {
					continue
				}
				d := newDrawing(o.ladder)
				d.spread(m, mostBreadth)
				d.stack()
				d.route()
				if cost := d.cost(o, mostBreadth); best == nil || cost < least-tiny {
					best, least = d, cost
				}
			}
		}
	}
	return best
}

// cost weighs a drawing's faults against each other.
func (d *drawing) cost(o ordering, mostBreadth float64) float64 {
	const (
		crossing, askew, lopsided, disordered, tooBroad = 2.5, 2, 1.5, 0.15, 100
		// An edge with the flow should be straight, but one that returns is expected to arch.
		bent, returning, arched, furtherBend = 1, 0.6, 0.2, 0.7
		slanted, perStep                     = 0.2, 0.35
		// A drawing broader than it is long hardly flows.
		squat = 0.8
	)
	sum := 0.0
	add := func(weight, amount float64) { sum += float64(weight * amount) }
	add(crossing, float64(o.tangle+d.forced))
	add(disordered, float64(o.disorder))
	add(perStep, d.breadth())
	add(squat, max(0, d.breadth()-d.y[len(d.y)-1]))
	if o.lopsided > 0 {
		sum += lopsided
	}
	if mostBreadth > 0 && d.breadth() > mostBreadth {
		sum += tooBroad
	}
	for i, chain := range d.chains {
		if chain == nil {
			continue
		}
		line := d.at(chain[len(chain)-1]).Sub(d.at(chain[0]))
		add(perStep, line.Len())
		if d.isReversed(i) {
			sum += returning
		}
		switch {
		case len(d.via[i]) > 0 && d.isReversed(i):
			sum += arched
		case len(d.via[i]) > 0:
			sum += bent
		case isAskew(line):
			sum += askew
		case math.Abs(line.X) > tiny && line.Y > 0:
			sum += slanted
		}
		add(furtherBend, float64(max(0, len(d.via[i])-1)))
	}
	return sum
}

package finish

import (
	"math"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Bounds returns the corners of the box that holds a plan's bodies and bends.
func Bounds(g placement.Graph, plan placement.Plan) (low, high geometry.Vec) {
	low, high = plan.At[0], plan.At[0]
	hold := func(p, half vec) {
		low = vec{X: min(low.X, p.X-half.X), Y: min(low.Y, p.Y-half.Y)}
		high = vec{X: max(high.X, p.X+half.X), Y: max(high.Y, p.Y+half.Y)}
	}
	for v, p := range plan.At {
		hold(p, g.Half(v))
	}
	for _, via := range plan.Via {
		for _, p := range via {
			hold(p, vec{})
		}
	}
	return low, high
}

// Overflow returns how many times too large a plan is for some room: at most 1 if it fits. A side of 0 is boundless.
func Overflow(g placement.Graph, plan placement.Plan, room geometry.Vec) float64 {
	low, high := Bounds(g, plan)
	overflow := 0.0
	if room.X > 0 {
		overflow = (high.X - low.X) / room.X
	}
	if room.Y > 0 {
		overflow = max(overflow, (high.Y-low.Y)/room.Y)
	}
	return overflow
}

// Fit enlarges a normalised drawing until its bodies are apart and its edges show. It widens one whose names
// are words, and gives one that is too wide for the room a quarter turn, so that its left is at the top.
func Fit(g placement.Graph, at []geometry.Vec, room geometry.Vec) []geometry.Vec {
	// Bodies less than leastStretch times as wide as tall, with their edges, count as round. A later try must be clearly smaller.
	const leastStretch, clearly = 1.2, 0.9
	var half vec
	for v := range at {
		half = half.Add(g.Half(v).Mul(1 / float64(len(at))))
	}
	stretches := []float64{1}
	if stretch := (1 + float64(2*half.X)) / (1 + float64(2*half.Y)); stretch >= leastStretch {
		stretches = []float64{stretch, 1}
	}
	var best []vec
	least := math.Inf(1)
	for _, drawing := range [][]vec{at, mapped(at, func(p vec) vec { return vec{X: -p.Y, Y: -p.X} })} {
		for _, stretch := range stretches {
			tried := mapped(drawing, func(p vec) vec { return vec{X: p.X * stretch, Y: p.Y} })
			scale := scaleForBodies(g, tried)
			tried = mapped(tried, func(p vec) vec { return p.Mul(scale) })
			overflow := Overflow(g, placement.Plan{At: tried}, room)
			if overflow <= 1 {
				return tried
			}
			if overflow < clearly*least {
				best, least = tried, overflow
			}
		}
	}
	return best
}

// scaleForBodies returns the least enlargement at which bodies are apart and every edge shows, within reason.
func scaleForBodies(g placement.Graph, at []vec) float64 {
	// Bodies are gap steps apart, or shaft if an edge joins them. Beyond mostPaired vertices only edges are looked at.
	const gap, shaft, mostScale, mostPaired = 0.15, 0.35, 3, 500
	// In a web of more than mostOpen vertices with two edges each, names must also find room between the edges.
	const mostOpen, webGap = 24, 0.7
	scale := 1.0
	part := func(v, w int, apart float64) {
		d, need := at[v].Sub(at[w]), g.Half(v).Add(g.Half(w))
		scale = max(scale, min((need.X+apart)/math.Abs(d.X), (need.Y+apart)/math.Abs(d.Y)))
	}
	for _, e := range g.Edges {
		if e.From != e.To {
			part(e.From, e.To, shaft)
		}
	}
	if len(at) <= mostPaired {
		apart := gap
		if len(at) > mostOpen && len(g.Edges) > 2*len(at) {
			apart = webGap
		}
		for v := range at {
			for w := range v {
				part(v, w, apart)
			}
		}
	}
	return min(scale, mostScale)
}

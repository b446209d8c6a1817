package venn

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// circles is the diagram's geometry: equal circles, each through or near the others' centres, in a box.
type circles struct {
	centres []geometry.Vec
	radius  float64
	box     scene.Box
}

// newCircles returns circles with the least box that holds them.
func newCircles(sets int, radius float64) circles {
	// The centres are so many radii apart, at the corners of an equilateral triangle.
	const apart = 1.08
	triangle := []geometry.Vec{{X: -0.5}, {X: 0.5}, {Y: -math.Sqrt(3.0 / 4)}}
	c := circles{radius: radius, centres: triangle[:sets]}
	for i := range c.centres {
		c.centres[i] = c.centres[i].Mul(apart * radius)
		reach := geometry.Vec{X: radius, Y: radius}
		c.box = c.box.With(c.centres[i].Sub(reach)).With(c.centres[i].Add(reach))
	}
	return c
}

func (c circles) regionAt(v geometry.Vec) (region int) {
	for set, centre := range c.centres {
		if v.Sub(centre).Len() < c.radius {
			region |= 1 << set
		}
	}
	return region
}

// clearance returns how far a rectangle keeps from the edges of a region; it is negative unless the region holds it.
func (c circles) clearance(region int, centre, half geometry.Vec) float64 {
	low := centre.Sub(half).Sub(c.box.Min)
	high := c.box.Max.Sub(centre.Add(half))
	least := min(low.X, low.Y, high.X, high.Y)
	for set, middle := range c.centres {
		away := geometry.Vec{X: math.Abs(centre.X - middle.X), Y: math.Abs(centre.Y - middle.Y)}
		if liesIn(region, set) {
			least = min(least, c.radius-away.Add(half).Len())
		} else {
			nearest := geometry.Vec{X: max(away.X-half.X, 0), Y: max(away.Y-half.Y, 0)}
			least = min(least, nearest.Len()-c.radius)
		}
	}
	return least
}

// middle returns a point deep within a region: on its axis of symmetry, or for the outside in the bottom right corner.
func (c circles) middle(region int) geometry.Vec {
	var hub, axis geometry.Vec
	for _, centre := range c.centres {
		hub = hub.Add(centre.Mul(1 / float64(len(c.centres))))
	}
	for set, centre := range c.centres {
		if liesIn(region, set) {
			axis = axis.Add(centre.Sub(hub))
		}
	}
	if region == outside {
		hub = geometry.Vec{X: c.box.Max.X, Y: c.box.Min.Y}
		axis = geometry.Vec{X: -1, Y: 1}
	} else if region == 1<<len(c.centres)-1 {
		return hub
	}
	best := hub
	const samplesPerRadius = 100
	for i := range 2 * samplesPerRadius {
		at := hub.Add(axis.Unit().Mul(float64(i) * c.radius / samplesPerRadius))
		if c.clearance(region, at, geometry.Vec{}) > c.clearance(region, best, geometry.Vec{}) {
			best = at
		}
	}
	return best
}

// arc runs between two crossings. Each is known by the circle that leaves the other there, going anticlockwise, and that other.
type arc struct {
	set        int
	from, to   float64
	start, end [2]int
}

// arcs cuts a circle at its crossings, and returns the pieces anticlockwise.
func (c circles) arcs(set int) (arcs []arc) {
	for other, centre := range c.centres {
		if other != set {
			between := centre.Sub(c.centres[set])
			half := float64(between.Len() / 2)
			chord := between.Unit().Left().Mul(math.Sqrt(float64(c.radius*c.radius) - float64(half*half)))
			arcs = append(arcs,
				arc{set: set, from: between.Mul(0.5).Add(chord).Angle(), start: [2]int{set, other}},
				arc{set: set, from: between.Mul(0.5).Sub(chord).Angle(), start: [2]int{other, set}})
		}
	}
	slices.SortFunc(arcs, func(a, b arc) int { return cmp.Compare(a.from, b.from) })
	for i := range arcs {
		next := arcs[(i+1)%len(arcs)]
		arcs[i].to = next.from
		arcs[i].end = next.start
	}
	arcs[len(arcs)-1].to += 360
	return arcs
}

// outline returns some regions as one area. An arc between two of them is left out, so no seam can show.
func (c circles) outline(regions regionSet) (path scene.Path) {
	if regions.has(outside) {
		path = c.box.Path()
	}
	var rim []arc
	for set, centre := range c.centres {
		for _, a := range c.arcs(set) {
			beside := c.regionAt(centre.Add(geometry.Direction((a.from + a.to) / 2).Mul(c.radius)))
			inner := regions.has(beside | 1<<set)
			outer := regions.has(beside &^ (1 << set))
			switch {
			case inner && !outer:
				rim = append(rim, a)
			case outer && !inner:
				rim = append(rim, arc{set, a.to, a.from, a.end, a.start})
			}
		}
	}
	for len(rim) > 0 {
		home := rim[0].start
		for i := 0; i >= 0; {
			a := rim[i]
			rim = slices.Delete(rim, i, i+1)
			path.ArcTo(scene.Point{Steps: c.centres[a.set]}, scene.Radius{Steps: c.radius}, a.from, a.to)
			i = slices.IndexFunc(rim, func(next arc) bool { return next.start == a.end })
			if a.end == home {
				break
			}
		}
		path.Close()
	}
	return path
}

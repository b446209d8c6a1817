package cake

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
)

const (
	// maxRoutedPortions is the most for which pointers are steered round the other numbers.
	maxRoutedPortions = 300
	// exitsOffered is how many ways out each number may choose from.
	exitsOffered = 4

	// A pointer that will surely be drawn is tried every fineStride degrees round the rim, and another every coarseStride.
	fineStride   = 1.5
	coarseStride = 10.0
	// A pointer may swing from straight out by rimSwing degrees over its distance from the centre, up to widestSwing.
	rimSwing    = 25
	widestSwing = 70

	// These costs are in radii of pointer: for running over a point or a number,
	// for ending where another pointer does, and for crossing one.
	obstacleCost   = 3
	sharedExitCost = 6
	crossingCost   = 1
	// pointerClearance, in points, is kept between a pointer and a number that it passes.
	pointerClearance = 1
)

// router chooses where on the rim pointers leave the cake.
type router struct {
	spots []spot
	// scale is the likely radius in points, and spacing the printed distance that two numbers outside must keep.
	scale, spacing float64
	points         []geometry.Vec
	// taken holds each pointer that is likely to be drawn.
	taken []pointer
}

// pointer runs from the middle of a portion to the rim.
type pointer struct{ from, exit geometry.Vec }

// parts reports whether the ends of q lie on opposite sides of p's line.
func (p pointer) parts(q pointer) bool {
	along := p.exit.Sub(p.from)
	return along.Cross(q.from.Sub(p.from))*along.Cross(q.exit.Sub(p.from)) < 0
}

func (r *router) fits(s spot) bool {
	// The scale may have been chosen to fit this very spot.
	const rounding = 1e-9
	return s.radius*r.scale >= s.need*(1-rounding)
}

// route returns a few points of the rim for one portion's pointer, best first.
func (r *router) route(portion int) []geometry.Vec {
	from := r.spots[portion].centre
	outwards := from.Angle()
	if len(r.spots) > maxRoutedPortions {
		return []geometry.Vec{geometry.Direction(outwards)}
	}
	type exit struct {
		at   geometry.Vec
		cost float64
	}
	needed := !r.fits(r.spots[portion])
	stride := coarseStride
	if needed {
		stride = fineStride
	}
	swing := min(widestSwing, rimSwing/from.Len())
	strides := int(math.Floor(swing / stride))
	var exits []exit
	for k := -strides; k <= strides; k++ {
		at := geometry.Direction(outwards + float64(float64(k)*stride))
		exits = append(exits, exit{at, r.cost(portion, pointer{from, at})})
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.cost, b.cost) })
	if needed {
		r.taken = append(r.taken, pointer{from, exits[0].at})
	}
	var best []geometry.Vec
	for _, e := range exits {
		near := func(v geometry.Vec) bool { return v.Sub(e.at).Len()*r.scale < r.spacing/2 }
		if len(best) < exitsOffered && !slices.ContainsFunc(best, near) {
			best = append(best, e.at)
		}
	}
	return best
}

// cost is a pointer's length, and more for each thing that it would run into.
func (r *router) cost(portion int, p pointer) float64 {
	intrusion := func(distance, keep float64) float64 { return max(1-float64(distance*r.scale)/keep, 0) }
	cost := p.exit.Sub(p.from).Len()
	for _, point := range r.points {
		cost += float64(obstacleCost * intrusion(point.Sub(p.exit).Len(), r.spacing))
	}
	for i, s := range r.spots {
		if i == portion {
			continue
		}
		extent := min(s.need, float64(s.radius*r.scale)+pointerClearance)
		distance := s.centre.DistanceToSegment(p.from, p.exit)
		cost += float64(obstacleCost * intrusion(distance, extent+pointerClearance))
	}
	for _, other := range r.taken {
		if other.exit.Sub(p.exit).Len()*r.scale < r.spacing {
			cost += sharedExitCost
		}
		if p.parts(other) && other.parts(p) {
			cost += crossingCost
		}
	}
	return cost
}

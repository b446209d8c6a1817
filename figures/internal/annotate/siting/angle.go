package siting

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Wedge is the inside of an angle, as it is printed.
type Wedge struct {
	Vertex scene.Point
	// First is the direction of one arm, and the other lies so many degrees anticlockwise from it.
	First   geometry.Vec
	Opening float64
	// Rim is how far out the angle is marked, and Arm the length of the shorter arm. Both are in points.
	Rim, Arm float64
}

// Bisector returns the direction that halves the angle.
func (w Wedge) Bisector() geometry.Vec { return w.First.Turn(float64(w.Opening / 2)) }

// Outwards lists places along the bisector from a point, for a label that other ink drives farther out.
func (w Wedge) Outwards(from scene.Point) []scene.Place {
	// They are tried at strides, in points, as far as a share of the shorter arm.
	const stride, armShare, fewestStrides, mostStrides = 2, 0.6, 10, 40
	strides := min(max(int(armShare*w.Arm/stride), fewestStrides), mostStrides)
	places := make([]scene.Place, strides)
	for i := range places {
		places[i].At = from.Nudge(w.Bisector().Mul(float64(stride * i)))
	}
	return places
}

// Nearest lists places for a label of some size, the best first: in each of several directions, as near to the vertex
// as the arms and the rim allow. It leaves out those that are too far along the arms to be read as the angle's.
func (w Wedge) Nearest(size geometry.Vec) (places []scene.Place) {
	// So many directions are tried on each side of the bisector. The outermost counts as farther by a share.
	const tries, askew = 16, 0.35
	const armShare = 0.75
	type candidate struct {
		offset geometry.Vec
		cost   float64
	}
	var candidates []candidate
	for i := 1 - tries; i < tries; i++ {
		share := float64(i) / tries
		direction := w.Bisector().Turn(float64(float64(share*w.Opening) / 2))
		distance := w.clearAt(direction, size.Mul(0.5))
		if distance < max(armShare*w.Arm, w.Rim+size.Len()) {
			candidates = append(candidates, candidate{direction.Mul(distance), distance * (1 + float64(askew*math.Abs(share)))})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	for _, c := range candidates {
		places = append(places, scene.Place{At: w.Vertex.Nudge(c.offset)})
	}
	return places
}

// clearAt returns how far out in a direction a box's middle must be for it to clear the arms and the rim.
func (w Wedge) clearAt(direction, half geometry.Vec) float64 {
	// These are in points.
	const white, stride = 2, 0.25
	distance := w.Rim
	for _, inwards := range [...]geometry.Vec{w.First.Left(), w.First.Turn(w.Opening).Left().Mul(-1)} {
		reach := math.Abs(float64(half.X*inwards.X)) + math.Abs(float64(half.Y*inwards.Y))
		distance = max(distance, (reach+white)/max(direction.Dot(inwards), negligible))
	}
	// A box whose middle is this far out is clear of the rim whichever way it lies.
	surely := w.Rim + white + half.Len()
	for ; distance < surely; distance += stride {
		middle := direction.Mul(distance)
		nearest := geometry.Vec{X: max(math.Abs(middle.X)-half.X, 0), Y: max(math.Abs(middle.Y)-half.Y, 0)}
		if nearest.Len() >= w.Rim+white {
			break
		}
	}
	return distance
}

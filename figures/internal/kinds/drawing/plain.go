package drawing

import (
	"math"
	"slices"

	"bookfig/figures/internal/kinds/drawing/internal/construct"
	"bookfig/geometry"
)

// plainReach bounds the coordinates and angles whose rounding is too small to matter.
const plainReach = 1e5

// locatePlainly places the points in floating point, and reports whether it could. That will do if they are only
// places, midpoints and clear crossings, in order: then nothing is in doubt, and exact arithmetic would change nothing.
func (d *figure) locatePlainly(points []point) bool {
	// A crossing magnifies rounding, so one may not rest on another.
	magnified := make([]bool, len(points))
	for i, p := range points {
		if slices.ContainsFunc(p.step.From, func(from int) bool { return from >= i }) {
			return false
		}
		magnified[i] = slices.ContainsFunc(p.step.From, func(from int) bool { return magnified[from] })
		switch p.verb {
		case "polar":
			if degrees, _ := p.step.Numbers[1].Float64(); math.Abs(degrees) > plainReach {
				return false
			}
		case "crossing":
			if magnified[i] || !crossClearly(d.placesOf(p.step.From)) {
				return false
			}
			magnified[i] = true
		}
		place, known := d.inFloats(p)
		if !known || place.Len() > plainReach {
			return false
		}
		d.places[i] = place
	}
	return true
}

// inFloats works out the points that edition 1 knows as it does, since the last bit of a place can decide where a label goes.
func (d *figure) inFloats(p point) (place geometry.Vec, known bool) {
	number := func(i int) float64 {
		value, _ := p.step.Numbers[i].Float64()
		return value
	}
	from := d.placesOf(p.step.From)
	switch {
	case p.step.Tool == construct.Given:
		return geometry.Vec{X: number(0), Y: number(1)}, true
	case p.verb == "polar":
		return geometry.Direction(number(1)).Mul(number(0)), true
	case p.verb == "midpoint":
		return from[0].Lerp(from[1], 0.5), true
	case p.verb == "crossing":
		return crossingOf(from), true
	}
	return geometry.Vec{}, false
}

// steadied returns the place that floating point gives, unless that has strayed from the true one.
func steadied(truth, inFloats geometry.Vec) geometry.Vec {
	const unseen = 1e-9
	if inFloats.Sub(truth).Len() <= unseen*(1+truth.Len()) {
		return inFloats
	}
	return truth
}

// crossClearly reports whether the lines through two pairs of points are neither nearly parallel nor very short.
func crossClearly(p []geometry.Vec) bool {
	const doubtful = 1e-6
	size := 1 + p[0].Len() + p[1].Len() + p[2].Len() + p[3].Len()
	first, second := p[1].Sub(p[0]), p[3].Sub(p[2])
	return math.Abs(first.Cross(second)) > doubtful*size*(first.Len()+second.Len())
}

func crossingOf(p []geometry.Vec) geometry.Vec {
	second := p[3].Sub(p[2])
	return p[0].Lerp(p[1], p[2].Sub(p[0]).Cross(second)/p[1].Sub(p[0]).Cross(second))
}

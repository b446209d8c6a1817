package sampling

import (
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/geometry"
)

// End is a dot at a jump or a hole. It is Closed if the function takes that value there.
type End struct {
	At     geometry.Vec
	Closed bool
}

// Ends returns the dots, within the axes and from the left, that show a graph's value at each jump and hole.
// One that is at no simple fraction has none, since rounding would choose its side.
// A graph with very many has none either.
func (g Graph) Ends(stretches []Stretch, x, y ticks.Axis) []End {
	const mostBreaks = 100
	places := g.breaks(stretches, x, y)
	if len(places) > mostBreaks {
		return nil
	}
	var ends []End
	for _, place := range places {
		across := x.Share(place)
		taken := y.Share(g.Function.At(place))
		heights := append([]float64{taken}, heightsAt(stretches, across)...)
		for i, height := range heights {
			isSame := func(other float64) bool { return math.Abs(other-height) < clearStep }
			if math.Abs(height-0.5) <= 0.5+tolerance && !slices.ContainsFunc(heights[:i], isSame) {
				ends = append(ends, End{geometry.Vec{X: across, Y: height}, i == 0})
			}
		}
	}
	return ends
}

const (
	// nearby is how close the samples come to a break, on either side.
	nearby = 2 * unseen
	// clearStep is a difference in height that a reader could see, and that no unbroken line makes so close to a place.
	clearStep = 3 * leastJump
)

// breaks returns the places, from the left, where a graph jumps, lacks a single point or has one apart, or where a piece ends.
func (g Graph) breaks(stretches []Stretch, x, y ticks.Axis) []float64 {
	const hair = 1e-9
	height := func(place float64) float64 { return y.Share(g.Function.At(place)) }
	hasSteps := g.Function.HasSteps()
	var places []float64
	try := func(from, to float64, isBreak func(place float64) bool) {
		place, isSimple := simpleFraction(x.At(from-hair), x.At(to+hair))
		if isSimple && place >= g.From && place <= g.To && isBreak(place) {
			places = append(places, place)
		}
	}
	// Each comparison is false of a height that there is none of.
	isStep := func(place float64) bool {
		before, after := height(x.At(x.Share(place)-hair)), height(x.At(x.Share(place)+hair))
		return !(math.Abs(before-after) < clearStep && math.Abs(before-height(place)) < clearStep)
	}
	for i, s := range stretches {
		first, last := s[0].X, s[len(s)-1].X
		if i+1 < len(stretches) && stretches[i+1][0].X-last < nearby {
			try(last, stretches[i+1][0].X, isStep)
		}
		if hasSteps {
			try(first-nearby, first, isStep)
			try(last, last+nearby, isStep)
		}
		for k, b := range s[1:] {
			a := s[k]
			isApart := func(place float64) bool { return !(math.Abs(height(place)-a.Y) < clearStep+math.Abs(b.Y-a.Y)) }
			if b.X-a.X < 2*nearby {
				try(a.X, b.X, isApart)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// heightsAt returns the heights of the stretches that reach a place across the axes.
func heightsAt(stretches []Stretch, across float64) (heights []float64) {
	for _, s := range stretches {
		if s[0].X-nearby < across && across < s[len(s)-1].X+nearby {
			k := slices.IndexFunc(s[:len(s)-1], func(point geometry.Vec) bool { return point.X >= across })
			if k < 0 {
				k = len(s) - 1
			}
			heights = append(heights, s[k].Y)
		}
	}
	return heights
}

// simpleFraction returns a fraction with a small denominator that lies between two numbers.
func simpleFraction(low, high float64) (float64, bool) {
	const mostParts = 16
	for parts := 1.0; parts <= mostParts; parts++ {
		if fraction := math.Ceil(float64(low*parts)) / parts; fraction <= high {
			return fraction, true
		}
	}
	return 0, false
}

package sampling

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/elementary"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/geometry"
)

// surveyed is how many even samples a graph's extremes and crossings are sought among.
const surveyed = 1024

// Reach returns the least and greatest values worth showing, or false if there are none.
// Towards a pole it goes as far past the graph's ordinary values as shows its shape.
func (g Graph) Reach(logX, logY bool) (low, high float64, ok bool) {
	span := ticks.Axis{Low: g.From, High: g.To, Log: logX}
	height := func(share float64) float64 {
		value := g.Function.At(span.At(min(max(share, 0), 1)))
		if logY {
			value = elementary.Ln(value)
		}
		if !isFinite(value) {
			return math.NaN()
		}
		return value
	}
	// A pole is followed for so many times the spread of the middle half of the values.
	past := 2.5
	if logY {
		past = 1
	}
	high, ok = summit(height, past)
	depth, _ := summit(func(share float64) float64 { return -height(share) }, past)
	if logY {
		return elementary.Exp(-depth), elementary.Exp(high), ok
	}
	return -depth, high, ok
}

// summit returns the highest value worth showing of a function from 0 to 1, which is NaN where it has no value.
func summit(height func(float64) float64, pastQuartile float64) (top float64, ok bool) {
	const mostPeaks = 64
	place := func(i int) float64 { return (float64(i) + offCentre) / surveyed }
	heights := make([]float64, surveyed)
	for i := range heights {
		heights[i] = height(place(i))
	}
	sorted := slices.DeleteFunc(slices.Clone(heights), math.IsNaN)
	if len(sorted) == 0 {
		return 0, false
	}
	slices.Sort(sorted)
	lower, median, upper := sorted[len(sorted)/4], sorted[len(sorted)/2], sorted[3*len(sorted)/4]
	top = upper
	peaks := peaksOf(heights)
	for _, i := range peaks[:min(len(peaks), mostPeaks)] {
		peak, isPole := climb(height, place(i), median)
		if isPole {
			peak = min(peak, upper+float64(pastQuartile*(upper-lower)))
		}
		top = max(top, peak)
	}
	return top, true
}

// peaksOf lists the samples that no neighbour exceeds, highest first.
func peaksOf(heights []float64) []int {
	var peaks []int
	for i, h := range heights {
		overtopped := i > 0 && heights[i-1] >= h || i+1 < len(heights) && heights[i+1] > h
		if !overtopped && !math.IsNaN(h) {
			peaks = append(peaks, i)
		}
	}
	slices.SortStableFunc(peaks, func(a, b int) int { return cmp.Compare(heights[b], heights[a]) })
	return peaks
}

// climb returns the height of the peak near a place. It is a pole if much of that is lost a hair's breadth to either side.
func climb(height func(float64) float64, at, median float64) (peak float64, isPole bool) {
	const closest, hair, muchOf = 1e-8, 1e-5, 0.1
	at, peak = ascend(height, at, closest)
	for _, beside := range [...]float64{at - hair, at + hair} {
		if beside >= 0 && beside <= 1 && peak-height(beside) <= muchOf*math.Abs(peak-median) {
			return peak, false
		}
	}
	return peak, true
}

// Crossings returns the points within the axes where two graphs cross or touch, from the left.
// Where they run together there is none.
func (g Graph) Crossings(other Graph, x, y ticks.Axis) []geometry.Vec {
	const meeting, closest = 1e-7, 1e-15
	span := ticks.Axis{Low: max(x.Share(max(g.From, other.From)), 0), High: min(x.Share(min(g.To, other.To)), 1)}
	if span.Low > span.High {
		return nil
	}
	pointOf := func(graph Graph, share float64) geometry.Vec {
		across := span.At(share)
		return geometry.Vec{X: across, Y: y.Share(graph.Function.At(x.At(across)))}
	}
	nearness := func(share float64) float64 { return -math.Abs(pointOf(g, share).Y - pointOf(other, share).Y) }
	samples := make([]float64, surveyed+1)
	for i := range samples {
		samples[i] = nearness(float64(i) / surveyed)
	}
	peaks := peaksOf(samples)
	slices.Sort(peaks)
	var points []geometry.Vec
	for _, i := range peaks {
		at, nearest := ascend(nearness, float64(i)/surveyed, closest)
		together := i < surveyed && samples[i] == 0 && samples[i+1] == 0
		if point := pointOf(g, at); nearest > -meeting && !together && math.Abs(point.Y-0.5) <= 0.5+tolerance {
			points = append(points, point)
		}
	}
	return points
}

// ascend goes uphill from a sample, in ever shorter strides, and returns the place and height that it reaches.
func ascend(height func(float64) float64, at, closest float64) (place, peak float64) {
	peak = height(at)
	for stride := 1.0 / surveyed; stride > closest; stride = float64(stride / 2) {
		for _, next := range [...]float64{max(at-stride, 0), min(at+stride, 1)} {
			if h := height(next); h > peak {
				at, peak = next, h
			}
		}
	}
	return at, peak
}

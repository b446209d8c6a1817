package outline

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Smooth returns a fair curve through some points, by John Hobby's method: through the corners of a
// regular polygon it is a circle. A point that is given twice running is a corner. Some two must differ.
func Smooth(points []scene.Point, closed bool, scale float64) scene.Path {
	if closed {
		// An area runs anticlockwise.
		points = scene.Polygon(points...).Points
	}
	runs, isLoop := smoothRuns(points, closed, scale)
	var path scene.Path
	path.MoveTo(runs[0][0])
	for _, run := range runs {
		addRun(&path, run, isLoop, scale)
	}
	if closed {
		path.Close()
	}
	return path
}

// smoothRuns cuts the points at the corners. A closed curve without any is one loop, which ends with its first point.
func smoothRuns(points []scene.Point, closed bool, scale float64) (runs [][]scene.Point, isLoop bool) {
	const invisible = 1e-6
	same := func(a, b scene.Point) bool { return a.Sub(b).Scaled(scale).Len() < invisible }
	if closed && !same(points[0], points[len(points)-1]) {
		points = append(slices.Clone(points), points[0])
	}
	runs = [][]scene.Point{{points[0]}}
	for i, p := range points[1:] {
		if same(points[i], p) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], p)
	}
	isLoop = closed && len(runs) == 1
	if last := len(runs) - 1; closed && !isLoop {
		// The last run goes on into the first.
		runs[0] = append(runs[last], runs[0][1:]...)
		runs = runs[:last]
	}
	return slices.DeleteFunc(runs, func(run []scene.Point) bool { return len(run) < 2 }), isLoop
}

func addRun(path *scene.Path, run []scene.Point, isLoop bool, scale float64) {
	chords := make([]geometry.Vec, len(run)-1)
	for i := range chords {
		chords[i] = run[i+1].Sub(run[i]).Scaled(scale)
	}
	if len(chords) == 1 {
		path.LineTo(run[1])
		return
	}
	turns := turnsBetween(chords, isLoop)
	leaving := departures(chords, turns, isLoop)
	for i := range chords {
		arriving := -turns[i+1] - leaving[i+1]
		chord := run[i+1].Sub(run[i])
		longest := longestHandles(chords, i, isLoop)
		first := run[i].Add(chord.Turn(leaving[i]).Mul(min(handle(leaving[i], arriving), longest[0])))
		second := run[i+1].Sub(chord.Turn(-arriving).Mul(min(handle(arriving, leaving[i]), longest[1])))
		// Curves are measured by a fixed number of chords, which would cut across one that turns far.
		before, after := scene.Curve{run[i], first, second, run[i+1]}.Split(0.5)
		path.CurveTo(before[1], before[2], before[3])
		path.CurveTo(after[1], after[2], after[3])
	}
}

// longestHandles bounds the handles of one chord, in its own lengths, by the chords that it meets.
// A long one would otherwise balloon where it turns into a short one.
func longestHandles(chords []geometry.Vec, i int, isLoop bool) [2]float64 {
	// reach is in lengths of the shorter chord. A half circle needs two thirds.
	const reach = 0.67
	last := len(chords) - 1
	before, after := i-1, i+1
	switch {
	case i == 0 && isLoop:
		before = last
	case i == last && isLoop:
		after = 0
	case i == 0:
		before = after
	case i == last:
		after = before
	}
	bound := func(other int) float64 { return float64(reach * min(chords[other].Len()/chords[i].Len(), 1)) }
	return [2]float64{bound(before), bound(after)}
}

// turnsBetween returns the degrees, leftwards, from chord to chord at each point of a run.
func turnsBetween(chords []geometry.Vec, isLoop bool) []float64 {
	turn := func(from, to geometry.Vec) float64 {
		degrees := math.Remainder(to.Angle()-from.Angle(), 360)
		if degrees == -180 {
			return 180
		}
		return degrees
	}
	last := len(chords)
	turns := make([]float64, last+1)
	for i := 1; i < last; i++ {
		turns[i] = turn(chords[i-1], chords[i])
	}
	if isLoop {
		turns[0] = turn(chords[last-1], chords[0])
		turns[last] = turns[0]
	}
	return turns
}

// departures returns the degrees to the left of its chord at which the curve leaves each point,
// so that it bends alike on both sides. An open curve ends in arcs of circles.
func departures(chords []geometry.Vec, turns []float64, isLoop bool) []float64 {
	// Each sweep at least halves the error.
	const sweeps = 48
	last := len(chords)
	leaving := make([]float64, last+1)
	balance := func(before, i int) float64 {
		weight := chords[i].Len() / (chords[before].Len() + chords[i].Len())
		behind := leaving[before] + float64(2*turns[i])
		ahead := leaving[i+1] + turns[i+1]
		return float64(-(float64(weight*behind) + float64((1-weight)*ahead)) / 2)
	}
	for range sweeps {
		for i := 1; i < last; i++ {
			leaving[i] = balance(i-1, i)
		}
		if isLoop {
			leaving[0] = balance(last-1, 0)
			leaving[last] = leaving[0]
		} else {
			leaving[0] = -turns[1] - leaving[1]
			leaving[last] = -leaving[last-1]
		}
	}
	return leaving
}

// handle returns the distance of a control point from its end, in chords, given the angles at that end and the other.
// The constants are Hobby's.
func handle(here, there float64) float64 {
	const sixteenth, longest = 1.0 / 16, 4
	a := geometry.Direction(here)
	b := geometry.Direction(there)
	sines := float64((a.Y - float64(sixteenth*b.Y)) * (b.Y - float64(sixteenth*a.Y)))
	above := 2 + float64(float64(math.Sqrt2*sines)*(a.X-b.X))
	below := float64(3 * (1 + float64((math.Phi-1)*a.X) + float64((2-math.Phi)*b.X)))
	if above >= longest*below {
		return longest
	}
	return above / below
}

// Package sampling follows the graph of a function across a pair of axes.
// Its points are shares of the axes, so what can be seen is the unit square.
package sampling

import (
	"errors"
	"math"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/geometry"
)

// ErrTooFine says that a graph has more detail than the limit on samples can follow.
var ErrTooFine = errors.New("changes too often to be drawn")

// MaxSamples limits the samples of one graph. A long formula gets fewer, to keep within maxOperations.
const (
	MaxSamples    = 200_000
	maxOperations = 4_000_000
)

const (
	// A graph starts as so many cells, each narrower than a printed line. One cell may take only so many samples.
	cells, samplesOfCell = 512, 2000
	// mostUnfinished is how many cells may run out of samples, as those next to 0 do for sin(1/x).
	mostUnfinished = 8
	// offCentre is where an interval is cut, so that no period keeps in step with the samples.
	offCentre = 0.4819660112501051

	// tolerance is how far the line may stray from the graph: about a fortieth of a point.
	tolerance = 1e-4
	// A step under leastJump is no break.
	leastJump = 1e-3
	// An interval under unseen is not cut once its ends agree, since rounding spoils a formula close to 0/0. None is cut under finest.
	unseen, finest = 1e-4, 1e-14
	// far stands for all heights beyond it, so that sums of them stay finite.
	far = 1e6
)

// Graph is a function between two values of its variable.
type Graph struct {
	Function *expr.Function
	From, To float64
}

// Stretch is an unbroken line from left to right.
type Stretch []geometry.Vec

type sample struct {
	geometry.Vec
	defined bool
	branch  expr.Branch
}

type tracer struct {
	function *expr.Function
	x, y     ticks.Axis
	// left counts the samples that the present cell may still take.
	left      int
	stretches []Stretch
}

// Follow returns the unbroken stretches of a graph, which may run above and below the axes.
func (g Graph) Follow(x, y ticks.Axis) ([]Stretch, error) {
	t := &tracer{function: g.Function, x: x, y: y}
	span := ticks.Axis{Low: max(x.Share(g.From), 0), High: min(x.Share(g.To), 1)}
	if span.Low >= span.High {
		return nil, nil
	}
	allowed := min(MaxSamples, maxOperations/g.Function.Size())
	unfinished := 0
	from := t.sample(span.Low)
	for cell := 1; cell <= cells; cell++ {
		t.left = samplesOfCell
		to := t.sample(span.At(float64(cell) / cells))
		t.refine(from, to)
		from = to
		allowed -= samplesOfCell - t.left
		if t.left <= 0 {
			unfinished++
		}
		if allowed < 0 || unfinished > mostUnfinished {
			return nil, ErrTooFine
		}
	}
	return t.stretches, nil
}

func (t *tracer) sample(share float64) sample {
	t.left--
	value, branch := t.function.Sample(t.x.At(share))
	height := t.y.Share(value)
	return sample{
		Vec:     geometry.Vec{X: share, Y: min(max(height, -far), far)},
		defined: isFinite(value) && !math.IsNaN(height),
		branch:  branch,
	}
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// refine draws what lies between two samples.
func (t *tracer) refine(a, b sample) {
	width := b.X - a.X
	both := a.defined && b.defined
	switch {
	case !a.defined && !b.defined && a.branch == b.branch:
		return
	case both && width < unseen && math.Abs(a.Y-b.Y) < leastJump:
		t.join(a, b)
		return
	case width < finest || t.left <= 0:
		return
	}
	middle := t.sample(a.X + float64(width*offCentre))
	unbroken := both && middle.defined && a.branch == b.branch && middle.branch == a.branch
	switch {
	case unbroken && isStraight(a.Vec, middle.Vec, b.Vec):
		t.join(a, b)
	case width < unseen && !b.defined && hasSettled(a, middle):
		t.join(a, middle)
	case width < unseen && !a.defined && hasSettled(middle, b):
		t.join(middle, b)
	default:
		t.refine(a, middle)
		t.refine(middle, b)
	}
}

// isStraight reports whether the chord from a to b will do, as it does if all three are out of sight on one side.
func isStraight(a, middle, b geometry.Vec) bool {
	if min(a.Y, middle.Y, b.Y) > 1 || max(a.Y, middle.Y, b.Y) < 0 {
		return true
	}
	// Distance alone would pass a steep chord that runs on far out of sight.
	return math.Abs(a.Y-b.Y) < 1 && middle.DistanceToSegment(a, b) < tolerance
}

// hasSettled reports whether the graph has all but reached an end of its domain.
func hasSettled(a, b sample) bool { return a.defined && b.defined && math.Abs(a.Y-b.Y) < tolerance }

// join draws a line, as part of the last stretch if it starts where that ends, or just across a hole from there.
func (t *tracer) join(a, b sample) {
	if n := len(t.stretches); n > 0 {
		last := t.stretches[n-1]
		if last[len(last)-1].Sub(a.Vec).Len() < leastJump {
			t.stretches[n-1] = append(last, b.Vec)
			return
		}
	}
	t.stretches = append(t.stretches, Stretch{a.Vec, b.Vec})
}

package drawing

import (
	"math"
	"math/big"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// In points: how far an arrow passes the last number, a tick's length, and the least distance between two ticks.
const overshoot, tickLength, leastPitch = 12, 2, 1.5

// mostStrides is the most round strides along an axis.
const mostStrides = 12

// axes is the axes of a span, and the page that they must fit.
type axes struct {
	span    scene.Box
	room    scene.Room
	edition edition.Edition
}

// draw draws both axes, or a number line if the span has no height or no width.
func (a axes) draw(s *scene.Scene) {
	var lines []scene.Part
	var marked []ticks.Placed
	for i, along := range [...]geometry.Vec{scene.Right, scene.Above} {
		if a.span.Size().Dot(along) > 0 || a.span.Size() == (geometry.Vec{}) {
			line, placed := a.drawOne(s, "xy"[i:i+1], along)
			lines = append(lines, line)
			marked = append(marked, placed...)
		}
	}
	s.Anchors = append(s.Anchors, scene.Listed("axis", lines...), ticks.Anchors(marked, numberValue))
}

func numberValue(text string) (float64, bool) {
	number, err := spec.ParseNumber(text)
	if err != nil {
		return 0, false
	}
	value, _ := number.Float64()
	return value, true
}

// drawOne returns the part of the axis, and its ticks.
func (a axes) drawOne(s *scene.Scene, letter string, along geometry.Vec) (scene.Part, []ticks.Placed) {
	name := "axis " + letter
	outside := geometry.Vec{X: -along.Y, Y: -along.X}
	axis := ticks.Axis{Low: a.span.Min.Dot(along), High: a.span.Max.Dot(along)}
	at := func(value float64) scene.Point { return scene.Point{Steps: along.Mul(value)} }
	tip := at(axis.High).Nudge(along.Mul(overshoot))
	line := scene.Polyline(at(axis.Low), tip)
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Line, Path: line, Heads: scene.HeadAtEnd})
	s.Write(name, scene.Text, "$"+letter+"$", scene.Place{At: tip, Side: along})

	all := axis.Every(a.stride(axis, along))
	numbered := a.numbered(axis, along, all)
	crowded := len(all) > 1 && float64((all[1].Value-all[0].Value)*a.scale()) < leastPitch
	crossed := a.span.Size().Dot(outside) != 0
	var placed []ticks.Placed
	for _, tick := range all {
		if tick.Value == 0 && crossed {
			continue
		}
		part := scene.Part{Name: ticks.Name(letter, tick.Value), At: at(tick.Value)}
		placed = append(placed, ticks.Placed{Letter: letter, Value: tick.Value, At: part.At})
		foot := part.At.Nudge(outside.Mul(tickLength))
		isNumbered := slices.Contains(numbered, tick)
		if isNumbered || !crowded {
			s.Draw(name, scene.Line, scene.Polyline(part.At, foot))
		}
		if isNumbered {
			s.Labels = append(s.Labels, scene.Label{
				Part: part.Name, Owner: name, InStep: true, Role: scene.Small, Text: diag.Text{Value: tick.Text},
				Places: []scene.Place{
					{At: foot, Side: outside}, {At: part.At, Side: outside.Add(along)}, {At: part.At, Side: outside.Sub(along)},
					{At: part.At, Side: outside.Mul(-1)},
				},
			})
		}
	}
	return scene.Part{Name: name, At: at(axis.Low).Lerp(tip, 0.5), Outline: line}, placed
}

// stride returns the distance between ticks. Both axes count in the same strides, unless that would leave one bare.
func (a axes) stride(axis ticks.Axis, along geometry.Vec) *big.Rat {
	longest := max(a.span.Size().X, a.span.Size().Y)
	const longestDivided, leastStride = 2, 2.5 // in steps; in ems
	if a.edition.Has(edition.FittedTicks) && longest <= longestDivided {
		for _, parts := range [...]int64{10, 5, 2} {
			if a.scale()/float64(parts) >= leastStride*a.room.Em && longest*float64(parts) <= mostStrides {
				return big.NewRat(1, parts)
			}
		}
	}
	every := wholeStride(longest)
	if max(axis.High, -axis.Low) < float64(2*every) {
		every = wholeStride(a.span.Size().Dot(along))
	}
	return big.NewRat(every, 1)
}

// wholeStride returns the round distance between the ticks of an axis of some length.
func wholeStride(length float64) (stride int64) {
	for _, stride = range [...]int64{1, 2, 5, 10, 20, 50, 100} {
		if int64(length)/stride <= mostStrides {
			break
		}
	}
	return stride
}

// numbered returns the ticks that have room for their numbers. Edition 1 leaves out none unless they would pile up.
func (a axes) numbered(axis ticks.Axis, along geometry.Vec, all []ticks.Tick) []ticks.Tick {
	const gap = 0.4 // in ems
	length := float64((axis.High - axis.Low) * a.scale())
	size := func(text string) float64 { return a.room.Measure(text, scene.Small).Dot(along) }
	if len(all) < 2 || !a.edition.Has(edition.FittedTicks) && a.readsInTwoRows(all, along) {
		return all
	}
	return ticks.Thinned(all, func(some []ticks.Tick) bool { return axis.Apart(some, length, gap*a.room.Em, size) })
}

// readsInTwoRows reports whether some numbers can be read if each that overlaps the one before crosses the axis.
func (a axes) readsInTwoRows(all []ticks.Tick, along geometry.Vec) bool {
	// Side by side and any closer, in ems, two numbers read as one.
	const wordGap = 0.12
	gap := float64(wordGap * a.room.Em * along.X)
	reached := [2]float64{math.Inf(-1), math.Inf(-1)}
	for _, tick := range all {
		size := a.room.Measure(tick.Text, scene.Small).Dot(along)
		start := float64(tick.Value*a.scale()) - float64(size/2)
		row := 0
		// A figure has some white on each side, so that a slight overlap does not touch.
		if start < reached[0]-gap {
			row = 1
		}
		if start-reached[row] < gap {
			return false
		}
		reached[row] = start + size
	}
	return true
}

// scale returns about how long a step will be, in points. Layout has the last word, and may make it a little less.
func (a axes) scale() float64 {
	if a.room.UnitFixed {
		return a.room.Unit
	}
	// The arrow, its letter and the other axis's numbers take at least this.
	margin := overshoot + a.room.Em
	most := math.Inf(1)
	if !a.room.WidthFixed && !a.room.HeightFixed {
		most = a.room.Unit
	}
	fill := func(room, steps float64) float64 { return max(room-margin, 1) / steps }
	return min(most, fill(a.room.Width, a.span.Size().X), fill(a.room.Height, a.span.Size().Y))
}

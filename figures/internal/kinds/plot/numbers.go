package plot

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// drawScales draws the ticks and their numbers, and returns where the ticks are. An axis has all its numbers in one row.
// If curves leave them no room there, even thinned, both scales move to the lower and left edges, where no curve goes.
func drawScales(s *scene.Scene, h *sheet, axes [2]axis) (placed []ticks.Placed) {
	x, xHasRoom := axes[0].amongCurves(h)
	y, yHasRoom := axes[1].amongCurves(h)
	atEdges := !xHasRoom || !yHasRoom
	if !atEdges {
		axes = [2]axis{x, y}
	}
	for _, a := range axes {
		for _, tick := range a.marked {
			placed = append(placed, ticks.Placed{Letter: a.letter, Value: tick.Value, At: h.at(a.at(tick.Value))})
		}
		var edge scene.Path
		if atEdges && a.isInside() && len(a.marked) > 0 {
			a.origin = geometry.Vec{}
			edge = h.polyline([]geometry.Vec{a.origin, a.along})
		}
		strokes := a.strokes(h)
		strokes.Append(edge)
		s.Shapes = append(s.Shapes, scene.Shape{Part: a.part(), Role: scene.Line, Layer: layerOfLines, Path: strokes})
		h.chart(strokes, ofAxis)
		a.number(s, h)
	}
	return placed
}

// isInside reports whether the axis runs among the curves, and not along their edge.
func (a axis) isInside() bool { return a.origin != geometry.Vec{} }

func (a axis) strokes(h *sheet) (path scene.Path) {
	stroke := func(value, length float64) {
		foot := h.at(a.at(value))
		path.Append(scene.Polyline(foot, foot.Nudge(a.outside().Mul(length))))
	}
	for _, tick := range a.marked {
		stroke(tick.Value, majorTick)
	}
	if !a.chosen.Given {
		for _, value := range a.Minor(h.size().Dot(a.along), minorGap) {
			stroke(value, minorTick)
		}
	}
	return path
}

// isNumbered is false of the 0 that the other axis runs through.
func (a axis) isNumbered(tick ticks.Tick) bool {
	return tick.Text != "" && (tick.Value != 0 || a.Share(0) != a.crossed || !a.isInside())
}

// amongCurves returns the axis with only every second or later number if it must, and whether those have room.
func (a axis) amongCurves(h *sheet) (axis, bool) {
	const fewest = 2
	haveRoom := func(some []ticks.Tick) bool {
		return !slices.ContainsFunc(some, func(tick ticks.Tick) bool { return a.isNumbered(tick) && a.placesOf(tick, h) == nil })
	}
	if !a.isInside() || haveRoom(a.marked) {
		return a, true
	}
	if a.chosen.Given || a.Log {
		return a, false
	}
	a.marked = thinned(a.marked, haveRoom)
	numbered := slices.DeleteFunc(slices.Clone(a.marked), func(tick ticks.Tick) bool { return !a.isNumbered(tick) })
	return a, len(numbered) >= fewest && haveRoom(numbered)
}

// placesOf returns the clear places of a tick's number, from the tick outwards along the axis.
func (a axis) placesOf(tick ticks.Tick, h *sheet) (places []scene.Place) {
	// In points: the white round a number, and how far its edge may pass its tick. It slides there in so many strides.
	const clearance, past, strides = 1.3, 2.5, 8
	size := h.room.Measure(tick.Text, scene.Small)
	stride := a.along.Mul((float64(size.Dot(a.along)/2) + past) / strides)
	try := func(count float64) {
		place := a.placeAt(tick, h)
		place.At = place.At.Nudge(stride.Mul(count))
		if !h.touches(place.Box(size, h.step), clearance, anyone) {
			places = append(places, place)
		}
	}
	try(0)
	for count := 1.0; count <= strides; count++ {
		try(count)
		try(-count)
	}
	return places
}

func (a axis) placeAt(tick ticks.Tick, h *sheet) scene.Place {
	return scene.Place{At: h.at(a.at(tick.Value)).Nudge(a.outside().Mul(majorTick)), Side: a.outside()}
}

func (a axis) number(s *scene.Scene, h *sheet) {
	for _, tick := range a.marked {
		if !a.isNumbered(tick) {
			continue
		}
		// Layout takes a later place if a mark runs through the first.
		places := append(a.placesOf(tick, h), a.placeAt(tick, h))
		h.claim(places[0].Box(h.room.Measure(tick.Text, scene.Small), h.step))
		s.Labels = append(s.Labels, scene.Label{
			Part: ticks.Name(a.letter, tick.Value), Owner: a.part(), Role: scene.Small, InStep: true,
			Text: diag.Text{Value: tick.Text}, Places: places,
		})
	}
}

package plot

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// In points: how far an arrow passes the end of its axis, the lengths of ticks, and the least gap between minor ones.
const overshoot, majorTick, minorTick, minorGap = 10, 2.5, 1.5, 1.6

// The layers, from the bottom. Each set of points has its own, from layerOfDots up.
const (
	layerOfBars = iota
	layerOfAreas
	layerOfGrid
	layerOfLines
	layerOfCurves
	layerOfDots
)

// axis is one of the two, as it is drawn.
type axis struct {
	ticks.Axis
	letter string
	title  label
	chosen spec.Field[ruling]
	// along is its direction. It starts at origin, in shares of the axes, and meets the other axis at the share crossed.
	along, origin geometry.Vec
	crossed       float64
	// marked is set once the axis has a length.
	marked []ticks.Tick
}

func (p *figure) axes() [2]axis {
	variable := "x"
	for _, s := range slices.Backward(p.all()) {
		if s.formula != nil && len(s.formula.Names()) > 0 {
			variable = s.formula.Names()[0]
		}
	}
	upright := p.x.Share(p.upright)
	x := axis{Axis: p.x, letter: "x", chosen: p.ticks.Value.x, along: scene.Right, origin: geometry.Vec{Y: p.ground()}, crossed: upright}
	y := axis{Axis: p.y, letter: "y", chosen: p.ticks.Value.y, along: scene.Above, origin: geometry.Vec{X: upright}, crossed: p.ground()}
	x.title.Value = "$" + variable + "$"
	if variable == "x" {
		y.title.Value = "$y$"
	}
	if given := p.letters.Value.x; given.Given {
		x.title = given.Value
	}
	if given := p.letters.Value.y; given.Given {
		y.title = given.Value
	}
	return [2]axis{x, y}
}

func (a axis) part() string { return "axis " + a.letter }

// outside is the side on which the numbers stand.
func (a axis) outside() geometry.Vec { return geometry.Vec{X: -a.along.Y, Y: -a.along.X} }

func (a axis) at(value float64) geometry.Vec { return a.origin.Add(a.along.Mul(a.Share(value))) }

// choose returns the ticks for an axis of some length. Those whose numbers have no room have no Text.
func (a axis) choose(length float64, room scene.Room) []ticks.Tick {
	// In ems: the least length of a round stride, and the gaps between round numbers and between the author's.
	const leastStride, roundGap, leastGap, mostStrides = 1.7, 1.1, 0.4, 10
	apart := func(gap float64) func([]ticks.Tick) bool {
		size := func(text string) float64 { return room.Measure(text, scene.Small).Dot(a.along) }
		return func(all []ticks.Tick) bool { return a.Apart(all, length, gap*room.Em, size) }
	}
	most := min(max(int(length/(leastStride*room.Em)), 2), mostStrides)
	// Fractions take longer to read than whole numbers, so a short interval gets fewer.
	const short, mostOfShort = 5, 6
	if a.High-a.Low <= short {
		most = min(most, mostOfShort)
	}
	switch own := a.chosen.Value; {
	case !a.chosen.Given:
		return a.withStart(a.Round(most, apart(roundGap)), apart(leastGap))
	case own.stride != nil && a.Log:
		return a.Powers(own.stride.Num().Int64(), ticks.Most, apart(leastGap))
	case own.stride != nil:
		a.Notation = own.notation
		return thinned(a.Every(own.stride), apart(leastGap))
	}
	var listed []ticks.Tick
	for _, place := range a.chosen.Value.places {
		listed = append(listed, ticks.Tick{Value: place.Value.value, Text: place.Value.label()})
	}
	slices.SortStableFunc(listed, func(s, t ticks.Tick) int { return cmp.Compare(s.Value, t.Value) })
	return slices.CompactFunc(listed, func(s, t ticks.Tick) bool { return s.Value == t.Value })
}

// withStart numbers a whole start at which the other axis stands, since a reader would take that for 0.
func (a axis) withStart(round []ticks.Tick, fit func([]ticks.Tick) bool) []ticks.Tick {
	const longest = 1000
	if a.crossed > 0 || a.Low != math.Round(a.Low) || math.Abs(a.Low) > longest {
		return round
	}
	if more := append([]ticks.Tick{{Value: a.Low, Text: ticks.Numeral(a.Low)}}, round...); fit(more) {
		return more
	}
	return round
}

// thinned takes the numbers from those of some even ticks that have no room for them.
func thinned(all []ticks.Tick, fit func([]ticks.Tick) bool) []ticks.Tick {
	numbered := ticks.Thinned(all, fit)
	all = slices.Clone(all)
	for i, tick := range all {
		if !slices.Contains(numbered, tick) {
			all[i].Text = ""
		}
	}
	return all
}

// drawLine draws an axis with its title, and the grid through its numbered ticks. It returns the axis's part.
func (a axis) drawLine(s *scene.Scene, h *sheet, grid bool) scene.Part {
	tip := h.at(a.origin.Add(a.along)).Nudge(a.along.Mul(overshoot))
	line := scene.Polyline(h.at(a.origin), tip)
	var rules scene.Path
	for _, tick := range a.marked {
		if start := a.along.Mul(a.Share(tick.Value)); grid && tick.Text != "" && a.Share(tick.Value) != a.crossed {
			rules.Append(h.polyline([]geometry.Vec{start, start.Sub(a.outside())}))
		}
	}
	s.Shapes = append(s.Shapes,
		scene.Shape{Part: a.part(), Role: scene.Line, Layer: layerOfLines, Path: line, Heads: scene.HeadAtEnd},
		scene.Shape{Role: scene.Grid, Layer: layerOfGrid, Path: rules})
	h.chart(line, ofAxis)
	if a.title.Value != "" {
		place := scene.Place{At: tip, Side: a.along}
		s.Labels = append(s.Labels, scene.Label{Part: a.part(), Role: scene.Text, Text: a.title, Places: []scene.Place{place}})
		h.claim(place.Box(h.room.Measure(a.title.Value, scene.Text), h.step))
	}
	return scene.Part{Name: a.part(), At: h.at(a.origin).Lerp(tip, 0.5), Outline: line}
}

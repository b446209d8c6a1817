package plot

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/sampling"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// In points: the radius of a dot, and the least when dots are crowded.
const dotRadius, leastDotRadius = 1.9, 0.8

// drawn is the ink of a series or an area, and its anchor.
type drawn struct {
	shapes []scene.Shape
	labels []scene.Label
	part   scene.Part
}

func (p *figure) drawSeries(s *series, h *sheet) drawn {
	var d drawn
	switch s.sort {
	case curveSort:
		d = p.drawCurve(s, h)
	case pointsSort:
		d = p.drawPoints(s, h)
	case barsSort:
		d = p.drawBars(s, h)
	}
	d.part.Name = s.part
	return d
}

// roleOf gives each curve without a style of its own the next of the theme's lines.
func (p *figure) roleOf(s *series) scene.Role {
	if s.style != nil {
		return scene.Plotted
	}
	before := slices.DeleteFunc(slices.Clone(p.curves.Value[:s.index]), func(other *series) bool { return other.style != nil })
	return scene.PlottedLine(len(before))
}

func (p *figure) drawCurve(s *series, h *sheet) drawn {
	var line, closed, open scene.Path
	longest := s.visible[0]
	for _, stretch := range s.visible {
		line.Append(h.polyline(stretch))
		if stretch[len(stretch)-1].X-stretch[0].X > longest[len(longest)-1].X-longest[0].X {
			longest = stretch
		}
	}
	ends, radius := p.roomyEnds(s, h)
	for _, end := range ends {
		dot := scene.Circle(h.at(end.At), scene.Radius{Points: radius})
		if end.Closed {
			closed.Append(dot)
		} else {
			open.Append(dot)
		}
	}
	middle := longest[(len(longest)-1)/2].Lerp(longest[len(longest)/2], 0.5)
	layer := layerOfDots + maxSequences + 2*s.index
	return drawn{part: scene.Part{At: h.at(middle), Outline: line}, shapes: []scene.Shape{
		{Part: s.part, Role: p.roleOf(s), Layer: layerOfCurves, Path: line},
		// The dots are no part of it, since a colour would fill the open ones.
		{Role: scene.Node, Layer: layer, Path: open},
		{Role: scene.Dot, Layer: layer + 1, Path: closed},
	}}
}

// roomyEnds returns the dots at a curve's jumps that have room among all the plot's dots, and the radius that they have it at.
func (p *figure) roomyEnds(s *series, h *sheet) (roomy []sampling.End, radius float64) {
	// Dots stand so many radii apart, unless they are within samePlace points. A ring under leastRadius would print as a dot.
	const apart, samePlace, leastRadius = 3, 0.1, 1.2
	var dots []geometry.Vec
	for _, other := range p.curves.Value {
		for _, end := range other.ends {
			dots = append(dots, end.At)
		}
	}
	for _, other := range p.points.Value {
		dots = append(dots, p.dotsOf(other)...)
	}
	radius = dotRadius
	for _, end := range s.ends {
		room := math.Inf(1)
		for _, dot := range dots {
			if distance := h.at(end.At).Sub(h.at(dot)).Scaled(h.step).Len(); distance > samePlace {
				room = min(room, distance/apart)
			}
		}
		if room >= leastRadius {
			roomy = append(roomy, end)
			radius = min(radius, room)
		}
	}
	return roomy, radius
}

// radiusOf shrinks the dots of a long sequence, and widens those that must show round an earlier set's.
func (p *figure) radiusOf(s *series, h *sheet) float64 {
	const ofPitch, rim = 0.45, 1.2
	radius := min(max(ofPitch*h.size().X/float64(len(s.terms)), leastDotRadius), dotRadius)
	for _, earlier := range p.points.Value[:s.index] {
		if slices.ContainsFunc(s.terms, func(term geometry.Vec) bool { return slices.Contains(earlier.terms, term) }) {
			radius = max(radius, p.radiusOf(earlier, h)+rim)
		}
	}
	return radius
}

// drawPoints draws the sets as dots, rings, black squares and white squares.
func (p *figure) drawPoints(s *series, h *sheet) drawn {
	const squareOfDot = 0.9
	radius := p.radiusOf(s, h)
	corner := geometry.Vec{X: radius, Y: radius}.Mul(squareOfDot)
	dots := p.dotsOf(s)
	var path scene.Path
	for _, dot := range dots {
		if at := h.at(dot); s.index < 2 {
			path.Append(scene.Circle(at, scene.Radius{Points: radius}))
		} else {
			path.Append(scene.Rectangle(at.Nudge(corner.Mul(-1)), at.Nudge(corner)))
		}
	}
	role := [...]scene.Role{scene.Dot, scene.Node}[s.index%2]
	return drawn{
		part:   scene.Part{At: h.at(dots[len(dots)/2]), Outline: path, Radius: radius},
		shapes: []scene.Shape{{Part: s.part, Role: role, Layer: layerOfDots + maxSequences - 1 - s.index, Path: path}},
	}
}

// drawBars puts lower bars in front of higher ones, and every outline over every area.
func (p *figure) drawBars(s *series, h *sheet) drawn {
	var bars, outlines scene.Path
	var middle scene.Point
	for i, term := range s.terms {
		foot, top := p.barOf(s, term)
		corners := h.polyline([]geometry.Vec{foot, {X: foot.X, Y: top.Y}, top, {X: top.X, Y: foot.Y}})
		bars.Append(scene.Polygon(slices.Clone(corners.Points)...))
		outlines.Append(corners)
		if i == len(s.terms)/2 {
			middle = h.at(foot.Lerp(top, 0.5))
		}
	}
	h.shaded = append(h.shaded, bars)
	// The lightest tint comes first, and the next is kept for areas.
	variant := [maxSequences]int{1, 2, 3, 5}[s.index]
	return drawn{part: scene.Part{At: middle, Outline: bars}, shapes: []scene.Shape{
		{Part: s.part, Role: scene.Shade, Variant: variant, Layer: layerOfBars - p.lowerBars(s), Path: bars},
		{Part: s.part, Role: scene.Line, Layer: layerOfLines, Path: outlines},
	}}
}

// lowerBars counts the sets of bars that are lower in all than this one.
func (p *figure) lowerBars(s *series) (count int) {
	total := func(s *series) (sum float64) {
		for _, term := range s.terms {
			sum += max(term.Y, -term.Y)
		}
		return sum
	}
	for _, other := range p.bars.Value {
		if total(other) < total(s) {
			count++
		}
	}
	return count
}

func (p *figure) drawArea(a *area, h *sheet) drawn {
	outline := scene.Polygon(h.polyline(a.outline).Points...)
	h.shaded = append(h.shaded, outline)
	inside := insidesOf(a.outline)
	// It is darker only where it must be told from bars.
	variant := 1
	if len(p.bars.Value) > 0 {
		variant = 0
	}
	d := drawn{
		part:   scene.Part{Name: a.part, At: h.at(inside[0]), Outline: outline},
		shapes: []scene.Shape{{Part: a.part, Role: scene.Shade, Variant: variant, Layer: layerOfAreas, Path: outline, EvenOdd: true}},
	}
	if text := a.label.Value; text.Value != "" {
		d.labels = []scene.Label{h.nameArea(a, inside)}
	}
	return d
}

// insidesOf returns points halfway up an outline at even distances across it, those nearest its centre of area first.
func insidesOf(outline []geometry.Vec) []geometry.Vec {
	const cuts = 24
	box := scene.BoxOf(outline...)
	var middles []geometry.Vec
	var moment, mass float64
	for cut := range cuts {
		x := box.Min.Lerp(box.Max, (float64(cut)+0.5)/cuts).X
		low, high := box.Max.Y, box.Min.Y
		for i, a := range outline {
			if b := outline[(i+1)%len(outline)]; (a.X <= x) != (b.X <= x) {
				y := a.Lerp(b, (x-a.X)/(b.X-a.X)).Y
				low, high = min(low, y), max(high, y)
			}
		}
		middles = append(middles, geometry.Vec{X: x, Y: float64((low + high) / 2)})
		moment += float64(x * (high - low))
		mass += high - low
	}
	if mass > 0 {
		offCentre := func(v geometry.Vec) float64 { return math.Abs(v.X - moment/mass) }
		slices.SortStableFunc(middles, func(a, b geometry.Vec) int { return cmp.Compare(offCentre(a), offCentre(b)) })
	}
	return middles
}

package plot

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// nameOf returns what a series is called. Points and bars beside a curve need a label to be named,
// and a function in pieces goes by its head alone.
func (p *figure) nameOf(s *series) label {
	switch {
	case s.label.Given:
		return s.label.Value
	case s.formula == nil || s.sort != curveSort && len(p.curves.Value) > 0:
		return label{}
	case s.formula.Uses(expr.If) && s.head != "":
		return label{Value: "$" + s.head + "$", Pos: s.pos}
	case s.formula.Uses(expr.If):
		return label{}
	case s.head != "":
		return label{Value: "$" + s.head + "=" + s.formula.Formula() + "$", Pos: s.pos}
	}
	return label{Value: "$" + s.formula.Formula() + "$", Pos: s.pos}
}

// spot is a point of a series, and a side on which its name could stand.
type spot struct {
	scene.Place
	// atEnd says that the name stands off an end or a dot, and so may be outside the axes or close to one.
	atEnd bool
}

// spotsOf lists where a series could be named, best first.
func (p *figure) spotsOf(s *series, h *sheet) []spot {
	if s.sort == curveSort {
		return slices.Concat(endsOf(s, h), besides(s, h))
	}
	var spots []spot
	if s.sort == barsSort {
		for _, term := range fromTheRight(s.terms) {
			foot, top := p.barOf(s, term)
			side := geometry.Vec{Y: math.Copysign(1, top.Y-foot.Y)}
			spots = append(spots, spot{scene.Place{At: h.at(geometry.Vec{X: foot.Lerp(top, 0.5).X, Y: top.Y}), Side: side}, true})
		}
		return spots
	}
	radius := p.radiusOf(s, h)
	for i, dot := range fromTheRight(p.dotsOf(s)) {
		for _, side := range [...]geometry.Vec{scene.Right, scene.Above, scene.Below, {X: -1, Y: 1}, {X: 1, Y: 1}} {
			if side != scene.Right || i == 0 {
				spots = append(spots, spot{scene.Place{At: h.at(dot), Side: side, Gap: radius + 1}, true})
			}
		}
	}
	return spots
}

// fromTheRight returns the last term, and a few others at even distances before it.
func fromTheRight(terms []geometry.Vec) (some []geometry.Vec) {
	const most = 40
	for i := len(terms) - 1; i >= 0; i -= 1 + len(terms)/most {
		some = append(some, terms[i])
	}
	return some
}

// endsOf returns the spots just beyond where a curve last leaves the axes.
func endsOf(s *series, h *sheet) []spot {
	const atEdge = 0.999
	last := s.visible[len(s.visible)-1]
	end := last[len(last)-1]
	beyond := func(sides ...geometry.Vec) (spots []spot) {
		for _, side := range sides {
			spots = append(spots, spot{scene.Place{At: h.at(end), Side: side, Gap: 1}, true})
		}
		return spots
	}
	switch {
	case end.X > atEdge:
		spots := beyond(scene.Right, scene.Right, scene.Right, geometry.Vec{X: 1, Y: 1})
		// A name may stand a little high or low, to make room for its neighbour.
		aside := scene.Above.Mul(0.3 * h.room.Em)
		spots[1].At = spots[1].At.Nudge(aside)
		spots[2].At = spots[2].At.Nudge(aside.Mul(-1))
		return spots
	case end.Y > atEdge:
		return beyond(scene.Above, geometry.Vec{X: 1, Y: 1}, geometry.Vec{X: -1, Y: 1})
	}
	return nil
}

// besides returns spots on both sides of a curve at even distances along it, from its right end.
func besides(s *series, h *sheet) []spot {
	const count, gap = 48, 1
	type piece struct{ from, to scene.Point }
	var pieces []piece
	length := func(p piece) float64 { return p.to.Steps.Sub(p.from.Steps).Len() }
	total := 0.0
	for _, stretch := range s.visible {
		for i := 1; i < len(stretch); i++ {
			pieces = append(pieces, piece{h.at(stretch[i-1]), h.at(stretch[i])})
			total += length(pieces[len(pieces)-1])
		}
	}
	var spots []spot
	stride := total / count
	ahead := float64(stride / 2)
	for _, piece := range slices.Backward(pieces) {
		above := piece.to.Steps.Sub(piece.from.Steps).Unit().Left()
		for ; ahead < length(piece); ahead += stride {
			at := piece.to.Lerp(piece.from, ahead/length(piece))
			spots = append(spots, spot{Place: scene.Place{At: at, Side: above, Gap: gap}})
			spots = append(spots, spot{Place: scene.Place{At: at, Side: above.Mul(-1), Gap: gap}})
		}
		ahead -= length(piece)
	}
	return spots
}

// name labels a series at the first few places where it is clear, and plainly belongs to that series.
func (h *sheet) name(s *series, text label, own owners, spots []spot) scene.Label {
	const offered = 6
	size := h.room.Measure(text.Value, scene.Text)
	var places []scene.Place
	for place := range h.clearPlaces(size, own, spots) {
		places = append(places, place)
		if len(places) == offered {
			break
		}
	}
	if len(places) == 0 {
		// There is always room over the middle of the axes.
		top := h.at(geometry.Vec{X: 0.5, Y: 1}).Nudge(scene.Above.Mul(overshoot))
		fromTop := func(s spot) float64 { return s.At.Steps.Sub(top.Steps).Len() }
		nearest := slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(fromTop(a), fromTop(b)) })
		place := scene.Place{At: top, Side: scene.Above, Pointer: &nearest.At}
		for h.touches(place.Box(size, h.step), wordGap, anyone) {
			place.At = place.At.Nudge(scene.Above)
		}
		places = []scene.Place{place}
	}
	h.claim(places[0].Box(size, h.step))
	if pointer := places[0].Pointer; pointer != nil {
		h.chart(scene.Polyline(*pointer, places[0].At), ofText)
	}
	return scene.Label{Part: s.part, Role: scene.Text, Text: text, Places: places}
}

// clearPlaces yields the places that are well away from all else, then those that are just so, and then those with a pointer.
func (h *sheet) clearPlaces(size geometry.Vec, own owners, spots []spot) iter.Seq[scene.Place] {
	const wellAway, justAway = 0.9, 0.55 // in ems
	return func(yield func(scene.Place) bool) {
		for _, away := range [...]float64{wellAway, justAway} {
			for _, spot := range spots {
				if h.isPlain(spot, size, own, away*h.room.Em) && !yield(spot.Place) {
					return
				}
			}
		}
		h.pointing(size, own, spots)(yield)
	}
}

// In points: what a name keeps from its own line, and from other texts.
const lineGap, wordGap = 1.6, 3

// isPlain reports whether a name at a spot is clear, and cannot be taken for that of another series.
func (h *sheet) isPlain(at spot, size geometry.Vec, own owners, away float64) bool {
	box := at.Box(size, h.step)
	others := anyone &^ (own | ofAxis | ofText)
	if !h.isClear(box, lineGap) || h.touches(box, wordGap, ofAxis|ofText) {
		return false
	}
	if at.atEnd && (box.Min.X > h.size().X || box.Min.Y > h.size().Y) {
		// In a row of names outside the axes, it is enough that the ends are apart, and that the name is nearest its own.
		end, middle := at.At.Scaled(h.step), box.Centre()
		facing := geometry.Vec{X: box.Min.X, Y: middle.Y}
		if box.Min.X <= h.size().X {
			facing = geometry.Vec{X: middle.X, Y: box.Min.Y}
		}
		return !h.touches(scene.Box{Min: end, Max: end}, wordGap+1, others) &&
			!h.touches(scene.Box{Min: facing, Max: facing}, facing.Sub(end).Len(), others)
	}
	if at.atEnd {
		return !h.touches(box, away, others)
	}
	return !h.touches(box, away, anyone&^own)
}

// isClear reports whether a box is free of ink and shade, within the right margin, and not among the numbers to the left or below.
func (h *sheet) isClear(box scene.Box, pad float64) bool {
	return box.Min.X > 0 && box.Min.Y > 0 && box.Max.X < h.size().X+h.margin && !h.touches(box, pad, anyone) && !h.isShaded(box.Centre())
}

// pointing yields clear places ever further from some spots, whose pointers cross no text and start clear of other series.
func (h *sheet) pointing(size geometry.Vec, own owners, spots []spot) iter.Seq[scene.Place] {
	return func(yield func(scene.Place) bool) {
		for _, shunned := range [...]owners{anyone &^ own, ofText} {
			for _, ems := range [...]float64{1, 2, 3.5, 6} {
				for _, spot := range spots {
					for _, turn := range [...]float64{0, 40, -40} {
						side := spot.Side.Unit().Turn(turn)
						place := scene.Place{At: spot.At.Nudge(side.Mul(ems * h.room.Em)), Side: side, Pointer: &spot.At}
						if h.isClear(place.Box(size, h.step), wordGap) && !h.crosses(spot.At, place.At, shunned) && !yield(place) {
							return
						}
					}
				}
			}
		}
	}
}

// nameArea labels an area inside it, or with a pointer if it is too small.
func (h *sheet) nameArea(a *area, inside []geometry.Vec) scene.Label {
	size := h.room.Measure(a.label.Value.Value, scene.Text)
	outline := scene.Polygon(h.polyline(a.outline).Points...)
	var places []scene.Place
	for _, middle := range inside {
		place := scene.Place{At: h.at(middle)}
		box := place.Box(size, h.step)
		if !h.touches(box, lineGap, anyone) && outline.Contains(box.Min, h.step) && outline.Contains(box.Max, h.step) {
			places = append(places, place)
		}
	}
	middle := h.at(inside[0])
	var spots []spot
	for _, side := range [...]geometry.Vec{scene.Above, scene.Left, scene.Right, scene.Below} {
		spots = append(spots, spot{Place: scene.Place{At: middle, Side: side}})
	}
	places = slices.AppendSeq(places, h.pointing(size, anyone&^ofText, spots))
	places = append(places, scene.Place{At: middle})
	h.claim(places[0].Box(size, h.step))
	return scene.Label{Part: a.part, Role: scene.Text, Text: a.label.Value, Places: places}
}

package lanes

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

func (s *stack) arrow(i int) Slot {
	item := s.items[i]
	from, to := s.port(i, item.From), s.port(i, item.To)
	room := s.covering(from, to, item.Label)
	fromFoot, toFoot := s.foot(i, from), s.foot(i, to)
	level := max(max(fromFoot, toFoot)+shortestLeg, s.floor(i, room, false)+laneGap+1)
	room.Depth = level + labelDepth(item.Label)
	slot := Slot{Start: s.out(from, fromFoot), End: s.out(to, toFoot), Room: room}
	first, second := s.out(from, level), s.out(to, level)
	slot.Path = Rounded(s.scale, slot.Start, first, second, slot.End)
	// The label may have to make way for the leg of an arrow that crosses this one.
	for _, t := range [...]float64{0.5, 0.35, 0.65, 0.2, 0.8} {
		slot.Places = append(slot.Places, scene.Place{At: first.Lerp(second, t), Side: s.Out})
	}
	return slot
}

// port returns where an arrow meets the cell whose middle is at x. Those that meet one cell stand side by side,
// in the order that keeps them from crossing.
func (s *stack) port(arrow int, x float64) scene.Point {
	var meeting []int
	for i, item := range s.items {
		if item.Form == Arrow && (item.From == x || item.To == x) && (i == arrow || s.together(arrow, i)) {
			meeting = append(meeting, i)
		}
	}
	heading := func(i int) int { return cmp.Compare(s.items[i].From+s.items[i].To, float64(2*x)) }
	slices.SortFunc(meeting, func(a, b int) int {
		return cmp.Or(heading(a)-heading(b), -heading(a)*s.compare(a, b))
	})
	gaps := float64(len(meeting) - 1)
	pitch := min(portPitch, portSpread/max(gaps, 1))
	place := float64(slices.Index(meeting, arrow)) - float64(gaps/2)
	return s.at(x).Nudge(geometry.Vec{X: float64(place * pitch)})
}

// Cross reports whether two arrows on one side of a row would have to cross.
func Cross(a, b Item) bool {
	within := func(x float64) bool { return min(a.From, a.To) < x && x < max(a.From, a.To) }
	beyond := func(x float64) bool { return x < min(a.From, a.To) || max(a.From, a.To) < x }
	return within(b.From) && beyond(b.To) || within(b.To) && beyond(b.From)
}

// Rounded returns a line through some points, with its corners rounded.
func Rounded(scale float64, points ...scene.Point) scene.Path {
	// handle puts a curve's middle on the circle.
	const handle = 0.5523
	var path scene.Path
	path.MoveTo(points[0])
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		back, on := points[i-1].Sub(corner).Scaled(scale), points[i+1].Sub(corner).Scaled(scale)
		radius := math.Min(cornerCurve, min(back.Len(), on.Len())/2)
		enter, leave := corner.Nudge(back.Unit().Mul(radius)), corner.Nudge(on.Unit().Mul(radius))
		path.LineTo(enter)
		path.CurveTo(enter.Lerp(corner, handle), leave.Lerp(corner, handle), leave)
	}
	path.LineTo(points[len(points)-1])
	return path
}

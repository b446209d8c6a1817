package annotate

import (
	"slices"

	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Marks are placed by eye, so these tolerances decide only where ink goes.
const (
	// negligible is what rounding may leave of a 0 among unit vectors.
	negligible = 1e-9
	// invisible is a difference, in points or degrees, that no page shows.
	invisible = 1e-6
)

func (o *Overlay) frame() outline.Frame {
	return outline.Frame{Low: o.Low, High: o.High, Scale: o.Scale}
}

// encloses reports whether a point lies inside an area, as they are printed.
func (o *Overlay) encloses(area scene.Path, p scene.Point) bool {
	return area.Contains(p.Scaled(o.Scale), o.Scale)
}

// radius returns the size in points of whatever is drawn at a point.
func (o *Overlay) radius(part scene.Part) float64 {
	dot := o.dots[part.At]
	return max(part.Radius, float64(dot.Steps*o.Scale)+dot.Points)
}

// extreme returns how far the part reaches in a direction: the point of its outline that lies farthest that way.
func (o *Overlay) extreme(parts []scene.Part, direction geometry.Vec) scene.Point {
	best := parts[0].At
	consider := func(p scene.Point) {
		if o.towards(best, p).Dot(direction) > 0 {
			best = p
		}
	}
	for _, part := range parts {
		consider(part.At.Nudge(direction.Mul(o.radius(part))))
		for line := range part.Outline.Stretches() {
			for _, p := range line {
				consider(p)
			}
		}
	}
	return best
}

// slide moves p along a unit direction until it is level with another point.
func slide(p, level scene.Point, direction geometry.Vec) scene.Point {
	gap := level.Sub(p)
	steps := direction.Mul(gap.Steps.Dot(direction))
	offset := direction.Mul(gap.Offset.Dot(direction))
	return p.Add(scene.Point{Steps: steps, Offset: offset})
}

// corners returns the bottom left and top right of the box round some parts, padded by so many points.
func (o *Overlay) corners(parts []scene.Part, pad float64) (low, high scene.Point) {
	corner := func(across, up geometry.Vec) scene.Point {
		return slide(o.extreme(parts, across), o.extreme(parts, up), up).Nudge(across.Add(up).Mul(pad))
	}
	return corner(scene.Left, scene.Below), corner(scene.Right, scene.Above)
}

// isCell reports whether a part is one cell of a board.
func (o *Overlay) isCell(part scene.Part) bool {
	return part.Outline.Closed() && slices.ContainsFunc(o.Scene.Boards, func(b *scene.Board) bool {
		corners, n := b.Corners(b.CellAt(part.At.Steps))
		return len(part.Outline.Points) == n && !slices.ContainsFunc(corners[:n], func(c scene.Corner) bool {
			return !slices.Contains(part.Outline.Points, b.Point(c))
		})
	})
}

// roomiest returns a point well inside what some covers leave of an area: its middle, unless another has far more room.
func (o *Overlay) roomiest(area scene.Part, covers []scene.Path) scene.Point {
	room := outline.Room(area.Outline, covers, o.Scale)
	best := area.At
	const tries, farMore = 24, 1.5
	most := farMore * room(best)
	low, high := o.corners([]scene.Part{area}, 0)
	for i := range tries * tries {
		across := (float64(i%tries) + 0.5) / tries
		up := (float64(i/tries) + 0.5) / tries
		p := slide(low.Lerp(high, across), low.Lerp(high, up), scene.Above)
		if r := room(p); r > most+negligible {
			best = p
			most = r
		}
	}
	return best
}

// textAt returns half the size of the label that is centred on a part, frame and all, or zero.
func (o *Overlay) textAt(part scene.Part) (half geometry.Vec) {
	// Type that is centred by its baseline stands a little below the middle.
	centred := func(p scene.Place) bool {
		if p == (scene.Place{At: p.At, Baseline: true}) {
			return o.towards(p.At, part.At).Len() < o.Theme.FontSize/2
		}
		return p == scene.Place{At: part.At}
	}
	for i := range o.Labels {
		label := &o.Labels[i]
		if len(label.Places) == 0 || !centred(label.Places[0]) {
			continue
		}
		if style := o.Theme.Style(string(label.Role), label.Styles...); !style.Hidden {
			enlarged := style.FontSize / o.Theme.Style(string(label.Role)).FontSize
			half = o.Measure(label.Text.Value, label.Role).Mul(enlarged / 2)
			if label.Frame != nil {
				half = half.Add(geometry.Vec{X: FramePad, Y: FramePad})
			}
		}
	}
	return half
}

func isLine(part scene.Part) bool { return len(part.Outline.Ops) > 1 && !part.Outline.Closed() }

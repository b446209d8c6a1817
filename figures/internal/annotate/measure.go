package annotate

import (
	"slices"

	"bookfig/figures/internal/annotate/siting"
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

func (o *Overlay) site() siting.Site {
	return siting.Site{Frame: o.frame(), Boards: o.Scene.Boards, Borders: o.borders, Dots: o.dots}
}

// encloses reports whether a point lies inside an area, as they are printed.
func (o *Overlay) encloses(area scene.Path, p scene.Point) bool {
	return area.Contains(p.Scaled(o.Scale), o.Scale)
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

// labelSize returns the printed size of a mark's label.
func (o *Overlay) labelSize(m *Mark) geometry.Vec {
	enlarged := o.Theme.Style(string(scene.Text), m.style.Value).FontSize / o.Theme.Style(string(scene.Text)).FontSize
	return o.Measure(m.text.Value.Value, scene.Text).Mul(enlarged)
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

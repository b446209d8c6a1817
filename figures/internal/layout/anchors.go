package layout

import (
	"strings"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// How many parts of each family are listed for the preview, and printed by --anchors.
const (
	mostSpots  = 5000
	mostPrints = 1200
)

func spots(s *sheet, c *canvas.Canvas, most int) []Spot {
	var all []Spot
	for part := range s.Scene.Parts(most, scene.ForPointing) {
		spot := Spot{
			Name: part.Name, Address: part.Name,
			At: c.OnPage(part.At.Scaled(c.Scale)), Area: part.Outline.Closed(), Radius: part.Radius,
		}
		if s.number > 0 {
			spot.Address = scene.Name("panel", s.number) + " " + part.Name
		}
		for line := range part.Outline.Stretches() {
			points := make([]geometry.Vec, len(line))
			for i, p := range line {
				points[i] = c.OnPage(p.Scaled(c.Scale))
			}
			if spot.Outline == nil {
				spot.Outline = points
			} else {
				spot.OtherOutlines = append(spot.OtherOutlines, points)
			}
		}
		all = append(all, spot)
	}
	return all
}

// triedAlong lists where on a line its name may stand, the best first.
var triedAlong = [...]float64{0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9}

// anchorLabels names every part on the figure.
func anchorLabels(o *annotate.Overlay) []annotate.Label {
	// leastGap, in points, keeps a name off a point that has no dot.
	const leastGap = 2
	var labels []annotate.Label
	for part := range o.Scene.Parts(mostPrints, scene.ForPrinting) {
		name := strings.ReplaceAll(part.Name, "$", `\$`)
		label := scene.Label{Role: scene.Small, Text: diag.Text{Value: name}}
		label.Places = o.NamePlaces(part)
		switch {
		case label.Places != nil:
		case part.Outline.Closed() && part.Radius == 0:
			label.Places = []scene.Place{{At: part.At}}
		case len(part.Outline.Ops) > 1 && !part.Outline.Closed():
			label.OnLine = true
			for _, t := range triedAlong {
				label.Places = append(label.Places, scene.Place{At: part.Outline.Along(t)})
			}
		}
		around := scene.Around(part.At, max(part.Radius, leastGap), scene.Below)
		label.Places = append(label.Places, around...)
		labels = append(labels, annotate.Label{Label: label})
	}
	return labels
}

// panelHeading returns the words that go before the names of a panel's anchors, to stand above them all.
func (s *sheet) panelHeading() annotate.Label {
	// The names at the top of the drawing take about so many ems.
	const names = 1.6
	top := s.subject.Low.Lerp(s.subject.High, 0.5)
	top.Steps.Y, top.Offset.Y = s.subject.High.Steps.Y, s.subject.High.Offset.Y
	place := scene.Place{At: top, Side: scene.Above, Gap: names * s.Theme.FontSize}
	text := diag.Text{Value: scene.Name("panel", s.number)}
	return annotate.Label{Label: scene.Label{Role: scene.Text, Text: text, Places: []scene.Place{place}}}
}

// anchorScale returns a scale at which the anchors' names have room, whatever the printed size.
func (p *page) anchorScale(printed float64) float64 {
	// These are in points.
	const roomForName, longestSide = 44, 2000
	// The printed scale is multiplied by so much; by the usual growth if a scene measures no detail.
	const leastGrowth, usualGrowth, mostGrowth = 1.5, 3, 6
	scale := leastGrowth * printed
	for _, s := range p.sheets {
		if s.Scene.Detail > 0 {
			scale = max(scale, min(roomForName/s.Scene.Detail, mostGrowth*printed))
		} else {
			scale = max(scale, usualGrowth*printed)
		}
	}
	size := p.arrange(scale, noFrame).Size
	return max(printed, scale*min(1, longestSide/max(size.X, size.Y)))
}

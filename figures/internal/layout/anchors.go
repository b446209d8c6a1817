package layout

import (
	"iter"
	"strings"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
)

// How many parts of each family are listed for the preview, and printed by --anchors.
const (
	mostSpots  = 5000
	mostPrints = 1200
)

func parts(s *scene.Scene, most int) iter.Seq[scene.Part] {
	return func(yield func(scene.Part) bool) {
		for _, family := range s.Anchors {
			if family.All == nil {
				continue
			}
			n := 0
			for part := range family.All {
				n++
				if n > most {
					break
				}
				if !yield(part) {
					return
				}
			}
		}
	}
}

func spots(s *scene.Scene, c *canvas, most int) []Spot {
	var all []Spot
	for part := range parts(s, most) {
		spot := Spot{Name: part.Name, At: c.onPage(part.At.Scaled(c.scale)), Area: part.Outline.Closed()}
		for line := range part.Outline.Stretches() {
			for _, p := range line {
				spot.Outline = append(spot.Outline, c.onPage(p.Scaled(c.scale)))
			}
			break
		}
		all = append(all, spot)
	}
	return all
}

// anchorLabels names every part on the figure.
func anchorLabels(s *scene.Scene) []annotate.Label {
	var labels []annotate.Label
	for part := range parts(s, mostPrints) {
		label := scene.Label{Role: scene.Small, Text: diag.Text{Value: strings.ReplaceAll(part.Name, "$", `\$`)}}
		switch {
		case part.Outline.Closed() && part.Radius == 0:
			label.Places = []scene.Place{{At: part.At}}
		case len(part.Outline.Ops) > 1 && !part.Outline.Closed():
			label.OnLine = true
			for _, t := range [...]float64{0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9} {
				label.Places = append(label.Places, scene.Place{At: part.Outline.Along(t)})
			}
		}
		label.Places = append(label.Places, scene.Around(part.At, max(part.Radius, 2), scene.Below)...)
		labels = append(labels, annotate.Label{Label: label})
	}
	return labels
}

// anchorScale returns a scale at which the anchors' names have room, whatever the printed size.
func (p *page) anchorScale(printed float64) float64 {
	const roomForName, longestSide = 44, 2000
	scale := 1.5 * printed
	for _, s := range p.sheets {
		if s.Scene.Detail > 0 {
			scale = max(scale, min(roomForName/s.Scene.Detail, 6*printed))
		} else {
			scale = max(scale, 3*printed)
		}
	}
	size := p.arrange(scale, noFrame).size
	return max(printed, scale*min(1, longestSide/max(size.X, size.Y)))
}

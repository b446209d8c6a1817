package drawing

import (
	"math"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// readNames finds the points whose names are to be printed.
func (d *figure) readNames() error {
	if !d.lettering.Given {
		return nil
	}
	node := d.lettering.Value
	var names []string
	for _, item := range node.AsList() {
		if item.Form != spec.Scalar {
			return item.Expected("the name of a point").Hintf("write it like `names: A B C`, or `names: true` for all")
		}
		for _, word := range strings.Fields(item.Text) {
			if _, known := d.index[word]; !known {
				word = strings.TrimSuffix(word, ",")
			}
			names = append(names, word)
		}
	}
	listed, unknown := d.indices(names)
	all, notTruth := spec.Bool().Parse(node)
	if unknown != nil && notTruth != nil {
		return node.Pos.Place(unknown)
	}
	d.lettered = make([]bool, len(d.names))
	for i := range d.lettered {
		d.lettered[i] = unknown != nil && all
	}
	for _, i := range listed {
		d.lettered[i] = true
	}
	return nil
}

// writeNames sets each name beside its point, away from the middle if no line is there.
func (d *figure) writeNames(s *scene.Scene) {
	// pastDot, in points, leaves room for a dot that a mark may put there.
	const pastDot = 1.75
	for i, isLettered := range d.lettered {
		if !isLettered {
			continue
		}
		name, at := d.names[i], d.places[i]
		s.Labels = append(s.Labels, scene.Label{
			Part: name, Role: scene.Text, Text: diag.Text{Value: naming.Typeset(name), Pos: d.lettering.Pos},
			Places: scene.Around(scene.Point{Steps: at}, pastDot, outwards(at, s.Frame)),
		})
	}
}

// outwards returns the point of the compass that leads from the middle of a box to a place, as if the box were square.
func outwards(at geometry.Vec, box scene.Box) geometry.Vec {
	const compassStep = 45
	away := at.Sub(box.Centre())
	size := box.Size()
	if size.X > 0 && size.Y > 0 {
		away = geometry.Vec{X: away.X / size.X, Y: away.Y / size.Y}
	}
	if away == (geometry.Vec{}) || size.Y == 0 {
		return scene.Above
	}
	return geometry.Direction(compassStep * math.Round(away.Angle()/compassStep))
}

package layout

import (
	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// partFinder finds the parts of the panels under a bridge.
type partFinder struct {
	*page
	bridge   *bridge
	arranged arrangement
	scale    float64
	overlays map[int]*annotate.Overlay
}

// onBridge returns the map from a sheet's points to the bridge's.
func (f partFinder) onBridge(i int) func(scene.Point) scene.Point {
	origin := f.arranged.offset(f.bridge.First, i).Mul(1 / f.scale)
	return func(p scene.Point) scene.Point {
		return scene.Point{Steps: p.Steps.Mul(f.sheets[i].share).Add(origin), Offset: p.Offset}
	}
}

// open readies a sheet to be searched. The first time, it returns the labels that are set on a point.
func (f partFinder) open(i int) (labels []scene.Label) {
	if f.overlays[i] != nil {
		return nil
	}
	s := f.sheets[i]
	// The sheet's own marks have been drawn once, and any fault reported.
	f.overlays[i], _ = annotate.Apply(s.Marks, s.subjectAt(f.scale*s.share))
	for k := range s.labels {
		if l := s.labels[k].Label.Label; l.Places[0].Side == (geometry.Vec{}) {
			l.Places = []scene.Place{{At: f.onBridge(i)(l.Places[0].At), Baseline: l.Places[0].Baseline}}
			labels = append(labels, scene.Label{Role: l.Role, Text: l.Text, Places: l.Places})
		}
	}
	return labels
}

func (f partFinder) find(anchor *spec.Node) (all []scene.Part, err error) {
	var address addressed.Address
	for _, join := range f.bridge.joins {
		if found := join.Address(anchor); found.Within != nil {
			address = found
		}
	}
	for _, number := range spec.Values(address.Panels) {
		if address.Whole {
			all = append(all, f.wholePanel(number-1))
			continue
		}
		parts, err := f.overlays[number-1].Parts(address.Within)
		if err != nil {
			return nil, diag.InPanel(number, anchor.Pos.Place(err))
		}
		onBridge := f.onBridge(number - 1)
		for _, part := range parts {
			outline := mapped(part.Outline, onBridge)
			all = append(all, scene.Part{At: onBridge(part.At), Outline: outline, Radius: part.Radius, Bare: part.Bare, Solid: true})
		}
	}
	return all, nil
}

// wholePanel returns the box round a panel. Its middle is level with its neighbours', so that an arrow between them is too.
func (f partFinder) wholePanel(i int) scene.Part {
	// The box stands so many ems clear.
	const air = 0.45
	s := f.sheets[i]
	box := moved(s.ink.at(f.scale*s.share), f.arranged.offset(f.bridge.First, i))
	fromPage := func(v geometry.Vec) geometry.Vec { return upright(v.Sub(f.arranged.origins[f.bridge.First])) }
	middle := fromPage(f.arranged.Places[i].Middle)
	if !s.caption.blank() && f.bridge.Last-f.bridge.First > f.Columns {
		box = union(box, moved(s.caption.ink(), fromPage(f.arranged.Places[i].Caption)))
	}
	box = grown(box.With(middle), float64(air*f.Theme.FontSize))
	inSteps := func(v geometry.Vec) scene.Point { return scene.Point{Steps: v.Mul(1 / f.scale)} }
	return scene.Part{At: inSteps(middle), Outline: scene.Rectangle(inSteps(box.Min), inSteps(box.Max)), Solid: true}
}

package layout

import (
	"math"
	"slices"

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

func (f partFinder) find(mark *annotate.Mark, anchor *spec.Node) (all []scene.Part, err error) {
	// An alias may give two marks one anchor, so it is the mark being drawn that says what it means.
	join := f.bridge.joins[slices.IndexFunc(f.bridge.joins, func(j Join) bool { return j.Mark == mark })]
	address := join.Address(anchor)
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
			part = f.sheets[number-1].port(part, f.facing(join, number), f.scale)
			outline := part.Outline.Mapped(onBridge)
			all = append(all, scene.Part{At: onBridge(part.At), Outline: outline, Radius: part.Radius, Bare: part.Bare, Solid: true})
		}
	}
	return all, nil
}

// facing returns the side of a panel by which a straight line leaves for the other that it joins, or else zero.
func (f partFinder) facing(join Join, number int) geometry.Vec {
	if len(join.Panels) != 2 || !join.Mark.RunsStraight() {
		return geometry.Vec{}
	}
	side := scene.Right
	if f.spansRows(join) {
		side = scene.Below
	}
	if number == join.Panels[1] {
		return side.Mul(-1)
	}
	return side
}

// port turns a cell on one side of the drawing into the middle of its edge there, or of the far edge of its heading.
// Lines that aimed at the middles of such cells would arrive at their corners, and seem to be their neighbours'.
func (s *sheet) port(part scene.Part, side geometry.Vec, pageScale float64) scene.Part {
	const corners = 4
	// These are in points: how far inside the drawing the cell may end, and how far a line stays off it.
	const nearEdge, air = 2, 0.3
	if side == (geometry.Vec{}) || len(part.Outline.Points) != corners || !part.Outline.Closed() {
		return part
	}
	scale := pageScale * s.share
	reach := func(b scene.Box) float64 { return max(b.Min.Dot(side), b.Max.Dot(side)) }
	cell := part.Outline.Bounds(scale)
	edge := reach(cell)
	isCell := !slices.ContainsFunc(part.Outline.Points, func(p scene.Point) bool {
		all := cell.Corners()
		return !slices.ContainsFunc(all[:], func(v geometry.Vec) bool { return v.Sub(p.Scaled(scale)).Len() < air })
	})
	if !isCell || edge < reach(s.series.body.at(scale))-nearEdge {
		return part
	}
	for i := range s.labels {
		heading := s.labels[i].bounds(scale)
		aside := math.Abs(heading.Centre().Sub(cell.Centre()).Dot(side.Left()))
		if aside < nearEdge && reach(heading) > edge {
			edge = reach(heading) + pointerGap
		}
	}
	at := cell.Centre().Add(side.Mul(edge - cell.Centre().Dot(side)))
	return scene.Part{At: scene.Point{Steps: at.Mul(1 / scale)}, Radius: air}
}

// wholePanel returns the box round a panel. Its middle is level with its neighbours', so that an arrow between them is too.
func (f partFinder) wholePanel(i int) scene.Part {
	// The box stands so many ems clear.
	const air = 0.45
	s := f.sheets[i]
	box := s.ink.at(f.scale * s.share).Moved(f.arranged.offset(f.bridge.First, i))
	fromPage := func(v geometry.Vec) geometry.Vec { return upright(v.Sub(f.arranged.origins[f.bridge.First])) }
	middle := fromPage(f.arranged.Places[i].Middle)
	if !s.caption.blank() && f.bridge.Last-f.bridge.First > f.Columns {
		box = box.Union(s.caption.ink().Moved(fromPage(f.arranged.Places[i].Caption)))
	}
	box = box.With(middle).Grown(float64(air * f.Theme.FontSize))
	inSteps := func(v geometry.Vec) scene.Point { return scene.Point{Steps: v.Mul(1 / f.scale)} }
	return scene.Part{At: inSteps(middle), Outline: scene.Rectangle(inSteps(box.Min), inSteps(box.Max)), Solid: true}
}

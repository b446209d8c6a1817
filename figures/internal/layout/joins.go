package layout

// This file draws the marks that join panels.

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/addressed"
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout/grid"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Join is a mark whose anchors lie in several panels.
type Join struct {
	addressed.Join
	Mark *annotate.Mark
}

// bridge is a clear sheet laid over some rows of panels, for the joins that reach from the first row to the last.
// It has the page's scale, and the origin of the first panel under it.
type bridge struct {
	sheet
	joins []Join
	grid.Overhang
}

// neighbour is what lies on another sheet, whose origin is at an offset from this one's.
type neighbour struct {
	under  *underside
	offset geometry.Vec
}

// addBridges sorts the joins by the rows that they span.
func (p *page) addBridges() {
	for _, join := range p.Joins {
		first := (join.Panels[0] - 1) / p.Columns * p.Columns
		last := min((slices.Max(join.Panels)-1)/p.Columns*p.Columns+p.Columns, len(p.sheets))
		i := slices.IndexFunc(p.bridges, func(b *bridge) bool { return b.First == first && b.Last == last })
		if i < 0 {
			i = len(p.bridges)
			p.bridges = append(p.bridges, &bridge{Overhang: grid.Overhang{First: first, Last: last}})
		}
		p.bridges[i].joins = append(p.bridges[i].joins, join)
	}
}

func (p *page) spansRows(join Join) bool {
	return (join.Panels[0]-1)/p.Columns != (slices.Max(join.Panels)-1)/p.Columns
}

// joinGaps returns the least space between columns (X) and rows (Y) in which the lines that cross it, and their labels, look at ease.
func (p *page) joinGaps() (gaps geometry.Vec) {
	// These are in ems.
	const shortestRun, besideLabel = 3.6, 2.2
	em := p.Theme.FontSize
	for _, join := range p.Joins {
		if !join.Mark.Runs() {
			continue
		}
		if p.spansRows(join) {
			gaps.Y = shortestRun * em
			continue
		}
		label := p.Room(p.Theme, p.Facts, 1).Measure(join.Mark.Label().Value, scene.Text)
		gaps.X = max(gaps.X, shortestRun*em, label.X+float64(besideLabel*em))
	}
	return gaps
}

// drawJoins draws the bridges for the panels as they now stand, and tells each panel which lines cross it.
func (p *page) drawJoins(scale float64) error {
	if len(p.bridges) == 0 {
		return nil
	}
	a := p.arrange(scale, noFrame)
	for _, s := range p.sheets {
		s.crossing = nil
	}
	spent := &allowance{stopped: p.Stopped}
	for _, b := range p.bridges {
		if err := p.drawBridge(b, a, scale, spent); err != nil {
			return err
		}
	}
	undersides := map[*sheet]*underside{}
	settled := func(s *sheet) *underside {
		if undersides[s] == nil {
			undersides[s] = s.settledUnderside(scale, p.Dark)
		}
		return undersides[s]
	}
	for k, b := range p.bridges {
		own := newUnderside(&b.sheet, scale)
		for i := b.First; i < b.Last; i++ {
			own.neighbours = append(own.neighbours, neighbour{settled(p.sheets[i]), a.offset(b.First, i)})
		}
		for _, earlier := range p.bridges[:k] {
			if earlier.First < b.Last && b.First < earlier.Last {
				own.neighbours = append(own.neighbours, neighbour{settled(&earlier.sheet), a.offset(b.First, earlier.First)})
			}
		}
		placeLabels(loneLabels(own))
		b.series.measure(func(*sheet) float64 { return scale })
	}
	return spent.interrupted()
}

// settledUnderside indexes a sheet whose labels have their places, and cases the lines that cross it.
func (s *sheet) settledUnderside(pageScale float64, dark bool) *underside {
	under := newUnderside(s, pageScale*s.share)
	for i := range s.labels {
		under.addLabel(&s.labels[i])
	}
	under.caseMarks(dark)
	return under
}

// makeRoomForJoins notes how far each bridge stands out, for the next arrangement to allow for.
func (p *page) makeRoomForJoins(scale float64) {
	if len(p.bridges) == 0 {
		return
	}
	a := p.arrange(scale, noFrame)
	for _, b := range p.bridges {
		under := p.inkUnder(b, a, scale)
		all := under
		if len(b.ink) > 0 {
			all = all.Union(b.ink.at(scale))
		}
		b.Left, b.Below = under.Min.X-all.Min.X, under.Min.Y-all.Min.Y
		b.Right, b.Above = all.Max.X-under.Max.X, all.Max.Y-under.Max.Y
	}
}

// inkUnder returns the bounds of the panels under a bridge.
func (p *page) inkUnder(b *bridge, a arrangement, scale float64) scene.Box {
	box := p.sheets[b.First].ink.at(scale * p.sheets[b.First].share)
	for i := b.First; i < b.Last; i++ {
		box = box.Union(p.sheets[i].ink.at(scale * p.sheets[i].share).Moved(a.offset(b.First, i)))
	}
	return box
}

// drawBridge draws a bridge's marks, and leaves their labels at their first places.
func (p *page) drawBridge(b *bridge, a arrangement, scale float64, spent *allowance) error {
	under := p.inkUnder(b, a, scale)
	// Braces and labels face away from the middle of this box, and so upwards unless they are told otherwise.
	under.Max.Y = under.Min.Y
	subject := annotate.Subject{
		Scene: &scene.Scene{}, Scale: scale, Theme: p.Theme, Measure: p.Room(p.Theme, p.Facts, 1).Measure, Stopped: spent.interrupted,
		Low: scene.Point{Steps: under.Min.Mul(1 / scale)}, High: scene.Point{Steps: under.Max.Mul(1 / scale)},
	}
	var marks []*annotate.Mark
	finder := partFinder{page: p, bridge: b, arranged: a, scale: scale, overlays: map[int]*annotate.Overlay{}}
	for _, join := range b.joins {
		marks = append(marks, join.Mark)
		for _, number := range join.Panels {
			// A line stops at the text that is set on its anchor.
			subject.Scene.Labels = append(subject.Scene.Labels, finder.open(number-1)...)
		}
	}
	subject.Elsewhere = finder.find
	overlay, err := annotate.Apply(marks, subject)
	overlay.Labels = overlay.Labels[len(subject.Scene.Labels):]
	b.sheet = sheet{Panel: Panel{Scene: &scene.Scene{}, Theme: p.Theme, Facts: p.Facts}, spent: spent, share: 1}
	b.series = &series{sheets: []*sheet{&b.sheet}}
	if err := errors.Join(err, b.take(overlay, 0)); err != nil {
		return err
	}
	b.sharpen(scale)
	b.series.measure(func(*sheet) float64 { return scale })
	for i := b.First; i < b.Last; i++ {
		p.sheets[i].addCrossing(b.marks, scale, a.offset(b.First, i))
	}
	return nil
}

// addCrossing notes those of a bridge's lines that come near the sheet, which lies at an offset on it.
func (s *sheet) addCrossing(lines []shape, pageScale float64, offset geometry.Vec) {
	// A label may yet move about so many ems.
	const near = 3
	// A bridge lies over every tier of the sheet's own marks.
	const frontmost = topmost / 8
	reach := s.ink.at(pageScale * s.share).Moved(offset).Grown(float64(near * s.Theme.FontSize))
	onSheet := func(p scene.Point) scene.Point { return scene.Point{Offset: p.Scaled(pageScale).Sub(offset)} }
	for _, line := range lines {
		if line.path.Bounds(pageScale).Grown(1).Overlaps(reach) {
			line.path, line.shaft, line.barbs = line.path.Mapped(onSheet), line.shaft.Mapped(onSheet), line.barbs.Mapped(onSheet)
			line.tier = frontmost
			s.crossing = append(s.crossing, line)
		}
	}
}

// surveyNeighbours adds to a finding what a label meets on the sheets below its own.
func (u *underside) surveyNeighbours(l *label, f *finding) {
	for _, n := range u.neighbours {
		there := *l
		there.origin = scene.Point{Offset: l.origin.Scaled(u.scale).Sub(n.offset)}
		there.place.Pointer = nil
		if !there.bounds(1).Grown(clearance).Overlaps(n.under.sheet.ink.at(n.under.scale)) {
			continue
		}
		met := n.under.survey(&there)
		met.lines = max(met.lines, f.lines)
		met.other = cmp.Or(f.other, met.other)
		met.ground = cmp.Or(met.ground, f.ground)
		*f = met
	}
}

// struckTexts lists the page's own texts that a bridge's ink runs into.
func (b *bridge) struckTexts(on *surface, texts []placedText) (clashes []Clash) {
	for _, text := range texts {
		box := text.ink().Moved(upright(text.at))
		if words := (Words{on: on}); !text.blank() && words.Ruled(box) {
			clashes = append(clashes, Clash{Label: diag.Text{Value: text.source, Pos: b.joins[0].Node.Pos}})
		}
	}
	return clashes
}

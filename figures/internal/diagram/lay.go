package diagram

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
)

// Lay sizes and routes a diagram, which it leaves unchanged.
func (d Diagram) Lay(room scene.Room) *Layout { return d.Draft(room).Finish() }

// Draft is Lay, but may leave the texts to Finish. It is enough for comparing sizes and routes.
func (d Diagram) Draft(room scene.Room) *Layout {
	// What edition 1 could not draw at all has no picture to keep.
	d.Style.Refined = d.Style.Refined || d.hasVia() ||
		slices.ContainsFunc(d.Nodes, func(n Node) bool { return n.NoteSize.X > 0 })
	l := &Layout{Diagram: d, room: room, bundles: bundle(d.Links)}
	l.survey()
	l.size()
	if d.Style.Refined {
		return l.drawnClear()
	}
	l = l.drawnAt(l.Step)
	if l.buriesALabel() {
		d.Style.Refined = true
		if mended := d.Lay(room); mended.lettering != nil && mended.faults() == 0 {
			return mended
		}
	}
	return l
}

// Finish chooses the places of a draft's texts, if that is still to do, and returns it.
func (l *Layout) Finish() *Layout {
	if l.Style.Refined && !l.finished {
		l.lettering = l.letter()
	}
	l.finished = true
	return l
}

// drawnAt takes a layout that is only sized, and returns a copy that is routed for a step.
func (l *Layout) drawnAt(step float64) *Layout {
	drawn := *l
	drawn.Nodes = slices.Clone(l.Nodes)
	drawn.Step = step
	drawn.Scale = l.likelyScale(step)
	drawn.shrinkDots()
	drawn.route()
	return &drawn
}

// drawnClear enlarges a diagram, a little at a time, for as long as there is room and that may mend a fault.
func (l *Layout) drawnClear() *Layout {
	const growth, mostTries, mostLinks = 1.13, 5, 100
	best := l.drawnAt(l.Step)
	if len(l.Links) > mostLinks {
		return best
	}
	fewest := best.Finish().faults()
	step := l.Step
	for try := 0; try < mostTries && fewest > 0 && l.likelyScale(step*growth) > l.likelyScale(step); try++ {
		step *= growth
		wider := l.drawnAt(step)
		if faults := wider.Finish().faults(); faults < fewest {
			best, fewest = wider, faults
		}
	}
	return best
}

// faults counts the texts that could be misread, and the links that graze a node though their author did not bend them.
func (l *Layout) faults() int {
	count := 0
	if l.lettering != nil {
		count = l.lettering.faults()
	}
	crowd := newCrowd(l)
	for i, link := range l.Links {
		if link.Bend == nil && crowd.airRound(l.Routes[i], link.ends(), math.Inf(-1)) < air/2 {
			count++
		}
	}
	return count
}

// Unclear counts the texts that could be misread and the links that graze a node.
func (l *Layout) Unclear() int { return l.faults() }

// CrowdsAName reports whether some name beside a node touches a line or could be taken for another's.
func (l *Layout) CrowdsAName() bool {
	return l.lettering != nil && slices.ContainsFunc(l.lettering.names, func(t *text) bool { return t != nil && t.option().faulty })
}

// buriesALabel reports whether a line runs through some link's label wherever edition 1 would let it stand.
func (l *Layout) buriesALabel() bool {
	// The letters are sure to fill their box but for inset points.
	const inset = 0.6
	if !l.labelled() || len(l.Links) > mostSurveyed {
		return false
	}
	ink := l.newInk()
	for i, link := range l.Links {
		if !link.Labelled || link.isLoop() {
			continue
		}
		core := link.LabelSize.Mul(0.5)
		core.X, core.Y = max(0, core.X-inset), max(0, core.Y-inset)
		isClear := func(place scene.Place) bool {
			for range ink.Within(scene.BoxAround(place.At.Scaled(l.Scale).Add(place.Reach(link.LabelSize)), core), 0) {
				return false
			}
			return true
		}
		hasClearSide := func(t float64) bool {
			place := l.besideRoute(i, t)
			opposite := place
			opposite.Side = place.Side.Mul(-1)
			return isClear(place) || isClear(opposite)
		}
		if !slices.ContainsFunc(labelFractions, hasClearSide) {
			return true
		}
	}
	return false
}

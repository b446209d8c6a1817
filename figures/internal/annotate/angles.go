package annotate

import (
	"math"

	"bookfig/figures/internal/annotate/siting"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Printed sizes, in points.
const (
	angleRadius = 12
	squareSide  = 6
)

// sweep is a stretch of a circle, anticlockwise between two angles.
type sweep struct {
	centre   scene.Point
	radius   scene.Radius
	from, to float64
}

// sweepOf reads an arc or a sector, which is named with its article.
func (o *Overlay) sweepOf(m *Mark, name string) (sweep, error) {
	parts, err := o.parts(m, 1, 3)
	if err != nil {
		return sweep{}, err
	}
	centre := parts[0].At
	radius := m.radius.Value
	from, to := m.angles.Value[0], m.angles.Value[1]
	switch {
	case len(parts) == 3 && !m.angles.Given:
		from = o.towards(centre, parts[1].At).Angle()
		to = o.towards(centre, parts[2].At).Angle()
		if !m.radius.Given {
			radius = o.distance(centre, parts[1].At)
		}
	case len(parts) != 1 || !m.angles.Given || !m.radius.Given:
		return sweep{}, m.on.Pos.Errorf("this does not fix %s", name).Hintf("give it %s", m.sort.Doc)
	}
	if from == to {
		return sweep{}, m.on.Pos.Errorf("this %s ends where it starts", m.sort.Name).Hintf("for a whole turn use circle")
	}
	for to < from {
		to += 360
	}
	return sweep{centre, radius, from, to}, nil
}

func (o *Overlay) arc(m *Mark) error {
	s, err := o.sweepOf(m, "an arc")
	if err != nil {
		return err
	}
	var path scene.Path
	path.ArcTo(s.centre, s.radius, s.from, s.to)
	if o.onlyFills(m.style.Value) && !m.ends.Given {
		places, onLine := o.linePlaces(m, path)
		path.LineTo(s.centre)
		path.Close()
		o.draw(m, path, 0, places)
		o.standOnLine(m, onLine)
	} else {
		o.drawOpen(m, path)
	}
	middle := geometry.Direction(float64((s.from + s.to) / 2))
	o.tick(m, s.centre.Add(outline.Out(s.radius, middle)), middle.Left(), m.ticksOn(0))
	return m.checkTicks(1)
}

func (o *Overlay) sector(m *Mark) error {
	s, err := o.sweepOf(m, "a sector")
	if err != nil {
		return err
	}
	if s.radius == (scene.Radius{}) || s.to-s.from < invisible {
		return m.on.Pos.Errorf("this sector has no area").Hintf("give it different anchors, or different angles")
	}
	path, middle := outline.Sector(s.centre, s.radius, s.from, s.to)
	o.drawArea(m, scene.Part{At: middle, Outline: path})
	return nil
}

func (o *Overlay) angle(m *Mark) error {
	parts, err := o.parts(m, 3, 3)
	if err != nil {
		return err
	}
	vertex := parts[1].At
	first := o.towards(vertex, parts[0].At).Unit()
	second := o.towards(vertex, parts[2].At).Unit()
	if first == (geometry.Vec{}) || second == (geometry.Vec{}) || first.Sub(second).Len() < negligible {
		return m.on.Pos.Errorf("these anchors make no angle").Hintf("give three different places, the vertex in the middle")
	}
	if first.Cross(second) < 0 {
		first, second = second, first
	}
	from := first.Angle()
	opening := math.Mod(second.Angle()-from+360, 360)
	isRight := math.Abs(opening-90) < invisible && m.ticksOn(0) == 0
	radius := m.radius.Value
	if !m.radius.Given {
		radius.Points = angleRadius
		if isRight {
			radius.Points = squareSide
		}
	}
	out := func(direction geometry.Vec) scene.Point { return vertex.Add(outline.Out(radius, direction)) }
	bisector := first.Turn(opening / 2)
	path := scene.Polyline(out(first), out(first.Add(second)), out(second))
	rim := out(first.Add(second))
	if !isRight {
		path = scene.Path{}
		rim = out(bisector)
		path.ArcTo(vertex, radius, from, from+opening)
	}
	if len(o.Theme.Style(string(scene.Mark), m.style.Value).Fills) > 0 {
		path.LineTo(vertex)
		path.Close()
	}
	cleared := rim.Nudge(bisector.Mul(m.clearance()))
	arm := min(o.towards(vertex, parts[0].At).Len(), o.towards(vertex, parts[2].At).Len())
	wedge := siting.Wedge{Vertex: vertex, First: first, Opening: opening, Rim: o.towards(vertex, cleared).Len(), Arm: arm}
	o.draw(m, path, 0, o.anglePlaces(m, wedge, cleared, parts[1]))
	o.standOnLine(m, m.centred())
	o.tick(m, rim, bisector.Left(), m.ticksOn(0))
	return m.checkTicks(1)
}

// anglePlaces lists the places for an angle's label, given the middle of its rim.
// A narrow angle has room for it only farther out, or else behind its vertex.
func (o *Overlay) anglePlaces(m *Mark, wedge siting.Wedge, rim scene.Point, vertex scene.Part) []scene.Place {
	if m.side.Given {
		return []scene.Place{{At: rim, Side: m.side.Value}}
	}
	behind := scene.Around(vertex.At, o.site().Radius(vertex), wedge.Bisector().Mul(-1))
	const pastRim = 4 // in points
	inside := wedge.Outwards(rim.Nudge(wedge.Bisector().Mul(pastRim)))
	if m.text.Given && o.Theme.Edition.Has(edition.AngleLabels) {
		inside = wedge.Nearest(o.labelSize(m))
		if len(inside) == 0 {
			return behind
		}
		inside = append(inside, wedge.Outwards(inside[0].At)...)
	}
	for i := range behind {
		behind[i].LastResort = true
	}
	return append(inside, behind...)
}

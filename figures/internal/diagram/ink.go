package diagram

import (
	"iter"
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// An arrowhead on an ordinary link is about this large, in points.
const headLength, headHalfWidth = 5.4, 2.0

// none stands for the link or node of something that has no such thing.
const none = -1

// stroke is a straight piece of a link, an arrowhead, or a body.
type stroke struct {
	// from and to are the ends of a line, or opposite corners of a body's core. Ink reaches radius beyond that.
	from, to   geometry.Vec
	radius     float64
	link, node int
}

// ink is what is drawn so far, as it is printed.
type ink struct {
	strokes []stroke
	grid    *printed.Grid
	found   []int
}

// newInk returns the bodies, and the links that have a route.
func (l *Layout) newInk() *ink {
	k := &ink{grid: l.newGrid()}
	for v, node := range l.Nodes {
		centre := node.At.Mul(l.Scale)
		core := printed.BoxAround(centre, geometry.Vec{X: node.Body.Stretch, Y: node.Body.Rise})
		k.grid.Add(len(k.strokes), printed.BoxAround(centre, node.Body.Half()))
		k.strokes = append(k.strokes, stroke{from: core.Min, to: core.Max, radius: node.Body.Radius, link: none, node: v})
	}
	for i, route := range l.Routes {
		if route.Ops != nil {
			k.addLink(i, printed.NewTrack(route, l.Scale), l.Links[i].Heads)
		}
	}
	for v, entry := range l.Entries {
		if entry.Ops != nil {
			k.addEntry(l, v)
		}
	}
	return k
}

func (k *ink) addLink(i int, t printed.Track, heads scene.Heads) {
	add := func(from, to geometry.Vec, radius float64) {
		k.grid.AddLine(len(k.strokes), from, to)
		k.strokes = append(k.strokes, stroke{from: from, to: to, radius: radius, link: i, node: none})
	}
	// A head counts as a disc at its barbs.
	addHead := func(tip, before geometry.Vec) {
		barbs := tip.Add(before.Sub(tip).Unit().Mul(headLength - headHalfWidth/2))
		add(barbs, barbs, headHalfWidth)
	}
	last := len(t.At) - 1
	for j := range last {
		add(t.At[j], t.At[j+1], 0)
	}
	if heads&scene.HeadAtStart != 0 {
		addHead(t.At[0], t.At[1])
	}
	if heads&scene.HeadAtEnd != 0 {
		addHead(t.At[last], t.At[last-1])
	}
}

// near returns the strokes that may be within reach of a box, until it is next called.
func (k *ink) near(box scene.Box, reach float64) []int {
	k.found = k.grid.Near(k.found[:0], box, reach)
	return k.found
}

// nearer returns the stroke's distance from a box, or least if it is no nearer than that.
func (s *stroke) nearer(box scene.Box, least float64) float64 {
	reach := least + s.radius
	if reach <= 0 || liesOutside(s.from.X, s.to.X, box.Min.X-reach, box.Max.X+reach) ||
		liesOutside(s.from.Y, s.to.Y, box.Min.Y-reach, box.Max.Y+reach) {
		return least
	}
	return min(least, s.distance(box))
}

// liesOutside reports whether a and b are both below low, or both above high.
func liesOutside(a, b, low, high float64) bool { return a < low && b < low || a > high && b > high }

func (s *stroke) distance(box scene.Box) float64 {
	if s.link == none {
		return printed.GapBetween(box, scene.Box{Min: s.from, Max: s.to}).Len() - s.radius
	}
	return printed.DistanceToLine(box, s.from, s.to) - s.radius
}

// within yields the strokes that are within reach of a box, and how far each is.
func (k *ink) within(box scene.Box, reach float64) iter.Seq2[*stroke, float64] {
	return func(yield func(*stroke, float64) bool) {
		beyond := math.Nextafter(reach, math.Inf(1))
		for _, j := range k.near(box, reach) {
			s := &k.strokes[j]
			if distance := s.nearer(box, beyond); distance <= reach && !yield(s, distance) {
				return
			}
		}
	}
}

// newGrid returns an empty grid over the layout.
func (l *Layout) newGrid() *printed.Grid {
	const leastSide = 2.5 // ems
	return printed.NewGrid(l.Frame.Min.Mul(l.Scale), l.Frame.Size().Mul(l.Scale), leastSide*l.room.Em)
}

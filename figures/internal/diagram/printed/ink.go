package printed

import (
	"iter"
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// An arrowhead on an ordinary link is about this large, in points.
const HeadLength, HeadHalfWidth = 5.4, 2.0

// None stands for the link or node of something that has no such thing.
const None = -1

// Stroke is a straight piece of a link, an arrowhead, or a body.
type Stroke struct {
	// from and to are the ends of a line, or opposite corners of a body's core. Ink reaches Radius beyond that.
	from, to   geometry.Vec
	Radius     float64
	Link, Node int
}

// Ink is what is drawn so far, as it is
type Ink struct {
	Strokes []Stroke
	grid    *Grid
	found   []int
}

// NewInk returns no ink yet, over an empty grid.
func NewInk(grid *Grid) *Ink { return &Ink{grid: grid} }

// AddBody adds a node that reaches radius beyond its core, and so fills bounds.
func (k *Ink) AddBody(v int, core, bounds scene.Box, radius float64) {
	k.grid.Add(len(k.Strokes), bounds)
	k.Strokes = append(k.Strokes, Stroke{from: core.Min, to: core.Max, Radius: radius, Link: None, Node: v})
}

// AddLink adds a link's line and arrowheads.
func (k *Ink) AddLink(i int, t Track, heads scene.Heads) {
	add := func(from, to geometry.Vec, radius float64) {
		k.grid.AddLine(len(k.Strokes), from, to)
		k.Strokes = append(k.Strokes, Stroke{from: from, to: to, Radius: radius, Link: i, Node: None})
	}
	// A head counts as a disc at its barbs.
	addHead := func(tip, before geometry.Vec) {
		barbs := tip.Add(before.Sub(tip).Unit().Mul(HeadLength - HeadHalfWidth/2))
		add(barbs, barbs, HeadHalfWidth)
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

// Near returns the strokes that may be within reach of a box, until it is next called.
func (k *Ink) Near(box scene.Box, reach float64) []int {
	k.found = k.grid.Near(k.found[:0], box, reach)
	return k.found
}

// Nearer returns the stroke's distance from a box, or least if it is no nearer than that.
func (s *Stroke) Nearer(box scene.Box, least float64) float64 {
	reach := least + s.Radius
	if reach <= 0 || liesOutside(s.from.X, s.to.X, box.Min.X-reach, box.Max.X+reach) ||
		liesOutside(s.from.Y, s.to.Y, box.Min.Y-reach, box.Max.Y+reach) {
		return least
	}
	return min(least, s.distance(box))
}

// liesOutside reports whether a and b are both below low, or both above high.
func liesOutside(a, b, low, high float64) bool { return a < low && b < low || a > high && b > high }

func (s *Stroke) distance(box scene.Box) float64 {
	if s.Link == None {
		return GapBetween(box, scene.Box{Min: s.from, Max: s.to}).Len() - s.Radius
	}
	return DistanceToLine(box, s.from, s.to) - s.Radius
}

// Within yields the strokes that are within reach of a box, and how far each is.
func (k *Ink) Within(box scene.Box, reach float64) iter.Seq2[*Stroke, float64] {
	return func(yield func(*Stroke, float64) bool) {
		beyond := math.Nextafter(reach, math.Inf(1))
		for _, j := range k.Near(box, reach) {
			s := &k.Strokes[j]
			if distance := s.Nearer(box, beyond); distance <= reach && !yield(s, distance) {
				return
			}
		}
	}
}

package diagram

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"sync"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// text is something to be written beside a link or a node, and where it may stand.
type text struct {
	link, node int
	size       geometry.Vec
	// options has the most usual first.
	options []option
	chosen  int
}

// option is a place for a text.
type option struct {
	place scene.Place
	// box is found when it is first considered, which most options never are.
	box scene.Box
	// fraction is how far along its link it is.
	fraction float64
	// oddness is what it pays for being less usual, and cost adds what it pays for the ink near it, once it is judged.
	oddness, cost float64
	judged        bool
	// faulty says that it touches ink, or could be taken to belong to something else.
	faulty bool
}

func (t *text) option() *option { return &t.options[t.chosen] }

// places returns the chosen place, and then others for layout to fall back on if a mark of the author's is in the way.
func (g *lettering) places(t *text) []scene.Place {
	const mostAmongMany = 4
	count := len(t.options)
	if g.many {
		count = min(count, mostAmongMany)
	}
	places := append(make([]scene.Place, 0, count), t.option().place)
	for _, faulty := range [...]bool{false, true} {
		for k, o := range t.options {
			if k != t.chosen && o.faulty == faulty && len(places) < count {
				o.place.LastResort = true
				places = append(places, o.place)
			}
		}
	}
	return places
}

// boxAt returns where a text of some size would be printed.
func (l *Layout) boxAt(place scene.Place, size geometry.Vec) scene.Box {
	// Layout sets even small letters below a point as if they were leastHeight ems tall.
	const leastHeight = 0.55
	size.Y = max(size.Y, leastHeight*l.room.Em)
	return place.Box(size, l.Scale)
}

// nodeText returns a text that stands beside a node.
func (l *Layout) nodeText(v int, size geometry.Vec) *text {
	// The kth place pays √k times this.
	const oddnessOfSecond = 3
	places := l.PlacesBeside(v)
	t := &text{link: none, node: v, size: size, options: make([]option, len(places))}
	body := l.Nodes[v].Body
	for k, place := range places {
		if !body.IsDisc() {
			// It stands off the outline where that faces its way, since a ray from the centre would cross a long body aslant.
			place.At = place.At.Nudge(body.facing(place.Side))
			place.Gap += body.Radius - body.rim(place.Side)
		}
		t.options[k] = option{place: place, oddness: oddnessOfSecond * math.Sqrt(float64(k))}
	}
	return t
}

// noteText returns a node's second text. It stands over or under a name that is beside the node,
// since alone in a corner it would look like a link's label.
func (l *Layout) noteText(v int, size geometry.Vec) *text {
	// It pays oddnessApart anywhere else, and closes up to the name by tuck points.
	const oddnessApart, tuck = 10, 0.4
	t := l.nodeText(v, size)
	nameSize := l.Nodes[v].besideSize()
	if nameSize == (geometry.Vec{}) {
		return t
	}
	for k := range t.options {
		t.options[k].oddness += oddnessApart
	}
	name := l.nodeText(v, nameSize).options[0]
	name.box = l.boxAt(name.place, nameSize)
	side := scene.Above
	if coarse(name.place.Side.Y) < 0 {
		side = scene.Below
	}
	middle := l.Centre(v).Nudge(name.box.Centre().Sub(l.Nodes[v].At.Mul(l.Scale)))
	stacked := scene.Place{At: middle, Side: side, Gap: float64(name.box.Size().Y/2) - tuck}
	t.options = slices.Insert(t.options, 0, option{place: stacked})
	return t
}

// station is a fraction of the way along a link, on its outer or its inner side.
type station struct {
	fraction, oddness float64
	inner             bool
}

// Stations are a stride apart, as a fraction of the link, for so many strides each way from its middle.
const (
	linkStride, linkStrides = 0.06, 6
	loopStride, loopStrides = 0.08, 3
	// The inner side of a curve is odder than that of a line.
	oddnessInsideLine, oddnessInsideCurve = 0.6, 4
	// Under Style.LabelsAbove, a label goes below a level link only as a last resort.
	oddnessBelowLevel = 12
)

// The stations of each sort of link, most usual first.
var (
	lineStations  = sync.OnceValue(func() []station { return stations(linkStride, linkStrides, oddnessInsideLine) })
	levelStations = sync.OnceValue(func() []station { return stations(linkStride, linkStrides, oddnessBelowLevel) })
	curveStations = sync.OnceValue(func() []station { return stations(linkStride, linkStrides, oddnessInsideCurve) })
	loopStations  = sync.OnceValue(func() []station {
		return slices.DeleteFunc(stations(loopStride, loopStrides, 0), func(s station) bool { return s.inner })
	})
)

// stations lists the middle and so many strides each way from it.
func stations(stride float64, strides int, oddnessInside float64) []station {
	// offCentre is paid for a whole link's length from the middle.
	const offCentre = 24
	var all []station
	for k := -strides; k <= strides; k++ {
		off := float64(float64(k) * stride)
		outer := station{fraction: 0.5 + off, oddness: float64(offCentre * math.Abs(off))}
		all = append(all, outer, station{fraction: outer.fraction, oddness: outer.oddness + oddnessInside, inner: true})
	}
	slices.SortStableFunc(all, func(a, b station) int { return cmp.Compare(a.oddness, b.oddness) })
	return all
}

// linkText returns a text that stands beside a link.
func (l *Layout) linkText(i int, size geometry.Vec) *text {
	route := printed.NewTrack(l.Routes[i], l.Scale)
	straight := len(route.Points) == 2
	chord := l.chord(l.Links[i].From, l.Links[i].To)
	offered, outer := loopStations(), 1.0
	switch {
	case straight && l.Style.LabelsAbove && chord.Y == 0:
		offered, outer = levelStations(), math.Copysign(1, chord.X)
	case straight:
		offered, outer = lineStations(), l.outerSide(i)
	case !l.Links[i].isLoop():
		offered, outer = curveStations(), l.outerSide(i)
	}
	t := &text{link: i, node: none, size: size, options: make([]option, len(offered))}
	var heading geometry.Vec
	for k, s := range offered {
		if k == 0 || !straight {
			heading = route.Heading(s.fraction, l.Scale)
		}
		place := scene.Place{At: route.Along(s.fraction), Side: heading.Left().Mul(outer), Gap: l.gapFrom(i)}
		if s.inner {
			place.Side = place.Side.Mul(-1)
		}
		t.options[k] = option{place: place, fraction: s.fraction, oddness: s.oddness}
	}
	return t
}

// coarse rounds a cost, so that rounding errors never choose between equals.
func coarse(cost float64) float64 { return math.Round(cost * meritGrain) }

// numberSize returns the room to keep for the number beside each link, which is in brackets if links have labels too.
func (l *Layout) numberSize() geometry.Vec {
	const digitWidth, digitHeight, bracketsWidth, bracketsHeight = 0.45, 0.62, 0.65, 0.9 // ems
	if !l.Style.Numbered {
		return geometry.Vec{}
	}
	size := geometry.Vec{X: float64(digitWidth * float64(len(strconv.Itoa(len(l.Links))))), Y: digitHeight}
	if l.labelled() {
		size = geometry.Vec{X: size.X + bracketsWidth, Y: bracketsHeight}
	}
	return size.Mul(l.room.Em)
}

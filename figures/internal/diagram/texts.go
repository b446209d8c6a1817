package diagram

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// text is something to be written beside a link or a node, and where it may stand.
type text struct {
	link, node int
	// options has the most usual first.
	options []option
	chosen  int
}

// option is a place for a text.
type option struct {
	place scene.Place
	box   scene.Box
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
func (t *text) places() []scene.Place {
	places := append(make([]scene.Place, 0, len(t.options)), t.option().place)
	for _, faulty := range [...]bool{false, true} {
		for k, o := range t.options {
			if k != t.chosen && o.faulty == faulty {
				o.place.LastResort = true
				places = append(places, o.place)
			}
		}
	}
	return places
}

func (l *Layout) newOption(place scene.Place, size geometry.Vec, oddness float64) option {
	// Layout sets even small letters below a point as if they were leastHeight ems tall.
	const leastHeight = 0.55
	size.Y = max(size.Y, leastHeight*l.room.Em)
	centre := place.At.Scaled(l.Scale).Add(place.Reach(size))
	return option{place: place, box: boxAround(centre, size.Mul(0.5)), oddness: oddness}
}

// nodeText returns a text that stands beside a node.
func (l *Layout) nodeText(v int, size geometry.Vec) *text {
	// The kth place pays √k times this.
	const oddnessOfSecond = 3
	places := l.PlacesBeside(v)
	t := &text{link: none, node: v, options: make([]option, len(places))}
	body := l.Nodes[v].Body
	for k, place := range places {
		if !body.IsDisc() {
			// It stands off the outline where that faces its way, since a ray from the centre would cross a long body aslant.
			place.At = place.At.Nudge(body.facing(place.Side))
			place.Gap += body.Radius - body.rim(place.Side)
		}
		t.options[k] = l.newOption(place, size, oddnessOfSecond*math.Sqrt(float64(k)))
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
	side := scene.Above
	if coarse(name.place.Side.Y) < 0 {
		side = scene.Below
	}
	middle := l.Centre(v).Nudge(name.box.Centre().Sub(l.Nodes[v].At.Mul(l.Scale)))
	stacked := scene.Place{At: middle, Side: side, Gap: float64(name.box.Size().Y/2) - tuck}
	t.options = slices.Insert(t.options, 0, l.newOption(stacked, size, 0))
	return t
}

// How far along a link or a loop its text may stand, from the middle outwards.
var (
	linkFractions = []float64{0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8, 0.14, 0.86}
	loopFractions = []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74}
)

// linkText returns a text that stands beside a link.
func (l *Layout) linkText(i int, size geometry.Vec) *text {
	// A text pays offCentre for a whole link's length from the middle, and these on the inner side of a line and of a curve.
	const offCentre, insideLine, insideCurve = 24, 0.6, 4
	route := newTrack(l.Routes[i], l.Scale)
	fractions, outer, sides := loopFractions, 1.0, []float64{0}
	if !l.Links[i].isLoop() {
		fractions, outer, sides = linkFractions, l.outerSide(i), []float64{0, insideCurve}
		if len(route.points) == 2 {
			sides[1] = insideLine
		}
	}
	t := &text{link: i, node: none, options: make([]option, 0, len(fractions)*len(sides))}
	for _, fraction := range fractions {
		place := scene.Place{At: route.along(fraction), Side: route.heading(fraction, l.Scale).Left().Mul(outer), Gap: l.Style.LabelGap}
		for _, side := range sides {
			o := l.newOption(place, size, side+float64(offCentre*math.Abs(fraction-0.5)))
			o.fraction = fraction
			t.options = append(t.options, o)
			place.Side = place.Side.Mul(-1)
		}
	}
	slices.SortStableFunc(t.options, func(a, b option) int { return cmp.Compare(coarse(a.oddness), coarse(b.oddness)) })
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

// Package lanes stacks arrows, pointers, braces and bars beside a row of cells, so that none touches another.
// Kinds use it for what they draw, and annotate for the author's marks, which go beyond the kind's.
package lanes

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Form is what an item is. The earlier forms stand nearer to the cells.
type Form uint8

// The forms.
const (
	Pointer Form = iota // a short arrow from a name to a cell
	Arrow               // from one cell to another
	Span                // a brace or a bar
	Tag                 // a text alone, in line with a cell
)

// Item is something to be given a lane.
type Item struct {
	Form Form
	// From and To are in steps along the row: the middles of cells, or the ends of a span from left to right.
	From, To float64
	// Label is the printed size of its text, or zero.
	Label geometry.Vec
	// Stems are the middles of the cells at which arrows point from a bar.
	Stems []float64
}

// Slot is where an item goes.
type Slot struct {
	// Start and End are its ends nearest to the cells.
	Start, End scene.Point
	// Path is a bar, or an arrow that wants a head at its end.
	Path scene.Path
	// Stems are the arrows from a bar, which want heads at their ends.
	Stems []scene.Path
	// Places are for its label, best first.
	Places []scene.Place
	// Room is what it takes, label and all.
	Room scene.Stretch
}

// Printed sizes, in points.
const (
	footGap     = 1.2 // from an arrow to what it points at
	laneGap     = 3   // from one lane to the next
	sideGap     = 2.4 // between neighbours in a lane
	spanInset   = 1.3 // at each end, so that spans of neighbouring cells share a lane
	spanDepth   = 5.1 // a brace's, which is the deeper
	barDepth    = 3
	shortestLeg = 8.5
	shaftLength = 8.5
	stemLength  = 12 // enough for a thick arrow to show its shaft
	labelGap    = 3
	portPitch   = 5  // between arrows that end at one cell
	portSpread  = 11 // the most that all of those take
	cornerCurve = 4
)

// How deep, in points, one lane of each form is without its text.
const (
	PointerDepth = footGap + shaftLength + labelGap
	ArrowDepth   = footGap + shortestLeg
	SpanDepth    = laneGap + spanDepth + labelGap
)

// stack holds the items of one shore as they are placed.
type stack struct {
	scene.Shore
	scale float64
	items []Item
	slots []Slot
	// placed lists the items that have slots.
	placed   []int
	together func(a, b int) bool
}

// Stack gives each item a slot, at a scale. Together says whether two are ever seen at once; nil means that all are.
func Stack(shore scene.Shore, items []Item, scale float64, together func(a, b int) bool) []Slot {
	if together == nil {
		together = func(int, int) bool { return true }
	}
	s := stack{Shore: shore, scale: scale, items: items, slots: make([]Slot, len(items)), together: together}
	order := integer.Indexes(len(items))
	slices.SortFunc(order, s.compare)
	for _, i := range order {
		switch items[i].Form {
		case Pointer:
			s.slots[i] = s.pointer(i)
		case Arrow:
			s.slots[i] = s.arrow(i)
		case Span:
			s.slots[i] = s.span(i)
		case Tag:
			s.slots[i] = s.tag(i)
		}
		s.placed = append(s.placed, i)
	}
	return s.slots
}

// compare puts the shorter of two items nearer to the cells, so that those which nest do not cross.
func (s *stack) compare(a, b int) int {
	length := func(item Item) float64 {
		if item.Form == Pointer {
			return item.Label.X
		}
		return math.Abs(item.To - item.From)
	}
	return cmp.Or(cmp.Compare(s.items[a].Form, s.items[b].Form), cmp.Compare(length(s.items[a]), length(s.items[b])), a-b)
}

// at returns the point of the shore at x steps.
func (s *stack) at(x float64) scene.Point { return scene.At(x, s.Y) }

func (s *stack) out(p scene.Point, depth float64) scene.Point { return p.Nudge(s.Out.Mul(depth)) }

func (s *stack) x(p scene.Point) float64 { return p.Scaled(s.scale).X }

// floor returns how deep the lanes are filled along a stretch. An arrow's leg may cross other arrows, and nothing else.
func (s *stack) floor(item int, along scene.Stretch, isLeg bool) float64 {
	depth := 0.0
	consider := func(taken scene.Stretch) {
		if s.x(taken.From) < s.x(along.To)+sideGap && s.x(along.From) < s.x(taken.To)+sideGap {
			depth = max(depth, taken.Depth)
		}
	}
	for _, taken := range s.Taken {
		consider(taken)
	}
	for _, other := range s.placed {
		if s.together(item, other) && (!isLeg || s.items[other].Form != Arrow) {
			consider(s.slots[other].Room)
		}
	}
	return depth
}

// foot returns the depth at which an arrow may end, over a point of the shore.
func (s *stack) foot(item int, p scene.Point) float64 {
	return s.floor(item, scene.Stretch{From: p, To: p}, true) + footGap
}

// covering returns the stretch between two points, widened to hold a label over its middle.
func (s *stack) covering(a, b scene.Point, label geometry.Vec) scene.Stretch {
	if s.x(a) > s.x(b) {
		a, b = b, a
	}
	if label.X <= s.x(b)-s.x(a) {
		return scene.Stretch{From: a, To: b}
	}
	middle := a.Lerp(b, 0.5)
	half := scene.Fixed(label.X, 0).Mul(0.5)
	return scene.Stretch{From: middle.Sub(half), To: middle.Add(half)}
}

func labelDepth(label geometry.Vec) float64 {
	if label.X == 0 {
		return 0
	}
	return labelGap + label.Y
}

func (s *stack) pointer(i int) Slot {
	item := s.items[i]
	at := s.at(item.From)
	room := s.covering(at, at, item.Label)
	foot := s.foot(i, at)
	level := max(foot+shaftLength, s.floor(i, room, false))
	room.Depth = level + labelDepth(item.Label)
	tail, tip := s.out(at, level), s.out(at, foot)
	return Slot{Start: tail, End: tip, Path: scene.Polyline(tail, tip), Places: []scene.Place{{At: tail, Side: s.Out}}, Room: room}
}

func (s *stack) tag(i int) Slot {
	item := s.items[i]
	at := s.at(item.From)
	room := s.covering(at, at, item.Label)
	level := s.floor(i, room, false)
	room.Depth = level + labelDepth(item.Label)
	foot := s.out(at, level)
	return Slot{Start: foot, End: foot, Places: []scene.Place{{At: foot, Side: s.Out}}, Room: room}
}

func (s *stack) span(i int) Slot {
	item := s.items[i]
	inset := scene.Fixed(spanInset, 0)
	from, to := s.at(item.From).Add(inset), s.at(item.To).Sub(inset)
	room := s.covering(from, to, item.Label)
	level := s.floor(i, room, false) + laneGap
	for _, x := range item.Stems {
		level = max(level, s.stemFoot(x)+stemLength-barDepth)
	}
	room.Depth = level + spanDepth + labelDepth(item.Label)
	slot := Slot{Start: s.out(from, level), End: s.out(to, level), Room: room}
	slot.Path, slot.Places = Bar(slot.Start, slot.End, s.Out)
	for _, x := range item.Stems {
		slot.Stems = append(slot.Stems, scene.Polyline(s.out(s.at(x), level+barDepth), s.out(s.at(x), s.stemFoot(x))))
	}
	return slot
}

// stemFoot returns the depth at which an arrow from a bar ends. It crosses other marks, and stops at what the kind drew.
func (s *stack) stemFoot(x float64) float64 {
	bare := stack{Shore: s.Shore, scale: s.scale}
	return bare.foot(0, s.at(x))
}

// Bar returns a square bracket that stands out from two points, and the place of its label.
func Bar(start, end scene.Point, out geometry.Vec) (scene.Path, []scene.Place) {
	rise := out.Mul(barDepth)
	path := scene.Polyline(start, start.Nudge(rise), end.Nudge(rise), end)
	return path, []scene.Place{{At: start.Lerp(end, 0.5).Nudge(rise), Side: out}}
}

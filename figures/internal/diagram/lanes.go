package diagram

import (
	"math"

	"bookfig/geometry"
)

// laneWidth returns how far apart the links of a bundle must be for a label between two to belong plainly to one.
// It is 0 if their labels can all stand outside.
func (l *Layout) laneWidth(bundle []int) float64 {
	// white is what lies on both sides of the label together, in ems.
	const white = 1.05
	first := l.Links[bundle[0]]
	if len(bundle) <= 2 || first.isLoop() {
		return 0
	}
	heading := l.chord(first.From, first.To).Unit()
	across := geometry.Vec{X: math.Abs(heading.Y), Y: math.Abs(heading.X)}
	widest := 0.0
	for _, i := range bundle {
		widest = max(widest, l.Links[i].LabelSize.Dot(across), l.numberSize().Dot(across))
	}
	if widest == 0 {
		return 0
	}
	return widest + l.Style.LabelGap + float64(white*l.room.Em)
}

// stepForLanes lengthens parallel links until they can open that far without bulging.
func (l *Layout) stepForLanes() float64 {
	const lengthPerWidth, mostLanes = 2.1, 5
	step := 0.0
	for _, bundle := range l.bundles {
		if lane, link := l.laneWidth(bundle), l.Links[bundle[0]]; lane > 0 {
			width := lane * float64(min(len(bundle)-1, mostLanes))
			step = max(step, lengthPerWidth*width/l.chord(link.From, link.To).Len())
		}
	}
	return step
}

// openLanes returns a fan whose links are a lane apart.
func (r router) openLanes(f fan, lane float64) fan {
	length := r.chord(f.ends[0], f.ends[1]).Len() * r.Scale
	// An arc that leaves at θ stands tan(θ/2) of half its chord off that chord.
	f.spread = 2 * geometry.Vec{X: length, Y: lane * float64(f.count-1)}.Angle()
	return r.lean(f)
}

// lean turns a fan, and narrows it if it must, to keep off the links on each side.
func (r router) lean(f fan) fan {
	// A fan takes up to elbowShare of the angle to the next link, and never more than widest degrees.
	const elbowShare, widest = 0.4, 80
	left, right := r.elbowRoom(f.ends)
	left, right = min(widest, elbowShare*left), min(widest, elbowShare*right)
	if left == right {
		f.spread = min(f.spread, left)
		return f
	}
	f.spread = min(f.spread, (left+right)/2)
	f.middle = min(max(0, f.spread-right), left-f.spread)
	return f
}

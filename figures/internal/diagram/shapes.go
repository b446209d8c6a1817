package diagram

import (
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Shape is a sort of body, by the name that authors use.
type Shape string

// The shapes. A dot never holds its name. The others are small if they are given none to hold.
const (
	DotShape Shape = "dot"
	// RingShape is round for a symbol, drawn out for a word, and a rounded box for several lines.
	RingShape Shape = "ring"
	// CircleShape is round whatever it holds.
	CircleShape Shape = "circle"
	BoxShape    Shape = "box"
	// NoShape is not drawn, but keeps links off the name.
	NoShape Shape = "none"
)

// Name is the printed size of a text in points, and how many lines it has. It is zero if there is no text.
type Name struct {
	Size  geometry.Vec
	Lines int
}

// MeasureName measures the text of a node.
func MeasureName(text string, room scene.Room) Name {
	if text == "" {
		return Name{}
	}
	name := Name{Size: room.Measure(text, scene.Text), Lines: 1}
	for k, stretch := range strings.Split(strings.ReplaceAll(text, `\$`, ""), "$") {
		if inMaths := k%2 == 1; !inMaths {
			name.Lines += strings.Count(stretch, `\\`) + strings.Count(strings.TrimRight(stretch, "\n"), "\n")
		}
	}
	return name
}

// Sizes of bodies, in ems.
const (
	dotRadius       = 0.24
	hollowRadius    = 0.3
	discRadius      = 0.55
	leastRingRadius = 0.8
	// A ring clears its name by these: above and below, at the sides, and at the ends if it is stretched.
	ringHeadroom, ringSideroom, ringEndroom = 0.25, 0.32, 0.55
	// A box, or a ring round several lines, clears them by these. That ring's corners have a radius of tallCorner.
	boxHeadroom, boxSideroom, tallCorner = 0.42, 0.5, 0.7
	leastBoxHalf                         = 0.75
	// A circle clears the corners of its name by circleRoom, and grows by up to circleSlack to match a larger one.
	circleRoom, circleSlack = 0.2, 0.9
	// wordWidth is the width from which a name stretches its own ring instead of enlarging them all.
	wordWidth = 1.7
	// The round ends of a bare name's body start bareInset within the name.
	bareRadius, bareInset = 0.65, 0.3
)

// Dot returns the usual body of a node that holds no name.
func Dot(em float64) Body { return Body{Radius: float64(dotRadius * em)} }

// Disc returns a body large enough to show a colour or a hatching.
func Disc(em float64) Body { return Body{Radius: float64(discRadius * em)} }

// Bodies returns a body of each shape, to hold the name that goes with it. A zero name is one that stands outside.
// Bodies of one shape match in size as far as their names allow.
func Bodies(shapes []Shape, held []Name, em float64) []Body {
	ringRadius, boxHalf := leastRingRadius*em, leastBoxHalf*em
	for v, name := range held {
		switch {
		case name.Lines != 1:
		case shapes[v] == BoxShape:
			boxHalf = max(boxHalf, float64(name.Size.Y/2)+float64(ringHeadroom*em))
		case shapes[v] == RingShape || shapes[v] == CircleShape:
			ringRadius = max(ringRadius, leastRing(name.Size, em))
		}
	}
	holdsNames := map[Shape]bool{}
	for v, name := range held {
		holdsNames[shapes[v]] = holdsNames[shapes[v]] || name.Lines > 0
	}
	bodies := make([]Body, len(held))
	for v, name := range held {
		switch shape := shapes[v]; {
		case shape == DotShape || !holdsNames[shape]:
			bodies[v] = small(shape, em)
			continue
		case shape == NoShape:
			bodies[v] = bare(name, em)
		case shape == BoxShape:
			bodies[v] = box(name, boxHalf, em)
		case shape == CircleShape:
			bodies[v].Radius = max(ringRadius, float64(name.Size.Len()/2)+float64(circleRoom*em))
		default:
			bodies[v] = ring(name, ringRadius, em)
		}
		bodies[v].Lines = name.Lines
	}
	matchCircles(shapes, bodies, em)
	return bodies
}

func small(shape Shape, em float64) Body {
	switch shape {
	case RingShape:
		return Body{Radius: hollowRadius * em}
	case CircleShape:
		return Disc(em)
	case BoxShape:
		return Body{Stretch: hollowRadius * em, Rise: hollowRadius * em}
	default:
		return Dot(em)
	}
}

// leastRing returns the radius that a name of one line asks of all rings.
func leastRing(size geometry.Vec, em float64) float64 {
	radius := float64(size.Y/2) + float64(ringHeadroom*em)
	if size.X < wordWidth*em {
		radius = max(radius, float64(size.X/2)+float64(ringSideroom*em))
	}
	return radius
}

func ring(name Name, radius, em float64) Body {
	switch {
	case name.Lines > 1:
		half, corner := box(name, radius, em).Half(), float64(tallCorner*em)
		return Body{Radius: corner, Stretch: half.X - corner, Rise: half.Y - corner}
	case name.Size.X >= wordWidth*em:
		return Body{Radius: radius, Stretch: max(0, float64(name.Size.X/2)+float64(ringEndroom*em)-radius)}
	}
	return Body{Radius: radius}
}

// box returns a box that is at least a square of the given half side.
func box(name Name, half, em float64) Body {
	body := Body{Stretch: max(half, float64(name.Size.X/2)+float64(boxSideroom*em)), Rise: half}
	if name.Lines > 1 {
		body.Rise = max(half, float64(name.Size.Y/2)+float64(boxHeadroom*em))
	} else if float64(name.Size.X/2)+float64(ringHeadroom*em) < half {
		body.Stretch = half
	}
	return body
}

func bare(name Name, em float64) Body {
	body := Body{Radius: bareRadius * em, Stretch: max(0, float64(name.Size.X/2)-float64(bareInset*em))}
	if name.Lines > 1 {
		body.Rise = max(0, float64(name.Size.Y/2)-float64(bareInset*em))
	}
	return body
}

// matchCircles gives circles the size of the largest, unless that is far more than they need.
func matchCircles(shapes []Shape, bodies []Body, em float64) {
	largest := 0.0
	for v, body := range bodies {
		if shapes[v] == CircleShape {
			largest = max(largest, body.Radius)
		}
	}
	for v, body := range bodies {
		if shapes[v] == CircleShape && largest-body.Radius < circleSlack*em {
			bodies[v].Radius = largest
		}
	}
}

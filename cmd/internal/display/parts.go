package display

import (
	"math"
	"strconv"
	"strings"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/internal/lazy"
)

// Point is a place on a picture, in points from its top left corner.
type Point [2]float64

// Part is something that a mark can name.
type Part struct {
	// Name is its anchor, with its panel if there are several, and YAML the same as it must be typed in a spec.
	Name string `json:"name"`
	YAML string `json:"yaml"`
	At   Point  `json:"at"`
	// Outline is empty for a point. Area says that it is closed.
	Outline []Point `json:"outline"`
	Area    bool    `json:"area"`
	// Radius is that of the dot or ring at a point.
	Radius float64 `json:"radius,omitempty"`
	// More holds the other lines of an outline that has several, such as those round holes.
	More [][]Point `json:"more,omitempty"`
}

func parts(anchors []figures.Anchor) []Part {
	all := make([]Part, len(anchors))
	for i, a := range anchors {
		all[i] = Part{Name: a.Address, YAML: inYAML(a.Address), At: rounded(a.At), Outline: line(a.Outline), Area: a.Area, Radius: a.Radius}
		for _, other := range a.OtherOutlines {
			all[i].More = append(all[i].More, line(other))
		}
	}
	return all
}

// plainWords matches what YAML reads as it stands, within braces or without.
var plainWords = lazy.Regexp(`^\pL[\pL\pN_.+/-]*( [\pL\pN_.+/-]+)*$`)

func inYAML(name string) string {
	if plainWords().MatchString(name) && !strings.EqualFold(name, "null") {
		return name
	}
	// YAML has each of Go's escapes.
	return strconv.Quote(name)
}

func line(through []geometry.Vec) []Point {
	points := make([]Point, len(through))
	for i, v := range through {
		points[i] = rounded(v)
	}
	return points
}

func rounded(v geometry.Vec) Point {
	const perPoint = 100
	return Point{math.Round(v.X*perPoint) / perPoint, math.Round(v.Y*perPoint) / perPoint}
}

package annotate

import "bookfig/figures/internal/tokens"

// Sort is one of the things that a mark can be.
type Sort struct {
	Name, Doc, Help string
	// Extra lists the keys that it takes besides style, label, side, shift, view, steps and front.
	Extra []string
	draw  func(*Overlay, *Mark) error
}

// Sorts lists the marks. Label is last: a mark is a label only if it is nothing else.
func Sorts() []Sort {
	return []Sort{
		{
			Name: "dot", Doc: "an anchor, a list of them, or {x: 0..5, y: 0..5}", Help: "a dot at each",
			Extra: []string{"radius", "labels"}, draw: (*Overlay).dot,
		},
		{
			Name: "line", Doc: "two or more anchors", Help: "a line through their middles",
			Extra: []string{"bend", "ends", "ticks", "labels", "each"}, draw: (*Overlay).line,
		},
		{
			Name: "arrow", Doc: "two or more anchors", Help: "an arrow that stops at what it points to",
			Extra: []string{"bend", "both", "hops", "labels", "each"}, draw: (*Overlay).line,
		},
		{
			Name: "curve", Doc: "two or more anchors", Help: "a smooth curve through them; one given twice running is a corner",
			Extra: []string{"closed", "ends", "each"}, draw: (*Overlay).curve,
		},
		{
			Name: "polygon", Doc: "three or more anchors, centres with sides and radius, or [centre, corner] with sides",
			Help:  "a closed polygon; with sides, a regular one",
			Extra: []string{"sides", "radius", "turn", "ticks", "labels", "each"}, draw: (*Overlay).polygon,
		},
		{
			Name: "rectangle", Doc: "[corner, corner], areas such as cells, or centres with a size", Help: "an exact rectangle",
			Extra: []string{"size", "turn", "labels", "each"}, draw: (*Overlay).rectangle,
		},
		{
			Name: "ellipse", Doc: "an anchor, or a list of them", Help: "an ellipse about each; without radii, one round them all",
			Extra: []string{"radii", "turn", "labels", "each"}, draw: (*Overlay).ellipse,
		},
		{
			Name: "circle", Doc: "an anchor, [centre, point on the circle], or three points on it",
			Help:  "a circle; without a radius it rings the anchor",
			Extra: []string{"radius", "each"}, draw: (*Overlay).circle,
		},
		{
			Name: "arc", Doc: "[centre, from, to], or a centre with radius and angles", Help: "an arc, anticlockwise",
			Extra: []string{"radius", "angles", "ends", "ticks", "each"}, draw: (*Overlay).arc,
		},
		{
			Name: "sector", Doc: "[centre, from, to], or a centre with radius and angles", Help: "a slice of a disc, anticlockwise",
			Extra: []string{"radius", "angles", "each"}, draw: (*Overlay).sector,
		},
		{
			Name: "angle", Doc: "[A, B, C]", Help: "the smaller angle at B; a right angle gets a square",
			Extra: []string{"radius", "ticks", "each"}, draw: (*Overlay).angle,
		},
		{
			Name: "brace", Doc: "one or two anchors", Help: "a curly brace that spans them",
			Extra: []string{"upright", "each"}, draw: (*Overlay).brace,
		},
		{
			Name: "bar", Doc: "one or two anchors",
			Help:  "a square bracket that spans them; beside a row, an end may be an arrow to its cell",
			Extra: []string{"upright", "ends", "each"}, draw: (*Overlay).brace,
		},
		{
			Name: "box", Doc: "an anchor, or a list of them", Help: "a padded box with round corners, round them all",
			Extra: []string{"each"}, draw: (*Overlay).box,
		},
		tokenSort(tokens.Counters, "counters or stars, between bars or in boxes", tokens.RoomKey),
		tokenSort(tokens.Dots, "a pattern of dots"),
		tokenSort(tokens.Pips, "dice or dominoes", "upright"),
		tokenSort(tokens.Tiles, "squares or hexagons side by side, which may hold text", "sides"),
		tokenSort(tokens.Rectangles, "rectangles packed by their sizes"),
		tokenSort(tokens.Intervals, "bars along the x axis, in rows; those that overlap are stacked"),
		{
			Name: "edit", Doc: "an anchor, or a list of them",
			Help:  "restyles, reshapes or relabels what the kind drew, or nudges its label",
			Extra: []string{"pointer", "shape", "bend", "labels"}, draw: (*Overlay).edit,
		},
		{
			Name: "label", Doc: "text", Help: "text at an anchor, or the label of another mark",
			Extra: []string{"at", "pointer"}, draw: (*Overlay).label,
		},
	}
}

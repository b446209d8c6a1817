package values

// OtherNames has what to write for the words that other programs, or everyday speech, have for a mark.
func OtherNames() map[string]string {
	return map[string]string{
		"triangle": "polygon: [A, B, C]",
		"square":   "rectangle: [corner, corner], or polygon: [centre, corner] with sides: 4",
		"hexagon":  "polygon: [centre, corner] with sides: 6",
		"segment":  "line: [A, B]",
		"ray":      "line: [A, B] with ends: [none, arrow]",
		"vector":   "arrow: [A, B]",
		"point":    "dot: A",
		"oval":     "ellipse: A",
		"text":     "label: TEXT",
		"die":      "pips: 5",
		"dice":     "pips: 3 4",
		"domino":   "pips: [6, 2]",
		"stars":    "counters: '**|*'",
		"cells":    "tiles: 3x4",
		"hexagons": "tiles: 3x4 with sides: 6",
		"interval": "intervals: 1..3 2..5",
		"tasks":    "intervals: 1..3:A 2..5:B",
		"gantt":    "intervals: Ann 1..3 / Bo 2..5",
		"squares":  "tiles: 3x4, or rectangles: '3 2 / 1 1'",
	}
}

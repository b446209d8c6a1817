package legibility

import "fmt"

// shapes draws on a triangle, and on points that are built from it.
func shapes(d dice) string {
	points := fmt.Sprintf("A: [0, 0], B: [%d, 0], C: [%d, %d], F: foot C A B, M: midpoint B C, D: move C A B",
		d.between(3, 9), d.between(1, 8), d.between(1, 6))
	marks := several(d.between(1, 4), ", ", func(int) string {
		return fmt.Sprintf("{%s}", d.pick(
			"polygon: [A, B, C], labels: [c, a, base], ticks: [1, 2, 0]",
			"angle: [B, A, C], label: '$2x + 10$'",
			"angle: [A, C, B], label: y, ticks: 2",
			"rectangle: [A, D], label: area",
			"polygon: [B, M], sides: 6, label: six",
			"ellipse: [C, D], label: S",
			"circle: [A, B, C]",
			"sector: A, radius: 2, angles: [90, 130], label: '1/9'",
			"curve: [A, B, D, C], closed: true, front: true, label: land",
			"line: [C, F], ends: [open, arrow], label: h",
			"brace: [A, C], upright: true, label: rise",
			"dot: [F, M], labels: [foot, middle], style: white",
		))
	})
	return fmt.Sprintf("points: {%s}, names: %s, annotate: [%s]", points, d.flag(), marks)
}

// tokens lays sets of small things in a row.
func tokens(d dice) string {
	symbols := func(separator string, choices ...string) string {
		return several(d.between(1, 7), separator, func(int) string { return d.pick(choices...) })
	}
	marks := several(d.between(1, 3), ", ", func(int) string {
		set := d.pick(
			fmt.Sprintf("counters: 'o%s'", symbols("", "o", "x", "*", "|", "7", "W")),
			fmt.Sprintf("dots: %s %d", d.pick("triangle", "square", "pentagon", "centred hexagon"), d.between(1, 7)),
			fmt.Sprintf("pips: %d-%d, upright: %s", d.between(0, 9), d.between(0, 9), d.flag()),
			fmt.Sprintf("tiles: 'o o / %s', sides: %s", symbols(" ", "o", "x", ".", "12", "stop"), d.pick("4", "6")),
			fmt.Sprintf("rectangles: '%s'", symbols(" ", "1:1", "2:two", "3x1:ab", "4")),
			fmt.Sprintf("intervals: 'row %s'", symbols(" ", "1..3", "2..6:two", "6..7:ab", "0..9")),
		)
		return fmt.Sprintf("{%s%s}", set, d.pick("", ", label: a set", ", label: n, side: left"))
	})
	return fmt.Sprintf("annotate: [%s]", marks)
}

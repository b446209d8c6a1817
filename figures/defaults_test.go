package figures_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
)

func TestALabelOnADarkTintIsWhite(t *testing.T) {
	const vertex = "{kind: graph, edges: 1-2, names: inside, annotate: [{edit: vertex 1, style: {fill: %d%%}}], %s}"
	for _, c := range []struct {
		tint int
		keys string
		want uint8
	}{
		{70, "edition: 2", 0},
		{56, "edition: 2", 0},
		{50, "edition: 2", 100},
		{70, "edition: 1", 100},
		{70, "edition: 2, theme: {profile: ams}", 100},
	} {
		name, _ := drawSpec(t, fmt.Sprintf(vertex, c.tint, c.keys)).label("1")
		if name.Fill.Light != output.Tint(c.want) {
			t.Errorf("on %d%% with %s, the name is %v", c.tint, c.keys, name.Fill.Light)
		}
	}
}

func TestAColourFillsCells(t *testing.T) {
	const colour = "edition: 2, theme: {colour: rgb}, annotate: [{edit: %s, style: %s}]}"
	for _, c := range [][2]string{
		{"{kind: array, values: 1 2 3, ", "cell 2"},
		{"{kind: board, size: 3, shade: chess, ", "cell 2 2"},
		{"{kind: board, size: 3, ", "row 2"},
		{"{kind: board, size: 4, blocks: 2, ", "block 2"},
	} {
		coloured := pixelsOf(t, drawSpec(t, c[0]+fmt.Sprintf(colour, c[1], "red")).Picture, output.Light)
		filled := pixelsOf(t, drawSpec(t, c[0]+fmt.Sprintf(colour, c[1], "{fill: red}")).Picture, output.Light)
		if differ(coloured, filled) {
			t.Errorf("red does not fill %s of %s…}", c[1], c[0])
		}
	}
}

func TestABoxRoundADrawingClearsItsDots(t *testing.T) {
	const dots = "{dot: [[0, 0], [3, 2]], radius: 4pt}, "
	round := drawSpec(t, drawingOf(dots+"{box: figure}")).Drawing
	want := drawSpec(t, drawingOf(dots+"{box: [[0, 0], [3, 2]]}")).Drawing
	checkNear(t, "the width", round.Width, want.Width, 0.01)
	checkNear(t, "the height", round.Height, want.Height, 0.01)
}

func TestStaggeredRowsMakeEquilateralTriangles(t *testing.T) {
	for keys, want := range map[string]float64{
		"edition: 2, edges: a-b-c-a b-d-e-b c-e-f-c": math.Sqrt(3) / 2,
		"edition: 1, edges: a-b-c-a b-d-e-b c-e-f-c": 1,
		"edition: 2, edges: a-b a-c b-d b-e c-f":     1,
	} {
		d := drawSpec(t, "{kind: graph, rows: [a, b c, d e f], "+keys+"}")
		drop := d.anchor("vertex b").Y - d.anchor("vertex a").Y
		checkNear(t, keys+": the drop", drop/(d.anchor("vertex c").X-d.anchor("vertex b").X), want, 0.005)
	}
}

func TestATallGraphLiesDown(t *testing.T) {
	kite := drawSpec(t, "{kind: graph, edition: 2, edges: a-b-c-d-e-f-c}").Drawing
	if kite.Height > kite.Width {
		t.Errorf("a kite with a tail is %.0f wide and %.0f high", kite.Width, kite.Height)
	}
	house := drawSpec(t, "{kind: graph, edition: 2, edges: a-b-c-d-a-e-b}").Drawing
	if house.Height < house.Width {
		t.Errorf("a house is %.0f wide and %.0f high", house.Width, house.Height)
	}
}

func TestStaggeredRowsMakeSquares(t *testing.T) {
	for keys, want := range map[string]float64{
		"edition: 2, rows: [a b, o, d c]":    1,
		"edition: 2, columns: [a b, o, d c]": 1,
		"edition: 1, rows: [a b, o, d c]":    2,
	} {
		d := drawSpec(t, "{kind: graph, edges: a-b-c-d-a-o-c, "+keys+"}")
		side := func(to string) float64 { return d.anchor(to).Sub(d.anchor("vertex a")).Len() }
		checkNear(t, keys+": the proportion", side("vertex d")/side("vertex b"), want, 0.005)
	}
}

func TestAWhiteVertexShows(t *testing.T) {
	const white = "{kind: graph, vertices: a b, edges: a-b, names: none, annotate: [{edit: vertex a, style: white}], edition: %d}"
	first := strokesIn(drawSpec(t, fmt.Sprintf(white, 1)).Picture)
	second := strokesIn(drawSpec(t, fmt.Sprintf(white, 2)).Picture)
	if second <= first {
		t.Errorf("it has %d strokes, and had %d in edition 1", second, first)
	}
}

func TestATitleStandsOff(t *testing.T) {
	const titled = "{kind: board, size: 3, annotate: [{label: title, at: figure}], edition: %d}"
	first, second := drawSpec(t, fmt.Sprintf(titled, 1)).Drawing, drawSpec(t, fmt.Sprintf(titled, 2)).Drawing
	checkNear(t, "the added gap", second.Height-first.Height, 4, 0.01)
}

func TestALinePausesAtRings(t *testing.T) {
	const rings = "{kind: graph, edition: 2, edges: a-b-c-d-a, names: inside, annotate: [%s]}"
	checkSamePicture(t, fmt.Sprintf(rings, "{line: [vertex a, vertex b, vertex c]}"),
		fmt.Sprintf(rings, "{line: [vertex a, vertex b]}, {line: [vertex b, vertex c]}"))
	d := drawSpec(t, drawingOf("{dots: OO/OO}, {line: [dot 1, dot 2, dot 4], style: thick}"))
	if gap := nearestTo(d.lastPath(false), d.anchor("dot 2")); gap < 2 {
		t.Errorf("the line comes within %.1f pt of a hollow dot's middle", gap)
	}
}

func TestAColourIsAStyle(t *testing.T) {
	const cell = "{kind: array, edition: 2, theme: {colour: rgb}, values: 1 2, annotate: [{edit: cell 1, style: %s}]}"
	for _, colour := range []string{"red 30%", "20%", "'#ffcc00'"} {
		checkSamePicture(t, fmt.Sprintf(cell, colour), fmt.Sprintf(cell, "{colour: "+colour+"}"))
	}
	figuretest.CheckFault(t, fmt.Sprintf(cell, "red 130%"), "expected a percentage from 0% to 100%")
	figuretest.CheckFault(t, fmt.Sprintf(cell, "red dashed"), "unknown style")
}

func TestBoxesOfCountersAreAlike(t *testing.T) {
	d := drawSpec(t, drawingOf("{counters: ['[xx][]', '[][x]']}"))
	checkNear(t, "the second box of each row", d.anchor("group 4").X, d.anchor("group 2").X, 0.01)
	checkNear(t, "a lone counter", d.anchor("counter 3").X, d.anchor("group 4").X, 0.01)
	checkSamePicture(t, "{kind: drawing, each: {counters: ['[xx][]', '[x][x]']}}",
		"{kind: drawing, panels: [{annotate: {counters: '[xx][]'}}, {annotate: {counters: '[x][x]', room: 2}}]}")
	checkSamePicture(t, drawingOf("{counters: '[][]', room: 5}"), drawingOf("{counters: '[. . . . .][. . . . .]'}"))
}

func TestACurveDoesNotBalloon(t *testing.T) {
	d := drawSpec(t, "{kind: drawing, unit: 20pt, annotate: [{curve: [[1, 0], [0, 0], [0, 8]]}]}").Drawing
	if d.Width > 2*20 {
		t.Errorf("a curve through points 20 pt apart across the page is %.0f pt wide", d.Width)
	}
}

func TestPascalSaysWhatWidthItNeeds(t *testing.T) {
	const rows = "{kind: pascal, edition: 2, rows: 17, cells: hexagons"
	_, err := tryDrawing(t, rows+"}")
	if err == nil || !strings.Contains(figures.Errors(err)[0].Hint, "a width of 132mm") {
		t.Errorf("the error is %v", err)
	}
	drawSpec(t, rows+", width: 132mm}")
}

func TestALargeLabelsTailClearsWhatItNames(t *testing.T) {
	for _, keys := range []string{"kind: plot, x: 0..2, curves: x^2", "kind: drawing, axes: [3, 3], unit: 12mm"} {
		for _, size := range []int{14, 20} {
			spec := fmt.Sprintf("{%s, edition: 2, theme: {font-size: %dpt}}", keys, size)
			if warnings := figuretest.Draw(t, spec).Warnings; len(warnings) > 0 {
				t.Errorf("%s: %v", spec, warnings)
			}
		}
	}
}

func TestAFrameClearsTheTextThatItGoesRound(t *testing.T) {
	for keys, anchor := range map[string]string{
		"kind: powersum, power: 2":                           "formula",
		"kind: powersum, power: 2, view: equations":          "equation 2",
		"kind: coins, coins: 4":                              "key",
		"kind: matchsticks, pile: 4, take: 1..2, view: play": "result",
	} {
		plain := figuretest.Draw(t, "{"+keys+", edition: 2}")
		framed := figuretest.Draw(t, fmt.Sprintf("{%s, edition: 2, annotate: {edit: %s, style: dashed}}", keys, anchor))
		if len(framed.Warnings) > 0 || len(framed.Drawing.Items) <= len(plain.Drawing.Items) {
			t.Errorf("%s: %s has no clear frame: %v", keys, anchor, framed.Warnings)
		}
	}
}

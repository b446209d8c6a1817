package figures_test

import (
	"fmt"
	"math"
	"testing"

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

package figures_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
)

const twoGraphs = "kind: graph, edition: 2, panels: [{edges: a-b, rows: [a, b]}, {edges: a-b-c, rows: [a, b, c]}]"

func drawKeys(t *testing.T, keys ...string) *figures.Picture {
	t.Helper()
	return figuretest.Draw(t, "{"+strings.Join(keys, ", ")+"}")
}

func addressed(t *testing.T, p *figures.Picture, address string) geometry.Vec {
	t.Helper()
	i := slices.IndexFunc(p.Anchors, func(a figures.Anchor) bool { return a.Address == address })
	if i < 0 {
		t.Fatalf("no anchor has the address %s", address)
	}
	return p.Anchors[i].At
}

// placesOf returns where a letter is printed.
func placesOf(d *output.Drawing, letter string) (places []geometry.Vec) {
	for _, item := range d.Items {
		for _, glyph := range item.Glyphs {
			if glyph.Outline.Text == letter {
				places = append(places, geometry.Vec{X: glyph.X, Y: glyph.Y})
			}
		}
	}
	return places
}

func TestAlignLevelsTheDrawings(t *testing.T) {
	for align, share := range map[string]float64{"top": 0, "middle": 0.5, "bottom": 1} {
		p := drawKeys(t, twoGraphs, "align: "+align)
		short := addressed(t, p, "panel 1 vertex a").Lerp(addressed(t, p, "panel 1 vertex b"), share)
		tall := addressed(t, p, "panel 2 vertex a").Lerp(addressed(t, p, "panel 2 vertex c"), share)
		if math.Abs(short.Y-tall.Y) > 0.01 {
			t.Errorf("align: %s puts the panels at %.2f and %.2f", align, short.Y, tall.Y)
		}
	}
}

func TestPanelsKeepOneSpacing(t *testing.T) {
	for _, c := range []struct {
		keys string
		want float64
	}{
		{twoGraphs, 1},
		{strings.ReplaceAll(twoGraphs, "rows", "columns"), 1},
		{"kind: graph, edition: 2, panels: [{edges: a-b a-x, rows: [a . . ., b . . x]}, {edges: a-b-c, rows: [a, b, c]}]", 1},
		{"kind: automaton, edition: 2, panels: [{edges: 'a->b:0', rows: [a, b]}, {edges: 'a->b:0 b->c:0', rows: [a, b, c]}]", 1},
		{strings.ReplaceAll(twoGraphs, "edition: 2", "edition: 1"), 1.3},
	} {
		p := drawKeys(t, c.keys)
		node := strings.Fields(p.Anchors[0].Name)[0]
		apart := func(panel string) float64 {
			return addressed(t, p, panel+node+" a").Sub(addressed(t, p, panel+node+" b")).Len()
		}
		two, three := apart("panel 1 "), apart("panel 2 ")
		if math.Abs(two/three-c.want) > 0.001 {
			t.Errorf("two lines are %.3f times as far apart as three, not %g: %s", two/three, c.want, c.keys)
		}
	}
}

func TestCentreDrawingIgnoresLabels(t *testing.T) {
	const label = "{label: a long label, at: %s, side: left}"
	for keys, middle := range map[string]string{
		"kind: board, size: 3, annotate: [" + fmt.Sprintf(label, "cell 2 1") + "]":                                "cell 2 2",
		"kind: board, size: 3, width: 60mm, annotate: [" + fmt.Sprintf(label, "cell 2 1") + "]":                   "cell 2 2",
		"kind: board, each: {size: [3, 3, 3]}, annotate: [" + fmt.Sprintf(label, "panel 1 cell 2 1") + "]":        "panel 2 cell 2 2",
		"kind: drawing, points: {O: [0, 0]}, annotate: [{circle: O, radius: 1}, " + fmt.Sprintf(label, "O") + "]": "O",
	} {
		for centre, want := range map[string]bool{"drawing": true, "all": false} {
			p := drawKeys(t, keys, "centre: "+centre)
			if off := addressed(t, p, middle).X - p.Drawing.Width/2; (math.Abs(off) < 0.01) != want {
				t.Errorf("with centre: %s the drawing is %.2f pt off the middle: %s", centre, off, keys)
			}
		}
	}
}

func TestAMarkThatNamesItsPanelIsThatPanelsOwn(t *testing.T) {
	const figure = "kind: graph, edition: 2, edges: a-b-c-a"
	want := drawKeys(t, figure, "panels: [{}, {annotate: [{edit: edge a b, bend: 30, label: Q}]}]")
	for _, mark := range []string{"edit: edge a b, panel: 2", "edit: panel 2 edge a b", "edit: [Panel 2..2 edge a b]"} {
		got := drawKeys(t, figure, "panels: [{}, {}]", "annotate: [{"+mark+", bend: 30, label: Q}]")
		if got.Drawing.Alt != want.Drawing.Alt || !reflect.DeepEqual(got.Anchors, want.Anchors) || len(placesOf(got.Drawing, "Q")) != 1 {
			t.Errorf("{%s} differs from a mark inside the panel", mark)
		}
	}
}

func TestEveryAddressLabelsOnePart(t *testing.T) {
	for _, keys := range []string{
		twoGraphs,
		"kind: cake, each: {points: 2..4}",
		"kind: cake, points: 3, steps: [1, 3]",
		"kind: triomino, size: 2, panels: [{view: problem}, {view: solution}]",
		"kind: hanoi, discs: 1",
		"kind: cake, points: 3",
	} {
		for _, anchor := range drawKeys(t, keys).Anchors {
			p := drawKeys(t, keys, "annotate: [{label: Q, side: centre, at: '"+anchor.Address+"'}]")
			places := placesOf(p.Drawing, "Q")
			if len(places) != 1 || places[0].Sub(addressed(t, p, anchor.Address)).Len() > 8 {
				t.Errorf("%s is labelled at %v: %s", anchor.Address, places, keys)
			}
		}
	}
}

func TestAJoinRunsFromPartToPartOnThePage(t *testing.T) {
	for keys, ends := range map[string][2]string{
		twoGraphs:                  {"panel 1 vertex a", "panel 2 vertex c"},
		twoGraphs + ", columns: 1": {"panel 1 vertex b", "panel 2 vertex a"},
		"kind: cake, points: 3, steps: all, width: 150mm":                         {"panel 2 point 1", "panel 3 point 1"},
		"panels: [{kind: cake, points: 1}, {kind: graph, edges: a-b}], gap: 60mm": {"panel 1 point 1", "panel 2 vertex a"},
	} {
		p := drawKeys(t, keys, fmt.Sprintf("annotate: [{line: [%s, %s], label: Q, side: centre}]", ends[0], ends[1]))
		middle := addressed(t, p, ends[0]).Lerp(addressed(t, p, ends[1]), 0.5)
		if places := placesOf(p.Drawing, "Q"); len(places) != 1 || places[0].Sub(middle).Len() > 7 {
			t.Errorf("the label is at %v, and the line's middle at %v: %s", places, middle, keys)
		}
		if words := p.Drawing.Alt + p.Drawing.Description; !strings.Contains(words, "a line joining "+ends[0]) {
			t.Errorf("the join is not described: %s", words)
		}
	}
}

func TestALineJoinsFacingCellsByTheMiddlesOfTheirEdges(t *testing.T) {
	p := drawKeys(t, "kind: board, across: 1, each: {size: [4, 4]}",
		"annotate: [{line: [panel 1 cell 4 1, panel 2 cell 1 4]}]")
	line := p.Drawing.Items[len(p.Drawing.Items)-1].Path
	for i, address := range []string{"panel 1 cell 4 1", "panel 2 cell 1 4"} {
		x := line.X + line.Scale*float64(line.Coords[2*i])
		if want := addressed(t, p, address).X; math.Abs(x-want) > 0.5 {
			t.Errorf("the line meets %s at %.1f, and its middle is at %.1f", address, x, want)
		}
	}
}

func TestThePageMakesRoomForJoins(t *testing.T) {
	p := drawKeys(t, "kind: board, each: {size: [2, 2]}, label: Z, width: 50mm",
		"annotate: [{brace: panel 1..2, side: below, label: Q}, {arrow: [panel 1 cell 1 1, panel 2 cell 1 2], bend: 80, label: R}]")
	if top := placesOf(p.Drawing, "R")[0].Y; top < 5 || top > 12 {
		t.Errorf("the topmost label stands %.1f pt down the page", top)
	}
	if brace, caption := placesOf(p.Drawing, "Q")[0].Y, placesOf(p.Drawing, "Z")[0].Y; caption < brace+10 {
		t.Errorf("the captions at %.1f are not below the brace's label at %.1f", caption, brace)
	}
	if math.Abs(p.Drawing.Width-50*72/25.4) > 0.5 || len(p.Warnings) > 0 {
		t.Errorf("the figure is %.1f pt wide, with the warnings %v", p.Drawing.Width, p.Warnings)
	}
}

func TestLabelsAndJoinsShunEachOther(t *testing.T) {
	const dots = "kind: drawing, points: {A: [0, 0], B: [-2, 0]}, panels: [{}, {}], annotate: [{dot: B}, {dot: A, label: Q}"
	figuretest.CheckPrintsCleanly(t, "{"+dots+", {arrow: [panel 1 A, panel 2 B], label: a label of some length}]}")
	struck := drawKeys(t, "kind: board, each: {size: [1, 1]}, columns: 1, label: caption, annotate: [{line: panel 1..2 cell 1 1}]")
	if len(struck.Warnings) != 1 || !strings.Contains(struck.Warnings[0].Message, "collides with a line") {
		t.Errorf("a line through a caption gets the warnings %v", struck.Warnings)
	}
}

func TestJoinsKeepToTheirViewsAndOutOfFrames(t *testing.T) {
	const keys = "kind: triomino, each: {size: [2, 4]}, annotate: [{arrow: [panel 1, panel 2], label: Q, view: solution}]"
	for view, want := range map[string]int{"solution": 1, "problem": 0} {
		if got := len(placesOf(drawKeys(t, keys, "view: "+view).Drawing, "Q")); got != want {
			t.Errorf("the view %s has %d joins", view, got)
		}
	}
	figure, err := figuretest.Parse(t, "{"+keys+"}")
	if err != nil {
		t.Fatal(err)
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{})
	if err != nil || len(placesOf(sequence.Frames[0].Drawing, "Q")) > 0 {
		t.Errorf("a frame has a join, or the error %v", err)
	}
}

func TestFaultsOfMarksThatNamePanels(t *testing.T) {
	for mark, want := range map[string]string{
		"dot: vertex a, panel: 3":                     "there is no panel 3: this figure has panels 1 and 2",
		"arrow: [panel 0, panel 1]":                   "there is no panel 0",
		"dot: panel two vertex a":                     "a panel's number",
		"dot: vertex a, panel: []":                    "in no panel",
		"arrow: [panel 1 vertex a, vertex b]":         "does not say its panel",
		"arrow: [panel 1 vertex c, panel 2 vertex c]": "in panel 1, ",
		"dot: vertex a, panel: 1, steps: 2":           "no use for steps",
		"arrow: [panel 1, panel 2], radius: 1":        "radius",
	} {
		figuretest.CheckFault(t, "{"+twoGraphs+", annotate: [{"+mark+"}]}", want)
	}
	for source, want := range map[string]string{
		"{kind: cake, points: 3, steps: all, annotate: [{dot: panel 5 point 1}]}":                            "panels 1 to 4",
		"{kind: cake, points: 3, annotate: [{dot: panel 2 point 1}]}":                                        "only panel 1",
		"{kind: cake, points: 3, panels: [{annotate: [{dot: panel 1 point 1}]}]}":                            "inside a panel cannot name",
		"{kind: cake, points: 3, align: top}":                                                                "align arranges panels",
		"{kind: graph, edges: a-b, solve: bfs a, steps: all, annotate: [{edit: panel 1 edge a b, bend: 9}]}": "all steps share",
	} {
		figuretest.CheckFault(t, source, want)
	}
}

func TestArraysAreLinedUpByTheirCells(t *testing.T) {
	const arrays = "kind: array, panels: [{values: 1 2 3, indices: 1, pointers: {i: 2}, headings: {left: name}}, {values: 1 2}]"
	for keys, cells := range map[string][2]string{
		"between: x": {"1", "1"}, "align: top": {"1", "1"},
		"columns: 1, align: left": {"1", "1"}, "columns: 1, align: right": {"3", "2"},
	} {
		p := drawKeys(t, arrays, keys)
		apart := addressed(t, p, "panel 1 cell 1 "+cells[0]).Sub(addressed(t, p, "panel 2 cell 1 "+cells[1]))
		if min(math.Abs(apart.X), math.Abs(apart.Y)) > 0.01 {
			t.Errorf("%s: the cells are %v apart", keys, apart)
		}
	}
}

func TestALabelStaysUnderAPanelThatIsFlushLeft(t *testing.T) {
	p := drawKeys(t, "kind: array, columns: 1, align: left, panels: [{values: 1..9}, {values: 1..3, label: x}]")
	if x, middle := placesOf(p.Drawing, "x")[0].X, addressed(t, p, "panel 2 cell 1 2").X; math.Abs(x-middle) > 4 {
		t.Errorf("the label starts at %.1f, and the panel's middle is at %.1f", x, middle)
	}
}

func TestJoinsCountThePanelsThatTheyPass(t *testing.T) {
	joins := strings.Repeat("{line: [panel 1, panel 100]}, ", 201)
	figuretest.CheckFault(t, "{kind: hanoi, discs: 1, each: {seed: 1..100}, annotate: ["+joins+"]}", "name or pass too many panels")
}

package figures_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output"
)

// count returns how many of the drawing's items pass a test.
func (d drawn) count(test func(output.Item) bool) int {
	n := 0
	for _, item := range d.Drawing.Items {
		if test(item) {
			n++
		}
	}
	return n
}

// words returns the labels in the order that they are painted.
func (d drawn) words() string {
	var texts []string
	for _, item := range d.Drawing.Items {
		if item.Glyphs != nil {
			texts = append(texts, textOf(item))
		}
	}
	return strings.Join(texts, " ")
}

func (d drawn) wantNoWarnings() {
	d.t.Helper()
	if len(d.Warnings) > 0 {
		d.t.Errorf("warnings: %v", d.Warnings)
	}
}

func TestArrowsStopAtTheSameDistanceAtAnyScale(t *testing.T) {
	for _, c := range []struct{ size, end string }{{"unit: 5mm", "8"}, {"width: 100mm", "1"}, {"width: 30mm", "50"}, {"seed: 1", "500"}} {
		const marks = "annotate: [{arrow: [A, B]}, {dot: B, radius: 3pt, style: hidden}]"
		d := drawSpec(t, "{kind: drawing, "+c.size+", points: {A: [0, 0], B: ["+c.end+", 0]}, "+marks+"}")
		checkNear(t, c.size+": an arrow's distance from a dot's middle", nearestTo(d.lastPath(true), d.anchor("B")), 3+1.2, 0.1)
	}
	drawSpec(t, "{kind: pascal, rows: 6, annotate: [{arrow: [entry 3 1, entry 4 2]}]}").wantNoWarnings()
}

func TestNoPartOfAStyleIsDropped(t *testing.T) {
	const sheet = "{kind: drawing, points: {A: [0, 0], B: [4, 0]}, annotate: ["
	filled := func(k uint8) func(output.Item) bool {
		return func(i output.Item) bool { return i.Path != nil && i.Fill != nil && i.Fill.Light == output.Tint(k) }
	}
	greyLine := func(i output.Item) bool { return i.Stroke != nil && i.Stroke.Paint.Light == output.Tint(50) }
	dashed := func(i output.Item) bool { return i.Stroke != nil && len(i.Stroke.Dash) > 0 }
	dashedSegment := func(i output.Item) bool { return dashed(i) && len(i.Path.Ops) == 2 }
	paperLine := func(i output.Item) bool { return i.Stroke != nil && i.Stroke.Paint.Light == output.Tint(0) }
	for source, test := range map[string]func(output.Item) bool{
		sheet + "{label: x, at: A, style: {fill: 20%}}]}":                          filled(20),
		sheet + "{label: x, at: A, style: dashed}]}":                               dashed,
		sheet + "{label: x, at: A, style: dashed, pointer: true}]}":                dashedSegment,
		sheet + "{arrow: [A, B], style: grey}]}":                                   greyLine,
		sheet + "{brace: [A, B], style: grey}]}":                                   greyLine,
		sheet + "{arc: A, radius: 1, angles: [0, 60], style: {fill: 20%}}]}":       filled(20),
		"{kind: cake, points: 4, annotate: [{edit: chord 1 3, style: grey}]}":      greyLine,
		"{kind: triomino, size: 4, annotate: [{edit: piece 2, style: dashed}]}":    paperLine,
		"{kind: triomino, size: 4, annotate: [{edit: board, style: dotted}]}":      paperLine,
		"{kind: cake, points: 4, annotate: [{label: x, at: rim, style: [shade]}]}": filled(22),
	} {
		if n := drawSpec(t, source).count(test); n != 1 {
			t.Errorf("%s: the style shows in %d items, want 1", source, n)
		}
	}
	if letter, _ := drawSpec(t, sheet+"{label: x, at: A, style: black}]}").label("x"); letter.Fill.Light != output.Tint(0) {
		t.Errorf("type in a black frame is %v", letter.Fill)
	}
}

func TestMarksShowOnWhiteInTheDark(t *testing.T) {
	const source = "{kind: plane, lines: 0, annotate: [{line: [[1, 1], [9, 5]]}]}"
	for scheme, want := range map[output.Scheme]int{output.Light: 0, output.Dark: 1, output.Auto: 1} {
		figure, _, err := figures.Parse(t.Context(), t.TempDir()+"/f.yaml", []byte(source), figures.Options{})
		if err != nil {
			t.Fatal(err)
		}
		picture, err := figure.Draw(figures.DrawOptions{Scheme: scheme})
		if err != nil {
			t.Fatal(err)
		}
		isRim := func(i output.Item) bool { return i.Stroke != nil && i.Stroke.Paint == picture.Drawing.Paper }
		if got := (drawn{picture, t}).count(isRim); got != want {
			t.Errorf("scheme %d has %d rims, want %d", scheme, got, want)
		}
	}
}

func TestOrdinaryMarksLeaveLabelsClear(t *testing.T) {
	for _, source := range []string{
		"{kind: lear, annotate: [{circle: cell 3 2}, {circle: king}]}",
		"{kind: pascal, rows: 6, annotate: [{circle: entry 4 2}]}",
		"{kind: cake, points: 3, annotate: [{label: c, at: chord 1 2, side: centre}, {edit: chord 2 3, label: d, side: centre}]}",
		"{kind: drawing, annotate: [{angle: [[3, 0], [0, 0], [0, 3]], radius: 2, label: a, side: centre}]}",
		"{kind: powersum, power: 2, annotate: [{box: formula}]}",
		"{kind: triomino, size: 4, annotate: [{label: S, at: figure, side: below}, {brace: figure, side: below, label: n}]}",
		"{kind: drawing, axes: true, width: 50mm, annotate: [{circle: [0, 0], radius: 1}]}",
		"{kind: drawing, points: {A: [0, 0], B: [9, 0], C: [9, 0.5]}, annotate: [{polygon: [A, B, C]}, {angle: [B, A, C], label: t}]}",
	} {
		if d := drawSpec(t, source); len(d.Warnings) > 0 {
			t.Errorf("%s: %v", source, d.Warnings)
		}
	}
}

func TestLabelsStandByWhatTheyName(t *testing.T) {
	const ell = "{polygon: [O, [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]], label: L}"
	d := drawSpec(t, "{kind: drawing, unit: 8mm, points: {O: [0, 0]}, annotate: ["+ell+"]}")
	if _, at := d.label("L"); min(at.X-d.anchor("O").X, d.anchor("O").Y-at.Y) > 6*millimetre {
		t.Errorf("the label of an L stands outside it, at %v", at)
	}

	d = drawSpec(t, "{kind: tiling, board: 2x10, pieces: domino, annotate: [{label: N, at: figure, side: above-right}]}")
	if _, at := d.label("N"); at.Sub(d.anchor("cell 1 10")).Len() > 6*millimetre {
		t.Errorf("a label above and right of a wide board stands at %v, its corner cell at %v", at, d.anchor("cell 1 10"))
	}

	d = drawSpec(t, "{kind: plane, lines: 0, annotate: [{label: R, at: region 1}, {line: [[0, 4], [12, 4]]}]}")
	if _, at := d.label("R"); math.Abs(at.Y-d.anchor("region 1").Y) > 15*millimetre || len(d.Warnings) > 0 {
		t.Errorf("a line through a region's middle drove its label to %v; warnings: %v", at, d.Warnings)
	}

	item, first := drawSpec(t, `{kind: drawing, annotate: [{label: "a\nlonger", at: [0, 0], side: right}]}`).label("alonger")
	checkNear(t, "the start of the second line", item.Glyphs[1].X, first.X, 1e-9)

	d = drawSpec(t, "{kind: drawing, points: {M: [5, 0]}, annotate: [{line: [[0, 0], [1, 0], [10, 0]], label: o, side: centre}]}")
	_, at := d.label("o")
	checkNear(t, "a label in the centre of a line of two legs", at.Sub(geometry.Vec{X: d.anchor("M").X, Y: at.Y}).Len(), 0, 3)
}

func TestEditsReachAllOfAPart(t *testing.T) {
	if got := drawSpec(t, "{kind: lear, size: 2, view: problem, annotate: [{edit: cell 2 2, label: X}]}").words(); got != "1 2 3 X" {
		t.Errorf("relabelling a numbered square as a cell gives %s", got)
	}
	for source, want := range map[string]string{
		"axes: [2, 2], annotate: [{edit: axis y, style: hidden}, {edit: tick x 2, label: b}]": "x 1 b",
		"axes: {x: -1..1, y: 0}": "x −1 0 1",
		"axes: [20, 10]":         "x 2 4 6 8 10 12 14 16 18 20 y 2 4 6 8 10",
	} {
		if got := strings.NewReplacer("𝑥", "x", "𝑦", "y").Replace(drawSpec(t, "{kind: drawing, "+source+"}").words()); got != want {
			t.Errorf("%s is lettered %s, want %s", source, got, want)
		}
	}
	const tree = "{kind: coins, coins: 4, fake: lighter"
	whole := drawSpec(t, tree+"}")
	less := drawSpec(t, tree+", annotate: [{edit: key, style: hidden}]}")
	if less.Drawing.Height > whole.Drawing.Height-9 {
		t.Errorf("hiding the key leaves a height of %v from %v", less.Drawing.Height, whole.Drawing.Height)
	}
}

func TestKeysThatWouldDoNothingAreRefused(t *testing.T) {
	for mark, want := range map[string]string{
		"{dot: covered, side: left}":                           "has none",
		"{label: A, at: covered, side: centre, pointer: true}": "nothing to point across",
		"{brace: [[1, 1], [1, 5]], side: left}":                "lies along the brace",
		"{circle: [covered, covered]}":                         "its own centre",
		"{label: A, at: []}":                                   "expected an anchor",
		"{brace: figure, side: centre}":                        "cannot stand in the centre",
	} {
		_, err := tryDrawing(t, "{kind: triomino, size: 8, annotate: ["+mark+"]}")
		if !slices.ContainsFunc(figures.Errors(err), func(e *figures.Error) bool { return strings.Contains(e.Message, want) }) {
			t.Errorf("%s: got %v, want an error that says %q", mark, err, want)
		}
	}
}

func TestAMarksMathsIsCheckedAlongWithTheKeys(t *testing.T) {
	_, err := tryDrawing(t, "kind: cake\npoints: 3\nshaed: true\nannotate: [{label: '$\\fraq12$', at: point 1}]")
	if errs := figures.Errors(err); len(errs) != 2 || errs[0].Line != 3 || errs[1].Line != 4 {
		t.Errorf("got %v, want errors on lines 3 and 4", err)
	}
}

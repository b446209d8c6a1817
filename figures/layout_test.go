package figures_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
	"bookfig/output"
)

const millimetre = 72 / 25.4

// drawn is a picture, with ways to ask what is where.
type drawn struct {
	*figures.Picture
	t *testing.T
}

func tryDrawing(t *testing.T, source string) (*figures.Picture, error) {
	figure, _, err := figures.Parse(t.Context(), t.TempDir()+"/f.yaml", []byte(source), figures.Options{})
	if err != nil {
		return nil, err
	}
	return figure.Draw(figures.DrawOptions{ListAnchors: true})
}

func drawSpec(t *testing.T, source string) drawn {
	t.Helper()
	picture, err := tryDrawing(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return drawn{picture, t}
}

func (d drawn) anchors(name string) []geometry.Vec {
	d.t.Helper()
	var all []geometry.Vec
	for _, a := range d.Anchors {
		if a.Name == name {
			all = append(all, a.At)
		}
	}
	if all == nil {
		d.t.Fatalf("no anchor %q", name)
	}
	return all
}

func (d drawn) anchor(name string) geometry.Vec { return d.anchors(name)[0] }

func (d drawn) cellWidth() float64 { return d.anchor("cell 1 2").X - d.anchor("cell 1 1").X }

func textOf(item output.Item) string {
	var text strings.Builder
	for _, g := range item.Glyphs {
		text.WriteString(g.Outline.Text)
	}
	return text.String()
}

// label returns the item that says text, and where it starts.
func (d drawn) label(text string) (output.Item, geometry.Vec) {
	d.t.Helper()
	i := slices.IndexFunc(d.Drawing.Items, func(item output.Item) bool { return textOf(item) == text })
	if i < 0 {
		d.t.Fatalf("no label %q", text)
	}
	item := d.Drawing.Items[i]
	return item, geometry.Vec{X: item.Glyphs[0].X, Y: item.Glyphs[0].Y}
}

func pointsOf(p *output.Path) []geometry.Vec {
	var points []geometry.Vec
	for c := p.Coords; len(c) > 0; c = c[2:] {
		points = append(points, geometry.Vec{X: p.X + p.Scale*float64(c[0]), Y: p.Y + p.Scale*float64(c[1])})
	}
	return points
}

// lastPath returns the points of the topmost path that is filled, or stroked.
func (d drawn) lastPath(filled bool) []geometry.Vec {
	for _, item := range slices.Backward(d.Drawing.Items) {
		if item.Path != nil && (item.Fill != nil) == filled {
			return pointsOf(item.Path)
		}
	}
	return nil
}

func nearestTo(points []geometry.Vec, to geometry.Vec) float64 {
	least := math.Inf(1)
	for _, p := range points {
		least = min(least, p.Sub(to).Len())
	}
	return least
}

func checkNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func TestSizeKeys(t *testing.T) {
	for _, c := range []struct {
		source        string
		width, height float64
	}{
		{"{kind: triomino, size: 8, width: 60mm}", 60, 60},
		{"{kind: triomino, size: 8, view: problem, width: 60mm}", 60, 0},
		{"{kind: trapezium, size: 6, width: 50%}", 60, 0},
		{"{kind: plane, lines: 3, height: 1in}", 0, 25.4},
		{"{kind: cake, points: 4, width: 90mm, height: 30mm}", 0, 30},
		{"{kind: cake, points: 4, width: 40mm, annotate: [{label: a long label, at: figure, side: left}]}", 40, 0},
		{"{kind: triomino, each: {size: [2, 4, 8]}, between: '$\\to$', width: 100mm}", 100, 0},
		{"{kind: plane, lines: 3, sheet: [100, 20]}", 120, 0},
		{"{kind: plane, lines: 3, sheet: [20, 100], theme: {text-height: 90mm}}", 0, 90},
	} {
		d := drawSpec(t, c.source).Drawing
		const tolerance = 0.6 // A frame that is shrunk to fit is padded for any view's strokes.
		if c.width > 0 {
			checkNear(t, c.source+": the width", d.Width/millimetre, c.width-tolerance/2, tolerance/2+0.001)
		}
		if c.height > 0 {
			checkNear(t, c.source+": the height", d.Height/millimetre, c.height-tolerance/2, tolerance/2+0.001)
		}
	}
	checkNear(t, "a cell", drawSpec(t, "{kind: triomino, size: 8}").cellWidth(), 5*millimetre, 1e-9)
	checkNear(t, "a cell of 7mm", drawSpec(t, "{kind: triomino, size: 32, unit: 7mm}").cellWidth(), 7*millimetre, 1e-9)
}

func TestProblemAndSolutionShareTheirScale(t *testing.T) {
	for _, keys := range []string{"size: 8", "size: 32", "size: 8, width: 70mm", "size: 8, height: 70mm"} {
		want := drawSpec(t, "{kind: triomino, "+keys+"}").cellWidth()
		for _, view := range []string{"problem", "step"} {
			checkNear(t, keys+": a cell of the "+view, drawSpec(t, "{kind: triomino, view: "+view+", "+keys+"}").cellWidth(), want, 1e-3)
		}
	}
}

func TestTypeAndLinesKeepTheirSize(t *testing.T) {
	inkOf := func(width string) (em, line float64) {
		d := drawSpec(t, "{kind: cake, points: 3, label: n, width: "+width+"}")
		item, _ := d.label("n")
		stroked := slices.IndexFunc(d.Drawing.Items, func(i output.Item) bool { return i.Stroke != nil })
		return item.Glyphs[0].Size, d.Drawing.Items[stroked].Stroke.Width
	}
	smallEm, smallLine := inkOf("20mm")
	if em, line := inkOf("110mm"); em != 9 || em != smallEm || line != smallLine {
		t.Errorf("type is %v and %v pt, lines %v and %v pt", smallEm, em, smallLine, line)
	}
}

func TestPanelsShareAScaleAndABaseline(t *testing.T) {
	d := drawSpec(t, "{kind: triomino, panels: [{size: 2, label: g}, {size: 8, label: '$\\frac{a}{b}$ T'}, {size: 4, label: x}]}")
	first := d.anchors("cell 1 1")
	second := d.anchors("cell 1 2")
	for i := range 3 {
		checkNear(t, "a cell", second[i].X-first[i].X, 5*millimetre, 1e-9)
	}
	_, g := d.label("g")
	_, x := d.label("x")
	checkNear(t, "the last baseline", x.Y, g.Y, 1e-9)

	grid := drawSpec(t, "{kind: triomino, size: 2, each: {seed: 1..5}, columns: 2, gap: 10mm}").anchors("cell 1 1")
	checkNear(t, "the third panel's place", grid[2].X, grid[0].X, 1e-9)
	checkNear(t, "the panels' pitch", grid[1].X-grid[0].X, 20*millimetre, 2)
	checkNear(t, "the rows' pitch", grid[4].Y-grid[2].Y, 20*millimetre, 2)
}

func TestLabelsTakeAFreeSideAndShowOnTheirGround(t *testing.T) {
	// Lines leave O on every side but below left.
	d := drawSpec(t, `{kind: drawing, points: {O: [0, 0]}, annotate: [{label: P, at: O},
  {line: [[-3, 0.3], O, [0.3, -3]]}, {line: [[-3, 3], O, [3, -3]]}, {line: [[0, 3], O, [3, 0]]}, {line: [O, [3, 3]]},
  {line: [[-1.3, 3], O, [3, -1.3]]}, {line: [[1.3, 3], O, [3, 1.3]]}, {line: [[-3, 1.3], O, [1.3, -3]]}]}`)
	if _, at := d.label("P"); at.X >= d.anchor("O").X || at.Y <= d.anchor("O").Y || len(d.Warnings) > 0 {
		t.Errorf("P stands at %v, O at %v; warnings: %v", at, d.anchor("O"), d.Warnings)
	}

	d = drawSpec(t, "{kind: triomino, size: 4, view: problem, annotate: [{label: K, at: covered}, {label: Q, at: cell 3 3}]}")
	onBlack, _ := d.label("K")
	onPaper, _ := d.label("Q")
	white := output.Paint{Light: output.Tint(0), Dark: output.Tint(0)}
	if *onBlack.Fill != white || onPaper.Fill.Light != output.Tint(100) || onPaper.Fill.Dark.K > 20 {
		t.Errorf("type is %v on black and %v on paper", *onBlack.Fill, *onPaper.Fill)
	}

	d = drawSpec(t, "{kind: triomino, size: 8, annotate: [{label: far too long for it, at: cell 4 8}]}")
	_, at := d.label("far too long for it")
	cell := d.anchor("cell 4 8")
	if at.X < cell.X+2.5*millimetre || nearestTo(d.lastPath(false), cell) > 0.1 {
		t.Errorf("a long label stands at %v, with the pointer %v", at, d.lastPath(false))
	}

	d = drawSpec(t, "{kind: drawing, annotate: [{line: [[0, 0], [4, 0]]}, {label: stuck, at: [2, 0], side: centre}]}")
	if len(d.Warnings) != 1 || d.Warnings[0].Column != 62 {
		t.Errorf("a label on a line gave the warnings %v", d.Warnings)
	}
}

func TestEditRelabelsNudgesAndHides(t *testing.T) {
	const cake = "{kind: cake, points: 4, number: true"
	plain := drawSpec(t, cake+"}")
	const edits = "{edit: region 5, shift: [1mm, 2mm]}, {edit: region 6, label: six}, {edit: region 7..8, style: hidden}"
	edited := drawSpec(t, cake+", annotate: ["+edits+"]}")
	_, before := plain.label("5")
	_, after := edited.label("5")
	checkNear(t, "the nudge right", after.X-before.X, millimetre, 1e-6)
	checkNear(t, "the nudge up", before.Y-after.Y, 2*millimetre, 1e-6)
	var texts []string
	for _, item := range edited.Drawing.Items {
		if item.Glyphs != nil {
			texts = append(texts, textOf(item))
		}
	}
	if got := strings.Join(texts, " "); got != "1 2 3 4 5 six" {
		t.Errorf("the labels are %s", got)
	}
}

func TestMarksStandWhereTheyAreTold(t *testing.T) {
	const board = "{kind: triomino, size: 8, view: problem, sample: false, annotate: ["
	d := drawSpec(t, board+"{arrow: [cell 2 2, cell 2 7]}]}")
	checkNear(t, "an arrow's distance from a cell's middle", nearestTo(d.lastPath(true), d.anchor("cell 2 7")), 2.5*millimetre, 0.1)

	d = drawSpec(t, board+"{brace: [cell 1 2, cell 1 5], side: above}]}")
	brace := d.lastPath(false)
	byX := func(a, b geometry.Vec) int { return cmp.Compare(a.X, b.X) }
	checkNear(t, "a brace's left end", slices.MinFunc(brace, byX).X, d.anchor("cell 1 2").X-2.5*millimetre, 0.05)
	checkNear(t, "a brace's right end", slices.MaxFunc(brace, byX).X, d.anchor("cell 1 5").X+2.5*millimetre, 0.05)

	const sheet = "{kind: drawing, points: {A: [0, 0], B: [4, 0], C: polar 4 90, M: midpoint B C, X: crossing A M B C}, annotate: ["
	d = drawSpec(t, sheet+"{arrow: [A, B]}, {dot: B, radius: 3pt, style: hidden}]}")
	checkNear(t, "an arrow's distance from a dot's middle", nearestTo(d.lastPath(true), d.anchor("B")), 3+1.2, 0.1)
	checkNear(t, "the crossing's distance from the midpoint", d.anchor("X").Sub(d.anchor("M")).Len(), 0, 1e-9)

	for mark, radius := range map[string]float64{
		"{circle: [A, B]}":                20 * millimetre,
		"{arc: [A, B, C]}":                20 * millimetre,
		"{circle: A, radius: 2}":          10 * millimetre,
		"{angle: [B, A, M], radius: 9pt}": 9,
	} {
		d = drawSpec(t, sheet+mark+"]}")
		checkNear(t, "the radius of "+mark, nearestTo(d.lastPath(false), d.anchor("A")), radius, 0.05)
	}
	d = drawSpec(t, sheet+"{angle: [B, A, C]}]}")
	if len(d.lastPath(false)) != 3 {
		t.Errorf("a right angle is marked by %v", d.lastPath(false))
	}
	d = drawSpec(t, sheet+"{line: [A, B]}, {polygon: [A, B, C], view: problem}]}")
	if len(d.Drawing.Items) != 1 {
		t.Errorf("a mark for the problem is in the solution")
	}
}

func TestAFittedGridHoldsTheMarks(t *testing.T) {
	d := drawSpec(t, "{kind: drawing, grid: true, annotate: [{dot: {x: 0..5, y: 0..2}}, {line: [[0, 0], [6.5, 1]]}]}")
	if lines := len(d.Drawing.Items[0].Path.Ops) / 2; lines != 8+3 {
		t.Errorf("the grid has %d lines, want 8 upright and 3 level", lines)
	}
}

func TestFaultyMarksAndPanelsAreExplained(t *testing.T) {
	for source, want := range map[string]string{
		"annotate: [{label: A, at: piece 22}]":                 "1 to 21",
		"annotate: [{label: A, at: peice 2}]":                  `did you mean "piece"`,
		"annotate: [{label: A}]":                               "where it stands",
		"annotate: [{edit: piece 1}]":                          "changes nothing",
		"annotate: [{edit: piece 1, shift: [1mm, 0mm]}]":       "no label to move",
		"annotate: [{edit: [1, 1], style: accent}]":            "not something that the figure drew",
		"annotate: [{dot: covered, line: [covered, piece 1]}]": "both dot and line",
		"annotate: [{dot: covered, bend: 3}]":                  `no use for "bend"`,
		"annotate: [{arrow: [covered]}]":                       "two or more",
		"annotate: [{arrow: [covered, covered]}]":              "to itself",
		"annotate: [{arc: covered}]":                           "does not fix an arc",
		"annotate: [{label: A, at: covered, side: abve}]":      `did you mean "above"`,
		"annotate: [{dot: {x: 1..9999, y: 1..9999}}]":          "limit",
		"label: '\\fact{peices}'":                              `did you mean "pieces"`,
		"unit: 5mm, width: 60mm":                               "one or the other",
		"unit: 100in":                                          "limit is 200 in",
		"columns: 2":                                           "has none",
		"each: {seed: 1..3, view: [problem, step]}":            "advance together",
		"panels: [{width: 3cm}]":                               "belongs to the whole",
		"panels: [{each: {seed: 1..2}}]":                       "do not nest",
		"each: {seed: 1..4}, between: [a, b]":                  "2 texts for 3 gaps",
		"each: {seed: 1..2}, expect: {pieces: [21, 20]}":       "but it is 21 21",
	} {
		_, err := tryDrawing(t, "{kind: triomino, size: 8, "+source+"}")
		if errs := figures.Errors(err); len(errs) != 1 || errs[0].Line != 1 || !strings.Contains(errs[0].Message+errs[0].Hint, want) {
			t.Errorf("%s: got %v, want one error that says %q", source, err, want)
		}
	}
}

func TestAnImpossibleWidthIsMissedByLittle(t *testing.T) {
	d := drawSpec(t, "{kind: triomino, size: 8, width: 30mm, annotate: [{label: a very long label indeed here, at: figure, side: left}]}")
	checkNear(t, "a cell, at its least printable size", d.cellWidth(), millimetre, 0.01)
	if len(d.Warnings) != 1 || !strings.Contains(d.Warnings[0].Message, "not 30.0 mm") {
		t.Errorf("the warnings are %v", d.Warnings)
	}
	// A label beneath is no reason to shrink what stands above it.
	d = drawSpec(t, "{kind: triomino, size: 2, width: 10mm, label: incomprehensibilities}")
	checkNear(t, "a board above a long word", 2*d.cellWidth(), 10*millimetre, 3)
}

func TestPanelLabelsBreakAtTheirColumn(t *testing.T) {
	n, _ := drawSpec(t, "{kind: cake, each: {points: 1..4}, width: 20mm, label: 'n = \\fact{points}'}").label("n = 1")
	checkNear(t, "the baseline of a short label's end", n.Glyphs[len(n.Glyphs)-1].Y, n.Glyphs[0].Y, 1e-9)

	d := drawSpec(t, "{kind: cake, points: 3, each: {seed: 1..6}, label: a much longer label that would need to be broken somewhere}")
	checkNear(t, "the second panel's level", d.anchors("point 1")[1].Y, d.anchor("point 1").Y, 1e-9)

	drawSpec(t, "{kind: cake, points: 3, each: {seed: 1..8}, columns: 8, label: a longish label here}").wantNoWarnings()
}

func TestAChessboardsBlackSquaresStayTheDarkOnes(t *testing.T) {
	for _, kind := range []string{"board, size: 4", "tiling, board: 4x4, pieces: domino, view: problem"} {
		items := drawSpec(t, "{kind: "+kind+", shade: chess}").Drawing.Items
		if white, black := items[0].Fill, items[1].Fill; white.Light.K >= black.Light.K || white.Dark.K >= black.Dark.K {
			t.Errorf("%s: white squares are %v and black ones %v", kind, *white, *black)
		}
	}
}

package plot_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/plot"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
)

func specOf(keys string) string { return "{kind: plot, edition: 2, " + keys + "}" }

func TestPrintsCleanly(t *testing.T) {
	for _, keys := range []string{
		"x: 1..10, curves: [log n, n, n log n, n^2, 2^n, n!]", "x: 1..20, log: y, curves: [x^2, x log x, 2^x]",
		"x: -2pi..2pi, curves: [tan x, sin x], grid: true", "x: -3..3, curves: [1/(x-1/3), floor x]",
		"x: -1..1, curves: sqrt(1-x^2), aspect: equal, area: {label: $A$}", "x: 1..20, points: [1/n, (1+1/n)^n]",
		"bars: [1, 6, 15, 20, 15, 6, 1]", "points: [[1990, 3.2], [2000, 4.5]]", "x: 0..1, y: 0..1", "x: 0..5, curves: [3, 0]",
		`x: 0..1, curves: ['f(x) = \frac{1}{2}x', 'y = e^{-x}'], width: 60mm`, "x: 1..1024, log: both, ticks: {x: 2}, curves: n lg n",
		"x: 0..9, curves: [x mod 3, 'max(x/2, 2)', 'binom(x, 2)/8']", "x: -2..3, curves: f(x) = x^2 if x < 1 else 3 - x",
	} {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(keys))
		figuretest.CheckFitsTextWidth(t, specOf(keys))
	}
	figuretest.CheckFacts(t, specOf("x: 0..1, curves: [x, 2x], points: n"), "curves=2; steps=3")
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"curves: x":                                                "needs the interval of its x axis",
		"x: 0..1":                                                  "nothing to plot",
		"x: 3..1, curves: x":                                       "this interval is empty",
		"x: 0..1/0, curves: x":                                     "has no value that can be plotted",
		"x: 1..1.0000000000001, curves: x":                         "too close",
		"x: 0..9, log: x, curves: x":                               "cannot reach down to 0",
		"x: 0..9, curves: n x":                                     "more than one variable",
		"x: 0..9, curves: X^2":                                     "unknown name \"X\"",
		"x: 0..9, curves: x else 2":                                "has no if",
		"bars: {y: [1, 2], strips: 2}":                             "cannot be cut into strips",
		"x: 0..9, curves: x = 2":                                   "a curve gives y",
		"x: 0..9, curves: sqrt(-1-x)":                              "nothing of this lies within",
		"x: 0..9, y: 0..1, curves: x + 5":                          "nothing of this lies within",
		"x: 0..9, curves: {y: x, style: dahsed}":                   "unknown style",
		"x: 0..9, curves: x, area: {under: 2}":                     "there is no curve 2",
		"x: 0..2, curves: sqrt(1-x), area: 0..2":                   "no value just after x = 1",
		"x: 0..9, curves: x, annotate: {dot: tick x 2.2}":          "there is no tick x 2.2",
		"x: 0..9, curves: x, ticks: {x: e}":                        "cannot stand",
		"x: 0..9, curves: x, ticks: {x: [10]}":                     "off its axis",
		"x: 0..99, curves: sin x, aspect: equal":                   "at equal scales",
		"x: 0..9, curves: x, annotate: {dot: curve 1 at 10}":       "no point within the axes",
		"x: 0..9, curves: [x, x+1], annotate: {dot: crossing 1 2}": "there is no crossing 1 2",
	} {
		figuretest.CheckFault(t, specOf(keys), want)
	}
}

func TestYIsFitted(t *testing.T) {
	for keys, want := range map[string]string{
		"x: 0..2pi, curves: sin x":                            "vertical axis runs from -1 to 1.",
		"x: -5..5, curves: 1/x":                               "vertical axis runs from -2.5 to 2.5.",
		"x: 1..10, curves: [log n, n, n log n, n^2, 2^n, n!]": "vertical axis runs from 0 to 100.",
		"x: 1..20, log: y, curves: 2^x":                       "vertical axis runs from 1 to 1e07 on a logarithmic scale.",
		"x: 1..1000, log: both, curves: [n, n^2, 2^n]":        "vertical axis runs from 1 to 1e09 on a logarithmic scale.",
		"x: 1..100, log: y, curves: [sqrt n, n, n^2, 2^n]":    "vertical axis runs from 1 to 10000 on a logarithmic scale.",
		"x: 1..40, log: y, curves: [n, n^2, 2^n]":             "vertical axis runs from 1 to 100000 on a logarithmic scale.",
		"bars: [90, 100]":                                     "vertical axis runs from 0 to 100.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

// numbersOf returns the numbers of an axis, and fails unless they stand in one row.
func numbersOf(t *testing.T, s *scene.Scene, letter string) string {
	t.Helper()
	side := map[string]geometry.Vec{"x": scene.Below, "y": scene.Left}[letter]
	var numbers []string
	rows := map[float64]bool{}
	for _, l := range s.Labels {
		if l.Owner != "axis "+letter {
			continue
		}
		numbers = append(numbers, strings.Trim(l.Text.Value, "$"))
		for _, place := range l.Places {
			rows[place.At.Scaled(s.Step).Add(place.Side).Dot(side)] = true
		}
	}
	if len(rows) != 1 {
		t.Errorf("the numbers %v stand in %d rows", numbers, len(rows))
	}
	return strings.Join(numbers, " ")
}

func TestNumbersKeepInOneEvenRowWhereCurvesPass(t *testing.T) {
	for keys, want := range map[string]string{
		"x: -2..2, y: -2..2, curves: x":                       "−2 −1 1 2; −2 −1 1 2",
		"x: -pi..pi, curves: [sin x, cos x]":                  `-\pi -\pi/2 \pi/2 \pi; −1 1`,
		"x: -4..4, y: -2..2, curves: 1/x":                     "−4 −2 2 4; −2 −1 1 2",
		"x: -20..20, curves: sin(x)/x":                        "−20 −10 0 10 20; 0 0.5 1",
		"x: -4..4, curves: 1/x, ticks: {x: [-3, 3], y: [-2]}": "−3 3; −2",
	} {
		_, s := kindtest.Draw(t, plot.Kind.New(), "{"+keys+"}")
		if got := numbersOf(t, s, "x") + "; " + numbersOf(t, s, "y"); got != want {
			t.Errorf("%s is numbered %s, not %s", keys, got, want)
		}
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(keys))
	}
}

func TestANumberStepsAsideForAMark(t *testing.T) {
	figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf("x: -pi..pi, y: -4..4, curves: tan x, annotate: {line: [[pi/2, -4], [pi/2, 4]]}"))
}

func TestAPointShowsRoundAnotherAtItsPlace(t *testing.T) {
	_, s := kindtest.Draw(t, plot.Kind.New(), "{x: 1..5, points: [n, n^2, 1/2]}")
	var radii []float64
	for _, anchor := range []string{"points 1", "points 2", "points 3"} {
		part, err := kindtest.FindAnchor(s, anchor)
		if err != nil {
			t.Fatal(err)
		}
		radii = append(radii, part.Radius)
	}
	if radii[1] < radii[0]+1 || radii[2] != radii[0] {
		t.Errorf("the radii are %v", radii)
	}
}

func TestALongNameDoesNotWidenTheFigure(t *testing.T) {
	width := func(label string) float64 {
		return figuretest.Draw(t, specOf("x: 0..9, curves: [x, {y: x^2, label: "+label+"}]")).Drawing.Width
	}
	for _, label := range []string{"insertion sort", "the time that insertion sort takes in the very worst case"} {
		if got, want := width(label), width("a"); got > want+3 {
			t.Errorf("%q makes it %v wide, not %v", label, got, want)
		}
	}
}

func TestStripsMakeRiemannSums(t *testing.T) {
	for span, want := range map[string][2]float64{"after": {0.75, 0.5625}, "before": {1, 1}, "centre": {0.875, 0.765625}} {
		_, s := kindtest.Draw(t, plot.Kind.New(), "{x: 0..1, bars: {y: x^2, strips: 4, span: "+span+"}}")
		last, err := kindtest.FindAnchor(s, fmt.Sprint("bars 1 at ", want[0]))
		if err != nil || last.At.Steps.Sub(s.Position(0.875, want[1])).Len() > 1e-6 {
			t.Errorf("with span %s, the last bar's top is at %v: %v", span, last.At.Steps, err)
		}
	}
}

func TestAMarksPositionMayBeAnyConstant(t *testing.T) {
	draw := func(place string) []output.Item {
		marks := "[{dot: " + place + "}, {line: [[0, 0], " + place + "]}]"
		return figuretest.Draw(t, specOf("x: 0..pi, curves: sin x, annotate: "+marks)).Drawing.Items
	}
	if !reflect.DeepEqual(draw("[pi/2, sqrt(1/4)]"), draw("[1.5707963267948966, 0.5]")) {
		t.Error("[pi/2, sqrt(1/4)] is not where its decimals are")
	}
}

func TestTheProblemKeepsItsCurves(t *testing.T) {
	const keys = "x: 0..4, curves: {y: sqrt x, style: thick}, area: 0..1, view: problem"
	figuretest.CheckKeepsSecret(t, specOf(keys), "root")
	isHeavyOrShaded := func(item output.Item) bool {
		return item.Stroke != nil && item.Stroke.Width > 1 || item.Fill != nil && item.Fill.Light != output.Tint(100)
	}
	if slices.ContainsFunc(figuretest.Draw(t, specOf(keys)).Drawing.Items, isHeavyOrShaded) {
		t.Error("the problem shows the curve or its area")
	}
}

func TestCurvesDifferInGreyOrTakeTheirOwnStyle(t *testing.T) {
	drawing := figuretest.Draw(t, specOf("x: 0..1, curves: [x, 2x, 3x, 4x, 5x, 6x, {y: 7x, style: {width: 3pt}}]")).Drawing
	var dashes [][]float64
	hasOwn := false
	for _, item := range drawing.Items {
		if item.Stroke == nil {
			continue
		}
		hasOwn = hasOwn || item.Stroke.Width == 3
		if !slices.ContainsFunc(dashes, func(d []float64) bool { return slices.Equal(d, item.Stroke.Dash) }) {
			dashes = append(dashes, item.Stroke.Dash)
		}
	}
	if len(dashes) != 6 || !hasOwn {
		t.Errorf("the dashes are %v, and a line of 3 pt is there: %v", dashes, hasOwn)
	}
}

func TestAnchorsLieAtThePlotsOwnCoordinates(t *testing.T) {
	_, s := kindtest.Draw(t, plot.Kind.New(), "{x: 1..6, log: y, curves: [x^2, 2^x], points: n!, bars: {y: n, span: after}}")
	for anchor, want := range map[string][2]float64{
		"curve 1 at 3": {3, 9}, "curve 2 at pi": {math.Pi, math.Pow(2, math.Pi)}, "crossing 1 2": {2, 4}, "crossing 1 2 2": {4, 16},
		"points 1 at 4": {4, 24}, "bars 1 at 2": {2.5, 2},
	} {
		part, err := kindtest.FindAnchor(s, anchor)
		if err != nil || part.At.Steps.Sub(s.Position(want[0], want[1])).Len() > 1e-6 {
			t.Errorf("%s is at %v, not at %v: %v", anchor, part.At.Steps, want, err)
		}
	}
}

// placeOfName returns the first choice of a place for the name of the first curve.
func placeOfName(t *testing.T, keys string) scene.Place {
	t.Helper()
	_, s := kindtest.Draw(t, plot.Kind.New(), "{"+keys+"}")
	return s.Labels[slices.IndexFunc(s.Labels, func(l scene.Label) bool { return l.Part == "curve 1" })].Places[0]
}

func TestACurveIsNamedOffItsBars(t *testing.T) {
	for _, curve := range []string{"x^2", "sqrt x"} {
		place := placeOfName(t, fmt.Sprintf("x: 0..4, curves: {y: %s, label: f}, bars: {y: %[1]s, strips: 4, span: before}", curve))
		if place.Side != scene.Right || place.Pointer != nil {
			t.Errorf("%s is named at %v, not beyond its end", curve, place)
		}
	}
}

func TestANameDoesNotStandAtAnotherCurvesEnd(t *testing.T) {
	place := placeOfName(t, "x: 1..10, y: 0..100, curves: [lg n, n]")
	if place.Pointer == nil && place.Side.Y > 0 {
		t.Errorf("the lower curve is named above itself with no pointer, at %v", place)
	}
}

func TestStepsAreNotSqueezedIntoOneRow(t *testing.T) {
	const keys = "x: 0..4, curves: [x, x^2/4], points: n/2, steps: all"
	unasked := figuretest.Draw(t, specOf(keys)).Drawing
	inPairs := figuretest.Draw(t, specOf(keys+", columns: 2")).Drawing
	if unasked.Height != inPairs.Height {
		t.Errorf("four steps are %v pt high, and in two rows %v", unasked.Height, inPairs.Height)
	}
}

func TestATickIsNamedByItsValue(t *testing.T) {
	for keys, value := range map[string]string{"x: 0..4": "2", "x: -pi..pi": "-pi/2", "x: 0..1": "0.6", "x: 1..1e6, log: x": "1000"} {
		draw := func(anchor string) []output.Item {
			return figuretest.Draw(t, specOf(keys+", curves: x, y: 0..9, annotate: {dot: "+anchor+"}")).Drawing.Items
		}
		if !reflect.DeepEqual(draw("tick x "+value), draw("["+value+", 0]")) {
			t.Errorf("%s: tick x %s is elsewhere", keys, value)
		}
	}
}

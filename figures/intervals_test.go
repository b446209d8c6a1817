package figures_test

import (
	"strings"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func chartOf(axes, intervals string) string {
	return "{kind: drawing, edition: 2, axes: " + axes + ", annotate: [{intervals: '" + intervals + "'}]}"
}

func TestIntervalsStandOverTheirNumbers(t *testing.T) {
	d := drawSpec(t, chartOf("true", "1..3 3..7 2..4.5 / 8..9"))
	checkNear(t, "the first's middle", d.anchor("interval 1").X, d.anchor("tick x 2").X, 0.01)
	checkNear(t, "the second's middle", d.anchor("interval 2").X, d.anchor("tick x 5").X, 0.01)
	checkNear(t, "the line of two that abut", d.anchor("interval 2").Y, d.anchor("interval 1").Y, 0.01)
	drop := d.anchor("interval 3").Y - d.anchor("interval 1").Y
	if drop < 10 {
		t.Errorf("one that overlaps drops by %.1f pt", drop)
	}
	checkNear(t, "the drop to a new row", d.anchor("interval 4").Y-d.anchor("interval 3").Y, drop, 0.01)

	long := drawSpec(t, chartOf("true", "0..600 300..900"))
	checkNear(t, "the drop over a long axis", long.anchor("interval 2").Y-long.anchor("interval 1").Y, drop, 0.01)
}

func TestChartsOfIntervalsPrintAndSpeak(t *testing.T) {
	for intervals, want := range map[string]string{
		"Ann 1..3 5..6 / Mary Jo: 2..5":                "(1 to 3 and 5 to 6, above 2 to 5) in rows named “Ann” and “Mary Jo”",
		"-2..0.5:$x/2$":                                "1 interval drawn as bars (-2 to 0.5)",
		"1600..1900:era 1811..1820:unfit 1650..1700:a": "that hold “era”, “unfit” and “a”",
	} {
		figuretest.CheckPrintsCleanly(t, chartOf("true", intervals))
		figuretest.CheckAltSays(t, chartOf("true", intervals), want)
	}
	figuretest.CheckFacts(t, "{kind: drawing, each: {intervals: [1..2, 1..2 2..5]}}", "intervals=1 2")
}

func TestIntervalsHaveANumberLineInEditionOneToo(t *testing.T) {
	figuretest.CheckFault(t, "{kind: drawing, axes: true, annotate: [{intervals: 1..3 2..5}, {edit: axis y, label: a}]}", "axis y")
}

func TestFaultsOfIntervals(t *testing.T) {
	for intervals, want := range map[string]string{
		"":                            "nothing to draw",
		"1-3":                         `"1-3" is not an interval`,
		"1..3 A":                      `"A" is not an interval`,
		"a..c":                        `"a..c" is not an interval`,
		"3..3":                        "does not end after it starts",
		"0..1000000":                  "100000",
		strings.Repeat("1..2 ", 1001): "the limit is 1000",
	} {
		figuretest.CheckFault(t, chartOf("false", intervals), want)
	}
}

func TestANumberLineNeedNotReachZero(t *testing.T) {
	const line = "{kind: drawing, unit: 10pt, annotate: [{line: [[20, 0], [24, 0]]}], "
	for keys, isShort := range map[string]bool{
		"edition: 2, axes: {x: 20..24, y: 0}}": true,
		"edition: 2, axes: true}":              true,
		"edition: 2, axes: true, grid: true}":  false,
		"edition: 1, axes: {x: 20..24, y: 0}}": false,
		"edition: 1, axes: true}":              false,
	} {
		if width := drawSpec(t, line+keys).Drawing.Width; width < 100 != isShort {
			t.Errorf("with %s it is %.0f pt wide", keys, width)
		}
	}
}

func TestABarPointsAtItsCell(t *testing.T) {
	const row = "{kind: array, edition: 2, values: 1 2 3 4, annotate: [{bar: cell 1..3, ends: "
	for ends, cell := range map[string]string{"[none, arrow]": "cell 1 3", "[arrow, none]": "cell 1 1"} {
		d := drawSpec(t, row+ends+"}]}")
		under := d.anchor(cell)
		under.Y += d.cellWidth() / 2
		checkNear(t, "the gap from the head to "+cell, nearestTo(d.lastPath(true), under), 1.2, 0.6)
	}
	figuretest.CheckPrintsCleanly(t, row+"[arrow, arrow], style: thick, label: sum}]}")
	figuretest.CheckFault(t, row+"[open, arrow]}]}", "a bar's ends can only be arrows")
	figuretest.CheckFault(t, drawingOf("{bar: [[0, 0], [2, 0]], ends: [none, arrow]}"), "a bar's ends can only be arrows")
}

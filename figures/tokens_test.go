package figures_test

import (
	"reflect"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func drawingOf(marks string) string { return "{kind: drawing, edition: 2, annotate: [" + marks + "]}" }

// The figurate numbers are those of their formulas: n(n+1)/2, n(3n−1)/2, n(2n−1), n²+(n−1)² and 3n(n−1)+1.
func TestTokensAreCounted(t *testing.T) {
	for pattern, counts := range map[string]string{
		"triangle": "1 3 6 10", "staircase": "1 3 6 10", "square": "1 4 9 16", "oblong": "2 6 12 20", "pentagonal": "1 5 12 22",
		"hexagon": "1 6 15 28", "centered square": "1 5 13 25", "Centred Hexagon": "1 7 19 37",
	} {
		figuretest.CheckFacts(t, "{kind: drawing, each: {dots: "+pattern+" 1..4}}", "dots="+counts)
	}
	figuretest.CheckFacts(t, drawingOf("{counters: 'oo|o||ooo'}, {pips: [6, 2]}, {pips: 1..3, view: problem}"), "counters=6; pips=14")
	figuretest.CheckFacts(t, "{kind: drawing, each: {pips: [[6, 2], 3]}}", "pips=8 3")
}

func TestTokensAreTheSameHoweverTyped(t *testing.T) {
	for _, same := range [][2]string{
		{drawingOf("{dots: staircase 3}"), drawingOf("{dots: o.. oo. ooo, at: [0, 0]}")},
		{drawingOf("{dots: triangle 2}"), drawingOf("{dots: [' x', 'x x']}")},
		{drawingOf("{dots: rectangle 2x3}"), drawingOf("{dots: '* * * / * * *'}")},
		{drawingOf("{pips: [6, 2]}"), drawingOf("{pips: 6-2}")},
		{drawingOf("{pips: 6-2/1, upright: true}"), drawingOf("{pips: 6-2, upright: true}, {pips: 1, at: [0, -2.25]}")},
		{drawingOf("{pips: 3 4}"), drawingOf("{pips: 3}, {pips: 4}")},
		{drawingOf("{counters: 'oo|o'}"), drawingOf("{counters: 'o o | o'}")},
		{drawingOf("{dots: square 2}, {edit: row 2, style: red}"), drawingOf("{dots: square 2}, {edit: dot 3..4, style: red}")},
		{drawingOf("{pips: 1}"), drawingOf("{pips: 1 5}, {edit: die 2, style: hidden}")},
		{
			"{kind: drawing, each: {dots: [square 2]}, annotate: {dots: x, style: red}}",
			"{kind: drawing, panels: [{annotate: {dots: square 2, style: red}}]}",
		},
	} {
		if !reflect.DeepEqual(figuretest.Draw(t, same[0]).Drawing.Items, figuretest.Draw(t, same[1]).Drawing.Items) {
			t.Errorf("%s and %s differ", same[0], same[1])
		}
	}
}

func TestTokensPrintCleanlyAndAreDescribed(t *testing.T) {
	for _, c := range [][2]string{
		{"{counters: '**|*||***'}, {brace: group 4, label: x}", "6 stars parted by 3 bars into groups of 2, 1, 0 and 3"},
		{"{counters: '[ab][][x]'}, {edit: box 2, style: dashed}", "(a, b, black) with boxes that hold 2, 0 and 1"},
		{"{dots: xoo/xxo}, {circle: dot 6}", "6 dots in rows of 3 and 3, 3 of them hollow"},
		{"{dots: hexagon 4}, {label: a, at: pattern 1, side: left}", "a hexagon of 28 dots"},
		{"{pips: [9, 0], label: a long label}, {pips: 5, label: another long label}, {brace: half 2}", "the domino 9–0"},
	} {
		figuretest.CheckPrintsCleanly(t, drawingOf(c[0]))
		figuretest.CheckAltSays(t, drawingOf(c[0]), c[1])
	}
	figuretest.CheckPrintsCleanly(t, "{kind: pascal, rows: 2, annotate: [{dots: square 2, at: [4, 0]}, {box: marked row 1}]}")
}

func TestFaultsOfTokens(t *testing.T) {
	for marks, want := range map[string]string{
		"{counters: 'oo?'}":                    "'?' is not a counter",
		"{counters: '[oo'}":                    "not closed",
		"{counters: '[o|o]'}":                  "out of place",
		"{counters: ''}":                       "nothing to draw",
		"{dots: '..'}":                         "nothing to draw",
		"{dots: triangel 4}":                   "unknown pattern",
		"{dots: triangle}":                     "needs a size",
		"{dots: triangle -3}":                  "needs a size",
		"{dots: rectangle 3}":                  "rows and columns",
		"{dots: rectangle 0x3}":                "expected a whole number from 1 to 200",
		"{dots: square 101}":                   "the limit is 10000",
		"{dots: square 80}, {dots: square 80}": "the limit is 10000",
		"{pips: 10}":                           "expected a whole number from 0 to 9",
		"{pips: [[1, 2, 3]]}":                  "expected a domino's two halves",
		"{pips: 1, at: [[0, 0], [2, 0]]}":      "at one place",
		"{pips: 1}, {circle: die 2}":           "there is no die 2",
	} {
		figuretest.CheckFault(t, drawingOf(marks), want)
	}
}

package matchsticks_test

import (
	"fmt"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestFactsOfSums(t *testing.T) {
	for keys, facts := range map[string]string{
		"piles: [3, 4, 5], take: any":                        "grundy=3 4 5; nim-sum=2; winner=first",
		"piles: [9, 12], take: [1, 3, 4]":                    "grundy=0 3; nim-sum=3; winner=first",
		"piles: 1 3 5 7, take: Any":                          "nim-sum=0; winner=second",
		"piles: [2, {pile: 5, take: 1..2}], take: any":       "grundy=2 2; winner=second",
		"piles: [1, 1], take: any, last: loses":              "nim-sum=0; winner=first; steps=2",
		"piles: [1, 1, 1], take: any, last: loses":           "nim-sum=1; winner=second",
		"piles: [2, 2], take: 1..3, last: loses":             "winner=second",
		"piles: [0, 0], take: any, last: loses":              "winner=first; steps=0",
		"piles: [500000, 499999], take: any":                 "nim-sum=63",
		"piles: [{pile: 11, take: 1..4}]":                    "pile=11; losing=0 5 10; grundy=1; period=5",
		"pile: 6, take: any":                                 "grundy=6; nim-sum=6; moves=6; losing=0",
		"pile: 6, take: any, last: loses":                    "moves=5; losing=1",
		"piles: [2, 2], take: any, play: {take: 2, from: 2}": "winner=second; steps=2",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaultsOfSums(t *testing.T) {
	const nim = "piles: [3, 4], take: any, "
	for keys, want := range map[string]string{
		"take: 1":                                        `the key "pile" is missing`,
		"piles: [{pile: 3, take: 1}, 4]":                 `the key "take" is missing`,
		"piles: [], take: 1":                             "lists no piles",
		"piles: [3, {pile: 4, take: []}], take: 1":       "lists no amounts",
		"piles: [3, 4], take: 1..3, last: loses":         "only for Nim, and pile 2 limits",
		"pile: 4, take: 1..3, last: loses, view: grundy": "mex numbers decide only Nim",
		"pile: 4, take: any, expect: {period: 5}":        "undefined",
		"piles: [3, 4], take: all":                       "expected some amounts, or any",
		"piles: [90, 90], take: any, view: play":         "too many rows",
		"pile: 1000, take: 1..2, view: grundy":           "too many rows",
		nim + "pile: 3":                                  "both given",
		nim + "view: strategy":                           "for a single pile",
		nim + "play: [1]":                                "does not say which pile",
		nim + "play: [{take: 1, from: 3}]":               "there is no pile 3",
		nim + "play: [{take: 4, from: 1}]":               "with only 3 matches left",
		nim + "expect: {pile: 7}":                        "undefined for several piles",
		nim + "expect: {losing: [0]}":                    "undefined for several piles",
		nim + "expect: {moves: [1]}":                     "undefined for several piles",
		nim + "expect: {period: 1}":                      "undefined for several piles",
	} {
		figuretest.CheckFault(t, specOf(keys), want)
	}
}

func TestSumsPrintCleanly(t *testing.T) {
	for _, game := range []string{
		"piles: [3, 4, 5], take: any, arrows: all", "piles: [0, 0], take: 1", "piles: [1, 1, 5], take: any, last: loses",
		"piles: [37, 0, {pile: 6, take: [2, 5]}], take: 1..9", "pile: 30, take: [1, 3, 4]", "pile: 7, take: any",
	} {
		for _, view := range []string{"problem", "solution", "grundy", "play"} {
			figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(fmt.Sprintf("%s, view: %s", game, view)))
		}
	}
}

func TestAltTextTellsTheWinningMove(t *testing.T) {
	for keys, want := range map[string]string{
		"piles: [3, 4, 5], take: any":               "wins by taking 2 from pile 1, leaving 1.",
		"piles: [1, 1, 5], take: any, last: loses":  "wins by taking 4 from pile 3, leaving 1.",
		"piles: [1, 2, 3], take: any, view: grundy": "The nim-sum is 0. The second player wins.",
		"pile: 7, take: [1, 3, 4], view: grundy":    "0, 1, 0, 1, 2, 3, 2 and 0",
		"piles: [1, 1], take: any, view: play":      "The second player wins after 2 moves.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
	figuretest.CheckKeepsSecret(t, specOf("piles: [3, 4, 5], take: any, view: problem"), "first")
}

func TestAStepOfALongSumHasTheBoxOfThemAll(t *testing.T) {
	size := func(step string) [2]float64 {
		d := figuretest.Draw(t, specOf("piles: [3, 53, 20], take: 1, label: a, steps: "+step)).Drawing
		return [2]float64{d.Width, d.Height}
	}
	for _, step := range []string{"1", "4", "29", "last"} {
		if size(step) != size("0") {
			t.Errorf("step %s is %v, and the start %v", step, size(step), size("0"))
		}
	}
}

func TestAnchorsOfSums(t *testing.T) {
	for view, anchors := range map[string]string{
		"problem":  "pile 2, match 21",
		"solution": "pile 1, taken 1, result",
		"play":     "row 0, row 1, result",
		"grundy":   "mex 1 9, mex 2 12, pile 2, bit 2, sum, result",
	} {
		figuretest.CheckAnchors(t, specOf("piles: [9, 12], take: [1, 3, 4], view: "+view), anchors)
	}
}

package matchsticks_test

import (
	"fmt"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func specOf(keys string) string { return "{kind: matchsticks, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		"pile: 11, take: 1..4, view: play, play: [1, 1, 4, 2, 3]": "winner=first; losing=0 5 10; moves=1; period=5; pile=11",
		"pile: 0, take: [1, 2]":                                   "winner=second; losing=0; moves=",
		"pile: 8, take: [2, 1, 2]":                                "losing=0 3 6; period=3",
		"pile: 21, take: [1, 3, 4]":                               "losing=0 2 7 9 14 16 21; period=7; winner=second",
		"pile: 3, take: [1, 3, 4]":                                "moves=1 3",
		"pile: 21, take: 1..3, last: loses":                       "losing=1 5 9 13 17 21",
		"pile: 2, take: [2, 4, 7]":                                "period=3",
		"pile: 1000000, take: 1..999":                             "winner=second; period=1000",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"pile: 11\ntake: 1..4\nplay: [1, 5]":                     "4:11: move 2 is illegal: the rules do not allow taking 5",
		"pile: 5\ntake: 1..4\nplay: [3, 3]":                      "4:11: move 2 is illegal: it takes 3, with only 2 matches left",
		"pile: 4\ntake: 1..4\nplay: [4, 1]":                      "4:11: move 2 is illegal: the game is over",
		"pile: 4\ntake: []":                                      "3:7: take lists no amounts",
		"pile: 4\ntake: [1, 0]":                                  "3:11: expected a whole number",
		"pile: 1001\ntake: 1":                                    "2:7: a pile of 1001 is too large to draw",
		"pile: 3\ntake: 1..4\nview: strategy":                    "2:7: there is no reply to show",
		"pile: 1000\ntake: 1..600\nview: strategy":               "4:7: this strategy has 600 replies",
		"pile: 1000\ntake: [1, 3, 5, 7, 9, 11, 13]\narrows: all": "4:9: 3479 winning moves are too many",
	} {
		figuretest.CheckFault(t, "kind: matchsticks\n"+keys, want)
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	check := func(format string, args ...any) {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(fmt.Sprintf(format, args...)))
	}
	for _, rules := range []string{
		"take: [1, 2]", "take: 1..4, last: loses", "take: [2, 4, 7]", "take: [3, 5], last: loses, players: [Ann, Bob]",
	} {
		for _, view := range []string{"problem", "solution", "play"} {
			for _, pile := range []int{0, 1, 13, 37} {
				check("%s, pile: %d, view: %s", rules, pile, view)
			}
		}
		check("%s, pile: 20, view: strategy", rules)
	}
	check("take: 1..4, pile: 11, view: play, theme: {text-width: 50mm}")
	check("take: 1..4, pile: 11, view: strategy, theme: {text-width: 50mm}")
	check("take: 1..4, pile: 1000, view: problem")
}

func TestTheLargestFiguresFit(t *testing.T) {
	figuretest.CheckFitsTextWidth(t, specOf("pile: 1000, take: 500..1000"))
	figuretest.CheckFitsTextWidth(t, specOf("pile: 1000, take: 1, view: play"))
}

func TestAltTextTellsTheSolution(t *testing.T) {
	for keys, want := range map[string]string{
		"pile: 11, take: 1..4":                         "Losing positions are shaded: 0, 5 and 10.",
		"pile: 11, take: 1..4, view: play, play: [2]":  "take in turn 2, 4, 1 and 4. The second player wins",
		"pile: 4, take: 1..3, view: play, last: loses": "take in turn 3 and 1. The first player wins",
		"pile: 6, take: [1, 2], view: strategy":        "From 3 or 6, answer 1 with 2 and 2 with 1.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf("pile: 11, take: 1..4, view: problem"), "first")
}

func TestAnchors(t *testing.T) {
	for keys, anchors := range map[string]string{
		"pile: 11, take: 1..4, view: problem":  "match 11, group 3",
		"pile: 40, take: 1..20":                "position 0, position 40, move 20 0",
		"pile: 11, take: 1..4, view: play":     "row 5, taken 1, result",
		"pile: 11, take: 1..4, view: strategy": "row 4, taken 4, reply 4",
	} {
		figuretest.CheckAnchors(t, specOf(keys), anchors)
	}
}

func TestAStepOfALongGameHasTheBoxOfThemAll(t *testing.T) {
	size := func(step string) [2]float64 {
		d := figuretest.Draw(t, specOf("pile: 53, take: 1, steps: "+step)).Drawing
		return [2]float64{d.Width, d.Height}
	}
	for _, step := range []string{"4", "13", "29", "last"} {
		if size(step) != size("0") {
			t.Errorf("step %s is %v, and the start %v", step, size(step), size("0"))
		}
	}
	figuretest.CheckFault(t, specOf("pile: 100000, take: 1, steps: 3"), "too large to draw")
}

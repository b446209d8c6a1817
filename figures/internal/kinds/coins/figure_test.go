package coins_test

import (
	"fmt"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func specOf(keys string) string { return "{kind: coins, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		"coins: 1":                  "weighings=0",
		"coins: 9, fake: lighter":   "weighings=2",
		"coins: 10, fake: heavier":  "weighings=3",
		"coins: 12, fake: either":   "weighings=3",
		"coins: 13, fake: either":   "weighings=4",
		"coins: 1000, fake: either": "weighings=7",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"coins: 2\nfake: either": "2:8: no weighings can solve this",
	} {
		figuretest.CheckFault(t, "kind: coins\n"+keys, want)
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	check := func(format string, args ...any) {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(fmt.Sprintf(format, args...)))
	}
	for _, coins := range []int{3, 4, 9, 12, 13, 27, 40, 1000} {
		for _, fake := range []string{"heavier", "either"} {
			check("coins: %d, fake: %s", coins, fake)
		}
		check("coins: %d, view: problem", coins)
	}
	check("coins: 1, view: cases")
}

func TestAltTextTellsTheSolution(t *testing.T) {
	for keys, want := range map[string]string{
		"coins: 12, fake: either": "The first weighing is of 1 to 4 against 5 to 8.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf("coins: 9, view: problem"), "2")
}

func TestAnchors(t *testing.T) {
	for keys, anchors := range map[string]string{
		"coins: 9, view: problem": "coin 9, balance",
		"coins: 9":                "coin 9, weighing 4, branch 1 level, key",
		"coins: 12, fake: either": "coin 12 heavy, weighing 13",
	} {
		figuretest.CheckAnchors(t, specOf(keys), anchors)
	}
}

package jugs_test

import (
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
)

const (
	two    = "jugs: [3, 5], target: 4"
	three  = "jugs: [8, 5, 3], target: [4, 4, 0], start: [8, 0, 0], tap: false"
	doomed = "jugs: [2, 4], target: 3"
)

func specOf(keys string) string { return "{kind: jugs, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		two:                        "solvable=true; moves=6; states=16; steps=6",
		three:                      "moves=7; states=16",
		doomed + ", view: problem": "solvable=false; states=6",
		"jugs: [3, 5], target: 0":  "moves=0",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		doomed:                             "6 states can be reached from the start, and none has 3 in a jug",
		"jugs: [], target: 1":              "there are no jugs",
		"jugs: [3, 5], target: [4]":        "this lists 1 amount for 2 jugs",
		"jugs: [3, 5], target: [4, 0]":     "jug 1 holds only 3, not 4",
		two + ", start: [0, 6]":            "jug 2 holds only 5, not 6",
		"jugs: [99, 100], target: 50":      "moves of this solution do not fit",
		"jugs: [997, 998, 999], target: 5": "too large to search",
	} {
		figuretest.CheckFault(t, specOf(keys), want)
	}
}

func TestSlipsGetTheirOwnHints(t *testing.T) {
	for keys, want := range map[string]string{
		"jugs: [8, 5, 3], target: 4, tap: false": "give start",
		"jugs: [3, 5], target: 8":                "no jug holds that much",
		doomed:                                   "view: problem",
	} {
		f, err := figuretest.Parse(t, specOf(keys))
		if err == nil {
			_, err = f.Draw(figures.DrawOptions{})
		}
		if err == nil || !strings.Contains(figures.Errors(err)[0].Hint, want) {
			t.Errorf("%s: %v has no hint with %q", keys, err, want)
		}
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	for _, keys := range []string{two, three, "jugs: [4, 4, 9], target: 2", "jugs: [1, 1000], target: 998", "jugs: 3, target: 0"} {
		for _, view := range []string{"problem", "solution", "graph", "solution, steps: last"} {
			figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(keys+", view: "+view))
		}
	}
}

func TestAltText(t *testing.T) {
	for keys, want := range map[string]string{
		two + ", steps: 2":                        "Move 2 pours jug B into jug A, which leaves 3 and 2.",
		"jugs: [19, 20], target: 10, view: graph": "78 states can be reached from the start. Only",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf(two+", view: problem"), "6")
}

func TestAnchors(t *testing.T) {
	for view, anchors := range map[string]string{
		"problem":            "jug 2, jug B, water 1, water A, target",
		"solution, steps: 2": "move 2, water 2",
		"graph":              "state 3 2, move 6, note",
	} {
		figuretest.CheckAnchors(t, specOf(two+", view: "+view), anchors)
	}
}

func TestBothWaysRoundAreFoldedSideBySide(t *testing.T) {
	source := specOf("jugs: [7, 11], target: 2, view: graph")
	figuretest.CheckPrintsCleanlyWithoutTeX(t, source)
	if d := figuretest.Draw(t, source).Drawing; d.Height > d.Width {
		t.Errorf("the graph is %.0f pt wide and %.0f high", d.Width, d.Height)
	}
}

package hanoi_test

import (
	"fmt"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func specOf(keys string) string { return "{kind: hanoi, " + keys + "}" }

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		"discs: 3":                              "moves=7",
		"discs: 64, step: 18446744073709551615": "moves=18446744073709551615; step=18446744073709551615",
		"discs: 0":                              "moves=0; step=0",
	} {
		figuretest.CheckFacts(t, specOf(keys), facts)
	}
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"discs: 11":                     "2:8: the 2047 moves of 11 discs are too many",
		"discs: 3\nview: step\nstep: 8": "4:7: there is no step 8",
		"discs: 3\nview: step\nannotate: [{dot: peg D}]": "there is no peg D",
	} {
		figuretest.CheckFault(t, "kind: hanoi\n"+keys, want)
	}
}

func TestEveryViewPrintsCleanly(t *testing.T) {
	check := func(format string, args ...any) {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf(fmt.Sprintf(format, args...)))
	}
	for _, discs := range []int{1, 3, 6} {
		check("discs: %d", discs)
		check("discs: %d, view: step, step: %d", 10*discs, 100*discs)
	}
	check("discs: 0")
	check("discs: 0, view: step")
}

func TestTheLargestFiguresFit(t *testing.T) {
	figuretest.CheckFitsTextWidth(t, specOf("discs: 10"))
}

func TestAltTextTellsTheSolution(t *testing.T) {
	for keys, want := range map[string]string{
		"discs: 2":                      "A to B, A to C, B to C.",
		"discs: 3, view: step, step: 4": "peg A holds none; peg B holds 1 and 2; peg C holds 3.",
	} {
		figuretest.CheckAltSays(t, specOf(keys), want)
	}
}

func TestTheProblemKeepsItsAnswer(t *testing.T) {
	figuretest.CheckKeepsSecret(t, specOf("discs: 4, view: problem"), "15")
}

func TestAnchors(t *testing.T) {
	for keys, anchors := range map[string]string{
		"discs: 3, view: step": "disc 3, peg A, peg c, base, move",
		"discs: 2":             "disc 1",
	} {
		figuretest.CheckAnchors(t, specOf(keys), anchors)
	}
}

func TestTheGraphOfATallTowerShowsThePartNearTheRoute(t *testing.T) {
	figuretest.CheckAltSays(t, specOf("discs: 8, view: graph"), "6561 states can be reached from the start. Only 1296 are shown.")
	figuretest.CheckAltSays(t, specOf("discs: 0, view: graph"), "no discs")
	figuretest.CheckAnchors(t, specOf("discs: 8, view: graph"), "state AAAAAAAA, state CCCCCCCC, move 255, note")
	figuretest.CheckPrintsCleanlyWithoutTeX(t, specOf("discs: 0, view: graph"), specOf("discs: 8, view: graph, width: 70mm"))
}

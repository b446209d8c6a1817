package triomino

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{size: 0}":                                 "pieces=0; tilings=1; solution=",
		"{size: 1, view: step}":                     "cells=0; pieces=0; solution=.",
		"{size: 2, covered: A1}":                    "solution=aa\n.a",
		"{size: 8, covered: c3, view: step}":        "cells=63; pieces=21",
		"{size: 8}":                                 "tilings=30355",
		"{size: 100, covered: [37, 2]}":             "pieces=3333",
		"{size: 5, covered: [1, 2], view: problem}": "tileable=false; tilings=0",
	} {
		kindtest.CheckFacts(t, Kind.New(), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"size: 8\ncovered: [0, 3]":     "2:10: row 0, column 3 is outside",
		"size: 8\ncovered: j1":         "2:10: j1 is outside",
		"size: 8\ncovered: [1, 2, 3]":  "2:10: a cell takes two numbers",
		"size: 6\nview: step":          "2:7: the induction halves",
		"size: 4\nview: step\nstep: 3": "3:7: at size 4 the induction has 2 levels",
		"size: 2\nsolution: .a ab":     "2:11: the solution is wrong",
		"size: 2\nsolution: aa a.":     "2:11: the solution has a piece on a covered cell",
	} {
		kindtest.CheckFault(t, Kind.New(), source, want)
	}
}

func TestAPinnedTilingReadsBackExactly(t *testing.T) {
	tiledtest.CheckPin(t, Kind, "size: 20")
}

func TestViewsShareAFrame(t *testing.T) {
	tiledtest.CheckSharedFrame(t, Kind, "size: 32")
}

func TestAnchorsAndWords(t *testing.T) {
	got := tiledtest.ListAnchors(t, Kind, "{size: 4, covered: b2}", "{size: 2, view: problem}", "{size: 4, view: step}")
	testtool.Golden(t, "testdata/anchors.golden", got)
}

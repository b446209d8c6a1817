package trapezium

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{size: 0, view: problem}": "pieces=0",
		"{size: 2}":                "solution=...\naaa",
		"{size: 6, view: step}":    "cells=36; pieces=12; tilings=220",
		"{size: 9}":                "tilings=1724182",
		"{size: 4, covered: [3, 3], view: problem}": "tileable=false",
	} {
		kindtest.CheckFacts(t, Kind.New(), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"size: 4\ncovered: [2, 4]": "2:10: row 2, position 4 is outside",
		"size: 2\nview: step":      "2:7: this pyramid is a base case",
	} {
		kindtest.CheckFault(t, Kind.New(), source, want)
	}
}

func TestAPinnedTilingReadsBackExactly(t *testing.T) {
	tiledtest.CheckPin(t, Kind, "size: 14\ncovered: [9, 4]")
}

func TestViewsShareAFrame(t *testing.T) {
	tiledtest.CheckSharedFrame(t, Kind, "size: 4")
	tiledtest.CheckSharedFrame(t, Kind, "size: 9")
}

func TestAnchorsAndWords(t *testing.T) {
	got := tiledtest.ListAnchors(t, Kind, "{size: 4, view: step}")
	testtool.Golden(t, "testdata/anchors.golden", got)
}

package lear

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
	"bookfig/internal/testing/testtool"
	solver "bookfig/solvers/lear"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{}":                                 "king=5; cordelia=1 2 6; total=9; daughters=5; tilings=40; answers=1",
		"{mirror: false, view: cases}":       "tilings=32; answers=0",
		"{king: 1, daughters: 3, view: all}": "tilings=2; distinct=1",
		"{king: 13, cordelia: [2, 3, 4]}":    "total=9; daughters=5",
	} {
		kindtest.CheckFacts(t, Kind.New(), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"mirror: false": "1:9: the teaser has no unique answer: the last clue leaves 0 answers among these pieces: " +
			"2 + 3 + 4 = 9 (king 1, 13 or 16); 1 + 2 + 6 = 9 (king 5)",
		"king: 17":            "1:7: square 17 is outside",
		"cordelia: [1, 2, 1]": "1:18: square 1 is listed twice",
	} {
		kindtest.CheckFault(t, Kind.New(), source, want)
	}
}

func TestAPinnedTilingReadsBackExactly(t *testing.T) {
	tiledtest.CheckPin(t, Kind, "size: 5\ndaughters: 6")
}

func TestAnchorsAndWords(t *testing.T) {
	got := tiledtest.ListAnchors(t, Kind, "{}")
	testtool.Golden(t, "testdata/anchors.golden", got)
}

func TestADivisionThatFailsItsCheckCannotBeDrawn(t *testing.T) {
	l := figure{kingdom: solver.Kingdom{Size: 3}}
	// The king has square 1, and the shares are a square and an L.
	unequal := solver.Division{King: 1, Shares: []solver.Share{0b000_110_110, 0b111_001_000}}
	_, err := l.checked(unequal, 0)
	if err == nil || !strings.Contains(err.Error(), "fails its check") {
		t.Errorf("got %v", err)
	}
}

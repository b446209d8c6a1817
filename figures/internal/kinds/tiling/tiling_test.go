package tiling

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{board: 0x0, pieces: domino}":                                                     "tilings=1; pieces=0",
		"{board: 16 × 16, pieces: domino}":                                                 "tilings=2444888770250892795802079170816",
		"{board: 4x4, pieces: dominoes, view: all, distinct: true}":                        "tilings=36; distinct=9",
		"{board: 8x8, covered: [a8, h1], pieces: domino, shade: chess, view: problem}":     "tileable=false; tilings=0",
		"{board: aztec 4, pieces: domino}":                                                 "cells=40; tilings=1024",
		"{board: hexagon 2 3 4, pieces: lozenge}":                                          "tilings=490",
		"{board: 8x8, covered: [3, 3], pieces: I3, shade: diagonals 3}":                    "tilings=356",
		"{board: 4x6, pieces: L4, mirror: false}":                                          "tilings=5",
		"{board: 4x4, pieces: tetrominoes, use: any}":                                      "tilings=117",
		"{board: 3x20, pieces: pentominoes, view: all}":                                    "tilings=8; distinct=2",
		"{board: xooo oooo oooo oooo, pieces: oo o}":                                       "tilings=1",
		"{board: 1x3, pieces: [{shape: o, count: 1}, domino], sample: true, view: pieces}": "tilings=2",
	} {
		kindtest.CheckFacts(t, Kind.New(), source, facts)
	}
}

func TestFaults(t *testing.T) {
	const board = "pieces: domino\nboard: "
	for source, want := range map[string]string{
		board + "|\n  oo\n  ##":                   "4:3: a picture cannot hold #",
		board + "oo o0":                           "2:12: a picture cannot hold '0'",
		board + "8":                               "2:8: expected rows x columns",
		board + "aztek 3":                         "2:8: unknown board",
		board + "1001x1000":                       "2:8: the board is too large",
		board + "triangle 4":                      "1:9: dominoes do not fit",
		board + "2x2\ncovered: [[1, 1], a2]":      "3:19: row 1, column 1 is covered twice",
		board + "8x8\nview: all":                  "3:7: there are 12988816 tilings",
		"board: 99x100\npieces: L3\nview: all":    "3:7: there are too many tilings",
		"board: 4x4\npieces: o.o":                 "2:9: this piece falls apart",
		"board: 4x4\npieces: L3 I3":               "2:9: expected one piece",
		"board: 4x4\npieces: pentominos":          "2:9: unknown piece",
		"board: 4x4\npieces: [tetrominoes, oooo]": "2:9: one shape is listed both",
	} {
		kindtest.CheckFault(t, Kind.New(), source, want)
	}
}

func TestAPinnedTilingReadsBackExactly(t *testing.T) {
	tiledtest.CheckPin(t, Kind, "board: hexagon 3 4 5\npieces: lozenge")
	tiledtest.CheckPin(t, Kind, "board: ..... ..oox .oooo\npieces: domino")
	tiledtest.CheckPin(t, Kind, "board: 3x60\npieces: [{shape: I60, count: 1}, monomino]")
}

func TestViewsShareAFrame(t *testing.T) {
	tiledtest.CheckSharedFrame(t, Kind, "board: 4x4\npieces: L4\nsample: true")
}

func TestAnchorsAndWords(t *testing.T) {
	got := tiledtest.ListAnchors(t, Kind, "{board: .oo oox, pieces: S4, view: problem}", "{board: hexagon 1, pieces: lozenge}")
	testtool.Golden(t, "testdata/anchors.golden", got)
}

func TestRowsOfHashesNeverMakeASmallerBoard(t *testing.T) {
	boards := []string{"\n  ####\n  ####", "oo ##", "\n  oo\n  ##\n", "\n  ##\n  oo\n", "|\n  oo\n  ##", "'oo ##'"}
	for _, board := range boards {
		_, err := kindtest.Read(Kind.New(), "pieces: domino\nboard: "+board)
		if err == nil || !strings.Contains(err.Error(), "comment") {
			t.Errorf("%q: %v", board, err)
		}
	}
}

func TestACommentAfterAPictureIsJustAComment(t *testing.T) {
	kindtest.CheckFacts(t, Kind.New(), "board: oo oo # two rows\n########\npieces: domino", "cells=4")
}

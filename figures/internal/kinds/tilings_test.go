package kinds

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/tiling"
	"bookfig/internal/testtool"
)

func TestTilingFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"triomino {size: 0}":                                  "pieces=0; tilings=1; solution=",
		"triomino {size: 1, view: step}":                      "cells=0; pieces=0; solution=.",
		"triomino {size: 2, covered: A1}":                     "solution=aa\n.a",
		"triomino {size: 8, covered: c3, view: step}":         "cells=63; pieces=21",
		"triomino {size: 8}":                                  "tilings=30355",
		"triomino {size: 100, covered: [37, 2]}":              "pieces=3333",
		"triomino {size: 5, covered: [1, 2], view: problem}":  "tileable=false; tilings=0",
		"trapezium {size: 0, view: problem}":                  "pieces=0",
		"trapezium {size: 2}":                                 "solution=...\naaa",
		"trapezium {size: 6, view: step}":                     "cells=36; pieces=12; tilings=220",
		"trapezium {size: 9}":                                 "tilings=1724182",
		"trapezium {size: 4, covered: [3, 3], view: problem}": "tileable=false",
		"lear {}":                                                          "king=5; cordelia=1 2 6; total=9; daughters=5; tilings=40; answers=1",
		"lear {mirror: false, view: cases}":                                "tilings=32; answers=0",
		"lear {king: 1, daughters: 3, view: all}":                          "tilings=2; distinct=1",
		"lear {king: 13, cordelia: [2, 3, 4]}":                             "total=9; daughters=5",
		"tiling {board: 0x0, pieces: domino}":                              "tilings=1; pieces=0",
		"tiling {board: 16 × 16, pieces: domino}":                          "tilings=2444888770250892795802079170816",
		"tiling {board: 4x4, pieces: dominoes, view: all, distinct: true}": "tilings=36; distinct=9",
		"tiling {board: 8x8, covered: [a8, h1], pieces: domino, shade: chess, view: problem}":     "tileable=false; tilings=0",
		"tiling {board: aztec 4, pieces: domino}":                                                 "cells=40; tilings=1024",
		"tiling {board: hexagon 2 3 4, pieces: lozenge}":                                          "tilings=490",
		"tiling {board: 8x8, covered: [3, 3], pieces: I3, shade: diagonals 3}":                    "tilings=356",
		"tiling {board: 4x6, pieces: L4, mirror: false}":                                          "tilings=5",
		"tiling {board: 4x4, pieces: tetrominoes, use: any}":                                      "tilings=117",
		"tiling {board: 3x20, pieces: pentominoes, view: all}":                                    "tilings=8; distinct=2",
		"tiling {board: xooo oooo oooo oooo, pieces: oo o}":                                       "tilings=1",
		"tiling {board: 1x3, pieces: [{shape: o, count: 1}, domino], sample: true, view: pieces}": "tilings=2",
	} {
		k, keys := namedKind(source)
		kindtest.CheckFacts(t, k, keys, facts)
	}
}

func TestTilingFaults(t *testing.T) {
	const board = "tiling pieces: domino\nboard: "
	for source, want := range map[string]string{
		"triomino size: 8\ncovered: [0, 3]":              "2:10: row 0, column 3 is outside",
		"triomino size: 8\ncovered: j1":                  "2:10: j1 is outside",
		"triomino size: 8\ncovered: [1, 2, 3]":           "2:10: a cell takes two numbers",
		"triomino size: 6\nview: step":                   "2:7: the induction halves",
		"triomino size: 4\nview: step\nstep: 3":          "3:7: at size 4 the induction has 2 levels",
		"triomino size: 2\nsolution: .a ab":              "2:11: the solution is wrong",
		"triomino size: 2\nsolution: aa a.":              "2:11: the solution has a piece on a covered cell",
		"trapezium size: 4\ncovered: [2, 4]":             "2:10: row 2, position 4 is outside",
		"trapezium size: 2\nview: step":                  "2:7: this pyramid is a base case",
		"lear mirror: false":                             "1:9: the teaser has no unique answer: the last clue leaves 0 answers among these pieces: 2 + 3 + 4 = 9 (king 1, 13 or 16); 1 + 2 + 6 = 9 (king 5)",
		"lear king: 17":                                  "1:7: square 17 is outside",
		"lear cordelia: [1, 2, 1]":                       "1:18: square 1 is listed twice",
		board + "|\n  oo\n  ##":                          "4:3: a picture cannot hold #",
		board + "oo o0":                                  "2:12: a picture cannot hold '0'",
		board + "8":                                      "2:8: expected rows x columns",
		board + "aztek 3":                                "2:8: unknown board",
		board + "1001x1000":                              "2:8: the board is too large",
		board + "triangle 4":                             "1:9: dominoes do not fit",
		board + "2x2\ncovered: [[1, 1], a2]":             "3:19: row 1, column 1 is covered twice",
		board + "8x8\nview: all":                         "3:7: there are 12988816 tilings",
		"tiling board: 99x100\npieces: L3\nview: all":    "3:7: there are too many tilings",
		"tiling board: 4x4\npieces: o.o":                 "2:9: this piece falls apart",
		"tiling board: 4x4\npieces: L3 I3":               "2:9: expected one piece",
		"tiling board: 4x4\npieces: pentominos":          "2:9: unknown piece",
		"tiling board: 4x4\npieces: [tetrominoes, oooo]": "2:9: one shape is listed both",
	} {
		k, keys := namedKind(source)
		kindtest.CheckFault(t, k, keys, want)
	}
}

func TestRowsOfHashesNeverMakeASmallerBoard(t *testing.T) {
	for _, board := range []string{"\n  ####\n  ####", "oo ##", "\n  oo\n  ##\n", "\n  ##\n  oo\n", "|\n  oo\n  ##", "'oo ##'"} {
		if _, err := kindtest.Read(tiling.Kind.New(), "pieces: domino\nboard: "+board); err == nil || !strings.Contains(err.Error(), "comment") {
			t.Errorf("%q: %v", board, err)
		}
	}
}

func TestACommentAfterAPictureIsJustAComment(t *testing.T) {
	kindtest.CheckFacts(t, tiling.Kind.New(), "board: oo oo # two rows\n########\npieces: domino", "cells=4")
}

func TestAPinnedTilingReadsBackExactly(t *testing.T) {
	for _, source := range []string{
		"triomino size: 20",
		"trapezium size: 14\ncovered: [9, 4]",
		"lear size: 5\ndaughters: 6",
		"tiling board: hexagon 3 4 5\npieces: lozenge",
		"tiling board: ..... ..oox .oooo\npieces: domino",
		"tiling board: 3x60\npieces: [{shape: I60, count: 1}, monomino]",
	} {
		k, keys := namedKind(source)
		f, before := kindtest.Draw(t, k, keys+"\nseed: 7")
		pinned, err := f.Pin()
		if err != nil {
			t.Fatal(err)
		}
		k, _ = namedKind(source)
		if _, after := kindtest.Draw(t, k, keys+"\nsolution:"+pinned[0].Value); !slices.Equal(before.Boards[0].Owner, after.Boards[0].Owner) {
			t.Errorf("%s: the pinned picture draws another tiling:%s", source, pinned[0].Value)
		}
	}
}

func TestATilingsViewsShareAFrame(t *testing.T) {
	for _, source := range []string{"triomino size: 32", "trapezium size: 4", "trapezium size: 9", "tiling board: 4x4\npieces: L4\nsample: true"} {
		k, keys := namedKind(source)
		_, problem := kindtest.Draw(t, k, keys+"\nview: problem")
		k, _ = namedKind(source)
		_, solution := kindtest.Draw(t, k, keys)
		if sample := problem.Boards[1].Box(); problem.Frame != solution.Frame || problem.Frame.With(sample.Min).With(sample.Max) != problem.Frame {
			t.Errorf("%s: frames %v and %v, sample %v", source, problem.Frame, solution.Frame, sample)
		}
	}
}

func TestTilingAnchorsAndWords(t *testing.T) {
	var got strings.Builder
	for source := range strings.Lines(`triomino {size: 4, covered: b2}
triomino {size: 2, view: problem}
triomino {size: 4, view: step}
trapezium {size: 4, view: step}
lear {}
tiling {board: .oo oox, pieces: S4, view: problem}
tiling {board: hexagon 1, pieces: lozenge}
`) {
		k, keys := namedKind(strings.TrimSpace(source))
		_, s := kindtest.Draw(t, k, keys)
		fmt.Fprint(&got, kindtest.ListAnchors(strings.TrimSpace(source), s, "covered", "board", "piece at 2 2", "cell 9 1"))
	}
	testtool.Golden(t, "testdata/tilings.golden", []byte(got.String()))
}

// namedKind splits a source that starts with a kind's name.
func namedKind(source string) (kind.Definition, string) {
	name, keys, _ := strings.Cut(source, " ")
	named := slices.IndexFunc(Registry, func(k kind.Kind) bool { return k.Name == name })
	return Registry[named].New(), keys
}

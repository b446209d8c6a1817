package board

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{size: 8, solve: queens}":                                                    "solutions=92; solvable=true; size=8; cells=64",
		"{size: 3x4, solve: lattice-paths}":                                           "solutions=35; size=3 4",
		"{size: 3 × 4, solve: lattice paths, path: ENEN EEN, view: counts}":           "solutions=35",
		"{size: 40, solve: lattice-paths}":                                            "solutions=107507208733336176461620",
		"{size: 5, solve: lattice-paths, diagonal: below, view: all}":                 "solutions=42",
		"{size: 3, solve: queens, view: problem}":                                     "solutions=0; solvable=false",
		"{size: 8, solve: queens, items: {a1: queen}}":                                "solutions=4; items=1",
		"{size: 4, solve: queens, items: {1 2: x}}":                                   "solutions=1",
		"{size: 200, solve: queens, items: {7 9: ♕, 100 100: White-Queen}}":           "solvable=true",
		"{size: 9, solve: queens, items: {a1: queen, c3: ♛}, view: problem}":          "solvable=false; solutions=0",
		"{size: 5, solve: \"knight's tour\", view: numbers}":                          "solutions=1728",
		"{size: 6, solve: knights-tour, closed: true}":                                "solutions=9862",
		"{size: 4, solve: knights-tour, view: problem}":                               "solutions=0; solvable=false",
		"{size: 1, solve: knights-tour}":                                              "solutions=1",
		"{size: 1}":                                                                   "items=0",
		"{items: ♞.♞ ... ♘.♘}":                                                        "size=3; items=4",
		"{items: [[1, '$a + b$'], ['', black rook, .]], shade: [a1, [1, 2]]}":         "size=2 3; items=3",
		"items: |\n  1 $a + b$ .\n  white\npath: a1-b2\nshade: diagonals 3\n":         "size=2 3; items=3",
		"{size: 3x4, solve: knights-tour, path: a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1}": "solutions=16",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"shade: chess":                `1:1: the key "size" is missing`,
		"size: 201":                   "1:7: expected a whole number from 1 to 200",
		"size: 3x1000000000":          "1:7: expected a whole number from 1 to 200",
		"size: big":                   "1:7: expected a side",
		"size: 27\ncoordinates: true": "2:14: 27 files are too many",
		"size: 3\nsolve: queens":      "2:8: there is no solution: among 3 queens",
		"size: 3x4\nsolve: queens":    "1:7: the queens need a square board",
		"size: 3\nsolve: queen":       "2:8: unknown puzzle",
		"size: 8\nsolve: queens\nitems: {a1: ♛, h8: ♕}": "2:8: there is no solution: " +
			"the queens at row 1, column 8 and at row 8, column 1 attack",
		"size: 5\nsolve: knights-tour\nclosed: true":       "2:8: there is no solution: a knight changes colour",
		"size: 5\nsolve: knights-tour\nitems: {a1: queen}": "3:9: a knight's tour needs every square",
		"size: 5\nsolve: knights-tour\npath: [a1, b3]":     "3:7: this path is not a solution: the tour visits 2 squares",
		"size: 2\nsolve: lattice-paths\npath: RRU":         "3:7: this path is not a solution: the path goes 2 right and 1 up",
		"size: 2\npath: RRR":                               "2:7: step 3 of the path leaves the board",
		"size: 2\npath: RUX":                               "2:9: 'X' is not a step",
		"size: 2\npath: [a1]":                              "2:7: expected a list of cells",
		"size: 2\npath: [a1, a1]":                          "2:12: the path names row 2, column 1 twice",
		"size: 2\npath: a1 b2 c3":                          "2:13: c3 is outside the board",
		"size: 2\npath: a1 b2 a1 b1\nview: numbers":        "2:13: the path comes back",
		"size: 2\nitems: {a1: white, 2 1: black}":          "2:20: two items stand at row 2, column 1",
		"size: 2\nitems: {a1: white qeen}":                 "2:13: unknown piece",
		"size: 2\nitems: {a1: wite queen}":                 "2:13: unknown colour",
		"size: 2\nitems: {queen: a1}":                      `2:9: "queen" is not a cell`,
		"size: 8\nitems: [c3, d4]":                         "2:8: items has 2 rows, but the board has 8",
		"size: 2\nitems: |\n  a b\n  c d e":                "4:7: row 2, column 3 is outside",
		"items: " + strings.Repeat("♟", 201):               "1:8: too many columns",
		"size: 4\nsolve: queens\nqueens: [1, 3, 4, 2]":     "3:9: these queens are not a solution: the queens of rows 2 and 3 attack",
		"size: 2\nclosed: true":                            "2:9: closed does not apply",
		"size: 2\nview: counts":                            "2:7: the view counts does not apply",
		"size: 200\nsolve: lattice-paths\nview: all":       "3:7: there are too many solutions",
		"size: 200\nsolve: queens\nview: all":              "3:7: there are too many solutions",
		"size: 200\nsolve: lattice-paths\nview: counts":    "3:7: numbers of 120 digits do not fit",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

func TestPins(t *testing.T) {
	for _, rest := range []string{
		"size: 8\nsolve: queens\nitems: {a1: ♕}",
		"size: 6\nsolve: knights-tour",
		"size: 5\nsolve: knights-tour",
		"size: 3x4\nsolve: lattice-paths",
	} {
		kindtest.CheckPin(t, Kind.New, "seed: 5", rest)
	}
}

func TestSolutionsNeverChange(t *testing.T) {
	var text string
	for _, source := range []string{
		"{size: 8, solve: queens}",
		"{size: 8, solve: queens, seed: 1}",
		"{size: 30, solve: queens, items: {c3: white queen}}",
		"{size: 6, solve: queens, view: all}",
		"{size: 8, solve: knights-tour, coordinates: true}",
		"{size: 5, solve: knights-tour, coordinates: true}",
		"{size: 4x9, solve: knights-tour, coordinates: true, seed: 2}",
		"{size: 3x14, solve: knights-tour, coordinates: true}",
		"{size: 3x4, solve: lattice-paths}",
		"{size: 9, solve: lattice-paths, diagonal: below, seed: 3}",
		"{size: 8, solve: queens, view: problem}",
		"{size: 4, solve: knights-tour, view: problem}",
		"{size: 2x3, solve: lattice-paths, view: counts}",
	} {
		_, s := kindtest.Draw(t, new(figure), source)
		s.Anchors = nil
		text += kindtest.ListAnchors(source, s)
	}
	const source = "{size: 2x3, items: {b2: white, 2 3: x}, path: RUR, diagonal: shown, shade: a1}"
	_, s := kindtest.Draw(t, new(figure), source)
	text += kindtest.ListAnchors(source, s, "cell a1", "item b2", "item 1 1", "point 3 2", "point 4 0", "board")
	testtool.Golden(t, "testdata/board.txt", []byte(text))
}

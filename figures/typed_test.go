package figures_test

import (
	"bytes"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"bookfig/figures"
)

func pictureOf(t *testing.T, source string) (*figures.Picture, error) {
	t.Helper()
	f, _, err := figures.Parse(t.Context(), "f.yaml", []byte(source), figures.Options{})
	if err != nil {
		return nil, err
	}
	return f.Draw(figures.DrawOptions{ListAnchors: true})
}

const (
	boardRows = "kind: board\nitems: |\n"
	markedBy  = "kind: board\nsize: 3\nannotate:\n- "
	twoByTwo  = "kind: tiling\nboard: 2x2\npieces: domino\n"
	dominoes  = "kind: tiling\nboard: 4x4\npieces: domino\ncovered: "
)

// typedAs maps a spec as people type it to the same in its plainest form.
var typedAs = map[string]string{
	"{kind: triomino, size: 8×8, covered: '(6, 3)'}":              "{kind: triomino, size: 8, covered: [6, 3]}",
	"{kind: triomino, size: 2^3, covered: 6 3}":                   "{kind: triomino, size: 8, covered: [6, 3]}",
	"{kind: triomino, each: {size: 2 4}}":                         "{kind: triomino, each: {size: [2, 4]}}",
	"{kind: triomino, size: 2, each: {label: 2 4}}":               "{kind: triomino, size: 2, each: {label: [2 4]}}",
	"{kind: lear, size: 4x4, cordelia: 1 2 5, view: problem}":     "{kind: lear, view: problem}",
	"{kind: hanoi, discs: 2^2, step: 2^3 - 1, view: step}":        "{kind: hanoi, discs: 4, step: 7, view: step}",
	"{kind: matchsticks, pile: 11, take: 1 2 3 4}":                "{kind: matchsticks, pile: 11, take: 1..4}",
	`{kind: cake, points: 5, width: 0.5\linewidth}`:               "{kind: cake, points: 5, width: 50%}",
	`{kind: cake, points: 5, height: 0.25\textheight}`:            "{kind: cake, points: 5, height: 25%}",
	`{kind: cake, points: 5, height: 0.5\textwidth}`:              "{kind: cake, points: 5, height: 60mm}",
	dominoes + "[1..2, 1]":                                        dominoes + "[[1, 1], [2, 1]]",
	dominoes + "(1, 1) (2, 1)":                                    dominoes + "[[1, 1], [2, 1]]",
	dominoes + "[(1, 1), (2, 1)]":                                 dominoes + "[[1, 1], [2, 1]]",
	dominoes + "(1, 1)..(2, 1)":                                   dominoes + "[[1, 1], [2, 1]]",
	dominoes + "a1..b2":                                           dominoes + "[a1, a2, b1, b2]",
	dominoes + "a1 a2":                                            dominoes + "[a1, a2]",
	"{kind: board, size: [2, 3], shade: [[1, 1..2], c1]}":         "{kind: board, size: 2x3, shade: [a2, b2, c1]}",
	"{kind: board, size: 3, path: a3..a1 b1..c1}":                 "{kind: board, size: 3, path: a3 a2 a1 b1 c1}",
	"{kind: board, size: 2, items: {a1..b1: pawn, (1, 2): x}}":    "{kind: board, items: [. x, pawn pawn]}",
	markedBy + "dot: cell a1..b1":                                 markedBy + "dot: [cell a1, cell b1]",
	markedBy + "dot: cell (1, 2)":                                 markedBy + "dot: cell 1 2",
	markedBy + "dot: [1..2, 3]":                                   markedBy + "dot: [[1, 3], [2, 3]]",
	markedBy + "line: [(1, 1), (2, 3)]":                           markedBy + "line: [[1, 1], [2, 3]]",
	boardRows + "  white queen . .\n  . . .":                      "{kind: board, size: 2x3, items: {1 1: white queen}}",
	boardRows + "  white black king\n  black  queen":              "{kind: board, items: [○ ♚, ● ♛]}",
	"kind: board\nitems:\n  8 1 6\n  3 5 7":                       "{kind: board, items: [8 1 6, 3 5 7]}",
	"kind: board\nitems: >\n  8 1 6\n  3 5 7\n":                   "{kind: board, items: [8 1 6, 3 5 7]}",
	"kind: board\nitems: '8 1 6\n  3 5 7'":                        "{kind: board, items: [8 1 6, 3 5 7]}",
	"kind: board\nsize: 1x4\nitems: 1 2\n  3 4":                   "{kind: board, items: [1 2 3 4]}",
	boardRows + "  1\t\t3\n  4\t5\t6":                             "{kind: board, items: [1 . 3, 4 5 6]}",
	boardRows + "  1\n  \t2\n  \t\t3\n":                           "{kind: board, items: [1 . ., . 2 ., . . 3]}",
	boardRows + "  1\t2\n  \t\n  3\t4\n  \t\nlabel: a\n":          "{kind: board, items: [1 2, . ., 3 4, . .], label: a}",
	boardRows + "  New York\t2\n  3\t4\n":                         "{kind: board, items: [[New York, 2], [3, 4]]}",
	boardRows + "  1\t\t2\n  3\t\t4\n":                            "{kind: board, items: [1 2, 3 4]}",
	boardRows + "  1\t\t2\n  3\t\t4\nsize: 2x3":                   "{kind: board, items: [1 . 2, 3 . 4]}",
	boardRows + "  1 2\t3 4\n\n  5 6\t7 8\n":                      "{kind: board, items: [1 2 3 4, 5 6 7 8]}",
	boardRows + "  1,,3\n  4,5,6\n":                               "{kind: board, items: [1 . 3, 4 5 6]}",
	boardRows + "  1, 2\n  3, 4\n":                                "{kind: board, items: [1 2, 3 4]}",
	boardRows + "  1,1 1,2\n  2,1 2,2\n":                          "{kind: board, items: [['1,1', '1,2'], ['2,1', '2,2']]}",
	boardRows + "  \t2\n  3\t4\nlabel: a":                         "{kind: board, items: [. 2, 3 4], label: a}",
	boardRows + "  1 & \\\\\n  3 & 4\n":                           "{kind: board, items: [1 ., 3 4]}",
	boardRows + "  | 1 |   |\n  | 3 | 4 |\n":                      "{kind: board, items: [1 ., 3 4]}",
	boardRows + "  o | o\n  | o o\n":                              "{kind: board, items: [[o, '|', o], ['|', o, o]]}",
	"{kind: board, items: 1 2; 3 4}":                              "{kind: board, items: [1 2, 3 4]}",
	"{kind: board, items: [[1 2], [3 4]]}":                        "{kind: board, items: [1 2, 3 4]}",
	"{kind: board, size: 2, items: {a1 b2: queen white}}":         "{kind: board, items: [. ♕, ♕ .]}",
	"{kind: board, size: 2, path: a1->b2→b1}":                     "{kind: board, size: 2, path: a1 b2 b1}",
	"{kind: plane, lines: [[(0, 0), (1, 1)]]}":                    "{kind: plane, lines: [[[0, 0], [1, 1]]]}",
	"{kind: drawing, grid: 2 3, points: {A: '(1, 2)'}}":           "{kind: drawing, grid: [2, 3], points: {A: [1, 2]}}",
	twoByTwo + "solution: |\n  a b\n  a b":                        twoByTwo + "solution: ab ab",
	boardRows + "  1, 2\n  3, 4\nsize: 2":                         "{kind: board, items: [1 2, 3 4]}",
	boardRows + "  xo.\n  .x.\n  ..o\n":                           "{kind: board, items: [x o ., . x ., . . o]}",
	boardRows + "  .25\n  .50\n  .75\n":                           "{kind: board, items: [[.25], [.50], [.75]]}",
	"{kind: board, size: 1, items: {a1: {text: knight}}, alt: a}": `{kind: board, items: '\textrm{knight}', alt: a}`,
}

func TestTypedFormsDrawWhatTheyMean(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(figures.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("schema.json")
	for typed, plain := range typedAs {
		got, gotErr := pictureOf(t, typed)
		want, wantErr := pictureOf(t, plain)
		if gotErr != nil || wantErr != nil {
			t.Errorf("%q: %v; %v", typed, gotErr, wantErr)
			continue
		}
		if !reflect.DeepEqual(got.Drawing.Items, want.Drawing.Items) || len(got.Warnings) > 0 {
			t.Errorf("%q does not draw %q: %s %v", typed, plain, got.Drawing.Alt, got.Warnings)
		}
		if strings.HasPrefix(typed, boardRows+"  \t") {
			continue // yaml.v3 cannot read it unaided.
		}
		if err := schema.Validate(asEditorsSee(t, []byte(typed))); err != nil {
			t.Errorf("the schema refuses %q: %v", typed, err)
		}
	}
}

func TestFaultsNameTheirCauseAndPanel(t *testing.T) {
	for source, want := range map[string]string{
		boardRows + "  white queen .\n  . . .":                `^"white queen" is one piece`,
		"{kind: board, size: 3, path: a1..c3}":                "^a range in a path",
		"{kind: board, size: 3, shade: [1..9999, 1..9999]}":   "^too many values",
		dominoes + "[1..6, 1]":                                "^row 5, column 1 is outside",
		boardRows + "  white queens . .":                      `^unknown piece "queens"`,
		"kind: tiling\npieces: domino\nboard: |\n  o o o o\n": "^a space splits this row",
		"{kind: triomino, size: 8x4}":                         "^8 by 4 is not a square",

		"{kind: cake, each: {points: [3, x, 4]}}":                               "^in panel 2, expected a whole number",
		"{kind: cake, colur: 1, each: {points: [3, 4]}}":                        "^unknown key",
		"{kind: triomino, covered: [3, 3], each: {size: [2, 4, 1]}}":            "^in panels 1 and 3, row 3, column 3 is outside",
		"{kind: board, solve: queens, each: {size: [4, 3]}}":                    "^in panel 2, there is no solution",
		"{kind: trapezium, view: step, each: {size: [6, 0, 9]}}":                "^in panel 2, this pyramid",
		"{kind: board, each: {size: [3, 2]}, annotate: [{dot: cell 3 3}]}":      "^in panel 2, row 3, column 3 is outside",
		`{kind: board, size: 2, each: {label: [a, '$\nonesuch$']}}`:             "^in panel 2, unknown command",
		"{kind: cake, each: {points: 1..3}, expect: {regions: [1, 3, 4]}}":      "^in panel 2, expected regions",
		"{kind: triomino, size: 4, panels: [{}, {step: 2}]}":                    "^in panel 2, step changes nothing",
		"{kind: board, size: 2, unit: 4mm, each: {items: [{}, {a1: longest}]}}": "^in panel 2, the label",
	} {
		picture, err := pictureOf(t, source)
		faults := figures.Errors(err)
		if err == nil {
			faults = picture.Warnings
		}
		if len(faults) != 1 || !regexp.MustCompile(want).MatchString(faults[0].Message) {
			t.Errorf("%q: got %v, want %s", source, faults, want)
		}
	}
}

func FuzzTypedValues(f *testing.F) {
	for typed := range typedAs {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		_, _, err := figures.Parse(t.Context(), "f.yaml", []byte(source), figures.Options{FS: fstest.MapFS{}})
		if err != nil && strings.Contains(err.Error(), "internal error:") {
			t.Fatal(err)
		}
	})
}

func TestAThemesUnitIsTheSideOfACell(t *testing.T) {
	const pointsPerMillimetre = 72 / 25.4
	for keys, want := range map[string]float64{
		"edition: 1, kind: board, size: 2, items: {a1: queen}":                 9.1,
		"edition: 2, kind: board, size: 2, items: {a1: queen}":                 7,
		"edition: 2, kind: board, size: 5, solve: knights-tour, view: numbers": 7,
		"edition: 2, kind: board, size: 6, solve: queens":                      7,
		"edition: 2, kind: lear, theme: {unit: 5mm}":                           5,
		"edition: 2, kind: triomino, size: 4":                                  7,
	} {
		source := "{<<: {theme: {unit: 7mm}}, " + keys + "}"
		picture, err := pictureOf(t, source)
		if err != nil {
			t.Fatal(err)
		}
		across := map[string]float64{}
		for _, anchor := range picture.Anchors {
			across[anchor.Name] = anchor.At.X / pointsPerMillimetre
		}
		if got := across["cell 1 2"] - across["cell 1 1"]; math.Abs(got-want) > 0.01 || len(picture.Warnings) > 0 {
			t.Errorf("%s: cells of %.2f mm, want %v; %v", source, got, want, picture.Warnings)
		}
	}
}

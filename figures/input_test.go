package figures_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures"
	"bookfig/output/svg"
)

// slipMark stands in a test's source where an error must point.
const slipMark = "‸"

// typedFiles writes files into a new folder, and returns the path of the first and the place of each slipMark.
// The source holds one file, or several, each after a line "-- name --".
func typedFiles(t *testing.T, source string) (first string, places []string) {
	t.Helper()
	if !strings.HasPrefix(source, "-- ") {
		source = "-- f.yaml --\n" + source
	}
	folder := t.TempDir()
	heading := regexp.MustCompile(`(?m)^-- (.+) --\n`)
	texts := heading.Split(source, -1)[1:]
	for i, match := range heading.FindAllStringSubmatch(source, -1) {
		path := filepath.Join(folder, match[1])
		text := texts[i]
		for strings.Contains(text, slipMark) {
			before, after, _ := strings.Cut(text, slipMark)
			column := len([]rune(before[strings.LastIndexByte(before, '\n')+1:])) + 1
			places = append(places, fmt.Sprintf("%s:%d:%d", filepath.Base(path), strings.Count(before, "\n")+1, column))
			text = before + after
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if i == 0 {
			first = path
		}
	}
	return first, places
}

func drawTyped(ctx context.Context, path string) (*figures.Picture, error) {
	figure, _, err := figures.Load(ctx, path, figures.Options{})
	if err != nil {
		return nil, err
	}
	return figure.Draw(figures.DrawOptions{})
}

func svgOfTyped(t *testing.T, source string) []byte {
	t.Helper()
	path, _ := typedFiles(t, source)
	picture, err := drawTyped(t.Context(), path)
	var out bytes.Buffer
	if err == nil {
		err = svg.Write(&out, picture.Drawing)
	}
	if err != nil {
		t.Errorf("%q: %v", source, err)
	}
	return out.Bytes()
}

// checkSlips wants an error at each slipMark and no other. Their messages and hints must hold the words, which | separates.
func checkSlips(t *testing.T, source, words string) {
	t.Helper()
	path, want := typedFiles(t, source)
	_, err := drawTyped(t.Context(), path)
	var places []string
	var said string
	for _, e := range figures.Errors(err) {
		places = append(places, fmt.Sprintf("%s:%d:%d", filepath.Base(e.File), e.Line, e.Column))
		said = said + e.Message + "; " + e.Hint + "\n"
	}
	if err == nil || fmt.Sprint(places) != fmt.Sprint(want) || strings.Contains(said, "yaml: line") {
		t.Errorf("%.200q\nerrors at %v, want %v\n%s", source, places, want, said)
		return
	}
	for word := range strings.SplitSeq(words, "|") {
		if !strings.Contains(said, word) {
			t.Errorf("%.200q\nwant %q in: %s", source, word, said)
		}
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEveryWayOfTypingASpecGivesTheSameBytes(t *testing.T) {
	const clean = `kind: tiling
board: 4x4
pieces: L3
covered: [2, 3]
width: 60mm
label: 'Pólya'
annotate:
  - {dot: cell 1 1, shift: [-1mm, 0mm], style: accent}
  - {dot: cell 4 4, shift: [-1mm, 0mm], style: accent}
`
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := svgOfTyped(t, clean)
	for name, source := range map[string]string{
		"BOM":              "\ufeff" + clean,
		"UTF-16LE":         inUTF16(with("\n", "\r\n"), binary.LittleEndian),
		"UTF-16BE":         inUTF16(clean, binary.BigEndian),
		"CRLF":             with("\n", "\r\n"),
		"CR":               with("\n", "\r"),
		"trailing spaces":  with("\n", " \t \n"),
		"no final newline": strings.TrimSpace(clean),
		"document start":   "---\n" + clean,
		"document end":     clean + "...\n",
		"directive":        "%YAML 1.2\n---\n" + clean,
		"comments":         with("\n", " # a remark\n"),
		"yml":              "-- f.yml --\n" + clean,
		"letter case": with("kind: tiling", "Kind: TILING", "4x4", "4X4", "L3", "l3",
			"60mm", "60MM", "dot: cell", "Dot: Cell", "accent", "Accent"),
		"quoted numbers":        with("[2, 3]", `['2', "3"]`),
		"other numerals":        with("[2, 3]", "[02, 3.0]"),
		"other spelling":        with("L3", "tromino"),
		"spaced":                with("4x4", "4 × 4", "60mm", "60 mm"),
		"share as TeX types it": with("60mm", `50\%`),
		"typographic minus":     with("-1mm", "−1mm"),
		"no-break spaces":       with(" ", "\u00a0"),
		"decomposed accents":    norm.NFD.String(clean),
		"block list":            with("[2, 3]", "\n  - 2\n  - 3"),
		"anchor and merge": with("- {dot: cell 1 1", "- &first {dot: cell 1 1",
			"4 4, shift: [-1mm, 0mm], style: accent", "4 4, <<: *first"),
		"alias":                 with("1 1, shift: ", "1 1, shift: &by ", "4 4, shift: [-1mm, 0mm]", "4 4, shift: *by"),
		"awkward paths":         "-- my book/é f.yaml --\nextends: ../données/the base.yaml\n-- données/the base.yaml --\n" + clean,
		"decomposed file names": "-- f.yaml --\nextends: é.yaml\n-- " + norm.NFD.String("é.yaml") + " --\n" + clean,
		"JSON": "-- f.json --\n" + `{"kind":"tiling","board":"4x4","pieces":"L3","covered":[2,3],"width":"60mm","label":"P\u00f3lya",
	"annotate":[{"dot":"cell 1 1","shift":["-1mm","0mm"],"style":"accent"},{"dot":"cell 4 4","shift":["-1mm","0mm"],"style":"accent"}]}`,
	} {
		if !bytes.Equal(svgOfTyped(t, source), want) {
			t.Errorf("%s gives another figure", name)
		}
	}
}

func TestEveryWayOfTypingAPictureGivesTheSameBoard(t *testing.T) {
	const start = "kind: tiling\npieces: domino\nboard:"
	want := svgOfTyped(t, start+" .oo oooo")
	for _, picture := range []string{
		" | # o o\n  .oo\n  oooo\n\n", " >\n  .oo\n  oooo", "\n  .oo\n  oooo", " .oo\n  oooo",
		" '.oo\n  oooo'", ` ".oo\noooo"`, " .OO.  OOOO",
	} {
		if !bytes.Equal(svgOfTyped(t, start+picture), want) {
			t.Errorf("%q gives another figure", picture)
		}
	}
}

const (
	typedBoard  = "kind: triomino\nsize: 4\n"
	typedTiling = "kind: tiling\npieces: domino\nboard:"
)

func TestSlipsOfYAMLAreFoundAndExplained(t *testing.T) {
	for source, words := range map[string]string{
		typedBoard + "expect:\n‸\tpieces: 5":                            "tab|indent with spaces",
		typedBoard + "‸size: 8":                                         "twice|line 2",
		typedBoard + "‸Size: 8":                                         "twice|same key",
		typedBoard + "‸---\nkind: cake":                                 "second document|its own file",
		typedBoard + "theme:\n  styles:\n    piece:\n      fill:‸ #f00": "# starts a comment|'#0072b2'",
		typedBoard + "label: ‸Step #1":                                  "cuts it short|single quotes",
		typedBoard + "label: ‸Step # 1":                                 "cuts it short|single quotes",
		typedBoard + `label: "$‸\frac12$"`:                              "backslash is an escape|single quotes",
		typedBoard + "label: Case 1‸: even":                             "colon splits|single quotes",
		typedBoard + "annotate: [{label: $f(a‸, b)$, at: board}]":       "comma splits|single quotes",
		typedBoard + "annotate: [{label: one, ‸two, at: board}]":        "comma has split|single quotes",
		typedBoard + "label: ‸‘A board’":                                "curly quotes|straight",
		typedBoard + "label: P‸\xf3lya":                                 "not UTF-8|save the file",
		typedBoard + "label: 'Lear'‸s'":                                 "closing quote|twice",
		typedBoard + "caption: A board\n  view‸:problem":                "needs a space",
		typedBoard + "‸% a remark":                                      "comment starts with #",
		typedBoard + "‸// a remark":                                     "comment starts with #",
		typedBoard + "‸view = problem":                                  "a colon",
		"kind: plane\nlines:\n  ‸-x + y = 1":                            "needs a space|minus sign",
		typedTiling + "‸\n  ####\n  ####":                               "comment|o, x and .",
		typedTiling + "\n  oooo\n  ‸##oo":                               "comment|o (a cell)",
		typedTiling + " |\n  o ‸o o o\n  o o o o":                       "space splits this row|write .",
		typedTiling + "\n  oooo\n  o  ‸o":                               "space splits this row|write .",
		typedTiling + " |\n  oooo\n   ‸oo":                              "does not line up|write .",
		typedTiling + "\n   oo\n  ‸oooo":                                "does not line up|write .",
		typedTiling + " |\n  oo\n\n  ‸oo":                               "empty line|delete it",
	} {
		checkSlips(t, source, words)
	}
}

func TestWrongValuesAreFoundAndExplained(t *testing.T) {
	const game = "kind: matchsticks\ntake: 1..2\n"
	for source, words := range map[string]string{
		"kind: cake\nangles: [0, ‸22,5, 90]":                   "decimal comma|22.5",
		typedBoard + "width: ‸6,5cm":                           "decimal point",
		typedBoard + "width: ‸60":                              "needs a unit",
		typedBoard + "annotate: {dot: [‸1,5, 2]}":              "decimal comma|1.5",
		typedBoard + "expect: {tilings: ‸30,355}":              "30355",
		"kind: triomino\nsize: ‸7/2":                           "whole number from 0 to 2048",
		"kind: triomino\nsize: ‸8x6":                           "equal sides",
		"kind: triomino\nsize: ‸2^n":                           "a power of numbers",
		"kind: triomino\nsize: ‸8,":                            "delete the ,",
		"kind: triomino\nsize: ‸8 % squares":                   "comment starts with #",
		game + "pile: ‸1.000":                                  "could mean 1 or 1000",
		game + "pile: ‸1,000":                                  "digits alone: 1000",
		game + "pile: 9\nplay: ‸1,2":                           "[1, 2]",
		game + "pile: 9\nexpect: {moves: ‸}":                   "found nothing|[]",
		"kind: powersum\npower: 2\nn: ‸1.000":                  "could mean 1 or 1000",
		"kind: powersum\npower: 2\nn: ‸n":                      "leave the key out",
		"kind: hanoi\ndisks: 12\nstep: ‸2.000":                 "could mean 2 or 2000",
		typedBoard + "seed:‸ # a remark":                       "found nothing|remove the key",
		typedBoard + "covered:‸":                               "found nothing|[2, 3]",
		typedBoard + "covered: ‸(2, 3, 4)":                     "square brackets",
		typedBoard + "covered: ‸[[1, 1], [2, 2]]":              "one cell|tiling",
		typedBoard + "covered: ‸[0, 3]":                        "outside|1 to 4",
		"kind: tiling\nboard: 4x4\npieces: ‸tetromino":         `"tetrominoes"`,
		"kind: ‸triomnio":                                      `unknown kind|"triomino"`,
		typedBoard + "‸coverd: [1, 1]":                         `unknown key|"covered"`,
		typedBoard + "view: ‸problm":                           `unknown view|"problem"`,
		typedBoard + "expect: {‸piece: 5}":                     `unknown fact|"pieces"`,
		typedBoard + "expect: {pieces: 5, ‸Pieces: 5}":         "twice",
		typedBoard + `label: '‸\fact{piece}'`:                  `unknown fact|"pieces"`,
		typedBoard + "annotate: {dot: board, style: ‸acent}":   `unknown style|"accent"`,
		typedBoard + "annotate: {dot: ‸cel 1 1}":               `unknown anchor|"cell"`,
		typedBoard + "annotate: {dot: ‸piece 6}":               "1 to 5",
		typedBoard + "annotate: {dot: board, view: ‸[]}":       "never be drawn",
		typedBoard + "‸lines: 3":                               "unknown key|kind triomino",
		typedBoard + "‸columns: [2]":                           "one number",
		typedBoard + "‸gap: 2mm":                               "has none",
		typedBoard + "‸font-size: 10pt":                        "theme: {font-size",
		typedBoard + "‸pieces: 5":                              "expect: {pieces",
		typedBoard + "‸title: A board":                         "`label`",
		"kind: ‸triomino\neach: {size: [2, 3]}":                "in panel 2, there is no solution",
		"kind: triomino\neach: {size: [2, ‸2.5]}":              "whole number",
		typedBoard + "each: {‸sise: [2, 4]}":                   `"size"`,
		typedBoard + "panels:\n  - {}\n  - {view: ‸answer}":    "problem, solution or step",
		typedBoard + "panels:\n  - {‸width: 3cm}":              "whole figure",
		typedBoard + "theme: {font-size: ‸10}":                 "needs a unit",
		typedBoard + "theme: {styles: {‸pieces: {fill: 10%}}}": `"piece"`,
	} {
		checkSlips(t, source, words)
	}
}

func TestAnErrorInAnotherFileNamesThatFile(t *testing.T) {
	const first = "-- f.yaml --\n"
	for source, words := range map[string]string{
		first + "extends: base.yaml\n-- base.yaml --\nkind: triomino\nsize: ‸2.5":                    "whole number",
		first + "extends: base.yaml\n-- base.yaml --\nkind: triomino\n‸\tsize: 2":                    "tab",
		first + "panels: [extends: base.yaml]\n-- base.yaml --\n" + typedBoard + `label: '$‸\fraq$'`: `\frac`,
		first + "extends: base.yaml\n-- base.yaml --\n" + typedBoard + "expect: {pieces: ‸6}":        "it is 5",
		first + "extends: base.yaml\n-- base.yaml --\n" + typedBoard + "annotate: {dot: ‸piece 9}":   "1 to 5",
		first + typedBoard + "-- bookfig.yaml --\nunit: ‸5":                                          "needs a unit",
		first + typedBoard + "theme: t.yaml\n-- t.yaml --\nunit: 5mm\n‸unit: 6mm":                    "twice",
		first + "extends: ‸bsae.yaml\n-- base.yaml --\n" + typedBoard:                                `"base.yaml"`,
		first + "extends: ‸sub\n-- sub/base.yaml --\n" + typedBoard:                                  "folder",
		first + typedBoard + "theme: {font: ‸a.ttf}\n-- a.ttf --\nnothing of the sort":               "a.ttf|font",
	} {
		checkSlips(t, source, words)
	}
}

func TestAnErrorShowsNothingOfAFileThatIsNoSpec(t *testing.T) {
	for _, key := range []string{"extends: notes.txt", "theme: notes.txt", "theme: {profile: notes.txt}", "theme: {font: notes.txt}"} {
		path, _ := typedFiles(t, "-- f.yaml --\n"+typedBoard+key+"\n-- notes.txt --\nprivate: [matter")
		_, err := drawTyped(t.Context(), path)
		if err == nil {
			t.Errorf("%s is accepted", key)
		}
		for _, e := range figures.Errors(err) {
			if report := e.Report(); strings.Contains(report, "matter") {
				t.Errorf("%s: %s", key, report)
			}
		}
	}
}

func TestAllOfAFilesErrorsComeAtOnce(t *testing.T) {
	checkSlips(t, typedBoard+`covered: ‸[9, 9]
‸shape: round
unit: ‸3
label: '$‸\fraq$'
expect: {‸piece: 5}
annotate: [{dot: board, ‸stile: accent}]
`, "outside|shape|unit|fraq|piece|stile")
	checkSlips(t, typedBoard+`annotate: [{dot: ‸cel 1 1}, {dot: ‸piece 99}]
label: '$‸\fraq$'
expect: {pieces: ‸3}
`, "cel|99|fraq|it is 5")
}

func TestAKeyThatTheDefaultViewIgnoresIsWarnedOf(t *testing.T) {
	for source, view := range map[string]string{
		typedBoard + "step: 2":                             "step",
		"kind: hanoi\ndiscs: 2\nstep: 2":                   "step",
		"kind: matchsticks\npile: 5\ntake: 1\nplay: 1":     "play",
		typedTiling + " 2x2\ndistinct: true":               "all",
		typedBoard + "step: 2\nview: solution":             "",
		typedBoard + "step: 2\npanels: [{}, {view: step}]": "",
	} {
		path, _ := typedFiles(t, source)
		picture, err := drawTyped(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		if w := picture.Warnings; (len(w) == 0) != (view == "") || len(w) > 0 && !strings.Contains(w[0].Hint, "`view: "+view+"`") {
			t.Errorf("%q: %v", source, w)
		}
	}
}

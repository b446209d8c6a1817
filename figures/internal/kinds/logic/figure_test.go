package logic_test

import (
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
)

func logic(keys string) string { return "{kind: logic, " + keys + "}" }

const (
	corners = "variables: a b c d, minterms: [0, 2, 8, 10, 5, 7, 13, 15], view: karnaugh"
	wide    = "formula: ((p -> q) and (q -> r) and (not r or not s)) -> (p -> not s)"
)

func TestFacts(t *testing.T) {
	for keys, facts := range map[string]string{
		"formula: (p -> q) <-> (not q -> not p)":               `models=4; tautology=true; terms=1; least-sum=\textbf{T}; steps=5`,
		"formula: A <-> (not A and not B)":                     `models=1; tautology=false; satisfiable=true; least-sum=\neg A \land B`,
		"formula: p and not p":                                 "models=0; satisfiable=false; terms=0",
		"formula: AB + A'C + BC, notation: algebra":            `models=4; least-sum=A\,B + \overline{A}\,C`,
		"formula: [p nand q, not p or not q]":                  "equivalent=true",
		"formula: [p nor q, not p and not q]":                  "equivalent=true",
		"formula: A = (A ≡ B)":                                 "least-sum=B",
		"formula: p or not p or q, view: karnaugh":             "least-sum=1",
		"minterms: [4], dont-care: 5..7":                       "least-sum=a",
		"minterms: [1], notation: connectives":                 `least-sum=\neg a \land b`,
		"formula: p xor q":                                     `least-sum=(\neg p \land q) \lor (p \land \neg q)`,
		"formula: [p -> q, not p or q]":                        "equivalent=true; models=3",
		"formula: [p -> q, q -> p]":                            "equivalent=false; models=2",
		"formula: [p -> q, p]":                                 "equivalent=false; models=1",
		"formula: p, variables: p q r":                         "models=4",
		"formula: x10 and not x2":                              `least-sum=\neg x_{2} \land x_{10}`,
		"formula: 'true'":                                      "models=1; tautology=true",
		corners:                                                `terms=2; least-sum=\overline{b}\,\overline{d} + b\,d; steps=2`,
		"variables: a b c, minterms: [0, 1, 2, 5, 6, 7]":       "terms=3; models=6",
		"variables: a b c, minterms: [4], dont-care: 5..7":     "least-sum=a; models=1",
		"variables: a..b, minterms: [], view: karnaugh":        "least-sum=0",
		"formula: a xor b xor c xor d xor e xor g xor h xor i": "terms=128",
	} {
		figuretest.CheckFacts(t, logic(keys), facts)
	}
}

func TestFiguresPrintCleanly(t *testing.T) {
	for _, keys := range []string{
		corners, corners + ", steps: all", wide, wide + ", view: problem", "formula: p -> q or false, steps: all",
		"formula: 'false'", "formula: 'false', view: problem", "formula: a&b&c&d&e", "formula: a&b&c&d&e&f, rows: 1..32",
		"formula: is_wet or α or p1, values: digits, brackets: all", "formula: a&b|a&c|a&d|b&c|b&d|c&d, view: karnaugh",
		"formula: (x + y')'z + x*1, notation: algebra", "formula: (p nand q) ≡ (p nor q)", "formula: a xor b xor c xor d, view: karnaugh",
		"formula: rain -> wet, view: karnaugh, values: letters", "variables: a b, minterms: 0..3, view: karnaugh",
		"variables: a b, minterms: [], view: karnaugh", "variables: e f, minterms: 1, dont-care: 2, shade: countermodels",
	} {
		figuretest.CheckPrintsCleanlyWithoutTeX(t, logic(keys))
		figuretest.CheckFitsTextWidth(t, logic(keys))
	}
}

// drawnText returns a figure's labels in the order of drawing.
func drawnText(t *testing.T, keys string) string {
	t.Helper()
	var text strings.Builder
	for _, item := range figuretest.Draw(t, logic(keys)).Drawing.Items {
		for _, glyph := range item.Glyphs {
			text.WriteString(glyph.Outline.Text)
		}
	}
	return text.String()
}

func TestCellsHoldTheRightValues(t *testing.T) {
	for keys, want := range map[string]string{
		"formula: p -> q":                                              "TTT" + "TFF" + "FTT" + "FFT",
		"formula: p -> q, values: digits":                              "001" + "011" + "100" + "111",
		"formula: p -> q, values: digits, order: true-first":           "111" + "100" + "011" + "001",
		"formula: p -> q, variables: q p, rows: 2..3":                  "TFT" + "FTF",
		"formula: not p or q":                                          "TTFT" + "TFFF" + "FTTT" + "FFTT",
		"formula: not p or q, subformulas: [not q]":                    "TTFT" + "TFTF" + "FTFT" + "FFTT",
		"formula: not p or q, view: problem":                           "TT" + "TF" + "FT" + "FF",
		"variables: a b c, minterms: [2, 4], view: karnaugh, steps: 0": "0001" + "1000",
	} {
		if got := drawnText(t, keys); !strings.HasPrefix(got, want) {
			t.Errorf("%s draws %s, which should start %s", keys, got, want)
		}
	}
}

func TestAProblemKeepsItsAnswer(t *testing.T) {
	const puzzle = "formula: A <-> (not A and not B), shade: models"
	figuretest.CheckAltSays(t, logic(puzzle), "where A is false and B is true")
	figuretest.CheckKeepsSecret(t, logic(puzzle+", view: problem"), "true")
	plain := figuretest.Draw(t, logic("formula: A <-> (not A and not B), shade: none, view: problem"))
	if shaded := figuretest.Draw(t, logic(puzzle+", view: problem")); len(shaded.Drawing.Items) != len(plain.Drawing.Items) {
		t.Error("the problem shades its models")
	}
}

func TestAnchors(t *testing.T) {
	figuretest.CheckAnchors(t, logic("formula: p -> q"), "minterm 0, row 4, column 3, cell 1 3, heading above 3")
	figuretest.CheckAnchors(t, logic(corners), "minterm 15, ring 1, ring 2, term 2, cell 4 4, heading left 4, heading above 1")
}

func TestFaults(t *testing.T) {
	for keys, want := range map[string]string{
		"values: digits":                            "needs `formula` or `minterms`",
		"formula: p, minterms: 1":                   "each give the whole function",
		"formula: AB + A'C":                         "signs of Boolean algebra",
		"formula: F = AB, notation: algebra":        "is an equation",
		"formula: p, dont-care: 1":                  "only with `minterms`",
		"formula: p ^ q":                            "in some books",
		"formula: []":                               "no formula",
		"formula: p or T":                           "a variable or a truth value",
		"formula: p1 or p_1":                        "look the same",
		"formula: p or q, variables: p":             "not among the variables",
		"formula: p, subformulas: [not q]":          "not among the variables",
		"formula: p, variables: p or":               "cannot name a variable",
		"variables: a b, minterms: 4":               "no minterm 4",
		"variables: a b, minterms: 1, dont-care: 1": "in both",
		"formula: p, rows: 3":                       "no row 3",
		"formula: p, rows: [1, 1]":                  "twice",
		"formula: p, view: karnaugh":                "2 to 4 variables",
		"formula: [p, q], view: karnaugh":           "one formula",
		"formula: a&b&c&d&e&f":                      "64 rows",
		wide + ", subformulas: all":                 "needs a width",
		"formula: p, annotate: [{dot: minterm 2}]":  "minterm 2",
		"formula: p, expect: {equivalent: true}":    "several formulas",
	} {
		figuretest.CheckFault(t, logic(keys), want)
	}
}

func TestAlgebraGetsTheFormulaToWrite(t *testing.T) {
	for formula, want := range map[string]string{
		"AB + A'C":    "add `notation: algebra`, or write (A and B) or (not A and C)",
		"rain + wet'": "write rain or not wet",
	} {
		_, err := figuretest.Parse(t, logic("formula: "+formula))
		if err == nil || figures.Errors(err)[0].Hint != want {
			t.Errorf("%s: %v lacks the hint %q", formula, err, want)
		}
	}
}

func TestWhatStandsUnderAMap(t *testing.T) {
	for keys, want := range map[string]string{"minterms: 0..3": "always1", "minterms: []": "always0"} {
		if got := strings.ReplaceAll(drawnText(t, keys+", view: karnaugh"), " ", ""); !strings.HasSuffix(got, want) {
			t.Errorf("%s draws %s, which should end %s", keys, got, want)
		}
	}
	if got := drawnText(t, "minterms: 1, view: map"); got != "0100"+"01"+"01"+"ba" {
		t.Errorf("a bare map draws %s", got)
	}
}

func TestNamesThatLookLikeSlipsAreWarnedOf(t *testing.T) {
	for keys, want := range map[string]int{
		"formula: pq -> r": 1, "formula: ab or bc or ac": 3, "formula: notp or q": 1, "formula: pvq": 1, "formula: P and q -> p": 1,
		"formula: pq -> r, variables: pq r": 0, "formula: note and on or x1 or up": 0, "formula: ab + c, notation: algebra": 0,
	} {
		if got := figuretest.Draw(t, logic(keys)).Warnings; len(got) != want {
			t.Errorf("%s has the warnings %v, want %d", keys, got, want)
		}
	}
}

func TestLongHeadingsBreakBeforeWorkingIsDropped(t *testing.T) {
	for formula, want := range map[string]string{
		"((p -> q) and (q -> r)) -> (p -> r)":       "5 columns",
		"((p or q) and (p -> r) and (q -> r)) -> r": "5 columns",
		"(p or q) and (not p or r) -> (q or r)":     "6 columns",
	} {
		figuretest.CheckAltSays(t, logic("formula: "+formula), want)
		figuretest.CheckPrintsCleanlyWithoutTeX(t, logic("formula: "+formula), logic("steps: last, formula: "+formula))
	}
}

package figures_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
	"bookfig/output"
	"bookfig/output/svg"
)

// unchanging lists what no language may change.
func unchanging(t *testing.T, source string) (facts string, anchors []string) {
	t.Helper()
	f, err := figuretest.Parse(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	picture, err := f.Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	for _, warning := range picture.Warnings {
		t.Errorf("%s: %v", source, warning)
	}
	for _, anchor := range picture.Anchors {
		anchors = append(anchors, anchor.Name)
	}
	all, err := f.Facts()
	return fmt.Sprint(all, err), anchors
}

func TestTranslationsPrintCleanlyAndKeepFactsAndAnchors(t *testing.T) {
	list, err := os.ReadFile("testdata/worded.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, keys := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		const form = "{%s, edition: 2, theme: {language: %s}}"
		facts, anchors := unchanging(t, fmt.Sprintf(form, keys, "en"))
		for _, theme := range []string{"de", "fr", "es"} {
			ownFacts, ownAnchors := unchanging(t, fmt.Sprintf(form, keys, theme))
			if ownFacts != facts || !slices.Equal(ownAnchors, anchors) {
				t.Errorf("%s has other facts or anchors in %s", keys, theme)
			}
		}
	}
}

func svgOf(t *testing.T, source string) string {
	t.Helper()
	var b strings.Builder
	if err := svg.Write(&b, figuretest.Draw(t, source).Drawing); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestThemesChooseTheWordsThatAreDrawn(t *testing.T) {
	for theme, want := range map[string]string{
		"{language: DE}":                                                        "0\u00a0Punkte, 1\u00a0Gebiet",
		"{language: de_AT.UTF-8}":                                               "0\u00a0Punkte, 1\u00a0Gebiet",
		"{language: Français}":                                                  "0\u00a0point, 1\u00a0région",
		"{language: en-GB}":                                                     "0 points, 1 region",
		"{language: fr, words: {Cake_Step: '#2 (#1)'}}":                         "1\u00a0région (0\u00a0point)",
		"[{words: {cake-step: '#2'}}, {language: es}]":                          "1\u00a0región",
		"[{language: de, words: {cake-step: '#2'}}, {language: en}]":            "0 points, 1 region",
		"{language: it, words: {cake-points: {0: nessuno, other: '#1 punti'}}}": "nessuno, 1 region",
	} {
		const cake = "{kind: cake, points: 2, steps: 0, alt: a, %s}"
		got := figuretest.Draw(t, fmt.Sprintf(cake, "theme: "+theme)).Drawing
		labelled := figuretest.Draw(t, fmt.Sprintf(cake, fmt.Sprintf("label: %+q", want))).Drawing
		if lettersOf(got) != lettersOf(labelled) {
			t.Errorf("%s draws %q, not %q", theme, lettersOf(got), want)
		}
	}
}

func TestALongTallyPutsFewerStepsInARow(t *testing.T) {
	figuretest.CheckFitsTextWidth(t, `{kind: graph, edges: a->b b->c a->c, solve: max-flow a c, steps: all, edition: 2,
  theme: {words: {graph-flow-and-cut: 'Maximaler Fluss #1 = minimaler Schnitt'}}}`)
}

func TestFaultsOfLanguageAndWords(t *testing.T) {
	for theme, want := range map[string]string{
		"language: klingon":                               `unknown language "klingon"`,
		"language: it":                                    `unknown language "it"`,
		"language: [de, fr]":                              "expected en, de, fr or es",
		"words: de.yaml":                                  "expected phrases' names",
		"words: {hanoi-mvoe: a}":                          `unknown phrase "hanoi-mvoe"`,
		"words: {Start: a}":                               `unknown phrase "Start"`,
		"words: {hanoi-move: '#4'}":                       "has no placeholder #4",
		"words: {steps-start: '#1'}":                      "has no placeholder #1",
		"words: {steps-step: 'Krok %d'}":                  "has no placeholder %d",
		"words: {steps-step: 'Krok {n}'}":                 "has no placeholder {n}",
		"words: {steps-step: }":                           "expected text",
		"words: {steps-step: '$x'}":                       "never closed",
		"words: {steps-step: {one: a, other: b}}":         "has no count",
		"words: {board-queens: {one: a}}":                 "no form `other`",
		"words: {board-queens: {few: a, other: b}}":       `unknown plural form "few"`,
		"words: {board-queens: {4..2: a, other: b}}":      `unknown plural form "4..2"`,
		"words: {board-queens: {one: '#2', other: '#1'}}": "has no placeholder #2",
	} {
		figuretest.CheckFault(t, "{kind: cake, points: 2, theme: {"+theme+"}}", want)
	}
}

func TestGeneratedTextIsMarkedAsEnglish(t *testing.T) {
	const mark = ` lang="en" xml:lang="en"`
	for keys, want := range map[string][2]bool{
		"theme: {language: de}":           {true, true},
		"theme: {language: de}, alt: Zug": {false, true},
		"theme: {language: en}":           {false, false},
	} {
		text := svgOf(t, "{kind: matchsticks, pile: 9, take: 1..2, view: play, "+keys+"}")
		if got := [2]bool{strings.Contains(text, mark+" aria-label"), strings.Contains(text, "<desc"+mark)}; got != want {
			t.Errorf("%s: the alt text and description are marked %v, not %v", keys, got, want)
		}
	}
}

func TestFactsAreQuotedInTheirNumber(t *testing.T) {
	const text = `'\fact{pieces} \plural{pieces}{piece is}{pi\` + "`" + `eces}'`
	for keys, want := range map[string]string{
		"size: 2":                                   "1 piece is",
		"size: 4":                                   "5 pièces",
		"size: 1":                                   "0 pièces",
		"size: 1, theme: {language: fr}":            "0 piece is",
		"each: {size: [2, 4]}, edition: 2":          "1, 5 pièces",
		"each: {size: [4, 4]}":                      "5, 5 pièces",
		"each: {size: [4, 4]}, edition: 2":          "5 pièces",
		"each: {size: [2, 2]}, theme: {edition: 2}": "1 piece is",
		"size: 2, theme: {macros: {plural: '#3'}}":  "1 pièces",
	} {
		source := "{kind: triomino, " + keys + ", alt: " + text + ", caption: " + text + "}"
		picture := figuretest.Draw(t, source)
		if picture.Drawing.Alt != want || picture.Caption[0].Text != want {
			t.Errorf("%s: got %q and %v, want %q", keys, picture.Drawing.Alt, picture.Caption, want)
		}
	}
	figuretest.CheckFacts(t, "{kind: triomino, each: {size: [4, 4]}, edition: 2}", "pieces=5 5")
	figuretest.CheckFault(t, `{kind: triomino, size: 2, label: '\plural{pieces}{piece} left'}`, "needs three arguments")
	figuretest.CheckFault(t, `{kind: triomino, size: 2, label: '\plural{tileable}{a}{b}'}`, "is no number")
	figuretest.CheckFault(t, `{kind: triomino, size: 2, label: '\plural{peices}{a}{b}'}`, "unknown fact")
}

func lettersOf(d *output.Drawing) string {
	var b strings.Builder
	for _, item := range d.Items {
		for _, glyph := range item.Glyphs {
			b.WriteString(glyph.Outline.Text)
		}
	}
	return b.String()
}

func TestPhrasesThatAreDrawnInEnglishAreWarnedOf(t *testing.T) {
	const italian = "theme: {language: it, words: {cake-points: '#1 punti'}}"
	for keys, want := range map[string]string{
		"kind: cake, points: 3, steps: 3, " + italian:                                  "no words for cake-regions,",
		"kind: hanoi, discs: 1, " + italian:                                            "no words for hanoi-move or steps-start,",
		"kind: cake, points: 3, " + italian:                                            "",
		"kind: cake, points: 3, steps: 3, label: torta, " + italian:                    "",
		"kind: cake, points: 3, steps: 3, theme: {words: {cake-points: '#1 dots'}}":    "",
		"kind: hanoi, discs: 1, theme: {language: de, words: {steps-start: 'Anfang'}}": "",
	} {
		var got string
		for _, warning := range figuretest.Draw(t, "{"+keys+"}").Warnings {
			got += warning.Message
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestFaultsOfDrawnWordsAreReportedWhereTheyAreTyped(t *testing.T) {
	const wordsLine = 5
	for keys, name := range map[string]string{
		"kind: cake\npoints: 3\nsteps: all":      "cake-points",
		"kind: hanoi\ndiscs: 2\nsteps: all":      "hanoi-move",
		"kind: logic\nformula: p or q\nlabel: a": "logic-true",
	} {
		for _, text := range []string{"点", `\fact{nope}`, `\foo`} {
			source := fmt.Sprintf("%s\nedition: 2\ntheme: {words: {%s: 'a %s'}}", keys, name, text)
			f, err := figuretest.Parse(t, source)
			if err != nil {
				t.Fatalf("%s: %v", source, err)
			}
			picture, err := f.Draw(figures.DrawOptions{})
			faults := figures.Errors(err)
			if err == nil {
				faults = picture.Warnings
			}
			if len(faults) == 0 || faults[0].Line != wordsLine {
				t.Errorf("%s: got %v", source, faults)
			}
		}
	}
}

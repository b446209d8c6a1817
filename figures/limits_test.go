package figures_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/solvers"
)

func TestEachLimitIsRefusedWhereItIsPassed(t *testing.T) {
	for source, words := range map[string]string{
		"kind: triomino\nsize: ‸2049":                                                     "limit is 2048",
		"kind: trapezium\nsize: ‸2049":                                                    "limit is 2048",
		"kind: triomino\nsize: ‸1e999999999":                                              "100 digits",
		"kind: plane\nlines: ‸101":                                                        "100",
		"kind: cake\npoints: ‸61":                                                         "limit is 60",
		"kind: lear\nsize: ‸7":                                                            "limit is 6",
		typedTiling + " ‸1001x1000":                                                       "1,000,000 cells",
		typedTiling + " ‸aztec 1000000":                                                   "1,000,000 cells",
		typedTiling + " 12x12\nview: ‸all":                                                "5,000 panels",
		"kind: matchsticks\ntake: 1\npile: ‸1000001":                                      "limit is 1000000",
		"kind: matchsticks\ntake: 1\npile: ‸1001":                                         "limit is 1000",
		"kind: matchsticks\npile: 5\ntake: ‸1..99999999999":                               "limit is 1000000",
		"kind: powersum\npower: ‸201":                                                     "limit is 200",
		"kind: powersum\nview: equations\npower: ‸31":                                     "limit is 30",
		"kind: hanoi\nview: problem\ndiscs: ‸65":                                          "limit is 64",
		"kind: hanoi\ndiscs: ‸11":                                                         "limit is 10",
		"kind: coins\ncoins: ‸1001":                                                       "limit is 1000",
		"kind: graph\nfamily: ‸path 5001":                                                 "5",
		"kind: graph\nfamily: ‸complete 400":                                              "edges",
		"kind: board\nsize: ‸201":                                                         "200",
		"kind: pascal\nrows: ‸1025":                                                       "1024",
		typedBoard + "effort: ‸1001":                                                      "limit is 1000",
		typedBoard + "width: ‸201in":                                                      "limit is 200in",
		typedBoard + "unit: ‸60in":                                                        "limit is 200 in",
		typedBoard + "theme: {font-size: ‸201pt}":                                         "limit is 200pt",
		typedBoard + "each: {seed: ‸1..5001}":                                             "limit is 5000",
		typedBoard + "label: ‸" + strings.Repeat("a", 10_001):                             "limit is 10000 characters",
		"kind: triomino\nsize: 512\nlabel: '‸\\fact{solution}'":                           "too long for a text",
		typedBoard + "annotate: {dot: ‸cell 1..1000 1..1000}":                             "limit",
		"kind: triomino\nsize: 128\nannotate: {label: a, at: ‸cell 1..101 1..100}":        "limit is 10000",
		"extends: ‸f.yaml":                                                                "cycle",
		"-- f.yaml --\nextends: g.yaml\n-- g.yaml --\nkind: cake\nextends: ‸f.yaml":       "cycle",
		typedBoard + "label: " + strings.Repeat("[", 32) + "‸[" + strings.Repeat("]", 33): "32 levels",
	} {
		checkSlips(t, source, words)
	}
}

func TestLimitsCannotBeMultiplied(t *testing.T) {
	const many = "\neach: ‸{seed: 1..5000}"
	namesItOften := "-- f.yaml --\npanels: [" + strings.Repeat("extends: wide.yaml, ", 4) + "extends: ‸wide.yaml]\n"
	wide := "-- wide.yaml --\nkind: matchsticks\npile: 3\ntake: 1..300000"
	for source, words := range map[string]string{
		"kind: triomino\nsize: 2048" + many:                                             "first 3 panels|too large together",
		typedTiling + " 1000x1000" + many:                                               "first 11 panels|too large together",
		"kind: cake\npoints: 60" + many:                                                 "too large together",
		"kind: powersum\npower: 200" + many:                                             "too large together",
		"kind: pascal\nrows: 1024" + many:                                               "too large together",
		"kind: board\nsize: 200" + many:                                                 "too large together",
		"kind: matchsticks\npile: 3\ntake: 1..100000" + many:                            "once for each panel",
		namesItOften + wide:                                                             "each time that it is named",
		typedBoard + "each: {seed: 1..99}\nlabel: ‸a" + strings.Repeat(" ", 9990) + "a": "too long together",
		"kind: triomino\nsize: 512\nwidth: ‸199in\ntheme: {styles: {piece: {fill: crosshatched}}}": "hatching is too much",
	} {
		checkSlips(t, source, words)
	}
}

func TestBombsAreRefused(t *testing.T) {
	aliases := "a0: &a0 [x, x]\n"
	for i := range 25 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	layers := "-- f.yaml --\n" + typedBoard + "theme: t0.yaml\n"
	chain := ""
	for i := range 25 {
		layers += fmt.Sprintf("-- t%d.yaml --\nextends: [t%d.yaml, t%[2]d.yaml]\n", i, i+1)
	}
	for i := range 40 {
		chain += fmt.Sprintf("-- f%d.yaml --\nextends: f%d.yaml\n", i, i+1)
	}
	for source, want := range map[string]string{
		typedBoard + aliases:                   "counting each alias",
		layers + "-- t25.yaml --\nunit: 5mm\n": "too many layers",
		chain:                                  "too many files",
		typedBoard + "label: '$" + strings.Repeat("{", 4000) + strings.Repeat("}", 4000) + "$'": "deep",
	} {
		path, _ := typedFiles(t, source)
		if _, err := drawTyped(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: want %q, got %v", source, want, err)
		}
	}
}

func TestAHugeSpecIsRefusedUnread(t *testing.T) {
	_, _, err := figures.Parse(t.Context(), "f.yaml", make([]byte, 16<<20+1), figures.Options{})
	if err == nil || !strings.Contains(err.Error(), "16 MB") {
		t.Error(err)
	}
}

func TestPanelsShareTheirSearchSteps(t *testing.T) {
	const source = typedTiling + " 8x8\neffort: 0.0002\neach: {seed: 1..%d}"
	count := func(panels int) error {
		figure, _, err := figures.Parse(t.Context(), "f.yaml", fmt.Appendf(nil, source, panels), figures.Options{})
		if err != nil {
			t.Fatal(err)
		}
		_, err = figure.Fact("tilings")
		return err
	}
	if err := count(4); err != nil {
		t.Errorf("a few panels: %v", err)
	}
	if err := count(1000); !errors.Is(err, solvers.ErrGaveUp) || !strings.Contains(figures.Errors(err)[0].Hint, "effort: 1") {
		t.Errorf("many panels: %v", err)
	}
}

// impatient is a context that is cancelled once it has been asked so many times.
type impatient struct {
	context.Context
	left int
}

func (c *impatient) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsEachLongStep(t *testing.T) {
	// Each of these must ask often, and stop soon after the answer changes.
	const asked, lag = 100, 10
	for _, source := range []string{
		"kind: hanoi\ndiscs: 3\nview: problem\neach: {seed: 1..200}",
		"kind: hanoi\ndiscs: 3\nview: problem\neach: {seed: 1..80}",
		"kind: hanoi\ndiscs: 8",
		"kind: triomino\nsize: 16\nannotate: {label: a, at: cell 1..16 1..16}",
		"kind: triomino\nsize: 16\nannotate: {label: a, at: cell 1..5 1..8}",
	} {
		path, _ := typedFiles(t, source)
		ctx := &impatient{t.Context(), asked}
		if _, err := drawTyped(ctx, path); !errors.Is(err, context.Canceled) || ctx.left < -lag {
			t.Errorf("%q: %v, after asking %d more times", source, err, -ctx.left)
		}
	}
}

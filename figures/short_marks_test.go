package figures_test

import (
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/figuretest"
)

func onATriangle(marks string) string {
	const points = "{A: [0, 0], B: [8, 0], C: [0, 6], D: move C A B, E: turn B A 90°}"
	return "{kind: drawing, edition: 2, points: " + points + ", annotate: [" + marks + "]}"
}

func TestShortMarksDrawWhatLongOnesDo(t *testing.T) {
	for marks, same := range map[string]string{
		"{dot: [A, B], labels: [p, q]}":               "{dot: A, label: p}, {dot: B, label: q}",
		"{arrow: [A, B, C], labels: [p, q]}":          "{arrow: [A, B], label: p}, {arrow: [B, C], label: q}",
		"{dot: [A, B]}, {edit: [A, B], labels: 1..2}": "{dot: [A, B]}, {edit: A, label: 1}, {edit: B, label: 2}",
		"{circle: [A, B, C]}":                         "{circle: [[4, 3], A]}",
		"{line: [D, E]}":                              "{line: [[8, 6], [0, 8]]}",
		"{sector: A, radius: 2, angles: 0..60}":       "{sector: A, radius: 2, angles: [0, 60]}",
		"{dot: A, label: p, side: top left}":          "{dot: A, label: p, side: above-left}",
	} {
		checkSamePicture(t, onATriangle(marks), onATriangle(same))
	}
}

func TestTheLabelsOfSidesStandOutsideEitherWayRound(t *testing.T) {
	bare := figuretest.Draw(t, onATriangle("{polygon: [A, B, C]}")).Drawing
	for _, marks := range []string{"{polygon: [A, B, C], labels: [x, '', y]}", "{polygon: [A, C, B], labels: [y, '', x]}"} {
		const letter = 4
		if got := figuretest.Draw(t, onATriangle(marks)).Drawing; got.Width < bare.Width+letter || got.Height < bare.Height+letter {
			t.Errorf("the labels of %s are not to the left and below", marks)
		}
		figuretest.CheckPrintsCleanly(t, onATriangle(marks))
	}
}

func TestAWhiteDotHasALineFromEdition2(t *testing.T) {
	for edition, want := range map[string]bool{"1": false, "2": true} {
		spec := "{kind: drawing, edition: " + edition + ", annotate: [{dot: [0, 0], style: white}]}"
		if got := slices.ContainsFunc(figuretest.Draw(t, spec).Drawing.Items, hasLine); got != want {
			t.Errorf("in edition %s, whether it has a line is %v", edition, got)
		}
	}
}

func TestSlipsInMarksSayWhatToWrite(t *testing.T) {
	for marks, want := range map[string]string{
		"{polygon: A B C}":                                   "list the points: [A, B, C]",
		"{angle: ABC}":                                       "list the points: [A, B, C]",
		"{line: A-B}":                                        "list the points: [A, B]",
		"{dot: foot A B C}":                                  "points: {P: foot A B C}",
		"{dice: 5}":                                          "write pips",
		"{dot: [A, B], label: [p, q]}":                       "write `labels:`",
		"{dot: [A, B], labels: [p]}":                         "labels has 1 text, and this dot has room for 2",
		"{polygon: [A, B, C], labels: [p, q]}":               "room for 3",
		"{dot: A, labels: []}":                               "no labels",
		"{dot: A, labels: [p], label: q}":                    "both label and labels",
		`{dot: [A, B], labels: [longer than it, $\nosuch$]}`: "unknown command",
		"{circle: [A, C, E]}":                                "in a line",
	} {
		figure, _, err := figures.Parse(t.Context(), "figure.yaml", []byte(onATriangle(marks)), figures.Options{})
		if err == nil {
			_, err = figure.Draw(figures.DrawOptions{})
		}
		if err == nil || !strings.Contains(err.Error()+figures.Errors(err)[0].Hint, want) {
			t.Errorf("%s gives %v, not %q", marks, err, want)
		}
	}
}

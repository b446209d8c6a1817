package figures_test

import (
	"strings"
	"testing"

	"bookfig/output"
)

func TestUnknownCommandsAreWarnedOfFromEdition2(t *testing.T) {
	const text = `'a \nonesuch b'`
	for _, keys := range []string{"label: " + text, "alt: " + text, "caption: " + text, "labels: {a: " + text + "}"} {
		source := "{kind: graph, edges: a-b, " + keys
		if got := drawSpec(t, source+"}").Warnings; len(got) != 0 {
			t.Errorf("%s in edition 1: %v", keys, got)
		}
		got := drawSpec(t, source+", edition: 2}").Warnings
		if len(got) != 1 || !strings.Contains(got[0].Message, `\nonesuch`) || got[0].Column != strings.Index(source, `\`)+1 {
			t.Errorf("%s in edition 2: %+v", keys, got)
		}
	}
}

func TestColouredTypeIsPaintedAndJudged(t *testing.T) {
	const source = `{kind: cake, points: 3, label: 'a \textcolor{blue}{b}', theme: {colour: `
	if item, _ := drawSpec(t, source+"cmyk}}").label("b"); item.Fill.Light.C != 100 || item.Fill.Light.M != 50 {
		t.Errorf("blue is %+v", item.Fill)
	}
	if item, _ := drawSpec(t, source+"grey}}").label("b"); item.Fill.Light != output.Tint(100) {
		t.Errorf("in a grey book, blue is %+v", item.Fill)
	}
	faint := drawSpec(t, `{kind: cake, points: 3, label: '$\color{2%} x$'}`).Warnings
	if len(faint) == 0 || !strings.Contains(faint[0].Message, "2%") {
		t.Errorf("faint type gives %v", faint)
	}
}

func TestFaultsOfColoursAndReferences(t *testing.T) {
	for keys, want := range map[string]string{
		`label: '\textcolor{bleu}{a}'`: "unknown colour",
		`caption: '$\color{bleu} a$'`:  "unknown colour",
		`label: 'see \ref{fig:a}'`:     "cannot be drawn",
		`caption: '$a \eqref{b}$'`:     "outside maths",
		`caption: '\ref{a^^5cb}'`:      "cannot be the key",
	} {
		if _, err := tryDrawing(t, "{kind: cake, points: 3, "+keys+"}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", keys, err)
		}
	}
}
